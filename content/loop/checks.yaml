checks:
  sells_above_cost:
    description: Buying such an item and selling it back would make gold without end.
    of: item
    when: self.buy_price > 0 or odds(shop_stock, self) > 0
    that: self.sell_price <= self.buy_price
    stats: [sell_price, buy_price]
    warning: "{self} sells for {self.sell_price} gold, and costs only {self.buy_price}."
    hint: Lower its sell_price or raise its buy_price.
