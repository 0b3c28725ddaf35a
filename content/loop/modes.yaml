modes:
  standard:
    description: The rules as they are.

  survival:
    description: The shop sells you one potion a visit.
    patch:
      actions.buy.requires.one_potion:
        that: item is not health_potion or health_potion not in world.bought
        reason: In survival mode you may buy one potion a visit.

  berserker:
    description: The shop sells you one armour, helmet or shield a visit.
    patch:
      actions.buy.requires.one_protection:
        that: item is not protection or not any(world.bought where it is protection)
        reason: In berserker mode you may buy one armour, helmet or shield a visit.

  confusing:
    description: Each rare item also has the power of another, drawn anew whenever you take it off.
    patch:
      items.rare.effects.borrow: on created do borrow_power(self)
      items.rare.effects.borrow_again: on unstowed when container.active do borrow_power(self)
