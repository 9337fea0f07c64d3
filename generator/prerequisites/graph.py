"""The acyclic graph of concept prerequisites: equation 3 of the prerequisites paper."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct

from syllabridge.algorithms.graphs import find_reachable, iterate_levels
from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.records.skills import Origin, Prerequisite


class Edge(Struct, frozen=True, gc=False):
    concept: int
    prerequisite: int
    origin: Origin
    source_location: SourceLocation | None = None


class PrerequisiteGraph:
    """A directed graph from each concept to its prerequisites."""

    def __init__(self, edges: Iterable[Edge] = ()) -> None:
        self.adjacency: dict[int, dict[int, Edge]] = defaultdict(dict)
        for edge in edges:
            self.adjacency[edge.concept].setdefault(edge.prerequisite, edge)

    @property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(chain.from_iterable(edges.values() for edges in self.adjacency.values()))

    def get_successors(self, concept: int) -> Iterable[int]:
        return self.adjacency.get(concept, ())

    def find_transitive_prerequisites(self, *concepts: int) -> set[int]:
        """Return every concept that is one or more edges away from any of `concepts`."""
        successors = chain.from_iterable(map(self.get_successors, concepts))
        return find_reachable(successors, self.get_successors)

    def find_predecessor(self, sources: Iterable[int], target: int) -> int:
        """Return the first concept with an edge to `target`, breadth first from `sources`."""
        concepts = chain.from_iterable(iterate_levels(sources, self.get_successors))
        return next(concept for concept in concepts if target in self.get_successors(concept))

    def find_shortest_path(self, source: int, target: int) -> list[int]:
        """Return the concepts from `source` to `target` inclusive, or [] if there is no path."""
        if target not in self.find_transitive_prerequisites(source):
            return []
        path = [target]
        while path[-1] != source:
            path.append(self.find_predecessor([source], path[-1]))
        return path[::-1]

    def add_edge(self, edge: Edge) -> list[int]:
        """Add `edge` and return []; if it would close a cycle, return that cycle instead."""
        if reverse_path := self.find_shortest_path(edge.prerequisite, edge.concept):
            return [edge.concept, *reverse_path]
        self.adjacency[edge.concept].setdefault(edge.prerequisite, edge)
        return []

    def list_direct_prerequisites(self, concept: int, limit: int) -> tuple[Prerequisite, ...]:
        """Return the edges of `concept` in the transitive reduction.

        The list is truncated to `limit`, except that the college's edges are always included.
        """
        edges = self.adjacency.get(concept, {})
        implied = self.find_transitive_prerequisites(*edges) if len(edges) > 1 else set()
        direct_edges = [edge for edge in edges.values() if edge.prerequisite not in implied]
        return tuple(
            Prerequisite(edge.prerequisite, edge.origin)
            for index, edge in enumerate(direct_edges)
            if index < limit or edge.origin is Origin.COLLEGE
        )


def build_acyclic_graph(
    edges: Iterable[Edge], names: Sequence[str], problems: Problems
) -> PrerequisiteGraph:
    """Add `edges`, which are in descending priority, and drop each one that closes a cycle."""
    graph = PrerequisiteGraph()
    for edge in edges:
        if cycle := graph.add_edge(edge):
            first, *others = (names[concept] for concept in cycle)
            message = (
                f"{first} requires {', which requires '.join(others)}, so no student could start. "
                f"The edge from {first} to {others[0]} was dropped."
            )
            if edge.origin is Origin.COLLEGE:
                remedy = " Remove the one that is wrong."
                problems.warn("Concepts that form a cycle", message + remedy, edge.source_location)
            else:
                problems.note("Built-in prerequisites that were dropped", message)
    return graph


def report_implied_edges(
    graph: PrerequisiteGraph, names: Sequence[str], problems: Problems
) -> None:
    """Add a note for each edge of the college's that the transitive reduction removes."""
    for concept, edges in graph.adjacency.items():
        college_edges = [edge for edge in edges.values() if edge.origin is Origin.COLLEGE]
        implied = graph.find_transitive_prerequisites(*edges) if college_edges else set()
        for edge in college_edges:
            if edge.prerequisite in implied:
                predecessor = graph.find_predecessor(edges, edge.prerequisite)
                problems.note(
                    "Prerequisites that others imply",
                    f"{names[concept]} requires {names[edge.prerequisite]}, which students see "
                    f"further down the chain, under {names[predecessor]}.",
                    edge.source_location,
                )
