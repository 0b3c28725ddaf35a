"""The reference page of a game with its mods: all that a script or a patch can name, and the pack that it is from."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from rondel.language import types as t
from rondel.language.signatures import Ref, Signature
from rondel.packs.tree import Entry
from rondel.rules.lookups import TABLES
from rondel.rules.settings import settings_of
from rondel.runtime.ruleset import Ruleset
from rondel.source.nodes import Map, Node, Seq
from rondel.source.text import printable
from rondel_tools.hook_uses import hook_uses
from rondel_tools.reference import PURITY_WORDS, builtins_tables

TITLE = "# Reference for "
_Row = Sequence[str]
_LISTED = {"kind": "Kinds", "statuses": "Statuses", "loot": "Loot tables", "curves": "Curves"}


def reference_page(ruleset: Ruleset) -> str:
    tree = ruleset.tree
    packs = ", ".join(f"{pack.id} {pack.version}" for pack in tree.packs)
    lines = [f"{TITLE}{packs}{f', in the mode {tree.mode}' if tree.mode else ''}", ""]
    lines += ["`rondel show PATH` prints any definition in full, such as `rondel show game`.", ""]
    lines += _table(
        "Events",
        "For `on` and `instead of`. An event is about its first parameter.",
        ("Event", "Meaning", "From"),
        ((_code(str(hook)), *about) for hook, about in _signatures(ruleset, "event")),
    )
    lines += _table(
        "Values",
        "For `modify`, which may name one of the stages with `at`.",
        ("Value", "Gives", "Stages", "Meaning", "From"),
        (
            (_code(str(hook)), str(hook.returns), ", ".join(hook.stages), *about)
            for hook, about in _signatures(ruleset, "value")
        ),
    )
    note = "Scripts assign to a stored stat, and `modify` a derived one."
    lines += _table("Stats", note, ("Stat", "Type", "Is", "Meaning", "From"), _stats(ruleset))
    note = "Scripts read these as `tuning.NAME`."
    lines += _table("Tuning", note, ("Name", "Value", "Meaning", "From"), _tuning(ruleset))
    note = "Scripts read these as `settings.NAME`."
    lines += _table("Settings", note, ("Name", "Value", "Takes", "Meaning", "From"), _settings(ruleset))
    lines += _table("Functions", "", ("Call", "Gives", "Also", "Meaning", "From"), _functions(ruleset))
    note = "Scripts call a table like a function. A cell's path is `tables.ID.rows.ROW`, then `.COLUMN` if it has any."
    lines += _table("Tables", note, ("Call", "Gives", "Default", "Rows", "Meaning", "From"), _lookups(ruleset))
    lines += _procedures(ruleset)
    lines += _table("Actions", "", ("Path", "Takes", "During", "Requires", "Meaning", "From"), _actions(ruleset))
    for concept, title in _LISTED.items():
        rows = ((_path(entry), _codes(sorted(entry.tags - {entry.id})), *_about(entry)) for entry in tree.of(concept))
        lines += _table(title, "", ("Path", "Also counts as", "Meaning", "From"), rows)
    lines += _hook_uses(ruleset)
    rolls = _codes(sorted(ruleset.analysis.roll_names)) or "None"
    lines += ["## Roll names", "", f"A scenario's `rolls` can force these: {rolls}.", ""]
    lines += ["## Built-ins", "", "`T` stands for any one type, and `?` marks an argument that may be left out.", ""]
    return "\n".join([*lines, *builtins_tables("###")]) + "\n"


def _stats(ruleset: Ruleset) -> Iterator[_Row]:
    declared = {entry.id: entry for entry in ruleset.tree.of("stats")}
    capped = {stat.maximum.name: stat.name for stat in ruleset.stats.values() if stat.maximum}
    for name, stat in ruleset.stats.items():
        options = declared[name].node.scalars("options") if name in declared else []
        type_ = _codes(option.text for option in options) or ("chance" if stat.is_chance else str(stat.type))
        nature = "a container" if stat.type is t.CONTAINER else "stored" if stat.stored else "derived"
        unwritten = (f"The most that `{capped[name]}` can be." if name in capped else "", "")
        yield _code(name), type_, nature, *(_about(declared[name]) if name in declared else unwritten)


def _settings(ruleset: Ruleset) -> Iterator[_Row]:
    for each in settings_of(ruleset.tree):
        about = each.entry.node.text("description")
        yield _code(each.entry.id), _code(each.spell(each.value)), each.allowed, about, each.pack


def _tuning(ruleset: Ruleset) -> Iterator[_Row]:
    for entry in ruleset.tree.of("tuning"):
        yield _code(entry.id), _code(_written(entry.node.entries["value"])), *_about(entry)


def _functions(ruleset: Ruleset) -> Iterator[_Row]:
    for entry in ruleset.tree.of("functions"):
        signature, about = _signature(ruleset, entry), _about(entry)
        gives = "" if signature.returns == t.NOTHING else str(signature.returns)
        yield _code(str(signature)), gives, PURITY_WORDS[signature.purity], *about


def _lookups(ruleset: Ruleset) -> Iterator[_Row]:
    for entry in ruleset.tree.of(TABLES):
        signature, default = _signature(ruleset, entry), entry.node.entries.get("default")
        gives, rows = entry.node.text("type", "number"), _codes(entry.node.map("rows").entries)
        yield _code(str(signature)), _one_line(gives), _code(_written(default)) if default else "", rows, *_about(entry)


def _signature(ruleset: Ruleset, entry: Entry) -> Signature:
    symbol = ruleset.analysis.symbols_of(entry.id)[entry.namespace]
    signature: Signature = ruleset.analysis.signature(symbol)
    return signature


def _hook_uses(ruleset: Ruleset) -> list[str]:
    uses, events = hook_uses(ruleset.analysis), []
    for symbol in ruleset.analysis.symbols_in("event"):
        found = uses[Ref("event", symbol.id)]
        emitters = ", ".join(filter(None, ("" if symbol.entry else "the engine", _codes(found.emitters))))
        events.append((_code(symbol.id), emitters or "nothing", _codes(found.listeners), _codes(found.replacers)))
    values = [Ref("value", id_) for id_ in ruleset.ids("value")] + [Ref("derived stat", id_) for id_ in ruleset.stats]
    modified = ((_code(ref.id), _codes(uses[ref].modifiers)) for ref in values if uses[ref].modifiers)
    note = "An inherited effect is listed once, where it is written."
    return [
        *_table("Who emits and who listens", note, ("Event", "Emitted by", "Heard by", "Replaced by"), events),
        *_table("Who modifies", note, ("Value or stat", "Modified by"), modified),
    ]


def _procedures(ruleset: Ruleset) -> list[str]:
    start = f"`{ruleset.start.id}` runs once, and then " if ruleset.start else ""
    note = (
        f"{start}`{ruleset.main.id}` runs over and over. A patch to `procedures.ID.steps` can insert or remove a step."
    )
    lines = ["## Procedures", "", note, ""]
    for entry in ruleset.tree.of("procedures"):
        if procedure := ruleset.procedures.get(entry.id):
            steps = entry.node.map("steps").entries.items()
            rows = ((_code(name), _code(_written(step)), step.place.source.pack) for name, step in steps)
            title = _code(str(Signature(entry.id, procedure.parameters)))
            lines += _table(title, _about(entry)[0], ("Step", "Does", "From"), rows, "###")
    return lines


def _actions(ruleset: Ruleset) -> Iterator[_Row]:
    for entry in ruleset.tree.of("action"):
        if action := ruleset.actions.get(entry.id):
            takes = _codes(f"{parameter.name}: {parameter.type}" for parameter in action.parameters)
            requires = _codes(entry.node.map("requires").entries)
            yield _path(entry), takes, _codes(sorted(action.during)), requires, *_about(entry)


def _signatures(ruleset: Ruleset, namespace: str) -> Iterator[tuple[Signature, tuple[str, str]]]:
    for symbol in ruleset.analysis.symbols_in(namespace):
        signature = ruleset.analysis.signature(symbol)
        yield signature, _about(symbol.entry) if symbol.entry else (signature.description, "the engine")


def _about(entry: Entry) -> tuple[str, str]:
    """A pack's text stays text: it can open no link, picture or tag."""
    return re.sub(r"([\\<\[])", r"\\\1", _one_line(entry.node.text("description"))), entry.place.source.pack


def _written(node: Node) -> str:
    if isinstance(node, Map):
        return ", ".join(f"{key}: {_written(child)}" for key, child in node.entries.items())
    if isinstance(node, Seq):
        return f"[{', '.join(map(_written, node.items))}]"
    return "; ".join(line.strip() for line in node.text.strip().split("\n"))


def _path(entry: Entry) -> str:
    return _code(entry.path) + (" (abstract)" if entry.abstract else "")


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _code(text: str) -> str:
    return "`" + _one_line(text).replace("`", "'") + "`"


def _codes(texts: Iterable[str]) -> str:
    return ", ".join(map(_code, texts))


def _table(title: str, note: str, header: _Row, rows: Iterable[_Row], level: str = "##") -> list[str]:
    """Nothing if there are no rows, and no column that is empty throughout."""
    body = list(rows)
    kept = [index for index in range(len(header)) if any(row[index] for row in body)]
    if not kept:
        return []
    table = [header, ["---"] * len(header), *body]
    lines = ["| " + " | ".join(row[index].replace("|", "\\|") for index in kept) + " |" for row in table]
    return [f"{level} {title}", "", *([note, ""] if note else []), *lines, ""]
