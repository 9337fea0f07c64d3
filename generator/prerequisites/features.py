"""Features of a pair of names from the vocabulary's graph: relatedness, direction and depth."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    compute_idf,
    l2_normalize,
    l2_normalize_rows,
    replace_values,
)
from syllabridge.prerequisites.nearest_neighbors import Neighbors
from syllabridge.text.normalization import normalize_text
lazy from syllabridge.text.embeddings import encode_word

PATH_DECAY = 0.7
MAX_PATH_LENGTH = 8
BATCH_SIZE = 5000  # pairs that are multiplied at once, which bounds memory

_DEPTH_AND_GENERALITY = [0, 3]  # the columns of `SkillGraph.log_degrees` from `combined_closure`
_PREREQUISITE_COLUMNS = [3, 7, 8, 9]  # generality, predicted generality, stem count, token rank


@dataclass(frozen=True)
class SkillGraph:
    """Matrices derived from the vocabulary's edges. A closure decays with path length."""

    embeddings: Floats
    requires_closure: sparse.csr_array
    broader_closure: sparse.csr_array
    combined_closure: sparse.csr_array  # over both kinds of edge
    inherited_requires: sparse.csr_array  # the prerequisites of a skill and of its broader skills
    reflexive_closure: sparse.csr_array  # `combined_closure` plus the identity
    closure_idf: Floats
    log_degrees: Floats  # the out-degree in each of the three closures, then the in-degree
    degree_coefficients: Floats  # predict depth and generality from an embedding
    normalized_adjacency: sparse.csr_array  # undirected, with self-loops


def build_skill_graph(
    requires: sparse.csr_array, broader: sparse.csr_array, embeddings: Floats
) -> SkillGraph:
    """Compute the closures of `requires` and `broader`. Each argument has one row per skill."""
    identity = sparse.eye_array(len(embeddings), format="csr", dtype=np.float32)
    requires_closure = compute_decayed_closure(requires, PATH_DECAY, MAX_PATH_LENGTH)
    broader_closure = compute_decayed_closure(broader, PATH_DECAY, MAX_PATH_LENGTH)
    combined_closure = compute_decayed_closure(requires + broader, PATH_DECAY, MAX_PATH_LENGTH)
    inherited = broader_closure @ requires_closure + requires_closure
    inherited_requires = replace_values(inherited, np.minimum(inherited.data, 1))
    reflexive_closure = identity + combined_closure
    closure_idf = compute_idf(reflexive_closure)
    closures = (combined_closure, requires_closure, broader_closure)
    out_degrees = [closure.sign().sum(axis=1) for closure in closures]
    in_degrees = [closure.sum(axis=0) for closure in closures]
    log_degrees = np.log1p(np.column_stack([*out_degrees, *in_degrees]))

    # Ridge regression, so that a name outside the vocabulary has a depth and a generality too.
    targets = log_degrees[:, _DEPTH_AND_GENERALITY]
    targets = targets - targets.mean(axis=0)
    gram = embeddings.T @ embeddings + np.eye(embeddings.shape[1], dtype=np.float32)

    adjacency = requires + broader
    adjacency = sparse.csr_array(adjacency + adjacency.T + identity)
    scale = sparse.diags_array(1 / np.sqrt(adjacency.sum(axis=1)))
    return SkillGraph(
        embeddings=embeddings,
        requires_closure=requires_closure,
        broader_closure=broader_closure,
        combined_closure=combined_closure,
        inherited_requires=inherited_requires,
        reflexive_closure=reflexive_closure,
        closure_idf=closure_idf,
        log_degrees=log_degrees,
        degree_coefficients=np.linalg.solve(gram, embeddings.T @ targets),
        normalized_adjacency=sparse.csr_array(scale @ adjacency @ scale),
    )


def compute_graph_features(
    graph: SkillGraph, neighbors: Neighbors, concepts: Indices, prerequisites: Indices
) -> Floats:
    """Return one row per pair. `concepts` and `prerequisites` index `neighbors.names`."""
    name_features = _compute_name_features(graph, neighbors)
    return np.column_stack(
        [
            *_compute_similarity_features(graph, neighbors, concepts, prerequisites),
            *_compute_path_features(graph, neighbors, concepts, prerequisites),
            name_features[concepts] - name_features[prerequisites],
            # A prerequisite tends to be general, and to have a short name of common words.
            name_features[prerequisites][:, _PREREQUISITE_COLUMNS],
        ]
    ).astype(np.float32)


def compute_decayed_closure(
    adjacency: sparse.csr_array, decay: float, max_length: int
) -> sparse.csr_array:
    """Return `decay ** (distance - 1)` for each pair at most `max_length` edges apart."""
    closure = frontier = adjacency.sign()
    for step in range(1, max_length):
        frontier = (frontier @ adjacency).sign()
        closure = closure.maximum(frontier * np.float32(decay**step))
    return closure


def dot_rows(
    left: sparse.csr_array | Floats,
    left_rows: Indices,
    right: sparse.csr_array | Floats,
    right_rows: Indices,
) -> Floats:
    """Return the dot product of `left[left_rows[i]]` and `right[right_rows[i]]` for each i."""
    products = np.zeros(len(left_rows), np.float32)
    for start in range(0, len(left_rows), BATCH_SIZE):
        batch = slice(start, start + BATCH_SIZE)
        products[batch] = (left[left_rows[batch]] * right[right_rows[batch]]).sum(axis=1)
    return products


def _compute_similarity_features(
    graph: SkillGraph, neighbors: Neighbors, concepts: Indices, prerequisites: Indices
) -> list[Floats]:
    """Return symmetric features: the cosine similarity in each of six representations."""
    weights, adjacency = neighbors.weights, graph.normalized_adjacency
    one_hop_weights = weights @ adjacency
    centered = graph.embeddings - graph.embeddings.mean(axis=0)
    reachable = weights @ graph.reflexive_closure
    reachable_tf_idf = reachable.data * graph.closure_idf[reachable.indices]
    representations = [
        neighbors.embeddings,
        l2_normalize(weights @ graph.embeddings),
        l2_normalize(one_hop_weights @ centered),
        l2_normalize(weights @ l2_normalize(adjacency @ (adjacency @ (adjacency @ centered)))),
        l2_normalize_rows(replace_values(reachable, reachable_tf_idf)),
        weights.sqrt(),
    ]
    return [dot_rows(vectors, concepts, vectors, prerequisites) for vectors in representations]


def _compute_path_features(
    graph: SkillGraph, neighbors: Neighbors, concepts: Indices, prerequisites: Indices
) -> list[Floats]:
    """Return directed features (reachability and containment), in both directions."""
    weights, stems = neighbors.weights, neighbors.stems
    directions = ((concepts, prerequisites), (prerequisites, concepts))
    features = []
    for closure in (
        graph.requires_closure,
        graph.broader_closure,
        graph.combined_closure,
        graph.inherited_requires,
    ):
        reachable = weights @ closure
        for sources, targets in directions:
            features.append(np.sqrt(dot_rows(reachable, sources, weights, targets)))
    reachable = (weights @ graph.reflexive_closure.sign()).sqrt()
    intersection = dot_rows(reachable, concepts, reachable, prerequisites)
    sizes = reachable.power(2).sum(axis=1)
    containment = intersection / sizes[prerequisites]
    features += [containment, containment - intersection / sizes[concepts]]
    for sources, targets in directions:
        pairs = zip(sources.tolist(), targets.tolist(), strict=True)
        is_subset = [stems[target] < stems[source] for source, target in pairs]
        features.append(np.array(is_subset, np.float32))
    return features


def _compute_name_features(graph: SkillGraph, neighbors: Neighbors) -> Floats:
    """Return each name's degrees, predicted degrees, stem count and rarest token's rank."""
    # The tokenizer's ids are roughly in descending order of frequency.
    max_token_ids = [
        max(
            (token for word in normalize_text(name).split() for token in encode_word(word)),
            default=1,
        )
        for name in neighbors.names
    ]
    return np.column_stack(
        [
            neighbors.weights @ graph.log_degrees,
            neighbors.embeddings @ graph.degree_coefficients,
            [min(len(stems), 4) for stems in neighbors.stems],
            np.log1p(max_token_ids),
        ]
    )
