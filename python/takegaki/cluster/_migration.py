"""Opens the checkpoint of a job that an earlier release began."""

import re
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._checkpoint import Checkpoint, job_in, open_alone
from ._ledger import partial_of

_VERSION_KEYS = ("release", "seeds_version")


def migrate(
    job: dict[str, Any], output: Path, checkpoint: Path, can_go_on: Callable[[dict[str, Any]], bool]
) -> dict[str, Any]:
    """Gives the job under which the checkpoint can be opened.

    A finished job stays as it is. An unfinished one goes on if `can_go_on` says that this release
    has the same units as the earlier job. If not, its lines get a file of their own, and it starts
    again.
    """
    if not checkpoint.is_file():
        return job
    with open_alone(checkpoint) as file:
        earlier = job_in(file)
        if (
            earlier == job
            or _request(earlier) != _request(job)
            or _release(earlier) > _release(job)
        ):
            return job
        if can_go_on(earlier):
            return earlier
        last = Checkpoint(checkpoint, file, earlier).states[-1]
        partial = partial_of(output.resolve())
        if last.output_bytes and not partial.exists():
            # The ledger gives the finished result, or says that the output is gone.
            return earlier
        if last.output_bytes:
            kept = partial.with_suffix(".earlier")
            if kept.exists():
                raise ValueError(f"the lines written so far are to be kept in {kept}; move it away")
            with open_alone(partial) as lines:
                # A line after the last save may be cut short.
                lines.truncate(min(last.output_bytes, partial.stat().st_size))
            partial.replace(kept)
            warnings.warn(
                f"{checkpoint} is from a release that made or read other puzzles, so the job "
                f"starts again; the lines written so far are in {kept}",
                stacklevel=3,
            )
        file.truncate(0)
    return job


def _release(job: dict[str, Any]) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", str(job.get("release")))]


def _request(job: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in job.items() if key not in _VERSION_KEYS}
