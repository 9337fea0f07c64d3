"""How much of a job's demand a program's courses cover."""

from collections.abc import Iterable, Sequence

from syllabridge.records.advice import Demand
from syllabridge.records.courses import Program
from syllabridge.records.skills import Syllabus


class ProgramFit:
    """The skills that each program's required courses teach, and the same with its options."""

    def __init__(self, programs: Sequence[Program], syllabi: Sequence[Syllabus]) -> None:
        self.required = [_collect_skills(program.required, syllabi) for program in programs]
        self.with_options = [
            skills | _collect_skills(program.options, syllabi)
            for skills, program in zip(self.required, programs, strict=True)
        ]


def compute_coverage(demand: Iterable[Demand], skills: frozenset[int]) -> float:
    """Return the share of `demand`, from 0 to 1, that is for `skills`."""
    return sum(item.weight for item in demand if item.skill in skills)


def _collect_skills(courses: Iterable[int], syllabi: Sequence[Syllabus]) -> frozenset[int]:
    return frozenset().union(*(syllabi[course].covers for course in courses))
