"""The scorer: a weighted product of named features, for (job, course) pairs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Booleans,
    Floats,
    Indices,
    build_count_matrix,
    compute_row_maxima,
    gather_cells,
    get_row,
    get_row_indices,
    normalize_by_max,
    replace_values,
    select_top_k,
)
from syllabridge.jobs.title_words import RELATED_ROLES
from syllabridge.ranking.evidence.departments import DepartmentFit, fit_departments
from syllabridge.ranking.evidence.graph import CourseGraph, WordingModel
from syllabridge.ranking.evidence.weights import Weights
from syllabridge.records.advice import Job
from syllabridge.records.careers import Education
from syllabridge.text.embeddings import embed_texts
from syllabridge.text.normalization import normalize_text
from syllabridge.text.terms import count_terms

CANDIDATE_COUNT = 100  # per job
MAX_DEPENDENT_COUNT = 6  # beyond this, a course is no more of a gateway
MENTION_FACTOR = 6  # naming the career itself, against sharing words with its names
MIN_LICENSURE_FIT = 0.5  # below this, a licensure program is another profession's
MAX_CURRICULUM_SIZE = 24  # a larger department offers several programs, or electives
FEEDBACK_COUNT = 20  # the best candidates, whose wording the others are compared with


@dataclass(frozen=True)
class Pairs:
    """Parallel arrays of job rows and course indices."""

    rows: Indices
    courses: Indices

    def gather_values(self, matrix: sparse.csr_array) -> Floats:
        """Return each pair's value in `matrix`, which is jobs by courses."""
        return np.asarray(gather_cells(matrix, self.rows, self.courses), np.float32)


class BatchScorer:
    """Scores courses for one batch of jobs."""

    def __init__(
        self,
        jobs: Sequence[Job],
        demand: sparse.csr_array,
        program_courses: sparse.csr_array,
        graph: CourseGraph,
        weights: Weights,
    ) -> None:
        """`program_courses` is jobs by courses: 1 if required by its program, 0.5 if listed."""
        self._graph, self._weights, self._program_courses = graph, weights, program_courses
        flow = demand @ graph.skill_edges
        # What sets a job apart from its siblings ranks above the foundations that they share.
        specific = demand.data * graph.skill_specificity[demand.indices] ** weights.specificity
        specific_flow = replace_values(demand, specific) @ graph.skill_edges
        field_vectors = embed_texts([" ".join(_list_field_names(job)) for job in jobs])
        self._naming = self._match_names(jobs, graph.wording) if graph.wording else None
        self._fit: DepartmentFit | None = None
        if graph.departments:
            careers = self._select_careers(jobs)
            self._fit = fit_departments(graph.departments, flow, careers, field_vectors)
        educations = [job.career.education if job.career else None for job in jobs]
        self._is_sub_baccalaureate = np.array(
            [bool(job.career and job.career.is_sub_baccalaureate) for job in jobs]
        )
        self._is_professional = np.array([each is Education.PROFESSIONAL for each in educations])

        walk = normalize_by_max(specific_flow @ graph.skill_courses)
        pairs = Pairs(get_row_indices(walk), walk.indices)
        estimates = (walk.data + weights.smoothing) ** weights.walk * self.check_access(pairs)
        estimates *= (self.get_department_fit(pairs) + 1e-3) ** weights.department
        estimates *= self._score_naming(pairs)
        self._candidates = select_top_k(replace_values(walk, estimates), CANDIDATE_COUNT)
        self._pairs = pairs = Pairs(get_row_indices(self._candidates), self._candidates.indices)
        self._walk = pairs.gather_values(walk)

    def score_candidates(self) -> sparse.csr_array:
        """Return jobs by courses. Each job's best candidate has the score 1."""
        weights, pairs = self._weights, self._pairs
        scores = self.score_pairs(pairs, self._walk)
        scores *= (self.get_department_fit(pairs) + 1e-3) ** weights.department
        scores *= self._score_naming(pairs)
        if self._graph.wording:
            scores = self._apply_feedback(scores, self._graph.wording)
        return self._normalize_scores(scores)

    def score_pairs(self, pairs: Pairs, walk: Floats) -> Floats:
        """Multiply the features that rank both a job's list and the courses of one subject."""
        graph, weights, courses = self._graph, self._weights, pairs.courses
        gateway = 1 + np.minimum(graph.dependent_counts[courses], MAX_DEPENDENT_COUNT) / 3
        barrier_count = self.check_above_level(pairs).astype(np.float32) + graph.is_variant[courses]
        scores = (
            (walk + weights.smoothing) ** weights.walk
            * (1 + pairs.gather_values(self._program_courses)) ** weights.program
            * gateway**weights.gateway
            * np.exp(-barrier_count) ** weights.access
        )
        return np.asarray(scores, np.float32)

    def check_above_level(self, pairs: Pairs) -> Booleans:
        """Return whether each course belongs to a higher degree than its job usually needs."""
        graph, rows, courses = self._graph, pairs.rows, pairs.courses
        return np.where(
            self._is_sub_baccalaureate[rows],
            graph.is_upper_division[courses],
            graph.is_graduate[courses] & ~self._is_professional[rows],
        )

    def count_dependents(self, pairs: Pairs) -> Floats:
        """Return how many of the job's candidates need each course, weighted by department."""
        candidates = self._pairs
        is_undergraduate = ~self._graph.is_graduate[candidates.courses]
        weights = self.get_department_fit(candidates) ** 2 * is_undergraduate
        return pairs.gather_values(
            replace_values(self._candidates, weights) @ self._graph.prerequisites
        )

    def check_access(self, pairs: Pairs) -> Floats:
        """Return 0 for a course that a student on the way to the job cannot enroll in, else 1."""
        graph, rows, courses = self._graph, pairs.rows, pairs.courses
        is_closed = graph.is_restricted[courses] & ~self._is_professional[rows]
        is_closed |= graph.is_graduate[courses] & self._is_sub_baccalaureate[rows]
        if graph.departments:
            is_distant = self.get_department_fit(pairs) < MIN_LICENSURE_FIT
            is_closed |= graph.departments.is_licensure_course[courses] & is_distant
        return (~is_closed).astype(np.float32)

    def get_department_fit(self, pairs: Pairs) -> Floats:
        """Return the fit of each course's best department, from 0 to 1.

        A course that a matched program requires counts as one of the best department's.
        """
        departments = self._graph.departments
        if not departments or not self._fit:
            return np.ones(len(pairs.rows), np.float32)
        fit = self._fit.listing_scores[pairs.rows, departments.course_listings[pairs.courses]]
        if self._program_courses.nnz and self._weights.program:
            fit = np.maximum(fit, 0.5 * pairs.gather_values(self._program_courses))
        return np.asarray(fit, np.float32)

    def list_best_departments(self) -> list[str]:
        """Return the name of the department that fits each job best; empty if none does."""
        if not self._graph.departments or not self._fit:
            return [""] * len(self._is_professional)
        scores, names = self._fit.scores, np.array(self._graph.departments.names, object)
        return list(np.where(scores.any(axis=1), names[scores.argmax(axis=1)], ""))

    def has_dedicated_department(self, row: int) -> bool:
        return self._fit is not None and bool(self._fit.is_dedicated[row].any())

    def list_curriculum(self, row: int) -> tuple[int, ...]:
        """Return the courses of the job's best department, if that is one program for the job."""
        if not self._graph.departments or not self._fit:
            return ()
        best = int(self._fit.scores[row].argmax())
        courses = get_row(self._graph.departments.courses, best)[0]
        pairs = Pairs(np.full(len(courses), row), courses)
        is_open = (self.check_access(pairs) > 0) & ~self.check_above_level(pairs)
        courses = courses[is_open & ~self._graph.is_variant[courses]]
        is_program = self._fit.is_dedicated[row, best] and len(courses) <= MAX_CURRICULUM_SIZE
        return tuple(sorted(courses.tolist())) if is_program else ()

    def _select_careers(self, jobs: Sequence[Job]) -> sparse.csr_array:
        rows = self._graph.career_rows
        return build_count_matrix(
            ([rows[job.career.name]] if job.career else [] for job in jobs), len(rows)
        )

    def _score_naming(self, pairs: Pairs) -> Floats | float:
        if self._naming is None:
            return 1
        return (pairs.gather_values(self._naming) + self._weights.smoothing) ** self._weights.naming

    def _match_names(self, jobs: Sequence[Job], model: WordingModel) -> sparse.csr_array:
        """Return jobs by courses, from 0 to 1: the terms of the job's names that a course uses."""
        texts = (normalize_text(" . ".join(_list_job_names(job))) for job in jobs)
        terms = count_terms(texts).align_columns(model.term_codes)
        course_counts = np.diff(model.term_courses.indptr)[terms.indices]
        idf = np.log1p(model.term_courses.shape[1] / course_counts)
        terms = replace_values(
            terms,
            np.sqrt(terms.data)
            * idf
            * (1 + (model.term_codes[terms.indices] >> np.uint64(32) > 0)),
        )
        mentions = self._select_careers(jobs) @ model.career_mentions
        return normalize_by_max(
            normalize_by_max(terms @ model.term_courses) + MENTION_FACTOR * mentions
        )

    def _apply_feedback(self, scores: Floats, model: WordingModel) -> Floats:
        """Let courses lend each other weight, as a department would: by wording, then by series."""
        weights, pairs = self._weights, self._pairs
        best = select_top_k(self._normalize_scores(scores), FEEDBACK_COUNT)
        own = pairs.gather_values(best)
        # Rocchio's feedback, in which a course's similarity to itself counts for only a quarter.
        terms = model.terms[pairs.courses]
        to_best = pairs.gather_values(best @ model.terms @ model.terms.T)
        to_others = np.maximum(to_best - own * terms.power(2).sum(axis=1), 0)
        scores = (
            scores
            * (self._scale_to_best(to_others + own / 4) + weights.smoothing / 2) ** weights.wording
        )
        in_series = pairs.gather_values(self._normalize_scores(scores).power(2) @ model.series)
        series = np.sqrt(self._scale_to_best(in_series)) + weights.smoothing
        return np.asarray(scores * series**weights.series, np.float32)

    def _scale_to_best(self, values: Floats) -> Floats:
        maxima = compute_row_maxima(self._candidates, values.astype(np.float32))
        return values / np.maximum(maxima, 1e-9)[self._pairs.rows]

    def _normalize_scores(self, scores: Floats) -> sparse.csr_array:
        return replace_values(self._candidates, self._scale_to_best(scores))


def _list_field_names(job: Job) -> list[str]:
    fields = job.career.study_fields if job.career else ()
    return [job.name, *fields[:1], *fields]


def _list_job_names(job: Job) -> list[str]:
    """Return the job's name, also with each equivalent role noun, and its career's other names."""
    field, _, role = job.name.lower().rpartition(" ")
    family = RELATED_ROLES.get(role)
    names = [job.name, *(f"{field} {r}" for r, f in RELATED_ROLES.items() if f == family)]
    if career := job.career:
        names += [career.name, *career.aliases, *career.study_fields]
    return names
