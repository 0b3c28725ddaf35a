"""`run --trace`, `test --coverage` and `--scenario`."""

import re

import pytest

from support import command

POKING = """
actions:
  poke: {during: turn, do: emit poked(the_rat())}
patch:
"""


def run(tiny, content, *arguments):
    return command("run", "--game", tiny.game, "--mod", tiny.mod(content), *arguments)


@pytest.mark.parametrize(
    ("path", "script", "said"),
    [
        ("items.pebble", "on poked of anyone do note(1)", "never ran: its owner never existed"),
        ("enemies.rat", "on left do note(1)", "never ran: 'left' never came"),
        ("enemies.rat", "on created do note(1)", "It ran 1 time."),
        ("enemies.ogre", "on poked do note(1)", "2 times it was out of the scope 'of self', being about: Rat (2x)"),
        ("enemies.beast", "on poked do emit poked(self)", "2 times it was passed over"),
        ("enemies.rat", "on poked do destroy(self)", "1 time nothing had this effect"),
        ("enemies.rat", "modify might when value > 4 to 1", "never ran: 'might' was never read"),
    ],
)
def test_a_trace_gives_the_reason(tiny, path, script, said):
    result = run(tiny, f"{POKING}  {path}.effects.x: {script}", "--do", "poke", "--do", "poke", "--trace", path)
    assert result.out.startswith(f"{path}.effects.x (") and said in result.out, result


def test_a_trace_names_the_effect_that_replaced_the_event(tiny):
    effects = """\
  enemies.rat.effects:
    early: instead of poked when false do stop
    dodge: instead of poked do stop
    late: instead of poked do stop
    squeak: on poked do note(1)
"""
    early, dodge, late, squeak, _ = run(tiny, POKING + effects, "--do", "poke", "--trace", "*.rat").out.split("\n\n")
    assert "its condition never held" in early and "replaced" not in early
    assert "It ran 1 time." in dodge
    assert all("1 time enemies.rat.effects.dodge replaced the event first." in each for each in (late, squeak))


def test_a_condition_is_shown_part_by_part(tiny):
    effect = """\
  enemies.rat.effects.x: |
    on poked when (target is not small or (self.health + 1) * 2 < the_ogre().might  # do it or not
      or count(every(beast)) == 2) and any(world.crowd) and chance(self.luck) do note(1)
"""
    assert run(tiny, POKING + effect, "--do", "poke", "--trace", "enemies.rat").out.splitlines()[3:9] == [
        "  Its condition held 0 of 1 time:",
        "    target is not small: held 0 of 1; false with target = Rat (1x)",
        "    (self.health + 1) * 2 < the_ogre().might: held 0 of 1; "
        "false with (self.health + 1) * 2 = 22, the_ogre().might = 4 (1x)",
        "    count(every(beast)) == 2: held 1 of 1",
        "    any(world.crowd): held 0 of 1; false with world.crowd = empty (1x)",
        "    chance(self.luck): never reached",
    ]


def test_tracing_everything_leaves_the_game_as_it_is():
    rolling = "enemies.slug.effects.x=on hit when chance(50%) and roll(1..6) > 3 do target.gold += 1"
    game = ("run", "--bot", "sensible", "--max-actions", 300, "--set", rolling, "--json")
    traced = command(*game, "--trace", "*")
    assert traced.json == command(*game).json
    assert re.search(r"roll\(1..6\) > 3: held [1-9]", traced.err)


def test_an_unknown_path_gets_a_hint(tiny):
    result = run(tiny, f"{POKING}  enemies.rat.effects.nip: on poked do note(1)", "--trace", "nip")
    assert result.status == 1 and "Write enemies.rat.effects.nip." in result.err


def test_coverage_counts_each_effect_once_however_many_inherit_it(tiny):
    pack = tiny.mod("""
        patch:
          enemies.beast.effects: {wake: on dusk do note(1), nip: on poked do note(2)}
        modes:
          plain: {description: Nothing changes.}
          odd: {patch: {items.pebble.effects.shine: on dusk do note(3)}}
        scenarios:
          night: {steps: [{act: wait}, {expect: count(world.notes) == 2}]}
        """)
    result = command("test", tiny.game, pack, "--coverage")
    nip, shine, total, _ = result.out.splitlines()
    assert nip.endswith("rules.yaml:2: enemies.beast.effects.nip never ran: 'poked' never came.")
    assert shine.endswith("items.pebble.effects.shine never ran: its owner never existed.")
    assert total.startswith("1 of 3 effects ran") and result.status == 0


SCENE = """
modes:
  plain: {description: Nothing changes.}
  hardy: {patch: {things.pawn.stats.health: 30}}
maps:
  nook: {rows: P, legend: {P: pawn}}
scenarios:
  lucky:
    map: nook
    mode: hardy
    seed: 7
    rolls: {luck: pass}
    patch:
      things.pawn.stats: {luck: 1%, might: {multiply: 2}}
      things.pawn.effects.gamble: |
        on dusk when chance(self.luck) do
          self.coins += max(1, self.might)  # "quoted": it
        end
    scene: player.coins = 100
    steps: [{act: wait}, {expect: player.coins == 104}]
"""


def test_a_game_starts_in_a_scene_and_its_save_and_recording_keep_the_patch(tiny, tmp_path):
    save, record = tmp_path / "save.json", tmp_path / "record.json"
    state = run(tiny, SCENE, "--scenario", "lucky", "--do", "wait", "--json", "--save", save, "--record", record).json
    assert [state[key] for key in ("map", "mode", "seed")] == ["nook", "hardy", 7]
    assert state["player"]["stats"]["coins"] == 104
    assert command("run", "--load", save, "--do", "wait", "--json").json["player"]["stats"]["coins"] == 108
    assert "just as recorded" in command("replay", record).out


def test_the_command_line_has_the_last_word_over_a_scenario(tiny):
    options = ("--mode", "plain", "--seed", 3, "--set", "things.pawn.stats.might=9")
    state = run(tiny, SCENE, "--scenario", "lucky", "--do", "wait", "--json", *options).json
    assert (state["mode"], state["seed"], state["player"]["stats"]["coins"]) == ("plain", 3, 109)
    assert "Did you mean 'lucky'?" in run(tiny, SCENE, "--scenario", "luky").err


def test_a_save_that_fails_does_not_cost_the_recording(tiny, tmp_path):
    result = run(tiny, "", "--do", "wait", "--save", tiny.game, "--record", tmp_path / "record.json")
    assert result.status == 1 and "the save cannot be written" in result.err
    assert (tmp_path / "record.json").exists()
