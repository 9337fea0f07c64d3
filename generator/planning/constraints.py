"""The constraints on every plan: those of the catalog, and those of one student's transcript."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from statistics import median_high

from syllabridge.planning.clauses import (
    Clause,
    Dependency,
    Part,
    compile_requirement,
    guess_choices,
    list_dependencies,
)
from syllabridge.records.courses import Course
from syllabridge.records.traits import CourseTraits
from syllabridge.settings import PlanSettings

SEASONS = ("Fall", "Winter", "Spring", "Summer")
DEFAULT_CREDITS = 3.0  # of a typical course, where the catalog states no credits
CLOCK_HOURS_PER_COURSE = 90  # the workload of a typical course
EPSILON = 1e-9


class Constraints:
    """A catalog's rules, exclusions, calendar and limits. Lists hold one item for each course.

    A course's size is its workload, on the scale of the catalog's credits. A course without
    credits has the typical size, and one in clock hours has its share of a typical course.
    """

    def __init__(
        self, courses: Sequence[Course], traits: Sequence[CourseTraits], settings: PlanSettings
    ) -> None:
        self.courses, self.traits = courses, traits
        pairs = list(zip(courses, traits, strict=True))
        credits = [c.credits for c, t in pairs if c.credits and not (t.clock_hours or t.remedial)]
        self.typical_size = median_high(credits) if credits else DEFAULT_CREDITS
        self.budget = settings.credits or settings.courses * self.typical_size
        self.term_load = settings.term_credits or settings.term_courses * self.typical_size
        # Corequisites may together exceed the default load, but not a configured one.
        is_load_set = settings.term_credits or "term_courses" in settings.model_fields_set
        self.max_block_size = self.term_load if is_load_set else math.inf
        self.sizes = [self._compute_size(course, trait) for course, trait in pairs]
        self.regular_seasons = _find_regular_seasons(courses)
        self.clauses = [compile_requirement(c.requirement, i) for i, c in enumerate(courses)]
        self.exclusions = [
            frozenset(rule.course for rule in c.requirement.excluded if rule.course is not None)
            for c in courses
        ]
        # A rule that names one of these is satisfied by placement, which the plan notes.
        self.placement_courses = frozenset(i for i, t in enumerate(traits) if t.placement)
        self._index_by_code = {code: i for i, c in enumerate(courses) for code in c.codes}
        # Choices that no parsed rule states, of each of which a student should take one course.
        self.implied_choices = [self._infer_choices(index) for index in range(len(courses))]
        self.labs: dict[int, list[int]] = defaultdict(list)
        for index, trait in enumerate(traits):
            if trait.lecture is not None:
                self.labs[trait.lecture].append(index)

    def sum_sizes(self, courses: Iterable[int]) -> float:
        return sum(map(self.sizes.__getitem__, courses))

    def find_seasons(self, courses: Iterable[int]) -> frozenset[str]:
        """Return the seasons that offer all of `courses`: the regular ones, if there are any."""
        offered = frozenset(SEASONS)
        for course in courses:
            offered = offered.intersection(self.courses[course].terms or SEASONS)
        return offered.intersection(self.regular_seasons) or offered

    def can_share_term(self, courses: Collection[int]) -> bool:
        is_within_limit = self.sum_sizes(courses) <= self.max_block_size + EPSILON
        return is_within_limit and bool(self.find_seasons(courses))

    def _compute_size(self, course: Course, traits: CourseTraits) -> float:
        if traits.clock_hours and course.credits:
            return min(self.typical_size * course.credits / CLOCK_HOURS_PER_COURSE, self.term_load)
        return course.credits or self.typical_size

    def _infer_choices(self, index: int) -> list[tuple[Dependency, ...]]:
        requirement, traits = self.courses[index].requirement, self.traits[index]
        choices: list[tuple[Dependency, ...]] = []
        if requirement.rule is None:
            choices += guess_choices(requirement.text, self._index_by_code)
        if traits.previous is not None and not choices and not self.clauses[index].parts:
            choices.append((Dependency(traits.previous),))
        if traits.lecture is not None and not self.clauses[index].parts:
            choices.append((Dependency(traits.lecture, concurrent=True),))
        return choices


class Transcript:
    """The courses that a student has passed, and what follows from them.

    A course counts as completed if a passed course requires it in every alternative, or follows
    it in a series. Of a choice that a passed course required, the alternative is unknown: none
    counts as completed, but the same choice holds in any other rule.
    """

    def __init__(self, constraints: Constraints, taken: Iterable[int] = ()) -> None:
        self._constraints = constraints
        self._implied: dict[int, frozenset[int]] = {}
        self.taken = frozenset(taken)
        self.completed = frozenset[int]().union(*map(self._find_implied, sorted(self.taken)))
        self.choices = [
            part
            for course in sorted(self.completed)
            for part in constraints.clauses[course].parts
            if isinstance(part, Clause)
        ]
        # Courses that are behind the student, and so never a goal.
        self.superseded = self.completed.union(
            dependency.course for choice in self.choices for dependency in list_dependencies(choice)
        )
        self.excluded = frozenset[int]().union(
            *(constraints.exclusions[course] for course in self.completed)
        )

    def get_clause(self, course: int) -> Clause:
        """Return the clause of `course`, without the choices that the student has satisfied."""
        clause = self._constraints.clauses[course]
        return self._remove_satisfied_choices(clause) if self.choices else clause

    def _find_implied(self, course: int) -> frozenset[int]:
        """Return `course` and the courses that whoever passed it has completed."""
        if course not in self._implied:
            self._implied[course] = frozenset({course})  # the result on a cycle
            implied = self._find_common(self._constraints.clauses[course]) | {course}
            if (previous := self._constraints.traits[course].previous) is not None:
                implied |= self._find_implied(previous)
            self._implied[course] = implied
        return self._implied[course]

    def _find_common(self, part: Part) -> frozenset[int]:
        """Return the courses that every way to satisfy `part` includes."""
        if isinstance(part, Dependency):
            return self._find_implied(part.course)
        counts = Counter(course for inner in part.parts for course in self._find_common(inner))
        spare_count = len(part.parts) - part.count
        return frozenset(course for course, count in counts.items() if count > spare_count)

    def _remove_satisfied_choices(self, clause: Clause) -> Clause:
        options = _list_options(clause)
        if any(c.count >= clause.count and _list_options(c) <= options for c in self.choices):
            return Clause(conditions=clause.conditions)
        parts = tuple(
            self._remove_satisfied_choices(part) if isinstance(part, Clause) else part
            for part in clause.parts
        )
        return Clause(clause.count, parts, clause.conditions)


def _list_options(clause: Clause) -> set[int | Clause]:
    return {part.course if isinstance(part, Dependency) else part for part in clause.parts}


def _find_regular_seasons(courses: Sequence[Course]) -> tuple[str, ...]:
    """Return fall and spring, with winter under a quarter system; none if no course has terms."""
    counts = Counter(season for course in courses for season in course.terms)
    if not counts:
        return ()
    has_quarters = 2 * counts["Winter"] >= max(counts["Fall"], counts["Spring"], 1)
    return ("Fall", "Winter", "Spring") if has_quarters else ("Fall", "Spring")
