"""Run by a Python that has release 0.1.0, with a seed, a number of copies and the actions: prints its rate."""

import json
import sys
import time
from typing import Any

import rondel


def main(seed: int, copies: int, actions: list[str]) -> None:
    game: Any = rondel.load("loop").new_game("classic", seed=seed)
    for action in actions:
        game.act(action)
    start = time.process_time()
    for _ in range(copies):
        rondel.Game.restored(game.runtime.rules, game.state())
    print(json.dumps({"copies_per_second": copies / (time.process_time() - start)}))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
