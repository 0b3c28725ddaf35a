"""The window's own text, in the player's language. `rondel translate` finds every phrase that is passed to `tr`."""

from __future__ import annotations

import re
from collections.abc import Mapping

_words: dict[str, str] = {}


def speak(words: Mapping[str, str]) -> None:
    """Sets the translations that `tr` uses, replacing the previous language."""
    _words.clear()
    _words.update(words)


def tr(phrase: str, /, **values: object) -> str:
    # Not str.format: a translation is a stranger's text, and must not reach attributes.
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), _words.get(phrase, phrase))
