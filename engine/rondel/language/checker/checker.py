"""Checks statements, and with them whole scripts and formulas."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.language import checked as c
from rondel.language import operations
from rondel.language import types as t
from rondel.language.checker.calls import check_arguments
from rondel.language.checker.context import FAULT, Value, item_type
from rondel.language.checker.expressions import Expressions, start_of
from rondel.language.checker.names import GLOBALS, MEMBERS, read_stat
from rondel.language.checker.operators import add_or_subtract
from rondel.language.syntax import nodes as s
from rondel.language.types import Type
from rondel.language.vocabulary import Purity

_OWNER = "0owner"  # no script can spell this name


class Checker(Expressions):
    def formula(self, node: s.Formula, wanted: Type | None) -> tuple[Type, list[c.Step]]:
        steps = self.open_statements(node.lets)
        type_, code = (wanted, self.expect(node.result, wanted)) if wanted else self.value(node.result)
        return type_, [*steps, c.Return(code)]

    def statements(self, nodes: list[s.Statement], /, **names: Type) -> list[c.Step]:
        with self.block(**names):
            return self.open_statements(nodes)

    def open_statements(self, nodes: Sequence[s.Statement]) -> list[c.Step]:
        """Leaves the names that they `let` in force."""
        return [step for node in nodes for step in self._statement(node)]

    def _statement(self, node: s.Statement) -> list[c.Step]:
        match node:
            case s.Let():
                return [self._let(node)]
            case s.Assign(target=s.Name() as target):
                return [self._assign_name(node, target)]
            case s.Assign(target=s.Member() as target):
                return self._assign_stat(node, target)
            case s.Assign():
                self.fault("bad-assignment", node.at, "Only a stat or a name from 'let' can be assigned to.")
            case s.Evaluate():
                return [self._evaluate(node)]
            case s.If(_, condition, then, otherwise):
                return [c.If(self.expect(condition, t.FLAG), self.statements(then), self.statements(otherwise))]
            case s.For(at, name, source, body):
                item, code = self.items(source)
                self._check_new(name, at)
                with self.loop(at, name, item):
                    return [c.For(at, name, code, self.open_statements(body))]
            case s.Emit(_, call):
                return [self._emit(call)]
            case s.Apply() | s.Remove():
                return [self._status(node)]
            case s.Say(at, text):
                self.need(Purity.WRITES, at, "'say'")
                with self.limited(Purity.READS, "What is said"):
                    line = c.on_game(at, "say", self.expect(text, t.TEXT))
                return [c.If(c.Attribute(at, c.TheGame(), "listening"), [c.Do(line)], [])]
            case s.Stop():
                return [c.Return(c.Constant(True))]
        return []

    def _check_new(self, name: str, at: int) -> None:
        if name in self.names or name in (*GLOBALS, "tuning"):
            self.fault("duplicate-name", at, f"'{name}' already has a meaning here.", "Pick another name.")

    def _let(self, node: s.Let) -> c.Step:
        type_, code = self.value(node.value)
        self._check_new(node.name, node.at)
        self.names = self.names | {node.name: Value(type_, c.Local(node.name))}
        self.assignable = self.assignable | {node.name}
        return c.Bind(node.name, code)

    def _new_value(self, node: s.Assign, old: Value) -> c.Code:
        if node.operator == "=":
            return self.expect(node.value, old.type)
        return self.convert(add_or_subtract(self, node.operator[0], old, node.value, node.at), old.type, node.at)

    def _assign_name(self, node: s.Assign, target: s.Name) -> c.Step:
        name = target.name
        if name not in self.assignable:
            hint = f"To make a new name, write: let {name} = ..."
            if name in self.names:
                hint = "Copy it to a new name with 'let'."
            elif name in self.vocabulary.stats:
                hint = f"Say whose it is, as in self.{name}."
            self.fault("bad-assignment", target.at, f"'{name}' cannot be assigned to.", hint)
            return c.Do(self.value(node.value).code)
        new = self._new_value(node, self.names[name])
        can_grow = isinstance(new, c.Operate) and self.names[name].type == t.NUMBER  # by adding, in a loop
        return c.Bind(name, c.helper(node.at, operations.bounded, new) if can_grow else new)

    def _assign_stat(self, node: s.Assign, target: s.Member) -> list[c.Step]:
        self.need(Purity.WRITES, node.at, "an assignment")
        name = target.name
        stat = self.vocabulary.stats.get(name)
        if isinstance(target.owner, s.Name) and target.owner.name == "tuning":
            self.fault("bad-assignment", target.at, "Tuning values never change in play.", "Use a stored stat.")
            return []
        owner = self.expect(target.owner, t.THING)
        if name in MEMBERS[t.THING] or (stat and stat.type == t.CONTAINER):
            self.fault("bad-assignment", target.at, f"'{name}' cannot be assigned to.", "Use move(...) or put(...).")
        elif stat is None:
            self.unknown("stat", name, target.at, self.vocabulary.stats)
        elif not stat.stored and not self.report.excuses("stored"):
            hint = f"Change it with an effect (modify {name} to ...), or declare it with stored: true."
            self.fault("bad-assignment", target.at, f"'{name}' is a derived stat, so it cannot be assigned to.", hint)
        else:
            old = read_stat(stat, Value(t.THING, c.Local(_OWNER)), target.at)
            new = self._new_value(node, Value(stat.type, old))
            return [c.Bind(_OWNER, owner), c.Do(c.on_game(target.at, "store", c.Local(_OWNER), c.Constant(stat), new))]
        return [c.Do(self.value(node.value, stat.type if stat else None).code)]

    def _evaluate(self, node: s.Evaluate) -> c.Step:
        value = self.evaluate(node.expression)
        if value.type == t.INTENT:
            self.fault("no-effect", node.at, "This names an action without taking it.", "Write perform(ACTOR, ...).")
        elif not isinstance(node.expression, s.Call) and value != FAULT:
            self.fault(
                "no-effect", start_of(node.expression), "This line does nothing.", "Assign it, or call something."
            )
        return c.Do(value.code)

    def _emit(self, call: s.Call) -> c.Step:
        self.need(Purity.WRITES, call.at, "'emit'")
        hook = self.vocabulary.events.get(call.name)
        if hook is None:
            return c.Do(self.unknown("event", call.name, call.at, self.vocabulary.events).code)
        arguments = check_arguments(self, call, hook.parameters)[0]
        return c.Do(c.on_game(call.at, "emit", c.Constant(hook), c.Items(arguments)))

    def _status(self, node: s.Apply | s.Remove) -> c.Step:
        self.need(Purity.WRITES, node.at, "changing a status")
        status, targets = self.expect(node.status, t.STATUS), self.value(node.targets)
        if item_type(targets.type):
            things = self.convert(targets, t.list_of(t.THING), start_of(node.targets))
        else:
            things = c.helper(node.at, operations.listed, self.convert(targets, t.THING, start_of(node.targets)))
        if isinstance(node, s.Remove):
            return c.Do(c.on_game(node.at, "remove_status", status, things))
        if node.duration and isinstance(status, c.Constant) and status.value:
            self.vocabulary.timed.append((status.value, self.locate, start_of(node.duration)))
        duration = self.expect(node.duration, t.NUMBER) if node.duration else c.Constant(None)
        return c.Do(c.on_game(node.at, "apply_status", status, things, duration))
