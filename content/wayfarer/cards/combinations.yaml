# Each extends the building that it is made from, and so keeps what it does not replace.
buildings:
  beacon:
    extends: tower
    tags: [combination]
    description: A tower whose arrows set enemies burning.
    stats: {made_from: tower, made_beside: campfire}
    effects:
      ignite: on hit do set_alight(target, self.attack / 2)

  garrison:
    extends: barracks
    tags: [combination]
    description: Sends veterans, who shield the other soldiers.
    stats: {made_from: barracks, made_beside: tower, spawns: veteran}

  armoury:
    extends: smithy
    tags: [combination]
    description: A smithy that also arms your soldiers, who deal {percent(self.soldier_boost)} more everywhere.
    stats: {made_from: smithy, made_beside: barracks, soldier_boost: 40%}
    effects:
      arm: modify damage_dealt of anyone at multiply when attacker is soldier to value * (1 + self.soldier_boost)

  granary:
    extends: wheat_field
    name: Granary
    tags: [combination]
    description: Keeps the hedgehogs out, and fills a flask every other lap.
    stats: {made_from: wheat_field, made_beside: village, spawn_count: 0}
    effects:
      brew: on lap_ended when lap mod 2 == 0 do gain_flask()

  hospice:
    extends: village
    tags: [combination]
    description: Heals you for nothing, and your soldiers fully.
    stats: {made_from: village, made_beside: shrine, fee: 0}
    effects:
      tend: on entered here when mover == player do for patient in player.party do heal(patient, patient.max_health)

  thrall_village:
    extends: village
    name: Thrall Village
    tags: [combination]
    description: It heals no more. It takes {percent(self.cut)} of your health as you pass, and teaches you as much.
    stats: {made_from: village, made_beside: vampire_castle, boost: 0, cut: 8%}
    effects:
      rest: |
        on entered here when mover == player do
          let blood = floor(player.health * self.cut)
          emit wounded(player, self, blood)
          emit earned(player, 0, blood)
        end

  rockfall:
    extends: trap
    tags: [combination]
    description: Never used up. Each lap, every enemy here loses {percent(self.cut)} of its health.
    stats: {made_from: trap, made_beside: quarry, cut: 25%}
    effects:
      spring: on battle_started when player.cell == self.cell do crush_foes(self)

  ley_circle:
    extends: obelisk
    name: Ley Circle
    tags: [combination]
    description: An obelisk that shields nobody, and gives back your last PP after each fight in range.
    stats: {made_from: obelisk, made_beside: obelisk, cut: 0%}
    effects:
      recharge: on fight_won within self.radius when lair_count > 0 do regain_last_pp(1)

  cauldron:
    extends: witch_hut
    name: Cauldron
    tags: [combination]
    description: Its witch is elite, and your flasks heal {percent(self.boost)} more.
    stats: {made_from: witch_hut, made_beside: campfire, boost: 40%}
    effects:
      coven: on sent_out do apply elite to foe
      strong_stuff: modify flask_healing of anyone at multiply to value * (1 + self.boost)

  hound_den:
    extends: wolf_den
    name: Hound Den
    tags: [combination]
    description: Beat its wolves, and a hound follows you.
    stats: {made_from: wolf_den, made_beside: barracks}
    effects:
      tame: on fight_won of anyone when player.cell == self.haunt do enlist(hound)

  war_camp:
    extends: outpost
    name: War Camp
    tags: [combination]
    description: Sends a drummer with its shieldbearer. Twice the pay, and the fight gets worse each round.
    stats: {made_from: outpost, made_beside: smithy}
    effects:
      band: on sent_out when foe is self.spawns do send(self, drummer)

  spore_marsh:
    extends: fairy_ring
    name: Spore Marsh
    tags: [combination]
    description: Its spores trance the weakest enemy as the fight begins.
    stats: {made_from: fairy_ring, made_beside: ooze_pool}
    effects:
      spores: |
        on battle_started when player.cell == self.haunt do
          for sleeper in take(world.foe_side where can_trance(it) by it.health, 1) do trance(sleeper)
        end

  hallowed_ground:
    extends: bone_yard
    name: Hallowed Ground
    tags: [combination]
    description: The undead in its fight burn to the end of it, and so stay dead.
    stats: {made_from: bone_yard, made_beside: shrine, cut: 10%}
    effects:
      purge: |
        on battle_started when player.cell == self.haunt do
          for foe in world.foe_side where it is undead do apply burning to foe with damage = ceil(foe.max_health * self.cut)
        end

  barrow:
    extends: bone_yard
    name: Barrow
    tags: [combination]
    description: Sends a wraith instead, which only skills hurt well. Very rich in experience.
    stats: {made_from: bone_yard, made_beside: obelisk, spawns: wraith}

  archers_lodge:
    extends: hideout
    name: Archers' Lodge
    tags: [combination]
    description: Sends two archers instead, who shoot past your soldiers and do not run.
    stats: {made_from: hideout, made_beside: tower, spawns: archer, spawn_count: 2}

  treasure_vault:
    extends: hideout
    name: Treasure Vault
    tags: [combination]
    description: Sends a mimic instead, which hides its moves and leaves fine gear.
    stats: {made_from: hideout, made_beside: coin_mine, spawns: mimic}

stats:
  soldier_boost: {description: The share that it adds to the blows of soldiers.}
