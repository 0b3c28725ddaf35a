"""What holds for any script: the checker's word is good, and the compiler calculates as one would on paper."""

import operator
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny_game import Bench, Table, pointed_at

from rondel.errors import ScriptError

quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "mod": operator.mod}
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "mod": 2}
# Dividing only by powers of two keeps floats exact, so the results can be compared exactly.
sums = st.recursive(
    st.integers(-20, 20),
    lambda inner: (
        st.tuples(inner, st.sampled_from(["+", "-", "*", "mod"]), inner)
        | st.tuples(inner, st.just("/"), st.sampled_from([0, 2, -4]))
    ),
    max_leaves=7,
)
FORMS = {
    "N": ["0", "-2.5", "1e17", "T.health", "T.might", "(N / N)", "(N * N)", "(N mod N)", "count(L)", "floor(N)",
          "sum(L giving it.might)", "first(world.notes)", "(if F then N else N)", "power(N, N)"],
    "T": ["player", "world", "the_rat()", "player.friend", "first(L)", "spawn(rat, cell_at(N, N))"],
    "L": ["every(beast)", "player.crowd", "[T, T]", "(L where F)", "(L by N)", "(L + T)", "(L - T)"],
    "F": ["true", "(N < N)", "(T is small)", "(T in L)", "(T == none)", "(not F)", "(F and F)", "(N in 1..N)"],
    "S": ["note(N)", "player.friend = T", "player.crowd = L", "T.coins += N", "T.health -= N", "emit poked(T)",
          "if F then S", "for each in L do note(each.health)", 'say "{player.friend} {player.crowd} {world.notes}"'],
}  # fmt: skip


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("properties")).load()


@pytest.fixture(scope="module")
def new_table(rules):
    return lambda: Table(rules.start(None, None, 1, listening=True))


def written(tree, tightness=0):
    """With no more brackets than the precedence needs."""
    if isinstance(tree, int):
        return str(tree)
    left, sign, right = tree
    text = f"{written(left, PRECEDENCE[sign])} {sign} {written(right, PRECEDENCE[sign] + 1)}"
    return f"({text})" if PRECEDENCE[sign] < tightness else text


def on_paper(tree):
    return Fraction(tree) if isinstance(tree, int) else OPERATIONS[tree[1]](on_paper(tree[0]), on_paper(tree[2]))


def grown(text, dice, depth=4):
    """Each capital becomes one of its forms; at the bottom, the first."""
    forms = (
        grown(dice.choice(FORMS[letter] if depth > 0 else FORMS[letter][:1]), dice, depth - 1)
        if letter in FORMS
        else letter
        for letter in text
    )
    return "".join(forms)


@quick
@given(sums)
def test_compiled_arithmetic_equals_exact_fractions(new_table, tree):
    try:
        expected = on_paper(tree)
    except ZeroDivisionError:
        with pytest.raises(ScriptError, match="zero"):
            new_table().ask(written(tree))
    else:
        assert new_table().ask(written(tree)) == expected


@quick
@given(st.randoms(use_true_random=True))
def test_a_checked_script_runs_or_fails_at_its_place(new_table, dice):
    faults = []
    try:
        new_table().do(grown("S\nS\nS", dice))
    except ScriptError as error:
        faults = error.diagnostics
    assert all(pointed_at(fault).strip() for fault in faults)
