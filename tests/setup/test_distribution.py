"""A wheel built from the sdist holds all the data, and plays away from the checkout. Installing needs no compiler."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import requires

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from rondel.shipped import shipped_packs
from rondel.window.launch import ARCADE
from support import ROOT, write_pack

PLAY = """
import sys, rondel.shipped, rondel_tools.main
print(rondel.shipped.SCHEMAS, *rondel.shipped.shipped_packs(), sep="\\n", file=sys.stderr)
sys.exit(rondel_tools.main.main(["run", "--mod", "extra", "--do", "tick", "--json"]))
"""


def built(builder, source, folder):
    return next(builder(str(source)).build(directory=str(folder), versions=["standard"]))


def test_wheel_from_the_sdist_plays_outside_the_checkout(tmp_path):
    shutil.unpack_archive(built(SdistBuilder, ROOT, tmp_path), tmp_path / "source")
    (source,) = (tmp_path / "source").iterdir()
    write_pack(source / "mods/extra", "patch: {allies.hero.stats.gold: 77}")
    site = tmp_path / "site"
    with zipfile.ZipFile(built(WheelBuilder, source, tmp_path)) as wheel:
        wheel.extractall(site)
    variables = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    schemas, *packs = done.stderr.splitlines()
    assert schemas == str(site.resolve() / "rondel/data/schemas")
    assert set(packs) == {*shipped_packs(), "extra"}
    assert json.loads(done.stdout)["player"]["stats"]["gold"] == 77


def dependencies():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return {each.name: each for each in map(Requirement, listed)}


@pytest.mark.parametrize(
    ("python", "machine", "included"),
    [("3.13", "x86_64", True), ("3.11", "arm64", True), ("3.14", "AMD64", False), ("3.11", "aarch64", False)],
)
def test_pip_leaves_arcade_out_where_its_pins_have_no_wheels(python, machine, included):
    assert dependencies()["arcade"].marker.evaluate({"python_version": python, "platform_machine": machine}) == included


def test_the_command_that_adds_arcade_gives_a_whole_window():
    assert f"pip install --no-deps {ARCADE}" in (ROOT / "README.md").read_text("utf-8")
    needed = {each.name for each in map(Requirement, requires("arcade")) if not each.marker}
    assert needed <= {name for name, each in dependencies().items() if not each.marker}
