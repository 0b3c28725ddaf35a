"""The page of limits, from the comments in rondel/limits.py."""

from __future__ import annotations

import inspect
import re

from dev.reference.markdown import table
from rondel import limits

_GROUP = re.compile(r"^# (.+?)\. (.+)$", re.MULTILINE)
_LIMIT = re.compile(r"((?:^#: .+\n)+)(\w+) = ", re.MULTILINE)
_OPENING = """\
# Limits

These limits keep a faulty or hostile pack from hanging the game or filling the memory. They count steps and sizes,
never seconds, so they fall in the same place on every machine. See also [what a mod cannot do](../cannot.md).
"""


def limits_page() -> list[str]:
    lines = [_OPENING]
    parts = _GROUP.split(inspect.getsource(limits))
    for title, result, source in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        rows = (
            (f"`{name}`", f"{getattr(limits, name):,}", " ".join(comment.replace("#:", "").split()))
            for comment, name in _LIMIT.findall(source)
        )
        lines += [f"## {title}", "", result, "", *table(("Name", "Limit", "On"), rows)]
    return lines
