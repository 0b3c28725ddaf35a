"""The chapters, in the plain game and under both rule mods. Their twists have scenarios."""

from functools import cache

import pytest

import rondel
from rondel.play.bots import BotPlayer

RULE_MODS = ["attrition", "skirmish"]
NEW_MAPS = ["orchard", "fen", "frostmere", "dunes", "launch_pad", "endless"]


@cache
def campaign(mod=None):
    return rondel.load("loop", mods=[mod] if mod else [])


def hint(game):
    """The id and text of the hint that the window would show, or None."""
    for screen in game.runtime.ruleset.interface.screens:
        for panel in screen.panels:
            if panel.area == "hint" and all(game.ask(when) for when in (screen.when, panel.when) if when):
                return panel.id, game.ask(panel.text)
    return None


def hints_met(game, most_actions=1000):
    met = [hint(game)] + [hint(game) for _ in BotPlayer(game, "sensible").play(most_actions)]
    return dict(filter(None, met))


def test_six_chapters_and_endless_play_each_have_a_look_of_their_own_and_fit_the_window():
    chapters = campaign().new_game(seed=1).runtime.ruleset.interface.chapters
    assert [chapter.is_open for chapter in chapters] == [False] * 6 + [True]
    assert len({chapter.map.art["ground"] for chapter in chapters}) == len(chapters)
    assert all(chapter.map.width <= 19 and chapter.map.height <= 12 for chapter in chapters)


def test_the_first_chapter_teaches_each_thing_when_it_comes_up():
    game = campaign().new_game(map="orchard", seed=1)
    assert list(hints_met(game)) == ["wield", "build", "fight", "trade", "pace", "spawners", "zombies", "wear"]
    assert game.outcome == "won"


def test_classic_shows_no_hint():
    assert hints_met(campaign().new_game(seed=1), 150) == {}


@pytest.mark.parametrize("mod", RULE_MODS)
def test_a_rule_mod_hints_at_nothing_that_it_removed(mod):
    game = campaign(mod).new_game(map="orchard", seed=1)
    hints = hints_met(game)
    assert {"build", "fight", "trade", "pace", "zombies"} <= set(hints)
    assert not [text for text in hints.values() for word in ("skill", "autopilot", "odds") if word in text]


@pytest.mark.parametrize("mod", RULE_MODS)
@pytest.mark.parametrize("map_id", NEW_MAPS)
def test_every_chapter_gets_past_its_first_lap_under_a_rule_mod(mod, map_id):
    game = campaign(mod).new_game(map=map_id, seed=1)
    for _ in BotPlayer(game, "sensible").play(150):
        pass
    world = next(thing for thing in game.state()["things"] if thing["kind"] == "realm")
    assert world["stats"]["lap"] >= 1


def test_a_seed_decides_the_endless_road():
    def road(seed):
        runtime = campaign().new_game(map="endless", seed=seed).runtime
        return [str(cell) for cell in runtime.grids[runtime.map].path]

    assert road(5) == road(5) != road(6)
