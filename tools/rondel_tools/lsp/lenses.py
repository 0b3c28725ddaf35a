"""The two commands above each scenario. The server carries them out, so they work in any editor."""

from __future__ import annotations

import asyncio
import subprocess
import tempfile

from lsprotocol import types as lsp

from rondel import RondelError
from rondel.play.scenarios import run_scenario
from rondel_tools.lsp.ide import scenarios
from rondel_tools.lsp.requests import open_path
from rondel_tools.lsp.server import Server, path_in

RUN, PLAY = "rondel.runScenario", "rondel.playScene"
_TITLES = {RUN: "Run scenario", PLAY: "Play scene"}
_POLL = 0.5  # seconds


def code_lenses(ls: Server, params: lsp.CodeLensParams | lsp.CodeActionParams) -> list[lsp.CodeLens]:
    if not ((path := open_path(ls, params.text_document)) and (file := ls.host.file(path))):
        return []
    text = ls.texts().open(path)
    return [
        lsp.CodeLens(
            text.range(entry.place), lsp.Command(title, command, arguments=[params.text_document.uri, entry.id])
        )
        for entry in scenarios.scenarios_in(file[0], file[1].source)
        for command, title in _TITLES.items()
    ]


async def run(ls: Server, uri: str, scenario_id: str) -> None:
    if not ((path := path_in(uri)) and (project := ls.host.project_of(path))):
        return
    try:
        failure = await asyncio.to_thread(run_scenario, scenarios.linked(project, ls.host.buffers, scenario_id))
    except RondelError as error:
        ls.say(f"'{scenario_id}' cannot run. {error}", lsp.MessageType.Error)
        return
    if failure:
        ls.say(
            f"'{scenario_id}' failed at {failure.place}: {failure.message} {failure.hint}".strip(),
            lsp.MessageType.Error,
        )
    else:
        ls.say(f"'{scenario_id}' passed.")


async def play(ls: Server, uri: str, scenario_id: str) -> None:
    """The window outlives the server, so it gets none of the server's pipes."""
    if not ((path := path_in(uri)) and (file := ls.host.file(path))):
        return
    ls.say(f"Opening '{scenario_id}' from the saved files. The window follows each save.")
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        command = scenarios.play_command(file[0], scenario_id)
        window = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors)
        while window.poll() is None:
            await asyncio.sleep(_POLL)
        errors.seek(0)
        if window.returncode:
            ls.say(f"'{scenario_id}' cannot be played. {errors.read().strip()}", lsp.MessageType.Error)
