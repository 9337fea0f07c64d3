"""The content of embeds: a job's programs and courses, or a department's careers and programs."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from syllabridge.site.cards import CourseCard, JobCard, Link, ProgramCard, SkillCard
from syllabridge.site.context import Site
from syllabridge.site.job_evidence import Wanted, build_demand_views
from syllabridge.site.job_page import build_route, is_thin, select_additions

MAX_SKILLS, MAX_COURSES, MAX_COURSE_SKILLS = 5, 20, 2
MAX_CAREERS, MAX_CAREER_COURSES, MAX_PROGRAMS = 12, 3, 8


class CourseRow(NamedTuple):
    """A recommended course."""

    card: CourseCard
    code: str
    """In a list filtered by department, that department's code for it."""
    skills: tuple[SkillCard, ...]
    """The skills that it teaches and the job requires."""
    pinned: bool


@dataclass(frozen=True, slots=True)
class DepartmentCourses:
    """A job's courses in one department."""

    department: str
    slug: str
    """The URL fragment that selects this list in the embed."""
    courses: tuple[CourseRow, ...]


@dataclass(frozen=True, slots=True)
class JobEmbed:
    """`job`, in embed/job.html and embed/job-fragment.html."""

    card: JobCard
    caution: str
    postings: int
    borrowed: bool
    """Whether some of the postings belong to similar jobs."""
    source: str
    """O*NET's name and version, if the advice uses it."""
    thin: bool
    """Whether it is based on very few postings."""
    demand: tuple[Wanted, ...]
    courses: tuple[CourseRow, ...]
    narrowed: tuple[DepartmentCourses, ...]
    """The courses by department, longest list first."""
    profile: str
    """The origin of its career's profile: "vocabulary", "college", or empty if it has none."""
    core: tuple[SkillCard, ...]
    """The first few core subjects. `demand` is what employers add."""
    programs: tuple[ProgramCard, ...]
    is_route: bool
    """False if its courses are only background."""


class CareerRow(NamedTuple):
    """A job that a department's courses lead to."""

    card: JobCard
    caution: str
    courses: tuple[CourseRow, ...]


@dataclass(frozen=True, slots=True)
class DepartmentEmbed:
    """`department`, in embed/department.html and embed/department-fragment.html."""

    page: Link
    slug: str
    careers: tuple[CareerRow, ...]
    programs: tuple[ProgramCard, ...]


def build_job_embed(site: Site, job: int) -> JobEmbed:
    advice, cards, courses = site.guide.jobs[job], site.cards, []
    rows_by_department = defaultdict(list)
    for recommendation in advice.recommendations[:MAX_COURSES]:
        card, pinned = cards.courses[recommendation.course], recommendation.pinned
        reasons = recommendation.reasons[:MAX_COURSE_SKILLS]
        skills = tuple([cards.skills[reason.skill] for reason in reasons])
        courses.append(CourseRow(card, card.code, skills, pinned))
        for name in card.departments:
            row = CourseRow(card, card.get_department_code(name), skills, pinned)
            rows_by_department[name].append(row)
    department_lists = [
        DepartmentCourses(name, site.urls.department_slugs[name], tuple(rows))
        for name, rows in rows_by_department.items()
    ]
    career = advice.job.career
    return JobEmbed(
        card=cards.jobs[job],
        caution=advice.caution,
        postings=advice.postings,
        borrowed=bool(advice.borrowed),
        source=advice.source,
        thin=is_thin(advice),
        demand=build_demand_views(site.cards.skills, advice, select_additions(advice)[:MAX_SKILLS]),
        courses=tuple(courses),
        narrowed=tuple(sorted(department_lists, key=lambda item: -len(item.courses))),
        profile=career.origin.value if career and advice.core else "",
        core=tuple([cards.skills[subject.skill] for subject in advice.core[:MAX_SKILLS]]),
        programs=tuple([view.card for view in build_route(site, advice)]),
        is_route=advice.readiness.is_route,
    )


def build_department_embeds(site: Site) -> dict[str, DepartmentEmbed]:
    """Return each department's embed by slug. A program is in that of most of its courses."""
    programs = defaultdict(list)
    for program, card in zip(site.guide.programs, site.cards.programs, strict=True):
        courses = [site.guide.courses[course] for course in program.required or program.options]
        counts = Counter(name for course in courses for name in course.departments[:1])
        for name, _ in counts.most_common(1):
            programs[name].append(card)
    return {
        slug: DepartmentEmbed(
            Link(name, site.urls.departments[name]),
            slug,
            _list_careers(site, name),
            tuple(programs[name][:MAX_PROGRAMS]),
        )
        for name, slug in site.urls.department_slugs.items()
    }


def _list_careers(site: Site, department: str) -> tuple[CareerRow, ...]:
    careers = []
    for job, courses in site.reverse_index.jobs_by_department[department][:MAX_CAREERS]:
        cards = [site.cards.courses[course] for course in courses[:MAX_CAREER_COURSES]]
        rows = [CourseRow(card, card.get_department_code(department), (), False) for card in cards]
        careers.append(CareerRow(site.cards.jobs[job], site.guide.jobs[job].caution, tuple(rows)))
    return tuple(careers)
