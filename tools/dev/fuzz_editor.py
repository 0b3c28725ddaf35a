"""Damages a pack's files at random, unsaved, and asks a real `rondel lsp` everything about them.

No request may fail, no check may crash, and every range must lie in the text.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from dev.lsp_client import Client, Message, Refused
from rondel.shipped import shipped_packs

_PIECES = [
    *"{}[]():,.#'\"|>&*!?%@-\\ \n\r\t\0\f\x85\u2028\ufeff\ud83d\U0001f600\u00e9",
    *("\n\n---\n", ": ", "- ", "..", "&a ", "*a", "<<: ", "!!set ", "~", "1e999", "{}", "[]", "{add: 1}", "{self."),
    *("patch", "defaults", "extends: ", "params: ", "remove: ", "on ", " do ", "end", "let ", "if ", " where "),
]
_AT_THE_CURSOR = ("completion", "signatureHelp", "hover", "definition", "prepareRename")
_OF_THE_FILE = ("documentSymbol", "codeLens", "semanticTokens/full")
_REQUEST_FAILED = -32803  # a refusal that gives its reason, as for a name that cannot be renamed


def damaged(text: str, dice: Random) -> tuple[str, int]:
    """Also returns the offset of the last change, which is where a cursor would be."""
    text, words = text.replace("\n", dice.choice(["\n", "\n", "\r\n"])), re.findall(r"\w+", text) or [""]
    for _ in range(dice.choice([1, 1, 2, 5])):
        at = dice.randrange(len(text) + 1)
        match dice.choice(["piece", "word", "rest of the line", "value", "line"]):
            case "piece":
                end, new = at + dice.choice([0, 0, 1, 9]), dice.choice(_PIECES)
            case "word":
                at = len(re.sub(r"\w+\Z", "", text[:at]))
                end, new = len(text) - len(re.sub(r"^\w+", "", text[at:])), dice.choice(words)
            case "rest of the line":
                end, new = _line_end(text, at), ""
            case "value":
                at = text.find(":", at) + 1
                end, new = _line_end(text, at), " " + dice.choice([*words[:20], "", "[]", "{}", "[[a]]", "{a: {}}"])
            case _:
                at = end = text.rfind("\n", 0, at) + 1
                new = dice.choice(text.splitlines(keepends=True) or [""])
        text, cursor = text[:at] + new + text[end:], at + len(new)
    return text, cursor


def _line_end(text: str, at: int) -> int:
    return (text + "\n").index("\n", at)


def _widths(text: str) -> list[int]:
    return [len(line.encode("utf-16-le", "surrogatepass")) // 2 for line in re.split(r"\r\n|\r|\n", text)]


def faults_in(client: Client, path: Path, text: str, cursor: int) -> Iterator[str]:
    before, widths = _widths(text[:cursor]), _widths(text)
    position = {"line": len(before) - 1, "character": before[-1]}
    requests: dict[str, Message] = {
        **{key: {"position": position} for key in _AT_THE_CURSOR},
        **{key: {} for key in _OF_THE_FILE},
        "references": {"position": position, "context": {"includeDeclaration": True}},
        "codeAction": {"range": {"start": position, "end": position}, "context": {"diagnostics": []}},
        "rename": {"position": position, "newName": "renamed_by_chance"},
    }
    client.type(path, text)
    for method, parameters in requests.items():
        try:
            answer = client.ask_about(path, method, **parameters)
        except Refused as error:
            yield from [f"{method} failed: {error}"] * (error.code != _REQUEST_FAILED)
            continue
        for start, end in _ranges(answer, path.as_uri()):
            if start > end or any(not 0 <= column <= dict(enumerate(widths)).get(n, -1) for n, column in (start, end)):
                yield f"{method} gave the range {start} to {end}"
    said = [each["params"] for each in client.inbox if each.get("method") == "window/showMessage"]
    yield from (each["message"] for each in said if each["type"] == 1)
    client.inbox.clear()


def _ranges(answer: Any, uri: str) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """Those that lie in this file."""
    if isinstance(answer, list):
        yield from (each for item in answer for each in _ranges(item, uri))
    elif not isinstance(answer, dict) or answer.get("uri", uri) != uri:
        return
    elif "data" in answer:
        line = column = 0
        for lines, columns, length in zip(*(answer["data"][index::5] for index in range(3)), strict=True):
            line, column = line + lines, columns + column * (not lines)
            yield (line, column), (line, column + length)
    elif "start" in answer:
        start, end = ((answer[key]["line"], answer[key]["character"]) for key in ("start", "end"))
        yield start, end
    else:
        yield from _ranges(answer["changes"].get(uri) if "changes" in answer else list(answer.values()), uri)


def fuzz(client: Client, files: list[Path], seeds: Iterable[int]) -> Iterator[str]:
    for seed in seeds:
        path = (dice := Random(seed)).choice(files)
        sound = path.read_text(encoding="utf-8")
        yield from (f"Seed {seed}, {path.name}: {each}" for each in faults_in(client, path, *damaged(sound, dice)))
        client.type(path, sound)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", choices=shipped_packs())
    parser.add_argument("--cases", type=int, default=300, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    options, client, faults = parser.parse_args(), Client(), 0
    files = sorted(shipped_packs()[options.pack].rglob("*.yaml"))
    for fault in fuzz(client, files, range(options.seed, options.seed + options.cases)):
        print(fault, flush=True)
        faults += 1
    print(f"{options.cases:,} cases, {faults} faults")
    return client.stop() or int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
