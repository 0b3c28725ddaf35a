maps:
  cider_ring:
    extends: wayfarer_ring
    name: The Cider Ring
    description: The castle heals you fully after each lap.
    art: {ground: orchard_ground, path: orchard_path, scenery: orchard_scenery, backdrop: cider_backdrop}
    stats: {region: cider_country}

things:
  cider_country:
    extends: region
    name: Windfall
    sprite: region_cider
    description: The castle heals you fully after each lap.
    stats: {guardian: slug_mother, last_lap: 8, first_might: 70%, growth: 22%, rest_share: 100%}

enemies:
  slug_mother:
    extends: boss
    name: The Slug Mother
    description: Lays slugs. When she is hurt, she eats them.
    stats:
      health: 1350
      attack: 45
      order: 3
      next_phase: starving_slug_mother
      phase_below: 50%
      boast: The whole orchard is hers now.
    actions: [lay_slugs, lash_out, rear_up, belly_flop]

  starving_slug_mother:
    extends: slug_mother
    name: The Starving Mother
    description: Eats her slugs to heal. Leave her none.
    stats:
      next_phase: {remove: true}
      boast: She looks at her children, hungrily.
    actions: [lay_slugs, devour, belly_flop]

actions:
  lay_slugs: {extends: summoning, name: Lays slugs, description: Two slugs join the fight., do: for egg in 1..2 do call_in(slug)}
  rear_up: {extends: wind_up, name: Rears up}
  belly_flop: {extends: sweep, name: Belly flop, stats: {force: 250%}}
  devour:
    extends: mending
    name: Devours
    description: Eats every slug, and gains twice its health.
    do: |
      for meal in allies(actor) where it is slug do
        heal(actor, 2 * meal.health)
        destroy(meal)
      end
