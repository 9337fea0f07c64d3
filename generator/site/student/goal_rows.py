"""Exports what a student works toward: the courses chosen for each job, and each program."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from syllabridge.planning.constraints import Constraints
from syllabridge.planning.objective import compute_course_costs, get_subjects
from syllabridge.planning.requirements import is_free_elective
from syllabridge.records.advice import Advice, JobKind
from syllabridge.records.courses import RequirementGroup
from syllabridge.records.plans import Plan, Step
from syllabridge.site.context import Site
from syllabridge.site.student.course_rows import find_main_skills, is_closed_course
from syllabridge.site.student.tables import Row
from syllabridge.site.urls import make_slug

MAX_ALTERNATIVE_COUNT = 3
DEMAND_SUBJECT_COUNT = 10  # the skills that stand in for the core subjects of a job without any


class Goal(Row):
    """A course that the planner chose for a job."""

    course: str
    skills: tuple[str, ...] = ()  # what it was chosen for; empty if no other course replaces it
    alternatives: tuple[str, ...] = ()  # courses on the same subject, best first


class Subject(Row):
    skill: str
    name: str
    course: str | None = None  # the best course for it; None if the college teaches none
    course_name: str = ""  # of `course`, if that is no goal, so that its row need not be loaded


class JobRow(Row):
    name: str
    url: str
    caution: str = ""
    same_plan_as: str | None = None  # the slug of the job whose row has the fields below
    program: str | None = None
    subjects: tuple[Subject, ...] = ()
    has_core: bool = False  # whether `subjects` is a career's list, or only employers' skills
    goals: tuple[Goal, ...] = ()  # most useful first
    electives: tuple[str, ...] = ()  # the planner's choices among the options of `program`
    preferred: tuple[str, ...] = ()  # the other courses of its plan, which decide between routes
    hidden: tuple[str, ...] = ()


class GroupRow(Row):
    name: str
    required: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()  # required courses that the catalog lacks, as the table has them
    options: tuple[str, ...] = ()
    missing_options: tuple[str, ...] = ()
    count: int | None = None
    credits: float | None = None
    term: int | None = None
    has_choice: bool = False
    is_free: bool = False  # whether any course fills it


class ProgramRow(Row):
    name: str
    url: str
    groups: list[GroupRow]
    terms: dict[str, int]  # each course's term in the college's map, from 1
    term_load: float


def build_job_rows(site: Site, constraints: Constraints) -> dict[str, JobRow | str]:
    """Return the rows by slug. The row of a renamed or merged job is its successor's slug."""
    guide, slugs = site.guide, site.urls.job_slugs
    rows: dict[str, JobRow | str] = {
        make_slug(name): slug
        for slug, advice in zip(slugs, guide.jobs, strict=True)
        for name in advice.job.former_names
    }
    for slug, former_job in site.former_jobs.items():
        if (successor := site.find_successor(former_job)) is not None:
            rows[slug] = slugs[successor]
    careers = {a.job.name: i for i, a in enumerate(guide.jobs) if a.job.kind is JobKind.CAREER}
    exporter = _JobExporter(site, constraints)
    for index, (card, advice) in enumerate(zip(site.cards.jobs, guide.jobs, strict=True)):
        row = rows[card.slug] = JobRow(name=card.name, url=card.url, caution=advice.caution)
        career = careers.get(advice.job.career.name, index) if advice.job.career else index
        is_title = career != index and advice.job.kind is JobKind.TITLE
        if is_title and guide.plans[career] == guide.plans[index]:
            row.same_plan_as = slugs[career]
        else:
            exporter.fill_row(row, advice, guide.plans[index])
    return rows


def list_job_subjects(site: Site) -> list[tuple[str, str, list[str]]]:
    """Return the name, URL and subjects of each listed job that has a plan."""
    jobs = zip(site.cards.jobs, site.guide.jobs, site.guide.plans, strict=True)
    return [
        (card.name, card.url, [site.urls.skill_slugs[s] for s in _list_subject_skills(advice)])
        for card, advice, plan in jobs
        if plan.terms and advice.job.kind is not JobKind.TITLE
    ]


def build_program_rows(site: Site, constraints: Constraints) -> dict[str, ProgramRow]:
    slugs, rows = site.urls.course_slugs, {}
    for card, program in zip(site.cards.programs, site.guide.programs, strict=True):
        items = [item for group in program.groups for item in group.items]
        terms: dict[int, int] = {}
        for item in sorted(items, key=lambda each: not each.required):
            if item.course is not None and item.term:
                terms.setdefault(item.course, item.term)
        loads: dict[int, float] = defaultdict(float)
        for course in terms.keys() & program.required:
            loads[terms[course]] += constraints.sizes[course]
        rows[card.slug] = ProgramRow(
            name=card.name,
            url=card.url,
            groups=[_export_group(group, slugs) for group in program.groups],
            terms={slugs[course]: term for course, term in terms.items()},
            term_load=round(max(constraints.term_load, *loads.values(), 0), 2),
        )
    return rows


def _export_group(group: RequirementGroup, slugs: tuple[str, ...]) -> GroupRow:
    required = [item for item in group.items if item.required]
    optional = [item for item in group.items if not item.required]
    return GroupRow(
        name=group.name,
        required=tuple(slugs[item.course] for item in required if item.course is not None),
        missing=tuple(item.text for item in required if item.course is None),
        options=tuple(slugs[item.course] for item in optional if item.course is not None),
        missing_options=tuple(item.text for item in optional if item.course is None),
        count=group.choose,
        credits=group.choose_credits,
        term=group.term or min((item.term for item in optional if item.term), default=None),
        has_choice=bool(optional or not required),
        is_free=not group.items and is_free_elective(group.name),
    )


def _list_subject_skills(advice: Advice) -> list[int]:
    """Return the job's core subjects or, if it has none, its most demanded taught skills."""
    demanded = (each.skill for each in advice.demand if each.taught and not each.restates_job)
    return [each.skill for each in get_subjects(advice)] or [*demanded][:DEMAND_SUBJECT_COUNT]


class _JobExporter:
    """Splits a job's plan into goals, with their alternatives, and supporting courses."""

    def __init__(self, site: Site, constraints: Constraints) -> None:
        self._guide, self._urls = site.guide, site.urls
        self._main_skills = find_main_skills(site.guide)
        costs = compute_course_costs(constraints)
        self._courses_by_skill: dict[int, list[int]] = defaultdict(list)  # cheapest first
        for course in sorted(range(len(costs)), key=costs.__getitem__):
            traits = constraints.traits[course]
            is_unsuitable = traits.remedial or traits.noncredit or traits.lecture is not None
            if not (is_unsuitable or is_closed_course(constraints, course)):
                for skill in self._main_skills[course]:
                    self._courses_by_skill[skill].append(course)

    def fill_row(self, row: JobRow, advice: Advice, plan: Plan) -> None:
        steps = [step for term in plan.terms for step in term.steps]
        goals = self._select_goals(advice, plan, steps)
        recommended = [each.course for each in advice.recommendations]
        best_courses = {each.skill: each.courses for each in get_subjects(advice)}
        row.has_core = bool(best_courses)
        row.subjects = tuple(
            self._export_subject(skill, best_courses.get(skill, ()), goals)
            for skill in _list_subject_skills(advice)
            if row.has_core or any(skill in skills for skills in goals.values())
        )
        row.goals = tuple(
            Goal(
                course=self._urls.course_slugs[course],
                skills=tuple(self._urls.skill_slugs[skill] for skill in skills),
                alternatives=self._list_alternatives(course, skills, recommended, advice),
            )
            for course, skills in goals.items()
        )
        row.hidden = self._list_slugs(sorted(advice.hidden))
        row.preferred = self._list_slugs(step.course for step in steps if step.course not in goals)
        if plan.program is not None:
            row.program = self._urls.program_slugs[plan.program]
            row.electives = self._list_slugs(step.course for step in steps if step.elective)

    def _export_subject(self, skill: int, courses: Sequence[int], goals: Container[int]) -> Subject:
        subject = Subject(skill=self._urls.skill_slugs[skill], name=self._guide.skills[skill].name)
        if courses:
            subject.course = self._urls.course_slugs[courses[0]]
            if courses[0] not in goals:
                subject.course_name = self._guide.courses[courses[0]].label
        return subject

    def _select_goals(self, advice: Advice, plan: Plan, steps: list[Step]) -> dict[int, list[int]]:
        """Return the skills of each step that serves the job itself, most useful step first."""
        subjects = get_subjects(advice)
        ranked = [step.course for step in steps if step.pinned]
        ranked += [course for subject in subjects for course in subject.courses]
        ranked += [each.course for each in advice.recommendations]
        ranks = {course: rank for rank, course in enumerate(dict.fromkeys(ranked))}
        goals = {}
        for step in sorted(steps, key=lambda each: ranks.get(each.course, len(ranks))):
            if not (step.course in ranks or (plan.program is None and step.goal)):
                continue
            skills = [each.skill for each in subjects if step.course in each.courses[:1]]
            is_sequel = any(step.course in each.courses[1:] for each in subjects)
            if not (skills or is_sequel or step.goal):
                continue
            if not (skills or is_sequel):
                added = (*step.adds, *step.deepens)
                skills = [s for s in added if s in self._main_skills[step.course]] or [*added]
            goals[step.course] = [] if step.pinned else skills
        return goals

    def _list_alternatives(
        self, course: int, skills: list[int], recommended: list[int], advice: Advice
    ) -> tuple[str, ...]:
        """Return other courses on the first of `skills`: recommended ones, then the cheapest."""
        candidates = self._courses_by_skill[skills[0]] if skills else []
        ranked = dict.fromkeys([c for c in recommended if c in candidates] + candidates)
        others = [other for other in ranked if other != course and other not in advice.hidden]
        return self._list_slugs(others[:MAX_ALTERNATIVE_COUNT])

    def _list_slugs(self, courses: Iterable[int]) -> tuple[str, ...]:
        return tuple(self._urls.course_slugs[course] for course in courses)
