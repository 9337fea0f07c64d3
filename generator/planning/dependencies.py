"""The order that the courses of a plan must keep, and the order that they had better keep."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cache

from syllabridge.algorithms.graphs import find_reachable
from syllabridge.planning.clauses import Clause, Dependency, find_support, list_dependencies
from syllabridge.planning.constraints import Constraints
from syllabridge.records.skills import Concept, Syllabus


class DependencyGraph:
    """For each course, the courses that precede it, and by at least how many terms: 0 or 1."""

    def __init__(self, constraints: Constraints) -> None:
        self._constraints = constraints
        self.predecessors: dict[int, dict[int, int]] = {}

    def add_edge(self, course: int, dependency: Dependency) -> None:
        gaps = self.predecessors[course]
        gaps[dependency.course] = max(gaps.get(dependency.course, 0), not dependency.concurrent)

    def add_soft_edge(self, course: int, dependency: Dependency) -> None:
        """Add the edge unless it would close a cycle."""
        is_new = dependency.course not in self.predecessors[course]
        if is_new and course not in self._find_ancestors(dependency.course):
            self.add_edge(course, dependency)

    def join_courses(self, first: int, second: int) -> None:
        """Make two courses share a term, if the other edges and the constraints allow it."""
        original = {course: dict(self.predecessors[course]) for course in (first, second)}
        self.add_edge(first, Dependency(second, concurrent=True))
        self.add_edge(second, Dependency(first, concurrent=True))
        block = _find_cycle(first, self.predecessors.__getitem__)
        has_gap = any(self.predecessors[later].get(earlier) for later in block for earlier in block)
        if has_gap or not self._constraints.can_share_term(block):
            self.predecessors |= original

    def find_block(self, course: int) -> tuple[int, ...]:
        """Return the courses that must share a term with `course`: its cycle in the graph."""
        if all(self.predecessors[course].values()):
            return (course,)
        return _find_cycle(course, self._list_concurrent)  # no cycle has an edge with a gap

    def _list_concurrent(self, course: int) -> list[int]:
        return [other for other, gap in self.predecessors[course].items() if not gap]

    def _find_ancestors(self, course: int) -> set[int]:
        return find_reachable([course], self.predecessors.__getitem__)


def _find_cycle(course: int, get_predecessors: Callable[[int], Iterable[int]]) -> tuple[int, ...]:
    """Return the strongly connected component of `course`, in ascending order."""
    ancestors = sorted(find_reachable([course], get_predecessors))
    return tuple(
        other
        for other in ancestors
        if other == course or course in find_reachable([other], get_predecessors)
    )


def resolve_dependencies(
    clauses: Mapping[int, Clause],
    completed: Set[int],
    constraints: Constraints,
    target_terms: Mapping[int, int] | None = None,
) -> DependencyGraph | None:
    """Choose how each course of `clauses` satisfies its clause; None if no order does.

    A clause takes the alternative that is available first. No course is available before its
    entry in `target_terms`, so that the choices agree with a program's map.
    """
    graph, pending = DependencyGraph(constraints), sorted(clauses)
    targets, term = target_terms or {}, 0
    while pending:
        released = {course for course in pending if targets.get(course, 0) <= term}
        ready = _add_ready_courses(graph, clauses, released, completed, constraints)
        if not ready and len(released) == len(pending):
            return None
        pending = [course for course in pending if course not in ready]
        term += 1
    return graph


def _add_ready_courses(
    graph: DependencyGraph,
    clauses: Mapping[int, Clause],
    candidates: set[int],
    completed: Set[int],
    constraints: Constraints,
) -> set[int]:
    """Add to `graph` the largest subset of `candidates` that can be taken next; return it.

    Corequisites support each other, provided that they can share a term.
    """
    ready, earlier = candidates, completed | graph.predecessors.keys()
    while True:
        supports = {
            course: support
            for course in sorted(ready)
            if (support := find_support(clauses[course], earlier, ready))
        }
        if len(supports) < len(ready):
            ready = set(supports)
            continue
        for course, support in supports.items():
            graph.predecessors[course] = {}
            for dependency in support.dependencies:
                if dependency.course in clauses and dependency.course not in completed:
                    graph.add_edge(course, dependency)
        blocks = (
            graph.find_block(c) for c in supports if not ready.isdisjoint(graph.predecessors[c])
        )
        invalid = {
            c
            for block in blocks
            if not constraints.can_share_term(block)
            for c in block
            if block[1:]
        }
        if not invalid:
            return ready
        for course in ready:
            del graph.predecessors[course]
        ready = ready - invalid


class OrderHints:
    """Orders courses that no parsed rule orders: by labs, series, recommendations and concepts."""

    def __init__(
        self, constraints: Constraints, syllabi: Sequence[Syllabus], concepts: Sequence[Concept]
    ) -> None:
        self._constraints, self._syllabi, self._concepts = constraints, syllabi, concepts
        self._get_hints = cache(self._list_hints)
        self._get_subjects = cache(self._find_subjects)
        self._get_foundations = cache(self._find_foundations)

    def add_hints(self, graph: DependencyGraph, target_terms: Mapping[int, int]) -> None:
        """Add the surest hints first. The order of `target_terms` overrides any hint."""
        courses = sorted(graph.predecessors)
        for course in courses:
            lecture = self._constraints.traits[course].lecture
            if lecture is not None and lecture in graph.predecessors:
                targets = {target_terms[c] for c in (course, lecture) if c in target_terms}
                if len(targets) < 2:
                    graph.join_courses(course, lecture)
        unmapped = [course for course in courses if course not in target_terms]
        for course in unmapped:
            for dependency in self._get_hints(course):
                if dependency.course in graph.predecessors:
                    _add_hint(graph, course, dependency, target_terms)
        for course in unmapped:
            for earlier in self._iterate_concept_predecessors(course, courses):
                _add_hint(graph, course, Dependency(earlier), target_terms)

    def _list_hints(self, course: int) -> list[Dependency]:
        constraints = self._constraints
        traits, requirement = constraints.traits[course], constraints.courses[course].requirement
        hints = [each for choice in constraints.implied_choices[course] for each in choice]
        if traits.previous is not None:
            hints.append(Dependency(traits.previous))
        if traits.lecture is not None:
            hints.append(Dependency(traits.lecture, concurrent=True))
        hints += list_dependencies(constraints.clauses[course])
        recommended = requirement.recommended
        return hints + [
            Dependency(r.course, r.concurrent) for r in recommended if r.course is not None
        ]

    def _iterate_concept_predecessors(self, course: int, courses: Sequence[int]) -> Iterator[int]:
        traits, foundations = self._constraints.traits, self._get_foundations(course)
        for other in courses if foundations else ():
            if (
                not foundations.isdisjoint(self._get_subjects(other))
                and traits[other].usual_year <= traits[course].usual_year
                and not self._constraints.clauses[other].parts
                and not self._is_numbered_before(course, other)
            ):
                yield other

    def _is_numbered_before(self, course: int, other: int) -> bool:
        """Return whether one department numbers `course` below `other`."""
        first, second = (self._constraints.courses[index] for index in (course, other))
        is_comparable = first.departments == second.departments and len(first.key) == len(
            second.key
        )
        return bool(first.codes) and is_comparable and first.key < second.key

    def _find_subjects(self, course: int) -> frozenset[int]:
        return frozenset(taught.skill for taught in self._syllabi[course].taught if taught.main)

    def _find_foundations(self, course: int) -> frozenset[int]:
        """Return the skills that `course` builds on; none if its rule names courses."""
        if self._constraints.clauses[course].parts:
            return frozenset()
        syllabus = self._syllabi[course]
        prerequisites = {
            prerequisite.skill
            for skill in self._get_subjects(course)
            for prerequisite in self._concepts[skill].prerequisites
        }
        taught_skills = {taught.skill for taught in syllabus.taught}
        return frozenset(prerequisites.union(syllabus.assumed) - taught_skills)


def _add_hint(
    graph: DependencyGraph, course: int, dependency: Dependency, target_terms: Mapping[int, int]
) -> None:
    """Add the soft edge, unless it could delay a course that has a target term."""
    mapped = target_terms.keys() & graph.predecessors.keys()
    if not mapped or course not in find_reachable(mapped, graph.predecessors.__getitem__):
        graph.add_soft_edge(course, dependency)
