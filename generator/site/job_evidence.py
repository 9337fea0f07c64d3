"""The evidence on a job's page: core subjects, skills in demand, and each course's reasons."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from syllabridge.records.advice import Advice, CoreSubject, Demand, Recommendation
from syllabridge.site.cards import CourseCard, SkillCard
from syllabridge.site.context import Site

MAX_QUOTED_REASONS = 3


class Wanted(Struct, frozen=True, gc=False):
    """A skill that a job requires."""

    skill: SkillCard
    postings: int
    """The number of postings that mention it; 0 if only O*NET or the profile does."""
    out_of: int
    statement: str
    """O*NET's task or tool, if no posting mentions the skill."""
    described: bool
    """Whether `statement` is the job's description, which the page shows once, at the top."""
    taught: bool
    """Whether any course covers it."""
    core: bool
    """Whether the career's profile lists it."""


class Join(Struct, frozen=True, gc=False):
    """A skill that connects a course to a job."""

    taught: SkillCard
    relation: str
    """The relation of `taught` to `wanted`: "same", "broader", "narrower" or "foundation"."""
    wanted: Wanted


class Quoted(Struct, frozen=True, gc=False):
    """A quotation from a course, and the skills in demand that it mentions."""

    quote: str
    """Empty if staff added the skill."""
    is_title: bool
    joins: tuple[Join, ...]


class RankedCourse(Struct, frozen=True, gc=False):
    """A recommended course."""

    card: CourseCard
    explanation: str
    evidence: tuple[Quoted, ...]
    pinned: bool
    """Whether the college's overrides put it in the list."""
    note: str
    """The college's note on a pinned course."""


class SubjectView(Struct, frozen=True, gc=False):
    """A subject of a career's profile."""

    skill: SkillCard
    courses: tuple[CourseCard, ...]
    """The course that teaches it and the rest of its series; empty if it is not taught."""
    quote: str
    """The first course's exact words; empty if they are its title."""
    postings: int
    """The number of the job's postings that also mention it."""
    out_of: int


def build_subject_views(
    site: Site, advice: Advice, subjects: Iterable[CoreSubject]
) -> tuple[SubjectView, ...]:
    posting_counts = {demand.skill: demand.postings for demand in advice.demand}
    views = []
    for subject in subjects:
        courses = tuple([site.cards.courses[course] for course in subject.courses])
        quote = "" if courses and subject.quote == courses[0].title else subject.quote
        count = posting_counts.get(subject.skill, 0)
        skill = site.cards.skills[subject.skill]
        views.append(SubjectView(skill, courses, quote, count, advice.postings if count else 0))
    return tuple(views)


def build_demand_views(
    skills: Sequence[SkillCard], advice: Advice, demands: Iterable[Demand]
) -> tuple[Wanted, ...]:
    """Sort by posting count: `demands` are selected by weight, but their bars show counts."""
    views = [_build_demand_view(skills[demand.skill], advice, demand) for demand in demands]
    return tuple(sorted(views, key=lambda view: -view.postings))


def _build_demand_view(skill: SkillCard, advice: Advice, demand: Demand) -> Wanted:
    total = advice.postings if demand.postings else 0
    is_description = demand.statement == advice.job.description != ""
    return Wanted(
        skill, demand.postings, total, demand.statement, is_description, demand.taught, demand.core
    )


def build_ranked_course(site: Site, advice: Advice, item: Recommendation) -> RankedCourse:
    """Group the reasons of `item` by quotation, so that no sentence is quoted twice."""
    card, skills = site.cards.courses[item.course], site.cards.skills
    reasons = item.reasons[:MAX_QUOTED_REASONS]
    # The explanation mentions the first two reasons. A third is kept only for a different demand.
    if len(reasons) > 2 and reasons[2].demand in (reasons[0].demand, reasons[1].demand):
        reasons = reasons[:2]
    description = site.guide.courses[item.course].description
    quotes = merge_overlapping_quotes([reason.quote for reason in reasons], description, card.title)
    joins_by_quote: dict[str, list[Join]] = {}
    for reason, quote in zip(reasons, quotes, strict=True):
        demand = _build_demand_view(skills[reason.demand.skill], advice, reason.demand)
        join = Join(skills[reason.skill], reason.relation, demand)
        joins_by_quote.setdefault(quote, []).append(join)
    evidence = [
        Quoted(quote, quote == card.title, tuple(joins)) for quote, joins in joins_by_quote.items()
    ]
    return RankedCourse(card, item.explanation, tuple(evidence), item.pinned, item.note)


def merge_overlapping_quotes(quotes: list[str], description: str, title: str) -> list[str]:
    """Return `quotes`, with those that overlap in `description` replaced by their union."""
    if len(set(quotes) - {title}) < 2:
        return quotes
    offsets = [
        (description.find(quote), index) for index, quote in enumerate(quotes) if quote != title
    ]
    merged, start, end = list(quotes), 0, 0
    overlapping: list[int] = []
    for offset, index in sorted(offsets):
        if offset < 0 or not quotes[index]:
            continue
        if offset >= end:
            start, overlapping = offset, []
        end = max(end, offset + len(quotes[index]))
        overlapping.append(index)
        for member in overlapping:
            merged[member] = description[start:end]
    return merged
