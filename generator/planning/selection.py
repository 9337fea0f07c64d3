"""Chooses the courses of a plan: pins, then the career's core subjects, then what employers add."""

from collections.abc import Iterable, Sequence
from copy import replace
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from syllabridge.planning.clauses import EMPTY_CLAUSE, Clause, is_satisfied
from syllabridge.planning.constraints import EPSILON
from syllabridge.planning.dependencies import resolve_dependencies
from syllabridge.planning.objective import MIN_GAIN, Objective
from syllabridge.planning.routes import Route, RouteContext, Router
from syllabridge.records.traits import GRADUATE_YEAR


class Role(Enum):
    """Why a course is in a plan."""

    PINNED = auto()
    REQUIRED = auto()  # by the program
    ELECTIVE = auto()  # chosen for one of the program's groups
    GOAL = auto()  # chosen for the job
    LAB = auto()  # of a planned lecture
    PREREQUISITE = auto()


@dataclass(frozen=True, slots=True)
class Eligibility:
    """Which courses a student may take by choice."""

    router: Router
    is_graduate: bool

    def is_open(self, course: int) -> bool:
        """Return whether the student could enroll in `course` once its prerequisites are met."""
        constraints = self.router.constraints
        traits = constraints.traits[course]
        is_closed = traits.restricted or traits.min_year == GRADUATE_YEAR
        is_closed = is_closed or constraints.courses[course].graduate
        return not traits.placeholder and (self.is_graduate or not is_closed)

    def can_be_goal(self, course: int) -> bool:
        traits = self.router.constraints.traits[course]
        return (
            self.is_open(course)
            and not (traits.remedial or traits.noncredit)
            and course not in self.router.transcript.superseded
        )


class Selection:
    """A growing set of courses that satisfies the rules."""

    def __init__(
        self,
        eligibility: Eligibility,
        objective: Objective,
        hidden: frozenset[int],
        job_courses: frozenset[int],
    ) -> None:
        self.eligibility, self.objective, self.hidden = eligibility, objective, hidden
        self.router = eligibility.router
        self.constraints, self.transcript = self.router.constraints, self.router.transcript
        self.roles: dict[int, Role] = {}
        self.unsatisfiable: set[int] = set()  # required courses whose rule cannot be satisfied
        self.job_courses = job_courses  # those that teach a core subject, or are recommended
        self.context = RouteContext(barred=hidden | self.transcript.excluded, preferred=job_courses)
        objective.add_courses(self.transcript.superseded)

    @property
    def remaining_budget(self) -> float:
        return self.constraints.budget - self.constraints.sum_sizes(self.roles) + EPSILON

    def find_route(self, course: int, *, use_implied: bool = True) -> Route | None:
        if course in self.roles:
            return frozenset()
        context = self.context if use_implied else replace(self.context, use_implied=False)
        return self.router.find_route(course, context)

    def find_open_route(self, course: int) -> Route | None:
        """Return the route to `course` if the student may choose every course on it."""
        if not self.eligibility.can_be_goal(course):
            return None
        route = self.find_route(course)
        return route if route is None or all(map(self.eligibility.is_open, route)) else None

    def add_route(self, course: int, route: Route, role: Role) -> None:
        for other in sorted(route):
            self.roles[other] = Role.PREREQUISITE
        if self.roles.get(course, Role.PREREQUISITE) is Role.PREREQUISITE:
            self.roles[course] = role
        self.objective.add_courses(route)
        excluded = frozenset[int]().union(*(self.constraints.exclusions[c] for c in route))
        self.context = replace(
            self.context,
            planned=self.context.planned | route,
            barred=self.context.barred | (excluded - self.context.required),
        )

    def add_pins(self, courses: Iterable[int]) -> list[int]:
        """Add the pinned `courses`, whatever the budget. Return those that the rules forbid."""
        omitted = []
        for course in courses:
            if course in self.transcript.completed:
                continue
            if (route := self.find_route(course)) is None:
                omitted.append(course)
            else:
                self.add_route(course, route, Role.PINNED)
        return omitted

    def add_subjects(self) -> None:
        """Add each core subject that is worth its cost, most central first; then their series.

        Supporting subjects come last, so the version of physics or statistics that a central
        course requires is the one that is planned.
        """
        subjects = [subject for subject in self.objective.subjects if subject.courses]
        for subject in subjects:
            if not self.objective.is_taught(subject.skill):
                self._add_best(subject.courses[:1])
        for subject in subjects:
            for previous, course in pairwise(subject.courses):
                if self._is_next_in_series(course, previous):
                    self._add_best([course])
        for course in (course for subject in subjects for course in subject.courses):
            if self.roles.get(course) is Role.PREREQUISITE and self.eligibility.can_be_goal(course):
                self.roles[course] = Role.GOAL

    def add_curriculum(self, courses: Sequence[int]) -> None:
        """Add the rest of a department that trains for the career alone, such as its clinicals."""
        while self._add_best(course for course in courses if course not in self.roles):
            pass

    def add_recommendations(self, courses: Sequence[int]) -> None:
        """Add those of `courses` that teach enough of the job's remaining skills."""
        while self._add_best(
            courses := [c for c in courses if c not in self.roles and self._is_informative(c)]
        ):
            pass

    def remove_unused_prerequisites(self) -> None:
        """Remove each prerequisite that was an alternative to a course that was added later."""
        prerequisites = [c for c, role in self.roles.items() if role is Role.PREREQUISITE]
        while unused := [course for course in prerequisites if self._is_unused(course)][:1]:
            prerequisites.remove(unused[0])
            del self.roles[unused[0]]

    def get_clauses(self) -> dict[int, Clause]:
        """Return the clause that each planned course must satisfy."""
        return {
            course: EMPTY_CLAUSE if course in self.unsatisfiable else self.router.get_clause(course)
            for course in self.roles
        }

    def _is_next_in_series(self, course: int, previous: int) -> bool:
        """Return whether `previous` is planned or passed, and `course` is at a similar level."""
        traits = self.constraints.traits
        is_reached = previous in self.roles or previous in self.transcript.superseded
        return is_reached and traits[course].usual_year <= traits[previous].usual_year + 1

    def _is_informative(self, course: int) -> bool:
        """Return whether `course` is more than a repeat of what the planned courses teach."""
        shares = self.objective.get_shares(course)
        main_skills = [skill for skill, share in shares.items() if share >= 1]
        if main_skills:
            return not all(map(self.objective.is_taught, main_skills))
        return self.objective.has_new_skill(course)

    def _add_best(self, candidates: Iterable[int]) -> bool:
        """Add the candidate whose route gains most for its cost. Return whether there was one."""
        best, best_ratio, budget = None, MIN_GAIN, self.remaining_budget
        for course in candidates:
            if self.constraints.sizes[course] > budget:
                continue
            route = self.find_open_route(course)
            if route and self.constraints.sum_sizes(route) <= budget:
                # A small course still takes a student's attention, so it costs a typical one.
                cost = max(sum(sorted(map(self.router.costs.__getitem__, route))), 1)
                if (ratio := self.objective.compute_gain(route) / cost) > best_ratio:
                    best, best_ratio = (course, route), ratio
        if best is None:
            return False
        self.add_route(*best, Role.GOAL)
        for lecture in sorted(best[1]):
            self._add_lab(lecture)
        return True

    def _add_lab(self, lecture: int) -> None:
        """Add the lab of `lecture`, unless it has one, or each needs further courses."""
        labs = self.constraints.labs.get(lecture, ())
        if any(lab in self.roles or lab in self.transcript.completed for lab in labs):
            return
        for lab in sorted(labs, key=self.router.costs.__getitem__):
            route = self.find_open_route(lab)
            if route and len(route) == 1 and self.constraints.sizes[lab] <= self.remaining_budget:
                self.add_route(lab, route, Role.LAB)
                return

    def _is_unused(self, course: int) -> bool:
        clauses = self.get_clauses()
        del clauses[course]
        completed = self.router.satisfied - clauses.keys()
        remaining = completed | clauses.keys()
        dependents = [other for other in clauses if course in self.router.get_ancestors(other)]

        def is_needed_by(other: int) -> bool:
            choices = self.constraints.implied_choices[other]
            named = ({dependency.course for dependency in choice} for choice in choices)
            is_implied = any(course in each and each.isdisjoint(remaining) for each in named)
            return is_implied or not is_satisfied(clauses[other], remaining)

        if any(map(is_needed_by, dependents)):
            return False
        return resolve_dependencies(clauses, completed, self.constraints) is not None
