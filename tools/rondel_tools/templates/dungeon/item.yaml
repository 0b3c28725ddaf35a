# It works from the bag. Its own `loot` puts it among the spoils of a fight.
items:
  ${id}_charm:
    name: Healing charm
    description: Every step restores {tuning.${id}_healing} health.
    sprite: sun_stone
    loot: {spoils: 25%}
    effects:
      mend: on stepped of holder do holder.health += tuning.${id}_healing

tuning:
  ${id}_healing: 1

scenarios:
  ${id}_works:
    description: A step with the charm heals.
    extends: quiet
    scene: |
      give([${id}_charm])
      player.health = 5
    steps:
      - act: right
      - expect: player.health == 5 + tuning.${id}_healing
