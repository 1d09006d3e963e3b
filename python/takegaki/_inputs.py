"""Python values as text for the readers, which decide what is a puzzle and what is wrong."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from ._native import Reader, decode


class Array(Protocol):
    """A NumPy array, or anything else with its `tolist`."""

    def tolist(self) -> Any: ...


class Readable(Protocol):
    """An open file."""

    def read(self) -> str | bytes: ...


Text: TypeAlias = str | bytes | os.PathLike[str] | Readable
Rows: TypeAlias = Iterable[Iterable[Any]] | Array

# Just over what the readers allow for one puzzle, so that they refuse a larger file.
_MOST_BYTES = 257 << 20
_LONGEST_PATH = 4096
_FILE_NAME = re.compile(r"[^\n?{]*\w\.[A-Za-z]{2,5}")


def is_text(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike) or hasattr(value, "read")


def file_name(value: object) -> str | None:
    """The file that a value stands for. As for the command, a string does if the file exists."""
    if isinstance(value, str):
        may_be = len(value) < _LONGEST_PATH and "\n" not in value and '"' not in value
        # Unlike `Path.exists`, this takes a name that is too long as one that does not exist.
        return value if may_be and os.path.exists(value) else None  # noqa: PTH110
    return os.fspath(value) if isinstance(value, os.PathLike) else None


def text_of(value: Any) -> tuple[str | None, bytes]:
    """What messages are to call it, if it is a file or looks like one, and the content."""
    name = file_name(value)
    if name is None:
        is_short = isinstance(value, str) and len(value) < _LONGEST_PATH
        is_missing = is_short and _FILE_NAME.fullmatch(value)
        return f"no file is named {value!r}; as text" if is_missing else None, _content(value)
    with Path(name).open("rb") as file:
        return printable(name), file.read(_MOST_BYTES)


def printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")


def reader(value: Any) -> Reader:
    name = file_name(value)
    return Reader.of_text(_content(value)) if name is None else Reader.of_file(name)


def _content(value: Any) -> bytes:
    content: str | bytes = value.read() if hasattr(value, "read") else value
    return content.encode() if isinstance(content, str) else content


def answer_text(value: Any) -> str:
    """An answer as text. A string is never a file's name, since a stranger may have written it."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if is_text(value):
        return decode(text_of(value)[1])
    return json_of(value if isinstance(value, Mapping) else {"lines": value})


def json_of(value: object) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"a puzzle cannot hold a value of type {type(value).__name__}")


def rows_of(value: Any) -> list[Any]:
    if hasattr(value, "to_numpy"):
        # Iterating over a data frame would give the names of its columns.
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, Iterable) or isinstance(value, str | Set):
        raise TypeError(
            f"expected text, a path, a dict or rows of cells, not {type(value).__name__}"
        )
    rows = [row.tolist() if hasattr(row, "tolist") else row for row in value]
    for number, row in enumerate(rows, 1):
        # A dict would be read as its keys, and a set in any order.
        if isinstance(row, Mapping | Set):
            raise ValueError(f"row {number}: expected cells in order, not a {type(row).__name__}")
    return rows


def grid_of(value: Any) -> list[Any]:
    """Rows for a reader of typed boards, which would take a stray number or list for cells."""
    rows = rows_of(value)
    for number, row in enumerate(rows, 1):
        if not isinstance(row, Iterable):
            raise ValueError(f"row {number}: expected a row of cells, found {row!r}")
        rows[number - 1] = cells = row if isinstance(row, str) else [*row]
        if any(isinstance(cell, list | tuple) for cell in cells):
            raise ValueError(f"row {number}: a cell holds a list, and a board has two dimensions")
    return rows


def puzzle_json(value: Any) -> bytes:
    """A dict or rows as JSON. Each row has a line, by which a message can name it."""
    fields = dict(value) if isinstance(value, Mapping) else {"clues": rows_of(value)}
    if isinstance(fields.get("clues"), str | int | float | None):
        return json_of(fields).encode()
    clues = rows_of(fields.pop("clues"))
    if fields.get("faces") is not None:
        return json_of({**fields, "clues": [_cell(clue) for clue in clues]}).encode()
    opening = json_of({**fields, "clues": []}).removesuffix("]}")
    return (opening + ",".join(f"\n  {json_of(_row(row))}" for row in clues) + "]}").encode()


def _row(row: object) -> object:
    if isinstance(row, str) or not isinstance(row, Iterable):
        return row
    return [_cell(cell) for cell in row]


def _cell(cell: Any) -> object:
    if isinstance(cell, str):
        cell = cell.strip()
        return int(cell) if cell.isdecimal() else cell or None
    # An array of numbers has no None, so -1 and NaN stand for a blank.
    return None if cell == -1 or cell != cell else cell
