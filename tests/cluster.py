"""A real Dask scheduler and worker processes, all on loopback, for tests and benchmarks."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from distributed import Client, LocalCluster

from tests.processes import PATIENCE_SECONDS, running

LOOPBACK = "127.0.0.1"
# Dask serves its health checks here even with the dashboard off, by default on every address.
HTTP_ADDRESS = f"{LOOPBACK}:0"


@contextmanager
def loopback_cluster(scratch, workers=2, **options):
    """The scheduler's address, and the workers' processes, which are started with the options."""
    with ExitStack() as stack:
        cluster = LocalCluster(
            n_workers=0,
            host=LOOPBACK,
            dashboard_address=HTTP_ADDRESS,
            scheduler_kwargs={"dashboard": False},
        )
        address = stack.enter_context(cluster).scheduler_address
        words = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", LOOPBACK]
        words += ["--no-dashboard", "--dashboard-address", HTTP_ADDRESS]
        words += ["--nthreads", "1", "--no-nanny", "--local-directory", scratch]
        # Each would take a sample of its stack a hundred times a second.
        options["env"] = os.environ | {"DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False"}
        processes = [
            stack.enter_context(running(words, stderr=subprocess.DEVNULL, **options))
            for _ in range(workers)
        ]
        with Client(address) as client:
            client.wait_for_workers(workers, timeout=PATIENCE_SECONDS)
        yield address, processes
