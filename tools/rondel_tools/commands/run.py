"""Play without a window: the given actions, then a bot, to the first win or loss."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

from rondel import Game, IllegalAction, RondelError
from rondel.errors import SaveError
from rondel.play.bots import BotPlayer
from rondel.play.summary import summarise
from rondel.runtime.snapshot import profile_of
from rondel.storage.profiles import Profile, write_profile
from rondel.storage.recordings import write_recording
from rondel.storage.saves import write_save
from rondel_tools.options import add_rules_options, add_start_options, natural, start_game
from rondel_tools.output import complain, counted, tell, tell_json
from rondel_tools.traces import Tracer

EXAMPLES = """\
  rondel run --bot sensible --seed 7
  rondel run --do tick --do tick --json
  rondel run --bot sensible --max-actions 500 --save half.json --screenshot half.png
  rondel run --bot sensible --trace enemies.zombie.effects.convert
  rondel run --scenario hand_overflows --screenshot scene.png
  rondel run --load half.json --bot random --record rest.json"""
_MOST_ACTIONS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--do", metavar="ACTION", action="append", default=[], help="take this action; repeatable")
    parser.add_argument("--bot", metavar="ID", help="then let this bot play; `random` plays any game")
    parser.add_argument(
        "--max-actions",
        metavar="N",
        type=natural,
        default=_MOST_ACTIONS,
        help="stop the bot after so many (default: %(default)s)",
    )
    parser.add_argument("--save", metavar="FILE", type=Path, help="save the game at the end")
    parser.add_argument("--save-profile", metavar="FILE", type=Path, help="write the profile as it is at the end")
    parser.add_argument("--record", metavar="FILE", type=Path, help="write a recording for `rondel replay`")
    parser.add_argument(
        "--screenshot", metavar="FILE.png", type=Path, help="draw the window as it would look at the end"
    )
    parser.add_argument("--json", action="store_true", help="print the final state and not the log")
    parser.add_argument(
        "--trace",
        metavar="PATH",
        action="append",
        default=[],
        help="in place of the log, say why the effects under this path ran or did not; repeatable",
    )
    add_rules_options(parser)
    add_start_options(parser)


def run(options: argparse.Namespace) -> int:
    tracer = Tracer(options.trace) if options.trace else None
    listening = not (options.json or tracer) or bool(options.screenshot)
    rules, game = start_game(options, default_seed=1, listening=listening, watch=tracer.watch if tracer else None)
    lines: list[str] = []
    failure = None
    try:
        _play(game, options, lines)
    except RondelError as error:
        failure = error  # the game is as it was before the action, and worth saving
    if tracer:
        (complain if options.json else tell)(tracer.report())
    faults = [failure] if failure else []
    if game.history or not isinstance(failure, IllegalAction):  # a typing slip must not replace a save by a new game
        writers: list[tuple[Path | None, Callable[[Path], None]]] = [
            (options.save, lambda path: write_save(path, rules, game)),
            (options.record, lambda path: write_recording(path, rules, game)),
            (options.save_profile, lambda path: write_profile(path, Profile(profile_of(game.runtime)))),
        ]
        for path, write in writers:
            try:
                if path:
                    write(path)
            except SaveError as error:
                faults.append(error)  # the other files are still wanted
    if options.screenshot and not failure:
        from rondel.window.launch import take_screenshot

        take_screenshot(rules, game, lines, options.screenshot)
    if faults:
        raise RondelError("\n".join(map(str, faults)))
    if options.json:
        tell_json(summarise(game))
    else:
        tell(f"{game.outcome.capitalize()} after {counted(len(game.history), 'action')} (seed {game.runtime.seed}).")
    return 0


def _play(game: Game, options: argparse.Namespace, lines: list[str]) -> None:
    def report() -> None:
        for entry in game.take_log():
            if isinstance(entry, str):
                lines[:] = [*lines[-50:], entry]
                if not (options.json or options.trace):
                    tell(entry)

    bot = BotPlayer(game, options.bot) if options.bot else None
    report()
    for number, action in enumerate(options.do):
        if game.outcome != "playing":
            complain(f"The game ended with {counted(len(options.do) - number, 'action')} left over.")
            break
        game.act(action)
        report()
    for _ in bot.play(options.max_actions) if bot else ():
        report()
