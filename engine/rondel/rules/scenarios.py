"""Reads scenarios: a scene, forced rolls, actions and what to expect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_formula, parse_script
from rondel.language.vocabulary import Function, Parameter, Purity
from rondel.packs.pack import Pack
from rondel.packs.tree import Entry
from rondel.rules.model import GameMap
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Place, Report
from rondel.source.nodes import Map, Node, Scalar, describe
from rondel.source.scalars import is_number

_HIGHEST_ROLL = 1 - 1e-12
_ROLL_WORDS = {"pass": 0.0, "low": 0.0, "fail": _HIGHEST_ROLL, "high": _HIGHEST_ROLL}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "is", "in")
_VERBS = ("do", "act", "expect", "refuse", "said", "rolls", "play")


@dataclass
class ScenarioStep:
    """Its scripts take the values of the names that earlier steps made with `let`."""

    verb: str
    place: Place
    text: str = ""
    script: Function | None = None  # `do` returns the names' values; `expect` and `play` have a condition
    seen: Function | None = None  # the left side of an expected comparison
    rolls: dict[str, list[float]] = field(default_factory=dict)
    times: int = 1
    because: str = ""


@dataclass
class Scenario:
    entry: Entry
    rules: Ruleset
    map: GameMap
    seed: int
    scene: list[ScenarioStep]
    steps: list[ScenarioStep]


def read_scenario(entry: Entry, ruleset: Ruleset, report: Report) -> Scenario:
    reader, node = _Reader(ruleset, report), entry.node
    game_map = next(iter(reader.scripts.symbols(node.scalars("map"), t.MAP, GameMap)), ruleset.default_map)
    scene = [reader.do(script) for script in node.scalars("scene")]
    if "rolls" in node:
        scene.insert(0, reader.rolls(node.map("rolls")))
    steps = [step for written in node.items("steps") if isinstance(written, Map) for step in reader.step(written)]
    if not any(step.verb in ("expect", "refuse", "said") for step in steps) and not report.excuses("steps", *_VERBS):
        report.warning("empty-scenario", entry.place, "This scenario expects nothing.", "Add a step: - expect: ...")
    # Rolls are named by scripts, and any fault may have kept one of those from being read.
    for name, place in [] if report.failed else reader.forced:
        if name != "*" and name not in ruleset.vocabulary.roll_names:
            report.unknown("roll", name, place, sorted(ruleset.vocabulary.roll_names))
    return Scenario(entry, ruleset, game_map, node.value("seed", 1), scene, steps)


def packs_for(scenarios: Sequence[Entry], loaded: Sequence[Pack]) -> dict[tuple[str, ...], list[Entry]]:
    """Groups scenarios by the ids of the packs that they are played with, in load order.

    Those are a scenario's own pack, the `only_with` of each file that has a part of it, and all that these require.
    """
    packs = {pack.id: pack for pack in loaded}
    owners = [packs[name] for name in {entry.place.source.pack for entry in scenarios}]
    partners = {
        document.place.source.file: [name.text for name in document.scalars("only_with")]
        for pack in owners
        if any(name in packs for name in pack.manifest.map("optional").entries)
        for document in pack.documents(Report())
    }
    groups: dict[tuple[str, ...], list[Entry]] = {}
    for entry in scenarios:
        files = {entry.place.source.file, *(_files_in(entry.node) if partners else ())}
        needed = [entry.place.source.pack, *(name for file in files for name in partners.get(file, ()))]
        for name in needed:
            needed += [each for each in packs[name].manifest.map("requires").entries if each not in needed]
        # A mod for any game requires none.
        if not any(packs[name].is_game for name in needed):
            needed += [name for pack in loaded if pack.is_game for name in (pack.id, *pack.dependencies)]
        groups.setdefault(tuple(name for name in packs if name in needed), []).append(entry)
    return groups


def _files_in(node: Node) -> Iterator[str]:
    yield node.place.source.file
    if not isinstance(node, Scalar):
        for child in node.entries.values() if isinstance(node, Map) else node.items:
            yield from _files_in(child)


class _Reader:
    def __init__(self, ruleset: Ruleset, report: Report) -> None:
        self.rules, self.report = ruleset, report
        self.scripts = Scripts(ruleset.vocabulary, report)
        self.setting = ScriptContext(role="An expectation")
        self.forced: list[tuple[str, Place]] = []

    def step(self, node: Map) -> list[ScenarioStep]:
        verbs = [key for key in node.entries if key in _VERBS]
        if len(verbs) != 1:
            if verbs or not self.report.excuses(*_VERBS):
                hint = "Start each step with a dash."
                self.report.error("bad-step", node.place, f"A step has exactly one of: {', '.join(_VERBS)}.", hint)
            return []
        verb = verbs[0]
        if verb == "rolls":
            return [self.rolls(node.map(verb))]
        if verb in ("do", "expect"):
            return [(self.do if verb == "do" else self.expect)(script) for script in node.scalars(verb)]
        steps = [
            ScenarioStep(verb, each.place, each.text.strip(), because=node.text("because"))
            for each in node.scalars(verb)
        ]
        for step in steps:
            self.check_name(step)
            step.times = node.value("times", 100_000 if verb == "play" else 1)
            step.script = self.scripts.formula(node.scalar("until"), self.setting, t.FLAG)
        return steps

    def check_name(self, step: ScenarioStep) -> None:
        name = step.text.partition(" ")[0]
        if step.verb in ("act", "refuse") and name not in self.rules.actions:
            self.report.unknown("action", name, step.place, self.rules.actions)
        elif step.verb == "play" and name not in (*self.rules.bots, "random"):
            self.report.unknown("bot", name, step.place, [*self.rules.bots, "random"])

    def do(self, node: Scalar) -> ScenarioStep:
        checker = self.scripts.checker(node, self.setting.allowing(Purity.WRITES))
        checker.assignable = set(checker.names)
        steps = checker.open_statements(self.scripts.parse(node, parse_script) or [])
        steps.append(c.Return(c.Items([value.code for value in checker.names.values()])))
        script = self.scripts.compile(node, steps, self.setting.parameters)
        self.setting = self.setting._replace(
            parameters=[Parameter(name, value.type) for name, value in checker.names.items()]
        )
        return ScenarioStep("do", node.place, script=script)

    def expect(self, node: Scalar) -> ScenarioStep:
        formula = self.scripts.parse(node, parse_formula)
        step = ScenarioStep(
            "expect", node.place, node.text.strip(), self.scripts.checked(node, formula, self.setting, t.FLAG)
        )
        if formula and isinstance(formula.result, s.Binary) and formula.result.operator in _COMPARISONS:
            left = self.scripts.checker(node, self.setting).formula(s.Formula(formula.lets, formula.result.left), None)
            step.seen = self.scripts.compile(node, left[1], self.setting.parameters)
        return step

    def rolls(self, node: Map) -> ScenarioStep:
        self.forced += node.key_places.items()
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
            self.report.error("bad-value", node.place, f"A roll cannot be forced to {describe(node)}.", hint)
        return _ROLL_WORDS.get(value, 0.0)
