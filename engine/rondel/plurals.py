"""Which form of a word a number takes in a language, by the rules of Unicode's CLDR."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.plural import PluralRule

FORMS = ("zero", "one", "two", "few", "many", "other")
ENGLISH = "en"
_NUMBER = re.compile(r"-?[0-9][0-9,]{0,24}(\.[0-9]{1,2})?")
_SAMPLES = (*map(str, range(1, 30)), "0", "100", "101", "102", "1000000", "1.5", "0.5")


def form_of(language: str, number: str) -> str:
    """`number` is as the player reads it, since 1.001 is shown as 1. What is no number takes `other`."""
    # Packs are written in English, and should not wait for Babel. It also stands in for an unknown language.
    if language == ENGLISH or (rule := _rule(language)) is None:
        return "one" if number in ("1", "-1") else "other"
    return rule(Decimal(number.replace(",", ""))) if _NUMBER.fullmatch(number) else "other"


def forms_of(language: str) -> tuple[str, ...]:
    """The forms that the language has, in CLDR's order."""
    rule = None if language == ENGLISH else _rule(language)
    tags = {"one"} if rule is None else rule.tags
    return tuple(form for form in FORMS if form in tags or form == "other")


def examples_of(language: str, form: str) -> str:
    """Up to three numbers that take the form, for a translator to go by."""
    return ", ".join([number for number in _SAMPLES if form_of(language, number) == form][:3])


def is_known(language: str) -> bool:
    return _rule(language) is not None


@lru_cache(maxsize=64)
def _rule(language: str) -> PluralRule | None:
    from babel import Locale, UnknownLocaleError  # slow to import, and most games have no use for it

    for code in (language, language.partition("_")[0]):  # a variant of one's own, such as pl_silly, counts as pl
        try:
            return Locale.parse(code).plural_form
        except (UnknownLocaleError, ValueError):
            continue
    return None
