"""Says why effects ran or did not: in full for `run --trace`, and in a line each for `test --coverage`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from rondel import ContentError
from rondel.rules.model import Effect
from rondel.runtime.conditions import condition_parts
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import Runtime
from rondel.runtime.tracing import PartTrace, Trace, watch
from rondel.source.nodes import KeyPath, Node, Scalar, descend
from rondel.source.report import Report
from rondel.source.spans import outside_packs
from rondel_tools.output import counted

_EXAMPLES_SHOWN = 3


class Written(NamedTuple):
    effect: Effect
    script: Scalar
    paths: list[str]  # its own, and then those of the ancestors from which it has this script


def written_effects(ruleset: Ruleset) -> Iterator[Written]:
    tree = ruleset.tree
    for entry in tree.of("kind", "status"):
        for effect in () if entry.abstract else ruleset.named(entry.namespace, entry.id).effects:
            name = effect.path.rpartition(".")[2]
            keys = [(entry.section, owner, "effects", name) for owner in (entry.id, *entry.ancestors)]
            paths, scripts = [".".join(each) for each in keys], [_script_at(tree.root, each) for each in keys]
            if own := scripts[0]:
                same = [path for path, each in zip(paths, scripts, strict=True) if each and each.place == own.place]
                yield Written(effect, own, same)


def _script_at(root: Node, path: KeyPath) -> Scalar | None:
    node = descend(root, path)
    node = descend(node, ("script",)) or node
    return node if isinstance(node, Scalar) else None


class Tracer:
    """Follows the effects under some paths through one game. A parent's path stands for its children too."""

    def __init__(self, paths: Sequence[str], others: Iterable[Ruleset] = ()) -> None:
        """A path may also be one of `others`, for a scenario is played without the mods that it does not need."""
        self.paths = paths
        self._elsewhere = [path for rules in others for written in written_effects(rules) for path in written.paths]
        self._traces: dict[str, tuple[Written, Trace]] = {}

    def watch(self, runtime: Runtime) -> None:
        effects = list(written_effects(runtime.ruleset))
        self._check_paths([*(path for written in effects for path in written.paths), *self._elsewhere])
        traces = {}
        for written in effects:
            if asked := [path for path in written.paths if any(_covers(wanted, path) for wanted in self.paths)]:
                if asked[-1] not in self._traces:
                    condition = condition_parts(written.effect, runtime.ruleset.linker)
                    self._traces[asked[-1]] = written, Trace(condition)
                traces[written.effect] = self._traces[asked[-1]][1]
        watch(runtime, traces)

    def _check_paths(self, known: list[str]) -> None:
        report = Report()
        for wanted in self.paths:
            if not any(_covers(wanted, path) for path in known):
                near = dict.fromkeys([*known, *(path.partition(".effects.")[0] for path in known)])
                named = next((path for path in near if path.endswith(f".{wanted}")), None)
                report.unknown("effect", wanted, outside_packs("--trace"), near, f"Write {named}." if named else "")
        if report.failed:
            raise ContentError(report.diagnostics)

    def report(self) -> str:
        return "".join(
            f"{path} ({_where(written.script)})\n"
            + "".join(f"  {line}\n" for line in _story(written.effect, trace))
            + "\n"
            for path, (written, trace) in self._traces.items()
        ).removesuffix("\n")


class Coverage:
    """Follows every effect that some packs wrote, through any number of games."""

    def __init__(self, rulesets: Iterable[Ruleset], packs: Collection[str]) -> None:
        self._traces = {
            str(written.script.place): (written, Trace())
            for rules in rulesets
            for written in written_effects(rules)
            if written.script.place.source.pack in packs
        }
        self._by_rules: dict[Ruleset, dict[Effect, Trace]] = {}

    def watch(self, runtime: Runtime) -> None:
        if runtime.ruleset not in self._by_rules:
            places = {written.effect: str(written.script.place) for written in written_effects(runtime.ruleset)}
            self._by_rules[runtime.ruleset] = {
                effect: self._traces[place][1] for effect, place in places.items() if place in self._traces
            }
        watch(runtime, self._by_rules[runtime.ruleset])

    def report(self) -> str:
        idle = [
            f"{_where(written.script)}: {written.paths[-1]} never ran: {_reason(written.effect, trace)}."
            for written, trace in self._traces.values()
            if not trace.ran
        ]
        return "\n".join([*idle, f"{len(self._traces) - len(idle)} of {counted(len(self._traces), 'effect')} ran"])


def _covers(wanted: str, path: str) -> bool:
    return fnmatchcase(path, wanted) or fnmatchcase(path, f"{wanted}.*")


def _where(script: Scalar) -> str:
    return f"{script.place.source.file}:{script.place.line}"


def _reason(effect: Effect, trace: Trace) -> str:
    """The furthest that an effect which never ran has come."""
    occasion = f"'{effect.hook.name}' was never read" if effect.verb == "modify" else f"'{effect.hook.name}' never came"
    if not trace.had_owner:
        return "nothing ever had this status" if effect.status else "its owner never existed"
    if trace.refused:
        return "its condition never held"
    if trace.beaten:
        return f"the event was replaced by {trace.beaten.most_common(1)[0][0]}"
    if trace.heard:
        return "it was always passed over"
    if trace.out_of_scope:
        advice = (
            " (what is worn hears its wearer with 'of holder')"
            if effect.scope == "self" and effect.path.startswith("items.")
            else ""
        )
        return f"'{effect.hook.name}' was never in its scope{advice}"
    return f"{occasion} while it had an owner" if trace.came else occasion


def _story(effect: Effect, trace: Trace) -> Iterator[str]:
    yield f"It ran {_times(trace.ran)}." if trace.ran else f"It never ran: {_reason(effect, trace)}."
    yield f"'{effect.hook.name}' {'was read' if effect.verb == 'modify' else 'came'} {_times(trace.came)}."
    if trace.ownerless:
        yield f"{_times(trace.ownerless)} nothing had this effect."
    if trace.out_of_scope:
        scope = effect.scope if effect.scope in ("here", "within") else f"of {effect.scope}"
        about = _commonest(trace.out_of_scope)
        yield f"{_times(trace.out_of_scope.total())} it was out of the scope '{scope}', being about: {about}."
    for winner, count in trace.beaten.most_common():
        yield f"{_times(count)} {winner} replaced the event first."
    if passed := trace.heard - trace.beaten.total() - trace.refused - trace.ran:
        causes = "its owner had just gone, it was already running, or its unique key was taken"
        yield f"{_times(passed)} it was passed over: {causes}."
    if trace.condition and trace.parts:
        yield f"Its condition held {trace.ran:,} of {_times(trace.ran + trace.refused)}:"
        for part in trace.condition.tests():
            counts = trace.parts.get(part, PartTrace())
            held = f"held {counts.held:,} of {counts.tried:,}" if counts.tried else "never reached"
            yield f"  {part.text}: {held}" + (f"; false with {_commonest(counts.seen)}" if counts.seen else "")


def _times(number: int) -> str:
    return counted(number, "time")


def _commonest(seen: Counter[str]) -> str:
    shown = [f"{text} ({count:,}x)" for text, count in seen.most_common(_EXAMPLES_SHOWN)]
    return "; ".join(shown + ["and others"] * (len(seen) > _EXAMPLES_SHOWN))
