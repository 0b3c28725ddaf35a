"""The plots. Each names its rules and its bot, so it still makes sense when pasted elsewhere."""

from __future__ import annotations

import io
import math
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from rondel.rules.metrics import WIN_RATE
from rondel.source.text import printable
from rondel_tools.lab.findings import Data
from rondel_tools.lab.page import Picture
from rondel_tools.lab.wording import number
from rondel_tools.output import counted

_STYLE = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False, "font.size": 9}
_INK = "#2a6f97"
_MOST_CAUSES = 7
_MOST_BARS = 60
_MOST_CELLS_A_SIDE = 20


def sim_pictures(found: Data) -> list[Picture]:
    with rc_context(_STYLE):  # type: ignore[arg-type]
        caption = f"{found['rules']}; {counted(found['runs'], 'game')}"
        return [_finish(axes, title, caption) for title, axes in _sim_plots(found)]


def _sim_plots(found: Data) -> Iterator[tuple[str, Axes]]:
    rows, clock = found["by_time"], found["names"][found["clock"]]
    if len(rows) > 1:
        axes = _axes(clock, "Games not lost, with the 95% interval")
        _band(axes, [row["time"] for row in rows], [row["alive"] for row in rows], "value", steps=True)
        _as_shares(axes)
        yield "Survival", axes
        if found["lost"]:
            yield "Losses by cause", _losses(found, clock)
        for name in dict.fromkeys(name for row in rows for name in row["gauges"]):
            axes, sampled = _axes(clock, "Median and middle 80% of games"), [r for r in rows if name in r["gauges"]]
            _band(axes, [row["time"] for row in sampled], [row["gauges"][name] for row in sampled], "median")
            axes.set_ylim(bottom=min(0, axes.dataLim.ymin))
            yield f"{found['names'][name]} in the games still going", axes
    for name, cells in found["tables"].items():
        if cells:
            yield f"{found['names'][name]} each time, by what was in use", _gear(cells)


def _losses(found: Data, clock: str) -> Axes:
    axes, named = _axes(clock, "Games lost"), list(found["losses_by_cause"])[:_MOST_CAUSES]
    times: dict[str, list[int]] = {cause: [] for cause in named}
    counts: dict[str, list[int]] = {cause: [] for cause in named}
    for row in found["by_time"]:
        for cause, count in row["lost"].items():
            times.setdefault(cause if cause in named else "others", []).append(row["time"])
            counts.setdefault(cause if cause in named else "others", []).append(count)
    first, last = found["by_time"][0]["time"], found["by_time"][-1]["time"]
    width = math.ceil((last - first + 1) / _MOST_BARS)
    edges = [time - 0.5 for time in range(first, last + width + 1, width)]
    labels = list(map(printable, times))
    axes.hist(list(times.values()), edges, weights=list(counts.values()), stacked=True, rwidth=0.85, label=labels)
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False)
    return axes


def _gear(cells: Sequence[Data]) -> Axes:
    rows, columns = (_commonest(cells, key) for key in ("using", "by"))
    shown = {(c["using"], c["by"]): (c["mean"], f"{number(c['mean'])}\nn={c['times']:,}") for c in cells}
    return _grid(rows, columns, shown)


def _commonest(cells: Sequence[Data], key: str) -> list[str]:
    often = dict.fromkeys(cell[key] for cell in sorted(cells, key=lambda cell: -cell["times"]))
    return sorted(list(often)[:_MOST_CELLS_A_SIDE])


def sweep_pictures(found: Data) -> list[Picture]:
    paths, points, figure = found["paths"], found["points"], found["metric"]
    with rc_context(_STYLE):  # type: ignore[arg-type]
        if len(paths) == 1:
            axes = _axes(paths[0], "Mean, with the 95% interval", whole=False)
            _band(axes, [point["values"][0] for point in points], [point["estimate"] for point in points], "value")
            if points[0]["written"][0].isidentifier():
                axes.set_xticks([point["values"][0] for point in points], [_label(point, 0) for point in points])
            axes.lines[0].set_marker("o")
            if figure == WIN_RATE:
                _as_shares(axes)
        else:
            means = {(_label(p, 0), _label(p, 1)): p["estimate"]["value"] for p in points}
            rows, columns = (list(dict.fromkeys(side)) for side in zip(*means, strict=True))
            axes = _grid(rows, columns, {cell: (mean, number(mean, figure)) for cell, mean in means.items()})
            axes.set(ylabel=paths[0], xlabel=paths[1])
        return [_finish(axes, found["name"], f"{found['rules']}; {counted(points[0]['runs'], 'game')} a point")]


def _label(point: Data, index: int) -> str:
    """A flag or a choice is shown by its word."""
    written: str = point["written"][index]
    return written if written.isidentifier() else f"{point['values'][index]:g}"


def _axes(across: str, up: str, *, whole: bool = True, height: float = 3.6) -> Axes:
    axes = Figure((6, height), layout="constrained").subplots()
    axes.set(xlabel=printable(across), ylabel=up)
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=whole, steps=[1, 2, 5, 10]))
    return axes


def _band(axes: Axes, across: Sequence[float], bands: Sequence[Data], middle: str, *, steps: bool = False) -> None:
    low, line, high = ([math.nan if b[key] is None else b[key] for b in bands] for key in ("low", middle, "high"))
    axes.fill_between(across, low, high, color=_INK, alpha=0.2, linewidth=0, step="post" if steps else None)
    axes.plot(across, line, color=_INK, drawstyle="steps-post" if steps else "default")
    axes.grid(axis="y", alpha=0.3)


def _as_shares(axes: Axes) -> None:
    axes.set_ylim(0, 1.02)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _grid(rows: Sequence[str], columns: Sequence[str], cells: Mapping[tuple[str, str], tuple[float, str]]) -> Axes:
    axes = _axes("", "", height=max(3.6, 1.4 + 0.36 * len(rows)))
    values = [[cells.get((row, column), (math.nan,))[0] for column in columns] for row in rows]
    lightest, darkest = axes.imshow(values, cmap="Blues", aspect="auto").get_clim()
    for y, row in enumerate(rows):
        for x, column in enumerate(columns):
            if cell := cells.get((row, column)):
                ink = "white" if cell[0] > lightest + 0.6 * (darkest - lightest) else "black"
                axes.text(x, y, cell[1], ha="center", va="center", color=ink, fontsize=8 if len(columns) < 9 else 5)
    axes.set_xticks(range(len(columns)), map(printable, columns), rotation=30 if len(columns) > 6 else 0)
    axes.set_yticks(range(len(rows)), map(printable, rows))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return axes


def _finish(axes: Axes, title: str, caption: str) -> Picture:
    figure, png = axes.figure, io.BytesIO()
    assert isinstance(figure, Figure)
    figure.suptitle(printable(title), fontweight="bold")
    axes.set_title(textwrap.fill(printable(caption), 90), fontsize=7.5, color="#555555")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a pack's letter that the font lacks shows as a box
        figure.savefig(png, format="png", dpi=150)
    return Picture(title, png.getvalue())
