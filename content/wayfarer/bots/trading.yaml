tuning:
  bot_coin_price: {value: 15, description: The least that the bot will sell a DoggieCoin for.}
  bot_worry: {value: 35%, description: "The share of a plot's harm that the bot will pay to stop it. Most plots have a good side too."}
  bot_card_worth: {value: 18%, description: The share of fighting worth that the bot expects of a card.}

functions:
  fighting_worth:
    description: Damage dealt times damage that can be taken, with more for each affix and for a weapon that suits the class.
    value: |
      let force = max(1, player.attack + plain_skill().bonus + sum(player.party giving it.attack))
      let toughness = player.max_health * usual_blow() / max(usual_blow() / 3, usual_blow() - player.defence)
      let extras = sum(worn() giving affixes_worth(it)) + sum(player.weapon giving liking(it.kind, player.kind)) / 50
      force * toughness * (1 + extras)

  usual_blow:
    description: The blow that the bot expects to take, a few laps on.
    value: 11 * might_now()

  affixes_worth:
    description: The share of fighting worth that a piece's affixes add.
    params: {item: thing}
    value: sum(affixes_of(item) giving affix_worth(it, player.kind))

  is_better:
    description: Whether the hero would fight better with an item on.
    params: {item: thing}
    value: supposing(item, slot_for(item), fighting_worth()) > fighting_worth()

  upgrade_worth:
    description: The share of fighting worth that an upgrade adds, for each 100 gold.
    params: {item: thing}
    value: |
      let force = item.attack_per_grade / (player.attack + plain_skill().bonus + sum(player.party giving it.attack))
      let toughness = item.health_per_grade / player.max_health + item.defence_per_grade / usual_blow()
      100 * tuning.upgrade_grades * (force + toughness) / upgrade_price(item)

  card_gold_worth:
    description: The same for one more card.
    value: 100 * tuning.bot_card_worth / card_price()

  best_buy:
    description: The most that 100 gold can add, spent on an upgrade or a card.
    value: max(card_gold_worth(), greatest(worn() giving upgrade_worth(it)))

  flasks_wanted:
    description: How many flasks the bot likes to carry.
    value: if laps_left() <= 1 then player.bag.capacity else 2

  wants_coins:
    description: Whether coins are worth more held than spent.
    value: any(player.traits where it is diamond_hands)

  should_sell_coin:
    description: Whether it is time to cash in.
    value: not wants_coins() and (is_boss_lap() or world.coin_price >= tuning.bot_coin_price or any(world.plots where it is rug_pull))

  plot_harm:
    description: What a plot would cost, in gold.
    params: {scheme: thing}
    value: |
      let strain = max(0, expected_toll() / toll_budget() - 60%) * 25 * min(4, laps_left())
      if scheme.aim == none then 0
      else if scheme is test_firing then ruin_harm(building_at(scheme.aim))
      else if scheme is toll then toll_gate.fee * (laps_left() - 1) * 80%
      else if scheme is audit then scheme.cut * 15 * count(lairs())
      else if scheme is merger then 2 * strain
      else if scheme is tunnel or scheme is arms_deal then strain
      else 0

  foil_prize:
    description: What foiling any plot is worth in gold, with the trait that rewards it.
    value: 25 * sum(player.traits where it is saboteur giving it.attack_bonus)

  ruin_harm:
    description: What losing a building would cost, in gold.
    params: {ruin: thing}
    value: if ruin == none or ruin is half_buried then 0 else (if ruin is spawner then 3 else 6) * liking(ruin.kind, player.kind)

  trait_appeal:
    description: How much the bot wants a trait, with what the run holds that feeds it. Whim settles near ties.
    params: {option: thing}
    value: |
      let holdings = (player.traits + own_buildings() + worn()) giving it.kind
      let ripeness = if option.kind in [scavenger, saboteur, architect, drillmaster] then laps_left() / 7 else 1
      let fed = min(3, sum(holdings giving synergy(option.kind, it)))
      ripeness * liking(option.kind, player.kind) + fed + school_worth(learnt_in(option.school)) + roll(0..10) / 10
