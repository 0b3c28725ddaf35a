"""Other processes: a pool, Ctrl+C, and a Dask cluster on this machine's loopback."""

import itertools
import json
import os
import signal
import subprocess
import sys
import time

import pytest

from rondel_tools.lab import workers
from rondel_tools.lab.summary import Summary
from support import command


def test_the_result_is_the_same_for_any_number_of_processes(lab):
    assert lab.json("sim", "--runs", 300, "--jobs", 2) == lab.json("sim", "--runs", 300, "--jobs", 1)
    assert lab.json("rank", "--runs", 100, "--jobs", 2) == lab.json("rank", "--runs", 100, "--jobs", 1)


def test_a_long_run_moves_to_every_core_and_gives_the_same_result(lab, monkeypatch):
    alone, start, pools = lab.json("sim", "--runs", 50), workers.process_executor, []
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "monotonic", itertools.count(step=0.25).__next__)
    monkeypatch.setattr(workers, "process_executor", lambda count: pools.append(count) or start(count))
    assert command("sim", "--game", lab.game, "--runs", 50, "--json").json == alone and pools == [2]


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_prints_what_is_known(lab):
    line = [sys.executable, "-m", "rondel_tools", "sim", "--game", lab.game, "--runs", "100000000", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*line, "--json", "--csv", "rows.csv"], start_new_session=True, **pipes) as process:
        try:
            while process.poll() is None and not any(draft.stat().st_size for draft in lab.folder.glob(".rows.csv*")):
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    found = json.loads(out)
    assert process.returncode == 130 and "Interrupted" in err and "Traceback" not in err
    assert len((lab.folder / "rows.csv").read_text().splitlines()) == found["runs"] + 1
    assert found["by_time"] == lab.json("sim", "--runs", found["runs"])["by_time"]


def test_a_cluster_that_loses_a_worker_gives_the_local_result(lab, monkeypatch):
    from distributed import LocalCluster  # slow to import, and every worker of pytest imports this file

    local, add, stopped = lab.json("sim", "--runs", 900), Summary.add, []
    no_web = {"dashboard_address": None, "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", local_directory=lab.folder, **no_web
    ) as dask:
        nanny = dask.workers[0]

        def add_and_stop_a_worker(summary, record):
            if summary.runs == 200:
                lab.game.rename(lab.folder / "gone")  # no worker may need the files
                dask.sync(nanny.close)
                stopped.append(nanny.status.name)
            add(summary, record)

        monkeypatch.setattr(Summary, "add", add_and_stop_a_worker)
        assert lab.json("sim", "--runs", 900, "--cluster", dask.scheduler_address) == local
        assert stopped == ["closed"] and len(dask.scheduler.workers) == 1
