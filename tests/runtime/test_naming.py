"""Names and colours that a kind's looks give to each thing."""

import json
from dataclasses import replace

import pytest
from tiny_game import Table, pointed_at

from rondel import limits
from rondel.errors import ScriptError
from rondel.packs.translations import phrases_of
from rondel.runtime.log import Tint

AFFIXES = """
    patch:
      enemies.rat.looks:
        rich: {when: self.coins > 0, name: "Rich {self}", colour: "#c58cff"}
        hurt: {when: self.health < 10, name: "{self.name} of {self.health}"}
"""
SLOW = "{count(1..5000 where it > 0)}{count(1..9000 where it > 0)}"


def looks(text):
    return f"patch:\n  enemies.rat.looks: {text}\n"


def test_names_combine_and_follow_the_thing(tiny):
    table = tiny.play(AFFIXES)
    assert table.ask("the_rat().name") == "Rat"
    assert table.do("the_rat().health = 4").ask("the_rat().name") == "Rat of 4"
    assert table.do("the_rat().coins = 1").ask('"{[the_rat(), the_ogre()]}"') == "Rich Rat of 4, Ogre"
    assert table.ask("the_rat().kind.name") == "Rat"


def test_the_first_name_wins_and_an_empty_one_is_passed_over(tiny):
    table = tiny.play(looks("""{a: {name: '{""} '}, b: {name: '{""} Ben'}, c: {name: Cy}}"""))
    assert table.ask("the_rat().name") == "Ben"


def test_a_log_line_knows_where_its_coloured_names_are(tiny):
    table = tiny.play(AFFIXES).do('the_rat().coins = 1\nsay "{player} sees {the_rat()}."')
    (line,) = table.game.take_log()
    assert (line, line.tints) == ("Pawn sees Rich Rat.", (Tint(10, 18, "#c58cff"),))


def test_things_that_name_each_other_do_not_recurse(tiny):
    table = tiny.play("""patch: {enemies.beast.looks: {pal: {name: "{self} and {self.friend}"}}}""")
    table.do("the_rat().friend = the_ogre()\nthe_ogre().friend = the_rat()")
    assert table.ask("the_rat().name") == "Rat and Ogre and Rat"


@pytest.mark.parametrize("name", ["Rat {", "Rat }", "Rat {{big}}", "Rat {1 + 1}", "{self.health}"])
def test_the_braces_of_a_kinds_name_are_printed(tiny, name):
    table = tiny.play(f"patch: {{enemies.rat.name: '{name}'}}").do('say "{the_rat()}"')
    assert table.game.take_log() == [name]


def test_a_pack_keeps_its_own_stats_named_like_the_parts_of_a_look(tiny):
    stats = ", ".join(f"{each}: {{stored: true}}" for each in ("colour", "caption", "size", "badge"))
    assert tiny.play(f"stats: {{{stats}}}").do("player.size = 3").ask("player.size + player.badge") == 3


@pytest.mark.parametrize(
    ("look", "cause"),
    [
        ('name: "{self.friend.health}"', "is none"),
        (f'name: "{SLOW}"', "10,000 steps"),
        ('colour: "{self.health}", caption: Hi', "'10' is not a colour"),
    ],
)
def test_a_failing_formula_is_logged_once_and_stops_no_game(tiny, monkeypatch, look, cause):
    monkeypatch.setattr(limits, "STEPS_PER_ACTION", 30_000)
    talk = '  actions.wait.do: for n in 1..20 do say "{the_rat()}"'
    rules = tiny.load(tiny.mod(looks(f"{{bad: {{{look}}}}}") + talk))
    heard, unheard = (rules.start(None, None, 1, listening=each) for each in (True, False))
    for game in (heard, unheard):
        game.act("wait")
    fault, *said = heard.take_log()
    assert "rules.yaml:2:" in fault and cause in fault and said == ["Rat"] * 20
    assert heard.digest() == unheard.digest() and Table(unheard).ask("the_rat().name") == "Rat"


def test_a_rule_pays_for_the_names_that_it_reads(tiny, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_ACTION", 30_000)
    table = tiny.play(looks(f'{{slow: {{name: "{SLOW}"}}}}'))
    with pytest.raises(ScriptError, match="30,000 steps"):
        table.do('for n in 1..20 do if the_rat().name == "x" then note(n)')


def test_the_name_of_none_is_a_scripts_fault(tiny):
    with pytest.raises(ScriptError, match="is none"):
        tiny.play().ask("player.friend.name")


@pytest.mark.parametrize(
    ("look", "code", "at"),
    [
        ("{colour: purple}", "bad-value", "purple"),
        ('{name: "{self.helth}"}', "unknown-stat", "helth"),
        ('{name: "Rat {"}', "script-syntax", '{"'),
        ('{caption: "{create(rat)}"}', "impure", "create"),
        ("{when: true}", "missing-key", "{when"),
        ("{badge: {sprite: nope}}", "unknown-sprite", "nope"),
    ],
)
def test_a_faulty_look_is_pointed_at(tiny, look, code, at):
    fault = tiny.fault(looks(f"{{a: {look}}}"))
    assert (fault.code, pointed_at(fault)[: len(at)]) == (code, at)


def test_looks_are_translated_and_gain_no_name_by_it(tiny):
    mod = tiny.mod(
        looks('{plain: {caption: Bites, badge: {text: Soon}}, big: {name: "Big {self}", colour: "#c58cff"}}')
    )
    phrases = phrases_of(tiny.load(mod).ruleset().tree)
    assert {"Bites", "Soon", "Big {self}"} <= phrases.keys() and not {"Plain", "#c58cff"} & phrases.keys()
    entry = {"language": "xx", "name": "Test", "texts": {"Big {self}": "{self} grande", "Rat": "Rata"}}
    rules = replace(tiny.load(mod, tiny.mod(json.dumps({"translations": {"xx": entry}}), "words")), language="xx")
    assert Table(rules.start(None, None, 1)).ask("the_rat().name") == "Rata grande"
