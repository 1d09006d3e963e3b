"""The checkpoint of a job: a line that names the job, then a line for each state that was saved.

Lines are only appended, and each has a checksum, so a write that is cut short loses only itself.
"""

import json
import os
import sys
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

FORMAT = "takegaki cluster"
VERSION = 1
_LONGEST_LINE = 1 << 16


@dataclass(frozen=True)
class State:
    """A job's first units, and what they came to."""

    units_done: int = 0
    sums: dict[str, int] = field(default_factory=dict)
    output_bytes: int = 0
    output_crc32: int = 0
    finished: bool = False
    failure: tuple[int, str] | None = None
    """The exit status and the message of a run that ended early."""


def open_alone(path: Path) -> BinaryIO:
    """Opens a file to read and append, unless another job has it open."""
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is not a plain file")
    file = path.open("a+b")
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise ValueError(f"{path} is in use by a job that is still running") from None
        except OSError:
            pass  # Some clusters' file systems have no locks.
    file.seek(0)
    return file


def sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def job_in(file: BinaryIO) -> dict[str, Any]:
    """The job that a checkpoint names, which is empty for any other file. Rewinds the file."""
    job = _fields(file.readline(_LONGEST_LINE)).get("job")
    file.seek(0)
    return job if isinstance(job, dict) else {}


class Checkpoint:
    def __init__(self, path: Path, file: BinaryIO, job: dict[str, Any]) -> None:
        """Reads this job's checkpoint, or starts one if the file is empty. Refuses any other."""
        self._path, self._file = path, file
        header = {"format": FORMAT, "version": VERSION, "job": job}
        first = file.readline(_LONGEST_LINE)
        if first != _line(header) and _line(header).startswith(first):
            file.truncate(0)
            self._append(header)
        else:
            self._require_job(first, json.loads(_line(job)))
        self.states = [State()]
        """Those that were saved, from the start of the job on."""
        self._ends = [file.tell()]
        while line := file.readline(_LONGEST_LINE):
            if state := _state(line):
                self.states.append(state)
                self._ends.append(file.tell())
            elif file.read(1):
                raise self.refusal(f"line {len(self.states) + 1} is damaged")

    def refusal(self, cause: str) -> ValueError:
        return ValueError(f"cannot use {self._path} as the checkpoint: {cause}")

    def go_back(self, index: int) -> None:
        """Forgets all that follows one of the states, before any is saved."""
        self._file.truncate(self._ends[index])

    def save(self, state: State) -> None:
        # Sums pass 2^53, where other programs would round a number.
        fields = asdict(state) | {"sums": {key: str(sum) for key, sum in state.sums.items()}}
        self._append(fields | {"crc32": zlib.crc32(_line(fields))})

    def _append(self, fields: dict[str, Any]) -> None:
        self._file.write(_line(fields))
        sync(self._file)

    def _require_job(self, line: bytes, job: dict[str, Any]) -> None:
        header = _fields(line)
        if header.get("format") != FORMAT or not isinstance(header.get("job", {}), dict):
            raise self.refusal("it is damaged, or was not written by takegaki.cluster")
        if (version := header.get("version")) != VERSION:
            raise self.refusal(
                f"it has version {version}, and this release reads version {VERSION}"
            )
        theirs = header.get("job", {})
        # Another release is the cause only if the job is otherwise the same.
        for key in sorted(job | theirs, key=lambda key: key == "release"):
            if theirs.get(key) != job.get(key):
                raise self.refusal(
                    f"it belongs to another job, whose {key} is {theirs.get(key)!r}, "
                    f"not {job.get(key)!r}"
                )


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def _fields(line: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) and line.endswith(b"\n") else {}


def _state(line: bytes) -> State | None:
    fields = _fields(line)
    if fields.pop("crc32", None) != zlib.crc32(_line(fields)):
        return None
    fields["sums"] = {key: int(sum) for key, sum in fields["sums"].items()}
    fields["failure"] = fields["failure"] and tuple(fields["failure"])
    return State(**fields)
