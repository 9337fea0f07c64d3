"""The college, its programs and its departments, and the careers that each is judged by."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.programs.matching import ProgramMatcher
from syllabridge.records.advice import CoreSubject, Readiness
from syllabridge.records.careers import Education
from syllabridge.records.courses import Course, Program
from syllabridge.reports.gaps.evidence import CareerEvidence

type UnitKind = Literal["college", "department", "program"]
type Route = Literal["direct", "first step", "preparation"]

MAX_CAREERS: dict[UnitKind, int] = {"college": 20, "department": 5, "program": 3}
MIN_RELATIVE_SCORE = 0.85  # of a program's or a department's best career
MIN_TAUGHT_SHARE = 0.5  # of a career's subjects, if the catalog has no programs


@dataclass(frozen=True, slots=True)
class Unit:
    """The courses of the college, a department or a program.

    In the college or a department, `required` has the courses that any program requires.
    """

    kind: UnitKind
    name: str
    required: tuple[int, ...]
    options: tuple[int, ...]
    missing_count: int = 0  # the required courses that the catalog lacks

    @property
    def courses(self) -> frozenset[int]:
        return frozenset((*self.required, *self.options))

    @property
    def is_mostly_missing(self) -> bool:
        """Whether the catalog lacks so many required courses that no gap can be asserted."""
        return self.missing_count > len(self.required)


@dataclass(frozen=True, slots=True)
class UnitCareer:
    """A career that a unit leads to."""

    career: CareerEvidence
    score: float
    route: Route
    program: str = ""  # the college's best program for it

    @property
    def subjects(self) -> tuple[CoreSubject, ...]:
        """The subjects that the unit answers for: the core, or those that admission requires."""
        advice = self.career.advice
        return (self.route == "preparation" and advice.preparation) or advice.core


def list_units(title: str, courses: Sequence[Course], programs: Sequence[Program]) -> list[Unit]:
    """Return the college, then its programs, then its departments."""
    required = {course for program in programs for course in program.required}
    departments = defaultdict(list)
    for index, course in enumerate(courses):
        for department in course.departments:
            departments[department].append(index)

    def create_unit(kind: UnitKind, name: str, members: Sequence[int]) -> Unit:
        options = tuple(course for course in members if course not in required)
        return Unit(kind, name, tuple(course for course in members if course in required), options)

    college = create_unit("college", title, range(len(courses)))
    return [
        replace(college, missing_count=_count_missing(programs)),
        *(Unit("program", p.name, p.required, p.options, _count_missing([p])) for p in programs),
        *(create_unit("department", *item) for item in sorted(departments.items())),
    ]


def filter_units(units: list[Unit], names: Sequence[str]) -> list[Unit]:
    unit_names = {unit.name.casefold(): unit.name for unit in units}
    requested = {" ".join(name.split()).casefold(): name for name in names}
    for key, name in requested.items():
        if key not in unit_names:
            hint = format_suggestion(name, unit_names.values())
            raise UserError(f"There is no department or program {name}.{hint}")
    return [unit for unit in units if unit.name.casefold() in requested]


def assign_careers(
    units: Sequence[Unit],
    careers: Sequence[CareerEvidence],
    matcher: ProgramMatcher,
    courses: Sequence[Course],
) -> list[list[UnitCareer]]:
    """Return each unit's careers, best first. The college has every career that it leads to."""
    by_unit = defaultdict[tuple[UnitKind, str], list[UnitCareer]](list)
    for career in careers:
        best, department = None, career.advice.department
        for scored in matcher.rank_programs(career.advice.job):
            match, program = scored.match, matcher.programs[scored.match.program]
            route: Route = "first step" if match.below_level else "direct"
            route = "preparation" if match.preparatory else route
            # A program is not judged by a career that another program serves much better.
            score = scored.score * min(1, scored.score / best.score) ** 2 if best else scored.score
            item = UnitCareer(career, score, route, program.name)
            by_unit["program", program.name].append(item)
            if best is None:
                best, department = item, _find_main_department(program, courses)
        if not matcher.programs:
            best = _judge_by_courses(career)
        if best:
            by_unit["department", department].append(best)
            if best.route == "direct":
                by_unit["college", ""].append(best)
    return [
        _select_best(unit.kind, by_unit[unit.kind, "" if unit.kind == "college" else unit.name])
        for unit in units
    ]


def _find_main_department(program: Program, courses: Sequence[Course]) -> str:
    members = program.required or program.options
    counts = Counter(name for course in members for name in courses[course].departments)
    return max(sorted(counts), key=counts.__getitem__, default="")


def _judge_by_courses(career: CareerEvidence) -> UnitCareer | None:
    """Score a career by the share of it that any course teaches; None if that is too little."""
    advice = career.advice
    if advice.readiness not in (Readiness.FULL, Readiness.PREPARATORY):
        return None
    is_preparatory = advice.readiness is Readiness.PREPARATORY
    subjects = (is_preparatory and advice.preparation) or advice.core
    if subjects:
        score = sum(bool(subject.courses) for subject in subjects) / len(subjects)
    else:
        score = sum(demand.weight for demand in advice.demand if demand.taught)
    if score < MIN_TAUGHT_SHARE:
        return None
    # Undergraduate courses can teach the subjects of a graduate career without leading to it.
    is_preparatory |= bool(career.education and career.education.is_graduate)
    return UnitCareer(career, score, "preparation" if is_preparatory else "direct")


def _select_best(kind: UnitKind, candidates: list[UnitCareer]) -> list[UnitCareer]:
    """Careers that require no college education are used only if a unit has no others."""
    ranked = sorted(candidates, key=lambda item: (-round(item.score, 9), item.career.name))
    main = [item for item in ranked if item.career.education is not Education.HIGH_SCHOOL]
    if kind == "college":
        return main + [item for item in ranked if item.career.education is Education.HIGH_SCHOOL]
    ranked = main or ranked
    best = [item for item in ranked if item.score >= MIN_RELATIVE_SCORE * ranked[0].score]
    immediate = [item for item in ranked if item.route != "preparation"]
    if best and best[0].route != "preparation":
        best = [item for item in best if item.route != "preparation"]
    elif immediate and immediate[0].score >= MIN_RELATIVE_SCORE**2 * best[0].score:
        best = [immediate[0], best[0]]  # what graduates can do at once precedes further study
    return best[: MAX_CAREERS[kind]]


def _count_missing(programs: Sequence[Program]) -> int:
    items = (item for program in programs for group in program.groups for item in group.items)
    return len({item.text for item in items if item.required and item.course is None})
