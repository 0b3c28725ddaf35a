"""Writes a function for each event, value and derived stat, with only the parts that the loaded rules can reach.

An event that no effect can hear looks for none, one that none can replace never asks, and so on.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rondel import limits
from rondel.language import types as t
from rondel.rules.hooks import subject_type
from rondel.rules.model import Hook, Stat
from rondel.runtime.bounds import within_bounds
from rondel.runtime.codegen.lowering import evaluate
from rondel.runtime.codegen.scripts import run
from rondel.runtime.codegen.writer import LOAD, Writer, any_of
from rondel.runtime.listeners import CROWD, attach, hearing_in_crowd

Arguments = Sequence[ast.Name]


def write_event(writer: Writer, hook: Hook) -> None:
    """Emits the event and runs its effects. Returns False if an `instead of` effect replaced it."""
    given = _parameters(writer, hook)
    subject = given[0] if given else None
    descend(writer)
    writer.add("runtime.tally[hook] += 1", hook=hook)
    if hook.clocked:
        writer.add(
            "timers = runtime.timers(hook, subject) if hook in runtime.clocks else ()", hook=hook, subject=subject
        )
    if hook.effects:
        writer.add("listeners = ()")
        with _if_heard(writer, hook, given):
            writer.add("runtime.fuel -= len(listeners)")
            if any(effect.verb == "instead" for effect in hook.effects):
                with _each_effect(writer, hook, "instead", given):
                    writer.add("act = effect.run; act(runtime, owner, *given); running.pop()", given=given)
                    _end_event(writer, hook, happened=False)
    if hook.cues:
        writer.add("if runtime.listening: runtime.cue(hook, (*given,))", hook=hook, given=given)
    writer.add("if hook in runtime.watched: runtime.observer.event_begins(hook, (*given,))", hook=hook, given=given)
    if hook.default:
        writer.add("outer = runtime.outermost_event; runtime.outermost_event = outer or hook", hook=hook)
        evaluate(writer, run(writer, hook.default, *given))
        writer.add("runtime.outermost_event = outer")
    if hook.effects:
        with writer.block("if listeners:"):
            writer.add("runtime.fuel -= len(listeners)")
            if any(effect.verb == "on" for effect in hook.effects):
                with _each_effect(writer, hook, "on", given):
                    writer.add("act = effect.run; act(runtime, owner, *given)", given=given)
    _end_event(writer, hook, happened=True)


def _end_event(writer: Writer, hook: Hook, *, happened: bool) -> None:
    if hook.clocked:
        writer.add("if timers: runtime.count_down(timers)")
    writer.add("runtime.depth -= 1; return happened", happened=happened)


def write_value(writer: Writer, hook: Hook) -> None:
    """Works out a value or a derived stat, with its modifiers."""
    given = _parameters(writer, hook)
    descend(writer)
    _write_base(writer, hook, given)
    if hook.effects:
        with _if_heard(writer, hook, given):
            _modify(writer, hook, given)
            _bound(writer, hook.stat if hook.is_bounded else None)
    if hook.finish:
        writer.add("value = result", result=run(writer, hook.finish, *given, ast.Name("value", LOAD)))
    writer.add("runtime.depth -= 1; return value")


def write_value_up_to(writer: Writer, hook: Hook) -> None:
    """Takes the last stage after the value's own parameters."""
    given = _parameters(writer, hook)
    writer.takes("stage")
    descend(writer)
    _write_base(writer, hook, given)
    _find(writer, hook, given)
    with writer.block("if listeners:"):
        writer.add("heard, listeners = listeners, []")
        writer.add("for listener in heard:\n if listener[0][0] <= stage: listeners.append(listener)")
        _modify(writer, hook, given)
        _bound(writer, hook.stat if hook.is_bounded else None)
    writer.add("runtime.depth -= 1; return value")


def write_modified(writer: Writer, hook: Hook) -> None:
    """Takes a base after the value's own parameters, and applies the modifiers. With none, it costs no step."""
    given = _parameters(writer, hook)
    writer.takes("value")
    if hook.effects:
        with _if_heard(writer, hook, given):
            descend(writer)
            _modify(writer, hook, given)
            writer.add("runtime.depth -= 1")
    writer.add("return value")


def write_trail(writer: Writer, hook: Hook) -> None:
    """Lists each modifier that applies, its owner, and the value after it."""
    given = _parameters(writer, hook)
    writer.add("trail = []")
    _write_base(writer, hook, given)
    _find(writer, hook, given)
    _modify(writer, hook, given, "trail.append((effect, owner, value))")
    writer.add("return trail")


def write_stat_of_action(writer: Writer, stat: Stat) -> None:
    """An action's stat, with the modifiers of whoever is acting, or else of whoever is choosing."""
    assert stat.hook
    writer.takes("action")
    actor = writer.fresh("actor")
    writer.add(
        """
        acting = runtime.acting
        runtime.times_asked_who_acts += 1
        actor = acting[-1][0] if acting else runtime.choice.actor if runtime.choice else runtime.player
        """,
        actor=actor,
    )
    descend(writer)
    writer.add("value = action.slots[index]; acting.append((actor, action))", actor=actor, index=stat.index)
    with writer.apart() as lines:
        _find(writer, stat.hook, [actor])
        with writer.block("if listeners:"):
            _modify(writer, stat.hook, [actor])
    writer.lines.append(ast.Try(lines, [], [], [ast.Expr(writer.expression("acting.pop()"))]))
    _bound(writer, stat)
    writer.add("runtime.depth -= 1; return value")


def write_search(writer: Writer, hook: Hook) -> None:
    """Takes the subject alone, and gives the listeners in running order, as a list that must not be changed."""
    _find(writer, hook, [writer.parameter("subject")])
    writer.add("return listeners")


def descend(writer: Writer) -> None:
    """Writes `Runtime.descend` out."""
    writer.add(
        """
        runtime.depth += 1
        runtime.fuel -= 1
        if runtime.fuel < 0 or runtime.depth > deepest: runtime.overrun()
        """,
        deepest=limits.EVENT_DEPTH,
    )


def _parameters(writer: Writer, hook: Hook) -> Arguments:
    return [writer.parameter(parameter.name) for parameter in hook.signature.parameters]


def _write_base(writer: Writer, hook: Hook, given: Arguments) -> None:
    if hook.stat:
        writer.add("value = subject.slots[index]", subject=given[0], index=hook.stat.index)
    else:
        assert hook.default
        writer.add("value = base", base=run(writer, hook.default, *given))


def _bound(writer: Writer, stat: Stat | None) -> None:
    if stat:
        writer.add("value = within_bounds(value, stat)", within_bounds=within_bounds, stat=stat)


@contextmanager
def _if_heard(writer: Writer, hook: Hook, given: Arguments) -> Iterator[None]:
    with writer.block("if hook in runtime.heard:", hook=hook):
        _find(writer, hook, given)
        with writer.block("if listeners:"):
            yield


def _find(writer: Writer, hook: Hook, given: Arguments) -> None:
    """Sets `listeners`, looking only in the scopes that some effect has."""
    scopes, about = hook.scopes, subject_type(hook.signature)
    parts = {"hook": hook, "subject": given[0] if given else None, "attach": attach}
    if about == t.THING and scopes & {"self", "holder"}:
        own = "listeners = () if subject is None else (subject.attached or attach(subject)).own.get(hook, ())"
        writer.add(own, **parts)
    else:
        writer.add("listeners = ()")
    if scopes & {"here", "within"}:
        where = "cell = subject and (subject.cell or subject.position)" if about == t.THING else "cell = subject"
        writer.add(where, **parts)
    if "here" in scopes:
        writer.add(
            """
            if cell is not None:
                if len(cell.things) > crowd:
                    listeners = in_crowd(runtime, hook, cell, listeners)
                else:
                    for thing in cell.things:
                        here = (thing.attached or attach(thing)).here
                        if hook in here:
                            listeners = sorted([*listeners, *here[hook]]) if listeners else here[hook]
            """,
            crowd=CROWD,
            in_crowd=hearing_in_crowd,
            **parts,
        )
    if scopes & {"anyone", "within"}:
        with writer.block("if hook in runtime.far:", **parts):
            far = "runtime.far[hook].reaching(runtime, cell)" if "within" in scopes else "runtime.far[hook].all"
            writer.add(f"if more := {far}: listeners = sorted([*listeners, *more]) if listeners else more", **parts)
    writer.add("if runtime.tracer is not None: listeners = runtime.tracer(hook, subject, listeners)", **parts)


def _modify(writer: Writer, hook: Hook, given: Arguments, after_each: str = "") -> None:
    given = [*given, ast.Name("value", LOAD)]
    writer.add("runtime.fuel -= len(listeners)")
    with _each_effect(writer, hook, "modify", given):
        writer.add("act = effect.run; value = act(runtime, owner, *given)", given=given)
        writer.add(after_each)


@contextmanager
def _each_effect(writer: Writer, hook: Hook, verb: str, given: Arguments) -> Iterator[None]:
    """What is written meanwhile runs for each `effect` of `listeners` that applies, with its `owner`."""
    effects = [effect for effect in hook.effects if effect.verb == verb]
    has_unique = verb != "instead" and any(effect.unique for effect in effects)
    may_change = verb != "modify"  # an earlier effect may have destroyed the owner, or ended the status
    reasons_to_skip = {
        f"effect.verb != '{verb}'": len(effects) < len(hook.effects),
        "not owner.alive": may_change,
        "listener in running": True,
        "(effect.status and effect.status.id not in owner.tags)": may_change and any(e.status for e in effects),
        "effect.unique in applied": has_unique,
    }
    writer.add("running = runtime.running; applied = ()" if has_unique else "running = runtime.running")
    with writer.block("for listener in listeners:"):
        writer.add(
            """
            _, _, effect, owner = listener
            if skipped: continue
            running.append(listener)
            holds = effect.condition
            """,
            skipped=any_of([reason for reason, can_arise in reasons_to_skip.items() if can_arise]),
        )
        with writer.block("if holds is None or holds(runtime, owner, *given):", given=given):
            yield
            if has_unique:
                writer.add("if effect.unique: applied += (effect.unique,)")
        writer.add("running.pop()")
