import codecs

import pytest
from tiny_game import only, pointed_at, value_in

from rondel import limits

CLEAN = (
    "items:\n  gem:\n    name: Émeraude\n    effects:\n      a: |\n        on dusk do\n          note(1)\n        end\n"
)


def mod_of_bytes(tiny, data, name="rules.yaml"):
    mod = tiny.mod()
    (mod / name).parent.mkdir(parents=True, exist_ok=True)
    (mod / name).write_bytes(data)
    return mod


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(codecs.BOM_UTF8 + CLEAN.encode(), id="byte-order mark"),
        pytest.param(CLEAN.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(CLEAN.replace("\n", "\r").encode(), id="CR"),
        pytest.param(CLEAN.encode("utf-16"), id="UTF-16"),
        pytest.param(CLEAN.encode("utf-16-be"), id="UTF-16 without a mark"),
        pytest.param(CLEAN.rstrip().encode(), id="no final newline"),
        pytest.param(f"---\n{CLEAN}...\n".encode(), id="document markers"),
    ],
)
def test_a_file_as_editors_save_it_reads_like_the_clean_one(tiny, data):
    rules = tiny.load(mod_of_bytes(tiny, data))
    assert rules.warnings == [] and value_in(rules, "items.gem.name") == "Émeraude"
    assert value_in(rules, "items.gem.effects.a").strip() == "on dusk do\n  note(1)\nend"


def test_a_windows_code_page_is_read_and_named(tiny):
    rules = tiny.load(mod_of_bytes(tiny, CLEAN.encode("cp1252")))
    assert value_in(rules, "items.gem.name") == "Émeraude"
    assert pointed_at(only(rules.warnings)) == "Émeraude"


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "---\n", "items:\n", "patch:\n"])
def test_an_empty_file_or_section_is_fine(tiny, text):
    assert tiny.faults(text) == []


def test_files_are_found_at_any_depth_with_either_ending(tiny):
    assert value_in(tiny.load(mod_of_bytes(tiny, CLEAN.encode(), "a/b/gem.yml")), "items.gem.name") == "Émeraude"


def test_the_order_in_which_files_were_written_does_not_matter(tiny):
    files = {"a": "patch: {items.pebble.name: A}", "b": "patch: {items.pebble.name: B}"}
    mods = tiny.mod(**files), tiny.mod(name="other", **dict(reversed(files.items())))
    assert [value_in(tiny.load(mod), "items.pebble.name") for mod in mods] == ["B", "B"]


@pytest.mark.parametrize("word", ["on", "no", "off", "12:30", "2024-01-02"])
def test_words_that_yaml_would_convert_stay_text(tiny, word):
    assert tiny.value("items.gem.name", f"items:\n  gem:\n    name: {word}") == word


def test_such_words_stay_text_as_keys_too(tiny):
    assert list(tiny.value("tuning", "tuning: {on: 1, no: 2, off: 3}")) == ["on", "no", "off"]


@pytest.mark.parametrize(("written", "number"), [("1e3", 1000), ("010", 10), ("10%", 0.1), ("-.5", -0.5)])
def test_numbers_mean_what_they_do_on_paper(tiny, written, number):
    assert tiny.value("tuning.n", f"tuning:\n  n: {written}") == number


@pytest.mark.parametrize(
    ("stat", "hint"),
    [
        ("might: .nan", "finite"),
        ("might: .inf", "finite"),
        ("luck: 30", "Did you mean 30%?"),
        ("luck: 130%", "100% is always"),
        ("health: -5", "Did you mean 5?"),
        ("luck: 0,3", "0.3"),
        ("might: '7'", "quotes"),
        ("might:", "Give it a value"),
    ],
)
def test_a_number_that_cannot_be_meant_gets_what_probably_was(tiny, stat, hint):
    fault = tiny.fault(f"items:\n  gem:\n    stats:\n      {stat}")
    assert fault.line == 4 and hint in fault.hint


def test_a_key_written_twice_gets_both_lines(tiny):
    fault = tiny.fault("items:\n  gem:\n    name: A\n    name: B")
    assert (fault.code, fault.line, fault.related[0][1].line) == ("duplicate-key", 4, 3)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("\tname: Gem", "a tab"),
        ("    stats: {health:10}", "health: 10"),
        ("    stats:\n      health:10", "health: 10"),
        ("    name:\xa0Gem\n    layer: 1", "non-breaking space"),
        ("    <<: {layer: 1}", "extends"),
        ("    stats.might: 1", "only under 'patch:'"),
        ("    name: #ff0000", '"#ff0000"'),
        ("    name: 'Gem", "never closed"),
        ("    name: Gem: red", "in quotes"),
        ("    tags: [a, b\n    name: Gem", "not closed"),
        ("    name: Gem\n      layer: 1", "indented under"),
        ("    effects:\n      a: on dusk do note(1)\n        note(2)", "Put a |"),
        ("    effects: {a: on dusk do note(max(1, 2))}", "comma"),
        ('    effects:\n      a: on dusk do say "gem #1"', "comment"),
        ("    description: {self.might} might", "quotes"),
    ],
)
def test_a_yaml_slip_gets_its_cause_and_its_fix(tiny, lines, words):
    fault = tiny.fault(f"items:\n  gem:\n{lines}\n")
    assert words in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("content", "wrong", "meant"),
    [
        ("enemys: {bat: {}}", "enemys", "enemies"),
        ("items: {gem: {stast: {might: 1}}}", "stast", "stats"),
        ("items: {gem: {containers: {slot: {capacty: 1}}}}", "capacty", "capacity"),
        ("items: {gem: {stats: {mihgt: 1}}}", "mihgt", "might"),
        ("items: {gem: {actions: [wiat]}}", "wiat", "wait"),
        ("loot: {hoard: {roll: one, entries: {peble: 1}}}", "peble", "pebble"),
        ("loot: {hoard: {roll: eech}}", "eech", "each"),
        ("statuses: {dazed: {clock: dusc}}", "dusc", "dusk"),
        ("actions: {nap: {during: tunr}}", "tunr", "turn"),
    ],
)
def test_an_unknown_name_at_any_depth_gets_the_nearest_known_one(tiny, content, wrong, meant):
    fault = tiny.fault(content)
    assert pointed_at(fault).startswith(wrong) and fault.hint == f"Did you mean '{meant}'?"


@pytest.mark.parametrize("path", ["art/Gem.png", "art\\gem.png"])
def test_an_asset_path_in_another_case_or_with_backslashes_names_the_real_file(tiny, path):
    mod = mod_of_bytes(tiny, b"", "art/gem.png")
    tiny.mod(f"sprites:\n  gem:\n    image: {path}")
    assert "'art/gem.png'" in only(tiny.check(mod)).hint


def test_a_missing_asset_is_found_at_validation(tiny):
    assert tiny.fault("sprites: {gem: {image: gem.png}}").code == "missing-asset"


def test_aliases_may_repeat_a_value(tiny):
    assert tiny.value("items.b.stats", "items: {a: {stats: &same {might: 3}}, b: {stats: *same}}") == {"might": 3}


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("tuning: " + "[" * 500 + "]" * 500, id="nesting"),
        pytest.param("a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), id="alias"),
    ],
)
def test_a_file_past_a_limit_is_refused(tiny, text):
    assert tiny.fault(text).code == "limit"


def test_an_oversized_file_is_refused(tiny, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    assert "larger than 5,000 bytes" in tiny.fault("#" * 5001).message
