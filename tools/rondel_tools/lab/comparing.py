"""Plays two jobs seed by seed, and judges each difference."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from rondel.rules.metrics import WIN_RATE
from rondel_tools.lab.cautions import cautions
from rondel_tools.lab.findings import VERSION, Data, by_time, headline
from rondel_tools.lab.intervals import LEVEL, Estimate, Mean, paired_rates, wilson
from rondel_tools.lab.jobs import Job, Setup, prepare
from rondel_tools.lab.playing import Record
from rondel_tools.lab.summary import Summary
from rondel_tools.lab.targets import bands
from rondel_tools.lab.workers import Workers

CANNOT_TELL = "cannot tell"
Pair = tuple[Record, Record]


class Comparison:
    def __init__(self, first: Setup, second: Setup, pairs: Iterable[Pair] = ()) -> None:
        self.first, self.second = Summary(first), Summary(second)
        self._changes: defaultdict[str, Mean] = defaultdict(Mean)
        self._swings: Counter[float] = Counter()
        for pair in pairs:
            self.add(*pair)

    def add(self, one: Record, other: Record) -> None:
        self.first.add(one)
        self.second.add(other)
        self._swings[other.figures[WIN_RATE] - one.figures[WIN_RATE]] += 1
        for name in one.figures.keys() & other.figures.keys():
            self._changes[name].add(other.figures[name] - one.figures[name])

    @property
    def unlike(self) -> int:
        """The pairs that one side won and the other did not."""
        return self._swings[1] + self._swings[-1]

    @property
    def figures(self) -> list[str]:
        return [name for name in self.first.setup.metrics.figures if name in self._changes]

    def change(self, figure: str) -> Estimate:
        if figure == WIN_RATE:
            return paired_rates(self._swings[1], self._swings[-1], self.first.runs)
        return self._changes[figure].estimate()

    def verdict(self, figure: str) -> str:
        """Returns how the second job compares: better or worse for the player, higher, lower, or "cannot tell"."""
        change, metric = self.change(figure), self.first.setup.metrics.by_id.get(figure)
        way = "higher" if round(change.low, 9) > 0 else "lower" if round(change.high, 9) < 0 else None
        good = "higher" if figure == WIN_RATE else metric and metric.better
        return CANNOT_TELL if way is None else way if not good else "better" if way == good else "worse"

    def findings(self) -> Data:
        differences = {
            name: {
                "a": self.first.estimate(name).as_json(),
                "b": self.second.estimate(name).as_json(),
                "difference": self.change(name).as_json(),
                "verdict": self.verdict(name),
            }
            for name in self.figures
        }
        found = {"version": VERSION, "a": _side(self.first), "b": _side(self.second), "warnings": self._warnings()}
        clock = self.first.setup.name_of(self.first.setup.clock)
        return found | {"verdict": self.verdict(WIN_RATE), "clock": clock, "metrics": differences}

    def _warnings(self) -> list[dict[str, str]]:
        first, second = cautions(self.first), cautions(self.second)
        found = [each for each in first if each in second] + [
            each | {"message": f"In {side}: {each['message']}"}
            for side, own, other in (("A", first, second), ("B", second, first))
            for each in own
            if each not in other
        ]
        if self.first.runs and not self.unlike:
            moved = any(change.value or change.squares for change in self._changes.values())
            why = "both won, or neither did" if moved else "no metric differs, so the change never came into play"
            found.insert(0, {"code": "same-endings", "message": f"Every pair ended the same: {why}."})
        return found


def _side(summary: Summary) -> Data:
    alive = [{"time": row["time"], **row["alive"]} for row in by_time(summary)]
    targets = [check.as_json() for check in bands(summary)]
    return headline(summary) | {"alive": alive, "losses_by_cause": dict(summary.losses_by_cause()), "targets": targets}


def play_pairs(workers: Workers, first: Job, seeds: range, second: Job, other_seeds: range) -> Iterator[Pair]:
    return zip(workers.play(first, seeds), workers.play(second, other_seeds), strict=False)


def false_alarms(workers: Workers, job: Job, seeds: range, repeats: int) -> Data:
    """Compares a job with itself, never using a seed twice. Every verdict but "cannot tell" is then a false alarm."""
    setup, games = prepare(job), len(seeds) * repeats
    all_seeds = range(seeds.start, seeds.start + 2 * games)
    workers.expect(2 * games)
    pairs = play_pairs(workers, job, all_seeds[:games], job, all_seeds[games:])
    alarms, done = dict.fromkeys(setup.metrics.figures, 0), 0
    while (comparison := Comparison(setup, setup, islice(pairs, len(seeds)))).first.runs == len(seeds):
        done += 1
        for name in comparison.figures:
            alarms[name] += comparison.verdict(name) != CANNOT_TELL
    return {
        "version": VERSION,
        "rules": str(setup),
        "bot": setup.bot,
        "comparisons": done,
        "runs": len(seeds),
        "stated": round(1 - LEVEL, 6),
        "false_alarms": {name: wilson(count, done).as_json() for name, count in alarms.items()},
    }
