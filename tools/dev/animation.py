"""Films real play for the README: python -m dev.animation docs/play.gif

A bot plays `loop` in the real window's scenes, and each frame is what a player would see. It needs no display.
"""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from rondel.play.bots import BotPlayer
from rondel.play.session import Session
from rondel.storage.specs import LoadSpec
from rondel.window.launch import hidden_window

_FRAME_SECONDS = 0.08
_FRAMES = 150
_SEED = 6
_FROM_ACTION = 560


def frames() -> Iterator[Image.Image]:
    window, rules = hidden_window(), LoadSpec(("loop",)).load()
    from rondel.window.scenes.play import PlayScene  # only now is Arcade told whether there is a display

    game = rules.start("classic", None, _SEED, listening=True)
    bot = BotPlayer(game, "sensible")
    for _ in bot.play(_FROM_ACTION):
        pass
    session = Session(rules, game)
    session.cues.clear()
    window.director.play(session, fade=False)
    scene = window.director.top
    assert isinstance(scene, PlayScene) and session.pilot
    session.pilot.next_mode()
    for number in range(_FRAMES):
        window.on_update(_FRAME_SECONDS)
        # The window's timer and autopilot do the walking and fighting; the bot stands in for the player's hands.
        if number % 4 == 0 and not (session.is_piloted or scene.renderer.is_lingering):
            advice = bot.advice()
            if advice and advice != "tick":
                session.act(advice)
        yield window.picture()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as home:
        os.environ["RONDEL_HOME"] = home
        pictures = list(frames())
    # One palette for all frames, so that each stores only what moved.
    samples = pictures[:: len(pictures) // 6]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * sample.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(out, save_all=True, append_images=rest, duration=round(_FRAME_SECONDS * 1000), loop=0)


if __name__ == "__main__":
    main()
