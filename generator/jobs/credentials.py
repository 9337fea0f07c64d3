"""Finds the degrees, licenses and certificates that a posting requests."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from syllabridge.skills.phrases import PhraseMatcher
from syllabridge.text.normalization import parse_word_set

MAX_LICENSE_DISTANCE = 70  # characters between a profession and a word such as "license"

_LICENSE_WORD = re.compile(r"licens|licenc|certif|registration|credential")
_DEGREE = re.compile(
    r"\b(?:degrees?|bachelor\S*|master.?s|doctorate|diploma|majors?|majoring|graduate of|coursework"
    r"|ph\.?d|b\.?sc?|m\.?sc|m\.s|ms(?= in)|b\.a|ba(?= in)|mba)\b"
    r"(?:[^\n]{0,60}?\b(?:in|of)\b|\.?[ :,(-]+(?=(?-i:[A-Z])))"
    r"(?P<fields>[^\n;]{0,220}?)"
    r"(?=\b(?:with|plus|required|preferred|desired|is|from|years?|experience|knowledge|skills"
    r"|ability|related|relevant|similar|equivalent|strong|proficien\w+|familiar\w*)\b|\d|[\n;]|$)"
    r"|\b(?P<before>(?:(?-i:[A-Z])\w+ ){0,2}\w+) (?:degree|major)\b",
    re.IGNORECASE,
)
_DEGREE_WORDS = PhraseMatcher(
    parse_word_set(
        """degree degrees bachelor bachelors master masters doctorate diploma major majors majoring
        graduate coursework phd ph bs bsc msc ms ba mba b.s m.s b.a b.sc"""
    )
)


@dataclass(frozen=True, slots=True)
class Qualification:
    """An entry of credentials.yaml, whose header documents the fields."""

    name: str
    kind: Literal["degree", "licence", "certificate"]
    phrases: tuple[str, ...]
    context_phrases: tuple[str, ...]


class _CredentialPhrase(NamedTuple):
    text: str
    qualification_index: int
    needs_context: bool


@cache
def load_qualifications() -> tuple[Qualification, ...]:
    document = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
    return tuple(
        Qualification(
            name=entry["name"],
            kind=kind,
            phrases=tuple(entry.get("phrases", ())),
            context_phrases=tuple(entry.get("in_context", ())),
        )
        for kind, entries in document.items()
        for entry in entries
    )


def find_credentials(normalized_text: str) -> list[int]:
    """Return the sorted indices in `load_qualifications()` of those named in the text."""
    matcher, phrases = _build_phrase_matcher()
    indices = set()
    for phrase_index, start, end in matcher.find_matches(normalized_text):
        phrase = phrases[phrase_index]
        if not phrase.needs_context or _LICENSE_WORD.search(
            normalized_text, max(0, start - MAX_LICENSE_DISTANCE), end + MAX_LICENSE_DISTANCE
        ):
            indices.add(phrase.qualification_index)
    return sorted(indices)


def find_degree_field_spans(text: str, normalized_text: str) -> list[tuple[int, int]]:
    """Return the spans that name the field of a degree, which is a credential and not a skill."""
    line_starts = {
        text.rfind("\n", 0, start) + 1
        for _, start, _ in _DEGREE_WORDS.find_matches(normalized_text)
    }
    text += "\n"
    return [
        match.span(match.lastgroup or 0)
        for start in sorted(line_starts)
        for match in _DEGREE.finditer(text, start, text.find("\n", start))
    ]


@cache
def _build_phrase_matcher() -> tuple[PhraseMatcher, list[_CredentialPhrase]]:
    phrases = [
        _CredentialPhrase(text, index, needs_context=text not in entry.phrases)
        for index, entry in enumerate(load_qualifications())
        for text in (*entry.phrases, *entry.context_phrases)
    ]
    return PhraseMatcher(phrase.text for phrase in phrases), phrases
