window:
  timer: {action: tick, seconds: 0.3}
  autopilot: {bot: autopilot, during: battle}
  cast: [hero, soldier, slug, zombie, vampire, doggie]
  won: After {laps_done()} the road is yours, with {player.gold} gold to your name.
  lost: >-
    {if world.slayer == none then "Fate" else world.slayer.name} ended the journey on lap {world.lap + 1},
    at level {player.level} with {player.gold} gold.

keys:
  potion: {name: Drink a potion, press: H, action: [drink, use_potion]}
  leave_shop: {name: Leave the shop, press: Space, action: leave_shop}

tooltips:
  best_blow:
    when: could_wear(it)
    text: Your usual blow
    from: best_blow()
    to: supposing(it, slot_for(it), best_blow())
  defence:
    when: could_wear(it)
    text: Your defence
    from: player.defence
    to: supposing(it, slot_for(it), player.defence)
  pile: {when: it is gold_pile, text: "{it.gold} gold"}
  blow_on_you:
    when: it is enemy
    text: Its blow would cost you {damage_of(it, player, it.attack)} health.

functions:
  could_wear:
    description: Whether an item has a slot and is not in it.
    params: {item: thing}
    value: slot_for(item) != none and item not in worn()
