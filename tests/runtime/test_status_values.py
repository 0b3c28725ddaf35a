"""Statuses as data: listed, described, applied with values of their own, and told of."""

from tiny_game import Table

from rondel.storage.changes import Changes
from rondel.storage.saves import resume
from support import command

AFFIXES = """
stats: {power: {max: 50}, source: {type: thing}}
statuses:
  affix: {abstract: true, stats: {power: 1}, description: "Power {self.power}, {status.power}."}
  keen: {extends: affix, effects: {edge: modify might to value + status.power}}
  venom:
    extends: affix
    stacking: separate
    clock: dusk
    effects: {ache: "on poked do note(if status.source == none then -status.power else status.power)"}
    at_end: note(100 + status.power)
  plain: {}
"""


def test_statuses_are_listed_by_tag_and_by_bearer_and_described(tiny):
    table = tiny.play(AFFIXES).do("apply venom to player\napply keen to player with power = 3")
    assert table.ask('"{statuses(affix)}; {statuses_of(player)}"') == "Keen, Venom; Venom, Keen"
    assert table.ask("[describe(keen), describe(keen, player), describe(plain)]") == ["Power 1, 1.", "Power 3, 3.", ""]


def test_each_bearer_has_its_own_values_and_a_second_application_replaces_them(tiny):
    table = tiny.play(AFFIXES).do("apply keen to every(enemy) with power = 3\napply keen to player")
    table.do("apply keen to the_rat() with power = 99")
    assert table.ask("[player.might, the_ogre().might, the_rat().might]") == [2 + 1, 4 + 3, 4 + 50]
    assert table.ask("[as_applied(the_ogre(), keen.power), as_applied(world, keen.power), keen.power]") == [3, 1, 1]


def test_separate_applications_each_run_with_their_own_values_also_after_a_save(tiny):
    rules = tiny.load(tiny.mod(AFFIXES))
    table = Table(rules.new_game(seed=1))
    table.do("apply venom to player for 1 with power = 5, source = the_rat()\napply venom to player for 2")
    table.do("apply venom to player for 2 with power = 7, source = the_ogre()\ndestroy(the_ogre())")
    twin = Table(resume(rules, table.game.state(), Changes()))
    for each in (table, twin):
        assert each.do("emit poked(player)\nemit dusk()\nemit poked(player)").notes == [-1, 5, -7, 105, -1, -7]
    assert twin.game.digest() == table.game.digest()


def test_a_trace_counts_the_effects_of_separate_applications(tiny):
    bite = 'actions: {bite: {during: turn, do: "apply venom to player with power = 2\\nemit poked(player)"}}'
    options = ("--game", tiny.game, "--mod", tiny.mod(AFFIXES + bite), "--trace", "statuses.venom")
    assert "It ran 3 times." in command("run", *options, "--do", "bite", "--do", "bite").out


def test_applying_and_ending_are_events(tiny):
    table = tiny.play(
        AFFIXES
        + """
patch:
  things.pawn.effects.given: on status_applied do note(as_applied(self, applied.power))
  things.pawn.effects.gone: on status_ended do note(-as_applied(self, ended.power))
"""
    )
    table.do("apply keen to player with power = 3\nremove keen from player\nremove keen from player")
    assert table.do("apply venom to player for 1 with power = 4\nemit dusk()").notes == [3, -3, 4, 104, -4]


def test_a_value_of_the_wrong_type_or_an_unknown_stat_is_found_at_load(tiny):
    for clause, code in (
        ("powr = 1", "unknown-stat"),
        ("power = player", "wrong-type"),
        ("sack = 1", "bad-assignment"),
    ):
        faults = tiny.faults(AFFIXES + f"actions: {{odd: {{do: apply keen to player with {clause}}}}}")
        assert code in [each.code for each in faults]
