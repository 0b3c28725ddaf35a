"""Checks each definition against the others, and keeps the results from one edit to the next."""
