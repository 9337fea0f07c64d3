"""Summary records by which pages refer to a job, course or skill.

Each card is created once and hashed by identity, so it is a cheap key for the fragment cache.
"""

from msgspec import Struct

from syllabridge.programs.length import ProgramLength, measure_program
from syllabridge.records.courses import Course
from syllabridge.records.guide import Guide
from syllabridge.site.formatting import format_count
from syllabridge.site.urls import SiteUrls


class Link(Struct, frozen=True):
    """A link to a page of the site."""

    name: str
    url: str
    """Relative to the site root."""


class JobCard(Struct, frozen=True, eq=False):
    """The summary of a job."""

    name: str
    slug: str
    url: str
    """Relative to the site root."""
    postings: int
    """The number of its own postings, after deduplication."""
    field: str
    cautioned: bool
    """Whether it has a notice, such as that it requires a license or a further degree."""


class CourseCard(Struct, frozen=True, eq=False):
    """The summary of a course."""

    code: str
    """Its first code; empty if the catalog has no codes."""
    title: str
    slug: str
    url: str
    """Relative to the site root."""
    other_codes: tuple[str, ...]
    departments: tuple[str, ...]
    level: str
    """Beginner, Intermediate, Advanced, or empty."""
    facts: tuple[str, ...]
    """Its level, credits and terms as text. Unknown values are omitted."""
    credits: str
    """Such as "3 credits" or "225 clock hours"; empty if unknown."""

    def get_department_code(self, department: str) -> str:
        """Return the code under which `department` cross-lists the course, or else `code`."""
        if self.departments[:1] == (department,):
            return self.code
        codes = (code for code in self.other_codes if code.rpartition(" ")[0] == department)
        return next(codes, self.code)


class SkillCard(Struct, frozen=True, eq=False):
    """The summary of a skill."""

    name: str
    slug: str
    url: str
    """Relative to the site root; empty if the skill has no page."""


class ProgramCard(Struct, frozen=True, eq=False):
    """The summary of a program."""

    name: str
    slug: str
    url: str
    """Relative to the site root."""
    credential: str
    """As in the programs table; may be empty."""
    length: ProgramLength


class Cards:
    """All cards, with the same indices as the guide's jobs, courses, skills and programs."""

    def __init__(self, guide: Guide, urls: SiteUrls) -> None:
        self.jobs = tuple(
            JobCard(
                advice.job.name, slug, url, advice.job.postings, advice.field, bool(advice.caution)
            )
            for advice, slug, url in zip(guide.jobs, urls.job_slugs, urls.jobs, strict=True)
        )
        self.courses = tuple(
            _build_course_card(guide, urls, index) for index in range(len(guide.courses))
        )
        self.skills = tuple(
            SkillCard(skill.name, slug, url)
            for skill, slug, url in zip(guide.skills, urls.skill_slugs, urls.skills, strict=True)
        )
        self.programs = tuple(
            ProgramCard(
                program.name,
                slug,
                url,
                program.credential,
                measure_program(program, guide.courses, guide.traits),
            )
            for program, slug, url in zip(
                guide.programs, urls.program_slugs, urls.programs, strict=True
            )
        )


def _format_credits(course: Course, unit: str) -> str:
    """Return "3 credits" or "3 or 4 credits", or `credits_text` if that includes a unit."""
    text = course.credits_text.strip().rstrip(".")
    if text:
        return f"{text} {unit}{'' if text == '1' else 's'}" if text[-1].isdigit() else text
    return "" if course.credits is None else format_count(course.credits, unit)


def _build_course_card(guide: Guide, urls: SiteUrls, index: int) -> CourseCard:
    course = guide.courses[index]
    is_clock_hours = bool(guide.traits) and guide.traits[index].clock_hours
    credits = _format_credits(course, "clock hour" if is_clock_hours else "credit")
    level = str(course.level or "")
    facts = (
        "" if course.codes else course.provider,
        "Graduate" if course.graduate else level,
        credits,
        ", ".join(course.terms),
    )
    return CourseCard(
        code=course.codes[0] if course.codes else "",
        title=course.title,
        slug=urls.course_slugs[index],
        url=urls.courses[index],
        other_codes=course.codes[1:],
        departments=course.departments,
        level=level,
        facts=tuple(filter(None, facts)),
        credits=credits,
    )
