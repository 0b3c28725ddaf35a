"""Turns the intermediate form into Python functions."""
