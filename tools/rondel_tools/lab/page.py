"""One HTML page that needs no other file."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from rondel import __version__
from rondel_tools.lab.wording import TextTable

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #222; max-width: 1120px; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.4em } h2 { font-size: 1.05em; margin: 0 0 .4em }
.flow { display: flex; flex-wrap: wrap; gap: 1.8em 2.5em; align-items: flex-start; margin: 2em 0 }
img { width: 540px; max-width: 100% } section { max-width: 100%; overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .15em 1em .15em 0; text-align: left; border-bottom: 1px solid #e4e4e4 }
.note { white-space: pre-wrap; color: #555; margin: .4em 0 }
"""


class Picture(NamedTuple):
    title: str
    png: bytes  # and not SVG, since a forum or a chat takes a pasted PNG


def page(title: str, lines: Sequence[str], pictures: Iterable[Picture], tables: Iterable[TextTable]) -> str:
    images = (
        f'<img alt="{escape(each.title)}" src="data:image/png;base64,{b64encode(each.png).decode()}">'
        for each in pictures
    )
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta name="generator" content="Rondel {__version__}">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
            *(f"<p>{escape(line)}</p>" for line in lines),
            '<div class="flow">',
            *images,
            '</div><div class="flow">',
            *map(_table, tables),
            "</div></html>\n",
        ]
    )


def _table(table: TextTable) -> str:
    rows = [_row("th", table.head), *(_row("td", row) for row in table.rows)]
    grid = f"<table>{''.join(rows)}</table>" if table.rows else ""
    return f'<section><h2>{escape(table.title)}</h2>{grid}<p class="note">{escape(table.note)}</p></section>'


def _row(tag: str, cells: Sequence[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
