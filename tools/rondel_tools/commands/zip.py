"""Pack a mod for sharing, once it validates and passes its scenarios.

Hidden files, backups, saves and other zips are left out. The same files always give the same zip.
"""

from __future__ import annotations

import argparse
import io
import re
import zipfile
from pathlib import Path

from rondel import ContentError, RondelError
from rondel.packs.files import StorageFault
from rondel.packs.order import find_pack
from rondel.packs.pack import Pack
from rondel.source.report import Report
from rondel.writing import write_atomically
from rondel_tools.checks import count_failures, valid_scenarios
from rondel_tools.output import complain, counted, tell

EXAMPLES = """\
  rondel zip my_mod
  rondel zip my_addon --with their_mod.zip --out dist/addon.zip"""
_JUNK = re.compile(
    r"(.*/)?(thumbs\.db|desktop\.ini|__pycache__/.*|#[^/]*#|.*~|.*\.(bak|old|orig|rej|swp|tmp|log|pyc|zip))", re.I
)
_PLAYED_GAMES = (b'{"format":"rondel-save"', b'{"format":"rondel-recording"')
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the pack's folder")
    parser.add_argument("--out", metavar="FILE", type=Path, help="the zip, or its folder (default: ID-VERSION.zip)")
    parser.add_argument(
        "--with",
        dest="others",
        metavar="PACK",
        action="append",
        default=[],
        help="a pack that it requires and that is not shipped; repeatable",
    )


def run(options: argparse.Namespace) -> int:
    report = Report()
    pack = find_pack(options.folder, report)
    if pack is None:
        raise ContentError(report.diagnostics)
    scenarios = valid_scenarios([*options.others, options.folder])
    own = [scenario for scenario in scenarios if scenario.entry.place.source.pack == pack.id]
    if failed := count_failures(own):
        raise RondelError(f"{counted(failed, 'scenario')} failed, so no zip was written.")
    name = f"{pack.id}-{pack.version}.zip"
    out = options.out or Path(name)
    files = _wanted_files(pack)
    try:
        out = out / name if out.is_dir() else out
        _replace(out, _archive(pack.id, files))
    except OSError as error:
        raise RondelError(f"{out}: the zip cannot be written: {error.strerror}.") from None
    tell(f"Wrote {out.as_posix()}: {counted(len(files), 'file')}, {counted(len(own), 'scenario')} passed.")
    return 0


def _wanted_files(pack: Pack) -> dict[str, bytes]:
    files = {}
    for name in pack.files.readers:
        try:
            if not _JUNK.fullmatch(name) and not (data := pack.files.read(name)).startswith(_PLAYED_GAMES):
                files[name] = data
            else:
                complain(f"Left out: {name}")
        except StorageFault as fault:
            raise RondelError(f"{pack.files.shown(name)}: {fault.args[0]}") from None
    return files


def _archive(folder: str, files: dict[str, bytes]) -> bytes:
    """Nothing of the machine goes in: no dates, owners or permissions."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(f"{folder}/{name}")
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _replace(path: Path, data: bytes) -> None:
    if path.suffix.lower() != ".zip":
        raise RondelError(f"{path}: name a file that ends in .zip, or a folder that exists.")
    write_atomically(path, data)
