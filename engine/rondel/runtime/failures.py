"""Turns an exception under a script into a diagnostic that names the script's place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rondel.errors import ScriptError, ScriptFault
from rondel.runtime.codegen.compiler import script_places
from rondel.source.diagnostics import Diagnostic
from rondel.source.spans import outside_packs

if TYPE_CHECKING:
    from rondel.runtime.runtime import Runtime

# Scripts use Python's own operators, so `none` and zero show up as these.
SCRIPT_FAILURES = (ScriptFault, AttributeError, TypeError, ArithmeticError, ValueError, RecursionError)
_CALLERS_SHOWN = 3


def script_error(error: Exception, runtime: Runtime) -> ScriptError:
    places = list(dict.fromkeys(reversed(list(script_places(error.__traceback__)))))
    if not places:
        if not isinstance(error, ScriptFault):
            raise error
        steps = (runtime.stack[-1].procedure if runtime.stack else runtime.ruleset.main).steps
        places = [steps[0].place if steps else outside_packs("game.main")]
    message, hint = _explain(error)
    callers = tuple(("reached from", place) for place in places[1 : 1 + _CALLERS_SHOWN])
    message = f"A script of the pack '{places[0].source.pack}' failed. {message}"
    return ScriptError([Diagnostic("error", "script-failed", places[0], message, hint, callers)])


def _explain(error: Exception) -> tuple[str, str]:
    if isinstance(error, ScriptFault):
        return str(error), ""
    if isinstance(error, ZeroDivisionError):
        return "It divided by zero.", "Check the divisor first, or write max(1, ...)."
    if isinstance(error, RecursionError):
        return "Its calls are nested too deeply.", ""
    if "NoneType" in str(error):
        hint = "A thing may be gone, off the board or without that container, or a list empty. Check with != none."
        return "A value here is none.", hint
    return "A number here is out of range.", ""
