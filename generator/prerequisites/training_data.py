"""Labeled pairs sampled from the vocabulary's edges, and the indexes that compute pair features.

The model is applied to names and edges that the vocabulary lacks. The training features are
therefore computed with some of each held out; otherwise the model would learn only a lookup.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    build_count_matrix,
    l1_normalize_rows,
    replace_values,
)
from syllabridge.diagnostics import Problems
from syllabridge.prerequisites.features import SkillGraph, build_skill_graph, compute_graph_features
from syllabridge.prerequisites.nearest_neighbors import (
    NeighborIndex,
    build_neighbor_index,
    find_neighbors,
)
from syllabridge.records.catalog import Pair
from syllabridge.records.skills import Origin
from syllabridge.skills.vocabulary import Vocabulary, assemble_vocabulary
from syllabridge.text.normalization import normalize_name

MIN_EDGE_COUNT = 200
SAMPLE_SIZE = 2000
HOLDOUT_RATE = 0.4  # of the edges, and of the names


@dataclass(frozen=True)
class Examples:
    """Pairs as indices into `names`. A label is 1 if the pair is a prerequisite relation."""

    names: list[str]
    concepts: Indices
    prerequisites: Indices
    labels: Indices

    def select_rows(self, rows: slice | NDArray[np.bool_]) -> Examples:
        return Examples(
            self.names, self.concepts[rows], self.prerequisites[rows], self.labels[rows]
        )


@dataclass(frozen=True)
class TrainingData:
    """Skills are indexed by position in `skill_names`, which lists only those with an edge."""

    skill_names: list[str]
    requires: sparse.csr_array
    neighbor_index: NeighborIndex
    skill_graph: SkillGraph
    examples: Examples
    graph_features: Floats  # one row per example


def encode_pairs(pairs: Sequence[Pair]) -> Examples:
    """Index the names of `pairs` in order of first use; equal normalized names share an index."""
    names: list[str] = []
    index_by_key: dict[str, int] = {}
    indices = []
    for pair in pairs:
        for name in (pair.concept, pair.prerequisite):
            index = index_by_key.setdefault(normalize_name(name), len(names))
            if index == len(names):
                names.append(name)
            indices.append(index)
    concepts, prerequisites = np.array(indices, np.intp).reshape(-1, 2).T
    labels = np.array([bool(pair.label) for pair in pairs], np.intp)
    return Examples(names, concepts, prerequisites, labels)


def build_training_data(vocabulary: Vocabulary) -> TrainingData:
    """Compute the expensive part of the model, which depends on no course and no mined skill.

    If `vocabulary` has fewer than `MIN_EDGE_COUNT` edges, the built-in skills are added to it.
    """
    if sum(len(skill.requires) for skill in vocabulary.skills) < MIN_EDGE_COUNT:
        pairs = zip(vocabulary.entries, vocabulary.skills, strict=True)
        college_entries = [entry for entry, skill in pairs if skill.origin is Origin.COLLEGE]
        vocabulary = assemble_vocabulary(college_entries, (), Problems())
    # A skill without an edge is uninformative as a neighbor.
    connected = {i for i, skill in enumerate(vocabulary.skills) if skill.requires or skill.broader}
    connected |= {i for skill in vocabulary.skills for i in (*skill.requires, *skill.broader)}
    row_by_skill = {skill: row for row, skill in enumerate(sorted(connected))}
    skills = [vocabulary.skills[i] for i in row_by_skill]
    requires = build_count_matrix(
        ([row_by_skill[i] for i in skill.requires] for skill in skills), len(skills)
    )
    broader = build_count_matrix(
        ([row_by_skill[i] for i in skill.broader] for skill in skills), len(skills)
    )
    neighbor_index = build_neighbor_index(
        [vocabulary.entries[i] for i in row_by_skill],
        {form: row_by_skill[i] for form, i in vocabulary.index.items() if i in row_by_skill},
    )
    skill_graph = build_skill_graph(requires, broader, neighbor_index.embeddings)

    rng = np.random.default_rng(0)
    skill_names = [skill.name for skill in skills]
    _, fields = np.unique([skill.field for skill in skills], return_inverse=True)
    examples = _sample_examples(skill_names, skill_graph, requires, broader, fields, rng)
    retained_requires = replace_values(requires, rng.random(requires.nnz) > HOLDOUT_RATE)
    held_out_names = {name for name in examples.names if rng.random() < HOLDOUT_RATE}
    graph_features = compute_graph_features(
        build_skill_graph(retained_requires, broader, neighbor_index.embeddings),
        find_neighbors(neighbor_index, examples.names, held_out_names),
        examples.concepts,
        examples.prerequisites,
    )
    return TrainingData(
        skill_names, requires, neighbor_index, skill_graph, examples, graph_features
    )


def _sample_examples(
    skill_names: Sequence[str],
    graph: SkillGraph,
    requires: sparse.csr_array,
    broader: sparse.csr_array,
    fields: Indices,
    rng: np.random.Generator,
) -> Examples:
    """Sample positive pairs, which a path joins (short paths most often), and negative pairs."""
    path_weights = sparse.csr_array(
        graph.requires_closure.power(2)
        + 0.3 * graph.inherited_requires.power(2)
        + 0.5 * graph.broader_closure.power(2)
        + requires @ l1_normalize_rows(sparse.csr_array(broader.T))  # a prerequisite's subskills
    )
    start_rows = rng.integers(len(fields), size=min(SAMPLE_SIZE, 3 * len(fields)))
    first_hops = _, targets = _sample_edges(path_weights, start_rows, rng)
    # A second hop yields pairs of general skills, which are otherwise rare.
    second_hops = _sample_edges(path_weights, targets[rng.random(len(targets)) < 0.4], rng)
    sources, targets = np.concatenate([first_hops, second_hops], axis=1)
    positives = np.stack([sources, targets])[:, sources != targets]

    sources, targets = negatives = _sample_negatives(positives, fields, rng)
    is_unreachable = (path_weights + graph.combined_closure)[sources, targets] == 0
    negatives = negatives[:, (sources != targets) & is_unreachable]

    used_skills, indices = np.unique(np.hstack([positives, negatives]).ravel(), return_inverse=True)
    concepts, prerequisites = indices.reshape(2, -1)
    labels = np.repeat([1, 0], [positives.shape[1], negatives.shape[1]])
    return Examples([skill_names[i] for i in used_skills], concepts, prerequisites, labels)


def _sample_negatives(positives: Indices, fields: Indices, rng: np.random.Generator) -> Indices:
    """Corrupt `positives`. Both arrays have a row of concepts and a row of prerequisites."""
    concepts, prerequisites = positives
    field_members = sparse.csr_array(
        build_count_matrix(([field] for field in fields), int(fields.max()) + 1).T
    )
    field_order = np.argsort(fields[concepts] + rng.random(len(concepts)))
    same_field_pair = np.empty_like(field_order)
    same_field_pair[field_order] = np.roll(field_order, 1)
    _, same_field_skills = _sample_edges(field_members, fields[concepts], rng)
    corruptions = [
        (0.15, prerequisites, concepts),
        (0.3, concepts, same_field_skills),
        (0.5, concepts, prerequisites[same_field_pair]),
        (0.5, concepts, rng.permutation(prerequisites)),
        (0.15, prerequisites, prerequisites[same_field_pair]),
    ]
    samples = [
        np.stack([sources, targets])[:, rng.random(len(concepts)) < rate]
        for rate, sources, targets in corruptions
    ]
    return np.concatenate(samples, axis=1)


def _sample_edges(
    weights: sparse.csr_array, rows: Indices, rng: np.random.Generator
) -> tuple[Indices, Indices]:
    """Return the nonempty `rows`, and for each a column sampled in proportion to `weights`."""
    weights = l1_normalize_rows(weights)
    weights.sort_indices()
    rows = rows[np.diff(weights.indptr)[rows] > 0]
    cumulative = np.cumulative_sum(weights.data, dtype=np.float64, include_initial=True)
    starts, ends = weights.indptr[rows], weights.indptr[rows + 1]
    cells = np.searchsorted(cumulative, cumulative[starts] + rng.random(len(rows))) - 1
    return rows, weights.indices[np.clip(cells, starts, ends - 1)]
