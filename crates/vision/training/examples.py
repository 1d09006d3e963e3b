"""Draws puzzles in fonts that training never sees, with what a right reading of each must give.

The puzzles come on standard input, as `takegaki generate --json` prints them.
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
from boards import BLANK, CROSS, MARGIN, OPEN, ZERO, Artist, played, random_region
from camera import bend, compress, look_at, photograph
from canvas import spread
from glyphs import HELD_OUT, Fonts
from PIL import Image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of unpacked font packages")
    parser.add_argument("folder", type=Path, help="the folder for the pictures and expected.jsonl")
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    fonts = Fonts(options.fonts, HELD_OUT)
    options.folder.mkdir(parents=True, exist_ok=True)
    records = []
    for number, line in enumerate(sys.stdin):
        rng, clues = np.random.default_rng([options.seed, number]), json.loads(line)["clues"]
        cells = np.array([[BLANK if c == "." else ZERO + int(c) for c in row] for row in clues])
        board = played(rng, cells, random_region(rng, *cells.shape))
        kind = ("screen", "paper", "screen", "paper", "cut")[number % 5]
        on_paper = kind == "paper" or (kind == "cut" and rng.random() < 0.5)
        artist = Artist(rng, fonts, board, on_paper)
        canvas = artist.draw()
        if kind == "cut":
            hidden = rng.uniform(0.3, 2.5) + MARGIN
            canvas.pixels = canvas.pixels[: -round(hidden * canvas.pitch)]
        pitch = max(spread(rng, 20, 80), artist.least_pitch * (1.4 if on_paper else 1))
        image, _ = look_at(rng, canvas, pitch, on_paper)
        if on_paper:
            image = compress(rng, photograph(rng, bend(rng, image), pitch))
        name = f"{kind}-{number:04}.png"
        Image.fromarray(image).save(options.folder / name, compress_level=1)
        if artist.fades_crosses and not board.edges(OPEN):
            # With no edge left to compare them with, faded edges are just a faint grid.
            board.across[board.across == CROSS], board.down[board.down == CROSS] = OPEN, OPEN
        marks = "".join(".-x"[mark] for mark in np.r_[board.across.flat, board.down.flat])
        truth = {"refuse": "cut off"} if kind == "cut" else {"puzzles": [clues], "marks": [marks]}
        records.append(json.dumps({"file": name, **truth}) + "\n")
    (options.folder / "expected.jsonl").write_text("".join(records))


if __name__ == "__main__":
    main()
