"""The pages of the manual that are made from the code and the schemas."""

from __future__ import annotations

from pathlib import Path

from dev.reference.builtins import builtins_page
from dev.reference.commands import commands_page
from dev.reference.errors import errors_page
from dev.reference.keys import keys_page
from dev.reference.limits import limits_page

REFRESH = "python -m dev.reference"
_FOLDER = Path(__file__).resolve().parents[3] / "docs/modder/reference"
PAGES = {
    _FOLDER / "builtins.md": builtins_page,
    _FOLDER / "commands.md": commands_page,
    _FOLDER / "errors.md": errors_page,
    _FOLDER / "keys.md": keys_page,
    _FOLDER / "limits.md": limits_page,
}


def text_of(page: Path) -> str:
    return "\n".join([f"<!-- Generated. To refresh: {REFRESH} -->", "", *PAGES[page]()]).rstrip() + "\n"
