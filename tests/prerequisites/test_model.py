import random
from itertools import permutations
from typing import get_args

import pytest

from syllabridge.diagnostics import UserError
from syllabridge.prerequisites.prediction import (
    cross_validate_classifiers,
    prepare_comparison_labels,
)
from syllabridge.records.catalog import Listing, Pair
from syllabridge.settings import Classifier

# Synthetic subjects. Each requires all earlier ones; course n mentions subjects 0 to n.
SUBJECTS = [a + b for a in ("zor", "quib", "flam", "drev") for b in ("ology", "atics", "onomy")]
random.Random(0).shuffle(SUBJECTS)
COURSES = [Listing(f"Step {n}", f"STP {100 + n}", ", ".join(SUBJECTS[: n + 1])) for n in range(12)]
LABELS = [Pair(SUBJECTS[a], SUBJECTS[b], a > b) for a, b in permutations(range(12), 2)]
random.Random(0).shuffle(LABELS)


@pytest.fixture(scope="module")
def catalog(fit_catalog):
    return fit_catalog([], COURSES)


@pytest.mark.parametrize(
    ("concept", "prerequisite", "unrelated"),
    [
        ("multiple integrals over surfaces", "integration of functions", "cake decorating"),
        ("organometallic reaction mechanisms", "chemistry", "French poetry"),
        ("Red-black tree (data structure)", "binary_trees", "payroll accounting"),
    ],
)
def test_with_no_labels_direction_and_similarity_both_count(
    catalog, concept, prerequisite, unrelated
):
    pairs = [Pair(concept, prerequisite), Pair(prerequisite, concept), Pair(concept, unrelated)]
    forward_score, reverse_score, unrelated_score = catalog.predict_probabilities(pairs)
    assert forward_score > 0.5 > unrelated_score
    assert forward_score > reverse_score


def test_a_probability_does_not_depend_on_the_other_pairs(catalog):
    pairs = [Pair("Genetics", "Biology"), Pair("", "?"), Pair("数学", "C++"), Pair("Art", "art")]
    batch_scores = catalog.predict_probabilities(pairs)
    assert batch_scores == pytest.approx(
        [catalog.predict_probabilities([p])[0] for p in pairs], abs=1e-4
    )
    assert all(0 <= probability <= 1 for probability in batch_scores)
    assert batch_scores[-1] == 0
    assert catalog.predict_probabilities([]) == []


def test_enough_labels_are_fitted_independently_of_row_order(fit_catalog):
    catalog = fit_catalog([], [Listing("Pottery")])
    test_labels, train = LABELS[:30], LABELS[30:]
    unlabeled = [Pair(pair.concept, pair.prerequisite) for pair in test_labels]

    def count_correct(probabilities):
        return sum(
            (probability > 0.5) == p.label
            for probability, p in zip(probabilities, test_labels, strict=True)
        )

    fitted_scores = catalog.predict_probabilities(unlabeled, train)
    assert (
        count_correct(fitted_scores) >= 27 > count_correct(catalog.predict_probabilities(unlabeled))
    )
    assert fitted_scores == catalog.predict_probabilities(unlabeled, train[::-1])


def test_a_few_labels_are_applied_but_not_fitted(catalog):
    labels = [Pair("Biology", "Genetics", True), Pair("Calculus", "Algebra", False)]
    other_pairs = [Pair("Statics", "Trigonometry")]
    assert catalog.predict_probabilities(labels, labels) == [1, 0]
    assert catalog.predict_probabilities(other_pairs, labels) == catalog.predict_probabilities(
        other_pairs
    )


def test_the_setting_selects_one_of_the_papers_classifiers(fit_catalog, catalog):
    forest = fit_catalog([], COURSES, classifier="random-forest")
    unseen = [Pair("Genetics", "Biology"), Pair("Biology", "Genetics")]  # in no course's text
    assert len(set(forest.predict_probabilities(unseen))) == 1
    assert len(set(catalog.predict_probabilities(unseen))) == 2


def test_the_comparison_runs_the_six_classifiers_and_the_default(catalog):
    rows = list(
        cross_validate_classifiers(
            catalog.model.pair_model, prepare_comparison_labels(LABELS + LABELS)
        )
    )
    assert [row.classifier for row in rows] == [*get_args(Classifier.__value__), "default"]
    for row in rows:
        assert row.accuracy > 0.85
        assert row.f1 == pytest.approx(2 / (1 / row.precision + 1 / row.recall))


def test_duplicates_do_not_make_a_few_labels_enough_to_compare():
    with pytest.raises(UserError, match="at least 25"):
        prepare_comparison_labels(LABELS[:10] * 20)
