import pytest

from rondel_tools.commands import COMMANDS
from support import command, write_pack

SCENARIOS = """
scenarios:
  right: {steps: [{expect: player.might == 2}]}
  wrong: {steps: [{expect: player.might == 3}]}
"""
WINNING = """
actions:
  finish: {during: turn, do: win()}
  grab:
    during: turn
    do: |
      put(create(pebble), player.sack)
      player.health -= 0.1 + 0.2
      say "Got it."
"""


@pytest.fixture
def run(tiny):
    mod = tiny.mod(WINNING)
    return lambda *options: command("run", "--game", tiny.game, "--mod", mod, *options)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_commands_help_shows_examples(name):
    result = command(name, "--help")
    assert result.status == 0 and f"rondel {name}" in result.out.partition("examples:")[2]


@pytest.mark.parametrize(
    "arguments", ["frobnicate", "show", "validate --format xml", "run --seed x", "run --max-actions -1"]
)
def test_wrong_usage_exits_with_2(arguments):
    result = command(*arguments.split())
    assert (result.status, result.out) == (2, "") and "usage:" in result.err


def test_show_prints_a_resolved_value_as_yaml_or_json(tiny):
    arguments = ("show", "enemies.ogre.stats", "--game", tiny.game, "--set", "enemies.beast.stats.might=5")
    assert command(*arguments).out == "health: 100\nmight: 5\n"
    assert command(*arguments, "--json").json == {"health": 100, "might": 5}


def test_show_suggests_the_nearest_key(tiny):
    result = command("show", "enemies.oger", "--game", tiny.game, "--json")
    assert (result.status, result.out) == (1, "") and "Did you mean 'ogre'?" in result.err


def test_run_prints_the_log_and_the_outcome(run):
    assert run("--do", "grab", "--do", "finish").out == "Got it.\nWon after 2 actions (seed 1).\n"


def test_run_gives_the_final_state_as_json(run):
    state = run("--do", "grab", "--json").json
    assert (state["outcome"], state["actions"]) == ("playing", ["wait", "finish", "grab"])
    assert {"x": 0, "y": 0, "holds": {"pebble": 1}}.items() <= state["player"].items()
    assert state["player"]["stats"]["health"] == 9.7
    assert {"kind": "rat", "x": 2, "y": 0} in state["things"]
    assert state["hash"] != run("--json").json["hash"]


def test_a_bot_plays_to_the_end_or_to_its_limit(run, tiny):
    assert run("--bot", "random", "--json").json["outcome"] == "won"
    assert "after 5 actions" in command("run", "--game", tiny.game, "--bot", "random", "--max-actions", 5).out


@pytest.mark.parametrize(
    ("options", "words"),
    [("--do grba", "'grab'"), ("--bot randon", "'random'"), ("--map yrad", "yard"), ("--mode hard", "Unknown mode")],
)
def test_faulty_input_exits_with_1_and_leaves_standard_output_empty(run, options, words):
    result = run(*options.split(), "--json")
    assert (result.status, result.out) == (1, "") and words in result.err


def test_warnings_stay_out_of_the_json(run, tiny):
    (tiny.folder / "mod" / "old.yaml").write_bytes("# café".encode("cp1252"))
    result = run("--json")
    assert result.json["outcome"] == "playing" and "warning[encoding]" in result.err


def test_a_packs_text_cannot_steer_the_terminal_through_the_log(run):
    assert run("--set", "actions.grab.do=\"say '\\e[2J'\"", "--do", "grab").out.startswith("?[2J\n")


@pytest.mark.parametrize(
    ("options", "status", "tally"),
    [([], 1, "1 passed, 1 failed"), (["--only", "right"], 0, "1 passed, 0 failed"), (["--only", "x"], 1, "0 passed")],
)
def test_scenarios_are_run_and_counted(tiny, options, status, tally):
    result = command("test", tiny.game, tiny.mod(SCENARIOS), *options)
    assert result.status == status and tally in result.out


def test_a_mod_in_the_players_folder_is_named_by_its_id_and_brings_what_it_requires(tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path))
    write_pack(tmp_path / "mods" / "base", "patch: {things.luke.stats.health: 50}", requires="starwars")
    write_pack(tmp_path / "mods" / "thrice", "patch: {things.luke.stats.health: {multiply: 3}}", requires="base")
    assert command("show", "things.luke.stats.health", "--mod", "thrice", "--json").json == 150
