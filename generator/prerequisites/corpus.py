"""The courses as a corpus: where concepts occur, and equation 5 of the prerequisites paper.

    S(K, C) = queryNorm(K) * coord(K, C) * sum of TF(t) * IDF(t)^2 * boost * norm

The sum runs over the concept's terms t and the course's fields. TF and IDF are equation 1's.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    build_count_matrix,
    divide_rows,
    replace_values,
)
from syllabridge.prerequisites.features import dot_rows
from syllabridge.prerequisites.training_data import Examples
from syllabridge.records.catalog import Level
from syllabridge.records.courses import Course
from syllabridge.records.rules import list_course_rules
from syllabridge.records.skills import Syllabus
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import STOPWORDS, normalize_name
lazy from syllabridge.skills.phrases import PhraseMatcher

MIN_IDF = 0.1  # equation 1's is not positive for a term in nearly every course of a tiny catalog
BATCH_SIZE = 1000  # concepts that are scored at once

_DIFFICULTY = {Level.BEGINNER: 0, Level.INTERMEDIATE: 1, None: 1, Level.ADVANCED: 2}
_UNCONDITIONAL_COLUMNS = [0, 1, 4, 5]  # of `compute_paper_features`


@dataclass(frozen=True)
class Corpus:
    """The courses' normalized text, difficulty, skills and enrollment rules."""

    skill_by_form: dict[str, int]
    titles: list[str]
    descriptions: list[str]
    difficulty: Floats
    taught_skills: sparse.csr_array  # skills by courses
    title_skills: sparse.csr_array  # skills by courses
    requires: sparse.csr_array  # courses by the courses that their rules name


@dataclass(frozen=True)
class TermIndex:
    """The per-course factors of equation 5."""

    term_rows: dict[str, int]
    weights: sparse.csr_array  # terms by courses: TF * boost * norm, summed over fields
    idf: Floats  # the last value is for a term that no course contains


def build_corpus(
    vocabulary: Vocabulary, courses: Sequence[Course], syllabi: Sequence[Syllabus]
) -> Corpus:
    skill_count = len(vocabulary.skills)
    taught = ([item.skill for item in syllabus.taught] for syllabus in syllabi)
    in_title = ([item.skill for item in syllabus.taught if item.in_title] for syllabus in syllabi)
    rules = (list_course_rules(course.requirement.rule) for course in courses)
    required = ([rule.course for rule in leaves if rule.course is not None] for leaves in rules)
    return Corpus(
        skill_by_form=vocabulary.index,
        titles=[normalize_name(course.title) for course in courses],
        descriptions=[normalize_name(" ".join(course.content)) for course in courses],
        difficulty=np.array([_DIFFICULTY[item.level] + item.graduate for item in courses], float),
        taught_skills=sparse.csr_array(build_count_matrix(taught, skill_count).T),
        title_skills=sparse.csr_array(build_count_matrix(in_title, skill_count).T),
        requires=build_count_matrix(required, len(courses)).sign(),
    )


def find_occurrences(corpus: Corpus, names: Sequence[str]) -> sparse.csr_array:
    """Return `names` by courses: 1 where the course contains the name or an alias of it."""
    keys = [normalize_name(name) for name in names]
    matcher = PhraseMatcher(key or "\0" for key in keys)
    literal_matches = (
        [index for index, _, _ in matcher.find_matches(f"{title} . {description}") if keys[index]]
        for title, description in zip(corpus.titles, corpus.descriptions, strict=True)
    )
    skills = ([corpus.skill_by_form[key]] if key in corpus.skill_by_form else [] for key in keys)
    alias_matches = build_count_matrix(skills, corpus.taught_skills.shape[0]) @ corpus.taught_skills
    literal_counts = build_count_matrix(literal_matches, len(names)).T
    return sparse.csr_array(literal_counts + alias_matches).sign()


def find_title_occurrences(corpus: Corpus, names: Sequence[str]) -> sparse.csr_array:
    """Return `names` by courses: 1 where the course's title contains the name."""
    keys = [f" {normalize_name(name)} " for name in names]
    titles = [f" {title} " for title in corpus.titles]
    rows = ([index for index, title in enumerate(titles) if key in title] for key in keys)
    return build_count_matrix(rows, len(titles))


def compute_paper_features(
    occurrences: sparse.csr_array, concepts: Indices, prerequisites: Indices
) -> Floats:
    """Return P(a), P(b), P(a|b), P(b|a), P(a,b) and PD(a,b) of the paper's table 1.

    `occurrences` is names by courses. PD is the union, as in the paper's formula.
    """
    course_count, counts = max(1, occurrences.shape[1]), occurrences.sum(axis=1)
    a_count, b_count = counts[concepts], counts[prerequisites]
    joint_count = dot_rows(occurrences, concepts, occurrences, prerequisites)
    return np.column_stack(
        [
            a_count / course_count,
            b_count / course_count,
            joint_count / np.maximum(b_count, 1),
            joint_count / np.maximum(a_count, 1),
            joint_count / course_count,
            (a_count + b_count - joint_count) / course_count,
        ]
    )


def compute_corpus_features(corpus: Corpus, pairs: Examples, *, from_rules: bool = False) -> Floats:
    """Return the paper's features, the difficulty difference, and rule counts in each direction.

    If `pairs` were derived `from_rules`, one rule is subtracted so that the label does not leak.
    """
    concepts, prerequisites = pairs.concepts, pairs.prerequisites
    occurrences = find_occurrences(corpus, pairs.names)
    counts = occurrences.sum(axis=1)
    paper_features = compute_paper_features(occurrences, concepts, prerequisites)
    paper_features[:, _UNCONDITIONAL_COLUMNS] = np.log1p(
        paper_features[:, _UNCONDITIONAL_COLUMNS] * occurrences.shape[1]
    )
    mean_difficulty = corpus.difficulty.mean() if len(corpus.difficulty) else 0
    difficulty = (occurrences @ corpus.difficulty + mean_difficulty) / (counts + 1)
    required_courses = (occurrences @ corpus.requires).astype(np.float32)
    features = [paper_features, difficulty[concepts] - difficulty[prerequisites]]
    for sources, targets in ((concepts, prerequisites), (prerequisites, concepts)):
        rule_counts = dot_rows(required_courses, sources, occurrences, targets) - from_rules
        features.append(np.sqrt(np.maximum(rule_counts, 0) / (counts[sources] + 1)))
    return np.column_stack(features).astype(np.float32)


def count_skill_rules(corpus: Corpus) -> sparse.csr_array:
    """Return skills by skills: the number of rules between courses with those skills in the title.

    A pair that any rule reverses is omitted.
    """
    counts = sparse.csr_array(corpus.title_skills @ corpus.requires @ corpus.title_skills.T)
    one_way_counts = sparse.csr_array(counts - counts * counts.T.sign())
    one_way_counts.eliminate_zeros()
    one_way_counts.sort_indices()
    return one_way_counts


def build_term_index(fields: Iterable[tuple[float, Sequence[str]]]) -> TermIndex:
    """Index `fields`. Each is a boost, and every course's text after `normalize_name`."""
    term_rows = defaultdict[str, int](count().__next__)
    get_term_row = term_rows.__getitem__
    encoded_fields = [
        (boost, [list(map(get_term_row, text.split())) for text in texts])
        for boost, texts in fields
    ]
    field_weights = []
    for boost, encoded_texts in encoded_fields:
        counts = build_count_matrix(encoded_texts, len(term_rows))
        frequencies = replace_values(counts, boost * np.log1p(counts.data))
        field_weights.append(divide_rows(frequencies, np.sqrt(counts.sum(axis=1))))
    weights = sparse.csr_array(sum(field_weights[1:], field_weights[0]).T)
    document_frequencies = np.pad(np.diff(weights.indptr), (0, 1))
    idf = np.log(max(1, weights.shape[1]) / (1 + document_frequencies))
    return TermIndex(dict(term_rows), weights, np.maximum(idf, MIN_IDF))


def compute_relevance(
    index: TermIndex, concepts: Sequence[str], mask: sparse.csr_array | None = None
) -> sparse.csr_array:
    """Return equation 5 as `concepts` by courses; only at the nonzero cells of `mask`, if given."""
    unknown = len(index.term_rows)
    rows = [
        [index.term_rows.get(term, unknown) for term in _extract_terms(name)] for name in concepts
    ]
    queries = build_count_matrix(rows, unknown + 1)
    squared_idf = replace_values(queries, queries.data * index.idf[queries.indices] ** 2)
    query_weights = divide_rows(squared_idf, np.sqrt(squared_idf.sum(axis=1)))[:, :unknown]
    term_fractions = divide_rows(queries, queries.sum(axis=1))[:, :unknown]
    contains_term = index.weights.sign()
    batches = []
    for start in range(0, max(1, len(rows)), BATCH_SIZE):
        batch = slice(start, start + BATCH_SIZE)
        coord = term_fractions[batch] @ contains_term
        if mask is not None:
            coord *= sparse.csr_array(mask)[batch].sign()
        batches.append(coord * (query_weights[batch] @ index.weights))
    return sparse.csr_array(sparse.vstack(batches))


def _extract_terms(concept: str) -> list[str]:
    words = list(dict.fromkeys(normalize_name(concept).split()))
    return [word for word in words if word not in STOPWORDS] or words
