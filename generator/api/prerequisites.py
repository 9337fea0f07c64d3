"""The operations behind `syllabridge prerequisites` and `syllabridge classifiers`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import Problems, UserError, format_suggestion
from syllabridge.records.catalog import Level, Pair
lazy from syllabridge.pipeline.runner import Pipeline
lazy from syllabridge.prerequisites import classifiers, prediction
lazy from syllabridge.readers import read_pairs


@dataclass(frozen=True, slots=True)
class PairQuery:
    """The arguments of `Adviser.prerequisite_probabilities`."""

    pairs: list[Pair]
    train: list[Pair]


@dataclass(frozen=True, slots=True)
class ClassifierComparison:
    pair_count: int
    fold_count: int
    scores: "Iterator[prediction.ClassifierScores]"  # noqa: UP037 (quoted to keep the import lazy)


def parse_level(level: str) -> Level:
    """Parse `level` case-insensitively. Raise UserError if it is not a `Level`."""
    try:
        return Level(level.strip().capitalize())
    except ValueError:
        raise UserError(f"There is no level {level}. The levels are {', '.join(Level)}.") from None


def suggest_concept(pipeline: Pipeline, name: str) -> str:
    """Return a "Did you mean" sentence for the skill nearest to `name`, or ""."""
    return format_suggestion(name, pipeline.concept_map.names)


def read_pair_query(
    pipeline: Pipeline, pairs_path: Path, train_path: Path | None, problems: Problems
) -> PairQuery:
    """Read the pairs to predict from `pairs_path`, and training labels from `train_path`."""
    # Labels in `pairs_path` are dropped, so that they cannot leak into the model.
    pairs = [Pair(pair.concept, pair.prerequisite) for pair in read_pairs(pairs_path, problems)]
    if not train_path:
        return PairQuery(pairs, [])
    train = [pair for pair in read_pairs(train_path, problems) if pair.label is not None]
    if not train:
        raise UserError(f"{train_path} has no labels. Give it a column named label, of 1 and 0.")
    catalog_labels = pipeline.concept_model.declarations.training_labels
    if not classifiers.has_enough_labels([*train, *catalog_labels]):
        problems.warn(
            "Too few labels to learn from",
            "Each label is obeyed, but learning from them takes "
            f"{classifiers.MIN_LABELS_PER_CLASS} of each answer.",
        )
    return PairQuery(pairs, train)


def read_labels(pipeline: Pipeline, path: Path | None, problems: Problems) -> Sequence[Pair]:
    """Read the table at `path`, or the catalog's `prerequisites` table if `path` is None."""
    return read_pairs(path, problems) if path else pipeline.catalog.read_prerequisites(problems)


def compare_classifiers(pipeline: Pipeline, labels: Sequence[Pair]) -> ClassifierComparison:
    """Cross-validate on `labels`. Each classifier is fitted when its scores are iterated."""
    pairs = prediction.prepare_comparison_labels(labels)
    scores = prediction.cross_validate_classifiers(pipeline.concept_model.pair_model, pairs)
    return ClassifierComparison(len(pairs), prediction.FOLD_COUNT, scores)
