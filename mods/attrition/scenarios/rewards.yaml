scenarios:
  harder_enemies_leave_more:
    extends: bare_yard
    description: The same roll gives an item from a vampire and none from a slug.
    steps:
      - rolls: {drop_chance: 50%}
      - do: ["world.slain = [slug]", pay_loot()]
      - expect: player.gold == 10 and count(player.hand) == 1 and not any(player.bag)
      - do: ["world.slain = [vampire]", pay_loot()]
      - expect: player.gold == 10 + 40 and count(player.hand) == 1 + 2 and count(player.bag) == 1

  items_are_drawn_evenly:
    extends: bare_yard
    steps:
      - rolls: {basic_items: [7%, 21%, 35%, 50%, 64%, 78%, 92%]}
      - do: for number in 1..7 do find_basic_item()
      - expect: count(distinct(player.bag giving it.kind)) == 7 and not any(player.bag where it.buy_price != 100)

  doggie_leaves_a_coin_and_an_item:
    extends: bare_yard
    steps:
      - do: emit looted(player, doggie)
      - expect: count(player.bag where it is doggie_coin) == 1 and count(player.bag) == 2 and player.experience == 2000

  a_fourth_card_is_discarded:
    extends: bare_yard
    description: It pays half its value, up to half the level's cost, and a third of the time an item.
    steps:
      - rolls: {most_experience: [low, high], scrap_card_item_chance: [34%, 33%]}
      - do: stage_many(tower, 4, player.hand)
      - expect: count(player.hand) == 3 and player.gold == 25 and player.experience == 0 and not any(player.bag)
      - do: stage_many(tower, 1, player.hand)
      - expect: count(player.hand) == 3 and player.gold == 50 and player.experience == 50 and count(player.bag) == 1

  a_full_hand_discards_its_oldest:
    extends: bare_yard
    steps:
      - do: for card in [trap, tower, village] do stage_many(card, 3, player.hand)
      - expect: count(player.hand where it is trap) == 2 and player.gold == 25

  a_full_bag_spares_coins:
    extends: bare_yard
    description: The oldest other item goes for its full value, however worn.
    steps:
      - do: [gain_item(doggie_coin), gain_item(stake), last(player.bag).durability = 1]
      - do: stage_many(staff, 15, player.bag)
      - expect: first(player.bag) is doggie_coin and not any(player.bag where it is stake)
      - expect: player.gold == 100 and player.experience == tuning.scrap_item_experience

  a_bag_of_coins_refuses_the_newcomer:
    extends: bare_yard
    steps:
      - do: ["stage_many(doggie_coin, 16, player.bag)", let oldest_coin = first(player.bag), gain_item(sword)]
      - expect: count(player.bag where it is doggie_coin) == 16 and player.gold == 100
      - do: gain_item(doggie_coin)
      - expect: exists(oldest_coin) and count(player.bag) == 16 and player.gold == 100 + world.coin_price

  levels_add_nothing_and_go_on:
    extends: bare_yard
    steps:
      - expect: experience_for(2) == 20 * 5 and experience_for(10) == 20 * 406
      - do: emit earned(player, 0, experience_for(30))
      - expect: player.level == 30 and player.attack == 30 and player.max_health == 1000

  the_shop_opens_ever_more_rarely:
    extends: bare_yard
    steps:
      - expect: world.next_shop_lap == 1
      - do: &next_visit [stage_clear(), world.lap = world.next_shop_lap - 1, "move(player, last(path()))"]
      - act: [tick, leave_shop]
      - expect: world.next_shop_lap == 3
      - do: *next_visit
      - act: [tick, leave_shop]
      - expect: world.next_shop_lap == 6
      - do: *next_visit
      - act: [tick, leave_shop]
      - expect: world.next_shop_lap == 10
      - do: *next_visit
      - act: [tick, leave_shop]
      - expect: world.next_shop_lap == 15

  worn_gear_sells_for_less:
    extends: bare_yard
    steps:
      - do: [gain_item(stake), first(player.bag).durability = 40, stage_shop(0)]
      - act: [tick, sell stake]
      - expect: player.gold == 40

  shopping_with_a_full_bag_earns_nothing:
    extends: bare_yard
    description: A worn item that a purchase pushes out pays what the shop would, and no experience.
    rolls: {shop_stock: pass}
    steps:
      - do: ["stage_many(stake, 16, player.bag)", first(player.bag).durability = 40, stage_shop(200)]
      - act: [tick, buy health_potion, buy health_potion]
      - expect: player.gold == 40 + 100 and player.experience == 0

  a_bought_item_is_discarded_for_no_experience:
    extends: bare_yard
    rolls: {shop_stock: pass}
    steps:
      - do: stage_shop(100)
      - act: [tick, buy health_potion, leave_shop]
      - do: stage_many(stake, 16, player.bag)
      - expect: not any(potions()) and player.gold == 100 and player.experience == 0

  modified_drops_are_paid:
    extends: bare_yard
    patch:
      enemies.slug.effects.sure: modify drop_chance to 100%
      enemies.slug.effects.wordy: modify extra_cards to 1
    steps:
      - do: stage_foe(slug)
      - {act: tick, times: 2}
      - expect: count(player.bag) == 1 and count(player.hand) == 2

  a_potion_that_is_set_out_keeps_its_healing:
    extends: bare_yard
    patch: {items.health_potion.stats.healing: 30}
    steps:
      - do: [gain_item(health_potion), player.health = 10]
      - act: ["set_out health_potion 2,1", tick]
      - expect: player.health == 40
