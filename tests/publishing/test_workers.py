"""A worker process does not outlive the build that started it."""

import subprocess
import sys

import pytest

from syllabridge import parallel

PARENT_SCRIPT = """
import sys, time
from syllabridge import parallel
def run_task():
    print("started", flush=True)
    time.sleep(60)
parallel.USE_FORK = sys.argv[1] == "True"
with parallel.start_worker(run_task) as wait_for_worker:
    wait_for_worker()
"""


@pytest.mark.parametrize("use_fork", [True, False] if parallel.USE_FORK else [False])
def test_worker_exits_when_its_parent_is_killed(use_fork):
    command = [sys.executable, "-c", PARENT_SCRIPT, str(use_fork)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as parent:
        assert parent.stdout.readline() == "started\n"
        parent.kill()
        # The pipe stays open, and this times out, while any descendant is alive.
        assert parent.communicate(timeout=20)[0] == ""
