"""The flags, JSON keys and Python API of every release are still there. tools/dev/snapshot.py writes the lists."""

import argparse
import json

import pytest

from dev import snapshot
from rondel_tools.main import build_parser
from support import ROOT

SNAPSHOTS = sorted((ROOT / "tests/fixtures").glob("*/interface.json"))
WIDER = {1: ("?", "+", "*"), "?": ("*",), "+": ("*",)}


@pytest.fixture(params=SNAPSHOTS, ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_bytes())


def broken_flags(old, new):
    for command, flags in old.items():
        if command not in new:
            yield f"{command} is gone"
            continue
        for flag in new[command].keys() - flags.keys():
            if new[command][flag]["required"]:
                yield f"{command} {flag} is new and required"
        for flag, was in flags.items():
            if not (now := new[command].get(flag)):
                yield f"{command} {flag} is gone"
                continue
            # An option that took more values would swallow the arguments after it.
            wider = () if flag.startswith("-") else WIDER.get(was["values"], ())
            changes = {
                "takes other values": now["values"] not in (was["values"], *wider),
                "is now required": now["required"] and not was["required"],
                "no longer repeats": was["repeatable"] and not now["repeatable"],
                "has fewer choices": now["choices"] and not set(was["choices"] or [None]) <= set(now["choices"]),
                "excludes another flag": flags.keys() & set(now["excludes"]) - set(was["excludes"]),
            }
            yield from (f"{command} {flag} {change}" for change, happened in changes.items() if happened)


def broken_keys(old, new):
    for path, types in old.items():
        if path not in new:
            yield f"{path} is gone"
        elif types != ["null"] and not set(new[path]) <= set(types):
            yield f"{path} is now {' or '.join(new[path])}"


def broken_names(old, new):
    for name, was in old.items():
        now = new.get(name)
        if not now or now["kind"] != was["kind"]:
            yield f"{name} is no longer a {was['kind']}"
        elif not set(was.get("bases", ())) <= set(now.get("bases", ())):
            yield f"{name} has lost a base class"
        elif not takes_the_same_calls(was.get("parameters", ()), now.get("parameters", ())):
            yield f"{name} takes other arguments"


def takes_the_same_calls(old, new):
    now = {name: (place, kind, optional) for place, (name, kind, optional) in enumerate(new)}
    for place, (name, kind, optional) in enumerate(old):
        if name not in now:
            return False
        new_place, new_kind, still_optional = now.pop(name)
        moved = kind != "KEYWORD_ONLY" and new_place != place
        if moved or new_kind not in (kind, "POSITIONAL_OR_KEYWORD") or (optional and not still_optional):
            return False
    return all(optional or kind.startswith("VAR_") for _, kind, optional in now.values())


def test_commands_and_flags_have_only_grown(released):
    assert list(broken_flags(released["commands"], snapshot.commands(build_parser()))) == []


def test_json_output_has_only_grown(released):
    now = snapshot.outputs(released["json"])
    assert [f"{line}: {fault}" for line, old in released["json"].items() for fault in broken_keys(old, now[line])] == []


def test_python_api_has_only_grown(released):
    assert list(broken_names(released["python"], snapshot.python_api())) == []


def test_the_first_release_has_a_snapshot():
    assert ROOT / "tests/fixtures/0.1.0/interface.json" in SNAPSHOTS


def test_every_command_that_prints_json_has_a_sample():
    for command, flags in snapshot.commands(build_parser()).items():
        if "--json" in flags or "--format" in flags:
            assert any(f"rondel {line}".startswith(f"{command} ") for line in snapshot.SAMPLES), command


def flags_of(**arguments):
    parser = argparse.ArgumentParser()
    for name, settings in arguments.items():
        parser.add_argument(name if name == "file" else f"--{name}", **settings)
    return snapshot.commands(parser)


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ({"a": {}}, {"a": {}, "b": {}}, []),
        ({"a": {"choices": "x"}, "file": {}}, {"a": {"choices": "xy"}, "file": {"nargs": "*"}}, []),
        ({"a": {}}, {"b": {}}, ["--a is gone"]),
        ({}, {"file": {}}, ["argument 1 is new and required"]),
        ({"a": {}}, {"a": {"required": True}}, ["--a is now required"]),
        ({"a": {"action": "store_true"}}, {"a": {"nargs": "?"}}, ["--a takes other values"]),
        ({"a": {"action": "append"}}, {"a": {}}, ["--a no longer repeats"]),
        ({"a": {"choices": "xy"}}, {"a": {"choices": "x"}}, ["--a has fewer choices"]),
        ({"a": {}}, {"a": {"choices": "x"}}, ["--a has fewer choices"]),
    ],
)
def test_a_broken_flag_is_noticed(old, new, faults):
    assert list(broken_flags(flags_of(**old), flags_of(**new))) == [f"rondel {fault}" for fault in faults]


def test_a_broken_key_is_noticed():
    old = snapshot.shape({"runs": 1, "loss": None, "seed": 1, "rows": [{"x": 1, "y": 2}]})
    new = snapshot.shape({"runs": 1.5, "loss": {}, "seed": "1", "rows": [{"x": 1, "z": 2}]})
    assert list(broken_keys(old, new)) == ["$.seed is now string", "$.rows[].y is gone"]


def test_a_broken_signature_is_noticed():
    old = snapshot.python_api()["rondel.load"]["parameters"]
    game, mods = old[:2]
    assert takes_the_same_calls(old, [*old, ["extra", "KEYWORD_ONLY", True]])
    for new in ([game], [mods, game], [game, [*mods[:2], False]], [*old, ["extra", "KEYWORD_ONLY", False]]):
        assert not takes_the_same_calls(old, new)
