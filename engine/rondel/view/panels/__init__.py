"""One view for each type of panel."""

from __future__ import annotations

from typing import Any

from rondel.rules import panels
from rondel.view.panels.actions import ActionsView
from rondel.view.panels.base import PanelView
from rondel.view.panels.board import BoardView
from rondel.view.panels.container import ContainerView
from rondel.view.panels.goals import GoalsView
from rondel.view.panels.line_up import LineUpView
from rondel.view.panels.stats import StatsView
from rondel.view.panels.words import LogView, TextView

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
