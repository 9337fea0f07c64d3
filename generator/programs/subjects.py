"""The subjects that a program teaches, through its required courses and through its options."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from syllabridge.records.courses import Program
from syllabridge.records.skills import Syllabus

OPTION_FACTOR = 0.5  # an optional course against a required one
# Of `Taught.strength`: for a subject to count as taught, and to count in full toward coverage.
MIN_STRENGTH, FULL_STRENGTH = 0.2, 0.6


@dataclass(frozen=True, slots=True)
class Teaching:
    """The course of a program that teaches most of a subject."""

    course: int
    strength: float

    @property
    def credit(self) -> float:
        return min(1, self.strength / FULL_STRENGTH)


@dataclass(frozen=True, slots=True)
class ProgramSubjects:
    required: dict[int, Teaching]  # by skill
    optional: dict[int, Teaching]
    known_share: float = 1  # of the program's listed courses, those that the catalog has

    def compute_coverage(self, weights: Mapping[int, float]) -> float:
        """Return the sum of `weights`, each scaled by how well the program teaches its skill."""
        coverage = 0.0
        for skill, weight in weights.items():
            required, optional = self.required.get(skill), self.optional.get(skill)
            coverage += weight * max(
                required.credit if required else 0,
                OPTION_FACTOR * optional.credit if optional else 0,
            )
        return coverage

    def count_taught(self, skills: Iterable[int]) -> int:
        """Return how many of `skills` any of the program's courses teaches."""
        return sum(skill in self.required or skill in self.optional for skill in skills)

    def count_required(self, skills: Iterable[int]) -> int:
        """Return how many of `skills` a required course teaches."""
        return sum(
            skill in self.required and self.required[skill].strength >= MIN_STRENGTH
            for skill in skills
        )


def collect_subjects(program: Program, syllabi: Sequence[Syllabus]) -> ProgramSubjects:
    items = [item for group in program.groups for item in group.items]
    items = [item for item in items if item.required] or items
    return ProgramSubjects(
        find_teachings(program.required, syllabi),
        find_teachings(program.options, syllabi),
        sum(item.course is not None for item in items) / len(items) if items else 0,
    )


def find_teachings(courses: Iterable[int], syllabi: Sequence[Syllabus]) -> dict[int, Teaching]:
    """Return, for each skill that `courses` teach, the course that teaches most of it."""
    teachings: dict[int, Teaching] = {}
    for course in courses:
        for taught in syllabi[course].taught:
            if taught.skill not in teachings or taught.strength > teachings[taught.skill].strength:
                teachings[taught.skill] = Teaching(course, taught.strength)
    return teachings
