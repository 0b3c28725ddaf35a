"""What saves the player clicks and mistakes, tried in the shipped games."""

import pytest
from tiny_game import Table

from rondel.play.session import Session
from support import shipped

LSHIFT = 0xFFE1  # pyglet cannot be imported before the window is set up


def begin(bench, game, map_id=None, script=""):
    rules = shipped(game)
    table = Table(rules.start(map_id, None, 1, listening=True))
    bench.show(Session(rules, (table.do(script) if script else table).game))
    bench.window.on_draw()
    return table


def in_the_shop(bench, *items):
    gifts = "\n".join(f"gain_item({item})" for item in items)
    return begin(
        bench, "loop", "classic", f"player.gold = 100\nput(create(sword), player.weapon)\n{gifts}\nqueue(shop)"
    )


def view(bench, name):
    return next(each for each in bench.director.top.renderer.views.values() if each.panel.id == name)


def click_cell(bench, x, y):
    bench.window.ui.pointer = view(bench, "board").camera.cell_box(x, y).centre
    bench.click("board", "pointed")


def walk_to(bench, x, y):
    click_cell(bench, x, y)
    while bench.director.stage.walk:
        bench.director.update(0.2)


def test_one_click_sells_the_spares_as_ordinary_sales(bench):
    table = in_the_shop(bench, "sword", "stake", "armour", "armour", "health_potion", "the_one_ring", "anduril")
    assert "3 for 310 gold" in bench.texts()
    bench.click("leave", 1)
    assert table.game.history == ["sell sword", "sell stake", "sell armour"]
    assert table.ask('"{player.bag giving it.kind}"') == "Armour, Health Potion, The One Ring, Anduril"
    assert "You have none" in bench.texts()


def test_a_purchase_that_would_scrap_something_asks_first(bench):
    table = in_the_shop(bench, "shield", *["stake"] * 14)
    potion = table.ask("world.stock giving it is health_potion").index(True)
    for answer, bought in ((None, 1), (0, 1), (1, 2)):
        bench.click("stock", potion)
        bench.director.update(0)
        if answer is not None:
            assert "Your bag is full, so your Shield would be scrapped." in bench.texts()
            bench.director.top.buttons[answer][1]()
        assert (len(table.game.history), len(bench.director.scenes)) == (bought, 1)


def test_low_health_brings_a_hint_while_a_potion_is_unused(bench):
    hint = "Your health is low, and you have 1 potion. Press H to drink one."
    begin(bench, "loop", "classic", "player.health = 20\ngain_item(health_potion)")
    assert hint in bench.texts()
    bench.director.key("H")
    assert hint not in bench.texts()


def test_a_tooltip_gives_the_verdict_first_and_its_details_on_shift(bench):
    begin(bench, "loop", "classic", "gain_item(sword)")
    bench.window.ui.focus = bench.spot("bag", 0).key
    brief = bench.texts()
    bench.window.on_key_press(LSHIFT, 0)
    whole = bench.texts()
    bench.window.on_key_release(LSHIFT, 0)
    assert brief[brief.index("Sword") + 1].startswith("Your usual blow")
    assert brief[-1] == "Hold Shift for more" not in whole
    assert [any("Heavy Slash" in text for text in each) for each in (brief, whole, bench.texts())] == [
        False,
        True,
        False,
    ]


def test_a_click_walks_round_a_boulder_and_pushes_one_only_from_beside_it(bench):
    table = begin(bench, "dungeon", "cellar")
    walk_to(bench, 4, 2)
    assert table.game.history == ["up", "right", "right", "down", "right"]
    walk_to(bench, 6, 3)
    assert table.ask('"{every(boulder) giving it.cell}"') == "2,2, 6,3"
    steps = len(table.game.history)
    walk_to(bench, 6, 3)
    assert table.ask("player.cell == cell_at(6, 3)") and len(table.game.history) == steps + 1


def test_a_walk_goes_through_portals_and_ends_at_a_key_or_for_want_of_a_way(bench):
    table = begin(bench, "dungeon", "portal_rooms")
    walk_to(bench, 0, 0)
    assert table.game.history == [] and "There is no clear way there." in bench.texts()
    walk_to(bench, 7, 1)
    assert table.ask("player.cell == cell_at(7, 1)")
    click_cell(bench, 1, 1)
    bench.director.key("X")
    assert bench.director.stage.walk is None


@pytest.mark.parametrize(
    ("script", "first"),
    [
        ("move(player, first(every(ben)))", "Train with Ben Kenobi"),
        ("put(create(lightsabre), player.hand)", "Wait"),
        ("spawn(owen, player)\nspawn(stormtrooper, player)", "Attack Stormtrooper"),
        ("move(player, first(every(falcon) where it.cell.board == yavin))", "Fly to Tatooine"),
    ],
)
def test_the_likely_action_comes_first(bench, script, first):
    begin(bench, "starwars", script=script)
    assert view(bench, "menu").buttons[0].label == first


def test_figures_of_different_layers_stand_side_by_side(bench):
    table = begin(bench, "starwars", script="spawn(vader, player)")
    (luke, size), (vader, _) = (
        bench.director.stage.motion.places[table.ask(each).id] for each in ("player", "last(every(vader))")
    )
    assert vader[0] - luke[0] > size / 2


def test_a_batch_needs_an_action_that_takes_one_thing(tiny):
    panel = "{type: actions, show: wait, batches: {wait: {each: every(enemy), label: All}}}"
    (fault,) = tiny.faults(f"screens: {{main: {{panels: {{all: {panel}}}}}}}")
    assert fault.message == "A batch needs an action that takes one thing. 'wait' does not."
