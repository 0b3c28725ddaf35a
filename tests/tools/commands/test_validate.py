import pytest

from support import command

TYPO = "items:\n  gem:\n    stats: {mihgt: 1}"


def test_sound_packs_exit_with_0(tiny):
    result = command("validate", tiny.game, tiny.mod())
    assert result.status == 0 and result.out.endswith("no faults\n")


def test_faults_are_printed_and_counted_and_exit_with_1(tiny):
    result = command("validate", tiny.game, tiny.mod(TYPO))
    assert result.status == 1 and "stats: {mihgt: 1}" in result.out and result.out.endswith("1 error, 0 warnings\n")


def test_json_has_the_keys_that_other_programs_rely_on(tiny, monkeypatch):
    monkeypatch.chdir(tiny.folder)
    tiny.mod(TYPO + "\n  pebble: {}")
    typo, twice = command("validate", "tiny", "mod", "--format", "json").json["diagnostics"]
    place = {"severity": "error", "code": "unknown-stat", "file": "mod/rules.yaml", "line": 3, "column": 13}
    assert place.items() <= typo.items() and "mihgt" in typo["message"] and "might" in typo["hint"]
    assert twice["related"][0]["file"] == "tiny/rules.yaml" and twice["related"][0]["line"] > 1


def test_the_github_format_is_one_annotation_for_each_fault(tiny, monkeypatch):
    monkeypatch.chdir(tiny.folder)
    tiny.mod("items:\n  gem:\n    stats: {luck: 30}")
    line = command("validate", "tiny", "mod", "--format", "github").out.split("\n")[0]
    assert line.startswith(
        "::error file=mod/rules.yaml,line=3,col=19,endColumn=20,title=bad-value::"
    ) and line.endswith("30%25?")


@pytest.mark.parametrize(("options", "status"), [([], 0), (["--strict"], 1)])
def test_a_warning_fails_only_when_strict(tiny, options, status):
    (tiny.mod() / "rules.yaml").write_bytes("# café".encode("cp1252"))
    result = command("validate", tiny.game, tiny.folder / "mod", *options)
    assert result.status == status and "1 warning" in result.out


@pytest.mark.parametrize("name", ["no_such_pack", "x" * 5000, "", __file__], ids=["absent", "long", "empty", "file"])
def test_something_that_is_no_pack_is_a_diagnostic(name):
    result = command("validate", name, "--format", "json")
    assert result.status == 1 and len(result.json["diagnostics"]) == 1


def test_a_mod_is_checked_over_the_shipped_game_that_it_requires(tiny):
    manifest = "id: mod\nversion: 1\nrequires: {loop: '*'}"
    result = command("validate", tiny.mod("patch: {enemies.slgu.stats.health: 20}", manifest=manifest))
    assert result.status == 1 and "Did you mean 'slug'?" in result.out


def test_a_games_scenarios_are_no_concern_of_a_mod_named_beside_it(tiny):
    (tiny.game / "own.yaml").write_text("scenarios: {own: {steps: [{expect: tuning.own == 1}]}}\ntuning: {own: 1}")
    mod = tiny.mod("patch: {tuning.own: {remove: true}}\nscenarios: {modded: {steps: [{expect: true}]}}")
    assert command("validate", tiny.game, mod).status == 0
    assert command("test", tiny.game, mod, "--verbose").out.split()[:4] == ["ok", "own", "ok", "modded"]
