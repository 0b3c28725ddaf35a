scenarios:
  skills_follow_the_weapon:
    extends: staged
    description: The hero has the skills of the weapon worn, and no others.
    steps:
      - do: |
          stage_gear(sword)
          gain_item(stake)
          stage_foe(slug)
      - act: tick
      - refuse: [slap slug, punch slug, stab slug]
        because: not on offer

  sure_skills:
    extends: staged
    description: Each weapon's first skill never misses and needs no PP. They add 5, 1, 2 and 10.
    steps:
      - do: |
          let foe = stage_foe(doggie)
          apply stunned to foe
          stage_gear(sword)
      - act: [tick, slash doggie]
      - do: stage_gear(staff)
      - act: jab doggie
      - do: stage_gear(stake)
      - act: stab doggie
      - do: stage_gear(anduril)
      - act: swing doggie
      - expect:
          - foe.health == 230 - 8 - 4 - 5 - 13
          - not any([slap, punch, slash, jab, stab, swing] where it.pp > 0)

  punch:
    extends: staged
    description: Punch adds 3 at 70%.
    rolls: {accuracy: [69%, 70%]}
    steps:
      - do: let foe = stage_foe(zombie)
      - act: [tick, punch zombie, punch zombie]
      - expect: foe.health == 24 - 6
      - said: Punch misses

  strike:
    extends: staged
    description: Strike adds 8 at 70%, with 5 PP.
    rolls: {accuracy: [69%, 70%]}
    steps:
      - do: |
          stage_gear(sword)
          let foe = stage_foe(slug)
      - act: tick
      - {act: strike slug, times: 5}
      - expect: foe.health == 12 - 11
      - refuse: strike slug
        because: no PP

  zap:
    extends: staged
    description: Zap adds 6 at 70%, with 8 PP.
    rolls: {accuracy: [69%, 70%]}
    steps:
      - do: |
          stage_gear(staff)
          let foe = stage_foe(slug)
      - act: tick
      - {act: zap slug, times: 8}
      - expect: foe.health == 12 - 9
      - refuse: zap slug
        because: no PP

  garlic_stab:
    extends: staged
    description: Garlic Stab adds 9 against a vampire and 3 against others, at 80%, with 7 PP.
    rolls: {accuracy: [79%, 79%, 80%]}
    steps:
      - do: |
          stage_gear(stake)
          let prey = stage_foe(vampire)
          let other = stage_foe(zombie)
          apply stunned to every(enemy)
      - act: [tick, garlic_stab vampire]
      - {act: garlic_stab zombie, times: 6}
      - expect: prey.health == 100 - 12 and other.health == 24 - 6
      - refuse: garlic_stab vampire
        because: no PP

  bad_boy:
    extends: staged
    description: Bad Boy adds 30 against Doggie and 11 against others, at 80%, with 10 PP.
    rolls: {accuracy: [79%, 79%, 80%]}
    steps:
      - do: |
          stage_gear(anduril)
          let prey = stage_foe(doggie)
          let other = stage_foe(elan_muske)
          apply stunned to every(enemy)
      - act: [tick, bad_boy doggie]
      - {act: bad_boy elan_muske, times: 9}
      - expect: prey.health == 230 - 33 and other.health == 300 - 14
      - refuse: bad_boy doggie
        because: no PP

  space_ex:
    extends: staged
    description: Space Ex adds 30 against Elan Muske and 11 against others, at 80%, with 10 PP.
    rolls: {accuracy: [79%, 79%, 80%]}
    steps:
      - do: |
          stage_gear(anduril)
          let prey = stage_foe(elan_muske)
          let other = stage_foe(doggie)
          apply stunned to every(enemy)
      - act: [tick, space_ex elan_muske]
      - {act: space_ex doggie, times: 9}
      - expect: prey.health == 300 - 33 and other.health == 230 - 14
      - refuse: space_ex elan_muske
        because: no PP

  heavy_slash:
    extends: staged
    description: Heavy Slash adds 7 against every foe on one roll of 50%, with 3 PP.
    rolls: {accuracy: [49%, 50%]}
    steps:
      - do: |
          stage_gear(sword)
          let near = stage_foe(slug)
          let far = stage_foe(zombie)
      - act: tick
      - {act: heavy_slash slug, times: 3}
      - expect: near.health == 2 and far.health == 14
      - refuse: heavy_slash slug
        because: no PP

  pp_refills:
    extends: staged
    description: PP comes back after each battle.
    steps:
      - do: |
          stage_gear(sword)
          stage_foe(slug)
      - act: tick
      - {act: heavy_slash slug, times: 3}
      - {act: slash slug, times: 2}
      - do: stage_foe(slug)
      - act: tick
      - expect: in_battle() and pp_left(heavy_slash) == 3
