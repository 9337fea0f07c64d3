"""The interest quiz at explore/ and the comparison of careers at compare/.

Both pages list the careers that the college prepares for, so they are useful without JavaScript.
assets/explore.js ranks that list, and assets/compare.js loads the columns from shards.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from syllabridge.algorithms.hashing import hash_record
from syllabridge.records.advice import Advice, JobKind
from syllabridge.records.careers import Career, Education
from syllabridge.records.catalog import INTEREST_TYPES, Outlook
from syllabridge.site.cards import CourseCard, JobCard, ProgramCard
from syllabridge.site.context import Page, Site, encode_json

PROFILE_SCORES = (7, 5, 4)  # on O*NET's scale of 1 to 7, for a profile's letters in their order
UNLISTED_SCORE = 2  # for a type that a profile does not list
MAX_FIELD_COURSES = 5
ROOT = "../"  # from either page

# The usual years of full-time college study. An apprenticeship is mostly paid work.
STUDY_YEARS = {
    Education.HIGH_SCHOOL: 0,
    Education.APPRENTICESHIP: 1,
    Education.CERTIFICATE: 1,
    Education.ASSOCIATE: 2,
    Education.BACHELOR: 4,
    Education.MASTER: 6,
    Education.PROFESSIONAL: 8,
    Education.DOCTORATE: 9,
}


@dataclass(frozen=True, slots=True)
class CareerRow:
    """A career in explore.html and compare.html."""

    card: JobCard
    advice: Advice
    career: Career
    program: ProgramCard | None
    """The best program that a new student can enter."""
    interests: tuple[float, ...]
    """A score from 1 to 7 for each of Holland's types, in RIASEC order; empty if unknown."""
    years: int | None
    """The usual years of college study."""
    pay: int | None
    """The local median pay, or else the national one. A top-coded wage gives its lower bound."""
    courses: tuple[CourseCard, ...]
    """Those of its plan, in order."""


@dataclass(frozen=True, slots=True)
class CareerGroup:
    """The careers of a field, or of one of Holland's types."""

    name: str
    careers: tuple[CareerRow, ...]
    shared: tuple[tuple[CourseCard, int], ...]
    """The courses in most of their plans, each with the number of plans."""


def write_explore_pages(site: Site) -> None:
    jobs = [job for job, advice in enumerate(site.guide.jobs) if advice.job.kind is JobKind.CAREER]
    rows = {job: _build_row(site, job) for job in jobs}
    careers = sorted(rows.values(), key=lambda row: row.card.name)
    offered = [row for row in careers if row.advice.readiness.is_route]
    rated = [row for row in offered if row.interests]
    types = _group_careers(rated, lambda row: _get_primary_type(row.interests))
    fields = _group_careers(offered, lambda row: row.card.field)
    digest = hash_record(careers)  # the variables would hash each row four times

    def write_page(name: str, title: str, **variables: object) -> None:
        page = Page(f"{name}/", title, section="explore")
        site.write_lazy_page(f"{name}.html", page.address, digest, lambda: (page, variables))
        site.sitemap_urls.append(page.address)

    write_page("explore", "Explore careers", types=types, careers=rated)
    write_page("compare", "Compare careers", fields=fields, careers=careers)
    _write_comparison_shards(site, rows)


def _build_row(site: Site, job: int) -> CareerRow:
    advice, programs = site.guide.jobs[job], site.guide.programs
    career = advice.job.career
    assert career
    open_programs = (
        site.cards.programs[match.program]
        for match in advice.programs
        if not (programs[match.program].requires_credential or programs[match.program].minor)
    )
    steps = (step for term in site.guide.plans[job].terms for step in term.steps)
    return CareerRow(
        card=site.cards.jobs[job],
        advice=advice,
        career=career,
        program=next(open_programs, None),
        interests=advice.job.interests or _score_interest_letters(career.interests),
        years=STUDY_YEARS[career.education] if career.education else None,
        pay=_get_median_pay(advice.outlook) if advice.outlook else None,
        courses=tuple(site.cards.courses[step.course] for step in steps),
    )


def _score_interest_letters(letters: str) -> tuple[float, ...]:
    scores = dict(zip(letters.lower(), PROFILE_SCORES, strict=False))
    return tuple(scores.get(name[0], UNLISTED_SCORE) for name in INTEREST_TYPES) if scores else ()


def _get_primary_type(interests: Sequence[float]) -> str:
    return INTEREST_TYPES[interests.index(max(interests))]


def _get_median_pay(outlook: Outlook) -> int | None:
    """Return the figure that the `median_pay` fragment shows."""
    local_pay = outlook.local.median.dollars if outlook.local else None
    return local_pay or outlook.median_wage or outlook.median_wage_at_least


def _group_careers(
    rows: Iterable[CareerRow], get_name: Callable[[CareerRow], str]
) -> list[CareerGroup]:
    rows_by_name = defaultdict(list)
    for row in rows:
        rows_by_name[get_name(row)].append(row)
    groups = []
    for name, members in sorted(rows_by_name.items()):
        counts = Counter(course for row in members for course in row.courses)
        shared = tuple(item for item in counts.most_common(MAX_FIELD_COURSES) if item[1] > 1)
        groups.append(CareerGroup(name, tuple(members), shared))
    return groups


def _write_comparison_shards(site: Site, rows: dict[int, CareerRow]) -> None:
    """Write each career's column, keyed by its slug, in the file for the slug's first character."""
    shards: dict[str, dict[str, object]] = defaultdict(dict)
    skills = site.cards.skills
    for job, row in rows.items():
        related = site.reverse_index.related_jobs[job]
        shards[row.card.slug[0]][row.card.slug] = {
            "html": site.render_template("partials/compare-column.html", row=row, root=ROOT),
            "subjects": [
                (skills[subject.skill].name, skills[subject.skill].url, bool(subject.courses))
                for subject in row.advice.core
            ],
            "courses": [(f"{card.code} {card.title}".strip(), card.url) for card in row.courses],
            "related": [site.cards.jobs[other].slug for other in related],
        }
    for initial, columns in shards.items():
        site.write_file(f"compare/{initial}.json", encode_json(dict(sorted(columns.items()))))
