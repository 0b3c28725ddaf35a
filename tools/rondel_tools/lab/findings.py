"""A summary as plain data. `--json` prints it, and the text and the page are made from it, so all three agree."""

from __future__ import annotations

from collections import Counter
from typing import Any

from rondel.rules.metrics import WIN_RATE, Metric
from rondel.runtime.runtime import LOST, WON
from rondel_tools.lab.cautions import cautions
from rondel_tools.lab.intervals import Estimate, difference, wilson
from rondel_tools.lab.playing import OUTCOMES
from rondel_tools.lab.summary import Summary, quantile
from rondel_tools.lab.unused import unused

Data = dict[str, Any]
VERSION = 1
_FEWEST_FOR_A_MEAN = 5
_BAND = {"low": 0.1, "median": 0.5, "high": 0.9}


def headline(summary: Summary) -> Data:
    return {
        "rules": str(summary.setup),
        "bot": summary.setup.bot,
        "seed": summary.first_seed,
        "runs": summary.runs,
        **{outcome: summary.outcomes[outcome] for outcome in OUTCOMES},
        WIN_RATE: summary.estimate(WIN_RATE).as_json(),
    }


def findings(summary: Summary) -> Data:
    setup, typical = summary.setup, summary.typical_loss()
    figures = [name for name in setup.metrics.figures if name != WIN_RATE and summary.means[name].count]
    return {
        "version": VERSION,
        **headline(summary),
        "warnings": cautions(summary),
        "clock": setup.clock,
        "names": {name: setup.name_of(name) for name in setup.metrics.figures},
        "means": {name: summary.estimate(name).as_json() for name in figures},
        "troubles": [
            {"outcome": outcome, "cause": cause, "games": count, "seed": summary.seed_of[outcome, cause]}
            for (outcome, cause), count in summary.troubles.most_common()
        ],
        "losses_by_cause": dict(summary.losses_by_cause().most_common()),
        "typical_loss": typical and {"seed": summary.seed_of[typical], **typical._asdict()},
        "by_time": by_time(summary),
        "sources": {metric.id: _sources(summary, metric) for metric in setup.metrics.of("sum", "gains", "losses")},
        "tables": {metric.id: _table(summary, metric) for metric in setup.metrics.of("sum") if metric.using},
        "table_gaps": {metric.id: _gaps(summary, metric) for metric in setup.metrics.of("sum") if metric.using},
        "drops": _drops(summary),
        "unused": unused(summary),
        "winners_and_losers": _contrast(summary),
        "metric_faults": summary.seen.faults,
    }


def by_time(summary: Summary) -> list[Data]:
    """`alive` counts a won game as alive for good, so the curve ends at the share that was not lost."""
    rows, playing, alive = [], summary.runs, summary.runs
    lost_at: dict[int, dict[str, int]] = {}
    for loss, count in summary.losses.most_common():
        lost_at.setdefault(loss.time, {})[loss.cause] = count
    for time in sorted({*summary.ends, *(time for gauge in summary.gauges.values() for time in gauge)}):
        lost = lost_at.get(time, {})
        alive -= sum(lost.values())
        bands = {name: _band(gauge[time]) for name, gauge in summary.gauges.items() if time in gauge}
        survival = wilson(alive, summary.runs).as_json()
        rows.append({"time": time, "playing": playing, LOST: lost, "alive": survival, "gauges": bands})
        rows[-1]["by_outcome"] = {name: means for name in bands if (means := _by_outcome(summary, name, time))}
        playing -= summary.ends[time]
    return rows


def _by_outcome(summary: Summary, gauge: str, time: int) -> Data | None:
    winners, losers = (summary.gauges_if.get((is_won, gauge, time)) for is_won in (True, False))
    if winners and losers and min(winners.count, losers.count) >= _FEWEST_FOR_A_MEAN:
        return {WON: round(winners.value, 6), LOST: round(losers.value, 6)}
    return None


def _band(counts: Counter[float]) -> Data:
    return {name: quantile(counts, share) for name, share in _BAND.items()}


def _sources(summary: Summary, metric: Metric) -> list[Data]:
    amounts = {
        by: amount for (name, by, used), amount in summary.seen.amounts.items() if name == metric.id and not used
    }
    total, games = sum(amounts.values()), summary.means[metric.id].count
    return [
        {"source": by, "per_game": round(amount / games, 6), "share": round(amount / total, 6) if total else 0}
        for by, amount in sorted(amounts.items(), key=lambda pair: -pair[1])
    ]


def _table(summary: Summary, metric: Metric) -> list[Data]:
    seen = summary.seen
    return [
        {"using": used, "by": by, "mean": round(seen.amounts[name, by, used] / times, 6), "times": times}
        for (name, by, used), times in sorted(seen.times.items())
        if name == metric.id and used
    ]


def _gaps(summary: Summary, metric: Metric) -> list[Data]:
    """For each cell of the table, in order: its mean less that of its column, with the cell's interval."""
    cells = summary.cells
    return [
        Estimate(*(end - cells[name, by, ""].quotient().value for end in cells[name, by, used].quotient())).as_json()
        for name, by, used in sorted(cells)
        if name == metric.id and used
    ]


def _drops(summary: Summary) -> list[Data]:
    return [
        {
            "table": table,
            "prize": prize.id,
            "draws": draws,
            "stated": round(stated, 6),
            "observed": wilson(summary.seen.prizes[table, prize.id], draws).as_json(),
        }
        for table, draws in sorted(summary.seen.draws.items())
        for prize, stated in summary.setup.ruleset.named("loot", table).odds().items()
    ]


def _contrast(summary: Summary) -> Data | None:
    """Winners against losers at one time, and for each unit of time, since winners also play for longer."""
    if not (summary.outcomes[WON] and summary.outcomes[LOST]):
        return None
    ends = Counter[int]()
    for loss, count in summary.losses.items():
        ends[loss.time] += count
    times = sorted({time for is_won, _, time in summary.gauges_if if is_won})
    time = max((each for each in times if each < quantile(ends, 0.5)), default=min(times, default=0))
    sides: dict[str, list[Estimate]] = {}
    for name in summary.gauges:
        means = [summary.gauges_if.get((is_won, name, time)) for is_won in (True, False)]
        sides[name] = [mean.estimate() for mean in means if mean]
    for metric in summary.setup.metrics.of("sum", "gains", "losses"):
        paces = [summary.paces_if[is_won, metric.id] for is_won in (True, False)]
        sides[metric.id] = [pace.quotient() for pace in paces if pace.whole]
    rows = [
        {"metric": name, "is_a_gauge": name in summary.gauges, WON: pair[0].as_json(), LOST: pair[1].as_json()}
        | {"difference": difference(*pair).as_json()}
        for name, pair in sides.items()
        if len(pair) == 2 and any(each.high != pair[0].value for each in pair)
    ]
    return {"time": time, "rows": rows}
