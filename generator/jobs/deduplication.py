"""Removes duplicate postings, so that a reposted text counts once.

Near duplicates are found by prefix filtering (Chaudhuri, Ganti and Kaushik, 2006): if the shingles
of every text are sorted in one order, two similar texts must share one of their first few.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from syllabridge.records.catalog import Posting
from syllabridge.text.normalization import normalize_text

MIN_SIMILARITY = 0.85  # the Jaccard similarity between the shingle sets of near duplicates
MIN_SHINGLE_COUNT = 30  # a shorter text is a duplicate only if it is an exact copy
# The comparisons per text. Without this limit, texts from one template would all be candidates
# for each other, and the time would be quadratic.
MAX_CANDIDATE_COUNT = 32

_SPACE = ord(" ")
_BYTE_PAIR_HASHES = np.random.PCG64(0).random_raw(256 * 256)
_BYTE_PAIR_HASHES[_SPACE * 256 + _SPACE] = 0

type Shingles = NDArray[np.int64]  # the sorted, distinct IDs of a text's two-word phrases


def remove_exact_duplicates(postings: Sequence[Posting]) -> list[Posting]:
    """Deduplicate `postings`, ignoring spacing, punctuation and case. Sort newest first."""
    if len(postings) == 1:
        return list(postings)
    oldest_first = sorted(
        postings,
        key=lambda posting: (posting.date or date.min, posting.employer, posting.description),
    )
    by_text: dict[str, Posting] = {}
    for posting in reversed(oldest_first):
        by_text.setdefault(normalize_text(posting.description).replace(" ", ""), posting)
    return list(by_text.values())


def find_distinct_texts(normalized_texts: Sequence[str]) -> list[int]:
    """Return the indices of the texts that are not near duplicates of an earlier distinct text.

    Each text is compared with at most `MAX_CANDIDATE_COUNT` others: those that share its rarest
    shingles. The result is exact unless a text has more candidates than that.
    """
    if len(normalized_texts) < 2:
        return list(range(len(normalized_texts)))
    shingle_sets = _compute_shingles(normalized_texts)
    texts_by_shingle: dict[int, list[int]] = defaultdict(list)
    distinct = []
    for index, shingles in enumerate(shingle_sets):
        prefix = shingles[: len(shingles) - math.floor(MIN_SIMILARITY * len(shingles)) + 1].tolist()
        buckets = [texts_by_shingle[shingle] for shingle in prefix]
        if len(shingles) < MIN_SHINGLE_COUNT or not any(
            _are_similar(shingles, shingle_sets[other]) for other in _select_candidates(buckets)
        ):
            distinct.append(index)
            for bucket in buckets:
                bucket.append(index)
    return distinct


def _compute_shingles(texts: Iterable[str]) -> list[Shingles]:
    """Return the shingles of each text. IDs are assigned by frequency in `texts`, rarest first."""
    rows = []
    for text in texts:
        words = _hash_words(text)
        pairs = np.sort(3 * words[:-1] + words[1:])
        rows.append(np.concatenate((pairs[:1], pairs[1:][pairs[1:] != pairs[:-1]])))
    _, inverse, frequencies = np.unique(
        np.concatenate(rows), return_inverse=True, return_counts=True
    )
    ranks = np.argsort(np.argsort(frequencies, kind="stable"))
    row_ends = np.cumsum([len(row) for row in rows])
    return [np.sort(row) for row in np.split(ranks[inverse], row_ends[:-1])]


def _hash_words(text: str) -> NDArray[np.uint64]:
    """Hash each word of the normalized `text`, as the sum of its byte pairs' hashes."""
    codes = np.frombuffer(f" {text} ".encode(), np.uint8).astype(np.intp)
    is_space = codes == _SPACE
    word_starts = np.flatnonzero(is_space[:-1] > is_space[1:])
    return np.add.reduceat(_BYTE_PAIR_HASHES.take(codes[:-1] * 256 + codes[1:]), word_starts)


def _select_candidates(buckets: Iterable[list[int]]) -> set[int]:
    """Return the first `MAX_CANDIDATE_COUNT` distinct text indices in `buckets`."""
    candidates = set[int]()
    for index in chain.from_iterable(buckets):
        candidates.add(index)
        if len(candidates) == MAX_CANDIDATE_COUNT:
            break
    return candidates


def _are_similar(first: Shingles, second: Shingles) -> bool:
    shared_count = len(np.intersect1d(first, second, assume_unique=True))
    return shared_count >= MIN_SIMILARITY * (len(first) + len(second) - shared_count)
