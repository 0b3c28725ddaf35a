"""The plots. Each names its rules and its bot, so it still makes sense when pasted elsewhere."""

from __future__ import annotations

import io
import math
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from rondel.rules.metrics import WIN_RATE
from rondel.source.text import printable
from rondel_tools.lab.findings import Data
from rondel_tools.lab.intervals import bonferroni
from rondel_tools.lab.page import Picture
from rondel_tools.lab.standings import VERDICTS, option_groups
from rondel_tools.lab.story import COURSE, LOSSES, SOURCES
from rondel_tools.lab.wording import number, sign_of
from rondel_tools.output import counted

_STYLE = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False, "font.size": 9}
_INK, _OTHER_INK, _GOOD, _BAD, _GREY = "#2a6f97", "#8e44ad", "#00875f", "#d55e00", "#8a8a8a"
_BY_SIGN = {1: _GOOD, -1: _BAD, 0: _GREY}
_PALE = {1: "#6cc3a5", -1: "#efa56b"}
_MOST_IN_ONE_COLUMN = 40
_MOST_CAUSES = 7
_MOST_BARS = 60
_MOST_CELLS_A_SIDE = 12
_LETTERS_AN_INCH = 17  # of a caption


def sim_pictures(found: Data) -> dict[str, list[Picture]]:
    """By the heading that a page gives them."""
    pictures: dict[str, list[Picture]] = {}
    with rc_context(_STYLE):  # type: ignore[arg-type]
        for heading, title, axes in _sim_plots(found):
            pictures.setdefault(heading, []).append(_finish(axes, title, _caption(found)))
    return pictures


def _caption(found: Data) -> str:
    return f"{found['rules']}; {counted(found['runs'], 'game')}"


def _sim_plots(found: Data) -> Iterator[tuple[str, str, Axes]]:
    rows, clock = found["by_time"], found["names"][found["clock"]]
    if len(rows) > 1:
        axes = _axes(clock, "Games not lost, with the 95% interval")
        _band(axes, [row["time"] for row in rows], [row["alive"] for row in rows], "value", steps=True)
        _as_shares(axes)
        yield LOSSES, "Survival", axes
        if found["lost"]:
            yield LOSSES, "Losses by cause", _losses(found, clock)
        for name in dict.fromkeys(name for row in rows for name in row["gauges"]):
            yield COURSE, f"{found['names'][name]} in the games still going", _gauge(rows, name, clock)
    for name, cells in found["tables"].items():
        if cells:
            yield (
                SOURCES,
                f"{found['names'][name]} each time, by what was in use",
                _gear(cells, found["table_gaps"][name]),
            )


def _gauge(rows: Sequence[Data], name: str, clock: str) -> Axes:
    axes, sampled = _axes(clock, "Median and middle 80% of games"), [row for row in rows if name in row["gauges"]]
    _band(axes, [row["time"] for row in sampled], [row["gauges"][name] for row in sampled], "median")
    if both := [row for row in sampled if name in row["by_outcome"]]:
        for side, label, colour in (("won", "mean of the winners", _GOOD), ("lost", "mean of the losers", _BAD)):
            means = [row["by_outcome"][name][side] for row in both]
            axes.plot([row["time"] for row in both], means, color=colour, linestyle="--", linewidth=1.2, label=label)
        axes.legend(frameon=False)
    axes.set_ylim(bottom=min(0, axes.dataLim.ymin))
    return axes


def target_pictures(sides: Mapping[str, Data]) -> list[Picture]:
    """One for each target: its band, and each side's figure with its interval."""
    by_target: dict[tuple[str, str], dict[str, Data]] = {}
    for side, found in sides.items():
        for check in found["targets"]:
            by_target.setdefault((check["id"], check["metric"]), {})[side] = check
    with rc_context(_STYLE):  # type: ignore[arg-type]
        return [
            _finish(_target(checks), name, f"{metric}; the band is the target")
            for (name, metric), checks in by_target.items()
        ]


def _target(checks: Mapping[str, Data]) -> Axes:
    axes, first = _axes("", "", whole=False, height=1.1 + 0.25 * len(checks)), next(iter(checks.values()))
    _whiskers(axes, [(side, check, _GOOD if check["met"] else _BAD) for side, check in checks.items()])
    ends = [0, *(check[key] or 0 for check in checks.values() for key in ("low", "high", "min", "max"))]
    left, right = (0, 1) if first["metric"] == WIN_RATE else (min(ends) * 1.15, max(ends) * 1.15 or 1)
    low, high = (end if first[key] is None else first[key] for key, end in (("min", left), ("max", right)))
    axes.axvspan(low, high, color=_GOOD, alpha=0.18, linewidth=0)
    axes.set_xlim(left, right)
    if first["metric"] == WIN_RATE:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    return axes


def _whiskers(axes: Axes, rows: Sequence[tuple[str, Data, str]]) -> None:
    """A labelled line for each estimate and colour, from the top down."""
    for y, (_, estimate, colour) in enumerate(rows):
        if None not in (estimate["low"], estimate["high"]):
            axes.plot([estimate["low"], estimate["high"]], [y, y], color=colour, linewidth=1.6)
        axes.plot(estimate["value"], y, "o", color=colour, markersize=4.5, clip_on=False)
    axes.set_yticks(range(len(rows)), [printable(label) for label, _, _ in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def _changes(rows: Sequence[tuple[str, Data, str]], across: str) -> Axes:
    axes = _axes(across, "", whole=False, height=1.5 + 0.19 * len(rows))
    axes.axvline(0, color="#222222", linewidth=0.8)
    _whiskers(axes, rows)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.2)
    return axes


def rank_picture(found: Data) -> Picture:
    """Every kind of choice on one scale, in up to two columns."""
    blocks = [block for title, rows in option_groups(found).items() if (block := _block(title, rows))]
    columns: list[list[str | Data]] = [[] for _ in range(1 if sum(map(len, blocks)) <= _MOST_IN_ONE_COLUMN else 2)]
    for block in sorted(blocks, key=len, reverse=True):
        shortest = min(columns, key=len)
        shortest += [""] * bool(shortest) + block
    columns = [column for column in columns if column] or [["No effect could be measured"]]
    length, reach = max(map(len, columns)), _reach(found["options"])
    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure((2 + 4 * len(columns), 1.6 + 0.17 * length), layout="constrained")
        panels = figure.subplots(1, len(columns), squeeze=False, gridspec_kw={"wspace": 0.08})[0]
        for axes, column in zip(panels, columns, strict=True):
            _rank_column(axes, column, length, reach)
        key = "Bars are 95% intervals. A strong colour is beyond chance for so many options; a pale one may be luck."
        return _finish(axes, "What each option is worth", f"{key}\n{_caption(found)}")


def _block(title: str, options: Sequence[Data]) -> list[str | Data]:
    """A title and its options, or nothing if none has an effect."""
    known = [row for row in options if row["effect"]]
    surest = sorted(known, key=lambda row: row["effect"]["high"] - row["effect"]["low"])[:_MOST_BARS]
    cut = f" ({len(surest)} of {len(known)})" * (len(surest) < len(known))
    return [title + cut, *(row for row in known if row in surest)] if known else []


def _reach(options: Sequence[Data]) -> float:
    """Half the scale. A few rare options have huge intervals, and must not squeeze all the others."""
    known = [row for row in options if row["effect"]]
    ends = sorted(max(-row["effect"]["low"], row["effect"]["high"]) for row in known) or [1]
    sure = [abs(row["effect"]["value"]) for row in known if row["sure"]]
    return 1.1 * float(max([ends[len(ends) * 9 // 10], *sure]))


def _rank_column(axes: Axes, lines: Sequence[str | Data], length: int, reach: float) -> None:
    """Each line is a title or an option."""
    labels = [printable(line if isinstance(line, str) else line["id"]) for line in lines]
    axes.set_yticks(range(len(lines)), labels)
    for y, (line, label) in enumerate(zip(lines, axes.get_yticklabels(), strict=True)):
        if isinstance(line, str):
            label.set_fontweight("bold")
            aside = "by choice" * bool(line)
        else:
            _rank_bar(axes, y, line, reach)
            verdict = f", {line['verdict']}" if line["verdict"] in VERDICTS else ""
            aside = f"{line['take_rate']['value']:.0%}{verdict}"
        axes.text(1.03, y, aside, transform=axes.get_yaxis_transform(), va="center_baseline", size=8, color="#555555")
    axes.axvline(0, color="#222222", linewidth=0.8)
    axes.set(xlim=(-reach, reach), ylim=(length - 0.4, -0.6), xlabel="Change in win rate from taking it once")
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda value, _: number(value, WIN_RATE, "+"))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x", alpha=0.25)


def _rank_bar(axes: Axes, y: int, option: Data, reach: float) -> None:
    effect, sign = option["effect"], sign_of(option["effect"])
    colour = _PALE[sign] if sign and not option["sure"] else _BY_SIGN[sign]
    marker = ">" if effect["value"] > reach else "<" if effect["value"] < -reach else "o"
    axes.axhline(y, color="#f0f0f0", linewidth=0.6, zorder=0)
    axes.plot([effect["low"], effect["high"]], [y, y], color=colour, linewidth=2.4 if option["sure"] else 1.4)
    axes.plot(max(-reach, min(reach, effect["value"])), y, marker, color=colour, markersize=4.5, clip_on=False)


def compare_pictures(found: Data) -> list[Picture]:
    caption, rows = f"A: {found['a']['rules']}. B: {_caption(found['b'])}", []
    with rc_context(_STYLE):  # type: ignore[arg-type]
        survival = _axes(found["clock"], "Games not lost, with the 95% interval")
        for side, colour in (("a", _INK), ("b", _OTHER_INK)):
            times = found[side]["alive"]
            _band(survival, [row["time"] for row in times], times, "value", steps=True, colour=colour)
            survival.lines[-1].set_label(side.upper())
        survival.legend(frameon=False)
        _as_shares(survival)
        for name, metric in found["metrics"].items():
            if scale := 1 if name == WIN_RATE else abs(metric["a"]["value"]):
                change = {key: end and end / scale for key, end in metric["difference"].items()}
                colour = {"better": _GOOD, "worse": _BAD, "higher": _INK, "lower": _INK}.get(metric["verdict"], _GREY)
                rows.append((f"{name} (points)" if name == WIN_RATE else name, change, colour))
        changes = _changes(rows, "B - A as a share of A, with the 95% interval")
        return [_finish(survival, "Survival", caption), _finish(changes, "What B changes", caption)]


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


def _gear(cells: Sequence[Data], gaps: Sequence[Data]) -> Axes:
    rows, columns = (_commonest(cells, key) for key in ("using", "by"))
    drawn = [(c, gap) for c, gap in zip(cells, gaps, strict=True) if c["using"] in rows and c["by"] in columns]
    shown = {
        (c["using"], c["by"]): (_beyond_noise(gap, len(drawn)), f"{number(c['mean'])}\nn={c['times']:,}")
        for c, gap in drawn
    }
    return _grid(rows, columns, shown, "Against the column's mean")


def _beyond_noise(estimate: Data, cells: int, usual: float = 0) -> float:
    """How far an estimate is from the usual value, or 0 if chance could put one of so many cells that far."""
    value, stretch = estimate["value"] or 0, bonferroni(cells)
    gap = value - round(usual, 6)
    ends = {key: None if end is None else gap + (end - value) * stretch for key, end in estimate.items()}
    return gap * abs(sign_of(ends))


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
            means = {(_label(p, 0), _label(p, 1)): p["estimate"] for p in points}
            usual = fmean(each["value"] for each in means.values())
            rows, columns = (list(dict.fromkeys(side)) for side in zip(*means, strict=True))
            cells = {
                cell: (_beyond_noise(each, len(means), usual), number(each["value"], figure))
                for cell, each in means.items()
            }
            axes = _grid(rows, columns, cells, f"Against the mean, {number(usual, figure)}", figure)
            axes.set(ylabel=paths[0], xlabel=paths[1])
        return [_finish(axes, found["name"], f"{found['rules']}; {counted(points[0]['runs'], 'game')} a point")]


def _label(point: Data, index: int) -> str:
    """A flag or a choice is shown by its word."""
    written: str = point["written"][index]
    return written if written.isidentifier() else f"{point['values'][index]:g}"


def _axes(across: str, up: str, *, whole: bool = True, width: float = 6, height: float = 3.6) -> Axes:
    axes = Figure((width, height), layout="constrained").subplots()
    axes.set(xlabel=printable(across), ylabel=up)
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=whole, steps=[1, 2, 5, 10]))
    return axes


def _band(
    axes: Axes, across: Sequence[float], bands: Sequence[Data], middle: str, *, steps: bool = False, colour: str = _INK
) -> None:
    low, line, high = ([math.nan if b[key] is None else b[key] for b in bands] for key in ("low", middle, "high"))
    if steps and across:  # or the last step would have no width, and its interval would not show
        across, low, line, high = [*across, across[-1] + 0.5], *(each + each[-1:] for each in (low, line, high))
    axes.fill_between(across, low, high, color=colour, alpha=0.2, linewidth=0, step="post" if steps else None)
    axes.plot(across, line, color=colour, drawstyle="steps-post" if steps else "default")
    axes.grid(axis="y", alpha=0.3)


def _as_shares(axes: Axes) -> None:
    axes.set_ylim(0, 1.02)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _grid(
    rows: Sequence[str],
    columns: Sequence[str],
    cells: Mapping[tuple[str, str], tuple[float, str]],
    scale: str,
    figure: str = "",
) -> Axes:
    """Each cell has a difference, which colours it, and a text."""
    axes = _axes("", "", width=max(6, 2.6 + 0.55 * len(columns)), height=max(3.6, 1.8 + 0.36 * len(rows)))
    values = [[cells.get((row, column), (math.nan,))[0] for column in columns] for row in rows]
    most = max(abs(difference) for difference, _ in cells.values()) or 1
    image = axes.imshow(values, cmap="PuOr_r", vmin=-most, vmax=most, aspect="auto")
    ticks = PercentFormatter(1) if figure == WIN_RATE else None
    axes.figure.colorbar(image, ax=axes, label=f"{scale}\n0 if within noise", format=ticks)
    for y, row in enumerate(rows):
        for x, column in enumerate(columns):
            if cell := cells.get((row, column)):
                ink = "white" if abs(cell[0]) > 0.6 * most else "black"
                axes.text(x, y, cell[1], ha="center", va="center", color=ink, fontsize=8)
    slanted: dict[str, Any] = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"}
    axes.set_xticks(range(len(columns)), map(printable, columns), **slanted if len(columns) > 5 else {})
    axes.set_yticks(range(len(rows)), map(printable, rows))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return axes


def _finish(axes: Axes, title: str, caption: str) -> Picture:
    figure, png = axes.figure, io.BytesIO()
    assert isinstance(figure, Figure)
    figure.suptitle(printable(title), fontweight="bold")
    width = figure.get_figwidth()
    lines = (textwrap.fill(printable(line), int(width * _LETTERS_AN_INCH)) for line in caption.splitlines())
    figure.supxlabel("\n".join(lines), fontsize=7.5, color="#555555")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a pack's letter that the font lacks shows as a box
        figure.savefig(png, format="png", dpi=150)
    return Picture(title, png.getvalue(), width)
