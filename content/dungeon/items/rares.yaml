items:
  one_ring:
    name: The One Ring
    description: When you die, it restores {percent(self.restored_share)} of full health and is gone.
    stats: {restored_share: 100%}
    loot: {spoils: 5%}
    effects:
      revive: |
        instead of death of holder do
          say "The ring brings you back, and crumbles."
          holder.health = holder.max_health * self.restored_share
          destroy(self)
        end

  anduril:
    description: "{self.attack_bonus} more attack, {self.boss_factor} times the harm to bosses, and hydras never heal."
    tags: [weapon]
    stats: {attack_bonus: 6, boss_factor: 3}
    loot: {spoils: 1%}
    effects:
      edge: {script: modify attack of holder to value + self.attack_bonus, unique: anduril}
      bane:
        script: modify damage_dealt of holder at multiply when target is boss to value * self.boss_factor
        unique: anduril
      sear: modify regrowth of anyone at floor when holder == player to 0

stats:
  boss_factor: {description: What it multiplies a blow at a boss by., min: 0}
