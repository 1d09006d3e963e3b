"""Jobs on a cluster that loses its workers or its scheduler."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from dask import config
from dask_processes import DaskProcesses
from distributed import Client
from support import command, wait_until
from takegaki import cluster
from takegaki.cluster import _chunk

CLUSTER_COMMAND = [sys.executable, "-m", "takegaki.cluster"]
OUT = Path("out.jsonl")
# Holds each chunk while the file `hold` exists, and makes the file `busy`.
HOLD = """
import pathlib, time
from distributed import Reschedule, get_worker
from takegaki.cluster import _worker

def held(*arguments, generate=_worker._KINDS["generate"]):
    pathlib.Path("busy").touch()
    while pathlib.Path("hold").exists():
        if get_worker().status.name.startswith("clos"):
            raise Reschedule
        time.sleep(0.02)
    return generate(*arguments)

_worker._KINDS["generate"] = held
"""


@pytest.fixture
def fragile(tmp_path, monkeypatch):
    """A cluster without workers, where Dask gives up a task at the first one that it loses."""
    Path("holding.py").write_text(HOLD)
    Path("hold").touch()
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "0")
    monkeypatch.setenv("DASK_DISTRIBUTED__WORKER__PRELOAD", repr([str(tmp_path / "holding.py")]))
    monkeypatch.setattr(_chunk, "_MOST_CRASHES", 2)
    with ThreadPoolExecutor() as threads, DaskProcesses(tmp_path, workers=0) as processes:
        processes.threads = threads
        yield processes


def start_job(processes, puzzles):
    """Each puzzle is a chunk."""
    client = processes.client
    job = processes.threads.submit(cluster.generate, puzzles, OUT, seed=1, size=4, client=client)
    wait_until(lambda: len(client.futures) == puzzles or job.done())
    return job


def lose_a_busy_worker(processes, job, how):
    Path("busy").unlink(missing_ok=True)
    processes.add_worker("--nanny" if how == signal.SIGTERM else "--no-nanny")
    wait_until(lambda: Path("busy").exists() or job.done())
    processes.workers[-1].send_signal(how)
    processes.workers[-1].wait()


def test_a_job_outlives_workers_that_are_stopped_and_one_that_crashes(fragile, caplog):
    job = start_job(fragile, 2)
    for losses, how in enumerate([signal.SIGTERM, signal.SIGKILL, signal.SIGTERM], 1):
        lose_a_busy_worker(fragile, job, how)
        # The second chunk is submitted again too, while the job waits for the first.
        wait_until(lambda n=losses: caplog.text.count(f"lost {n} workers") == 2 or job.done())
    Path("hold").unlink()
    fragile.add_worker()
    job.result()
    flags = ["--json", "--solution", "--grade", "-n=2", "--seed=1", "--size=4"]
    assert OUT.read_bytes() == command("generate", *flags).stdout


def test_a_chunk_that_keeps_crashing_its_workers_ends_the_job(fragile, caplog):
    job = start_job(fragile, 1)
    lose_a_busy_worker(fragile, job, signal.SIGKILL)
    wait_until(lambda: "submitted again" in caplog.text or job.done())
    lose_a_busy_worker(fragile, job, signal.SIGKILL)
    with pytest.raises(cluster.ClusterError, match="keeps crashing its workers: 2 were lost"):
        job.result()
    assert not OUT.exists()


@pytest.mark.parametrize("how", ["terminate", "kill", "shutdown"])
def test_a_lost_scheduler_is_a_message_and_status_2(tmp_path, how):
    with DaskProcesses(tmp_path, workers=0) as processes:
        processes.client.close()
        job = ["queens", "count", "12", "--scheduler", processes.address, "--checkpoint", "saved"]
        driver = subprocess.Popen([*CLUSTER_COMMAND, *job], stderr=subprocess.PIPE, text=True)
        processes.callback(driver.kill)
        with Client(processes.address, set_as_default=False) as client:
            wait_until(
                lambda: client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
            )
            if how == "shutdown":
                client.shutdown()
        if how != "shutdown":
            getattr(processes.scheduler, how)()
        message = driver.communicate()[1]
    assert driver.returncode == 2
    assert "error: the connection to the scheduler was lost" in message
    assert "Traceback" not in message


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("schedular.json", "there is no scheduler file schedular.json"),
        ("no/scheduler.json", "there is no folder no"),
        ("notes.json", "notes.json is not a scheduler file"),
        (".", "is not a scheduler file"),
    ],
)
def test_a_wrong_scheduler_file_is_refused(name, message):
    Path("notes.json").write_text("[1]")
    with (
        config.set({"distributed.comm.timeouts.connect": "0.2s"}),
        pytest.raises(cluster.ClusterError, match=message),
    ):
        cluster.count_queens(8, client=Path(name))


def test_a_scheduler_file_may_come_late(dask, caplog):
    with ThreadPoolExecutor() as threads:
        job = threads.submit(cluster.count_queens, 8, client=Path("late.json"))
        wait_until(lambda: "Waiting up to 30 seconds" in caplog.text or job.done())
        Path("late.json").symlink_to(dask.scheduler_file)
        assert job.result().total == 92
