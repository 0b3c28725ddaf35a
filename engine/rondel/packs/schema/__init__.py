"""Checks entries against the JSON Schemas, and repairs them so that later checks can go on."""
