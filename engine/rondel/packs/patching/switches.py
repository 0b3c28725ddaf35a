"""Applies the patches that settings carry: that of each flag that is on, and of each chosen option."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.packs.patching.definitions import Definitions
from rondel.packs.patching.patches import apply_patches
from rondel.source.nodes import Map, Node


def is_about_settings(path: str) -> bool:
    return path.partition(".")[0] == "settings"


def apply_with_switches(patches: Sequence[Node], definitions: Definitions) -> None:
    """The lines that choose settings come first, then what those switch on, and last the other lines."""
    parts = [_split(patch) for patch in patches]
    for choosing, _ in parts:
        apply_patches(choosing, definitions)
    for patch in switched_on(definitions).values():
        apply_patches(_split(patch)[1], definitions)  # the setting's reader refuses the other part
    for _, rest in parts:
        apply_patches(rest, definitions)


def switched_on(definitions: Definitions) -> dict[str, Map]:
    """The patch that each setting carries at its present value, by the setting's id."""
    patches = {}
    for name in definitions.sections.get("settings", ()):
        if isinstance(setting := definitions.resolve("settings", name), Map):
            on = setting if setting.value("value") is True else setting.map("options").map(setting.text("value"))
            patches[name] = on.map("patch")
    return patches


def _split(patch: Node) -> tuple[Map, Node]:
    """The lines about settings, and the rest."""
    if not isinstance(patch, Map):
        return Map(patch.place), patch
    rest = patch.without(*filter(is_about_settings, patch.entries))
    return patch.without(*rest.entries), rest
