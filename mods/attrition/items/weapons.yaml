patch:
  # On `gear`, since a rare weapon does not extend `weapon`.
  items.gear.effects:
    wield: modify attack of holder at base when self is weapon and self.damage > 0 to self.damage
    bane: modify damage_dealt of holder when target is self.prey to value + self.damage * (self.prey_factor - 1)

  items.weapon.stats.damage: 20  # for other mods' weapons
  stats.damage.shown: true

  items.sword:
    description: Reliable.
    stats: {damage: 30}
    actions: []
  items.stake:
    description: Deals {self.prey_factor} times its damage to a vampire.
    stats: {damage: 20, prey: vampire, prey_factor: 3}
    actions: []
  items.staff:
    stats: {damage: 10}
    actions: []
  items.anduril:
    description: A flaming sword that deals {self.prey_factor} times its damage to a boss.
    stats: {damage: 30, prey: boss, prey_factor: 3}
    actions: []

stats:
  prey_factor: {description: Multiplies its damage against its prey., min: 0, default: 1}
