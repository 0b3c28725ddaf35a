statuses:
  closing_in:
    name: Closing in
    description: It walks towards the battle, a tile a tick.
    sprite: icon_time
    effects:
      march: instead of wander do march(self)
      stand_down: on battle_ended do remove closing_in from self

functions:
  call_supporters:
    description: Every enemy whose battle or support radius covers the hero makes for the battle.
    do: apply closing_in to foes_in_reach() where it is not engaged

  move_bystanders:
    description: The enemies' part of a tick in which the hero stands still.
    do: |
      for foe in every(enemy) do emit wander(foe)
      call_supporters()

  ways_in:
    description: The steps along the path to each free tile from which an enemy could fight, fewest first.
    params: {foe: thing}
    value: |
      let half = ceil(count(path()) / 2)
      let in_reach = -half..half where distance(along(foe, it), player) <= foe.battle_radius
      in_reach where along(foe, it) != player.cell and not has_enemy(along(foe, it)) by abs(it)

  marchers:
    description: The supporters that the battle still waits for.
    value: (every(closing_in) - aggressors()) where any(ways_in(it))

  march:
    description: Takes a supporter a step nearer, unless it is near enough or there is no room for it.
    params: {foe: thing}
    do: |
      if distance(foe, player) <= foe.battle_radius then stop
      for steps in take(ways_in(foe), 1) do
        let ahead = 1..abs(steps) giving along(foe, it * steps / abs(steps))
        move(foe, first(ahead where it != player.cell and not has_enemy(it)))
      end
