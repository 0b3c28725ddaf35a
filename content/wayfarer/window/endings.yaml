patch:
  window.won: "{world.region.guardian} is beaten. You bring {world.brought_home} supplies home, and the camp has {profile.stores}."
  window.lost: >-
    You fell on lap {world.lap + 1} of {boss_lap()}. The camp gets {world.brought_home} of your {player.supplies} supplies,
    and now has {profile.stores}.
  window.endings:
    home:
      when: world.went_home
      title: Home again
      sprite: icon_home
      mood: calm
      text: You bring {world.brought_home} supplies home, and the camp has {profile.stores}. The ring will keep.
    freed:
      when: has_won() and world.region is spire_country
      title: The roads run free
      sprite: escaping_elan
      text: Thank you for walking with us. You bring {world.brought_home} supplies home, and the camp has {profile.stores}.
    fallen: {when: has_lost(), final: true}

  window.recap.lines:
    set:
      last_fight:
        when: has_fallen() and any(world.foe_side) and not any(world.foe_side where it is boss)
        icon: icon_defeat
        text: "You fell in a fight of {world.fight_lairs} {world.fight_lairs|lair|lairs}. Still standing: {world.foe_side}."
      boss_left:
        when: has_fallen() and any(world.foe_side where it is boss)
        icon: icon_boss
        text: >-
          {first(world.foe_side where it is boss)} had
          {percent(round(sum(world.foe_side where it is boss giving it.health / it.max_health), 2))} of its health left.
      standing:
        when: has_won()
        icon: icon_health
        text: You finished with {ceil(player.health)} of {ceil(player.max_health)} health.
      lairs:
        icon: icon_fight
        text: "{world.lairs_built} {world.lairs_built|lair|lairs} took you to level {player.level}."
      build:
        when: any(player.traits)
        icon: icon_experience
        text: "{(player.masteries + player.traits) giving it}."
      pp:
        when: has_fallen() and pp_in_hand() > 1
        icon: icon_pp
        text: "{pp_in_hand()} PP was left unspent."
      flasks:
        when: has_fallen() and any(potions())
        icon: health_potion
        text: "{count(potions())} {count(potions())|flask was|flasks were} still full."
      cards:
        when: has_fallen() and any(player.hand where it is not spawner)
        icon: tower
        text: "{player.hand where it is not spawner} stayed in your hand."

functions:
  has_fallen:
    description: Whether the run ended in the hero's death.
    value: has_lost() and not world.went_home
