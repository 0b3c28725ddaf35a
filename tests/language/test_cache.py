import gc

import pytest
from tiny_game import Table

import rondel
from rondel.cache import cache_folder, keep, recall
from rondel.language.syntax import cache as parse_cache
from rondel.language.syntax import lark_parser
from rondel.validation import validate


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_what_is_kept_holds_only_for_its_inputs_and_takes_no_more_room(home):
    keep("sum", "a", b"1")
    assert (recall("sum", "a"), recall("sum", "b")) == (b"1", None)
    keep("sum", "b", b"3")
    assert recall("sum", "b") == b"3" and list((home / "cache").iterdir()) == [home / "cache" / "sum"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-1], lambda data: data[:-1] + b"\xff"])
def test_a_damaged_file_is_not_used(damage):
    keep("sum", "a", b"123")
    path = cache_folder() / "sum"
    path.write_bytes(damage(path.read_bytes()))
    assert recall("sum", "a") is None


def test_a_folder_that_cannot_be_written_is_no_fault(home):
    home.write_text("a file stands in the way")
    keep("sum", "a", b"1")
    assert recall("sum", "a") is None


def test_the_collector_runs_again_after_a_load_that_fails():
    with pytest.raises(rondel.ContentError):
        rondel.load("dungeon").ruleset("no_such_mode")
    assert gc.isenabled()


def forget_parses():
    parse_cache._cache_of.cache_clear()


def test_a_second_load_parses_only_the_script_that_was_edited(tiny, monkeypatch):
    content = "items: {cup: {effects: {spill: \"on dusk do say '{self} spills {1 + 2}.'\", fill: on dusk do note(N)}}}"
    forget_parses()
    tiny.play(content.replace("N", "1"))
    forget_parses()
    parsed, run_lark = [], lark_parser.run_lark
    monkeypatch.setattr(lark_parser, "run_lark", lambda text, start: parsed.append(text) or run_lark(text, start))
    game = tiny.play(content.replace("N", "2")).game
    assert parsed == ["on dusk do note(2)"]
    assert Table(game).do("create(cup)\nemit dusk()").notes == [2] and "Cup spills 3." in game.take_log()


@pytest.mark.usefixtures("cold_loads")
@pytest.mark.parametrize("name", ["loop", "dungeon", "starwars"])
def test_every_shipped_script_comes_back_from_the_cache_as_it_was_parsed(name):
    forget_parses()
    validate([name])
    fresh = parse_cache._cache_of(name).trees
    forget_parses()
    validate([name])
    assert parse_cache._cache_of(name).trees == fresh != {}
