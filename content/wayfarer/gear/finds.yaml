# Any gear that The Loop's shop would stock can drop. It comes with a grade and affixes, to be worn or scrapped at once.
patch:
  items.gear:
    stats: {grade: 1}
    effects:
      graded_attack: modify attack_bonus to value + floor(self.grade * self.attack_per_grade)
      graded_defence: modify defence_bonus to value + floor(self.grade * self.defence_per_grade)
      graded_health: modify health_bonus to value + floor(self.grade * self.health_per_grade)
      health: modify max_health of holder when self.health_bonus != 0 to value + self.health_bonus
  allies.hero.effects.swap_gear: {remove: true}
  functions.slots.value: containers(player) where it.active and it != player.traits and it != player.masteries
  actions.equip: {remove: true}
  actions.unequip: {remove: true}
  stats.sell_price.shown: false

statuses:
  affix: {abstract: true}

procedures:
  gear_choice:
    description: One piece of gear, to wear or to scrap.
    params: {affixes: number}
    steps:
      drop: |
        let fresh = (kinds(gear) where odds(shop_stock, it) > 0) - take(world.past_finds, 2)
        let drawn = draw(shop_stock) where it in fresh
        offer(sample(if any(drawn) then drawn else fresh, 1))
        world.past_finds = (world.offers giving it.kind) + world.past_finds
      roll: for item in world.offers do forge(item, grade_found(player), affixes)
      pick: {when: any(world.offers), choose: new_gear}

actions:
  wear:
    description: What it replaces is scrapped.
    during: new_gear
    tags: [gearing]
    params: {item: world.offers}
    label: Wear it
    summary: "{if rival_of(item) == none then \"The slot is empty\" else \"Scraps yours for {scrap_price(rival_of(item))} gold\"}"
    do: |
      let slot = slot_for(item)
      for old in slot do scrap_gear(old)
      put(item, slot)

  scrap:
    description: Sells it for scrap.
    sprite: icon_scrap
    during: new_gear
    tags: [gearing]
    params: {item: world.offers}
    label: Scrap it
    summary: +{scrap_price(item)} gold
    do: scrap_gear(item)

events:
  scrapped:
    description: The hero turns a piece of gear into gold.
    params: {owner: thing, item: thing}
    do: |
      say "{item} is scrapped for {scrap_price(item)} gold."
      emit earned(owner, scrap_price(item), 0)

values:
  scrap_price:
    description: What a piece is worth as scrap.
    params: {item: thing}
    base: tuning.scrap_gold + item.grade * tuning.scrap_gold_per_grade
    result: round(value)

  grade_found:
    description: The grade of gear that drops now.
    params: {finder: thing}
    base: 1 + floor(world.lap * tuning.grades_a_lap)

tuning:
  grades_a_lap: {value: 0.5, description: The grades that each lap adds to found gear.}
  most_affixes: {value: 3, description: The most affixes on one piece.}
  scrap_gold: {value: 6, description: The gold for scrapping any piece.}
  scrap_gold_per_grade: {value: 2, description: What each grade adds to a piece's scrap.}

functions:
  find_gear:
    description: Offers a piece of gear with so many affixes, once the fight is over.
    params: {affixes: number}
    do: if in_battle() then world.finds_due += affixes else queue(gear_choice(affixes))

  forge:
    description: Gives a new piece its grade, its slot's upgrades, and affixes from all that extend `affix`.
    params: {item: thing, grade: number, affixes: number}
    do: |
      item.grade = grade
      improve(item, sum(slot_for(item) giving it.upgrades))
      for drawn in sample(statuses(affix), min(tuning.most_affixes, affixes + item.extra_affixes)) do
        apply drawn to item with potency = roll(drawn.potency_roll)
      end

  scrap_gear:
    description: Turns a piece into gold.
    params: {item: thing}
    do: |
      emit scrapped(player, item)
      destroy(item)

  rival_of:
    description: What is worn where an item would go, or none.
    params: {item: thing}
    value: first(slot_for(item))

  affixes_of:
    description: A piece's affixes.
    params: {item: thing}
    value: statuses_of(item) where it is affix

stats:
  finds_due: {description: The affixes of each piece that drops when this fight is over., type: list of number, stored: true}
  past_finds: {description: "The gear that has dropped, the latest first. The last two do not come again.", type: list of kind, stored: true}
  grade: {description: Higher grades of a piece give more., stored: true, min: 1}
  attack_per_grade: {description: The attack that each grade adds.}
  defence_per_grade: {description: The defence that each grade adds.}
  health_per_grade: {description: The health that each grade adds.}
  health_bonus: {name: Health, description: Added to the wearer's greatest health.}
  extra_affixes: {description: How many more affixes it drops with., min: 0}
  potency: {description: "How strong an affix is, in per cent. The codex shows the one that is written; a find rolls its own."}
  potency_roll: {description: What an affix's potency is rolled from., type: range}
