"""Seeded questions for language models, in the conventions of reasoning-gym.

>>> questions = SlitherlinkDataset(SlitherlinkConfig(board_size=4, size=10, seed=1))
>>> entry = questions[0]
>>> questions.score_answer(entry["answer"], entry)
1.0
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import xor
from typing import Any

from ._arguments import Size, whole
from ._commands import check
from ._generate import generate
from ._puzzle import Puzzle, PuzzleLike, Rules
from ._steps import Edge

__all__ = ["SlitherlinkConfig", "SlitherlinkDataset", "answer", "question", "register"]

NAME = "slitherlink"

_QUESTION = """\
Solve this Slitherlink puzzle of {rows} rows and {cols} columns.

{grid}

Draw one closed loop along the sides of the cells. It never crosses or touches itself. \
A number says how many of its cell's four sides are on the loop, and a cell with a dot may have \
any number.{variant}

Answer with {rows} rows of {cols} digits: 1 for a cell inside the loop, and 0 for a cell outside.\
"""


def question(puzzle: PuzzleLike) -> str:
    """The rules, the grid, and how to answer. The board is a full grid, with no given edges."""
    puzzle = _plain_grid(puzzle)
    statements = " ".join(puzzle._document.statements)
    variant = f" This variant changes those rules: {statements}" if statements else ""
    return _QUESTION.format(rows=puzzle.rows, cols=puzzle.cols, grid=puzzle, variant=variant)


def answer(puzzle: PuzzleLike, loop: Sequence[Edge]) -> str:
    """A loop in the form that `question` asks for."""
    grid = _plain_grid(puzzle).clues
    width, lines = len(grid[0]) + 1, {frozenset(edge) for edge in loop}

    def row_text(row: int) -> str:
        dots = range(row * width, (row + 1) * width - 1)
        is_left_side_a_line = (frozenset((dot, dot + width)) in lines for dot in dots)
        return " ".join(str(int(is_inside)) for is_inside in accumulate(is_left_side_a_line, xor))

    return "\n".join(map(row_text, range(len(grid))))


def _plain_grid(given: PuzzleLike) -> Puzzle:
    puzzle = given if isinstance(given, Puzzle) else Puzzle(given)
    if puzzle.rows is None or "given-edges" in puzzle.rules or "#" in "".join(puzzle.clues):
        raise ValueError("a question needs a square grid with no holes and no given edges")
    return puzzle


@dataclass
class SlitherlinkConfig:
    """`size` is the number of questions. The others are as for `takegaki.generate`."""

    board_size: Size = 5
    level: str | None = None
    rules: Rules = None
    seed: int | None = None
    size: int = 500

    def validate(self) -> None:
        """Raises `ValueError` unless a question can be made."""
        whole("size", self.size)
        question(generate(size=self.board_size, level=self.level, rules=self.rules, seed=0, jobs=1))


class SlitherlinkDataset:
    """Each entry has a `question`, its `answer` and `metadata`, and is made when it is wanted."""

    category = "games"

    def __init__(self, config: SlitherlinkConfig) -> None:
        config.validate()
        self.config = config
        self.size = config.size
        self.seed = random.SystemRandom().getrandbits(32) if config.seed is None else config.seed

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (self[index] for index in range(self.size))

    def __getitem__(self, index: int) -> dict[str, Any]:
        # With a sum of the two, neighbouring seeds would share nearly all their questions.
        seed = random.Random(f"{self.seed}/{index}").getrandbits(63)
        size, level, rules = self.config.board_size, self.config.level, self.config.rules
        puzzle = generate(size=size, level=level, rules=rules, seed=seed, jobs=1)
        return {
            "question": question(puzzle),
            "answer": answer(puzzle, puzzle.loop),
            "metadata": {
                "source_dataset": NAME,
                "source_index": index,
                "puzzle": puzzle._own_json,
                "difficulty": {"rows": puzzle.rows, "cols": puzzle.cols, "level": puzzle.level},
            },
        }

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """1.0 if the last answer in the text solves the entry's puzzle, and otherwise 0.0."""
        return check(entry["metadata"]["puzzle"].encode(), answer=answer or "").score


def register() -> None:
    """Lets `reasoning_gym.create_dataset("slitherlink")` make these questions."""
    from reasoning_gym.dataset import ProceduralDataset
    from reasoning_gym.factory import DATASETS, register_dataset

    if DATASETS.get(NAME) != (SlitherlinkDataset, SlitherlinkConfig):
        ProceduralDataset.register(SlitherlinkDataset)
        register_dataset(NAME, SlitherlinkDataset, SlitherlinkConfig)
