"""Builds the standalone game. tools/bundle.py runs it in an environment that has PyInstaller."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
INTERNAL = "_internal"  # beside the program, with Python, the libraries and the packs
