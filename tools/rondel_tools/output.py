"""Results go to standard output and all else to standard error. A pack's text never steers the terminal."""

from __future__ import annotations

import json
import sys
from typing import Any

from rondel.source.text import printable


def _safe(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def tell(text: str) -> None:
    print(_safe(text))


def complain(text: str) -> None:
    print(_safe(text), file=sys.stderr)


def tell_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
