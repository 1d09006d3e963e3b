"""N-Queens: count, list, place and complete. Rows and columns are counted from 0, at the top left.

>>> from takegaki import queens
>>> queens.count(8).total
92
"""

import builtins
import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal

from . import _inputs, _native
from ._arguments import FilePath, optional_whole, pool, seconds, whole

__all__ = ["Count", "Placement", "complete", "count", "list", "place"]

_MOST_QUEENS_SHOWN = 1000
_LARGEST_PRINTED = 40


@dataclass(frozen=True, kw_only=True)
class Count:
    """The answer of `count`. Sums are None unless it is done, and a shard has no `fundamental`."""

    n: int
    verdict: Literal["done", "timeout"]
    total: int | None = None
    fundamental: int | None = None
    symmetries: int | None = None
    shard: str
    units_version: int = field(repr=False)
    units: int = field(repr=False)
    units_done: int = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`, where sums are decimal strings."""
        fields = {key: getattr(self, key) for key in self.__dataclass_fields__}
        return {
            key: str(value) if key in _SUMS else value
            for key, value in fields.items()
            if value is not None
        }


_SUMS = ("total", "fundamental", "symmetries")


def _count(line: bytes) -> Count:
    fields = json.loads(line)
    return Count(**fields | {key: int(fields[key]) for key in _SUMS if key in fields})


@dataclass(frozen=True, kw_only=True)
class Placement:
    """A solution, as the column of each row's queen, or the reason why there is none."""

    verdict: Literal["found", "none", "timeout"]
    columns: builtins.list[int] = field(default_factory=builtins.list)
    reason: str | None = None
    attack: builtins.list[tuple[int, int]] = field(default_factory=builtins.list)
    """Two given queens that attack each other."""
    id: Any = None
    _given_rows: tuple[int, ...] = field(default=(), compare=False)

    def to_dict(self) -> dict[str, Any]:
        """What `place` and `complete` print with `--json`."""
        attack = [[*queen] for queen in self.attack]
        found = {"columns": [*self.columns], "reason": self.reason, "attack": attack}
        label = {} if self.id is None else {"id": self.id}
        return label | {"verdict": self.verdict} | {key: it for key, it in found.items() if it}

    def to_text(self, format: Literal["board", "chess", "columns"] | None = None) -> str:
        """The solution as the command prints it: by default a board, or for over 40 the columns."""
        if not self.columns:
            raise ValueError("there is no solution to show")
        return _native.queens_text(self.columns, format).removesuffix("\n")

    def draw(self, path: FilePath) -> None:
        """Writes a picture as SVG, PNG or PDF, by the name's extension."""
        if not self.columns:
            raise ValueError("there is no solution to draw")
        self._picture().write(path)

    def _picture(self) -> _native.Picture:
        return _native.queens_picture(self.columns, self._given_rows)

    def _repr_svg_(self) -> str | None:
        return self._picture().svg() if 0 < len(self.columns) <= _MOST_QUEENS_SHOWN else None

    def __hash__(self) -> int:
        return hash((self.verdict, self.reason, *self.columns))

    def __repr__(self) -> str:
        if len(self.columns) > _LARGEST_PRINTED:
            return f"<Placement verdict='found', {len(self.columns)} columns>"
        return f"<Placement {', '.join(f'{key}={it!r}' for key, it in self.to_dict().items())}>"

    def __str__(self) -> str:
        """A board of `Q` and `.`, if it fits a terminal."""
        return self.to_text("board") if 0 < len(self.columns) <= _LARGEST_PRINTED else repr(self)


def _placement(line: bytes, given_rows: tuple[int, ...] = ()) -> Placement:
    fields = json.loads(line)
    fields["attack"] = [(row, column) for row, column in fields.get("attack", ())]
    return Placement(**fields, _given_rows=given_rows)


def count(
    n: int, *, shard: str = "1/1", jobs: int | None = None, timeout: float | None = None
) -> Count:
    """Counts the solutions for `n` queens. The totals of the shards `"I/K"` add up to the whole."""
    counter = _native.Counter(whole("N", n), shard)
    sums, _ = counter.run(pool(jobs), 0, counter.units, seconds(timeout)).result()
    return _count(counter.json(*sums))


def list(n: int, *, fundamental: bool = False, limit: int | None = None) -> Iterator[Placement]:
    """Gives the solutions as they are found. `fundamental` leaves out rotations and reflections."""
    chunks = iter(_native.Listing(whole("N", n), fundamental).take, [])
    found = (Placement(verdict="found", columns=columns) for chunk in chunks for columns in chunk)
    return islice(found, None if limit is None else whole("limit", limit, 0, sys.maxsize))


def place(n: int, *, seed: int | None = None, timeout: float | None = None) -> Placement:
    """One solution: by formula, or with a `seed` at random."""
    return _placement(_native.place(whole("N", n), optional_whole("seed", seed), seconds(timeout)))


def complete(
    board: _inputs.Text | Mapping[str, Any] | _inputs.Rows,
    *,
    size: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
) -> Placement:
    """Completes a board, or proves that it cannot be done.

    `board` is squares such as `"a1 c5"` on a board of `size`, a typed board, a path, a dict such as
    `{"n": 8, "queens": [(0, 3)]}`, or rows of cells, which are 0 and 1 or `.`, `Q` and `x`.
    """
    if _inputs.is_text(board):
        name, text = _inputs.text_of(board)
    elif isinstance(board, Mapping):
        name, text = None, _inputs.json_of(board).encode()
    else:
        rows = _inputs.grid_of(board)
        name, text = None, "\n".join(" ".join(map(_square, row)) for row in rows).encode()
    size, seed = optional_whole("size", size), optional_whole("seed", seed) or 0
    line, given_rows = _native.complete(name, text, size, seed, seconds(timeout))
    return _placement(line, tuple(given_rows))


def _square(cell: Any) -> str:
    return {None: ".", "": ".", 0: ".", 1: "Q"}.get(cell, str(cell))
