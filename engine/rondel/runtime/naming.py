"""Works out what a thing is called, and in which colour, from its kind's looks.

Log lines and cues are built only when someone listens. So that listening cannot change a game, a formula that fails
here never stops an action, and the names in those texts are paid for from a budget of their own.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from rondel import limits
from rondel.errors import ScriptError, ScriptFault
from rondel.rules.model import Look
from rondel.rules.presentation.looks import COLOUR
from rondel.runtime.codegen.compiler import script_of
from rondel.runtime.failures import SCRIPT_FAILURES
from rondel.runtime.log import Entry, tinted
from rondel.runtime.state import Listener, Thing
from rondel.source.text import one_line
from rondel.source.wording import Translated


class Game(Protocol):
    fuel: int
    depth: int
    running: list[Listener]
    memo: Any
    listening: bool
    log: list[Entry]

    def spend(self, steps: int) -> None: ...

    def descend(self) -> None: ...

    def script_error(self, error: Exception) -> ScriptError: ...


class Namer:
    def __init__(self) -> None:
        self.spare_fuel = limits.STEPS_PER_ACTION  # for the names in this action's log lines and cues
        self.mentions: list[tuple[str, str]] | None = None  # names and colours, while such a text is being built
        self._next_look: dict[Thing, int] = {}  # for the things being named, where `{self}` goes on from
        self._reported: set[str] = set()

    def name(self, game: Game, thing: Thing) -> str:
        """The name from the first look that applies, or else the kind's."""
        if not thing.kind.has_naming_looks:
            return thing.kind.name
        if self._next_look:  # inside another name, whose guard and budget cover this one
            return self._name(game, thing) or thing.kind.name
        name = self._guarded(game, thing, self._name) or thing.kind.name
        if self.mentions is not None:
            self.mentions.append((name, self.colour(game, thing)))
        return name

    def colour(self, game: Game, thing: Thing) -> str:
        """The colour from the first look that applies, as #rrggbb, or else ""."""
        return self._guarded(game, thing, self._colour) if thing.kind.has_naming_looks else ""

    def names(self, game: Game, value: Any) -> Any:
        """Replaces a thing, or each in a list, with its name."""
        if isinstance(value, list | tuple):
            return [self.names(game, each) for each in value[: limits.TEXT_LENGTH]]
        return self.name(game, value) if isinstance(value, Thing) else value

    def begin_text(self) -> None:
        self.mentions = []

    def end_text(self, text: str = "") -> str:
        """Returns the text, with the colours of the things named since `begin_text`."""
        mentions, self.mentions = self.mentions, None
        return tinted(text, mentions) if mentions else text

    def _name(self, game: Game, thing: Thing) -> str:
        return self._first(game, thing, self._next_look.get(thing, 0), _name_by)

    def _colour(self, game: Game, thing: Thing) -> str:
        return self._first(game, thing, 0, _colour_by)

    def _first(self, game: Game, thing: Thing, start: int, ask: Callable[[Game, Look, Thing], str]) -> str:
        """A look's formulas see only the looks after it, so one that mentions its own thing cannot recurse."""
        outer, found = self._next_look, ""
        game.descend()
        for index, look in enumerate(thing.kind.looks[start:], start):
            game.spend(1)
            self._next_look = {**outer, thing: index + 1}
            if found := ask(game, look, thing):
                break
        self._next_look = outer
        game.depth -= 1
        return found

    def _guarded(self, game: Game, thing: Thing, work: Callable[[Game, Thing], str]) -> str:
        is_spare, found = self.mentions is not None, ""
        if is_spare and self.spare_fuel <= 0:
            return found
        fuel, depth, running, memo = game.fuel, game.depth, len(game.running), game.memo
        game.fuel, game.memo = limits.STEPS_PER_NAME, None  # inside a name, `{self}` gives another text
        try:
            found = work(game, thing)
        except SCRIPT_FAILURES as error:
            self._report(game, thing, error)
        spent = limits.STEPS_PER_NAME - max(game.fuel, 0)
        game.fuel, game.depth, game.memo, self._next_look = fuel, depth, memo, {}
        del game.running[running:]
        if is_spare:
            self.spare_fuel -= spent
        else:
            game.spend(spent)
        return found

    def _report(self, game: Game, thing: Thing, error: Exception) -> None:
        """Logs each failing formula once."""
        if isinstance(error, _NotAColour):
            line = str(error)
        else:
            fault = game.script_error(error).diagnostics[0]
            too_long = f"The name or colour of {thing.kind.name} took more than {limits.STEPS_PER_NAME:,} steps."
            line = f"{fault.place}: {too_long if game.fuel < 0 else fault.message}"
        if game.listening and line not in self._reported:
            self._reported.add(line)
            game.log.append(one_line(line))


class _NotAColour(ScriptFault):
    """Raised outside any script, so its message gives the place."""


def _name_by(game: Game, look: Look, thing: Thing) -> str:
    """A placeholder that comes out empty leaves no double space."""
    applies = look.when is None or (look.name and look.when(game, thing))
    name = look.name(game, thing) if look.name and applies else ""
    shown = " ".join(name.split())
    return Translated.of(shown, " ".join(name.original.split())) if isinstance(name, Translated) else shown


def _colour_by(game: Game, look: Look, thing: Thing) -> str:
    if not look.colour or (look.when and not look.when(game, thing)):
        return ""
    colour: str = look.colour(game, thing)
    if colour and not COLOUR.fullmatch(colour):
        raise _NotAColour(f"{script_of(look.colour).source.place}: '{colour}' is not a colour such as #c58cff.")
    return colour
