# The first tick takes the hero to 2,1.
scenarios:
  standing_still:
    abstract: true
    extends: staged
    patch:
      enemies.vampire.effects.prowl: {remove: true}
      enemies.vampire.stats: {move_chance: 0%, health: 1, battle_radius: 1}

  the_battle_radius_is_round_and_inclusive:
    extends: staged
    description: Two tiles away in a straight line is inside 2; two on the diagonal is not.
    steps:
      - do: let diagonal = stage_at(slug, 4, 3)
      - act: tick
      - expect: exists(diagonal)
      - do: [destroy(diagonal), "let straight = stage_at(slug, 5, 1)"]
      - act: tick
      - expect: not exists(straight)

  one_starter_is_joined_by_all_who_cover_the_hero:
    extends: standing_still
    description: The vampire at 9,1 is 7 from the hero, and 8 from the slug.
    steps:
      - do: ["stage_at(slug, 1, 1)", "let near = stage_at(vampire, 9, 1)", "let far = stage_at(vampire, 10, 1)"]
      - act: tick
      - expect: not exists(near) and exists(far)

  several_starters_are_joined_by_those_who_cover_them_all:
    extends: standing_still
    description: Both vampires cover the hero, but only one covers both slugs.
    steps:
      - do: |
          stage_at(slug, 1, 1).health = 1
          stage_at(slug, 3, 1).health = 1
          let covers_both = stage_at(vampire, 8, 1)
          let covers_one = stage_at(vampire, 9, 1)
      - act: tick
      - expect: not any(every(slug)) and not exists(covers_both) and exists(covers_one)

  the_nearest_starter_leads_and_the_rest_go_by_distance:
    extends: standing_still
    description: The vampire is the nearest of all, but it only supports.
    steps:
      - do: ["stage_at(vampire, 7, 1)", "stage_at(vampire, 4, 1)", "stage_at(zombie, 5, 1)"]
      - act: tick
      - said: "Battle with: Zombie, Vampire, Vampire."

  of_several_starters_the_nearest_leads:
    extends: staged
    description: Though the other is older.
    steps:
      - do: ["stage_at(zombie, 5, 1)", "stage_at(slug, 3, 1)"]
      - act: tick
      - said: "You deal 4: Slug 8/12."
