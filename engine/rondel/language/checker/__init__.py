"""Resolves a script's names and checks its types. It gives the intermediate form, and changes nothing."""
