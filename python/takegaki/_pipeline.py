"""Keeps workers supplied with chunks of a job, and gives their results in order."""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias


class Pending(Protocol):
    """Work that has started, and that stops if this is dropped."""

    def result(self) -> tuple[Any, float]:
        """Waits for the value, and the seconds that it took to compute."""


Start: TypeAlias = Callable[[int], tuple[int, Pending] | None]
"""Starts at most so many units. Gives how many it started, or None if none are left."""

Chunks: TypeAlias = Generator[tuple[int, Any], None, None]


@dataclass(frozen=True)
class Pace:
    """How many chunks may be unfinished, which bounds memory, and how large one should be."""

    window: int
    seconds: float
    most_units: int


def local_pace(jobs: int) -> Pace:
    return Pace(window=16 * jobs, seconds=0.004, most_units=128)


def in_order(start: Start, pace: Callable[[], Pace]) -> Chunks:
    """Gives the number of units in each chunk, and its value."""
    waiting: deque[tuple[int, Pending]] = deque()
    size, is_exhausted = 1, False
    recent_units = recent_seconds = 0.0
    try:
        while True:
            now = pace()
            while not is_exhausted and len(waiting) < now.window:
                if started := start(size):
                    waiting.append(started)
                else:
                    is_exhausted = True
            started = None
            if not waiting:
                return
            value, seconds = waiting[0][1].result()
            units = waiting.popleft()[0]
            recent_units = 0.8 * recent_units + units
            recent_seconds = 0.8 * recent_seconds + max(seconds, 1e-9)
            fitting = int(now.seconds * recent_units / recent_seconds)
            size = max(1, min(fitting, 2 * size, now.most_units))
            yield units, value
    finally:
        # A traceback keeps this frame alive, and with it the work.
        waiting.clear()
        started = None


def ranges(first: int, end: int, start: Callable[[int, int], Pending]) -> Start:
    """Deals out the units from `first` up to `end`. `start` takes the first and how many."""

    def start_next(size: int) -> tuple[int, Pending] | None:
        nonlocal first
        count = min(size, end - first)
        first += count
        return (count, start(first - count, count)) if count else None

    return start_next
