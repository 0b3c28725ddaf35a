"""What many tests need: packs written on the spot, the command run in process, and the shared test data."""

import contextlib
import io
import json
import textwrap
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import rondel
from rondel_tools.main import main

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the outside test data is not beside the checkout")

shipped = cache(rondel.load)


def write_pack(folder, content="", *, manifest=None, requires="loop", **files):
    """A pack whose id is the folder's name, with `content` as rules.yaml."""
    folder.mkdir(parents=True, exist_ok=True)
    needs = f'requires: {{{requires}: "*"}}\n' if requires else ""
    texts = {"pack": manifest or f"id: {folder.name}\nversion: 1.0.0\n{needs}", "rules": content, **files}
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def command(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())
