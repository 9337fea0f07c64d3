"""The results of the Python API, with names and courses instead of indices."""

from dataclasses import dataclass

from syllabridge.records.courses import Course, Program


@dataclass(frozen=True, slots=True)
class QuotedSkill:
    name: str
    quote: str  # an exact quote from the course
    evidence: str = ""  # the job's evidence, such as "in 41 of 103 postings"


@dataclass(frozen=True, slots=True)
class RankedCourse:
    course: Course
    score: float  # comparable only within one list
    skills: tuple[QuotedSkill, ...]  # those that contribute to the score, strongest first
    explanation: str


@dataclass(frozen=True, slots=True)
class Ranking:
    """The courses for one job title, best first."""

    job: str  # the query
    name: str  # the job that the query resolved to
    courses: tuple[RankedCourse, ...]
    notes: tuple[str, ...] = ()  # notices that apply to the list
    career: str | None = None


@dataclass(frozen=True, slots=True)
class MatchedProgram:
    program: Program
    length: str  # "60 credits, 4 terms"; empty if unknown
    explanation: str


@dataclass(frozen=True, slots=True)
class ProgramRanking:
    """The programs that lead to one job title, best first."""

    job: str  # the query
    name: str  # the job that the query resolved to
    programs: tuple[MatchedProgram, ...]


@dataclass(frozen=True, slots=True)
class FoundSkill:
    name: str
    start: int  # in characters
    end: int
