#!/usr/bin/env python3
"""Builds the standalone game for this system as OUT_DIR/rondel and a zip. It installs its tools into .venv-bundle.

    python3 tools/bundle.py OUT_DIR

Python 2.7 must be able to read this file, to say which Python is needed.
"""

import sys

from bootstrap.start import start

if __name__ == "__main__":
    sys.exit(start("bundle"))
