# Read-only columns of `rondel sheet export`.
columns:
  blows_to_kill:
    description: How many blows it takes from a new hero, before any skill's bonus.
    sheet: enemies
    value: ceil(self.health / damage_of(player, create(self), player.attack))

  blows_to_fall:
    description: How many of its plain blows a new hero falls to.
    sheet: enemies
    value: ceil(player.health / damage_of(create(self), player, self.attack))

  mean_bonus:
    description: Its bonus times its accuracy.
    sheet: skills
    when: self is not harmless
    value: self.bonus * self.accuracy
