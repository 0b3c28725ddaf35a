"""Hover, definitions, references, symbols, colours, and the lenses of scenarios."""

import base64
import io
import re
import subprocess
import sys

from PIL import Image

from rondel.storage.specs import LoadSpec
from rondel_tools.lsp.ide.host import Host
from rondel_tools.lsp.ide.scenarios import play_command
from rondel_tools.main import build_parser

MOD = """\
tuning:
  bonus: 2  # added to each bite
enemies:
  cub:
    extends: rat
    description: A <b>young</b> [rat](x) with {self.might} might.
    stats: {might: {add: 1}}
    effects:
      bite: |
        on poked do  # ouch
          let harm = self.might + tuning.bonus
          if target is small then note(harm)
          emit dusk()
        end
patch:
  enemies.beast.stats.might: {multiply: 2}
modes:
  easy: {}
  hard:
    patch:
      enemies.cub.stats.might: {add: 10}
      enemies.cub.effects.nap: on dusk do stop
scenarios:
  strong:
    scene: let young = create(cub)
    steps: [{expect: young.might == 9}]
"""
ART = f"""\
palettes: {{default: {{w: "#ffffff", k: "#000000"}}}}
sprites:
  cub: {{rows: {" ".join(["wk" + "." * 14] * 16)}}}
enemies: {{c§ub: {{}}}}
"""


def at(editor, marked, text=MOD):
    assert marked.replace("§", "") in text
    return editor.type(text.replace(marked.replace("§", ""), marked, 1))


def hover(editor, marked):
    return at(editor, marked).ask("hover")["contents"]["value"]


def test_hover_gives_the_type_and_the_description(editor):
    assert re.search(r"might: number, derived\n.*A derived number\.", hover(editor, "self.mi§ght +"), re.S)
    assert re.search(r"note\(n: number\).*Leaves a trace", hover(editor, "no§te"), re.S)
    assert re.search("bonus: number = 2.*added to each bite", hover(editor, "tuning.bo§nus"), re.S)
    assert "harm: number" in hover(editor, "note(ha§rm)")
    assert "target: thing" in hover(editor, "§target")
    assert "emit EVENT" in hover(editor, "em§it")
    assert "Inherits" in hover(editor, "ext§ends")
    assert r"A \<b\>young\</b\> \[rat\](x)" in hover(editor, "create(c§ub)")


def test_hover_on_a_value_says_what_it_resolves_to_and_who_wrote_it(editor):
    assert hover(editor, "{add: §1}").endswith(
        "`enemies.cub.stats.might` is `9`\n"
        "- set `4`: tiny/rules.yaml:26, from `beast`\n"
        "- multiply `2`: mod/rules.yaml:16, from `beast`\n"
        "- add `1`: mod/rules.yaml:7"
    )
    assert re.search(r"is `19`.*in mode `hard`", hover(editor, "{add: §10}"), re.S)


def test_hover_calls_a_value_removed_only_if_something_removed_it(editor):
    editor.type("patch:\n  enemies.rat.stats.mi§ght: {remove: true}")
    assert "`enemies.rat.stats.might` is removed" in editor.ask("hover")["contents"]["value"]
    editor.type("enemies:\n  imp:\n    extends: no§body")
    assert "removed" not in editor.ask("hover")["contents"]["value"]


def test_hover_on_an_event_says_who_emits_it_and_who_listens(editor):
    assert "Heard by `enemies.cub.effects.bite`" in hover(editor, "on po§ked")
    assert "Emitted by `enemies.cub.effects.bite`, `procedures.day.steps.evening`" in hover(editor, "emit du§sk")


def test_hover_works_in_a_script_that_is_half_typed(editor):
    for script, wanted in [("on po§ked", "when `target` is `self`"), ("on poked do no§te(1 +) 2", "Leaves a trace")]:
        editor.type(f"items:\n  gem:\n    effects:\n      a: {script}")
        assert wanted in editor.ask("hover")["contents"]["value"]


def test_hover_on_a_definition_shows_what_it_has_its_heirs_and_its_users(editor):
    wanted = r"stats: {health: 10, might: 8}.*Extended by `rat`, `ogre`, `cub`.*rat:\n  extends: beast"
    assert re.search(wanted, hover(editor, "be§ast"), re.S)
    assert "effects: {bite}" in hover(editor, "c§ub")
    assert "Used by `maps.yard`" in hover(editor, "extends: r§at")


def test_hover_draws_a_sprite_in_text(editor):
    assert editor.type(ART).ask("hover")["contents"]["value"].count("\u2588\u2588\u2591\u2591\n") == 16


def test_an_editor_with_other_abilities_gets_images_its_own_units_and_the_entry_for_saves(editor_with, tiny):
    folder = tiny.mod(ART.replace("§", ""))
    editor = editor_with(
        {"general": {"positionEncodings": ["utf-8"]}}, initializationOptions={"images": True}, rootUri=folder.as_uri()
    )
    assert [each["name"] for each in editor.client.ask("workspace/symbol", query="enemies.ogr")] == ["ogre"]
    png = re.search(r"base64,(.*)\)", editor.type(ART).ask("hover")["contents"]["value"])[1]
    image = Image.open(io.BytesIO(base64.b64decode(png)))
    assert [image.getpixel((x, 0)) for x in (0, 8, 50)] == [(255, 255, 255, 255), (0, 0, 0, 255), (0, 0, 0, 0)]
    assert editor.apply(editor.ask("rename", newName="pup")).endswith("{pup: {}}\n\nrenamed:\n  cub: pup\n")
    assert "'cub: pup' is added" in editor.message()
    (found,) = editor.type("items: {gem: {name: \u00e9\u20ac, x: 1}}").diagnostics()
    assert found["range"]["start"]["character"] == len("items: {gem: {name: \u00e9\u20ac, ".encode())


def test_definitions_are_found_in_the_mod_and_in_the_game(editor):
    def target(marked, text=MOD):
        found = at(editor, marked, text).ask("definition")
        line = editor.text_of(found["uri"]).split("\n")[found["range"]["start"]["line"]]
        return found["uri"].split("/")[-2], editor.covered(found["range"], found["uri"]), line.split()[0]

    assert target("extends: r§at") == ("tiny", "rat", "rat:")
    assert target("enemies.be§ast") == ("tiny", "beast", "beast:")
    assert target("{self.mi§ght}") == ("tiny", "might", "might:")
    assert target("tar§get") == ("tiny", "target", "poked:")
    assert target("is sm§all") == ("tiny", "small", "rat:")
    assert target("on du§sk do stop") == ("tiny", "dusk", "dusk:")
    assert target("note(ha§rm)") == ("mod", "harm", "let")
    assert target("you§ng.might") == ("mod", "young", "scene:")
    assert target("steps.eve§ning", "patch: {procedures.day.steps.evening: stop}") == ("tiny", "evening", "evening:")
    assert target("no§te", MOD.replace("bonus: 2", "bonus: [2")) == ("tiny", "note", "note:")
    assert at(editor, "cre§ate").ask("definition") is None


def test_references_are_in_scripts_texts_keys_and_paths_of_every_pack(editor, tiny):
    def counts(**context):
        found = editor.ask("references", context=context)
        assert {editor.covered(each["range"], each["uri"]) for each in found} == {"might"}
        return [sum(f"/{pack}/rules" in each["uri"] for each in found) for pack in ("tiny", "mod")]

    at(editor, "self.mi§ght")
    assert (counts(includeDeclaration=True), counts(includeDeclaration=False)) == ([3, 6], [2, 6])
    game = tiny.game / "rules.yaml"
    editor.type(game.read_text(encoding="utf-8").replace("might", "mi§ght", 1), game)
    assert counts(includeDeclaration=True) == [3, 6]


def test_the_outline_and_the_search_for_symbols(editor):
    def tree(symbols):
        return {each["name"]: tree(each["children"]) for each in symbols}

    assert tree(editor.type(MOD.replace("extends: rat", "tags: [a")).ask("documentSymbol")) == {
        "tuning": {"bonus": {}},
        "enemies": {"cub": {"bite": {}}},
        "patch": {"enemies.beast.stats.might": {}},
        "modes": {"easy": {}, "hard": {"enemies.cub.stats.might": {}, "enemies.cub.effects.nap": {}}},
        "scenarios": {"strong": {}},
    }
    found = editor.client.ask("workspace/symbol", query="ogre")
    assert {("ogre", "enemies"), ("the_ogre", "functions")} == {(e["name"], e["containerName"]) for e in found[:2]}


def test_each_word_of_a_script_has_its_colour(editor):
    data = editor.type(MOD).ask("semanticTokens/full")["data"]
    names, line, column, found = editor.client.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"], 0, 0, {}
    for down, right, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + down, right + column * (not down)
        found.setdefault(line + 1, []).append(f"{MOD.splitlines()[line][column : column + length]}:{names[kind]}")
    assert " ".join(found[6]) == "self:parameter .:operator might:property"
    assert " ".join(found[10]) == "on:keyword poked:event do:keyword # ouch:comment"
    assert " ".join(found[12]) == (
        "if:keyword target:parameter is:keyword small:type then:keyword "
        "note:function (:operator harm:variable ):operator"
    )
    assert " ".join(found[22]) == "cub:class on:keyword dusk:event do:keyword stop:keyword"


def test_a_lens_runs_its_scenario_on_the_unsaved_text(editor):
    def outcome(text):
        run, _ = editor.type(text).ask("codeLens")
        assert editor.covered(run["range"]) == "strong"
        editor.client.ask("workspace/executeCommand", **run["command"])
        return editor.message()

    assert outcome(MOD) == "'strong' passed."
    assert re.search(r"failed at .*rules.yaml:26:.*`young.might` is 9", outcome(MOD.replace("== 9", "== 8")))
    assert re.search("cannot run.*Unknown stat 'mihgt'", outcome(MOD.replace("young.might", "young.mihgt")))
    assert [each["title"] for each in at(editor, "str§ong").actions()] == ["Run scenario", "Play scene"]


def test_the_command_that_plays_a_scene_loads_the_same_packs(tiny):
    host = Host()
    host.edit(path := tiny.mod(MOD) / "rules.yaml", MOD)
    command = play_command(host.file(path)[0], "strong")
    options = build_parser(["play"]).parse_args(command[command.index("play") :])
    rules = LoadSpec((options.game, *options.mod), None, ()).load()
    assert (rules.scenario_entry(options.scenario).id, options.watch) == ("strong", True)


def test_no_other_command_imports_the_protocol():
    program = "import sys, rondel_tools.main as m; m.build_parser(); print({'pygls', 'lsprotocol'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"
