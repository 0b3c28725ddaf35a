items:
  health_potion:
    description: Restores {percent(self.restored_share)} of full health.
    tags: [usable]
    stats: {restored_share: 100%}
    effects:
      drink: |
        on used do
          user.health += user.max_health * self.restored_share
          destroy(self)
        end

  timed_potion:
    abstract: true
    tags: [usable]
    effects:
      drink: |
        on used do
          apply self.grants to user for self.duration
          destroy(self)
        end

  invincibility_potion:
    extends: timed_potion
    description: For {self.duration} ticks you win every fight at once, and enemies flee.
    stats: {grants: invincible, duration: 10}

  invisibility_potion:
    extends: timed_potion
    description: For {self.duration} ticks nobody fights or follows you. It masks invincibility.
    stats: {grants: invisible, duration: 15}

statuses:
  invincible:
    description: Wins every fight at once, without wear. Enemies flee.
    sprite: invincibility_potion
    clock: tick_ended
  invisible:
    description: No fights and no pursuit.
    sprite: invisibility_potion
    clock: tick_ended

functions:
  feared:
    description: Whether enemies flee from the player.
    value: player is invincible and player is not invisible

stats:
  restored_share: {description: The share of full health that it restores., min: 0, default: 1}
  grants: {description: The status that it gives., type: status}
  duration: {description: How many ticks its effect lasts., min: 0}
