"""Diagnostics of unsaved text, their quick fixes, and their positions."""

from tiny_game import RULES

from dev.fuzz_editor import faults_in, fuzz
from support import write_pack

CHECK = "checks: {rare: {of: dear, that: false, warning: Too dear.}}\nitems:\n"
# Each has one slip, at the cursor, and then the text that its first fix must write.
SLIPS = [
    ("enemies:\n  cub: {extends: §rt}", "extends: rat"),
    ("§enemys:\n  cub: {}", "enemies:"),
    ("items:\n  gem: {§stat: {might: 1}}", "stats:"),
    ("items:\n  gem: {stats: {luck: §30}}", "luck: 30%"),
    ('items:\n  gem: {stats: {might: §"3"}}', "might: 3}"),
    ("items:\n  gem: {stats: {§might:3}}", "might: 3"),
    ("items:\n  gem: {abstract: §no}", "abstract: false"),
    ("statuses:\n  wet: {stacking: §longst}", "longest"),
    ("patch:\n  enemies.§orge.stats.might: 1", "enemies.ogre.stats"),
    ("items:\n  gem:\n    effects:\n      a: on dusk do note(§might)", "note(self.might)"),
    ("items:\n  gem:\n    effects:\n      a: on dusk do §poked(self)", "emit poked(self)"),
    ("items:\n  gem:\n    effects:\n      a: on dusk when true §&& true do stop", "true and true"),
    ("items:\n  gem:\n    effects:\n      a: on dusk do note(self.§helth + player.helth)", "health + player.health"),
    ("items:\n  gem:\n   §name: Gem\n    tags: [a]\n    layer: 1", "\n    name: Gem"),
    (CHECK + "  §gem:\n    tags: [dear]", "gem:\n    waive: [rare]\n    tags"),
    (CHECK + "  §gem: {tags: [dear], waive: []}", "waive: [rare]"),
]
# Before the slip stand characters of one, two and three code units, and breaks that only YAML counts.
ODD = "# \u00e9\u2028# e\u0301\nitems:\n  gem:\n    effects:\n      a: "
SCRIPTS = [
    'on dusk do say "\U0001f600\u00e9 {self.helth}"',
    "'on dusk do say ''\U0001f600 {self.helth}'''",
    '"on dusk do say \\"\\u00e9\\U0001F600\U0001f600 \\\n        {self.helth}\\""',
    '>-\n        on dusk do\n        say "\U0001f600 {self.helth}"',
    '|\n        on dusk do  # \U0001f600\n\n          say "\U0001f600 {self.helth}"\n        end',
    'on dusk do\n        say "\U0001f600 {self.helth}"',
]


def test_unsaved_text_gets_what_validate_gives_once_it_is_saved(editor, tiny):
    text = """
modes:
  easy: {}
  hard: {patch: {enemies.rat.stats.might: much}}
statuses: {wet: {}}
items:
  gem: {effects: {a: on dusk do apply wet to self for 2, b: on dsuk do stop}}
scenarios:
  a: {steps: [{expect: player.helth == 1}]}
""".lstrip()
    shown = editor.type(text).diagnostics()
    assert tiny.check(editor.folder) == []
    editor.path.write_text(text, encoding="utf-8")
    severities, found = [None, "error", "warning"], tiny.check(editor.folder)
    assert len(found) == 4
    assert [
        (severities[each["severity"]], each["code"], each["message"], *each["range"]["start"].values())
        for each in shown
    ] == [(each.severity, each.code, f"{each.message}\n{each.hint}", each.line - 1, each.column - 1) for each in found]
    assert editor.type("items: {gem: {}}").diagnostics() == []


def test_a_quick_fix_mends_the_slip(editor):
    for typed, wanted in SLIPS:
        fix, *_ = editor.type(typed).actions()
        assert wanted in editor.apply(fix["edit"])
        assert editor.diagnostics() == []


def test_positions_are_right_in_every_style_of_scalar_and_line_end(editor):
    for script, line_end in zip(SCRIPTS * 2, ["\n"] * len(SCRIPTS) + ["\r\n"] * len(SCRIPTS), strict=True):
        text = (ODD + script + "\n").replace("\n", line_end)
        (error,) = (each for each in editor.type(text).diagnostics() if each["severity"] == 1)
        assert editor.covered(error["range"]) == "helth"
        hover = editor.type(text.replace("helth", "hea§lth")).ask("hover")
        assert editor.covered(hover["range"]) == "health"


def test_an_edit_to_a_required_pack_reaches_the_mod(editor, tiny):
    mod = editor.type("enemies: {cub: {extends: ogre}}").path
    assert editor.diagnostics() == []
    editor.type(RULES.replace("  ogre:", "  troll:"), tiny.game / "rules.yaml")
    assert [each["code"] for each in editor.client.diagnostics(mod)] == ["unknown-id"]


def test_a_change_on_disk_is_followed(editor):
    assert len(editor.type("enemies: {cub: {extends: wolf}}").diagnostics()) == 1
    (other := editor.folder / "wolf.yaml").write_text("enemies: {wolf: {}}", encoding="utf-8")
    editor.client.tell("workspace/didChangeWatchedFiles", changes=[{"uri": other.as_uri(), "type": 1}])
    assert editor.diagnostics() == []


def test_a_file_for_an_optional_pack_is_checked_with_it(editor, tiny):
    tiny.mod("enemies: {wolf: {}}", "wolves")
    write_pack(editor.folder, manifest='id: mod\nversion: 1.0.0\nrequires: {tiny: "*"}\noptional: {wolves: "*"}')
    (found,) = editor.type("only_with: wolves\npatch: {enemies.wolf.stats.mihgt: 1}").diagnostics()
    assert found["code"] == "unknown-stat"


def test_a_missing_pack_is_shown_on_the_manifest_and_keys_are_still_offered(editor):
    manifest = editor.folder / "pack.yaml"
    (found,) = editor.type('id: mod\nversion: 1.0.0\nrequires: {absent: "*"}', manifest).diagnostics()
    assert (found["code"], editor.covered(found["range"])) == ("missing-pack", "absent")
    items = editor.type("items:\n  gem:\n    §", editor.folder / "rules.yaml").ask("completion")["items"]
    assert "effects" in [each["label"] for each in items]


def test_yaml_outside_any_pack_is_left_alone(editor, tmp_path):
    for path in (tmp_path / "other.yaml", editor.folder / ".github" / "build.yml"):
        editor.type("ene§mies: 3", path)
        assert [editor.ask(method) for method in ("completion", "hover", "documentSymbol")] == [None] * 3


def test_no_broken_text_gets_an_error_for_an_answer(editor):
    for text in ["§", "- a§", "[" * 500 + "§", "a: &a [*a§]", "patch:\n  ..§: 1", "? [a]\n: §", "enemies: {a: §3}"]:
        assert list(faults_in(editor.client, editor.path, text.replace("§", ""), text.index("§"))) == []
    assert editor.type("items: {gem: {}}").diagnostics() == []


def test_no_random_damage_gets_an_error_for_an_answer(editor, tiny):
    assert list(fuzz(editor.client, [tiny.game / "rules.yaml"], range(10))) == []
