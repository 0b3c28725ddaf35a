"""Modifiers on an action's stats, the action that a blow comes from, and what `acted` gives."""

import pytest
from tiny_game import Table

import rondel
from rondel.runtime.actions import on_offer
from support import write_pack

SKILLS = """
stats: {aim: {type: chance}, force: {}}
values: {harm: {params: {who: thing}, base: 10}}
actions:
  kick: {during: turn, stats: {aim: 50%, force: 1, might: 1}, do: "note(action.aim)\\nnote(harm(actor))"}
  burn: {extends: kick, tags: [fire], summary: "{harm(actor)} at {percent(action.aim)}"}
items:
  scope: {effects: {steady: modify aim of holder to value + 10%}}
  ember:
    effects:
      hot: modify harm of holder when acting(holder) is fire to value * 2
      sure: modify aim of holder when acting(holder) is fire to value + 90%
      strong: modify might of holder to value + 5
"""


def wearing(tiny, *items):
    return tiny.play(SKILLS).do(f"for each in [{', '.join(items)}] do put(create(each), player.worn)")


def test_a_modifier_reaches_the_stat_of_its_holders_action_and_of_nobody_elses(tiny):
    table = wearing(tiny, "scope")
    table.act("kick")
    assert table.do("perform(the_rat(), kick())").notes == [0.6, 10, 0.5, 10]


def test_a_blow_knows_its_action_and_so_does_its_button(tiny):
    table = wearing(tiny, "scope", "ember")
    burn, player = on_offer(table.game.runtime)[-1], table.game.runtime.player
    assert table.game.ask(burn.summary, player, player) == "20 at 100%"
    table.act("burn")
    table.act("kick")
    assert table.notes == [1, 20, 0.6, 10] and table.ask("acting(player)") is None


def test_a_stat_that_is_also_read_of_things_is_modified_only_there(tiny):
    table = tiny.play(SKILLS + "functions: {both: {value: player.might + kick.might}}")
    assert table.do("put(create(ember), player.worn)").ask("both()") == 2 + 5 + 1


def test_gear_raises_accuracy_in_the_default_game(tmp_path):
    mod = write_pack(
        tmp_path / "mod", "patch: {allies.hero.effects.eye: modify accuracy to value + 10%}", requires="loop"
    )
    assert Table(rondel.load("loop", [mod]).new_game(seed=1)).ask("punch.accuracy") == pytest.approx(0.8)


def test_acted_gives_the_arguments(tiny):
    table = tiny.play("""
actions: {toss: {during: turn, params: {foe: every(enemy), far: 1..3}}}
patch:
  things.pawn.effects.hear: on acted when chosen == toss do note(first(intent.things).health + sum(intent.numbers))
""")
    table.act("toss ogre 3")
    assert table.notes == [103]
