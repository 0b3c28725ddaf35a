scenarios:
  the_fourth_trait_of_a_school_gives_its_mastery_once:
    extends: on_stage
    scene: stage_hero(knight)
    steps:
      - do: for learnt in [momentum, firewalker, outnumbered, scavenger, saboteur] do stage_trait(learnt)
      - expect: [not any(player.masteries), "edge(player, player) == 0"]
      - do: stage_trait(whirlwind)
      - said: masters Fury
      - do: stage_trait(last_stand)
      - expect: [count(player.masteries) == 1, "edge(player, player) == fury.boost"]

  grit_softens_blows_on_the_whole_side:
    extends: on_stage
    scene: |
      stage_hero(captain)
      enlist(soldier)
      stage_fight([droplet])
    steps:
      - act: tick
      - do: for learnt in [scavenger, second_wind, deep_draught, bloodthirst] do stage_trait(learnt)
      - expect: damage_taken(first(player.party), first_of(droplet), 100) == floor(100 * (1 - grit.cut))

  craft_adds_pp_to_every_skill_that_has_any:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let before = pp_in_hand()
    steps:
      - do: for learnt in [saboteur, architect, duellist, versatile] do stage_trait(learnt)
      - expect:
          - pp_in_hand() == before + craft.uses * count(actions_of(player) - slash)
          - plain_skill() == slash
