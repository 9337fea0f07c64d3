"""The interface through which the pipeline caches a stage's work item by item."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol


class BatchMapper(Protocol):
    def __call__[Item, Result](
        self,
        compute: Callable[[list[Item]], Iterable[Result]],
        items: Sequence[Item],
        *key_parts: object,
    ) -> list[Result]:
        """Return the result of `compute` for each of `items`.

        A result must depend only on its item and on `key_parts`.
        """


def map_uncached[Item, Result](
    compute: Callable[[list[Item]], Iterable[Result]], items: Sequence[Item], *key_parts: object
) -> list[Result]:
    """A `BatchMapper` that stores nothing."""
    return list(compute(list(items)))
