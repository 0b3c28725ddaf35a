#!/usr/bin/env python3
"""Installs the developer's tools into .venv if need be, and runs lint, types and tests. Arguments go to pytest.

    python3 tools/check.py
    python3 tools/check.py tests/docs -x
    python3 tools/check.py --install-only

Python 2.7 must be able to read this file, to say which Python is needed.
"""

import sys

from bootstrap.start import start

if __name__ == "__main__":
    sys.exit(start("check"))
