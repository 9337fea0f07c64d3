"""Makes study plans: for a job, for a job within a program, and for a program alone."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.diagnostics import Problems
from syllabridge.planning.constraints import Constraints, Transcript
from syllabridge.planning.dependencies import OrderHints
from syllabridge.planning.explanations import PlanWriter
from syllabridge.planning.flags import describe_omitted_pin
from syllabridge.planning.objective import Objective, get_subjects
from syllabridge.planning.requirements import Fulfillment, ProgramFiller
from syllabridge.planning.routes import Router
from syllabridge.planning.selection import Eligibility, Selection
from syllabridge.planning.timetable import build_timetable
from syllabridge.records.advice import Advice, JobKind, Readiness
from syllabridge.records.courses import Course, Program
from syllabridge.records.plans import Plan
from syllabridge.records.skills import Concept, Skill, Syllabus
from syllabridge.records.traits import CourseTraits
from syllabridge.settings import PlanSettings

LEADING_COURSE_COUNT = 5  # a job is for graduates if most of this many best courses are


class Planner:
    """Plans from one catalog. A plan does not depend on those that were made before it."""

    def __init__(
        self,
        courses: Sequence[Course],
        traits: Sequence[CourseTraits],
        syllabi: Sequence[Syllabus],
        skills: Sequence[Skill],
        concepts: Sequence[Concept],
        programs: Sequence[Program],
        settings: PlanSettings,
    ) -> None:
        self._courses, self._traits, self._settings = courses, traits, settings
        self.skills, self.programs = skills, programs
        self._syllabi, self._concepts = syllabi, concepts
        self._routers: dict[frozenset[int], Router] = {}

    @cached_property
    def constraints(self) -> Constraints:
        """Built on first use, since a rebuild may find every plan in the cache."""
        return Constraints(self._courses, self._traits, self._settings)

    @cached_property
    def _hints(self) -> OrderHints:
        return OrderHints(self.constraints, self._syllabi, self._concepts)

    def plan_job(
        self, advice: Advice, taken: Collection[int] = (), program: int | None = None
    ) -> Plan:
        """Return the plan for a student who has passed the `taken` courses.

        `program` defaults to the job's best program, if the college prepares for the job.
        """
        if program is None and advice.programs and _is_prepared(advice):
            program = advice.programs[0].program
        return self._make_plan(advice, taken, program)

    def plan_program(self, program: int) -> Plan:
        """Return the map of `program` for no particular job. Its choices are slots."""
        return self._make_plan(None, (), program)

    def plan_jobs(
        self, jobs: Sequence[Advice], problems: Problems, map_items: BatchMapper = map_uncached
    ) -> tuple[Plan, ...]:
        """Return each job's plan, and warn of each pinned course that a plan lacks."""
        careers = {a.job.name: a for a in jobs if a.job.kind is JobKind.CAREER}
        sources = [
            select_planned_advice(a, careers.get(a.job.career.name) if a.job.career else None)
            for a in jobs
        ]
        distinct = {id(advice): advice for advice in sources}
        results = map_items(partial(map, self.plan_job), list(distinct.values()))
        plans = dict(zip(distinct, results, strict=True))
        for identity, advice in distinct.items():
            for index in plans[identity].omitted_pins:
                course = self._courses[index]
                message = describe_omitted_pin(advice, course, is_hidden=index in advice.hidden)
                problems.warn(
                    "Pinned courses that are not planned", message, course.source_location
                )
        return tuple(plans[id(advice)] for advice in sources)

    def _make_plan(
        self, advice: Advice | None, taken: Collection[int], program: int | None
    ) -> Plan:
        selection = self._start_selection(advice, frozenset(taken), program)
        pins = _list_pins(advice) if advice else []
        if program is not None:
            filler = ProgramFiller(self.programs[program], selection)
            filler.add_required_courses()
            omitted_pins = selection.add_pins(pins)
            filler.fill_choices(choose_options=advice is not None)
            fulfillment = filler.fulfillment
        else:
            omitted_pins, fulfillment = selection.add_pins(pins), Fulfillment()
            if advice and _is_prepared(advice):
                selection.add_subjects()
                if advice.readiness is Readiness.FULL:
                    selection.add_curriculum(advice.curriculum)
                    courses = [each.course for each in advice.recommendations]
                    selection.add_recommendations(
                        [c for c in courses if not self._syllabi[c].shell]
                    )
        selection.remove_unused_prerequisites()
        timetable = build_timetable(selection, fulfillment, self._hints)
        writer = PlanWriter(advice, selection, fulfillment, timetable, self._syllabi, self.skills)
        return writer.write_plan(program, omitted_pins)

    def _start_selection(
        self, advice: Advice | None, taken: frozenset[int], program: int | None
    ) -> Selection:
        if taken not in self._routers:
            self._routers[taken] = Router(self.constraints, Transcript(self.constraints, taken))
        job_courses = (
            [c for subject in get_subjects(advice) for c in subject.courses] if advice else []
        )
        job_courses += [each.course for each in advice.recommendations] if advice else []
        if program is not None:
            leading_courses = list(self.programs[program].required)
        elif advice and (advice.readiness is Readiness.PREPARATORY or _is_undergraduate(advice)):
            leading_courses = []
        else:
            leading_courses = job_courses[:LEADING_COURSE_COUNT]
        courses = self.constraints.courses
        is_graduate = any(courses[course].graduate for course in taken) or (
            2 * sum(courses[course].graduate for course in leading_courses) > len(leading_courses)
        )
        return Selection(
            Eligibility(self._routers[taken], is_graduate),
            Objective(advice, self._syllabi),
            advice.hidden if advice else frozenset(),
            frozenset(job_courses),
        )


def select_planned_advice(advice: Advice, career_advice: Advice | None) -> Advice:
    """Return `career_advice` for a mere title of that career, unless staff treat them apart."""
    if advice.job.kind is not JobKind.TITLE or career_advice is None:
        return advice
    is_same = (advice.hidden, _list_pins(advice)) == (
        career_advice.hidden,
        _list_pins(career_advice),
    )
    return career_advice if is_same else advice


def _list_pins(advice: Advice) -> list[int]:
    return [each.course for each in advice.recommendations if each.pinned]


def _is_undergraduate(advice: Advice) -> bool:
    education = advice.job.career.education if advice.job.career else None
    return education is not None and not education.is_graduate


def _is_prepared(advice: Advice) -> bool:
    return advice.readiness in (Readiness.FULL, Readiness.PREPARATORY)
