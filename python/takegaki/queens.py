"""N-Queens: the classic exercise, and count, merge, audit, list, place and complete.

Rows and columns are counted from 0, at the top left.

>>> from takegaki import queens
>>> queens.count(8).total
92
"""

import builtins
import getpass
import json
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from itertools import islice
from typing import Any, Literal, TypeAlias, overload

from . import _inputs, _native
from ._arguments import FilePath, optional_whole, seconds, threads, whole

__all__ = [
    "Audit",
    "AuditedChunk",
    "Completions",
    "Count",
    "Placement",
    "audit",
    "classic",
    "complete",
    "count",
    "list",
    "merge",
    "place",
]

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
    units_rechecked: int = field(default=0, repr=False)
    chunks: tuple[tuple[int, int, int], ...] = field(default=(), repr=False)
    """From N = 22 on, each chunk's units, total and symmetries."""

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`, where sums are decimal strings."""
        fields = {key: getattr(self, key) for key in self.__dataclass_fields__}
        fields["units_rechecked"] = self.units_rechecked or None
        fields["chunks"] = [[units, *map(str, sums)] for units, *sums in self.chunks] or None
        return {
            key: str(value) if key in _SUMS else value
            for key, value in fields.items()
            if value is not None
        }


_SUMS = ("total", "fundamental", "symmetries")


def _count(line: bytes) -> Count:
    fields = json.loads(line)
    fields["chunks"] = tuple(tuple(map(int, chunk)) for chunk in fields.get("chunks", ()))
    return Count(**fields | {key: int(fields[key]) for key in _SUMS if key in fields})


@dataclass(frozen=True, kw_only=True)
class AuditedChunk:
    """A chunk's total and symmetries, as they were stored and as they were recounted."""

    chunk: int
    first_unit: int
    units: int
    agrees: bool
    stored: tuple[int, int]
    recounted: tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Audit:
    """The answer of `audit`."""

    n: int
    verdict: Literal["agrees", "differs", "timeout"]
    shard: str
    kernel: str
    chunks_stored: int
    chunks: tuple[AuditedChunk, ...]

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`, where sums are decimal strings."""
        chunks = [
            asdict(chunk) | {key: [*map(str, getattr(chunk, key))] for key in _AUDITED}
            for chunk in self.chunks
        ]
        return asdict(self) | {"chunks": chunks}


_AUDITED = ("stored", "recounted")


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


@dataclass(frozen=True, kw_only=True)
class Completions:
    """The answer of `complete` with `all`. `complete` says whether there are surely no others."""

    verdict: Literal["found", "none", "timeout"]
    solutions: int
    complete: bool
    completions: tuple[Placement, ...] | None = field(default=None, repr=False)
    """None if they were only counted."""
    id: Any = field(default=None, hash=False)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        fields = {} if self.id is None else {"id": self.id}
        fields |= {"verdict": self.verdict, "solutions": self.solutions, "complete": self.complete}
        if self.completions is not None:
            fields["completions"] = [[*found.columns] for found in self.completions]
        return fields


def classic(*, name: str | None = None, stats: bool = False) -> str:
    """The printout of Eight Queens by the classic recursion, under `name` or else the account's.

    `stats` ends it by comparing the test of every candidate with pruning.
    """
    text = _native.queens_classic(getpass.getuser() if name is None else name, bool(stats))
    return text.removesuffix("\n")


def count(
    n: int,
    *,
    shard: str = "1/1",
    checkpoint: FilePath | None = None,
    recheck: float | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
) -> Count:
    """Counts the solutions for `n` queens, or one shard `"I/K"` of them, which `merge` adds up.

    `checkpoint` saves progress in the command's file, and resumes from it. `recheck` is the share
    of the units that are counted twice, by default 0.01 from N = 22 on. If a check fails, it raises
    `ValueError`.
    """
    counter = _native.Counter(whole("N", n), shard, recheck)
    line, unsaved = counter.count(checkpoint, threads(jobs), seconds(timeout))
    if unsaved:
        warnings.warn(unsaved, RuntimeWarning, stacklevel=2)
    return _count(line)


_Stored: TypeAlias = Count | Mapping[str, Any] | FilePath


def _source(stored: _Stored, name: str) -> tuple[str, str] | FilePath:
    if isinstance(stored, str | os.PathLike):
        return stored
    return name, json.dumps(stored.to_dict() if isinstance(stored, Count) else dict(stored))


def merge(shards: Iterable[_Stored] | _Stored) -> Count:
    """Adds up shards: each a `Count`, its dict, a file of the command's JSON, or a checkpoint.

    Gaps, overlaps, mixed versions and sums that symmetry rules out raise `ValueError`.
    """
    listed = [shards] if isinstance(shards, str | os.PathLike | Count | Mapping) else shards
    sources = [_source(shard, f"shards[{index}]") for index, shard in enumerate(listed)]
    return _count(_native.queens_merge(sources))


def audit(
    count: _Stored,
    *,
    sample: int | None = None,
    chunk: int | Iterable[int] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
) -> Audit:
    """Recounts chunks of anything that `merge` takes or gives, in another way than `count` does.

    They are `sample` chunks at random, by default one, or those that `chunk` numbers from 1.
    """
    if sample is not None and chunk is not None:
        raise ValueError("give either sample or chunk")
    numbers = None
    if chunk is not None:
        numbers = [whole("chunk", it) for it in (chunk if isinstance(chunk, Iterable) else [chunk])]
    drawn = 1 if sample is None else whole("sample", sample, 1), optional_whole("seed", seed)
    source = _source(count, "the count")
    fields = json.loads(
        _native.queens_audit(source, numbers, drawn, threads(jobs), seconds(timeout))
    )
    fields["chunks"] = tuple(
        AuditedChunk(**found | {key: tuple(map(int, found[key])) for key in _AUDITED})
        for found in fields["chunks"]
    )
    return Audit(**fields)


def list(n: int, *, fundamental: bool = False, limit: int | None = None) -> Iterator[Placement]:
    """Gives the solutions as they are found. `fundamental` leaves out rotations and reflections."""
    chunks = iter(_native.Listing(whole("N", n), fundamental).take, [])
    found = (Placement(verdict="found", columns=columns) for chunk in chunks for columns in chunk)
    return islice(found, None if limit is None else whole("limit", limit, 0, sys.maxsize))


def place(n: int, *, seed: int | None = None, timeout: float | None = None) -> Placement:
    """One solution: by formula, or with a `seed` at random."""
    return _placement(_native.place(whole("N", n), optional_whole("seed", seed), seconds(timeout)))


_Board: TypeAlias = _inputs.Text | Mapping[str, Any] | _inputs.Rows


@overload
def complete(
    board: _Board,
    *,
    size: int | None = None,
    all: Literal[False] = False,
    seed: int | None = None,
    timeout: float | None = None,
) -> Placement: ...
@overload
def complete(
    board: _Board,
    *,
    size: int | None = None,
    all: Literal[True],
    count: bool = False,
    limit: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
) -> Completions: ...
def complete(
    board: _Board,
    *,
    size: int | None = None,
    all: bool = False,
    count: bool = False,
    limit: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
) -> Placement | Completions:
    """Completes a board, or proves that it cannot be done.

    `board` is squares such as `"a1 c5"` on a board of `size`, a typed board, a path, a dict such as
    `{"n": 8, "queens": [(0, 3)]}`, or rows of cells, which are 0 and 1 or `.`, `Q` and `x`.
    `all` gives every completion, or up to `limit`, and with `count` only their number.
    """
    if not all and (count or limit is not None):
        raise ValueError("count and limit need all")
    if _inputs.is_text(board):
        name, text = _inputs.text_of(board)
    elif isinstance(board, Mapping):
        name, text = None, _inputs.json_of(board).encode()
    else:
        rows = _inputs.grid_of(board)
        name, text = None, "\n".join(" ".join(map(_square, row)) for row in rows).encode()
    size, seed = optional_whole("size", size), optional_whole("seed", seed) or 0
    every = (optional_whole("limit", limit), bool(count)) if all else None
    line, rows = _native.complete(name, text, size, every, seed, seconds(timeout))
    given_rows = tuple(rows)
    if not all:
        return _placement(line, given_rows)
    fields = json.loads(line)
    if "completions" in fields:
        fields["completions"] = tuple(
            Placement(verdict="found", columns=columns, _given_rows=given_rows)
            for columns in fields["completions"]
        )
    return Completions(**fields)


def _square(cell: Any) -> str:
    return {None: ".", "": ".", 0: ".", 1: "Q"}.get(cell, str(cell))
