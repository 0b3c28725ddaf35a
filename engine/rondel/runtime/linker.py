"""Turns the plain results of an analysis into objects that refer to each other, and scripts into functions.

It links only what is asked for, and what that refers to.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import is_dataclass
from functools import cached_property
from types import FunctionType
from typing import Any, TypeVar

from rondel.analysis.analysis import Analysis
from rondel.language import ir
from rondel.language import types as t
from rondel.language.signatures import Parameter, Ref, Signature
from rondel.rules.curves import Curve
from rondel.rules.effects import derived_signature
from rondel.rules.model import Hook, Kind, Loot, Named, Procedure, Stat, Status, WithStats
from rondel.rules.presentation.sprites import Sprite
from rondel.runtime.codegen import hooks
from rondel.runtime.codegen.compiler import Compiler
from rondel.runtime.codegen.scripts import write_script
from rondel.runtime.codegen.stores import write_capped, write_store
from rondel.runtime.listeners import FAR_SCOPES
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Scalar
from rondel.source.spans import Place
from rondel.source.wording import Translated, TranslatedScalar

T = TypeVar("T")
_WITH_OBJECTS = {"kind", "status", "action", "loot", "curve", "map", "bot", "goal", "stat", "event", "value",
                 "function", "procedure", "tuning value", "setting"}  # fmt: skip
_AS_THEY_ARE = {str, int, float, bool, bytes, range, type(None), t.Type, Parameter, Signature, Place, Scalar, Sprite,
                Curve, Diagnostic, Translated, TranslatedScalar, FunctionType}  # fmt: skip
_MOST_EFFECTS = 1 << 20  # of one definition
_ENGINE_BASES = {"step_cost": lambda *_: 1, "step_landing": lambda _, cell, *__: cell}


class Linker:
    def __init__(self, analysis: Analysis, builtins: dict[str, Any]) -> None:
        """The parts of the analysis that get linked must have no errors."""
        self.analysis, self._builtins = analysis, builtins
        self.compiler = Compiler(self.resolve, analysis.tree.words)
        self._objects: dict[Ref | ir.Script, Any] = {}
        self._unfilled: deque[tuple[Any, Ref]] = deque()
        self.stats = {
            symbol.id: self._stat(symbol.id, index) for index, symbol in enumerate(analysis.symbols_in("stat"))
        }
        self._objects |= {Ref("stat", name): stat for name, stat in self.stats.items()}
        for stat in self.stats.values():
            stat.maximum, stat.default, stat.unlocked = self._link((stat.maximum, stat.default, stat.unlocked))
        self.defaults = [stat.default for stat in self.stats.values()]

    def link(self, value: T) -> T:
        """A copy of what a reader gave, with each `Ref` and each `ir.Script` replaced by the real thing."""
        linked: T = self._link(value)
        while self._unfilled:  # not by recursion, since definitions may refer to each other in long chains
            self._fill(*self._unfilled.popleft())
        return linked

    def resolve(self, ref: Ref) -> Any:
        return self.link(ref)

    def with_code(self, hook: Hook) -> Hook:
        function, name = self.compiler.function, hook.name
        if hook.signature.returns == t.NOTHING:
            hook.run = function(f"emit_{name}", hooks.write_event, hook)
            return hook
        hook.run = function(f"value_{name}", hooks.write_value, hook)
        hook.up_to = function(f"{name}_up_to", hooks.write_value_up_to, hook)
        if name in _ENGINE_BASES:
            hook.modified = function(f"modified_{name}", hooks.write_modified, hook)
        return hook

    def _link(self, value: Any) -> Any:
        class_ = type(value)
        if class_ in _AS_THEY_ARE:
            return value
        if class_ is Ref or class_ is ir.Script:
            if value not in self._objects:
                self._objects[value] = self._object(value) if class_ is Ref else self._compiled(value)
            return self._objects[value]
        if class_ is dict:
            return {self._link(key): self._link(item) for key, item in value.items()}
        if is_dataclass(class_):
            return class_(*[self._link(getattr(value, name)) for name in _field_names(class_)])
        items = [self._link(item) for item in value]
        return class_(*items) if hasattr(class_, "_fields") else class_(items)

    def _compiled(self, script: ir.Script) -> Any:
        return self.compiler.function("script", write_script, script)

    def _object(self, ref: Ref) -> Any:
        if ref.namespace == "built-in":
            return self._builtins[ref.id]
        if ref.namespace == "derived stat":
            return self.stats[ref.id].hook
        if ref.namespace not in _WITH_OBJECTS:
            return ref.id  # a tag, a choice or a sprite is only its id
        symbol = self.analysis.find(ref)
        assert symbol, ref
        if symbol.entry is None:
            return self.with_code(Hook(symbol.signature, _ENGINE_BASES.get(ref.id)))
        template = self.analysis.result(symbol.entry).value
        if not isinstance(template, Named | Hook | Procedure) or isinstance(template, Curve):
            return self._link(template)
        shell = type(template)(*[getattr(template, name) for name in _field_names(template)])
        self._unfilled.append((shell, ref))
        return shell

    def _fill(self, shell: Any, ref: Ref) -> None:
        for name in _field_names(shell):
            if name != "tags" and (value := getattr(shell, name)) != ():
                setattr(shell, name, self._link(value))
        if isinstance(shell, Hook):
            self.with_code(shell)
        if isinstance(shell, WithStats):
            shell.slots, shell.given = list(self.defaults), tuple(dict.fromkeys(stat for stat, _ in shell.values))
            for stat, value in shell.values:
                shell.slots[stat.index] = value
        if isinstance(shell, Kind | Status) and shell.effects:
            shell.reaches_far = any(effect.scope in FAR_SCOPES for effect in shell.effects)
            symbol = self.analysis.find(ref)
            assert symbol and symbol.entry
            for index, effect in enumerate(shell.effects, self.analysis.tree.positions[symbol.entry] * _MOST_EFFECTS):
                effect.rank = (*effect.rank, index)
        if isinstance(shell, Loot):
            for kind, share in self._joiners.get(ref, ()):
                shell.entries.setdefault(self._link(kind), share)

    @cached_property
    def _joiners(self) -> dict[Ref, list[tuple[Ref, float]]]:
        """For each loot table, the kinds that name it."""
        found: dict[Ref, list[tuple[Ref, float]]] = {}
        for table, kind, share in self.analysis.joiners:
            found.setdefault(table, []).append((Ref("kind", kind), share))
        return found

    def _stat(self, name: str, index: int) -> Stat:
        """Builds a stat. Containers and maxima have no definition of their own, so theirs are made up here."""
        symbol = self.analysis.find(Ref("stat", name))
        assert symbol and symbol.entry
        if not symbol.owner:
            stat = Stat(name, name.replace("_", " ").capitalize(), t.CONTAINER)
        elif symbol.entry.id != name:
            stat = Stat(name, symbol.entry.name, t.NUMBER, 0)
        else:
            stat = Stat(*[getattr(self.analysis.result(symbol.entry).value, each) for each in _field_names(Stat)])
        stat.index = index
        if not stat.stored and stat.type != t.CONTAINER:
            stat.hook = self.with_code(Hook(derived_signature(name, stat.type), stat=stat))
            stat.of_action = self.compiler.function(f"{name}_of_action", hooks.write_stat_of_action, stat)
        elif stat.stored:
            stat.store = self.compiler.function(f"store_{name}", write_store, stat)
            stat.capped = self.compiler.function(f"capped_{name}", write_capped, stat)
        return stat


def _field_names(model: Any) -> Iterable[str]:
    names: dict[str, object] = model.__dataclass_fields__
    return names
