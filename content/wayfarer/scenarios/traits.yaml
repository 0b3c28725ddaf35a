scenarios:
  a_new_level_offers_traits_of_the_class_and_keeps_the_one_chosen:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.level = 1
    steps:
      - do: emit earned(player, 0, experience_for(2))
      - expect: [choosing(new_trait), count(world.offers) == tuning.options_a_choice]
      - {play: random, times: 1}
      - expect:
          - count(player.traits) == 1
          - first(player.traits).kind not in unlearnt_traits()
          - not any(world.offers)
          - riposte in unlearnt_traits() or bulwark in unlearnt_traits()
          - echo not in unlearnt_traits()

  two_levels_at_once_offer_two_traits:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.level = 1
    steps:
      - do: emit earned(player, 0, experience_for(3))
      - {play: random, times: 2}
      - expect: [count(player.traits) == 2, choosing(walk)]

  second_wind_gives_each_skill_a_pp_after_a_fight_of_two_lairs:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(second_wind)
      world.skills_used = [strike, strike, parry]
    steps:
      - do: emit fight_won(player, 1)
      - expect: count(world.skills_used) == 3
      - do: emit fight_won(player, 2)
      - expect: [pp_left(strike) == strike.pp - 1, pp_left(parry) == parry.pp]

  momentum_gives_another_go_for_the_first_kill_only:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(momentum)
      stage_fight([wolf, boar, drummer])
    steps:
      - act: tick
      - do: stage_weaken(every(wolf) + every(boar))
      - act: slash wolf
      - expect: world.round == 1
      - act: slash boar
      - expect: world.round == 2

  deep_draught_makes_a_flask_free_and_stronger:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(deep_draught)
      gain_flask()
      player.health = 100
      stage_fight([drummer])
    steps:
      - act: [tick, use_potion]
      - expect:
          - world.round == 1
          - player.health == 100 + round(player.max_health * tuning.flask_share * (1 + deep_draught.boost))

  outnumbered_adds_damage_for_each_further_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(outnumbered)
      stage_fight([drummer, wolf, wolf])
    steps:
      - act: tick
      - expect: edge(player, first_of(drummer)) == 2 * outnumbered.boost

  ambusher_strengthens_the_first_round:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(ambusher)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - expect:
          - health_lost(foe) == floor((player.attack + slash.bonus) * (1 + ambusher.boost))
          - edge(player, foe) == 0

  versatile_rewards_a_change_of_skill:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(versatile)
      stage_fight([drummer])
      let foe = first_of(drummer)
      let plain = blow_power(player, slash, foe)
    steps:
      - act: [tick, slash drummer]
      - expect:
          - health_lost(foe) == floor(plain)
          - blow_power(player, slash, foe) == plain
      - act: parry drummer
      - do: foe.health = foe.max_health
      - act: slash drummer
      - expect: health_lost(foe) == floor(plain * (1 + versatile.boost))

  firewalker_sets_enemies_burning_in_firelight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(firewalker)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - expect: foe is not burning
      - do: |
          stage_build(campfire, 2, 2)
          foe.health = foe.max_health
      - act: slash drummer
      - expect: health_lost(foe) == skill_damage(player, slash, foe) + ceil(player.attack * firewalker.boost)

  diamond_hands_brings_coins_and_each_adds_damage:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(diamond_hands)
      stage_fight([drummer])
    steps:
      - expect:
          - player.coins == diamond_hands.uses
          - edge(player, first_of(drummer)) == player.coins * diamond_hands.boost

  bloodthirst_heals_on_a_kill:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(bloodthirst)
      player.health = 100
      stage_fight([drummer])
    steps:
      - act: tick
      - do: stage_weaken(every(enemy))
      - act: slash drummer
      - expect: player.health == 100 + ceil(player.max_health * bloodthirst.boost)

  scavenger_finds_better_gear_and_scraps_it_for_double:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let usual_grade = grade_found(player)
      let usual_price = scrap_price(first(player.weapon))
    steps:
      - do: |
          stage_trait(scavenger)
          find_gear(1)
      - expect:
          - first(world.offers).grade == usual_grade + first(player.traits).grade
          - scrap_price(first(player.weapon)) == 2 * usual_price

  saboteur_bribes_for_less_and_grows_with_each_foiled_plot:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let usual_bribe = bribe()
      let before = player.attack
      stage_trait(saboteur)
      stage_plot(test_firing)
    steps:
      - do: carry_out(first(world.plots))
      - expect: [bribe() == round(usual_bribe * (1 - saboteur.cut)), player.attack == before + saboteur.attack_bonus]

  architect_has_more_choice_and_gains_from_combinations:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(architect)
      stage_build(tower, 9, 2)
      stage_build(campfire, 9, 3)
      stage_fight([drummer])
    steps:
      - do: queue(card_draft)
      - expect:
          - count(world.offers) == tuning.options_a_choice + 1
          - edge(player, first_of(drummer)) == architect.boost
