items:
  treasure:
    description: Pays a mercenary, or goes into a shield.
  wood:
    description: For a bow, a shield or a sceptre.
  arrow:
    description: For a bow or a sceptre.
  sun_stone:
    description: Stands in for a key or a treasure, and you keep it.

actions:
  use:
    description: Drinks a potion or lays a bomb. This takes the tick.
    during: turn
    params: {item: actor.bag where it is usable}
    do: emit used(item, actor)

events:
  collected:
    description: The player picks an item up.
    params: {finder: thing, item: thing}
    do: |
      put(item, finder.bag)
      if item is treasure then world.treasure_found += 1
      say "You pick up: {item}."

  used:
    description: The player uses an item. Its own effects say what that does.
    params: {item: thing, user: thing}

functions:
  held:
    description: What the player carries of one kind or tag, oldest first.
    params: {sort: tag}
    value: player.bag where it is sort

  can_take:
    description: Whether the player picks an item up on reaching it.
    params: {item: thing}
    value: item is not armed and (item.carry_limit == 0 or count(held(item.kind)) < item.carry_limit)

stats:
  carry_limit: {description: How many of its kind the player can carry; 0 for any number., min: 0}
