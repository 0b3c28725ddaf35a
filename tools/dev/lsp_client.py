"""A small editor that talks to a real `rondel lsp` process, for the tests and the benchmark."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from rondel_tools.editor import rondel_command

Message = dict[str, Any]


class Refused(Exception):
    """The server answered with an error."""

    def __init__(self, error: Message) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]


class Client:
    def __init__(self, capabilities: Message | None = None, *, program: Path | None = None, **parameters: Any) -> None:
        command = [str(program)] if program else rondel_command()
        self.process = subprocess.Popen([*command, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.inbox: list[Message] = []  # what the server has sent and nobody has waited for
        self.texts: dict[Path, str] = {}
        self._numbers, self._versions = count(1), dict[Path, int]()
        start = {"processId": None, "rootUri": None, "capabilities": capabilities or {}, **parameters}
        self.capabilities = self.ask("initialize", **start)["capabilities"]
        self.tell("initialized")

    def send(self, **message: Any) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, is_it: Callable[[Message], bool]) -> Message:
        assert self.process.stdout
        while (found := next(filter(is_it, self.inbox), None)) is None:
            headers = dict(line.split(b": ") for line in iter(self._line, b""))
            self.inbox.append(json.loads(self.process.stdout.read(int(headers[b"Content-Length"]))))
        self.inbox.remove(found)
        return found

    def _line(self) -> bytes:
        assert self.process.stdout
        if not (line := self.process.stdout.readline()):
            raise EOFError("The server has stopped.")
        return line.strip()

    def receive(self, method: str) -> Message:
        return self.wait_for(lambda message: message.get("method") == method)

    def tell(self, method: str, **parameters: Any) -> None:
        self.send(method=method, params=parameters)

    def ask(self, method: str, **parameters: Any) -> Any:
        self.send(id=(number := next(self._numbers)), method=method, params=parameters)
        answer = self.wait_for(lambda message: message.get("id") == number and "method" not in message)
        if "error" in answer:
            raise Refused(answer["error"])
        return answer["result"]

    def ask_about(self, path: Path, method: str, **parameters: Any) -> Any:
        return self.ask(f"textDocument/{method}", textDocument={"uri": path.as_uri()}, **parameters)

    def type(self, path: Path, text: str) -> None:
        """Opens a file with this text, or replaces its text. Nothing is saved."""
        self._versions[path] = next(self._numbers)
        document = {"uri": path.as_uri(), "version": self._versions[path]}
        if path in self.texts:
            self.tell("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])
        else:
            self.tell("textDocument/didOpen", textDocument={**document, "languageId": "yaml", "text": text})
        self.texts[path] = text

    def close(self, path: Path) -> None:
        del self.texts[path], self._versions[path]
        self.tell("textDocument/didClose", textDocument={"uri": path.as_uri()})

    def diagnostics(self, path: Path) -> list[Message]:
        """Waits for the next of this file's latest version."""

        def is_it(message: Message) -> bool:
            given = message["params"] if message.get("method") == "textDocument/publishDiagnostics" else {}
            return (given.get("uri"), given.get("version")) == (path.as_uri(), self._versions.get(path))

        found: list[Message] = self.wait_for(is_it)["params"]["diagnostics"]
        return found

    def stop(self) -> int:
        self.ask("shutdown")
        self.send(method="exit")
        with self.process:
            return self.process.wait()
