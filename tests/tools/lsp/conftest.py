"""One real server process serves all these tests, each with a mod of the tiny game in a folder of its own."""

import re
import textwrap
from pathlib import Path

import pytest
from pygls.uris import to_fs_path

from dev.lsp_client import Client

CURSOR = "§"


def _lines(text):
    return re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)


def _units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _offset(text, position):
    lines = _lines(text)
    before = lines[position["line"]].encode("utf-16-le")[: 2 * position["character"]].decode("utf-16-le")
    return sum(map(len, lines[: position["line"]])) + len(before)


class Editor:
    """Texts are typed and never saved. A § in one is the cursor."""

    def __init__(self, client, tiny):
        self.client, self.tiny, self.folder = client, tiny, tiny.mod()
        self.path, self.position = self.folder / "rules.yaml", None

    def type(self, text, path=None):
        self.path, text = path or self.path, textwrap.dedent(text).lstrip("\n") if text[:1] == "\n" else text
        before = _lines(text.partition(CURSOR)[0])
        self.position = {"line": len(before) - 1, "character": _units(before[-1])}
        self.client.type(self.path, text.replace(CURSOR, ""))
        return self

    def ask(self, method, **more):
        return self.client.ask_about(self.path, method, position=self.position, **more)

    def diagnostics(self):
        return self.client.diagnostics(self.path)

    def text_of(self, uri=None):
        path = Path(to_fs_path(uri)) if uri else self.path
        return self.client.texts[path] if path in self.client.texts else path.read_bytes().decode("utf-8")

    def covered(self, range_, uri=None):
        text = self.text_of(uri)
        return text[_offset(text, range_["start"]) : _offset(text, range_["end"])]

    def apply(self, edit):
        for uri, edits in edit["changes"].items():
            text = self.text_of(uri)
            spans = [
                (*(_offset(text, each["range"][end]) for end in ("start", "end")), each["newText"]) for each in edits
            ]
            for start, end, new in sorted(spans, reverse=True):
                text = text[:start] + new + text[end:]
            self.client.type(Path(to_fs_path(uri)), text)
        return self.text_of()

    def actions(self):
        return self.client.ask_about(
            self.path, "codeAction", range={"start": self.position, "end": self.position}, context={"diagnostics": []}
        )

    def message(self):
        return self.client.receive("window/showMessage")["params"]["message"]


@pytest.fixture(scope="session")
def client():
    started = Client({"window": {"showMessage": {}}})
    yield started
    assert started.stop() == 0


@pytest.fixture
def editor(client, tiny):
    yield Editor(client, tiny)
    for path in list(client.texts):
        client.close(path)
    client.ask("workspace/symbol", query="")  # so that all that the server has said so far has arrived
    said, client.inbox = [each for each in client.inbox if each["method"] == "window/showMessage"], []
    assert said == []


@pytest.fixture
def editor_with(tiny):
    """Starts a server of its own, for an editor with other abilities."""
    started = []

    def start(*arguments, **parameters):
        started.append(Client(*arguments, **parameters))
        return Editor(started[-1], tiny)

    yield start
    assert [each.stop() for each in started] == [0]
