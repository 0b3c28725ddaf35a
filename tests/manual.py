"""Reads the manual's pages and runs their examples, by the convention that docs/developer/checks.md states."""

import doctest
import json
import re
import shlex
from contextlib import chdir
from functools import cache
from pathlib import Path
from unittest import mock

from markdown_it import MarkdownIt
from media_files import font, sheet

from rondel_tools.main import build_parser
from support import ROOT, Result, command

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_FILE_NAME = re.compile(r"# ([\w.-]+)/([\w./-]+\.ya?ml)\n")
_RONDEL = re.compile(r"(rondel|(python3?|py) (-m rondel_tools|tools[/\\]play\.py))( |$)")
_ONLY_PARSED = re.compile(
    r"(git clone|cd|(python3? -m )?pipx? install|sudo apt(-get)? install|brew install|python3? -m venv"
    r"|(python3?|py) tools[/\\](check|bundle)\.py|(bash )?\.ci/run)( |$)"
)


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    return [target for child in inline if (target := child.attrs.get("href") or child.attrs.get("src"))]


@cache
def anchors(page):
    """As GitHub makes them from headings."""
    found = tokens(page)
    titles = (found[index + 1].content for index, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def run_examples(page, folder):
    with chdir(folder), mock.patch("tqdm.tqdm.display"):  # a progress bar would show only on a slow machine
        examples = _Examples()
        for block in tokens(page):
            if block.type == "fence":
                examples.run(block.info.strip(), block.content, f"{page.name}:{block.map[0] + 1}")
        examples.check_packs()


def matches(shown, printed):
    """`...` stands for any text, and all runs of white space are alike."""
    parts = re.split(r"\s*(?<!\.)\.\.\.(?!\.)\s*", " ".join(shown.split()))
    return re.fullmatch(".*?".join(map(re.escape, parts)), " ".join(printed.split())) is not None


class _Examples:
    def __init__(self):
        self.packs = {}  # where each was begun, by folder
        self.names = {}

    def run(self, language, text, where):
        if language == "yaml":
            self.write(text, where)
        elif language == "console":
            _session(text, where)
        elif language in ("sh", "bash"):
            lines = (line for line in text.replace("\\\n", " ").splitlines() if line.strip()[:1] not in ("", "#"))
            _session("".join(f"$ {line}\n" for line in lines), where)
        elif language == "python" and text.startswith(">>>"):
            test, report = doctest.DocTestParser().get_doctest(text, self.names, where, where, 0), []
            doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, out=report.append, clear_globs=False)
            assert not report, "".join(report)
            self.names = test.globs
        elif language == "python":
            exec(compile(text, where, "exec"), self.names)
        elif language == "json":
            json.loads(text)
        else:
            assert language == "text", f"{where}: no test knows how to run a block marked '{language}'"

    def write(self, text, where):
        named = _FILE_NAME.match(text)
        pack, name = named.groups() if named else (f"example_{len(self.packs) + 1}", "rules.yaml")
        path, manifest = Path(pack, name), Path(pack, "pack.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        if not manifest.exists():
            manifest.write_text(f'id: {pack}\nversion: 1.0.0\nrequires: {{loop: "*"}}\n', encoding="utf-8")
        path.write_text(text, encoding="utf-8")
        for file in re.findall(r"(?:image|file): (\w+\.(?:png|ttf))\b", text):  # a page cannot show these
            Path(pack, file).write_bytes(sheet(4, 4) if file.endswith(".png") else font(text))
        self.packs.setdefault(pack, where)

    def check_packs(self):
        for pack, where in self.packs.items():
            result = command("test", pack)  # this validates too
            sound = result.status == 0 and "warning[" not in result.err
            assert sound != pack.startswith("broken"), f"{where}: the pack {pack}\n{result.out}{result.err}"


def _session(text, where):
    before, *entries = re.split(r"^\$ ", text.replace("\\\n", " "), flags=re.MULTILINE)
    assert entries and not before.strip(), f"{where}: a command starts with '$ '"
    status = 0
    for entry in entries:
        line, _, shown = entry.partition("\n")
        if line == "echo $?":
            result = Result(0, str(status), "")
        else:
            assert status == 0, f"{where}: exit status {status} before '{line}'"
            result = _execute(line.strip(), where)
        status, printed = result.status, result.out + result.err
        assert not shown.strip() or matches(shown, printed), f"{where}: '{line}' prints\n{printed}"
    assert status == 0, f"{where}: '{line}' ends with exit status {status}\n{printed}"


def _execute(line, where):
    if line.startswith("cat "):
        return Result(0, Path(shlex.split(line)[1]).read_text(encoding="utf-8"), "")
    if start := _RONDEL.match(line):
        arguments = shlex.split(line[start.end() :], comments=True)
        if arguments and arguments[0] != "play" and "--screenshot" not in arguments:
            return command(*arguments)
        try:
            build_parser().parse_args(arguments)
        except SystemExit as stop:
            return Result(stop.code, "", "The command line is refused.")
    else:
        assert _ONLY_PARSED.match(line) and shlex.split(line), f"{where}: no test knows how to run '{line}'"
    return Result(0, "", "")
