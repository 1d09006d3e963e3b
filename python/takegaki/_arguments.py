"""Checks of the arguments that many functions take."""

import operator
from os import PathLike
from typing import TypeAlias

from . import _native

FilePath: TypeAlias = str | PathLike[str]
Size: TypeAlias = str | int | tuple[int, int]

_MOST_JOBS = 4096
_LARGEST = 2**64 - 1


def whole(name: str, value: int, least: int = 0, most: int = _LARGEST) -> int:
    value = operator.index(value)
    if not least <= value <= most:
        bounds = f"from {least} to {most}" if value > most else f"at least {least}"
        raise ValueError(f"{name} must be {bounds}, not {value}")
    return value


def optional_whole(name: str, value: int | None) -> int | None:
    return None if value is None else whole(name, value)


def seconds(timeout: float | None) -> float | None:
    if timeout is not None and not timeout >= 0:
        raise ValueError(f"timeout must be a number of seconds, such as 10 or 0.5, not {timeout}")
    return None if timeout is None else float(timeout)


def threads(jobs: int | None) -> int | None:
    return None if jobs is None else whole("jobs", jobs, 1, _MOST_JOBS)


def pool(jobs: int | None) -> _native.Pool:
    return _native.Pool(threads(jobs))


def keywords(**values: object) -> dict[str, bool | str]:
    """The keywords that are given, each as a switch or a text."""
    return {
        name: True if value is True else spelled(value)
        for name, value in values.items()
        if value is not None and value is not False
    }


def spelled(value: object) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    return "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
