"""Computes each system's metrics and usability scores, and paired comparisons between systems."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, product
from statistics import fmean

from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.evaluation import metrics
from syllabridge.evaluation.metrics import Estimate, estimate_mean
from syllabridge.evaluation.ratings import (
    ASPECTS,
    MAX_AGREEMENT,
    MAX_RATING,
    MIN_RELEVANT_RATING,
    Aspect,
    Case,
    Study,
    UsabilityResponse,
)

CUTOFFS = (5, 10, 20)
SIGNIFICANCE_LEVEL = 0.05
USABILITY = "usability"
METRICS = ("precision", "ndcg", "mrr", "map")  # a measure is a metric at a cutoff: "ndcg@10"

_BINARY_METRICS: dict[str, Callable[[Sequence[bool], int], float]] = {
    "precision": metrics.compute_precision,
    "mrr": metrics.compute_reciprocal_rank,
    "map": metrics.compute_average_precision,
}

type _CaseScores = dict[tuple[str, Aspect, str], dict[Case, float]]  # by system, aspect, measure


@dataclass(frozen=True, slots=True)
class Usability:
    score: Estimate  # from 1 to 5
    alpha: float | None
    statement_means: dict[str, float]


@dataclass(frozen=True, slots=True)
class SystemResult:
    system: str
    list_count: int
    measures: dict[Aspect, dict[str, Estimate | None]]  # None if no list was rated to the cutoff
    usability: dict[Aspect, Usability]


@dataclass(frozen=True, slots=True)
class Comparison:
    """A paired test of two systems. The mean of `ahead` is at least that of `behind`."""

    aspect: Aspect
    measure: str
    ahead: str
    behind: str
    difference: Estimate
    p_value: float
    adjusted_p_value: float

    @property
    def is_significant(self) -> bool:
        return self.adjusted_p_value < SIGNIFICANCE_LEVEL


@dataclass(frozen=True, slots=True)
class Evaluation:
    case_count: int
    primary_measure: str  # the measure of the paired comparisons
    systems: tuple[SystemResult, ...]
    comparisons: tuple[Comparison, ...]


def evaluate_study(study: Study, requested_measure: str = "") -> Evaluation:
    """Score `study`. Systems are compared on `requested_measure`, by default NDCG at up to 10."""
    if not study.lists:
        raise UserError("There are no ratings to evaluate.")
    depth = min(rated_list.depth for rated_list in study.lists)
    cutoffs = CUTOFFS if depth >= min(CUTOFFS) else (depth, *CUTOFFS)
    measures = [f"{metric}@{k}" for metric in METRICS for k in cutoffs]
    primary_measure = (
        requested_measure.casefold() or f"ndcg@{max(k for k in cutoffs if k <= min(depth, 10))}"
    )
    scores = _score_cases(study, cutoffs)
    scored_measures = {measure for _, _, measure in scores}
    available = [measure for measure in measures if measure in scored_measures]
    if requested_measure and primary_measure not in available:
        raise UserError(
            f"These ratings give no measure {requested_measure}."
            f"{format_suggestion(primary_measure, available)} They give {', '.join(available)}."
        )
    systems = sorted({item.system for item in study.lists}, key=lambda s: (s.casefold(), s))
    return Evaluation(
        case_count=len({rated_list.case for rated_list in study.lists}),
        primary_measure=primary_measure,
        systems=tuple(_summarize_system(system, study, measures, scores) for system in systems),
        comparisons=(
            *_compare_systems(systems, primary_measure, scores),
            *_compare_systems(systems, USABILITY, scores),
        ),
    )


@cache
def _score_ratings(metric: str, ratings: tuple[int, ...], k: int) -> float:
    if metric == "ndcg":
        return metrics.compute_ndcg(ratings, k, ideal=[MAX_RATING] * k)
    return _BINARY_METRICS[metric]([rating >= MIN_RELEVANT_RATING for rating in ratings], k)


def _score_cases(study: Study, cutoffs: Sequence[int]) -> _CaseScores:
    scores: _CaseScores = defaultdict(dict)
    for rated_list, aspect, k in product(study.lists, ASPECTS, cutoffs):
        if (ratings := rated_list.get_top_ratings(aspect, k)) is not None:
            for metric in METRICS:
                score = _score_ratings(metric, tuple(ratings), k)
                scores[rated_list.system, aspect, f"{metric}@{k}"][rated_list.case] = score
    for response in study.usability_responses:
        for aspect, agreement in response.scores.items():
            scores[response.system, aspect, USABILITY][response.case] = fmean(agreement.values())
    return scores


def _summarize_system(
    system: str, study: Study, measures: Sequence[str], scores: _CaseScores
) -> SystemResult:
    def estimate_measure(aspect: Aspect, measure: str) -> Estimate | None:
        values = list(scores[system, aspect, measure].values())
        return estimate_mean(values) if values else None

    responses = [response for response in study.usability_responses if response.system == system]
    return SystemResult(
        system=system,
        list_count=sum(rated_list.system == system for rated_list in study.lists),
        measures={
            aspect: {measure: estimate_measure(aspect, measure) for measure in measures}
            for aspect in ASPECTS
        },
        usability={aspect: _score_usability(responses, aspect) for aspect in ASPECTS if responses},
    )


def _score_usability(responses: Sequence[UsabilityResponse], aspect: Aspect) -> Usability:
    rows = [response.scores[aspect] for response in responses]
    return Usability(
        score=estimate_mean([fmean(row.values()) for row in rows], (1, MAX_AGREEMENT)),
        alpha=metrics.compute_cronbach_alpha([list(row.values()) for row in rows]),
        statement_means={text: fmean(row[text] for row in rows) for text in rows[0]},
    )


def _compare_systems(
    systems: Sequence[str], measure: str, scores: _CaseScores
) -> tuple[Comparison, ...]:
    """Test every pair of `systems` on `measure`, as one family for Holm's correction."""
    comparisons = []
    for aspect, (ahead, behind) in product(ASPECTS, combinations(systems, 2)):
        first, second = scores[ahead, aspect, measure], scores[behind, aspect, measure]
        differences = [first[case] - second[case] for case in sorted(first.keys() & second.keys())]
        if len(differences) < 2:
            continue
        if fmean(differences) < 0:
            ahead, behind, differences = behind, ahead, [-value for value in differences]
        max_difference = MAX_AGREEMENT - 1 if measure == USABILITY else 1
        difference = estimate_mean(differences, (-max_difference, max_difference))
        p_value = metrics.compute_paired_p_value(differences)
        comparisons.append(Comparison(aspect, measure, ahead, behind, difference, p_value, p_value))
    adjusted_p_values = metrics.apply_holm_correction([item.p_value for item in comparisons])
    return tuple(
        replace(comparison, adjusted_p_value=p_value)
        for comparison, p_value in zip(comparisons, adjusted_p_values, strict=True)
    )
