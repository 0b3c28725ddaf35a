"""A ranking as plain data, with a verdict on each option, and as tables."""

from __future__ import annotations

import math

from rondel.rules.metrics import WIN_RATE
from rondel_tools.lab.choosing import ANY
from rondel_tools.lab.findings import Data
from rondel_tools.lab.intervals import bonferroni, wilson
from rondel_tools.lab.ranking import Ranking, Standing, name_of
from rondel_tools.lab.wording import TextTable, interval, percent

_SMALL, _LARGE = 0.05, 0.2  # of an effect
_SELDOM, _NEARLY_ALWAYS = 0.1, 0.8
VERDICTS = {
    "dominant": "Dominant (it helps, and by 20 points or is nearly always taken)",
    "overlooked": "Overlooked (it helps, but the bot seldom takes it)",
    "dead": "Dead (it costs 20 points, or the bot seldom takes it and it gains under 5)",
    "ignored": "Ignored (the bot seldom takes it, and more runs must tell whether it should)",
}
READING = (
    "The effect is the change in win rate from taking an option once, instead of a random other on offer. "
    "Each interval is 95%, so about one in twenty misses; the verdicts allow for that. "
    "'By choice' is how often the bot itself picks it."
)


def standings(ranking: Ranking) -> Data:
    """`options` is sorted by effect. `actions` joins the options of each action that has several."""
    tested = sum(given != ANY and bool(each.effect()) for (_, given), each in ranking.standings.items())
    stretch = bonferroni(tested) if len(ranking.outcomes) > 1 else None
    rows = {key: _row(name_of(key), standing, stretch) for key, standing in sorted(ranking.standings.items())}
    options = [row for (_, given), row in rows.items() if given != ANY]
    actions = [
        row | {"id": action, "verdict": ""}
        for (action, given), row in rows.items()
        if given == ANY and row["take_rate"] and sum(other == action for other, _ in rows) > 2
    ]
    named = {verdict: [row["id"] for row in _by_effect(options) if row["verdict"] == verdict] for verdict in VERDICTS}
    return {"options": _by_effect(options), "actions": _by_effect(actions), **named}


def _by_effect(rows: list[Data]) -> list[Data]:
    return sorted(rows, key=lambda row: -row["effect"]["value"] if row["effect"] else math.inf)


def _row(name: str, standing: Standing, stretch: float | None) -> Data:
    effect = standing.effect()
    return {
        "id": name,
        "kind_of_choice": standing.tag,
        "offered": standing.offered,
        "taken": standing.taken,
        "explored": standing.explored,
        "take_rate": standing.take_rate.estimate().as_json() if standing.take_rate.whole else None,
        "effect": effect and effect.as_json(),
        "verdict": _verdict(standing, stretch),
    }


def _verdict(standing: Standing, stretch: float | None) -> str:
    """`stretch` widens the interval, so that chance names some option in one ranking of twenty, and not in most.

    It is None if every game ended alike. Then all the effects are 0, which says nothing about the options.
    """
    value, low, high = standing.effect() or (0, -1, 1)
    # By games, since an option that stays on offer is passed by many times for each time that it is needed.
    is_seldom = wilson(standing.games_wanted, standing.games_offered).high < _SELDOM
    if stretch is None:
        return "ignored" if is_seldom else ""
    if value > stretch * (value - low):
        if value >= _LARGE or standing.take_rate.estimate().low > _NEARLY_ALWAYS:
            return "dominant"
        return "overlooked" if is_seldom else "helps"
    if -value > stretch * (high - value):
        return "dead" if is_seldom or value <= -_LARGE else "hurts"
    return "" if not is_seldom else "dead" if high < _SMALL else "ignored"


def verdict_lines(found: Data) -> list[str]:
    lines = [f"{words}: {', '.join(found[verdict])}." for verdict, words in VERDICTS.items() if found[verdict]]
    return lines if found["dominant"] or found["dead"] else ["No option is shown to be dominant or dead.", *lines]


def groups(found: Data) -> dict[str, list[Data]]:
    """The rows under a title for each kind of choice."""
    grouped: dict[str, list[Data]] = {}
    for row in sorted(found["options"], key=lambda row: row["kind_of_choice"]):
        grouped.setdefault(f"Options of {row['kind_of_choice']}" if row["kind_of_choice"] else "Options", []).append(
            row
        )
    return grouped | ({"Actions, whatever they are given": found["actions"]} if found["actions"] else {})


def tables(found: Data) -> list[TextTable]:
    head = ["option", "offered", "taken", "by choice", "effect", ""]
    return [TextTable(title, head, list(map(_cells, rows))) for title, rows in groups(found).items()]


def _cells(row: Data) -> list[str]:
    rate = percent(row["take_rate"]["value"]) if row["take_rate"] else ""
    effect = interval(row["effect"], WIN_RATE, "+") if row["effect"] else "?" if rate else "no other on offer"
    return [row["id"], f"{row['offered']:,}", f"{row['taken']:,}", rate, effect, row["verdict"]]
