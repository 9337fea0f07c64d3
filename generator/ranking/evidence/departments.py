"""How well each department fits a job, and whether one exists for the job's career."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Booleans,
    Floats,
    Indices,
    build_count_matrix,
    divide_rows,
    get_row_indices,
    l2_normalize,
    replace_values,
)
from syllabridge.records.careers import Career
from syllabridge.records.courses import Course
from syllabridge.text.embeddings import embed_texts

MIN_DEPARTMENT_SIZE = 5  # courses, from which a share of them means something
# A department is dedicated to a career if it covers this much of the demand, nearly as much as of
# any career's, and its courses either name the career or resemble its field of study.
MIN_DEDICATED_COVERAGE, MIN_DEDICATED_SPECIFICITY = 0.1, 0.6
MIN_MENTION_SHARE, MIN_DEDICATED_SIMILARITY = 0.25, 0.65
MIN_LICENSURE_SIMILARITY = 0.55  # to a licensed career's field, for a department that trains for it
DEDICATED_FACTOR = 2.5  # on its score, so that it beats a neighbor with fuller descriptions


@dataclass(frozen=True)
class CourseFeatures:
    """What the department model is built from. Each has one row per course."""

    teaching: sparse.csr_array
    vectors: Floats
    is_graduate: Booleans
    career_mentions: sparse.csr_array


@dataclass(frozen=True)
class DepartmentModel:
    names: tuple[str, ...]
    courses: sparse.csr_array  # departments by the courses that teach anything
    skill_coverage: sparse.csr_array  # skills by departments, saturating toward 1
    vectors: Floats
    best_coverage: Floats  # per department, of the profile that it covers best
    mention_shares: sparse.csr_array  # careers by departments: the share of courses that name it
    listing_departments: sparse.csr_array  # each distinct set of cross-listed departments
    course_listings: Indices  # each course's row of `listing_departments`
    # Per course: whether it trains for one license, so that other students are not admitted.
    is_licensure_course: Booleans


@dataclass(frozen=True)
class DepartmentFit:
    """Each has one row per job."""

    scores: Floats  # by departments, relative to the job's best
    listing_scores: Floats  # by listings: the best of their departments' scores
    is_dedicated: Booleans  # by departments


def build_department_model(
    courses: Sequence[Course],
    features: CourseFeatures,
    careers: Sequence[Career],
    profiles: sparse.csr_array,
) -> DepartmentModel | None:
    """Return None unless the courses have codes of two or more departments."""
    names = sorted({name for course in courses if course.codes for name in course.departments})
    if len(names) < 2:
        return None
    columns = {name: column for column, name in enumerate(names)}
    listings = [tuple(columns[d] for d in course.departments if d in columns) for course in courses]
    distinct = {listing: row for row, listing in enumerate(dict.fromkeys(listings))}
    listed = build_count_matrix(listings, len(names))
    weights = np.where(features.is_graduate, 0.3, 1) * (np.diff(features.teaching.indptr) > 0)
    membership = replace_values(listed, weights[get_row_indices(listed)])
    # Ten courses on one skill count for little more than two, so that breadth wins.
    totals = (features.teaching.power(2).T @ membership).tocsr()
    coverage = replace_values(totals, totals.data / (totals.data + 0.5))
    career_coverage = (profiles @ coverage).toarray()
    best_coverage = career_coverage.max(axis=0, initial=0)
    sizes = np.maximum(membership.sum(axis=0), MIN_DEPARTMENT_SIZE)
    shares = divide_rows((membership.T @ features.career_mentions.sign()).tocsr(), sizes).T.tocsr()

    is_licensed = np.array([bool(c.license) and c.is_sub_baccalaureate for c in careers], bool)
    licensed_coverage = career_coverage[is_licensed].max(axis=0, initial=0)
    is_licensure = (
        licensed_coverage >= np.maximum(0.9 * best_coverage, MIN_DEDICATED_COVERAGE)
    ) & (features.is_graduate @ listed == 0)
    vectors = l2_normalize(membership.T @ features.vectors)
    fields = [" ".join((each.name, *each.study_fields)) for each in compress(careers, is_licensed)]
    similarity = (embed_texts(fields) @ vectors.T).max(axis=0, initial=0) if fields else 0
    is_named = shares[is_licensed].toarray().max(axis=0, initial=0) >= MIN_MENTION_SHARE / 2
    is_licensure &= is_named | (similarity >= MIN_LICENSURE_SIMILARITY)
    return DepartmentModel(
        names=tuple(names),
        courses=membership.T.tocsr(),
        skill_coverage=coverage,
        vectors=vectors,
        best_coverage=best_coverage,
        mention_shares=shares,
        listing_departments=build_count_matrix(distinct, len(names)),
        course_listings=np.array([distinct[listing] for listing in listings], np.intp),
        is_licensure_course=(listed @ is_licensure > 0) & (listed @ ~is_licensure == 0),
    )


def fit_departments(
    model: DepartmentModel, flow: sparse.csr_array, careers: sparse.csr_array, field_vectors: Floats
) -> DepartmentFit:
    """Score each department for each job. `careers` selects each job's career.

    The score multiplies the demand in `flow` that the department covers, that coverage relative
    to the career that it covers best, and how far its courses resemble or name the job.
    """
    coverage = (flow @ model.skill_coverage).toarray()
    specificity = np.minimum(1, (coverage + 0.01) / (model.best_coverage + 0.01))
    similarity = np.einsum("ik,jk->ij", field_vectors, model.vectors)
    mention_shares = (careers @ model.mention_shares).toarray()
    is_dedicated = (
        (coverage >= MIN_DEDICATED_COVERAGE)
        & (specificity >= MIN_DEDICATED_SPECIFICITY)
        & ((mention_shares >= MIN_MENTION_SHARE) | (similarity >= MIN_DEDICATED_SIMILARITY))
    )
    scores = coverage * np.sqrt(specificity) * (np.maximum(similarity, 0.05) + mention_shares)
    scores = np.where(is_dedicated, DEDICATED_FACTOR * scores, scores)
    scores = (scores / np.maximum(scores.max(axis=1, keepdims=True), 1e-9)).astype(np.float32)

    listings = model.listing_departments
    sizes = np.diff(listings.indptr)
    listing_scores = np.zeros((len(sizes), len(scores)), np.float32)
    listing_scores[sizes == 0] = 1
    for offset in range(sizes.max()):  # several times faster than `np.maximum.reduceat`
        rows = np.flatnonzero(sizes > offset)
        departments = listings.indices[listings.indptr[rows] + offset]
        listing_scores[rows] = np.maximum(listing_scores[rows], scores.T[departments])
    return DepartmentFit(scores, listing_scores.T, is_dedicated)
