"""The lab takes a setting's values from its declaration."""

import pytest

SETTINGS = """
settings:
  doom: {type: flag, value: false, patch: {tuning.danger: 100%, tuning.bite: 1000}}
  gift: {type: number, value: 0, min: 0, max: 10, step: 5}
  sky: {type: choice, value: calm, options: {calm: {}, storm: {}}}
patch: {tuning.danger: 0%}
"""


@pytest.mark.parametrize(
    ("knob", "values"),
    [("gift", ["0", "5", "10"]), ("gift.value=5..10", ["5", "10"]), ("sky", ["calm", "storm"])],
)
def test_a_sweep_keeps_to_the_declared_values(lab, knob, values):
    found = lab.json("sweep", f"settings.{knob}", "--mod", lab.mod(SETTINGS), "--runs", 1)
    assert [point["written"][0] for point in found["points"]] == values


def test_a_swept_switch_changes_the_game(lab):
    files = ("--csv", "rows.csv", "--report", "page.html")
    found = lab.json("sweep", "settings.doom", "--mod", lab.mod(SETTINGS), "--runs", 2, *files)
    assert [point["estimate"]["value"] for point in found["points"]] == [1, 0]
    assert [row.split(",")[0] for row in (lab.folder / "rows.csv").read_text().splitlines()[1:]] == ["false", "true"]


@pytest.mark.parametrize(
    ("knob", "cause"), [("gift=0..20", "cannot be '20'"), ("doom=0..1", "no bounds"), ("gfit", "'gift'")]
)
def test_a_bad_knob_is_refused(lab, knob, cause):
    result = lab("sweep", f"settings.{knob}", "--mod", lab.mod(SETTINGS))
    assert result.status == 1
    assert cause in result.err
