"""Spreads games over processes or a cluster, and hands back their records in the order of their seeds.

That order is what makes a result the same for any number of workers. It also keeps a run that Ctrl+C cuts short
fair: taking games as they finish would favour the short ones.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

from tqdm import tqdm

from rondel import RondelError
from rondel_tools.lab.cluster import cluster_executor
from rondel_tools.lab.jobs import Job, prepare
from rondel_tools.lab.playing import Record, play_many
from rondel_tools.lab.processes import cores, on_interrupt, process_executor

INTERRUPTED = 130
_SECONDS_ALONE = 1.5  # unless --jobs says otherwise; less work than this is done before other processes are up
_SECONDS_A_TASK = 0.3
_MOST_GAMES_A_TASK = 50
_TASKS_A_WORKER = 4
_BAR = "{percentage:3.0f}% {bar} {n_fmt}/{total_fmt} games, {elapsed} so far, {remaining} left"
_Batch = tuple[list[Record], float]


class Workers:
    """Use it in a `with`. After Ctrl+C, `play` gives no more records and `interrupted` is set."""

    def __init__(self, jobs: int | None = None, cluster: str | None = None) -> None:
        self.interrupted = False
        self._jobs, self._cluster = jobs, cluster
        self._count = jobs or cores()
        self._executor: Executor | None = None
        self._waiting = False
        self._began = monotonic()
        self._exits = ExitStack()

    def __enter__(self) -> Workers:
        if self._cluster:
            self._executor, self._count = self._exits.enter_context(cluster_executor(self._cluster))
        pace = 0.2 if sys.stderr.isatty() else 20
        self._bar = self._exits.enter_context(
            tqdm(total=0, bar_format=_BAR, delay=max(1, pace), mininterval=pace, miniters=1, smoothing=0, leave=False)
        )
        self._exits.enter_context(on_interrupt(self._interrupt))
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    @property
    def status(self) -> int:
        return INTERRUPTED if self.interrupted else 0

    def expect(self, games: int) -> None:
        """Adds games to the progress bar's total."""
        self._bar.total = (self._bar.total or 0) + games

    @contextmanager
    def bar_aside(self) -> Iterator[None]:
        """Clears the progress bar for a line of output. The next game draws it again."""
        if self._bar.last_print_t > self._bar.start_t:
            self._bar.clear()
        yield
        sys.stdout.flush()

    def play(self, job: Job, seeds: range) -> Iterator[Record]:
        prepare(job)  # a fault shows here, and not once in every worker
        pending: deque[Future[_Batch]] = deque()
        size = 1
        try:
            while (seeds or pending) and not self.interrupted:
                executor = self._started()
                while executor and seeds and len(pending) < self._count * _TASKS_A_WORKER:
                    pending.append(executor.submit(play_many, job, seeds[:size]))
                    seeds = seeds[size:]
                if pending:
                    records, seconds = self._wait(_result, pending.popleft())
                else:
                    (records, seconds), seeds = self._wait(play_many, job, seeds[:1]), seeds[1:]
                size = max(1, min(_MOST_GAMES_A_TASK, int(_SECONDS_A_TASK * len(records) / max(seconds, 1e-6))))
                self._bar.update(len(records))
                yield from records
        except BrokenExecutor:
            raise RondelError("A worker process died, perhaps for want of memory. Try fewer --jobs.") from None

    def _wait(self, work: Callable[..., _Batch], *arguments: Any) -> _Batch:
        try:
            self._waiting = True
            batch = work(*arguments)
            self._waiting = False
        except KeyboardInterrupt:
            return [], 0
        return batch

    def _interrupt(self, *_: object) -> None:
        """Handles Ctrl+C. The first one raises only during a wait, so that no record is left half counted."""
        breaks_in = self._waiting or self.interrupted
        self.interrupted, self._waiting = True, False
        if breaks_in:
            raise KeyboardInterrupt

    def _started(self) -> Executor | None:
        if self._executor is None and self._count > 1 and (self._jobs or monotonic() - self._began > _SECONDS_ALONE):
            self._executor = self._exits.enter_context(process_executor(self._count))
        return self._executor


def _result(task: Future[_Batch]) -> _Batch:
    while True:  # on Windows, Ctrl+C cannot break into a wait without end
        try:
            return task.result(timeout=0.2)
        except TimeoutError:
            if task.done():
                return task.result()
