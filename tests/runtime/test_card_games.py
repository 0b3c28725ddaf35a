"""What a game with no board needs: optional parameters, shuffling, and turning a thing into another kind."""

import pytest
from tiny_game import through_json

import rondel
from rondel import ContentError
from support import command, write_pack

WAVE = """
actions:
  wave: {during: turn, params: {n: 1..1, pal: every(rat)}, optional: pal, do: note(if pal == none then 0 else 1)}
"""


def test_an_optional_parameter_may_be_left_out(tiny):
    table = tiny.play(WAVE)
    assert table.actions() == ["wait", "wave 1 rat", "wave 1"]
    table.act("wave 1")
    table.act("wave 1 rat")
    assert table.do("perform(player, wave(1))").notes == [0, 1, 0]
    with pytest.raises(rondel.IllegalAction):
        table.act("wave")


@pytest.mark.parametrize(("optional", "code"), [("n", "bad-value"), ("ta", "unknown-name")])
def test_optional_names_the_last_parameters(tiny, optional, code):
    assert tiny.fault(WAVE.replace("optional: pal", f"optional: {optional}")).code == code


def test_shuffling_keeps_every_thing_and_reaches_every_order(tiny):
    table = tiny.play().do("for n in 1..3 do put(create(pebble), player.sack)")
    orders = {tuple(each.id for each in table.do("shuffle(player.sack)").ask("player.sack").things) for _ in range(60)}
    assert len(orders) == 6 and len({frozenset(order) for order in orders}) == 1


def test_a_transformed_thing_keeps_its_place_and_what_play_gave_it(tiny):
    table = tiny.play("statuses: {wet: {}}\npatch: {enemies.ogre.effects.roar: on dusk do note(self.health)}")
    table.do("let pet = the_rat()\npet.coins = 3\napply wet to pet\nplayer.friend = pet\ntransform(pet, ogre)")
    assert table.ask("[count(every(rat)), count(every(big)), player.friend.coins, player.friend.cell.x]") == [
        0,
        2,
        3,
        2,
    ]
    assert table.ask("player.friend is wet") and table.do("emit dusk()").notes == [100, 100]
    table.do("player.friend.health = 60\ntransform(player.friend, rat)")
    assert table.ask("player.friend.health") == 10 and through_json(table.game).digest() == table.game.digest()


@pytest.mark.parametrize(
    ("script", "words"),
    [("transform(player, rat)", "no room"), ("transform(first(player.sack), rat)", "does not accept")],
)
def test_a_transformation_loses_nothing(tiny, script, words):
    with pytest.raises(ContentError, match=words):
        tiny.play().do("put(create(pebble), player.sack)").do(script)


def test_a_game_needs_no_map(tmp_path):
    rules = "game: {player: me, main: turn}\nthings: {me: {}}\nactions: {go: {during: go}}\n"
    rules += "procedures: {turn: {steps: {a: {choose: go}}}}"
    game = write_pack(tmp_path / "bare", rules, manifest="id: bare\nversion: 1\ntype: game")
    files = (tmp_path / "save.json", tmp_path / "recording.json")
    assert command("run", "--game", game, "--do", "go", "--save", files[0], "--record", files[1]).status == 0
    assert command("run", "--load", files[0], "--json").json["actions"] == ["go"]
    assert "just as recorded" in command("replay", files[1]).out and command("validate", game).status == 0
