import os
from functools import partial

import pytest

from syllabridge import Adviser, UserError, parallel
from syllabridge.readers import open_catalog
from syllabridge.resources import STARTER_DIRECTORY

pytestmark = pytest.mark.skipif(not parallel.can_start_worker(), reason="needs two cores")


@pytest.fixture(
    autouse=True, params=[True, False] if parallel.USE_FORK else [False], ids="fork={}".format
)
def start_method(request, monkeypatch):
    monkeypatch.setattr(parallel, "USE_FORK", request.param)


def test_task_runs_in_another_process():
    with parallel.start_worker(os.getpid) as wait_for_worker:
        assert wait_for_worker() != os.getpid()


@pytest.mark.parametrize("from_both_ends", [False, True])
def test_results_keep_their_order(from_both_ends):
    results = parallel.parallel_map(pow, 2, range(5), from_both_ends=from_both_ends)
    assert results == [1, 2, 4, 8, 16]


def test_user_error_propagates_from_the_worker(tmp_path):
    task = partial(open_catalog, tmp_path / "missing")
    with pytest.raises(UserError), parallel.start_worker(task) as wait_for_worker:
        wait_for_worker()


@pytest.mark.slow
def test_parallel_guide_equals_serial_guide(starter, monkeypatch, tmp_path):
    expected = starter.guide()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("syllabridge.pipeline.prefetch.MIN_PREFETCH_BYTES", 0)
    monkeypatch.setattr("syllabridge.pipeline.cache.MIN_PARALLEL_MISSES", 0)
    monkeypatch.setattr("syllabridge.pipeline.guide.BATCH_SIZE", 5)
    assert Adviser(STARTER_DIRECTORY).guide() == expected
