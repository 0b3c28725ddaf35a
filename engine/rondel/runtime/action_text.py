"""An action as text: its id, then each argument as a kind, `kind#n` for the nth of that kind, or `x,y`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

from rondel.errors import IllegalAction
from rondel.language import types as t
from rondel.rules.model import Action, Named
from rondel.runtime.actions import Call, candidates, legal_calls, on_offer, providers, refusal
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import GIVEN, Thing
from rondel.source.spelling import nearest

_EXAMPLES = 8
_CELL = re.compile(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})")
_NEEDS = attrgetter("needs")


def _word(value: Any) -> str:
    if isinstance(value, Thing):
        return value.kind.id
    if isinstance(value, float):
        return f"{value:.12g}"
    return value.id if isinstance(value, Named) else "none" if value is None else str(value)


def _spell_among(value: Any, others: Sequence[Any]) -> str:
    if not isinstance(value, Thing):
        return _word(value)
    position = [other for other in others if other and other.kind is value.kind].index(value) + 1
    return value.kind.id if position == 1 else f"{value.kind.id}#{position}"


def spell(runtime: Runtime, action: Action, call: Call) -> str:
    if action.is_plain:
        return action.id
    words = [action.id]
    if action.source == "nearby":
        words.append(_spell_among(call[1], providers(call[0], action)))
    while len(call) > GIVEN and call[-1] is None and action.parameters[len(call) - GIVEN - 1].optional:
        call = call[:-1]
    for index in range(GIVEN, len(call)):
        is_thing = isinstance(call[index], Thing)
        words.append(_spell_among(call[index], candidates(runtime, action, call[:index]) if is_thing else ()))
    return " ".join(words)


def legal_texts(runtime: Runtime, actions: Sequence[Action]) -> list[str]:
    if runtime.choice is None:
        return []
    calls = ((action, call) for action in actions for call in legal_calls(runtime, runtime.choice.actor, action))
    return list(dict.fromkeys(spell(runtime, action, call) for action, call in calls))


def read(runtime: Runtime, text: str) -> tuple[Action, Call]:
    """Parses an action's text into the action and its call. A kind without `#n` means the first one allowed."""
    if runtime.choice is None:
        raise IllegalAction(f"The game is over: it was {runtime.outcome}.")
    name, *words = (re.sub(r"\s*,\s*", ",", text) if "," in text else text).lower().split() or [""]
    action = runtime.ruleset.actions.get(name)
    if action is None:
        ids = runtime.ruleset.tree.names.choices("action", name)
        if len(ids) > 1:
            raise IllegalAction(f"More than one pack defines '{name}'. Say which: {' or '.join(ids)}.")
        action = runtime.ruleset.actions.get(ids[0]) if ids else None
    if action is None or runtime.choice.name not in action.during:
        possible = list(dict.fromkeys(each.split()[0] for each in legal_texts(runtime, on_offer(runtime))))
        guess = None if action else nearest(name, runtime.ruleset.actions)
        problem = f"'{name}' cannot be chosen now." if action else f"There is no action '{name}'."
        raise IllegalAction(
            f"{problem} {f'Did you mean {guess!r}? ' if guess else ''}Possible now: {', '.join(possible)}."
        )
    reason = ""
    for call in _meanings(runtime, runtime.choice.actor, action, words):
        if (refused := refusal(runtime, action, call)) is None:
            return action, call
        reason = reason or refused.reason
    raise IllegalAction(f"'{text}' is not allowed.", reason or _alternatives(runtime, action))


def _alternatives(runtime: Runtime, action: Action) -> str:
    texts = legal_texts(runtime, [action])
    if not texts:
        return f"{action.name} is not on offer now."
    return f"Possible now: {', '.join(texts[:_EXAMPLES])}{' ...' if len(texts) > _EXAMPLES else '.'}"


def _meanings(runtime: Runtime, actor: Thing, action: Action, words: list[str]) -> Iterator[Call]:
    offered = providers(actor, action)
    missing = len(action.parameters) + (action.source == "nearby") - len(words)
    if not 0 <= missing <= sum(parameter.optional for parameter in action.parameters):
        return
    words = words + ["none"] * missing
    if action.source == "nearby":
        offered, words = _matching(runtime, words[0], t.THING, offered), words[1:]
    for provider in offered:
        yield from _extend(runtime, action, (actor, provider), words)


def _extend(runtime: Runtime, action: Action, call: Call, words: list[str]) -> Iterator[Call]:
    # Stop at a refused partial call: the next parameter's candidates may assume that its gates passed.
    if not words or (len(call) - GIVEN in map(_NEEDS, action.gates) and refusal(runtime, action, call)):
        yield call
        return
    sort = action.parameters[len(call) - GIVEN].type
    for value in _matching(runtime, words[0], sort, candidates(runtime, action, call)):
        yield from _extend(runtime, action, (*call, value), words[1:])


def _matching(runtime: Runtime, word: str, sort: t.Type, options: Sequence[Any]) -> list[Any]:
    name, numbered, position = word.partition("#")
    if sort == t.CELL and (cell := _CELL.fullmatch(name)):  # so as not to spell every cell of a board
        there = {grid.cells.get((int(cell[1]), int(cell[2]))) for grid in runtime.grids.values()}
        options = [*filter(there.__contains__, options)]
    if sort == t.THING:
        found = [option for option in options if (option.kind.id if option else "none") == name]
    else:
        found = [option for option in options if _word(option) == name]
    if not numbered:
        return found
    return found[int(position) - 1 : int(position)] if re.fullmatch(r"[1-9][0-9]{0,8}", position) else []
