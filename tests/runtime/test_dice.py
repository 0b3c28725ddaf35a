from collections import Counter

import pytest
from tiny_game import through_json

LOOT = """
loot:
  single: {roll: one, entries: {rat: 3, ogre: 0}}
  several: {roll: each, entries: {rat: 100%, ogre: 0%}}
  empty: {roll: one}
  worthless: {roll: one, entries: {rat: 0}}
patch:
  items.pebble.loot: {single: 1, several: 20%}
"""
DRAWS = 4000


def shares(table, formula):
    table.do(f'for n in 1..{DRAWS} do\n  let result = {formula}\n  say "{{result}}"\nend')
    counts = Counter(table.game.take_log())
    return {outcome: count / DRAWS for outcome, count in counts.items()}


@pytest.mark.parametrize(
    ("formula", "odds"),
    [
        ("chance(30%)", {"yes": 0.3, "no": 0.7}),
        ("chance(0) or not chance(100%)", {"no": 1}),
        ("roll(1..4)", dict.fromkeys("1234", 0.25)),
        ("pick(every(enemy))", {"Rat": 0.5, "Ogre": 0.5}),
        ("sum(sample(1..3, 2))", dict.fromkeys("345", 1 / 3)),
        ("first(draw(single))", {"Rat": 0.75, "Pebble": 0.25}),
        ("count(draw(several))", {"1": 0.8, "2": 0.2}),
        ("count(draw(empty) + draw(worthless))", {"0": 1}),
    ],
)
def test_observed_odds_equal_stated_odds(tiny, formula, odds):
    assert shares(tiny.play(LOOT), formula) == pytest.approx(odds, abs=0.03)


def test_a_table_states_its_odds(tiny):
    assert tiny.play(LOOT).ask("[odds(single, rat), odds(several, pebble), odds(worthless, rat)]") == [0.75, 0.2, 0]


def rolls(table, times=20):
    return table.do(f"world.notes = 1..{times} giving roll(1..1000)").notes


def test_a_seed_settles_the_rolls(tiny):
    assert rolls(tiny.play(seed=7)) == rolls(tiny.play(seed=7)) != rolls(tiny.play(seed=8))


def test_rolls_of_one_name_leave_the_luck_of_another_alone(tiny):
    assert rolls(tiny.play().do("chance(player.luck)")) == rolls(tiny.play())


def test_rolls_of_literal_values_share_a_stream(tiny):
    assert rolls(tiny.play().do("chance(50%)"), 19) == rolls(tiny.play())[1:]


@pytest.mark.parametrize("before", [1, 511, 512, 513])
def test_dice_go_on_after_a_save_where_they_left_off(tiny, before):
    table = tiny.play()
    rolls(table, before)
    restored = through_json(table.game)
    expected = rolls(table)
    table.game = restored
    assert rolls(table) == expected
