patch:
  allies.hero.effects:
    scrap_item: |
      instead of overflow when container == self.bag do
        let spare = self.bag where it is not doggie_coin
        let lost = if any(spare) then first(spare) else last(self.bag)
        scrap_item(lost)
        destroy(lost)
      end
    limit_cards: |
      on stowed of anyone
      when container == self.hand and count(self.hand where it.kind == thing.kind) > tuning.most_cards_of_a_kind do
        scrap_card(thing)
        destroy(thing)
      end
    note_purchase: on acted when chosen is buy and any(self.bag) do last(self.bag).shop_bought = true

  functions.pushed_out.value: |
    if count(player.bag) >= player.bag.capacity then first(player.bag where it is not doggie_coin) else none

  # Wares sell for what they cost, so anything more for a discard would make shopping free profit.
  functions.scrap_item.do: |
    let worth = if choosing(shop) then item.sell_price else up_to(reduce, item.sell_price)
    say "The bag is full: {item} is discarded for {worth} gold."
    emit earned(player, worth, if choosing(shop) or item.shop_bought then 0 else tuning.scrap_item_experience)

  functions.scrap_card:
    description: Pays for a card that the hand has no room for.
    do: |
      let most_experience = floor(cost_of_level(player.level + 1) * tuning.scrap_card_level_share)
      say "A spare {card} is discarded."
      emit earned(player, floor(tuning.card_value * tuning.scrap_card_gold_share), roll(0..most_experience))
      if chance(tuning.scrap_card_item_chance) then find_basic_item()

  tuning.scrap_item_experience: 60
  tuning: {remove: [scrap_item_gold, scrap_card_gold, scrap_card_experience]}

tuning:
  most_cards_of_a_kind: 3
  card_value: 50
  scrap_card_gold_share: 50%
  scrap_card_level_share: 50%
  scrap_card_item_chance: 0.3333333333

stats:
  shop_bought: {description: "It came from the shop, so discarding it gives no experience.", type: flag, stored: true}
