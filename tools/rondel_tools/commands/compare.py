"""Play two rule sets on the same seeds, and say whether the second is better or worse for the player.

A is the rules as given. B is A with each --with option.
"""

from __future__ import annotations

import argparse
from typing import Any

from rondel.rules.metrics import WIN_RATE
from rondel_tools.lab.options import add_game_options, asked_job, asked_seeds, positive
from rondel_tools.lab.wording import TextTable, interval, number, percent, say_if_cut_short
from rondel_tools.output import complain, counted, tell, tell_json

EXAMPLES = """\
  rondel compare --bot novice --with-mod my_mod
  rondel compare --bot novice --with-set enemies.doggie.stats.attack=35 --runs 400
  rondel compare --with-blind place
  rondel compare --bot random --with-bot novice
  rondel compare --mod my_mod --scenario boss_fight --false-alarms 200"""
_WRONG_USAGE = 2


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("how B differs")
    group.add_argument("--with-mod", metavar="ID_OR_PATH", action="append", default=[], help="a mod more; repeatable")
    group.add_argument("--with-set", metavar="PATH=VALUE", action="append", default=[], help="a change; repeatable")
    group.add_argument("--with-mode", metavar="ID", help="another mode")
    group.add_argument("--with-bot", metavar="ID", help="another bot")
    group.add_argument("--with-blind", metavar="TAG", action="append", default=[], help="a --blind more; repeatable")
    group.add_argument("--with-do", metavar="ACTION", action="append", default=[], help="in place of --do; repeatable")
    group.add_argument("--with-seed", metavar="N", type=int, help="another first seed, which gives up the pairing")
    group.add_argument(
        "--false-alarms", metavar="N", type=positive, help="no B: compare A with itself N times, on different seeds"
    )
    add_game_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.lab.comparing import Comparison, false_alarms, play_pairs
    from rondel_tools.lab.jobs import prepare
    from rondel_tools.lab.workers import Workers

    other = _second_options(options)
    differs = any(value not in (None, []) for name, value in vars(options).items() if name.startswith("with_"))
    if differs == bool(options.false_alarms):
        complain("Say how B differs, with --with-mod, --with-set or the like; or else give --false-alarms alone.")
        return _WRONG_USAGE
    first = asked_job(options)
    other.bot = other.bot or prepare(first).bot
    second = asked_job(other) if differs else first
    with Workers(options.jobs, options.cluster) as workers:
        if options.false_alarms:
            found = false_alarms(workers, first, asked_seeds(options), options.false_alarms)
        else:
            pairs = play_pairs(workers, first, asked_seeds(options), second, asked_seeds(other))
            found = Comparison(prepare(first), prepare(second), pairs).findings()
    say_if_cut_short(workers.interrupted)
    if options.json:
        tell_json(found | {"interrupted": workers.interrupted})
    else:
        tell(str(_alarms(found)) if options.false_alarms else _comparison(found))
    return workers.status


def _second_options(options: argparse.Namespace) -> argparse.Namespace:
    changes = {
        "mod": options.mod + options.with_mod,
        "set": options.set + options.with_set,
        "blind": options.blind + options.with_blind,
        "do": options.with_do or options.do,
        "mode": options.with_mode or options.mode,
        "bot": options.with_bot or options.bot,
        "seed": options.seed if options.with_seed is None else options.with_seed,
    }
    return argparse.Namespace(**vars(options) | changes)


def _comparison(found: dict[str, Any]) -> str:
    sides = [
        f"{name}: {side['rules']}; from seed {side['seed']}, {side['unfinished']} unfinished, {side['failed']} failed"
        for name, side in (("A", found["a"]), ("B", found["b"]))
    ]
    rows = [
        [name, *(number(m[side]["value"], name) for side in "ab"), interval(m["difference"], name, "+"), m["verdict"]]
        for name, m in found["metrics"].items()
    ]
    title = f"{counted(found['a']['runs'], 'pair')} of games, with 95% intervals"
    table = TextTable(title, ["metric", "A", "B", "B - A", "B is"], rows)
    return "\n".join([*sides, "", str(table), "", f"B for the player, by win rate: {found['verdict']}."])


def _alarms(found: dict[str, Any]) -> TextTable:
    rows = [[name, interval(rate, WIN_RATE)] for name, rate in found["false_alarms"].items()]
    title = f"{found['rules']}: {counted(found['comparisons'], 'comparison')} with itself, {found['runs']} pairs each"
    note = f"The stated rate is {percent(found['stated'])}. A metric that hardly varies stays below it."
    return TextTable(title, ["metric", "false alarms"], rows, note)
