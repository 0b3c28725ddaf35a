import json
import os
import signal
import subprocess
import sys

import pytest

from rondel.storage.saves import UnreadableSave, previous_of, read_save
from rondel.storage.specs import LoadSpec
from support import command

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and a limit on the size of files")
COUNTING = "actions: {count: {during: turn, do: player.coins += 1}}"

# Each child saves over a fresh copy and is killed one call of C code later than the last, until one gets through.
KILLED = """
import os, shutil, signal, sys
from pathlib import Path
from rondel.storage.specs import LoadSpec
from rondel.storage.saves import read_save, write_save

save = Path(sys.argv[1])
rules, game = read_save(save, LoadSpec())
game.act("count")
DISK = {"open", "write", "flush", "fsync", "__exit__", "chmod", "replace", "unlink", "mkdir"}

def count_down(frame, event, called):
    global left
    if event in ("c_call", "c_return") and called.__name__ in DISK:
        left -= 1
        if left < 0:
            os.kill(os.getpid(), signal.SIGKILL)

for left in range(1000):
    folder = shutil.copytree(save.parent, save.parent.with_name(f"killed{left:03}"))
    if os.fork() == 0:
        sys.setprofile(count_down)
        write_save(folder / save.name, rules, game)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    print(status)
    sys.stdout.flush()
    if status != -signal.SIGKILL:
        break
"""


def coins(path):
    state = json.loads(path.read_bytes())["state"]
    return next(thing for thing in state["things"] if thing["id"] == state["player"])["stats"]["coins"]


def save_again(desk):
    assert desk.load("--do", "count", "--save", desk.save).status == 0


def test_a_new_save_has_nothing_beside_it_and_a_later_one_keeps_the_one_before(desk):
    desk.start(COUNTING)
    assert list(desk.files) == ["a.json"]
    save_again(desk)
    save_again(desk)
    assert sorted(desk.files) == ["a.json", "a.json.previous"]
    assert (coins(desk.save), coins(previous_of(desk.save))) == (2, 1)


def test_a_damaged_save_is_left_alone_and_the_previous_one_is_offered(desk):
    desk.start(COUNTING)
    save_again(desk)
    desk.save.write_bytes(desk.save.read_bytes()[:100])
    before = desk.files
    with pytest.raises(UnreadableSave, match=r"(?s)damaged.*a\.json\.previous") as refusal:
        read_save(desk.save, LoadSpec())
    assert read_save(refusal.value.previous, LoadSpec())[1].outcome == "playing"
    assert desk.files == before
    refusal.value.previous.write_text("")
    assert "previous" not in desk.load().err.replace(str(desk.save), "")


def test_saving_over_a_newer_save_keeps_it_and_the_sound_previous_one(desk):
    desk.start(COUNTING)
    save_again(desk)
    desk.save.write_text(json.dumps(json.loads(desk.save.read_bytes()) | {"version": 99}))
    before = desk.files
    assert "newer Rondel" in desk.load().err and desk.files == before
    desk.start(COUNTING)
    assert desk.files["a.unreadable.json"] == before["a.json"]
    assert desk.files["a.json.previous"] == before["a.json.previous"]


@posix_only
def test_a_process_killed_at_any_moment_of_saving_leaves_saves_that_open(desk):
    desk.start(COUNTING)
    save_again(desk)
    printed = subprocess.run([sys.executable, "-c", KILLED, desk.save], capture_output=True, text=True, check=True)
    *killed, last = map(int, printed.stdout.split())
    assert set(killed) == {-signal.SIGKILL} and last == 0
    folders = sorted(desk.bench.folder.glob("killed*"))
    left = {tuple((folder / name).read_bytes() for name in ("a.json", "a.json.previous")) for folder in folders}
    found = set()
    for pair in left:
        for path, data in zip((desk.save, previous_of(desk.save)), pair, strict=True):
            path.write_bytes(data)
            read_save(path, LoadSpec())
        found.add((coins(desk.save), coins(previous_of(desk.save))))
    assert found == {(1, 0), (1, 1), (2, 1)}


def test_an_old_draft_is_cleared_away_and_a_fresh_one_is_not(desk):
    desk.start(COUNTING)
    old, fresh = (desk.save.with_name(f".a.json.{name}.draft") for name in ("old", "fresh"))
    old.touch(), fresh.touch()
    os.utime(old, (0, 0))
    save_again(desk)
    assert fresh.exists() and not old.exists()


@posix_only
def test_a_disk_that_fills_up_leaves_the_old_saves_and_says_so(desk):
    import resource

    desk.start(COUNTING)
    save_again(desk)
    before = desk.files
    result = subprocess.run(
        [sys.executable, "-B", "-m", "rondel_tools", "run", "--load", desk.save, "--do", "count", "--save", desk.save],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1 and "cannot be written: File too large" in result.stderr
    assert desk.files == before


@posix_only
def test_saving_goes_through_a_link_keeps_the_mode_and_spares_what_is_no_file(desk):
    desk.start(COUNTING)
    link, pipe = desk.bench.folder / "link.json", desk.bench.folder / "pipe"
    link.symlink_to(desk.save)
    desk.save.chmod(0o600)
    desk.load("--do", "count", "--save", link)
    assert link.is_symlink() and coins(desk.save) == 1 and desk.save.stat().st_mode & 0o777 == 0o600
    os.mkfifo(pipe)
    assert "not an ordinary file" in command("run", "--load", link, "--save", pipe).err and pipe.is_fifo()
