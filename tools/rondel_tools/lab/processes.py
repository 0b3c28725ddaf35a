"""A pool of processes that leaves Ctrl+C to its parent, and stops at once when the parent is done or gone."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

_MOST_ON_WINDOWS = 61
_SECONDS_TO_SEND = 2
# A worker holds this except while it plays. Ending it in the middle of sending a result would hang the parent.
_between_tasks = threading.Lock()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_interrupt(handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class _Pool(ProcessPoolExecutor):
    def submit(self, work: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        return super().submit(_stoppably, work, *arguments)


@contextmanager
def process_executor(count: int) -> Iterator[Executor]:
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    context = multiprocessing.get_context("spawn")
    their_end, lifeline = context.Pipe(duplex=False)
    with their_end, _Pool(count, context, _settle_in, (their_end,)) as executor, lifeline:
        with on_interrupt(signal.SIG_IGN):  # they inherit this, so Ctrl+C cannot catch one while it starts
            for _ in range(count):
                executor.submit(int)
        yield executor


def _settle_in(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _between_tasks.acquire()
    threading.Thread(target=_end_when_cut, args=(lifeline,), daemon=True).start()


def _stoppably(work: Callable[..., Any], *arguments: Any) -> Any:
    _between_tasks.release()
    try:
        return work(*arguments)
    finally:
        _between_tasks.acquire()


def _end_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    _between_tasks.acquire(timeout=_SECONDS_TO_SEND)
    os._exit(1)
