"""The rows of a catalog's tables, as read: plain text, independent of the file format."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from syllabridge.diagnostics import SourceLocation

# Holland's six types, in the order of his hexagon.
INTEREST_TYPES = (
    "realistic",
    "investigative",
    "artistic",
    "social",
    "enterprising",
    "conventional",
)


class Level(StrEnum):
    BEGINNER = "Beginner"
    INTERMEDIATE = "Intermediate"
    ADVANCED = "Advanced"


@dataclass(frozen=True, slots=True)
class Listing:
    """A course under one code. Sections are already merged; cross-listings are not."""

    title: str
    code: str = ""  # "CS 225", "15.521", or empty where the catalog has none
    description: str = ""
    department: str = ""
    level: Level | None = None  # only if the catalog states one
    graduate: bool | None = None  # only if the catalog's level states it
    credits: float | None = None  # the minimum that a student can earn
    credits_text: str = ""  # "3 or 4"
    prerequisites: str = ""
    corequisites: str = ""
    same_as: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()  # of "Fall", "Winter", "Spring", "Summer"; empty means any
    provider: str = ""
    url: str = ""  # http or https only
    skills: tuple[str, ...] = ()  # the catalog's own tags
    source_location: SourceLocation | None = None


@dataclass(frozen=True, slots=True)
class Posting:
    """A job posting. Its description has one paragraph, heading or list item per line."""

    title: str
    description: str
    employer: str = ""
    date: datetime.date | None = None
    location: str = ""
    source_location: SourceLocation | None = None
    url: str = ""  # http or https only


@dataclass(frozen=True, slots=True)
class Occupation:
    """An O*NET occupation."""

    code: str  # "15-2051.00"
    title: str
    description: str = ""
    titles: tuple[str, ...] = ()  # other job titles, those that workers report first
    tasks: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()  # software and equipment, those in demand first
    source: str = ""  # "O*NET 30.1"
    interests: tuple[float, ...] = ()  # from 1 to 7, for each of `INTEREST_TYPES`; or empty


@dataclass(frozen=True, slots=True)
class Wage:
    """An annual wage."""

    dollars: int | None = None  # None if the source suppresses it
    is_lower_bound: bool = False  # True if the source top-codes it at `dollars`


@dataclass(frozen=True, slots=True)
class LocalPay:
    """An occupation's wages in a state or another area."""

    place: str
    starting: Wage  # the 10th percentile
    median: Wage
    high: Wage  # the 90th percentile
    title: str = ""  # of the occupation
    year: str = ""
    source: str = ""


@dataclass(frozen=True, slots=True)
class Outlook:
    """Wage and employment projections for an occupation."""

    code: str  # "15-2051"
    title: str = ""
    median_wage: int | None = None  # dollars a year
    growth: float | None = None  # percent over `period`
    openings: int | None = None  # a year
    education: str = ""  # typically needed for entry
    year: str = ""  # of the wage
    period: str = ""  # "2024-34"
    source: str = ""
    median_wage_at_least: int | None = None  # a lower bound, where the source gives no median
    local: LocalPay | None = None


@dataclass(frozen=True, slots=True)
class SkillEntry:
    """A skill as a vocabulary file or the college's `skills` table gives it."""

    name: str
    description: str = ""
    aliases: tuple[str, ...] = ()
    broader: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    in_context: tuple[str, ...] = ()  # forms that match only near skills of their field
    exceptions: tuple[str, ...] = ()  # phrases that contain a form but must not match
    roles: tuple[str, ...] = ()  # job titles whose central expertise it is
    kind: str = ""  # "tool", "transferable", or empty for a subject
    field: str = ""
    source_location: SourceLocation | None = None  # None for the built-in vocabulary


@dataclass(frozen=True, slots=True)
class Pair:
    """A concept and a possible prerequisite; `label` is True if it is one."""

    concept: str
    prerequisite: str
    label: bool | None = None  # None for a candidate or a query
    source_location: SourceLocation | None = None


@dataclass(frozen=True, slots=True)
class ProgramRow:
    """A course or an open slot of a program, with the row's program-level columns."""

    program: str
    course: str = ""  # a code, or a title where the catalog has no codes; empty for an open slot
    required: bool = True
    course_title: str = ""  # shown after the code if the catalog lacks the course
    group: str = ""
    choose: int | None = None
    choose_credits: float | None = None
    term: int | None = None
    credential: str = ""
    cip: str = ""  # "51.3801"
    url: str = ""  # http or https only
    description: str = ""
    total_credits: float | None = None
    source_location: SourceLocation | None = None


class Action(StrEnum):
    """What an override does, and the columns that it reads."""

    PIN_COURSE = "pin course"  # job, course, optional note
    HIDE_COURSE = "hide course"  # course, and a job (without one, for every job)
    MERGE_JOB = "merge job"  # job, name: the job that it joins
    SPLIT_JOB = "split job"  # title: a posting title; optional name for its own job
    RENAME_JOB = "rename job"  # job, name
    HIDE_JOB = "hide job"  # job
    EDIT_NOTICE = "edit notice"  # job, note; optional name: the kind of notice to replace
    HIDE_NOTICE = "hide notice"  # job; optional name: the kind of notice
    TIE_PROGRAM = "tie program"  # job, program
    UNTIE_PROGRAM = "untie program"  # job, program
    ADD_SKILL = "add skill"  # course, skill
    REMOVE_SKILL = "remove skill"  # course, skill
    BLOCK_SKILL = "block skill"  # skill
    ACCEPT_PREREQUISITE = "accept prerequisite"  # skill, prerequisite
    REJECT_PREREQUISITE = "reject prerequisite"  # skill, prerequisite


@dataclass(frozen=True, slots=True)
class Override:
    """A decision by staff. The stage that it concerns applies it, and warns if nothing matches."""

    action: Action
    job: str = ""
    course: str = ""
    skill: str = ""
    prerequisite: str = ""
    title: str = ""
    name: str = ""
    note: str = ""
    program: str = ""
    source_location: SourceLocation | None = None
