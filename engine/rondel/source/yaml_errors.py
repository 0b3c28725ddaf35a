"""Turns the YAML parser's complaints into the cause and the fix."""

from __future__ import annotations

import re
from collections.abc import Collection

import yaml

from rondel.source.diagnostics import Diagnostic, LostId
from rondel.source.fixes import Fix
from rondel.source.indents import indent_of, misplaced_line
from rondel.source.spans import Place, Source

_Cause = tuple[Place, str, str] | tuple[Place, str, str, LostId]
_QUOTE_IT = "Put the value in quotes, or write it under a |."


def explain_syntax_error(error: yaml.YAMLError, source: Source, headings: Collection[str]) -> Diagnostic:
    if not (isinstance(error, yaml.MarkedYAMLError) and error.problem_mark):
        return Diagnostic("error", "yaml-syntax", *_control_character(source))
    place, message, hint, *facts = _cause(error, source, headings)
    return Diagnostic("error", "yaml-syntax", place, message, hint, (), *facts)


def _control_character(source: Source) -> tuple[Place, str, str]:
    match = re.search("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", source.text)
    before = source.text[: match.start() if match else 0]
    place = Place(source, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    return place, "There is a control character here.", "Remove it. Is this a text file?"


def _cause(error: yaml.MarkedYAMLError, source: Source, headings: Collection[str]) -> _Cause:
    assert error.problem_mark is not None
    found = Place(source, error.problem_mark.line + 1, error.problem_mark.column + 1)
    opened = Place(source, error.context_mark.line + 1, error.context_mark.column + 1) if error.context_mark else found
    problem, context, line = error.problem or "", error.context or "", source.line(found.line)

    if indent := re.match(r" *[\t\xa0]", line):
        what = "a tab" if indent[0].endswith("\t") else "a non-breaking space"
        return found._replace(column=indent.end()), f"This line is indented with {what}.", "Indent with plain spaces."
    for number in (found.line, found.line - 1):
        if key := re.match(r"[^:#]*:\xa0", source.line(number)):
            return Place(source, number, key.end()), "A non-breaking space follows this colon.", "Use a plain space."
    if "quoted scalar" in context:
        if "escape" in problem:
            return found, "A backslash starts an escape inside double quotes.", "Use / in paths, or single quotes."
        return opened, "This quote is never closed.", "Add the closing quote."
    if "flow" in context:
        closer = "]" if "sequence" in context else "}"
        if opened.line == found.line:
            return (
                found,
                "This cannot stand here, inside {...} or [...].",
                f"Check the commas and the {closer}. {_QUOTE_IT}",
            )
        return opened, "This bracket is not closed.", f"Add the {closer}, or a missing comma."
    if "simple key" in context:
        return _missing_colon(opened)
    if "mapping values are not allowed" in problem:
        return _stray_colon(found, headings)
    if "cannot start any token" in problem or "anchor" in context or "alias" in context:
        return opened, f"A plain value cannot start with {line[opened.column - 1 : opened.column]}.", _QUOTE_IT
    if line[: found.column - 1].strip():
        return found, "The value ended before this.", _QUOTE_IT
    return _moved_line(found, headings) or (
        found,
        "This line does not line up with the lines above it.",
        _alignment_hint(found),
    )


def _moved_line(found: Place, headings: Collection[str]) -> _Cause | None:
    """Returns the cause of a syntax error if it is a missing or misindented earlier line, or else None."""
    moved = misplaced_line(found)
    if lost := _lost_line(found, moved[0].line if moved else None, headings):
        return lost
    match moved:
        case (place, indent) if place.line != found.line:
            message = f"This line does not line up with those around it, so line {found.line} cannot be read."
            line, hint = place.source.line(place.line), f"Indent it by {indent} spaces, not {place.column - 1}."
            return place, message, Fix.of(hint, line, " " * indent + line.lstrip())
    return None


def _lost_line(found: Place, movable: int | None, headings: Collection[str]) -> _Cause | None:
    """Diagnoses a missing section name or id line, which leaves a block's first lines deeper than later ones."""
    source, indent = found.source, indent_of(found.source.line(found.line))
    above = [number for number in range(1, found.line) if source.line(number).strip()[:1] not in ("", "#")]
    heading = next((number for number in reversed(above) if indent_of(source.line(number)) == 0), 0)
    block = [number for number in above if number > heading]
    if movable not in (None, heading) or not block or any(indent_of(source.line(each)) <= indent for each in block):
        return None
    first = _first_word(source, block[0])
    if not heading:
        return first, "These entries are in no section.", "Put the name of their section on a line above them."
    if source.line(heading).partition(":")[0] not in headings:
        return None
    message = f"These keys are in no entry, so line {found.line} cannot be read."
    return first, message, f"Put their id on a line above them, indented by {indent} spaces.", LostId()


def _alignment_hint(place: Place) -> str:
    """Returns a hint for a misaligned line. It cites the block's first line if that has a different indent."""
    source, hint = place.source, "Indent it as far as the keys it belongs with."
    first: Place | None = None
    for number, line in reversed(list(enumerate(source.text.split("\n")[: place.line - 1], 1))):
        if not line.partition("#")[0].strip():
            continue
        column = len(line) - len(line.lstrip()) + 1
        if column < place.column:
            break
        first = Place(source, number, column)
    if first is None or first.column == place.column:
        return hint
    return f"{hint} Its block starts on line {first.line}, with {first.column - 1} spaces and not {place.column - 1}."


def _missing_colon(place: Place) -> tuple[Place, str, str]:
    if pair := re.match(r"\s*([\w.]+):(\S.*)", place.source.line(place.line)):
        hint = Fix.of(f"Write {pair[1]}: {pair[2]}", f"{pair[1]}:", f"{pair[1]}: ")
        return place, "There is no space after this colon.", hint
    return place, "This line is not a 'key: value' pair.", "Add the colon, or indent it under the | of its script."


def _stray_colon(place: Place, headings: Collection[str]) -> _Cause:
    source = place.source
    if re.search(r":\s", source.line(place.line)[: place.column - 1]):
        return place, "A colon and a space inside a value start a new key.", _QUOTE_IT
    above = next((n for n in range(place.line - 1, 0, -1) if source.line(n).partition("#")[0].strip()), place.line)
    if not re.search(r":(\s|$)", source.line(above)):
        return _missing_colon(_first_word(source, above))
    hint = "Indent it as far as the keys it belongs with."
    message = "This key is indented under a line that already has a value."
    return _moved_line(place, headings) or (_first_word(source, place.line), message, hint)


def _first_word(source: Source, number: int) -> Place:
    line = source.line(number)
    return Place(source, number, len(line) - len(line.lstrip()) + 1)
