"""Ranks the courses that prepare for a concept, at each level.

A candidate teaches one of the concept's prerequisites, or is required by the courses that are about
the concept. Its score is a weighted geometric mean of equation 5 and a prior from the course model
and the registrar's rules: text cannot distinguish "Physics Careers" from "University Physics".
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    gather_cells,
    get_row_indices,
    replace_values,
)
from syllabridge.prerequisites.course_index import ConceptMatrices, CourseIndex, append_concepts
from syllabridge.records.catalog import Level
from syllabridge.records.skills import Preparation
from syllabridge.settings import PrerequisiteSettings

type CoursesByLevel = dict[Level | None, tuple[Preparation, ...]]

# A course's prior is multiplied by 1 + boost * x, where x is:
DEPARTMENT_RULE_BOOST = 200  # the fraction of the concept's departments' rules that name it
SAME_DEPARTMENT_BOOST = 30  # the fraction of the concept's own courses that are in its department
# It is multiplied by each penalty if the course:
TOPIC_PENALTY = 0.5  # has the prerequisite as a topic, not as a main subject
CONCEPT_PENALTY = 0.25  # has the concept as a main subject, and not the prerequisite
SEQUEL_PENALTY = 0.5  # follows a course with the prerequisite as a main subject
LATE_PENALTY = 0.1  # follows a course with the concept as a main subject
LEVEL_PENALTY = 0.4  # per level above the concept's own courses, or beyond one level below them

MIN_REQUIRED_FRACTION = 0.18  # of the concept's main courses, for a required course to be listed
REQUIRED_RELEVANCE = 15  # replaces equation 5 for a course that all of them require
MIN_RELATIVE_SCORE = 0.03  # of a prerequisite's best score at the level
ORDER_MARGIN = 1.01  # the score ratio that puts one course just before another
MAX_SERIES_LENGTH = 4
BATCH_SIZE = 1000  # concepts that are ranked at once
LEVELS = (None, *Level)

_NO_SKILL = -1  # marks a candidate that is required, whatever it teaches


@dataclass(frozen=True, slots=True)
class _Candidates:
    """Parallel arrays with one element per (concept, prerequisite, course)."""

    concepts: Indices  # indices in the batch
    groups: Indices  # equal for one (concept, prerequisite)
    skills: Indices  # the prerequisite, or `_NO_SKILL`
    courses: Indices
    scores: Floats


def rank_courses(
    index: CourseIndex,
    prerequisites: Mapping[int, Sequence[int]],
    settings: PrerequisiteSettings,
    extra_names: Sequence[str] = (),
) -> list[CoursesByLevel]:
    """Rank courses for each concept's `prerequisites`, or for the concept if it has none.

    Concept indices past the vocabulary's skills refer to `extra_names`, matched by text only.
    """
    matrices = append_concepts(index, extra_names) if extra_names else index.skill_matrices
    prior_weight = settings.boosts.registrar
    sequels = _find_sequels(index, matrices.main_subjects)
    rankings: list[CoursesByLevel] = []
    for batch in batched(prerequisites, BATCH_SIZE, strict=False):
        concepts = np.array(batch)
        uses_rules = np.array([bool(prerequisites[item] and prior_weight) for item in batch])
        candidates = _list_candidates(
            matrices.relevance,
            [prerequisites[concept] or [concept] for concept in batch],
            _find_required_courses(index, matrices, sequels, concepts, uses_rules),
        )
        priors = _compute_priors(index, matrices, sequels, concepts, candidates)
        scores = candidates.scores ** (1 - prior_weight) * priors**prior_weight
        candidates = replace(candidates, scores=scores)
        rankings += _select_courses(index, candidates, len(batch), settings.courses)
    return rankings


def _find_sequels(index: CourseIndex, main_subjects: sparse.csr_array) -> sparse.csr_array:
    """Return concepts by courses: nonzero if the course follows one that is about the concept."""
    sequels = main_subjects @ index.predecessors.T
    for _ in range(MAX_SERIES_LENGTH - 2):
        sequels = sequels + sequels @ index.predecessors.T
    return sparse.csr_array(sequels)


def _find_required_courses(
    index: CourseIndex,
    matrices: ConceptMatrices,
    sequels: sparse.csr_array,
    concepts: Indices,
    mask: NDArray[np.bool_],
) -> sparse.csr_array:
    """Return `concepts` by courses: the fraction of the concept's main courses that follow it.

    Rows outside `mask` are empty. So are the cells of the concept's main courses and `sequels`.
    """
    fractions = matrices.main_courses[concepts] @ index.predecessors
    is_excluded = (matrices.main_subjects[concepts] + sequels[concepts]).sign()
    fractions = sparse.csr_array(fractions - fractions * is_excluded)
    is_kept = mask[get_row_indices(fractions)] & index.is_eligible[fractions.indices]
    is_kept &= fractions.data >= MIN_REQUIRED_FRACTION
    return replace_values(fractions, fractions.data * is_kept)


def _list_candidates(
    relevance: sparse.csr_array, targets: Sequence[Sequence[int]], required: sparse.csr_array
) -> _Candidates:
    """List the courses that teach each concept's `targets`, then its `required` courses."""
    indices, skills = np.arange(len(targets)), np.concatenate(targets)
    scores = sparse.vstack([relevance[skills], REQUIRED_RELEVANCE * required], format="csr")
    groups = get_row_indices(scores)
    return _Candidates(
        concepts=np.r_[np.repeat(indices, list(map(len, targets))), indices][groups],
        groups=groups,
        skills=np.r_[skills, np.full(len(targets), _NO_SKILL)][groups],
        courses=scores.indices,
        scores=scores.data,
    )


def _compute_priors(
    index: CourseIndex,
    matrices: ConceptMatrices,
    sequels: sparse.csr_array,
    concepts: Indices,
    candidates: _Candidates,
) -> Floats:
    """Return the product of the boosts and penalties for each of `candidates`."""
    corpus, courses, rows = index.corpus, candidates.courses, candidates.concepts
    own_courses = matrices.own_courses[concepts]
    own_departments = own_courses @ index.departments

    def get_cells(matrix: sparse.csr_array, row_indices: Indices) -> Floats:
        return np.asarray(gather_cells(sparse.csr_array(matrix), row_indices, courses), np.float64)

    skills = candidates.skills  # `_NO_SKILL` reads the last row, and its factors are discarded
    is_main = get_cells(matrices.main_subjects, skills) > 0
    subject_factors = [
        get_cells(matrices.strengths, skills),
        TOPIC_PENALTY**~is_main,
        CONCEPT_PENALTY ** (get_cells(matrices.main_subjects, concepts[rows]) > is_main),
        SEQUEL_PENALTY ** (get_cells(sequels, skills) > 0),
    ]
    level_difference = corpus.difficulty[courses] - (own_courses @ corpus.difficulty)[rows]
    department_fractions = own_departments.toarray()[rows, index.department_indices[courses]]
    factors = [
        index.base_priors[courses],
        LATE_PENALTY ** ((skills != concepts[rows]) & (get_cells(sequels, concepts[rows]) > 0)),
        np.where(skills == _NO_SKILL, 1, np.prod(subject_factors, axis=0)),
        1 + DEPARTMENT_RULE_BOOST * get_cells(own_departments @ index.department_rules, rows),
        1 + SAME_DEPARTMENT_BOOST * department_fractions,
        LEVEL_PENALTY ** np.maximum(np.maximum(level_difference, -1 - level_difference), 0),
    ]
    return np.asarray(np.prod(factors, axis=0))


def _select_courses(
    index: CourseIndex, candidates: _Candidates, concept_count: int, limit: int
) -> list[CoursesByLevel]:
    """Select `limit` courses per concept and level, round-robin over the prerequisites.

    An entry is a (concept, course) pair. Its score is the sum over its candidates.
    """
    levels, groups = index.levels, candidates.groups
    keys = candidates.concepts.astype(np.int64) * len(levels) + candidates.courses
    keys, candidate_entries = np.unique(keys, return_inverse=True)
    concepts, courses = np.divmod(keys, max(1, len(levels)))
    sums = np.bincount(candidate_entries, candidates.scores, len(keys))
    totals = _raise_introductions(index, concepts, courses, sums)
    totals = _lower_special_courses(concepts, index.is_special[courses], totals)
    candidate_scores = _raise_introductions(index, groups, candidates.courses, candidates.scores)
    order = np.lexsort((candidates.courses, -candidate_scores, groups))

    selections = []
    for level in LEVELS:
        cells = order[(levels == level)[candidates.courses[order]]] if level else order
        ranks, scores = _enumerate_runs(groups[cells]), candidate_scores[cells]
        best_scores = scores[np.arange(len(cells)) - ranks]
        is_kept = (ranks < limit) & (scores >= MIN_RELATIVE_SCORE * best_scores)
        entries, ranks = candidate_entries[cells[is_kept]], ranks[is_kept]
        entries = entries[np.lexsort((-totals[entries], ranks, concepts[entries]))]
        _, first_positions = np.unique(entries, return_index=True)
        entries = entries[np.sort(first_positions)]
        entries = entries[_enumerate_runs(concepts[entries]) < limit]
        selections.append(entries[np.lexsort((entries, -totals[entries], concepts[entries]))])

    selected = np.unique(np.concatenate(selections))
    covers: dict[int, tuple[int, ...]] = dict.fromkeys(selected.tolist(), ())
    is_selected = np.isin(candidate_entries, selected) & (candidates.skills != _NO_SKILL)
    selected_skills = candidates.skills[is_selected].tolist()
    for entry, skill in zip(candidate_entries[is_selected].tolist(), selected_skills, strict=True):
        covers[entry] += (skill,)
    columns = courses[selected].tolist(), totals[selected].tolist(), covers.values()
    record_by_entry = dict(zip(covers, map(Preparation, *columns, strict=True), strict=True))
    by_level = []
    for entries in selections:
        offsets = np.searchsorted(concepts[entries], np.arange(concept_count + 1)).tolist()
        records = tuple(map(record_by_entry.__getitem__, entries.tolist()))
        by_level.append([records[start:end] for start, end in pairwise(offsets)])
    return [dict(zip(LEVELS, lists, strict=True)) for lists in zip(*by_level, strict=True)]


def _raise_introductions(
    index: CourseIndex, groups: Indices, courses: Indices, scores: NDArray[np.floating]
) -> NDArray[np.floating]:
    """Return `scores` with each course raised above its sequel in the same one of `groups`."""
    offsets = groups.astype(np.int64) * len(index.levels)
    keys, previous = offsets + courses, index.previous_courses[courses]
    order = np.argsort(keys, kind="stable")
    sequels = np.flatnonzero((previous >= 0) & np.isin(offsets + previous, keys))
    introductions = order[np.searchsorted(keys[order], offsets[sequels] + previous[sequels])]
    scores = scores.copy()
    for _ in range(MAX_SERIES_LENGTH - 1):
        np.maximum.at(scores, introductions, ORDER_MARGIN * scores[sequels])
    return scores


def _lower_special_courses(
    concepts: Indices, is_special: NDArray[np.bool_], scores: NDArray[np.floating]
) -> NDArray[np.floating]:
    """Return `scores` with each special course capped below its concept's ordinary courses."""
    minima = np.full(concepts.max(initial=0) + 1, np.inf)
    np.minimum.at(minima, concepts[~is_special], scores[~is_special])
    return np.where(is_special, np.minimum(scores, minima[concepts] / ORDER_MARGIN), scores)


def _enumerate_runs(values: Indices) -> Indices:
    """Return each element's zero-based index within its run of equal `values`."""
    indices = np.arange(len(values))
    return indices - np.maximum.accumulate(indices * (np.diff(values, prepend=-1) != 0))
