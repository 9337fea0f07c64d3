"""Jobs, the skills that they require, and their recommended courses."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from syllabridge.algorithms.hashing import compute_digest
from syllabridge.records.careers import Career
from syllabridge.records.catalog import Outlook

# A foundation is a prerequisite.
type Relation = Literal["same", "broader", "narrower", "foundation"]
type NoticeKind = Literal["readiness", "education", "license", "college"]


class JobKind(StrEnum):
    CAREER = "career"  # a career's own page, which combines postings, O*NET and wages
    SPECIALTY = "specialty"  # a title that several employers post, with or without a career
    TITLE = "title"  # any other title: ranked and searchable, but in no list


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    titles: tuple[str, ...] = ()  # of its postings, cleaned; never a raw title
    postings: int = 0  # its own, each counted once
    occupation: str = ""  # O*NET-SOC code: its occupation's, or its career's primary one
    other_titles: tuple[str, ...] = ()  # O*NET's, for search
    description: str = ""  # its career's if it is one, else O*NET's
    career: Career | None = None
    kind: JobKind = JobKind.TITLE
    former_names: tuple[str, ...] = ()  # names of jobs merged into it, whose URLs must resolve
    # `compute_title_digest` of each raw title, to match the titles in a previous site's manifest.
    title_digests: tuple[str, ...] = ()
    interests: tuple[float, ...] = ()  # its occupation's `interests`


def compute_title_digest(title: str) -> str:
    return compute_digest(title.casefold().split())


class Demand(Struct, frozen=True, gc=False):
    """A skill that a job requires."""

    skill: int
    weight: float  # its share of the job's demand; a job's weights sum to 1
    postings: int  # how many of `Advice.postings` request it
    # O*NET's task or tool, if there are few postings. With neither, the job's title implies it.
    statement: str
    taught: bool  # whether any course covers it
    core: bool = False  # whether the career's profile lists it
    restates_job: bool = False  # whether it only repeats the job's name


class CoreSubject(Struct, frozen=True, gc=False):
    """A subject of a career's profile, and where this college teaches it."""

    skill: int
    courses: tuple[int, ...]  # the best course, then the rest of its series; empty if not taught
    quote: str = ""  # an exact quote from the first course


class ProgramMatch(Struct, frozen=True, gc=False):
    """A program that leads to a job."""

    program: int
    core_count: int  # core subjects that the program's required courses teach
    basis: Literal["college", "cip", "name", "courses"]  # the strongest evidence for the match
    # True if it only prepares for admission to the degree that the career requires. `core_count`
    # then counts the career's `preparation` subjects, if it has any.
    preparatory: bool = False
    below_level: bool = False  # whether the career usually requires a higher credential


class Readiness(StrEnum):
    """How far the college's courses prepare a student for a job."""

    FULL = "full"
    PREPARATORY = "preparatory"  # it prepares for admission to the degree that the job requires
    PARTIAL = "partial"  # it teaches some of the subjects, as background; there is no plan
    NONE = "none"  # there is no list of courses and no plan

    @property
    def is_route(self) -> bool:
        """Whether the college's courses lead to the job, so that there is a plan."""
        return self in (Readiness.FULL, Readiness.PREPARATORY)


class Notice(Struct, frozen=True, gc=False):
    """A limit of the advice, to be shown before it."""

    kind: NoticeKind
    text: str


class Reason(Struct, frozen=True, gc=False):
    """A skill that contributes to a course's score, with the course's and the job's evidence."""

    skill: int  # as the course teaches it
    quote: str  # an exact quote from the course; empty if staff added the skill
    demand: Demand  # as the job requires it
    relation: Relation  # of `skill` to `demand.skill`


class Recommendation(Struct, frozen=True, gc=False):
    course: int
    score: float
    reasons: tuple[Reason, ...]  # strongest first; the explanation names the first two
    explanation: str
    pinned: bool = False  # by a "pin course" override
    note: str = ""  # that override's note


class Credential(Struct, frozen=True, gc=False):
    name: str  # "Bachelor's degree", "Registered nurse (RN) license"
    kind: Literal["degree", "licence", "certificate"]
    postings: int


@dataclass(frozen=True, slots=True)
class Advice:
    """The demand, recommendations and notices for one job."""

    job: Job
    field: str
    postings: int  # the evidence: its own postings, or its career's
    employers: int
    borrowed: tuple[str, ...]  # its career, if `postings` are that career's
    source: str  # "O*NET 30.1" if statements are cited, else empty
    dates: tuple[date, date] | None  # of the oldest and newest posting
    demand: tuple[Demand, ...]  # by descending weight
    credentials: tuple[Credential, ...]
    caution: str  # a sentence to show first, such as that the job needs a license; or empty
    recommendations: tuple[Recommendation, ...]  # best first; empty if the catalog has nothing
    outlook: Outlook | None = None
    hidden: frozenset[int] = frozenset()  # courses that overrides exclude from its list and plan
    core: tuple[CoreSubject, ...] = ()  # in the profile's order; empty without a career
    preparation: tuple[CoreSubject, ...] = ()  # the profile's; planned if readiness is PREPARATORY
    readiness: Readiness = Readiness.FULL
    notices: tuple[Notice, ...] = ()  # `caution` is their texts joined
    department: str = ""  # the department that teaches most of the job's subjects
    curriculum: tuple[int, ...] = ()  # all of its courses, if it is one program for the career
    programs: tuple[ProgramMatch, ...] = ()  # best first

    @property
    def evidence(self) -> float:
        """The amount of data on the job, which determines whether it gets its own page.

        An occupation under its own title counts as three employers' postings.
        """
        posting_score = min(self.job.postings, self.employers) + math.sqrt(self.job.postings)
        return posting_score + 4.5 * bool(self.job.other_titles) + self.employers / 100

    @property
    def sort_key(self) -> tuple[bool, int, bool, float, str]:
        """The key of `sort_jobs`: careers that the college prepares for best come first.

        Jobs are ordered by their route, then by the share of core subjects that are taught and by
        `evidence`. Jobs of the kind TITLE come last.
        """
        has_program = any(not (each.preparatory or each.below_level) for each in self.programs)
        is_direct = has_program and self.readiness is Readiness.FULL
        tier = 0 if is_direct else 1 + list(Readiness).index(self.readiness)
        taught_count = sum(bool(subject.courses) for subject in self.core)
        taught_share = (taught_count + 1) / (len(self.core) + 2)
        score = round(taught_share * math.log(20 + self.evidence), 9)
        kind = self.job.kind
        return kind is JobKind.TITLE, tier, kind is not JobKind.CAREER, -score, self.job.name


def sort_jobs(jobs: Iterable[Advice], page_budget: int) -> list[Advice]:
    """Sort `jobs` by `sort_key`, but give careers the first claim to the first `page_budget`.

    Those jobs get their own pages, and the pages of specialties and titles link to their career's.
    """
    ordered = sorted(jobs, key=lambda advice: advice.sort_key)
    by_priority = sorted(ordered, key=lambda advice: advice.job.kind is not JobKind.CAREER)
    excluded_names = {advice.job.name for advice in by_priority[page_budget:]}
    return sorted(ordered, key=lambda advice: advice.job.name in excluded_names)
