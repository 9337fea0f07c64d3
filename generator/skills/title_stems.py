"""Reduces course titles and subject names to comparable stems, expanding abbreviations."""

import re
from collections import Counter
from functools import cache, lru_cache, partial
from typing import NamedTuple

from lunr.stemmer import PorterStemmer
from msgspec import Struct

from syllabridge.text.normalization import STOPWORDS, normalize_text, parse_word_set, singularize
from syllabridge.text.patterns import KeywordPattern

MIN_WORD_COUNT = 3  # occurrences in the vocabulary from which a word is not an abbreviation
COMMON_WORD_COUNT = 3000  # the most frequent vocabulary words, which an abbreviation may stand for
MAX_PREFIX_LENGTH = 6  # of an abbreviation of one of those words

_FILLER_WORDS = STOPWORDS | parse_word_set(
    """introduction intro introductory principle principles prin fundamental fundamentals fund
    foundation foundations basic basics essential essentials element elements beginning general
    overview ii iii iv vi"""
)
# These distinguish one subject name from another, but a title is not penalized for having them.
_MODIFIER_WORDS = parse_word_set(
    "lab labs laboratory honors online advanced intermediate applied concept concepts survey"
    " course part"
)
_QUALIFIER = re.compile(r" (?:for|with|using) ")
_HISTORY = KeywordPattern(
    r"(?<!natural )(?<!life )\bhistory (?:of|and)\b| history$", keywords=("history",)
)
_STEMMER = PorterStemmer()


class CourseTitle(Struct, frozen=True, gc=False):
    content: str  # the expanded words, without fillers and modifiers
    stems: frozenset[str]
    head_stems: frozenset[str]  # those before "for", "with" or "using"
    is_history: bool


class Lexicon(NamedTuple):
    """The words of a vocabulary, by which abbreviations are recognized and expanded."""

    word_counts: dict[str, int]
    completions: dict[str, str]  # the most frequent common word that starts with each prefix


def build_lexicon(text: str) -> Lexicon:
    counts = Counter(normalize_text(text).split())
    completions = {
        word[:length]: word
        for word, _ in reversed(counts.most_common()[:COMMON_WORD_COUNT])
        for length in range(1, MAX_PREFIX_LENGTH + 1)
    }
    return Lexicon(dict(counts), completions)


@cache
def stem_word(word: str) -> str:
    """Return the Porter stem, without the final i that splits "radiography" from "radiographic"."""
    return _STEMMER.stem(singularize(word)).rstrip("i") if len(word) > 4 else singularize(word)


MODIFIER_STEMS = frozenset(map(stem_word, _MODIFIER_WORDS))


@lru_cache(maxsize=2**16)
def extract_stems(name: str) -> frozenset[str]:
    """Return the stems of the content words of `name`."""
    return frozenset(map(stem_word, _list_content_words(normalize_text(name))))


def parse_course_title(title: str, description: str, lexicon: Lexicon) -> CourseTitle:
    """Parse `title`. `description` must be normalized."""
    text = " ".join(
        _expand_abbreviation(word, description, lexicon) for word in normalize_text(title).split()
    )
    head = _QUALIFIER.split(text)[0]
    return CourseTitle(
        content=" ".join(w for w in _list_content_words(text) if w not in _MODIFIER_WORDS),
        stems=extract_stems(text),
        head_stems=extract_stems(head) - MODIFIER_STEMS,
        is_history=_HISTORY.has_match(head),
    )


def _list_content_words(text: str) -> list[str]:
    return [w for w in text.split() if len(w) > 1 and w not in _FILLER_WORDS and not w[0].isdigit()]


def _is_subsequence(word: str, other: str) -> bool:
    letters = iter(other)
    return all(letter in letters for letter in word)


def _expand_abbreviation(word: str, description: str, lexicon: Lexicon) -> str:
    """Return the word that `word` abbreviates ("engrg", "mgmt", "thermo"), else `word`."""
    count = lexicon.word_counts.get(word, 0)
    if len(word) < 3 or count >= MIN_WORD_COUNT or word in _FILLER_WORDS or not word.isalpha():
        return word
    candidates = [other for other in description.split() if other[0] == word[0]]
    if word in candidates:
        return word
    expansion = next((other for other in candidates if other.startswith(word)), "")
    if expansion or count or len(word) > 8:
        return expansion or word
    expansion = next(filter(partial(_is_subsequence, word), candidates), "")
    return expansion or lexicon.completions.get(word, word)
