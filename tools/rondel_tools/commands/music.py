"""Measure a tune, and write it as a WAV file to listen to.

Levels are in decibels below the loudest that a file can hold. The seam is the
jump from the last sample to the first: if it is larger than any step inside
the tune, the loop clicks.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel import RondelError
from rondel.packs.audio import as_wav
from rondel.packs.samples import samples_of
from rondel.source.spelling import suggestion
from rondel.writing import failure_reported, write_atomically
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import tell

EXAMPLES = """\
  rondel music road --mod my_mod
  rondel music road --mod my_mod --out road.wav --twice"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tune", metavar="ID", help="an entry of the section `music`")
    parser.add_argument("--out", metavar="FILE", type=Path, help="the WAV file to write")
    parser.add_argument("--twice", action="store_true", help="write two passes, to hear the seam")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.loudness import at_volume, measure

    if options.out and options.out.suffix.lower() != ".wav":
        raise RondelError(f"{options.out}: name a file that ends in .wav.")
    tunes = {tune.id: tune for tune in load_rules(options).ruleset().interface.music}
    if (tune := tunes.get(options.tune)) is None:
        hint = suggestion(options.tune, list(tunes)) if tunes else "These packs have no music."
        raise RondelError(f"There is no tune '{options.tune}'. {hint}".strip())
    samples = b"".join(at_volume(chunk, tune.volume) for chunk in samples_of(tune.sound or b""))
    if not any(samples):
        raise RondelError(f"The tune '{tune.id}' is silent. If it should not be, run `rondel validate`.")
    found = measure(samples)
    tell(f"{tune.id}: {found.seconds:.1f} seconds, average {found.average:.1f} dB, peak {found.peak:.1f} dB")
    tell(f"Clipped samples: {found.clipped:,}")
    verdict = "may click" if found.seam > found.largest_step else "smooth"
    tell(f"Seam: {verdict} (a step of {found.seam:.2%}; the largest inside is {found.largest_step:.2%})")
    if options.out:
        with failure_reported(options.out):
            write_atomically(options.out, as_wav(samples * (2 if options.twice else 1)))
        tell(f"Wrote {options.out.as_posix()}.")
    return 0
