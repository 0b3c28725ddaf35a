"""The window's own text, in the player's language. `rondel translate` finds every phrase that is passed to `tr`."""

from __future__ import annotations

from functools import lru_cache

from rondel.plurals import ENGLISH
from rondel.source.wording import Translation, Wording, Words, code_of, placeholders_of

_words = Words()


def speak(words: Words) -> None:
    """Sets the translations that `tr` uses, replacing the previous language."""
    _words.texts.clear()
    _words.texts.update(words.texts)


def tr(phrase: str, /, **values: object) -> str:
    """A phrase may have plurals, as in "{count} {count|card|cards}"."""
    translation = _words.of(phrase)
    if not values:  # it may be a pack's name, whose braces are only letters
        return translation.text if translation else phrase
    wording, names = _fitted(phrase, translation or Translation.plain(ENGLISH, phrase))
    return wording.fill([str(values[name]) for name in names])


@lru_cache(maxsize=256)
def _fitted(phrase: str, translation: Translation) -> tuple[Wording, list[str]]:
    return Wording(phrase, translation), [code_of(each) for each in placeholders_of(phrase)]
