patch:
  curves.shop_gap.step: 1  # each wait is a lap longer than the last
  procedures.shop.steps.stock: for ware in kinds(item) where odds(shop_stock, it) > 0 do put(create(ware), world.stock)
  things.realm.effects.restock: modify endless_stock of anyone to true

window:
  can_save: choosing(shop)
