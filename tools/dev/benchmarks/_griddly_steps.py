"""Run by Griddly's own Python, with a room and a number of games: prints its rate of random steps."""

import importlib
import json
import random
import sys
import time


def main(room: str, games: int, steps_each: int) -> None:
    griddly = importlib.import_module("griddly")
    unseen = griddly.gd.ObserverType.NONE
    env = griddly.GymWrapper(
        "Single-Player/GVGAI/sokoban.yaml", player_observer_type=unseen, global_observer_type=unseen
    )
    level = room.translate(str.maketrans("#@O_", "wAbh"))
    moves = random.Random(1).choices([1, 2, 3, 4], k=games * steps_each)
    start = time.process_time()
    for game in range(games):
        env.reset(level_string=level)
        for move in moves[game * steps_each : (game + 1) * steps_each]:
            if env.step(move)[2]:
                env.reset(level_string=level)
    print(json.dumps({"steps_per_second": len(moves) / (time.process_time() - start)}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
