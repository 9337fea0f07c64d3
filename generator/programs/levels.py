"""Whether a program's level and role suit a career."""

from collections.abc import Sequence
from dataclasses import dataclass

from syllabridge.records.careers import Career, Education
from syllabridge.records.courses import Course, Program
from syllabridge.text.normalization import normalize_text

LEVEL_FACTOR = 0.8  # for each tier between the program's level and the career's

_TIERS = {
    Education.HIGH_SCHOOL: 0,
    Education.APPRENTICESHIP: 0,
    Education.CERTIFICATE: 0,
    Education.ASSOCIATE: 1,
    Education.BACHELOR: 2,
    Education.MASTER: 3,
    Education.DOCTORATE: 4,
    Education.PROFESSIONAL: 4,
}
# A program for one of these roles does not lead to the profession that the role supports.
_SUPPORT_ROLES = {
    **dict.fromkeys(("assistant", "assistants", "assisting", "aide", "aides"), "assistant"),
    **dict.fromkeys(("practical", "vocational"), "practical"),
}


@dataclass(frozen=True, slots=True)
class ProgramLevel:
    education: Education | None
    roles: frozenset[str]  # the support roles in the program's name

    def is_preparatory(self, career: Career) -> bool:
        """Whether this is an undergraduate program, and `career` requires a graduate degree."""
        is_graduate = bool(self.education and self.education.is_graduate)
        return bool(career.education and career.education.is_graduate) and not is_graduate

    def count_tiers_above(self, career: Career) -> int:
        """Return a negative count if the program is below `career`, and 0 if either is unknown."""
        if self.education is None or career.education is None:
            return 0
        return _TIERS[self.education] - _TIERS[career.education]

    def compute_factor(self, career: Career, *, is_named: bool) -> float:
        """Return 1 for a program at the career's level, and 0 for one that cannot lead there.

        `is_named` is whether the program's name or CIP code is the career's.
        """
        if not self.roles <= _find_roles(" ".join((career.name, *career.study_fields))):
            return 0
        if self.is_preparatory(career):
            return LEVEL_FACTOR if self.education in (Education.BACHELOR, None) else 0
        gap = self.count_tiers_above(career)
        if career.license and gap > 0 and not _find_roles(career.name) <= self.roles:
            return 0  # a support role has a license, and so a program, of its own
        is_certificate = self.education is not None and _TIERS[self.education] == 0
        if gap < 0 and (not is_named or (career.license and is_certificate)):
            return 0
        if gap > 1 and not is_named:
            return 0
        # An associate degree is an ordinary route to a career that needs only a certificate.
        if gap == 1 and self.education is Education.ASSOCIATE:
            return 1
        return LEVEL_FACTOR ** abs(gap)


def infer_level(program: Program, courses: Sequence[Course]) -> ProgramLevel:
    """A program of unstated level is a master's if most of its required courses are graduate."""
    graduate_count = sum(courses[course].graduate for course in program.required)
    default = Education.MASTER if 2 * graduate_count > len(program.required) else None
    return ProgramLevel(program.level or default, _find_roles(program.name))


def _find_roles(text: str) -> frozenset[str]:
    words = normalize_text(text).split()
    return frozenset(_SUPPORT_ROLES[word] for word in words if word in _SUPPORT_ROLES)
