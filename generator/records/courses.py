"""Courses, with their cross-listings merged and their rules parsed."""

from dataclasses import dataclass

from syllabridge.diagnostics import SourceLocation
from syllabridge.records.careers import Education
from syllabridge.records.catalog import Level
from syllabridge.records.rules import Requirement


@dataclass(frozen=True, slots=True)
class Course:
    key: str  # unique and stable: the first code, else the title (with a suffix if it is shared)
    codes: tuple[str, ...]  # every cross-listing, the home department's first; may be empty
    title: str
    description: str  # as the catalog gives it
    content: tuple[str, ...]  # exact spans of the description, without registrar's notices
    departments: tuple[str, ...]  # of each code, without duplicates; else the provider, or none
    level: Level | None  # the catalog's, else from the number
    graduate: bool
    credits: float | None
    credits_text: str
    terms: tuple[str, ...]  # empty means any
    requirement: Requirement
    unlocks: tuple[int, ...]  # the courses whose rules name this one
    provider: str = ""
    url: str = ""
    tags: tuple[str, ...] = ()
    source_location: SourceLocation | None = None

    @property
    def label(self) -> str:
        """The display name, such as "CS 225 Data Structures"."""
        return f"{self.codes[0]} {self.title}" if self.codes else self.title


@dataclass(frozen=True, slots=True)
class ProgramItem:
    """A course that a program lists."""

    course: int | None  # None if the catalog lacks it
    text: str  # as in the programs table
    required: bool
    term: int | None = None  # in the college's own map, from 1


@dataclass(frozen=True, slots=True)
class RequirementGroup:
    """Required items, and a choice among the optional ones. Without items it is an open slot."""

    name: str
    items: tuple[ProgramItem, ...] = ()
    choose: int | None = None  # optional items to take; None if unknown
    choose_credits: float | None = None
    term: int | None = None  # of an open slot


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    required: tuple[int, ...]
    options: tuple[int, ...]
    groups: tuple[RequirementGroup, ...] = ()
    credential: str = ""  # as in the programs table
    level: Education | None = None  # parsed from `credential`, else from `name`
    cip: str = ""
    url: str = ""
    description: str = ""
    total_credits: float | None = None  # as the programs table states it
    minor: bool = False  # taken in addition to a major
    requires_credential: bool = False  # a bridge or completion program, closed to new students
