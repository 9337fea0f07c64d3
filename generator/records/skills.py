"""Skills, their mentions in text, and the courses that teach them."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from syllabridge.records.catalog import Level


class Origin(StrEnum):
    """The source of a skill, a prerequisite or a career."""

    COLLEGE = "college"
    VOCABULARY = "vocabulary"
    INFERRED = "inferred"


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    description: str
    aliases: tuple[str, ...]
    field: str
    kind: str  # "tool", "transferable", or empty for a subject
    broader: tuple[int, ...]
    requires: tuple[int, ...]  # as its entry states; `Concept.prerequisites` is the final list
    origin: Origin  # INFERRED for a phrase mined from the college's own texts


class Mention(Struct, frozen=True, gc=False):
    """A skill in a text, with offsets in characters."""

    skill: int
    start: int
    end: int


class Taught(Struct, frozen=True, gc=False):
    """A skill that a course teaches."""

    skill: int
    quote: str  # exactly as in the title, description or tags; empty if staff added the skill
    count: int  # mentions in the description
    in_title: bool
    title_share: float = 0  # its fraction of the title's content words: 1 in "Introduction to Law"
    strength: float = 1  # from 0 to 1: how much of the subject the course teaches
    main: bool = False  # whether the course is about it, or only includes it as a topic


@dataclass(frozen=True, slots=True)
class Syllabus:
    """The skills extracted from one course's text."""

    taught: tuple[Taught, ...]  # main subjects first, then by strength
    assumed: tuple[int, ...]  # skills that it assumes
    covers: frozenset[int]  # the skills of `taught`
    shell: bool  # a placeholder course with no fixed subject, such as a thesis or seminar
    thin: bool  # its description is too short to be reliable


class Prerequisite(Struct, frozen=True, gc=False):
    skill: int
    origin: Origin


class Preparation(Struct, frozen=True, gc=False):
    """A course that prepares for a concept."""

    course: int
    score: float
    # The prerequisites in its `Syllabus.taught`; empty if the concept's courses only require it.
    covers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Concept:
    """A skill's prerequisites, and the courses that teach them."""

    prerequisites: tuple[Prerequisite, ...]  # direct ones; the whole graph has no cycle
    # Best first, for each level and for any (None). With no prerequisite, its own courses.
    courses: dict[Level | None, tuple[Preparation, ...]]
