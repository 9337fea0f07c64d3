"""Process-level performance controls: one worker process, pickling, and the garbage collector.

There is at most one worker, because each further one costs more memory than it saves time.
"""

import copyreg
import gc
import io
import multiprocessing
import os
import pickle
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import partial
from multiprocessing.connection import Connection
from operator import attrgetter, methodcaller
from pathlib import Path
from typing import Any

lazy import loky
lazy from threadpoolctl import threadpool_limits

USE_FORK = sys.platform == "linux"  # elsewhere fork is unsafe or unavailable

_worker_tasks: list[Callable[[], Any]] = []  # non-empty only in a worker process


@contextmanager
def disable_gc() -> Iterator[None]:
    """Pause the cycle collector, which would scan millions of new records and free none."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def can_start_worker() -> bool:
    """Return whether there is a second CPU and this process may have a child."""
    is_worker = bool(_worker_tasks) or multiprocessing.current_process().daemon
    return (os.cpu_count() or 1) > 1 and not is_worker


@contextmanager
def start_worker[Result](task: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Run `task` in a worker process, and yield a function that waits for its result.

    The result must be picklable, and so must `task` unless `USE_FORK` is true.
    """
    reader, writer = multiprocessing.Pipe(duplex=False)
    # Each process has a CPU of its own, and an idle BLAS thread would spin on the other's.
    with reader, writer, threadpool_limits(1), _create_executor(task, reader, writer) as executor:
        with warnings.catch_warnings():
            # The other threads belong to the progress bar and to BLAS; the child uses neither.
            warnings.filterwarnings("ignore", ".*use of fork", DeprecationWarning)
            future = executor.submit(_run_worker_task)
        yield future.result


def parallel_map[Context, Item, Result](
    function: Callable[[Context, Item], Result],
    context: Context,
    items: Sequence[Item],
    *,
    use_workers: bool = True,
    from_both_ends: bool = False,
) -> list[Result]:
    """Return `function(context, item)` for each item, in order.

    Both processes take the next unclaimed item, so list the slowest items first. With
    `from_both_ends` the worker starts at the last item, so that adjacent items share a process and
    its caches. Then list the quickest items in the middle.
    """
    if not use_workers or len(items) < 2 or not can_start_worker():
        return [function(context, item) for item in items]
    with tempfile.TemporaryDirectory(prefix="syllabridge-") as claim_directory:
        arguments, indices = (function, context, items, Path(claim_directory)), range(len(items))
        worker_indices = indices[::-1] if from_both_ends else indices
        worker_task = partial(_pickle_unclaimed_results, *arguments, worker_indices)
        with start_worker(worker_task) as wait_for_worker:
            results = dict(_map_unclaimed_items(*arguments, indices))
            results |= {index: pickle.loads(content) for index, content in wait_for_worker()}
    return [results[index] for index in range(len(items))]


def _pickle_unclaimed_results(*arguments: Any) -> list[tuple[int, bytes]]:
    """Pickle each result as it is computed, so that the parent does not idle while all are."""
    return [(index, pickle_records(result)) for index, result in _map_unclaimed_items(*arguments)]


def _map_unclaimed_items[Context, Item, Result](
    function: Callable[[Context, Item], Result],
    context: Context,
    items: Sequence[Item],
    claim_directory: Path,
    indices: range,
) -> Iterator[tuple[int, Result]]:
    """Claim an item by creating its file, which is atomic on every system and start method."""
    for index in indices:
        try:
            (claim_directory / str(index)).touch(exist_ok=False)
        except FileExistsError:
            continue
        yield index, function(context, items[index])


def _create_executor(task: Callable[[], Any], reader: Connection, writer: Connection) -> Executor:
    """Return an executor whose worker exits when this process's `writer` is closed."""
    if USE_FORK:
        context = multiprocessing.get_context("fork")
        return ProcessPoolExecutor(1, context, _initialize_worker, (task, reader, writer))
    # Unlike the standard library's spawn context, loky does not re-run the caller's script.
    executor: Executor = loky.ProcessPoolExecutor(
        1, initializer=_initialize_worker, initargs=(task, reader, None)
    )
    return executor


def _initialize_worker(
    task: Callable[[], Any], reader: Connection, inherited_writer: Connection | None
) -> None:
    _worker_tasks.append(task)
    if inherited_writer:
        inherited_writer.close()
    threading.Thread(target=_exit_with_parent, args=(reader,), daemon=True).start()


def _exit_with_parent(reader: Connection) -> None:
    """Exit at the end of file on `reader`, which the system sends however the parent ends.

    An orphaned worker would keep its memory and, if forked, its parent's file locks. Polling
    `os.getppid` would not detect the parent's exit on Windows.
    """
    with suppress(OSError):  # Windows reports the end of file as a broken pipe
        reader.poll(None)
    os._exit(1)


def _run_worker_task() -> Any:
    return _worker_tasks[0]()


def pickle_records(value: object) -> bytes:
    """Pickle `value`. A dataclass with slots becomes a constructor call, which loads faster."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = _DispatchTable(copyreg.dispatch_table)
    pickler.dump(value)
    return buffer.getvalue()


class _DispatchTable(dict[type, Callable[[Any], Any]]):
    """Selects a reducer once per type, whereas `reducer_override` is called once per object."""

    def __missing__(self, record_type: type) -> Callable[[Any], Any]:
        if issubclass(record_type, type):  # a metaclass, whose instances are pickled by name
            raise KeyError(record_type)
        self[record_type] = _create_reducer(record_type)
        return self[record_type]


def _create_reducer(record_type: type) -> Callable[[Any], Any]:
    if is_dataclass(record_type) and "__slots__" in vars(record_type):
        names = tuple(field.name for field in fields(record_type))
        if len(names) > 1 and names == vars(record_type).get("__match_args__"):
            get_values = attrgetter(*names)
            return lambda record: (record_type, get_values(record))
    return methodcaller("__reduce_ex__", pickle.HIGHEST_PROTOCOL)
