"""Paginated lists: jobs by field, courses by department, and the skill hierarchy by field."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import batched

from msgspec import structs

from syllabridge.algorithms.graphs import iterate_levels
from syllabridge.site.cards import CourseCard, JobCard, Link, ProgramCard, SkillCard
from syllabridge.site.context import Page, Site
from syllabridge.site.formatting import format_count

ROWS_PER_PAGE, DEPARTMENTS_PER_PAGE = 200, 300
MAX_EXAMPLES, MAX_DEPARTMENT_JOBS = 5, 12
MAX_BRANCH_SIZE = 40


@dataclass(frozen=True, slots=True)
class Pager:
    """`pager`, in each list page."""

    current: int
    """The number of this page, from 1."""
    pages: tuple[Link | None, ...]
    """The page links, named by number; None marks a gap. Empty if there is only one page."""


@dataclass(frozen=True, slots=True)
class Group:
    """A field or department on an index page."""

    name: str
    url: str
    size: str
    """Text such as "12 jobs"."""
    examples: tuple[JobCard | SkillCard, ...]
    """The jobs that the college prepares for best, or its most frequently taught skills."""


@dataclass(frozen=True, slots=True)
class JobRow:
    """A job in a list."""

    card: JobCard
    skills: tuple[str, ...]
    """The names of its highest-weighted skills."""
    is_route: bool
    """Whether the college's courses lead there."""
    program: ProgramCard | None
    """The best program that leads there."""
    taught_count: int
    """The number of its `core_count` core subjects that the college teaches."""
    core_count: int


@dataclass(frozen=True, slots=True)
class Branch:
    """A skill and its direct children in the hierarchy."""

    skill: SkillCard | None
    """None for the skills that have neither a parent nor children in their field."""
    within: SkillCard | None
    """The parent of `skill`."""
    parts: tuple[SkillCard, ...]


def paginate_rows[Row](rows: Sequence[Row], size: int = ROWS_PER_PAGE) -> list[Sequence[Row]]:
    """Split `rows` into pages of `size`. An empty list has one empty page."""
    return [rows[start : start + size] for start in range(0, len(rows), size)] or [rows]


def write_list(
    site: Site, template: str, page: Page, pages: Sequence[Sequence[object]], **variables: object
) -> None:
    """Write each item of `pages` as `rows`. Page 2 is at "page--2/" under `page.address`."""
    links = [Link("1", page.address)]
    # A job or course may be named "Page 2", but no slug contains two consecutive hyphens.
    links += [Link(str(n), f"{page.address}page--{n}/") for n in range(2, len(pages) + 1)]
    for page_index, rows in enumerate(pages):
        pager_links: list[Link | None] = []
        for link_index, link in enumerate(links if len(links) > 1 else ()):
            if link_index in (0, len(links) - 1) or abs(link_index - page_index) <= 2:
                pager_links.append(link)
            elif pager_links[-1]:
                pager_links.append(None)
        title = f"{page.title}, page {page_index + 1}" if page_index else page.title
        current_page = structs.replace(page, address=links[page_index].url, title=title)
        pager = Pager(page_index + 1, tuple(pager_links))
        site.write_page(template, current_page, rows=rows, pager=pager, **variables)


def _sort_groups(groups: Mapping[str, list[int]]) -> dict[str, list[int]]:
    """Sort `groups` alphabetically by name, with the unnamed group last."""
    names = sorted(groups, key=lambda name: (not name, name.casefold(), name))
    return {name: groups[name] for name in names}


def build_job_row(site: Site, job: int) -> JobRow:
    advice = site.guide.jobs[job]
    skills = [demand.skill for demand in advice.demand if not demand.restates_job][:3]
    is_route = advice.readiness.is_route
    return JobRow(
        site.cards.jobs[job],
        skills=tuple(site.guide.skills[skill].name for skill in skills),
        is_route=is_route,
        program=site.cards.programs[advice.programs[0].program]
        if is_route and advice.programs
        else None,
        taught_count=sum(bool(subject.courses) for subject in advice.core),
        core_count=len(advice.core),
    )


def group_jobs_by_field(site: Site) -> dict[str, list[int]]:
    jobs_by_field = defaultdict(list)
    for job, advice in enumerate(site.guide.jobs[: site.urls.job_page_count]):
        jobs_by_field[advice.field].append(job)
    return _sort_groups(jobs_by_field)


def write_job_lists(site: Site) -> None:
    groups, breadcrumbs = [], (Link("Jobs", "jobs/"),)
    jobs_by_field = group_jobs_by_field(site)
    # Fields in which the college prepares for no job come last.
    for field, jobs in sorted(
        jobs_by_field.items(), key=lambda item: not site.guide.jobs[item[1][0]].readiness.is_route
    ):
        name, url = field or "Other jobs", site.urls.fields[field]
        size = format_count(len(jobs), "job")
        rows = [build_job_row(site, job) for job in jobs]
        examples = tuple(row.card for row in rows[:MAX_EXAMPLES] if row.is_route)
        groups.append(Group(name, url, size, examples))
        page = Page(url, name, f"{name}: {size} and their courses.", "jobs", breadcrumbs)
        write_list(site, "field.html", page, paginate_rows(rows), size=size)
    size = format_count(site.urls.job_page_count, "job")
    description = f"Browse {size} by field, and see which courses lead there."
    page = Page("jobs/", "Jobs", description, "jobs")
    write_list(site, "groups.html", page, paginate_rows(groups))


def write_course_lists(site: Site) -> None:
    courses_by_department = defaultdict(list)
    for index, course in enumerate(site.guide.courses):
        for name in course.departments or ("",):
            courses_by_department[name].append(index)
    groups, breadcrumbs = [], (Link("Courses", "courses/"),)
    for department, courses in _sort_groups(courses_by_department).items():
        name, url = department or "Other courses", site.urls.departments[department]
        size, skills = format_count(len(courses), "course"), _select_top_skills(site, courses)
        groups.append(Group(name, url, size, skills[:3]))
        page = Page(url, name, f"{name}: {size} and the jobs they lead to.", "courses", breadcrumbs)
        cards = [_use_department_code(site.cards.courses[index], department) for index in courses]
        pages = paginate_rows(sorted(cards, key=_get_course_sort_key))
        entries = site.reverse_index.jobs_by_department[department][:MAX_DEPARTMENT_JOBS]
        jobs = tuple(site.cards.jobs[entry.job] for entry in entries)
        write_list(site, "department.html", page, pages, size=size, jobs=jobs, skills=skills)
    description = f"Browse {format_count(len(site.guide.courses), 'course')} by department."
    page = Page("courses/", "Courses", description, "courses")
    write_list(site, "departments.html", page, paginate_rows(groups, DEPARTMENTS_PER_PAGE))


def _use_department_code(card: CourseCard, department: str) -> CourseCard:
    """Return `card` with `department`'s cross-listing as its primary code."""
    code = card.get_department_code(department)
    if code == card.code:
        return card
    other_codes = tuple(other for other in (card.code, *card.other_codes) if other != code)
    return structs.replace(card, code=code, other_codes=other_codes)


def _get_course_sort_key(card: CourseCard) -> tuple[int, str, str]:
    """Return a key that sorts "MATH 9" before "MATH 10"."""
    digit_count = 0 if "." in card.code else sum(map(str.isdigit, card.code))
    return digit_count, card.code, card.title.casefold()


def _select_top_skills(site: Site, courses: list[int]) -> tuple[SkillCard, ...]:
    skills, syllabi = site.guide.skills, site.guide.syllabi
    counts = Counter(
        taught.skill
        for course in courses
        for taught in syllabi[course].taught
        if skills[taught.skill].kind != "transferable"
    )
    return tuple(site.cards.skills[skill] for skill, _ in counts.most_common(12))


def write_skill_lists(site: Site) -> None:
    skills_by_field = defaultdict(list)
    for index, card in enumerate(site.cards.skills):
        if card.url:
            skills_by_field[site.guide.skills[index].field].append(index)
    groups, breadcrumbs = [], (Link("Skills", "skills/"),)
    courses_by_skill = site.reverse_index.courses_by_skill
    for field, skills in _sort_groups(skills_by_field).items():
        name, url = field or "Other skills", site.urls.topics[field]
        size = format_count(len(skills), "skill")
        top_skills = sorted(skills, key=lambda skill: -len(courses_by_skill[skill]))[:MAX_EXAMPLES]
        examples = tuple(site.cards.skills[skill] for skill in top_skills)
        groups.append(Group(name, url, size, examples))
        page = Page(url, name, f"{name}: {size} and where to learn them.", "skills", breadcrumbs)
        pages = _paginate_branches(_build_branches(site, skills))
        write_list(site, "topic.html", page, pages, size=size)
    size = format_count(sum(map(len, skills_by_field.values())), "skill")
    description = f"Browse {size} by field. Each shows what to learn first, and where."
    page = Page("skills/", "Skills", description, "skills")
    write_list(site, "groups.html", page, paginate_rows(groups))


def _build_branches(site: Site, field_skills: list[int]) -> list[Branch]:
    """Return the hierarchy of `field_skills` in preorder. Each skill has at most one parent."""
    skills, cards, members = site.guide.skills, site.cards.skills, set(field_skills)
    parents: dict[int, int | None] = {}
    children: dict[int | None, list[int]] = defaultdict(list)
    for skill in sorted(field_skills, key=lambda skill: skills[skill].name.casefold()):
        candidates = (other for other in skills[skill].broader if other != skill)
        parents[skill] = next(filter(members.__contains__, candidates), None)
        children[parents[skill]].append(skill)

    # Sorting by the path from the root gives preorder. Skills in a cycle have no root, so go last.
    paths: dict[int, tuple[int, ...]] = {}
    for root in [*children[None], *parents]:
        if root not in paths:
            paths[root] = (len(paths),)
            for level in iterate_levels([root], lambda skill: children[skill]):
                for skill in level:
                    for index, child in enumerate(children[skill]):
                        paths.setdefault(child, (*paths[skill], index))

    branches = []
    for skill in sorted(paths, key=paths.__getitem__):
        parent_card = None if (parent := parents[skill]) is None else cards[parent]
        for batch in batched(children[skill], MAX_BRANCH_SIZE, strict=False):
            branches.append(Branch(cards[skill], parent_card, tuple(cards[i] for i in batch)))
    isolated = [cards[skill] for skill in children[None] if not children[skill]]
    batches = batched(isolated, MAX_BRANCH_SIZE, strict=False)
    return branches + [Branch(None, None, batch) for batch in batches]


def _paginate_branches(branches: list[Branch]) -> list[list[Branch]]:
    pages: list[list[Branch]] = [[]]
    for branch in branches:
        if sum(len(other.parts) + 1 for other in pages[-1]) >= 1.5 * ROWS_PER_PAGE:
            pages.append([])
        pages[-1].append(branch)
    return pages
