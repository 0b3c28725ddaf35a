"""Writes a function for each procedure, which goes on from where its frame stands.

It returns at a choice, at a call, when something is queued, when the game is over, and at its own end. Its caller has
paid for the first step. It pays for the further ones as it returns or starts again, and for a loop pass by pass.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import ExitStack

from rondel import limits
from rondel.errors import ScriptFault
from rondel.language import types as t
from rondel.language.operations import round_down
from rondel.rules.model import Procedure, Step
from rondel.runtime.codegen.charges import Charge
from rondel.runtime.codegen.lowering import evaluate
from rondel.runtime.codegen.scripts import run
from rondel.runtime.codegen.writer import LOAD, Writer
from rondel.runtime.references import is_gone
from rondel.runtime.runtime import PLAYING, Runtime
from rondel.runtime.state import Choice, Frame
from rondel.runtime.things import settle_deaths


def write_procedure(writer: Writer, procedure: Procedure, is_main: bool) -> None:
    writer.takes("frame")
    writer.add("index = frame.index")
    with ExitStack() as blocks:
        if is_main:
            blocks.enter_context(writer.block("while True:"))
        for index, step in enumerate(procedure.steps):
            with writer.block("if index <= position:", position=index):
                _StepWriter(writer, procedure, index).write(step)
        writer.add("runtime.fuel -= steps - index", steps=len(procedure.steps))
        if is_main:  # it starts again in the same frame, unless something else has called it
            with writer.block("if len(runtime.stack) > 1 or runtime.verdict or frame.then or frame.resumes:"):
                writer.add("break")
            _pay_for_step(writer)
            writer.add("index = 0")
    writer.add("runtime.end_procedure()")


def never_chooses() -> None:
    raise ScriptFault(f"The game ran {limits.STEPS_PER_ACTION:,} steps without coming to a 'choose'.")


def _must_leave(runtime: Runtime) -> bool:
    """Ends a step in which something has died, been queued or ended the game."""
    settle_deaths(runtime)
    runtime.is_stirred = False
    return bool(runtime.queue) or runtime.outcome != PLAYING


def _pay_for_step(writer: Writer) -> None:
    writer.add("runtime.fuel -= 1\nif runtime.fuel < 0: fail()", fail=never_chooses)


class _StepWriter:
    def __init__(self, writer: Writer, procedure: Procedure, index: int) -> None:
        self.writer, self.procedure, self.index = writer, procedure, index

    def write(self, step: Step) -> None:
        writer = self.writer
        if step.each or step.repeat:
            with writer.block("while True:"):
                self._write_pass(step, self._next_pass(step, self._arguments()), resume_at=self.index)
                _pay_for_step(writer)
            writer.add("frame.items = frame.repeats = None")
        else:
            self._write_pass(step, self._arguments(), resume_at=self.index + 1)

    def _arguments(self) -> list[ast.Name]:
        """Read for each step, since a thing that is destroyed leaves the frames."""
        given = [self.writer.fresh(parameter.name) for parameter in self.procedure.parameters]
        if given:
            self.writer.add("(*given,) = frame.arguments", given=given)
        return given

    def _next_pass(self, step: Step, given: list[ast.Name]) -> list[ast.Name]:
        """Leaves the loop if it is done, and else gives the arguments for its next pass."""
        writer = self.writer
        if step.each:
            with writer.block("if frame.items is None:"):
                writer.add("items = listed", listed=run(writer, step.each, *given))
                writer.lines.append(Charge(0, ast.Name("items", LOAD)))
                writer.add("frame.items = list(reversed(items))")
            writer.add("items = frame.items")
            if step.item_type in (t.THING, t.CONTAINER, t.INTENT):
                writer.add("while items and is_gone(items[-1]): items.pop()", is_gone=is_gone)
            writer.add("if not items: break")
        elif step.repeat:
            with writer.block("if frame.repeats is None:"):
                writer.add("frame.repeats = floor(times)", floor=round_down, times=run(writer, step.repeat, *given))
            writer.add("if frame.repeats <= 0: break")
        if step.goes_on:
            writer.add("if not goes_on: break", goes_on=run(writer, step.goes_on, *given))
        if step.each:
            return [*given, writer.named(writer.expression("items.pop()"), "item")]
        writer.add("frame.repeats -= 1")
        return given

    def _write_pass(self, step: Step, given: Sequence[ast.Name], resume_at: int) -> None:
        writer, leave = self.writer, f"runtime.fuel -= {self.index} - index; frame.index = {resume_at}; return"
        with ExitStack() as blocks:
            if step.when:
                blocks.enter_context(writer.block("if holds:", holds=run(writer, step.when, *given)))
            if step.event:
                with writer.block("if goes_on:", goes_on=self._announce(step, given)):
                    self._write_work(step, given, leave)
            else:
                self._write_work(step, given, leave)
            if step.event or step.run:
                writer.add(f"if runtime.is_stirred and must_leave(runtime): {leave}", must_leave=_must_leave)

    def _announce(self, step: Step, given: Sequence[ast.Name]) -> ast.expr:
        """Emits a step's event, and gives the condition for going on with the step."""
        assert step.event and step.event_arguments
        writer, payload = self.writer, [self.writer.fresh(each.name) for each in step.event.signature.parameters]
        writer.add("(*payload,) = values", payload=payload, values=run(writer, step.event_arguments, *given))
        writer.add("happened = emit(runtime, *payload)", emit=step.event.run, payload=payload)
        writer.add("if runtime.dying: settle(runtime)", settle=settle_deaths)
        goes_on = "happened and runtime.outcome == playing" + " and not is_gone(subject)" * bool(payload)
        return writer.expression(goes_on, playing=PLAYING, is_gone=is_gone, subject=payload and payload[0])

    def _write_work(self, step: Step, given: Sequence[ast.Name], leave: str) -> None:
        writer = self.writer
        if step.run:
            evaluate(writer, run(writer, step.run, *given))
        elif step.choice:
            actor = run(writer, step.chooser, *given) if step.chooser else writer.expression("runtime.player")
            writer.add("actor = chooser", chooser=actor)
            with writer.block("if actor is not None and actor.alive:"):
                # Calling the class would cost more than the rest of the step.
                writer.add("runtime.choice = choice = new(class_)", new=object.__new__, class_=Choice)
                writer.add(f"choice.name = name; choice.actor = actor; {leave}", name=step.choice)
        elif step.call:
            assert step.call_arguments
            values = run(writer, step.call_arguments, *given)
            writer.add(f"runtime.push(new(called, values)); {leave}", new=Frame, called=step.call, values=values)
