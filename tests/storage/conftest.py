import json

import pytest

from rondel.runtime.snapshot import digest
from support import command


class Desk:
    """The tiny game with one mod, and a save of it in a folder of its own."""

    def __init__(self, bench):
        self.bench, self.save = bench, bench.folder / "saves" / "a.json"
        self.mod = bench.mod

    def start(self, content="", *options):
        result = command("run", "--game", self.bench.game, "--mod", self.mod(content), "--save", self.save, *options)
        assert result.status == 0, result.err

    def load(self, *options):
        return command("run", "--load", self.save, "--json", *options)

    def edit(self, change):
        """As someone who knows how the hash is made."""
        document = json.loads(self.save.read_bytes())
        change(document["state"])
        self.save.write_text(json.dumps(document | {"hash": digest(document["state"])}))

    @property
    def files(self):
        return {path.name: path.read_bytes() for path in self.save.parent.iterdir()}


@pytest.fixture
def desk(tiny, request):
    request.getfixturevalue("home")
    return Desk(tiny)
