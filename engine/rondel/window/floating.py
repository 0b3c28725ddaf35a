"""The texts that float up from figures. Those of one figure take turns, and its signed numbers add up."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

from rondel.language.operations import show
from rondel.runtime.log import Cue

SECONDS = 1.1
_TURN = 0.2  # from one text of a figure to its next
_SUMMED_WITHIN = 0.6
_LONGEST_WAIT = 1.2
_AMOUNT = re.compile(r"([-+])([0-9]{1,9}(?:\.[0-9]+)?)(\D*)")  # as in "-3" and "+20 points"


@dataclass
class Float:
    cue: Cue
    text: str
    start: float


class Floats:
    def __init__(self) -> None:
        self.all: list[Float] = []

    def add(self, cue: Cue, due: float) -> None:
        own = [each for each in self.all if each.cue.thing == cue.thing]
        for each in reversed(own):
            if each.cue.colour == cue.colour and each.start > due - _SUMMED_WITHIN:
                if total := _sum(each.text, cue.text):
                    each.text = total
                    return
                if each.text == cue.text and each.start > due - _TURN:
                    return
        start = max([due, *(each.start + _TURN for each in own)])
        if start <= due + _LONGEST_WAIT:
            self.all.append(Float(cue, cue.text, start))

    def expire(self, now: float) -> None:
        self.all = [each for each in self.all if now < each.start + SECONDS]

    def drop(self, things: Collection[int]) -> None:
        self.all = [each for each in self.all if each.cue.thing not in things]


def _sum(first: str, second: str) -> str:
    """The two as one text, or "" if they differ in more than their amounts."""
    one, other = _AMOUNT.fullmatch(first), _AMOUNT.fullmatch(second)
    if not (one and other and one.group(1, 3) == other.group(1, 3)):
        return ""
    return f"{one[1]}{show(float(one[2]) + float(other[2]))}{one[3]}"
