"""The server runs in this process, so that what it keeps can be counted."""

import asyncio
import gc
import io
from concurrent.futures import Future

from rondel_tools.lsp.features import new_server


def test_an_edit_leaves_no_future_behind(tmp_path):
    server, uri = new_server(), (tmp_path / "notes.yaml").as_uri()
    server.protocol.set_writer(io.BytesIO())

    def send(method, params, **more):
        message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        server.protocol.handle_message(server.protocol.structure_message(message))

    async def futures_after(versions):
        for version in versions:
            document = {"uri": uri, "version": version}
            send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": f"a: {version}"}]})
        await server.settled()
        gc.collect()
        return sum(type(each) is Future for each in gc.get_objects())

    async def edit():
        send("initialize", {"capabilities": {}}, id=1)
        send("textDocument/didOpen", {"textDocument": {"uri": uri, "languageId": "yaml", "version": 0, "text": ""}})
        assert await futures_after(range(1, 5)) >= await futures_after(range(5, 50))

    asyncio.run(edit())
    assert server.workspace.get_text_document(uri).source == "a: 49"
