"""One view for each type of panel."""

from __future__ import annotations

from typing import Any

from rondel.rules.presentation import panels
from rondel.window.panels.actions import ActionsView
from rondel.window.panels.base import PanelView
from rondel.window.panels.board import BoardView
from rondel.window.panels.container import ContainerView
from rondel.window.panels.goals import GoalsView
from rondel.window.panels.line_up import LineUpView
from rondel.window.panels.stats import StatsView
from rondel.window.panels.words import LogView, TextView

VIEWS: dict[type[panels.Panel], type[PanelView[Any]]] = {
    panels.ActionsPanel: ActionsView,
    panels.BoardPanel: BoardView,
    panels.ContainerPanel: ContainerView,
    panels.GoalsPanel: GoalsView,
    panels.LineUpPanel: LineUpView,
    panels.LogPanel: LogView,
    panels.StatsPanel: StatsView,
    panels.TextPanel: TextView,
}
