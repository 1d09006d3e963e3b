"""Turns a drawing into a screenshot, a scan or a photo."""

import cv2
import numpy as np
from canvas import Canvas, Floats, blotches, spread
from glyphs import Pixels, Random


def project(view: Floats, places: Floats) -> Floats:
    """Applies a homography to an array of (x, y)."""
    mapped = places @ view[:, :2].T + view[:, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def look_at(rng: Random, canvas: Canvas, pitch: float, slanted: bool) -> tuple[Pixels, Floats]:
    """The drawing with cells of about `pitch` pixels, and the homography from cells to pixels."""
    sheet, scale = canvas.pixels, pitch / canvas.pitch
    size = np.rint(np.array(sheet.shape[1::-1]) * scale).astype(int)
    view = np.diag([*(size / sheet.shape[1::-1]), 1.0])
    to_sheet = np.diag([canvas.pitch, canvas.pitch, 1.0])
    to_sheet[:2, 2] = canvas.margin * canvas.pitch + 0.5
    view = view @ to_sheet
    view[:2, 2] -= 0.5
    method = cv2.INTER_AREA if scale < 1 and rng.random() < 0.85 else cv2.INTER_LINEAR
    image = cv2.resize(
        sheet, size.tolist(), interpolation=cv2.INTER_AREA if scale < 0.6 else method
    )
    if not slanted:
        return np.asarray(image, np.uint8), view
    angle = rng.uniform(-0.6, 0.6) if rng.random() < 0.2 else rng.normal(0, 0.1)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    strength = rng.random()
    slant = np.eye(3)
    slant[:2, :2] = turn @ (np.eye(2) + rng.uniform(-0.17, 0.17, (2, 2)) * strength)
    slant[2, :2] = rng.uniform(-0.4, 0.4, 2) * strength / size
    slant = slant @ np.array([[1, 0, -size[0] / 2], [0, 1, -size[1] / 2], [0, 0, 1]])
    corners = project(
        slant, (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (size - 2 * pitch)) + pitch
    )
    slant[:2] -= np.outer(corners.min(0), slant[2])
    size = np.ptp(corners, axis=0).astype(int)
    table = (rng.uniform(20, 220) + rng.normal(0, 15, 3)).tolist()
    image = cv2.warpPerspective(image, slant, size.tolist(), borderValue=table)
    return np.asarray(image, np.uint8), slant @ view


def photograph(rng: Random, image: Pixels, pitch: float) -> Pixels:
    """Uneven light, shadows, folds, moiré, blur, noise and sharpening."""
    height, width = image.shape[:2]
    shape = height // 4, width // 4
    light = 1 + blotches(rng, shape, pitch * rng.uniform(0.7, 3)) * rng.uniform(0, 0.13)
    if rng.random() < 0.35:
        edge = blotches(rng, shape, pitch * 3) * spread(rng, 3, 60)
        light *= 1 - rng.uniform(0.15, 0.55) * edge.clip(0, 1)
    if rng.random() < 0.1:
        fold = np.zeros(shape, np.float32)
        ends = [(0, int(rng.integers(shape[0]))), (shape[1], int(rng.integers(shape[0])))]
        cv2.line(fold, ends[0], ends[1], rng.uniform(-0.1, 0.15), 1)
        light *= 1 - cv2.GaussianBlur(fold, (3, 3), 0)
    light = np.asarray(cv2.resize(light, (width, height))) * np.float32(rng.uniform(0.65, 1.05))
    if rng.random() < 0.15:
        x, y = rng.normal(0, 0.6, 2)
        depth = np.float32(rng.uniform(0.01, 0.05))
        for down, across in ((y, x), (x, -y))[: rng.integers(1, 3)]:
            phase = np.add.outer(np.arange(height) * down, np.arange(width) * across)
            light *= 1 + np.sin(phase.astype(np.float32)) * depth
    blurred = cv2.GaussianBlur(image, (0, 0), max(0.35, pitch * spread(rng, 0.006, 0.033)))
    haze, cast = rng.uniform(0, 0.3), rng.uniform(0.86, 1.06, 3)
    toned = cv2.transform(blurred, np.c_[np.diag(cast * (1 - haze)), cast * haze * 220])
    noise = blotches(rng, image.shape, rng.uniform(1.2, 2.5)) * np.float32(spread(rng, 0.7, 6))
    lit = cv2.multiply(toned, cv2.merge([light] * 3), dtype=cv2.CV_32F)
    photo = cv2.add(lit, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
    if rng.random() < 0.3:
        amount = rng.uniform(0.3, 1.2)
        photo = cv2.addWeighted(photo, 1 + amount, cv2.blur(photo, (5, 5)), -amount, 0)
    return np.asarray(photo, np.uint8)


def fringe(image: Pixels) -> Pixels:
    """The coloured edges of text that is drawn for a screen's red, green and blue stripes."""
    red, green, blue = cv2.split(image)
    kernel = np.array([[0.4, 0.6, 0]])
    shifted = [cv2.filter2D(red, -1, kernel), green, cv2.filter2D(blue, -1, kernel[:, ::-1].copy())]
    return np.asarray(cv2.merge(shifted), np.uint8)


def compress(rng: Random, image: Pixels) -> Pixels:
    _, data = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 95))])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.uint8)


def bend(rng: Random, image: Pixels) -> Pixels:
    """The curve of a page that does not lie flat."""
    height, width = image.shape[:2]
    y, x = np.indices((height, width), np.float32)
    wave = np.sin(x / width * rng.uniform(2, 5) + rng.uniform(0, 6))
    moved = x + wave * width * rng.uniform(0, 0.015), y + wave * height * rng.uniform(0, 0.025)
    bent = cv2.remap(image, *moved, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(bent, np.uint8)
