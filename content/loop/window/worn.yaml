functions:
  shows_gear:
    description: Whether any of these pieces is drawn on a figure. One with a picture of its own shows none.
    params: {figure: thing, pieces: list of thing}
    value: figure.kind == hero and any(pieces)
