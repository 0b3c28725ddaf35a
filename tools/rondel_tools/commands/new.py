"""Start a mod that works.

It comes with a scenario that passes, and with the settings by which an editor completes and checks its files.
"""

from __future__ import annotations

import argparse
import re
import shlex
import tempfile
import unicodedata
from pathlib import Path

import rondel
from rondel import Diagnostic, RondelError
from rondel.packs.files import MANIFESTS
from rondel.packs.order import find_pack
from rondel.play.scenarios import run_scenario
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from rondel.validation import validate
from rondel_tools.editor import FOLDER, wire_editor
from rondel_tools.options import DEFAULT_GAME
from rondel_tools.output import tell
from rondel_tools.starters import TEMPLATES, starter_files

EXAMPLES = """\
  rondel new my_mod
  rondel new leeches --template enemy
  rondel new charms --game dungeon --template item
  rondel new their_mod --schemas"""
_HARMLESS = (".", "readme", "licen", "desktop.ini", "thumbs.db")  # how a fresh repository's files begin


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder, whose name gives the id")
    parser.add_argument("--game", metavar="ID", default=DEFAULT_GAME, help="what to mod (default: %(default)s)")
    parser.add_argument("--template", choices=TEMPLATES, default=TEMPLATES[0], help="default: %(default)s")
    parser.add_argument("--schemas", action="store_true", help="only wire an existing pack to editors")


def run(options: argparse.Namespace) -> int:
    try:
        if options.schemas:
            done = _refresh_schemas(options.folder)
        else:
            done = _create(options.folder, options.game, options.template)
    except OSError as error:
        raise RondelError(f"{error.filename or options.folder}: this cannot be written: {error.strerror}.") from None
    tell(done)
    return 0


def _refresh_schemas(folder: Path) -> str:
    if not any((folder / name).is_file() for name in MANIFESTS):
        raise RondelError(f"{folder}: this is not a folder with a pack.yaml.")
    wire_editor(folder)
    return f"Wrote {(folder / FOLDER).as_posix()}."


def _create(folder: Path, game: str, template: str) -> str:
    """Gives what to tell the user."""
    _check_free(folder)
    rules, base = rondel.load(game), find_pack(game, Report())
    assert base
    mod_id = _id_for(folder)
    if mod_id in (*shipped_packs(), base.id):
        raise RondelError(f"There is already a pack called '{mod_id}'. Pick another name for the folder.")
    files = starter_files(mod_id, template, rules, base)
    with tempfile.TemporaryDirectory() as scratch:  # a mod of the game may have changed what a template relies on
        _write(Path(scratch), files)
        if fault := _first_fault(Path(scratch), mod_id, game):
            raise RondelError(f"The template '{template}' does not fit '{base.id}', as it would fail: {fault.message}")
    _write(folder, files)
    wire_editor(folder)
    # A shipped game is found by its id, and any other must be named in each command.
    shown, others = _quoted(folder.as_posix()), [] if game in shipped_packs() else [_quoted(game)]
    play = " ".join([*(f"--game {other}" for other in others), "--mod", shown])
    return (
        f"Made the mod '{mod_id}' for '{base.id}'. Edit {(folder / f'{template}.yaml').as_posix()}, and then:\n"
        f"  rondel test {' '.join([*others, shown])}\n  rondel play {play} --scenario {mod_id}_works"
    )


def _quoted(path: str) -> str:
    """Double quotes serve every shell."""
    return path if shlex.quote(path) == path else f'"{path}"'


def _check_free(folder: Path) -> None:
    if folder.is_file():
        raise RondelError(f"{folder}: this is a file. Name a new or empty folder.")
    found = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
    if taken := [name for name in found if not name.lower().startswith(_HARMLESS)]:
        raise RondelError(f"{folder}: this folder already holds {taken[0]}. Name a new or empty one.")


def _id_for(folder: Path) -> str:
    """It begins the ids in the templates, so that those of two mods never clash."""
    letters = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    words = re.sub(r"[^a-z0-9]+", "_", letters.lower()).strip("_")
    return words if words[:1].isalpha() and words not in ("true", "false", "null") else f"mod_{words}".rstrip("_")


def _first_fault(folder: Path, mod_id: str, game: str) -> Diagnostic | None:
    validation = validate([folder] if game in shipped_packs() else [game, folder])
    errors = [found for found in validation.diagnostics if found.severity == "error"]
    own = [scenario for scenario in validation.scenarios if scenario.entry.place.source.pack == mod_id]
    return errors[0] if errors else next(filter(None, map(run_scenario, own)), None)


def _write(folder: Path, files: dict[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        with (folder / name).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
