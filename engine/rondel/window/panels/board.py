"""The board that the player is on."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import arcade

from rondel.play.appearance import Appearance
from rondel.play.words import tr
from rondel.rules.model import DIRECTIONS, GameMap
from rondel.rules.presentation.panels import BoardPanel
from rondel.runtime.state import Cell, Thing
from rondel.window import badges, carrying, pictures, theme, tooltips
from rondel.window.carrying import Zone
from rondel.window.geometry import Box, Point, centred
from rondel.window.panels.base import PanelView
from rondel.window.panels.camera import Camera, aim
from rondel.window.panels.ground import CHUNK, Ground
from rondel.window.stacks import stacked
from rondel.window.stage import Stage
from rondel.window.ui import Line, Spot

_MOST_IN_A_TOOLTIP = 3
_WIDEST_REACH = 15
_SMALLEST_CLEAR_TILE = 32


class _Tile(NamedTuple):
    x: int
    y: int
    texture: arcade.Texture


class _Standing(NamedTuple):
    """A thing to draw, with those like it that share its cell."""

    thing: Thing
    cell: Cell
    looks: Appearance
    number: int
    rank: int  # among the different things of its layer in the cell
    crowd: int


class BoardView(PanelView[BoardPanel]):
    stretches = True
    takes_drops_anywhere = False
    is_backdrop = False

    def __init__(self, panel: BoardPanel, stage: Stage) -> None:
        super().__init__(panel, stage)
        self._grounds: dict[GameMap, Ground] = {}
        self._surveyed: object = None
        self._scenery_for: object = None
        self._scenery: dict[tuple[int, int], _Tile | None] = {}  # of every cell in view, were it empty
        self._tiles: list[_Tile] = []
        self._standing: list[_Standing] = []
        self.camera: Camera | None = None

    def body_height(self, width: float) -> float:
        return 200

    def draw_body(self, box: Box) -> None:
        runtime, stage = self.session.runtime, self.stage
        board, player = runtime.grid.map, runtime.player
        if board not in self._grounds:
            self._grounds[board] = Ground(runtime.grid, stage.pictures, marks_edge=not self.is_backdrop)
        ground, cell = self._grounds[board], player.position
        followed = stage.motion.glide(player.id, (cell.x, cell.y), self.session.step_seconds)[0] if cell else (0, 0)
        self.camera = camera = aim(self.canvas, box, ground, followed)
        self._survey(ground, *camera.in_view())
        self._draw_ground(camera, ground)
        self._draw_lights(camera)
        pointed = self._offer_cells(camera)
        boxes = [self._draw_standing(camera, standing) for standing in self._standing]
        for standing, box in zip(self._standing, boxes, strict=True):  # last, so that no figure hides them
            if standing.looks.badges or standing.looks.caption:
                self._draw_labels(camera, standing.looks, box)
        if pointed:
            self._draw_reach(camera, pointed)

    def _survey(self, ground: Ground, columns: range, rows: range) -> None:
        if self._surveyed == (self.session.version, columns, rows):
            return
        self._surveyed, self._tiles, self._standing = (self.session.version, columns, rows), [], []
        if self._scenery_for != (ground, columns, rows):
            self._scenery_for = (ground, columns, rows)
            self._scenery = {(x, y): self._scenery_tile(ground, x, y) for y in rows for x in columns}
        cells = self.session.runtime.grid.cells
        for position, tile in self._scenery.items():
            cell = cells.get(position)
            if cell and cell.things:
                self._survey_cell(cell)
            elif tile:
                self._tiles.append(tile)
        self._standing.sort(key=lambda standing: standing.thing.kind.layer)

    def _scenery_tile(self, ground: Ground, x: int, y: int) -> _Tile | None:
        if not ground.is_inside(x, y) or (variant := ground.scenery_at(x, y)) is None:
            return None
        return _Tile(x, y, self.stage.pictures.texture(ground.board.art["scenery"], variant))

    def _survey_cell(self, cell: Cell) -> None:
        gallery, alike = self.stage.pictures, dict[tuple[int, Appearance], list[Thing]]()
        for thing in sorted(cell.things, key=lambda thing: thing.kind.layer):
            looks = self.stage.looks_of(thing)._replace(name="")  # the board shows no names
            alike.setdefault((thing.kind.layer, looks), []).append(thing)
        for (layer, looks), things in alike.items():
            sprite = looks.sprite
            if sprite and gallery.form(sprite) == "joins":
                self._tiles.append(_Tile(cell.x, cell.y, gallery.joined_texture(sprite, _joined(cell, things[0]))))
            elif layer < 0 and gallery.form(sprite) == "variants":
                self._tiles.append(_Tile(cell.x, cell.y, gallery.texture(sprite, pictures.scatter(cell.x, cell.y))))
            else:
                peers = [key for key in alike if key[0] == layer]
                self._standing.append(
                    _Standing(things[-1], cell, looks, len(things), peers.index((layer, looks)), len(peers))
                )

    def _draw_ground(self, camera: Camera, ground: Ground) -> None:
        columns, rows = camera.in_view()
        for row in range(rows.start // CHUNK, rows[-1] // CHUNK + 1):
            for column in range(columns.start // CHUNK, columns[-1] // CHUNK + 1):
                corner = camera.cell_box(column * CHUNK, row * CHUNK)
                self.canvas.stretch(
                    ground.chunk(column, row), Box(corner.x, corner.y, camera.tile * CHUNK, camera.tile * CHUNK)
                )
        if not (ground.board.endless or self.is_backdrop):
            corner = camera.cell_box(ground.columns.start, ground.rows.start)
            whole = Box(corner.x, corner.y, len(ground.columns) * camera.tile, len(ground.rows) * camera.tile)
            self.canvas.outline(whole.inset(-2), theme.faded(theme.MUTED, 0.25))
        for x, y, texture in self._tiles:
            self.canvas.stretch(texture, camera.cell_box(x, y))

    def _draw_lights(self, camera: Camera) -> None:
        for standing in self._standing if self.panel.light else ():
            if (radius := min(self.session.ask(self.panel.light, standing.thing, otherwise=0), _WIDEST_REACH)) > 0:
                centre, side = camera.cell_box(standing.cell.x, standing.cell.y).centre, 2 * radius * camera.tile
                self.canvas.stretch(pictures.glow(), centred(centre, side, side), theme.faded(theme.FIRE, 0.3))

    def _offer_cells(self, camera: Camera) -> Cell | None:
        """Lights up where the carried thing may go, and gives the cell that is pointed at."""
        stage, pointed = self.stage, None
        stage.zones.append(Zone(self.panel.id, camera.box, partial(self._all_at, camera)))
        if stage.carried:
            legal = carrying.targets(self.session, stage.carried, self.panel.id) or ()
            for cell in dict.fromkeys(each.cell if isinstance(each, Thing) else each for each in legal):
                if not (isinstance(cell, Cell) and cell.grid is self.session.runtime.grid):
                    continue
                box = camera.cell_box(cell.x, cell.y)
                if camera.box.holds(box.centre):
                    spot = Spot((self.panel, cell.x, cell.y), box, partial(stage.put_down, box.centre))
                    stage.offer_target(spot)
                    pointed = cell if self.ui.add(spot) else pointed
                    self.canvas.fill(box.inset(camera.tile / 16), theme.faded(theme.GOOD, 0.3))
            return pointed
        cell = self._cell_at(camera, self.ui.pointer) if camera.box.holds(self.ui.pointer) else None
        if cell and cell.things:
            uses = (
                carrying.use_for(self.session, self.panel.use, thing, self.stage.targeted)
                for thing in reversed(cell.things)
            )
            click = partial(self.session.attempt, *use) if (use := next(filter(None, uses), None)) else None
            if self.ui.add(
                Spot((self.panel, "pointed"), camera.cell_box(cell.x, cell.y), click, partial(self._tip, cell))
            ):
                return cell
        return None

    def _cell_at(self, camera: Camera, point: Point) -> Cell | None:
        return self.session.runtime.grid.at(*camera.cell_at(point))

    def _all_at(self, camera: Camera, point: Point) -> list[Cell | Thing]:
        cell = self._cell_at(camera, point)
        return [cell, *sorted(cell.things, key=lambda thing: thing.kind.layer)[::-1]] if cell else []

    def _draw_standing(self, camera: Camera, standing: _Standing) -> Box:
        """Returns the figure's box. A larger one keeps its feet in its cell."""
        stage, thing, looks, tile = self.stage, standing.thing, standing.looks, camera.tile
        (x, y), left = stage.motion.glide(thing.id, (standing.cell.x, standing.cell.y), self.session.step_seconds)
        spread = (standing.rank - (standing.crowd - 1) / 2) * min(0.4, 0.7 / standing.crowd)
        box = camera.cell_box(x + spread, y)
        size = tile if looks.size == 1 else self.canvas.snapped(tile * looks.size)
        figure = centred((box.centre[0], box.bottom - size / 2), size, size)
        if looks.colour:
            self.canvas.plate(figure, theme.faded(looks.colour, 0.25), looks.colour)
        stage.figure(thing.id, looks.sprite, figure.centre, size, left=left)
        stage.anchor(thing.id, figure.centre, size)
        if tile < _SMALLEST_CLEAR_TILE and thing is self.session.runtime.player:
            above = centred((box.centre[0], box.y - 8), 24, 16)
            self.canvas.text("\u25bc", above, theme.BOLD, theme.ACCENT, "centre", shadow=True)
        fill = stage.fill_of(thing, self.panel.bar)
        if fill and 0 < fill[0] < fill[1]:
            self.canvas.bar(box.inset(tile / 8, -2).cut_bottom(6)[0], fill[0] / fill[1], theme.BAD)
        if thing.statuses and tile >= _SMALLEST_CLEAR_TILE:
            stage.status_icons(thing, (box.right - 6, box.y + 6), 16, (0, 16))
        if standing.number > 1 and tile >= _SMALLEST_CLEAR_TILE:
            self.canvas.text(str(standing.number), box.cut_bottom(16)[0], theme.SMALL_BOLD, align="right", shadow=True)
        return figure

    def _draw_labels(self, camera: Camera, looks: Appearance, figure: Box) -> None:
        x, width = figure.centre[0], max(2.5 * camera.tile, 96)
        above = centred((x, max(figure.y - 8, camera.box.y + badges.SMALL / 2)), width, badges.SMALL)
        badges.draw_badges(self.stage, looks.badges, above, "centre")
        below = centred((x, min(figure.bottom + 9, camera.box.bottom - 8)), width, 16)
        self.canvas.text(looks.caption, below, theme.SMALL_BOLD, looks.colour or theme.TEXT, "centre", shadow=True)

    def _draw_reach(self, camera: Camera, centre: Cell) -> None:
        carried = self.session.thing(self.stage.carried.thing) if self.stage.carried else None
        radii = (
            self.session.ask(self.panel.radius, thing, otherwise=0.0)
            for thing in ([carried] if carried else centre.things)
        )
        radius = min(max(radii), _WIDEST_REACH)
        span = range(-int(radius), int(radius) + 1)
        reached = {(dx, dy) for dx in span for dy in span if dx * dx + dy * dy <= radius * radius}
        for dx, dy in sorted(reached):
            box = camera.cell_box(centre.x + dx, centre.y + dy)
            self.canvas.fill(box, theme.faded(theme.ACCENT, 0.13))
            for (ox, oy), side in zip(
                DIRECTIONS.values(), (box.cut_top, box.cut_right, box.cut_bottom, box.cut_left), strict=False
            ):
                if (dx + ox, dy + oy) not in reached:
                    self.canvas.fill(side(2)[0], theme.ACCENT)
        self.canvas.outline(camera.cell_box(centre.x, centre.y), theme.TEXT)

    def _tip(self, cell: Cell) -> list[Line]:
        top_first = sorted(cell.things, key=lambda thing: -thing.kind.layer)
        things = [stack[-1] for stack in stacked(self.session, top_first)]
        lines = []
        for thing in things[:_MOST_IN_A_TOOLTIP]:
            lines += tooltips.about_thing(self.session, thing)
            if use := carrying.use_for(self.session, self.panel.use, thing, self.stage.targeted):
                refused = self.session.refusal(*use)
                lines.append(
                    Line(refused.reason, theme.BAD)
                    if refused
                    else Line(tr("Click: {action}", action=use[0]), theme.FAINT)
                )
        return [*lines, *dict.fromkeys(tooltips.title_of(self.session, each) for each in things[_MOST_IN_A_TOOLTIP:])]


def _joined(cell: Cell, thing: Thing) -> pictures.Joined:
    nearby = ((offset, cell.grid.cells.get((cell.x + offset[0], cell.y + offset[1]))) for offset in DIRECTIONS.values())
    return frozenset(
        offset for offset, other in nearby if other and any(each.kind is thing.kind for each in other.things)
    )
