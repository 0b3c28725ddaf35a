"""Works out where the frames of a sprite lie in a sheet."""

from __future__ import annotations

from rondel import limits
from rondel.source.nodes import Map
from rondel.source.report import Report

Rectangle = tuple[int, int, int, int]  # left, top, right, bottom


def frames_in(sheet: tuple[int, int], cut: Map, report: Report) -> list[Rectangle]:
    """`sheet` is its width and height in pixels. Gives nothing if it reports an error."""
    if not (size := cut.scalars("size")):
        return []
    width, height, place = int(size[0].plain()), int(size[-1].plain()), cut.entries["size"].place
    gap, margin = int(cut.value("gap", 0)), int(cut.value("margin", 0))
    (columns, spare_x), (rows, spare_y) = (
        divmod(whole - margin + gap, side + gap) for whole, side in zip(sheet, (width, height), strict=True)
    )
    shape = f"The sheet is {sheet[0]} by {sheet[1]} pixels"
    if min(columns, rows) < 1:
        report.error("bad-sprite", place, f"{shape}, too small for a cell of {width} by {height}.")
        return []
    if max(spare_x, spare_y) > margin + gap:
        message = f"{shape}, which is not a whole number of cells of {width} by {height}."
        report.warning("bad-sprite", place, message, "Check `size`, `gap` and `margin`.")
    cells, within = range(columns * rows), "The sheet"
    if row := cut.scalar("row"):
        if row.plain() > rows:
            report.error("bad-sprite", row.place, f"The sheet's last row is {rows}.", "Rows count from 1.")
            return []
        cells, within = cells[(int(row.plain()) - 1) * columns :][:columns], "The row"
    picked = cut.scalars("cells")
    if beyond := next((each for each in picked if each.plain() > len(cells)), None):
        report.error("bad-sprite", beyond.place, f"{within}'s last cell is {len(cells)}.", "Cells count from 1.")
        return []
    if len(picked or cells) > limits.SHEET_FRAMES:
        message = f"This cuts {len(picked or cells):,} frames, and the limit is {limits.SHEET_FRAMES}."
        report.error("limit", place, message, "Pick some with `row` or `cells`.")
        return []
    corners = (
        (margin + cell % columns * (width + gap), margin + cell // columns * (height + gap))
        for cell in [cells[int(each.plain()) - 1] for each in picked] or cells
    )
    return [(left, top, left + width, top + height) for left, top in corners]
