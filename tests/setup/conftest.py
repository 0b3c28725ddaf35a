import shutil

import pytest

from support import ROOT


@pytest.fixture
def checkout(tmp_path):
    """The set-up scripts and pyproject.toml alone, under an awkward name."""
    root = tmp_path / "my gämes [1]"
    shutil.copytree(ROOT / "tools/bootstrap", root / "tools/bootstrap", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("tools/play.py", "tools/check.py", "tools/bundle.py", "pyproject.toml"):
        shutil.copy(ROOT / name, root / name)
    return root
