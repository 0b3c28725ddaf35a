"""Warns of translations that match no text, and of plural forms that do not fit their language."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from rondel import plurals
from rondel.analysis.analysis import Analysis
from rondel.packs.translation_entries import KEEP_BRACES, Written, brace_fault, written_in
from rondel.packs.translations import paths_of, phrases_of, texts_in
from rondel.packs.tree import Entry, Tree
from rondel.source.fixes import did_you_mean
from rondel.source.nodes import Map
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel.source.spelling import nearest
from rondel.source.wording import chooser_of, code_of, forms_in, placeholders_of, without_plurals
from rondel.window_phrases import window_phrases

_MOST_GUESSES = 20  # each compares a text with all the others
_FOR_A_MOD = "If it is for a mod that is not loaded, list that mod under this translation's 'mods'."


def check_translations(modes: Sequence[Analysis], report: Report) -> None:
    trees = [analysis.tree for analysis in modes]
    written = {each: entry for entry in trees[0].of("translations") for each in written_in(entry.node)}
    if not written:
        return
    # What is known to match, for each path; "" stands for anywhere.
    known: dict[str, dict[str, str]] = {"": {}}
    for tree in trees:
        known[""] |= _spellings(phrases_of(tree))
        for text in texts_in(tree) if any(each.path for each in written) else ():
            for path in paths_of(tree, text):
                phrases = known.setdefault(path, {})
                phrases |= _spellings(text.phrases.values()) | ({"": text.only} if text.only else {})
    if any(not each.path and each.phrase not in known[""] for each in written):
        known[""] |= _spellings(window_phrases())
    unmatched, incomplete = 0, {entry for entry in set(written.values()) if _lacks_a_mod(entry, trees[0])}
    for each, entry in written.items():
        if phrase := known.get(each.path, {}).get(each.phrase):
            _check_fit(each, phrase, report)
        elif entry not in incomplete:
            unmatched += 1
            _report_unmatched(each, known, report, guess=unmatched <= _MOST_GUESSES)


def _spellings(phrases: Collection[str]) -> dict[str, str]:
    return {without_plurals(phrase): phrase for phrase in phrases} | {phrase: phrase for phrase in phrases}


def _lacks_a_mod(entry: Entry, tree: Tree) -> bool:
    """A mod that is not loaded could bring any text, and add to any entry."""
    optional = (name for pack in tree.packs if pack.id == entry.place.source.pack for name in pack.dependencies)
    return not {pack.id for pack in tree.packs}.issuperset(
        [*optional, *(mod.text for mod in entry.node.scalars("mods"))]
    )


def _report_unmatched(written: Written, known: dict[str, dict[str, str]], report: Report, *, guess: bool) -> None:
    path, near, hint = written.path, None, _FOR_A_MOD
    if path not in known:
        message, near = f"There is no text for players at '{path}'.", guess and nearest(path, known, 0.8)
    elif path and not written.phrase:
        message = f"'{path}' has several texts."
        hint = f'Put each under it with its translation, as in "{next(iter(known[path]))}": ...'
    else:
        message = f"'{path}' has no such text." if path else "No pack has this text, nor has the window."
        near = guess and nearest(written.phrase, known[path], 0.8)
    hint = did_you_mean(written.phrase if path in known else path, near) if near else hint
    report.warning("unused-translation", written.place, message, hint)


def _check_fit(written: Written, phrase: str, report: Report) -> None:
    # Only a warning: a mod may have changed the text at that path, and the two must still load together.
    if written.path and (fault := brace_fault(written, phrase)):
        report.warning("unused-translation", *fault, KEEP_BRACES)
        return
    language = written.language
    for node in written.forms.values():
        for match in placeholders_of(node.text):
            if (given := len(forms_in(match))) and given != len(plurals.forms_of(language)):
                wanted = plurals.forms_of(language)
                message = f"This has {given} form{'s' * (given > 1)}, and '{language}' has {len(wanted)}."
                hint = f"Give them in this order: {_described(language, wanted)}."
                _warn_of_forms(language, node.place_at(match.start(), match.end()), message, hint, report)
    if isinstance(written.node, Map):
        _check_forms(written, written.node, report)
        _check_chooser(written, written.node, phrase, report)


def _check_forms(written: Written, node: Map, report: Report) -> None:
    language, wanted = written.language, plurals.forms_of(written.language)
    if missing := [form for form in wanted if form not in written.forms]:
        message = f"'{language}' also needs {_described(language, missing)}."
        _warn_of_forms(language, written.place, message, "Until then, the last form given is used.", report)
    for key in node.key_nodes():
        if key.text not in (*wanted, "count") and (key.text in written.forms or key.text not in plurals.FORMS):
            hint = f"It has {_described(language, wanted)}."
            _warn_of_forms(language, key.place, f"'{language}' has no form '{key.text}'.", hint, report)


def _check_chooser(written: Written, node: Map, phrase: str, report: Report) -> None:
    codes, named = list(dict.fromkeys(map(code_of, placeholders_of(phrase)))), node.text("count")
    if (named or chooser_of(phrase)) not in codes and (named or len(written.forms) > 1):
        message = f"The original has no {{{named}}}." if named else "It is not clear which number picks the form."
        choices = " or ".join(f"count: {code}" for code in codes)
        hint = f"Write {choices}" if codes else "The original has no number, so give one text."
        report.warning("plural-forms", node.entries["count"].place if named else written.place, message, hint)


def _warn_of_forms(language: str, place: Place, message: str, hint: str, report: Report) -> None:
    if not plurals.is_known(language):
        hint = f"No plural rules are known for '{language}', so those of English are used. {hint}"
    report.warning("plural-forms", place, message, hint)


def _described(language: str, forms: Sequence[str]) -> str:
    return ", ".join(f"{form} ({plurals.examples_of(language, form)})" for form in forms)
