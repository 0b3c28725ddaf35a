"""Keeps an import or an export from overwriting anyone's work."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from rondel import RondelError
from rondel_tools.apply.files import write_together
from rondel_tools.sheets.edits import edited_rows
from rondel_tools.sheets.formats import read_grids
from rondel_tools.sheets.mod import CHANGES, MANIFEST
from rondel_tools.sheets.model import Findings, Table
from rondel_tools.sheets.stamps import is_stamp

_SEAL = re.compile(rb"# Written by `rondel sheet import` \(\w+\)\.\n")


def write_mod(files: dict[str, bytes], folder: Path, *, replace: bool) -> None:
    """Writes the mod into a new or empty folder, or over an earlier import that nobody has edited."""
    try:
        present = sorted(path.name for path in folder.iterdir() if path.name[0] != ".") if folder.exists() else []
        old = {name: (folder / name).read_bytes().replace(b"\r\n", b"\n") for name in present if name in files}
    except OSError as error:
        raise RondelError(f"{folder}: the mod cannot be written here: {error.strerror}.") from None
    if present:
        if other := [name for name in present if name not in files] or ([] if _is_sealed(old) else present):
            raise RondelError(f"{folder}: this folder holds other work ({other[0]}). Name a new or empty one.")
        kept = {line for line in old[CHANGES].splitlines() if not line.startswith(b"#")}
        if not (replace or kept <= set(files[CHANGES].splitlines())):
            raise RondelError(f"{folder}: this holds an import with other values. Give --replace, or a new folder.")
    write_together({folder / name: data for name, data in _sealed(files).items()})


def _sealed(files: dict[str, bytes]) -> dict[str, bytes]:
    digest = hashlib.sha256(files[MANIFEST] + files[CHANGES]).hexdigest()[:12]
    return {**files, MANIFEST: f"# Written by `rondel sheet import` ({digest}).\n".encode() + files[MANIFEST]}


def _is_sealed(files: dict[str, bytes]) -> bool:
    return len(files) == 2 and _sealed({**files, MANIFEST: _SEAL.sub(b"", files[MANIFEST], count=1)}) == files


def holds_work(path: Path, tables: dict[str, Table]) -> bool:
    """Whether the file is anything but an export that nobody has added to."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return False
    findings = Findings()
    try:
        grids = read_grids(path)
    except RondelError:
        return True
    stamped = any(is_stamp(raw) for grid in grids for cells in grid.rows.values() for raw in cells.values())
    return bool(not stamped or edited_rows(grids, tables, findings) or findings.errors or findings.warnings)
