enemies:
  zombie_toast:
    extends: wanderer
    description: Shuffles about at random, and walks over portals.
    stats: {health: 3, attack: 1, armour_chance: 10%}

things:
  zombie_toast_spawner:
    extends: solid
    description: Makes a zombie every {tuning.zombie_every} ticks. Stand beside it with a weapon to smash it.
    effects:
      toast: |
        on spawning when tick mod tuning.zombie_every == 0 do
          for cell in take(unsealed_sides(self) where not any(it.things), 1) do summon(zombie_toast, cell)
        end

actions:
  smash:
    description: Destroys a spawner beside you, for one use of a weapon. This takes no time.
    during: turn
    tags: [takes_no_time]
    ends_choice: false
    params: {target: every(zombie_toast_spawner)}
    requires:
      near: {that: "distance(actor, target) <= 1", reason: Stand next to it first.}
      weapon: {that: any(held(weapon)), reason: You need a weapon.}
    do: |
      if actor is not invincible or actor is invisible then wear(first(held(weapon)))
      emit smashed(target)

functions:
  survey_spawners:
    description: One search serves them all.
    do: |
      let near = touching(every(zombie_toast_spawner) giving it.cell)
      world.spawner_approaches = if any(near) then near - (near - reachable(world.scout, player)) else []

  unsealed_sides:
    description: The cells beside a spawner that the player could get to. If there are none, all four will do.
    params: {source: thing}
    value: |
      let sides = neighbours(source) where it in world.spawner_approaches
      if any(sides) then sides else neighbours(source)

events:
  smashed:
    description: The player destroys a spawner.
    params: {target: thing}
    do: |
      say "You smash the spawner."
      world.defeated += 1
      destroy(target)

stats:
  spawner_approaches: {description: The cells by spawners that the player can get to., type: list of cell, stored: true}
