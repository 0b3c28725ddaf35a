allies:
  mystic:
    extends: hero_class
    description: Turns enemies against each other, and draws power from what stands near. Extra drafts cost less.
    stats: {health: 78, kit: [staff], radius: 2, boost: 18%, cut: 30%, unlock_cost: 30}
    actions: [trance, ley_surge, hush]
    effects:
      thrift: modify card_price of anyone at multiply to value * (1 - self.cut)
      ley_lines: modify blow_power at multiply when used is ley_surge to value * (1 + self.boost * count(buildings_near(self)))

skills:
  ley_surge:
    extends: blow
    name: Ley Surge
    description: +{percent(mystic.boost)} for each building within {mystic.radius} tiles.
    stats: {force: 110%, pp: 3}
  hush:
    extends: blow
    description: Every enemy loses the move that it shows.
    tags: [sweeping, interrupting]
    stats: {force: 30%, pp: 1}
    summary: "{skill_damage(actor, action, target)} to all, stops all moves"
    do: |
      use_skill(actor, action, targets(actor))
      unbalance(world.foe_side)

functions:
  buildings_near:
    description: The buildings that a mystic on this tile draws on.
    params: {cell: cell}
    value: every(building) where distance(it, cell) <= mystic.radius
