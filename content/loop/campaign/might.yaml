# For a chapter that wants a known enemy weaker or stronger than usual.
functions:
  resize:
    description: Multiplies a new enemy's health and attack.
    params: {foe: thing, might: number}
    do: |
      foe.might = might
      apply resized to foe
      foe.health = foe.max_health

statuses:
  resized:
    name: Unusual size
    description: Its health and attack are not those of its kind.
    sprite: icon_attack
    effects:
      health: modify max_health at base to ceil(value * self.might)
      attack: modify attack at base to round(value * self.might)

stats:
  might: {description: "Multiplies an enemy's health and attack. On a building, those of its enemies.", stored: true}
  growth: {description: How much mightier its enemies get., min: 0}
