"""Indexes what each course teaches, and the facts about it that no concept affects.

A course teaches a skill only if its `Syllabus.taught` says so. Teaching a part, a parent or a
prerequisite of the skill does not count.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    build_count_matrix,
    l1_normalize_rows,
    replace_values,
    select_top_k,
)
from syllabridge.prerequisites.corpus import (
    Corpus,
    TermIndex,
    build_term_index,
    compute_relevance,
    find_occurrences,
    find_title_occurrences,
)
from syllabridge.records.courses import Course
from syllabridge.records.skills import Syllabus
from syllabridge.records.traits import CourseTraits
from syllabridge.settings import Boosts
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name

# A course's prior is multiplied by each penalty if the course:
GRADUATE_PENALTY = 0.25  # is a graduate course
LOW_CREDIT_PENALTY = 0.5  # has under half of the median credits
VARIANT_PENALTY = 0.25  # is a service or honors version, or a lab
SPECIAL_PENALTY = 0.25  # is remedial, noncredit or restricted

OWN_COURSE_COUNT = 10  # the top courses that represent a concept
BROADER_WEIGHT = 0.3  # of its broader skills' courses, relative to its own
LITERAL_STRENGTH = 0.3  # of a name outside the vocabulary that only a description contains


@dataclass(frozen=True, slots=True)
class ConceptMatrices:
    """Each field is concepts by courses."""

    relevance: sparse.csr_array  # equation 5, for the eligible courses that teach the concept
    strengths: sparse.csr_array  # `Taught.strength`
    main_subjects: sparse.csr_array  # 1 where `Taught.main`
    own_courses: sparse.csr_array  # weights of its top courses and its broader skills' courses
    main_courses: sparse.csr_array  # weights of the top courses with it as a main subject


@dataclass(frozen=True)
class CourseIndex:
    corpus: Corpus
    term_index: TermIndex
    skill_matrices: ConceptMatrices
    levels: NDArray[np.str_]
    is_eligible: NDArray[np.bool_]  # neither a placeholder course nor hidden
    is_special: NDArray[np.bool_]  # remedial, noncredit or restricted
    base_priors: Floats  # the factors that do not depend on the concept
    previous_courses: Indices  # `CourseTraits.previous`, or -1
    predecessors: sparse.csr_array  # courses by the courses that their rule or series puts first
    department_indices: Indices  # each course's home department; 0 if it has none
    departments: sparse.csr_array  # courses by departments
    department_rules: sparse.csr_array  # departments by required courses; each row sums to 1


def build_course_index(
    vocabulary: Vocabulary,
    courses: Sequence[Course],
    syllabi: Sequence[Syllabus],
    traits: Sequence[CourseTraits],
    corpus: Corpus,
    hidden_courses: Collection[int],
    boosts: Boosts,
) -> CourseIndex:
    term_index = build_term_index(
        [
            (boosts.title, corpus.titles),
            (boosts.description, corpus.descriptions),
            (boosts.skills, _build_keyword_field(vocabulary, courses, syllabi)),
        ]
    )
    is_eligible = np.array(
        [
            not (syllabus.shell or item.placeholder or index in hidden_courses)
            for index, (syllabus, item) in enumerate(zip(syllabi, traits, strict=True))
        ],
        bool,
    )
    is_special = np.array([t.remedial or t.noncredit or t.restricted for t in traits], bool)
    department_names = sorted({name for course in courses for name in course.departments})
    columns = {name: column for column, name in enumerate(department_names, 1)}
    home_columns = [[columns[name] for name in course.departments[:1]] for course in courses]
    departments = build_count_matrix(home_columns, len(columns) + 1)
    series = [[] if item.previous is None else [item.previous] for item in traits]
    return CourseIndex(
        corpus=corpus,
        term_index=term_index,
        skill_matrices=_build_skill_matrices(vocabulary, syllabi, term_index, is_eligible),
        levels=np.array([course.level or "" for course in courses], str),
        is_eligible=is_eligible,
        is_special=is_special,
        base_priors=_compute_base_priors(courses, traits, corpus) * SPECIAL_PENALTY**is_special,
        previous_courses=np.array([(*row, -1)[0] for row in series], np.intp),
        predecessors=(corpus.requires + build_count_matrix(series, len(courses))).sign(),
        department_indices=np.array([(*row, 0)[0] for row in home_columns], np.intp),
        departments=departments,
        department_rules=l1_normalize_rows(sparse.csr_array(departments.T @ corpus.requires)),
    )


def append_concepts(index: CourseIndex, names: Sequence[str]) -> ConceptMatrices:
    """Return the skills' matrices, plus a row for each of `names`, which match by text only."""
    occurrences = sparse.csr_array(find_occurrences(index.corpus, names) * index.is_eligible)
    main_subjects = sparse.csr_array(find_title_occurrences(index.corpus, names) * occurrences)
    strengths = (LITERAL_STRENGTH * occurrences).maximum(main_subjects)
    skills = index.skill_matrices
    blocks = (
        (skills.relevance, compute_relevance(index.term_index, names, occurrences)),
        (skills.strengths, strengths),
        (skills.main_subjects, main_subjects),
        (skills.own_courses, _weight_top_courses(strengths)),
        (skills.main_courses, _weight_top_courses(main_subjects)),
    )
    return ConceptMatrices(*(sparse.vstack(pair, format="csr") for pair in blocks))


def _build_skill_matrices(
    vocabulary: Vocabulary,
    syllabi: Sequence[Syllabus],
    term_index: TermIndex,
    is_eligible: NDArray[np.bool_],
) -> ConceptMatrices:
    skill_count = len(vocabulary.skills)
    rows = [s.taught if eligible else () for s, eligible in zip(syllabi, is_eligible, strict=True)]
    # Sorted by skill, the records are parallel to the stored cells of `taught`.
    records = [item for row in rows for item in sorted(row, key=lambda item: item.skill)]
    taught = build_count_matrix(([item.skill for item in row] for row in rows), skill_count)
    strengths = replace_values(taught, np.array([item.strength for item in records])).T.tocsr()
    main_subjects = replace_values(taught, np.array([item.main for item in records])).T.tocsr()
    broader = l1_normalize_rows(
        build_count_matrix((skill.broader for skill in vocabulary.skills), skill_count)
    )
    own_courses = _weight_top_courses(strengths)
    return ConceptMatrices(
        relevance=compute_relevance(term_index, vocabulary.names, strengths),
        strengths=strengths,
        main_subjects=main_subjects,
        own_courses=l1_normalize_rows(own_courses + BROADER_WEIGHT * broader @ own_courses),
        main_courses=_weight_top_courses(strengths * main_subjects),
    )


def _weight_top_courses(strengths: sparse.csr_array) -> sparse.csr_array:
    return l1_normalize_rows(select_top_k(strengths, OWN_COURSE_COUNT).power(3))


def _compute_base_priors(
    courses: Sequence[Course], traits: Sequence[CourseTraits], corpus: Corpus
) -> Floats:
    credits = [course.credits for course in courses if course.credits]
    threshold = 0.5 * np.median(credits) if credits else 0
    is_low_credit = [item.credits is not None and item.credits < threshold for item in courses]
    is_variant = [item.service or item.honors or item.lecture is not None for item in traits]
    factors = [
        1 + np.log1p(corpus.requires.sum(axis=0)),
        GRADUATE_PENALTY ** np.array([course.graduate for course in courses]),
        LOW_CREDIT_PENALTY ** np.array(is_low_credit),
        VARIANT_PENALTY ** np.array(is_variant),
    ]
    return np.asarray(np.prod(factors, axis=0), np.float32)


def _build_keyword_field(
    vocabulary: Vocabulary, courses: Sequence[Course], syllabi: Sequence[Syllabus]
) -> list[str]:
    """Return each course's tags, followed by the names of its skills and of their ancestors."""
    keys = [normalize_name(name) for name in vocabulary.names]
    keywords = [
        " ".join(keys[other] for other in (skill, *sorted(ancestors)))
        for skill, ancestors in enumerate(vocabulary.ancestors)
    ]
    return [
        " ".join(
            [*map(normalize_name, course.tags), *(keywords[item.skill] for item in syllabus.taught)]
        )
        for course, syllabus in zip(courses, syllabi, strict=True)
    ]
