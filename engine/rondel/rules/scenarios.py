"""Reads scenarios: a scene, forced rolls, actions and what to expect."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rondel.language import ir
from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Parameter, Purity
from rondel.language.syntax.nodes import Span
from rondel.language.syntax.parser import parse_script
from rondel.rules.model import Function, GameMap
from rondel.rules.reader import Reader
from rondel.source.nodes import Map, Node, Scalar, describe
from rondel.source.scalars import is_number
from rondel.source.spans import Place

RANDOM = "random"  # the bot that plays every game
_HIGHEST_ROLL = 1 - 1e-12
_ROLL_WORDS = {"pass": 0.0, "low": 0.0, "fail": _HIGHEST_ROLL, "high": _HIGHEST_ROLL}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "is", "in")
_VERBS = ("do", "act", "expect", "refuse", "said", "rolls", "play")
_NOWHERE = Span(0, 0, 0, 0)


@dataclass
class ScenarioStep:
    """One step of a scenario. Its scripts take the variables that earlier steps declared with `let`."""

    verb: str
    place: Place
    text: str = ""
    script: Function | None = None  # `do` returns the names' values; `expect` and `play` have a condition
    seen: tuple[str, Function] | None = None  # the left side of an expected comparison, as written and as a script
    rolls: dict[str, list[float]] = field(default_factory=dict)
    times: int = 1
    because: str = ""


class ScenarioPlan(NamedTuple):
    map: GameMap | None
    scene: list[ScenarioStep]
    steps: list[ScenarioStep]
    forced: list[Scalar]  # the forced roll names, which can be checked only once all scripts are read


def read_scenario(reader: Reader) -> ScenarioPlan:
    entry, node, steps_of = reader.entry, reader.entry.node, _Steps(reader)
    scene = [steps_of.do(script) for script in node.scalars("scene")]
    if "rolls" in node:
        scene.insert(0, steps_of.rolls(node.map("rolls")))
    steps = [step for written in node.items("steps") if isinstance(written, Map) for step in steps_of.step(written)]
    if not (any(step.verb in ("expect", "refuse", "said") for step in steps) or entry.lost):
        reader.report.warning(
            "empty-scenario", entry.place, "This scenario expects nothing.", "Add a step: - expect: ..."
        )
    reader.use("mode", node.scalar("mode"))
    return ScenarioPlan(reader.use("map", node.scalar("map")), scene, steps, steps_of.forced)


class _Steps:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.context = reader, ScriptContext(role="An expectation")
        self.forced: list[Scalar] = []

    def step(self, node: Map) -> list[ScenarioStep]:
        reader, verbs = self.reader, [key for key in node.entries if key in _VERBS]
        if len(verbs) != 1:
            if verbs or not reader.entry.lost:
                message = f"A step has exactly one of: {', '.join(_VERBS)}."
                reader.report.error("bad-step", node.place, message, "Start each step with a dash.")
            return []
        verb = verbs[0]
        if verb == "rolls":
            return [self.rolls(node.map(verb))]
        if verb in ("do", "expect"):
            return [(self.do if verb == "do" else self.expect)(script) for script in node.scalars(verb)]
        for each in node.scalars(verb):
            name = each.text.strip().partition(" ")[0]
            if verb in ("act", "refuse"):
                reader.use("action", each, name=name)
            elif verb == "play":
                use_bot(reader, each, name)
        until = reader.formula(node.scalar("until"), t.FLAG, self.context)
        times = node.value("times", 100_000 if verb == "play" else 1)
        of = {"act": "action", "refuse": "action", "play": "bot"}.get(verb)
        return [
            ScenarioStep(
                verb,
                each.place,
                reader.command(each, of) if of else each.text.strip(),
                until,
                times=times,
                because=node.text("because"),
            )
            for each in node.scalars(verb)
        ]

    def do(self, node: Scalar) -> ScenarioStep:
        checker = self.reader.checker(node, self.context.allowing(Purity.WRITES))
        checker.assignable = set(checker.names)
        syntax = self.reader.parse(node, parse_script)
        script = checker.script(syntax.statements if syntax else [])
        names = [Parameter(name, each.type) for name, each in checker.names.items()]
        self.context = self.context._replace(parameters=tuple(names))
        result = ir.Items(_NOWHERE, t.list_of(t.ANY), [ir.Local(_NOWHERE, each.type, each.name) for each in names])
        returning: Any = replace(script, result=result)
        return ScenarioStep("do", node.place, script=returning)

    def expect(self, node: Scalar) -> ScenarioStep:
        script = self.reader.formula(node, t.FLAG, self.context)
        step = ScenarioStep("expect", node.place, node.text.strip(), script)
        if script and isinstance(result := script.result, ir.Operation) and result.operator in _COMPARISONS:
            left = result.operands[0]
            step.seen = node.text[left.span.start : left.span.end], replace(script, result=left)
        return step

    def rolls(self, node: Map) -> ScenarioStep:
        self.forced += node.key_nodes()
        rolls = {
            name: [] if written.plain() == "free" else [self.roll(each) for each in node.items(name)]
            for name, written in node.entries.items()
        }
        return ScenarioStep("rolls", node.place, rolls=rolls)

    def roll(self, node: Node) -> float:
        value = node.plain()
        if is_number(value) and 0 <= value < 1:
            return value
        if value not in _ROLL_WORDS:
            hint = (
                "Write pass, fail, low, high, or where the roll falls, from 0% to 99.9%. Or write free, not in a list."
            )
            self.reader.report.error("bad-value", node.place, f"A roll cannot be forced to {describe(node)}.", hint)
        return _ROLL_WORDS.get(value, 0.0)


def use_bot(reader: Reader, node: Scalar, name: str) -> None:
    if reader.has("bot", reader.id_of("bot", node, name)):
        reader.use("bot", node, name=name)
    elif name != RANDOM:
        reader.unknown("bot", name, node.place, ["bot"], [RANDOM])
