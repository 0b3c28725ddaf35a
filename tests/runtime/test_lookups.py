"""Lookup tables, as a pack declares, calls and patches them."""

import pytest
from tiny_game import Table, pointed_at

import rondel
from rondel.loader import find_packs, new_workspace, open_rules
from rondel.source.report import Report

CHART = """
stats:
  element: {type: enum, options: [fire, water, wood]}
tables:
  matchup:
    params: {blow: element, foe: element}
    default: 1
    rows:
      fire: {wood: 2, water: 50%}
      water: {fire: 2}
"""


def table(text):
    return f"statuses: {{wet: {{tags: [damp]}}}}\ntables:\n  chart: {{{text}}}\n"


def test_two_keys_find_a_cell_or_the_default(tiny):
    pairs = ("fire, wood", "fire, water", "fire, fire", "wood, fire", "none, wood")
    assert tiny.play(CHART).ask(f"[{', '.join(f'matchup({pair})' for pair in pairs)}]") == [2, 0.5, 1, 1, 1]


@pytest.mark.parametrize(
    ("written", "holds"),
    [
        ("params: {n: number}, rows: {-1: 5, 2: 7}", "chart(-1) == 5 and chart(0.1 * 20) == 7 and chart(3) == 0"),
        ("params: {d: direction}, type: flag, rows: {up: true}", "chart(up) and not chart(down)"),
        ("params: {t: tag}, type: kind, rows: {big: rat}", "chart(big) == rat and chart(ogre) == none"),
        ("params: {s: status}, type: text, rows: {damp: Drip}", 'chart(wet) == "Drip"'),
        ("params: {a: action}, type: range, rows: {wait: 2..3}", "sum(chart(wait)) == 5"),
        ("params: {m: map}, type: list of kind, rows: {yard: [rat, ogre]}", "last(chart(yard)) == ogre"),
        ("params: {k: kind}, type: list of number", "count(chart(rat)) == 0"),
    ],
)
def test_keys_and_cells_have_types(tiny, written, holds):
    assert tiny.play(table(written)).ask(holds) is True


def test_a_kind_finds_its_own_row_and_then_the_first_that_it_is(tiny):
    game = tiny.play(table("params: {k: kind}, rows: {slow: 1, beast: 2, big: 3, small: 4, item: 5, pebble: 6}"))
    assert game.ask("[chart(ogre), chart(rat), chart(pebble), chart(pawn)]") == [1, 2, 6, 0]


def test_a_row_without_the_column_gives_way_to_the_next(tiny):
    game = tiny.play(table("params: {k: kind, n: number}, rows: {rat: {1: 5}, beast: {1: 6, 2: 7}}"))
    assert game.ask("[chart(rat, 1), chart(rat, 2)]") == [5, 7]


def test_a_thing_is_also_found_by_its_statuses(tiny):
    game = tiny.play(table("params: {whom: thing}, rows: {wet: 3, beast: 2}"))
    assert game.ask("chart(the_rat())") == 2
    assert game.do("apply wet to the_rat()").ask("chart(the_rat())") == 3


@pytest.mark.parametrize(
    ("written", "argument", "change"),
    [
        ("params: {n: number}, rows: {1: 4}", "self.coins", "player.coins = 1"),
        ("params: {whom: thing}, rows: {wet: 4}", "self", "apply wet to player"),
    ],
)
def test_a_maximum_follows_a_table(tiny, written, argument, change):
    patch = f"patch:\n  things.pawn.effects.cap: modify max_health to chart({argument})\n"
    game = tiny.play(table(f"{written}, default: 10") + patch)
    assert game.ask("player.health") == 10
    assert game.do(change).ask("player.health") == 4


def test_a_fraction_is_no_key(tiny):
    with pytest.raises(rondel.RondelError, match=r"Expected a whole number, not 1\.5"):
        tiny.play(table("params: {n: number}")).do("note(chart(1.5))")


def test_mods_and_settings_change_single_cells(tiny):
    base = tiny.mod(CHART, "base")
    patch = """
        patch:
          stats.element.options: {append: ice}
          tables.matchup.rows.ice.wood: 3
          tables.matchup.rows.*.fire: {multiply: 2}
        """
    more = tiny.mod(patch, "more", manifest='id: more\nversion: 1.0.0\nrequires: {base: "*"}\n')
    rules = tiny.load(base, more, settings=["tables.matchup.rows.fire.ice=7"])
    chart = rules.ruleset().named("function", "matchup")
    pairs = [("ice", "wood"), ("water", "fire"), ("fire", "ice"), ("fire", "wood")]
    assert [chart(None, *pair) for pair in pairs] == [3, 4, 7, 2]


@pytest.mark.parametrize(
    ("written", "code", "at"),
    [
        ("params: {}", "bad-value", "params"),
        ("params: {a: tag, b: tag, c: tag}", "bad-value", "params"),
        ("params: {a: text}, rows: {x: 1}", "wrong-type", "text"),
        ("params: {a: knid}, rows: {x: 1}", "unknown-type", "knid"),
        ("params: {a: kind}, type: thing, default: 1", "wrong-type", "thing"),
        ("params: {a: kind}, rows: {rta: 1}", "unknown-tag", "rta"),
        ("params: {a: kind}, rows: {wet: 1}", "wrong-type", "wet"),
        ("params: {a: number}, rows: {01: 1}", "wrong-type", "01"),
        ("params: {a: kind}, rows: {rat: lots}", "wrong-type", "lots"),
        ("params: {a: kind}, rows: {rat: {ogre: 1}}", "wrong-type", "{ogre"),
        ("params: {a: kind, b: kind}, rows: {rat: 1}", "wrong-type", "1"),
        ("params: {a: kind}, type: chance, default: 30", "bad-value", "30"),
        ("rows: {rat: 1}", "missing-key", "chart"),
    ],
)
def test_a_fault_is_reported_once_at_its_place(tiny, written, code, at):
    fault = tiny.fault(table(written))
    assert (fault.code, pointed_at(fault)[: len(at)]) == (code, at)


def test_a_call_is_checked(tiny):
    assert tiny.fault(CHART + "functions: {f: {value: 'matchup(fire, rat)'}}").code == "wrong-type"
    assert tiny.fault(CHART + "functions: {f: {value: matchup(fire)}}").code == "wrong-arity"


def test_a_table_and_a_function_cannot_share_an_id(tiny):
    assert tiny.fault(CHART + "functions: {matchup: {value: 1}}").message == "'matchup' is also a function."


def test_older_packs_keep_the_word_tables(tiny):
    content = "stats: {tables: {}}\nitems: {table: {stats: {tables: 2}}}\nfunctions: {tables: {value: 3}}"
    assert tiny.play(content).ask("table.tables + tables()") == 5


def test_a_workspace_follows_edits_to_a_table_and_its_keys(tiny):
    workspace, use = new_workspace(), "functions: {f: {value: 'matchup(fire, fire) + 1'}}"

    def reloaded(old, new):
        packs = find_packs([tiny.game, tiny.mod(CHART.replace(old, new), use=use)], Report())
        return Table(open_rules(packs, workspace=workspace).start(None, None, 1)).ask("f()")

    assert reloaded("default: 1", "default: 5") == 6
    assert reloaded("wood: 2", "fire: 20") == 21
    with pytest.raises(rondel.ContentError, match="Unknown option 'wood'"):
        reloaded("water, wood]", "water]")
    assert reloaded("", "") == 2
    with pytest.raises(rondel.ContentError, match="takes 1 argument"):
        reloaded(", foe: element", "")
