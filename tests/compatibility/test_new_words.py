"""A pack of release 0.1.0 may have taken any word that has since got a meaning."""

import pytest

from rondel.runtime.builtins import BUILTINS

WORDS = [name for name, builtin in BUILTINS.items() if builtin.signature.yields]
WORDS += ["with", "queue", "profile", "as_applied", "intent", "status_applied", "status_ended", "game_ended"]
USES = [
    "items: {WORD: {stats: {might: 7}}}\nfunctions: {f: {do: note(WORD.might)}}",
    "functions: {WORD: {params: {n: number}, do: note(n)}, f: {do: WORD(7)}}",
    'functions: {f: {do: "let WORD = the_rat()\\nWORD.coins = 7\\nnote(WORD.coins)"}}',
    "actions: {WORD: {do: note(7)}}\nfunctions: {f: {do: 'perform(player, first([WORD()]))'}}",
    'statuses: {WORD: {}}\nfunctions: {f: {do: "apply WORD to player\\nif player is WORD then note(7)"}}',
    "events: {WORD: {params: {n: number}, do: note(n)}}\nstatuses: {s: {}}\n"
    'functions: {f: {do: "emit WORD(7)\\napply s to player\\nremove s from player\\nwin()"}}',
    'things: {ear: {effects: {a: "on acted of anyone do\\nlet WORD = 7\\nnote(WORD)\\nend"}}}\n'
    'functions: {f: {do: "create(ear)\\nemit acted(player, wait)"}}',
]


@pytest.mark.parametrize("word", WORDS)
def test_its_own_meaning_holds(tiny, word):
    for use in USES:
        assert tiny.play(use.replace("WORD", word)).do("f()").notes == [7], use
