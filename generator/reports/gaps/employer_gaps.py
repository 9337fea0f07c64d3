"""The skills that employers request for a unit's careers and that none of its courses teaches."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import log2
from typing import NamedTuple

from syllabridge.records.advice import Demand
from syllabridge.records.courses import Course
from syllabridge.records.skills import Origin, Skill
from syllabridge.reports.gaps.curriculum import Curriculum
from syllabridge.reports.gaps.evidence import CareerEvidence, EvidenceThreshold
from syllabridge.reports.gaps.units import UnitCareer
from syllabridge.skills.vocabulary import Vocabulary

MIN_POSTING_FRACTION = 0.15  # of a career's postings that must request a skill
MAX_OTHER_COURSES = 3
EXCLUDED_SKILL, EXEMPT_SKILL = "Office software", "Spreadsheets"
"""Postings for every job list email and word processors, so these are never gaps."""


@dataclass(frozen=True, slots=True)
class Citation:
    """One career's evidence of demand for a skill."""

    career: str
    postings: int
    total_postings: int
    employers: int
    statement: str  # from O*NET, if there are few postings


@dataclass(frozen=True, slots=True)
class EmployerGap:
    skill: Skill
    citations: tuple[Citation, ...]  # strongest first
    other_courses: tuple[Course, ...]  # the college's other courses that teach it


class Request(NamedTuple):
    career: CareerEvidence
    demand: Demand

    @property
    def employers(self) -> list[int]:
        """The employer of each posting that requests the skill."""
        return self.career.employers_by_skill.get(self.demand.skill, [])


class EmployerDemand:
    def __init__(self, curriculum: Curriculum, threshold: EvidenceThreshold) -> None:
        self._curriculum, self._threshold = curriculum, threshold
        self._eligible_skills = _find_eligible_skills(curriculum.vocabulary)

    def rank_skills(self, careers: Sequence[UnitCareer]) -> dict[int, list[Request]]:
        """Return the well-evidenced skills beyond the careers' own subjects, most requested first.

        A career's weight increases with its score and its posting count. Preparation for a further
        degree does not answer to that career's employers.
        """
        subjects = {subject.skill for item in careers for subject in item.subjects}
        requests, weights = defaultdict[int, list[Request]](list), defaultdict[int, float](float)
        for item in (item for item in careers if item.route != "preparation"):
            for demand in item.career.advice.demand:
                request = Request(item.career, demand)
                if demand.skill not in subjects and self._has_evidence(request):
                    requests[demand.skill].append(request)
                    weight = item.score**2 * log2(2 + item.career.postings)
                    weights[demand.skill] += weight * demand.weight
        ranked = sorted(weights, key=lambda skill: (-round(weights[skill], 9), skill))
        return {skill: requests[skill] for skill in ranked}

    def build_gap(self, skill: int, requests: Sequence[Request]) -> EmployerGap:
        citations = (
            Citation(
                request.career.name,
                len(request.employers),
                request.career.postings,
                len(set(request.employers)),
                request.demand.statement,
            )
            for request in sorted(requests, key=lambda request: -len(request.employers))
        )
        advised = [request.career.advice for request in requests]
        recommended = {item.course for advice in advised for item in advice.recommendations}
        hidden = frozenset.intersection(*(advice.hidden for advice in advised))
        teaching = self._curriculum.find_teaching_courses(skill, recommended)
        others = [self._curriculum.courses[course] for course in teaching if course not in hidden]
        return EmployerGap(
            self._curriculum.vocabulary.skills[skill],
            tuple(citations),
            tuple(others[:MAX_OTHER_COURSES]),
        )

    def _has_evidence(self, request: Request) -> bool:
        """Require several employers, since one employer's postings repeat boilerplate."""
        if request.demand.skill not in self._eligible_skills or request.demand.restates_job:
            return False
        min_postings = max(self._threshold.postings, MIN_POSTING_FRACTION * request.career.postings)
        return bool(request.demand.statement) or (
            len(request.employers) >= min_postings
            and len(set(request.employers)) >= self._threshold.employers
        )


def _find_eligible_skills(vocabulary: Vocabulary) -> set[int]:
    """Return the skills that can be gaps: not transferable, mined or office software."""
    excluded, exempt = vocabulary.find_skill(EXCLUDED_SKILL), vocabulary.find_skill(EXEMPT_SKILL)
    return {
        index
        for index, skill in enumerate(vocabulary.skills)
        if skill.kind != "transferable" and skill.origin is not Origin.INFERRED
        if excluded not in (lineage := {index, *vocabulary.ancestors[index]}) or exempt in lineage
    }
