"""One HTML page that needs no other file."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from rondel import __version__
from rondel_tools.lab.wording import TextTable

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #222; max-width: 1260px; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.5em; margin-bottom: .5em } h3 { font-size: 1em; margin: 0 0 .4em }
h2 { font-size: 1.2em; margin: 1.8em 0 .8em; padding-top: .6em; border-top: 1px solid #ccc }
.verdict, .warning { margin: .5em 0; padding: .6em 1em; border-left: 4px solid #2a6f97; background: #eef5f9 }
.verdict { font-size: 1.15em } .verdict p { margin: .2em 0 } .warning { border-color: #c77700; background: #fff6e5 }
.flow { display: flex; flex-wrap: wrap; gap: 1.8em 2.5em; align-items: flex-start }
img { max-width: 100% } section { min-width: min(540px, 100%); max-width: 100%; overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .15em 1.2em .15em 0; text-align: left; border-bottom: 1px solid #e4e4e4 }
.figure { text-align: right; white-space: nowrap }
.note { white-space: pre-wrap; color: #555; margin: .4em 0 } section .note { width: 0; min-width: 100% }
"""
_PIXELS_AN_INCH = 90
_FIGURE = re.compile(r"[-+]?[0-9][0-9,.]*%?|")


class Picture(NamedTuple):
    title: str
    png: bytes  # and not SVG, since a forum or a chat takes a pasted PNG
    inches: float  # its width


Parts = Mapping[str, Sequence[Picture | TextTable]]  # by heading


def page(title: str, verdict: Sequence[str], warnings: Sequence[str], notes: Sequence[str], parts: Parts) -> str:
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta name="generator" content="Rondel {__version__}">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
            f'<div class="verdict">{"".join(f"<p>{escape(line)}</p>" for line in verdict)}</div>',
            *(f'<p class="warning">{escape(line)}</p>' for line in warnings),
            *(f'<p class="note">{escape(line)}</p>' for line in notes),
            *(
                f'<h2>{escape(heading)}</h2><div class="flow">{"".join(map(_item, items))}</div>'
                for heading, items in parts.items()
                if items
            ),
            "</html>\n",
        ]
    )


def _item(item: Picture | TextTable) -> str:
    if isinstance(item, Picture):
        source = f"data:image/png;base64,{b64encode(item.png).decode()}"
        return f'<img alt="{escape(item.title)}" width="{item.inches * _PIXELS_AN_INCH:.0f}" src="{source}">'
    styles = [' class="figure"' * all(map(_FIGURE.fullmatch, column)) for column in zip(*item.rows, strict=True)]
    rows = [_row("th", item.head, styles), *(_row("td", row, styles) for row in item.rows)] if item.rows else []
    grid = f"<table>{''.join(rows)}</table>" if rows else ""
    return f'<section><h3>{escape(item.title)}</h3>{grid}<p class="note">{escape(item.note)}</p></section>'


def _row(tag: str, cells: Sequence[str], styles: Sequence[str]) -> str:
    written = (f"<{tag}{style}>{escape(cell)}</{tag}>" for cell, style in zip(cells, styles, strict=True))
    return f"<tr>{''.join(written)}</tr>"
