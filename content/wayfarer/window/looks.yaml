patch:
  # An enemy's next move, over its head.
  enemies.monster.looks:
    hidden: {when: self in world.foe_side and not is_readable(self), caption: "?", badge: {sprite: intent_hidden}}
    next_move: {when: self in world.foe_side, caption: "{if self is staggered then \"Staggered\" else next_move(self).name}"}
    blow:
      when: signals(self, assault) and not is_heavy(next_move(self))
      badge: {sprite: intent_attack, text: "{harm_of(self)}"}
    heavy_blow:
      when: signals(self, assault) and is_heavy(next_move(self)) and next_move(self) is not sweep
      badge: {sprite: intent_heavy, text: "{harm_of(self)}"}
    sweep: {when: "signals(self, sweep)", badge: {sprite: intent_sweep, text: "{harm_of(self)}"}}
    wind_up: {when: "signals(self, wind_up)", badge: {sprite: intent_wind_up}}
    idling: {when: "signals(self, idling)", badge: {sprite: intent_idle}}
    defending: {when: "signals(self, defending)", badge: {sprite: intent_guard}}
    mending: {when: "signals(self, mending)", badge: {sprite: intent_heal, text: '{if mended_by(self) > 0 then "+{mended_by(self)}" else ""}'}}
    boosting: {when: "signals(self, boosting)", badge: {sprite: intent_boost}}
    hexing: {when: "signals(self, hexing)", badge: {sprite: intent_hex}}
    summoning: {when: "signals(self, summoning)", badge: {sprite: intent_summon}}
    fleeing: {when: "signals(self, fleeing)", badge: {sprite: intent_flee}}
    elite: {when: self is elite, name: "Elite {self}"}

  functions.shows_gear.value: figure is knight and any(pieces)
  allies.hero.looks:
    hammer: {when: "shows_gear(self, self.weapon where it is hammer)", overlay: held_hammer}
    scythe: {when: "shows_gear(self, self.weapon where it is scythe)", overlay: held_scythe}

  items.gear.looks:
    first_affix: {when: any(affixes_of(self)), name: "{first(affixes_of(self))} {self}"}
    second_affix: {when: count(affixes_of(self)) > 1, name: "{nth(affixes_of(self), 2)} {self}", colour: "#cf8fdc"}
    colour: {when: any(affixes_of(self)), colour: "#5fa8d8"}
    skills: {when: choosing(new_gear) and self is weapon, caption: "{gear_numbers(self)}. Skills: {actions_of(self)}"}
    numbers: {when: choosing(new_gear), caption: "{gear_numbers(self)}"}

  allies.hero_class.looks.locked: &locked {when: not is_unlocked(self.kind), badge: {sprite: icon_lock}}
  things.deck.looks.locked: *locked

  stats.battle_radius.shown: false
  stats.support_radius.shown: false
  stats.attack_bonus.shown: false
  stats.defence_bonus.shown: false
  stats.drops.shown: false
  stats.order.shown: false

functions:
  gear_numbers:
    description: What a piece gives, in a line.
    params: {item: thing}
    value: numbers_in_words(item.attack_bonus, item.defence_bonus, item.health_bonus)

  upgrade_numbers:
    description: What an upgrade adds to a piece, in a line.
    params: {item: thing}
    value: |
      let grades = tuning.upgrade_grades
      numbers_in_words(grades * item.attack_per_grade, grades * item.defence_per_grade, grades * item.health_per_grade)

  numbers_in_words:
    description: Those of the three that are not 0.
    params: {more_attack: number, more_defence: number, more_health: number}
    value: |
      let parts = [signed(more_attack, "attack"), signed(more_defence, "defence"), signed(more_health, "health")]
      let given = parts where it != ""
      "{given}"

  signed:
    description: '"+2 attack", or nothing for 0.'
    params: {amount: number, unit: text}
    value: if amount == 0 then "" else if amount > 0 then "+{amount} {unit}" else "{amount} {unit}"

  signals:
    description: Whether an enemy lets the player see that its next move is of this role.
    params: {foe: thing, role: tag}
    value: shows(foe, role) and is_readable(foe)
