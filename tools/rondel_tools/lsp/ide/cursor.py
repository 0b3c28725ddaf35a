"""Finds where a cursor stands in half-typed YAML: a marker takes the place of its word, and the line is closed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rondel.errors import ContentError
from rondel.packs.files import MANIFESTS
from rondel.source.indents import indent_of
from rondel.source.spans import Place, Source
from rondel_tools.lsp.ide.buffers import Buffers
from rondel_tools.lsp.ide.mending import document_in, is_in_brackets, readable, source_of, with_line
from rondel_tools.lsp.ide.project import Project
from rondel_tools.lsp.ide.shapes import allows, schema_at
from rondel_tools.lsp.ide.snapshot import Snapshot
from rondel_tools.lsp.ide.words import Word, Words

MARKER = "zzcursorzz"  # it passes as an id and as a name in a script
_MAY_START_A_KEY = re.compile(r"""[\s-]*["']?[\w.*#]*|.*[{,]\s*[\w.*#]*""")
_CLOSERS = {"{": "}", "[": "]"}


class Cursor(NamedTuple):
    word: Word  # it holds the marker
    typed: Place  # the part of the word that stands before the cursor
    rest: str  # of the line, after the word
    schema: str  # the name of the file's
    folder: Path  # of its pack
    snapshot: Snapshot | None  # None for a manifest, or if the packs cannot be loaded


def cursor_at(project: Project, buffers: Buffers, path: Path, line: int, column: int) -> Cursor | None:
    source = source_of(buffers[path])
    head, tail = source.line(line)[: column - 1], source.line(line)[column - 1 :]
    before, rest = re.sub(r"(?<!\w)\w+$", "", head), re.sub(r"^\w+", "", tail)
    schema = "manifest" if path.name in MANIFESTS else "pack"
    snapshot = _snapshot(project, buffers, path, source, line) if schema == "pack" else None
    pack, names = (snapshot.pack.id, snapshot.analysis.tree.names) if snapshot else ("", None)
    for around in _surroundings(source, line):
        for closed, as_key in _closings(before, rest):
            document = document_in(Source(pack, str(path), with_line(around, line, closed)))
            words = Words(document, names).all if document else []
            word = next((each for each in words if MARKER in each.scalar.text), None)
            if word and (not as_key or _can_be_a_key(word, before, schema)):
                return Cursor(
                    word,
                    Place(source, line, len(before) + 1, line, len(head) + 1),
                    rest,
                    schema,
                    project.folder,
                    snapshot,
                )
    return None


def _can_be_a_key(word: Word, before: str, root: str) -> bool:
    """A word that is alone on its line may also be the value of the key above, and one after a comma an item."""
    if (holder := word.holder) is None or is_in_brackets(holder):
        return word.is_key
    above = schema_at(word.path[:-1], root)
    return "," not in before and (len(holder.entries) > 1 or "type" not in above or allows(above, "object"))


def _surroundings(source: Source, line: int) -> Iterator[Source]:
    yield source
    yield source_of(readable(with_line(source, line, "")))


def _closings(before: str, rest: str) -> Iterator[tuple[str, bool]]:
    """Yields ways to finish the line, the likeliest first, and whether each is meant to make the marker a key."""
    opened: list[str] = []
    for letter in before:
        opened = [*opened, letter] if letter in _CLOSERS else opened[:-1] if letter in "}]" else opened
    closers = "".join(_CLOSERS[each] for each in reversed(opened))
    lacks_colon = _MAY_START_A_KEY.fullmatch(before) and not re.match(r"""[\w.*#]*["']?\s*:""", rest)
    for colon in [":", ": ~", ""] if lacks_colon else [""]:
        ends = [colon + rest] if not colon or re.match(r"\s*($|[,}#])", rest) else []
        ends += [rest + closers] * (not colon)
        ends += [quote + colon + each for quote in ("", '"', "'") for each in (closers, "", closers[1:])]
        yield from ((before + MARKER + end, bool(colon)) for end in dict.fromkeys(ends))


def _snapshot(project: Project, buffers: Buffers, path: Path, source: Source, line: int) -> Snapshot | None:
    """The entry at the cursor is read afresh, so a snapshot that differs only inside it still serves."""
    first, last = _entry_lines(source, line)
    above, below = source.lines[: first - 1], source.lines[last:]
    for snapshot in project.recent:
        known = snapshot.sources.get(path)
        if known and {**snapshot.buffers, path: ""} == {**buffers, path: ""}:
            rest = known.lines[len(above) :]
            if known.lines[: len(above)] == above and rest[max(len(rest) - len(below), 0) :] == below:
                inside = [each for each in rest[: len(rest) - len(below)] if each.strip()]
                if all(indent_of(each) > indent_of(source.line(first)) for each in inside[1:]):
                    return snapshot
    with suppress(ContentError):
        return project.snapshot(
            {each: readable(text) if project.reads(each) else text for each, text in buffers.items()}
        )
    return None


def _entry_lines(source: Source, line: int) -> tuple[int, int]:
    """The first and last line of the entry or patch that a line is in, judged by indentation."""
    filled = [number for number, text in enumerate(source.lines, 1) if text.strip()[:1] not in ("", "#")]
    heading = max((each for each in filled if each < line and not indent_of(source.line(each))), default=0)
    depth = next((indent_of(source.line(each)) for each in filled if each > heading), 0)
    if indent_of(source.line(line)) <= depth:
        return line, line
    starts = [each for each in filled if indent_of(source.line(each)) <= depth]
    first = max((each for each in starts if each < line), default=line)
    return first, min((each - 1 for each in starts if each > line), default=len(source.lines))
