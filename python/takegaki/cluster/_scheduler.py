"""Finds the scheduler, and reports it when it cannot be reached."""

import asyncio
import json
import logging
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pathlib import Path

import dask.config
from dask.utils import parse_timedelta
from distributed import Client, LocalCluster
from distributed.client import ClosedClientError

from ._errors import ClusterError

_POLL_SECONDS = 0.1
# A scheduler writes its file in place, so for a moment it is incomplete.
_WRITING_SECONDS = 3
_LONGEST_FILE = 1 << 24

_log = logging.getLogger("takegaki.cluster")


def address_in(file: Path) -> str:
    """Reads a scheduler file, and waits for it as long as Dask waits for a connection."""
    if not file.parent.is_dir():
        raise ClusterError(f"there is no folder {file.parent} for the scheduler file {file.name}")
    patience = parse_timedelta(dask.config.get("distributed.comm.timeouts.connect"))
    if not file.exists():
        _log.warning("Waiting up to %g seconds for the scheduler file %s", patience, file)
    deadline = time.monotonic() + patience
    while not file.exists():
        if time.monotonic() >= deadline:
            raise ClusterError(f"there is no scheduler file {file}, after {patience:g} seconds")
        time.sleep(_POLL_SECONDS)
    deadline = time.monotonic() + min(patience, _WRITING_SECONDS)
    while not (address := _address(file)):
        if time.monotonic() >= deadline:
            raise ClusterError(f"{file} is not a scheduler file: it has no address")
        time.sleep(_POLL_SECONDS)
    return address


def _address(file: Path) -> str | None:
    if not file.is_file() or file.stat().st_size > _LONGEST_FILE:
        return None
    try:
        address = json.loads(file.read_bytes())["address"]
    except (ValueError, LookupError, TypeError):
        return None
    return address if isinstance(address, str) else None


@contextmanager
def open_client(address: str | LocalCluster) -> Iterator[Client]:
    try:
        client = Client(address, set_as_default=False)
    except OSError as error:
        raise ClusterError(f"cannot reach the scheduler at {address}: {error}") from error
    try:
        yield client
    finally:
        # A client that is closed while it tries to reconnect would log a traceback.
        dask_log = logging.getLogger("distributed.client")
        dask_log.addFilter(_is_not_cancellation)
        try:
            client.close()
        finally:
            dask_log.removeFilter(_is_not_cancellation)


def _is_not_cancellation(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def lost_scheduler() -> ClusterError:
    return ClusterError("the connection to the scheduler was lost")


@contextmanager
def scheduler_errors() -> Iterator[None]:
    """Round a call to the scheduler: gives one error for the many ways that Dask shows its loss."""
    try:
        yield
    except (OSError, CancelledError, ClosedClientError) as error:
        raise lost_scheduler() from error
