"""Puts the parser's complaints into plain words."""

from __future__ import annotations

import re

from lark import Token, UnexpectedToken

from rondel.language.syntax.nodes import ScriptSyntaxError
from rondel.source.fixes import Fix, did_you_mean
from rondel.source.spelling import nearest

_OTHER_LANGUAGES = {
    "&": Fix.of("Write 'and'.", "&&", "and"),
    "|": Fix.of("Write 'or'.", "||", "or"),
    "!": Fix.of("Write 'not'.", "!", "not "),
    "%": "For a remainder write 'mod'; for a percentage, put the % right after the number.",
    ";": "Put each statement on a line of its own, under a |.",
    ":": "A body starts with 'do' or 'then', not with a colon.",
    "{": "A body starts with 'do' or 'then' and closes with 'end'.",
    "^": "Write power(a, b).",
    "\u201c": "Use straight quotes.",
    "\u2018": "Use straight quotes.",
}
_EXPECTED = {
    "RPAR": "')'",
    "RSQB": "']'",
    "THEN": "'then'",
    "DO": "'do'",
    "TO": "'to'",
    "FROM": "'from'",
    "OF": "'of'",
    "_LINE_END": "'end'",
}
_WORDS = ("when", "do", "then", "else", "where", "giving", "within", "here", "and", "from", "for", "end")
_STATEMENT_WORDS = ("apply", "remove", "emit", "let", "say", "for")
_ONLY_IN_STATEMENTS = ("APPLY", "REMOVE", "SAY", "EMIT", "FOR", "STOP")
_FORMULA_FORM = "A formula is any 'let' lines and then one expression. Statements belong in a 'do' script."
_EFFECT_FORMS = "An effect reads 'on EVENT do ...', 'instead of EVENT do ...' or 'modify VALUE to ...'."


def bad_character(at: int, text: str) -> ScriptSyntaxError:
    if text[at] in "\"'":
        return ScriptSyntaxError(at, "This text is never closed.", f"Add a {text[at]} on the same line.")
    return ScriptSyntaxError(at, f"'{text[at]}' has no meaning in a script.", _OTHER_LANGUAGES.get(text[at], ""))


def bad_token(error: UnexpectedToken, text: str, start: str) -> ScriptSyntaxError:
    token = error.token
    expected = error.accepts or error.expected
    wanted = _wanted(expected)
    if token.type == "$END":
        return ScriptSyntaxError(len(text.rstrip()), f"The script ends here, and {wanted} is missing.")
    at = token.start_pos or 0
    if start == "effect" and not text[:at].strip():
        return ScriptSyntaxError(at, f"An effect cannot start with '{token}'.", _EFFECT_FORMS)
    if start == "formula" and (fault := _statement_in_formula(token, at, text, expected)):
        return fault
    if token.type == "_NL" and "$END" in expected:
        hint = "For a body of several lines, start a new line after 'do' and close with 'end'."
        return ScriptSyntaxError(_first_letter(text, at), "The script is complete before this line.", hint)
    shown = "the end of the line" if token.type == "_NL" else f"'{token}'"
    return ScriptSyntaxError(
        at, f"Expected {wanted} here, not {shown}.", _hint(token.type, str(token), text[:at], expected)
    )


def _statement_in_formula(token: Token, at: int, text: str, expected: set[str]) -> ScriptSyntaxError | None:
    start = _first_letter(text, text.rfind("\n", 0, at) + 1)
    if token.type == "_NL" and "$END" in expected:
        return ScriptSyntaxError(
            start, "This line would be the formula's result, but more lines follow it.", _FORMULA_FORM
        )
    if token.type in ("_NL", "_LINE_END") and "ELSE" in expected:
        if (word := re.compile(r"\s*(\w+)").match(text, at)) and nearest(word[1], ["else"], 0.75):
            return ScriptSyntaxError(
                word.start(1), f"Expected 'else' here, not '{word[1]}'.", did_you_mean(word[1], "else")
            )
        return ScriptSyntaxError(
            at, "In a formula, 'if' picks one of two values, so it needs an 'else'.", _FORMULA_FORM
        )
    if token.type in _ONLY_IN_STATEMENTS and at == start:
        return ScriptSyntaxError(at, f"'{token}' starts a statement, and a formula can hold none.", _FORMULA_FORM)
    return ScriptSyntaxError(at, "A formula cannot assign.", _FORMULA_FORM) if token.type == "UPDATE" else None


def _first_letter(text: str, start: int) -> int:
    return len(text) - len(text[start:].lstrip())


def _wanted(expected: set[str]) -> str:
    if "NUMBER" in expected:
        return "a statement" if "LET" in expected and "NOT" not in expected else "a value"
    if words := [word for name, word in _EXPECTED.items() if name in expected]:
        return "a new line or 'end'" if words == ["'end'"] else " or ".join(words)
    if "NAME" in expected:
        return "a name"
    if "$END" in expected:
        return "the end of the line"
    return "'else'" if "ELSE" in expected else "'('" if "LPAR" in expected else "'=' or 'in'"


def _hint(kind: str, word: str, before: str, expected: set[str]) -> str:
    previous = "".join(before.split()[-1:])
    if word == "=":
        hint = "To compare, write ==. To multiply a stat, write x = x * 2."
        return hint if before.endswith(("*", "/")) else Fix.of(hint, "=", "==")
    if word == "." and "NUMBER" in expected:
        return "A fraction starts with a digit: 0.5"
    if kind == "_LINE_ELSE":
        return "With 'else' on a line of its own, start a new line after 'then' and close with 'end'."
    if kind == "_LINE_END":
        return "This 'end' closes nothing. A body on the same line as its 'do' or 'then' needs none."
    if kind == "NAME" and (meant := nearest(word, _WORDS, 0.7) or nearest(previous, _STATEMENT_WORDS, 0.7)):
        return "" if meant == previous else did_you_mean(word if nearest(word, _WORDS, 0.7) else previous, meant)
    if "NAME" in expected and kind != "NAME" and word.isalpha():
        return f"'{word}' is a word of the language, so it cannot be a name."
    return ""
