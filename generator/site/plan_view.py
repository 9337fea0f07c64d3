"""A job's study plan or a program's map, as a page shows it."""

from functools import lru_cache

from msgspec import Struct

from syllabridge.records.plans import Plan, Slot, Step
from syllabridge.site.cards import CourseCard, ProgramCard, SkillCard
from syllabridge.site.context import Site
from syllabridge.site.formatting import truncate_text

MAX_NAMED_SKILLS, MAX_SUGGESTIONS = 4, 3
MAX_FLAG_LENGTH = 150  # the course's own page has the whole rule


class StepView(Struct, frozen=True):
    """A course in a plan, and why it is there."""

    course: CourseCard
    adds: tuple[SkillCard, ...]
    """The first few skills in demand that no earlier course covers."""
    adds_more: int
    """How many others it adds."""
    deepens: tuple[SkillCard, ...]
    """Skills that are its subject, which earlier courses only touch."""
    prepares: tuple[SkillCard, ...]
    """Skills that no course teaches, to which it comes nearest."""
    unlocks: tuple[CourseCard, ...]
    """The courses of later terms that need it."""
    together: tuple[CourseCard, ...]
    pinned: bool
    """Whether the college chose it."""
    flags: tuple[str, ...]
    """What could not be checked, as sentences."""
    reason: str
    """One sentence on why it is in the plan."""
    elective: bool
    """Whether the planner chose it among a program's options."""
    goal: bool
    """False if it is planned only as a prerequisite."""


class SlotView(Struct, frozen=True):
    """A requirement of a program that the student fills."""

    name: str
    count: int | None
    """The number of courses to take; if `credits` is also None, it is unknown."""
    credits: float | None
    missing: bool
    """Whether `name` is a required course that the catalog lacks."""
    option_count: int
    suggestions: tuple[CourseCard, ...]
    """The options that do most for the job."""


class GapView(Struct, frozen=True):
    """A core subject that a plan lacks."""

    skill: SkillCard
    course: CourseCard | None
    """The course that would add it."""


class TermView(Struct, frozen=True):
    """One term of a plan."""

    name: str
    """Such as "Year 1, Fall", or "Term 1" where the catalog names no terms."""
    credits: float | None
    """The least that its courses earn; None unless each states its credits."""
    steps: tuple[StepView, ...]
    clock_hours: float
    slots: tuple[SlotView, ...]


class PlanView(Struct, frozen=True):
    """A job's plan. It has no terms if the catalog has nothing for the job."""

    terms: tuple[TermView, ...]
    courses: int
    coverage: float
    """The share of the job's demand that it covers, from 0 to 1."""
    numbers: dict[str, object]
    """Always empty: the scripts read their data from my-plan/."""
    program: ProgramCard | None
    first: tuple[StepView, ...]
    """Up to three courses to take first."""
    slots: tuple[SlotView, ...]
    """The slots that belong to no term."""
    subject_count: int
    """The number of core subjects that it teaches; `gaps` has the others."""
    gaps: tuple[GapView, ...]
    notes: tuple[str, ...]


def build_plan_view(site: Site, plan: Plan) -> PlanView:
    cards, courses = site.cards, site.guide.courses

    def build_slots(term: int | None) -> tuple[SlotView, ...]:
        return tuple([_build_slot_view(site, slot) for slot in plan.slots if slot.term == term])

    terms = []
    for index, term in enumerate(plan.terms):
        has_credits = all(courses[step.course].credits is not None for step in term.steps)
        credits = (term.credits or None) if has_credits else None
        steps = tuple([_build_step_view(site, step) for step in term.steps])
        name = term.format_name(index + 1)
        terms.append(TermView(name, credits, steps, term.clock_hours, build_slots(index)))
    return PlanView(
        terms=tuple(terms),
        courses=sum(len(term.steps) for term in terms),
        coverage=plan.coverage,
        numbers={},
        program=None if plan.program is None else cards.programs[plan.program],
        first=tuple([_build_step_view(site, step) for step in plan.first]),
        slots=build_slots(None),
        subject_count=len(plan.subjects),
        gaps=tuple(
            GapView(
                cards.skills[gap.skill], None if gap.course is None else cards.courses[gap.course]
            )
            for gap in plan.gaps
        ),
        notes=plan.notes,
    )


def short_flags(step: Step) -> tuple[str, ...]:
    return tuple(map(_truncate_flag, step.flags))


@lru_cache(maxsize=4096)
def _truncate_flag(flag: str) -> str:
    flag = truncate_text(flag, MAX_FLAG_LENGTH)
    return flag + "”" * (flag.count("“") > flag.count("”"))


def _build_slot_view(site: Site, slot: Slot) -> SlotView:
    suggestions = tuple([site.cards.courses[c] for c in slot.suggestions[:MAX_SUGGESTIONS]])
    return SlotView(
        slot.name, slot.count, slot.credits, slot.missing, len(slot.options), suggestions
    )


def _build_step_view(site: Site, step: Step) -> StepView:
    courses, skills = site.cards.courses, site.cards.skills
    return StepView(
        course=courses[step.course],
        adds=tuple([skills[skill] for skill in step.adds[:MAX_NAMED_SKILLS]]),
        adds_more=max(len(step.adds) - MAX_NAMED_SKILLS, 0),
        deepens=tuple([skills[skill] for skill in step.deepens]),
        prepares=tuple([skills[skill] for skill in step.prepares]),
        unlocks=tuple([courses[other] for other in step.unlocks if other not in step.together]),
        together=tuple([courses[other] for other in step.together]),
        pinned=step.pinned,
        flags=short_flags(step),
        reason=step.reason,
        elective=step.elective,
        goal=step.goal,
    )
