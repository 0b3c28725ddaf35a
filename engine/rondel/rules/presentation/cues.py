"""Reads cues: what the window shows and plays when an event happens."""

from __future__ import annotations

import re
from typing import NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import CueRule, Hook
from rondel.rules.presentation.sprites import read_asset
from rondel.rules.reader import Reader
from rondel.source.nodes import Scalar

BUNDLED = ":resources:"
BUNDLED_SOUND = re.compile(r":resources:sounds/(\w+)\.wav")
ALWAYS = "(always)"


class Cue(NamedTuple):
    event: Hook
    rule: CueRule
    sound_file: bytes | None  # if the sound is a file of a pack


def read_cue(reader: Reader) -> Cue | None:
    node = reader.entry.node
    sound, sound_file = _sound(reader, node.scalar("sound"))
    sprite, event = reader.use("sprite", node.scalar("sprite")), reader.use("event", node.scalar("event"))
    if not (event and (signature := reader.signature(event))):
        return None
    context = ScriptContext(signature.parameters, role="A cue")
    rule = CueRule(
        reader.formula(node.scalar("when"), t.FLAG, context),
        reader.formula(node.scalar("at"), t.THING, context),
        reader.template(node.scalar("text"), context),
        reader.template(node.scalar("banner"), context),
        node.text("motion"),
        node.text("colour"),
        sprite or "",
        sound,
        reader.entry.id if node.value("pause") == "offer" else ALWAYS * bool(node.value("pause")),
        bool(node.value("autosave")),
        bool(node.value("entrance")),
        node.value("hold", 0),
    )
    return Cue(event, rule, sound_file)


def _sound(reader: Reader, node: Scalar | None) -> tuple[str, bytes | None]:
    if node is None:
        return "", None
    if not node.text.startswith(BUNDLED):
        return f"{node.place.source.pack}/{node.text}", read_asset(reader, node)
    if not BUNDLED_SOUND.fullmatch(node.text):  # Arcade would follow .. to any file
        hint = "Write :resources:sounds/NAME.wav, or the path of a file in this pack."
        reader.report.error("missing-asset", node.place, f"'{node.text}' is not a bundled sound.", hint)
    return node.text, None
