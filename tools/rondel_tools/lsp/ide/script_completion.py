"""What can stand at the cursor in a script, or in a formula inside a text."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.analysis.analysis import Analysis
from rondel.language import ir
from rondel.language import types as t
from rondel.language.checker.checker import AS_APPLIED, BARE_NAMESPACES, PROFILE, QUEUE, UP_TO
from rondel.language.checker.conversions import converted
from rondel.language.signatures import GLOBALS, MEMBERS, Ref
from rondel.language.syntax.nodes import Span
from rondel.language.types import Type
from rondel.rules.symbols import Symbol
from rondel_tools.lsp.ide.describing import FORMS, GIVEN, type_of
from rondel_tools.lsp.ide.offers import Offer, Rank, offer_of, offers_in
from rondel_tools.lsp.ide.probing import AtMember, AtName, Probe

_HEADINGS = {"tuning": "tuning value", "settings": "setting", PROFILE: "stat"}
_HAVE_STATS = (t.THING, t.KIND, t.STATUS, t.ACTION, t.FAULTY)


def script_offers(analysis: Analysis, probe: Probe) -> Iterator[Offer]:
    if isinstance(spot := probe.spot, AtMember):
        yield from _members(analysis, spot, probe)
        return
    if spot:
        yield from _names(analysis, spot)
    else:
        offers = offers_in(analysis, probe.namespaces)
        is_modified = "value" in probe.namespaces
        yield from (each for each in offers if not (is_modified and _cannot_be_modified(analysis, each)))
        yield from (Offer(word, "option", Rank.FITS) for word in probe.others)
    if probe.spot or not (probe.namespaces or probe.others):
        yield from (Offer(word, "keyword", Rank.POSSIBLE, *FORMS.get(word, ())) for word in sorted(probe.keywords))


def _cannot_be_modified(analysis: Analysis, offer: Offer) -> bool:
    stat = analysis.signature(analysis.symbols_of(offer.label)["stat"]) if offer.kind == "stat" else None
    return bool(stat and (stat.stored or stat.type == t.CONTAINER))


def _fits(actual: Type | None, wanted: Type | None) -> bool:
    if actual is None or wanted is None or wanted == t.FAULTY:
        return False
    return converted(ir.Literal(Span(0, 0, 0, 0), actual, None), wanted) is not None


def _rank(actual: Type | None, wanted: Type | None, otherwise: Rank = Rank.POSSIBLE) -> Rank:
    return Rank.FITS if _fits(actual, wanted) else otherwise


def _members(analysis: Analysis, spot: AtMember, probe: Probe) -> Iterator[Offer]:
    owner, own = spot.owner, _own_stats(analysis, spot.word, probe)
    wanted = None if spot.wanted == t.FLAG else spot.wanted  # most conditions go on to compare what they begin with
    if isinstance(owner, Type):
        for name, type_ in MEMBERS.get(owner, {}).items():
            yield Offer(name, "member", _rank(type_, wanted), str(type_))
        if owner not in _HAVE_STATS:
            return
    for symbol in analysis.symbols_in(_HEADINGS[owner] if isinstance(owner, str) else "stat"):
        if getattr(analysis.signature(symbol), "in_profile", False) == (owner == PROFILE):
            rank = _rank(type_of(analysis, symbol), wanted)
            is_near = symbol.id in own and (rank == Rank.FITS or wanted is None)
            yield offer_of(analysis, symbol, Rank.NEAR if is_near else rank)


def _own_stats(analysis: Analysis, word: str, probe: Probe) -> set[str]:
    """The stats and containers that are given to what the word names, where that is known before play."""
    kind = analysis.find(Ref("kind", analysis.tree.root.map("game").text(word) if word in GLOBALS else word))
    entry = probe.entry if word in ("self", probe.entry.namespace) else kind and kind.entry
    return {*entry.node.map("stats").entries, *entry.node.map("containers").entries} if entry else set()


def _names(analysis: Analysis, spot: AtName) -> Iterator[Offer]:
    wanted, is_statement = spot.wanted, spot.wanted == t.NOTHING
    ids = [symbol for namespace in BARE_NAMESPACES for symbol in analysis.symbols_in(namespace) if not is_statement]
    fitting = [symbol for symbol in ids if _fits(type_of(analysis, symbol), wanted)]
    needs_an_id = bool(fitting)  # otherwise an id may still start the value, as in `ID.STAT` or `ID in LIST`
    for name, type_ in (spot.names | dict.fromkeys(GLOBALS, t.THING)).items():
        rank = Rank.NEAR if _fits(type_, wanted) or not needs_an_id else Rank.POSSIBLE
        yield Offer(name, "variable", rank, str(type_), GIVEN.get(name, ""))
    yield from (offer_of(analysis, symbol, Rank.FITS if needs_an_id else Rank.UNLIKELY) for symbol in fitting or ids)
    for namespace in ("function", "value", "built-in", *["action"] * (wanted == t.INTENT)):
        yield from filter(
            None, (_call(analysis, symbol, spot, needs_an_id) for symbol in analysis.symbols_in(namespace))
        )
    for word in [PROFILE] if is_statement else _HEADINGS:
        if analysis.tree.entries.get(word):
            yield Offer(word, "section", Rank.POSSIBLE, f"{word}.NAME")
    for word in [QUEUE] if is_statement else [UP_TO, AS_APPLIED]:
        yield Offer(word, "built-in", Rank.POSSIBLE, *FORMS[word])


def _call(analysis: Analysis, symbol: Symbol, spot: AtName, needs_an_id: bool) -> Offer | None:
    signature = analysis.signature(symbol)
    if signature is None or signature.purity > spot.allowed:
        return None
    if spot.wanted == t.NOTHING:
        return offer_of(analysis, symbol, Rank.FITS if signature.returns == t.NOTHING else Rank.UNLIKELY)
    if signature.returns == t.NOTHING:
        return None
    rank = _rank(signature.returns, spot.wanted, Rank.UNLIKELY if spot.wanted else Rank.POSSIBLE)
    return offer_of(analysis, symbol, max(rank, Rank.POSSIBLE) if needs_an_id else rank)
