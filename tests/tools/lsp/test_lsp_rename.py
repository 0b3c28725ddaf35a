"""A rename changes every use in the pack, or nothing."""

import pytest

from dev.lsp_client import Refused

MOD = """\
stats:
  venom: {type: chance}
enemies:
  cub: {extends: rat, stats: {venom: 50%}, description: "A cub, at {self.venom}."}
  whelp: {extends: cub, effects: {bite: on poked when chance(self.venom) and target is cub do howl(1)}}
functions:
  howl: {params: {pitch: number}, do: note(pitch)}
  hum: {params: {pitch: number}, do: note(pitch)}
actions:
  pat: {during: turn, params: {whom: every(cub)}}
"""
MORE = """\
patch:
  enemies.#cub.stats.venom: {multiply: 1}
modes:
  easy: {}
  hard: {patch: {enemies.cub.stats: {venom: 60%}}}
translations:
  french: {language: fr, name: French, ids: {enemies.cub.description: "Petit, {self.venom}."}}
scenarios:
  pats:
    rolls: {venom: pass}
    scene: spawn(cub, cell_at(1, 1))
    steps: [{act: pat cub}, {expect: "true"}]
"""


def renamed(editor, marked, new, text=MOD):
    editor.type(text.replace(marked.replace("§", ""), marked, 1))
    return editor.apply(editor.ask("rename", newName=new))


def answer(editor, title):
    question = editor.client.receive("window/showMessageRequest")
    editor.client.send(id=question["id"], result={"title": title})
    return question["params"]["message"]


def test_an_id_is_renamed_in_closed_files_too_and_the_entry_for_saves_is_offered(editor):
    (other := editor.folder / "more.yaml").write_bytes(MORE.replace("\n", "\r\n").encode())
    assert renamed(editor, "is c§ub", "puppy") == MOD.replace("cub", "puppy").replace("A puppy", "A cub")
    assert editor.client.texts[other] == MORE.replace("cub", "puppy").replace("\n", "\r\n")
    assert "dice" not in answer(editor, "Add it")
    request = editor.client.receive("workspace/applyEdit")
    editor.client.send(id=request["id"], result={"applied": True})
    assert editor.apply(request["params"]["edit"]).endswith("\n\nrenamed:\n  cub: puppy\n")
    assert editor.diagnostics() == []
    assert renamed(editor, "wh§elp", "runt", editor.text_of()).count("runt") == 1
    answer(editor, "Add it")
    request = editor.client.receive("workspace/applyEdit")
    assert editor.apply(request["params"]["edit"]).endswith("renamed:\n  whelp: runt\n  cub: puppy\n")


def test_a_roll_is_renamed_with_its_stat_and_the_change_of_dice_is_told(editor):
    more = "".join(line for line in MORE.splitlines(keepends=True) if "french" not in line and "transl" not in line)
    assert renamed(editor, "ven§om", "bane", MOD + more) == (MOD + more).replace("venom", "bane")
    assert "The roll 'venom' becomes 'bane' and gets other dice" in answer(editor, "No")


def test_a_parameter_or_a_function_needs_no_entry_for_saves(editor):
    assert renamed(editor, "note(pi§tch)", "key") == MOD.replace("pitch", "key", 2)
    assert renamed(editor, "ho§wl", "bay") == MOD.replace("howl", "bay")
    assert [each for each in editor.client.inbox if "showMessage" in each["method"]] == []


def test_a_rename_that_cannot_be_right_is_refused_with_the_reason(editor):
    for marked, new, reason, text in [
        ("extends: r§at", "mouse", "comes from the pack 'tiny'", MOD),
        ("cha§nce(", "luckily", "built in", MOD),
        ("c§ub", "Big Cub", "not an id", MOD),
        ("c§ub", "while_", "syntax errors", MOD + "items: {gem: {effects: {a: on dusk do (cub}}}"),
        ("c§ub", "where", "a word of the language", MOD),
        ("c§ub", "small", "taken by the tag", MOD),
        ("ho§wl", "min", "taken by the built-in", MOD),
        ("c§ub", "target", "would break", MOD),
    ]:
        with pytest.raises(Refused, match=reason):
            renamed(editor, marked, new, text)
    assert editor.covered(editor.type(MOD.replace("self.venom", "self.ve§nom", 1)).ask("prepareRename")) == "venom"
