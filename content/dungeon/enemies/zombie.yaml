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
          for cell in take(neighbours(self) where not any(it.things), 1) do summon(zombie_toast, cell)
        end

actions:
  smash:
    description: Destroys a spawner beside you, for one use of a weapon. This takes no time.
    during: turn
    ends_choice: false
    params: {target: every(zombie_toast_spawner)}
    requires:
      near: {that: "distance(actor, target) <= 1", reason: Stand next to it first.}
      weapon: {that: any(held(weapon)), reason: You need a weapon.}
    do: |
      wear(first(held(weapon)))
      emit smashed(target)

events:
  smashed:
    description: The player destroys a spawner.
    params: {target: thing}
    do: |
      say "You smash the spawner."
      world.defeated += 1
      destroy(target)
