import io
import shutil
from pathlib import Path

import pytest

from rondel_tools.apply import plan
from support import command, write_pack


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def applied(desk, content, *below):
    """The lines that the diff adds, once the rules are seen to equal those that the mod gave."""
    mod = desk.bench.mod(content, "edits")
    wanted = desk.value("", *below, mod)
    result = desk.run("apply", mod, "--yes", *(word for each in below for word in ("--mod", each)))
    assert result.status == 0, result.err
    assert desk.value("", *below) == wanted
    return [line[1:].strip() for line in result.out.splitlines() if line[:1] == "+" and line[:3] != "+++"]


def test_a_value_changes_and_no_other_byte(desk):
    before = desk.source.read_bytes()
    applied(desk, "patch: {enemies.wolf.stats.might: 7, tuning.share: {multiply: 2}}")
    assert desk.source.read_bytes() == before.replace(b"might: 6 ", b"might: 7 ").replace(b"25%", b"50%")


@pytest.mark.parametrize(
    ("patch", "lines"),
    [
        ("enemies.beast.stats.might: 5", ["stats: {health: 10, might: 5}"]),
        ("enemies.rat.stats.might: 5", ["rat: {extends: beast, tags: [small], stats: {might: 5}}"]),
        ("enemies.wolf.stats: {coins: 1}", ["coins: 1"]),
        ("enemies.wolf.stats.might: {remove: true}", ["might: {remove: true}  # bites hard"]),
        ("enemies.wolf.stats.luck: {remove: true}", []),
        ("enemies.bat: {remove: true}", []),
        ("enemies.bat.extends: rat", ["extends: rat"]),
        ("curves.cost.points: {3: 9}", ["cost: {points: {1: 0, 2: 5, 3: 9}, growth: 1.5, round: up}"]),
        ("enemies.*.stats.health: 100", ["stats: {health: 100, might: 4}", "stats: {health: 100, might: 0.125}"]),
    ],
)
def test_each_value_goes_where_an_author_would_put_it(desk, patch, lines):
    assert applied(desk, f"patch:\n  {patch}") == lines


def test_a_child_that_is_held_back_gets_its_own_value(desk):
    lines = applied(desk, "patch: {enemies.beast.stats.might: 5, enemies.rat.stats.might: 4}")
    assert lines == ["stats: {health: 10, might: 5}", "rat: {extends: beast, tags: [small], stats: {might: 4}}"]


def test_a_child_is_also_held_against_a_mode_that_changes_its_parent(desk):
    desk.rewrite("tuning:", "modes:\n  plain: {}\n  hard: {patch: {enemies.beast.stats.might: 9}}\ntuning:")
    assert len(applied(desk, "patch: {enemies.rat.stats.might: 4}")) == 1
    assert desk.value("enemies.rat.stats.might", mode="hard") == 4


def test_new_entries_go_beside_their_parent(desk):
    applied(desk, "enemies: {cub: {extends: wolf, stats: {might: 1}}}\ntuning: {fee: 2}\nstatuses: {wet: {}}")
    text = desk.source.read_text(encoding="utf-8")
    assert "0.125}\n\n  cub:\n    extends: wolf\n    stats: {might: 1}\n\nitems:" in text
    assert text.endswith("  share: 25%\n  fee: 2\n")
    assert "applied already" in desk.run("apply", desk.out).err


def test_a_value_that_another_mod_wrote_or_needs_changes_in_that_mod(desk):
    below = desk.bench.mod(
        """
        stats:
          charm: {description: Only this mod knows it.}
        patch:
          tuning.toll: {multiply: 2}
          enemies.*.stats.might: {add: 1}
        """
    )
    before = contents(desk.game)
    lines = applied(desk, "patch: {tuning.toll: 11, enemies.wolf.stats: {might: 20, charm: 1}}", below)
    assert sorted(lines) == ["enemies.wolf.stats.might: 20", "enemies.wolf.stats: {charm: 1}", "tuning.toll: 11"]
    assert contents(desk.game) == before


def test_a_default_is_changed_where_it_stands_and_a_dormant_file_is_left_alone(desk):
    manifest = 'id: mod\nversion: 1.0.0\nrequires: {tiny: "*"}\noptional: {absent: "*"}'
    dormant = "only_with: absent\npatch: {tuning.fee: 3}"
    below = desk.bench.mod("defaults: {tuning: {fee: 1}}", manifest=manifest, with_absent=dormant)
    mod = write_pack(desk.out, "patch: {tuning.fee: 2}", requires="mod")
    assert desk.run("apply", mod, "--mod", below, "--yes").status == 0
    assert (below / "rules.yaml").read_text() == "defaults: {tuning: {fee: 2}}"
    assert (below / "with_absent.yaml").read_text() == dormant


def test_a_shared_anchor_changes_only_where_the_mod_says(desk):
    desk.rewrite("toll: 5", "toll: &five 5\n  fee: *five")
    assert applied(desk, "patch: {tuning.toll: 6}") == ["toll: &five 6", "fee: 5"]


@pytest.mark.parametrize(("flags", "answer", "status"), [([], "n\n", 1), ([], "", 1), (["--dry-run"], "y\n", 0)])
def test_nothing_is_written_without_a_yes(desk, monkeypatch, flags, answer, status):
    mod, before = desk.bench.mod("patch: {tuning.toll: 6}"), contents(desk.game)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    result = desk.run("apply", mod, *flags)
    assert result.status == status and "-  toll: 5\n+  toll: 6\n" in result.out
    assert contents(desk.game) == before
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert desk.run("apply", mod).status == 0
    assert "nothing to apply" in desk.run("apply", mod).out


def test_a_file_saved_during_the_question_is_left_alone(desk, monkeypatch):
    class Slow(io.StringIO):
        def readline(self):
            desk.rewrite("25%", "26%")
            return "y\n"

    monkeypatch.setattr("sys.stdin", Slow())
    assert "has changed since" in desk.run("apply", desk.bench.mod("patch: {tuning.toll: 6}")).err
    assert desk.value("tuning") == {"toll": 5, "share": 0.26}


def test_a_failed_write_leaves_every_file_as_it_was(desk, monkeypatch):
    mod, before = desk.bench.mod("patch: {tuning.toll: 6, enemies.ogre.stats.health: 1}"), contents(desk.game)
    replace = Path.replace

    def failing(draft, target):
        if target.name == "tables.yaml":
            raise OSError(28, "No space left on device")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert "No space left" in desk.run("apply", mod, "--yes").err
    assert contents(desk.game) == before


def test_zips_and_installed_packs_are_refused(desk, monkeypatch):
    mod = desk.bench.mod("patch: {tuning.toll: 6}")
    packed = shutil.make_archive(desk.folder / "packed", "zip", desk.game)
    assert "tuning.toll is written in the zip" in command("apply", mod, "--game", packed, "--yes").err
    monkeypatch.setattr(plan, "_INSTALLED", desk.folder.resolve())
    assert "installed with Rondel" in desk.run("apply", mod, "--yes").err


def test_a_result_that_would_differ_is_refused(desk):
    mod = desk.bench.mod("patch: {procedures.day.steps: {insert: {noon: note(1)}, after: morning}}")
    before = contents(desk.game)
    assert "changes the order of procedures.day.steps" in desk.run("apply", mod, "--yes").err
    assert contents(desk.game) == before


def test_the_default_game_takes_a_plain_patch(tmp_path):
    mod = write_pack(tmp_path / "tuned", "patch: {enemies.slug.stats.health: 1234}")
    result = command("apply", mod, "--dry-run", "--check", "none")
    assert result.status == 0 and "\n+      health: 1234\n" in result.out
