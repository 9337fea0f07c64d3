"""A plan as the Python API returns it, with courses and names in place of indices."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from syllabridge.courses.lookup import CodeSuggester, CourseFinder, normalize_course_title
from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.planning.planner import Planner
from syllabridge.records.advice import Advice
from syllabridge.records.courses import Course, Program
from syllabridge.records.plans import Plan, Step


@dataclass(frozen=True, slots=True)
class PlannedCourse:
    course: Course
    adds: tuple[str, ...]  # skills in demand that no earlier course covers
    deepens: tuple[str, ...]  # skills that are its subject, which earlier courses only touch
    prepares: tuple[str, ...]  # skills that no course teaches, to which it comes nearest
    unlocks: tuple[Course, ...]  # courses of the plan that need it
    together: tuple[Course, ...]  # corequisites in the same term
    flags: tuple[str, ...]  # what could not be checked, as sentences
    pinned: bool  # the college's choice
    reason: str
    requirement: str  # the program's group that it counts toward, or empty
    elective: bool
    clock_hours: bool  # whether `course.credits` counts clock hours


@dataclass(frozen=True, slots=True)
class PlannedTerm:
    name: str  # "Year 1, Fall", or "Term 1" where the catalog names no terms
    season: str
    courses: tuple[PlannedCourse, ...]


@dataclass(frozen=True, slots=True)
class PlannedSlot:
    """A requirement of the program that is left for the student to fill."""

    name: str
    count: int | None
    credits: float | None
    term: int | None  # an index into `StudyPlan.terms`
    missing: bool  # whether `name` is a required course that the catalog lacks
    options: tuple[Course, ...]
    suggestions: tuple[Course, ...]  # the options that do most for the job, best first


@dataclass(frozen=True, slots=True)
class MissingSubject:
    name: str
    course: Course | None  # the course that would add it


@dataclass(frozen=True, slots=True)
class StudyPlan:
    job: str  # as it was asked
    name: str  # the job that it was taken for
    coverage: float  # the share of the job's demand that the planned and taken courses cover
    terms: tuple[PlannedTerm, ...]
    taken: tuple[Course, ...]
    caution: str  # such as that the job needs a license; or empty
    program: str | None
    slots: tuple[PlannedSlot, ...]
    subjects: tuple[str, ...]  # the core subjects that the planned and taken courses teach
    gaps: tuple[MissingSubject, ...]  # the other core subjects
    first: tuple[PlannedCourse, ...]
    notes: tuple[str, ...]


def find_taken_courses(entries: Iterable[str], courses: Sequence[Course]) -> list[int]:
    """Return the courses with these codes or titles. An entry may hold several, between commas."""
    finder, found = CourseFinder(courses), set()
    for entry in entries:
        is_one_course = finder.find_course(entry) is not None
        for name in [entry] if is_one_course else filter(None, map(str.strip, entry.split(","))):
            if (course := finder.find_course(name)) is None:
                suggestion = CodeSuggester(courses).suggest_course(name)
                raise UserError(
                    f"No one course in the catalog is called {name}."
                    + (suggestion or " Give its code or its full title.")
                )
            found.add(course)
    return sorted(found)


def find_program(name: str, programs: Sequence[Program]) -> int:
    """Return the index of the program called `name`, ignoring case and punctuation."""
    names = [program.name for program in programs]
    if name in names:
        return names.index(name)
    matches = [
        index
        for index, each in enumerate(names)
        if normalize_course_title(each) == normalize_course_title(name)
    ]
    if len(matches) == 1:
        return matches[0]
    hint = format_suggestion(name, names) if names else " The catalog has no programs table."
    raise UserError(f"No program is called {name}.{hint}")


def convert_plan(
    plan: Plan, title: str, advice: Advice, taken: Sequence[int], planner: Planner
) -> StudyPlan:
    """Return `plan`, which was made for the job `title`, with names in place of indices."""
    courses, traits = planner.constraints.courses, planner.constraints.traits

    def get_courses(indices: Iterable[int]) -> tuple[Course, ...]:
        return tuple(courses[index] for index in indices)

    def get_names(skills: Iterable[int]) -> tuple[str, ...]:
        return tuple(planner.skills[skill].name for skill in skills)

    def convert_step(step: Step) -> PlannedCourse:
        return PlannedCourse(
            courses[step.course],
            adds=get_names(step.adds),
            deepens=get_names(step.deepens),
            prepares=get_names(step.prepares),
            unlocks=get_courses(step.unlocks),
            together=get_courses(step.together),
            flags=step.flags,
            pinned=step.pinned,
            reason=step.reason,
            requirement=step.requirement,
            elective=step.elective,
            clock_hours=traits[step.course].clock_hours,
        )

    return StudyPlan(
        job=title,
        name=advice.job.name,
        coverage=plan.coverage,
        terms=tuple(
            PlannedTerm(term.format_name(number), term.season, tuple(map(convert_step, term.steps)))
            for number, term in enumerate(plan.terms, 1)
        ),
        taken=get_courses(taken),
        caution=advice.caution,
        program=None if plan.program is None else planner.programs[plan.program].name,
        slots=tuple(
            PlannedSlot(
                slot.name,
                slot.count,
                slot.credits,
                slot.term,
                slot.missing,
                get_courses(slot.options),
                get_courses(slot.suggestions),
            )
            for slot in plan.slots
        ),
        subjects=get_names(plan.subjects),
        gaps=tuple(
            MissingSubject(
                planner.skills[gap.skill].name, None if gap.course is None else courses[gap.course]
            )
            for gap in plan.gaps
        ),
        first=tuple(map(convert_step, plan.first)),
        notes=plan.notes,
    )
