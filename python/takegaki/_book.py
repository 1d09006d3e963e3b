"""Books that are ready to print."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _inputs, _native
from ._arguments import FilePath, Size, keywords, optional_whole, seconds, spelled, threads
from ._generate import ListedPuzzle, Request, SharedKeywords
from ._puzzle import Puzzle, PuzzleLike

if TYPE_CHECKING:
    from typing_extensions import Unpack

_LISTS = ("tiling", "size", "level", "font")
_SWITCHES = ("large_print", "lessons", "hints", "same_answers", "worksheet", "for_printer")
_PATHS = ("cover", "cover_picture")
_MARKDOWN = ("dedication", "introduction", "closing", "blurb")


class BookKeywords(SharedKeywords, total=False):
    count: int | None
    tiling: str | Sequence[str] | None
    size: Size | Sequence[Size] | None
    level: str | Sequence[str] | None
    title: str | None
    subtitle: str | None
    author: str | None
    imprint: str | None
    no_credit: bool
    dedication: str | os.PathLike[str] | None
    introduction: str | os.PathLike[str] | None
    closing: str | os.PathLike[str] | None
    language: str | None
    paper: str | None
    per_page: int | None
    margin: str | None
    gutter: str | None
    large_print: bool
    lessons: bool
    hints: bool
    no_answers: bool
    same_answers: bool
    worksheet: bool
    for_printer: bool
    font: FilePath | Sequence[FilePath] | None
    cover: FilePath | None
    blurb: str | os.PathLike[str] | None
    cover_colours: str | Sequence[str] | None
    cover_picture: FilePath | None
    stock: Literal["white", "cream"] | None
    spine: str | None


class BookPuzzle(ListedPuzzle):
    """A puzzle of a book, which knows its place there."""

    @property
    def section(self) -> str | None:
        """The title of its section."""
        title: str | None = json.loads(self._line).get("section")
        return title


@dataclass(frozen=True, kw_only=True)
class Book:
    """A book that `book` has written."""

    path: Path
    pages: int
    seed: int | None
    """The seed of its new puzzles, if it has any."""
    puzzles: tuple[BookPuzzle, ...] = field(repr=False)
    cover: Path | None = None
    """The file of its cover, if one was asked for."""
    notes: tuple[str, ...] = ()
    """What would keep it from being bound. With `cover` or `for_printer`, these are warnings."""


def book(
    output: FilePath,
    puzzles: Puzzle | _inputs.Text | Iterable[PuzzleLike] | None = None,
    *,
    jobs: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    **request: "Unpack[BookKeywords]",
) -> Book:
    """Writes a PDF book that is ready to print, from new puzzles or your own.

    `puzzles` is a file or a text that holds your own, an iterable of puzzles or such files, or the
    name of a recipe. The keywords are the flags of `takegaki book`. `tiling`, `size`, `level` and
    `font` take a list too. `dedication`, `introduction`, `closing` and `blurb` take Markdown, or
    a path. `cover` names a second PDF to write. If the book cannot be made, no file changes.
    """
    for unknown in request.keys() - BookKeywords.__optional_keys__:
        raise TypeError(f"book() got an unexpected keyword argument {unknown!r}")
    given: dict[str, Any] = {key: value for key, value in request.items() if value is not None}
    lists = {key: _several(key, given.pop(key)) for key in _LISTS if key in given}
    given |= {key: bool(given[key]) for key in _SWITCHES if key in given}
    switches = {key: not given.pop(f"no_{key}", False) for key in ("answers", "credit")}
    given |= {key: os.fspath(given[key]) for key in _PATHS if key in given}
    given |= {key: _markdown(key, given[key]) for key in _MARKDOWN if key in given}
    if "cover_colours" in given:
        given["cover_colours"] = ",".join(_several("cover_colours", given["cover_colours"]))
    kind = {key: given.pop(key) for key in given.keys() & SharedKeywords.__optional_keys__}
    values, texts = Request.of(kind).native()
    values |= keywords(**given) | {key: it for key, it in lists.items() if it} | switches
    is_one = isinstance(puzzles, Puzzle | Mapping) or _inputs.is_text(puzzles)
    own: Any = [puzzles] if is_one else () if puzzles is None else puzzles
    sources = [_source(puzzle, number) for number, puzzle in enumerate(own, 1)]
    if puzzles is not None and not sources and "count" not in given:
        raise ValueError("there is no puzzle in `puzzles`; for new ones, give a count")
    limits = optional_whole("seed", seed), threads(jobs), seconds(timeout)
    pages, seed, lines, faults, notes = _native.book(output, sources, (values, texts), *limits)
    for fault in faults:
        warnings.warn(fault, stacklevel=2)
    return Book(
        path=Path(output),
        pages=pages,
        seed=seed,
        puzzles=tuple(map(BookPuzzle, lines)),
        cover=Path(given["cover"]) if "cover" in given else None,
        notes=tuple(notes),
    )


def _markdown(key: str, value: Any) -> Any:
    """A path as its name, which must be one that is taken for a file and not for the text."""
    if not isinstance(value, os.PathLike):
        return value
    if Path(value).suffix.lower() != ".md":
        raise ValueError(f"the file for `{key}` must be named *.md")
    return os.fspath(value)


def _several(key: str, value: Any) -> list[str]:
    """One value or many as texts. Two numbers are one size, as they are for `generate`."""
    value = value.tolist() if hasattr(value, "tolist") else value
    is_many = isinstance(value, Sequence) and not isinstance(value, str)
    if is_many and key == "size" and len(value) == 2:
        is_many = any(isinstance(side, Sequence) for side in value)
    many = value if is_many else [value]
    return [os.fspath(it) if isinstance(it, os.PathLike) else spelled(it) for it in many]


def _source(value: Any, number: int) -> str | tuple[str, bytes]:
    if (file := _inputs.file_name(value)) is not None:
        return file
    if _inputs.is_text(value):
        name, text = _inputs.text_of(value)
        return name or f"input {number}", text
    text = value._json.encode() if isinstance(value, Puzzle) else _inputs.puzzle_json(value)
    return f"input {number}", text
