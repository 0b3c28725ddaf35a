"""Describes a name in Markdown, for hover and for the list of completions. A pack's own text is escaped."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Any, NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.readers import SIGNATURES
from rondel.language import types as t
from rondel.language.signatures import Signature, StatSignature
from rondel.language.types import Type
from rondel.rules.symbols import Symbol
from rondel.source.spans import Place
from rondel.source.text import printable
from rondel.source.yaml_writer import as_line

_MOST_LISTED = 12
_MOST_LINES = 30
# Each word of the language, with the form that it stands in.
FORMS = {
    "on": ("on EVENT [SCOPE] [when CONDITION] do BODY", "Runs after an event has happened."),
    "instead": ("instead of EVENT [SCOPE] [when CONDITION] do BODY", "Runs in place of an event."),
    "modify": ("modify VALUE [SCOPE] [at STAGE] [when CONDITION] to EXPRESSION", "Changes a value or a derived stat."),
    "of": ("of self | of holder | of anyone", "Whose events or values count. The default is `of self`."),
    "here": ("here", "Only what is in its own cell counts."),
    "within": ("within RADIUS", "Only what is at most that far away counts."),
    "at": ("at STAGE", "When a modifier applies. The default is `add`."),
    "when": ("when CONDITION", "The effect applies only if this holds."),
    "do": ("do BODY", "One statement on the same line, or several lines and then `end`."),
    "let": ("let NAME = VALUE", "Names a value until the end of the block."),
    "if": ("if CONDITION then A else B", "A choice between two statements or two values."),
    "for": ("for NAME in LIST do BODY", "Goes through a list. After `apply`, `for N` says how long the status lasts."),
    "emit": ("emit EVENT(ARGUMENTS)", "Makes an event happen."),
    "apply": ("apply STATUS to TARGETS [for N] [with STAT = X]", "Gives a status to a thing or a list."),
    "remove": ("remove STATUS from TARGETS", "Takes a status away."),
    "say": ('say "TEXT"', "Writes to the log. Formulas in braces are filled in."),
    "stop": ("stop", "Ends this script."),
    "where": ("LIST where CONDITION", "The items for which it holds. `it` is the item."),
    "by": ("LIST by KEY", "The list sorted from the lowest key. `it` is the item."),
    "giving": ("LIST giving VALUE", "A value for each item. `it` is the item."),
    "is": ("THING is TAG", "Whether it is of that kind, or has that tag or status."),
    "queue": ("queue(PROCEDURE(ARGUMENTS))", "Runs a procedure after this step, so that it can wait for a choice."),
    "up_to": ("up_to(STAGE, VALUE)", "A value or derived stat, with only the modifiers up to that stage."),
    "as_applied": ("as_applied(THING, STATUS.STAT)", "A status's stat, as it was applied to that thing."),
}
GIVEN = {
    "self": "What this script belongs to: the owner of an effect, or the bearer of a status.",
    "holder": "The thing whose container holds `self`.",
    "value": "The value as it stands so far.",
    "subject": "The thing whose stat is being read.",
    "status": "This status, with its stats as they were applied.",
    "actor": "The thing that takes the action.",
    "action": "This action, with its stats.",
    "it": "The item that is being looked at.",
    "player": "The player's thing.",
    "world": "The thing that holds the state of the whole game.",
}


class About(NamedTuple):
    detail: str  # one line of plain text
    text: str = ""


def escaped(text: str) -> str:
    return re.sub(r"([\\`*\[\]<>#|~&]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", printable(" ".join(text.split())))


def prose(text: str) -> str:
    """Escapes a description, apart from the code that it has in backticks."""
    parts = re.split(r"`([^`\n]+)`", text)
    return "".join(code(part) if index % 2 else escaped(f"x{part}x")[1:-1] for index, part in enumerate(parts)).strip()


def code(text: str) -> str:
    return f"`{printable(text).replace('`', chr(39))}`"


def fenced(text: str, language: str = "text") -> str:
    lines = [printable(line) for line in text.split("\n")]
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence + language, *lines[:_MOST_LINES], *["..."] * (len(lines) > _MOST_LINES), fence])


def listed(names: Iterable[str]) -> str:
    shown = [code(name) for name in names]
    more = f" and {len(shown) - _MOST_LISTED} more" if len(shown) > _MOST_LISTED else ""
    return ", ".join(shown[:_MOST_LISTED]) + more


def call_form(signature: Signature) -> str:
    return str(signature) if signature.returns == t.NOTHING else f"{signature} -> {signature.returns}"


def signature_of(analysis: Analysis, symbol: Symbol) -> Any:
    """None for a name such as a tag or an option, which only stands inside a definition that has a signature."""
    return analysis.signature(symbol) if symbol.namespace in (*SIGNATURES, "built-in") else None


def type_of(analysis: Analysis, symbol: Symbol) -> Type | None:
    """The type that its name has in a script."""
    signature = signature_of(analysis, symbol)
    head, _, enum = symbol.namespace.partition(" of ")
    return getattr(signature, "type", None) or (Type(enum or head) if enum or Type(head) in t.NAMED else None)


def about(analysis: Analysis, symbol: Symbol) -> About:
    signature, entry = signature_of(analysis, symbol), symbol.entry
    is_own = entry is not None and entry.id == symbol.id and bool(symbol.owner)
    text = prose(entry.node.text("description") or _comment_at(symbol.place)) if entry and is_own else ""
    if isinstance(signature, Signature):
        return About(call_form(signature), text or signature.description)
    if isinstance(signature, StatSignature):
        if entry and symbol.owner and not is_own:
            text = f"The most that {code(entry.id)} can be."
        nature = "" if signature.type == t.CONTAINER else ", stored" if signature.stored else ", derived"
        return About(f"{'chance' if signature.is_chance else signature.type}{nature}", text)
    if entry and symbol.namespace in ("tuning value", "setting"):
        return About(f"{type_of(analysis, symbol)} = {as_line(entry.node.entries['value'])}", text)
    if symbol.namespace == "tag":
        return About("tag", f"On {listed(sorted(each.id for each in analysis.symbols.bearers(symbol.id)))}.")
    return About(entry.path if entry and is_own else symbol.namespace, text)


def _comment_at(place: Place) -> str:
    """The comment at the end of a line, or else those right above it."""
    if comment := re.search(r"""\s#\s+([^"]*)$""", place.source.line(place.line)):
        return comment[1]
    above = takewhile(lambda line: re.match(r"\s+# ", line), reversed(place.source.lines[: place.line - 1]))
    return " ".join(line.strip("# ") for line in reversed(list(above)))
