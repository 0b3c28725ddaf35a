"""A script's text as a tree. It knows no names, so one parse serves every set of packs."""
