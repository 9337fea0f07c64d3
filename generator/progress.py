"""Reports the running stage: a progress bar on a terminal, and plain lines otherwise."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

lazy from rich import console, progress
lazy from rich.progress import Progress as RichProgress


class Progress:
    """Times each stage, excluding its nested stages. This base class prints nothing."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self._total_seconds = 0.0

    @contextmanager
    def time_stage(self, name: str) -> Iterator[None]:
        self.report_start(name)
        start_time, total_at_start = time.perf_counter(), self._total_seconds
        yield
        nested_seconds = self._total_seconds - total_at_start
        exclusive_seconds = time.perf_counter() - start_time - nested_seconds
        self._total_seconds += exclusive_seconds
        self.seconds[name] = self.seconds.get(name, 0) + exclusive_seconds
        self.report_end(name)

    def report_start(self, name: str) -> None:
        pass

    def report_end(self, name: str) -> None:
        pass


class _LogProgress(Progress):
    def report_end(self, name: str) -> None:
        print(f"{name}: {self.seconds[name]:.1f} s", file=sys.stderr, flush=True)


class _BarProgress(Progress):
    def __init__(self, bar: RichProgress, stage_count: int) -> None:
        super().__init__()
        self._bar, self._task = bar, bar.add_task("Starting", total=stage_count)

    def report_start(self, name: str) -> None:
        self._bar.update(self._task, description=name)

    def report_end(self, name: str) -> None:
        self._bar.update(self._task, completed=len(self.seconds))


@contextmanager
def show_progress(stage_count: int) -> Iterator[Progress]:
    """Yield a `Progress` that writes to standard error."""
    if not sys.stderr.isatty():
        yield _LogProgress()
        return
    columns = ("{task.description:<28}", progress.BarColumn(), progress.TimeElapsedColumn())
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        yield _BarProgress(bar, stage_count)
