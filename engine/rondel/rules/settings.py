"""Reads settings: the flags, numbers and choices that a player sets before a game."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rondel.language import types as t
from rondel.language.signatures import TuningSignature
from rondel.packs.patching.switches import is_about_settings
from rondel.packs.tree import Entry, Tree
from rondel.rules.reader import Reader
from rondel.rules.stats import check_size
from rondel.source.nodes import Map, describe
from rondel.source.scalars import exact, is_number
from rondel.source.text import one_line

Value = bool | int | float | str
_KEYS_OF_TYPE = {"flag": ("patch",), "number": ("min", "max", "step"), "choice": ("options",)}
_NEEDED = ("min", "max", "options")


@dataclass(frozen=True)
class Setting:
    entry: Entry

    @property
    def type(self) -> str:
        return self.entry.node.text("type")

    @property
    def pack(self) -> str:
        return self.entry.place.source.pack

    @property
    def value(self) -> Value:
        value: Value = self.entry.node.value("value")
        return value

    @property
    def in_percent(self) -> bool:
        return self.entry.node.text("max").endswith("%")

    @property
    def bounds(self) -> tuple[Decimal, Decimal, Decimal]:
        """A number's lowest value, highest value and step."""
        node = self.entry.node
        step = node.value("step", 0.01 if self.in_percent else 1)
        return Decimal(str(node.value("min"))), Decimal(str(node.value("max"))), Decimal(str(step))

    @property
    def alternatives(self) -> list[Value]:
        """All the values of a flag or a choice."""
        return [False, True] if self.type == "flag" else [*self.entry.node.map("options").entries]

    @property
    def allowed(self) -> str:
        if self.type != "number":
            return f"one of {', '.join(map(self.spell, self.alternatives))}"
        low, high, step = map(self.spell, self.bounds)
        return f"a number from {low} to {high}, in steps of {step}"

    def patch_of(self, value: Value) -> Map:
        node = self.entry.node
        return (node if value is True else node.map("options").map(str(value))).map("patch")

    def option_name(self, option: str) -> str:
        return one_line(self.entry.node.map("options").map(option).text("name", option.replace("_", " ").capitalize()))

    def accepts(self, value: object) -> bool:
        if self.type != "number":
            return not is_number(value) and value in self.alternatives
        low, high, step = self.bounds
        if not (is_number(value) and float(low) <= value <= float(high)):
            return False
        steps = (Decimal(str(value)) - low) / step
        return steps == steps.to_integral_value()

    def stepped(self, value: Value, steps: int) -> Value:
        """The value that many steps on. A number stops at its bounds, and the others go round."""
        if self.type != "number":
            return self.alternatives[(self.alternatives.index(value) + steps) % len(self.alternatives)]
        low, high, step = self.bounds
        notch = int((Decimal(str(value)) - low) / step) + steps
        return exact(low + step * max(0, min(notch, int((high - low) / step))))

    def spell(self, value: Value | Decimal) -> str:
        """As it is written in YAML."""
        if isinstance(value, bool | str):
            return str(value).lower()
        number = Decimal(str(value)) * (100 if self.in_percent else 1)
        return f"{number.normalize():f}{'%' if self.in_percent else ''}"

    def line(self, value: Value) -> str:
        """What `--set` takes to choose that value."""
        return f"{self.entry.path}={self.spell(value)}"


def settings_of(tree: Tree) -> list[Setting]:
    return [Setting(entry) for entry in tree.of("settings")]


def read_signature(reader: Reader) -> TuningSignature:
    type_ = {"flag": t.FLAG, "number": t.NUMBER}.get(Setting(reader.entry).type) or t.Type(reader.entry.path)
    return TuningSignature(type_, could_be_chance=True)  # like a formula, it may pass 100% on purpose


def read_lock(reader: Reader, code: str) -> Any:
    """Returns the profile's value that the entry is `unlocked_by`, or None. `code` is that of the error."""
    key, stat = reader.entry.node.scalar("unlocked_by"), None
    if key and (stat := reader.use("stat", key)) and (signature := reader.signature(stat)) and not signature.in_profile:
        reader.report.error(code, key.place, f"'{key.text}' is not in the profile.", "Declare it there.")
    return stat


def read_value(reader: Reader) -> Value:
    setting = Setting(reader.entry)
    read_lock(reader, "bad-setting")
    reader.use("sprite", reader.entry.node.scalar("sprite"))
    if not reader.lost and _is_well_declared(setting, reader) and not setting.accepts(setting.value):
        written = reader.entry.node.entries["value"]
        message = f"{reader.entry.path} cannot be {describe(written)}."
        reader.report.error("bad-setting", written.place, message, f"Write {setting.allowed}.")
    return setting.value


def _is_well_declared(setting: Setting, reader: Reader) -> bool:
    node, report = reader.entry.node, reader.report
    for type_, keys in _KEYS_OF_TYPE.items():
        for key in keys:
            if type_ != setting.type and key in node:
                message = f"'{key}' is for a {type_}, and this setting is a {setting.type}."
                report.error("bad-setting", node.key_places[key], message, "Remove it, or change the type.")
            elif type_ == setting.type and key in _NEEDED and node.value(key) in (None, {}):
                report.error("bad-setting", reader.entry.place, f"A setting that is a {type_} needs '{key}'.")
            elif key in node and is_number(number := node.value(key)):
                check_size(number, node.entries[key], report)
    for patch in map(setting.patch_of, setting.alternatives):
        for path in filter(is_about_settings, patch.entries):
            hint = "To choose several settings at once, patch them in a mode."
            report.error("bad-setting", patch.key_places[path], "A setting's patch cannot change a setting.", hint)
    if not report.failed and setting.type == "number" and node.value("min") > node.value("max"):
        report.error("bad-setting", node.entries["max"].place, "'max' is below 'min'.")
    return not report.failed
