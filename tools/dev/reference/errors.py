"""The page of diagnostic codes, from the tests' snapshot of what Rondel prints for an example of each."""

from __future__ import annotations

import re
from pathlib import Path

from dev.reference.markdown import table

_SNAPSHOT = Path(__file__).resolve().parents[3] / "tests/analysis/messages.txt"
_OPENING = """\
# Errors and warnings

Every code that [`rondel validate`](../validating.md) and the other commands report, with an example and the message
that it gets. The examples are mods of a [small game](../../../tests/tiny_game.py).

An unknown name of any other [type](language.md#types) follows the same pattern, as in `unknown-direction`. A pack's own
[checks](../validating.md#checks-that-packs-define) warn under their ids, such as `sells-above-cost`.
"""


def errors_page() -> list[str]:
    reports = _SNAPSHOT.read_text(encoding="utf-8").strip().split("\n\n")
    return [_OPENING, *table(("Code", "Example", "Message"), map(_row, reports))]


def _row(report: str) -> tuple[str, str, str]:
    [(severity, code, message)] = re.findall(r"\A.*?: (error|warning|note)\[([a-z-]+)\]: (.+)", report)
    source = re.findall(r"^ +\d+ \| +(.+)", report, re.MULTILINE)
    hints = re.findall(r"^  hint: (.+)", report, re.MULTILINE)
    return (
        f"`{code}`" if severity == "error" else f"`{code}` ({severity})",
        f"`{source[0]}`" if source else "",
        " ".join([message, *hints]).replace("*", r"\*").strip(),
    )
