# What the board says before it happens.
marks:
  lair_lines: {each: lairs(), cells: "[it.haunt]", style: line, colour: "#e0822e"}

  fights:
    when: not in_battle()
    cells: fight_tiles() where not is_easy(it)
    colour: "#e2574c"
    text: "{fight_tag(marked)}"
    tooltip: A hard fight. Its heaviest blow is {heaviest_blow(marked)}.{pay_note(marked)}

  boss:
    when: not is_boss_lap()
    cells: "[boss_tile()]"
    sprite: icon_boss
    colour: "#cf8fdc"
    tooltip: "{world.region.guardian} will wait here on lap {boss_lap()}, with {world.region.guardian.max_health} health. Towers and campfires that reach this tile will help."

  plots:
    cells: (world.plots giving it.aim) where it != none
    sprite: icon_plot
    colour: "#cf8fdc"
    text: "{world.plots where it.aim == marked}{if any(world.plots where it.aim == marked and is_foiled(it)) then \": blocked\" else \"\"}"
    tooltip: Elan's plot strikes here when the lap ends.

  new_haunt:
    show: pointed
    when: it is spawner and it.cell == none
    cells: "[haunt_for(it, cell)]"
    style: line
    colour: "#f4c04a"
    text: "{new_lair_tag(marked)}"

  joining_tiles:
    show: targets
    when: it is spawner and any(lairs_of(haunt_for(it, cell)))
    colour: "#e0822e"

  combining_tiles:
    show: targets
    when: any(would_make(it, cell))
    sprite: icon_combine
    colour: "#f4c04a"

tooltips:
  trap:
    when: it is trap
    text: A boss keeps its health.
  tower:
    when: it is tower
    text: It grows stronger each lap, as the enemies do.
  upgrade:
    first: true
    when: can_trade() and it in worn() and it is not ring
    text: "{upgrade_price(it)} gold buys {upgrade_numbers(it)}, which stays when you change the piece."
  numbers:
    when: it is gear and not choosing(new_gear) and gear_numbers(it) != ""
    text: "{gear_numbers(it)}"
  school:
    when: it is trait and it.school != none
    text: School of {it.school}.
  recipe:
    when: it is combination
    text: A {it.made_from} beside a {it.made_beside}.
  unrest:
    first: true
    when: it is spawner and it.cell == none and count(lairs()) >= tuning.calm_lairs
    text: The ring is full. One more lair makes every enemy {percent(tuning.unrest_per_lair)} stronger.
  sent_away:
    carried: true
    when: it is spawner and not any(lairs_of(haunt_for(it, cell))) and distance(haunt_for(it, cell), cell) > it.radius
    text: >-
      A fight holds {tuning.most_lairs_a_fight} lairs, and keeps {tuning.haunt_spacing} tiles from the next and from the boss.
      So these enemies wait further off.
  would_combine:
    carried: true
    when: any(would_make(it, cell))
    text: Makes {would_make(it, cell)}.
  would_cover:
    carried: true
    when: it is not spawner and it.radius > 0
    text: Reaches {count(haunts_reached(it, cell))} of your fights.

functions:
  new_lair_tag:
    description: What stands by the tile where a carried lair would send its enemies.
    params: {cell: cell}
    value: |
      if count(lairs()) >= tuning.calm_lairs then "All enemies +{percent(tuning.unrest_per_lair)}!"
      else if any(lairs_of(cell)) then "Joins {lairs_of(cell)}"
      else "A fight of its own"

  fight_tag:
    description: What stands by a hard fight. A blow that would take half the hero's health comes before the pay.
    params: {cell: cell}
    value: |
      if 2 * heaviest_blow(cell) >= player.health then "Hits for {heaviest_blow(cell)}!"
      else if spoils(cell) == 1 then "" else "×{round(spoils(cell), 2)} pay"

  pay_note:
    description: What a fight of several lairs pays, to end a tooltip.
    params: {cell: cell}
    value: if spoils(cell) == 1 then "" else " It pays {percent(spoils(cell))} of the usual gold and experience."

  heaviest_blow:
    description: The most that one move of the enemies on a tile would cost the hero.
    params: {cell: cell}
    value: greatest(foes_at(cell) giving damage_of(it, player, it.attack * greatest_force(it)))

  greatest_force:
    description: The share of its attack that an enemy's heaviest move hits for.
    params: {foe: thing}
    value: greatest(actions_of(foe) where it is assault giving it.force)

  haunts_reached:
    description: The fights that a card would reach from a tile.
    params: {card: thing, cell: cell}
    value: haunts() where distance(it, cell) <= card.radius

patch:
  tooltips.best_blow: {remove: true}
  tooltips.defence: {remove: true}
  tooltips.brood: {remove: true}
  tooltips.blow_on_you: {remove: true}
  tooltips.odds:
    first: true
    when: it is enemy and it.cell != none and not in_battle()
    trial: {prepare: "move(player, it.cell)"}
    text: The autopilot would lose about {round(mean_loss)} health here, and survive {percent(survived)} of the time. You may do better.
