"""The measures and tests, against values computed by hand."""

from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from syllabridge.evaluation import metrics
from syllabridge.evaluation.metrics import (
    apply_holm_correction,
    compute_cronbach_alpha,
    compute_paired_p_value,
)

HITS = [False, True, False, True, True, False, True]


def test_metrics_consider_only_the_first_k_ranks():
    assert metrics.compute_precision(HITS, 5) == approx(3 / 5)
    assert metrics.compute_recall(HITS, 5, 6) == approx(3 / 6)
    assert metrics.compute_reciprocal_rank(HITS, 5) == approx(1 / 2)
    assert metrics.compute_reciprocal_rank(HITS, 1) == 0
    assert metrics.compute_average_precision(HITS, 5) == approx((1 / 2 + 2 / 4 + 3 / 5) / 3)


def test_ndcg_has_linear_gain_against_the_given_ideal():
    gain = 1 + 3 / log2(3)
    assert metrics.compute_ndcg([1, 3, 3], 2, ideal=[3, 3]) == approx(gain / (3 + 3 / log2(3)))
    assert metrics.compute_ndcg([1, 3], 2) == approx(gain / (3 + 1 / log2(3)))


@pytest.mark.parametrize("length", [0, 1, 3])
def test_a_short_list_counts_missing_ranks_as_irrelevant(length):
    assert metrics.compute_precision([True] * length, 5) == approx(length / 5)
    assert metrics.compute_ndcg([3] * length, 5, [3] * 5) < 0.75
    assert metrics.compute_average_precision([True] * length, 5) == bool(length)


@given(st.lists(st.integers(0, 3), max_size=12), st.integers(1, 10))
def test_sorting_a_list_never_lowers_its_ndcg(gains, k):
    best = metrics.compute_ndcg(sorted(gains, reverse=True), k, [3] * k)
    assert 0 <= metrics.compute_ndcg(gains, k, [3] * k) <= best + 1e-9 <= 1 + 2e-9


def test_an_interval_is_students_and_stays_on_the_scale():
    assert metrics.estimate_mean([0.4, 0.5, 0.6]).interval == approx((0.2516, 0.7484), abs=1e-4)
    assert metrics.estimate_mean([0.8, 1.0]).interval == (0, 1)
    assert metrics.estimate_mean([0.8]).interval is None


def test_cronbachs_alpha():
    # The items' variances are 1 each, and that of the totals 4, 5 and 9 is 7.
    assert compute_cronbach_alpha([[1, 2, 1], [2, 1, 2], [3, 3, 3]]) == approx(1.5 * (1 - 3 / 7))
    assert compute_cronbach_alpha([[1, 1], [3, 3], [5, 5]]) == approx(1)
    assert compute_cronbach_alpha([[1, 2]]) is None
    assert compute_cronbach_alpha([[1, 2], [2, 1]]) is None


def test_holm_steps_down_and_keeps_the_order():
    assert apply_holm_correction([0.04, 0.01, 0.03, 0.6]) == approx([0.09, 0.04, 0.09, 0.6])
    assert apply_holm_correction([]) == []


def test_two_equal_differences_are_not_significant():
    assert compute_paired_p_value([0.1, 0.3, 0.2]) == approx(
        stats.ttest_rel([2, 5, 3], [1, 2, 1]).pvalue
    )
    assert compute_paired_p_value([0.2, 0.2]) == approx(0.5)
    assert compute_paired_p_value([0, 0, 0]) == 1
