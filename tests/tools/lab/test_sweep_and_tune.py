import pytest

from rondel_tools.lab.targets import check_packs
from support import command

KIND = "balance: {kind: {bot: sensible, min: 75%, max: 95%, runs: 60}}"


def test_a_sweep_follows_the_value(lab):
    found = lab.json("sweep", "tuning.danger=0%..100%", "--steps", 3, "--runs", 40, "--report", "s.html")
    assert [point["written"] for point in found["points"]] == [["0%"], ["50%"], ["100%"]]
    assert [point["estimate"]["value"] for point in found["points"]] == [1, pytest.approx(0.5, abs=0.2), 0]
    assert "data:image/png" in (lab.folder / "s.html").read_text()


def test_a_cell_of_a_table_is_swept(lab):
    mod = lab.mod("""
        tables: {pay: {params: {whom: thing, day: number}, rows: {runner: {0: 1}}}}
        patch: {actions.work.do: "actor.coins += pay(actor, world.day)"}
        """)
    options = ("--mod", mod, "--set", "tuning.danger=0", "--metric", "income", "--runs", 2)
    found = lab.json("sweep", "tables.pay.rows.runner.0=2..6:4", *options)
    assert [point["estimate"]["value"] for point in found["points"]] == [2, 6]


def test_a_sweep_of_two_values_is_a_grid(lab):
    values = ("tuning.wage=1..3:2", "tuning.days=1..2", "--set", "tuning.danger=0", "--metric", "income")
    assert lab("sweep", *values, "--runs", 2, "--csv", "s.csv", "--report", "s.html").status == 0
    rows = [line.split(",") for line in (lab.folder / "s.csv").read_text().splitlines()[1:]]
    assert [(row[0], row[1], float(row[4])) for row in rows] == [
        ("1", "1", 1),
        ("1", "2", 2),
        ("3", "1", 3),
        ("3", "2", 6),
    ]


@pytest.mark.parametrize(
    ("value", "told"),
    [
        ("tuning.bite", "is not PATH=LOW..HIGH"),
        ("tuning.bite=1,5..3", "is not PATH=LOW..HIGH"),
        ("tuning.bite=9..1", "must be below"),
        ("tuning.bite=1..9:0", "the step must be"),
        ("tuning.bit=1..9", "Did you mean 'bite'?"),
        ("tuning=1..9", "must name one number"),
        ("items.berry.loot.finds=0..7", "not '700%'. Write each percentage with its %"),
    ],
)
def test_bad_bounds_are_explained(lab, value, told):
    result = lab("sweep", value)
    assert result.status == 1 and told in result.err


def test_targets_are_checked_for_the_named_packs(lab, capsys):
    even = lab.mod("balance: {even: {bot: sensible, min: 30%, max: 70%}}", "even")
    assert check_packs([lab.game, even]) == 0
    assert check_packs([lab.game, even, lab.mod(KIND)]) == 1
    out = capsys.readouterr().out
    assert "ok     even: sensible's win_rate" in out and "MISSED kind" in out and "1 target met, 1 missed" in out


def test_tune_writes_a_small_change_as_a_mod_that_meets_the_targets(lab):
    mod, values = lab.mod(KIND), ("tuning.danger=0%..60%", "tuning.unused=0..20")
    found = lab.json("tune", *values, "--mod", mod, "--trials", 18, "--out", "My Fix")
    assert found["verdict"] == "tuned" and found["values"]["tuning.unused"]["to"] == 7
    assert 0.2 <= found["values"]["tuning.danger"]["to"] <= 0.35  # 75% of games are won at 32.6%
    assert "unused" not in (lab.folder / "My Fix/values.yaml").read_text()
    assert command("validate", lab.game, mod, "My Fix", "--strict").status == 0
    assert check_packs([lab.game, mod, "My Fix"]) == 0
    again = lab.json("tune", *values, "--mod", mod, "--mod", "My Fix", "--out", "more")
    assert again["verdict"] == "already met" and not (lab.folder / "more").exists()


def test_tune_says_when_the_targets_cannot_be_met(lab):
    result = lab("tune", "tuning.danger=48%..52%:2%", "--mod", lab.mod(KIND), "--out", "fix")
    assert result.status == 1 and "could not be met" in result.out and not (lab.folder / "fix").exists()


def test_tune_does_not_trust_a_lucky_sample(lab):
    lucky = next(seed for seed in range(1, 50, 2) if lab.json("sim", "--seed", seed, "--runs", 2)["won"] == 2)
    sure = f"balance: {{sure: {{bot: sensible, min: 100%, runs: 2, seed: {lucky}}}, more: {{bot: random, min: 0}}}}"
    result = lab("tune", "tuning.unused=0..9", "--mod", lab.mod(sure), "--out", "fix")
    assert result.status == 1 and "not on fresh seeds" in result.out


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--out", "mod"], "something is there already"),
        (["--out", "mod/inner"], "lie inside it"),
        (["--out", "fix", "--target", "kin"], "Did you mean 'kind'?"),
        (["--out", "fix", "--set", "tuning.bite=4"], "changes it later"),
    ],
)
def test_tune_refuses_before_it_plays(lab, arguments, told):
    result = lab("tune", "tuning.bite=1..9", "--mod", lab.mod(KIND), *arguments)
    assert result.status == 1 and told in result.err
