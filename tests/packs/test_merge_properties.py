"""Laws that the merge keeps for any values."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rondel.packs.patching.merge import OPERATORS, merge
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.yaml_reader import read_yaml

quick = settings(max_examples=50, derandomize=True, database=None, deadline=None)
numbers = st.integers(-1000, 1000)
leaves = numbers | st.booleans() | st.sampled_from(["x", "y", "1..3"]) | st.lists(numbers, max_size=3)


def mappings(keys):
    values = st.recursive(leaves, lambda inner: st.dictionaries(st.sampled_from(keys), inner, max_size=3), max_leaves=6)
    return st.dictionaries(st.sampled_from(keys), values, max_size=3)


plain = mappings("abc")


def node(value):
    return read_yaml(Source("test", "typed", json.dumps(value)), Report())


def merged(base, *layers):
    result, report = node(base), Report()
    for layer in layers:
        result = merge(result, node(layer), report)
    assert not report.diagnostics
    return result.plain()


def simply_merged(base, over):
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: simply_merged(base.get(key), value) for key, value in over.items()}


@quick
@given(plain, plain)
def test_mappings_join_and_all_else_replaces_once_and_for_all(base, over):
    assert merged(base, over) == merged(base, over, over) == simply_merged(base, over)


@quick
@given(numbers, numbers, numbers, st.sampled_from(["add", "multiply"]))
def test_like_arithmetic_commutes(base, one, other, operator):
    first, second = {operator: one / 10}, {operator: other / 10}
    assert merged(base, first, second) == merged(base, second, first)


@quick
@given(st.lists(numbers, max_size=4), st.lists(st.sampled_from("xyz"), max_size=3))
def test_removing_undoes_appending(base, added):
    assert merged(base, {"append": added}, {"remove": added}) == base


@quick
@given(plain, mappings(["a", "b", *OPERATORS, "after", "optional"]))
def test_any_patch_leaves_its_inputs_alone_and_fails_only_by_a_diagnostic(base, over):
    nodes, report = (node(base), node(over)), Report()
    merge(*nodes, report)
    assert [each.plain() for each in nodes] == [base, over]
    assert {found.code for found in report.diagnostics} <= {"bad-patch"}
