functions:
  fighting_worth:
    description: Damage dealt times damage that can be taken, with a little more for each affix.
    value: |
      let skill_force = sum(actions_of(player) giving it.pp * max(4, it.bonus - plain_skill().bonus)) / 10
      let force = max(1, player.attack + plain_skill().bonus + skill_force + sum(player.party giving it.attack))
      let usual_blow = 9 * might_now()
      let toughness = player.max_health * usual_blow / max(usual_blow / 3, usual_blow - player.defence)
      force * toughness * (1 + sum(worn() giving sum(affixes_of(it) giving affix_worth(it))))

  is_better:
    description: Whether the hero would fight better with an item on.
    params: {item: thing}
    value: supposing(item, slot_for(item), fighting_worth()) > fighting_worth()

  upgrade_worth:
    description: The share of fighting worth that a grade adds, for each 100 gold.
    params: {item: thing}
    value: |
      let force = item.attack_per_grade / (player.attack + plain_skill().bonus)
      let toughness = item.health_per_grade / player.max_health + item.defence_per_grade / (9 * might_now())
      100 * (force + toughness) / upgrade_price(item)

  card_gold_worth:
    description: The same for one more card.
    value: 100 * tuning.bot_card_worth / card_price()

  flasks_wanted:
    description: How many flasks the bot likes to carry.
    value: if world.lap + 2 >= boss_lap() then player.bag.capacity else 2

  should_sell_coin:
    description: Whether it is time to cash in.
    value: is_boss_lap()

  plot_harm:
    description: What a plot would cost, in gold.
    params: {scheme: thing}
    value: 0

  trait_appeal:
    description: How much the bot wants a trait.
    params: {option: thing}
    value: liking(option.kind, player.kind) + roll(0..20) / 10

tuning:
  bot_card_worth: {value: 6%, description: The share of fighting worth that the bot expects of a card.}
