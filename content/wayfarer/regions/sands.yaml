maps:
  sands_ring:
    extends: wayfarer_ring
    name: The Sinking Sands
    description: Every building sinks after four laps, and the castle gives two cards a lap.
    art: {ground: sand_ground, path: sand_path, scenery: sand_scenery, backdrop: sands_backdrop}
    stats: {region: sands_country}

things:
  sands_country:
    extends: region
    name: Shifting Sand
    sprite: region_sands
    description: A building sinks after {self.uses} laps. The castle gives two cards a lap.
    stats: {guardian: doggie, roamer: hedgehog, local_lair: quarry, last_lap: 10, first_might: 72%, growth: 27%, rest_share: 70%, uses: 4}
    effects:
      plenty: modify drafts_a_lap to value + 1
      drift:
        order: first
        script: |
          on lap_ended do
            for site in own_buildings() do
              site.tally += 1
              if site is half_buried then emit razed(site) else if site.tally + 1 >= self.uses then apply half_buried to site
            end
          end

patch:
  enemies.doggie:
    sprite: great_doggie
    description: His bark stuns your whole side, and a pounce follows it. Stop the bark.
    stats:
      health: 2000
      attack: 50
      order: 3
      stun_chance: 0%
      next_phase: rabid_doggie
      phase_below: 45%
      boast: Such teeth. Very large.
    actions: [lash_out, loud_bark, pounce, scratch_ear]
    looks:
      about_to_stun: {when: "signals(self, loud_bark)", badge: {sprite: stunned, tooltip: "Stop it, or lose a turn to his pounce."}}
    effects:
      deafening: modify stun_chance when acting(self) is loud_bark to 100%

enemies:
  rabid_doggie:
    extends: doggie
    name: Rabid Doggie
    sprite: rabid_doggie
    description: Hits harder after every howl. Finish it.
    stats:
      next_phase: {remove: true}
      boast: He has stopped playing.
    actions: [howl, lash_out, lash_out_again]

actions:
  loud_bark: {extends: assault, name: Stunning bark, description: "Hits lightly, and your whole side loses its next turn.", stats: {force: 50%}}
  pounce: {extends: assault, description: "Leaps past your soldiers, and hits you for {percent(self.force)}.", stats: {force: 200%, is_aimed: true}}
  scratch_ear: {extends: idling, name: Scratches}
  howl: {extends: boosting, name: Howls, description: It gains attack for good., do: for breath in 1..2 do apply frenzied to actor}

marks:
  sinking:
    cells: (own_buildings() where it is half_buried) giving it.cell
    colour: "#f4c04a"
    text: Sinks
    tooltip: It sinks when this lap ends.

tooltips:
  sinking:
    when: world.region is sands_country and it in own_buildings()
    text: It sinks after {sands_country.uses - it.tally} more {sands_country.uses - it.tally|lap|laps}.

statuses:
  half_buried: {name: Half buried, description: It sinks when this lap ends.}
