"""Puts a finished bundle in the user's folder, and zips it."""

from __future__ import annotations

import platform
import shutil
import stat
import sys
import zipfile
from pathlib import Path

from dev.bundling import INTERNAL
from rondel import RondelError, __version__

_MOST_BYTES = 150_000_000
_OUR_NAMES = {INTERNAL, "rondel", "rondel.exe", "docs", "licences", "README.txt", ".DS_Store"}
_UNIX = 3  # as a zip names the system whose file modes it holds


def zip_name() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"rondel-{__version__}-{system}-{platform.machine().lower()}.zip"


def check_replaceable(folder: Path) -> None:
    """Only an earlier bundle may be deleted. A checkout, for one, is often called `rondel` too."""
    if folder.is_symlink() or folder.is_file():
        raise RondelError(f"{folder} is in the way. Move it, or choose another OUT_DIR.")
    names = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
    if strangers := sorted(names - _OUR_NAMES if INTERNAL in names else names):
        raise RondelError(
            f"{folder} would be replaced, but its '{strangers[0]}' is not from an earlier build. "
            "Move it, or choose another OUT_DIR."
        )


def replace(old: Path, new: Path) -> None:
    check_replaceable(old)
    if old.exists():
        shutil.rmtree(old)
    new.rename(old)


def write_zip(folder: Path, target: Path) -> None:
    """Keeps file modes, and the links that libraries on macOS need. `shutil.make_archive` would follow those."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = _UNIX, (stat.S_IFLNK | 0o777) << 16
                archive.writestr(link, path.readlink().as_posix())
            else:
                archive.write(path, name)
    if (size := target.stat().st_size) >= _MOST_BYTES:
        raise RondelError(f"The zip has {size / 1e6:.0f} MB, and must stay under {_MOST_BYTES / 1e6:.0f} MB.")
