"""Checks that need all of the rules at once. Each takes the analyses of every mode, and a report."""

from rondel.analysis.lints import (
    assets,
    columns,
    glyphs,
    lab,
    overrides,
    renames,
    translations,
    undeclared_packs,
    unread_stats,
    waivers,
)

# These run even when the rules have errors.
ALWAYS = (
    assets.check_assets,
    columns.check_columns,
    glyphs.check_glyphs,
    lab.check_lab,
    renames.check_renames,
    undeclared_packs.check_requirements,
    waivers.check_waivers,
)
# These would mislead on rules that have an error.
WHEN_VALID = (overrides.note_overrides, translations.check_translations, unread_stats.check_stats_are_read)
