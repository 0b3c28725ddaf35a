"""What `play` and `--screenshot` do with and without a display."""

import os
import subprocess
import sys

import pytest
from PIL import Image

linux_only = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")


def rondel(*arguments, **environment):
    without_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "rondel_tools", *map(str, arguments)]
    return subprocess.run(command, env=without_display | environment, capture_output=True, text=True, timeout=120)


@linux_only
def test_with_no_display_play_says_so():
    result = rondel("play")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith("There is no display")


def test_with_too_old_an_opengl_play_says_what_to_do(display):
    result = rondel("play", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLSL_VERSION_OVERRIDE="120")
    assert result.returncode == 1
    assert "needs OpenGL 3.3" in result.stderr
    assert "Traceback" not in result.stderr


@linux_only
@pytest.mark.usefixtures("display")  # where Xvfb is installed, so is Mesa
def test_a_screenshot_needs_no_display(tmp_path):
    result = rondel("run", "--game", "starwars", "--screenshot", tmp_path / "shot.png")
    assert result.returncode == 0, result.stderr
    with Image.open(tmp_path / "shot.png") as image:
        assert image.size == (1280, 720)
        assert len(image.getcolors(100_000)) > 100
