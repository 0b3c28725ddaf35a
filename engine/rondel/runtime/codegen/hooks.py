"""Writes a function for each event, value and derived stat, with only the parts that the loaded rules can reach.

An event that no effect can hear looks for none, one that none can replace never asks, and so on.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from rondel import limits
from rondel.language import ir
from rondel.language import types as t
from rondel.rules.hooks import subject_type
from rondel.rules.model import Effect, Hook, Stat
from rondel.runtime.bounds import within_bounds
from rondel.runtime.codegen.lowering import evaluate
from rondel.runtime.codegen.scripts import guard_of, run, write_in_place
from rondel.runtime.codegen.writer import LOAD, Writer
from rondel.runtime.listeners import attach, listeners_in

Arguments = Sequence[ast.Name]
_MOST_GUARDS = 6


def write_event(writer: Writer, hook: Hook) -> None:
    """Emits the event and runs its effects. Returns False if an `instead of` effect replaced it."""
    given = _parameters(writer, hook)
    parts = {"hook": hook, "given": given, "subject": given[0] if given else None}
    pay_to_descend(writer)
    is_replaceable = any(effect.verb == "instead" for effect in hook.effects)
    has_middle = bool(hook.default or hook.cues)  # what runs whether or not anything hears it
    with ExitStack() as blocks:
        if has_middle:
            writer.add("listeners = ()" * bool(hook.effects))
            writer.add("timers = ()" * bool(hook.clocked))
            blocks.enter_context(writer.block("if hook in runtime.heard:", **parts))
        else:
            writer.add("if hook not in runtime.heard: return True", **parts)
        if hook.clocked:
            writer.add("timers = runtime.timers(hook, subject) if hook in runtime.clocks else ()", **parts)
        if hook.effects:
            with deeper(writer, if_needed="within" in hook.scopes):
                _find(writer, hook, given)
        if is_replaceable:
            with writer.block("if listeners:"), deeper(writer):
                writer.add("runtime.fuel -= len(listeners)")
                with _each_effect(writer, hook, "instead", given):
                    writer.add("act = effect.run; act(runtime, owner, *given); running.pop()", **parts)
                    writer.add("if hook in runtime.watched: runtime.observer.event_replaced(hook)", **parts)
                    writer.add("if timers: runtime.count_down(timers)" * bool(hook.clocked))
                    writer.add("runtime.depth -= 1; return False")
        writer.add("if hook in runtime.watched: runtime.observer.event_begins(hook, (*given,))", **parts)
    if hook.cues:
        with writer.block("if runtime.listening:"), deeper(writer):
            writer.add("runtime.cue(hook, (*given,))", **parts)
    with deeper(writer, if_needed=bool(hook.default)) as is_deeper:
        if hook.default:
            writer.add("outer = runtime.outermost_event; runtime.outermost_event = outer or hook", **parts)
            evaluate(writer, run(writer, hook.default, *given))
            writer.add("runtime.outermost_event = outer")
        if hook.effects:
            with writer.block("if listeners:"), deeper(writer, if_needed=not is_deeper):
                # Each listener costs two steps, of which one is paid above if the event can be replaced.
                writer.add("runtime.fuel -= len(listeners)" + " * 2" * (not is_replaceable))
                if any(effect.verb == "on" for effect in hook.effects):
                    with _each_effect(writer, hook, "on", given):
                        writer.add("act = effect.run; act(runtime, owner, *given)", **parts)
        if hook.clocked:
            with writer.block("if timers:"), deeper(writer, if_needed=not is_deeper):
                writer.add("runtime.count_down(timers)")
    writer.add("return True")


def write_value(writer: Writer, hook: Hook) -> None:
    """Works out a value or a derived stat, with its modifiers."""
    given = _parameters(writer, hook)
    pay_to_descend(writer)
    with deeper(writer, if_needed=hook.stat is None or "within" in hook.scopes) as is_deeper:
        _write_base(writer, hook, given)
        if hook.effects:
            with _if_heard(writer, hook, given), deeper(writer, if_needed=not is_deeper):
                _modify(writer, hook, given)
                _bound(writer, hook.stat if hook.is_bounded else None)
        if hook.finish:
            writer.add("value = result", result=run(writer, hook.finish, *given, ast.Name("value", LOAD)))
    writer.add("return value")


def write_value_up_to(writer: Writer, hook: Hook) -> None:
    """Takes the last stage after the value's own parameters."""
    given = _parameters(writer, hook)
    writer.takes("stage")
    _descend(writer)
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
            _descend(writer)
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
    _descend(writer)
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


def _descend(writer: Writer) -> None:
    """Writes `Runtime.descend` out."""
    pay_to_descend(writer)
    writer.add("runtime.depth += 1")


def pay_to_descend(writer: Writer) -> None:
    check = "runtime.fuel -= 1\nif runtime.fuel < 0 or runtime.depth >= deepest: runtime.overrun()"
    writer.add(check, deepest=limits.EVENT_DEPTH)


@contextmanager
def deeper(writer: Writer, *, if_needed: bool = True) -> Iterator[bool]:
    """The depth matters only around scripts."""
    writer.add("runtime.depth += 1" * if_needed)
    yield if_needed
    writer.add("runtime.depth -= 1" * if_needed)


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
    scopes, is_of_thing = hook.scopes, subject_type(hook.signature) == t.THING
    parts = {"hook": hook, "subject": given[0] if given else None, "attach": attach, "gather": listeners_in}
    is_begun = is_of_thing and not scopes.isdisjoint(("self", "holder"))
    own = "listeners = () if subject is None else (subject.attached or attach(subject)).own.get(hook, ())"
    writer.add(own if is_begun else "listeners = ()", **parts)
    cell = "cell = subject and (subject.cell or subject.position)" if is_of_thing else "cell = subject"
    if "here" in scopes:
        writer.add(cell, **parts)
        with writer.block("if cell is not None:"):
            writer.add("here = cell.listeners\nif here is None: here = gather(runtime, cell)", **parts)
            with writer.block("if hook in here:", **parts):
                _join(writer, "here[hook]", is_begun, parts)
    if not scopes.isdisjoint(("anyone", "within")):
        with writer.block("if hook in runtime.far:", **parts):
            writer.add("far = runtime.far[hook]", **parts)
            writer.add(cell * ("within" in scopes and "here" not in scopes), **parts)
            more = "far.reaching(runtime, cell)" if "within" in scopes else "far.all or far.ordered()"
            _join(writer, more, is_begun or "here" in scopes, parts)
    writer.add("if runtime.tracer is not None: listeners = runtime.tracer(hook, subject, listeners)", **parts)


def _join(writer: Writer, more: str, is_begun: bool, parts: dict[str, Any]) -> None:
    joined = f"if more := {more}: listeners = sorted([*listeners, *more]) if listeners else more"
    writer.add(joined if is_begun else f"listeners = {more}", **parts)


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
    guards = [(effect, guard) for effect in effects if effect.condition and (guard := guard_of(effect.condition))]
    with ExitStack() as outer:
        if len(guards) == len(effects) == 1 and not _asks_of_owner(guards[0][1]):  # it fails for all or for none
            holds = write_in_place(writer, guards.pop()[1], ast.Name("owner", LOAD), *given)
            outer.enter_context(writer.block("if holds:", holds=holds))
        writer.add("running = runtime.running; applied = ()" if has_unique else "running = runtime.running")
        outer.enter_context(writer.block("for listener in listeners:"))
        writer.add("_, _, effect, owner = listener")
        _write_guards(writer, guards, given)
        skipped = " or ".join(reason for reason, can_arise in reasons_to_skip.items() if can_arise)
        writer.add(f"if {skipped}: continue\nrunning.append(listener)")
        with ExitStack() as blocks:
            if any(effect.condition for effect in effects):
                applies = "if (holds := effect.condition) is None or holds(runtime, owner, *given):"
                blocks.enter_context(writer.block(applies, given=given))
            yield
            if has_unique:
                writer.add("if effect.unique: applied += (effect.unique,)")
        writer.add("running.pop()")


def _asks_of_owner(guard: ir.Script) -> bool:
    return any(isinstance(node, ir.Local) and node.name == guard.parameters[0].name for node in guard.nodes)


def _write_guards(writer: Writer, guards: Sequence[tuple[Effect, ir.Script]], given: Arguments) -> None:
    """Most conditions fail at a cheap first test, such as `mover == player`, which is tried here to save the call."""
    for effect, guard in guards if len(guards) <= _MOST_GUARDS else ():
        with writer.block("if effect is known:", known=writer.constant(effect, effect.path)):
            writer.add("if not holds: continue", holds=write_in_place(writer, guard, ast.Name("owner", LOAD), *given))
