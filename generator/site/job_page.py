"""A job's page: the route to it, its subjects, its plan, and the best courses for it."""

from collections.abc import Iterable

from msgspec import Struct

from syllabridge.programs.coverage import compute_coverage
from syllabridge.programs.length import order_by_stacking, stacks_into
from syllabridge.records.advice import Advice, Demand, JobKind, ProgramMatch
from syllabridge.records.plans import Plan
from syllabridge.site.cards import CourseCard, JobCard, Link, ProgramCard, SkillCard
from syllabridge.site.context import Page, Site
from syllabridge.site.diagrams import Paths, build_job_paths
from syllabridge.site.file_budget import has_offered_embed
from syllabridge.site.formatting import format_date_range, truncate_text
from syllabridge.site.job_evidence import (
    RankedCourse,
    SubjectView,
    Wanted,
    build_demand_views,
    build_ranked_course,
    build_subject_views,
)
from syllabridge.site.plan_view import PlanView, build_plan_view

MAX_TOP_SKILLS, MAX_SKILLS, MAX_UNTAUGHT_SKILLS, MAX_ADDITIONS = 8, 30, 10, 15
MAX_FIRST_COURSES, MAX_ROUTE_PROGRAMS, MAX_TITLES = 3, 3, 30
MIN_RELIABLE_POSTINGS = 5


class ProgrammeView(Struct, frozen=True):
    """A program that leads to a job."""

    name: str
    required: float
    """The share of the job's demand that its required courses cover."""
    with_options: float
    """The same, including all its optional courses."""
    courses: tuple[CourseCard, ...]
    """The first few of the job's recommended courses that it contains."""
    card: ProgramCard
    match: ProgramMatch
    subject_count: int
    """The number of subjects that `match.core_count` is counted among."""
    minor: bool
    requires_credential: bool
    stacks: bool
    """Whether most of its courses count toward the next program of `JobView.route`."""


class JobView(Struct, frozen=True):
    """`job`, in job.html and its partials."""

    position: int
    """The job's index in the guide."""
    card: JobCard
    advice: Advice
    """The pipeline's record, with the career, notices, credentials, counts and outlook."""
    trail: tuple[Link, ...]
    career: JobCard | None
    """The career that a specialty or a title belongs to."""
    specialties: tuple[JobCard, ...]
    brief: bool
    """Whether it is a title whose career's page has the route, the subjects and the plan."""
    period: str
    """The date range of its postings; empty if they have no dates."""
    thin: bool
    """Whether it is based on very few postings, and on nothing else."""
    borrowed: tuple[Link, ...]
    """The jobs whose postings it also uses; `url` is empty for a hidden job."""
    route: tuple[ProgrammeView, ...]
    """The best few of `programmes`, each after the shorter ones that stack into it."""
    programmes: tuple[ProgrammeView, ...]
    """Best first."""
    department: Link | None
    """The department that teaches most of its subjects."""
    core: tuple[SubjectView, ...]
    preparation: tuple[SubjectView, ...]
    """The undergraduate subjects, if the core is graduate work."""
    additions: tuple[Wanted, ...]
    """What postings and O*NET ask for besides the profile's subjects and the job's own name."""
    first: tuple[CourseCard, ...]
    """The courses of `plan.first`, or the top-ranked courses if there is no plan."""
    aims: tuple[CourseCard, ...]
    """The top-ranked of the plan's other courses."""
    courses: tuple[RankedCourse, ...]
    plan: PlanView
    paths: Paths | None
    related: tuple[JobCard, ...]
    titles: tuple[str, ...]
    """Some of its other posting titles."""
    embedded: bool
    """Whether the embed picker lists it."""
    _skill_cards: tuple[SkillCard, ...]  # of all skills, for the properties that few themes read

    @property
    def top_demand(self) -> tuple[Wanted, ...]:
        return self._build_views(self.advice.demand[:MAX_TOP_SKILLS])

    @property
    def more_demand(self) -> tuple[Wanted, ...]:
        return self._build_views(self.advice.demand[MAX_TOP_SKILLS:MAX_SKILLS])

    @property
    def untaught(self) -> tuple[Wanted, ...]:
        """The highest-weighted skills in demand that no course covers."""
        untaught = [demand for demand in self.advice.demand if not demand.taught]
        return self._build_views(untaught[:MAX_UNTAUGHT_SKILLS])

    @property
    def untaught_more(self) -> int:
        return max(sum(not demand.taught for demand in self.advice.demand) - MAX_UNTAUGHT_SKILLS, 0)

    def _build_views(self, demands: Iterable[Demand]) -> tuple[Wanted, ...]:
        return build_demand_views(self._skill_cards, self.advice, demands)


def write_job_page(site: Site, job: int) -> None:
    url, inputs = site.urls.jobs[job], site.hash_job(job)
    site.write_lazy_page("job.html", url, inputs, lambda: _build_page(site, job))
    site.sitemap_urls.append(url)


def _build_page(site: Site, job: int) -> tuple[Page, dict[str, object]]:
    view = build_job_view(site, job)
    name, description = view.card.name, view.advice.job.description
    structured_data = {
        "@context": "https://schema.org",
        "@type": "Occupation",
        "name": name,
        "description": description,
        "skills": [demand.skill.name for demand in view.top_demand],
        "occupationalCategory": view.advice.job.occupation,
        "url": site.base_url and site.base_url + view.card.url,
    }
    summary = truncate_text(site.render_template("partials/job-summary.html", job=view))
    page = Page(view.card.url, name, summary, "jobs", view.trail, structured=structured_data)
    return page, {"job": view}


def build_job_view(site: Site, job: int) -> JobView:
    """`JobInputs.hash_job` must cover everything that this function reads."""
    advice, cards = site.guide.jobs[job], site.cards
    card, is_listed = cards.jobs[job], site.urls.has_job_page(job)
    family = site.reverse_index.jobs_by_career[advice.job.career.name] if advice.job.career else []
    has_career_page = bool(family) and site.guide.jobs[family[0]].job.kind is JobKind.CAREER
    career = cards.jobs[family[0]] if has_career_page and family[0] != job else None
    is_brief = career is not None and advice.job.kind is JobKind.TITLE

    if is_brief:
        plan = build_plan_view(site, Plan())
    else:
        plan = build_plan_view(site, site.guide.plans[job])
    courses = tuple([build_ranked_course(site, advice, item) for item in advice.recommendations])
    first = [step.course for step in plan.first] or [course.card for course in courses]
    first = first[:MAX_FIRST_COURSES]
    later_courses = {step.course for term in plan.terms for step in term.steps} - set(first)
    aims = [course.card for course in courses if course.card in later_courses]
    matches = () if is_brief else advice.programs
    titles = dict.fromkeys((*advice.job.titles, *advice.job.other_titles))
    other_titles = [title for title in titles if title.lower() != card.name.lower()]
    trail = [Link("Jobs", "jobs/")]
    if advice.field and advice.field in site.urls.fields:
        trail.append(Link(advice.field, site.urls.fields[advice.field]))
    department_url = advice.department and site.urls.departments.get(advice.department)
    related = site.reverse_index.related_jobs[job]
    return JobView(
        position=job,
        card=card,
        advice=advice,
        trail=tuple(trail),
        career=career,
        specialties=tuple([cards.jobs[other] for other in family[1:] if family[0] == job]),
        brief=is_brief,
        period=format_date_range(advice.dates),
        thin=is_thin(advice),
        borrowed=tuple(
            [Link(name, site.urls.jobs_by_name.get(name, "")) for name in advice.borrowed]
        ),
        route=() if is_brief else build_route(site, advice),
        programmes=tuple([_build_program_view(site, advice, match) for match in matches]),
        department=Link(advice.department, department_url) if department_url else None,
        core=build_subject_views(site, advice, () if is_brief else advice.core),
        preparation=build_subject_views(site, advice, () if is_brief else advice.preparation),
        additions=build_demand_views(
            cards.skills, advice, select_additions(advice)[:MAX_ADDITIONS]
        ),
        first=tuple(first),
        aims=tuple(aims[:MAX_FIRST_COURSES]),
        courses=courses,
        plan=plan,
        paths=build_job_paths(site, card, advice) if is_listed else None,
        related=tuple([cards.jobs[other] for other in related]),
        titles=tuple(other_titles[:MAX_TITLES]),
        embedded=is_embeddable(site, job),
        _skill_cards=cards.skills,
    )


def is_embeddable(site: Site, job: int) -> bool:
    """Return whether the embed picker lists `job`: a listed job that the college prepares for."""
    return site.urls.has_job_page(job) and has_offered_embed(site.guide.jobs[job])


def is_thin(advice: Advice) -> bool:
    return advice.postings < MIN_RELIABLE_POSTINGS and not (advice.source or advice.core)


def select_additions(advice: Advice) -> list[Demand]:
    """Return the demand that is not in the profile. With a profile, each needs its own source."""
    subjects = {subject.skill for subject in (*advice.core, *advice.preparation)}
    return [
        demand
        for demand in advice.demand
        if not (demand.restates_job or demand.skill in subjects)
        and (demand.postings or demand.statement or not subjects)
    ]


def build_route(site: Site, advice: Advice) -> tuple[ProgrammeView, ...]:
    programs = site.guide.programs
    matches = order_by_stacking(advice.programs[:MAX_ROUTE_PROGRAMS], programs)
    route = []
    for match, following in zip(matches, (*matches[1:], None), strict=False):
        stacks = following and stacks_into(programs[match.program], programs[following.program])
        route.append(_build_program_view(site, advice, match, stacks=bool(stacks)))
    return tuple(route)


def count_match_subjects(advice: Advice, match: ProgramMatch) -> int:
    """Return the number of subjects that `match.core_count` is counted among."""
    return len((match.preparatory and advice.preparation) or advice.core)


def _build_program_view(
    site: Site, advice: Advice, match: ProgramMatch, *, stacks: bool = False
) -> ProgrammeView:
    program, fit = site.guide.programs[match.program], site.reverse_index.program_fit
    program_courses = {*program.required, *program.options}
    shared = [item.course for item in advice.recommendations if item.course in program_courses]
    return ProgrammeView(
        name=program.name,
        required=compute_coverage(advice.demand, fit.required[match.program]),
        with_options=compute_coverage(advice.demand, fit.with_options[match.program]),
        courses=tuple([site.cards.courses[course] for course in shared[:3]]),
        card=site.cards.programs[match.program],
        match=match,
        subject_count=count_match_subjects(advice, match),
        minor=program.minor,
        requires_credential=program.requires_credential,
        stacks=stacks,
    )
