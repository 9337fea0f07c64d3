"""Resolves a job's name, or an O*NET occupation, to a career.

A name resolves through the longest alias that ends in its role noun, so "Nurse Recruiter" is a
recruiter. Where several careers use a title, the skills that its postings request select one.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from syllabridge.jobs.title_words import GENERAL_ROLES
from syllabridge.jobs.titles import expand_abbreviations, make_job_key
from syllabridge.records.careers import Career
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name

MIN_AFFINITY = 1.0  # of the career that skills select: one of its core subjects
MIN_AFFINITY_RATIO = 1.5  # of the selected career's affinity to the next one's

type Tokens = tuple[str, ...]
# Called only for an ambiguous title, since finding skills in postings is slow.
type SkillLoader = Callable[[], Collection[int]]


class TitleRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    interchangeable_roles: list[list[str]]
    neutral_modifiers: frozenset[str]
    standalone_only: frozenset[str]
    ambiguous: dict[str, list[str]]


class _Match(NamedTuple):
    """How well an alias fits a name. Greater is better."""

    length: int
    role_preference: int  # 0 for the name's own role noun, and negative for an interchangeable one
    unambiguous: bool
    is_suffix: bool


@cache
def load_title_rules() -> TitleRules:
    source = Path(__file__).with_name("title_rules.yaml").read_bytes()
    return msgspec.yaml.decode(source, type=TitleRules)


@lru_cache(maxsize=2**15)
def tokenize_title(title: str) -> Tokens:
    """Return the normalized words of `title`, abbreviations expanded and the role noun last."""
    return tuple(make_job_key(expand_abbreviations(title)).split())


class CareerResolver:
    def __init__(self, careers: Sequence[Career], vocabulary: Vocabulary) -> None:
        self.careers, self._vocabulary, self._rules = careers, vocabulary, load_title_rules()
        # A name takes precedence over an alias, and an earlier career over a later one.
        self._by_tokens = {
            tokenize_title(alias): career for career in careers[::-1] for alias in career.aliases
        } | {tokenize_title(career.name): career for career in careers[::-1]}
        self._ambiguous: dict[Tokens, list[Career]] = {}
        for title, names in self._rules.ambiguous.items():
            candidates = [career for name in names if (career := self.find_synonym(name))]
            if len(candidates) > 1 and self.find_synonym(title) in (None, *candidates):
                self._ambiguous[tokenize_title(title)] = candidates
        self._role_groups = {
            role: tuple(roles) for roles in self._rules.interchangeable_roles for role in roles
        }
        # The aliases, by their role group and their first word.
        self._by_role: defaultdict[tuple[Tokens, str], list[Tokens]] = defaultdict(list)
        for tokens in self._by_tokens | self._ambiguous:
            if tokens:
                self._by_role[self._get_role_group(tokens), tokens[0]].append(tokens)
        self._by_code: defaultdict[str, list[Career]] = defaultdict(list)
        for career in careers:
            for code in career.soc:
                self._by_code[code].append(career)

    def find_synonym(self, name: str, load_skills: SkillLoader | None = None) -> Career | None:
        """Return the career that has `name` as its name or as an alias."""
        tokens = tokenize_title(name)
        career = self._by_tokens.get(tokens)
        if career and load_skills and self.is_ambiguous_synonym(name):
            return self._select_by_skills(self._ambiguous[tokens], load_skills()) or career
        return career

    def is_ambiguous_synonym(self, name: str) -> bool:
        """Return whether `find_synonym` consults the skills for `name`."""
        tokens = tokenize_title(name)
        return tokens in self._ambiguous and tokens in self._by_tokens

    def resolve_name(self, name: str, load_skills: SkillLoader = tuple) -> Career | None:
        """Return the career of the job called `name`, or None if that is uncertain."""
        if career := self.find_synonym(name, load_skills):
            return career
        tokens = tokenize_title(name)
        if not tokens or (len(tokens) == 1 and tokens[0] in GENERAL_ROLES):
            return None
        if tokens[-2:] == ("engineering", "associate"):
            tokens = tokens[:-1]
        if tokens[-1] == "engineering":
            tokens = (*tokens[:-1], "engineer")
        aliases = self._find_best_aliases(tokens)
        if not aliases:  # a field without a role noun, such as "Desktop Support"
            return self._by_tokens.get((*tokens, "specialist"))
        # "Solutions Architect" must not default to the career of "Architect".
        defaults = [
            self._by_tokens.get(alias)
            for alias in aliases
            if " ".join(alias) not in self._rules.standalone_only
        ]
        candidates = {
            career.name: career
            for alias in aliases
            for career in self._ambiguous.get(alias, defaults)
            if career
        }
        if len(candidates) > 1 and (
            career := self._select_by_skills(candidates.values(), load_skills())
        ):
            return career
        return defaults[0] if len(set(defaults)) == 1 else None

    def resolve_occupation(self, code: str, name: str) -> Career | None:
        """Return the career of the occupation with O*NET-SOC `code` and singular title `name`."""
        code = code if "." in code else f"{code}.00"
        claimants = self._by_code.get(code)
        if not claimants:
            return self.find_synonym(name)
        synonym, words = self.find_synonym(name), normalize_name(name).split()

        def rank_claimant(career: Career) -> tuple[bool, int, int]:
            """Prefer a synonym, then an early `code`, then an alias that starts early in `name`."""
            aliases = map(tokenize_title, (career.name, *career.aliases))
            contained = (alias for alias in aliases if alias and set(alias) <= set(words))
            position = min((words.index(alias[0]) for alias in contained), default=len(words))
            return career is not synonym, career.soc.index(code), position

        return min(claimants, key=rank_claimant)

    def _get_role_group(self, tokens: Tokens) -> Tokens:
        return self._role_groups.get(tokens[-1], tokens[-1:])

    def _find_best_aliases(self, tokens: Tokens) -> list[Tokens]:
        """Return the aliases that tie for the best match with `tokens`."""
        role_group = self._get_role_group(tokens)
        matches = {
            alias: match
            for word in dict.fromkeys(tokens)
            for alias in self._by_role.get((role_group, word), ())
            if (match := self._match_alias(alias, tokens))
        }
        best = max(matches.values(), default=None)
        return [alias for alias, match in matches.items() if match == best]

    def _match_alias(self, alias: Tokens, tokens: Tokens) -> _Match | None:
        modifiers, unambiguous = alias[:-1], alias not in self._ambiguous
        if alias[-1] != tokens[-1]:
            # With another role noun, one shared word is too weak to match a longer name.
            is_match = tokens[-len(alias) : -1] == modifiers and len(alias) >= min(len(tokens), 3)
            preference = -1 - self._get_role_group(alias).index(alias[-1])
            return (
                _Match(len(alias), preference, unambiguous, True)
                if modifiers and is_match
                else None
            )
        remainder = Counter(tokens[tokens.index(alias[0]) :])
        remainder.subtract(alias)
        gaps = set(+remainder)
        if -remainder or not gaps <= self._rules.neutral_modifiers:
            return None
        return _Match(len(alias), 0, unambiguous, not gaps)

    def _select_by_skills(
        self, candidates: Iterable[Career], skills: Collection[int]
    ) -> Career | None:
        """Return the candidate that `skills` clearly favor, if there is one."""
        scored = [(self._compute_affinity(career, skills), career) for career in candidates]
        (best, career), (second, _), *_ = sorted(scored, key=lambda pair: -pair[0])
        return career if best >= max(MIN_AFFINITY, MIN_AFFINITY_RATIO * second) else None

    def _compute_affinity(self, career: Career, skills: Collection[int]) -> float:
        """Score 1 for each core subject that `skills` touch, plus each skill's field's share."""
        entries, ancestors = self._vocabulary.skills, self._vocabulary.ancestors
        field_counts = Counter(entries[subject].field for subject in career.core)
        touched = set(skills).union(*(ancestors[skill] for skill in skills))
        field_score = sum(field_counts[entries[skill].field] for skill in skills)
        return len(touched.intersection(career.core)) + field_score / max(len(career.core), 1)
