# A trait is a thing that the hero holds, so its effects are `of holder`. Any that extends `trait` can be offered.
things:
  trait: {abstract: true}

patch:
  allies.hero.containers.traits: {accepts: trait, active: true}
  allies.hero.effects.train: on levelled_up do queue(trait_choice)
  curves.level_cost: {points: {set: {1: 0, 2: 6, 3: 14, 4: 26, 5: 42, 6: 62, 7: 88, 8: 120}}, growth: 1.3}
  statuses.levelling.effects.hold_back_elan: {remove: true}

procedures:
  trait_choice:
    description: One of three traits, at a new level.
    steps:
      deal: offer(sample(unlearnt_traits(), options_a_choice()))
      pick: {when: any(world.offers), choose: new_trait}
      clear: clear_offers()

actions:
  learn:
    description: You keep it for the rest of the run.
    during: new_trait
    tags: [training]
    params: {option: world.offers}
    do: |
      say "{actor} learns {option}."
      put(option, actor.traits)

values:
  options_a_choice: {description: How many cards or traits there are to choose from., base: tuning.options_a_choice}

tuning:
  options_a_choice: {value: 3, description: The cards or traits on offer at once.}

functions:
  unlearnt_traits:
    description: The traits that the hero could still learn.
    value: (kinds(trait) - (player.traits giving it.kind)) where it.only_for == none or player is it.only_for

stats:
  only_for: {description: The class that can learn it. With none any class can., type: tag}
