"""Slitherlink on any tiling: solve, check, explain, grade, generate and print.

>>> import takegaki
>>> takegaki.solve("https://puzz.link/p?slither/3/3/806cg").verdict
'unique'

The functions are named after the commands, and results have the keys of their JSON as attributes.
N-Queens is in `takegaki.queens`, and jobs for many machines are in `takegaki.cluster`.
"""

from . import queens
from ._book import Book, BookPuzzle, book
from ._commands import analyze, batch, check, convert, count, explain, grade, hint, read, solve
from ._generate import GeneratedPuzzle, generate
from ._native import VERSION as _VERSION
from ._native import UnmetRequestError
from ._play import Player, play
from ._puzzle import Puzzle, PuzzleLike, tilings
from ._results import Analysis, Check, Count, Explanation, Grade, Hint, Result, Solution
from ._steps import Case, Clue, Edge, Marks, Step

__version__: str = _VERSION

__all__ = [
    "Analysis",
    "Book",
    "BookPuzzle",
    "Case",
    "Check",
    "Clue",
    "Count",
    "Edge",
    "Explanation",
    "GeneratedPuzzle",
    "Grade",
    "Hint",
    "Marks",
    "Player",
    "Puzzle",
    "PuzzleLike",
    "Result",
    "Solution",
    "Step",
    "UnmetRequestError",
    "analyze",
    "batch",
    "book",
    "check",
    "convert",
    "count",
    "explain",
    "generate",
    "grade",
    "hint",
    "play",
    "queens",
    "read",
    "solve",
    "tilings",
]

# Pickles name a class by its module, and must outlive the layout of the private ones.
for _name in __all__:
    if _name not in ("Edge", "PuzzleLike", "queens"):
        globals()[_name].__module__ = __name__
