"""The page of commands and their options, from the argument parser."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator

from dev.reference.markdown import table
from rondel_tools.main import build_parser

_Rows = tuple[tuple[str, str], ...]
_HEADS = ("Argument", "Meaning")
_OPENING = """\
# Commands

`rondel`, `python -m rondel_tools` and, in a checkout, `python3 tools/play.py` are the same program. With no command it
opens the main menu. `rondel --version` prints its version, and `rondel COMMAND --help` shows examples.

Name a pack by a shipped id, or by the path of its folder or zip. `--game` and `--mod` also take the id of a pack in
your own mods folder. [Output and the Python API](output.md) has the exit statuses and the JSON formats.
"""


def commands_page() -> list[str]:
    commands = dict(_commands(build_parser()))
    uses = Counter(group for parser in commands.values() for group in _groups(parser))
    shared: dict[str, _Rows] = {}
    for (title, rows), count in uses.most_common():
        if title and count > 1:
            shared.setdefault(title, rows)

    lines = [_OPENING]
    summaries = ((f"[`{name}`]({_anchor(name)})", _paragraphs(parser)[0]) for name, parser in commands.items())
    lines += table(("Command", "Does"), summaries)
    lines += ["The next sections list the options that several commands share.", ""]
    for title, rows in shared.items():
        lines += [f"## {title.capitalize()}", "", *table(_HEADS, rows)]
    for name, parser in commands.items():
        lines += _section(name, parser, shared)
    return lines


def _section(name: str, parser: argparse.ArgumentParser, shared: dict[str, _Rows]) -> list[str]:
    groups = list(_groups(parser))
    own = [row for title, rows in groups if shared.get(title) != rows for row in rows]
    links = [f"[{title}]({_anchor(title)})" for title, rows in groups if shared.get(title) == rows]
    lines = [f"## {name}", "", " ".join(_paragraphs(parser)), ""]
    if own:
        lines += table(_HEADS, own)
    if links:
        lines += [f"Shared options: {', '.join(links)}.", ""]
    return lines


def _commands(parser: argparse.ArgumentParser) -> Iterator[tuple[str, argparse.ArgumentParser]]:
    """Those that can be run: `sheet export`, but not `sheet`."""
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for listed in action._choices_actions:
                child = action.choices[listed.dest]
                child.description = child.description or f"{str(listed.help).capitalize()}."
                nested = [(f"{listed.dest} {name}", each) for name, each in _commands(child)]
                yield from nested or [(listed.dest, child)]


def _groups(parser: argparse.ArgumentParser) -> Iterator[tuple[str, _Rows]]:
    """argparse's own two groups get no title."""
    for group in parser._action_groups:
        title = "" if group in (parser._positionals, parser._optionals) else str(group.title).partition(";")[0]
        actions = (each for each in group._group_actions if each.dest != "help" and each.help != argparse.SUPPRESS)
        yield title, tuple((f"`{_spelling(each)}`", _meaning(each)) for each in actions)


def _spelling(action: argparse.Action) -> str:
    value = str(action.metavar or "|".join(action.choices or ()) or action.dest.upper())
    forms: dict[int | str | None, str] = {0: "", "?": f"[{value}]", "*": f"[{value}]...", "+": f"{value}..."}
    return f"{', '.join(action.option_strings)} {forms.get(action.nargs, value)}".strip()


def _meaning(action: argparse.Action) -> str:
    text = (action.help or "") % vars(action)
    return text[:1].upper() + text[1:]


def _paragraphs(parser: argparse.ArgumentParser) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in str(parser.description).split("\n\n")]


def _anchor(title: str) -> str:
    return "#" + title.replace(" ", "-")
