"""The probability that one name is a prerequisite of another, and its cross-validation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
lazy from sklearn.metrics import accuracy_score, precision_recall_fscore_support
lazy from sklearn.model_selection import StratifiedKFold

from syllabridge.algorithms.matrices import Floats, get_row_indices, l2_normalize
from syllabridge.diagnostics import UserError
from syllabridge.prerequisites.classifiers import (
    MIN_LABELS_PER_CLASS,
    fit_logistic_regression,
    has_enough_labels,
    predict_with_classifier,
    predict_with_trees,
)
from syllabridge.prerequisites.corpus import (
    Corpus,
    compute_corpus_features,
    compute_paper_features,
    count_skill_rules,
    find_occurrences,
)
from syllabridge.prerequisites.declarations import Declarations, list_pair_names
from syllabridge.prerequisites.features import compute_graph_features
from syllabridge.prerequisites.graph import Edge, PrerequisiteGraph
from syllabridge.prerequisites.nearest_neighbors import Neighbors, find_neighbors
from syllabridge.prerequisites.training_data import Examples, TrainingData, encode_pairs
from syllabridge.records.catalog import Pair
from syllabridge.records.skills import Origin
from syllabridge.settings import Classifier
from syllabridge.text.normalization import normalize_name

type ClassifierName = Literal["default"] | Classifier

WEAK_LABEL_WEIGHT = 0.3  # the sample weight of a label derived from enrollment rules
MAX_WEAK_LABELS = 1000
L2_PENALTY = 0.1  # per example; high, so that the model relies on many features and not on one
MIN_FEATURE_SCALE = 0.05  # keeps standardization from amplifying a nearly constant feature
ERROR_FACTOR = 0.25  # scales the model's error probability where other evidence exists
FOLD_COUNT = 5  # each is an 80:20 split, like the paper's single one


@dataclass(frozen=True)
class PairModel:
    """A fitted logistic regression, with the data from which its features are computed."""

    training_data: TrainingData
    corpus: Corpus
    coefficients: Floats
    intercept: float


@dataclass(frozen=True, slots=True)
class ClassifierScores:
    classifier: str
    accuracy: float
    precision: float
    recall: float
    f1: float


def fit_pair_model(
    training_data: TrainingData, corpus: Corpus, skill_names: Sequence[str]
) -> PairModel:
    """Fit on the vocabulary's examples, and on weak labels from the enrollment rules."""
    examples, weak_examples = training_data.examples, _derive_weak_labels(corpus, skill_names)
    weak_neighbors = find_neighbors(training_data.neighbor_index, weak_examples.names)
    features = np.vstack(
        [
            np.hstack([training_data.graph_features, compute_corpus_features(corpus, examples)]),
            _compute_features(
                training_data, corpus, weak_examples, weak_neighbors, from_rules=True
            ),
        ]
    )
    labels = np.concatenate([examples.labels, weak_examples.labels])
    weights = np.repeat([1, WEAK_LABEL_WEIGHT], [len(examples.labels), len(weak_examples.labels)])
    mean, scale = features.mean(axis=0), np.maximum(features.std(axis=0), MIN_FEATURE_SCALE)
    slopes, offset = fit_logistic_regression((features - mean) / scale, labels, weights, L2_PENALTY)
    coefficients = slopes / scale
    return PairModel(training_data, corpus, coefficients, offset - coefficients @ mean)


def predict_pairs(
    model: PairModel, pairs: Sequence[Pair], labels: Sequence[Pair], classifier: ClassifierName
) -> Floats:
    """Return a probability for each of `pairs`. `labels` are fitted only if there are enough."""
    if not pairs:
        return np.zeros(0, np.float32)
    labels = labels if has_enough_labels(labels) else ()
    labels = sorted(labels, key=lambda pair: (pair.concept, pair.prerequisite))
    examples = encode_pairs([*labels, *pairs])
    if classifier != "default":
        return _predict_with_paper_method(model, classifier, examples, len(labels))
    neighbor_index = model.training_data.neighbor_index
    neighbors = find_neighbors(neighbor_index, examples.names)
    features = _compute_features(model.training_data, model.corpus, examples, neighbors)
    priors = 1 / (1 + np.exp(-(features @ model.coefficients + model.intercept)))
    if not labels:
        return np.asarray(priors, np.float32)
    embeddings = l2_normalize(neighbors.embeddings + neighbors.weights @ neighbor_index.embeddings)
    return predict_with_trees(examples, len(labels), features, priors, embeddings)


@dataclass(frozen=True)
class Predictor:
    """Predicts with `model`, except where `declarations` determine the result."""

    model: PairModel
    declarations: Declarations
    classifier: ClassifierName

    def predict_probabilities(
        self, pairs: Sequence[Pair], train: Sequence[Pair] = ()
    ) -> list[float]:
        """Return a probability per pair: 1 or 0 if labeled. `train` overrides the catalog."""
        declarations = self.declarations
        extra_labels = _deduplicate_labels(train)
        label_by_key = _deduplicate_labels(declarations.decisions) | extra_labels
        labels = list((_deduplicate_labels(declarations.training_labels) | extra_labels).values())
        scores = predict_pairs(self.model, pairs, labels, self.classifier).tolist()

        concept_index = declarations.concept_index.with_names(list_pair_names([*pairs, *train]))
        labels_are_fitted = has_enough_labels(labels)
        # Fitted labels already generalize to aliases of their skills, with calibrated uncertainty.
        unfitted_labels = () if labels_are_fitted else extra_labels.values()
        decisions: dict[tuple[int, int], bool] = {
            concept_index.get_indices(pair): bool(pair.label)
            for pair in (*declarations.decisions, *unfitted_labels)
        }
        accepted = [Edge(*indices, Origin.COLLEGE) for indices, label in decisions.items() if label]
        graph = PrerequisiteGraph(
            edge
            for edge in (*declarations.edges, *accepted)
            if decisions.get((edge.concept, edge.prerequisite), True)
        )
        use_paths = self.classifier == "default" and not labels_are_fitted
        probabilities = []
        for pair, score in zip(pairs, scores, strict=True):
            key = concept_key, prerequisite_key = _normalize_pair(pair)
            concept, prerequisite = concept_index.get_indices(pair)
            if key in label_by_key:
                score = float(bool(label_by_key[key].label))
            elif concept_key == prerequisite_key:
                score = 0.0
            elif (concept, prerequisite) in decisions:  # labeled under aliases
                score = float(decisions[concept, prerequisite])
            elif use_paths and prerequisite in graph.find_transitive_prerequisites(concept):
                score = boost_probability(score)
            elif use_paths and concept in graph.find_transitive_prerequisites(prerequisite):
                score = ERROR_FACTOR * score
            probabilities.append(score)
        return probabilities


def boost_probability(probability: float) -> float:
    return 1 - ERROR_FACTOR * (1 - probability)


def prepare_comparison_labels(labels: Sequence[Pair]) -> list[Pair]:
    """Deduplicate `labels`, so that none leaks between folds. Raise UserError if too few remain."""
    pairs = list(_deduplicate_labels(labels).values())
    positive_count = sum(bool(pair.label) for pair in pairs)
    negative_count = len(pairs) - positive_count
    minimum = MIN_LABELS_PER_CLASS * FOLD_COUNT // (FOLD_COUNT - 1)
    if min(positive_count, negative_count) < minimum:
        raise UserError(
            f"A comparison needs at least {minimum} pairs labeled 1 and {minimum} labeled 0, and "
            f"there are {positive_count:,} and {negative_count:,}. Add rows to the prerequisites "
            "table, or give a file with the columns concept, prerequisite and label."
        )
    return pairs


def cross_validate_classifiers(
    model: PairModel, pairs: Sequence[Pair]
) -> Iterator[ClassifierScores]:
    """Yield the paper's table 3 for `pairs`: its six classifiers, then the default model."""
    expected = np.array([pair.label for pair in pairs])
    splitter = StratifiedKFold(FOLD_COUNT, shuffle=True, random_state=0)
    folds = list(splitter.split(expected, expected))
    names: tuple[ClassifierName, ...] = (*get_args(Classifier.__value__), "default")
    for name in names:
        predicted = np.zeros(len(pairs), bool)
        for train, test in folds:
            unlabeled = [Pair(pairs[i].concept, pairs[i].prerequisite) for i in test]
            predicted[test] = predict_pairs(model, unlabeled, [pairs[i] for i in train], name) > 0.5
        precision, recall, f1, _ = precision_recall_fscore_support(
            expected, predicted, average="binary", zero_division=0
        )
        accuracy = accuracy_score(expected, predicted)
        yield ClassifierScores(name, *map(float, (accuracy, precision, recall, f1)))


def _compute_features(
    training_data: TrainingData,
    corpus: Corpus,
    pairs: Examples,
    neighbors: Neighbors,
    *,
    from_rules: bool = False,
) -> Floats:
    graph_features = compute_graph_features(
        training_data.skill_graph, neighbors, pairs.concepts, pairs.prerequisites
    )
    corpus_features = compute_corpus_features(corpus, pairs, from_rules=from_rules)
    return np.hstack([graph_features, corpus_features])


def _predict_with_paper_method(
    model: PairModel, classifier: Classifier, pairs: Examples, train_count: int
) -> Floats:
    """Fit on the first `train_count` of `pairs`, or on the vocabulary's examples if that is 0."""

    def compute_features(examples: Examples) -> Floats:
        occurrences = find_occurrences(model.corpus, examples.names)
        return compute_paper_features(occurrences, examples.concepts, examples.prerequisites)

    features = compute_features(pairs)
    if train_count:
        train_features, labels = features[:train_count], pairs.labels[:train_count]
    else:
        examples = model.training_data.examples
        train_features, labels = compute_features(examples), examples.labels
    return predict_with_classifier(classifier, train_features, labels, features[train_count:])


def _derive_weak_labels(corpus: Corpus, skill_names: Sequence[str]) -> Examples:
    """Label a pair 1 if the concept's courses require the prerequisite's, and its reverse 0."""
    counts = count_skill_rules(corpus)
    top_cells = np.argsort(-counts.data, kind="stable")[:MAX_WEAK_LABELS]
    edges = list(zip(get_row_indices(counts)[top_cells], counts.indices[top_cells], strict=True))
    return encode_pairs(
        [Pair(skill_names[source], skill_names[target], True) for source, target in edges]
        + [Pair(skill_names[target], skill_names[source], False) for source, target in edges]
    )


def _normalize_pair(pair: Pair) -> tuple[str, str]:
    return normalize_name(pair.concept), normalize_name(pair.prerequisite)


def _deduplicate_labels(labels: Sequence[Pair]) -> dict[tuple[str, str], Pair]:
    """Return one label per pair of normalized names. If labels conflict, False is kept."""
    labeled = (pair for pair in labels if pair.label is not None)
    ordered = sorted(labeled, key=lambda pair: (not pair.label, pair.concept, pair.prerequisite))
    return {_normalize_pair(pair): pair for pair in ordered}
