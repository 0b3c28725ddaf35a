"""The options that several subcommands share: which rules, and where to start."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Any

from rondel import Game, RondelError, Rules
from rondel.loader import find_packs, names_a_file
from rondel.maps.imports.formats import game_of
from rondel.play.progress import seed_for
from rondel.runtime.game import Watch
from rondel.source.report import Report
from rondel.storage.catalog import with_own_packs
from rondel.storage.profiles import fitted, own_profile, read_profile
from rondel.storage.saves import read_save
from rondel.storage.specs import LoadSpec
from rondel.validation import check_settings
from rondel_tools.output import complain
from rondel_tools.scenes import start_in_scene

DEFAULT_GAME = "loop"
MENU_GAME = "wayfarer"  # until the player has played one


def add_rules_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("which rules")
    group.add_argument(
        "--game", metavar="ID", help=f"a game's id or path (default: the mods' or the map file's, or {DEFAULT_GAME})"
    )
    group.add_argument("--mod", metavar="ID_OR_PATH", action="append", default=[], help="a mod to load; repeatable")
    group.add_argument("--mode", metavar="ID", help="one of the game's modes (default: its first)")
    group.add_argument("--set", metavar="PATH=VALUE", action="append", default=[], help="change a value; repeatable")
    group.add_argument("--language", metavar="CODE", help="show the texts as a loaded translation has them")


def add_start_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("where to start")
    group.add_argument("--map", metavar="ID_OR_FILE", help="a map's id, or a JSON map file (default: the game's own)")
    group.add_argument("--seed", metavar="N", type=int, help="the same seed and actions give the same game")
    add_profile_option(group)
    origin = group.add_mutually_exclusive_group()
    origin.add_argument("--load", metavar="SAVE", type=Path, help="go on from a save, by the rules that it names")
    origin.add_argument("--scenario", metavar="ID", help="start in this scenario's scene, with its forced rolls")
    group.add_argument(
        "--drop-missing", action="store_true", help="with --load, go on without what the rules no longer have"
    )
    add_original_option(group)


def add_profile_option(group: argparse._ActionsContainer) -> None:
    words = "start from this profile, which is only read, or from a `new` one (default: everything unlocked"
    group.add_argument("--profile", metavar="FILE", help=f"{words}; for `play`, your own)")


def asked_profile(options: argparse.Namespace, rules: Rules) -> dict[str, Any] | None:
    """As stored. None stands for everything unlocked."""
    name = getattr(options, "profile", None)
    if name in (None, "new"):
        return None if name is None else {}
    stored = read_profile(Path(options.profile)).values
    for key, value in stored.items():
        if value not in fitted({key: value}, rules.ruleset()).values():
            complain(f"{name}: '{key}' does not fit these rules, so all or part of it is left out.")
    return stored


def add_original_option(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--original-rules", action="store_true", help="open a save or recording by the very packs that it was made with"
    )


def natural(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number of 0 or more, not '{text}'")
    return int(text)


def asked_spec(options: argparse.Namespace) -> LoadSpec:
    """It has no packs if the user named none."""
    if getattr(options, "original_rules", False) and (options.game or options.mod):
        raise RondelError("--original-rules uses the packs that the file names, so leave out --game and --mod.")
    packs = with_own_packs([*([options.game] if options.game else []), *options.mod], complain)
    if options.mod and not options.game and not any(pack.is_game for pack in find_packs(packs, Report())):
        packs.insert(0, _unnamed_game(options))
    return LoadSpec(tuple(packs), options.mode, tuple(options.set), language=getattr(options, "language", None))


def _unnamed_game(options: argparse.Namespace) -> str:
    name = getattr(options, "map", None)
    return (game_of(Path(name)) if name and names_a_file(name) else None) or DEFAULT_GAME


def load_rules(options: argparse.Namespace) -> Rules:
    """Also reads the map file, if the command takes one, so that its warnings are shown."""
    spec = asked_spec(options)
    rules = replace(spec, packs=spec.packs or (_unnamed_game(options),)).load()
    return _warned(rules.with_map(getattr(options, "map", None) or None)[0])


def start_game(
    options: argparse.Namespace,
    default_seed: int | None,
    *,
    listening: bool,
    watch: Watch | None = None,
    is_own: bool = False,
) -> tuple[Rules, Game]:
    """With `is_own`, a new game starts from the player's profile unless another is named."""
    if options.profile and (options.load or options.scenario):
        complain(f"The {'save' if options.load else 'scenario'} has its own profile, so --profile is ignored.")
    if options.load:
        if options.map or options.seed is not None:
            complain("The save has its own map and seed, so --map and --seed are ignored.")
        consent = {"drop_missing": options.drop_missing, "original": options.original_rules}
        rules, game = read_save(options.load, asked_spec(options), listening=listening, tell=complain, **consent)
        if watch:
            watch(game.runtime)
        return _warned(rules), game
    if options.original_rules:
        complain("There is no save to open, so --original-rules is ignored.")
    rules = load_rules(options)
    if getattr(options, "scenario", None):
        if options.map:
            complain("The scenario has its own map, so --map is ignored.")
        rules, game = start_in_scene(rules, options.scenario, options.mode, options.seed, watch)
        game.runtime.listening = listening
        return rules, game
    stored = own_profile(rules.game_id).values if is_own and not options.profile else asked_profile(options, rules)
    profile = None if stored is None else fitted(stored, rules.ruleset())
    seed = default_seed if options.seed is None else options.seed
    seed = seed_for(rules.ruleset(), options.map, seed)
    game = rules.start(options.map, None, seed, listening=listening, profile=profile)
    return rules, game.anew(listening=listening, watch=watch) if watch else game  # so that the opening is watched too


def _warned(rules: Rules) -> Rules:
    for warning in (*rules.warnings, *check_settings(rules)):
        complain(f"{warning}\n")
    return rules
