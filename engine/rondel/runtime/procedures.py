"""Runs procedures up to the next choice. Scripts never wait, so the stack of frames is the whole position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rondel import limits
from rondel.errors import ScriptFault
from rondel.language.operations import round_down
from rondel.rules.model import Step
from rondel.runtime import maxima
from rondel.runtime.references import is_gone, without_departed
from rondel.runtime.runtime import PLAYING, WON, Runtime
from rondel.runtime.state import Choice, Frame
from rondel.runtime.things import settle_deaths


def advance(runtime: Runtime) -> None:
    """Runs on to the next choice, or to the end."""
    _run_to_choice(runtime)
    while runtime.maxima_moved:
        maxima.settle(runtime)
        if runtime.choice and (runtime.outcome != PLAYING or not runtime.choice.actor.alive):
            runtime.choice = None
        elif not runtime.queue:
            break
        _run_to_choice(runtime)
    if runtime.outcome != PLAYING:
        _end(runtime)


def _end(runtime: Runtime) -> None:
    """Tells of the end, once. If that queues anything, the game goes on for just that, and its outcome stands."""
    runtime.queue, runtime.choice = [], None
    if runtime.has_ended:
        runtime.outcome, runtime.verdict = runtime.verdict or runtime.outcome, ""
        return
    runtime.has_ended = True
    runtime.emit(runtime.ruleset.hooks.game_ended, (runtime.outcome == WON,))
    if runtime.queue:
        runtime.verdict, runtime.outcome = runtime.outcome, PLAYING
        runtime.stack.clear()
        advance(runtime)


def _begin_queued(runtime: Runtime, frames: Sequence[Frame], interrupted: Choice | None) -> None:
    first = frames[0]
    first.then, first.resumes = tuple(frames[1:]), interrupted
    _push(runtime, first)


def _push(runtime: Runtime, frame: Frame) -> None:
    if len(runtime.stack) >= limits.PROCEDURE_DEPTH:
        raise ScriptFault(f"Procedures call each other more than {limits.PROCEDURE_DEPTH} deep.")
    frame.arguments = tuple(map(without_departed, frame.arguments))
    runtime.stack.append(frame)


def _run_to_choice(runtime: Runtime) -> None:
    stack = runtime.stack
    while runtime.outcome == PLAYING and (runtime.choice is None or runtime.queue):
        runtime.fuel -= 1
        if runtime.fuel < 0:
            raise ScriptFault(f"The game ran {limits.STEPS_PER_ACTION:,} steps without coming to a 'choose'.")
        if runtime.queue:
            _begin_queued(runtime, runtime.queue, runtime.choice)
            runtime.queue, runtime.choice = [], None
        elif not stack:
            if runtime.verdict:
                runtime.outcome = runtime.verdict
                return
            stack.append(Frame(runtime.ruleset.main, ()))
        frame = stack[-1]
        steps = frame.procedure.steps
        if frame.index >= len(steps):
            stack.pop()
            if frame.then:
                _begin_queued(runtime, frame.then, frame.resumes)
            elif frame.resumes and frame.resumes.actor.alive:
                runtime.choice = frame.resumes
            continue
        step = steps[frame.index]
        arguments: tuple[Any, ...] | None = frame.arguments
        if step.each or step.repeat:
            arguments = _next_pass(runtime, frame, step)
        else:
            frame.index += 1
        if arguments is None:
            continue
        # Most procedures take no parameters, and a call that unpacks none takes twice as long as a plain one.
        if step.when and not (step.when(runtime, *arguments) if arguments else step.when(runtime)):
            continue
        if step.event and not _announce(runtime, step, arguments):
            continue
        if step.run:
            step.run(runtime, *arguments) if arguments else step.run(runtime)
            if runtime.dying:
                settle_deaths(runtime)
        elif step.choice:
            actor = step.chooser(runtime, *arguments) if step.chooser else runtime.player
            if actor is not None and actor.alive:
                runtime.choice = Choice(step.choice, actor)
        elif step.call:
            _call(runtime, step, arguments)


def _next_pass(runtime: Runtime, frame: Frame, step: Step) -> tuple[Any, ...] | None:
    """The arguments for a loop's next pass; None when the loop is done."""
    arguments = frame.arguments
    if step.each:
        if frame.items is None:
            frame.items = list(reversed(runtime.walk(step.each(runtime, *arguments))))
        while frame.items and is_gone(frame.items[-1]):
            frame.items.pop()
    elif step.repeat and frame.repeats is None:
        frame.repeats = max(0, round_down(step.repeat(runtime, *arguments)))
    if (frame.items or frame.repeats) and (step.goes_on is None or step.goes_on(runtime, *arguments)):
        if frame.items:
            return (*arguments, frame.items.pop())
        frame.repeats = (frame.repeats or 0) - 1
        return arguments
    frame.items = frame.repeats = None
    frame.index += 1
    return None


def _announce(runtime: Runtime, step: Step, arguments: tuple[Any, ...]) -> bool:
    """Emits a step's event, and says whether the step goes on."""
    assert step.event and step.event_arguments
    payload = step.event_arguments(runtime, *arguments)
    happened = runtime.emit(step.event, payload)
    settle_deaths(runtime)
    return happened and runtime.outcome == PLAYING and not (payload and is_gone(payload[0]))


def _call(runtime: Runtime, step: Step, arguments: tuple[Any, ...]) -> None:
    assert step.call and step.call_arguments
    _push(runtime, Frame(step.call, step.call_arguments(runtime, *arguments)))
