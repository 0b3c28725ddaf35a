"""A named value with the bounds in which to try it: `PATH=LOW..HIGH`, `PATH=LOW..HIGH:STEP` or `settings.ID`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from rondel import ContentError, RondelError
from rondel.packs.lookup import look_up
from rondel.packs.patching.switches import is_about_settings
from rondel.rules.settings import Setting, settings_of
from rondel.source.nodes import Scalar, describe
from rondel.source.scalars import exact, is_number, read_plain
from rondel_tools.lab.jobs import Job, prepare

_FORM = re.compile(r"([^=]+)=(.+?)\.\.([^:]+)(?::(.+))?")
_FINE_STEPS = 20


@dataclass(frozen=True)
class Knob:
    path: str
    now: float
    low: Decimal
    high: Decimal
    step: Decimal
    has_own_step: bool
    in_percent: bool
    words: tuple[str, ...] = ()  # for a flag or a choice, the value that each notch stands for

    @property
    def last(self) -> int:
        """The number of the highest notch. The lowest is 0."""
        return int((self.high - self.low) / self.step)

    def at(self, notch: int) -> float:
        return exact(self.low + notch * self.step)

    def nearest(self, value: float) -> int:
        return max(0, min(self.last, round((Decimal(str(value)) - self.low) / self.step)))

    def spread(self, count: int) -> list[float]:
        """Returns the values to try: every step if one was given, or else about `count` evenly spaced ones."""
        even = (round(index * self.last / max(1, count - 1)) for index in range(count))
        return [self.at(notch) for notch in (range(self.last + 1) if self.has_own_step else dict.fromkeys(even))]

    def spell(self, value: float) -> str:
        if self.words:
            return self.words[int(value)]
        written = Decimal(str(value)) * (100 if self.in_percent else 1)
        return f"{written.normalize():f}{'%' if self.in_percent else ''}"


def settings_for(knobs: Sequence[Knob], values: Sequence[float]) -> list[str]:
    return [f"{knob.path}={knob.spell(value)}" for knob, value in zip(knobs, values, strict=True)]


def read_knobs(texts: Sequence[str], job: Job) -> list[Knob]:
    """Parses the knobs, and loads the rules at both bounds of each so that an invalid bound fails early."""
    knobs = [_read(text, job) for text in texts]
    for index, knob in enumerate(knobs):
        if knob.path in (earlier.path for earlier in knobs[:index]):
            raise RondelError(f"{knob.path} is given twice.")
        for notch in (0, knob.last):
            try:
                prepare(job.changed(settings_for([knob], [knob.at(notch)])))
            except ContentError as error:
                fault = next(each for each in error.diagnostics if each.severity == "error")
                lacks_signs = knob.in_percent and "%" not in texts[index]
                hint = "Write each percentage with its %." if lacks_signs else fault.hint
                raise RondelError(f"{texts[index]}: the rules refuse a bound. {fault.message} {hint}".strip()) from None
    return knobs


def _setting_at(path: str, job: Job) -> Setting | None:
    if not is_about_settings(path):
        return None
    tree = prepare(job).ruleset.tree
    look_up(tree, path)  # for its error, which suggests a name
    return next((each for each in settings_of(tree) if path in (each.entry.path, f"{each.entry.path}.value")), None)


def _whole_range(setting: Setting) -> Knob:
    path, value = setting.entry.path, setting.value
    if is_number(value):
        return Knob(path, value, *setting.bounds, False, setting.in_percent)
    words = tuple(map(setting.spell, setting.alternatives))
    now = setting.alternatives.index(value)
    return Knob(path, now, Decimal(0), Decimal(len(words) - 1), Decimal(1), True, False, words)


def _read(text: str, job: Job) -> Knob:
    name, has_bounds, _ = text.partition("=")
    setting = _setting_at(name.strip(), job)
    if setting and not has_bounds:
        return _whole_range(setting)
    if setting and setting.type != "number":
        raise RondelError(f"{text}: a {setting.type} has no bounds. Write {setting.entry.path} to try all its values.")
    match = _FORM.fullmatch(text.strip())
    numbers = [read_plain(part.strip()) for part in match.groups()[1:] if part] if match else []
    if not match or not all(map(is_number, numbers)):
        raise RondelError(
            f"'{text}' is not PATH=LOW..HIGH. Write it like tuning.speed=1..9, or =10%..50%:5% for steps."
        )
    path, (low, high, *step) = match[1].strip(), (Decimal(str(each)) for each in numbers)
    if low >= high:
        raise RondelError(f"{text}: the first bound must be below the second.")
    if step and not 0 < step[0] <= high - low:
        raise RondelError(f"{text}: the step must be above 0, and fit between the bounds.")
    if setting:
        knob = replace(_whole_range(setting), low=low, high=high)
        return replace(knob, step=step[0], has_own_step=True) if step else knob
    node = look_up(prepare(job).ruleset.tree, path)
    if not (isinstance(node, Scalar) and is_number(node.value)):
        raise RondelError(f"{text}: the path must name one number, and this is {describe(node)}.")
    in_percent = "%" in text or "%" in node.text
    whole = (
        not in_percent and "." not in match[2] + match[3] and all(isinstance(n, int) for n in (node.value, *numbers))
    )
    usual = Decimal(1) if whole else Decimal(10) ** ((high - low) / _FINE_STEPS).adjusted()
    return Knob(path, node.value, low, high, step[0] if step else usual, bool(step), in_percent)
