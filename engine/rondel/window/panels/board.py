"""The board that the player is on."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import arcade

from rondel.play.appearance import Appearance
from rondel.play.marks import ShownMark, marks_about, standing_marks
from rondel.play.words import tr
from rondel.rules.model import DIRECTIONS, GameMap
from rondel.rules.presentation.marks import POINTED, TARGETS
from rondel.rules.presentation.panels import BoardPanel
from rondel.runtime.state import Cell, Thing
from rondel.window import badges, carrying, pictures, theme, tooltips
from rondel.window.carrying import Zone
from rondel.window.geometry import Box, Point, centred
from rondel.window.panels import marks
from rondel.window.panels.base import PanelView
from rondel.window.panels.camera import Camera, aim
from rondel.window.panels.clash import Clash
from rondel.window.panels.ground import CHUNK, Ground
from rondel.window.stacks import stacked
from rondel.window.stage import Stage
from rondel.window.ui import Handler, Line, Spot
from rondel.window.walking import Walk

_MOST_IN_A_TOOLTIP, _MOST_NAMED_IN_A_TOOLTIP = 3, 12
_WIDEST_REACH = 15
_SMALLEST_CLEAR_TILE = 32
_TILES_KEPT_CLEAR = 2  # on each side of a cell, by its tooltip
# Where different things stand in one cell, in tiles from its middle and from the back to the front.
_CROWDS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-0.27, -0.06), (0.27, 0.06)),
    3: ((0, -0.5), (-0.27, 0), (0.27, 0)),
}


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
    rank: int  # among the figures in the cell, or else the different things of its layer
    crowd: int


class BoardView(PanelView[BoardPanel]):
    stretches = True
    takes_drops_anywhere = False

    def __init__(self, panel: BoardPanel, stage: Stage) -> None:
        super().__init__(panel, stage)
        self._grounds: dict[GameMap, Ground] = {}
        self._surveyed: object = None
        self._scenery_for: object = None
        self._scenery: dict[tuple[int, int], _Tile | None] = {}  # of every cell in view, were it empty
        self._tiles: list[_Tile] = []
        self._standing: list[_Standing] = []
        self._clash = Clash(stage)
        self._marks: list[ShownMark] = []
        self.camera: Camera | None = None

    def body_height(self, width: float) -> float:
        return 200

    def draw_body(self, box: Box) -> None:
        runtime, stage = self.session.runtime, self.stage
        board, player = runtime.grid.map, runtime.player
        if board not in self._grounds:
            self._grounds[board] = Ground(runtime.grid, stage.pictures, player.position)
        ground, cell = self._grounds[board], player.position
        followed = stage.motion.glide(player.id, (cell.x, cell.y), self.session.step_seconds)[0] if cell else (0, 0)
        self.camera = camera = aim(self.canvas, box, ground, followed)
        self._survey(ground, *camera.in_view())
        self._draw_ground(camera, ground)
        self._draw_lights(camera)
        stage.zones.append(Zone(self.panel.id, camera.box, partial(self._all_at, camera)))
        legal = self._legal_cells()
        pointed = self._offer_targets(camera, legal) if stage.carried else self._offer_pointed(camera)
        self._marks = self._find_marks(legal, pointed)
        marks.draw_under(stage, camera, self._marks)
        boxes = [self._draw_standing(camera, standing) for standing in self._standing]
        self._clash.draw_fallen(camera)
        # Last, so that no figure hides them. In a crowd there is room only for those of the front figure.
        labelled = {
            (standing.cell, standing.thing.kind.layer): (standing.looks, box)
            for standing, box in zip(self._standing, boxes, strict=True)
            if standing.looks.badges or standing.looks.caption
        }
        for looks, box in labelled.values():
            self._draw_labels(camera, looks, box)
        if pointed:
            self._draw_reach(camera, pointed)
        if self._marks:
            # The player is left out, or the plates would dodge at each step.
            figures = [box for each, box in zip(self._standing, boxes, strict=True) if each.thing is not player]
            marks.draw_over(stage, camera, self._marks, figures)

    def _find_marks(self, legal: Sequence[Cell], pointed: Cell | None) -> list[ShownMark]:
        session, carried = self.session, self._carried
        if not session.interface.marks:
            return []
        found = marks_about(session, TARGETS, ((carried, cell) for cell in legal)) if carried else []
        if pointed:
            things = [carried] if carried else pointed.things
            found = [*marks_about(session, POINTED, ((thing, pointed) for thing in things)), *found]
        return [*standing_marks(session), *found]

    @property
    def _carried(self) -> Thing | None:
        return self.session.thing(self.stage.carried.thing) if self.stage.carried else None

    def _survey(self, ground: Ground, columns: range, rows: range) -> None:
        if self._surveyed == (self.session.version, columns, rows):
            return
        self._clash.remember({each.thing.id: ((each.cell.x, each.cell.y), each.looks) for each in self._standing})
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
        self._standing.sort(key=lambda each: (each.thing.kind.layer, -each.looks.size))

    def _scenery_tile(self, ground: Ground, x: int, y: int) -> _Tile | None:
        if not ground.is_inside(x, y) or (variant := ground.scenery_at(x, y)) is None:
            return None
        return _Tile(x, y, self.stage.pictures.texture(ground.board.art["scenery"], variant))

    def _survey_cell(self, cell: Cell) -> None:
        gallery, alike = self.stage.pictures, dict[tuple[int, Appearance], list[Thing]]()
        for thing in sorted(cell.things, key=lambda thing: thing.kind.layer):
            looks = self.stage.looks_of(thing)._replace(name="")  # the board shows no names
            alike.setdefault((thing.kind.layer, looks), []).append(thing)
        # Figures, which have a bar, stand side by side whatever their layers.
        crowds = {key: None if self.stage.fill_of(each[0], self.panel.bar) else key[0] for key, each in alike.items()}
        for (layer, looks), things in alike.items():
            sprite = looks.sprite
            if sprite and gallery.form(sprite) == "joins":
                self._tiles.append(_Tile(cell.x, cell.y, gallery.joined_texture(sprite, _joined(cell, things[0]))))
            elif layer < 0 and gallery.form(sprite) == "variants":
                self._tiles.append(_Tile(cell.x, cell.y, gallery.texture(sprite, pictures.scatter(cell.x, cell.y))))
            else:
                peers = [key for key in alike if crowds[key] == crowds[layer, looks]]
                if len(peers) == 2 and self.session.runtime.player in alike[peers[1]]:
                    peers.reverse()  # the player faces right, so stands at the left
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
        if ground.has_border:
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

    def _legal_cells(self) -> list[Cell]:
        """Where the carried thing may go, the nearest to the player first."""
        runtime, carried = self.session.runtime, self.stage.carried
        targets = carrying.targets(self.session, carried, self.panel.id) if carried else None
        places = dict.fromkeys(each.cell if isinstance(each, Thing) else each for each in targets or ())
        cells = [cell for cell in places if isinstance(cell, Cell) and cell.grid is runtime.grid]
        here = runtime.player.position
        return sorted(cells, key=lambda cell: math.hypot(cell.x - here.x, cell.y - here.y)) if here else cells

    def _offer_targets(self, camera: Camera, legal: Sequence[Cell]) -> Cell | None:
        """Lights up where the carried thing may go, and gives the one of those cells that is pointed at."""
        stage, pointed = self.stage, None
        for cell in legal:
            box = camera.cell_box(cell.x, cell.y)
            if camera.box.holds(box.centre):
                put_down, tip = partial(stage.put_down, box.centre), partial(self._placing_tip, cell)
                spot = Spot((self.panel, cell.x, cell.y), box, put_down, tip)
                stage.offer_target(spot)
                if self.ui.add(spot):
                    pointed, spot.surroundings = cell, self._surroundings(camera, cell)
                self.canvas.fill(box.inset(camera.tile / 16), theme.faded(theme.GOOD, 0.3))
        return pointed

    def _offer_pointed(self, camera: Camera) -> Cell | None:
        """Gives the cell that is pointed at, if anything stands there or a click would walk there."""
        cell = self._cell_at(camera, self.ui.pointer) if camera.box.holds(self.ui.pointer) else None
        if cell is None or not (cell.things or self.panel.walk or self._mark_lines(cell)):
            return None
        uses = (
            carrying.use_for(self.session, self.panel.use, thing, self.stage.targeted)
            for thing in reversed(cell.things)
        )
        click: Handler | None = partial(self._walk_to, cell) if self.panel.walk else None
        if (use := next(filter(None, uses), None)) and not (click and self.session.refusal(*use)):
            click = partial(self.session.attempt, *use)
        spot = Spot((self.panel, "pointed"), camera.cell_box(cell.x, cell.y), click, partial(self._tip, cell))
        spot.surroundings = self._surroundings(camera, cell)
        return cell if self.ui.add(spot) and (cell.things or self.panel.walk) else None

    def _walk_to(self, cell: Cell) -> None:
        if cell is not self.session.runtime.player.position:
            self.stage.walk = Walk(self.session, self.panel, cell)

    def _surroundings(self, camera: Camera, cell: Cell) -> Box:
        tiles = max(_TILES_KEPT_CLEAR, int(self._reach(cell)))
        return camera.cell_box(cell.x, cell.y).inset(-tiles * camera.tile)

    def _cell_at(self, camera: Camera, point: Point) -> Cell | None:
        return self.session.runtime.grid.at(*camera.cell_at(point))

    def _all_at(self, camera: Camera, point: Point) -> list[Cell | Thing]:
        cell = self._cell_at(camera, point)
        return [cell, *sorted(cell.things, key=lambda thing: thing.kind.layer)[::-1]] if cell else []

    def _draw_standing(self, camera: Camera, standing: _Standing) -> Box:
        """Returns the figure's box. A larger one keeps its feet in its cell."""
        stage, thing, looks, tile = self.stage, standing.thing, standing.looks, camera.tile
        (x, y), left = stage.motion.glide(thing.id, (standing.cell.x, standing.cell.y), self.session.step_seconds)
        dx, dy = _place_in_crowd(standing.rank, standing.crowd)
        if thing is self.session.runtime.player and self._clash.player_fights:
            left = False
        box = camera.cell_box(x + dx, y + dy)
        scale = looks.size * (0.5 if standing.crowd > 2 and tile > _SMALLEST_CLEAR_TILE else 1)
        size = tile if scale == 1 else self.canvas.snapped(tile * scale)
        figure = centred((box.centre[0], box.bottom - size / 2), size, size)
        if looks.colour:
            self.canvas.plate(figure, theme.faded(looks.colour, 0.25), looks.colour)
        stage.figure(thing.id, looks, figure.centre, size, left=left)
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
            foot = figure.cut_bottom(16)[0]
            self.canvas.text(str(standing.number), foot, theme.SMALL_BOLD, align="right", shadow=True)
        return figure

    def _draw_labels(self, camera: Camera, looks: Appearance, figure: Box) -> None:
        x, width = figure.centre[0], max(2.5 * camera.tile, 96)
        above = centred((x, max(figure.y - 8, camera.box.y + badges.SMALL / 2)), width, badges.SMALL)
        badges.draw_badges(self.stage, looks.badges, above, "centre")
        below = centred((x, min(figure.bottom + 9, camera.box.bottom - 8)), width, 16)
        self.canvas.text(looks.caption, below, theme.SMALL_BOLD, looks.colour or theme.TEXT, "centre", shadow=True)

    def _reach(self, cell: Cell) -> float:
        things = [self._carried] if self._carried else cell.things
        radii = (self.session.ask(self.panel.radius, thing, otherwise=0.0) for thing in things)
        return min(max(radii, default=0), _WIDEST_REACH)

    def _draw_reach(self, camera: Camera, centre: Cell) -> None:
        radius = self._reach(centre)
        span = range(-int(radius), int(radius) + 1)
        reached = {(dx, dy) for dx in span for dy in span if dx * dx + dy * dy <= radius * radius}
        for dx, dy in sorted(reached):
            box = camera.cell_box(centre.x + dx, centre.y + dy)
            self.canvas.fill(box, theme.faded(theme.ACCENT, 0.13))
            marks.draw_border(self.canvas, box, (dx, dy), reached, theme.ACCENT, 2)
        self.canvas.outline(camera.cell_box(centre.x, centre.y), theme.TEXT)

    def _mark_lines(self, cell: Cell) -> list[Line]:
        here = (each for mark in self._marks for each in mark.cells if each.cell is cell and each.tooltip)
        return list(dict.fromkeys(Line(each.tooltip, theme.faded(each.colour or theme.ACCENT, 1)) for each in here))

    def _placing_tip(self, cell: Cell) -> list[Line]:
        lines = tooltips.about_placing(self.session, self._carried, cell) if self._carried else []
        return [*lines, *self._mark_lines(cell)]

    def _tip(self, cell: Cell) -> list[Line]:
        top_first = sorted(cell.things, key=lambda thing: -thing.kind.layer)
        things = [stack[-1] for stack in stacked(self.session, top_first)]
        verdicts, described = tooltips.about_crowd(self.session, things[:_MOST_IN_A_TOOLTIP])
        lines = [*verdicts, *self._mark_lines(cell)]
        for thing, about in zip(things, described, strict=False):
            lines += about
            if use := carrying.use_for(self.session, self.panel.use, thing, self.stage.targeted):
                refused = self.session.refusal(*use)
                lines.append(
                    Line(refused.reason, theme.BAD)
                    if refused
                    else Line(tr("Click: {action}", action=use[0]), theme.FAINT)
                )
        for thing in things[_MOST_IN_A_TOOLTIP:_MOST_NAMED_IN_A_TOOLTIP]:
            brief = [tooltips.title_of(self.session, thing), Line(tooltips.description_of(self.session, thing))]
            lines += [line for line in brief if line.text and brief[0] not in lines]
        return lines


def _place_in_crowd(rank: int, crowd: int) -> Point:
    if crowd in _CROWDS:
        return _CROWDS[crowd][rank]
    columns = math.ceil(crowd / 2)
    row, column = divmod(rank, columns)
    return min(0.5, 1 / (columns - 1)) * (column - (columns - 1) / 2), 0.5 * row - 0.5


def _joined(cell: Cell, thing: Thing) -> pictures.Joined:
    nearby = ((offset, cell.grid.cells.get((cell.x + offset[0], cell.y + offset[1]))) for offset in DIRECTIONS.values())
    return frozenset(
        offset for offset, other in nearby if other and any(each.kind is thing.kind for each in other.things)
    )
