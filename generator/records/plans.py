"""Study plans."""

from msgspec import Struct


class Step(Struct, frozen=True, gc=False):
    """A course in a plan, and why it is there."""

    course: int
    adds: tuple[int, ...]  # skills in demand that no earlier step covers, by descending weight
    unlocks: tuple[int, ...]  # courses of the plan that need it
    together: tuple[int, ...]  # corequisites in the same term
    flags: tuple[str, ...]  # what could not be checked, as sentences
    deepens: tuple[int, ...] = ()  # its main subjects, which earlier steps teach as topics
    goal: bool = True  # False if it is only a prerequisite
    pinned: bool = False  # by a "pin course" override
    prepares: tuple[int, ...] = ()  # untaught skills for which it is the nearest course
    reason: str = ""  # one sentence on why it is in the plan
    requirement: str = ""  # the name of the program's group that it counts toward
    elective: bool = False  # whether the planner chose it among a group's options


class Term(Struct, frozen=True, gc=False):
    season: str  # "Fall"; empty where the catalog names no terms
    steps: tuple[Step, ...]  # empty if the term holds only slots
    year: int = 0  # of study, from 1; 0 where the catalog names no terms
    number: int = 0  # of study, from 1, where the catalog names no terms; else 0
    credits: float = 0  # the sum that its courses state, without slots and clock hours
    clock_hours: float = 0

    def format_name(self, number: int) -> str:
        """Return the term's label. `number` is its one-based index in the plan."""
        return (
            f"Year {self.year}, {self.season}" if self.season else f"Term {self.number or number}"
        )


class Slot(Struct, frozen=True, gc=False):
    """A program requirement that the plan leaves for the student to fill."""

    name: str
    count: int | None = None  # courses to take; with `credits` also None, it is unknown
    credits: float | None = None
    term: int | None = None  # index into `Plan.terms`
    missing: bool = False  # True if `name` is a required course that the catalog lacks
    options: tuple[int, ...] = ()  # the courses that can fill it; empty for an open slot
    suggestions: tuple[int, ...] = ()  # the options most relevant to the job, best first


class SubjectGap(Struct, frozen=True, gc=False):
    """A core subject that the plan lacks."""

    skill: int
    course: int | None  # the course that would add it


class Plan(Struct, frozen=True, gc=False):
    terms: tuple[Term, ...] = ()
    coverage: float = 0.0  # the summed weight of the demand that its courses cover
    program: int | None = None
    slots: tuple[Slot, ...] = ()
    gaps: tuple[SubjectGap, ...] = ()
    first: tuple[Step, ...] = ()  # up to three steps to take first
    notes: tuple[str, ...] = ()  # on placement, and on contradictions in the source
    subjects: tuple[int, ...] = ()  # the core subjects that it teaches; `gaps` has the others
    omitted_pins: tuple[int, ...] = ()  # pinned courses that the rules exclude from it
