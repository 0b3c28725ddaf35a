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
      wares:
        type: container
        area: dialog
        title: Your bag. Click to sell.
        of: player.bag
        caption: "{it.sell_price}"
        use: {sell: true}
      leave: {type: actions, area: dialog, show: leave_shop}

functions:
  hero_title:
    description: The hero's name, with the level if there are levels.
    value: if player is levelling then "{player}, level {player.level}" else player.name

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
