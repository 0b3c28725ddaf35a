"""The rules model, and a reader for each section that turns its entries into plain data."""
