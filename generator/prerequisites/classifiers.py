"""The default's logistic regression, and what a user's labels fit: the paper's six, and trees."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
lazy from sklearn.calibration import CalibratedClassifierCV
lazy from sklearn.ensemble import (
    ExtraTreesClassifier,
    GradientBoostingClassifier,
    RandomForestClassifier,
)
lazy from sklearn.exceptions import ConvergenceWarning
lazy from sklearn.linear_model import LogisticRegression
lazy from sklearn.naive_bayes import GaussianNB
lazy from sklearn.neural_network import MLPClassifier
lazy from sklearn.pipeline import make_pipeline
lazy from sklearn.preprocessing import StandardScaler
lazy from sklearn.svm import SVC

from syllabridge.algorithms.matrices import Floats, Indices, l2_normalize_rows, select_top_k
from syllabridge.prerequisites.features import dot_rows
from syllabridge.prerequisites.training_data import Examples
from syllabridge.records.catalog import Pair
from syllabridge.settings import Classifier

MIN_LABELS_PER_CLASS = 20  # nothing is fitted on fewer
MAX_EXAMPLES = 5000  # a larger set is sampled, since the SVM's fit time is quadratic
SIMILAR_NAME_COUNT = 15  # names whose labels contribute to a name's features
BATCH_SIZE = 500
FEATURE_FOLD_COUNT = 10
MAX_NEWTON_STEPS = 50  # fewer than 10 are usual
NEWTON_TOLERANCE = 1e-10  # on the largest change of a parameter


def has_enough_labels(labels: Sequence[Pair]) -> bool:
    positive_count = sum(bool(pair.label) for pair in labels)
    return min(positive_count, len(labels) - positive_count) >= MIN_LABELS_PER_CLASS


def fit_logistic_regression(
    features: Floats, labels: Indices, weights: NDArray[np.float64], penalty: float
) -> tuple[Floats, float]:
    """Return the coefficients and intercept that minimize the mean log loss plus an L2 `penalty`.

    Every build needs this fit, which Newton's method does in a hundredth of the time that importing
    scikit-learn takes. `features` must be standardized, so that full steps converge.
    """
    design = np.column_stack([features, np.ones(len(features))])
    penalties = np.r_[np.full(features.shape[1], penalty * weights.sum()), 0]
    parameters = np.zeros(design.shape[1])
    for _ in range(MAX_NEWTON_STEPS):
        probabilities = 1 / (1 + np.exp(-design @ parameters))
        gradient = (weights * (probabilities - labels)) @ design + penalties * parameters
        curvatures = weights * probabilities * (1 - probabilities)
        step = np.linalg.solve((design.T * curvatures) @ design + np.diag(penalties), gradient)
        parameters -= step
        if np.abs(step).max() < NEWTON_TOLERANCE:
            break
    return parameters[:-1].astype(np.float32), float(parameters[-1])


def predict_with_classifier(
    name: Classifier, train_features: Floats, labels: Indices, test_features: Floats
) -> Floats:
    """Fit the classifier `name`, and return its probability for each row of `test_features`."""
    sample = np.random.default_rng(0).permutation(len(labels))[:MAX_EXAMPLES]
    if not np.ptp(train_features[sample], axis=0).any():  # no course contains any of the concepts
        return np.full(len(test_features), labels.mean(), np.float32)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        classifier = _create_classifier(name).fit(train_features[sample], labels[sample])
    return np.asarray(classifier.predict_proba(test_features)[:, 1], np.float32)


def _create_classifier(name: Classifier) -> Any:
    """Return a seeded estimator with scikit-learn's default hyperparameters."""
    classifiers: dict[Classifier, Any] = {
        "logistic-regression": LogisticRegression(max_iter=1000),
        "naive-bayes": GaussianNB(),
        "support-vector-machine": CalibratedClassifierCV(SVC(), cv=3, ensemble=False),
        "gradient-boosting": GradientBoostingClassifier(random_state=0),
        "random-forest": RandomForestClassifier(random_state=0),
        "neural-network": MLPClassifier(random_state=0),
    }
    return make_pipeline(StandardScaler(), classifiers[name])


def predict_with_trees(
    pairs: Examples, train_count: int, features: Floats, priors: Floats, embeddings: Floats
) -> Floats:
    """Fit extra trees on the first `train_count` of `pairs`; return probabilities for the rest.

    `priors` are the logistic regression's probabilities. The result interpolates between them and
    the trees' probabilities, with the weight that minimizes the out-of-bag squared error.
    """
    train_rows, test_rows = slice(train_count), slice(train_count, None)
    train, test = pairs.select_rows(train_rows), pairs.select_rows(test_rows)
    features = np.column_stack([features, priors])
    labeled_name_count = int(max(train.concepts.max(), train.prerequisites.max())) + 1
    similarity = _find_similar_names(embeddings, labeled_name_count)
    trees = ExtraTreesClassifier(
        300, max_features=0.3, bootstrap=True, oob_score=True, random_state=0
    )
    train_label_features = _compute_out_of_fold_features(train, similarity)
    trees.fit(np.hstack([features[train_rows], train_label_features]), train.labels)
    test_label_features = _compute_label_features(train, test, similarity)
    probabilities = trees.predict_proba(np.hstack([features[test_rows], test_label_features]))[:, 1]
    corrections = trees.oob_decision_function_[:, 1] - priors[train_rows]
    residuals = train.labels - priors[train_rows]
    weight = np.clip(corrections @ residuals / max(corrections @ corrections, 1e-9), 0, 1)
    return np.asarray(weight * probabilities + (1 - weight) * priors[test_rows], np.float32)


def _find_similar_names(embeddings: Floats, labeled_name_count: int) -> sparse.csr_array:
    """Return names by names: the cubed cosine to each name's nearest other labeled names."""
    batches = []
    for start in range(0, len(embeddings), BATCH_SIZE):
        cosines = embeddings[start : start + BATCH_SIZE] @ embeddings[:labeled_name_count].T
        weights = np.maximum(cosines, 0) ** 3
        np.fill_diagonal(weights[:, start:], 0)
        batches.append(select_top_k(sparse.csr_array(weights), SIMILAR_NAME_COUNT))
    similarity = sparse.vstack(batches, format="csr")
    similarity.resize((len(embeddings), len(embeddings)))
    return similarity


def _compute_label_features(
    train: Examples, test: Examples, similarity: sparse.csr_array
) -> Floats:
    """Return features of `test` in the graph of `train`: degrees, paths and neighbors' votes."""
    concepts, prerequisites = test.concepts, test.prerequisites
    positive, negative = (
        sparse.csr_array(
            (np.ones(rows.sum(), np.float32), (train.concepts[rows], train.prerequisites[rows])),
            shape=similarity.shape,
        )
        for rows in (train.labels == 1, train.labels == 0)
    )
    identity = sparse.eye_array(similarity.shape[0], format="csr", dtype=np.float32)
    positive_in, negative_in = sparse.csr_array(positive.T), sparse.csr_array(negative.T)
    degrees = np.column_stack(
        [edges.sum(axis=1) for edges in (positive, negative, positive_in, negative_in)]
    )
    # Smoothed rates: positive among out-edges, positive among in-edges, outgoing among positive.
    numerators, complements = degrees[:, [0, 2, 0]], degrees[:, [1, 3, 2]]
    rates = (numerators + 0.5) / (numerators + complements + 1)
    profiles = l2_normalize_rows(sparse.hstack([positive, positive_in], format="csr"))
    profile_similarity = select_top_k(sparse.csr_array(profiles @ profiles.T), SIMILAR_NAME_COUNT)

    features = [degrees[concepts], degrees[prerequisites], rates[concepts], rates[prerequisites]]
    features.append(rates[concepts] - rates[prerequisites])
    for edges in (positive, negative):
        features.append(dot_rows(edges, prerequisites, identity, concepts))
    for vectors in (positive, positive_in, profiles):
        features.append(dot_rows(vectors, concepts, vectors, prerequisites))
    two_hops = positive @ positive
    for sources, targets in ((concepts, prerequisites), (prerequisites, concepts)):
        features += [
            dot_rows(positive, sources, positive_in, targets),
            dot_rows(two_hops, sources, positive_in, targets),
            # The negative labels that this edge would contradict by transitivity.
            dot_rows(negative, sources, positive, targets),
            dot_rows(positive_in, sources, negative_in, targets),
        ]
        for weights in (similarity, profile_similarity):
            positive_votes, negative_votes = (
                [
                    dot_rows(weights, sources, in_edges, targets),
                    dot_rows(out_edges, sources, weights, targets),
                    dot_rows(weights @ out_edges, sources, weights, targets),
                ]
                for out_edges, in_edges in ((positive, positive_in), (negative, negative_in))
            )
            features += positive_votes
            for votes_for, votes_against in zip(positive_votes, negative_votes, strict=True):
                features.append((votes_for - votes_against) / (votes_for + votes_against + 0.2))
    return np.column_stack(features).astype(np.float32)


def _compute_out_of_fold_features(train: Examples, similarity: sparse.csr_array) -> Floats:
    """Return the label features of `train` itself, each computed without its own fold's labels."""
    folds = np.random.default_rng(0).permutation(len(train.labels)) % FEATURE_FOLD_COUNT
    fold_features = [
        _compute_label_features(
            train.select_rows(folds != fold), train.select_rows(folds == fold), similarity
        )
        for fold in range(FEATURE_FOLD_COUNT)
    ]
    return np.concatenate(fold_features)[np.argsort(np.argsort(folds, kind="stable"))]
