"""A real Dask scheduler and real workers, on loopback alone."""

import contextlib
import json
import os
import subprocess
import sys

import distributed

from tests.support.processes import wait_until

# Dask serves HTTP even without a dashboard, by default on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
START_SECONDS = 120


class Cluster:
    def __init__(self, folder):
        self._folder, self.processes = folder, []

    def start_scheduler(self):
        contact = self._folder / "scheduler.json"
        self._start("scheduler", "--port", "0", "--scheduler-file", contact)

        def address():
            with contextlib.suppress(OSError, ValueError):
                return json.loads(contact.read_text())["address"]

        self.address = wait_until(address, START_SECONDS)

    @contextlib.contextmanager
    def workers(self, count, *options, **environment):
        options = (self.address, "--no-nanny", "--nthreads", "1", *options)
        before = self._worker_count()
        started = [self._start("worker", *options, **environment) for _ in range(count)]
        try:
            wait_until(lambda: self._worker_count() == before + count, START_SECONDS)
            yield started
        finally:
            _end(started)
            wait_until(lambda: self._worker_count() <= before)

    def close(self):
        _end(self.processes)

    def _worker_count(self):
        with distributed.Client(self.address, set_as_default=False) as client:
            return len(client.nthreads())

    def _start(self, *arguments, **environment):
        with (self._folder / f"process-{len(self.processes)}.log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK],
                stdout=log,
                stderr=log,
                cwd=self._folder,
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self._folder)} | environment,
            )
        self.processes.append(process)
        return process


def _end(processes):
    for process in processes:
        process.kill()
        process.wait()
