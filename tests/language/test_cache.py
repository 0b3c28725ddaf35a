import gc

import pytest
from tiny_game import Table

import rondel
from rondel.cache import cache_folder, cached
from rondel.language.syntax import cache as parse_cache
from rondel.language.syntax import lark_parser as tables
from rondel.language.syntax.parser import parse_formula
from rondel.validation import validate


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_work_is_done_again_only_for_other_inputs_and_takes_no_more_room(home):
    assert cached("sum", "a", lambda: 1) == 1
    assert cached("sum", "a", lambda: 2) == 1
    assert cached("sum", "b", lambda: 3) == 3
    assert list((home / "cache").iterdir()) == [home / "cache" / "sum"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-1], lambda data: data[:-1] + b"\xff"])
def test_a_damaged_file_is_rebuilt(damage):
    cached("sum", "a", lambda: 123)
    path = cache_folder() / "sum"
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert cached("sum", "a", lambda: 123) == 123
    assert path.read_bytes() == whole


def test_a_folder_that_cannot_be_written_is_no_fault(home):
    home.write_text("a file stands in the way")
    assert cached("sum", "a", lambda: 1) == 1


def test_a_second_parser_is_made_from_the_kept_tables(monkeypatch):
    expected = parse_formula("1 + 2 * x")
    tables.make_parser()
    monkeypatch.delattr(tables, "_tables")
    assert tables.make_parser().parse("1 + 2 * x", "formula") == expected


def test_the_collector_runs_again_after_a_load_that_fails():
    with pytest.raises(rondel.ContentError):
        rondel.load("dungeon").ruleset("no_such_mode")
    assert gc.isenabled()


def forget_parses():
    parse_cache._shelf_of.cache_clear()


def test_a_second_load_parses_only_the_script_that_was_edited(tiny, monkeypatch):
    content = "items: {cup: {effects: {spill: \"on dusk do say '{self} spills {1 + 2}.'\", fill: on dusk do note(N)}}}"
    forget_parses()
    tiny.play(content.replace("N", "1"))
    forget_parses()
    parsed, run_lark = [], tables.run_lark
    monkeypatch.setattr(tables, "run_lark", lambda text, start: parsed.append(text) or run_lark(text, start))
    game = tiny.play(content.replace("N", "2")).game
    assert parsed == ["on dusk do note(2)"]
    assert Table(game).do("create(cup)\nemit dusk()").notes == [2] and "Cup spills 3." in game.take_log()


@pytest.mark.parametrize("name", ["loop", "dungeon", "starwars"])
def test_every_shipped_script_comes_back_from_the_cache_as_it_was_parsed(name):
    forget_parses()
    validate([name])
    fresh = parse_cache._shelf_of(name).trees
    forget_parses()
    validate([name])
    assert parse_cache._shelf_of(name).trees == fresh != {}
