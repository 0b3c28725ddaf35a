scenarios:
  ring_revives:
    extends: staged
    description: A worn ring restores all health once, and the round goes on where it was.
    steps:
      - do: |
          stage_gear(staff)
          stage_gear(the_one_ring)
          player.health = 1
          let foe = stage_foe(slug)
          stage_foe(zombie)
      - act: [tick, jab slug]
      - expect: player.health == 100 - 10 and not any(player.ring) and foe.health == 8 and world.round == 2

  ring_in_the_bag:
    extends: staged
    description: A ring in the bag saves nobody.
    steps:
      - do: |
          gain_item(the_one_ring)
          player.health = 0
      - expect: has_lost()

  tranced_outlive_a_revival:
    extends: staged
    description: A revival leaves tranced allies fighting.
    rolls: {accuracy: pass}
    steps:
      - do: |
          stage_gear(staff)
          stage_gear(the_one_ring)
          stage_foe(slug)
          stage_foe(zombie)
      - act: [tick, trance slug]
      - do: player.health = 0
      - expect: player.health == 100 and last(world.hero_side) is tranced

  no_borrowing_by_default:
    extends: staged
    description: Outside confusing mode a rare has only its own power.
    steps:
      - do: stage_gear(anduril)
      - expect: first(player.weapon) is not borrowed_power

  borrowed_flame:
    extends: staged
    description: Anduril's power adds 10 to each blow, before a campfire doubles it.
    mode: confusing
    rolls: {powers: low}
    steps:
      - do: |
          stage_gear(the_one_ring)
          stage_at(campfire, 2, 0)
          let foe = stage_foe(vampire)
      - act: [tick, slap vampire]
      - expect: foe.health == 100 - 2 * (4 + 10)

  borrowed_bark:
    extends: staged
    description: The Tree Stump's power gives its defence and its ward.
    mode: confusing
    steps:
      - do: |
          stage_gear(anduril)
          stage_foe(doggie)
          let foe = stage_foe(vampire)
      - act: [tick, swing doggie]
      - expect: player.health == 100 - (18 - 3) - (46 - 9) and percent(bite_chance(player, foe)) == "12%"

  borrowed_revival:
    extends: staged
    description: The real ring goes first. Then a borrowed revival uses its item up.
    mode: confusing
    rolls: {powers: low}
    steps:
      - do: |
          stage_gear(anduril)
          stage_gear(the_one_ring)
          player.health = 0
      - expect: '"{worn()}" == "Anduril"'
      - do: player.health = 0
      - expect: player.health == 100 and not any(worn())

  borrowing_again:
    extends: staged
    description: Taking a rare off draws its second power anew, and leaves its own.
    mode: confusing
    rolls: {powers: [low, high]}
    steps:
      - do: |
          gain_item(tree_stump)
          let piece = first(player.bag)
      - act: equip tree_stump
      - expect: piece is revival
      - act: [unequip tree_stump, equip tree_stump]
      - expect: piece is flame and piece is not revival and player.defence == 3

  wards_do_not_stack:
    extends: staged
    description: A borrowed ward adds nothing to a shield's or the Tree Stump's.
    mode: confusing
    steps:
      - do: |
          let foe = create(vampire)
          for piece in [anduril, shield] do stage_gear(piece)
      - expect: percent(bite_chance(player, foe)) == "12%"
      - do: stage_gear(tree_stump)
      - expect: percent(bite_chance(player, foe)) == "12%"

  the_ring_heals_by_its_healing:
    extends: staged
    patch: {items.the_one_ring.stats.healing: 30}
    steps:
      - do: [stage_gear(the_one_ring), player.health = 0]
      - expect: player.health == 30 and not any(player.ring)
