"""Keeps a job's results in order: in its output, its checkpoint and its progress bar."""

import shutil
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

from tqdm.auto import tqdm

from .._arguments import FilePath
from ._checkpoint import Checkpoint, State, open_alone, sync

Progress: TypeAlias = bool | Callable[[int, int | None], object]

_BLOCK_BYTES = 1 << 20
_SAVE_SECONDS = 1
# A long run saves less often, and so keeps its checkpoint small. It may lose this much of its time.
_SHARE_AT_RISK = 0.001


class Ledger:
    """The output grows in a file beside its place, and is renamed when the job ends."""

    def __init__(
        self,
        opened: ExitStack,
        job: dict[str, Any],
        output: FilePath | None,
        checkpoint: FilePath | None,
    ) -> None:
        self.state = State()
        self._checkpoint: Checkpoint | None = None
        self._partial: BinaryIO | None = None
        self._report: Callable[[int], object] = lambda _: None
        self._started = self._saved_at = time.monotonic()
        self._output = None if output is None else Path(output).resolve()
        if self._output and self._output.exists() and not self._output.is_file():
            raise ValueError(f"{output} is not a plain file")
        if checkpoint is not None:
            path = Path(checkpoint)
            if self._output and path.resolve() in (self._output, partial_of(self._output)):
                raise ValueError("the checkpoint and the output must be different files")
            self._checkpoint = Checkpoint(path, opened.enter_context(open_alone(path)), job)
        states = self._checkpoint.states if self._checkpoint else [self.state]
        index = self._resume(opened, self._output, states) if self._output else len(states) - 1
        self.state = self._saved = states[index]
        if self._checkpoint:
            self._checkpoint.go_back(index)

    def _resume(self, opened: ExitStack, output: Path, states: list[State]) -> int:
        """Finds the latest state whose output is still there."""
        last, partial = states[-1], partial_of(output)
        if self._checkpoint and last.output_bytes and not partial.exists():
            if last.finished and output.exists() and output.stat().st_size == last.output_bytes:
                with output.open("rb") as file:
                    if _last_match(file, states) == len(states) - 1:
                        return len(states) - 1
            raise self._checkpoint.refusal(
                f"the output that it records is not in {output if last.finished else partial}; "
                "to start again, delete the checkpoint"
            )
        self._partial = opened.enter_context(open_alone(partial))
        index = _last_match(self._partial, states)
        self._partial.truncate(states[index].output_bytes)
        return index

    def resumed_states(self) -> list[State]:
        """Those that earlier runs saved, of a job that has no output."""
        return [*self._checkpoint.states] if self._checkpoint else []

    def written_lines(self) -> Iterator[bytes]:
        """The output of earlier runs."""
        if self._partial:
            self._partial.seek(0)
            yield from self._partial

    def show(self, opened: ExitStack, progress: Progress, total: int | None, unit: str) -> None:
        done = self.state.units_done
        if callable(progress):
            self._report = lambda done: progress(done, total)
        elif progress:
            bar = tqdm(total=total, initial=done, unit=f" {unit}", leave=False, disable=None)
            opened.enter_context(bar)
            self._report = lambda done: bar.update(done - bar.n)
        self._report(done)

    def add(self, units: int, sums: Mapping[str, int], lines: bytes = b"") -> None:
        if self._partial:
            self._partial.write(lines)
        # One assignment, so that an interruption leaves a state that is true.
        self.state = State(
            self.state.units_done + units,
            dict(sorted((Counter(self.state.sums) + Counter(sums)).items())),
            self.state.output_bytes + len(lines),
            zlib.crc32(lines, self.state.output_crc32),
        )
        interval = max(_SAVE_SECONDS, _SHARE_AT_RISK * (self._saved_at - self._started))
        if not self._saved.units_done or time.monotonic() >= self._saved_at + interval:
            self.save()
        self._report(self.state.units_done)

    def finish(self, failure: tuple[int, str] | None = None, last_line: bytes = b"") -> None:
        if self._partial:
            self._partial.write(last_line)
        self.state = replace(
            self.state,
            output_bytes=self.state.output_bytes + len(last_line),
            output_crc32=zlib.crc32(last_line, self.state.output_crc32),
            finished=True,
            failure=failure,
        )

    def save(self) -> None:
        if self._checkpoint and self.state != self._saved:
            if self._partial:
                sync(self._partial)
            self._checkpoint.save(self.state)
            self._saved, self._saved_at = self.state, time.monotonic()

    def close(self) -> None:
        self.save()
        if not (self._partial and self._output):
            return
        partial = partial_of(self._output)
        if self.state.finished:
            sync(self._partial)
            self._partial.close()
            if self._output.exists():
                shutil.copymode(self._output, partial)
            partial.replace(self._output)
        elif not self._checkpoint:
            self._partial.close()
            partial.unlink()


@contextmanager
def ledger(
    job: dict[str, Any],
    output: FilePath | None,
    checkpoint: FilePath | None,
    progress: Progress,
    total: int | None,
    unit: str,
) -> Iterator[Ledger]:
    with ExitStack() as opened:
        book = Ledger(opened, job, output, checkpoint)
        opened.callback(book.close)
        book.show(opened, progress, total, unit)
        yield book


def partial_of(output: Path) -> Path:
    return output.with_name(output.name + ".partial")


def _last_match(file: BinaryIO, states: list[State]) -> int:
    """The index of the last state whose output the file starts with."""
    crc32 = 0
    for index, state in enumerate(states):
        while block := file.read(min(_BLOCK_BYTES, state.output_bytes - file.tell())):
            crc32 = zlib.crc32(block, crc32)
        if (file.tell(), crc32) != (state.output_bytes, state.output_crc32):
            return index - 1
    return len(states) - 1
