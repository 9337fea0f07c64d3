"""Okapi BM25, fitted by rank-bm25 and scored for many queries as one sparse product."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse

import numpy as np
from rank_bm25 import BM25Okapi
from scipy import sparse

from syllabridge.algorithms.matrices import build_count_matrix
from syllabridge.text.normalization import STOPWORDS, normalize_text


def tokenize_text(text: str) -> list[str]:
    return list(filterfalse(STOPWORDS.__contains__, normalize_text(text).split()))


class PositiveBM25(BM25Okapi):  # type: ignore[misc]
    """BM25 with Lucene's IDF. Okapi's is not positive for common words, which inverts rankings."""

    def _calc_idf(self, nd: dict[str, int]) -> None:
        size = self.corpus_size
        self.idf = {word: math.log1p((size - n + 0.5) / (n + 0.5)) for word, n in nd.items()}


@dataclass(frozen=True)
class Bm25Index:
    term_rows: dict[str, int]
    weights: sparse.csr_array  # terms by documents: each term's contribution to the score

    def encode_queries(self, queries: Sequence[str]) -> sparse.csr_array:
        """Return term counts as `queries` by terms. Unknown terms are omitted."""
        rows = self.term_rows
        terms = ([rows[word] for word in tokenize_text(text) if word in rows] for text in queries)
        return build_count_matrix(terms, len(rows))

    def score_documents(self, queries: Sequence[str]) -> sparse.csr_array:
        """Return BM25 scores as `queries` by documents."""
        return self.encode_queries(queries) @ self.weights


def build_bm25_index(texts: Sequence[str]) -> Bm25Index:
    model = PositiveBM25([tokenize_text(text) for text in texts] or [[]])
    term_rows = {word: row for row, word in enumerate(sorted(model.idf))}
    documents = model.doc_freqs[: len(texts)]
    offsets = np.cumsum([0, *map(len, documents)])
    terms = np.fromiter(map(term_rows.__getitem__, chain(*documents)), np.intp)
    counts = np.fromiter(chain.from_iterable(document.values() for document in documents), float)
    lengths = np.repeat(model.doc_len[: len(texts)], np.diff(offsets)) / (model.avgdl or 1)
    idf = np.array([model.idf[word] for word in term_rows])[terms]
    k1, b = model.k1, model.b
    weights = idf * counts * (k1 + 1) / (counts + k1 * (1 - b + b * lengths))
    shape = (len(texts), len(term_rows))
    return Bm25Index(term_rows, sparse.csr_array((weights, terms, offsets), shape=shape).T.tocsr())
