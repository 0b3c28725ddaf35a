# The first hint whose `when` holds is shown, so the urgent ones come first. Each ends when followed, or in time.
screens:
  lessons:
    when: world.teaching
    panels:
      drink:
        type: text
        area: hint
        when: player.health < player.max_health * tuning.hint_drink_below and any(potions())
        text: Your health is low. Right-click a potion in the bag to drink it.
      fight:
        type: text
        area: hint
        when: in_battle() and world.lap == 0
        text: A battle! Click a skill, or press its number. The harder blows miss more often.
      trade:
        type: text
        area: hint
        when: choosing(shop) and world.shop_visits == 0
        text: The shop opens every few laps. Sell spare gear, and keep a potion or two.
      wield:
        type: text
        area: hint
        when: on_the_road() and not any(player.weapon) and any(player.bag where it is weapon)
        text: Your hero walks unaided; you do the rest. Drag the weapon from the bag to its slot, under Worn.
      build:
        type: text
        area: hint
        when: on_the_road() and any(defence_cards()) and count(every(defence)) < tuning.hint_builds
        text: Drag the {first(defence_cards())} card onto a lit tile. Enemies that you defeat leave more cards.
      wear:
        type: text
        area: hint
        when: on_the_road() and any(spare_gear())
        text: You have room to wear the {first(spare_gear())}. Point at it to see what it changes, and right-click it.
      zombies:
        type: text
        area: hint
        when: on_the_road() and any(every(zombie)) and world.lap <= first(every(zombie_pit)).spawn_every
        text: Zombies have climbed out of the pit. Pause with Space, and point at one to see your odds.
      pace:
        type: text
        area: hint
        when: on_the_road() and world.lap == 1
        text: The autopilot can take the safe fights from here. The buttons at the top right set it, and the speed.
      spawners:
        type: text
        area: hint
        when: on_the_road() and world.lap == 2 and any(player.hand where it is spawner)
        text: The {first(player.hand where it is spawner)} card brings enemies. Point at it to see your odds first.

  warnings:
    when: on_the_road() or in_battle()
    panels:
      potions:
        type: text
        area: hint
        when: player.health < player.max_health * tuning.low_health and may_drink()
        text: Your health is low, and you have {count(potions())} {count(potions())|potion|potions}. Press H to drink one.
      snow:
        type: text
        area: hint
        when: on_the_road() and world.lap == 0 and any(every(snowdrift)) and campfire in (player.hand giving it.kind)
        text: Snowdrifts hurt. A campfire melts those in its range, and keeps new ones away.
      kennel:
        type: text
        area: hint
        when: on_the_road() and any(every(kennel) where world.lap + 1 == it.spawn_every)
        text: The kennel opens after this lap. Do not meet its dog without a soldier or a tower.
      countdown:
        type: text
        area: hint
        when: on_the_road() and any(every(moon_rocket) where world.lap + 1 == it.countdown)
        text: The countdown ends with this lap. Elan Muske is coming.

patch:
  screens.road.panels.progress.rows.shop.when: not world.shop_shut

tuning:
  hint_drink_below: {value: 40%, description: The hint to drink shows below this share of health.}
  hint_builds: {value: 2, description: The hint to build shows until this many defences stand.}

functions:
  on_the_road:
    description: Whether the hero is neither fighting nor shopping.
    value: choosing(walk)

  may_drink:
    description: Whether the hero may drink a potion now.
    value: if in_battle() then can(player, use_potion()) else can(player, drink())

  spare_gear:
    description: What is in the bag while its slot is empty.
    value: player.bag where slot_for(it) != none and not any(slot_for(it))

  defence_cards:
    description: The cards in the hand that help the hero.
    value: player.hand where it is defence

stats:
  teaching: {description: This map shows the hints for a first game., type: flag}
