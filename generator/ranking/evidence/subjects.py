"""Finds the course that teaches each subject of a career, and how far that prepares a student."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from syllabridge.algorithms.graphs import iterate_levels
from syllabridge.algorithms.matrices import Booleans, get_row, get_row_indices
from syllabridge.ranking.evidence.graph import CourseGraph
from syllabridge.ranking.evidence.scoring import BatchScorer, Pairs
from syllabridge.records.advice import CoreSubject, Demand, Readiness
from syllabridge.records.careers import Career, Education
from syllabridge.records.skills import Syllabus, Taught
from syllabridge.records.traits import CourseTraits

# In a department that fits the job this well, a course can stand for one of its mere topics.
# Elsewhere a weak match is usually another sense of the words, so it must be a clear main subject.
MIN_DEPARTMENT_FIT, MIN_TOPIC_STRENGTH, MIN_DISTANT_STRENGTH = 0.15, 0.2, 0.65
MIN_MAIN_STRENGTH, SUPPORTING_SPECIFICITY = 0.5, 0.75
MIN_GATEWAY_DEPENDENTS = 3  # among the job's candidates
STRENGTH_EXPONENT = 3  # among the courses of one subject, how well each teaches it comes first
# The weighted share of a job's subjects that the college must teach, for a plan and for a list.
MIN_FULL_COVERAGE, MIN_PARTIAL_COVERAGE = 0.4, 0.15
MIN_LICENSED_COVERAGE = 0.7
MIN_DEPTH = 4  # courses on the defining subject, which make up for other subjects
MIN_GRADUATE_UPPER_COVERAGE = 0.3  # by upper-division courses, for a graduate career
MIN_UPPER_COVERAGE = 0.05  # by upper-division courses, for a route to a bachelor's degree


class SubjectRequest(NamedTuple):
    row: int  # of the job in its batch
    skills: Sequence[int]
    hidden: Collection[int]


class SubjectFinder:
    def __init__(
        self, graph: CourseGraph, syllabi: Sequence[Syllabus], traits: Sequence[CourseTraits]
    ) -> None:
        self._graph, self._syllabi, self._traits = graph, syllabi, traits
        self._is_first_year = np.array([trait.usual_year == 1 for trait in traits], bool)
        self._sequels = defaultdict(list)
        for course, trait in enumerate(traits):
            if trait.previous is not None and trait.lecture is None:
                self._sequels[trait.previous].append(course)

    def find_courses(
        self, requests: Sequence[SubjectRequest], scorer: BatchScorer
    ) -> list[tuple[CoreSubject, ...]]:
        """Return, for each request, the best course for each of its skills."""
        skills = [skill for request in requests for skill in request.skills]
        if not skills:
            return [()] * len(requests)
        job_rows = np.array([request.row for request in requests for _ in request.skills], np.intp)
        teachers = self._graph.skill_courses[skills]
        subject_rows, strengths = get_row_indices(teachers), teachers.data
        pairs = Pairs(job_rows[subject_rows], teachers.indices)
        fit = scorer.get_department_fit(pairs)
        # A subject that many careers share, such as anatomy, is usually another department's.
        specificity = self._graph.skill_specificity
        is_supporting = (
            specificity[skills][subject_rows] < SUPPORTING_SPECIFICITY * specificity.max()
        )
        distant_strengths = np.where(is_supporting, MIN_MAIN_STRENGTH, MIN_DISTANT_STRENGTH)
        is_credible = np.where(
            fit >= MIN_DEPARTMENT_FIT,
            strengths >= MIN_TOPIC_STRENGTH,
            (strengths >= distant_strengths) & ~self._graph.is_graduate[pairs.courses],
        )
        kept = np.flatnonzero(is_credible & (scorer.check_access(pairs) > 0))
        pairs = Pairs(pairs.rows[kept], pairs.courses[kept])
        # A supporting subject belongs to another department, so the fit is only a preference.
        scores = scorer.score_pairs(pairs, np.ones(len(kept), np.float32))
        scores *= strengths[kept] ** STRENGTH_EXPONENT * (MIN_DEPARTMENT_FIT + fit[kept])
        # Of several versions, the one that the job's other courses require is the major's.
        dependent_counts = scorer.count_dependents(pairs)
        scores *= np.sqrt(1 + dependent_counts)
        # The major's own first course covers its topics, so another department's later course
        # on the same subject would be a detour.
        is_home, is_first_year = fit[kept] >= 1, self._is_first_year[pairs.courses]
        is_entry = is_home & is_first_year & (dependent_counts >= MIN_GATEWAY_DEPENDENTS)
        has_entry = np.isin(subject_rows[kept], subject_rows[kept][is_entry])
        scores *= ~(has_entry & ~is_home & ~is_first_year)
        order = np.lexsort((-scores.round(6), scorer.check_above_level(pairs), subject_rows[kept]))
        bounds = np.searchsorted(subject_rows[kept], np.arange(len(skills) + 1)).tolist()
        ranked_courses = pairs.courses[order].tolist()
        ranked = (ranked_courses[start:end] for start, end in pairwise(bounds))
        return [
            tuple(
                self._build_subject(skill, next(ranked), request.hidden) for skill in request.skills
            )
            for request in requests
        ]

    def assess_career(
        self, career: Career, core: Sequence[CoreSubject], *, has_department: bool
    ) -> Readiness:
        """Judge by the core subjects that are taught. `has_department`: one exists for `career`."""
        graph, coverage = self._graph, self.measure_coverage(core)
        graduate = self.measure_coverage(core, graph.is_graduate)
        if career.education is Education.PROFESSIONAL:
            # Courses for dental assistants share their subjects with dental school.
            if graduate >= MIN_FULL_COVERAGE:
                return Readiness.PREPARATORY if career.preparation else Readiness.FULL
            return Readiness.NONE
        if not (has_department or self._is_sufficient(career, core, coverage)):
            return Readiness.PARTIAL if coverage >= MIN_PARTIAL_COVERAGE else Readiness.NONE
        if career.preparation and coverage - graduate < MIN_FULL_COVERAGE:
            return Readiness.PREPARATORY if graduate else Readiness.PARTIAL
        is_graduate_career = career.education is not None and career.education.is_graduate
        upper = self.measure_coverage(core, graph.is_upper_division)
        is_short = (bool(graph.departments) and upper < MIN_GRADUATE_UPPER_COVERAGE) or (
            career.license and not graduate and coverage < MIN_LICENSED_COVERAGE
        )
        return Readiness.PARTIAL if is_graduate_career and is_short else Readiness.FULL

    def _is_sufficient(self, career: Career, core: Sequence[CoreSubject], coverage: float) -> bool:
        """Return whether enough is taught, although no department exists for `career`."""
        if not core:
            return False
        # Neighboring subjects add up to no route to a license without the defining one.
        if career.license and not core[0].courses:
            return coverage >= MIN_LICENSED_COVERAGE
        courses, strengths = get_row(self._graph.skill_courses, core[0].skill)
        depth = np.count_nonzero(
            (strengths >= MIN_DISTANT_STRENGTH) & ~self._graph.is_graduate[courses]
        )
        return coverage >= MIN_FULL_COVERAGE * (0.7 if depth >= MIN_DEPTH else 1)

    def is_lower_division(self, core: Sequence[CoreSubject]) -> bool:
        """Return whether `core` is taught only in the first two years of study."""
        upper = self.measure_coverage(core, self._graph.is_upper_division)
        return bool(self._graph.departments) and upper < MIN_UPPER_COVERAGE

    def measure_coverage(self, core: Sequence[CoreSubject], mask: Booleans | None = None) -> float:
        """Return the share of `core` that is taught, by the courses of `mask` if it is given.

        A subject counts more the more central it is, and the fewer other careers share it.
        """
        total = taught = 0.0
        for rank, subject in enumerate(core):
            weight = float(self._graph.skill_specificity[subject.skill]) ** 2 / (1 + rank / 5)
            total += weight
            for course in subject.courses[:1]:
                if (mask is None or mask[course]) and (
                    item := self._find_taught(course, subject.skill)
                ):
                    taught += weight * min(1, item.strength / 0.7)
        return taught / total if total else 0

    def assess_demand(self, demand: Sequence[Demand], courses: Sequence[int]) -> Readiness:
        """Judge a job without a career by the share of its demand that `courses` teach."""
        strengths: dict[int, float] = {}
        for course in courses:
            for item in self._syllabi[course].taught:
                strengths[item.skill] = max(item.strength, strengths.get(item.skill, 0))
        coverage = sum(d.weight * min(1, strengths.get(d.skill, 0) / 0.4) for d in demand)
        if coverage >= MIN_PARTIAL_COVERAGE:
            return Readiness.FULL
        return Readiness.PARTIAL if coverage >= MIN_PARTIAL_COVERAGE / 3 else Readiness.NONE

    def _build_subject(self, skill: int, ranked: list[int], hidden: Collection[int]) -> CoreSubject:
        """Take the best of `ranked`, with the courses of its series that are about `skill`."""
        best = next((course for course in ranked if course not in hidden), None)
        if best is None:
            return CoreSubject(skill, ())

        def filter_series(courses: Sequence[int | None]) -> list[int]:
            teaching = (c for c in courses if c is not None and c in ranked and c not in hidden)
            return [c for c in teaching if (item := self._find_taught(c, skill)) and item.main][:1]

        *_, (first,) = iterate_levels([best], lambda c: filter_series([self._traits[c].previous]))
        series = iterate_levels([first], lambda c: filter_series(self._sequels.get(c, ())))
        item = self._find_taught(first, skill)
        return CoreSubject(skill, tuple(level[0] for level in series), item.quote if item else "")

    def _find_taught(self, course: int, skill: int) -> Taught | None:
        return next((item for item in self._syllabi[course].taught if item.skill == skill), None)
