# The stage gives each affix a potency of 50.
scenarios:
  keen_is_for_the_unhurt:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(keen)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - expect:
          - health_lost(foe) == floor((player.attack + slash.bonus) * 150%)
          - edge(player, foe) == 0

  leeching_heals_on_a_kill:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(leeching)
      player.health = 100
      stage_fight([drummer])
    steps:
      - act: tick
      - do: stage_weaken(every(enemy))
      - act: slash drummer
      - expect: player.health == 150

  thorny_hurts_an_enemy_that_hits:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(thorny)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, slash droplet]
      - expect: health_lost(foe) == skill_damage(player, slash, foe) + ceil(foe.attack / 2)

  gilded_raises_the_gold_of_a_fight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(gilded)
      stage_build(outpost, 9, 0)
      stage_rout(first(haunts()))
    steps:
      - act: tick
      - expect: player.gold == round(greatest(shieldbearer.gold_reward) * 150%)

  smouldering_burns_for_a_few_turns:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(smouldering)
      stage_fight([drummer, drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - {act: "slash drummer#2", times: 5}
      - expect: health_lost(foe) == skill_damage(player, slash, foe) + tuning.burn_turns * ceil(player.attack / 2)

  stalwart_softens_the_first_round:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(stalwart)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, slash droplet, slash droplet]
      - expect: health_lost(player) == floor(foe.attack / 2) + foe.attack

  tireless_may_spare_a_pp:
    extends: on_stage
    rolls: {potency: [pass, fail]}
    scene: |
      stage_hero(knight)
      stage_affix(tireless)
      stage_fight([drummer])
    steps:
      - act: [tick, strike drummer, strike drummer]
      - expect: pp_left(strike) == strike.pp - 1

  commanding_strengthens_soldiers_and_towers:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(commanding)
      enlist(soldier)
      stage_build(tower, 2, 2)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: tick
      - expect:
          - damage_of(first(player.party), foe, 100) == 150
          - damage_of(first_of(tower), foe, 100) == 150
          - damage_of(player, foe, 100) == 100

  dreaming_may_trance:
    extends: on_stage
    rolls: {potency: pass}
    scene: |
      stage_hero(knight)
      stage_affix(dreaming)
      stage_fight([droplet, drummer])
    steps:
      - act: [tick, slash drummer]
      - expect: last(world.hero_side).host is drummer

  cleaving_carries_a_killing_blow_on:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(cleaving)
      stage_fight([wolf, drummer])
      let blow = skill_damage(player, slash, first_of(wolf))
    steps:
      - act: tick
      - do: stage_weaken(every(wolf))
      - act: slash wolf
      - expect: health_lost(first_of(drummer)) == ceil(blow / 2)

  hunting_is_for_bosses_and_elites:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(hunting)
      stage_fight([slug_mother, boar, wolf])
      apply elite to first_of(boar)
    steps:
      - expect:
          - edge(player, first_of(boss)) == 50%
          - edge(player, first_of(boar)) == 50%
          - edge(player, first_of(wolf)) == 0

  cursed_cuts_both_ways:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(cursed)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, slash droplet]
      - expect:
          - health_lost(foe) == floor((player.attack + slash.bonus) * 150%)
          - health_lost(player) == floor(foe.attack * 150%)

  warding_softens_only_heavy_blows:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(warding)
      stage_fight([enforcer])
      let foe = first_of(enforcer)
    steps:
      - act: [tick, slash enforcer, slash enforcer]
      - expect: health_lost(player) == foe.attack + floor(foe.attack * truncheon.force / 2)

  brewing_may_fill_a_flask_after_a_hard_fight:
    extends: on_stage
    rolls: {potency: pass}
    scene: |
      stage_hero(knight)
      stage_affix(brewing)
      stage_at(slug, 2, 1)
    steps:
      - act: tick
      - expect: not any(potions())
      - do: stage_fight([drummer])
      - act: tick
      - do: stage_weaken(every(enemy))
      - act: slash drummer
      - expect: count(potions()) == 1
