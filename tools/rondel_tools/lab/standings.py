"""A ranking as plain data, with a verdict on each option, and as tables."""

from __future__ import annotations

import math

from rondel.rules.metrics import WIN_RATE
from rondel_tools.lab.choosing import ANY
from rondel_tools.lab.findings import Data
from rondel_tools.lab.intervals import Estimate, bonferroni, wilson
from rondel_tools.lab.ranking import Ranking, Standing, name_of
from rondel_tools.lab.wording import TextTable, interval, percent

_SMALL, _LARGE = 0.05, 0.2  # of an effect
_SELDOM, _NEARLY_ALWAYS = 0.1, 0.8
VERDICTS = {
    "dominant": "Dominant (it gains 20 points, or it helps and is nearly always taken)",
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
    stretch, is_lopsided = bonferroni(tested), ranking.is_lopsided
    rows = {key: _row(name_of(key), each, stretch, is_lopsided) for key, each in sorted(ranking.standings.items())}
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


def _row(name: str, standing: Standing, stretch: float, is_lopsided: bool) -> Data:
    effect = standing.effect()
    is_sure = _is_sure(effect, stretch)
    return {
        "id": name,
        "kind_of_choice": standing.tag,
        "offered": standing.offered,
        "taken": standing.taken,
        "explored": standing.explored,
        "take_rate": standing.take_rate.estimate().as_json() if standing.take_rate.whole else None,
        "effect": effect and effect.as_json(),
        "sure": is_sure,
        "verdict": _verdict(standing, is_sure, is_lopsided),
    }


def _is_sure(effect: Estimate | None, stretch: float) -> bool:
    """`stretch` widens the interval, so that chance names some option in one ranking of twenty, and not in most."""
    value, low, high = effect or (0, -1, 1)
    return value > stretch * (value - low) or -value > stretch * (high - value)


def _verdict(standing: Standing, is_sure: bool, is_lopsided: bool) -> str:
    value, _, high = standing.effect() or (0, -1, 1)
    # By games, since an option that stays on offer is passed by many times for each time that it is needed.
    is_seldom = wilson(standing.games_wanted, standing.games_offered).high < _SELDOM
    if is_sure and value > 0:
        if value >= _LARGE or standing.take_rate.estimate().low > _NEARLY_ALWAYS:
            return "dominant"
        return "overlooked" if is_seldom else "helps"
    if is_sure:
        return "dead" if is_seldom or value <= -_LARGE else "hurts"
    return "" if not is_seldom else "dead" if high < _SMALL and not is_lopsided else "ignored"


def verdict_lines(found: Data) -> list[str]:
    lines = [f"{words}: {', '.join(found[verdict])}." for verdict, words in VERDICTS.items() if found[verdict]]
    return lines if found["dominant"] or found["dead"] else ["No option is shown to be dominant or dead.", *lines]


def option_groups(found: Data) -> dict[str, list[Data]]:
    """The options under a title for each kind of choice."""
    grouped: dict[str, list[Data]] = {}
    for row in sorted(found["options"], key=lambda row: row["kind_of_choice"]):
        title = f"Options of {row['kind_of_choice']}" if row["kind_of_choice"] else "Options"
        grouped.setdefault(title, []).append(row)
    return grouped


def tables(found: Data) -> list[TextTable]:
    head = ["option", "offered", "taken", "by choice", "effect", ""]
    groups = option_groups(found) | {"Actions, whatever they are given": found["actions"]}
    return [TextTable(title, head, list(map(_cells, rows))) for title, rows in groups.items() if rows]


def _cells(row: Data) -> list[str]:
    rate = percent(row["take_rate"]["value"]) if row["take_rate"] else ""
    effect = interval(row["effect"], WIN_RATE, "+") if row["effect"] else "?" if rate else "no other on offer"
    return [row["id"], f"{row['offered']:,}", f"{row['taken']:,}", rate, effect, row["verdict"]]
