"""Tools for those who work on Rondel itself, which the wheel leaves out. Run one as `python -m dev.NAME`."""
