from itertools import permutations

import pytest
from tiny_game import only, pointed_at, value_in

from rondel.loader import find_packs
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from rondel.validation import validate
from rondel.version import RELEASES, VERSION
from support import write_pack


def pack(tiny, name, lines="", content="", version="1.0.0"):
    return tiny.mod(content, name, manifest=f"id: {name}\nversion: {version}\n{lines}\n")


def order(tiny, *packs):
    return [each.id for each in tiny.load(*packs).packs]


def test_a_manifest_may_have_every_optional_key(tiny):
    lines = "name: Mod\ndescription: A mod.\nauthors: [A, B]\nlicence: MIT\nhomepage: none yet\nengine: '>=0'"
    assert tiny.check(pack(tiny, "mod", lines)) == []


@pytest.mark.parametrize(
    ("manifest", "code", "words"),
    [
        ("version: 1.0.0", "missing-key", "'id' is missing"),
        ("id: mod", "missing-key", "'version' is missing"),
        ("id: My Mod\nversion: 1", "bad-value", "my_mod"),
        ("id: mod\nversion: soon", "bad-version", "1.0.0"),
        ("id: mod\nversion: 1\nrequire: {tiny: '*'}", "unknown-key", "'requires'"),
        ("id: mod\nversion: 1\nlicense: MIT", "unknown-key", "'licence'"),
        ("id: mod\nversion: 1\nrequires: [tiny]", "wrong-type", "a mapping"),
        ("id: mod\nversion: 1\nrequires: {tiny: newest}", "bad-version", ">=1.0"),
        ("id: mod\nversion: 1\nrequires: {tiny: '>=2'}", "wrong-version", "1.2.0"),
        ("id: mod\nversion: 1\noptional: {tiny: '<1'}", "wrong-version", "1.2.0"),
        ("id: mod\nversion: 1\nengine: '>=99'", "wrong-version", "needs Rondel"),
        ("id: mod\nversion: 1\nconflicts: {tiny: '*'}", "pack-conflict", "'tiny'"),
        ("id: mod\nversion: 1\nrequires: {tinny: '*'}", "missing-pack", "Did you mean 'tiny'?"),
        ("id: mod\nversion: 1\nrequires:\n  tiny: >=1.0", "yaml-syntax", "quotes"),
        ("id: mod\nversion: 1\nrequires:\n  tiny: *", "yaml-syntax", "quotes"),
        ("id: tiny\nversion: 1", "duplicate-pack", "the other one"),
    ],
)
def test_a_faulty_manifest_gets_one_error_that_says_what_to_do(tiny, manifest, code, words):
    fault = only(tiny.check(tiny.mod(manifest=manifest)))
    assert (fault.code, fault.file.rpartition("/")[2]) == (code, "pack.yaml")
    assert words in str(fault)


def test_version_1_10_is_later_than_1_9(tiny):
    assert tiny.check(pack(tiny, "a", version="1.10"), pack(tiny, "b", "requires: {a: '>1.9'}")) == []


def test_unrelated_packs_load_in_the_order_given_and_the_last_wins(tiny):
    a, b = (pack(tiny, name, content=f"patch: {{enemies.rat.name: {name}}}") for name in "ab")
    assert value_in(tiny.load(a, b), "enemies.rat.name") == "b"
    assert value_in(tiny.load(b, a), "enemies.rat.name") == "a"


@pytest.mark.parametrize("key", ["requires", "optional"])
def test_a_pack_loads_after_what_it_depends_on(tiny, key):
    assert order(tiny, pack(tiny, "a", f"{key}: {{b: '*'}}"), pack(tiny, "b")) == ["tiny", "b", "a"]


def test_an_optional_or_conflicting_pack_may_be_absent(tiny):
    assert order(tiny, pack(tiny, "a", "optional: {b: '*'}\nconflicts: {c: '*'}")) == ["tiny", "a"]


def test_a_pack_named_twice_loads_once(tiny):
    mod = tiny.mod("patch: {enemies.rat.stats.might: {add: 1}}")
    assert value_in(tiny.load(mod, mod), "enemies.rat.stats.might") == 5


def test_a_dependency_cycle_is_shown_with_its_places(tiny):
    fault = only(tiny.check(pack(tiny, "a", "requires: {b: '*'}"), pack(tiny, "b", "requires: {a: '*'}")))
    assert "a -> b -> a" in fault.message
    assert fault.file.endswith("a/pack.yaml") and fault.related[0][1].source.file.endswith("b/pack.yaml")


def test_a_pack_that_requires_itself_is_a_cycle(tiny):
    assert "a -> a" in only(tiny.check(pack(tiny, "a", "requires: {a: '*'}"))).message


def test_a_mod_that_forgot_to_require_its_game_is_told_so(tmp_path):
    mod = write_pack(tmp_path / "mod", "patch:\n  enemies.rat.stats.health: 3\n", requires=None)
    fault = only(validate([mod]).diagnostics)
    assert "'requires'" in fault.hint and pointed_at(fault).startswith("enemies")


def test_a_game_without_a_game_section_is_an_error(tmp_path):
    game = write_pack(tmp_path / "game", manifest="id: game\nversion: 1\ntype: game")
    assert only(validate([game]).diagnostics).code == "no-game"


@pytest.mark.parametrize("ring", ["a", "ab", "abc"])
def test_packs_that_list_each_other_as_optional_load_in_the_order_given(tiny, ring):
    packs = {name: pack(tiny, name, f"optional: {{{ring[index - 1]}: '*'}}") for index, name in enumerate(ring)}
    packs["x"] = pack(tiny, "x")
    for names in permutations(packs):
        assert order(tiny, *map(packs.get, names)) == ["tiny", *names]


def test_in_a_cycle_requires_holds_and_optional_yields(tiny):
    lines = {"a": "requires: {b: '*'}", "b": "optional: {c: '*'}", "c": "optional: {a: '*'}"}
    a, b, c = (pack(tiny, *each) for each in lines.items())
    assert order(tiny, a, b, c) == ["tiny", "b", "a", "c"]
    assert order(tiny, c, a, b) == ["tiny", "c", "b", "a"]


def test_a_cycle_loads_after_what_it_lists_and_before_what_lists_it(tiny):
    a, b = pack(tiny, "a", "optional: {b: '*', y: '*'}"), pack(tiny, "b", "optional: {a: '*'}")
    assert order(tiny, pack(tiny, "x", "optional: {b: '*'}"), a, b, pack(tiny, "y")) == ["tiny", "y", "a", "b", "x"]


def test_packs_that_list_each_other_can_patch_each_other(tiny):
    def mod(name, other):
        patch = f"patch: {{enemies.{other}.name: From {name}, enemies.rat.name: {name}}}"
        manifest = f"id: {name}\nversion: 1\nrequires: {{tiny: '*'}}\noptional: {{{other}: '*'}}"
        own = f"enemies: {{{name}: {{extends: rat}}}}"
        return tiny.mod(own, name, manifest=manifest, together=f"only_with: {other}\n{patch}")

    for first, last in permutations("ab"):
        rules = tiny.load(mod(first, last), mod(last, first))
        assert [value_in(rules, f"enemies.{name}.name") for name in ("a", "b", "rat")] == ["From b", "From a", last]
        assert rules.warnings == []


def test_a_chain_of_requirements_may_be_longer_than_pythons_stack(tiny):
    packs = [pack(tiny, f"m{number}", f"optional: {{m{number + 1}: '*'}}") for number in range(1100)]
    assert [each.files.location for each in find_packs(packs, Report())] == packs[::-1]


def faults_beside_shipped(tmp_path, lines):
    report = Report()
    find_packs(["loop", write_pack(tmp_path / "mod", manifest=f"id: mod\nversion: 1\n{lines}")], report)
    return [(fault.severity, fault.code) for fault in report.diagnostics]


@pytest.mark.parametrize("line", ["engine: '%s'", "requires: {loop: '%s'}", "optional: {common: '%s'}"])
def test_a_range_that_admits_an_earlier_release_admits_this_one(tmp_path, line):
    for wanted in ("==0.1.0", "~=0.1.0", ">=0.1,<0.2", "==0.1.*", f"=={VERSION}"):
        assert faults_beside_shipped(tmp_path, line % wanted) == []
    for wanted in (f">{VERSION}", "<0.1"):
        assert faults_beside_shipped(tmp_path, line % wanted) == [("error", "wrong-version")]


def test_another_authors_pack_makes_no_promise_about_earlier_versions(tiny):
    packs = pack(tiny, "a", version=VERSION), pack(tiny, "b", "requires: {a: '==0.1.0'}")
    assert only(tiny.check(*packs)).code == "wrong-version"


def test_an_earlier_shipped_pack_does_not_serve_a_later_range(tiny):
    packs = pack(tiny, "flail", version="0.1.0"), pack(tiny, "b", "requires: {flail: '>=0.2'}")
    assert only(tiny.check(*packs)).code == "wrong-version"


@pytest.mark.parametrize(("refused", "severities"), [("*", ["error"]), (">0.1.0", ["warning"]), ("<0.2", [])])
def test_a_conflict_that_only_an_upgrade_brings_is_a_warning(tmp_path, refused, severities):
    found = faults_beside_shipped(tmp_path, f"conflicts: {{loop: '{refused}'}}")
    assert found == [(severity, "pack-conflict") for severity in severities]


def test_the_shipped_packs_have_the_version_of_the_latest_release():
    versions = {str(find_packs([name], Report())[-1].version) for name in shipped_packs()}
    assert versions == {VERSION} == {RELEASES[-1]}
