patch:
  keys.potion: {press: Enter, action: drink}
  items.health_potion.description: Restores all health. Press Enter to drink the oldest.
  tooltips.blow_on_you.text: Alone, it would cost your side {damage_of(it, player, it.attack)} health a blow.
  stats.order: {name: Speed, description: The side with the fastest member strikes first.}
  stats.defence.description: Taken off each blow against its side.
  stats.attack.description: What it adds to its side's blow.
  stats.support_radius.description: How far away it joins a fight.
  items.armour.description: Cuts each blow against your side to {percent(self.damage_factor)}, before defence comes off.
  buildings.tower.description: >-
    Goes beside the path. Adds {self.attack} to your blows in a fight within {self.radius} tiles.
  buildings.campfire.description: >-
    Goes off the path. The hero deals {self.damage_factor} times the damage within {self.radius} tiles,
    and vampires turn round. Campfires do not stack.

cues:
  lap_pause: {event: lap_ended, pause: true}
