"""Texts with {placeholders}, and their translations.

A translation is never parsed as a script. It only arranges the values that the original has worked out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rondel import limits
from rondel.plurals import form_of, forms_of
from rondel.source.nodes import Map, Scalar
from rondel.source.spans import Place
from rondel.source.text import one_line

QUOTED = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'")
# A formula in braces may hold a quoted text, with braces of its own. A quote in a plural's forms is only a letter.
PLACEHOLDER = re.compile(
    r"""\{\{|\}\}
    |\{(?P<count>(?:[^{}"'|]|"[^"]*"|'[^']*')*)\|(?P<forms>[^{}]*)\}
    |\{(?P<formula>(?:[^{}"']|"[^"]*"|'[^']*')*|[^{}]*)\}
    |[{}]""",
    re.VERBOSE,
)


class Translation(NamedTuple):
    language: str
    forms: tuple[tuple[str, str], ...]  # each plural form's text, in CLDR's order; a plain text is the form `other`
    chooser: str = ""  # the formula that picks the form, where the original does not tell

    @classmethod
    def plain(cls, language: str, text: str) -> Translation:
        return cls(language, (("other", text),))

    @property
    def text(self) -> str:
        """The text to use where there is no number."""
        return self.forms[-1][1]


@dataclass(frozen=True)
class Words:
    """The translations into one language."""

    texts: dict[str, Translation] = field(default_factory=dict)
    ids: dict[tuple[str, str], Translation] = field(default_factory=dict)  # by path, and by phrase or else ""

    def of(self, phrase: str) -> Translation | None:
        return self.texts.get(phrase) or self.texts.get(without_plurals(phrase))


class Translated(str):
    """What the player reads, with the original, which is all that the rules may compare or keep."""

    original: str

    @classmethod
    def of(cls, shown: str, original: str) -> Translated:
        text = cls(shown)
        text.original = original
        return text

    def __str__(self) -> str:
        return self


class _Slot(NamedTuple):
    position: int  # among the original's placeholders
    forms: tuple[str, ...]  # if it has none, the value itself is shown


class Wording:
    """A translation, fitted to the placeholders of its original."""

    def __init__(self, phrase: str, translation: Translation) -> None:
        self.language, self._originals = translation.language, placeholders_of(phrase)
        self.inner: dict[str, Wording] = {}  # for the quoted texts inside the placeholders, by their spelling
        self._forms = {form: list(self._pieces(text)) for form, text in translation.forms}
        self._last = self._forms[translation.forms[-1][0]]
        codes, chooser = [code_of(each) for each in self._originals], translation.chooser or chooser_of(phrase)
        self._chooser = codes.index(chooser) if chooser in codes and len(self._forms) > 1 else None

    def fill(self, values: Sequence[str]) -> str:
        """`values` has what each placeholder of the original shows. A text that grows too long is cut short."""
        form = "" if self._chooser is None else form_of(self.language, values[self._chooser])
        text = ""
        for piece in self._forms.get(form, self._last):
            text += piece if isinstance(piece, str) else self._word(piece.forms, values[piece.position])
            if len(text) > limits.TEXT_LENGTH:
                return text[: limits.TEXT_LENGTH]
        return text

    def _word(self, forms: Sequence[str], value: str) -> str:
        if not forms:
            return value
        return forms[min(forms_of(self.language).index(form_of(self.language, value)), len(forms) - 1)]

    def _pieces(self, text: str) -> Iterator[str | _Slot]:
        done, used = 0, set[int]()
        for match in PLACEHOLDER.finditer(text):
            yield text[done : match.start()]
            done = match.end()
            alike = [index for index, each in enumerate(self._originals) if code_of(each) == code_of(match)]
            if not alike:
                yield match[0][0] if match[0] in ("{{", "}}") else match[0]
                continue
            # Placeholders that differ only in their quoted words are paired in order, unless one is unchanged.
            position = min(alike, key=lambda index: (self._originals[index][0] != match[0], index in used))
            used.add(position)
            pairs = zip(*(QUOTED.findall(_formula(each)) for each in (self._originals[position], match)), strict=False)
            for old, new in pairs:
                if old != new:
                    self.inner[old] = Wording(old[1:-1], Translation.plain(self.language, new[1:-1]))
            yield _Slot(position, forms_in(match))
        yield text[done:]


class TranslatedScalar(Scalar):
    """Its `text` is for readers of plain text. Scripts are parsed from `original`, and shown through `wordings`."""

    __slots__ = ("original", "wordings")

    def __init__(self, original: Scalar, text: str, wordings: dict[str, Wording]) -> None:
        super().__init__(original.place, text, text, original.style)
        self.original = original
        self.wordings = wordings  # by the original's spelling, with any quotes

    def place_at(self, start: int, end: int = 0) -> Place:
        return self.original.place_at(start, end)


def untranslated(node: Scalar) -> Scalar:
    return node.original if isinstance(node, TranslatedScalar) else node


def name_in(node: Map, default: str) -> str:
    """A definition's name. Scripts can read it, so a translated one keeps its original."""
    name, written = one_line(node.text("name", default)), node.scalar("name")
    if isinstance(written, TranslatedScalar):
        return Translated.of(name, one_line(written.original.text.strip()))
    return name


def placeholders_of(phrase: str) -> list[re.Match[str]]:
    return [match for match in PLACEHOLDER.finditer(phrase) if match.lastgroup]


def forms_in(placeholder: re.Match[str]) -> tuple[str, ...]:
    return () if placeholder["forms"] is None else tuple(form.strip() for form in placeholder["forms"].split("|"))


def code_of(placeholder: re.Match[str]) -> str:
    """A placeholder's formula without the words in its quoted texts, since those may be translated too."""
    if not placeholder.lastgroup:
        return placeholder[0]
    code = QUOTED.sub(lambda text: " ".join(re.findall(r"\{[^{}|]*|[{}]", text[0])), _formula(placeholder))
    return code.strip()


def chooser_of(phrase: str) -> str:
    """The formula that picks among a translation's forms, unless it names one; "" if the phrase does not tell."""
    placeholders = placeholders_of(phrase)
    codes = {code_of(each) for each in [each for each in placeholders if forms_in(each)] or placeholders}
    return codes.pop() if len(codes) == 1 else ""


def without_plurals(phrase: str) -> str:
    """The phrase as it reads for many. A translation from before the phrase had plurals is found by this."""
    if "|" not in phrase:
        return phrase
    return PLACEHOLDER.sub(lambda match: (forms_in(match) or (match[0],))[-1], phrase)


def strange_placeholder(phrase: str, text: str) -> re.Match[str] | None:
    """The first placeholder in a translation that its original lacks."""
    known = {"{{", "}}", *map(code_of, PLACEHOLDER.finditer(phrase))}
    return next((match for match in PLACEHOLDER.finditer(text) if code_of(match) not in known), None)


def _formula(placeholder: re.Match[str]) -> str:
    return placeholder["count"] or placeholder["formula"] or ""
