"""Counts the words and two-word phrases of many texts in one sparse matrix."""

import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.matrices import Indices
from syllabridge.text.normalization import STOPWORDS, singularize


@dataclass(frozen=True)
class TermCounts:
    codes: NDArray[np.uint64]  # the hash of each column's term, ascending
    counts: sparse.csr_array  # texts by terms

    def align_columns(self, codes: NDArray[np.uint64]) -> sparse.csr_array:
        """Return the counts with one column for each of `codes`, which must be ascending."""
        columns = np.searchsorted(codes, self.codes).astype(np.int32)
        is_shared = columns < len(codes)
        is_shared[is_shared] = codes[columns[is_shared]] == self.codes[is_shared]
        shared = self.counts if is_shared.all() else self.counts[:, is_shared]
        cells = (shared.data, columns[is_shared][shared.indices], shared.indptr)
        return sparse.csr_array(cells, shape=(shared.shape[0], len(codes)))


def index_words(texts: Iterable[Sequence[str]]) -> tuple[list[str], NDArray[np.int32], Indices]:
    """Return the distinct words, each token's index among them, and each text's token count."""
    index_by_word: defaultdict[str, int] = defaultdict(count().__next__)
    word_indices, lengths = array("i"), []
    for text in texts:
        word_indices.fromlist(list(map(index_by_word.__getitem__, text)))
        lengths.append(len(text))
    return list(index_by_word), np.frombuffer(word_indices, np.int32), np.array(lengths, np.intp)


def count_terms(normalized_texts: Iterable[str]) -> TermCounts:
    """Count unigrams and bigrams. No bigram spans punctuation or a stop word."""
    words, word_indices, lengths = index_words(f"{text} ".split(" ") for text in normalized_texts)
    hashes = np.array(list(map(_hash_word, words)), np.uint32)[word_indices]
    unigram_starts = np.flatnonzero(hashes)
    bigram_starts = unigram_starts[hashes[unigram_starts + 1] > 0]
    bigrams = hashes[bigram_starts].astype(np.uint64) << np.uint64(32) | hashes[bigram_starts + 1]
    return _build_term_counts(
        np.r_[hashes[unigram_starts], bigrams], np.r_[unigram_starts, bigram_starts], lengths
    )


def count_ngrams(normalized_texts: Sequence[str], length: int) -> sparse.csr_array:
    """Return texts by n-grams of `length` words: 1 where the text contains the n-gram."""
    words, word_indices, lengths = index_words(text.split() for text in normalized_texts)
    hashes = np.array([zlib.crc32(word.encode()) for word in words], np.uint64)[word_indices]
    ends = np.repeat(np.cumsum(lengths), lengths)
    starts = np.flatnonzero(np.arange(len(hashes)) + length <= ends)
    ngrams = np.zeros(len(starts), np.uint64)
    for offset in range(length):
        ngrams = ngrams * np.uint64(0x9E3779B97F4A7C15) + hashes[starts + offset]
    return _build_term_counts(ngrams, starts, lengths).counts.sign()


def _hash_word(word: str) -> int:
    """Return a hash that is stable across corpora and processes, or 0 for an ignored word."""
    is_ignored = len(word) < 2 or word in STOPWORDS or word[0].isdigit()
    return 0 if is_ignored else zlib.crc32(singularize(word).encode())


def _build_term_counts(terms: NDArray[np.uint64], starts: Indices, lengths: Indices) -> TermCounts:
    """`starts` holds each term's token offset in the concatenation of texts of those `lengths`."""
    codes, columns = np.unique(terms, return_inverse=True)
    rows = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)[starts]
    cells = (np.ones(len(rows), np.float32), (rows, columns.astype(np.int32)))
    return TermCounts(codes, sparse.csr_array(cells, shape=(len(lengths), len(codes))))
