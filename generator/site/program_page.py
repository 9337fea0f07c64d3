"""A program's page, with its careers, requirements and map, and the list of all programs."""

from msgspec import Struct

from syllabridge.programs.length import stacks_into
from syllabridge.records.advice import Advice, ProgramMatch
from syllabridge.records.careers import Education
from syllabridge.records.courses import Program, ProgramItem, RequirementGroup
from syllabridge.records.plans import Plan
from syllabridge.site.cards import CourseCard, JobCard, Link, ProgramCard
from syllabridge.site.context import Page, Site
from syllabridge.site.formatting import truncate_text
from syllabridge.site.job_page import count_match_subjects
from syllabridge.site.list_pages import paginate_rows, write_list
from syllabridge.site.plan_view import PlanView, build_plan_view

MAX_ROW_CAREERS = 3

_COLLEGE_LEVELS = (level.value for level in Education if level is not Education.HIGH_SCHOOL)
_LIST_SECTIONS = (*_COLLEGE_LEVELS, "minor", Education.HIGH_SCHOOL.value, "")


class ProgramCareer(Struct, frozen=True):
    """A job that a program leads to."""

    card: JobCard
    advice: Advice
    """The pipeline's record, with the career and the outlook."""
    match: ProgramMatch
    subject_count: int
    """The number of subjects that `match.core_count` is counted among."""
    has_plan: bool
    """Whether the job's plan is within this program."""


class ItemView(Struct, frozen=True):
    """A course that a program lists."""

    course: CourseCard | None
    """None if the catalog lacks it."""
    text: str


class GroupView(Struct, frozen=True):
    """A requirement of a program. Without `required` and `options` it is an open slot."""

    name: str
    required: tuple[ItemView, ...]
    options: tuple[ItemView, ...]
    choose: int | None
    choose_credits: float | None


class ProgramView(Struct, frozen=True):
    """`program`, in program.html."""

    card: ProgramCard
    record: Program
    """The pipeline's record, with the description, level and the college's own URL."""
    careers: tuple[ProgramCareer, ...]
    groups: tuple[GroupView, ...]
    missing_count: int
    """The number of listed courses that the catalog lacks."""
    plan: PlanView
    """Its map. Every choice is a slot."""
    stacks_into: tuple[ProgramCard, ...]
    """The longer programs that most of its courses count toward."""


class ProgramRow(Struct, frozen=True):
    """A program in the list of programs."""

    card: ProgramCard
    section: str
    """Its level, such as "associate"; "minor"; or empty if the level is unknown."""
    careers: tuple[str, ...]
    """The names of the first few careers that it leads to directly."""


def write_program_pages(site: Site) -> None:
    """Write a page for each program and the list of them, or nothing if there is none."""
    rows = []
    for index in range(len(site.guide.programs)):
        view = _build_program_view(site, index)
        _write_program_page(site, view)
        program = view.record
        direct = [item.card.name for item in view.careers if not item.match.preparatory]
        section = "minor" if program.minor else program.level or ""
        rows.append(ProgramRow(view.card, str(section), tuple(direct[:MAX_ROW_CAREERS])))
    if rows:
        rows.sort(key=lambda row: (_LIST_SECTIONS.index(row.section), row.card.name.casefold()))
        description = "Browse the programs, and see which careers each one leads to."
        page = Page("programs/", "Programs", description, "programs")
        write_list(site, "programs.html", page, paginate_rows(rows))


def _write_program_page(site: Site, view: ProgramView) -> None:
    card, program = view.card, view.record
    summary = truncate_text(site.render_template("partials/program-summary.html", program=view))
    structured_data = {
        "@context": "https://schema.org",
        "@type": "EducationalOccupationalProgram",
        "name": card.name,
        "description": program.description,
        "provider": {"@type": "Organization", "name": site.guide.settings.title},
        "educationalCredentialAwarded": card.credential,
        "url": site.base_url and site.base_url + card.url,
    }
    trail = (Link("Programs", "programs/"),)
    page = Page(card.url, card.name, summary, "programs", trail, structured=structured_data)
    site.write_page("program.html", page, program=view)


def _build_program_view(site: Site, index: int) -> ProgramView:
    guide, cards = site.guide, site.cards
    program = guide.programs[index]
    groups = tuple(_build_group_view(site, group) for group in _list_groups(program))
    return ProgramView(
        card=cards.programs[index],
        record=program,
        careers=tuple(
            ProgramCareer(
                cards.jobs[job],
                guide.jobs[job],
                match,
                count_match_subjects(guide.jobs[job], match),
                has_plan=guide.plans[job].program == index and bool(guide.plans[job].terms),
            )
            for job, match in site.reverse_index.jobs_by_program[index]
        ),
        groups=groups,
        missing_count=len(
            {item.text for group in program.groups for item in group.items if item.course is None}
        ),
        plan=build_plan_view(site, guide.program_plans[index] if guide.program_plans else Plan()),
        stacks_into=tuple(
            card
            for card, longer in zip(cards.programs, guide.programs, strict=True)
            if stacks_into(program, longer)
        ),
    )


def _list_groups(program: Program) -> tuple[RequirementGroup, ...]:
    if program.groups:
        return program.groups
    items = [ProgramItem(course, "", required=True) for course in program.required]
    items += [ProgramItem(course, "", required=False) for course in program.options]
    return (RequirementGroup("", tuple(items)),)


def _build_group_view(site: Site, group: RequirementGroup) -> GroupView:
    def build_items(*, required: bool) -> tuple[ItemView, ...]:
        return tuple(
            ItemView(None if item.course is None else site.cards.courses[item.course], item.text)
            for item in group.items
            if item.required == required
        )

    required, options = build_items(required=True), build_items(required=False)
    return GroupView(group.name, required, options, group.choose, group.choose_credits)
