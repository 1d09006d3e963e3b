"""Opens the checkpoint of a data set that was begun when seeds gave other puzzles."""

import warnings
from pathlib import Path
from typing import Any

from ._checkpoint import Checkpoint, job_in, open_alone
from ._ledger import partial_of

_VERSION_KEYS = ("release", "seeds_version")


def migrate_data_set(job: dict[str, Any], output: Path, checkpoint: Path) -> dict[str, Any]:
    """Gives the job under which the checkpoint can be opened.

    A finished data set stays as it is. The rest of an unfinished one can no longer be made, so its
    lines get a file of their own, and the job starts again.
    """
    if not checkpoint.is_file():
        return job
    with open_alone(checkpoint) as file:
        earlier = job_in(file)
        is_older = earlier.get("seeds_version", 1) in range(1, job["seeds_version"])
        if not is_older or _request(earlier) != _request(job):
            return job
        last = Checkpoint(checkpoint, file, earlier).states[-1]
        partial = partial_of(output.resolve())
        if last.output_bytes and not partial.exists():
            # The ledger gives the finished result, or says that the output is gone.
            return earlier
        if last.output_bytes:
            kept = partial.with_suffix(".earlier")
            if kept.exists():
                raise ValueError(f"the puzzles made so far are to be kept in {kept}; move it away")
            with open_alone(partial) as lines:
                # A line after the last save may be cut short.
                lines.truncate(min(last.output_bytes, partial.stat().st_size))
            partial.replace(kept)
            warnings.warn(
                f"{checkpoint} is from a release in which seeds gave other puzzles, so the job "
                f"starts again; the puzzles made so far are in {kept}",
                stacklevel=3,
            )
        file.truncate(0)
    return job


def _request(job: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in job.items() if key not in _VERSION_KEYS}
