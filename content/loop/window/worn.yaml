functions:
  shows_gear:
    description: Whether any of these pieces is drawn on a figure. One with a picture of its own shows none.
    params: {figure: thing, pieces: list of thing}
    value: figure.kind == hero and any(pieces)

  is_drawn_as_sword:
    description: Whether a weapon has no overlay of its own.
    params: {held: thing}
    value: held is not stake and held is not staff and held is not anduril
