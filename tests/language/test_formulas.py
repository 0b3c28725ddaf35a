import pytest
from tiny_game import Bench

EXTRAS = """
tuning: {span: 2..4, row: [3, 1, 2], strict: true}
curves:
  cost: {points: {1: 10, 3: 20}, growth: 1.5, round: up}
stats:
  mood: {description: An enum., type: enum, options: [calm, wild], default: calm}
functions:
  twice:
    description: A formula with a let.
    params: {n: number}
    value: |
      let result = n * 2
      result
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("formulas")).play(EXTRAS)


@pytest.mark.parametrize(
    ("formula", "number"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 2 - 3", 5),
        ("7 / 2", 3.5),
        ("-7 mod 3", 2),
        ("30%", 0.3),
        ("1e3", 1000),
        ("min(1, 2) + max(10, 20) + abs(-100)", 121),
        ("ceil(100 * 1.1)", 110),
        ("floor(0.29 * 100)", 29),
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(1.005, 2)", 1.01),
        ("power(2, 10)", 1024),
        ("if 1 > 2 then 1 else if 2 > 1 then 2 else 3", 2),
        ("let a = 2\nlet b = a + 1\na * b", 6),
        ("1 +\n  2\n  * 3 # wrapped", 7),
        ("twice(twice(2))", 8),
        ("sum(tuning.span) + least(tuning.row) + greatest(tuning.row)", 13),
        ("player.health + the_ogre().max_health + rat.might", 114),
        ("the_rat().cell.x + player.sack.capacity", 5),
    ],
)
def test_arithmetic_works_as_on_paper(table, formula, number):
    assert table.ask(formula) == number


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        ("1 < 2 and 2 <= 2 and 3 > 2 and 2 >= 2 and 1 != 2", True),
        ("true or false and false", True),
        ("not true or true", True),
        ("false and 1 / 0 > 0", False),
        ("3 in 1..3", True),
        ("4 not in [1, 2]", True),
        ("0.1 + 0.2 > 0", True),
        ("the_rat() is rat and the_rat() is beast and the_rat() is enemy and the_rat() is small", True),
        ("the_rat() is not small", False),
        ("player.friend is rat", False),
        ("player.friend is none and player.friend == none", True),
        ("the_rat().kind == rat", True),
        ("player.mood == calm and wild != player.mood", True),
        ("any([]) or exists(player.friend)", False),
        ("nth([1, 2], 3) == none", True),
        ("tuning.strict and choosing(turn)", True),
    ],
)
def test_conditions_are_true_or_false(table, formula, truth):
    assert table.ask(formula) is truth


@pytest.mark.parametrize(
    ("formula", "items"),
    [
        ("1..6 where it mod 2 == 0", [2, 4, 6]),
        ("tuning.row by it", [1, 2, 3]),
        ("1..4 by [it mod 2, -it]", [4, 2, 3, 1]),
        ("every(enemy) by -it.health giving it.name", ["Ogre", "Rat"]),
        ("1..2 giving sum(1..it giving it * 10)", [10, 30]),
        ("[1] + [2, 3,] + 4", [1, 2, 3, 4]),
        ("[1, 2, 1, 3] - 1", [2, 3]),
        ("take(distinct([1, 1, 2, 3]), 2)", [1, 2]),
        ("[first(1..3), last(1..3), nth(1..3, 2), count(3..1)]", [1, 3, 2, 0]),
        ("0..5 giving curve(cost, it)", [10, 10, 15, 20, 30, 45]),
    ],
)
def test_lists_are_filtered_sorted_mapped_and_joined(table, formula, items):
    assert table.ask(formula) == items


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ('"{player} has {player.health / 3}"', "Pawn has 3.33"),
        ("'{{ {every(enemy)} }}'", "{ Rat, Ogre }"),
        ('"{percent(0.125)}, {tuning.span}, {1000}, {true}, {player.friend}"', "12.5%, 2 to 4, 1,000, yes, nothing"),
        ('"{0 - 0.001}"', "0"),
        ("""'{if true then "{1 + 1}" else ""}!'""", "2!"),
    ],
)
def test_a_text_shows_values_as_a_player_reads_them(table, formula, text):
    assert table.ask(formula) == text
