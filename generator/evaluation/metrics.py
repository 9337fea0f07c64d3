"""The ranking metrics of both papers, and the statistics with which a study compares them.

Each metric takes one list's judgments in rank order and considers the first `k`. The missing ranks
of a list shorter than `k` count as irrelevant. MRR and MAP are the means, over lists, of
`compute_reciprocal_rank` and `compute_average_precision`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats
lazy from sklearn.metrics import average_precision_score, dcg_score

CONFIDENCE_LEVEL = 0.95
_EPSILON = 1e-12  # a smaller magnitude is rounding error


@dataclass(frozen=True, slots=True)
class Estimate:
    """The mean of `count` values. `interval` is None if `count` is 1."""

    mean: float
    interval: tuple[float, float] | None
    count: int


def compute_precision(relevant: Sequence[bool], k: int) -> float:
    """Return the fraction of the first `k` ranks that are relevant."""
    return float(sum(relevant[:k])) / k


def compute_recall(relevant: Sequence[bool], k: int, total: int) -> float:
    """Return the fraction of the `total` relevant items that are in the first `k` ranks."""
    return float(sum(relevant[:k])) / total if total else 0.0


def compute_ndcg(gains: Sequence[float], k: int, ideal: Sequence[float] | None = None) -> float:
    """Return the discounted cumulative linear gain, divided by that of the ideal list.

    `ideal` defaults to `gains`. Striebel, Myers and Liu use `k` maximum ratings.
    """
    ideal_dcg = _compute_dcg(sorted(gains if ideal is None else ideal, reverse=True), k)
    return _compute_dcg(gains, k) / ideal_dcg if ideal_dcg else 0.0


def compute_reciprocal_rank(relevant: Sequence[bool], k: int) -> float:
    """Return 1 / the first relevant rank, or 0 (the prerequisites paper, equation 9)."""
    return next((1 / rank for rank, hit in enumerate(relevant[:k], 1) if hit), 0.0)


def compute_average_precision(relevant: Sequence[bool], k: int) -> float:
    """Return the mean precision at relevant ranks, or 0 (the prerequisites paper, equation 7)."""
    hits = [bool(hit) for hit in relevant[:k]]
    if not any(hits):
        return 0.0
    return float(average_precision_score(hits, _make_descending_scores(len(hits))))


def estimate_mean(values: Sequence[float], bounds: tuple[float, float] = (0.0, 1.0)) -> Estimate:
    """Return the mean of `values` with Student's 95% interval, clipped to `bounds`."""
    mean = float(np.mean(values))
    if len(values) < 2:
        return Estimate(mean, None, len(values))
    margin = float(stats.sem(values) * stats.t.ppf((1 + CONFIDENCE_LEVEL) / 2, len(values) - 1))
    lower_bound, upper_bound = bounds
    interval = max(lower_bound, mean - margin), min(upper_bound, mean + margin)
    return Estimate(mean, interval, len(values))


def compute_cronbach_alpha(scores: Sequence[Sequence[int]]) -> float | None:
    """Return alpha for `scores` (participants by items), or None if the totals have no variance."""
    matrix = np.array(scores, float)
    participant_count, item_count = matrix.shape
    if participant_count < 2 or item_count < 2:
        return None
    if (total_variance := matrix.sum(axis=1).var(ddof=1)) < _EPSILON:
        return None
    item_variance = matrix.var(axis=0, ddof=1).sum()
    return float(item_count / (item_count - 1) * (1 - item_variance / total_variance))


def compute_paired_p_value(differences: Sequence[float]) -> float:
    """Run a two-sided paired t-test, or a sign test if `differences` have no variance."""
    if np.ptp(differences) > _EPSILON:
        return float(stats.ttest_1samp(differences, 0).pvalue)
    if abs(differences[0]) < _EPSILON:
        return 1.0
    return float(stats.binomtest(0, len(differences)).pvalue)


def apply_holm_correction(p_values: Sequence[float]) -> list[float]:
    """Adjust `p_values` by Holm's step-down method (1979), which bounds the family-wise error."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    scaled = np.array(p_values)[order] * np.arange(len(order), 0, -1)
    adjusted[order] = np.minimum(1, np.maximum.accumulate(scaled))
    return [float(p_value) for p_value in adjusted]


def _compute_dcg(gains: Sequence[float], k: int) -> float:
    padded = [*map(float, gains[:k]), 0.0, 0.0]  # `dcg_score` requires two or more items
    return float(dcg_score([padded], [_make_descending_scores(len(padded))], ignore_ties=True))


def _make_descending_scores(count: int) -> list[int]:
    return list(range(count, 0, -1))
