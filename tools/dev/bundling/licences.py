"""Gathers the licence of everything that went into a bundle, from where each thing was installed."""

from __future__ import annotations

import io
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from importlib.metadata import Distribution, distributions
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from dev.bundling import ROOT
from dev.bundling.contents import package_folder
from rondel.packs.glyphs import own_font

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|authors)(?!.*\.pyc?$)", re.IGNORECASE)
_LICENCE_FIELDS = ("Author", "Author-email", "Home-page", "Project-URL", "License-Expression", "License")
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_FONT_COPYRIGHT = 0  # in a font's table of names


def write_licences(sources: Mapping[Path, str], folder: Path) -> list[Path]:
    """Takes each bundled file with its PyInstaller type. Returns the libraries for which no licence was found."""
    texts = {"Rondel": _read(ROOT / "LICENSE"), "Liberation fonts": _font_licence()}
    texts["Kenney sounds"] = _read(package_folder("arcade") / "resources/assets/sounds/License.txt")
    unclaimed = {path.resolve(): kind for path, kind in sources.items()}
    for package in distributions():
        files = {Path(str(file.locate())).resolve() for file in package.files or ()}
        if package.name != "rondel" and not files.isdisjoint(unclaimed):
            texts[f"{package.name} {package.version}"] = package_licence(package)
            unclaimed = {path: kind for path, kind in unclaimed.items() if path not in files}
    unknown, python = [], Path(sys.base_prefix).resolve()
    places = (python / "LICENSE.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
    if found := next(filter(Path.is_file, places), None):
        texts[f"Python {sysconfig.get_python_version()}"] = _read(found)
    else:
        unknown.append(Path(sys.executable))
    for library in (path for path, kind in unclaimed.items() if kind == "BINARY"):
        if owned := _system_licence(library):
            texts |= owned
        elif not _is_pythons(library, python):
            unknown.append(library)
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return unknown


def _is_pythons(library: Path, python: Path) -> bool:
    """On Windows, Python's own licence file also covers the libraries that it comes with."""
    return library.is_relative_to(python) and (sys.platform == "win32" or "python" in library.name.lower())


def package_licence(package: Distribution) -> str:
    """Its metadata comes first, since some packages state their licence only there."""
    fields = [f"{name}: {value}" for name in _LICENCE_FIELDS for value in package.metadata.get_all(name, ())]
    fields += [line for line in package.metadata.get_all("Classifier", ()) if line.startswith("License")]
    files = [
        f"---- {file} ----\n\n{_read(Path(str(file.locate())))}"
        for file in package.files or ()
        if _LICENCE_FILE.match(file.name) or (file.parts[0].endswith(".dist-info") and "licenses" in file.parts)
    ]
    return "\n\n".join(["\n".join([f"{package.name} {package.version}", *fields]), *files]) + "\n"


def _font_licence() -> str:
    """Arcade ships the fonts without their licence's text, which fontTools happens to carry."""
    notice = TTFont(io.BytesIO(own_font("Sans_Regular")))["name"].getDebugName(_FONT_COPYRIGHT)
    carried = package_licence(Distribution.from_name("fonttools"))
    text = re.search(r"SIL OPEN FONT LICENSE Version 1\.1.*?DEALINGS IN THE FONT SOFTWARE\.", carried, re.DOTALL)
    return f"{notice}\n\n{text[0] if text else 'SIL Open Font License 1.1: https://openfontlicense.org'}\n"


def _system_licence(library: Path) -> dict[str, str]:
    """Asks the package manager of Debian or Ubuntu. Elsewhere it finds nothing."""
    for line in _output("dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"):
        package = line.partition(":")[0]
        if (path := Path("/usr/share/doc", package, "copyright")).is_file():
            cited = sorted(set(map(Path, _COMMON_LICENCE.findall(_read(path)))))
            return {package: "\n\n".join(_read(each) for each in (path, *cited) if each.is_file())}
    return {}


def _output(*command: str) -> Iterator[str]:
    if shutil.which(command[0]):
        yield from subprocess.run(command, capture_output=True, errors="replace").stdout.splitlines()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
