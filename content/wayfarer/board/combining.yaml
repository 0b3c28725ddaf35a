# A building with the tag `combination` is what `made_from` turns into when it shares a side with `made_beside`.
profile:
  combinations: {type: list of kind}

events:
  combined:
    description: A building has turned into a combination.
    params: {building: thing}
    do: |
      say "A combination: {building}!"
      if building.kind not in profile.combinations then profile.combinations += building.kind

functions:
  turns_into:
    description: What a kind of building becomes beside these others, or none.
    params: {plain: kind, others: list of kind}
    value: first(kinds(combination) where it.made_from == plain and counts_as(others, it.made_beside))

  counts_as:
    description: Whether one of these kinds is another, or was made from it.
    params: {others: list of kind, wanted: kind}
    value: any(others where it is wanted)

  buildings_beside:
    description: The buildings that share a side with a tile.
    params: {cell: cell}
    value: (neighbours(cell) giving building_at(it)) where it != none

  would_change:
    description: The buildings that a card would turn into combinations from this tile.
    params: {card: thing, cell: cell}
    value: buildings_beside(cell) where turns_into(it.kind, [card.kind]) != none

  would_make:
    description: Every combination that a card would make from this tile.
    params: {card: thing, cell: cell}
    value: |
      let itself = turns_into(card.kind, buildings_beside(cell) giving it.kind)
      ([itself] where it != none) + (would_change(card, cell) giving turns_into(it.kind, [card.kind]))

  combine_around:
    description: Makes the combinations of a new building.
    params: {building: thing}
    do: |
      for part in buildings_beside(building) + building do
        let result = turns_into(part.kind, buildings_beside(part) giving it.kind)
        if result != none then
          transform(part, result)
          emit combined(part)
        end
      end

stats:
  made_from: {description: The building that turns into it., type: kind}
  made_beside: {description: The neighbour that brings it about., type: kind}
