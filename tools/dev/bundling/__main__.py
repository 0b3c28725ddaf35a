"""Freezes the game, adds its papers, tries it, and only then puts it and its zip in the folder that was asked for."""

from __future__ import annotations

import shutil
import sys
import tempfile
from pathlib import Path

from dev.bundling import ROOT
from dev.bundling.freezing import freeze
from dev.bundling.licences import write_licences
from dev.bundling.output import check_replaceable, replace, write_zip, zip_name
from dev.bundling.trial import try_out
from rondel import RondelError


def build(out: Path) -> None:
    check_replaceable(out / "rondel")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=out) as temporary:
        work = Path(temporary)
        print("Freezing the game. This takes a few minutes ...", flush=True)
        folder, sources = freeze(work)
        for path in write_licences(sources, folder / "licences"):
            print(f"Warning: no licence was found for {path}. Add it before you share the game.", file=sys.stderr)
        shutil.copy(Path(__file__).with_name("README.txt"), folder)
        shutil.copytree(ROOT / "docs", folder / "docs")
        print("Trying it ...", flush=True)
        try_out(folder, work / "trial")
        write_zip(folder, work / zip_name())
        replace(out / "rondel", folder)
        archive = (work / zip_name()).replace(out / zip_name())
    print(f"Built {out / 'rondel'} and {archive} ({archive.stat().st_size / 1e6:.0f} MB).")


def main(out: str) -> int:
    try:
        build(Path(out))
    except (RondelError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
