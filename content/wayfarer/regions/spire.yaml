maps:
  spire_ring:
    extends: wayfarer_ring
    name: The Launch Spire
    description: Elan's home ground. He hatches two plots a lap.
    art: {ground: ash_ground, path: ash_path, scenery: ash_scenery, backdrop: spire_backdrop}
    stats: {region: spire_country}

things:
  spire_country:
    extends: region
    name: Company Town
    sprite: region_spire
    description: Elan hatches two plots a lap.
    stats: {guardian: elan_muske, roamer: drone, local_lair: outpost, last_lap: 10, first_might: 76%, growth: 28%, rest_share: 70%}
    effects:
      busy: modify plots_a_lap at multiply to 2 * value

patch:
  enemies.elan_muske:
    sprite: elan_in_person
    description: Hides behind drones, and talks himself back to health.
    stats:
      health: 2600
      attack: 52
      order: 3
      heal_chance: 0%
      healing: 180
      next_phase: armoured_elan
      phase_below: 65%
      boast: '"I am going to make you an offer."'
    actions: [launch_drones, lash_out, keynote, lash_out_again]

enemies:
  armoured_elan:
    extends: elan_muske
    name: Elan in the Cybersuit
    sprite: armoured_elan
    description: Nothing stops the suit in mid-move. Guard against the flamethrower.
    stats:
      defence: 4
      next_phase: escaping_elan
      phase_below: 30%
      boast: '"This is only the prototype."'
    actions: [lash_out, prime_flamethrower, flamethrower]
    effects:
      seal: on phase_began do apply wary to self

  escaping_elan:
    extends: elan_muske
    name: Elan, Leaving
    sprite: escaping_elan
    description: He is counting down. Bring him down before the launch, or stop it.
    stats:
      next_phase: {remove: true}
      boast: '"Enjoy the planet."'
    actions: [count_three, count_two, count_one, lift_off]
    effects:
      unseal: on phase_began do remove wary from self

actions:
  launch_drones: {extends: summoning, name: Launches, description: Two drones join the fight., do: for unit in 1..2 do call_in(drone)}
  keynote: {extends: mending, description: He heals himself., do: "heal(actor, mended_by(actor))"}
  prime_flamethrower: {extends: wind_up, name: Primes}
  flamethrower: {extends: sweep, stats: {force: 220%}}
  count_three: {extends: wind_up, name: Three}
  count_two: {extends: wind_up, name: Two}
  count_one: {extends: wind_up, name: One}
  lift_off: {extends: sweep, name: Lift-off, stats: {force: 500%}}
