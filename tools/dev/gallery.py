"""Takes a picture of every screen of a game, to be looked at: python -m dev.gallery OUT_DIR loop [MOD]...

`--size 1920x1080` draws them larger. It needs no display, and leaves the player's own saves and settings alone.
"""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from rondel.play.bots import BotPlayer
from rondel.play.session import Session
from rondel.storage.specs import LoadSpec
from rondel.window.launch import hidden_window

if TYPE_CHECKING:
    from rondel.window.scenes.base import Director

_MOST_ACTIONS = 6000
_WARM_UP = 0.4  # of a whole game, so that the screens are shown with something on them


def _menus(director: Director) -> Iterator[str]:
    director.show_menu()
    yield "menu"
    yield from _through(director, "campaign", "maps", "games", "options", "mods", "settings", "help", "codex")
    if (start := director.top.main_action) is not None:
        start()
        yield "new-game"


def _through(director: Director, *buttons: str) -> Iterator[str]:
    for button in buttons:
        click = next((spot.click for spot in director.ui.spots if spot.key == button), None)
        if click is None:  # such as the campaign of a game that has none
            continue
        click()
        yield button
        yield from _through(director, "options") if button == "campaign" else ()
        director.close()
        yield ""


def _game(director: Director, packs: tuple[str, ...], map_id: str | None) -> Iterator[str]:
    rules = LoadSpec(packs).load()
    rehearsal = rules.new_game(map_id, seed=2)
    bot = "sensible" if "sensible" in rehearsal.runtime.ruleset.bots else "random"
    moves = list(BotPlayer(rehearsal, bot).play(_MOST_ACTIONS))
    session = Session(rules, rules.start(map_id, None, 2, listening=True))
    director.play(session, fade=False)
    yield "start"
    seen: set[str] = set()
    for number, move in enumerate(moves):
        session.act(move)
        session.cues.clear()
        showing = "+".join(screen.id for screen in session.interface.screens if session.holds(screen.when))
        if number > len(moves) * _WARM_UP and showing not in seen and not session.is_over:
            director.play(session, fade=False)
            yield f"play-{showing}"
            if not seen:
                director.top.go_back()
                yield "pause"
                yield from _through(director, "saves")
                director.close()
            seen.add(showing)
    if session.is_over:
        director.play(session, fade=False)
        director.top.go_back()
        yield "ending"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("packs", nargs="+")
    parser.add_argument("--map")
    parser.add_argument("--size", default="1280x720")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["RONDEL_HOME"] = home
        window = hidden_window(options.packs[0])
        director = window.director
        director.preferences.reduced_motion, director.preferences.mods_on = True, options.packs[1:]
        for screens in (_menus(director), _game(director, tuple(options.packs), options.map)):
            for name in screens:
                picture = window.picture((width, height))
                if name:
                    picture.save(options.out / f"{options.packs[-1]}-{name}.png")


if __name__ == "__main__":
    main()
