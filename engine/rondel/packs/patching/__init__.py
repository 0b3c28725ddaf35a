"""Inheritance and patches: how many writes become one value, and the record of those writes."""
