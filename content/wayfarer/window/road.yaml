# The main screen. At the castle its side panel holds the trades, so that the board stays in view.
patch:
  screens.road.panels.progress.rows:
    set:
      lap:
        icon: icon_lap
        text: Lap {world.lap + 1} of {boss_lap()}
        tooltip: "{world.region.guardian} waits at the end of lap {boss_lap()}. Enemies are now {percent(round(might_now(), 1))} of their usual strength."
      lairs:
        when: count(lairs()) >= tuning.calm_lairs - 1
        icon: icon_fight
        text: "{count(lairs())} / {tuning.calm_lairs}"
        tooltip: Your lairs. Each beyond {tuning.calm_lairs} makes every enemy {percent(tuning.unrest_per_lair)} stronger.
      gold: {icon: icon_gold, text: "{player.gold} gold", tooltip: Only enemies pay it. Spend it at the castle.}
      coins:
        when: player.coins > 0
        icon: doggie_coin
        text: "{player.coins}"
        tooltip: The DoggieCoin that you hold. One sells for {coin_offer()} gold.
      supplies:
        when: player.supplies > 0
        icon: icon_supplies
        text: "{player.supplies} {player.supplies|supply|supplies}"
        tooltip: They unlock classes, decks and cards at the camp. Dying keeps {percent(tuning.kept_on_death)} of them.
  screens.road.panels.goals: {remove: true}
  screens.road.panels.bag: {remove: true}
  screens.road.panels.soldiers: {remove: true}
  screens.road.panels:
    insert:
      traits: {type: container, area: top, style: icons, of: [world.laws, player.masteries, player.traits]}
      plots:
        type: container
        when: any(world.plots)
        title: "{if choosing(at_castle) then \"Elan's plot. Click to bribe: {bribe()} gold\" else \"Elan's plot\"}"
        style: wide_cards
        of: world.plots
        use: {buy_off: true}
        numbered: false
      trades:
        type: actions
        when: choosing(at_castle)
        show: [walk_on, fill_flask, buy_card, buy_coin, sell_coin, go_home]
        primary: walk_on
        numbered: false
      party:
        type: container
        when: any(player.party) and not (choosing(at_castle) and count(world.plots) > 1)  # then there is no room
        style: icons
        of: player.party
        bar: health
    before: log
  screens.road.panels.board.radius: it.radius
  screens.road.panels.hand:
    style: wide_cards
    hint: The castle gives you a card after each lap.
    use: {discard: true}
  screens.road.panels.hero.rows:
    append:
      flasks:
        icon: health_potion
        text: Flasks {count(potions())} / {player.bag.capacity}
        tooltip: Press H to drink one. It restores {flask_healing(player)} health.
      pp:
        icon: icon_pp
        text: PP {pp_in_hand()} / {sum(actions_of(player) giving it.pp)}
        tooltip: "Power points: the uses that your skills have left. They come back at the castle."
  screens.road.panels.equipment:
    title: "{if can_trade() then \"Worn. Click to upgrade.\" else \"Worn\"}"
    drag: {remove: true}
    use: {set: {upgrade: true}}
    caption: "{if can_trade() and it is not ring then \"{upgrade_price(it)} g\" else \"\"}"
  screens.road.panels.log.when: not choosing(at_castle)
  screens.shop: {remove: true}
  screens.lessons: {remove: true}
  screens.warnings: {remove: true}
  screens.battle.when: is_hard_fight()
  screens.battle.panels.skills.show: [weapon_skill, skill, use_potion]
  screens.battle.title: '{if any(world.foe_side where it is boss) then "{first(world.foe_side where it is boss)}" else "Battle"}, round {world.round}'

functions:
  can_trade:
    description: Whether the castle's trades are open.
    value: choosing(at_castle) and world.lap > 0

  pp_in_hand:
    description: The PP that all the hero's skills have left.
    value: sum(actions_of(player) where it.pp > 0 giving max(0, pp_left(it)))
