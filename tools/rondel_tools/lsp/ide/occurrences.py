"""Every name in one file, with what it means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.navigation import definition_of
from rondel.language.checker.checker import OF_THINGS
from rondel.language.checker.scope import Reference
from rondel.language.signatures import Ref
from rondel.language.syntax.nodes import Span
from rondel.language.types import Type
from rondel.packs.names import unqualified
from rondel.packs.patching.history import writes_to
from rondel.packs.qualifying import named_under
from rondel.packs.sections import NAMED_BY_KEYS, namespace_of
from rondel.rules.symbols import TAGGED, Symbol, declarations_of
from rondel.source.nodes import Map, Scalar, descend
from rondel.source.spans import Place, Source
from rondel_tools.lsp.ide.mending import document_in
from rondel_tools.lsp.ide.rereading import Rereader, Script, entry_of
from rondel_tools.lsp.ide.words import Word, Words, Write

_NO_NAMES = ("roll", "listed tag", OF_THINGS, "local")
_NAMES_IN_OPERATORS = ("", "set", "append", "insert", "remove", "before", "after")


class Occurrence(NamedTuple):
    place: Place
    ref: Ref  # beside the engine's namespaces: "local", "parameter", "member", and "given" for such as `self`
    definition: Place | None  # None for what the engine defines
    type: Type | None = None  # of a name that has no symbol

    @property
    def is_definition(self) -> bool:
        return self.definition is not None and self.definition.holds(self.place)

    def means_the_same_as(self, other: Occurrence) -> bool:
        if self.ref.namespace in ("local", "parameter") and self.definition and other.definition:
            return self.ref == other.ref and self.definition[:3] == other.definition[:3]
        return self.ref == other.ref


def symbol_of(analysis: Analysis, ref: Ref) -> Symbol | None:
    """A tag or a type that is a definition's id gives that definition."""
    meanings = analysis.symbols_of(ref.id)
    namespaces = {"tag": TAGGED, "type": ("stat",)}.get(ref.namespace, (ref.namespace,))
    owners = (meanings.get(prefix + each) for each in namespaces for prefix in ("", "abstract "))
    return next(filter(None, owners), meanings.get(ref.namespace))


class FileIndex:
    """Works out only what it is asked for, since each part means reading a definition again."""

    def __init__(self, analysis: Analysis, source: Source) -> None:
        self.analysis, self.source = analysis, source
        self.words = Words(document_in(source) or Map(Place(source)), analysis.tree.names)
        self.letter_places = cache(Scalar.letter_places)
        self._readers: dict[Write, Rereader | None] = {}

    def at(self, line: int, column: int) -> Occurrence | None:
        if (word := self.words.at(line, column)) is None:
            return None
        found = (each for each in self._in([word]) if each.place.start <= (line, column) <= each.place.end)
        return max(found, key=lambda each: each.place.start, default=None)

    def definition_at(self, line: int, column: int) -> Place | None:
        """A key of a patch that is no id leads to the key that it changes."""
        if name := self.at(line, column):
            return name.definition
        word = self.words.at(line, column)
        if not (word and word.is_key and word.path[2:]):
            return None
        section, id_, *below = word.path
        writes = writes_to(self.analysis.tree.definitions, section, id_)
        holders = (descend(each.after, tuple(below[:-1])) for each in writes)
        return next(
            (each.key_places[below[-1]] for each in holders if isinstance(each, Map) and below[-1] in each), None
        )

    def named(self, name: str) -> list[Occurrence]:
        found = self._in([word for word in self.words.all if name in word.scalar.text])
        return [each for each in found if unqualified(each.ref.id) == name]

    @cached_property
    def all(self) -> list[Occurrence]:
        return self._in(self.words.all)

    @property
    def scripts(self) -> list[Script]:
        readers = filter(None, map(self._reader, self.words.writes))
        return list({each: None for reader in readers for each in reader.scripts if self._has(each.node)})

    def is_script(self, word: Word) -> bool:
        reader = word.write and self._reader(word.write)
        return bool(reader and any(each.node is word.scalar and not each.is_text for each in reader.scripts))

    def _has(self, node: Scalar) -> bool:
        return node.place.source is self.source and node.place.line > 0

    def _reader(self, write: Write) -> Rereader | None:
        if write not in self._readers:
            entry = entry_of(self.analysis.tree, write)
            self._readers[write] = reader = Rereader(self.analysis, entry) if entry else None
            if reader:
                reader.read()
        return self._readers[write]

    def _in(self, words: list[Word]) -> list[Occurrence]:
        """Of two that share a place, the first counts."""
        readers = list(filter(None, map(self._reader, {word.write: None for word in words if word.write})))
        found = [
            *(each for reader in readers for each in self._read_by(reader)),
            *(each for word in words for each in self._of_word(word)),
        ]
        return sorted({each.place.start: each for each in reversed(found)}.values(), key=lambda each: each.place.start)

    def _read_by(self, reader: Rereader) -> Iterator[Occurrence]:
        types = {(each.node, each.span.at): each.type for each in reader.typed}
        for reference in reader.references:
            yield from self.of_reference(
                reference, types.get((reference.node, reference.span.at)) if reference.span else None
            )
        for node, span, type_, role, origin in reader.typed:
            if self._has(node) and (place := self._place(node, span, name := node.text[span.at : span.to])):
                ref = Ref("local" if origin else role, name)
                yield Occurrence(place, ref, origin and origin[0].place_at(origin[1].at, origin[1].to), type_)
        for namespace, id_, place, *_ in declarations_of(reader.entry):
            if place is not reader.entry.place and place.source is self.source:
                yield from self._of_symbol(Ref(namespace, id_), place)

    def of_reference(self, reference: Reference, type_: Type | None = None) -> Iterator[Occurrence]:
        (namespace, id_), node, span, _ = reference
        if namespace in _NO_NAMES or not self._has(node):
            return
        written = node.text[span.at : span.to] if span and namespace == "parameter" else unqualified(id_)
        place = self._place(node, span, written) if span else node.place
        if place and namespace == "parameter":
            yield Occurrence(place, Ref(namespace, written), definition_of(reference, self.analysis), type_)
        elif place:
            yield from self._of_symbol(reference.target, place)

    def _place(self, node: Scalar, span: Span, name: str) -> Place | None:
        """The place of the name that ends a span, without any pack before it."""
        places = self.letter_places(node)
        first, last = places.get(span.to - len(name)), places.get(span.to - 1)
        return first.to(last) if first and last and node.text.endswith(name, 0, span.to) else None

    def _of_symbol(self, ref: Ref, place: Place) -> Iterator[Occurrence]:
        if (symbol := symbol_of(self.analysis, ref)) and (exact := _name_in(place, unqualified(ref.id))):
            meant = Ref(symbol.namespace.removeprefix("abstract "), symbol.id)
            yield Occurrence(exact, meant, symbol.place if symbol.entry else None)

    def _of_word(self, word: Word) -> Iterator[Occurrence]:
        """The ids that no reader sees: those of entries, and those in paths, `extends` and operators."""
        text, path = word.scalar.text, word.path
        if word.operator not in _NAMES_IN_OPERATORS or (word.is_key and word.operator):
            return
        above = path[:-1] if word.is_key else path
        if above[2:] == ("params",) and word.is_key:
            ref = Ref("parameter", ".".join(path))
            if definition := definition_of(Reference(ref, word.scalar), self.analysis):
                yield Occurrence(word.place, Ref("parameter", text), definition)
        elif above[2:3] == ("steps",) and above[4:] == ("each",) and (head := re.match(r"\s*(\w+)\s+in\b", text)):
            place = word.scalar.place_at(*head.span(1))
            yield Occurrence(place, Ref("parameter", head[1]), place)
        elif above[:1] == ("renamed",) and not word.is_key:
            meanings = self.analysis.symbols_of(text)
            yield from (each for namespace in meanings for each in self._of_symbol(Ref(namespace, text), word.place))
        elif namespace := "tag" if text.startswith("#") and len(above) == 1 else namespace_under(above):
            name = (path[-1] if word.is_key else text).lstrip("#")
            ids = self.analysis.tree.names.choices(namespace, name, self.source) or [name]
            yield from self._of_symbol(Ref(namespace, ids[0]), word.place)


def namespace_under(path: tuple[str, ...]) -> str:
    """The namespace of the keys or items that stand directly under a path, or "" if they are not known to be ids."""
    is_inner = len(path) == 3 and namespace_of(path[0])
    return named_under(path) or (NAMED_BY_KEYS.get(path[-1], "") if is_inner else "")


def _name_in(place: Place, name: str) -> Place | None:
    """Narrows a place to a name, without its quotes or its pack."""
    line, (end_line, end_column) = place.source.line(place.line), place.end
    pattern = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    matches = list(pattern.finditer(line, place.column - 1, end_column - 1 if end_line == place.line else len(line)))
    return (
        Place(place.source, place.line, matches[-1].start() + 1, place.line, matches[-1].end() + 1) if matches else None
    )
