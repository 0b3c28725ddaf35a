import gc

import pytest

import rondel
from rondel.cache import cache_folder, cached
from rondel.language import tables
from rondel.language.parser import parse_formula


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
