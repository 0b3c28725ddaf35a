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
    is_settled = False
    while True:
        if runtime.choice and (runtime.outcome != PLAYING or not runtime.choice.actor.alive):
            runtime.choice = None
        elif is_settled and (not runtime.queue or runtime.outcome != PLAYING):
            break
        stack = runtime.stack
        while (runtime.choice is None or runtime.queue) and runtime.outcome == PLAYING:
            runtime.fuel -= 1
            if runtime.fuel < 0:
                never_chooses()
            if (runtime.queue or not stack) and not _begin_next(runtime):
                break
            frame = stack[-1]
            resume = frame.procedure.resume or code_of(frame.procedure, runtime.ruleset)
            resume(runtime, frame)
        if not runtime.maxima_moved:
            break
        maxima.settle(runtime)
        is_settled = True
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


def _begin_next(runtime: Runtime) -> bool:
    """Begins what is queued, or else the main procedure, unless the game is over."""
    if runtime.queue:
        runtime.begin_queued(runtime.queue, runtime.choice)
        runtime.queue, runtime.choice = [], None
    elif runtime.verdict:
        runtime.outcome = runtime.verdict
        return False
    else:
        runtime.stack.append(Frame(runtime.ruleset.main, ()))
    return True


def code_of(procedure: Procedure, ruleset: Ruleset) -> Function:
    name, is_main = f"procedure_{procedure.id}", procedure is ruleset.main
    procedure.resume = procedure.resume or ruleset.linker.compiler.function(name, write_procedure, procedure, is_main)
    return procedure.resume
