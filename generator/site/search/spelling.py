"""The word lists for spelling correction: the terms to suggest, and the words never to correct."""

import gzip
from collections import defaultdict
from importlib import resources
from itertools import batched
from json.encoder import encode_basestring

from msgspec import json

from syllabridge.site.search.shards import InvertedIndex, ShardedIndex

MAX_COMMON_TERMS, MIN_TERM_LENGTH = 800, 3
MIN_CORRECTED_LENGTH = 4  # assets/search-find.js corrects no shorter token
ENGLISH_WORDS_PER_SHARD = 1200
UNOBSERVED_WORD_COUNT = 50  # pyspellchecker's count for a word that is rare or absent in its corpus


def build_dictionaries(name_index: InvertedIndex, destination_index: InvertedIndex) -> ShardedIndex:
    """Return the terms by initial, the likeliest first, and the top few in a file of their own.

    A destination's term precedes all others, so "lawer" becomes "lawyer" rather than "layer".
    """

    def get_sort_key(term: str) -> tuple[float, int, str]:
        score = sum(weight**3 for weight, _ in destination_index.get(term, ()))
        return -score, -len(name_index.get(term, ())), term

    candidates = name_index.keys() | destination_index.keys()
    terms = [term for term in candidates if len(term) >= MIN_TERM_LENGTH and term.isalpha()]
    terms.sort(key=get_sort_key)
    dictionaries = defaultdict(list, {"common": terms[:MAX_COMMON_TERMS]})
    for term in terms:
        dictionaries[str(ord(term[0]))].append(term)
    files = {f"words-{key}": encode_basestring(" ".join(v)) for key, v in dictionaries.items()}
    return ShardedIndex(files, {"initials": sorted({term[0] for term in terms})})


def shard_english_words() -> ShardedIndex:
    """Return pyspellchecker's English words in alphabetical shards."""
    content = resources.files("spellchecker").joinpath("resources/en.json.gz").read_bytes()
    counts = json.decode(gzip.decompress(content), type=dict[str, int])
    words = sorted(
        word
        for word, count in counts.items()
        if count > UNOBSERVED_WORD_COUNT
        and len(word) >= MIN_CORRECTED_LENGTH
        and word.isascii()
        and word.isalpha()
    )
    shards = list(batched(words, ENGLISH_WORDS_PER_SHARD, strict=False))
    files = {f"english-{n}": encode_basestring(" ".join(shard)) for n, shard in enumerate(shards)}
    return ShardedIndex(files, {"english": ["", *(shard[0] for shard in shards[1:])]})
