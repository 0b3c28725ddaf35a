screens:
  classes:
    when: choosing(camp_class)
    title: The camp. Who walks? You have {profile.stores} supplies.
    panels:
      classes: &for_sale
        type: container
        area: dialog
        style: large_cards
        of: world.offers
        caption: "{price_tag(it)}"
        use: {choose_class: true, choose_deck: true, unlock: true}

  decks:
    when: choosing(camp_deck)
    title: The camp. Which deck? You have {profile.stores} supplies.
    panels:
      decks: *for_sale
      new_cards:
        type: container
        area: dialog
        when: any(world.stock)
        title: Unlock cards for your drafts
        style: cards
        of: world.stock
        caption: "{it.unlock_cost} supplies"
        use: {unlock: true}

  draft:
    when: choosing(new_card)
    title: Take a card
    panels:
      cards_on_offer:
        type: container
        area: dialog
        style: large_cards
        of: world.offers
        caption: "{partner_tag(it)}"
        use: {draft: true}
      other_cards: {type: actions, area: dialog, show: [decline, reroll]}

  training:
    when: choosing(new_trait)
    title: Level {count(player.traits) + 2}. Learn a trait
    panels:
      traits_on_offer:
        type: container
        area: dialog
        style: large_cards
        of: world.offers
        caption: "{school_tag(it)}"
        use: {learn: true}
      masteries:
        type: text
        area: dialog
        text: >-
          {tuning.mastery_traits} traits of one school give its mastery. Fury: +{percent(fury.boost)} damage.
          Grit: take {percent(grit.cut)} less. Craft: +{craft.uses} PP for every skill.

  find:
    when: choosing(new_gear)
    title: A find. Wear it, or scrap it?
    panels:
      found_and_worn:
        type: container
        area: dialog
        style: large_cards
        of: [world.offers, slot_for(first(world.offers))]
        caption: "{if it in world.offers then \"Found\" else \"Yours\"}"
      wear_or_scrap: {type: actions, area: dialog, show: [wear, scrap]}

  leaving:
    when: choosing(leaving)
    title: End this run?
    panels:
      what_is_kept:
        type: text
        area: dialog
        text: >-
          Going home keeps all {player.supplies} of your supplies. If you fall, {floor(player.supplies * tuning.kept_on_death)}
          reach the camp. Beating {world.region.guardian} adds {tuning.boss_supplies}, and opens the next region.
      stay_or_go: {type: actions, area: dialog, show: [stay, leave_ring]}

functions:
  school_tag:
    description: What stands under a trait on offer.
    params: {option: thing}
    value: |
      if option.school == none then ""
      else if learnt_in(option.school) >= tuning.mastery_traits then "{option.school}, mastered"
      else "{option.school} {learnt_in(option.school) + 1} / {tuning.mastery_traits}"

  partner_tag:
    description: What stands under a card on offer.
    params: {card: thing}
    value: |
      let recipes = kinds(combination)
      let partners = (recipes where it.made_from == card.kind giving it.made_beside) + (recipes where it.made_beside == card.kind giving it.made_from)
      let standing = first((own_buildings() + player.hand) where it.kind in partners)
      if standing == none then "" else "Combines with {standing}"

  price_tag:
    description: What stands under something at the camp.
    params: {option: thing}
    value: if is_unlocked(option.kind) then "" else "Unlock for {option.unlock_cost} supplies"
