"""Reads the `translations` section."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rondel.packs.tree import Tree
from rondel.plurals import FORMS
from rondel.source.nodes import Map, Node, Scalar
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel.source.wording import Translation, Words, strange_placeholder

KEEP_BRACES = "Leave what is in braces as it is. It may move, or be left out."


class Written(NamedTuple):
    """One translation as its author wrote it."""

    language: str
    path: str  # "" under `texts`
    phrase: str  # "" if the path alone says which text is meant
    place: Place  # of its key
    node: Node

    @property
    def forms(self) -> dict[str, Scalar]:
        """Those that are filled in."""
        given = self.node.entries if isinstance(self.node, Map) else {"other": self.node}
        nodes = ((form, given.get(form)) for form in FORMS)
        return {
            form: node
            for form, node in nodes
            if isinstance(node, Scalar) and node.value is not None and node.text.strip()
        }

    @property
    def translation(self) -> Translation:
        chooser = self.node.text("count") if isinstance(self.node, Map) else ""
        forms = tuple((form, node.text.strip()) for form, node in self.forms.items())
        return Translation(self.language, forms, chooser)


def written_in(entry: Map) -> Iterator[Written]:
    """The translations of one entry of the section, except the blank ones."""
    return (each for each in _all_in(entry) if each.forms)


def _all_in(entry: Map) -> Iterator[Written]:
    language, texts, ids = entry.text("language"), entry.map("texts"), entry.map("ids")
    for phrase, node in texts.entries.items():
        yield Written(language, "", phrase, texts.key_places[phrase], node)
    for path, node in ids.entries.items():
        # A lone lower-case word in a script is never a phrase, so it cannot be mistaken for the name of a form.
        if isinstance(node, Map) and not node.entries.keys() <= {*FORMS, "count"}:
            yield from (Written(language, path, key, node.key_places[key], each) for key, each in node.entries.items())
        else:
            yield Written(language, path, "", ids.key_places[path], node)


def read_translations(tree: Tree, language: str | None, report: Report) -> Words:
    """Validates all translations by text, and returns all for `language`. Later packs override earlier ones."""
    words = Words()
    for written in (each for entry in tree.of("translations") for each in written_in(entry.node)):
        if not written.path and (fault := brace_fault(written, written.phrase)):
            report.error("bad-translation", *fault, KEEP_BRACES)
        elif written.language == language and written.path:
            words.ids[written.path, written.phrase] = written.translation
        elif written.language == language:
            words.texts[written.phrase] = written.translation
    return words


def brace_fault(written: Written, phrase: str) -> tuple[Place, str] | None:
    for node in written.forms.values():
        if strange := strange_placeholder(phrase, node.text):
            return node.place_at(strange.start()), f"The original has no {strange[0]}."
    return None
