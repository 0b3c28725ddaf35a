"""A Dask cluster as an executor. Its workers need Rondel installed, but no packs: those travel with each task."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from rondel import RondelError, __version__
from rondel_tools.extras import require

_SECONDS_TO_CONNECT = 10
_MOST_TASKS_OUT = 1024


class _Relay(ThreadPoolExecutor):
    """Waits on Dask futures in threads. Dask's own executor fails a task if its worker stops during the fetch."""

    def __init__(self, client: Any) -> None:
        super().__init__(_MOST_TASKS_OUT)
        self._client = client

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        return super().submit(self._client.submit(work, *arguments, pure=False).result)


@contextmanager
def cluster_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """Yields an executor and the cluster's thread count. Dask reruns the games of a lost worker."""
    require("cluster", "--cluster")
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise RondelError(f"No Dask scheduler answers at {address} ({error}). Write it as tcp://HOST:PORT.") from None
    with _Relay(client) as relay, client:  # the client closes first, which ends every wait
        try:
            _check_workers(client, address, dask)
            yield relay, sum(client.nthreads().values())
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            raise RondelError(f"The cluster at {address} gave up on the games: {error}") from None


def _check_workers(client: Any, address: str, dask: Any) -> None:
    start = f"dask worker {address} --nworkers -1 --nthreads 1"  # threads would share one core
    try:
        client.wait_for_workers(1, timeout=_SECONDS_TO_CONNECT)
    except dask.TimeoutError:
        raise RondelError(f"The scheduler at {address} has no workers. Start some: {start}") from None
    # A function of the standard library, since a worker without Rondel could not even receive one of ours.
    for worker, found in client.run(version, "rondel", on_error="return").items():
        if found != __version__:
            has = "no Rondel" if isinstance(found, PackageNotFoundError) else f"Rondel {found}"
            raise RondelError(f"The worker {worker} has {has}. Install version {__version__} there.")
