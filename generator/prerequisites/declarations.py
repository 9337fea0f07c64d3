"""Merges the prerequisites that the college and the vocabulary declare into one acyclic graph."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from syllabridge.diagnostics import Problems, SourceLocation, format_suggestion
from syllabridge.prerequisites.graph import Edge, PrerequisiteGraph, build_acyclic_graph
from syllabridge.records.catalog import Action, Override, Pair
from syllabridge.records.skills import Origin
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name

_LABEL_BY_ACTION = {Action.ACCEPT_PREREQUISITE: True, Action.REJECT_PREREQUISITE: False}


class IndexPair(NamedTuple):
    concept: int
    prerequisite: int


@dataclass(frozen=True)
class ConceptIndex:
    """Assigns an index to each concept: the vocabulary's skills first, then any other names."""

    names: list[str]
    index_by_key: dict[str, int]

    def with_names(self, new_names: Iterable[str]) -> ConceptIndex:
        """Return a copy to which those of `new_names` that have no index are appended."""
        names, index_by_key = list(self.names), dict(self.index_by_key)
        for name in sorted(set(new_names)):
            if index_by_key.setdefault(_make_key(name), len(names)) == len(names):
                names.append(name)
        return ConceptIndex(names, index_by_key)

    def get_indices(self, pair: Pair) -> IndexPair:
        return IndexPair(self[pair.concept], self[pair.prerequisite])

    def __contains__(self, name: str) -> bool:
        return _make_key(name) in self.index_by_key

    def __getitem__(self, name: str) -> int:
        return self.index_by_key[_make_key(name)]


@dataclass(frozen=True)
class Declarations:
    """The prerequisites that are declared, as opposed to inferred."""

    concept_index: ConceptIndex
    edges: tuple[Edge, ...]  # acyclic
    decisions: tuple[Pair, ...]  # the college's label for each pair of concepts that has one
    training_labels: tuple[Pair, ...]  # the labeled rows of the `prerequisites` table
    rejected: frozenset[IndexPair]


def list_pair_names(pairs: Iterable[Pair]) -> list[str]:
    return [name for pair in pairs for name in (pair.concept, pair.prerequisite)]


def merge_declarations(
    vocabulary: Vocabulary,
    labels: Sequence[Pair],
    overrides: Sequence[Override],
    problems: Problems,
) -> Declarations:
    """Merge by precedence: `overrides`, `labels`, the `skills` table, the built-in edges."""
    override_pairs = [
        Pair(item.skill, item.prerequisite, _LABEL_BY_ACTION[item.action], item.source_location)
        for item in overrides
        if item.action in _LABEL_BY_ACTION
    ]
    labels = [pair for pair in labels if pair.label is not None]
    concept_index = ConceptIndex(vocabulary.names, vocabulary.index).with_names(
        list_pair_names([*override_pairs, *labels])
    )
    names = concept_index.names
    positive_labels = [pair for pair in labels if pair.label]
    _warn_of_unknown_skills([*override_pairs, *positive_labels], vocabulary, problems)
    built_in_edges = [
        Edge(concept, prerequisite, Origin.VOCABULARY)
        for concept, skill in enumerate(vocabulary.skills)
        for prerequisite in skill.requires
        if (concept, prerequisite) not in vocabulary.college_prerequisites
    ]
    table_pairs = [
        Pair(names[concept], names[prerequisite], True, vocabulary.entries[concept].source_location)
        for concept, prerequisite in vocabulary.college_prerequisites
    ]
    built_in_graph = PrerequisiteGraph(built_in_edges)

    def contradicts_vocabulary(indices: IndexPair) -> bool:
        return indices.concept in built_in_graph.find_transitive_prerequisites(indices.prerequisite)

    decisions: dict[IndexPair, Pair] = {}
    for pairs in (override_pairs, labels, table_pairs):
        resolved = _resolve_conflicts(pairs, concept_index, problems)
        # An edge that contradicts the vocabulary sorts last, so it is the one that a cycle drops.
        for indices in sorted(resolved, key=lambda key: (contradicts_vocabulary(key), key)):
            decisions.setdefault(indices, resolved[indices])
    edges = [
        Edge(indices.concept, indices.prerequisite, Origin.COLLEGE, pair.source_location)
        for indices, pair in decisions.items()
        if pair.label
    ]
    edges += [edge for edge in built_in_edges if (edge.concept, edge.prerequisite) not in decisions]
    return Declarations(
        concept_index=concept_index,
        edges=build_acyclic_graph(edges, names, problems).edges,
        decisions=tuple(decisions.values()),
        training_labels=tuple(labels),
        rejected=frozenset(indices for indices, pair in decisions.items() if not pair.label),
    )


def _make_key(name: str) -> str:
    return normalize_name(name) or name


def _resolve_conflicts(
    pairs: Sequence[Pair], concept_index: ConceptIndex, problems: Problems
) -> dict[IndexPair, Pair]:
    """Return one of `pairs` for each pair of concepts. If labels conflict, False is kept."""
    resolved: dict[IndexPair, Pair] = {}
    for pair in sorted(pairs, key=lambda pair: (pair.label, pair.concept, pair.prerequisite)):
        indices = concept_index.get_indices(pair)
        if indices.concept == indices.prerequisite:
            if pair.label:
                problems.warn(
                    "Concepts that require themselves",
                    f"{pair.concept} and {pair.prerequisite} are both the skill "
                    f"{concept_index.names[indices.concept]}, so the edge was dropped. To tell "
                    "them apart, give each a row in the skills table.",
                    pair.source_location,
                )
        elif resolved.setdefault(indices, pair).label != pair.label:
            other_location = resolved[indices].source_location or "another row"
            problems.warn(
                "Prerequisites that disagree",
                f"{pair.concept} requires {pair.prerequisite} here, but not in "
                f"{other_location}. It is left out; remove one of them.",
                pair.source_location,
            )
    return resolved


def _warn_of_unknown_skills(
    pairs: Sequence[Pair], vocabulary: Vocabulary, problems: Problems
) -> None:
    locations: dict[str, SourceLocation | None] = {}
    for pair in pairs:
        for name in (pair.concept, pair.prerequisite):
            if vocabulary.find_skill(name) is None:
                locations.setdefault(name, pair.source_location)
    skill_names = sorted(vocabulary.names)
    for name, location in sorted(locations.items()):
        problems.warn(
            "Prerequisites that name an unknown skill",
            f"{name} is not a skill, so no page shows it."
            + (format_suggestion(name, skill_names) or " Add a row for it to the skills table."),
            location,
        )
