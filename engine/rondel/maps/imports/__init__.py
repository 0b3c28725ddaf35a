"""Reads other programs' JSON map files, as the `imports` section of a game describes them."""
