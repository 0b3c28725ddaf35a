import pytest

BRANCHES = """
for n in 1..3 do
  if n == 1 then
    note(10)
  else if n == 2 then
    note(20)
  else
    note(30)
  end
end
"""


@pytest.mark.parametrize(
    ("script", "notes"),
    [
        ("let a = 1\na += 4\na -= 2\na = a * 2\nnote(a)", [6]),
        ("player.coins = 5\nplayer.coins += 2\nnote(player.coins)", [7]),
        ("world.notes = [1, 2, 3]\nworld.notes -= 2", [1, 3]),
        ("if false then note(1) else note(2)", [2]),
        (BRANCHES, [10, 20, 30]),
        ("let total = 0\nfor n in 1..4 do total += n\nnote(total)", [10]),
        ("note(1)\nfor n in world.notes do note(n + 1)", [1, 2]),
        ("for n in 1..3 do\n  if n == 2 then stop\n  note(n)\nend\nnote(9)", [1]),
        ("# a comment\n\nnote(max(\n  1,\n  2,\n))  # another\n", [2]),
        ("if true\n  and true then note(1) end", [1]),
    ],
)
def test_statements_run_in_order(tiny, script, notes):
    assert tiny.play().do(script).notes == notes


def test_a_stored_stat_stays_between_its_minimum_and_its_maximum(tiny):
    table = tiny.play().do("player.health += 99\nnote(player.health)\nthe_rat().health -= 99\nnote(the_rat().health)")
    assert table.notes == [10, 0]


def test_stop_leaves_only_the_function_it_is_in(tiny):
    table = tiny.play('functions: {early: {description: A., do: "note(1)\\nstop\\nnote(2)"}}')
    assert table.do("early()\nnote(3)").notes == [1, 3]


def test_say_writes_to_the_log(tiny):
    assert tiny.play().do('say "{player} waits."').game.take_log() == ["Pawn waits."]


def test_a_packs_function_takes_the_place_of_a_built_in(tiny):
    assert tiny.play("functions: {abs: {description: A., value: 7}}").ask("abs()") == 7


def test_words_of_python_are_ordinary_names(tiny):
    assert tiny.play().do("let game = 1\nlet class = 2\nlet None = 3\nnote(game + class + None)").notes == [6]
