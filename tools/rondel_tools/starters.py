"""The files that a new mod starts with. templates/GAME/NAME.yaml is written for one game; a tweak fits any."""

from __future__ import annotations

from pathlib import Path
from string import Template

from rondel import RondelError, Rules
from rondel.language import types as t
from rondel.packs.pack import Pack
from rondel_tools.editor import schema_line

TEMPLATES = ("tweak", "enemy", "item", "building", "rule")
_FOLDER = Path(__file__).with_name("templates")
_TWEAK_ADDS = 10


def starter_files(mod_id: str, template: str, rules: Rules, base: Pack) -> dict[str, str]:
    """Each file's text by its name. `base` is the game, or a mod of it."""
    game = next((pack for pack in rules.packs if pack.is_game), base)
    fitting = [name for name in TEMPLATES if name == "tweak" or (_FOLDER / game.id / f"{name}.yaml").is_file()]
    if template not in fitting:
        raise RondelError(f"The template '{template}' does not fit '{game.id}'. These do: {', '.join(fitting)}.")
    path, names = _FOLDER / game.id / f"{template}.yaml", {"id": mod_id}
    if template == "tweak" and (base.id != game.id or not path.is_file()):  # a mod has its own numbers
        path, names = _FOLDER / "tweak.yaml", names | _number_to_tweak(rules)
    manifest = (
        f"id: {mod_id}\n"
        "version: 0.1.0\n"
        f"name: {mod_id.replace('_', ' ').capitalize()}\n"
        "description: Say here what it changes.\n"
        f'requires: {{{base.id}: ">={base.version}"}}\n'
    )
    content = Template(path.read_text(encoding="utf-8")).substitute(names)
    return {"pack.yaml": schema_line("manifest") + manifest, f"{template}.yaml": schema_line("pack") + content}


def _number_to_tweak(rules: Rules) -> dict[str, str]:
    """One of the player's stats, a vital one if there is any."""
    ruleset = rules.ruleset()
    entry = next(entry for entry in ruleset.tree.of("kind") if entry.id == ruleset.player.id)
    stats = [ruleset.stats[name] for name in entry.node.map("stats").entries]
    numbers = [stat for stat in stats if stat.type is t.NUMBER and not stat.is_chance and stat.highest is None]
    if not numbers:
        raise RondelError(f"The template 'tweak' does not fit this game: {entry.path} has no number to raise.")
    stat = max(numbers, key=lambda stat: stat.vital)
    runtime = rules.new_game(seed=1).runtime
    raised = runtime.read(runtime.player, stat) + _TWEAK_ADDS
    return {
        "path": f"{entry.path}.stats.{stat.name}",
        "stat": stat.name,
        "added": str(_TWEAK_ADDS),
        "raised": str(raised),
    }
