"""Reads effects: `on`, `instead of` and `modify`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import count

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.context import Value
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_effect
from rondel.language.vocabulary import Hook, Purity
from rondel.packs.tree import Entry, Tree
from rondel.rules.hooks import subject_type
from rondel.rules.inputs import InputFinder
from rondel.rules.model import Effect, Status
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Map, Scalar

_ORDERS = {"first": 0, "normal": 1, "last": 2}
_AFTER_OF = ("self", "holder", "anyone")


class Effects:
    def __init__(self, tree: Tree, scripts: Scripts) -> None:
        self.scripts, self.report, self.vocabulary = scripts, scripts.report, scripts.vocabulary
        self._compiled: dict[tuple[Scalar, Status | None], Effect | None] = {}
        self._positions = count()
        self._inputs = InputFinder(tree, scripts)

    def announce(self, entry: Entry) -> None:
        """Tells each hook where it is heard. This comes before any compiling, which skips hooks that nobody hears."""
        for _, node, _ in _written(entry):
            parsed = self.scripts.parse(node, parse_effect)
            if parsed and (hook := self._hook(parsed, node)):
                hook.scopes.add(_scope(parsed, hook))

    def of(self, entry: Entry, status: Status | None = None) -> tuple[Effect, ...]:
        effects = []
        for name, node, options in _written(entry):
            if (node, status) not in self._compiled:
                self._compiled[node, status] = self._compile(node, status)
            if effect := self._compiled[node, status]:
                order = _ORDERS[options.text("order", "normal")]
                rank = (*effect.rank, order, status is not None, next(self._positions))
                effects.append(
                    replace(
                        effect, path=f"{entry.path}.effects.{name}", rank=rank, unique=options.text("unique") or None
                    )
                )
        return tuple(effects)

    def _hook(self, parsed: s.Effect, node: Scalar) -> Hook | None:
        name, place = parsed.hook.name, node.place_at
        events, values, stats = self.vocabulary.events, self.vocabulary.values, self.vocabulary.stats
        if parsed.verb != "modify":
            if name not in events:
                hint = f"'{name}' is a value: write modify {name} to ..." if name in values or name in stats else ""
                self.report.unknown("event", name, place(parsed.hook.at), events, hint)
            return events.get(name)
        hook = values.get(name) or (stats[name].hook if name in stats else None)
        if hook is None and name in stats:
            maximum = stats[name].maximum
            hint = f"Modify {maximum.name}, or assign" if maximum else "Assign"
            message = f"'{name}' is a stored stat, so it cannot be modified."
            self.report.error("bad-assignment", place(parsed.hook.at), message, f"{hint} to it in an 'on' effect.")
        elif hook is None:
            hint = f"'{name}' is an event: write on {name} do ..." if name in events else ""
            self.report.unknown("value", name, place(parsed.hook.at), [*values, *stats], hint)
        return hook

    def _compile(self, node: Scalar, status: Status | None) -> Effect | None:
        scripts = self.scripts
        parsed = scripts.parse(node, parse_effect)
        hook = self._hook(parsed, node) if parsed else None
        if parsed is None or hook is None:
            return None
        self._check_scope(parsed, hook, node)
        extras = [("holder", Value(t.THING, c.Attribute(0, c.Local("self"), "holder")))]
        if status:
            extras.append(("status", Value(t.STATUS, c.Constant(status))))
        owner = ScriptContext(role="A radius", extras=tuple(extras)).given(self=t.THING)
        setting = owner._replace(parameters=(*owner.parameters, *hook.parameters))
        if isinstance(parsed.body, list):
            steps = scripts.checker(node, setting.allowing(Purity.WRITES)).statements(parsed.body)
            run, stage = scripts.compile(node, steps, setting.parameters), 0
            setting = setting.allowing(Purity.ROLLS, "A condition")
        else:
            setting = setting.given(value=hook.returns).allowing(Purity.READS, "A modifier")
            run = scripts.checked(node, s.Formula([], parsed.body), setting, hook.returns)
            stage = self._stage(parsed, hook, node)
        condition = (
            scripts.checked(node, s.Formula([], parsed.condition), setting, t.FLAG) if parsed.condition else None
        )
        written_radius = parsed.scope.radius if parsed.scope else None
        radius = scripts.checked(node, s.Formula([], written_radius), owner, t.NUMBER) if written_radius else None
        effect = Effect("", parsed.verb, hook, _scope(parsed, hook), (stage,), run, condition, radius, None, status)
        if hook in self._maxima and not isinstance(parsed.body, list) and not self.report.failed:
            effect = replace(effect, inputs=self._inputs.of(parsed.body, parsed.condition))
        if written_radius and not self.report.failed:
            effect = replace(effect, has_fixed_radius=self._inputs.of(written_radius) == frozenset())
        return effect

    @cached_property
    def _maxima(self) -> set[Hook | None]:
        return {stat.maximum.hook for stat in self.vocabulary.stats.values() if stat.maximum}

    def _stage(self, parsed: s.Effect, hook: Hook, node: Scalar) -> int:
        if parsed.stage is None:
            return hook.stages.index("add") if "add" in hook.stages else 0
        if parsed.stage.name not in hook.stages:
            self.report.unknown("stage", parsed.stage.name, node.place_at(parsed.stage.at), hook.stages)
            return 0
        return hook.stages.index(parsed.stage.name)

    def _check_scope(self, parsed: s.Effect, hook: Hook, node: Scalar) -> None:
        scope, subject = _scope(parsed, hook), subject_type(hook)
        at = parsed.scope.at if parsed.scope else parsed.hook.at
        if scope not in (*_AFTER_OF, "here", "within"):
            self.report.unknown("scope", scope, node.place_at(at), _AFTER_OF)
        elif subject is None and scope != "anyone":
            self.report.error("bad-scope", node.place_at(at), f"'{hook.name}' is about nobody.", "Leave the scope out.")
        elif subject == t.CELL and scope in ("self", "holder"):
            hint = "Write 'here', 'within RADIUS' or 'of anyone'."
            self.report.error("bad-scope", node.place_at(at), f"'{hook.name}' is about a cell.", hint)


def _written(entry: Entry) -> Iterator[tuple[str, Scalar, Map]]:
    for name, node in entry.node.map("effects").entries.items():
        options = node if isinstance(node, Map) else Map(node.place)
        script = node if isinstance(node, Scalar) else options.scalar("script")
        if script:
            yield name, script, options


def _scope(parsed: s.Effect, hook: Hook) -> str:
    if parsed.scope:
        return parsed.scope.name
    subject = subject_type(hook)
    return "anyone" if subject is None else "here" if subject == t.CELL else "self"
