"""`rondel new`: templates that work as they come, and schemas that an editor can use."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from rondel.source.nodes import Map, Seq
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.yaml_reader import read_yaml
from rondel_tools.editor import wire_editor
from rondel_tools.starters import starter_files
from support import ROOT, command, shipped

TEMPLATES = sorted((ROOT / "tools/rondel_tools/templates").glob("*/*.yaml"))


def as_an_editor_reads(node):
    if isinstance(node, Map):
        return {key: as_an_editor_reads(child) for key, child in node.entries.items()}
    if isinstance(node, Seq):
        return [as_an_editor_reads(item) for item in node.items]
    return node.text if node.text.endswith("%") else node.value


def alarms(text, schema):
    files = {path.name: json.loads(path.read_text(encoding="utf-8")) for path in schema.parent.iterdir()}
    registry = Registry().with_resources((name, Resource.from_contents(each)) for name, each in files.items())
    document = as_an_editor_reads(read_yaml(Source("", "typed", text), Report()))
    validator = Draft202012Validator({"$ref": schema.name}, registry=registry)
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(document)]


def alarms_in(pack):
    """Each file is checked by the schema that its first line names."""
    texts = [path.read_text(encoding="utf-8") for path in pack.glob("*.yaml")]
    return [alarm for text in texts for alarm in alarms(text, pack / re.match(r"# .*\$schema=(.*)", text)[1])]


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wired")
    wire_editor(folder)
    return folder / ".schemas/pack.schema.json"


@pytest.mark.parametrize("game", ["loop", "dungeon", "starwars"])
def test_every_template_works_beside_the_others_and_after_a_move(game, tmp_path):
    assert command("new", tmp_path / "My mod", "--game", game).status == 0
    pack, rules = (tmp_path / "My mod").rename(tmp_path / "moved"), shipped(game)
    names = {"tweak", *(path.stem for path in TEMPLATES if path.parent.name == game)}
    for name in names - {"tweak"}:  # into the one pack, since each `new` loads the game twice
        file = f"{name}.yaml"
        (pack / file).write_text(starter_files(f"my_{name}", name, rules, rules.packs[-1])[file], encoding="utf-8")
    result = command("test", pack, "--coverage")
    assert (result.status, result.err) == (0, ""), result.out
    assert "never ran" not in result.out
    assert int(re.search(r"(\d+) passed", result.out)[1]) >= len(names) >= 4
    assert alarms_in(pack) == []


def test_a_tweak_fits_an_unknown_game_and_other_templates_say_that_they_do_not(tiny, tmp_path):
    refused = command("new", tmp_path / "2 é", "--game", tiny.game, "--template", "enemy")
    assert (refused.status, refused.err) == (1, "The template 'enemy' does not fit 'tiny'. These do: tweak.\n")
    assert not (tmp_path / "2 é").exists()
    assert "'mod_2_e'" in command("new", tmp_path / "2 é", "--game", tiny.game).out
    assert tiny.load(tmp_path / "2 é").new_game().runtime.player.slots.count(20) == 2  # health and its maximum


def test_a_tweak_fits_a_mod_that_has_changed_the_numbers(tmp_path):
    assert command("new", tmp_path / "more", "--game", "attrition").status == 0
    assert "requires: {attrition:" in (tmp_path / "more/pack.yaml").read_text(encoding="utf-8")


def test_work_is_never_overwritten(tiny, tmp_path):
    pack = tiny.mod("tuning: {mine: 1}")
    before = {path: path.read_bytes() for path in pack.iterdir()}
    for target in (pack, pack / "rules.yaml", pack / "rules.yaml" / "below"):
        result = command("new", target, "--game", tiny.game)
        assert result.status == 1 and "mod" in result.err
    assert {path: path.read_bytes() for path in pack.iterdir()} == before

    settings = tmp_path / "fresh/.vscode/settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text("// mine")
    assert command("new", tmp_path / "fresh", "--game", tiny.game).status == 0
    assert settings.read_text() == "// mine"


def test_the_example_mods_raise_no_alarm(schema):
    files = [path for path in (ROOT / "mods").rglob("*.yaml") if path.name != "pack.yaml"]
    files = [path for path in files if "scenarios" not in path.parent.parts]  # many, and all alike
    assert [(path.name, found) for path in files if (found := alarms(path.read_text(encoding="utf-8"), schema))] == []


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("curves: {gentle: {extends: steep, growth: 110%}}", True),
        ("functions: {twin: {extends: heal}}", True),
        ("enemies: {rat: {tags: {append: [small]}, layer: {add: 1}, effects: {bite: {remove: true}}}}", True),
        ("enemies: {rat: {extend: slug}}", False),
        ("enemies: {rat: {layer: high}}", False),
        ("curves: {gentle: {growth: fast}}", False),
        ("enemys: {}", False),
    ],
)
def test_an_editor_allows_what_rondel_resolves_and_catches_slips(schema, text, sound):
    assert (alarms(text, schema) == []) == sound
