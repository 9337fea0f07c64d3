"""The paper's formulas, against values computed by hand."""

from math import log, sqrt

import numpy as np
import pytest
from scipy import sparse

from syllabridge.prerequisites.corpus import (
    build_term_index,
    compute_paper_features,
    compute_relevance,
)

TITLES = ["linear regression", "linear algebra", "poetry", "drama", "film", "dance"]
DESCRIPTIONS = ["regression and more regression", "matrix", "verse", "stage", "linear plot", ""]


def score_courses(concept, title_boost=3, description_boost=1):
    index = build_term_index([(title_boost, TITLES), (description_boost, DESCRIPTIONS)])
    return compute_relevance(index, [concept]).toarray()[0]


def test_equation_5():
    linear, regression = log(6 / 4), log(6 / 2)  # in three courses of six, and in one
    query_norm = 1 / sqrt(linear**2 + regression**2)
    in_title = log(2) * 3 / sqrt(2)
    expected = [
        query_norm * (in_title * linear**2 + (in_title + log(3) / sqrt(4)) * regression**2),
        query_norm * (1 / 2) * in_title * linear**2,
        0,
        0,
        query_norm * (1 / 2) * log(2) / sqrt(2) * linear**2,
        0,
    ]
    assert score_courses("Linear Regression") == pytest.approx(expected, rel=1e-5)


def test_a_term_that_no_course_has_still_counts_in_the_query():
    known, unknown = log(6 / 2), log(6 / 1)
    expected = (1 / 2) * log(2) * 3 * known**2 / sqrt(known**2 + unknown**2)
    assert score_courses("Tang poetry")[2] == pytest.approx(expected, rel=1e-5)


def test_boosts_decide_between_fields():
    assert score_courses("linear")[1] > score_courses("linear")[4]
    assert score_courses("linear", 1, 5)[1] < score_courses("linear", 1, 5)[4]


def test_a_catalog_of_two_courses_still_scores():
    actual = compute_relevance(
        build_term_index([(1, ["algebra", "poetry"])]), ["Algebra"]
    ).toarray()[0]
    assert actual[0] > 0 == actual[1]


def test_the_six_features():
    occurrences = np.zeros((3, 10), np.float32)
    occurrences[0, :3] = occurrences[1, 1:6] = 1  # three and five courses, two of them shared
    actual = compute_paper_features(
        sparse.csr_array(occurrences), np.array([0, 2]), np.array([1, 1])
    )
    assert actual[0] == pytest.approx([3 / 10, 5 / 10, 2 / 5, 2 / 3, 2 / 10, 6 / 10])
    assert actual[1] == pytest.approx([0, 5 / 10, 0, 0, 0, 5 / 10])
