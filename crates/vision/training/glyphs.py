"""Open fonts, and the glyphs and lines of text that they give."""

import string
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[np.uint8]
Random = np.random.Generator

# Debian packages, without their prefix `fonts-`.
TRAINING = """adf-gillius b612 breip cabin cmu comfortaa comic-neue crosextra-carlito dejavu-core
    dkg-handwriting dosis firacode freefont-ttf go hack humor-sans inconsolata inter jetbrains-mono
    jura lato league-spartan liberation2 linuxlibertine mononoki motoya-l-maruberi ocr-b oldstandard
    open-sans play quicksand roboto-slab roboto-unhinted sil-andika urw-base35 vlgothic"""
HELD_OUT = """adf-universalis cantarell clear-sans crosextra-caladea karla manrope oxygen paratype
    tuffy"""
# Parts of the names of font files whose digits are symbols, outlines or too thin to print.
UNSUITABLE = ("D050", "Symbol", "Hairline", "Thin", "_K", "_I.", "Z003", "OCRBE", "OCRBF", "OCRBX")
HEIGHT = 48


class Fonts:
    """The fonts of some packages, each unpacked in `folder/fonts-NAME`."""

    def __init__(self, folder: Path, packages: str) -> None:
        self.families = []
        for package in packages.split():
            files = sorted((folder / f"fonts-{package}").rglob("*.[ot]tf"))
            files = [f for f in files if f.exists() and not any(p in f.name for p in UNSUITABLE)]
            if not files:
                raise SystemExit(f"fonts-{package} is not unpacked in {folder}")
            self.families.append(files)

    def pick(self, rng: Random) -> Path:
        """A font, usually an upright one."""
        family = self.families[rng.integers(len(self.families))]
        upright = [
            f for f in family if "ital" not in f.name.lower() and "obl" not in f.name.lower()
        ]
        family = upright if upright and rng.random() < 0.85 else family
        return family[rng.integers(len(family))]


@cache
def glyph(font: Path, text: str) -> Pixels:
    """The ink of a text, cropped, at the size at which a 3 is `HEIGHT` pixels high."""
    face = sized(font)
    image = Image.new("L", (int(face.getlength(text)) + 2 * HEIGHT, 3 * HEIGHT))
    ImageDraw.Draw(image).text((HEIGHT, HEIGHT // 2), text, font=face, fill=255)
    return np.array(image.crop(image.getbbox()))


@cache
def sized(font: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(font, 100).getbbox("3")
    return ImageFont.truetype(font, 100 * HEIGHT / (bottom - top))


@cache
def sentence(font: Path, number: int) -> Pixels:
    """One of a font's lines of random words."""
    rng = np.random.default_rng([number, *font.name.encode()])
    letters = list(string.ascii_lowercase * 2 + "eeiillttSLP0123#.,:" + " " * 12)
    return glyph(font, "S" + "".join(rng.choice(letters, 22)))


def other_glyph(rng: Random, font: Path) -> Pixels:
    """Something that may stand in a cell, and is no plain clue."""
    kind = rng.random()
    if kind < 0.35:
        return glyph(font, str(rng.integers(5, 10)))
    if kind < 0.6:
        return glyph(font, str(rng.choice(list("SSWW??ABCEFGHKMNPRTUVXY#@&"))))
    if kind < 0.66:
        return glyph(font, str(rng.integers(10, 34)))
    if kind < 0.85:
        digit = int(rng.choice([1, 2, 2, 3, 3]))
        turns = rng.choice([1, 3] if digit < 3 else [1, 2, 2, 3])
        return np.ascontiguousarray(np.rot90(glyph(font, str(digit)), turns))
    figure = np.zeros((64, 64), np.uint8)
    if kind < 0.9:
        cv2.circle(figure, (32, 32), 29, 255, -1, cv2.LINE_AA)
    for _ in range(0 if kind < 0.9 else rng.integers(3, 8)):
        centre, axes = rng.integers(18, 46, 2).tolist(), rng.integers(5, 20, 2).tolist()
        width = int(rng.choice([-1, -1, 3]))
        cv2.ellipse(figure, centre, axes, rng.uniform(0, 180), 0, 360, 255, width, cv2.LINE_AA)
    return figure
