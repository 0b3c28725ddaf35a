"""Search values for the smallest change that meets the balance targets, and write it as a mod."""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rondel import RondelError
from rondel.packs.pack import read_pack
from rondel.rules.metrics import Target
from rondel.source.report import Report
from rondel_tools.extras import require
from rondel_tools.lab.jobs import Job, bundle, prepare
from rondel_tools.lab.knobs import Knob, read_knobs
from rondel_tools.lab.options import add_check_option, add_lab_options, asked_job, positive
from rondel_tools.lab.tuned_mod import check_free, mod_id, write_mod
from rondel_tools.output import counted, tell, tell_json

if TYPE_CHECKING:
    from rondel_tools.lab.targets import Result
    from rondel_tools.lab.tuning import Search, Trial

EXAMPLES = """\
  rondel tune enemies.doggie.stats.attack=20..50 --out gentler_doggie
  rondel tune enemies.doggie.stats.attack=20..50 enemies.doggie.stats.stun_chance=0%..30% \\
      --mod my_targets --target fair_boss --trials 60 --out fair_doggie"""
_CANDIDATES = 3
_FRESH_GAMES = 2  # times as many as a trial plays
_DOUBT = "It is too close to call, since an interval reaches outside its target. Try more --runs."
_VERDICTS = {
    "tuned": "{met} on fresh seeds, and written to {out}.",
    "already met": "The targets are met as the rules stand, on fresh seeds too. Nothing is written.",
    "unconfirmed": "The best values met the targets in the search, but not on fresh seeds. Nothing is written.\n"
    "Try more --runs.",
    "unmet": "The targets could not be met within these bounds; the nearest is above. Nothing is written.\n"
    "Try wider bounds, other values or more --trials.",
    "interrupted": "Interrupted. The best so far is above; it is not confirmed, and nothing is written.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("values", metavar="PATH=LOW..HIGH[:STEP]", nargs="+", help="a value that may change")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new folder for the mod")
    parser.add_argument("--target", metavar="ID", action="append", default=[], help="only this target; repeatable")
    parser.add_argument("--trials", metavar="N", type=positive, default=30, help="the most sets of values to try")
    parser.add_argument("--runs", metavar="N", type=positive, help="games a target and trial (default: the target's)")
    parser.add_argument("--seed", metavar="N", type=int, help="the first game's seed (default: the target's)")
    add_check_option(parser)
    add_lab_options(parser)


def run(options: argparse.Namespace) -> int:
    require("tune", "rondel tune")
    from rondel_tools.breakage import find_breakage, with_all_packs
    from rondel_tools.lab.findings import VERSION
    from rondel_tools.lab.tuning import Search
    from rondel_tools.lab.workers import Workers

    job = asked_job(options)
    packs = prepare(job).rules.packs
    check_free(options.out, packs)
    targets, knobs = _targets(job, options), read_knobs(options.values, job)
    _check_not_overridden(job, knobs, targets, options.out)
    with Workers(options.jobs, options.cluster) as workers:
        search = Search(workers, job, knobs, targets)
        search.run(options.trials)
        verdict, best, results = _confirm(search, options.out)
    values = best.values if best else search.start
    broken = None
    if verdict == "tuned":
        write_mod(options.out, mod_id(options.out), prepare(job).ruleset.tree, knobs, values)
        tuned = _with_mod(job, knobs, values, options.out)
        broken = find_breakage(job, tuned, options, with_all_packs, [target.id for target in targets])
    pairs, is_met = list(zip(knobs, values, strict=True)), verdict in ("tuned", "already met")
    is_confirmed = is_met and all(result.sure for result in results)
    if options.json:
        changes = {knob.path: {"from": knob.now, "to": value} for knob, value in pairs}
        found = {
            "version": VERSION,
            "verdict": verdict,
            "confirmed": is_confirmed,
            "trials": len(search.trials),
            "values": changes,
        }
        tell_json(found | {"targets": [result.as_json() for result in results], "breaks": broken and broken.as_json()})
    else:
        present = search.trials.get(search.start)
        tell("\n  ".join(["As the rules stand:", *map(str, present.results if present else ())]))
        changed = [f"{knob.path}: {knob.spell(knob.now)} -> {knob.spell(value)}" for knob, value in pairs]
        tell("\n  ".join([f"After {counted(len(search.trials), 'trial')}:", *changed, *map(str, results)]))
        said = _VERDICTS[verdict].format(out=options.out, met="Confirmed" if is_confirmed else "Met")
        tell("\n".join([said, *[_DOUBT] * (is_met and not is_confirmed), str(broken or "")]).strip())
    return workers.status or int(not is_met)


def _targets(job: Job, options: argparse.Namespace) -> list[Target]:
    from rondel_tools.lab.targets import chosen, in_force, targets_of

    loaded = targets_of(job)
    among = loaded if options.target else in_force(loaded, job)
    if not (targets := chosen(among, options.target, options.runs, options.seed)):
        raise RondelError("These rules have no targets to tune for. State some under 'balance:', in a mod.")
    return targets


def _with_mod(job: Job, knobs: Sequence[Knob], values: Sequence[float], out: Path) -> Job:
    packs = prepare(job).rules.packs
    with tempfile.TemporaryDirectory() as folder:
        write_mod(Path(folder), mod_id(out), prepare(job).ruleset.tree, knobs, values)
        mod = read_pack(Path(folder), Report())
        assert mod
        return replace(job, bundle=bundle([*packs, mod]))


def _check_not_overridden(job: Job, knobs: Sequence[Knob], targets: Sequence[Target], out: Path) -> None:
    """Modes, scenarios and --set are applied after mods, so a value that they change would not be the mod's."""
    from rondel.packs.lookup import look_up
    from rondel_tools.lab.targets import jobs_for

    values = [knob.at(0 if knob.at(0) != knob.now else knob.last) for knob in knobs]
    modded = _with_mod(job, knobs, values, out)
    for target, played in ((each, run) for each in targets for run in jobs_for(each, modded)):
        tree = prepare(played).ruleset.tree
        for knob, value in zip(knobs, values, strict=True):
            if look_up(tree, knob.path).plain() != value:
                raise RondelError(
                    f"A mod cannot tune {knob.path} for {target.id}: the mode, the scenario or --set changes it later."
                )


def _confirm(search: Search, out: Path) -> tuple[str, Trial | None, list[Result]]:
    """Plays the mod itself, on seeds that neither the search nor an earlier candidate has seen."""
    from rondel_tools.lab.targets import games_for, measure

    ranked, workers = search.ranked(), search.workers
    candidates = [trial for trial in ranked if trial.met][:_CANDIDATES]
    seed = max(target.seed + target.runs for target in search.targets)
    best, results = (ranked[0], ranked[0].results) if ranked else (None, [])
    for candidate in candidates:
        fresh = [replace(target, seed=seed, runs=target.runs * _FRESH_GAMES) for target in search.targets]
        seed += max(target.runs for target in fresh)
        workers.expect(games_for(search.job, fresh))
        checked = measure(workers, _with_mod(search.job, search.knobs, candidate.values, out), fresh)
        if workers.interrupted:
            break
        best, results = candidate, checked
        if all(result.met for result in results):
            return "already met" if candidate.values == search.start else "tuned", best, results
    return "interrupted" if workers.interrupted else "unconfirmed" if candidates else "unmet", best, results
