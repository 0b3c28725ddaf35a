"""Runs procedures up to the next choice. Scripts never wait, so the stack of frames is the whole position."""

from __future__ import annotations

from typing import Any

from rondel import limits
from rondel.errors import ScriptFault
from rondel.language.operations import round_down
from rondel.rules.model import Step
from rondel.runtime import maxima
from rondel.runtime.references import is_gone, without_departed
from rondel.runtime.runtime import PLAYING, Runtime
from rondel.runtime.state import Choice, Frame
from rondel.runtime.things import settle_deaths


def advance(game: Runtime) -> None:
    """Runs on to the next choice, or to the end."""
    _run_to_choice(game)
    while game.maxima_moved:
        maxima.settle(game)
        if game.choice is None or (game.outcome == PLAYING and game.choice.actor.alive):
            break
        game.choice = None
        _run_to_choice(game)


def _run_to_choice(game: Runtime) -> None:
    stack = game.stack
    while game.outcome == PLAYING and game.choice is None:
        game.fuel -= 1
        if game.fuel < 0:
            raise ScriptFault(f"The game ran {limits.STEPS_PER_ACTION:,} steps without coming to a 'choose'.")
        if not stack:
            stack.append(Frame(game.rules.main, ()))
        frame = stack[-1]
        steps = frame.procedure.steps
        if frame.index >= len(steps):
            stack.pop()
            continue
        step = steps[frame.index]
        arguments: tuple[Any, ...] | None = frame.arguments
        if step.each or step.repeat:
            arguments = _next_pass(game, frame, step)
        else:
            frame.index += 1
        if arguments is None:
            continue
        # Most procedures take no parameters, and a call that unpacks none takes twice as long as a plain one.
        if step.when and not (step.when(game, *arguments) if arguments else step.when(game)):
            continue
        if step.event and not _announce(game, step, arguments):
            continue
        if step.run:
            step.run(game, *arguments) if arguments else step.run(game)
            if game.dying:
                settle_deaths(game)
        elif step.choice:
            actor = step.chooser(game, *arguments) if step.chooser else game.player
            if actor is not None and actor.alive:
                game.choice = Choice(step.choice, actor)
        elif step.call:
            _call(game, step, arguments)


def _next_pass(game: Runtime, frame: Frame, step: Step) -> tuple[Any, ...] | None:
    """The arguments for a loop's next pass; None when the loop is done."""
    arguments = frame.arguments
    if step.each:
        if frame.items is None:
            frame.items = list(reversed(game.walk(step.each(game, *arguments))))
        while frame.items and is_gone(frame.items[-1]):
            frame.items.pop()
    elif step.repeat and frame.repeats is None:
        frame.repeats = max(0, round_down(step.repeat(game, *arguments)))
    if (frame.items or frame.repeats) and (step.goes_on is None or step.goes_on(game, *arguments)):
        if frame.items:
            return (*arguments, frame.items.pop())
        frame.repeats = (frame.repeats or 0) - 1
        return arguments
    frame.items = frame.repeats = None
    frame.index += 1
    return None


def _announce(game: Runtime, step: Step, arguments: tuple[Any, ...]) -> bool:
    """Emits a step's event, and says whether the step goes on."""
    assert step.event and step.event_arguments
    payload = step.event_arguments(game, *arguments)
    happened = game.emit(step.event, payload)
    settle_deaths(game)
    return happened and game.outcome == PLAYING and not (payload and is_gone(payload[0]))


def _call(game: Runtime, step: Step, arguments: tuple[Any, ...]) -> None:
    assert step.call and step.call_arguments
    if len(game.stack) >= limits.PROCEDURE_DEPTH:
        raise ScriptFault(f"Procedures call each other more than {limits.PROCEDURE_DEPTH} deep.")
    game.stack.append(Frame(step.call, tuple(map(without_departed, step.call_arguments(game, *arguments)))))
