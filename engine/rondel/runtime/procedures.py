"""Runs procedures up to the next choice. Scripts never wait, so the stack of frames is the whole position."""

from __future__ import annotations

from rondel.rules.model import Function, Procedure
from rondel.runtime import maxima
from rondel.runtime.codegen.procedures import never_chooses, write_procedure
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import PLAYING, WON, Runtime
from rondel.runtime.state import Frame
from rondel.runtime.things import settle_deaths


def advance(runtime: Runtime) -> None:
    """Runs on to the next choice, or to the end."""
    if runtime.dying:
        settle_deaths(runtime)
    if runtime.choice and (runtime.outcome != PLAYING or not runtime.choice.actor.alive):
        runtime.choice = None
    _run_to_choice(runtime)
    while runtime.maxima_moved:
        maxima.settle(runtime)
        if runtime.choice and (runtime.outcome != PLAYING or not runtime.choice.actor.alive):
            runtime.choice = None
        elif not runtime.queue or runtime.outcome != PLAYING:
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
    runtime.hooks.game_ended.run(runtime, runtime.outcome == WON)
    if runtime.queue:
        runtime.verdict, runtime.outcome = runtime.outcome, PLAYING
        runtime.stack.clear()
        advance(runtime)


def _run_to_choice(runtime: Runtime) -> None:
    stack = runtime.stack
    while (runtime.choice is None or runtime.queue) and runtime.outcome == PLAYING:
        runtime.fuel -= 1
        if runtime.fuel < 0:
            never_chooses()
        if runtime.queue:
            runtime.begin_queued(runtime.queue, runtime.choice)
            runtime.queue, runtime.choice = [], None
        elif not stack:
            if runtime.verdict:
                runtime.outcome = runtime.verdict
                return
            stack.append(Frame(runtime.ruleset.main, ()))
        frame = stack[-1]
        resume = frame.procedure.resume or code_of(frame.procedure, runtime.ruleset)
        resume(runtime, frame)


def code_of(procedure: Procedure, ruleset: Ruleset) -> Function:
    name, is_main = f"procedure_{procedure.id}", procedure is ruleset.main
    procedure.resume = procedure.resume or ruleset.linker.compiler.function(name, write_procedure, procedure, is_main)
    return procedure.resume
