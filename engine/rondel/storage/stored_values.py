"""Checks a stored value against the type that today's rules give it, and brings its ids up to date."""

from __future__ import annotations

import json
from typing import Any

from rondel import limits
from rondel.language import types as t
from rondel.rules.model import GameMap, Kind
from rondel.runtime.ruleset import Ruleset
from rondel.storage.changes import Changes, Missing

_STORED_WITH_THEIR_TYPE = (t.KIND, t.STATUS, t.ACTION, t.LOOT, t.CURVE, t.MAP)
_COUNT_AS_TAGS = (t.KIND.name, t.STATUS.name, t.ACTION.name)
_SHOWN_LENGTH = 40


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}..."


def _is_number(value: float) -> bool:
    return type(value) in (int, float) and -limits.NUMBER < value < limits.NUMBER


class StoredValues:
    """Migrates stored values. Each method returns the value's form under the current rules, or raises Missing."""

    def __init__(self, ruleset: Ruleset, game_map: GameMap, changes: Changes) -> None:
        self.rules, self.changes = ruleset, changes
        self.boards = {board.id: board for board in (game_map, *game_map.boards)}
        self.kinds: dict[int, Kind] = {}  # of the things that stay
        self._names = {t.KIND: set(ruleset.kinds), t.MAP: set(ruleset.maps)}

    def name(self, type_: t.Type, name: str) -> str:
        if type_ not in self._names:
            self._names[type_] = set(self.rules.ids(type_.namespace))
        return self.changes.current(type_.name, name, self._names[type_])

    def cell(self, board: str, x: int, y: int) -> list[Any]:
        now = self.boards[self.changes.current("board", board, self.boards)]
        if not (_is_number(x) and _is_number(y) if now.endless else 0 <= x < now.width and 0 <= y < now.height):
            raise Missing(f"the cell {_shown(x)},{_shown(y)} of '{board}'")
        return [now.id, x, y]

    def container(self, kind: Kind, name: str) -> str:
        return self.changes.current("container", name, [rule.stat.name for rule in kind.containers])

    def passed(self, value: Any, type_: t.Type) -> Any:
        """Migrates an argument. Unlike a stat, one of any type may be `none`, as from an empty list."""
        return None if value is None else self.value(value, type_)

    def value(self, value: Any, type_: t.Type) -> Any:
        """Migrates a value. As in play, a dropped thing becomes none, or is removed from its list."""
        match value:
            case None if type_.may_be_none:
                return None
            case list() if type_.item:
                pairs = [(item, self.value(item, type_.item)) for item in value]
                return [now for item, now in pairs if now is not None or item is None]
            case bool() if type_ == t.FLAG:
                return value
            case int() | float() if type_ == t.NUMBER and _is_number(value):
                return value
            case str() if type_ == t.TEXT:
                return value
            case str() if type_.may_be_none and type_ not in (t.THING, t.CELL, t.CONTAINER, t.INTENT):
                if type_ not in _STORED_WITH_THEIR_TYPE:
                    return self.name(type_, value)
            case dict() if len(value) == 1:
                ((label, content),) = value.items()
                if label == type_.name or (type_ == t.TAG and label in _COUNT_AS_TAGS):
                    now = self._labelled(label, content)
                    return None if now is None else {label: now}
        raise Missing(f"the value {_shown(value)}, which is not {type_.with_article}")

    def _labelled(self, label: str, content: Any) -> Any:
        match label, content:
            case "thing", id_ if type(id_) is int:
                return id_ if id_ in self.kinds else None
            case "cell", [str(board), x, y] if type(x) is type(y) is int:
                return self.cell(board, x, y)
            case "container", [id_, str(name)] if type(id_) is int:
                return [id_, self.container(self.kinds[id_], name)] if id_ in self.kinds else None
            case "range", [low, high] if all(type(end) is int and _is_number(end) for end in (low, high)):
                return content
            case "intent", [str(action), list(arguments)]:
                return self._intent(self.name(t.ACTION, action), arguments)
            case _, str(name) if t.Type(label) in _STORED_WITH_THEIR_TYPE:
                return self.name(t.Type(label), name)
        raise Missing(f"the value {_shown(content)}, which is not {t.Type(label).with_article}")

    def _intent(self, action_id: str, arguments: list[Any]) -> list[Any] | None:
        action = self.rules.actions[action_id]
        types = [t.THING] * (action.source == "nearby") + [parameter.type for parameter in action.parameters]
        if len(types) != len(arguments):
            raise Missing(f"the action '{action_id}' with {len(arguments)} arguments")
        now = [self.passed(argument, type_) for argument, type_ in zip(arguments, types, strict=True)]
        return [action_id, now] if now.count(None) == arguments.count(None) else None
