"""Every code has an example that gives it, and the messages match their snapshot, from which the errors page is made.

To accept new wording: RONDEL_NEW_SNAPSHOT=1 pytest tests/analysis/test_catalogue.py, then python -m dev.reference
"""

import ast
import os
import re
import zipfile
from pathlib import Path

import yaml
from map_files import RING, own_rules, write_map
from tiny_game import Bench

from rondel import ContentError, limits
from rondel.play.scenarios import run_scenario
from rondel.validation import validate
from support import ROOT, command, write_pack

SNAPSHOT = Path(__file__).with_name("messages.txt")
CATALOGUE = yaml.safe_load(Path(__file__).with_name("catalogue.yaml").read_text(encoding="utf-8"))
REPORTERS = ("error", "warning", "fault", "fault_at", "refuse", "_Refused", "Diagnostic", "unknown")
FORMAT = """
imports:
  file:
    base: yard
    keys: {things: things, goal: goal}
    fields: {might: {of: ogre, expected: true}, coins: {of: rat, paired: true}}
    goals: {expected: true}
"""


def codes_in(path):
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        name = isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2]
        if name in REPORTERS:
            texts = (
                each.value for each in call.args[: 1 if name == "unknown" else 2] if isinstance(each, ast.Constant)
            )
            for text in texts:
                if name == "unknown":
                    yield f"unknown-{text.replace(' ', '-')}"
                elif re.fullmatch("[a-z-]+", str(text)) and text not in ("error", "warning", "note"):
                    yield text


def of_rules(bench, *contents):
    found = validate([bench.game, *bench.mods(*contents)])
    return found.diagnostics or [run_scenario(scenario) for scenario in found.scenarios]


def of_script(bench, script):
    bench.play(f"actions:\n  test:\n    during: turn\n    do: {script}\n").act("test")


def of_manifest(bench, line):
    return bench.check(bench.mod(manifest=f"id: mod\nversion: 1.0.0\n{line}\n"))


def of_map(bench, keys):
    return of_map_file(bench.load(bench.mod(FORMAT)), write_map(bench.folder, f"{{{keys}}}"))


def of_map_file(rules, path):
    rules.new_game(map=path)
    return rules.warnings


def of_bytes(bench, data):
    mod = bench.mod()
    (mod / "rules.yaml").write_bytes(data)
    return bench.check(mod)


def of_zip_with_a_stray(bench):
    with zipfile.ZipFile(bench.folder / "mod.zip", "w") as archive:
        archive.writestr("mod/pack.yaml", "id: mod\nversion: 1.0.0")
        archive.writestr("rules.yaml", "")
    return bench.check("mod.zip")


def of_option(*options):
    result = command("run", "--mod", "tiny", *options)
    return [(result.err + result.out).strip()]


BACKWARDS = RING | {"path": RING["path"] | {"path": ["DOWN", "DOWN", "RIGHT", "RIGHT", "UP", "UP", "LEFT", "LEFT"]}}


def of_text_named_wav(bench):
    mod = bench.mod("cues: {ring: {event: dusk, sound: ring.wav}}")
    (mod / "ring.wav").write_text("Ding.", encoding="utf-8")
    return bench.check(mod)


def of_text_named_ttf(bench):
    mod = bench.mod("fonts: {kana: {file: kana.ttf}}")
    (mod / "kana.ttf").write_text("Letters.", encoding="utf-8")
    return bench.check(mod)


SPECIAL = {
    "encoding": lambda bench: of_bytes(bench, "items: {cup: {name: Café}}".encode("cp1252")),
    "cut-text": lambda bench: bench.faults("items:\n  cup:\n    name: The #1 cup"),
    "stray-file": of_zip_with_a_stray,
    "unreadable-file": lambda bench: of_bytes(bench, b" " * (limits.FILE_BYTES + 1)),
    "unreadable-pack": lambda bench: bench.check("."),
    "bad-sound": of_text_named_wav,
    "bad-font": of_text_named_ttf,
    "unknown-pack": lambda bench: bench.check("lop"),
    "duplicate-pack": lambda bench: bench.check(
        bench.mod(), bench.mod(name="copy", manifest="id: mod\nversion: 1.0.0")
    ),
    "no-game": lambda bench: validate(
        [write_pack(bench.folder / "bare", manifest="id: bare\nversion: 1.0.0\ntype: game")]
    )[0],
    "unknown-metric": lambda bench: bench.faults(
        "balance: {fair: {description: Even., bot: random, metric: wim_rate, min: 0}}"
    ),
    "unknown-language": lambda _: of_option("--language", "de"),
    "unknown-scenario": lambda _: of_option("--scenario", "nap"),
    "unknown-effect": lambda _: of_option("--trace", "sting"),
    "anticlockwise": lambda bench: of_map_file(own_rules("loop"), write_map(bench.folder, BACKWARDS)),
}
MAKERS = {"rules": of_rules, "script": of_script, "manifest": of_manifest, "map": of_map}


def example(make, texts):
    return lambda bench: make(bench, *([texts] if isinstance(texts, str) else texts))


EXAMPLES = SPECIAL | {
    code: example(MAKERS[form], texts) for form, mistakes in CATALOGUE.items() for code, texts in mistakes.items()
}


def printed(code, bench):
    try:
        found = EXAMPLES[code](bench)
    except ContentError as error:
        found = error.diagnostics
    texts = [str(each).replace(f"{bench.folder.as_posix()}/", "") for each in found or ()]
    return next((text for text in texts if f"[{code}]" in text), f"NOT {code}: {texts}")


def test_every_code_in_the_source_has_an_example():
    paths = [path for folder in ("engine", "tools") for path in (ROOT / folder).rglob("*.py")]
    codes = {code for path in paths for code in codes_in(path)}
    assert {"limit", "json-syntax", "unknown-patch-target", "script-failed"} <= codes
    assert codes - EXAMPLES.keys() == set()


def test_each_example_prints_its_snapshot(tmp_path, monkeypatch):
    messages = []
    for code in sorted(EXAMPLES):
        bench = Bench(tmp_path / code)
        monkeypatch.chdir(bench.folder)
        messages.append(printed(code, bench))
    assert [message for message in messages if message.startswith("NOT ")] == []
    text = "\n\n".join(messages) + "\n"
    if os.environ.get("RONDEL_NEW_SNAPSHOT"):
        SNAPSHOT.write_text(text, encoding="utf-8")
    assert text == SNAPSHOT.read_text(encoding="utf-8")
