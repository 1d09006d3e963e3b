"""Training samples for both networks, prepared as `finder.rs` and `patch.rs` prepare a picture."""

from dataclasses import dataclass

import cv2
import numpy as np
from boards import (
    CROSS,
    HIDDEN,
    IGNORED,
    MARGIN,
    OPEN,
    OUTSIDE,
    Artist,
    Board,
    Labels,
    random_board,
)
from camera import compress, fringe, look_at, photograph, project
from canvas import Canvas, Floats, mix, spread
from glyphs import Fonts, Pixels, Random
from numpy.typing import NDArray

Input = NDArray[np.int8]
# The reader's pixels per cell, and the finder's pixels per output and per sample.
CELL, STRIDE, CROP = 24, 8, 112
BEYOND_PICTURE = (128, 128, 128)


@dataclass
class Scene:
    """A picture of a board. `covered` is a drawing of what hides parts of it."""

    board: Board
    image: Pixels
    view: Floats
    pitch: float
    covered: Canvas
    dots: Floats


@dataclass
class ReaderSample:
    patch: Input
    # For each dot: the cell below and right of it, and the edges across and down from it.
    labels: Labels
    # For each dot: how far it is from where the patch has it, in cells, and 1 if it is seen.
    offsets: Floats


def dot_places(left: int, top: int, cols: int, rows: int) -> Floats:
    """An array of (x, y), by rows."""
    places: Floats = np.moveaxis(np.indices((rows, cols), float)[::-1], 0, -1) + np.array(
        [left, top]
    )
    return places


def make_scene(rng: Random, fonts: Fonts, window: int) -> tuple[Scene, Labels]:
    """A scene, and the top left dot of the `window` by `window` cells that the reader is given.
    Those are usually the whole board, but at times more or less of it."""
    size, first = np.array([window, window]), np.zeros(2, np.int64)
    cuts = []
    for axis in (0, 1):
        for far in (0, 1):
            kind = rng.random()
            extra = 2 if kind < 0.06 else int(rng.choice([-1, 1, 2])) if kind < 0.18 else 0
            # The finder often takes a caption for a row of dots.
            extra = -1 if axis == 1 and kind > 0.9 else extra
            size[axis] += extra
            first[axis] += 0 if far else extra
            cuts += [(axis, far)] if kind < 0.06 else []
    axis, apart, kind = int(rng.integers(2)), int(rng.choice([1, 1, 2, 3])), rng.random()
    start = 0
    if kind < 0.09 and size[axis] > apart + 1:
        start = int(rng.integers(1, size[axis] - apart))
    elif kind < 0.16 and size[axis] == window and not cuts:
        # The window is one whole board, and its neighbour begins beyond the gap.
        start = window if rng.random() < 0.5 else 2
        size[axis] += apart + 2
        first[axis] += 0 if start == window else apart + 2
    board = random_board(rng, size[1], size[0])
    if start:
        board.split(axis, range(start, start + apart))
    on_paper = rng.random() < 0.45
    artist = Artist(rng, fonts, board, on_paper)
    has_board = rng.random() > 0.06
    canvas = artist.draw() if has_board else artist.without_board()
    if artist.fades_crosses:
        # The reader is not asked to see what is absent: `strokes.rs` finds these crosses.
        board.across[board.across == CROSS], board.down[board.down == CROSS] = OPEN, OPEN
    covered, white = canvas.mask(), np.array([255.0])
    dots = dot_places(0, 0, size[0] + 1, size[1] + 1).reshape(-1, 2)
    dots = dots[board.has_dots(dots)]
    if not has_board:
        board.cells[:], board.across[:], board.down[:], dots = OUTSIDE, IGNORED, IGNORED, dots[:0]
    elif rng.random() < 0.08:
        axis, gap = int(rng.integers(2)), rng.uniform(1.25, 2.7)
        step = np.roll((size[axis] + gap, 0), axis) * rng.choice([-1, 1])
        dots = np.r_[dots, dots + copy_board(canvas, size, step)]

    def cover(axis: int, far: int, reach: float, colour: Floats) -> None:
        low, high = np.full(2, -MARGIN, float), size + float(MARGIN)
        (low if far else high)[axis] = reach
        canvas.box(low, high, colour)
        covered.box(low, high, white)

    for axis, far in cuts:
        past = rng.uniform(0.08, 0.92)
        colour = np.array(BEYOND_PICTURE, float) if rng.random() < 0.5 else rng.uniform(0, 255, 3)
        colour = mix(artist.ground, colour, rng.choice([1, 1, 1, 1, 1, 0.3, 0.3, 0]))
        cover(axis, far, first[axis] + (window + past if far else -past), colour)
    if not on_paper and rng.random() < 0.3:
        past = spread(rng, 0.1, 1.2)
        for axis, far in np.argwhere(rng.random((2, 2)) < 0.8):
            cover(axis, far, size[axis] + past if far else -past, np.array(BEYOND_PICTURE, float))
    if rng.random() < 0.09:
        place, reach = rng.uniform(0, size), rng.uniform(0.6, 1.7, 2)
        colour = (
            artist.ground if rng.random() < 0.3 else rng.uniform(0, 255) * rng.uniform(0.7, 1, 3)
        )
        finger, way = rng.random() < 0.5, rng.normal(0, 2, 2)
        for sheet, paint in ((canvas, colour), (covered, white)):
            if finger:
                sheet.stroke([place, place + way], paint, reach[0] * 1.3)
            else:
                sheet.box(place - reach, place + reach, paint)

    photo = rng.random() < (0.85 if on_paper else 0.15)
    pitch = spread(rng, 14, 46) if rng.random() < 0.5 else rng.uniform(24, 44)
    pitch = max(pitch, min(46, artist.least_pitch * (1.4 if photo else 1)))
    image, view = look_at(rng, canvas, pitch, photo)
    if photo:
        image = photograph(rng, image, pitch)
    elif rng.random() < 0.15:
        image = fringe(image)
    if rng.random() < (0.7 if photo else 0.25):
        image = compress(rng, image)
    return Scene(board, image, view, pitch, covered, dots), first


def copy_board(canvas: Canvas, size: Labels, step: Floats) -> Floats:
    """Draws the board again beside itself, and returns the step in whole pixels."""
    step = np.rint(step * canvas.pitch)
    (left, top), (right, bottom) = canvas.at((-0.2, -0.2)), canvas.at(size + 0.2)
    move = np.c_[np.eye(2), step + np.array((left, top))]
    board, extent = canvas.pixels[top:bottom, left:right].copy(), canvas.pixels.shape[1::-1]
    cv2.warpAffine(board, move, extent, canvas.pixels, cv2.INTER_NEAREST, cv2.BORDER_TRANSPARENT)
    return step / canvas.pitch


def cover_at(scene: Scene, places: Floats) -> Floats:
    """1 for each place that is hidden, and 0 for the others."""
    x, y = np.moveaxis(scene.covered.at(places), -1, 0)
    mask = scene.covered.pixels
    return np.asarray(mask[y.clip(0, mask.shape[0] - 1), x.clip(0, mask.shape[1] - 1)] / 255)


def high_pass(image: Pixels, radius: int) -> Floats:
    values, side = image.astype(np.float32), 2 * radius + 1
    return np.asarray(values - cv2.blur(values, (side, side), borderType=cv2.BORDER_REPLICATE))


def squash(values: Floats, half: float) -> Input:
    """Brings values within 1 (stored as 127), with `half` at a half, so that faint ink counts."""
    return np.rint(127 * values / (np.abs(values) + np.float32(half))).astype(np.int8)


def reader_sample(rng: Random, scene: Scene, first: Labels, window: int) -> ReaderSample:
    units = window + 3
    true = dot_places(first[0] - 2, first[1] - 2, units + 2, units + 2)
    error = spread(rng, 0.006, 0.075)
    drift = cv2.resize(rng.normal(0, error, (3, 3, 2)), (units + 2, units + 2))
    placed = true + drift + rng.normal(0, error / 4, true.shape)
    if rng.random() < 0.25:
        # The corner of a frame, or a caption, draws a corner of the lattice towards it.
        corner = rng.integers(2, size=2)
        distance = np.linalg.norm(true - first - corner * window, axis=-1, keepdims=True)
        placed += (
            np.exp(-(distance**2) / rng.uniform(1, 6)) * (corner * 2 - 1) * rng.uniform(0, 0.2, 2)
        )
    misplaced = rng.random() < 0.04
    if misplaced:
        wrong = [true + 0.5, true + np.array((0.5, 0)), true / 2, true * 2 - 2, true * 1.4]
        placed = [*wrong, true @ np.array([[1, 1], [-1, 1]]) / 2 + (window / 2, 0)][rng.integers(6)]
    # Twice the reader's resolution, from a quarter of a cell before the ring outside the window.
    steps = (np.arange(units * CELL * 2, dtype=np.float32) + 0.5) / (CELL * 2) + 0.75
    below, share = steps.astype(int), steps % 1
    weights = np.zeros((len(steps), units + 2), np.float32)
    weights[np.arange(len(steps)), below], weights[np.arange(len(steps)), below + 1] = (
        1 - share,
        share,
    )
    pixels = project(scene.view, placed).astype(np.float32)
    x, y = (weights @ pixels[..., axis] @ weights.T for axis in (0, 1))
    patch = cv2.remap(scene.image, x, y, cv2.INTER_LINEAR, borderValue=BEYOND_PICTURE)
    small = cv2.resize(patch, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    detail = high_pass(np.asarray(small, np.uint8), CELL // 2)
    start = CELL * 5 // 4
    inner = detail[start : start + window * CELL, start : start + window * CELL]
    squares = inner * inner
    sign = -1 if (squares * inner).sum() < 0 else 1
    prepared = squash(detail * sign, 2 * float(np.sqrt(squares.mean())) + 2)

    board, dots = scene.board, true[1:-1, 1:-1]
    top, left = first[::-1] + MARGIN + 2

    def in_window(labels: Labels, fill: int) -> Labels:
        padded = np.pad(labels, MARGIN + 3, constant_values=fill)
        return padded[top : top + units, left : left + units].copy()

    cells = in_window(board.cells, OUTSIDE)
    hidden = cover_at(scene, dots[:, :, None] + dot_places(0, 0, 5, 5).reshape(-1, 2) / 4).mean(-1)
    cells[(cells != OUTSIDE) & (hidden > 0)] = IGNORED
    cells[(cells == IGNORED) & (hidden > 0.15)] = HIDDEN
    cells[
        (cells == HIDDEN) & (hidden > 0.99) & (dots != dots.clip(first - 1, first + window)).any(-1)
    ] = IGNORED
    across, down = in_window(board.across, IGNORED), in_window(board.down, IGNORED)
    across[cover_at(scene, dots + np.array((0.5, 0))) > 0] = IGNORED
    down[cover_at(scene, dots + np.array((0, 0.5))) > 0] = IGNORED
    seen = board.has_dots(dots) & (cover_at(scene, dots) == 0)
    labels = np.stack([cells, across, down])
    if misplaced or not len(scene.dots):
        labels[0], labels[1:], seen[:] = OUTSIDE, IGNORED, False
    offsets = np.dstack([(true - placed)[1:-1, 1:-1], seen])
    return ReaderSample(prepared, labels, np.moveaxis(offsets, -1, 0).astype(np.float32))


def finder_sample(rng: Random, scene: Scene, gray: Pixels) -> tuple[Input, Floats]:
    """A crop, and for each output: how near a dot is, the way to it, and the steps from it."""
    kind = rng.random()
    wanted = kind > 0.14
    pitch = (
        spread(rng, 10.5, 30) if wanted else spread(rng, *((5, 7.5) if kind < 0.05 else (42, 80)))
    )
    scale, extent = pitch / scene.pitch, np.array(gray.shape[::-1])
    side = np.minimum(extent, round(CROP / scale))
    corner = rng.integers(0, extent - side + 1)
    size = np.rint(side * scale).astype(int).clip(1, CROP)
    crop = gray[corner[1] : corner[1] + side[1], corner[0] : corner[0] + side[0]]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    small = np.asarray(cv2.resize(crop, size.tolist(), interpolation=method), np.uint8)
    prepared = np.zeros((CROP, CROP), np.int8)
    prepared[: size[1], : size[0]] = squash(high_pass(small, 8), 24)

    def in_crop(places: Floats) -> Floats:
        return np.asarray((project(scene.view, places) + 0.5 - corner) * size / side)

    target = np.zeros((CROP // STRIDE, CROP // STRIDE, 7), np.float32)
    dots = scene.dots[cover_at(scene, scene.dots) == 0]
    dots = dots[((in_crop(dots) > 0) & (in_crop(dots) < size)).all(-1)]
    if wanted and len(dots):
        centres = (dot_places(0, 0, CROP // STRIDE, CROP // STRIDE) + 0.5) * STRIDE
        ways = in_crop(dots) - centres[:, :, None]
        nearest = dots[np.abs(ways).max(-1).argmin(-1)]
        way = in_crop(nearest) - centres
        target[..., 0] = ((6 - np.abs(way).max(-1)) / 1.5).clip(0, 1)
        target[..., 1:3] = way / 4
        for axis, half in enumerate(np.eye(2) / 2):
            step = in_crop(nearest + half) - in_crop(nearest - half)
            target[..., 3 + 2 * axis : 5 + 2 * axis] = step / 8 - half * 4
    return prepared, np.moveaxis(target, -1, 0)
