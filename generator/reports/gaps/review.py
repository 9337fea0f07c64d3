"""Judges each unit by its careers: their core subjects first, then what employers add."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from syllabridge.programs.matching import ProgramMatcher
from syllabridge.programs.subjects import MIN_STRENGTH, find_teachings
from syllabridge.records.courses import Course
from syllabridge.records.skills import Skill
from syllabridge.reports.gaps.curriculum import Curriculum, ImplicitSkillFinder
from syllabridge.reports.gaps.employer_gaps import EmployerDemand, EmployerGap
from syllabridge.reports.gaps.evidence import (
    EVIDENCE_THRESHOLDS,
    CareerSelection,
    EvidenceThreshold,
)
from syllabridge.reports.gaps.units import Route, Unit, UnitCareer, UnitKind, assign_careers

MAX_GAPS: dict[UnitKind, int] = {"college": 15, "department": 8, "program": 8}  # of each kind
MAX_IMPLICIT_SKILLS = 8
SPARSE_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class CareerFit:
    """How many of a career's subjects a unit teaches."""

    name: str
    route: Route
    program: str  # the best program for it; empty if there is none
    subject_count: int
    required_count: int  # the subjects that required courses teach
    taught_count: int  # the subjects that any of the unit's courses teach
    postings: int
    employers: int
    license: str  # empty unless the career requires one

    @property
    def is_sparse(self) -> bool:
        """Whether so few subjects are found that the descriptions' wording may be the cause."""
        return self.taught_count < SPARSE_SHARE * self.subject_count


@dataclass(frozen=True, slots=True)
class SubjectGap:
    """A career's subject that no course of the unit teaches."""

    skill: Skill
    careers: tuple[str, ...]  # whose profiles list it
    other_courses: tuple[Course, ...]  # the college's other courses that teach it


@dataclass(frozen=True, slots=True)
class ImplicitSkill:
    """A skill that no description presents as taught, but that `course` probably teaches."""

    skill: Skill
    course: Course
    reason: str  # a predicate of the course: "builds on it"


@dataclass(frozen=True, slots=True)
class UnitReview:
    unit: Unit
    careers: tuple[CareerFit, ...]  # best first
    subject_gaps: tuple[SubjectGap, ...]
    employer_gaps: tuple[EmployerGap, ...]
    has_employer_evidence: bool  # whether enough employers request any skill for its careers
    implicit_skills: tuple[ImplicitSkill, ...]
    thin: tuple[Course, ...]


@dataclass(frozen=True, slots=True)
class GapReport:
    reviews: tuple[UnitReview, ...]  # the college's first
    has_programs: bool
    threshold: EvidenceThreshold
    postings: int
    dates: tuple[date, date] | None
    onet: str  # "O*NET 30.1" if it was used

    @property
    def has_weak_evidence(self) -> bool:
        return self.threshold != EVIDENCE_THRESHOLDS[0]


def review_units(
    units: Sequence[Unit],
    selection: CareerSelection,
    matcher: ProgramMatcher,
    curriculum: Curriculum,
    onet_version: str,
) -> GapReport:
    """Find the careers of `selection` that each of `units` leads to, and its gaps."""
    reviewer = _Reviewer(curriculum, selection.threshold)
    careers = assign_careers(units, selection.careers, matcher, curriculum.courses)
    dates = [day for career in selection.careers for day in career.advice.dates or ()]
    return GapReport(
        reviews=tuple(map(reviewer.review_unit, units, careers, strict=True)),
        has_programs=bool(matcher.programs),
        threshold=selection.threshold,
        postings=sum(career.postings for career in selection.careers),
        dates=(min(dates), max(dates)) if dates else None,
        onet=onet_version,
    )


class _Reviewer:
    def __init__(self, curriculum: Curriculum, threshold: EvidenceThreshold) -> None:
        self._curriculum, self._skills = curriculum, curriculum.vocabulary.skills
        self._courses, self._syllabi = curriculum.courses, curriculum.syllabi
        self._implicit_skill_finder = ImplicitSkillFinder(curriculum)
        self._employer_demand = EmployerDemand(curriculum, threshold)

    def review_unit(self, unit: Unit, careers: Sequence[UnitCareer]) -> UnitReview:
        courses, limit = unit.courses, 0 if unit.is_mostly_missing else MAX_GAPS[unit.kind]
        required, taught = self._find_taught(unit.required), self._find_taught(sorted(courses))
        implicit_skills: list[ImplicitSkill] = []

        def is_implicit(skill: int, match: tuple[int, str] | None) -> bool:
            if match:
                course, reason = match
                implicit_skills.append(
                    ImplicitSkill(self._skills[skill], self._courses[course], reason)
                )
            return match is not None

        finder = self._implicit_skill_finder
        subject_gaps = [
            gap
            for skill, gap in self._rank_missing_subjects(unit, careers, taught).items()
            if not is_implicit(skill, finder.find_mentioning_course(skill, courses))
        ]
        requests = self._employer_demand.rank_skills(careers)
        employer_gaps: list[EmployerGap] = []
        for skill in (s for s in requests if not self._curriculum.is_taught(s, courses)):
            if len(employer_gaps) == limit:
                break
            if not is_implicit(skill, finder.find_likely_course(skill, courses)):
                employer_gaps.append(self._employer_demand.build_gap(skill, requests[skill]))
        thin = (c for c in sorted(courses) if self._syllabi[c].thin and not self._syllabi[c].shell)
        return UnitReview(
            unit,
            tuple(_measure_fit(item, required, taught) for item in careers),
            tuple(subject_gaps[:limit]),
            tuple(employer_gaps),
            bool(requests),
            tuple(implicit_skills[:MAX_IMPLICIT_SKILLS]),
            tuple(self._courses[course] for course in thin),
        )

    def _find_taught(self, courses: Sequence[int]) -> set[int]:
        teachings = find_teachings(courses, self._syllabi)
        return {skill for skill, teaching in teachings.items() if teaching.strength >= MIN_STRENGTH}

    def _rank_missing_subjects(
        self, unit: Unit, careers: Sequence[UnitCareer], taught: set[int]
    ) -> dict[int, SubjectGap]:
        """Return the subjects outside `taught`, the most central to the best careers first.

        A department does not answer for a subject that another department teaches.
        """
        weights, names = defaultdict[int, float](float), defaultdict[int, list[str]](list)
        other_courses: dict[int, tuple[int, ...]] = {}
        for item in careers:
            for rank, subject in enumerate(item.subjects):
                in_college = subject.courses or self._curriculum.courses_by_skill[subject.skill]
                if subject.skill in taught or (unit.kind == "department" and in_college):
                    continue
                if unit.kind == "college" and subject.courses:
                    continue
                weights[subject.skill] += item.score**2 / (rank + 2)
                names[subject.skill].append(item.career.name)
                other_courses.setdefault(subject.skill, subject.courses)
        return {
            skill: SubjectGap(
                self._skills[skill],
                tuple(names[skill]),
                tuple(self._courses[course] for course in other_courses[skill]),
            )
            for skill in sorted(weights, key=lambda skill: (-round(weights[skill], 9), skill))
        }


def _measure_fit(item: UnitCareer, required: set[int], taught: set[int]) -> CareerFit:
    skills, career = {subject.skill for subject in item.subjects}, item.career
    return CareerFit(
        career.name,
        item.route,
        item.program,
        subject_count=len(skills),
        required_count=len(skills & required),
        taught_count=len(skills & taught),
        postings=career.postings,
        employers=career.employers,
        license=career.advice.job.career.license if career.advice.job.career else "",
    )
