"""Finds the skills that say no more than the name of a job or of its field of study."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain

from syllabridge.records.advice import Job
from syllabridge.records.skills import Skill
from syllabridge.text.normalization import STOPWORDS, normalize_text

PREFIX_LENGTH = 5  # words that agree this far are forms of one word: "analysis" and "analyst"
_GENERIC_WORDS = STOPWORDS | {"studies", "practice", "profession", "principles"}


class RestatementIndex:
    """A skill restates a name if each of its stems starts, or starts with, one of the name's."""

    def __init__(self, skills: Sequence[Skill]) -> None:
        self._skill_stems = [_extract_stems(skill.name) for skill in skills]
        self._generic_skills = {i for i, stems in enumerate(self._skill_stems) if not stems}
        stem_counts = Counter(chain.from_iterable(self._skill_stems))
        self._skills_by_stem: dict[str, list[int]] = defaultdict(list)  # by its rarest stem
        for skill, stems in enumerate(self._skill_stems):
            if stems:
                self._skills_by_stem[min(stems, key=stem_counts.__getitem__)].append(skill)
        self._stems_by_prefix: dict[str, list[str]] = defaultdict(list)
        for stem in stem_counts:
            for prefix in _list_prefixes(stem):
                self._stems_by_prefix[prefix].append(stem)
        self._matches_by_name: dict[str, list[int]] = {}

    def find_skills(self, job: Job) -> set[int]:
        """Return the skills that restate `job`, its career or that career's first field."""
        career = job.career
        names = (job.name, career.name, *career.study_fields[:1]) if career else (job.name,)
        for name in names:
            if name not in self._matches_by_name:
                self._matches_by_name[name] = self._match_name(name)
        return self._generic_skills.union(*map(self._matches_by_name.__getitem__, names))

    def _match_name(self, name: str) -> list[int]:
        matched: set[str] = set()
        for stem in _extract_stems(name):
            matched.update(_list_prefixes(stem), self._stems_by_prefix.get(stem, ()))
        return [
            skill
            for stem in matched
            for skill in self._skills_by_stem.get(stem, ())
            if self._skill_stems[skill] <= matched
        ]


def _extract_stems(name: str) -> frozenset[str]:
    words = (word for word in normalize_text(name).split() if word not in _GENERIC_WORDS)
    # A word of one or two letters, such as C, must match exactly.
    return frozenset(
        word.removesuffix("ing")[:PREFIX_LENGTH] if len(word) > 2 else f"{word} " for word in words
    )


@cache
def _list_prefixes(stem: str) -> list[str]:
    return [stem[:length] for length in range(len(stem) + 1)]
