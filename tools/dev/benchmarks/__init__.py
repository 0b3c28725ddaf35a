"""A module here is a benchmark if it has `measure(options)`, which yields lines. `configure(parser)` adds options."""
