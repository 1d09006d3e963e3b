"""A chunk of a job on the cluster, which is submitted again when it has lost its workers.

Dask fails a task once it has lost a few workers, four by default, whatever took them away. Here
that counts against a chunk only if the last of them crashed, or left without saying so.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from distributed import Client, Future, KilledWorker

from .. import _native
from . import _worker
from ._errors import ClusterError
from ._scheduler import lost_scheduler, scheduler_errors

_POLL_SECONDS = 1
# How many workers may crash while they run one chunk.
_MOST_CRASHES = 20

_log = logging.getLogger("takegaki.cluster")


class Chunk:
    def __init__(
        self,
        client: Client,
        priority: int,
        arguments: tuple[Any, ...],
        while_waiting: Callable[[], None],
    ) -> None:
        self._client, self._priority, self._arguments = client, priority, arguments
        self._while_waiting = while_waiting
        self._crashes = self._workers_lost = 0
        self._future = self._submit()

    def result(self) -> tuple[Any, float]:
        while True:
            if not self._is_done():
                self._while_waiting()
            elif loss := self._loss():
                self._resubmit(loss)
            elif self._future.status == "error":
                return self._future.result()
            else:
                with scheduler_errors():
                    return self._future.result()

    def resubmit_early(self) -> None:
        """Submits a lost chunk again before its turn, so that the workers stay busy.

        After a second crash it waits for its turn. It then runs apart from the chunks that crashed
        with it, and so cannot be blamed for one of them.
        """
        if (loss := self._loss()) and not (self._crashes and self._is_crash(loss)):
            self._resubmit(loss)

    def release(self) -> None:
        self._future.release()

    def _submit(self) -> "Future[tuple[Any, float]]":
        if self._client.status != "running":
            raise lost_scheduler()
        with scheduler_errors():
            future: Future[tuple[Any, float]] = self._client.submit(
                _worker.run, _native.VERSION, *self._arguments, pure=False, priority=self._priority
            )
        return future

    def _is_done(self) -> bool:
        """Waits a little for the chunk to end, in any way."""
        with scheduler_errors():
            try:
                if not self._future.done():
                    self._future.exception(timeout=_POLL_SECONDS)
            except asyncio.TimeoutError:
                return False
        return True

    def _loss(self) -> KilledWorker | None:
        error = self._future.exception() if self._future.status == "error" else None
        return error if isinstance(error, KilledWorker) else None

    def _is_crash(self, loss: KilledWorker) -> bool:
        with scheduler_errors():
            events = self._client.get_events(loss.last_worker.address)
        return not any(
            isinstance(event, dict) and event.get("action") == "closing-worker"
            for _, event in events
        )

    def _resubmit(self, loss: KilledWorker) -> None:
        lost, has_crashed_before = loss.allowed_failures + 1, self._crashes > 0
        self._workers_lost += lost
        self._crashes += lost if self._is_crash(loss) else 0
        if has_crashed_before and self._crashes >= _MOST_CRASHES:
            raise ClusterError(
                f"one chunk of the job keeps crashing its workers: {self._workers_lost} were lost, "
                f"the last at {loss.last_worker.address}; see whether they run out of memory"
            ) from loss
        _log.warning("A chunk has lost %d workers, and is submitted again", self._workers_lost)
        self._future.release()
        self._future = self._submit()
