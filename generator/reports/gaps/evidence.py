"""The careers that a curriculum is judged by, and the employers that request each skill."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from syllabridge.algorithms.matrices import Indices, get_row
from syllabridge.jobs.job_index import JobIndex
from syllabridge.ranking.evidence.ranker import EvidenceRanker
from syllabridge.records.advice import Advice, JobKind
from syllabridge.records.careers import Education

MIN_CAREER_COUNT = 5  # that must meet a threshold, unless they hold most of the postings


@dataclass(frozen=True, slots=True)
class EvidenceThreshold:
    """The postings and employers that must request a skill, within one career."""

    postings: int
    employers: int


EVIDENCE_THRESHOLDS = tuple(
    EvidenceThreshold(*counts) for counts in ((4, 3), (3, 2), (2, 1), (1, 1))
)
"""The default threshold, then fallbacks for a catalog with few postings or few employers."""


@dataclass(frozen=True, slots=True)
class CareerEvidence:
    """A career with the postings of all its titles. No posting belongs to two careers."""

    advice: Advice
    postings: int
    employers: int
    employers_by_skill: dict[int, list[int]]  # the employer of each posting that requests it

    @property
    def name(self) -> str:
        return self.advice.job.name

    @property
    def education(self) -> Education | None:
        return self.advice.job.career.education if self.advice.job.career else None


@dataclass(frozen=True, slots=True)
class CareerSelection:
    threshold: EvidenceThreshold
    careers: list[CareerEvidence]


def select_careers(job_index: JobIndex, ranker: EvidenceRanker) -> CareerSelection:
    """Return each career, and each job outside any career that has evidence of its own."""
    queries = [
        query
        for query in ranker.jobs
        if query.job.kind is JobKind.CAREER
        or (query.job.career is None and query.job.kind is JobKind.SPECIALTY)
    ]
    careers = []
    for query, advice in zip(queries, ranker.advise_jobs(queries), strict=True):
        if query.job.career:
            rows = job_index.get_career_rows(query.job_index)
        else:
            rows = np.flatnonzero(job_index.job_indices == query.job_index)
        careers.append(_collect_evidence(job_index, advice, rows))
    return CareerSelection(_choose_threshold(careers), careers)


def _collect_evidence(job_index: JobIndex, advice: Advice, rows: Indices) -> CareerEvidence:
    employers = job_index.employer_indices[rows].tolist()
    employers_by_skill = defaultdict(list)
    for row, employer in zip(rows.tolist(), employers, strict=True):
        for skill in get_row(job_index.skills, row)[0].tolist():
            employers_by_skill[skill].append(employer)
    return CareerEvidence(advice, len(rows), len(set(employers)), dict(employers_by_skill))


def _choose_threshold(careers: list[CareerEvidence]) -> EvidenceThreshold:
    """Return the highest threshold that enough of `careers` meet."""
    total = sum(career.postings for career in careers)
    for threshold in EVIDENCE_THRESHOLDS:
        counts = [
            career.postings
            for career in careers
            if career.postings >= threshold.postings and career.employers >= threshold.employers
        ]
        if not total or len(counts) >= MIN_CAREER_COUNT or 2 * sum(counts) > total:
            break
    return threshold
