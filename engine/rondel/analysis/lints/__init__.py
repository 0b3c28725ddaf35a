"""Warnings that need all of the rules at once. A module for each."""
