"""What goes into the standalone game besides what PyInstaller finds by reading imports, and what stays out."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path, PurePath

from dev.bundling import ROOT

# Libraries import these only for features that Rondel never uses. GNU Readline is also under the GPL.
UNUSED_MODULES = [
    "tkinter",
    "_tkinter",
    "readline",
    "curses",
    "setuptools",
    "pip",
    "alembic",
    "sqlalchemy",
    "pydoc_data",
]
_UNUSED_FILES = (
    "arcade/lib/",  # FFmpeg for macOS; miniaudio decodes every sound
    "arcade/resources/system/fonts/ttf/Kenney/",
    "matplotlib/mpl-data/sample_data/",
)
# The player's graphics and sound drivers load these too, and may need newer ones than the building machine has.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so", "libmvec.so")


def package_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


def hidden_imports() -> list[str]:
    """Commands, pyglet's drivers and Matplotlib's backend are imported by a name that is worked out at run time."""
    found = [name for package in ("rondel", "rondel_tools", "pyglet") for name in _modules_of(package)]
    return [*found, "matplotlib.backends.backend_agg", "_cffi_backend"]


def _modules_of(package: str) -> Iterator[str]:
    """Goes by the files, since importing some of them needs a display or another system."""
    folder = package_folder(package)
    for path in sorted(folder.rglob("*.py")):
        if path.stem != "__main__":
            yield ".".join(path.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__")


def data_files() -> dict[str, Path]:
    """Each file by its place in the bundle. Rondel's own lie as they do in the wheel."""
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    files: dict[str, Path] = {}
    for included in wheel["only-include"]:
        top, _, rest = included.partition("/")
        files |= _files_in(ROOT / included, PurePath(wheel["sources"][top], rest))
    arcade, sounds = package_folder("arcade"), PurePath("resources/assets/sounds")
    files |= {
        name: path for name, path in _files_in(arcade / sounds, "arcade" / sounds).items() if path.suffix == ".wav"
    }
    return files | {"arcade/VERSION": arcade / "VERSION"}


def _files_in(folder: Path, place: PurePath) -> dict[str, Path]:
    """Python files are included, because `rondel translate` reads the window's texts from its source."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        (place / name).as_posix(): folder / name
        for name in names
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def is_wanted(place: str) -> bool:
    """Whether to keep a file that PyInstaller collected. Arcade's hook wrongly makes a folder of its VERSION file."""
    return not PurePath(place).as_posix().startswith((*_UNUSED_FILES, *_SYSTEM_LIBRARIES, "arcade/VERSION/"))
