import pytest
from tiny_game import only, pointed_at

from support import write_pack


def test_a_child_takes_what_it_does_not_say_from_its_parent(tiny):
    assert tiny.value("enemies.ogre.stats") == {"health": 100, "might": 4}


def test_being_abstract_is_not_inherited(tiny):
    assert tiny.play().ask("kinds(beast) giving it.name") == ["Rat", "Ogre"]


def test_a_child_may_come_before_its_parent_and_in_another_file(tiny):
    mod = tiny.mod(a="enemies: {pup: {extends: dog}}", b="enemies: {dog: {extends: ogre}}")
    assert {"pup", "dog", "ogre", "beast", "enemy", "big"} <= tiny.load(mod).ruleset().kinds["pup"].tags


def test_a_child_may_use_operators_on_what_it_inherits(tiny):
    child = "enemies: {giant: {extends: ogre, tags: {append: [tall]}, stats: {health: {multiply: 2}}}}"
    giant = tiny.value("enemies.giant", child)
    assert (giant["tags"], giant["stats"]["health"]) == (["big", "slow", "tall"], 200)


def test_a_child_may_remove_an_inherited_entry(tiny):
    child = "enemies: {ghost: {extends: rat, stats: {might: {remove: true}}}}"
    assert tiny.value("enemies.ghost.stats", child) == {"health": 10}


def test_a_patch_may_give_an_entry_another_parent(tiny):
    assert tiny.value("enemies.rat.stats.health", "patch: {enemies.rat.extends: ogre}") == 100


def test_a_bad_value_that_children_inherit_is_one_error_where_it_was_written(tiny):
    fault = tiny.fault("""
        enemies:
          bug: {layer: high}
          ant: {extends: bug}
          bee: {extends: bug}
    """)
    assert (fault.line, pointed_at(fault)) == (2, "high}")


def test_an_unknown_parent_is_one_error_with_the_nearest_id(tiny):
    fault = tiny.fault("enemies: {a: {extends: beest}, b: {extends: a}}")
    assert fault.hint == "Did you mean 'beast'?"


@pytest.mark.parametrize(
    ("entries", "cycle"),
    [("a: {extends: a}", "a -> a"), ("a: {extends: b}, b: {extends: a}, c: {extends: b}", "a -> b -> a")],
)
def test_an_inheritance_cycle_is_reported_once_with_every_link(tiny, entries, cycle):
    fault = tiny.fault(f"enemies: {{{entries}}}")
    assert cycle in fault.message and len(fault.related) == cycle.count("->") - 1


def test_defining_an_id_of_a_required_mod_gets_both_places(tiny):
    second = write_pack(tiny.folder / "mod2", "items: {gem: {}}", requires="mod")
    fault = only(tiny.check(tiny.mod("items: {gem: {}}"), second))
    assert fault.code == "duplicate-id" and fault.file.endswith("mod2/rules.yaml")
    assert fault.related[0][1].source.file.endswith("mod/rules.yaml")


def test_one_id_cannot_be_two_kinds_in_different_sections(tiny):
    assert tiny.fault("items: {rat: {}}").code == "duplicate-id"


def test_inheritance_has_a_limit(tiny):
    chain = "".join(f"  e{n + 1}: {{extends: e{n}}}\n" for n in range(60))
    assert only(tiny.faults(f"enemies:\n  e0: {{}}\n{chain}")).code == "limit"


def test_extending_a_sections_tag_is_reported(tiny):
    fault = tiny.fault("enemies: {imp: {extends: enemy}}")
    assert (fault.code, fault.message) == ("unknown-id", "Unknown id 'enemy'.")
