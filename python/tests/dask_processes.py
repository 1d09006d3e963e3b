"""A real scheduler and worker processes, on the loopback address only."""

import subprocess
import sys
from contextlib import ExitStack

from distributed import Client
from support import wait_until

LOOPBACK = [
    "--host",
    "127.0.0.1",
    "--no-dashboard",
    "--dashboard-address",
    "127.0.0.1:0",
]


class DaskProcesses(ExitStack):
    def __init__(self, folder, workers=2):
        super().__init__()
        self.folder = folder
        self.scheduler_file = folder / "scheduler.json"
        self.workers = []
        self.first_workers = workers

    def __enter__(self):
        self.scheduler = self.start("scheduler", "--port", "0")
        for _ in range(self.first_workers):
            self.add_worker()
        wait_until(lambda: self.scheduler_file.exists() and self.scheduler_file.stat().st_size)
        client = Client(scheduler_file=str(self.scheduler_file), set_as_default=False)
        self.client = self.enter_context(client)
        self.address = client.scheduler.address
        if self.first_workers:
            client.wait_for_workers(self.first_workers)
        return self

    def add_worker(self, nanny="--no-nanny"):
        self.workers.append(self.start("worker", "--nthreads", "1", nanny))

    def start(self, role, *flags):
        dask = [sys.executable, "-m", f"distributed.cli.dask_{role}"]
        arguments = [*dask, *LOOPBACK, "--scheduler-file", self.scheduler_file, *flags]
        process = self.enter_context(subprocess.Popen(arguments, cwd=self.folder))
        self.callback(process.kill)
        return process
