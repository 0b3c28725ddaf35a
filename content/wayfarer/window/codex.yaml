profile:
  bestiary: {description: The enemies that the player has fought., type: list of kind}

codex:
  cards: {of: all_cards(), show_loot: false}
  combinations:
    of: kinds(combination)
    known: it in profile.combinations
    hint: A {it.made_from} beside something.
    show_loot: false
  enemies: {of: kinds(enemy), known: it in profile.bestiary, hint: You have not fought it yet.}
  traits: {of: kinds(trait)}
  gear: {of: "kinds(gear) where odds(shop_stock, it) > 0", show_loot: false}
  affixes: {of: statuses(affix)}
  plots: {of: kinds(plot)}
  achievements: {of: kinds(achievement), known: it in profile.achievements, hide_name: false}

patch:
  things.realm.effects.note_enemy: on turn of anyone when fighter is enemy and fighter.kind not in profile.bestiary do profile.bestiary += fighter.kind
  things.realm.effects.note_victim: on death of anyone when victim is enemy and victim.kind not in profile.bestiary do profile.bestiary += victim.kind
