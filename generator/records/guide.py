"""The result of a build's analysis: the only input of the site and the staff reports."""

from dataclasses import dataclass

from syllabridge.records.advice import Advice
from syllabridge.records.courses import Course, Program
from syllabridge.records.plans import Plan
from syllabridge.records.skills import Concept, Skill, Syllabus
from syllabridge.records.strings import StringEntry
from syllabridge.records.traits import CourseTraits
from syllabridge.settings import Settings


@dataclass(frozen=True, slots=True)
class Sources:
    """Statistics of the input data, for the page that credits the sources."""

    postings: int  # each counted once
    reposts: int
    employers: int
    occupations: int
    onet: str  # "O*NET 30.1" if it was used, else empty
    skills_origin: str  # "built-in", "college" or "both"
    dbpedia: bool = False  # whether skills or candidates were imported from it


@dataclass(frozen=True, slots=True)
class Guide:
    settings: Settings
    sources: Sources
    courses: tuple[Course, ...]
    syllabi: tuple[Syllabus, ...]  # one for each course
    programs: tuple[Program, ...]
    skills: tuple[Skill, ...]
    concepts: tuple[Concept, ...]  # one for each skill
    jobs: tuple[Advice, ...]  # sorted by `sort_jobs`
    plans: tuple[Plan, ...]  # one for each job
    program_plans: tuple[Plan, ...] = ()  # one for each program: its map, with choices as slots
    traits: tuple[CourseTraits, ...] = ()  # one for each course
    strings: tuple[StringEntry, ...] = ()
