"""A sheet to draw on, in units of cells, and colours that can be told apart."""

import cv2
import numpy as np
from glyphs import HEIGHT, Pixels, Random
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]
# OpenCV takes places between pixels as fixed-point numbers.
SHIFT = 4


def spread(rng: Random, low: float, high: float) -> float:
    """A number whose logarithm is uniform."""
    return float(low * (high / low) ** rng.random())


def mix(first: Floats, second: Floats, share: float) -> Floats:
    return first + (second - first) * share


def colour_against(rng: Random, *others: Floats, least: float = 90) -> Floats:
    """A colour that differs from the others by `least` in some channel, and in brightness too."""
    for attempt in range(60):
        colour = rng.uniform(-60, 300, 3).clip(0, 255)
        gaps = [(np.abs(colour - other).max(), abs((colour - other).mean())) for other in others]
        if all(most > least and (mean > least / 3 or attempt > 30) for most, mean in gaps):
            break
    return colour


def blotches(rng: Random, shape: tuple[int, ...], size: float) -> Floats:
    """Smooth noise with features of about `size` pixels."""
    coarse = rng.standard_normal((int(shape[0] / size) + 2, int(shape[1] / size) + 2), np.float32)
    return np.asarray(cv2.resize(coarse, (shape[1], shape[0])), np.float32)


class Canvas:
    """An image in which the place (0, 0) is `margin` cells from the top left corner."""

    def __init__(self, pixels: Pixels, pitch: int, margin: int) -> None:
        self.pixels, self.pitch, self.margin = pixels, pitch, margin

    def mask(self) -> "Canvas":
        return Canvas(np.zeros(self.pixels.shape[:2], np.uint8), self.pitch, self.margin)

    def at(self, places: ArrayLike, shift: int = 0) -> NDArray[np.int32]:
        pixels = (np.asarray(places) + self.margin) * self.pitch
        return np.asarray(np.rint(pixels * (1 << shift)), np.int32)

    def box(self, first: ArrayLike, last: ArrayLike, colour: Floats, grow: float = 0) -> None:
        """Fills a rectangle, with `grow` more on every side."""
        first, last = self.at(np.subtract(first, grow)), self.at(np.add(last, grow))
        cv2.rectangle(self.pixels, first.tolist(), last.tolist(), colour.tolist(), -1)

    def outline(self, first: ArrayLike, last: ArrayLike, colour: Floats, width: float) -> None:
        (left, top), (right, bottom) = np.asarray(first), np.asarray(last)
        for x, y in ((left, top), (right, bottom)):
            self.box((left, y), (right, y), colour, width / 2)
            self.box((x, top), (x, bottom), colour, width / 2)

    def stroke(self, places: ArrayLike, colour: Floats, width: float) -> None:
        thickness = max(1, round(width * self.pitch))
        points = [self.at(places, SHIFT)]
        cv2.polylines(self.pixels, points, False, colour.tolist(), thickness, cv2.LINE_AA, SHIFT)

    def disc(self, place: ArrayLike, radius: float, colour: Floats) -> None:
        centre, size = self.at(place, SHIFT).tolist(), round(radius * self.pitch * (1 << SHIFT))
        cv2.circle(self.pixels, centre, size, colour.tolist(), -1, cv2.LINE_AA, SHIFT)

    def stamp(
        self, ink: Pixels, centre: ArrayLike, height: float, colour: Floats, stretch: float = 1
    ) -> None:
        """Prints a glyph or a text, in which a digit is `height` high."""
        scale = height * self.pitch / HEIGHT
        size = max(1, round(ink.shape[1] * scale * stretch)), max(1, round(ink.shape[0] * scale))
        small = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
        left, top = self.at(centre) - np.array(size) // 2
        small = small[max(0, -top) :, max(0, -left) :]
        top, left = max(0, top), max(0, left)
        under = self.pixels[top : top + small.shape[0], left : left + small.shape[1]]
        cover = small[: under.shape[0], : under.shape[1], None] * np.float32(1 / 255)
        under[:] = under + (colour.astype(np.float32) - under) * cover

    def tint(self, cover: Floats, colour: Floats) -> None:
        """Lays a colour over the whole sheet, as thickly as `cover` says."""
        layer = np.empty_like(self.pixels)
        cv2.rectangle(layer, (0, 0), layer.shape[1::-1], colour.tolist(), -1)
        cover = cover.astype(np.float32, copy=False)
        self.pixels[:] = cv2.blendLinear(layer, self.pixels, cover, 1 - cover)
