"""Stores results in the user's cache directory, keyed by a digest of their inputs."""

import math
import os
import pickle
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, cast

from platformdirs import user_cache_path

from syllabridge import parallel
from syllabridge.algorithms.hashing import compute_digest, compute_file_digest, hash_record

MAX_ENTRIES = 6  # per namespace; the least recently used are evicted
MIN_MISS_RATIO = 0.02  # an ItemCache is rewritten only when more than this share of items missed
MIN_PARALLEL_MISSES = 800  # below this, a worker process costs more than it saves
BATCH_COUNT = 32  # per call, for the two processes to share
_SOURCE_SUFFIXES = {".py", ".yaml", ".lark"}
_DISTRIBUTION_SUFFIX = re.compile(r"\.(dist|egg)-info$")


def get_or_compute[Result](namespace: str, key: str, compute: Callable[[], Result]) -> Result:
    """Return the entry for `key`; on a miss, call `compute` and store its result."""
    with parallel.disable_gc():
        result = load_entry(namespace, key)
        if result is None:
            result = compute()
            store_entry(namespace, key, result)
        return cast(Result, result)


@dataclass(frozen=True, slots=True)
class ItemCache:
    """A `BatchMapper` that stores each item's result, so one changed course is one cache miss."""

    namespace: str
    key: str
    is_valid: Callable[[Any], bool] | None = None  # checks a stored result's other inputs
    use_workers: bool = False  # for `MIN_PARALLEL_MISSES` or more

    def __call__[Item, Result](
        self,
        compute: Callable[[list[Item]], Iterable[Result]],
        items: Sequence[Item],
        *key_parts: object,
    ) -> list[Result]:
        key = compute_digest(self.key, key_parts)
        results: dict[bytes, Result] = load_entry(self.namespace, key) or {}
        if self.is_valid:
            results = {digest: item for digest, item in results.items() if self.is_valid(item)}
        digests = list(map(hash_record, items))
        pairs = zip(digests, items, strict=True)
        misses = {digest: item for digest, item in pairs if digest not in results}
        if misses:
            computed = self._compute_items(compute, list(misses.values()))
            results.update(zip(misses, computed, strict=True))
        if len(misses) > len(items) * MIN_MISS_RATIO:
            store_entry(self.namespace, key, {digest: results[digest] for digest in digests})
        return [results[digest] for digest in digests]

    def _compute_items[Item, Result](
        self, compute: Callable[[list[Item]], Iterable[Result]], items: list[Item]
    ) -> Iterable[Result]:
        """Return `compute(items)`, with a worker process's help if `items` are many."""
        if len(items) < MIN_PARALLEL_MISSES or not self.use_workers:
            return compute(items)
        size = math.ceil(len(items) / BATCH_COUNT)
        batches = [items[start : start + size] for start in range(0, len(items), size)]
        results = parallel.parallel_map(lambda run, batch: list(run(batch)), compute, batches)
        return chain.from_iterable(results)


def load_entry(namespace: str, key: str) -> Any:
    """Return the value stored under `key`, or None if it is missing or corrupt."""
    path = _get_entry_path(namespace, key)
    with suppress(Exception):
        content = memoryview(path.read_bytes())
        if zlib.crc32(content[4:]).to_bytes(4) == content[:4]:
            with suppress(OSError):
                path.touch()
            return pickle.loads(content[4:])
    return None


def store_entry(namespace: str, key: str, value: object) -> None:
    """Store `value` atomically. An unwritable cache is not an error."""
    path = _get_entry_path(namespace, key)
    content = parallel.pickle_records(value)
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        newest_first = sorted(path.parent.iterdir(), key=lambda entry: -entry.stat().st_mtime)
        for evicted in newest_first[MAX_ENTRIES - 1 :]:
            evicted.unlink(missing_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(zlib.crc32(content).to_bytes(4))
            file.write(content)
        Path(file.name).replace(path)


def list_installed_distributions() -> list[str]:
    """Return "name-version" for every distribution on `sys.path`.

    Transitive dependencies change results too, so none is left out. The metadata directories'
    names are read because `importlib.metadata` would add 0.1 s to every command.
    """
    names = set()
    for directory in sys.path:
        if Path(directory).name.endswith("-packages"):
            with suppress(OSError):
                names.update(os.listdir(directory))  # noqa: PTH208
    return sorted(name for name in names if _DISTRIBUTION_SUFFIX.search(name))


@cache
def _compute_environment_digest() -> str:
    """Hash this package's code and data, and the versions of Python and of every library."""
    package_files = Path(__file__).parents[1].rglob("*")
    sources = sorted(path for path in package_files if path.suffix in _SOURCE_SUFFIXES)
    return compute_digest(compute_file_digest(sources), sys.version, list_installed_distributions())


def _get_entry_path(namespace: str, key: str) -> Path:
    cache_home = os.environ.get("XDG_CACHE_HOME")
    directory = Path(cache_home, "syllabridge") if cache_home else user_cache_path("syllabridge")
    return directory / namespace / compute_digest(_compute_environment_digest(), key)
