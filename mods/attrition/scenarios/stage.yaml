scenarios:
  bare_yard:
    abstract: true
    extends: staged
    description: The empty yard without its lairs. The hero has the first sword.
    scene: |
      stage_clear()
      for lair in every(spawner) do destroy(lair)

functions:
  stage_weapon:
    description: For scenarios. Puts a new weapon in place of the one in hand.
    params: {kind: kind}
    do: |
      for old in player.weapon do destroy(old)
      stage_gear(kind)
