""".ci/run, on a machine whose package tools are stand-ins."""

import os
import subprocess
import sys

import pytest

from support import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Debian")
@pytest.mark.parametrize("absent", ["xdotool", "nothing"])
def test_installs_only_what_is_missing_and_ends_as_the_checks_do(absent, tmp_path):
    tools = {
        "dpkg-query": f'[ "$4" != {absent} ] && printf "installed "',
        "apt-get": 'echo apt-get "$@"',
        "sudo": '"$@"',
        "python3": f'[ "$1" = -c ] || {{ echo python3 "$@" | tee -a "{tmp_path}/ran"; exit 4; }}',
    }
    for name, script in tools.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    variables = {"PATH": f"{tmp_path}:{os.defpath}"}
    done = subprocess.run(["bash", ROOT / ".ci/run"], cwd=tmp_path, env=variables, capture_output=True, text=True)
    *installing, last = done.stdout.splitlines()
    assert (done.returncode, last) == (4, "python3 tools/check.py")
    assert installing[-1].endswith("--no-install-recommends xdotool") if absent == "xdotool" else not installing
    meanwhile = ["python3 tools/check.py --install-only"] * (absent == "xdotool")
    assert (tmp_path / "ran").read_text().splitlines() == [*meanwhile, last]
