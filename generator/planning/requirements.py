"""Satisfies a program's requirements: its required courses, its choices and its open slots."""

import re
from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass, field

from syllabridge.planning.constraints import EPSILON
from syllabridge.planning.routes import Route
from syllabridge.planning.selection import Role, Selection
from syllabridge.records.courses import Program, ProgramItem, RequirementGroup
from syllabridge.records.plans import Slot

MAX_SUGGESTION_COUNT = 3

# The name of an open slot that any course fills. Other slots have limits that the table lacks.
_FREE_ELECTIVE = re.compile(r"(?:(?:free|open|unrestricted|general) )?electives?(?: \d+)?", re.I)


@dataclass(slots=True)
class Fulfillment:
    """How a selection satisfies a program. Terms are positions in the program's map, from 0."""

    group_names: dict[int, str] = field(default_factory=dict)  # by course
    target_terms: dict[int, int] = field(default_factory=dict)  # by course
    slots: list[Slot] = field(default_factory=list)
    barred: list[int] = field(default_factory=list)  # required, but excluded by a passed course


class ProgramFiller:
    """Adds a program's courses to a selection. Each course counts toward one group."""

    def __init__(self, program: Program, selection: Selection) -> None:
        self._groups, self._selection = program.groups, selection
        self._constraints, self._objective = selection.constraints, selection.objective
        self._completed = selection.transcript.completed
        self.fulfillment = Fulfillment()

    def add_required_courses(self) -> None:
        """Add them in the order of the map, with any prerequisite that the program omits."""
        selection, fulfillment = self._selection, self.fulfillment
        required: list[int] = []
        for group in self._groups:
            for item in (item for item in group.items if item.required):
                if item.course is None:
                    slot = Slot(item.text, 1, term=_get_position(item.term), missing=True)
                    fulfillment.slots += [slot] * (slot not in fulfillment.slots)
                elif item.course not in fulfillment.group_names:
                    self._count_item(item.course, item.term, group)
                    required.append(item.course)
        required = [course for course in required if course not in self._completed]
        fulfillment.barred = [c for c in required if c in selection.transcript.excluded]
        required = [course for course in required if course not in fulfillment.barred]
        options = {i.course for g in self._groups for i in g.items if i.course is not None}
        excluded = frozenset[int]().union(*(self._constraints.exclusions[c] for c in required))
        selection.context = replace(
            selection.context,
            barred=(selection.context.barred | excluded).difference(required),
            preferred=selection.context.preferred | options,
            required=frozenset(required),
            use_implied=False,  # the faculty's list overrides a guess
        )
        for course in sorted(required, key=lambda each: fulfillment.target_terms.get(each, 0)):
            route = selection.find_route(course)
            if route is None or not all(map(self._is_acceptable, route)):
                selection.unsatisfiable.add(course)
                route = frozenset({course})
            selection.add_route(course, route, Role.REQUIRED)
        selection.roles |= dict.fromkeys(required, Role.REQUIRED)

    def fill_choices(self, *, choose_options: bool) -> None:
        """Fill each group's choice, the narrowest first. Without `choose_options`, leave slots."""
        groups = [g for g in self._groups if not g.items or not all(i.required for i in g.items)]
        groups.sort(key=lambda group: (not group.items, len(group.items) - (group.choose or 0)))
        slots = {}
        for group in groups:
            slots[group] = self._fill_group(group, choose_options=choose_options)
        self.fulfillment.slots += filter(None, map(slots.get, self._groups))

    def _is_acceptable(self, course: int) -> bool:
        selection = self._selection
        return course in selection.context.preferred or selection.eligibility.is_open(course)

    def _count_item(self, course: int, term: int | None, group: RequirementGroup) -> None:
        self.fulfillment.group_names[course] = group.name
        if term is not None:
            self.fulfillment.target_terms[course] = term - 1

    def _fill_group(self, group: RequirementGroup, *, choose_options: bool) -> Slot | None:
        """Count planned courses toward `group`, then choose more. Return the slot that is left."""
        items = [item for item in group.items if not item.required]
        terms = {item.course: item.term for item in items if item.course is not None}
        options = list(terms) if items else self._list_free_options(group)
        count, credits = group.choose, group.choose_credits
        is_known = count is not None or credits is not None

        def is_unfilled() -> bool:
            return count > 0 if count is not None else credits is None or credits > EPSILON

        while is_unfilled():
            ranked = self._rank_options(options, terms, is_free=not items)
            if not ranked:
                break
            course, route = ranked[0]
            if route and not (choose_options and is_known):
                break
            if course not in self._completed:
                self._selection.add_route(course, route, Role.ELECTIVE)
            self._count_item(course, terms.get(course), group)
            count = None if count is None else count - 1
            if credits is not None:
                credits -= self._constraints.courses[course].credits or 0
        if not is_unfilled():
            return None
        remaining = [c for c in terms if c not in self.fulfillment.group_names]
        suggestions = [
            course
            for course, _ in self._rank_options(remaining, terms, is_free=False)
            if self._objective.has_new_skill(course)
        ]
        return Slot(
            group.name,
            count,
            credits if count is None else None,
            _get_position(group.term or _find_first_term(items)),
            options=tuple(remaining),
            suggestions=tuple(suggestions[:MAX_SUGGESTION_COUNT]),
        )

    def _list_free_options(self, group: RequirementGroup) -> list[int]:
        """Return the courses for the job that could fill the open slot `group`."""
        if not is_free_elective(group.name):
            return []
        unlisted = [c for c, role in self._selection.roles.items() if role is Role.PREREQUISITE]
        return unlisted + sorted(self._selection.job_courses - self._completed)

    def _rank_options(
        self, options: Sequence[int], terms: dict[int, int | None], *, is_free: bool
    ) -> list[tuple[int, Route]]:
        """Return each option that can be taken, with its route, best first.

        A passed or planned option comes first. Then come those that need no further course,
        since the program has no room for one, by descending gain.
        """
        selection, keyed = self._selection, []
        for position, course in enumerate(options):
            if course in self.fulfillment.group_names:
                continue
            if course in self._completed or course in selection.roles:
                keyed.append(
                    ((False, 0, False, 0.0, False, 0.0, position), course, frozenset[int]())
                )
                continue
            route = selection.find_open_route(course) if is_free else selection.find_route(course)
            if not route or not all(map(self._is_acceptable, route)):
                continue
            if is_free and (len(route) > 1 or not self._objective.has_new_skill(course)):
                continue
            key = (
                True,
                len(route - {course} - selection.context.preferred.intersection(options)),
                not all(map(selection.eligibility.can_be_goal, route)),
                -self._objective.compute_gain(route) / len(route),
                not self._is_offered(course, terms.get(course)),
                sum(sorted(map(selection.router.costs.__getitem__, route))),
                position,
            )
            keyed.append((key, course, route))
        return [(course, route) for _, course, route in sorted(keyed, key=lambda each: each[0])]

    def _is_offered(self, course: int, term: int | None) -> bool:
        seasons = self._constraints.regular_seasons
        if term is None or not seasons:
            return True
        return seasons[(term - 1) % len(seasons)] in self._constraints.find_seasons([course])


def is_free_elective(name: str) -> bool:
    """Return whether any course fills the open slot called `name`."""
    return bool(_FREE_ELECTIVE.fullmatch(name.strip()))


def _get_position(term: int | None) -> int | None:
    return None if term is None else term - 1


def _find_first_term(items: Sequence[ProgramItem]) -> int | None:
    return min((item.term for item in items if item.term is not None), default=None)
