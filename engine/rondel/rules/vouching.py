"""Lets the check of one mode skip the effects that another mode has checked already."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.language.vocabulary import Vocabulary
from rondel.packs.tree import Entry, Tree
from rondel.rules.model import Kind
from rondel.runtime.ruleset import Ruleset


def vouched_for(checked: Ruleset, tree: Tree, vocabulary: Vocabulary) -> set[Entry]:
    """The kinds whose effects would give the same faults as they gave in `checked`.

    What those effects can bring into a game is carried over into the vocabulary.
    """
    same_clocks = tree.entries.get("statuses") == checked.tree.entries.get("statuses")
    if not same_clocks or _as_the_checker_sees(vocabulary) != _as_the_checker_sees(checked.vocabulary):
        return set()
    vouched = set(checked.tree.of("thing")).intersection(tree.of("thing"))
    for locate, sources in checked.vocabulary.sources.items():
        vocabulary.sources.setdefault(locate, [_counterpart(source, vocabulary) for source in sources])
    return vouched


def _as_the_checker_sees(vocabulary: Vocabulary) -> tuple[dict[str, Any], ...]:
    """Names and types. The only values that it looks at are those of `tuning`, to see if they are fit for chances."""
    hooks = (vocabulary.events, vocabulary.values)
    callables = (vocabulary.functions, vocabulary.actions)
    return (
        {name: tuple(meanings) for name, meanings in vocabulary.symbols.items()},
        {name: (stat.type, stat.stored) for name, stat in vocabulary.stats.items()},
        {name: (type_, type_ == t.NUMBER and 0 <= value <= 1) for name, (type_, value, _) in vocabulary.tuning.items()},
        *({name: (hook.parameters, hook.returns, hook.stages) for name, hook in each.items()} for each in hooks),
        *(
            {name: (found.parameters, found.returns, found.purity) for name, get in each.items() if (found := get())}
            for each in callables
        ),
    )


def _counterpart(source: Any, vocabulary: Vocabulary) -> Any:
    """Each mode has kinds and loot tables of its own. A tag is only text."""
    if source is None or isinstance(source, str):
        return source
    return vocabulary.symbols[source.id][t.KIND if isinstance(source, Kind) else t.LOOT]
