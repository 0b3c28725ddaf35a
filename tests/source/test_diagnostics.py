import pytest
from tiny_game import pointed_at

STYLES = {
    "plain": "a: on dusk do note(self.mihgt)",
    "plain, wrapped": "a: on dusk do\n        note(self.mihgt)",
    "plain, on the next line": "a:\n        on dusk do note(self.mihgt)",
    "single quotes": "a: 'on dusk when self.name == ''might'' do note(self.mihgt)'",
    "double quotes": 'a: "on dusk when self.name == \\"n\\" do\\n note(self.mihgt)\\nend"',
    "double quotes with codes": 'a: "on dusk when self.name == \\"\\u00e9\\" do note(self.mihgt)"',
    "literal": "a: |\n        on dusk do\n\n          # mihgt\n          note(self.mihgt)\n        end",
    "literal with a comment": "a: |- # on dusk\n        on dusk do note(self.mihgt)",
    "folded": "a: >\n        on dusk\n        do note(self.mihgt)",
    "in braces": "a: {order: last, script: on dusk do note(self.mihgt)}",
    "anchored": "a: &on_dusk_do_note on dusk do note(self.mihgt)",
    "in a text": 'a: on dusk do say "é {self} has {self.mihgt}"',
}


@pytest.mark.parametrize("style", STYLES)
def test_a_fault_inside_a_script_is_placed_exactly_in_every_yaml_style(tiny, style):
    content = f"items:\n  gem:\n    effects:\n      {STYLES[style]}\n"
    before = content[: content.rindex("mihgt")].split("\n")
    fault = tiny.fault(content)
    assert (fault.line, fault.column, fault.hint) == (len(before), len(before[-1]) + 1, "Did you mean 'might'?")


def test_a_diagnostic_shows_the_place_the_line_a_caret_and_a_hint(tiny, monkeypatch):
    monkeypatch.chdir(tiny.folder)
    assert str(tiny.fault("items:\n  gem:\n    stats: {mihgt: 1}")).split("\n") == [
        "mod/rules.yaml:3:13: error[unknown-stat]: Unknown stat 'mihgt'.",
        "  3 |     stats: {mihgt: 1}",
        "    |             ^^^^^",
        "  hint: Did you mean 'might'?",
    ]


def test_faults_of_every_layer_come_in_one_run_each_once_and_in_order(tiny):
    mod = tiny.mod(
        a="tuning: [1\n",
        b="""
        modes: {one: {}, two: {}}
        enemies:
          bat:
            extends: rat
            layr: 1
            stats: {luck: 30}
            effects:
              a: on dusk do note(
              b: on dusk do note(true)
          big_bat: {extends: bat}
        patch:
          items.peble.name: Stone
        """,
    )
    assert [(fault.file[-6:], fault.line, fault.code) for fault in tiny.check(mod)] == [
        ("a.yaml", 1, "yaml-syntax"),
        ("b.yaml", 5, "unknown-key"),
        ("b.yaml", 6, "bad-value"),
        ("b.yaml", 8, "script-syntax"),
        ("b.yaml", 9, "wrong-type"),
        ("b.yaml", 12, "unknown-patch-target"),
    ]


@pytest.mark.parametrize(
    "broken",
    [
        "functions:\n  heal: {description: A., do: note(1)\n",
        "function:\n  heal: {description: A., do: note(1)}\n",
        "functions:\n  heal: {description: [A.], do: note(1)}\n",
        "functions:\n  heal: {description: A., do: note(1}\n",
        "functions:\n  - heal: {description: A., do: note(1)}\n",
        "functions:\n  Heal: {description: A., do: note(1)}\n",
    ],
)
def test_the_uses_of_a_broken_definition_are_not_reported(tiny, broken):
    faults = tiny.check(tiny.mod(a=broken, b="actions: {rest: {do: heal()}}"))
    assert [fault.file[-6:] for fault in faults] == ["a.yaml"]


@pytest.mark.parametrize(
    "broken",
    [
        "allies:\n\tdog: {tags: [pet]}",
        "allies:\nallies:\n  dog: {tags: [pet]}",
        "allies:\n  dog: {tags: [Pet]}",
    ],
)
def test_the_tags_of_a_broken_definition_are_not_reported(tiny, broken):
    faults = tiny.check(tiny.mod(a=broken, b="actions: {rest: {when: any(every(ally) + every(pet))}}"))
    assert [fault.file[-6:] for fault in faults] == ["a.yaml"]


def test_a_line_that_does_not_line_up_points_to_the_start_of_its_block(tiny):
    assert "line 2, with 3 spaces and not 2" in tiny.fault("items:\n   a:\n    layer: 1\n  b: {}").hint


def test_a_pasted_line_separator_does_not_shift_the_caret(tiny):
    assert pointed_at(tiny.fault("# a\u2028\nitems: {gem: {layr: 1}}")).startswith("layr")


def test_a_broken_parameter_does_not_make_every_call_wrong(tiny):
    content = "events: {fed: {description: A., params: {n: [number]}}}\nactions: {eat: {do: emit fed(1)}}"
    assert tiny.fault(content).line == 1


def test_a_packs_text_cannot_steer_the_terminal(tiny):
    fault = tiny.fault('items: {gem: {"\\e[2J": 1}}')
    assert "\x1b" in fault.message and "\x1b" not in str(fault)


def test_a_very_long_line_is_cut_around_the_caret(tiny):
    fault = tiny.fault(f"items: {{gem: {{name: {'x' * 500}, layr: 1}}}}")
    _, line, caret, _ = str(fault).split("\n")
    assert len(line) < 140 and line[caret.index("^") :] == pointed_at(fault)
