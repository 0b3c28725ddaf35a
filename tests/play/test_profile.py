"""What outlives a run: paid as it happens, never twice, and part of each game's start."""

import json

import pytest

from rondel.errors import SaveError
from rondel.play.session import Session, resumed
from rondel.storage.profiles import fitted, own_profile, profile_file
from rondel.storage.saves import read_save
from rondel.storage.slots import read_slot
from rondel.storage.specs import LoadSpec
from support import command, write_pack

CAMP = """
profile:
  timber: {min: 0, unlocked: 50}
  best: {combine: greatest}
  finds: {type: list of kind}
actions:
  chop: {during: turn, do: "profile.timber += 2\\nplayer.coins += 1\\nprofile.best = max(profile.best, player.coins)"}
  build: {during: turn, when: profile.timber >= 3, do: profile.timber -= 3}
  find: {during: turn, params: {what: kinds(item)}, do: profile.finds += what}
patch: {things.pawn.effects.rich: on created do self.health = 1 + profile.timber}
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))


@pytest.fixture
def camp(tiny):
    return tiny.load(tiny.mod(CAMP))


def played(session, *actions):
    assert all(map(session.act, actions))
    return session


def new_run(rules, *actions):
    game = rules.start(None, None, 1, profile=fitted(own_profile("tiny").values, rules.ruleset()))
    return played(Session(rules, game), *actions)


def loaded(path, *actions):
    return played(resumed(*read_save(path, LoadSpec()), read_slot(path)), *actions)


def kept(name):
    return own_profile("tiny").values[name]


def test_the_next_run_starts_from_what_the_last_left(camp):
    new_run(camp, "chop", "chop")
    assert new_run(camp, "build").game.state()["things"][1]["stats"]["health"] == 5 and kept("timber") == 1


def test_a_save_that_is_played_twice_pays_once_and_refunds_nothing(camp, tmp_path):
    run = new_run(camp, "chop")
    run.save(tmp_path / "save.json")
    played(run, "chop", "build")
    assert kept("timber") == 1
    loaded(tmp_path / "save.json", "chop")
    assert kept("timber") == 1
    loaded(tmp_path / "save.json", "chop", "chop")
    assert kept("timber") == 3


def test_a_save_from_the_command_line_pays_only_for_what_is_played_after_it(tiny, tmp_path):
    command("run", "--game", tiny.game, "--mod", tiny.mod(CAMP), "--do", "chop", "--save", tmp_path / "s.json")
    assert not profile_file("tiny").exists()
    for _ in range(2):
        loaded(tmp_path / "s.json", "chop")
        assert kept("timber") == 2


def test_an_undo_takes_back_what_it_paid(camp):
    run = new_run(camp, "chop", "find pebble")
    run.undo(), run.undo()
    assert (kept("timber"), kept("finds")) == (0, [])


def test_two_open_runs_both_count(camp):
    one, other = new_run(camp), new_run(camp)
    played(one, "chop", "chop", "find pebble")
    played(other, "chop", "find pebble")
    assert (kept("timber"), kept("best"), kept("finds")) == (6, 2, [{"kind": "pebble"}])


def test_what_a_mod_keeps_survives_its_being_off(tiny, camp):
    more = write_pack(
        tiny.folder / "more",
        "items: {gem: {}}\nprofile: {fame: {}}\npatch: {actions.wait.do: profile.fame += 1}",
        requires="mod",
    )
    new_run(tiny.load(tiny.folder / "mod", more), "find gem", "wait")
    assert new_run(camp, "find pebble").game.runtime.first_profile["finds"] == []
    assert (kept("fame"), kept("finds")) == (1, [{"kind": "pebble"}, {"kind": "gem"}])


def test_a_replay_and_a_practice_game_pay_nothing(camp):
    run = new_run(camp)
    run.is_practice = True
    played(run, "chop")
    Session(camp, camp.new_game(seed=1), script=["chop"]).pass_time(9)
    assert not profile_file("tiny").exists()


def test_the_replay_of_a_loaded_run_starts_from_the_profile_that_it_began_with(camp, tmp_path):
    new_run(camp, "chop", "chop")
    new_run(camp, "build").save(tmp_path / "save.json")
    game, actions = (run := loaded(tmp_path / "save.json", "chop")).chronicle.replay()
    assert actions == ["build", "chop"] and played(Session(camp, game), *actions).game.digest() == run.game.digest()


def test_a_damaged_profile_is_named_and_never_written_over(camp):
    run = new_run(camp, "chop")
    profile_file("tiny").write_text("{")
    assert "tiny.json" in played(run, "chop").notice and profile_file("tiny").read_text() == "{"
    with pytest.raises(SaveError, match="move it away"):
        new_run(camp)


def test_commands_play_with_everything_unlocked_unless_given_a_profile(tiny, tmp_path):
    rules, file, recording = (
        ("--game", tiny.game, "--mod", tiny.mod(CAMP)),
        tmp_path / "p.json",
        tmp_path / "r.json",
    )

    def health(*more):
        return command("run", *rules, "--json", *more).json["player"]["stats"]["health"]

    assert [health(), health("--profile", "new", "--do", "chop", "--save-profile", file)] == [10, 1]
    assert health("--profile", file, "--do", "chop", "--do", "build", "--record", recording) == 3
    assert json.loads(file.read_text())["values"]["timber"] == 2 and not profile_file("tiny").exists()
    assert "just as recorded" in command("replay", recording).out
    file.write_text(file.read_text().replace("timber", "timbre"))
    assert "'timbre' does not fit" in command("run", *rules, "--profile", file).err


def test_the_lab_takes_a_profile(tiny):
    mod = tiny.mod(
        "profile: {key: {type: flag, unlocked: true}}\npatch: {actions.wait.do: if profile.key then win() else lose()}"
    )
    sim = ("sim", "--game", tiny.game, "--mod", mod, "--runs", "2", "--jobs", "1", "--json")
    assert [command(*sim, *more).json["won"] for more in ((), ("--profile", "new"))] == [2, 0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("functions: {f: {value: player.timber}}", "Write profile.timber."),
        ("functions: {f: {do: profile.coins = 1}}", "not in the profile"),
        ("functions: {f: {value: profile.timbre}}", "Did you mean 'timber'?"),
        ("items: {log: {stats: {timber: 1}}}", "no thing has it"),
        ("  pal: {type: thing}", "cannot outlive"),
    ],
)
def test_a_misuse_is_found_at_load(tiny, content, words):
    assert words in str(tiny.fault(f"profile:\n  timber: {{}}\n{content}"))


def test_a_patch_to_a_value_sets_how_a_new_profile_starts(tiny):
    rules = tiny.load(tiny.mod(CAMP), settings=["profile.timber=4", "profile.finds=[pebble]"])
    assert new_run(rules).game.runtime.first_profile == {"timber": 4, "best": 0, "finds": [{"kind": "pebble"}]}
