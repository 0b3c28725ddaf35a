"""`rondel zip` and `rondel docs`."""

import os
import zipfile

from support import command

PASSING = "scenarios: {calm: {steps: [{expect: player.coins == 0}]}}"


def test_a_zip_leaves_junk_out_and_is_the_same_each_time(tiny, tmp_path):
    pack = tiny.mod(PASSING)
    (pack / "README.md").write_text("Hello")
    out = pack / "first.zip"
    assert command("zip", pack, "--with", tiny.game, "--out", out).status == 0
    for name in (".git/config", "rules.yaml~", "art/Thumbs.db", "rules.yaml.bak", "__MACOSX/x"):
        (pack / name).parent.mkdir(exist_ok=True)
        (pack / name).write_text("junk")
    command("run", "--game", tiny.game, "--save", pack / "game.json")
    os.utime(pack / "rules.yaml", (0, 0))
    (pack / "rules.yaml").chmod(0o700)
    assert "Left out: game.json" in command("zip", pack, "--with", tiny.game, "--out", tmp_path).err
    assert (tmp_path / "mod-1.0.0.zip").read_bytes() == out.read_bytes()
    with zipfile.ZipFile(out) as archive:
        assert archive.namelist() == ["mod/README.md", "mod/pack.yaml", "mod/rules.yaml"]
    assert command("test", tiny.game, out).out == "1 passed, 0 failed\n"


def test_a_mod_that_does_not_work_is_not_zipped(tiny, tmp_path):
    for content, cause in ((PASSING.replace("0", "1"), "1 scenario failed"), ("enemys: {}", "Unknown section")):
        result = command("zip", tiny.mod(content), "--with", tiny.game, "--out", tmp_path / "mod.zip")
        assert result.status == 1 and cause in result.err
        assert not (tmp_path / "mod.zip").exists()


def test_neither_command_overwrites_other_work(tiny):
    pack = tiny.mod(PASSING)
    assert command("zip", pack, "--with", tiny.game, "--out", pack / "rules.yaml").status == 1
    assert command("docs", "--game", tiny.game, "--out", pack / "rules.yaml").status == 1
    assert (pack / "rules.yaml").read_text() == PASSING


def test_the_reference_covers_the_loaded_packs(tiny):
    pack = tiny.mod("""
        values:
          worth: {description: "A <b> | [c](d)", params: {owner: thing}, stages: [early, late], base: 1}
        patch:
          procedures.day.steps: {insert: {gamble: if chance(player.luck) then note(1)}, after: morning}
        """)
    page = command("docs", "--game", tiny.game, "--mod", pack).out
    for row in (
        "| `poked(target: thing)` | A thing is poked. | tiny |",
        r"| `worth(owner: thing)` | number | early, late | A \<b> \| \[c](d) | mod |",
        "| `coins` | number | stored | A stored number. | tiny |",
        "| `note(n: number)` |  | writes | Leaves a trace. | tiny |",
        "| `gamble` | `if chance(player.luck) then note(1)` | mod |\n| `evening` |",
        "| `actions.wait` | `turn` | tiny |",
        "can force these: `luck`.",
        "| `abs(x: number)` |",
    ):
        assert row in page
    assert "|  | the engine |" not in page, "an event or value of the engine's has no sentence"
