things:
  knight_trait: {abstract: true, extends: trait, stats: {only_for: knight}}

  riposte:
    extends: knight_trait
    description: While you are guarded, an enemy that hits you takes its own attack in damage.
    stats: {school: grit}
    effects:
      answer: |
        on wounded of holder when holder is guarded and source in world.foe_side do
          say "{holder} ripostes for {source.attack}."
          emit wounded(source, holder, source.attack)
        end

  whirlwind:
    extends: knight_trait
    description: Sweeps deal {percent(self.boost)} more, and one that kills gives its PP back.
    stats: {school: fury, boost: 40%}
    effects:
      spin: modify blow_power of holder at multiply when used is sweeping to value * (1 + self.boost)
      refund: on acted of holder when chosen is sweeping and any(world.foe_side where it.health <= 0) do regain_pp([chosen])

  armour_breaker:
    extends: knight_trait
    name: Armour Breaker
    description: An enemy that you stop in mid-move is also marked. You deal {percent(self.boost)} more to the marked.
    stats: {school: craft, boost: 40%}
    effects:
      press: modify edge of holder when target is marked to value + self.boost
      expose: on status_applied of anyone when applied == staggered do apply marked to bearer for tuning.mark_rounds

  last_stand:
    extends: knight_trait
    name: Last Stand
    description: Below half health you deal {percent(self.boost)} more.
    stats: {school: fury, boost: 90%}
    effects:
      grit: modify edge of holder when 2 * holder.health < holder.max_health to value + self.boost

  duellist:
    extends: knight_trait
    description: Against a lone enemy you deal {percent(self.boost)} more, and take {percent(self.cut)} less.
    stats: {school: craft, boost: 30%, cut: 25%}
    effects:
      lunge: modify edge of holder when count(world.foe_side) == 1 to value + self.boost
      sidestep: modify damage_taken of holder at multiply when count(world.foe_side) == 1 to value * (1 - self.cut)

  bulwark:
    extends: knight_trait
    description: Your guard lasts a second round.
    stats: {school: grit}
    effects:
      dig_in: on acted of holder when chosen is guard_skill do apply guarded to holder for 2
