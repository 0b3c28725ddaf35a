"""What would make a result mislead. It is said first, since a reader who has the figure may stop there."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.packs.pack import Pack
from rondel_tools.lab.playing import FAILED, UNFINISHED
from rondel_tools.lab.summary import Summary
from rondel_tools.lab.unused import ABOUT, unused
from rondel_tools.output import counted

_MOST_NAMED = 12


def cautions(summary: Summary) -> list[dict[str, str]]:
    """Each has a `code` and a `message`."""
    if not summary.runs:
        return []
    bot, found = summary.setup.bot, []
    for outcome, what in ((FAILED, "stopped at an error"), (UNFINISHED, "did not finish")):
        if games := summary.outcomes[outcome]:
            found.append((outcome, f"{games:,} of {counted(summary.runs, 'game')} {what}. They count as not won."))
    found += [("unused-content", line) for line in _unused_of_mods(summary)]
    for step, count in summary.unruled.most_common():
        times = f"{counted(count, 'choice')} at '{step}' fell to chance"
        found.append(("random-choices", f"{times}, because no rule of {bot} allowed anything there."))
    for tag in summary.setup.job.blind:
        if not summary.blinded[tag]:
            found.append(("idle-blind", f"Being blind to {tag} changed nothing: {bot} never chose such an action."))
    return [{"code": code, "message": message} for code, message in found]


def _unused_of_mods(summary: Summary) -> list[str]:
    ruleset, lines = summary.setup.ruleset, []
    lists = unused(summary)
    for mod in _mods(ruleset.tree.packs):
        parts = []
        for key, (namespace, words) in ABOUT.items():
            own = {entry.id for entry in ruleset.tree.of(namespace) if entry.place.source.pack == mod}
            if ids := [id_ for id_ in lists[key] if id_ in own]:
                more = f" and {len(ids) - _MOST_NAMED} more" * (len(ids) > _MOST_NAMED)
                parts.append(f"{words}: {', '.join(ids[:_MOST_NAMED])}{more}.")
        if parts:
            lines.append(f"These games say nothing about part of the mod {mod}. {' '.join(parts)}")
    return lines


def _mods(packs: Sequence[Pack]) -> list[str]:
    """The packs that are neither a game nor under one."""
    below = {pack.id for pack in packs if pack.is_game}
    for pack in reversed(packs):
        if pack.id in below:
            below.update(pack.requirements)
    return [pack.id for pack in packs if pack.id not in below]
