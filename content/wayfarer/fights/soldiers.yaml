# Soldiers strike right after the hero, take the blows first, and grow with the hero's level.
patch:
  allies.soldier:
    stats: {health: 14, attack: 3, order: 6, attack_per_grade: 0.75, health_per_grade: 6}
    effects:
      drilled: modify attack at base when exists(player) to value + floor((player.level - 1) * self.attack_per_grade)
      hardened: modify max_health at base when exists(player) to value + (player.level - 1) * self.health_per_grade

allies:
  veteran:
    extends: soldier
    description: Steps in front of the others, and takes {percent(self.damage_factor)} of each blow.
    stats: {damage_factor: 60%}
    effects:
      step_up: modify target_rank to 1
      shrug: modify damage_taken at multiply to value * self.damage_factor

  hound:
    extends: soldier
    description: Keeps behind the soldiers, and bites twice as hard at an enemy that is marked or staggered.
    stats: {damage_factor: 200%}
    effects:
      hang_back: modify target_rank to value + 1
      worry: modify damage_dealt at multiply when target is marked or target is staggered to value * self.damage_factor

functions:
  has_room_for_soldier:
    description: Whether the party is not yet full.
    value: count(player.party) < player.party.capacity

  enlist:
    description: Adds one to the party, if there is room.
    params: {recruit: kind}
    do: |
      if not has_room_for_soldier() then stop
      let newcomer = create(recruit)
      newcomer.health = newcomer.max_health
      put(newcomer, player.party)
