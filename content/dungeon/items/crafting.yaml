# An item joins the list by having the tag `buildable` and a recipe.
actions:
  build:
    description: Makes an item from what you carry. This takes no time.
    during: turn
    tags: [takes_no_time]
    ends_choice: false
    params: {item: kinds(buildable)}
    requires:
      parts: {that: any(parts_for(item)), reason: "It takes {item.recipe}."}
      valuable: {that: has_valuable_for(item), reason: "It also takes one of: {item.valuables}."}
      undisturbed:
        that: item.spoilt_by == none or not any(every(item.spoilt_by))
        reason: It cannot be made while a {item.spoilt_by} is about.
    do: |
      for part in parts_for(item) do destroy(first(held(part)))
      for part in take(item.valuables where any(held(it)), 1) do destroy(first(held(part)))
      emit built(actor, item)

events:
  built:
    description: The player has spent the parts, and gets the item.
    params: {builder: thing, item: kind}
    do: |
      put(create(item), builder.bag)
      say "You build: {item}."

functions:
  parts_for:
    description: The first of an item's recipes for which the player has every part, or an empty list.
    params: {item: kind}
    value: if has_all(item.recipe) then item.recipe else if has_all(item.other_recipe) then item.other_recipe else []

  has_all:
    description: Whether the player carries each part as often as the list names it.
    params: {parts: list of kind}
    value: not any(parts where count(held(it)) < copies(parts, it))

  copies:
    description: How often a list names a part.
    params: {parts: list of kind, part: kind}
    value: count(parts where it == part)

  has_valuable_for:
    description: Whether the player has one of an item's valuables, or a sun stone that the recipe does not spend.
    params: {item: kind}
    value: |
      let spare_stone = count(held(sun_stone)) > copies(parts_for(item), sun_stone)
      not any(item.valuables) or any(item.valuables where any(held(it))) or spare_stone

stats:
  recipe: {description: The parts that building it spends., type: list of kind}
  other_recipe: {description: Parts that will do when those of the recipe are lacking., type: list of kind}
  valuables: {description: Building it also spends the first of these that the player has., type: list of kind}
  spoilt_by: {description: It cannot be built while one of these is on the map., type: kind}
