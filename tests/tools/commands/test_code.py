import ast

import pytest

from support import command

RULES = """
enemies:
  bat: {effects: {bite: on poked when self.might > 1 do note(1), flap: modify might to 3}}
values:
  price: {params: {item: thing}, base: item.coins}
goals:
  rich: {text: Be rich, progress: player.coins}
bots:
  idle: {rules: {rest: {action: wait, score: 1}}}
patch: {maps.yard.goal: {rich: 5}}
"""


def code(tiny, path):
    return command("code", path, "--game", tiny.game, "--mod", tiny.mod(RULES))


def headings(result):
    return [line[2:] for line in result.out.splitlines() if line.startswith("# ")]


def test_every_rule_prints_as_python_under_its_path(tiny):
    result = code(tiny, "*")
    assert len(ast.parse(result.out).body) == len(headings(result))
    sections = {"actions", "bots", "enemies", "events", "functions", "goals", "maps", "procedures", "stats", "values"}
    assert {heading.partition(".")[0] for heading in headings(result)} == sections


@pytest.mark.parametrize(
    ("path", "printed"),
    [
        ("enemies.bat.effects.bite", ["enemies.bat.effects.bite"] * 2),
        ("bots.idle.rules.rest.score", ["bots.idle.rules.rest"]),
        ("procedures.day.steps.morning", ["procedures.day"]),
    ],
)
def test_a_path_picks_the_functions_that_hold_it(tiny, path, printed):
    assert headings(code(tiny, path)) == printed


def test_an_event_looks_for_listeners_only_if_the_rules_have_some(tiny):
    assert "listeners" in code(tiny, "events.poked").out and "listeners" not in code(tiny, "events.dusk").out


def test_a_path_with_no_code_is_an_error(tiny):
    result = code(tiny, "enemies.rat.stats")
    assert result.status != 0 and "has no code" in result.err
