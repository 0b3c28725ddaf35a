"""Replays one lost game, to find the fight that decided it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from rondel import Game
from rondel.rules.model import Stat
from rondel_tools.lab.findings import Data
from rondel_tools.lab.jobs import Setup
from rondel_tools.lab.playing import Playthrough

_MOST_LINES = 40


@dataclass
class _Moment:
    """The game after an action."""

    step: str  # the `choose` step that waits
    level: float  # of the vital stat
    time: int
    lines: list[str] = field(default_factory=list)


def deciding_fight(setup: Setup, seed: int) -> Data | None:
    """The stretch that cost most of the player's vital stat, since the clock last moved. None with no such stat.

    The engine knows no fights. A stretch runs from the game's commonest `choose` step, such as walking, back to it.
    """
    playthrough, moments, vital = Playthrough(setup, seed), list[_Moment](), list[Stat]()

    def note(game: Game) -> None:
        runtime = game.runtime
        runtime.listening = True
        vital[:] = vital or [stat for stat in runtime.player.kind.given if stat.vital][:1]
        level = runtime.player.slots[vital[0].index] if vital else 0
        lines = [entry for entry in runtime.log if isinstance(entry, str)]
        moments.append(_Moment(runtime.choice.name if runtime.choice else "", level, playthrough.record.time, lines))

    playthrough.play(note)
    if not vital or len(moments) < 2:
        return None
    [(usual, _)] = Counter(moment.step for moment in moments[:-1]).most_common(1)
    starts = sorted({0, *(index for index, moment in enumerate(moments[:-1]) if moment.step == usual)})
    stretches = [moments[start : end + 1] for start, end in zip(starts, [*starts[1:], len(moments)], strict=True)]
    recent = [each for each in stretches if each[0].time == stretches[-1][0].time or not setup.metrics.clock]
    worst = max(reversed(recent), key=lambda stretch: stretch[0].level - min(each.level for each in stretch))
    lines = [line for moment in worst[1:] for line in moment.lines]
    return {
        "stat": vital[0].label,
        "from": worst[0].level,
        "to": min(moment.level for moment in worst),
        "time": worst[0].time,
        "is_the_last": worst is stretches[-1],
        "left_out": max(0, len(lines) - _MOST_LINES),
        "log": lines[-_MOST_LINES:],
    }
