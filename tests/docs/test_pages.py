"""Every example in the manual works, every link leads somewhere, and the reference pages follow the code."""

import re
from dataclasses import fields
from urllib.parse import unquote, urlsplit

import pytest

from dev import reference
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


@pytest.mark.parametrize("page", reference.PAGES, ids=lambda page: page.name)
def test_generated_page_is_current(page):
    assert page.read_text(encoding="utf-8") == reference.text_of(page), f"Refresh it with: {reference.REFRESH}"


def test_the_contents_link_to_every_page():
    contents = ROOT / "docs/README.md"
    listed = {contents.parent / urlsplit(link).path for link in links(contents)}
    assert set(PAGES) - listed == {ROOT / "README.md", contents}


def test_limits_page_states_every_limit():
    rows = re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+) \|", text_of("limits.md"), re.MULTILINE)
    stated = {name: int(number.replace(",", "")) for name, number in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_keys_page_names_every_section_and_manifest_key():
    keys = [*load_schema("pack")["properties"], *load_schema("manifest")["properties"]]
    assert [key for key in keys if f"`{key}`" not in text_of("keys.md")] == []


def test_concepts_page_spells_every_event_of_the_engine():
    hooks = shipped("loop").ruleset().hooks
    events = [getattr(hooks, field.name) for field in fields(hooks)]
    spelt = [f"`{hook.name}({', '.join(each.name for each in hook.signature.parameters)})`" for hook in events]
    assert [event for event in spelt if event not in text_of("concepts.md")] == []


def test_commands_page_names_every_command():
    assert [name for name in COMMANDS if f"\n## {name}" not in text_of("commands.md")] == []
