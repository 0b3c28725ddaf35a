"""The Wayfarer's castle and battles, by keyboard."""

import pytest
from tiny_game import Table

from rondel.play.session import Session
from support import shipped


@pytest.fixture
def castle(bench):
    """The first stop of a first run, with its hints."""
    rules = shipped("wayfarer")
    table = Table(rules.start("cider_ring", None, 1, listening=True, profile={}))
    table.game.act("choose_class knight"), table.game.act("choose_deck deck_wilds")
    bench.show(Session(rules, table.game))
    bench.window.on_draw()
    return table


def press(bench, *keys):
    for key in keys:
        bench.director.key(key)
        bench.window.on_draw()


@pytest.mark.usefixtures("castle")
def test_the_number_keys_pick_cards_and_a_trade_shows_its_own_key(bench):
    assert "Space" in bench.texts()
    press(bench, "2", "ENTER")
    assert bench.session.runtime.tag_index.on_boards("wolf_den") and bench.session.runtime.choice.name == "at_castle"
    press(bench, "SPACE")
    assert bench.session.runtime.choice.name == "walk"


@pytest.mark.usefixtures("castle")
def test_a_card_can_be_put_down_on_every_lit_tile_whatever_the_hint_covers(bench):
    press(bench, "1")
    stage = bench.director.stage
    tiles = [spot.box.centre for spot in stage.ui.spots if spot.is_target]
    assert {next(zone.panel for zone in reversed(stage.zones) if zone.box.holds(tile)) for tile in tiles} == {"board"}


def test_a_battle_takes_the_focus_off_what_it_covers_and_the_arrows_aim(bench, castle):
    castle.do("for foe in [boar, witch, wolf] do apply elite to spawn(foe, along(player, 1))")
    bench.session.act("walk_on")
    press(bench, "TAB")
    bench.session.act("tick")
    bench.window.on_draw()
    stage, aimed = bench.director.stage, []
    assert stage.ui.focus is None
    for key in ("RIGHT", "RIGHT", "RIGHT", "LEFT"):
        press(bench, key)
        aimed.append(stage.targeted.kind.id)
    assert sorted(aimed[:3]) == ["boar", "witch", "wolf"] and aimed[3] == aimed[1]
    press(bench, "TAB")
    assert bench.director.top.renderer.dialog_box.holds(stage.ui.active().box.centre)
