"""Writes the catalogue of seeds and final hashes in tests/fixtures.

Run it after a deliberate change to the shipped rules. With --release, it also keeps this version's packs, saves and
recordings, as must be done when it is released. The folders of other versions are never touched.
"""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from dev.playtests.rule_sets import RULE_SETS, rules_of, start_of
from rondel import Game
from rondel.packs.pack import read_pack
from rondel.play.bots import BotPlayer
from rondel.rules.scenarios import RANDOM
from rondel.shipped import RELEASES_FOLDER, shipped_packs
from rondel.source.report import Report
from rondel.storage.archive import zipped
from rondel.storage.recordings import write_recording
from rondel.storage.saves import may_save, write_save
from rondel.version import VERSION
from rondel.writing import write_atomically

FIXTURES = Path(__file__).resolve().parents[2] / "tests" / "fixtures"
CATALOGUE = FIXTURES / "catalogue.json"
_CATALOGUE_VERSION = 1
_SEEDS = (0, 1, 2, 3)
_CATALOGUE_ACTIONS = 300
_SAVED_ACTIONS = 120
_MOST_ACTIONS_TO_A_SAVE = 2000


def best_bot(name: str) -> str:
    return "sensible" if "sensible" in rules_of(name).ruleset().bots else RANDOM


def played(entry: dict[str, Any]) -> dict[str, Any]:
    """The entry with the results that it has now."""
    game = rules_of(entry["rules"]).new_game(entry["map"], entry["mode"], entry["seed"])
    taken = sum(1 for _ in BotPlayer(game, entry["bot"]).play(entry["max_actions"]))
    return entry | {"actions": taken, "outcome": game.outcome, "hash": game.digest()}


def write_catalogue(path: Path) -> None:
    lines = []
    for name in RULE_SETS:
        for seed in _SEEDS:
            game_map, mode = start_of(name, seed)
            start = {"rules": name, "map": game_map, "mode": mode, "seed": seed}
            bot = RANDOM if seed % 2 else best_bot(name)
            lines.append(json.dumps(played(start | {"bot": bot, "max_actions": _CATALOGUE_ACTIONS})))
    games = ",\n".join(lines)
    path.write_text(f'{{"version": {_CATALOGUE_VERSION}, "games": [\n{games}\n]}}\n', encoding="utf-8", newline="\n")


def under_way(name: str) -> Game:
    """Some way in, at a point where its rules allow saving."""
    game = rules_of(name).new_game(seed=1)
    latest = 0
    for _ in BotPlayer(game, best_bot(name)).play(_MOST_ACTIONS_TO_A_SAVE):
        if game.outcome == "playing" and may_save(game):
            latest = len(game.history)
        if latest >= _SAVED_ACTIONS:
            break
    game.rewind(latest)
    return game


def write_games(folder: Path) -> None:
    for name in RULE_SETS:
        game = under_way(name)
        for what, write in (("save", write_save), ("recording", write_recording)):
            path = folder / f"{name}.{what}.json"
            path.unlink(missing_ok=True)  # or a previous save would be kept beside it
            write(path, rules_of(name), game)


def archive_packs(folder: Path) -> None:
    for id_, location in shipped_packs().items():
        pack = read_pack(location, Report())
        assert pack
        write_atomically(folder / f"{id_}.zip", zipped(pack))


def check() -> int:
    entries = json.loads(CATALOGUE.read_bytes())["games"]
    differing = [(entry, now) for entry in entries if (now := played(entry)) != entry]
    for entry, now in differing:
        print(f"was {json.dumps(entry)}\nnow {json.dumps(now)}")
    print(f"{len(entries) - len(differing)} of {len(entries)} games end as the catalogue says.")
    if differing:
        print("If the rules were meant to change, run: python -m dev.fixtures")
    return int(bool(differing))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and play the catalogue's games again")
    parser.add_argument("--release", action="store_true", help="also keep this version's packs, saves and recordings")
    options = parser.parse_args()
    if options.check:
        return check()
    if options.release:
        archive_packs(RELEASES_FOLDER / VERSION)
        write_games(FIXTURES / VERSION)
    write_catalogue(CATALOGUE)
    return 0


if __name__ == "__main__":
    sys.exit(main())
