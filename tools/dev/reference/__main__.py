"""Writes the manual's generated pages."""

from dev.reference import PAGES, text_of

for page in PAGES:
    page.write_text(text_of(page), encoding="utf-8", newline="\n")
