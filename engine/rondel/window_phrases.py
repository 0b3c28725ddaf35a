"""Lists the window's own texts. They are read from the source, since importing the window needs a display."""

from __future__ import annotations

import ast
from functools import cache
from pathlib import Path


@cache
def window_phrases() -> tuple[str, ...]:
    phrases = []
    for folder in ("window", "play"):
        for path in sorted(Path(__file__).with_name(folder).rglob("*.py")):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                match node:
                    case ast.Call(ast.Name("tr"), [ast.Constant(str() as phrase)]):
                        phrases.append(phrase)
    return tuple(phrases)
