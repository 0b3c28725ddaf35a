"""Procedures that an effect queues, and what is played after a game's end."""

import pytest
from tiny_game import Table, through_json

from rondel import ContentError
from rondel.play.bots import BotPlayer
from rondel.storage.saves import read_save, write_save
from rondel.storage.specs import LoadSpec

GIFTS = """
procedures:
  gift:
    params: {n: number, giver: thing}
    steps: {tell: note(n), pick: {choose: gift}, after: "note(if giver == none then 0 else -n)"}
actions:
  thank: {during: gift}
  beg: {during: turn, ends_choice: false, do: "for n in 1..2 do queue(gift(n, the_rat()))"}
  slay: {during: gift, do: destroy(the_rat())}
"""


def test_queued_procedures_run_in_order_and_the_interrupted_choice_comes_back(tiny):
    table = tiny.play(GIFTS + "patch: {things.pawn.effects.late: on dusk do note(9)}")
    table.act("beg")
    assert table.actions() == ["thank", "slay"]
    table.act("thank")
    table.act("thank")
    assert (table.notes, table.actions()) == ([1, -1, 2, -2], ["wait", "beg"])


def test_an_effect_queues_a_choice_that_comes_before_the_next_step(tiny):
    table = tiny.play(GIFTS + "patch: {things.pawn.effects.ask: 'on dusk do queue(gift(5, self))'}")
    table.act("wait")
    assert table.actions() == ["thank", "slay"] and list(BotPlayer(table.game, "random").play(1))
    assert table.notes == [5, -5] and "wait" in table.actions()


def test_a_save_keeps_what_waits_and_what_it_interrupted(tiny, tmp_path):
    rules = tiny.load(tiny.mod(GIFTS))
    game = rules.new_game(seed=1)
    game.act("beg")
    write_save(tmp_path / "save.json", rules, game)
    twin = read_save(tmp_path / "save.json", LoadSpec())[1]
    for action in ("slay", "thank"):
        game.act(action), twin.act(action)
        assert twin.digest() == game.digest() == through_json(game).digest()
    assert (Table(twin).notes, twin.actions()) == ([1, 0, 2, 0], ["wait", "beg"])


def test_many_can_wait_at_once_up_to_a_limit(tiny):
    table = tiny.play(GIFTS).do("for n in 1..100 do queue(gift(n, player))")
    for _ in range(100):
        table.act("thank")
    assert len(table.notes) == 200
    with pytest.raises(ContentError, match="queued at once"):
        table.do("for n in 1..1001 do queue(gift(n, player))")


@pytest.mark.parametrize(("ending", "outcome"), [("win()", "won"), ("kill(player)", "lost")])
def test_the_end_is_told_once_and_what_it_queues_is_played_first(tiny, ending, outcome):
    effect = "on game_ended do queue(gift(if won then 1 else 2, self))"
    table = tiny.play(GIFTS + f"  turn_it: {{during: gift, do: win()}}\npatch: {{things.pawn.effects.end: '{effect}'}}")
    table.do(ending)
    assert table.game.outcome == "playing" and table.ask("has_won()") == (outcome == "won")
    for game, action in ((through_json(table.game), "turn_it"), (table.game, "thank")):
        game.act(action)
        assert (game.outcome, game.actions(), "verdict" in game.state()) == (outcome, [], False)
    assert table.do("note(7)").notes == ([1, -1, 7] if outcome == "won" else [2, -2, 7])


@pytest.mark.parametrize(
    ("script", "code"),
    [("queue(gfit(1, player))", "unknown-procedure"), ("queue(gift)", "wrong-arity"), ("queue(1)", "wrong-type")],
)
def test_a_faulty_queue_is_found_at_load(tiny, script, code):
    assert tiny.fault(GIFTS + f"  odd: {{do: '{script}'}}").code == code


def test_a_game_ends_although_a_procedure_waits_and_a_maximum_can_move(tiny):
    table = tiny.play(
        GIFTS
        + """
patch:
  things.pawn.effects.hale: modify max_health to value + count(every(rat))
  actions.beg.do: |
    queue(gift(1, none))
    kill(player)
"""
    )
    table.act("beg")
    assert table.game.outcome == "lost"
