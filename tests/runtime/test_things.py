import pytest

from rondel import ScriptError

FOUR_PEBBLES = "for n in 1..4 do\n  let new = create(pebble)\n  new.coins = n\n  put(new, player.sack)\nend"


def test_overflow_destroys_the_oldest_thing_after_telling_of_it(tiny):
    table = tiny.play("patch: {things.pawn.effects.a: on overflow do note(oldest.coins)}").do(FOUR_PEBBLES)
    assert (table.ask("player.sack giving it.coins"), table.notes) == ([2, 3, 4], [1])


def test_an_effect_may_replace_overflow_and_make_room_its_own_way(tiny):
    table = tiny.play("patch:\n  things.pawn.effects.a: instead of overflow do put(oldest, self.worn)")
    assert table.do(FOUR_PEBBLES).ask("player.worn giving it.coins") == [1]


def test_replacing_overflow_without_making_room_is_a_failure(tiny):
    with pytest.raises(ScriptError, match="made no room"):
        tiny.play("patch: {things.pawn.effects.a: instead of overflow do stop}").do(FOUR_PEBBLES)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("put(the_rat(), player.sack)", "does not accept Rat"),
        ("put(player, player.worn)", "inside itself"),
        ("let gone = the_rat()\ndestroy(gone)\nput(gone, player.worn)", "is gone"),
    ],
)
def test_a_container_refuses_what_cannot_go_in(tiny, script, words):
    with pytest.raises(ScriptError, match=words):
        tiny.play().do(script)


def test_a_thing_is_in_one_place_at_a_time(tiny):
    table = tiny.play().do("put(the_rat(), player.worn)")
    assert table.ask("not any(cell_at(2, 0).things) and first(player.worn).holder == player")
    assert table.do("move(first(player.worn), cell_at(1, 1))").ask("not any(player.worn) and the_rat().cell.y == 1")


def test_a_destroyed_thing_leaves_every_list_and_reads_as_none(tiny):
    table = tiny.play().do("player.friend = the_rat()\nworld.crowd = every(enemy)\ndestroy(the_rat())")
    assert (table.ask("player.friend"), table.ask("world.crowd giving it.name")) == (None, ["Ogre"])


def test_a_death_waits_for_the_checkpoint_and_carries_its_killer_and_cause(tiny):
    table = tiny.play('patch:\n  enemies.rat.effects.a: on death do say "{killer} by {cause}"')
    table.do('the_rat().health = 0\nblame(the_rat(), player, "boot")\nnote(count(every(rat)))')
    assert (table.notes, table.ask("the_rat()"), table.game.take_log()) == ([1], None, ["Pawn by boot"])


def test_a_thing_healed_before_the_checkpoint_lives(tiny):
    assert tiny.play().do("the_rat().health = 0\nthe_rat().health = 1").ask("the_rat().health") == 1


def test_a_thing_killed_twice_dies_once_whatever_its_health(tiny):
    table = tiny.play("patch: {enemies.ogre.effects.a: on death do note(self.health)}")
    assert table.do("kill(the_ogre())\nkill(the_ogre())").notes == [100]


def test_a_held_thing_can_replace_a_death_once(tiny):
    table = tiny.play("""
        patch:
          items.pebble.effects.revive: |
            instead of death of holder do
              holder.health = holder.max_health
              destroy(self)
            end
    """)
    table.do("put(create(pebble), player.worn)\nplayer.health = 0")
    assert (table.game.outcome, table.ask("player.health")) == ("playing", 10)
    assert table.do("player.health = 0").game.outcome == "lost"


def test_a_death_that_causes_another_settles_at_the_same_checkpoint(tiny):
    table = tiny.play("patch: {enemies.rat.effects.a: on death do kill(the_ogre())}")
    assert table.do("kill(the_rat())").ask("every(enemy)") == []
