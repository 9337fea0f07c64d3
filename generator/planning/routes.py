"""Finds the route to a course: the course itself, and the prerequisites that it still needs."""

from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache

from msgspec import Struct

from syllabridge.algorithms.graphs import find_reachable
from syllabridge.planning.clauses import (
    Clause,
    Dependency,
    Part,
    is_satisfied,
    list_dependencies,
)
from syllabridge.planning.constraints import Constraints, Transcript
from syllabridge.planning.dependencies import resolve_dependencies
from syllabridge.planning.objective import (
    AUDIENCE_PENALTY,
    PREFERRED_DISCOUNT,
    compute_course_costs,
)

# Limits on the search for one route. A course that exceeds them is left out.
MAX_ROUTE_LENGTH = 60
MAX_BRANCH_COUNT = 300
ESTIMATE_DEPTH = 5  # levels of prerequisites that decide which alternative is tried first

type Route = frozenset[int]


class RouteContext(Struct, frozen=True, gc=False):
    """The state of a selection, on which a route depends."""

    planned: frozenset[int] = frozenset()
    barred: frozenset[int] = frozenset()
    preferred: frozenset[int] = frozenset()  # alternatives that are useful in themselves
    required: frozenset[int] = frozenset()  # courses that will be planned in any case
    use_implied: bool = True  # whether to follow `Constraints.implied_choices`


class _Goal(Struct, frozen=True, gc=False):
    part: Part
    owner: int  # the course whose rule has `part`


class Router:
    """Finds and caches the routes of one student."""

    def __init__(self, constraints: Constraints, transcript: Transcript) -> None:
        self.constraints, self.transcript = constraints, transcript
        self.costs = compute_course_costs(constraints)
        self.satisfied = transcript.completed | constraints.placement_courses
        self.get_clause: Callable[[int], Clause] = cache(transcript.get_clause)
        self.get_ancestors: Callable[[int], Route] = cache(self._find_ancestors)
        self._get_named = cache(self._list_named)
        self._get_route = cache(self._compute_route)
        self._get_default_route = cache(self._compute_default_route)
        self._get_estimate = cache(self._estimate_course)

    def find_route(self, course: int, context: RouteContext) -> Route | None:
        """Return `course` and the unplanned courses that it needs; None if the rules allow none."""
        ancestors = self.get_ancestors(course)
        relevant_context = RouteContext(
            context.planned & ancestors,
            context.barred & ancestors,
            context.preferred & ancestors,
            context.required & ancestors,
            context.use_implied,
        )
        return self._get_route(course, relevant_context)

    def _list_named(self, course: int) -> list[int]:
        implied = (each for choice in self.constraints.implied_choices[course] for each in choice)
        return [each.course for each in (*list_dependencies(self.get_clause(course)), *implied)]

    def _find_ancestors(self, course: int) -> Route:
        """Return `course` and every course that a route to it could include."""
        return frozenset(find_reachable([course], self._get_named))

    def _compute_route(self, course: int, context: RouteContext) -> Route | None:
        """Satisfy the parsed rules, then each implied choice that can be satisfied."""
        route = _Search(self, context, frozenset()).extend_route(course)
        pending = sorted(route) if route and context.use_implied else []
        while route and pending:
            owner = pending.pop()
            for choice in self.constraints.implied_choices[owner]:
                search = _Search(self, context, route)
                if any(d.course in search.available | self.transcript.superseded for d in choice):
                    continue
                # An option that itself depends on `owner` is a wrong guess.
                options = [
                    d for d in choice if d.concurrent or owner not in self.get_ancestors(d.course)
                ]
                options.sort(key=lambda d: search.estimate_cost(d, owner, frozenset()))
                extensions = (search.extend_route(option.course) for option in options)
                if extension := next(filter(None, extensions), None):
                    pending += sorted(extension - route)
                    route = extension
        return route

    def estimate_route(self, part: Part) -> Route:
        """Return the courses that `part` needs if every choice takes its cheapest alternative."""
        courses = self._select_defaults(part)
        return frozenset[int]().union(*map(self._get_default_route, courses))

    def _compute_default_route(self, course: int) -> Route:
        def list_defaults(other: int) -> list[int]:
            implied = [choice[0].course for choice in self.constraints.implied_choices[other]]
            defaults = self._select_defaults(self.get_clause(other)) + implied
            return [default for default in defaults if default not in self.satisfied]

        return frozenset(find_reachable([course], list_defaults))

    def _select_defaults(self, part: Part) -> list[int]:
        if isinstance(part, Dependency):
            return [part.course]
        parts = sorted(part.parts, key=lambda inner: self._estimate_part(inner, ESTIMATE_DEPTH))
        return [course for inner in parts[: part.count] for course in self._select_defaults(inner)]

    def _estimate_part(self, part: Part, depth: int) -> float:
        if isinstance(part, Dependency):
            return self._get_estimate(part.course, depth)
        return sum(sorted(self._estimate_part(inner, depth) for inner in part.parts)[: part.count])

    def _estimate_course(self, course: int, depth: int) -> float:
        if course in self.satisfied or not depth:
            return 0
        return self.costs[course] + self._estimate_part(self.get_clause(course), depth - 1)


class _Search:
    """A depth-first search over the choices of rules, cheapest alternative first."""

    def __init__(self, router: Router, context: RouteContext, route: Route) -> None:
        self._router, self._context, self._route = router, context, route
        self.available = router.satisfied | context.planned | route
        self._branch_count = 0
        self._discounts: Mapping[int, float] = dict.fromkeys(
            context.preferred, PREFERRED_DISCOUNT
        ) | dict.fromkeys(context.required, 0)

    def extend_route(self, course: int) -> Route | None:
        """Return the initial route with `course` and its prerequisites; None if there is none."""
        added: set[int] = set()
        if not self._add_course(course, added):
            return None
        goals = [_Goal(self._router.get_clause(course), course)]
        found = next(filter(self._can_order, self._iterate_routes(goals, added)), None)
        return None if found is None else self._route | found

    def estimate_cost(self, part: Part, owner: int, added: Set[int]) -> float:
        router, courses = self._router, self._router.constraints.courses
        missing = router.estimate_route(part) - self.available - added
        cost = sum(router.costs[c] * self._discounts.get(c, 1) for c in sorted(missing))
        if isinstance(part, Clause):
            return cost + AUDIENCE_PENALTY * len(part.conditions)
        is_foreign = set(courses[part.course].departments).isdisjoint(courses[owner].departments)
        return cost + AUDIENCE_PENALTY * is_foreign * self._discounts.get(part.course, 1)

    def _iterate_routes(self, goals: list[_Goal], added: set[int]) -> Iterator[set[int]]:
        """Add the mandatory courses first, so that they can satisfy the choices."""
        choices = []
        while goals:
            goal = goals.pop()
            part, owner = goal.part, goal.owner
            if isinstance(part, Clause):
                if part.is_choice:
                    choices.append(goal)
                else:
                    goals += [_Goal(inner, owner) for inner in part.parts]
            elif part.course not in self.available and part.course not in added:
                if not self._add_course(part.course, added):
                    return
                goals.append(_Goal(self._router.get_clause(part.course), part.course))
        choices = [goal for goal in choices if not is_satisfied(goal.part, self.available)]
        if not choices:
            yield added
            return
        # The choice with the longest route goes first: its courses may satisfy the others.
        choices.sort(key=lambda goal: len(self._router.estimate_route(goal.part)))
        goal = choices.pop()
        choice, owner = goal.part, goal.owner
        assert isinstance(choice, Clause)
        present = self.available | added
        parts = sorted(
            choice.parts,
            key=lambda p: -1 if is_satisfied(p, present) else self.estimate_cost(p, owner, added),
        )
        for index, part in enumerate(parts[: len(parts) - choice.count + 1]):
            self._branch_count += 1
            if self._branch_count > MAX_BRANCH_COUNT:
                return
            rest = Clause(choice.count - 1, tuple(parts[index + 1 :]))
            branch = [*choices, _Goal(rest, owner), _Goal(part, owner)]
            yield from self._iterate_routes(branch, set(added))

    def _add_course(self, course: int, added: set[int]) -> bool:
        """Add `course` to `added`, unless a constraint forbids it."""
        constraints, required = self._router.constraints, self._context.required
        conflicts = constraints.exclusions[course] & (added | self._route)
        if (
            course in self._context.barred
            or (conflicts and not conflicts | {course} <= required)
            or len(added) >= MAX_ROUTE_LENGTH
            or (course not in required and not constraints.can_share_term([course]))
        ):
            return False
        added.add(course)
        return True

    def _can_order(self, added: set[int]) -> bool:
        if len(added) == 1:  # the available courses satisfy its clause
            return True
        clauses = {course: self._router.get_clause(course) for course in added}
        graph = resolve_dependencies(clauses, self.available - added, self._router.constraints)
        return graph is not None
