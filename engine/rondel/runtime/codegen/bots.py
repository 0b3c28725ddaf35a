"""Writes the search of one bot rule through the calls of one action."""

from __future__ import annotations

from contextlib import ExitStack

from rondel.language import ir
from rondel.language.signatures import Purity
from rondel.rules.model import BotOption
from rondel.runtime.actions import providers
from rondel.runtime.codegen.actions import Names, write_gates, write_loops
from rondel.runtime.codegen.compiler import script_of
from rondel.runtime.codegen.scripts import run
from rondel.runtime.codegen.writer import Writer


def write_option(writer: Writer, option: BotOption) -> None:
    """Takes the actor, and the best so far as its score, action and call. Gives the best after this action's calls.

    It passes over the first arguments that are in `rejected`, and adds to it those with which no call was allowed.
    """
    action, gates = option.action, (*option.action.gates, *option.gates)
    writer.may_recall = True
    actor = provider = writer.parameter("actor")
    writer.takes("best", "rejected")
    sifts = action.source == "anyone" and any(gate.needs for gate in gates) and not _rolls(option)

    def sift(first: object) -> None:
        writer.add("if first in rejected: continue\nrejected.add(first)", first=first)

    def write_body(given: Names) -> None:
        if sifts:
            writer.add("rejected.discard(first)", first=given[2])
        if option.score is None:
            writer.add("return 0, action, (*given,)", action=action, given=given)
            return
        writer.add("worth = score", score=run(writer, option.score, *given))
        writer.add("if best is None or worth > best[0]: best = worth, action, (*given,)", action=action, given=given)

    with ExitStack() as blocks:
        if action.source != "anyone":
            provider, each = writer.fresh("self"), "for provider in providers(actor, action):"
            blocks.enter_context(writer.block(each, provider=provider, providers=providers, actor=actor, action=action))
        write_gates(writer, gates, [actor, provider], "return best" if provider is actor else "continue")
        write_loops(writer, action, gates, [actor, provider], write_body, sift if sifts else None)
    writer.add("return best")


def _rolls(option: BotOption) -> bool:
    nodes = (node for gate in option.gates for node in script_of(gate.holds).nodes)
    return any(isinstance(node, ir.Call) and node.purity > Purity.READS for node in nodes)
