chapters:
  cider_ring:
    name: The Cider Ring
    map: cider_ring
    sprite: region_cider
    story: >-
      A man in a fine coat bought the orchard road on Tuesday. By Friday it met itself coming back.
      Something large has moved into the press house, and it will be out in eight laps.
    ending: The ring snaps straight. Nailed to the press house door is a bill of sale, signed E. Muske, and a list of three more.

  mire_ring:
    name: The Sexton's Mire
    map: mire_ring
    sprite: region_mire
    story: >-
      Muske bought the churchyard with sitting tenants, and put the rent up. Now nobody in the parish can afford to stay
      dead. Whatever you knock down gets up once more, unless a skill or fire laid it to rest.
    ending: The sexton hangs up his spade. "He went south," he says, "with the dog."

  sands_ring:
    name: The Sinking Sands
    map: sands_ring
    sprite: region_sands
    story: >-
      Here Muske buried his fortune, and set a dog on it. Nothing built on this sand stands for more than four laps.
      Your fortress will not wait for the dog, so keep building.
    ending: Doggie rolls over. On his collar is an address, and it is visible from here.

  spire_ring:
    name: The Launch Spire
    map: spire_ring
    sprite: region_spire
    story: >-
      Every road in the world ends at a rocket. When the last is bent he means to leave, and take the only straight line
      with him. This is his town: he plots twice for each lap that you walk.
    ending: >-
      The rocket tips over, quite slowly. All across the world the roads stretch, and go somewhere again.
      Those who miss the rings can take up burdens, under Campaign and then Options.

  daily_ring:
    name: The Ring of the Day
    map: daily_ring
    sprite: region_daily
    open: true
    seeded: daily
    unlocked_by: has_beaten_elan
    story: Here and there a road curls up again overnight. Everyone who walks today gets the same one.
    ending: Straight again, until tomorrow.
    score: {value: player.experience, unit: experience}
