"""Reads cues: what the window shows and plays when an event happens."""

from __future__ import annotations

from rondel.language import types as t
from rondel.packs.tree import Tree
from rondel.rules.model import CueRule
from rondel.rules.presentation.sprites import Art
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Scalar

BUNDLED = ":resources:"
ALWAYS = "(always)"


def read_cues(tree: Tree, scripts: Scripts, art: Art) -> dict[str, bytes]:
    """Hangs each cue on its event, and returns the packs' own sound files by name."""
    events, sounds = scripts.vocabulary.events, dict[str, bytes]()
    for entry in tree.of("cues"):
        node, event = entry.node, entry.node.entries["event"]
        if event.plain() not in events:
            scripts.report.unknown("event", event.plain(), event.place, events)
            continue
        hook = events[event.plain()]
        setting = ScriptContext(hook.parameters, role="A cue")
        rule = CueRule(
            scripts.formula(node.scalar("when"), setting, t.FLAG),
            scripts.formula(node.scalar("at"), setting, t.THING),
            scripts.template(node.scalar("text"), setting),
            node.text("motion"),
            node.text("colour"),
            art.named(node.scalar("sprite")),
            _sound(node.scalar("sound"), sounds, art),
            entry.id if node.value("pause") == "offer" else ALWAYS * bool(node.value("pause")),
            bool(node.value("autosave")),
        )
        hook.cues.append(rule)
    return sounds


def _sound(node: Scalar | None, sounds: dict[str, bytes], art: Art) -> str:
    if node is None or node.text.startswith(BUNDLED):
        return node.text if node else ""
    name = f"{node.place.source.pack}/{node.text}"
    sounds[name] = art.asset(node) or b""
    return name
