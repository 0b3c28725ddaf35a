# What the scenarios share: `rondel test wayfarer` plays them all.
# They state what they expect by stats and tuning values, so a change of balance breaks none.
scenarios:
  # Every chance fails and every pick is the last, unless a scenario says otherwise. Any gear can drop.
  on_stage:
    abstract: true
    map: test_ring
    rolls: {"*": fail, shop_stock: pass}
    scene: stage_hero(knight)

maps:
  test_ring:
    extends: test_yard
    description: The castle is at 1,1, so the first tick takes the hero to 2,1.
    stats: {region: cider_country}
    goal: {guardian: true}
    rows: |
      ....................
      .C#################.
      .#................#.
      .#................#.
      .#................#.
      .##################.
      ....................

procedures:
  stage_road:
    description: For scenarios. Walks the ring, while the camp's first choice waits beneath.
    steps:
      walk: {repeat: 1000, call: tick}

  stage_stop:
    description: For scenarios. The stop at the castle.
    steps:
      castle: {choose: at_castle}

statuses:
  stage_sturdy:
    name: Sturdy
    description: For scenarios. It outlasts any blow, and the player always chooses how to strike it.
    effects:
      health: modify max_health to value + 50000
      ask: modify stays_down to false

  stage_doomed:
    name: Beaten
    description: For scenarios. It falls for good as its fight begins.
    effects:
      fall: |
        on battle_started when self in world.foe_side do
          apply burning to self
          kill(self)
        end

functions:
  stage_hero:
    description: >-
      For scenarios. Skips the camp. The hero has only a weapon and no soldiers, can gain no level,
      and is strong enough that rounding hides nothing.
    params: {class: kind}
    do: |
      clear_offers()
      transform(player, class)
      world.own_deck = deck_wilds
      emit run_started()
      for extra in (worn() - player.weapon) + player.party + player.bag do destroy(extra)
      first(player.weapon).grade = 20
      player.level = tuning.top_level
      player.health_grown = 1000
      player.health = player.max_health
      player.gold = 0
      queue(stage_road)

  stage_region:
    description: For scenarios. Puts another region's rule in force.
    params: {land: kind}
    do: |
      for law in world.laws do destroy(law)
      world.region = land
      put(create(land), world.laws)

  stage_fight:
    description: For scenarios. Puts sturdy enemies on the next tile. A droplet has no trick, so it serves as a dummy.
    params: {group: list of kind}
    do: |
      for member in group do
        let foe = spawn(member, along(player, 1))
        if foe is droplet then resize(foe, 10)
        stage_toughen([foe])
      end

  stage_toughen:
    description: For scenarios. Makes enemies sturdy.
    params: {group: list of thing}
    do: |
      apply stage_sturdy to group
      for foe in group do foe.health = foe.max_health

  stage_build:
    description: For scenarios. Builds a card on a tile.
    params: {card: kind, x: number, y: number}
    do: emit built(stage_at(card, x, y))

  stage_visit:
    description: For scenarios. The next tick takes the hero to this tile, where the enemies are now sturdy.
    params: {cell: cell}
    do: |
      move(player, along(cell, -1))
      stage_toughen(foes_at(cell))

  stage_weaken:
    description: For scenarios. Any blow now kills these.
    params: {group: list of thing}
    do: for foe in group do foe.health = 1

  stage_rout:
    description: For scenarios. The fight on a tile is won at the next tick, with no blow struck.
    params: {cell: cell}
    do: |
      move(player, along(cell, -1))
      apply stage_doomed to foes_at(cell)

  stage_trait:
    description: For scenarios. Gives the hero a trait.
    params: {learnt: kind}
    do: put(create(learnt), player.traits)

  stage_affix:
    description: For scenarios. Puts an affix on the hero's weapon, with a potency of 50.
    params: {given: status}
    do: apply given to first(player.weapon) with potency = 50

  stage_plot:
    description: For scenarios. Elan hatches this plot.
    params: {idea: kind}
    do: |
      let scheme = create(idea)
      scheme.aim = plot_target(scheme)
      put(scheme, world.plots)

  stage_home:
    description: For scenarios. The next tick ends the lap.
    do: move(player, last(path()))

  stage_castle:
    description: For scenarios. The hero waits at the castle after the first lap. Call it in a script after `stage_hero`'s.
    do: |
      world.lap = 1
      queue(stage_stop)

  first_of:
    description: For scenarios. The oldest thing of a kind on the board.
    params: {wanted: tag}
    value: first(every(wanted))

  health_lost:
    description: For scenarios. How far a thing is below its full health.
    params: {fighter: thing}
    value: fighter.max_health - fighter.health

  sole:
    description: For scenarios. The one thing in a list, or none if there are more or fewer.
    params: {group: list of thing}
    value: if count(group) == 1 then first(group) else none
