#!/usr/bin/env python3
"""Installs Rondel into .venv if need be, and runs it. Arguments go to `rondel`.

    python3 tools/play.py
    python3 tools/play.py validate my_mod

Python 2.7 must be able to read this file, to say which Python is needed.
"""

import sys

from bootstrap.start import start

if __name__ == "__main__":
    sys.exit(start("play"))
