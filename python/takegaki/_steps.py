"""The parts that results are made of."""

from dataclasses import dataclass
from typing import Any, TypeAlias

Edge: TypeAlias = tuple[int, int]
"""Two dots. On a square board, dot (r, c) has the index `r * (cols + 1) + c`."""


@dataclass(frozen=True, kw_only=True)
class Marks:
    """Some edges that are lines, and some that are crosses."""

    lines: list[Edge]
    crosses: list[Edge]

    def __hash__(self) -> int:
        return hash((tuple(self.lines), tuple(self.crosses)))


@dataclass(frozen=True, kw_only=True)
class Clue:
    """A clue and its place, counted from 0. Only a square board has `row` and `col`."""

    face: int
    clue: int
    row: int | None = None
    col: int | None = None


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction: the edges that it decides, and why. Facts are dicts with a `kind`."""

    technique: str
    title: str = ""
    text: str
    lines: list[Edge]
    crosses: list[Edge]
    focus: dict[str, Any] | None
    premises: list[dict[str, Any]]
    route: list[dict[str, Any]]
    conclusions: list[dict[str, Any]]
    steps: "list[Step]"
    cases: "list[Case]"
    outline: dict[str, Any] | None = None
    index: int | None = None
    """In a brief, its place among all the steps."""
    unlocks: int | None = None
    """In a brief, how many edges easier steps then decide."""

    def __hash__(self) -> int:
        return hash((self.technique, self.text))


@dataclass(frozen=True, kw_only=True)
class Case:
    """What follows if some marks are supposed."""

    text: str
    supposed: Marks
    assumed: list[dict[str, Any]]
    steps: list[Step]

    def __hash__(self) -> int:
        return hash((self.text, self.supposed))


def edges(fields: dict[str, Any], key: str) -> list[Edge]:
    return [(a, b) for a, b in fields.get(key, ())]


def marks(fields: dict[str, Any]) -> Marks:
    return Marks(lines=edges(fields, "lines"), crosses=edges(fields, "crosses"))


def steps(fields: dict[str, Any]) -> list[Step]:
    return [step(inner) for inner in fields.get("steps", ())]


def step(fields: dict[str, Any]) -> Step:
    return Step(
        technique=fields["technique"],
        title=fields.get("title", ""),
        text=fields["text"],
        lines=edges(fields, "lines"),
        crosses=edges(fields, "crosses"),
        focus=fields.get("focus"),
        premises=fields.get("premises", []),
        route=fields.get("route", []),
        conclusions=fields.get("conclusions", []),
        steps=steps(fields),
        cases=[_case(case) for case in fields.get("cases", ())],
        outline=fields.get("outline"),
        index=fields.get("index"),
        unlocks=fields.get("unlocks"),
    )


def _case(fields: dict[str, Any]) -> Case:
    return Case(
        text=fields["text"],
        supposed=marks(fields["supposed"]),
        assumed=fields.get("assumed", []),
        steps=steps(fields),
    )
