"""Which key does which job. A job has the name of its usual key."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from rondel.play.words import tr
from rondel.rules.presentation.screens import Interface

FIXED_KEYS = ("ESCAPE", "ENTER", "TAB", "F1", "F11", "LSHIFT", "RSHIFT")


def named_jobs(interface: Interface | None) -> dict[str, str]:
    """Those that the player can give another key, with what they do."""
    jobs = []
    if interface:
        jobs += [(key.names[0], key.text) for key in interface.keys if key.names]
        jobs += [("SPACE", tr("Pause"))] * bool(interface.timer) + [("P", tr("Autopilot"))] * bool(interface.autopilot)
        jobs += [("V", tr("See the board behind a dialog"))] * interface.has_dialog_over_board
        jobs += [("U", tr("Take back a move"))] * interface.can_undo + [("F2", tr("Codex"))]
    return dict([*jobs, ("M", tr("Sound on or off"))])


def _jobs(interface: Interface | None) -> Iterator[str]:
    yield from named_jobs(interface)
    if interface:
        yield from (name for key in interface.keys for name in key.names)
        yield from "123456789"
        yield from ["BACKSPACE"] * interface.can_undo
        yield from ["PLUS", "MINUS"] * bool(interface.timer)


def _usual_label(key: str) -> str:
    return {"PLUS": "+", "MINUS": "-"}.get(key) or key.replace("_", " ").title()


class Bindings:
    """A job whose key was given away gets the key that this set free.

    That is worked out for each game and not stored, since the games share the player's choices but not their jobs.
    """

    def __init__(self, chosen: Mapping[str, str], interface: Interface | None, legends: Mapping[str, str]) -> None:
        self._legends, self._in_use = legends, set(_jobs(interface))
        self._keys = {job: key for key, job in chosen.items() if key not in FIXED_KEYS}
        self._chosen = {key: job for job, key in self._keys.items()}
        self._jobs = dict(self._chosen)
        for job in self._in_use:
            if job in self._chosen and job not in self._keys:
                free = job
                while free in self._chosen:
                    free = self._chosen[free]
                if free not in FIXED_KEYS:
                    self._jobs[free], self._keys[job] = job, free

    def job_of(self, key: str) -> str:
        return self._jobs.get(key, key)

    def label(self, job: str) -> str:
        """The key that does a job, as the player would call it."""
        key = self._keys.get(job, job)
        if self.job_of(key) != job:
            return tr("No key")
        return self._legends.get(key) or _usual_label(key)

    def renamed(self, text: str, *jobs: str) -> str:
        """A text that names usual keys, with the player's keys in their place."""
        labels = {_usual_label(job): self.label(job) for job in jobs}
        names = "|".join(map(re.escape, labels))
        return re.sub(rf"(?<!\w)({names})(?!\w)", lambda match: labels[match[1]], text)

    def rebound(self, job: str, key: str) -> dict[str, str]:
        """The choices to store once that key does that job. If it had another, the two swap."""
        old, displaced = self._keys.get(job, job), self.job_of(key)
        chosen = {each: does for each, does in self._jobs.items() if does != job}
        if old not in FIXED_KEYS and (key in self._jobs or (key in self._in_use and key not in self._keys)):
            chosen[old] = displaced
        return {each: does for each, does in (chosen | {key: job}).items() if each != does}
