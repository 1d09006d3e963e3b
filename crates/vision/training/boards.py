"""Draws a board in a random style: an app's, or a printed one with pencil marks."""

from dataclasses import dataclass

import numpy as np
from canvas import Canvas, Floats, blotches, colour_against, mix, spread
from glyphs import Fonts, Random, glyph, other_glyph, sentence
from numpy.typing import NDArray

Labels = NDArray[np.int64]
# A cell is blank, one of the digits 0 to 4, or one of the last three.
BLANK, ZERO, OTHER, HIDDEN, OUTSIDE = 0, 1, 6, 7, 8
OPEN, LINE, CROSS = 0, 1, 2
# The label of what no network is asked about.
IGNORED = -100
MARGIN = 3


@dataclass
class Board:
    """What is to be drawn. The edges are those to the right of each dot, and those below it."""

    cells: Labels
    across: Labels
    down: Labels
    inside: NDArray[np.bool_]
    # Where it is really two boards: the axis along which they lie, and the cells between them.
    gap: tuple[int, range] | None = None

    def split(self, axis: int, gap: range) -> None:
        """Makes it two boards, whose dots line up."""
        self.gap = axis, gap
        cells, along, beside = (
            (self.cells, self.across, self.down)
            if axis == 0
            else (self.cells.T, self.down.T, self.across.T)
        )
        cells[:, gap], along[:, gap], beside[:, gap[1:]] = OUTSIDE, IGNORED, IGNORED

    def parts(self) -> list[tuple[Labels, Labels]]:
        """The first and the last dot of each board, as (x, y)."""
        first, last = np.zeros(2, np.int64), np.array(self.cells.shape[::-1])
        if self.gap is None:
            return [(first, last)]
        (axis, gap), end, start = self.gap, last.copy(), first.copy()
        end[axis], start[axis] = gap.start, gap.stop
        return [(first, end), (start, last)]

    def has_dots(self, places: Floats | Labels) -> NDArray[np.bool_]:
        within = [((places >= first) & (places <= last)).all(-1) for first, last in self.parts()]
        return np.asarray(np.any(within, 0))

    def edges(self, *marks: int) -> list[tuple[Floats, Floats]]:
        """The ends of the edges with these marks, as (x, y)."""
        return [
            (place, place + step)
            for labels, step in ((self.across, (1, 0)), (self.down, (0, 1)))
            for place in np.argwhere(np.isin(labels, marks))[:, ::-1].astype(float)
        ]

    def degrees(self) -> Labels:
        across = np.pad(self.across == LINE, ((0, 0), (1, 1))).astype(np.int64)
        down = np.pad(self.down == LINE, ((1, 1), (0, 0))).astype(np.int64)
        return across[:, 1:] + across[:, :-1] + down[1:] + down[:-1]


def random_region(rng: Random, rows: int, cols: int) -> NDArray[np.bool_]:
    """The inside of a winding loop."""
    inside = np.zeros((rows + 2, cols + 2), bool)
    inside[rng.integers(rows) + 1, rng.integers(cols) + 1] = True
    grid = inside.tolist()
    around = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
    for row, col in (rng.integers((rows, cols), size=(rows * cols * 12, 2)) + 1).tolist():
        if not grid[row][col]:
            ring = [grid[row + y][col + x] for y, x in around]
            changes = sum(ring[i] != ring[i - 1] for i in range(8))
            grid[row][col] = changes == 2 and any(ring[1::2]) and sum(ring) < 4 + (row + col) % 2
    return np.array(grid)[1:-1, 1:-1]


def played(rng: Random, cells: Labels, inside: NDArray[np.bool_]) -> Board:
    """A position part of the way to the loop round `inside`, perhaps with mistakes."""
    padded = np.pad(inside, 1)
    loop = (padded[1:, 1:-1] != padded[:-1, 1:-1], padded[1:-1, 1:] != padded[1:-1, :-1])
    stage = rng.choice(["new", "begun", "solved"], p=[0.2, 0.62, 0.18])
    lines = {"new": 0, "begun": rng.uniform(0.05, 1), "solved": 1}[stage]
    crosses = (
        0
        if rng.random() < {"new": 1, "begun": 0.2, "solved": 0.6}[stage]
        else min(1, rng.uniform(0.05, 1.15))
    )
    mistakes = 0.04 if stage == "begun" and rng.random() < 0.4 else 0
    reached = blotches(rng, padded.shape, 3) < (rng.normal(0.8, 1) if stage == "begun" else 9)
    marks = []
    for on_loop in loop:
        drawn = on_loop ^ (rng.random(on_loop.shape) < mistakes)
        done = rng.random(on_loop.shape) < np.where(drawn, lines, crosses)
        done &= reached[: done.shape[0], : done.shape[1]]
        marks.append(np.where(done, np.where(drawn, LINE, CROSS), OPEN))
    return Board(cells, marks[0], marks[1], inside)


def random_board(rng: Random, rows: int, cols: int) -> Board:
    """Clues and marks that have nothing to do with each other, so that no network learns to guess
    the one from the other."""
    cells = ZERO + rng.choice(5, (rows, cols), p=[0.19, 0.24, 0.26, 0.26, 0.05])
    cells[rng.random(cells.shape) < rng.choice([0, 0.06, 0.6], p=[0.5, 0.42, 0.08])] = OTHER
    cells[rng.random(cells.shape) > rng.uniform(0.2, 0.95)] = BLANK
    return played(rng, cells, random_region(rng, rows, cols))


class Artist:
    """One random style, and a board drawn in it."""

    def __init__(self, rng: Random, fonts: Fonts, board: Board, on_paper: bool) -> None:
        self.rng, self.fonts, self.board, self.on_paper = rng, fonts, board, on_paper
        self.size = np.array(board.cells.shape[::-1])
        tone = rng.random()
        if on_paper or tone < 0.62:
            self.ground = (rng.uniform(215, 275) + rng.normal(0, 7, 3)).clip(0, 255)
        elif tone < 0.82:
            self.ground = (rng.uniform(0, 60) + rng.normal(0, 9, 3)).clip(0, 255)
        else:
            self.ground = rng.uniform(0, 1, 3) ** 0.6 * 255
        black = np.full(3, rng.uniform(0, 60))
        self.ink = black if self.ground.mean() > 115 else 255 - black
        pitch = int(rng.integers(30, 50))
        width, height = (self.size + 2 * MARGIN) * pitch
        self.canvas = Canvas(np.empty((height, width, 3), np.uint8), pitch, MARGIN)
        self.canvas.box((-MARGIN, -MARGIN), self.size + MARGIN, self.ground)
        self.grid_width, self.grid_colour = 0.0, self.ground
        self.fades_crosses, self.border_width = False, 0.0
        self.grounds = [self.ground]
        # The pixels per cell at which every mark can still be made out. A label that cannot be
        # seen would teach the networks to doubt every empty place.
        self.least_pitch = 12.0

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def colour(self, plain: float) -> Floats:
        """The ink, with probability `plain`, or else some colour that shows."""
        return self.ink if self.chance(plain) else colour_against(self.rng, *self.grounds)

    def needs(self, pixels: float, size: float) -> None:
        """Notes that something of this size, in cells, must be given so many pixels."""
        self.least_pitch = max(self.least_pitch, pixels / size)

    def draw(self) -> Canvas:
        self.surroundings()
        if self.chance(0.3):
            self.captions()
        if self.on_paper and self.chance(0.3):
            self.text(5, mix(self.ground, self.ink, self.rng.uniform(0.02, 0.1)), mirrored=True)
        if not self.on_paper and self.chance(0.36):
            self.shading()
        if self.chance(0.5 if self.on_paper else 0.42):
            self.grid()
        if self.board.gap:
            self.frames(len(self.board.gap[1]))
        has_dots = not self.grid_width or self.fades_crosses or self.chance(0.5)
        dots_on_top = self.chance(0.5) and not self.on_paper
        if has_dots and not dots_on_top:
            self.dots()
        if not self.on_paper or self.chance(0.12):
            self.lines()
            self.crosses()
            if has_dots and dots_on_top:
                self.dots()
            self.clues()
        else:
            self.clues()
            self.pencil()
        if not self.on_paper and self.chance(0.25):
            self.text(2, mix(self.ground, self.colour(0.2), self.rng.uniform(0.3, 1)))
        return self.canvas

    def surroundings(self) -> None:
        """A panel or a frame, with captions, buttons or numbered rows outside it."""
        rng, canvas, size = self.rng, self.canvas, self.size
        gap = spread(rng, 0.06, 1.5) * rng.uniform(0.8, 1.25, (2, 2)) ** self.chance(0.4)
        fills_window = not self.on_paper and self.chance(0.15)
        has_close_frame = not fills_window and self.chance(0.18)
        if fills_window:
            gap = spread(rng, 0.05, 0.2) * rng.uniform(0.9, 1.1, (2, 2))
        elif has_close_frame:
            gap = np.full((2, 2), rng.uniform(0.19, 0.45))
        if fills_window or self.chance(0.4):
            share = 1 if fills_window else rng.uniform(0.1, 1)
            outer = mix(self.ground, rng.uniform(0, 255, 3) * rng.random(), share)
            canvas.box((-MARGIN, -MARGIN), size + MARGIN, outer)
        for _ in range(rng.integers(6)):
            corner = rng.uniform(-MARGIN, size + MARGIN)
            canvas.box(corner, corner + rng.uniform(0, 2, 2) ** 3, self.colour(0.3))
        if self.chance(0.2):
            self.buttons()
        for _ in range(rng.integers(5)):
            height, far = rng.uniform(0.2, 0.7), int(rng.integers(2))
            ink = sentence(self.fonts.pick(rng), int(rng.integers(2)))
            for row in range(rng.integers(1, 4)):
                away = gap[far, 1] + 0.1 + height * (0.8 + 1.7 * row)
                place = rng.uniform(-2, size[0] + 2), size[1] + away if far else -away
                canvas.stamp(ink, place, height, self.ink)
        canvas.box(-gap[0], size + gap[1], self.ground)
        if self.board.gap:
            return
        if has_close_frame or (self.chance(0.3) and gap.min() > 0.17):
            canvas.outline(-gap[0], size + gap[1], self.colour(0.7), spread(rng, 0.01, 0.12))
        elif self.chance(0.1):
            font, height, away = self.fonts.pick(rng), rng.uniform(0.2, 0.45), rng.uniform(0.4, 0.9)
            colour, first = mix(self.ground, self.ink, rng.uniform(0.4, 1)), int(rng.integers(2))
            along = rng.choice([0, 0.5, 0.5])
            for axis in (0, 1):
                for index in range(size[axis]):
                    beside = np.roll((index + along, -away), axis)
                    canvas.stamp(glyph(font, str(index + first)), beside, height, colour)

    def frames(self, apart: int) -> None:
        """What sets off two boards that are so many cells apart: frames or a rule, and titles."""
        rng, parts = self.rng, self.board.parts()
        margin, width = rng.uniform(0.2, 0.48 * min(apart, 1.8)), spread(rng, 0.012, 0.1)
        colour = mix(self.ground, self.ink, min(1, rng.uniform(0.4, 2)))
        # One cell between dots with nothing in it would be an empty row of a single board.
        if self.chance(0.5) or (apart == 1 and not self.grid_width):
            margin = apart / 2 if self.chance(0.2) else margin
            for first, last in parts:
                self.canvas.outline(first - margin, last + margin, colour, width)
        start = parts[1][0]
        if start[1] and self.chance(0.6):
            title = sentence(self.fonts.pick(rng), 0)[:, : rng.integers(150, 500)]
            place = rng.uniform(0.2, 0.6) * self.size[0], start[1] - rng.uniform(0.4, 0.7)
            self.canvas.stamp(title, place, spread(rng, 0.16, 0.4), self.ink)

    def captions(self) -> None:
        """Words above or below the board, about where another row of dots would be."""
        rng = self.rng
        for far in np.flatnonzero(rng.random(2) < 0.7):
            height, ink = spread(rng, 0.16, 0.5), sentence(self.fonts.pick(rng), 0)
            away = rng.uniform(0.25 + height * 0.7, 1.25)
            place = rng.uniform(0.2, 0.8) * self.size[0], self.size[1] + away if far else -away
            self.canvas.stamp(ink, place, height, self.ink)

    def buttons(self) -> None:
        """Rows of words all over the sheet, perhaps in boxes."""
        rng, font = self.rng, self.fonts.pick(self.rng)
        step, colour = spread(rng, 0.6, 1.6), self.colour(0.7)
        boxed, gap, even = self.chance(0.7), rng.uniform(0, 0.3), self.chance(0.3)
        for top in np.arange(rng.random() - MARGIN, self.size[1] + MARGIN, step):
            left = -MARGIN + (0 if even else rng.random())
            while left < self.size[0] + MARGIN:
                width = step * (2 if even else rng.uniform(0.9, 3.5))
                first = np.array((left, top))
                last = first + np.array((width, step * (1 - gap)))
                if boxed:
                    self.canvas.outline(first, last, colour, 0.02)
                start = rng.integers(200)
                word = sentence(font, 0)[:, start : start + int(width / step * 110)]
                self.canvas.stamp(word, (first + last) / 2, step * 0.35, self.ink)
                left += width + gap

    def without_board(self) -> Canvas:
        """A sheet with words, or with a board of triangles or hexagons."""
        rng, kind = self.rng, self.rng.random()
        if kind < 0.5:
            self.buttons()
        elif kind < 0.75:
            self.text(int(rng.integers(12)), self.ink)
        else:
            font, lined, hexagons = self.fonts.pick(rng), self.chance(0.7), self.chance(0.6)
            ways = np.array([(1, 0), (0.5, 0.866), (-0.5, 0.866)]) * rng.uniform(0.7, 1.1)
            for col, row in np.ndindex(16, 12):
                place = (col - 8) * ways[0] + (row - 2) * ways[1]
                if hexagons and (col - row) % 3 == 0:
                    self.canvas.stamp(glyph(font, str(rng.integers(6))), place, 0.5, self.ink)
                    continue
                self.canvas.disc(place, 0.06, self.ink)
                for way, shift in zip(ways, (1, -1, -2), strict=True):
                    if lined and not (hexagons and (col - row + shift) % 3 == 0):
                        self.canvas.stroke([place, place + way], self.ink, 0.02)
        return self.canvas

    def text(self, count: int, colour: Floats, mirrored: bool = False) -> None:
        """Words across the board: a watermark, or the print on the other side of the paper."""
        rng = self.rng
        for _ in range(count):
            ink = sentence(self.fonts.pick(rng), int(rng.integers(2)))
            ink = np.ascontiguousarray(
                ink[:, ::-1] if mirrored else ink[:, : rng.integers(250, 700)]
            )
            self.canvas.stamp(ink, rng.uniform(0, self.size), rng.uniform(0.2, 0.55), colour)

    def shading(self) -> None:
        rng, inside = self.rng, self.board.inside
        inset, share = rng.choice([0, 0, 0.03, 0.07]), rng.choice([1, 1, 0.6, 0.1])
        if self.chance(0.15):
            inside = np.indices(inside.shape).sum(0) % 2 == 0 if self.chance(0.5) else inside | True
        for cells in (inside, ~inside)[: rng.integers(1, 3)]:
            shade = mix(
                self.ground, colour_against(rng, self.ink, least=110), rng.uniform(0.2, 1.3)
            )
            shade = shade.clip(0, 255)
            if self.chance(0.3):
                shade = rng.choice([0.0, 0, 128, 180, 255], 3)
            if np.abs(shade - self.ink).max() < 80:
                continue
            self.grounds.append(shade)
            cells = cells & (self.board.cells != OUTSIDE)
            for place in np.argwhere(cells & (rng.random(cells.shape) < share))[:, ::-1]:
                self.canvas.box(place, place + 1, shade, -inset)

    def grid(self) -> None:
        rng, canvas = self.rng, self.canvas
        self.grid_width = spread(rng, 0.01, 0.06)
        self.grid_colour = mix(self.ground, self.colour(0.7), min(1, spread(rng, 0.12, 1.3)))
        if self.on_paper and self.chance(0.85):
            self.grid_width = spread(rng, 0.01, 0.03)
            self.grid_colour = mix(self.ground, self.ink, min(1, rng.uniform(0.12, 1.1)))
        dashes = int(rng.integers(3, 9)) if self.chance(0.3) else 0
        # Some programs show a cross by fading the edge out.
        if len(self.grounds) == 1 and not self.on_paper and self.chance(0.2):
            dashes = 0
            self.fades_crosses, self.grid_width = True, rng.uniform(0.04, 0.12)
            self.grid_colour = colour_against(rng, self.ground, self.ink, least=120)
            self.needs(1.5, self.grid_width)
            if self.ground.mean() > 150 and self.chance(0.8):
                self.grid_colour = self.ground.mean() * np.array((1, 1, 0)) * rng.uniform(0.8, 1)
            faint = mix(self.ground, self.ink, rng.uniform(-0.05, 0.14)).clip(0, 255)
            thin = rng.choice([0.3, 1])
            for start, end in self.board.edges(CROSS):
                canvas.box(start, end, faint, self.grid_width * thin / 2)
        duty, phase = rng.uniform(0.25, 0.65), rng.choice([0, 0.25])
        for start, end in self.board.edges(OPEN, LINE, OPEN if self.fades_crosses else CROSS):
            if not dashes:
                canvas.box(start, end, self.grid_colour, self.grid_width / 2)
            for dash in range(dashes):
                head, tail = (mix(start, end, (dash + phase + x) / dashes) for x in (0, duty))
                canvas.box(head, tail, self.grid_colour, self.grid_width / 4)
        if not self.fades_crosses and self.chance(0.08):
            self.border_width = self.grid_width + rng.uniform(0, 0.05)
            for first, last in self.board.parts():
                canvas.outline(first, last, self.ink, self.border_width)

    def dots(self) -> None:
        rng, canvas = self.rng, self.canvas
        radius = max(spread(rng, 0.012, 0.17), self.grid_width)
        colour = mix(self.ground, self.colour(0.8), min(1, rng.uniform(0.3, 2)))
        self.needs(0.4, radius)
        shape = rng.choice(["round", "square", "ring", "plus"], p=[0.7, 0.23, 0.04, 0.03])
        # Some programs drop a dot once the line runs through it.
        dropped = not self.on_paper and self.chance(0.2)
        places = np.argwhere(self.board.degrees() < (2 if dropped else 9))[:, ::-1]
        for place in places[self.board.has_dots(places)]:
            if shape == "square":
                canvas.box(place, place, colour, radius * 0.85)
            elif shape == "plus":
                for arm in np.eye(2) * max(radius, 0.08):
                    canvas.box(place - arm, place + arm, colour)
            else:
                canvas.disc(place, radius, colour)
                if shape == "ring" and radius > 0.07:
                    canvas.disc(place, radius - 0.04, self.ground)

    def lines(self) -> None:
        rng, canvas = self.rng, self.canvas
        width, colour = spread(rng, 0.035, 0.32), self.colour(0.5)
        if self.fades_crosses:
            width, colour = self.grid_width * rng.uniform(1, 1.3), self.ink
        elif self.grid_width:
            alike = np.abs(colour - self.grid_colour).max() < 100
            is_faint = np.abs(self.grid_colour - self.ground).max() < 80
            wider = 0.05 if alike else 0 if is_faint else 0.035
            width = max(width, self.grid_width * 1.3 + wider)
        elif self.chance(0.2):
            colour = mix(self.ground, colour, rng.uniform(0.4, 1))
        if self.border_width:
            width = max(width, self.border_width + 0.05)
        gap = rng.uniform(0.03, 0.15) + width / 2 if self.chance(0.2) else 0
        varied = rng.choice([0, 0.15, 0.8], p=[0.8, 0.14, 0.06])
        palette = [colour_against(rng, *self.grounds, self.grid_colour) for _ in range(3)]
        if self.fades_crosses:
            gap, varied, palette = 0, varied / 4, [np.array([255.0, 0, 0])] * 3
            varied *= np.abs(self.grid_colour - palette[0]).max() > 150
        hollow = width > 0.1 and not self.grid_width and self.chance(0.25)
        rim = spread(rng, 0.008, 0.03)
        rounded = self.chance(0.3) and not self.fades_crosses
        for start, end in self.board.edges(LINE):
            first, last = mix(start, end, gap), mix(end, start, gap)
            shown = palette[rng.integers(3)] if self.chance(varied) else colour
            if rounded and not hollow:
                canvas.stroke([first, last], shown, width)
            else:
                canvas.box(first, last, shown, width / 2)
            if hollow:
                canvas.box(first, last, mix(shown, self.ground, 0.5), width / 2 - rim)

    def crosses(self) -> None:
        rng = self.rng
        arm = max(spread(rng, 0.042, 0.19), max(self.grid_width, self.border_width) / 2 + 0.042)
        self.needs(1.9, arm)
        width, strength = min(spread(rng, 0.015, 0.06), arm / 2), min(1, rng.uniform(0.25, 1.5))
        colour = np.array([240.0, 10, 10]) if self.chance(0.25) else self.colour(0.5)
        if any(np.abs(colour - ground).max() < 90 for ground in self.grounds):
            colour = self.ink
        for start, end in [] if self.fades_crosses else self.board.edges(CROSS):
            for reach in np.array([(arm, arm), (arm, -arm)]):
                ends = (start + end) / 2 + [reach, -reach]
                self.canvas.stroke(ends, mix(self.ground, colour, strength), width)

    def clues(self) -> None:
        rng, cells = self.rng, self.board.cells
        font, height, stretch = (
            self.fonts.pick(rng),
            rng.uniform(0.27, 0.74),
            spread(rng, 0.85, 1.2),
        )
        shift = rng.normal(0, 0.035, 2).clip(-0.08, 0.08) + 0.5
        self.needs(6.5, height)
        colour = self.colour(0.8)
        faded = mix(
            self.ground, self.colour(0.7), rng.uniform(0.28 if self.on_paper else 0.15, 0.6)
        )
        second = faded if self.chance(0.7) else self.colour(0)
        share = rng.uniform(0, 1) if self.chance(0.1 if self.on_paper else 0.45) else 0
        badge = mix(self.ground, self.colour(0.3), rng.uniform(0.1, 0.4))
        badges = rng.choice([0, 0.3, 1], p=[0.95, 0.025, 0.025])
        for row, col in np.argwhere((cells != BLANK) & (cells != OUTSIDE)):
            is_digit, place = cells[row, col] != OTHER, shift + np.array((col, row))
            ink = glyph(font, str(cells[row, col] - ZERO)) if is_digit else other_glyph(rng, font)
            shown = second if self.chance(share) else colour
            # A clue that is lost in its cell's shading would teach the network to guess.
            under = self.canvas.pixels[tuple(self.canvas.at(place)[::-1])].astype(float)
            if np.abs(shown - under).max() < (28 if len(self.grounds) == 1 else 50):
                shown = np.full(3, 0.0 if under.mean() > 60 else 255.0)
            elif self.chance(badges) and shown is colour:
                self.canvas.disc((col + 0.5, row + 0.5), min(0.42, height * 0.85), badge)
            fit = min(stretch, 0.85 * 48 / (height * ink.shape[1]))
            self.canvas.stamp(ink, place + rng.normal(0, 0.01, 2), height, shown, fit)

    def pencil(self) -> None:
        """Lines and crosses by hand, with some that were rubbed out, and notes in the cells."""
        rng, lead = self.rng, self.canvas.mask()
        width, shake = spread(rng, 0.02, 0.1), spread(rng, 0.01, 0.055)
        width = max(
            width, self.grid_width + 0.012, self.border_width + 0.045 * bool(self.border_width)
        )
        corners = rng.normal(0, shake, (*(self.size[::-1] + 1), 2)).clip(-0.13, 0.13)
        if self.chance(0.3):
            # A quick hand cuts the corners.
            depth = rng.uniform(0.03, 0.09)
            for start, end in self.board.edges(LINE):
                corners[int(start[1]), int(start[0])] += (end - start) * depth
                corners[int(end[1]), int(end[0])] += (start - end) * depth
            corners = corners.clip(-0.15, 0.15)
        unevenness, retraced = (
            rng.uniform(0.05, 0.4),
            rng.choice([0, 0.2, 0.9], p=[0.6, 0.25, 0.15]),
        )
        loose, short = rng.choice([0, 0.04, 0.08]), rng.choice([0, 0, 0, 0.1])
        along = np.linspace(0, 1, 7)[:, None]

        def stroke(start: Floats, end: Floats, wobble: float, pressure: float = 1) -> None:
            bends = np.sin(along * np.pi * (1, 2, 3)) @ (
                rng.normal(0, wobble, (3, 2)) / [[1], [2], [3]]
            )
            dark = np.array([255 * pressure * (1 - unevenness * rng.random())])
            lead.stroke(start + (end - start) * along + bends, dark, width * rng.uniform(0.8, 1.2))

        if self.chance(0.3):
            for start, end in self.board.edges(OPEN, CROSS):
                if self.chance(0.08):
                    stroke(start, end, shake, rng.uniform(0.03, 0.12))
        if self.chance(0.05):
            for place in np.argwhere(self.board.inside)[:, ::-1].astype(float):
                for x in np.arange(0.1, 0.75, 0.13):
                    stroke(
                        place + np.array((x, 0.88)), place + np.array((x + 0.2, 0.12)), 0.01, 0.22
                    )
        for start, end in self.board.edges(LINE):
            first, last = (p + corners[int(p[1]), int(p[0])] for p in (start, end))
            for _ in range(1 + self.chance(retraced)):
                trim, slip = (
                    rng.normal(short, loose, 2).clip(-0.15, 0.2),
                    rng.normal(0, loose / 3, 2),
                )
                stroke(
                    mix(first, last, trim[0]) + slip, mix(last, first, trim[1]) + slip, shake * 0.8
                )
        arm = rng.uniform(0.06, 0.18) + max(self.grid_width, self.border_width) / 3
        self.needs(2, arm)
        width = min(width, arm * 0.45)
        for start, end in self.board.edges(CROSS):
            centre, turn = (
                (start + end) / 2 + rng.normal(0, shake, 2).clip(-0.1, 0.1),
                rng.normal(0, 0.15),
            )
            for angle in np.array((0.25, 0.75)) * np.pi + turn + rng.normal(0, 0.12, 2):
                reach = np.array((np.cos(angle), np.sin(angle))) * arm * 1.25
                first, last = rng.uniform(0.7, 1.3, 2)
                stroke(centre - reach * first, centre + reach * last, 0.008)
        for _ in range(rng.integers(6) if self.chance(0.2) else 0):
            arc = (along + rng.integers(4)) * np.pi / 2
            points = rng.integers(1, self.size) + np.hstack((np.cos(arc), np.sin(arc))) * 0.28
            lead.stroke(points, np.array([200.0]), 0.025)
        grain = blotches(rng, lead.pixels.shape, rng.uniform(1.5, 4)) * rng.uniform(0, 0.35) + 0.9
        if self.chance(0.75):
            colour = mix(self.ground, np.array([30.0, 30, 36]), rng.uniform(0.28, 0.9))
        else:
            colour = np.array([(20.0, 40, 150), (190.0, 30, 40), (15.0, 15, 20)])[rng.integers(3)]
        self.canvas.tint(lead.pixels * grain.clip(0, 1) * np.float32(1 / 255), colour)
