things:
  vader:
    extends: person
    name: Darth Vader
    description: He chokes friend and foe, and tries to turn you to the dark side. Kill him to win.
    tags: [hostile]
    stats: {health: 450, team: evil, force: trained, gear: red_lightsabre, tempt_chance: 50%, choke_chance: 50%}
    effects:
      tempt: instead of turn when can(self, tempt(player)) and chance(self.tempt_chance) do self.plan = tempt(player)
      choke: |
        instead of turn when any(victims(self)) and chance(self.choke_chance) do
          self.plan = choke(pick(victims(self)))
        end
      fight: instead of turn when any(foes(self)) do self.plan = strike(pick(foes(self)))
      wander: instead of turn do wander(self)
      fall: on death do world.vaders_slain += 1

actions:
  choke:
    extends: blow
    stats: {damage: 25}
    do: |
      if matters(target) then say "{actor} closes a fist, and {target} chokes for {action.damage}."
      emit wounded(target, actor, action.damage)

  tempt:
    extends: blow
    stats: {turn_chance: 25%}
    do: |
      emit spoke(actor, "All that anger, wasted on farming. Let me put it to use.")
      if target.force != trained or chance(action.turn_chance) then
        world.defeat = luke_turned
      else
        emit spoke(target, "I would rather scrub tanks.")
      end

stats:
  tempt_chance: {description: How often he tries to turn the player in his cell., type: chance}
  choke_chance: {description: How often he chokes someone in his cell., type: chance}
  turn_chance: {description: How often it works on the trained. On anyone else it always does., type: chance}
