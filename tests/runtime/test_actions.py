import pytest
from tiny_game import through_json

from rondel import IllegalAction

ACTIONS = """
actions:
  prod:
    during: turn
    params: {target: every(enemy)}
    when: target is not big
    do: note(target.cell.x)
  step:
    during: turn
    params: {goal: neighbours(actor)}
    do: move(actor, goal)
  pay:
    during: turn
    ends_choice: false
    params: {sum: 1..3}
    requires:
      rich: {that: actor.coins >= sum, reason: "You have only {actor.coins}."}
    do: actor.coins -= sum
  skim: {during: turn, from: owner, do: destroy(self)}
  pat: {during: turn, from: nearby, do: note(self.health)}
stats:
  plan: {description: An intent., type: intent, stored: true}
patch:
  items.pebble.actions: [skim]
  enemies.rat.actions: [pat]
  events.dusk.do: world.coins += 1
"""


@pytest.fixture
def table(tiny):
    return tiny.play(ACTIONS)


def test_the_actions_on_offer_are_spelt_with_kinds_numbers_and_cells(table):
    table.do("spawn(rat, cell_at(4, 1))\nplayer.coins = 1")
    assert table.actions() == ["wait", "prod rat", "prod rat#2", "step 1,0", "step 0,1", "pay 1"]
    table.act("prod rat#2")
    assert table.notes == [4]


def test_an_action_may_be_typed_loosely(table):
    table.act("  Step 0 , 1 ")
    assert table.ask("player.cell.y") == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pay 2", "You have only 0."),
        ("wiat", "Did you mean 'wait'?"),
        ("prod ogre", "not on offer"),
        ("prod rat#2", "Possible now: prod rat."),
        ("step", "Possible now: step 1,0"),
        ("skim", "not on offer"),
        ("", "no action"),
        (3, "An action is text"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(table, text, words):
    before = table.game.digest()
    with pytest.raises(IllegalAction) as raised:
        table.act(text)
    assert words in str(raised.value) and table.game.digest() == before


def test_an_action_that_does_not_end_the_choice_takes_no_time(table):
    table.do("player.coins = 3").act("pay 2")
    assert table.ask("[player.coins, world.coins]") == [1, 0]


def test_only_an_active_container_lends_actions(table):
    assert "skim" not in table.do("put(create(pebble), player.sack)").actions()
    table.do("put(first(player.sack), player.worn)").act("skim")
    assert table.ask("count(player.worn)") == 0


def test_a_thing_offers_its_action_to_whoever_is_in_its_cell(table):
    assert "pat rat" not in table.actions()
    table.do("move(player, the_rat())").act("pat rat")
    assert table.notes == [10]


def test_a_script_performs_an_action_for_any_actor_that_meets_its_requirements(table):
    table.do("the_rat().coins = 3\nfor n in 1..2 do note(if perform(the_rat(), pay(2)) then 1 else 0)")
    assert (table.notes, table.ask("the_rat().coins")) == ([1, 0], 1)


def test_a_stored_intent_survives_a_save_and_is_checked_again_when_resolved(table):
    table.do("player.coins = 2\nplayer.plan = pay(2)")
    table.game = through_json(table.game)
    assert table.ask("can(player, player.plan)")
    assert not table.do("player.coins = 1").ask("can(player, player.plan)")


def test_an_intent_is_forgotten_with_its_target(table):
    assert table.do("player.plan = prod(the_rat())\ndestroy(the_rat())").ask("player.plan") is None


def test_a_finished_game_offers_nothing_and_keeps_its_first_outcome(table):
    table.do("win()\nlose()")
    assert (table.game.outcome, table.actions()) == ("won", [])
    with pytest.raises(IllegalAction, match="over"):
        table.act("wait")
