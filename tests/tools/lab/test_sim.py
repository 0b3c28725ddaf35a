import csv
import gc
import shlex
import tracemalloc

import pytest

from rondel_tools import extras
from support import command

DUEL = """
scenarios:
  last_day:
    rolls: {"*": fail}
    scene: |
      player.health = 5
      put(create(cloak), player.worn)
    steps:
      - {play: random, until: world.day == 1}
      - expect: player.health == 5
"""


def test_the_figures_are_those_worked_out_on_paper(lab):
    found = lab.json("sim", "--runs", 1000)
    assert found["won"] + found["lost"] == found["runs"] == 1000
    assert found["win_rate"]["low"] < 0.5 < found["win_rate"]["high"]
    assert found["losses_by_cause"] == {"wolf": found["lost"]}
    assert [row["lost"].get("wolf", 0) for row in found["by_time"]] == pytest.approx([0, 0, 250, 250], abs=40)
    assert found["by_time"][1]["gauges"]["health"] | {"median": 0} == {"low": 5, "median": 0, "high": 10}
    assert found["by_time"][-1]["alive"] == found["win_rate"]
    income = {each["source"]: each["per_game"] for each in found["sources"]["income"]}
    assert income["work"] == pytest.approx(2 * found["means"]["day"]["value"])
    assert income["runner.tip"] == pytest.approx(found["means"]["wounds"]["value"] / 5)
    [drop] = found["drops"]
    assert drop["observed"]["low"] < drop["stated"] == 0.3 < drop["observed"]["high"]
    assert drop["draws"] == round(1000 * found["means"]["day"]["value"])
    unused = found["unused"]
    assert (unused["kinds"], unused["actions"], unused["carried"]) == (["cloak", "dragon"], ["rest"], ["berry"])


def test_stalemates_and_script_failures_are_counted_apart(lab):
    endless = lab.json("sim", "--runs", 3, "--set", "tuning.danger=0", "--max-actions", 2)
    assert (endless["unfinished"], endless["lost"], endless["failed"]) == (3, 0, 0)
    mod = lab.mod("patch: {things.runner.effects.tip: on bitten do self.coins = 1 / (self.health - 5)}")
    found = lab.json("sim", "--runs", 40, "--mod", mod)
    assert found["failed"] == 40 - found["won"] > 20
    assert "mod/rules.yaml:1" in found["troubles"][0]["cause"]


def test_a_typical_loss_can_be_saved_by_the_command_that_is_printed(lab):
    loss = lab.json("sim", "--runs", 30, "--set", "tuning.days=9")["typical_loss"]
    saving, opening = map(shlex.split, loss["commands"])
    assert command(*saving[1:]).status == 0
    assert opening == ["rondel", "play", "--load", "loss.json"]
    before = command("run", "--load", "loss.json", "--json").json
    assert (before["outcome"], before["seed"], before["world"]["day"]) == ("playing", loss["seed"], loss["time"] - 1)
    assert command("run", "--load", "loss.json", "--do", "work", "--json").json["outcome"] == "lost"


def test_a_scenario_is_played_from_its_scene_with_free_dice(lab):
    found = lab.json("sim", "--mod", lab.mod(DUEL), "--scenario", "last_day", "--runs", 200, "--save-loss", "l.json")
    assert found["bot"] == "random"
    assert found["win_rate"]["low"] < 0.5 < found["win_rate"]["high"]
    assert found["tables"]["wounds"] == [{"using": "cloak", "by": "wolf", "mean": 5, "times": found["lost"]}]
    assert command("run", "--load", "l.json", "--json").json["player"]["holds"] == {"cloak": 1}


def test_the_page_and_the_rows_keep_a_packs_text_as_text(lab):
    mod = lab.mod("""
        metrics:
          why: {type: ending, value: '"=1+1 <script> $x^$"'}
        patch:
          procedures.day.steps.finish: lose()
          metrics.health.name: <b>$^$
        """)
    assert lab("sim", "--mod", mod, "--runs", 9, "--csv", "out/a.csv", "--report", "out/a.html").status == 0
    rows = list(csv.DictReader((lab.folder / "out/a.csv").read_text().splitlines()))
    assert [row["seed"] for row in rows] == list("123456789")
    assert {(row["bot"], row["cause"], row["day"]) for row in rows} == {("sensible", "'=1+1 <script> $x^$", "1")}
    page = (lab.folder / "out/a.html").read_text()
    assert page.count('src="data:image/png') == page.count("src=") == 4
    assert "<script" not in page and "<b>" not in page and "&lt;script&gt;" in page


def test_memory_does_not_grow_with_the_games(lab):
    def peak(runs):
        gc.collect()
        tracemalloc.start()
        lab.json("sim", "--runs", runs, "--csv", "rows.csv", "--set", "tuning.days=1")
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(250) < peak(50) + 150_000  # keeping the records would add three times this


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--bot", "sensibel"], "Did you mean 'sensible'?"),
        (["--scenario", "nope"], "Unknown scenario 'nope'."),
        (["--map", "lame"], "Did you mean 'lane'?"),
        (["--csv", "gauntlet"], "this is a folder"),
        (["--csv", "gauntlet/pack.yaml/rows.csv"], "cannot be written"),
        (["--runs", "0"], "expected a whole number"),
    ],
)
def test_bad_input_is_explained(lab, arguments, told):
    result = lab("sim", *arguments)
    assert result.status in (1, 2) and told in result.err and not result.out


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        (["sim", "--report", "a.html"], "plots"),
        (["sim", "--cluster", "tcp://127.0.0.1:1"], "cluster"),
        (["tune", "tuning.bite=1..9", "--out", "tuned"], "tune"),
    ],
)
def test_a_missing_library_is_named_with_how_to_install_it(lab, monkeypatch, arguments, extra):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    result = lab(*arguments)
    assert result.status == 1 and f'pip install -e ".[{extra}]"' in result.err


def test_a_game_stops_as_unfinished_at_the_event_that_a_pack_calls_a_stalemate(lab):
    mod = lab.mod("metrics: {standoff: {type: stalemate, event: bitten}}")
    options = ("sim", "--runs", 3, "--set", "tuning.danger=100%", "--mod", mod)
    assert lab.json(*options)["unfinished"] == 3 and "stalemate: standoff" in lab(*options).out


@pytest.mark.parametrize("content", [b"PK\3\4", b"table,id,health,exported\n", "id;exported\n".encode("utf-16")])
def test_a_designers_sheet_is_not_written_over(lab, tmp_path, content):
    (tmp_path / "balance.csv").write_bytes(content)
    result = lab("sim", "--runs", 1, "--csv", tmp_path / "balance.csv")
    assert result.status == 1 and "may hold edits" in result.err
    assert (tmp_path / "balance.csv").read_bytes() == content


def test_one_file_for_two_outputs_is_refused(lab, tmp_path):
    result = lab("sim", "--runs", 1, "--csv", tmp_path / "both", "--report", tmp_path / "both")
    assert result.status == 1 and "two outputs" in result.err
