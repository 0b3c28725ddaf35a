"""A bot that remembers what it has turned down must choose just as one that has only now sat down."""

import pytest

from rondel import limits
from rondel.play.bots import BotPlayer

# Each condition is false at first, and the script beside it makes it true in a way of its own.
CASES = {
    "a stat": ("world.coins > item.coins", "world.coins = 1"),
    "a stat in a function": ("purse() > 0 and exists(item)", "player.coins = 1"),
    "a new candidate": ("item is anvil", "put(create(anvil), player.sack)"),
    "a container": ("any(actor.worn) and exists(item)", "put(create(pebble), player.worn)"),
    "active containers": ("any(equipment()) and exists(item)", "put(create(pebble), player.worn)"),
    "any container": ("sum(containers(actor) giving count(it)) > 1 + item.coins", "put(create(pebble), player.sack)"),
    "an order": ("first(world.heap) is anvil and exists(item)", "put(first(world.heap), world.heap)"),
    "a holder": ("world.friend.holder == item.holder", "put(world.friend, player.sack)"),
    "a move": ("distance(actor, the_rat()) < 2 + item.coins", "move(player, cell_at(1, 0))"),
    "a cell": ("any(cell_at(1, 1).things) and exists(item)", "move(the_rat(), cell_at(1, 1))"),
    "an arrival": ("count(every(rat)) > 1 + item.coins", "spawn(rat, cell_at(1, 1))"),
    "a status's tag": ("item is shiny", "apply polished to player.sack"),
    "a status on the board": ("any(every(shiny)) and exists(item)", "apply polished to the_rat()"),
    "time left": ("time_left(actor, hasty) < 2 + item.coins", "emit poked(player)"),
    "a death": ("world.friend == none and exists(item)", "destroy(world.friend)"),
    "another kind": ("item.kind == anvil", "transform(first(player.sack), anvil)"),
    "a worn modifier": ("actor.might > 2 + item.coins", "put(create(anvil), player.worn)"),
    "a status's modifier": ("actor.might > 2 + item.coins", "apply polished to player"),
    "what a modifier reads": ("actor.might > 2 + item.coins", "the_ogre().coins = 1"),
    "a far modifier": ("actor.might > 2 + item.coins", "create(banner)"),
    "a radius": ("actor.might > 2 + item.coins", "move(player, cell_at(4, 1))"),
    "a value": ("up_to(add, price(item)) > 0", "world.coins = 1"),
    "a maximum": ("actor.health < 10 + item.coins", "apply frail to player"),
    "supposing": ("supposing(item, actor.worn, actor.might) > 2", "apply polished to player"),
    "what cannot be followed": ("can(actor, splurge()) and exists(item)", "player.coins = 1"),
}
RULES = """
items:
  anvil: {effects: {lift: modify might of holder to value + 5}}
  banner: {effects: {cheer: modify might of anyone to value + 1}}
statuses:
  polished: {tags: [shiny], effects: {gleam: modify might to value + 1}}
  frail: {effects: {sap: modify max_health to 5}}
  hasty: {clock: poked}
values:
  price: {params: {item: thing}, base: world.coins}
functions:
  purse: {value: player.coins}
  equipment: {value: (containers(player) where it.active and any(it)) giving first(it)}
actions:
  wear: {during: turn, params: {item: actor.sack}}
  splurge: {during: turn, when: actor.coins > 0}
patch:
  things.realm.containers.heap: {}
  enemies.ogre.effects.bribe: modify might of anyone to value + self.coins
  enemies.ogre.effects.loom: modify might within 1.5 to value + 1
bots:
  fussy: {rules: {dress: {action: wear, when: "count(1..999 where it > item.coins) < 0"}}}
"""
SCENE = """
put(create(pebble), player.sack)
world.friend = create(pebble)
put(create(pebble), world.heap)
put(create(anvil), world.heap)
apply hasty to player for 2
"""


def test_a_resting_rule_wakes_for_whatever_it_reads_whatever_its_hints_say(tiny):
    hints = "after: dusk, depends_on: [1]"
    bots = (
        f'  bot{number}: {{rules: {{dress: {{action: wear, when: "{when}", {hints}}}}}}}\n'
        for number, (when, _) in enumerate(CASES.values())
    )
    start = tiny.play(RULES + "".join(bots)).do(SCENE)
    for number, (case, (_, change)) in enumerate(CASES.items()):
        table = type(start)(start.game.copy())
        bot = BotPlayer(table.game, f"bot{number}")
        assert bot.advice() is None, case
        table.do(change)
        assert bot.advice() == BotPlayer(table.game.copy(), f"bot{number}").advice() is not None, case


@pytest.fixture
def fussy(tiny):
    table = tiny.play(RULES).do(SCENE)
    return table, BotPlayer(table.game, "fussy")


def thousands_of_steps(bot):
    assert bot.advice() is None
    return round((limits.STEPS_PER_ACTION - bot.game.runtime.fuel) / 1000)


def test_only_what_may_have_changed_is_tried_again(fussy):
    table, bot = fussy
    changes = ["note(1)", "move(player, cell_at(1, 1))", "put(create(pebble), player.sack)", "world.coins = 1"]
    assert [thousands_of_steps(bot) for _ in map(table.do, changes)] == [1, 0, 1, 2]


def test_a_bot_misses_no_change_that_another_has_looked_at(fussy):
    table, bot = fussy
    thousands_of_steps(bot)
    thousands_of_steps(BotPlayer(table.do("world.coins = 1").game, "fussy"))
    assert thousands_of_steps(bot) == 1


def test_a_rule_that_rolls_dice_never_rests(tiny):
    table = tiny.play(f"{RULES}  rash: {{rules: {{dress: {{action: wear, when: chance(0.3 + item.coins)}}}}}}")
    bot = BotPlayer(table.do(SCENE).game, "rash")
    assert {bot.advice() for _ in range(20)} == {None, "wear pebble"}
