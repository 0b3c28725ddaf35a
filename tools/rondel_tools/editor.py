"""Wires a pack's folder to `rondel lsp`, and to the YAML language server through schemas that lie inside it.

The shipped schemas describe entries after inheritance and patches. An editor sees them as typed, so its copies allow
what only Rondel can resolve: a missing key, an operator in a value's place, and 10% for a number.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from string import Template
from typing import Any

from rondel.packs.patching.merge import OPERATORS
from rondel.shipped import IS_STANDALONE, SCHEMAS

FOLDER = ".schemas"  # the dot keeps it out of the pack and its zip
_Schema = dict[str, Any]
_SETTINGS = {
    "yaml.schemas": {
        f"{FOLDER}/manifest.schema.json": ["pack.yaml", "pack.yml"],
        f"{FOLDER}/pack.schema.json": ["*.yaml", "*.yml", "!pack.yaml", "!pack.yml"],
    }
}
_NEOVIM = Template("""\
vim.lsp.config("rondel", {
  cmd = { $program, $arguments },
  filetypes = { "yaml" },
  root_markers = { "pack.yaml", "pack.yml" },
})
vim.lsp.enable("rondel")
""")
_HELIX = Template("""\
[language-server.rondel]
command = $program
args = [$arguments]

[[language]]
name = "yaml"
language-servers = ["rondel"]
""")
_OPERATION = {"type": "object", "anyOf": [{"required": [operator]} for operator in OPERATORS]}
_PERCENTAGE = r"^[-+]?[0-9.]+ ?%$"


def schema_line(name: str) -> str:
    """The first line of a file at the top of the pack."""
    return f"# yaml-language-server: $schema={FOLDER}/{name}.schema.json\n"


def rondel_command() -> list[str]:
    """Starts this very Rondel, which may not be on the PATH. -P keeps Python from importing from a pack's folder."""
    return [sys.executable] if IS_STANDALONE else [sys.executable, "-P", "-m", "rondel_tools"]


def wire_editor(pack: Path) -> None:
    """Writes the schemas afresh, and leaves settings that are already there alone."""
    (pack / FOLDER).mkdir(exist_ok=True)
    for path in SCHEMAS.glob("*.schema.json"):
        schema = json.loads(path.read_text(encoding="utf-8"))
        _write_json(pack / FOLDER / path.name, schema if path.name == "manifest.schema.json" else _as_typed(schema))
    for name, text in _settings().items():
        if not (path := pack / name).exists():
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")


def _settings() -> dict[str, str]:
    """Each editor's file. A string of JSON is also one of Lua and of TOML."""
    program, *arguments = (json.dumps(each, ensure_ascii=False) for each in (*rondel_command(), "lsp"))
    names = {"program": program, "arguments": ", ".join(arguments)}
    return {
        ".vscode/settings.json": json.dumps({"rondel.command": rondel_command(), **_SETTINGS}, indent=2) + "\n",
        ".nvim.lua": _NEOVIM.substitute(names),
        ".helix/languages.toml": _HELIX.substitute(names),
    }


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8", newline="\n")


def _as_typed(schema: _Schema) -> _Schema:
    loose = {key: part for key, part in schema.items() if key not in ("required", "dependentRequired", "minProperties")}
    for key, loosen in (("properties", _or_operation), ("patternProperties", _or_operation), ("$defs", _as_typed)):
        if key in loose:
            loose[key] = {name: loosen(part) for name, part in loose[key].items()}
    for key, loosen in (("additionalProperties", _or_operation), ("items", _as_typed), ("then", _as_typed)):
        if isinstance(loose.get(key), dict):
            loose[key] = loosen(loose[key])
    for key in ("allOf", "anyOf"):
        if key in loose:
            loose[key] = [_as_typed(case) for case in loose[key]]
    types = [loose["type"]] if isinstance(loose.get("type"), str) else loose.get("type", [])
    if "number" in types and "string" not in types:
        loose |= {"type": [*types, "string"], "pattern": _PERCENTAGE, "patternErrorMessage": "Expected a number."}
    return loose


def _or_operation(schema: _Schema) -> _Schema:
    described = {key: schema[key] for key in ("description",) if key in schema}
    return {**described, "if": _OPERATION, "else": _as_typed(schema)}
