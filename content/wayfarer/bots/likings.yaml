# What the bots think of things. For what is not listed they use the default, or try it: see trials.yaml.
tables:
  liking:
    description: How much the bots want a card, a combination, a weapon or a trait, by class.
    params: {option: kind, class: kind}
    default: 5
    rows:
      # Combinations come first, since each is also the building that it was made from.
      thrall_village: {hero: 1}
      cauldron: {hero: 3}
      war_camp: {hero: 3}
      barrow: {hero: 3}
      archers_lodge: {hero: 4}
      combination: {hero: 5}
      # Cards
      tower: {hero: 7.5}
      campfire: {hero: 5.5}
      barracks: {captain: 6.5, hero: 7}
      village: {hero: 5}
      shrine: {hero: 6}
      trap: {hero: 4}
      blood_altar: {hero: 6}
      signpost: {hero: 6.5}
      wheat_field: {hero: 5}
      smithy: {hero: 5.5}
      coin_mine: {hero: 5}
      obelisk: {hero: 5.5}
      boar_wallow: {hero: 5.8}
      wolf_den: {hero: 5.2}
      outpost: {hero: 5.1}
      witch_hut: {hero: 5}
      fairy_ring: {hero: 5.3}
      ooze_pool: {hero: 5.3}
      zombie_pit: {hero: 6.2}
      bone_yard: {hero: 5.5}
      vampire_castle: {hero: 7.2}
      cobweb_tree: {hero: 5.1}
      hideout: {hero: 5}
      quarry: {hero: 5.5}
      # Traits
      momentum: {hero: 6.5}
      deep_draught: {hero: 6.5}
      versatile: {hero: 5.5}
      architect: {hero: 6}
      diamond_hands: {hero: 5.5}
      firewalker: {hero: 3.5}
      scavenger: {hero: 5}
      ambusher: {hero: 6}
      outnumbered: {hero: 4.5}
      saboteur: {hero: 5.5}
      second_wind: {hero: 5.5}
      bloodthirst: {hero: 4.5}
      bulwark: {hero: 5}
      duellist: {hero: 5.5}
      whirlwind: {hero: 4.5}
      last_stand: {hero: 5.5}
      riposte: {hero: 5.5}
      armour_breaker: {hero: 5.5}
      press_gang: {hero: 7}
      full_company: {hero: 5}
      field_medic: {hero: 6.2}
      martyrs: {hero: 5}
      drillmaster: {hero: 6}
      bounty_hunter: {hero: 5.5}
      ley_walker: {hero: 7}
      thrall_keeper: {hero: 7}
      mason: {hero: 6}
      echo: {hero: 5.5}
      nightmare: {hero: 6}
      stonecaller: {hero: 6.2}

  synergy:
    description: What a building, a piece of gear or another trait adds to the bots' liking for a trait.
    params: {option: kind, held: kind}
    rows:
      firewalker: {campfire: 3}
      diamond_hands: {coin_mine: 3}
      architect: {combination: 1.5}
      scavenger: {smithy: 2}
      outnumbered: {wolf_den: 1, zombie_pit: 1, campfire: 0.5}
      bloodthirst: {wolf_den: 1, zombie_pit: 1, ooze_pool: 1, campfire: 0.5}
      momentum: {wolf_den: 1, ambusher: 1}
      ambusher: {signpost: 3, momentum: 1}
      deep_draught: {witch_hut: 2, granary: 2}
      riposte: {bulwark: 3, boar_wallow: 0.5}
      bulwark: {riposte: 3}
      whirlwind: {wolf_den: 1, zombie_pit: 1, staff: 2}
      armour_breaker: {hammer: 2}
      last_stand: {blood_altar: 2}
      martyrs: {barracks: 1.5, press_gang: 1.5}
      full_company: {barracks: 1.5, press_gang: 1.5}
      drillmaster: {garrison: 2, field_medic: 1.5, full_company: 1}
      bounty_hunter: {stake: 2}

  school_worth:
    description: What a trait's school adds to the bots' liking, by how many of it the hero has.
    params: {learnt: number}
    rows: {0: 0.5, 1: 2, 2: 3.5, 3: 6}

  affix_worth:
    description: The share of fighting worth that an affix adds, by class.
    params: {affix: status, class: kind}
    default: 0.08
    rows:
      commanding: {captain: 0.15, hero: 0.05}
      cursed: {captain: 0.05, hero: 0}
      gilded: {hero: 0.05}
      smouldering: {hero: 0.14}
      hunting: {hero: 0.12}
      warding: {hero: 0.12}

  pace_of:
    description: The harm that an enemy does in an average round, as a multiple of its attack.
    params: {foe: kind}
    default: 1
    rows: {boar: 1.5, wolf: 1.3, zombie: 0.9, witch: 1.4, shieldbearer: 1.2, vampire: 1.4, puffball: 0.9, golem: 0.8, archer: 1.2,
           drummer: 2.5, mimic: 1.3, enforcer: 1.5, drone: 1.4, hedgehog: 0.5, boss: 1.3}

  stamina_of:
    description: How many times its health an enemy takes to be rid of.
    params: {foe: kind}
    default: 1
    rows: {ooze: 1.6, skeleton: 1.3, golem: 1.5, wraith: 1.6, vampire: 1.2, thief: 0.7, witch: 1.2}

  move_weight:
    description: What the bots make of a move. For a blow it multiplies the damage; for any other, the user's attack.
    params: {move: action}
    default: 1.5
    rows: {loud_bark: 8, drain: 1.5, infect: 1.2, assault: 1, wind_up: 0, idling: 0, bristle: 0, run_off: 2, keynote: 1}
