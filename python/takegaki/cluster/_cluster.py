"""A job's use of a Dask cluster: how many chunks it keeps under way, and how large."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakSet

from distributed import Client, LocalCluster

from .. import _native
from .._pipeline import Chunks, Pace, Pending, Start, in_order
from ._chunk import Chunk
from ._scheduler import address_in, lost_scheduler, open_client, scheduler_errors

ClientLike: TypeAlias = Client | str | os.PathLike[str] | None

_LOOPBACK = "127.0.0.1"
_RECOUNT_SECONDS = 5
# Long enough to hide the few milliseconds that Dask spends on a task.
_CHUNK_SECONDS = 0.5
_MOST_CHUNKS_A_SECOND = 50
_MOST_UNITS = 20_000


class Cluster:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._order = count()
        self._chunks: WeakSet[Chunk] = WeakSet()
        self._pace = Pace(0, 0, 0)
        self._recount_at = 0.0

    def submit(self, kind: str, *arguments: Any) -> Pending:
        # Results are used in order, so the earlier chunk is the more urgent.
        chunk = Chunk(self._client, -next(self._order), (kind, *arguments), self._keep_going)
        self._chunks.add(chunk)
        return chunk

    def _keep_going(self) -> None:
        """Called while one chunk is waited for, which may be hours."""
        if self._client.status != "running":
            raise lost_scheduler()
        for chunk in list(self._chunks):
            chunk.resubmit_early()

    def cancel(self) -> None:
        """Dask stops what is dropped, but a traceback keeps the chunk that was being waited for."""
        for chunk in list(self._chunks):
            chunk.release()

    def in_order(self, start: Start) -> Chunks:
        return in_order(start, self._current_pace)

    def _current_pace(self) -> Pace:
        if time.monotonic() >= self._recount_at:
            with scheduler_errors():
                threads = sum(self._client.nthreads().values())
            # Workers that wait in a queue should find work when they come.
            window = 4 * max(threads, 2)
            seconds = max(_CHUNK_SECONDS, threads / _MOST_CHUNKS_A_SECOND)
            self._pace = Pace(window, seconds, _MOST_UNITS)
            self._recount_at = time.monotonic() + _RECOUNT_SECONDS
        return self._pace


@contextmanager
def connect(client: ClientLike) -> Iterator[Cluster]:
    """Closes what it opened, and leaves the caller's own client open."""
    if client == "":
        raise ValueError("the scheduler's address is empty")
    with ExitStack() as opened:
        if isinstance(client, Client):
            connected = client
        elif isinstance(client, os.PathLike):
            connected = opened.enter_context(open_client(address_in(Path(client))))
        else:
            address = client or opened.enter_context(_local())
            connected = opened.enter_context(open_client(address))
        cluster = Cluster(connected)
        opened.callback(cluster.cancel)
        yield cluster


def _local() -> LocalCluster:
    # The work holds no GIL, so threads serve as well as processes, and need no `__main__` guard.
    # Without a host and TCP, Dask listens on every interface or looks for a route to the outside.
    return LocalCluster(
        n_workers=1,
        threads_per_worker=_native.Pool(None).jobs,
        processes=False,
        memory_limit=0,
        protocol="tcp://",
        host=_LOOPBACK,
        dashboard_address=f"{_LOOPBACK}:0",
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard": False},
    )
