"""Folds a mod into the YAML of the packs below it: `rondel apply`."""
