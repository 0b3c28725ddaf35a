"""What the mod's scenarios cannot say: whole games, saving, the window's controls, and other mods beside it."""

import pytest

import rondel
from rondel.play.bots import BotPlayer
from rondel.play.session import Session
from rondel.window import carrying
from rondel.window.geometry import Box
from support import command, write_pack

GIFTS = """
    patch:
      procedures.opening.steps:
        insert:
          gifts: for gift in [anduril, tree_stump, the_one_ring, sword] do gain_item(gift)
"""

NEWCOMERS = """
    enemies:
      adder:
        extends: slug
        effects:
          bite: on hit do apply envenomed to target for 2
    statuses:
      envenomed:
        clock: turn
        effects:
          ache: on turn do emit wounded(self, none, 1)
    items:
      club: {extends: weapon, actions: [thump], stats: {buy_price: 5}, loot: {shop_stock: 1%}}
    skills:
      thump: {extends: blow, stats: {bonus: 2, accuracy: 10%}}
    scenarios:
      poison_from_the_back:
        extends: staged
        steps:
          - do: [stage_gear(club), stage_foe(slug).health = 1, stage_foe(adder)]
          - act: tick
          - expect: player.health == 100 - 2 * (6 + 1)
      always_in_stock:
        extends: staged
        steps:
          - do: stage_shop(10)
          - act: [tick, buy club, buy club]
          - expect: count(player.bag) == 2
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return rondel.load("loop", mods=["skirmish", write_pack(tmp_path_factory.mktemp("mods") / "gifts", GIFTS)])


@pytest.fixture
def session(rules):
    return Session(rules, rules.start("classic", "standard", 1, listening=True))


def test_sensible_wins_at_least_half_of_its_games():
    rules = rondel.load("loop", mods=["skirmish"])
    games = [rules.new_game(seed=seed) for seed in (1, 2)]
    for game in games:
        for _ in BotPlayer(game, "sensible").play(10_000):
            pass
    assert [game.outcome for game in games].count("won") >= 1


def test_a_game_can_be_saved_only_in_the_store(tmp_path, session):
    save = tmp_path / "game.json"
    run = ["run", "--mod", "skirmish", "--save", save]
    assert command(*run, "--do", "tick").status == 1
    assert not save.exists()
    assert command(*run, *["--do", "tick"] * len(session.runtime.grid.path), "--json").json["choice"] == "shop"
    assert command("run", "--load", save, "--do", "leave_shop").status == 0


def test_the_window_pauses_after_a_lap_with_or_without_the_store(session):
    for choice in ("shop", "walk"):
        session.paused = False
        for _ in range(100):
            session.pass_time(1)
        assert session.paused
        assert session.runtime.choice.name == choice
        assert session.runtime.player.position == session.runtime.grid.path[0]
        session.act("leave_shop")


def test_enter_drinks(session):
    assert [list(key.actions) for key in session.interface.keys if "ENTER" in key.names] == [["drink"]]


def test_dragging_wears_replaces_and_bins(session):
    bag = next(panel for screen in session.interface.screens for panel in screen.panels if panel.id == "bag")
    things = {thing.kind.id: thing for thing in session.runtime.things.values()}

    def drag(kind, panel, onto=None):
        carried = carrying.Carried(
            things[kind].id, carrying.usable_drags(session, bag.drag, things[kind]), Box(0, 0, 1, 1)
        )
        return carrying.drop(session, carried, panel, [things.get(onto)])

    assert drag("anduril", "equipment")
    assert drag("tree_stump", "equipment")
    assert drag("the_one_ring", "equipment", "tree_stump")
    assert drag("sword", "bin")
    assert [kind for kind in ("anduril", "tree_stump", "the_one_ring", "sword") if things[kind].alive] == [
        "anduril",
        "the_one_ring",
    ]


def test_another_mods_poison_and_weapon_work(tmp_path):
    result = command("test", write_pack(tmp_path / "newcomers", NEWCOMERS, requires="skirmish"))
    assert "2 passed, 0 failed" in result.out, result.out + result.err


def test_it_cannot_be_loaded_with_attrition():
    with pytest.raises(rondel.ContentError, match="attrition"):
        rondel.load("loop", mods=["attrition", "skirmish"])
