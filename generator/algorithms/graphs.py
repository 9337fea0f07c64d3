"""Traversal of directed graphs that are given by a successor function."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice


def iterate_levels[Node: Hashable](
    sources: Iterable[Node], get_successors: Callable[[Node], Iterable[Node]]
) -> Iterator[list[Node]]:
    """Yield the nodes at distance 0, 1, 2... from `sources`, in breadth-first order."""
    level = list(dict.fromkeys(sources))
    visited = set(level)
    while level:
        yield level
        previous_level, level = level, []
        for node in previous_level:
            for successor in get_successors(node):
                if successor not in visited:
                    visited.add(successor)
                    level.append(successor)


def find_reachable[Node: Hashable](
    sources: Iterable[Node],
    get_successors: Callable[[Node], Iterable[Node]],
    max_depth: int | None = None,
) -> set[Node]:
    """Return `sources` and every node within `max_depth` edges of one of them."""
    level_count = None if max_depth is None else max_depth + 1
    return set[Node]().union(*islice(iterate_levels(sources, get_successors), level_count))
