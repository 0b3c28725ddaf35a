# PyInstaller runs this file, and provides the names that it does not import. See freezing.py.
import json
import sys
from pathlib import Path

from dev.bundling import INTERNAL, contents
from dev.bundling.icon import write_icons

work = Path(DISTPATH)
png, ico = write_icons(work)

analysis = Analysis(
    [str(Path(SPECPATH, "program.py"))],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": "Agg"}},
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(entry[0])]
if sys.platform == "linux":  # there libraries find each other without links, which some unzip programs break
    files = [entry for entry in files if entry[2] != "SYMLINK"]
data = contents.data_files() | {"rondel/data/icon.png": png}
files += [(str(Path(place)), str(path), "DATA") for place, path in data.items()]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")] if sys.platform != "win32" else [],  # a path with accents works in any locale
    exclude_binaries=True,
    name="rondel",
    icon=str(ico) if sys.platform == "win32" else None,
    hide_console="minimize-late" if sys.platform == "win32" else None,
    contents_directory=INTERNAL,
)
COLLECT(program, files, name="rondel")

sources = {source: kind for _, source, kind in [*analysis.scripts, *analysis.pure, *files] if kind != "SYMLINK"}
(work / "sources.json").write_text(json.dumps(sources), encoding="utf-8")
