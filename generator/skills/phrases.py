"""Multi-phrase, whole-word search in normalized text."""

from collections.abc import Iterable
from functools import cached_property

from ahocorasick_rs import AhoCorasick, Implementation

from syllabridge.text.normalization import normalize_text

MAX_DFA_PHRASE_COUNT = 2000  # a DFA searches faster than an NFA, but needs far more memory


def split_phrases(text: str) -> list[str]:
    """Split `text` at each "|" and collapse the whitespace in each phrase."""
    return [" ".join(phrase.split()) for phrase in text.split("|")]


class PhraseMatcher:
    """An Aho-Corasick automaton over `phrases`, built on first use.

    It also finds the phrases of `base`, whose indices precede those of `phrases`.
    """

    def __init__(self, phrases: Iterable[str], base: PhraseMatcher | None = None) -> None:
        self._phrases, self._base = tuple(phrases), base

    def __getstate__(self) -> dict[str, object]:
        """Omit the automaton, which cannot be pickled for a worker process."""
        return {"_phrases": self._phrases, "_base": self._base}

    @cached_property
    def _automaton(self) -> AhoCorasick:
        patterns = [f" {normalize_text(phrase).strip()} " for phrase in self._phrases]
        is_small = len(patterns) <= MAX_DFA_PHRASE_COUNT
        implementation = Implementation.DFA if is_small else Implementation.ContiguousNFA
        return AhoCorasick(patterns, store_patterns=False, implementation=implementation)

    def build_automaton(self) -> None:
        """Build the automaton now, so that a forked worker inherits it."""
        self.find_matches("")

    def find_matches(self, normalized_text: str) -> list[tuple[int, int, int]]:
        """Return (phrase index, start, end) for every match, including overlapping ones."""
        matches = self._automaton.find_matches_as_indexes(f" {normalized_text} ", overlapping=True)
        offset = len(self._base._phrases) if self._base else 0
        found = [(index + offset, start, end - 2) for index, start, end in matches]
        return self._base.find_matches(normalized_text) + found if self._base else found

    def has_match(self, normalized_text: str) -> bool:
        if self._base and self._base.has_match(normalized_text):
            return True
        return bool(self._automaton.find_matches_as_indexes(f" {normalized_text} "))
