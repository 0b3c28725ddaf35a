"""Writes the function that judges a goal on the present state."""

from __future__ import annotations

import ast

from rondel.rules.model import Goal
from rondel.runtime.codegen.hooks import deeper, pay_to_descend
from rondel.runtime.codegen.scripts import run
from rondel.runtime.codegen.writer import Writer


def write_goal(writer: Writer, goal: Goal | None) -> None:
    pay_to_descend(writer)
    if goal:
        with deeper(writer):  # a goal's formula may itself ask whether the goal is met
            _judge(writer, goal)
    writer.add("return met" if goal else "return False")


def _judge(writer: Writer, goal: Goal) -> None:
    if goal.rule:
        amount = ast.Constant(goal.amount)
        writer.add("progress = measured", measured=run(writer, goal.rule.progress, amount))
        writer.add(
            "met = progress >= target", target=run(writer, goal.rule.target, amount) if goal.rule.target else amount
        )
        return
    writer.add("met = False" if goal.id == "any" else "met = True")
    for part in goal.parts:
        with writer.block("if not met:" if goal.id == "any" else "if met:"):
            _judge(writer, part)
