"""The course side of the career graph: everything that is computed once for all jobs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.hashing import hash_record
from syllabridge.algorithms.matrices import (
    Booleans,
    Floats,
    Indices,
    build_count_matrix,
    compute_idf,
    divide_rows,
    get_row_indices,
    l2_normalize_rows,
    replace_values,
    select_top_k,
)
from syllabridge.ranking.evidence.demand import build_profile_matrix
from syllabridge.ranking.evidence.departments import (
    CourseFeatures,
    DepartmentModel,
    build_department_model,
)
from syllabridge.ranking.evidence.weights import Weights
from syllabridge.records.careers import Career
from syllabridge.records.courses import Course
from syllabridge.records.skills import Origin, Skill, Syllabus
from syllabridge.records.traits import GRADUATE_YEAR, CourseTraits
from syllabridge.skills.course_texts import CourseText
from syllabridge.skills.forms import inflect_phrase
from syllabridge.skills.phrases import PhraseMatcher
from syllabridge.text.normalization import normalize_name, normalize_text
from syllabridge.text.terms import count_ngrams, count_terms

MAX_FAN_OUT = 150  # courses followed from one skill or term, so that the work stays linear
NGRAM_LENGTH = 5  # consecutive words that two descriptions seldom share by chance
MAX_SERIES_SIZE = 16  # an n-gram in more descriptions than this is boilerplate
MAX_WORDING_TERMS = 100  # kept per description
_EDITION = re.compile(
    r" ?[-,(:] ?(?:(?![IV]+\b)[A-Z]{2,4}|(?i:honors|online))\)?$|^(?i:honors) | (?i:honors)$"
)


@dataclass(frozen=True)
class WordingModel:
    """How courses resemble each other and name careers, for a catalog without departments."""

    terms: sparse.csr_array  # courses by terms; TF-IDF
    series: sparse.csr_array  # courses by the courses that share sentences with them
    term_codes: NDArray[np.uint64]  # of the rows of `term_courses`
    term_courses: sparse.csr_array  # terms by courses
    career_mentions: sparse.csr_array  # careers by the courses that name them, from 0 to 1


@dataclass(frozen=True)
class CourseGraph:
    skill_edges: sparse.csr_array  # from each skill to itself and its neighbors
    skill_courses: sparse.csr_array  # skills by courses: the strength of teaching
    skill_specificity: Floats  # the inverse frequency of each skill among the careers' cores
    career_rows: dict[str, int]  # by career name
    prerequisites: sparse.csr_array  # courses by the courses that they need, within three steps
    dependent_counts: Floats
    primary_subjects: Indices  # -1 for a course that is never a repeat
    duplicate_keys: tuple[tuple[str, ...], ...]  # a list holds one course for each key
    is_graduate: Booleans
    is_upper_division: Booleans
    is_restricted: Booleans
    is_variant: Booleans  # an honors or service version
    departments: DepartmentModel | None
    wording: WordingModel | None


def build_course_graph(
    courses: Sequence[Course],
    syllabi: Sequence[Syllabus],
    traits: Sequence[CourseTraits],
    skills: Sequence[Skill],
    course_texts: Sequence[CourseText],
    careers: Sequence[Career],
    weights: Weights,
) -> CourseGraph:
    texts = [normalize_text(each.taught) for each in course_texts]
    vectors = np.array([each.vector for each in course_texts], np.float32)
    is_graduate = np.array(
        [c.graduate or t.min_year == GRADUATE_YEAR for c, t in zip(courses, traits, strict=True)],
        bool,
    )
    # A lab is planned with its lecture, and is not recommended by itself.
    is_eligible = np.array(
        [not (t.remedial or t.noncredit or t.placeholder) and t.lecture is None for t in traits],
        bool,
    )
    teaching = _build_teaching_matrix(syllabi, is_eligible, len(skills))
    edges = _build_skill_edges(skills, weights.neighbors)
    profiles = build_profile_matrix(careers, len(skills), weights.decay)
    required = build_count_matrix((course.unlocks for course in courses), len(courses)).T.tocsr()
    mentions = _count_career_mentions(careers, courses, texts)
    features = CourseFeatures(teaching, vectors, is_graduate, mentions)
    departments = build_department_model(courses, features, careers, profiles @ edges)
    wording = None if departments else _build_wording_model(course_texts, texts, mentions)
    return CourseGraph(
        skill_edges=edges,
        skill_courses=select_top_k(teaching.T.tocsr(), MAX_FAN_OUT),
        skill_specificity=_compute_specificity(profiles, skills),
        career_rows={career.name: row for row, career in enumerate(careers)},
        prerequisites=(required + required @ (required + required @ required)).sign(),
        dependent_counts=np.array([len(course.unlocks) for course in courses], np.float32),
        primary_subjects=_find_primary_subjects(syllabi, wording),
        duplicate_keys=_list_duplicate_keys(courses),
        is_graduate=is_graduate,
        is_upper_division=np.array([trait.usual_year > 2 for trait in traits], bool),
        is_restricted=np.array([trait.restricted for trait in traits], bool),
        is_variant=np.array([trait.service or trait.honors for trait in traits], bool),
        departments=departments,
        wording=wording,
    )


def _build_teaching_matrix(
    syllabi: Sequence[Syllabus], is_eligible: Booleans, skill_count: int
) -> sparse.csr_array:
    rows = np.repeat(np.arange(len(syllabi)), [len(syllabus.taught) for syllabus in syllabi])
    items = [item for syllabus in syllabi for item in syllabus.taught]
    strengths = np.array([item.strength for item in items], np.float32)
    skills = np.array([item.skill for item in items], np.intp)
    matrix = sparse.csr_array((strengths, (rows, skills)), (len(syllabi), skill_count))
    return replace_values(matrix, matrix.data * is_eligible[get_row_indices(matrix)])


def _is_field(skill: Skill) -> bool:
    return not skill.broader and skill.origin is Origin.VOCABULARY


def _compute_specificity(profiles: sparse.csr_array, skills: Sequence[Skill]) -> Floats:
    """Return each skill's inverse frequency among `profiles`, halved for a whole field."""
    frequencies = np.maximum(np.bincount(profiles.indices, minlength=len(skills)), 4)
    idf = np.log(2 + profiles.shape[0] / frequencies)
    return np.asarray(np.where(list(map(_is_field, skills)), idf / 2, idf), np.float32)


def _find_primary_subjects(syllabi: Sequence[Syllabus], wording: WordingModel | None) -> Indices:
    """The courses of one series complement each other, so they get no subject to repeat."""
    subjects = np.array([each.taught[0].skill if each.taught else -1 for each in syllabi], np.intp)
    if wording:
        subjects[wording.series.sum(axis=0) >= 0.5] = -1
    return subjects


def _build_skill_edges(skills: Sequence[Skill], weight: float) -> sparse.csr_array:
    """Link each skill to itself, to its parts, and more weakly to its parents and prerequisites."""
    is_subject = [skill.kind != "transferable" for skill in skills]
    is_field = list(map(_is_field, skills))  # too wide to stand for one of its parts
    parents = build_count_matrix(
        ([parent for parent in skill.broader if is_subject[parent]] for skill in skills),
        len(skills),
    )
    foundations = build_count_matrix(
        (
            [
                other
                for other in (*s.broader, *s.requires)
                if is_subject[other] and not is_field[other]
            ]
            for s in skills
        ),
        len(skills),
    )
    identity = sparse.eye_array(len(skills), dtype=np.float32)
    edges = sparse.csr_array(identity + weight * parents.T + weight**2 * foundations.sign())
    return replace_values(edges, edges.data)


def _count_career_mentions(
    careers: Sequence[Career], courses: Sequence[Course], texts: Sequence[str]
) -> sparse.csr_array:
    """Return courses by careers, for texts such as "prepares you to work as a data analyst"."""
    # A career's own name is listed twice, so that it counts double.
    phrases = [
        (phrase, row)
        for row, career in enumerate(careers)
        for name in (career.name, career.name, *career.aliases)
        for phrase in sorted(inflect_phrase(normalize_text(name)))
    ]
    matcher, rows = PhraseMatcher(phrase for phrase, _ in phrases), [row for _, row in phrases]
    matches = (
        _keep_longest(matcher.find_matches(f"{normalize_text(course.title)}  {text}"))
        for course, text in zip(courses, texts, strict=True)
    )
    counts = build_count_matrix(
        ([rows[phrase] for phrase in found] for found in matches), len(careers)
    )
    mentions = replace_values(counts, counts.data / (counts.data + 2))
    # A course that names many careers says less about each.
    return divide_rows(mentions, np.sqrt(np.maximum(mentions.sum(axis=1), 0.5)))


def _keep_longest(matches: Sequence[tuple[int, int, int]]) -> list[int]:
    """Return the phrases of `matches`, less those inside another: "nurse" in "practical nurse"."""
    spans = {(start, end) for _, start, end in matches}
    return [
        phrase
        for phrase, start, end in matches
        if not any(
            left <= start and end <= right and right - left > end - start for left, right in spans
        )
    ]


def _build_wording_model(
    course_texts: Sequence[CourseText], texts: Sequence[str], mentions: sparse.csr_array
) -> WordingModel:
    terms = count_terms(
        f"{each.title.content}  {each.title.content}  {text}"
        for each, text in zip(course_texts, texts, strict=True)
    )
    salience = replace_values(terms.counts, terms.counts.data / (terms.counts.data + 1))
    counts = _select_shared_columns(terms.counts, len(texts))
    tf_idf = replace_values(counts, (1 + np.log(counts.data)) * compute_idf(counts)[counts.indices])
    ngrams = _select_shared_columns(count_ngrams(texts, NGRAM_LENGTH), MAX_SERIES_SIZE)
    shared = ngrams @ ngrams.T
    shared = sparse.csr_array(shared - sparse.diags_array(shared.diagonal()))
    series = replace_values(shared, shared.data / (shared.data + 8))
    return WordingModel(
        terms=select_top_k(l2_normalize_rows(tf_idf), MAX_WORDING_TERMS),
        series=divide_rows(series, series.sum(axis=1) + 0.5).T.tocsr(),
        term_codes=terms.codes,
        term_courses=salience.T.tocsr(),
        career_mentions=mentions.T.tocsr(),
    )


def _select_shared_columns(counts: sparse.csr_array, max_row_count: int) -> sparse.csr_array:
    row_counts = np.bincount(counts.indices, minlength=counts.shape[1])
    return counts[:, (row_counts > 1) & (row_counts <= max_row_count)]


def _list_duplicate_keys(courses: Sequence[Course]) -> tuple[tuple[str, ...], ...]:
    """Give equal keys to courses with one title or one description, and to an excluded pair."""
    keys = [[normalize_name(_EDITION.sub("", course.title))] for course in courses]
    for index, course in enumerate(courses):
        if len(content := " ".join(course.content)) > 150:
            keys[index].append(hash_record(content).hex())
        for other in course.requirement.excluded:
            if other.course is not None and other.course != index:
                pair_key = "|".join(sorted((course.key, courses[other.course].key)))
                keys[index].append(pair_key)
                keys[other.course].append(pair_key)
    return tuple(map(tuple, keys))
