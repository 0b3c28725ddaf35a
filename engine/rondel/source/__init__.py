"""Text as it was written: files read into located nodes, and the diagnostics that point into them."""
