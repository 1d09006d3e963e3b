"""New puzzles."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, overload

from . import _inputs, _native
from ._arguments import Size, keywords, optional_whole, seconds, threads, whole
from ._commands import read
from ._puzzle import Puzzle, PuzzleLike, Rules
from ._results import Level
from ._steps import Edge, edges

if TYPE_CHECKING:
    from typing_extensions import Unpack

MOST_PUZZLES = 1_000_000_000
SEEDS_VERSION = 4
"""Rises whenever a seed comes to give other puzzles, so that no checkpoint mixes the two."""
FILES = ("board", "pattern", "theme", "picture")
_LISTS = ("level", "rules")
_SWITCHES = ("minimal", "all_clues")


class ListedPuzzle(Puzzle):
    """A puzzle from a line of JSON that also has its number, its level and perhaps its solution."""

    def __init__(self, line: bytes) -> None:
        super().__init__(_native.parse((None, line, False), None).own_json().encode())
        self._line = line

    @property
    def level(self) -> Level:
        level: Level = json.loads(self._line)["level"]
        return level

    @property
    def number(self) -> int:
        """Its place in the run of its seed, or in its book, from 1."""
        return int(json.loads(self._line)["number"])

    @property
    def loop(self) -> list[Edge]:
        """The edges of its only solution, unless it is in a book without answers."""
        return edges(json.loads(self._line), "loop")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._line,)


class GeneratedPuzzle(ListedPuzzle):
    """A puzzle from `generate`, which knows its solution and how to make it again."""

    @property
    def seed(self) -> int:
        return int(json.loads(self._line)["seed"])


class SharedKeywords(TypedDict, total=False):
    """Those that `book` takes just as `generate` does."""

    loopy_size: Size | None
    board: PuzzleLike | None
    rules: Rules
    technique: str | None
    opening: str | None
    score: str | None
    look: str | None
    symmetry: str | None
    minimal: bool
    all_clues: bool
    pattern: PuzzleLike | None
    theme: PuzzleLike | None
    picture: _inputs.Text | _inputs.Rows | None
    exclude: Puzzle | _inputs.Text | Iterable[PuzzleLike] | None


class Keywords(SharedKeywords, total=False):
    tiling: str | None
    size: Size | None
    level: str | Sequence[str] | None


@dataclass(frozen=True)
class Request:
    """The keywords that are given, and the text of those that stand for a file."""

    values: tuple[tuple[str, bool | str], ...]
    files: tuple[tuple[str, str], ...]

    @staticmethod
    def of(given: Mapping[str, Any]) -> "Request":
        for unknown in given.keys() - Keywords.__optional_keys__:
            raise TypeError(f"generate() got an unexpected keyword argument {unknown!r}")
        values = {key: value for key, value in given.items() if value is not None}
        if "board" in values:
            values["board"] = Puzzle(values["board"])
        files = {key: _grid_text(values[key], key != "picture") for key in FILES if key in values}
        if "exclude" in values:
            files["exclude"] = "\n".join(puzzle._json for puzzle in _archive(values["exclude"]))
        for key in _LISTS:
            if isinstance(values.get(key), Iterable) and not isinstance(values[key], str):
                values[key] = ",".join(values[key])
        if values.get("rules") == "":
            values["rules"] = "plain"
        values |= {key: key for key in files}
        values |= {key: bool(values[key]) for key in _SWITCHES if key in values}
        return Request(tuple(sorted(keywords(**values).items())), tuple(files.items()))

    def native(self) -> tuple[dict[str, Any], dict[str, str]]:
        return dict(self.values), dict(self.files)

    def data_set(
        self, seed: int, steps: bool, timeout: float | None, language: str | None
    ) -> _native.DataSet:
        return _native.DataSet(self.native(), seed, steps, timeout, language)


def _archive(given: Any) -> Iterable[Puzzle]:
    """The puzzles of a file or a text, which may be empty, or of several such, or just given."""
    for item in [given] if isinstance(given, Puzzle | Mapping) or _inputs.is_text(given) else given:
        if not _inputs.is_text(item):
            yield Puzzle(item)
        elif (name := _inputs.file_name(item)) is None or not _is_empty(Path(name)):
            yield from read(item)


def _is_empty(path: Path) -> bool:
    return path.is_file() and path.stat().st_size == 0


def _grid_text(grid: Any, keeps_digits: bool) -> str:
    if isinstance(grid, Puzzle | Mapping):
        return Puzzle(grid)._json
    if (name := _inputs.file_name(grid)) is not None:
        return _native.read_text(name)
    if _inputs.is_text(grid):
        return _native.decode(_inputs.text_of(grid)[1])
    rows = _inputs.grid_of(grid)
    has_digits = keeps_digits and not _is_mask([cell for row in rows for cell in row])
    return "\n".join(
        row if isinstance(row, str) else "".join(_cell_text(cell, has_digits) for cell in row)
        for row in rows
    )


def _is_number(cell: Any) -> bool:
    """NaN and -1 are blanks here, as they are among clues."""
    return not isinstance(cell, str | bool | None) and bool(cell >= 0)


def _is_mask(cells: list[Any]) -> bool:
    """Whether numbers only mark places: 1s among 0s or among blanks, or not digits at all."""
    numbers = {cell for cell in cells if _is_number(cell)}
    if not numbers <= set(range(10)):
        return True
    if any(cell is True or (isinstance(cell, str) and cell.strip(" .")) for cell in cells):
        return False
    return numbers <= ({0, 1} if all(map(_is_number, cells)) else {1})


def _cell_text(cell: Any, has_digits: bool) -> str:
    if isinstance(cell, str):
        return cell.strip() or "."
    if has_digits and _is_number(cell):
        return str(int(cell))
    return "#" if cell and cell > 0 else "."


@overload
def generate(
    count: None = None,
    *,
    jobs: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    **request: "Unpack[Keywords]",
) -> GeneratedPuzzle: ...
@overload
def generate(
    count: int,
    *,
    shard: str | None = None,
    jobs: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    **request: "Unpack[Keywords]",
) -> list[GeneratedPuzzle]: ...
def generate(
    count: int | None = None,
    *,
    shard: str | None = None,
    jobs: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    **request: "Unpack[Keywords]",
) -> GeneratedPuzzle | list[GeneratedPuzzle]:
    """Makes a puzzle with exactly one solution, or a list of `count` different ones.

    The keywords are the flags of `takegaki generate`: `tiling`, `size`, `loopy_size`, `board`,
    `rules`, `level`, `technique`, `opening`, `score`, `look`, `symmetry`, `minimal`, `all_clues`,
    `pattern`, `theme`, `picture` and `exclude`. A request that cannot be met raises
    `UnmetRequestError`, and a puzzle that takes too long `TimeoutError`.
    """
    total = 1 if count is None else whole("count", count, 0, MOST_PUZZLES)
    kind, seed = Request.of(request).native(), optional_whole("seed", seed)
    if shard is not None and (count is None or seed is None):
        raise ValueError("shard needs count and seed, so that all the shards belong to one run")
    lines = _native.generate(kind, (total, shard), seed, threads(jobs), seconds(timeout))
    puzzles = list(map(GeneratedPuzzle, lines))
    return puzzles[0] if count is None else puzzles
