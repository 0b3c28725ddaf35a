# Each trait names its `school`. Enough traits of one give its mastery, so the best trait depends on those before it.
things:
  mastery: {abstract: true}

  fury:
    extends: mastery
    description: +{percent(self.boost)} damage.
    sprite: icon_attack
    stats: {boost: 70%}
    effects:
      rage: modify edge of holder to value + self.boost

  grit:
    extends: mastery
    description: Your side takes {percent(self.cut)} less.
    sprite: icon_defence
    stats: {cut: 42%}
    effects:
      endure: modify damage_taken of anyone at multiply when target in world.hero_side to value * (1 - self.cut)

  craft:
    extends: mastery
    description: Every skill has {self.uses} more PP.
    sprite: icon_pp
    stats: {uses: 2}
    effects:
      practise: modify pp of holder when value > 0 to value + self.uses

patch:
  allies.hero.containers.masteries: {accepts: mastery, active: true}
  things.trait.effects.master: |
    on stowed when container == player.traits and self.school != none and learnt_in(self.school) == tuning.mastery_traits do
      put(create(self.school), player.masteries)
      emit mastered(last(player.masteries))
    end

events:
  mastered:
    description: The hero has enough traits of a school for its mastery.
    params: {art: thing}
    do: say "{player} masters {art}!"

tuning:
  mastery_traits: {value: 4, description: The traits of a school that give its mastery.}

functions:
  learnt_in:
    description: How many of the hero's traits are of a school.
    params: {art: kind}
    value: count(player.traits where it.school == art)

stats:
  school: {description: The mastery that a trait counts towards., type: kind}
