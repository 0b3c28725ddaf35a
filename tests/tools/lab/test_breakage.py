"""`apply` and `tune` say what a change breaks, and do not blame it for what failed already."""

import pytest

TESTS = """
scenarios:
  usual_wage: {steps: [{expect: tuning.wage == 2}]}
  usual_danger: {steps: [{expect: tuning.danger == 50%}]}
  wrong: {steps: [{expect: tuning.days == 4}]}
balance:
  risky: {bot: sensible, max: 90%, runs: 20}
  brief: {bot: sensible, metric: actions, max: 9, runs: 2}
  safe: {bot: sensible, min: 100%, runs: 20}
  endless: {bot: sensible, metric: actions, min: 50, runs: 2}
"""


@pytest.fixture(autouse=True)
def tests(lab):
    (lab.game / "tests.yaml").write_text(TESTS)


def test_apply_says_what_breaks_before_it_asks(lab):
    mod = lab.mod("patch: {tuning.danger: 0%}")
    said = lab("apply", mod, "--dry-run").out.partition("The change breaks ")[2].splitlines()
    assert said[0] == "1 of 3 scenarios and 1 of 4 targets:"
    assert [line.partition(":")[0].strip() for line in said[1:4]] == ["FAILED usual_danger", "MISSED risky", "Before"]
    assert said[4:] == ["These fail without it too: wrong, endless."]
    assert "breaks 1 of 3 scenarios:" in lab("apply", mod, "--dry-run", "--check", "scenarios").out
    assert "breaks" not in lab("apply", mod, "--dry-run", "--check", "none").out


def test_a_case_that_was_missed_already_does_not_hide_another(lab):
    (lab.game / "tests.yaml").write_text(
        "balance: {few: {bot: random, max: 0.9, runs: 20, each: {metric: [actions, win_rate]}}}"
    )
    said = lab("apply", lab.mod("patch: {tuning.danger: 0%}"), "--dry-run").out
    assert said.count("MISSED") == 1 and "MISSED few: random's win_rate" in said


def test_a_faulty_target_does_not_stop_apply(lab):
    (lab.game / "faulty.yaml").write_text("balance: {odd: {bot: nobody, min: 1%}}")
    result = lab("apply", lab.mod("patch: {tuning.unused: 1}"), "--yes")
    assert result.status == 0 and "none of 3 scenarios" in result.out and "not known what else" in result.err


def test_tune_names_the_scenarios_and_other_targets_that_its_mod_breaks(lab):
    easy = lab.mod("balance: {easy: {bot: sensible, min: 75%, runs: 20}}")
    found = lab.json("tune", "tuning.danger=0%..50%:50%", "--mod", easy, "--target", "easy", "--out", "fix")["breaks"]
    assert [[each["id"] for each in found[key]] for key in ("scenarios", "targets")] == [["usual_danger"], ["risky"]]
    assert found["targets"][0]["before"]["met"] and found["failed_before"] == ["wrong", "endless"]
