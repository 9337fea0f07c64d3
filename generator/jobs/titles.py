"""Parses a posting's title into a job name, dropping seniority, location and employment terms."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from syllabridge.jobs import title_words
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import (
    normalize_name,
    normalize_text,
    parse_word_set,
    singularize,
)


def _compile_whole_word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE)


@lru_cache(maxsize=2**12)
def _normalize_location(name: str) -> str:
    return " ".join(normalize_text(name).split())


_EMPLOYMENT_TERM = _compile_whole_word(title_words.EMPLOYMENT_TERMS)
_SENIORITY_EXCEPTION = _compile_whole_word(title_words.SENIORITY_EXCEPTIONS)
_SPELLING_VARIANT = _compile_whole_word("|".join(f"({key})" for key in title_words.SPELLINGS))
_CANONICAL_SPELLINGS = list(title_words.SPELLINGS.values())
_CITY_AND_STATE = re.compile(
    rf"[-–—(|,] *[A-Z][\w. ]{{2,24}}, *(?:{'|'.join(sorted(title_words.STATE_CODES))})\b"
)
_NUMBER = re.compile(  # pay, years, grades and reference numbers, but not "3D" or "B2B"
    r"[$£€₱] ?\d[\d,.]*\w*(?: ?/ ?\w+)?"
    r"|(?<![\w+])(?<!k-)(?![23]d\b|[345]g\b|b2[bc]\b|k-\d|\d+\w\w[ -]grade"
    r"|\d11 )#?[a-z]{0,3}-?\d[\w/.%]*",
    re.IGNORECASE,
)
_SEGMENT_SEPARATOR = re.compile(
    r"[,;:|()\[\]{}【】–—•*!@~]|\s-|-\s|\s(?:at|for|with|in|to)\s|\.{2,}", re.IGNORECASE
)
_WORD = re.compile(r"\.?\w+(?:[&'’.]\w+)*[+#]*|[&/]")
_LOCATIONS = set(map(_normalize_location, title_words.LOCATIONS.split(",")))
_CONNECTIVES = parse_word_set("and or of & / the")
_GENERIC_WORDS = title_words.GENERAL_ROLES | parse_word_set("team vice deputy")
_ROLES_TAKING_OF = parse_word_set("head president chief")
_MODIFIER_ROLES = parse_word_set("assistant chief executive head")
_ENGINEER_SUFFIXES = (["engineering", "intern"], ["engineering", "engineer"])


@dataclass(frozen=True, slots=True)
class ParsedTitle:
    name: str  # such as "Data Analyst"
    specific_names: tuple[str, ...] = ()  # `name` qualified by each other segment of the title


class _RolePhrase(NamedTuple):
    """A segment of a title, split at its role noun."""

    modifiers: list[str]
    role: str
    complement: list[str]


@lru_cache(maxsize=2**16)
def make_job_key(name: str) -> str:
    """Return the key that variants of `name` share: "Director of Sales" and "Sales Director"."""
    role, _, field = normalize_name(name).partition(" of ")
    key = " ".join(word for word in f"{field} {role}".split() if word not in _CONNECTIVES)
    return key or name.strip().casefold()


def list_suffix_keys(name: str) -> list[str]:
    """Return the key of `name` and of each more general job: "icu nurse", then "nurse"."""
    words = make_job_key(name).split()
    return [" ".join(words[start:]) for start in range(len(words))]


@lru_cache(maxsize=2**14)
def expand_abbreviations(title: str) -> str:
    """Return `title` with the canonical spellings and full words that parsed names have."""
    return _WORD.sub(
        lambda match: title_words.ABBREVIATIONS.get(match[0].lower(), match[0]),
        _normalize_spellings(title),
    )


@cache
def is_role(word: str) -> bool:
    """Return whether `word` denotes a worker, as "nurse" and "geologists" do."""
    word = word.lower()
    is_listed = word.removesuffix("s") in title_words.ROLES
    return is_listed or singularize(word).endswith(title_words.ROLE_SUFFIXES)


class TitleParser:
    def __init__(self, vocabulary: Vocabulary, matcher: Matcher) -> None:
        self._matcher = matcher
        self._acronyms = {
            word
            for entry in vocabulary.entries
            for form in (entry.name, *entry.aliases, *entry.in_context)
            for word in form.split()
            if word.isupper()
        }

    # A title is parsed before and after it is screened, often unchanged.
    @lru_cache(maxsize=4)  # noqa: B019
    def parse_title(self, title: str, employer: str = "", location: str = "") -> ParsedTitle:
        """Parse `title`. The posting's `employer` and `location` are removed if it has them."""
        segments = _split_segments(title, employer, location)
        if not segments:
            return ParsedTitle(" ".join(title.split()))
        phrases = {
            index: phrase
            for index, segment in enumerate(segments)
            if (phrase := _parse_role_phrase(segment))
        }
        if not phrases:
            words = [word for segment in segments[:2] for word in _remove_seniority(segment)]
            return ParsedTitle(self.format_name(words or segments[0]))
        # A bare seniority word, as in "Intern, Data Analyst", is used only if no other role is.
        index = min(phrases, key=lambda index: _is_bare_seniority(phrases[index]))
        phrase = phrases[index]
        others = (phrase.complement, *segments[index + 1 :], *segments[:index])
        qualifiers = [
            words for other in others if (words := _strip_connectives(_remove_seniority(other)))
        ]
        return self._qualify_role(phrase, qualifiers)

    def _qualify_role(self, phrase: _RolePhrase, qualifiers: list[list[str]]) -> ParsedTitle:
        """Combine `phrase` with the title's other segments, `qualifiers`."""
        fields = [words for words in qualifiers if not is_role(words[-1])]
        name = [*phrase.modifiers, phrase.role]
        has_of = bool(phrase.complement) and phrase.complement[0].lower() == "of"
        if qualifiers and all(word.lower() in _GENERIC_WORDS for word in name):
            if not fields:  # "Teacher, Reading Specialist"
                first = qualifiers[0]
                return ParsedTitle(self.format_name(first if len(first) > 1 else first + name))
            if has_of or phrase.role.lower() in _ROLES_TAKING_OF:
                return ParsedTitle(self.format_name([*name, "of", *fields[0]]))
            skill_fields = (
                words for words in fields if self._matcher.find_mentions(" ".join(words))
            )
            field = next(skill_fields, fields[0])
            fields.remove(field)
            name = [*field, *name]
        elif has_of and fields:
            name, fields = [*name, "of", *fields[0]], []
        if [word.lower() for word in name[-2:]] in _ENGINEER_SUFFIXES:
            name = [*name[:-2], "Engineer"]
        specific_names = tuple(self.format_name([*field, *name]) for field in fields)
        return ParsedTitle(self.format_name(name), specific_names)

    def format_name(self, words: Sequence[str]) -> str:
        return " ".join(map(self._normalize_case, words)).replace(" / ", "/")

    def _normalize_case(self, word: str) -> str:
        """Return `word` in title case, except connectives, acronyms and mixed-case words."""
        if word.lower() in _CONNECTIVES:
            return word.lower()
        if word.upper() in self._acronyms and (
            len(word) < 3 or not re.search("[aeiouy]", word.lower())
        ):
            return word.upper()
        is_uppercase_word = (
            word.isupper()
            and len(word) > 3
            and word.isalpha()
            and re.search("[AEIOU]", word)
            and word not in self._acronyms
        )
        return word.capitalize() if word.islower() or is_uppercase_word else word


@lru_cache(maxsize=2**12)
def _normalize_spellings(text: str) -> str:
    return _SPELLING_VARIANT.sub(
        lambda match: _CANONICAL_SPELLINGS[(match.lastindex or 1) - 1], text
    )


def _split_segments(title: str, employer: str, location: str) -> Sequence[list[str]]:
    """Split `title` into word lists, without employment terms, numbers, locations or `employer`."""
    text = unicodedata.normalize("NFKC", title).replace("_", " ")
    for pattern in (_CITY_AND_STATE, _EMPLOYMENT_TERM, _NUMBER):
        text = pattern.sub("|", text)
    text = _normalize_spellings(text)
    posting_names = set(map(_normalize_location, location.split(",")))
    if not any(map(is_role, employer.split())):
        posting_names.add(_normalize_location(employer))
    segments = []
    for segment in _SEGMENT_SEPARATOR.split(text):
        words = [
            expanded
            for word in _WORD.findall(segment)
            for expanded in title_words.ABBREVIATIONS.get(word.lower(), word).split()
        ]
        for word_count in (3, 2, 1):
            for affix in (slice(0, word_count), slice(-word_count, None)):
                name = normalize_text(" ".join(words[affix]))
                if name in _LOCATIONS or name in posting_names:
                    del words[affix]
        words = _strip_connectives(words)
        if words and " ".join(words) not in title_words.STATE_CODES:
            segments.append(words)
    return segments


def _parse_role_phrase(segment: list[str]) -> _RolePhrase | None:
    """Split `segment` at its role noun. Return None if it has none."""
    words = _remove_seniority(segment)
    if not any(map(is_role, words)):  # in "Team Lead" the seniority word is the role
        last = max((index for index, word in enumerate(segment) if is_role(word)), default=None)
        if last is None:
            return None
        words = [*_remove_seniority(segment[:last]), *segment[last:]]
    role_index = next(index for index, word in enumerate(words) if is_role(word))
    # The role moves right in "Nurse Practitioner" and "Developer Relations Manager", but not in
    # "Analyst / Buyer".
    for index in range(role_index + 1, len(words)):
        word, is_adjacent = words[index].lower(), index == role_index + 1
        is_modifier = role_index == 0 and words[0].lower() in _MODIFIER_ROLES
        if word in {"of", "or", "/"} or (word in _CONNECTIVES and not is_modifier):
            if role_index > 0 or is_adjacent or word == "of":
                break
        elif (
            is_role(word) and word != words[role_index].lower() and (is_adjacent or role_index == 0)
        ):
            role_index = index
    role = words[role_index]
    if role[-1] in "sS" and is_role(role[:-1]):
        role = role[:-1]
    return _RolePhrase(_strip_connectives(words[:role_index]), role, words[role_index + 1 :])


def _is_bare_seniority(phrase: _RolePhrase) -> bool:
    return not phrase.modifiers and phrase.role.lower() in title_words.SENIORITY_WORDS


def _remove_seniority(words: list[str]) -> list[str]:
    exceptions = _SENIORITY_EXCEPTION.findall(" ".join(words))
    protected = {word for phrase in exceptions for word in phrase.split()}
    if words[-1:] == ["Principal"] and any(word.lower() in {"assistant", "vice"} for word in words):
        protected.add("Principal")
    return [
        word
        for word in words
        if word.lower() not in title_words.SENIORITY_WORDS or word in protected
    ]


def _strip_connectives(words: Sequence[str]) -> list[str]:
    """Remove leading and trailing connectives from `words`."""
    content = [index for index, word in enumerate(words) if word.lower() not in _CONNECTIVES]
    return list(words[content[0] : content[-1] + 1]) if content else []
