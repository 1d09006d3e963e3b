"""A function for each command that answers puzzles, and `batch` for many at once."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Literal, TypeVar, overload

from . import _inputs, _native
from ._arguments import pool, threads
from ._pipeline import Chunks, in_order, local_pace
from ._puzzle import Puzzle, PuzzleLike, Rules, entry, wrap
from ._results import Analysis, Check, Count, Explanation, Grade, Hint, Result, Solution

_R = TypeVar("_R", bound=Result[str])


def solve(
    puzzle: PuzzleLike,
    *,
    all: bool = False,
    limit: int | None = None,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Solution:
    """Finds the loop, and proves whether it is the only one.

    With `all`, the result's `loops` are the solutions, up to `limit` or else 100,000.
    """
    return _answer(
        Solution, puzzle, all=all, limit=limit, language=language, rules=rules, timeout=timeout
    )


def check(
    puzzle: PuzzleLike,
    *,
    answer: _inputs.Text | Iterable[Any] | _inputs.Array | None = None,
    against_solution: bool = False,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Check:
    """Judges the puzzle's lines. `against_solution` also finds marks that no solution has.

    An `answer` is judged in their place: edges, rows of 1 for inside and 0 for outside, a `Path`,
    or a text, such as a model's reply, that has one of those or a drawing in it.
    """
    options = {"against_solution": against_solution, "rules": rules, "timeout": timeout}
    return _answer(Check, puzzle, answer=answer, language=language, **options)


def explain(
    puzzle: PuzzleLike,
    *,
    brief: bool = False,
    uniqueness: bool = False,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Explanation:
    """Solves step by step, or with `brief` gives the key steps alone.

    `uniqueness` allows rules that rely on there being one solution.
    """
    return _answer(
        Explanation,
        puzzle,
        brief=brief,
        uniqueness=uniqueness,
        language=language,
        rules=rules,
        timeout=timeout,
    )


def hint(
    puzzle: PuzzleLike,
    *,
    strength: Literal["where", "technique", "step"] | None = None,
    why: Sequence[int] | str | None = None,
    uniqueness: bool = False,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Hint:
    """Points out a mistake in the puzzle's lines and crosses, or the easiest next step.

    With `why`, an edge such as `(3, 4)` or `"3-4"`, it gives the reason for that edge instead.
    """
    options = {"uniqueness": uniqueness, "rules": rules, "timeout": timeout}
    return _answer(Hint, puzzle, strength=strength, why=why, language=language, **options)


def grade(
    puzzle: PuzzleLike,
    *,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Grade:
    """Rates a puzzle by the techniques that it needs."""
    return _answer(Grade, puzzle, language=language, rules=rules, timeout=timeout)


def analyze(
    puzzle: PuzzleLike,
    *,
    language: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Analysis:
    """Shows what a draft forces, and which clues to add, fix or drop."""
    return _answer(Analysis, puzzle, language=language, rules=rules, timeout=timeout)


def count(
    puzzle: PuzzleLike,
    *,
    memory: float = 2.0,
    language: str | None = None,
    rules: Rules = None,
    jobs: int | None = None,
    timeout: float | None = None,
) -> Count:
    """Counts the solutions. If that needs over `memory` gigabytes, raises `UnmetRequestError`."""
    options = {"memory": memory, "language": language, "rules": rules, "timeout": timeout}
    return Count(Count._task(options).one(entry(puzzle), threads(jobs)), options)


def convert(puzzle: PuzzleLike, to: str, *, rules: Rules = None) -> str:
    """The puzzle as `json`, `text`, `puzzlink`, `pzprv3`, `kanpen`, `penpa` or `loopy`.

    A `penpa` link checks the answer if there is exactly one, and `penpa-unchecked` never does.

    The text has no final line break. Marks and credits are left out if the format has no place for
    them. A board, clue or rule that it cannot hold raises `UnmetRequestError`.
    """
    return _native.parse(entry(puzzle), rules).write(to).removesuffix("\n")


def read(source: _inputs.Text, *, rules: Rules = None) -> Iterator[Puzzle]:
    """Every puzzle of a file or a text, in any format. A bad one raises `ValueError`."""
    replies = _replies(_native.Task("read", rules=rules), source, None)
    return _unwrap(replies, lambda reply, _: wrap(reply.document), {}, False)


_KINDS: dict[object, type[Result[str]]] = {
    solve: Solution,
    check: Check,
    explain: Explanation,
    hint: Hint,
    grade: Grade,
    analyze: Analysis,
    count: Count,
}


@overload
def batch(
    function: Callable[..., _R],
    puzzles: _inputs.Text | Iterable[PuzzleLike],
    *,
    jobs: int | None = None,
    return_exceptions: Literal[False] = False,
    **options: Any,
) -> Iterator[_R]: ...
@overload
def batch(
    function: Callable[..., _R],
    puzzles: _inputs.Text | Iterable[PuzzleLike],
    *,
    jobs: int | None = None,
    return_exceptions: bool,
    **options: Any,
) -> Iterator[_R | ValueError]: ...
def batch(
    function: Callable[..., Any],
    puzzles: _inputs.Text | Iterable[PuzzleLike],
    *,
    jobs: int | None = None,
    return_exceptions: bool = False,
    **options: Any,
) -> Iterator[Any]:
    """Gives `function(puzzle, **options)` for many puzzles: in order, lazily and on all cores.

    `function` is `solve`, `check`, `explain`, `hint`, `grade`, `analyze` or `count`. `puzzles` is a
    file or a text that holds many, or an iterable of single ones. A bad entry raises `ValueError`
    when its turn comes; with `return_exceptions` the error takes its place, and the batch goes on.
    """
    if function not in _KINDS:
        names = ", ".join(kind._command for kind in _KINDS.values())
        raise TypeError(f"a batch runs one of takegaki's functions {names}, not {function!r}")
    inspect.signature(function).bind(None, **options)
    kind = _KINDS[function]
    return _unwrap(_replies(kind._task(options), puzzles, jobs), kind, options, return_exceptions)


def _answer(kind: type[_R], puzzle: PuzzleLike, **options: Any) -> _R:
    return kind(kind._task(options).one(entry(puzzle)), options)


def _replies(task: _native.Task, puzzles: Any, jobs: int | None) -> Chunks:
    workers = pool(jobs)
    take = _inputs.reader(puzzles).take if _inputs.is_text(puzzles) else _chunker(puzzles)

    def start(size: int) -> tuple[int, _native.Pending] | None:
        chunk = take(size)
        return (len(chunk), task.replies(workers, chunk)) if chunk else None

    pace = local_pace(workers.jobs)
    return in_order(start, lambda: pace)


def _chunker(puzzles: Iterable[PuzzleLike]) -> Callable[[int], _native.Chunk]:
    if isinstance(puzzles, Puzzle | Mapping):
        raise TypeError("a batch takes many puzzles; put this one in a list")

    def numbered(number: int, puzzle: PuzzleLike) -> Any:
        # Lines of JSON or links are the usual case, and the checks of `entry` would show.
        if type(puzzle) is str and _inputs.file_name(puzzle) is None:
            return f"input {number}", puzzle.encode(), False
        try:
            return entry(puzzle, f"input {number}")
        except OSError as error:
            return f"{_inputs.printable(str(error.filename))}: {error.strerror}"
        except (TypeError, ValueError) as error:
            # Raised here, it would overtake the results before it.
            return f"input {number}: {error}"

    entries = (numbered(number, puzzle) for number, puzzle in enumerate(puzzles, 1))
    return lambda size: _native.Chunk(list(islice(entries, size)))


def _unwrap(
    chunks: Chunks, kind: Callable[[Any, Any], Any], options: dict[str, Any], keeps_errors: bool
) -> Iterator[Any]:
    try:
        for _, replies in chunks:
            for reply in replies:
                if type(reply) is _native.Reply:
                    yield kind(reply, options)
                elif keeps_errors:
                    yield reply
                else:
                    raise reply
    finally:
        chunks.close()
