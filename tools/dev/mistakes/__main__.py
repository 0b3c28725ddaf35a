"""Make single mistakes in packs, and count how each is reported. Fails if one ends in a traceback."""

from __future__ import annotations

import argparse
import gc
from collections import Counter

from dev.mistakes.judging import FAULTY, Verdict, sweep
from dev.mistakes.making import KINDS
from rondel.errors import RondelError
from rondel_tools.output import tell

_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000  # at Python's default, collecting takes much of the time


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m dev.mistakes", description=__doc__)
    parser.add_argument("packs", nargs="+", metavar="PACK", help="a shipped id, a folder or a zip")
    parser.add_argument("--count", type=int, default=2000, help="default: 2000")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    parser.add_argument("--misses", action="store_true", help="show each mistake that was not reported on its line")
    parser.add_argument("--thorough", action="store_true", help="with scenarios and every mode, as validate does")
    options = parser.parse_args()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    shown = (Verdict.CRASHED, *(FAULTY[1:] if options.misses else ()))
    verdicts: dict[str, Counter[Verdict]] = {kind: Counter() for kind in KINDS}
    try:
        for attempt in sweep(options.packs, options.count, options.seed, thorough=options.thorough):
            verdicts[attempt.mistake.kind][attempt.verdict] += 1
            if attempt.verdict in shown:
                tell(f"== {attempt.mistake} ({attempt.verdict.value})\n{attempt.said}\n")
    except RondelError as error:
        parser.exit(1, f"{error}\n")
    total = sum(verdicts.values(), Counter[Verdict]())
    for verdict in Verdict:
        tell(f"{total[verdict]:6}  {verdict.value}")
    for kind, counts in (*verdicts.items(), ("all", total)):
        if faulty := sum(counts[verdict] for verdict in FAULTY):
            right, at_a_use = counts[Verdict.ON_THE_LINE], counts[Verdict.AT_A_USE]
            tell(f"{kind}: {faulty} faulty, {right / faulty:.1%} on the line, {at_a_use / faulty:.1%} at a use")
    return int(total[Verdict.CRASHED] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
