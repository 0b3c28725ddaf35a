# Supplies are brought home from runs, and buy more classes, decks and cards. Anything with an unlock_cost is for sale.
profile:
  stores: {name: Supplies, min: 0}
  unlocks: {type: list of kind}
  has_everything: {type: flag, unlocked: true}
  runs: {unlocked: 10}

procedures:
  camp:
    description: The choices before a run.
    steps:
      classes: offer(kinds(hero_class) by it.unlock_cost)
      class: {choose: camp_class}
      decks: |
        clear_offers()
        offer(kinds(deck) by it.unlock_cost)
        for ware in all_cards() where not is_unlocked(it) do put(create(ware), world.stock)
      deck: {choose: camp_deck}
      pack_up: |
        clear_offers()
        for ware in world.stock do destroy(ware)

actions:
  choose_class:
    name: Choose
    description: Sets out as this class.
    during: camp_class
    params: {option: world.offers}
    when: is_unlocked(option.kind)
    do: transform(actor, option.kind)

  choose_deck:
    name: Choose
    description: Sets out with this deck.
    during: camp_deck
    params: {option: world.offers}
    when: is_unlocked(option.kind)
    do: |
      world.own_deck = option.kind
      for card in first_hand(option.kind) do put(create(card), actor.hand)

  unlock:
    description: Spends supplies to have this in every run from now on.
    during: [camp_class, camp_deck]
    ends_choice: false
    params: {option: (world.offers + world.stock) where not is_unlocked(it.kind)}
    requires:
      supplies:
        that: profile.stores >= option.unlock_cost
        reason: You need {option.unlock_cost - profile.stores} more supplies. Hard fights leave them.
    do: |
      profile.stores -= option.unlock_cost
      profile.unlocks += option.kind
      if option.container == world.stock then destroy(option)

patch:
  allies.hero.effects.bring_home: |
    on game_ended do
      let kept = if won or world.went_home then 100% else tuning.kept_on_death
      world.brought_home = floor(self.supplies * kept * (1 + world.burdens * tuning.supplies_per_burden))
      profile.stores += world.brought_home
      profile.runs += 1
    end

tuning:
  kept_on_death: {value: 40%, description: The share of supplies that a fallen hero brings home.}

functions:
  is_unlocked:
    description: Whether a class, deck or card can be played.
    params: {option: kind}
    value: option.unlock_cost == 0 or profile.has_everything or option in profile.unlocks

stats:
  supplies: {description: What the hero carries for the camp., stored: true, min: 0}
  brought_home: {description: The supplies that reached the camp., stored: true}
  unlock_cost: {description: The supplies that it costs at the camp. At 0 it is there from the start., min: 0}
