"""Compares the names of programs with those of careers and fields of study."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from syllabridge.courses.program_levels import strip_credential
from syllabridge.text.normalization import STOPWORDS, normalize_text, singularize

type Stems = frozenset[str]

SEGMENT_FACTOR = 0.9  # for a match with one part of a name, such as its concentration
MAJOR_FACTOR = 0.85  # for a match with only the major, in `Major: Concentration`
GENERIC_WEIGHT = 0.15  # of a word such as `technology`, where any other weighs about 1

# Removing these joins a practitioner to the field: welder and welding, chemist and chemistry.
_SUFFIX = re.compile(
    r"(?<=\w{4})(?:ically|ician|icity|istry|ical|ancy|ant|ing|ist|ics?|ions?|ment|ial|ive|"
    r"ure|ural|er|or|al|y|e)$"
)
_CREDENTIAL = re.compile(
    r"\b(?:(?:associate|bachelor|master|doctor)(?: s|s)?(?: degree)? (?:of|in)"
    r"(?: (?:applied |fine )?(?:science|arts))?|(?:technical|career) certificate|certificate|"
    r"degree|diploma|major|minor|program|programme|option|track|concentration|emphasis|combined)\b"
)
_SEGMENT_BOUNDARY = re.compile(r"[:()\[\]]|\s[-–—]\s|,? with ")


@cache
def strip_suffixes(word: str) -> str:
    """Return `word` without up to two suffixes, so that `engineer` equals `engineering`."""
    return _SUFFIX.sub("", _SUFFIX.sub("", singularize(word)))


def _extract_roots(text: str) -> Stems:
    words = _CREDENTIAL.sub(" ", " ".join(normalize_text(text).split())).split()
    return frozenset(strip_suffixes(word) for word in words if word not in STOPWORDS)


_GENERIC = _extract_roots(
    "technology technician technologist specialist studies science scientist service professional "
    "general applied advanced basic foundations fundamentals academy training pre "
    "systems management administration operations"
)


def _list_segments(name: str) -> list[Stems]:
    """Return the parts of `name`, and the fields that each joins, as in `Art and Design`."""
    parts = _SEGMENT_BOUNDARY.split(name)
    parts += [field for part in parts for field in re.split(r",? (?:and|&) |[,/]", part)]
    return list(filter(None, map(_extract_roots, parts)))


class ProgramNameIndex:
    """Finds the programs whose names resemble a phrase. Rare words weigh more."""

    def __init__(self, names: Sequence[str]) -> None:
        self._variants: list[list[tuple[Stems, float]]] = []
        self._programs_by_stem: dict[str, set[int]] = defaultdict(set)
        for program, name in enumerate(map(strip_credential, names)):
            whole, (major, _, concentration) = _extract_roots(name), name.partition(":")
            segments = dict.fromkeys(
                _list_segments(major), MAJOR_FACTOR if concentration else SEGMENT_FACTOR
            )
            segments |= dict.fromkeys(_list_segments(concentration), SEGMENT_FACTOR)
            self._variants.append([(whole, 1), *segments.items()])
            for stem in whole:
                self._programs_by_stem[stem].add(program)
        # Concentrations repeat their major's name, so frequency is over distinct segments.
        distinct = {stems for variants in self._variants for stems, _ in variants[1:]}
        self._frequencies = Counter(stem for stems in distinct for stem in stems)

    def compute_similarities(self, phrase: str) -> dict[int, float]:
        """Return the weighted Dice coefficient of `phrase` and each name that shares a word."""
        stems = _extract_roots(phrase)
        candidates = set[int]().union(
            *(self._programs_by_stem.get(stem, ()) for stem in stems - _GENERIC or stems)
        )
        return {
            program: max(
                factor * self._compute_dice(stems, variant)
                for variant, factor in self._variants[program]
            )
            for program in candidates
        }

    def _compute_dice(self, first: Stems, second: Stems) -> float:
        total = self._sum_weights(first) + self._sum_weights(second)
        return 2 * self._sum_weights(first & second) / total

    @lru_cache(maxsize=2**15)  # noqa: B019, since a cache in the instance could not be pickled
    def _sum_weights(self, stems: Stems) -> float:
        return math.fsum(
            GENERIC_WEIGHT if stem in _GENERIC else max(self._frequencies[stem], 1) ** -0.25
            for stem in stems
        )
