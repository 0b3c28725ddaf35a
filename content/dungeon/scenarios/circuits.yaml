scenarios:
  wires_carry_a_signal_but_not_diagonally:
    extends: quiet
    map: line
    steps:
      - act: right
      - expect: count(every(receiver) where it.live) == 2
      - expect: not first(cell_at(5, 2).things).live
      - act: right
      - expect: count(every(receiver) where it.live) == 0
      - expect: not any(every(wire) where it.live)

  a_switch_door_is_open_only_while_live:
    extends: quiet
    map: line
    steps:
      - do: move(player, cell_at(6, 0))
      - act: left
      - expect: player.cell == cell_at(6, 0)
      - do: plant(boulder, 2, 0)
      - act: [wait, left]
      - expect: player.cell == cell_at(5, 0)

  a_plain_switch_ignores_its_neighbour:
    extends: quiet
    scene: |
      plant(switch, 2, 0)
      plant(switch, 3, 0)
      plant(boulder, 2, 0)
    steps:
      - act: wait
      - expect: count(every(switch) where it.live) == 1

  and_needs_two_inputs_and_every_switch:
    extends: quiet
    map: and_gate
    steps:
      - do: plant(boulder, 1, 0)
      - act: wait
      - expect: not first(every(receiver)).live
      - do: plant(boulder, 3, 0)
      - act: wait
      - expect: not first(every(receiver)).live
      - do: plant(boulder, 2, 1)
      - act: wait
      - expect: first(every(receiver)).live

  xor_needs_exactly_one_input:
    extends: quiet
    map: xor_gate
    steps:
      - act: wait
      - expect: not first(every(receiver)).live
      - do: plant(boulder, 1, 0)
      - act: wait
      - expect: first(every(receiver)).live
      - do: plant(boulder, 3, 0)
      - act: wait
      - expect: not first(every(receiver)).live

  not_is_live_from_the_start:
    extends: quiet
    map: not_gate
    steps:
      - expect: count(every(receiver) where it.live) == 1
      - do: plant(boulder, 1, 0)
      - act: wait
      - expect: count(every(receiver) where it.live) == 0

  co_and_holds_for_inputs_of_one_tick:
    extends: quiet
    map: co_and_gate
    steps:
      - do: plant(boulder, 1, 0)
      - do: plant(boulder, 3, 0)
      - act: wait
      - expect: first(every(receiver)).live
      - do: plant(boulder, 9, 9)
      - act: wait
      - expect: first(every(receiver)).live

  co_and_refuses_inputs_of_different_ticks:
    extends: quiet
    map: co_and_gate
    steps:
      - do: plant(boulder, 1, 0)
      - act: wait
      - expect: not first(every(receiver)).live
      - do: plant(boulder, 3, 0)
      - act: wait
      - expect: not first(every(receiver)).live

  a_switch_with_logic_relays_and_does_not_latch:
    extends: quiet
    map: relay
    steps:
      - act: right
      - expect: count(every(receiver) where it.live) == 1
      - act: right
      - expect: count(every(receiver) where it.live) == 0

  a_laid_bomb_stays_on_the_floor:
    extends: quiet
    scene: give([bomb])
    steps:
      - act: [use bomb, right, left]
      - expect: stands(bomb, 0, 0) and not any(player.bag)

  a_bomb_clears_three_by_three_but_for_the_player:
    extends: quiet
    scene: |
      give([bomb])
      for sort in [switch, boulder] do plant(sort, 1, 0)
      plant(wall, -1, -1)
      plant(wall, 2, 0)
      plant(hydra, 1, 1)
      plant(treasure, 0, 1)
    steps:
      - act: use bomb
      - expect: player.health == 10 and stands(wall, 2, 0)
      - expect: not any(touching([player.cell]) where any(it.things)) and not any(every(bomb))

  a_bomb_ignores_a_diagonal_switch:
    extends: quiet
    scene: |
      give([bomb])
      for sort in [switch, boulder] do plant(sort, 1, 1)
    steps:
      - act: use bomb
      - expect: stands(bomb, 0, 0)

  a_bomb_waits_for_a_signal_down_a_wire:
    extends: quiet
    scene: |
      give([bomb])
      plant(wire, 1, 0)
      plant(switch, 2, 0)
    steps:
      - act: [use bomb, wait]
      - expect: stands(bomb, 0, 0)
      - do: plant(boulder, 2, 0)
      - act: wait
      - expect: not any(every(bomb))

  a_bomb_keeps_its_logic_in_the_bag:
    extends: quiet
    map: and_bomb
    steps:
      - act: [down, use bomb]
      - do: plant(boulder, 0, 1)
      - act: wait
      - expect: any(every(bomb))
      - do: plant(boulder, 2, 1)
      - act: wait
      - expect: not any(every(bomb))

maps:
  line:
    extends: level
    hidden: true
    rows: |
      @O_++=
      ...?+
      .....?

  and_gate:
    extends: level
    hidden: true
    legend:
      L: {light_bulb_off: {logic: and}}
    rows: |
      @_L_
      .._

  xor_gate:
    extends: level
    hidden: true
    legend:
      L: {light_bulb_off: {logic: xor}}
    rows: |
      @_L_

  not_gate:
    extends: level
    hidden: true
    legend:
      L: {light_bulb_off: {logic: not}}
    rows: |
      @_L

  co_and_gate:
    extends: level
    hidden: true
    legend:
      L: {light_bulb_off: {logic: co_and}}
    rows: |
      @_L_

  relay:
    extends: level
    hidden: true
    legend:
      L: {switch: {logic: or}}
    rows: |
      @O_+L+?

  and_bomb:
    extends: level
    hidden: true
    legend:
      L: {bomb: {logic: and}}
    rows: |
      .@
      _L_
