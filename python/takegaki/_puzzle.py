"""A board with clues."""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeAlias, Union

from . import _inputs, _native
from ._arguments import FilePath, Size, keywords
from ._steps import Edge, edges

PuzzleLike: TypeAlias = Union["Puzzle", _inputs.Text, Mapping[str, Any], _inputs.Rows]
Rules: TypeAlias = str | Iterable[str] | None
"""Names of rules, such as `"liar"`, `["touch", "full-loop"]` or `"plain"`. They overrule what a
title or a text says, and must include the rules that the puzzle itself has."""

# A notebook is not asked to hold the picture of a larger board.
MOST_FACES_SHOWN = 40_000
_LONGEST_REPR = 200


class Puzzle:
    """A board with clues and rules, any lines and crosses on it, and credits. It never changes.

    `puzzle` is text in any format, a link, a path, a dict in the JSON form, or rows of cells as
    lists or an array. The keywords replace what it says, but `rules` cannot take a rule away.
    """

    def __init__(
        self,
        puzzle: PuzzleLike,
        /,
        *,
        lines: Iterable[Iterable[int]] | None = None,
        crosses: Iterable[Iterable[int]] | None = None,
        given_lines: Iterable[Iterable[int]] | None = None,
        given_crosses: Iterable[Iterable[int]] | None = None,
        id: Any = None,
        title: str | None = None,
        author: str | None = None,
        source: str | None = None,
        rules: Rules = None,
    ) -> None:
        self._document = _native.parse(entry(puzzle), rules)
        credits = {"id": id, "title": title, "author": author, "source": source}
        givens = {"given_lines": given_lines, "given_crosses": given_crosses}
        given = {"lines": lines, "crosses": crosses, **givens, **credits}
        if changes := {key: value for key, value in given.items() if value is not None}:
            self._document = _native.parse(entry(wrap(self._document).to_dict() | changes))

    @staticmethod
    def blank(
        *, tiling: str | None = None, size: Size | None = None, loopy_size: Size | None = None
    ) -> "Puzzle":
        """An empty board. A size is `"10x7"`, `(10, 7)` or one number, with the width first."""
        return wrap(_native.blank(keywords(tiling=tiling, size=size, loopy_size=loopy_size)))

    @property
    def id(self) -> Any:
        """The caller's own label, which results repeat."""
        return self._fields.get("id")

    @property
    def title(self) -> str | None:
        return self._fields.get("title")

    @property
    def author(self) -> str | None:
        return self._fields.get("author")

    @property
    def source(self) -> str | None:
        return self._fields.get("source")

    @property
    def rows(self) -> int | None:
        """The number of rows of a square board."""
        return self._fields.get("rows")

    @property
    def cols(self) -> int | None:
        """The number of columns of a square board."""
        return self._fields.get("cols")

    @property
    def clues(self) -> list[Any]:
        """As in JSON: a string for each row of a square board, or else a clue for each face."""
        return list(self._fields["clues"])

    @property
    def rules(self) -> list[str]:
        """Every rule in force, with `sheep-wolves` and `given-edges`. A plain puzzle has none."""
        return self._document.rules

    @property
    def given_lines(self) -> list[Edge]:
        """The lines that the setter fixed."""
        return edges(self._fields, "given_lines")

    @property
    def given_crosses(self) -> list[Edge]:
        """The crosses that the setter fixed."""
        return edges(self._fields, "given_crosses")

    @property
    def lines(self) -> list[Edge]:
        return edges(self._fields, "lines")

    @property
    def crosses(self) -> list[Edge]:
        return edges(self._fields, "crosses")

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, which also has the `vertices` and `faces` of a board that is no grid."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    def to_list(self, blank: Any = None) -> list[list[Any]]:
        """A square board by rows: numbers, `blank`, `"?"`, `"S"`, `"W"`, and `"#"` for a hole."""
        if self.rows is None:
            raise ValueError("only a square board has rows; `clues` has the clue of each face")
        cells = {".": blank, **{str(count): count for count in range(10)}}
        return [[cells.get(letter, letter) for letter in row] for row in self.clues]

    def draw(self, path: FilePath, *, credits: bool = False, language: str | None = None) -> None:
        """Writes a picture as SVG, PNG or PDF, by the name's extension.

        `credits` shows the title, author and source above the board.
        """
        self._document.picture(language).write(path, bool(credits))

    @cached_property
    def _json(self) -> str:
        return self._document.write("json").rstrip()

    @cached_property
    def _own_json(self) -> str:
        """Without the keys that are only kept for the caller."""
        return self._document.own_json()

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def _repr_svg_(self) -> str | None:
        is_shown = self._document.faces <= MOST_FACES_SHOWN
        return self._document.picture().svg() if is_shown else None

    def __repr__(self) -> str:
        if len(self._own_json) <= _LONGEST_REPR:
            fields = json.loads(self._own_json)
            del fields["version"]
            return f"Puzzle({fields})"
        size = f"{self.cols}x{self.rows}" if self.rows else f"{self._document.faces} faces"
        title = f" {self.title!r}" if self.title else ""
        return f"<Puzzle{title}, {', '.join([size, *self.rules])}>"

    def __str__(self) -> str:
        """The grid of clues, if the board is square."""
        return "\n".join(map(" ".join, self.clues)) if self.rows else repr(self)

    def __eq__(self, other: object) -> bool:
        return self._own_json == other._own_json if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._own_json)

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self._json.encode(),)


def wrap(document: _native.Document) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._document = document
    return puzzle


def entry(
    puzzle: PuzzleLike, name: str | None = None
) -> _native.Document | tuple[str | None, bytes, bool]:
    """One puzzle for the native readers. Messages call it `name`, unless it is a file."""
    if isinstance(puzzle, Puzzle):
        return puzzle._document
    if _inputs.is_text(puzzle):
        file, text = _inputs.text_of(puzzle)
        return file or name, text, False
    return name, _inputs.puzzle_json(puzzle), True


def tilings() -> list[str]:
    """The names that `generate` and `Puzzle.blank` take as `tiling`."""
    return _native.tilings()
