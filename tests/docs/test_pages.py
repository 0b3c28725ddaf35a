"""Every example in the manual works, every link leads somewhere, and the reference pages follow the code."""

import re
from dataclasses import fields
from urllib.parse import unquote, urlsplit

import pytest

from dev.builtins_page import REFRESH, builtins_page
from manual import PAGES, anchors, links, run_examples
from rondel import limits
from rondel.packs.schema.schemas import load_schema
from rondel_tools.commands import COMMANDS
from support import ROOT, shipped

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text_of(name):
    return (ROOT / "docs/modder/reference" / name).read_text(encoding="utf-8")


@each_page
def test_examples_work(page, tmp_path):
    run_examples(page, tmp_path)


@each_page
def test_relative_links_resolve(page):
    for link in map(urlsplit, links(page)):
        if not link.scheme:
            target = page.parent / unquote(link.path) if link.path else page
            assert target.exists(), link.geturl()
            assert not link.fragment or link.fragment in anchors(target), link.geturl()


def test_builtins_page_is_current():
    assert text_of("builtins.md") == builtins_page(), f"Refresh it with: {REFRESH}"


def test_limits_page_states_every_limit():
    rows = re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+) \|", text_of("limits.md"), re.MULTILINE)
    stated = {name: int(number.replace(",", "")) for name, number in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_packs_page_names_every_section_and_manifest_key():
    keys = [*load_schema("pack")["properties"], *load_schema("manifest")["properties"]]
    assert [key for key in keys if f"`{key}`" not in text_of("packs.md")] == []


def test_concepts_page_spells_every_event_of_the_engine():
    hooks = shipped("loop").ruleset().hooks
    events = [getattr(hooks, field.name) for field in fields(hooks)]
    spelt = [f"`{hook.name}({', '.join(each.name for each in hook.signature.parameters)})`" for hook in events]
    assert [event for event in spelt if event not in text_of("concepts.md")] == []


def test_commands_page_names_every_command():
    assert [name for name in COMMANDS if f"`rondel {name}" not in text_of("commands.md")] == []
