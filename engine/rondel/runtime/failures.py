"""Distinguishes a script's failure from an engine bug, and finds where in the script it happened."""

from __future__ import annotations

from types import TracebackType

from rondel.errors import ScriptError, ScriptFault
from rondel.runtime.codegen.compiler import is_first_call, script_places
from rondel.source.diagnostics import Diagnostic
from rondel.source.spans import Place

# Scripts use Python's own operators, so `none` and zero show up as these. So may a bug: `explained` tells them apart.
SCRIPT_FAILURES = (ScriptFault, AttributeError, TypeError, ArithmeticError, ValueError, RecursionError)
_CALLERS_SHOWN = 3


def script_error(error: Exception, otherwise: Place) -> ScriptError:
    """Builds the error for a failed script, at `otherwise` if none was running. An engine bug is re-raised."""
    message, hint = explained(error)
    first, *callers = failing_places(error) or [otherwise]
    notes = tuple(("reached from", place) for place in callers[:_CALLERS_SHOWN])
    message = f"A script of the pack '{first.source.pack}' failed. {message}"
    return ScriptError([Diagnostic("error", "script-failed", first, message, hint, notes)])


def failing_places(error: Exception) -> list[Place]:
    """Returns the place that each running script had reached, innermost first."""
    return list(dict.fromkeys(place for frame in reversed(_frames(error)) for place in script_places(frame)))


def explained(error: Exception) -> tuple[str, str]:
    """A message and a hint. A bug of the engine is raised again."""
    if isinstance(error, ScriptFault):
        return str(error), ""
    frames = _frames(error)
    scripts = [index for index, frame in enumerate(frames) if script_places(frame)]
    if scripts:
        engine = frames[scripts[-1] + 1 :]  # what the innermost script had called
        if isinstance(error, ZeroDivisionError) and not engine:
            return "It divided by zero.", "Check the divisor first, or write max(1, ...)."
        if isinstance(error, OverflowError):
            return "A number here is out of range.", ""
        if isinstance(error, RecursionError):
            return "Its calls are nested too deeply.", ""
        if isinstance(error, AttributeError | TypeError) and (not engine or _was_given_none(engine[0])):
            hint = "A thing may be gone, off the board or without that container, or a list empty. Check with != none."
            return "A value here is none.", hint
    raise error


def _frames(error: Exception) -> list[TracebackType]:
    frames, frame = [], error.__traceback__
    while frame:
        frames += [] if is_first_call(frame) else [frame]
        frame = frame.tb_next
    return frames


def _was_given_none(call: TracebackType) -> bool:
    """Whether the call received None, alone or in a list: the only bad argument that the checker cannot rule out."""
    code, values = call.tb_frame.f_code, call.tb_frame.f_locals
    given = [values.get(name) for name in code.co_varnames[: code.co_argcount]]
    return any(each is None or (isinstance(each, list | tuple) and None in each) for each in given)
