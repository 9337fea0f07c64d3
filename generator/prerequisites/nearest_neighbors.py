"""Represents any name by its nearest skills, so that their edges generalize to similar names."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    build_count_matrix,
    compute_idf,
    get_row_indices,
    l1_normalize_rows,
    l2_normalize,
    l2_normalize_rows,
    replace_values,
)
from syllabridge.records.catalog import SkillEntry
from syllabridge.text.normalization import STOPWORDS, normalize_name
lazy from syllabridge.text.embeddings import embed_texts

NEIGHBOR_COUNT = 30
INVERSE_TEMPERATURE = 9  # of the softmax that converts similarities to neighbor weights
LEXICAL_WEIGHT = 0.4  # of shared stems in the similarity; embeddings have the remainder
STEM_LENGTH = 6  # characters, so that "probability" and "probabilistic" have one stem
BATCH_SIZE = 500  # names that are compared with every skill at once


@dataclass(frozen=True)
class NeighborIndex:
    """The embeddings of skills, and the TF-IDF stem vectors of their names and aliases (forms)."""

    skill_by_form: dict[str, int]  # keyed by `normalize_name`
    embeddings: Floats
    stem_columns: dict[str, int]
    stem_idf: Floats
    form_vectors: sparse.csr_array  # stems by forms
    form_skills: Indices  # the skill of each column of `form_vectors`


@dataclass(frozen=True)
class Neighbors:
    """The result of a search. Each field has one row for each of `names`."""

    names: Sequence[str]
    stems: Sequence[frozenset[str]]
    embeddings: Floats
    weights: sparse.csr_array  # names by skills; each row sums to 1
    max_similarity: Floats  # 1 for a skill's own name


def build_neighbor_index(
    entries: Sequence[SkillEntry], skill_by_form: dict[str, int]
) -> NeighborIndex:
    """Index `entries`. The values of `skill_by_form` are indices into `entries`."""
    contexts = [" ".join([item.description, *item.aliases, *item.in_context]) for item in entries]
    embeddings = embed_texts([entry.name for entry in entries]) + 0.5 * embed_texts(contexts)
    form_stems = list(map(_extract_stems, skill_by_form))
    stem_columns = {stem: i for i, stem in enumerate(sorted(set[str]().union(*form_stems)))}
    counts = _count_stems(form_stems, stem_columns)
    stem_idf = compute_idf(counts)
    return NeighborIndex(
        skill_by_form=skill_by_form,
        embeddings=l2_normalize(embeddings),
        stem_columns=stem_columns,
        stem_idf=stem_idf,
        form_vectors=sparse.csr_array(_apply_idf(counts, stem_idf).T),
        form_skills=np.array(list(skill_by_form.values())),
    )


def find_neighbors(
    index: NeighborIndex, names: Sequence[str], held_out: Collection[str] = ()
) -> Neighbors:
    """Find the nearest skills of `names`. A name in `held_out` does not match its own skill."""
    embeddings, keys = embed_texts(names), list(map(normalize_name, names))
    stems = list(map(_extract_stems, keys))
    stem_vectors = _apply_idf(_count_stems(stems, index.stem_columns), index.stem_idf)
    skill_count = len(index.embeddings)
    neighbor_count = min(NEIGHBOR_COUNT, skill_count)
    top_skills = np.zeros((len(names), neighbor_count), np.int32)
    top_similarities = np.zeros((len(names), neighbor_count), np.float32)
    for start in range(0, len(names), BATCH_SIZE):
        batch = slice(start, start + BATCH_SIZE)
        similarities = _compute_similarities(index, stem_vectors[batch], embeddings[batch])
        for row, (name, key) in enumerate(zip(names[batch], keys[batch], strict=True)):
            form = key if key in index.skill_by_form else normalize_name(_strip_qualifier(name))
            if (own_skill := index.skill_by_form.get(form)) is not None:
                similarities[row, own_skill] = -1 if name in held_out else 1
        rows = np.arange(len(similarities))
        for rank in range(neighbor_count):
            top_skills[batch, rank] = nearest = similarities.argmax(axis=1)
            top_similarities[batch, rank] = similarities[rows, nearest]
            similarities[rows, nearest] = -2
    row_offsets = np.arange(len(names) + 1, dtype=np.int32) * neighbor_count
    weights = sparse.csr_array(
        (np.exp(INVERSE_TEMPERATURE * top_similarities).ravel(), top_skills.ravel(), row_offsets),
        shape=(len(names), skill_count),
    )
    return Neighbors(names, stems, embeddings, l1_normalize_rows(weights), top_similarities[:, 0])


def _compute_similarities(
    index: NeighborIndex, stem_vectors: sparse.csr_array, embeddings: Floats
) -> Floats:
    """Return names by skills. A skill's lexical similarity is the maximum over its forms."""
    lexical = stem_vectors @ index.form_vectors
    skill_count = len(index.embeddings)
    similarities = np.zeros((len(embeddings), skill_count), np.float32)
    flat_indices = get_row_indices(lexical) * skill_count + index.form_skills[lexical.indices]
    np.maximum.at(similarities.ravel(), flat_indices, LEXICAL_WEIGHT * lexical.data)
    similarities += ((1 - LEXICAL_WEIGHT) * embeddings) @ index.embeddings.T
    return similarities


def _strip_qualifier(name: str) -> str:
    """Remove the qualifier of an encyclopedia title, as in "Tree (data structure)"."""
    return re.sub(r"(?<=\S)[\s_]\([^()]*\)$", "", name.strip())


def _extract_stems(key: str) -> frozenset[str]:
    return frozenset([word[:STEM_LENGTH] for word in key.split() if word not in STOPWORDS])


def _count_stems(
    stem_sets: Sequence[frozenset[str]], stem_columns: dict[str, int]
) -> sparse.csr_array:
    unknown_column = len(stem_columns)
    rows = ([stem_columns.get(stem, unknown_column) for stem in stems] for stems in stem_sets)
    return build_count_matrix(rows, unknown_column + 1)


def _apply_idf(counts: sparse.csr_array, idf: Floats) -> sparse.csr_array:
    return l2_normalize_rows(replace_values(counts, idf[counts.indices]))
