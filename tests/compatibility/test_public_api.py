import doctest

import pytest

import rondel


def test_the_example_in_the_packages_docstring_runs():
    assert tuple(doctest.testmod(rondel)) == (0, 4)


def test_a_game_is_loaded_started_and_played_to_its_end(tiny):
    mod = tiny.mod("""
        actions: {finish: {during: turn, when: world.coins > 0, do: win()}}
        maps: {cellar: {rows: "..", stats: {coins: 1}}}
        modes: {plain: {}, grim: {patch: {actions.finish.do: lose()}}}
    """)
    rules = rondel.load(tiny.game, mods=[str(mod)])
    assert rules.new_game().actions() == ["wait"]
    for mode, outcome in [(None, "won"), ("grim", "lost")]:
        game = rules.new_game(map="cellar", mode=mode, seed=1)
        assert game.outcome == "playing"
        game.act(game.actions()[-1])
        assert game.outcome == outcome


def test_faulty_content_raises_one_error_with_every_diagnostic(tiny):
    with pytest.raises(rondel.ContentError) as raised:
        rondel.load(tiny.game, mods=[tiny.mod("itmes: {}\nenemys: {}")])
    assert [(type(each), each.line) for each in raised.value.diagnostics] == [(rondel.Diagnostic, n) for n in (1, 2)]


def test_an_unknown_game_map_or_mode_gets_the_nearest_name(tiny):
    rules = rondel.load(tiny.game, mods=[tiny.mod("modes: {plain: {}}")])
    with pytest.raises(rondel.ContentError, match="'loop'"):
        rondel.load("lopo")
    with pytest.raises(rondel.ContentError, match="'yard'"):
        rules.new_game(map="yrad")
    with pytest.raises(rondel.ContentError, match="'plain'"):
        rules.new_game(mode="plane")


def test_a_faulty_mode_is_refused_every_time(tiny):
    rules = rondel.load(tiny.game, [tiny.mod("modes: {plain: {}, odd: {patch: {items.pebble.layer: high}}}")])
    for _ in range(2):
        with pytest.raises(rondel.ContentError, match="whole number"):
            rules.new_game(mode="odd")


def test_every_error_has_one_root():
    errors = (rondel.ContentError, rondel.IllegalAction, rondel.ScriptError)
    assert all(issubclass(error, rondel.RondelError) for error in errors)
