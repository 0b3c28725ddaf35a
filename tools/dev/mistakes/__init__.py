"""Makes single mistakes in packs, and measures how well each is reported: python -m dev.mistakes."""
