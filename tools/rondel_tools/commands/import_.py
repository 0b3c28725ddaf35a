"""Turn a JSON map file into a mod with one map, whose id is the file's name without its ending."""

from __future__ import annotations

import argparse
import re
import shlex
import tempfile
from pathlib import Path

from rondel import ContentError, RondelError, Rules
from rondel.maps.imports.reading import located
from rondel.maps.outside import OutsideMap
from rondel.source.nodes import words_in
from rondel.source.yaml_writer import as_yaml
from rondel.storage.specs import LoadSpec
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import tell

EXAMPLES = """\
  rondel import island.json --out island
  rondel play --mod island --map island"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="FILE", type=Path, help="the map file")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new or empty folder for the mod")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    rules = load_rules(options)
    outside = rules.outside_map
    assert outside
    if outside.id != options.map.stem:
        raise RondelError(f"{options.map}: the game already has a map '{options.map.stem}'. Rename the file.")
    files = _files(outside, rules)
    try:
        _try_out(files, rules, options.map)
        _write(files, options.out)
    except OSError as error:
        raise RondelError(f"{options.out}: the mod cannot be written: {error.strerror}.") from None
    mods = [word for mod in (*options.mod, options.out.as_posix()) for word in ("--mod", mod)]
    game = ["--game", options.game] if options.game else []
    tell(f"Wrote {options.out}. To play it: {shlex.join(['rondel', 'play', *game, *mods, '--map', outside.id])}")
    return 0


def _files(outside: OutsideMap, rules: Rules) -> dict[str, bytes]:
    """The mod requires the game, and each other pack that defines something on the map."""
    tree, used = rules.ruleset().tree, set(words_in(outside.node))
    entries = (entry for concept in ("kind", "maps", "goals", "stats") for entry in tree.of(concept))
    needed = {entry.place.source.pack for entry in entries if entry.id in used}
    manifest = {
        "id": "_".join([*re.findall("[a-z0-9]+", outside.id.lower()), "map"]),
        "version": "1.0.0",
        "description": f"The map {outside.id}.",
        "requires": {pack.id: f">={pack.version.public}" for pack in rules.packs if pack.is_game or pack.id in needed},
    }
    documents = {"pack.yaml": manifest, "map.yaml": {"maps": {outside.id: outside.node}}}
    return {name: f"{as_yaml(located(data, outside.node.place))}\n".encode() for name, data in documents.items()}


def _try_out(files: dict[str, bytes], rules: Rules, source: Path) -> None:
    """In a pack, the map's id becomes a name that scripts see, which may clash with another."""
    with tempfile.TemporaryDirectory() as scratch:
        _write(files, Path(scratch))
        try:
            LoadSpec((*LoadSpec.of(rules, rules.ruleset()).packs, scratch)).load()
        except ContentError as error:
            cause = next(found.message for found in error.diagnostics if found.severity == "error")
            raise RondelError(f"{source}: this map does not load as a mod. {cause} Try another file name.") from None


def _write(files: dict[str, bytes], folder: Path) -> None:
    """Writes nothing into a folder that holds anything but these very files, and hidden ones."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(folder.iterdir()):
        ours = path.name in files and path.is_file() and path.read_bytes() == files[path.name]
        if not (ours or path.name.startswith(".")):
            raise RondelError(f"{folder}: this folder holds other work ({path.name}). Name a new or empty one.")
    for name, data in files.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(data)
