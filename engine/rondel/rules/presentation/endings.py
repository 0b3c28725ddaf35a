"""Reads what the last screen says: the ways that a game can end, and the lines of its recap."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.rules.model import Function
from rondel.rules.presentation.panels import ON_SCREEN
from rondel.rules.reader import FILES, Reader
from rondel.source.nodes import Map
from rondel.source.report import Report


class Ending(NamedTuple):
    """What it leaves out follows from the outcome."""

    when: Function | None = None
    title: Function | None = None
    sprite: str | None = None
    text: Function | None = None
    mood: str = ""
    is_final: bool = False  # even after a loss, the run cannot be taken up again


class RecapLine(NamedTuple):
    when: Function | None
    icon: str | None
    text: Function


def read_ending(reader: Reader, node: Map) -> Ending:
    title, text = (reader.template(node.scalar(key), ON_SCREEN) for key in ("title", "text"))
    when = reader.formula(node.scalar("when"), t.FLAG, ON_SCREEN)
    sprite, mood = reader.use("sprite", node.scalar("sprite")), node.text("mood")
    return Ending(when, title, sprite, text, mood, node.value("final", mood in ("good", "calm")))


def read_recap_lines(reader: Reader, nodes: Map) -> tuple[RecapLine, ...]:
    """Like a metric, a line is left out if a pack that builds on its own has removed what it needs."""
    lines, report = [], reader.report
    for _, node in nodes.maps():
        reader.report = own = Report()
        line = _recap_line(reader, node)
        reader.report = report
        if own.failed and _is_built_on(reader, own):
            continue
        report.absorb(own)
        lines.append(line)
    return tuple(lines)


def _is_built_on(reader: Reader, faults: Report) -> bool:
    reader.asked.add(FILES)  # no symbol says which packs are loaded
    required = {name for pack in reader.tree.packs for name in pack.requirements}
    return all(fault.place.source.pack in required for fault in faults.found.values())


def _recap_line(reader: Reader, node: Map) -> RecapLine:
    when = reader.formula(node.scalar("when"), t.FLAG, ON_SCREEN)
    return RecapLine(when, reader.use("sprite", node.scalar("icon")), reader.template(node.scalar("text"), ON_SCREEN))
