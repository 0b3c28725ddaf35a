scenarios:
  a_recruit_joins_at_once:
    extends: staged
    description: It fights in the tick in which the hero reaches the barracks.
    steps:
      - do: ["stage_at(barracks, 2, 1)", stage_foe(slug)]
      - act: tick
      - expect: first(player.party).health == 40 - 6 and player.health == 100

  a_slain_soldier_rises:
    extends: staged
    description: Whoever killed it, it is in the enemies' next blow, and pays as a zombie.
    steps:
      - do: ["stage_many(soldier, 1, player.party)", first(player.party).health = 6, stage_foe(slug)]
      - act: tick
      - said: [Soldier rises as a Zombie!, "They deal 16: Hero 84/100."]
      - expect: not any(player.party) and player.experience == 1 + 3

  a_critical_bite_raises_one_zombie:
    extends: staged
    description: The bite kills, and the soldier rises like any other.
    rolls: {crit_chance: pass}
    steps:
      - do: [stage_gear(sword), "stage_many(soldier, 1, player.party)", stage_foe(zombie)]
      - act: tick
      - expect: not any(player.party) and player.experience == 3 + 3

  a_zombie_at_the_back_does_not_bite:
    extends: staged
    description: It adds its attack and no more.
    rolls: {crit_chance: pass}
    steps:
      - do: ["stage_many(soldier, 1, player.party)", stage_foe(slug), stage_foe(zombie).health = 1]
      - act: tick
      - expect: first(player.party).health == 40 - 16

  rares_help_soldiers:
    extends: staged
    description: Anduril adds to their blow, and the Tree Stump guards them, the more against a boss.
    steps:
      - do: |
          for piece in [anduril, tree_stump] do stage_gear(piece)
          stage_many(soldier, 1, player.party)
          stage_foe(doggie).health = 40
      - act: tick
      - said: "You deal 37: Doggie 3/230."
      - expect: first(player.party).health == 40 - (46 - 9)

  the_ring_saves_no_soldier:
    extends: staged
    description: It is kept for the hero.
    steps:
      - do: [stage_gear(the_one_ring), "stage_many(soldier, 1, player.party)", first(player.party).health = 1]
      - do: stage_foe(slug)
      - act: tick
      - expect: not any(player.party) and any(player.first_rare)

  one_trance_at_a_time:
    extends: staged
    description: The front enemy becomes a soldier at full health, and the next must wait.
    rolls: {trance_chance: pass}
    steps:
      - do: [stage_gear(staff), stage_foe(zombie), stage_foe(slug)]
      - act: tick
      - said: [Zombie falls into a trance., "They deal 6: Tranced foe 34/40.", "You deal 7: Slug 0/12."]
      - expect: player.health == 100 and player.experience == 3 + 1 and not any(player.party)

  a_trance_passes_over_a_boss:
    extends: staged
    description: And a tranced enemy that is slain stays dead.
    rolls: {trance_chance: pass}
    steps:
      - do: [stage_gear(staff), "stage_at(doggie, 1, 1).health = 8", "stage_at(slug, 4, 1)"]
      - rolls: {run_length: low}
      - act: tick
      - said: [Slug falls into a trance., "They deal 46: Tranced foe 0/40, Hero 94/100."]
      - expect: player.experience == 50 + 1

  a_woken_enemy_leads_again:
    extends: staged
    description: It is back at the front, as hurt as it was.
    rolls: {trance_chance: [pass, fail]}
    steps:
      - do: [stage_gear(staff), stage_gear(armour), stage_foe(slug), stage_foe(zombie)]
      - act: tick
      - said: [Slug wakes from the trance., "You deal 4: Slug 4/12."]

  a_critical_bite_kills_only_the_soldier_at_the_front:
    extends: staged
    patch: {enemies.zombie.stats.order: 7, allies.hero.stats.attack: 100}
    rolls: {crit_chance: pass}
    steps:
      - do: ["stage_many(soldier, 2, player.party)", first(player.party).health = 9, stage_foe(zombie)]
      - act: tick
      - expect: count(player.party) == 1
