screens:
  road:
    panels:
      progress:
        type: stats
        area: top
        rows:
          lap:
            icon: icon_lap
            text: Lap {world.lap + 1}
            tooltip: You have finished {laps_done()}.
          shop:
            icon: merchant
            text: "{shop_news()}"
            tooltip: The shop opens when the hero reaches the castle.
          gold: {icon: icon_gold, text: "{player.gold} gold", tooltip: "Sell spare gear at the shop: it is your main income."}
      goals: {type: goals, area: top}
      board:
        type: board
        bar: health
        radius: max(it.radius, it.battle_radius)
        light: it.light
      hand:
        type: container
        area: bottom
        style: cards
        of: player.hand
        hint: Each enemy that you defeat leaves a card to build with.
        summary: "{card_summary(it)}"
        drag: {place: board}
      hero:
        type: stats
        portrait: player
        title: "{hero_title()}"
        rows:
          health:
            text: "{player.health} / {player.max_health} health"
            value: player.health
            of: player.max_health
            colour: "#a82c3a"
            explains: max_health
          experience:
            when: player is levelling
            text: "{experience_news()}"
            value: player.experience - experience_for(player.level)
            of: if player.level < tuning.top_level then cost_of_level(player.level + 1) else 0
            colour: "#35609f"
            tooltip: Each level gives {tuning.attack_per_level} attack and {tuning.health_per_level} health.
          attack: {icon: icon_attack, text: "Attack {player.attack}", explains: attack}
          defence: {icon: icon_defence, text: "Defence {player.defence}", explains: defence}
      soldiers: {type: container, title: Soldiers, of: player.party, bar: health}
      equipment:
        type: container
        title: Worn
        of: [player.weapon, player.helmet, player.armour, player.shield, player.ring]
        empty: {weapon: sword, helmet: helmet, armour: armour, shield: shield, ring: the_one_ring}
        drag: {unequip: bag}
        use: {unequip: true}
      bag:
        type: container
        title: Bag
        of: player.bag
        columns: 4
        drag: {equip: equipment}
        use: {equip: true, drink: it is health_potion, use_potion: it is health_potion}
      log: {type: log}

  battle:
    when: in_battle()
    title: Battle, round {world.round}
    panels:
      sides:
        type: line_up
        area: dialog
        left: world.hero_side
        right: world.foe_side
        order: turn_order()
        target: target_of(player)
        bar: health
      skills: {type: actions, area: dialog, show: [skill, use_potion]}

  shop:
    when: choosing(shop)
    title: The castle shop
    panels:
      stock:
        type: container
        area: dialog
        title: For sale. Click to buy.
        style: cards
        of: world.stock
        caption: "{it.buy_price} gold"
        use: {buy: true}
        confirm: '{if pushed_out() == none then "" else "Your bag is full, so your {pushed_out()} would be scrapped."}'
      wares:
        type: container
        area: dialog
        title: Your bag. Click to sell.
        of: player.bag
        caption: "{it.sell_price}"
        use: {sell: true}
      leave:
        type: actions
        area: dialog
        show: leave_shop
        batches:
          sell:
            each: spares()
            label: Sell all spares
            summary: >-
              {if any(spares()) then "{count(spares())} for {sum(spares() giving it.sell_price)} gold"
              else "You have none"}

functions:
  hero_title:
    description: The hero's name, with the level if there are levels.
    value: if player is levelling then "{player}, level {player.level}" else player.name

  card_summary:
    description: What a card does, in a word or two.
    params: {card: thing}
    value: |
      if card is spawner then "{card.spawns} lair"
      else if card is barracks then "+1 {card.spawns}"
      else if card is campfire then "Damage ×{card.damage_factor}"
      else if card.healing > 0 then "Heals {card.healing}"
      else if card.attack > 0 then "Shoots for {card.attack}"
      else if card.damage > 0 then "{card.damage} damage once"
      else ""

  pushed_out:
    description: What one more item would push out of the bag, or none.
    value: if count(player.bag) >= player.bag.capacity then first(player.bag) else none

  spares:
    description: The common gear in the bag that is no better than what is worn, or that repeats another piece there.
    value: player.bag where could_wear(it) and it is not rare and (is_outdone(it) or is_repeat(it))

  is_outdone:
    description: Whether an item's slot holds something at least as good.
    params: {item: thing}
    value: any(slot_for(item)) and gain_from(item) <= 0

  is_repeat:
    description: Whether the bag has a newer item of the same kind.
    params: {item: thing}
    value: item != last(player.bag where it.kind == item.kind)

  laps_done:
    description: The finished laps, in words.
    value: if world.lap == 1 then "1 lap" else "{world.lap} laps"

  shop_news:
    description: When the shop opens next, in words.
    value: |
      let laps = world.next_shop_lap - world.lap
      if laps <= 0 then "Shop open" else if laps == 1 then "Shop after this lap" else "Shop in {laps} laps"

  experience_news:
    description: How far the next level is, in words.
    value: |
      if player.level >= tuning.top_level then "Top level"
      else "{experience_for(player.level + 1) - player.experience} to next level"
