"""What runs on a worker: a chunk of a job's units, on one thread."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from distributed import Reschedule, get_worker

import takegaki

from .. import _native
from .._generate import Request
from ._errors import WorkerVersionError

_CANCEL_CHECK_SECONDS = 0.5


def run(version: str, kind: str, *arguments: Any) -> tuple[Any, float]:
    """Gives a chunk's value, and the seconds that it took.

    Every version keeps this function's name and first argument, so that each can refuse the others.
    The check is made for each chunk because workers may join at any time.
    """
    worker = get_worker()
    if version != takegaki.__version__:
        raise WorkerVersionError(
            f"the worker at {worker.address} has takegaki {takegaki.__version__}, and this job was "
            f"started with {version}; install one version everywhere"
        )
    task = worker.state.tasks.get(worker.get_current_task())
    pending: _native.Pending = _KINDS[kind](_native.Pool(1), *arguments)
    # Dask cannot stop a task that is running, and a unit may take hours.
    while not pending.wait(_CANCEL_CHECK_SECONDS):
        if task is None or task.state == "cancelled" or worker.status.name.startswith("clos"):
            del pending
            # Any other exception would fail the job when a worker merely retires.
            raise Reschedule
    return pending.result()


# Kept from chunk to chunk, because units share the tables that these build.
_counter: Callable[..., _native.Counter] = lru_cache(maxsize=1)(_native.Counter)
_data_set: Callable[..., _native.DataSet] = lru_cache(maxsize=1)(Request.data_set)


def _count(pool: _native.Pool, first: int, units: int, *job: Any) -> _native.Pending:
    return _counter(*job).run(pool, first, first + units)


def _generate(pool: _native.Pool, first: int, units: int, *recipe: Any) -> _native.Pending:
    return _data_set(*recipe).make(pool, first, units)


def _answer(
    pool: _native.Pool, task: tuple[str, float | None, str | None], name: str, packed: bytes
) -> _native.Pending:
    return _native.Task(*task).lines(pool, _native.Chunk.unpack(name, packed))


_KINDS: dict[str, Any] = {"count": _count, "generate": _generate, "answer": _answer}
