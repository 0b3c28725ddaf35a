"""From the checked tree to a Ruleset. Each module reads one concept; `build` says in which order."""
