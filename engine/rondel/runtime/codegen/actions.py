"""Writes the functions that find, check and carry out an action's calls, with its own gates and lists written in."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence

from rondel.rules.model import Action, Gate, Hook, Intent
from rondel.runtime.codegen.charges import Charge
from rondel.runtime.codegen.hooks import deeper, pay_to_descend
from rondel.runtime.codegen.lowering import evaluate
from rondel.runtime.codegen.scripts import run
from rondel.runtime.codegen.writer import Writer
from rondel.runtime.state import GIVEN

Names = list[ast.Name]
_MOST_LOOPS = 4  # in one function


def write_carry_out(writer: Writer, action: Action, acted: Hook) -> None:
    """Takes a whole call."""
    writer.takes("call")
    given = _names(writer, action, len(action.parameters))
    writer.add("(*given,) = call", given=given)
    pay_to_descend(writer)
    if action.run:
        with deeper(writer):
            evaluate(writer, run(writer, action.run, *given))
    arguments = given[GIVEN - (action.source == "nearby") :]
    intent = writer.expression(
        "new(class_, (action, (*given,)))", new=tuple.__new__, class_=Intent, action=action, given=arguments
    )
    writer.add(
        "emit(runtime, actor, action, intent)",
        emit=acted.run,
        actor=given[0],
        action=action,
        intent=intent if arguments else Intent(action, ()),
    )


def write_refusal(writer: Writer, action: Action) -> None:
    """Takes a whole or partial call. Gives None if it is allowed, or else the reason and whether it is hidden."""
    writer.takes("call")
    writer.may_recall = True
    given = _names(writer, action, 0)
    writer.add("actor, provider = call[0], call[1]", actor=given[0], provider=given[1])
    for depth in range(len(action.parameters) + 1):
        if depth:
            writer.add("if len(call) == known: return", known=len(given))
            items = _candidates(writer, action, given)
            given.append(writer.fresh(action.parameters[depth - 1].name))
            writer.add(
                """
                chosen = call[position]
                if chosen not in items: return unlisted(action, chosen), True
                """,
                chosen=given[-1],
                position=len(given) - 1,
                items=items,
                unlisted=_unlisted,
                action=action,
            )
        for _, holds, reason in (gate for gate in action.gates if gate.needs == depth):
            with writer.block("if not holds:", holds=run(writer, holds, *given)):
                if reason:
                    writer.add("return reason(runtime, *given), False", reason=reason, given=given)
                else:
                    writer.add("return reason, True", reason=f"{action.name} is not on offer now.")


def _unlisted(action: Action, chosen: object) -> str:
    return f"{chosen} is not a choice for {action.name}."


def write_completions(writer: Writer, action: Action, gates: Sequence[Gate], known: int) -> None:
    """Takes a call with so many parameters, and lists the whole calls that extend it and pass the remaining gates."""
    writer.takes("call")
    writer.may_recall = True
    given = _names(writer, action, known)
    writer.add("(*given,) = call; calls = []", given=given)
    write_gates(writer, gates, given, "return calls")
    write_loops(writer, action, gates, given, lambda whole: writer.add("calls.append((*given,))", given=whole))
    writer.add("return calls")


def write_gates(writer: Writer, gates: Sequence[Gate], given: Names, otherwise: str) -> None:
    """Tries the gates that need just the parameters that are known."""
    for gate in gates:
        if gate.needs == len(given) - GIVEN:
            writer.add(f"if not holds: {otherwise}", holds=run(writer, gate.holds, *given))


def write_loops(
    writer: Writer,
    action: Action,
    gates: Sequence[Gate],
    given: Names,
    write_body: Callable[[Names], object],
    sift: Callable[[ast.Name], object] | None = None,
) -> None:
    """Writes a loop for each further parameter, around the body for a whole call. `sift` comes first in the first."""
    known = len(given) - GIVEN
    if known == len(action.parameters):
        write_body(given)
    elif writer.nesting >= _MOST_LOOPS:  # Python limits how deeply they nest
        later = tuple(gate for gate in gates if gate.needs > known)
        rest = writer.shared(f"calls_of_{action.id}", write_completions, action, later, known)
        whole = _names(writer, action, len(action.parameters))
        with writer.block("for (*whole,) in rest(runtime, (*given,)):", whole=whole, rest=rest, given=given):
            write_body(whole)
    else:
        items, item = _candidates(writer, action, given), writer.fresh(action.parameters[known].name)
        with writer.block("for item in items:", item=item, items=items):
            if sift:
                sift(item)
            write_gates(writer, gates, [*given, item], "continue")
            write_loops(writer, action, gates, [*given, item], write_body)


def _names(writer: Writer, action: Action, known: int) -> Names:
    return [writer.fresh(name) for name in ("actor", "self", *(each.name for each in action.parameters[:known]))]


def _candidates(writer: Writer, action: Action, given: Names) -> ast.expr:
    known = len(given) - GIVEN
    items = writer.named(run(writer, action.candidates[known], *given), "choices")
    writer.lines.append(Charge(0, items))
    is_optional = action.parameters[known].optional
    return writer.expression("(*items, None)", items=items) if is_optional else items
