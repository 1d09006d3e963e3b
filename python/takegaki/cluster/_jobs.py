"""A function for each job."""

import hashlib
import os
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import _inputs, _native, queens
from .._arguments import FilePath, seconds, whole
from .._generate import FILES, MOST_PUZZLES, SEEDS_VERSION, Keywords, Request
from .._pipeline import Pending, ranges
from .._puzzle import Rules
from ._cluster import ClientLike, connect
from ._ledger import Progress, ledger, partial_of
from ._migration import migrate

if TYPE_CHECKING:
    from typing_extensions import Unpack

_COUNTED = ("total", "symmetries", "units_rechecked")
_BLOCK_BYTES = 1 << 20
_SKIPPED_AT_ONCE = 10_000


def count_queens(
    n: int,
    *,
    shard: str = "1/1",
    recheck: float | None = None,
    client: ClientLike = None,
    checkpoint: FilePath | None = None,
    progress: Progress = True,
) -> queens.Count:
    """Gives what `takegaki.queens.count` does."""
    n = whole("N", n)
    counter = _native.Counter(n, shard, recheck)
    job = {"command": "queens count", "n": n, "shard": shard, "units": counter.units}
    job["units_version"] = counter.UNITS_VERSION
    with ledger(job, None, checkpoint, progress, counter.units, "units") as record:
        states = record.resumed_states()
        if not record.state.finished:
            first, step = record.state.units_done, counter.chunk_units
            with connect(client) as cluster:

                def start(size: int) -> tuple[int, Pending] | None:
                    nonlocal first
                    # A task stays within one of the count's chunks, whose sums an audit needs.
                    if not (units := min(size, step - first % step, counter.units - first)):
                        return None
                    first += units
                    return units, cluster.submit("count", first - units, units, n, shard, recheck)

                with closing(cluster.in_order(start)) as tasks:
                    for units, sums in tasks:
                        record.add(units, dict(zip(_COUNTED, sums, strict=True)))
                        if record.state.units_done % step == 0:
                            states.append(record.state)
                            record.save()
                record.finish()
    running = [
        (state.units_done, state.sums.get("total", 0), state.sums.get("symmetries", 0))
        for state in (*states, record.state)
    ]
    return queens._count(counter.json(running, record.state.sums.get("units_rechecked", 0)))


def generate(
    count: int,
    output: FilePath,
    *,
    seed: int,
    steps: bool = False,
    language: str | None = None,
    timeout: float | None = None,
    client: ClientLike = None,
    checkpoint: FilePath | None = None,
    progress: Progress = True,
    **request: "Unpack[Keywords]",
) -> None:
    """Writes a data set, as `takegaki generate --json --solution --grade` does.

    `steps` adds each puzzle's explanation, in that `language`. The other keywords and the
    exceptions are those of `takegaki.generate`. A run that cannot be met still writes its output,
    which ends with an error.
    """
    count, seed = whole("count", count, 0, MOST_PUZZLES), whole("seed", seed)
    wanted, steps, timeout = Request.of(request), bool(steps), seconds(timeout)
    arguments = wanted, seed, steps, timeout, language
    data_set = Request.data_set(*arguments)
    job: dict[str, Any] = {"command": "generate", "release": _native.VERSION, "count": count}
    job |= {"seed": seed, "steps": steps, "timeout": timeout, "flags": _stored_flags(wanted)}
    job |= {name: hashlib.sha256(text.encode()).hexdigest() for name, text in wanted.files}
    job["seeds_version"] = SEEDS_VERSION
    if language is not None:
        job["language"] = language
    archives = request.get("exclude")
    inputs = [*archives] if isinstance(archives, list | tuple) else [archives]
    for given in *inputs, *(request.get(key) for key in FILES):
        if (name := _inputs.file_name(given)) is not None:
            _require_apart(name, output)
    if checkpoint is not None:
        job = migrate(
            job,
            Path(output),
            Path(checkpoint),
            lambda earlier: earlier.get("seeds_version") == SEEDS_VERSION,
        )
    with ledger(job, output, checkpoint, progress, count, "puzzles") as record:
        if not record.state.finished:
            for line in record.written_lines():
                data_set.remember(line)
            first, failure = record.state.units_done + 1, None
            with connect(client) as cluster:
                start = ranges(
                    first, count + 1, lambda *span: cluster.submit("generate", *span, *arguments)
                )
                with closing(cluster.in_order(start)) as chunks:
                    for units, (made, failure) in chunks:
                        lines, repeat_failure = data_set.deduplicate(first, made)
                        first, failure = first + units, repeat_failure or failure
                        record.add(len(lines), {}, b"".join(lines))
                        if failure:
                            break
                record.finish(failure, data_set.error_line(failure[1]) if failure else b"")
    if record.state.failure:
        raise data_set.exception(*record.state.failure)


def _stored_flags(request: Request) -> str:
    """How a checkpoint names the keywords of its job."""
    flags = (
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in request.values
    )
    return " ".join(sorted(flags))


def solve(
    input: FilePath,
    output: FilePath,
    *,
    rules: Rules = None,
    timeout: float | None = None,
    client: ClientLike = None,
    checkpoint: FilePath | None = None,
    progress: Progress = True,
) -> dict[str, int]:
    """Writes what `takegaki solve --json` prints. Gives how many have each verdict or `error`."""
    return _answer("solve", input, output, rules, timeout, client, checkpoint, progress)


def grade(
    input: FilePath,
    output: FilePath,
    *,
    rules: Rules = None,
    timeout: float | None = None,
    client: ClientLike = None,
    checkpoint: FilePath | None = None,
    progress: Progress = True,
) -> dict[str, int]:
    """Writes what `takegaki grade --json` prints. Gives how many have each verdict or `error`."""
    return _answer("grade", input, output, rules, timeout, client, checkpoint, progress)


def _answer(
    command: str,
    input: FilePath,
    output: FilePath,
    rules: Rules,
    timeout: float | None,
    client: ClientLike,
    checkpoint: FilePath | None,
    progress: Progress,
) -> dict[str, int]:
    name, timeout = _inputs.printable(os.fspath(input)), seconds(timeout)
    reader = _native.Reader.of_file(input)
    _require_apart(input, output)
    job = {"command": command, "release": _native.VERSION, "timeout": timeout, "input": name}
    if rules is not None:
        rules = rules if isinstance(rules, str) else ",".join(rules) or "plain"
        job["rules"] = rules
    # A mistake in the rules is reported before any work is sent.
    _native.Task(command, timeout, rules)
    if checkpoint is not None:
        job["input_sha256"] = _digest(Path(input))
        # Releases may cut typed text into other entries, but all cut JSON alike.
        job = migrate(job, Path(output), Path(checkpoint), lambda _: _is_json(Path(input)))
    with ledger(job, output, checkpoint, progress, None, "puzzles") as record:
        if not record.state.finished:
            unwanted = record.state.units_done
            while unwanted and (skipped := len(reader.take(min(unwanted, _SKIPPED_AT_ONCE)))):
                unwanted -= skipped
            with connect(client) as cluster:

                def start(size: int) -> tuple[int, Pending] | None:
                    chunk = reader.take(size)
                    if not (units := len(chunk)):
                        return None
                    task = command, timeout, rules
                    return units, cluster.submit("answer", task, name, chunk.pack())

                with closing(cluster.in_order(start)) as chunks:
                    for units, (lines, tally) in chunks:
                        record.add(units, tally, lines)
                record.finish()
    return record.state.sums


def _require_apart(input: FilePath, output: FilePath) -> None:
    for written in Path(output), partial_of(Path(output).resolve()):
        if written.exists() and written.samefile(input):
            raise ValueError(f"the input and {written}, for the output, must be different files")


def _is_json(path: Path) -> bool:
    with path.open("rb") as file:
        return all(line.lstrip().startswith(b"{") for line in file if line.strip())


def _digest(path: Path) -> str:
    if not path.is_file():
        raise ValueError(f"a checkpoint needs an input that can be read again, and {path} cannot")
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            digest.update(block)
    return digest.hexdigest()
