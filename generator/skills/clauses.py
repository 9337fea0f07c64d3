"""Clause-level analysis of course descriptions: assumed knowledge, audience and quotations."""

import re
from collections.abc import Callable
from typing import NamedTuple

from syllabridge.records.courses import Course
from syllabridge.records.skills import Mention
from syllabridge.text.patterns import KeywordPattern

QUOTE_RADIUS = 70  # characters on either side of a mention
QUOTE_TOLERANCE = 20  # additional characters allowed if they complete the clause
MAX_CLAUSE_LENGTH = 400

_CLAUSE_END = re.compile(r"[.;!?](?=\s|$)|\n|;")
_REST_OF_CLAUSE = r"(?:(?!\b(?:but|however|instead|then)\b)(?:[^.;!?\n]|\.(?=\S)))*"
_KNOWLEDGE = r"(?:knowledge|experience|familiarity|background|understanding|proficiency|exposure)"
_EXCLUDED = KeywordPattern(
    r"\b(?:(?:(?:does|do|will|shall) not|doesn.t|don.t|won.t|never) (?:\w+ly )?"
    r"(?:cover|teach|include|address|discuss|use|require|assume|need|focus|involve|deal)"
    rf"|(?:is not|isn.t) (?:a|an|about)|no (?:prior|previous|{_KNOWLEDGE})|excluding"
    r"|without (?:any|prior|using|the use of|requiring)|not (?:intended|designed) for"
    rf"|rather than)\b{_REST_OF_CLAUSE}",
    re.IGNORECASE,
    keywords=(
        "not ",
        "doesn",
        "don",
        "won",
        "isn",
        "never",
        "no ",
        "excluding",
        "without",
        "rather",
    ),
)
_ASSUMED = KeywordPattern(
    r"\b(?:assum(?:es|ing)|we assume|presupposes|pre-?requisites?|recommended background"
    rf"|(?:builds?|building) (?:up)?on (?:a |the |your )?(?:prior|previous|{_KNOWLEDGE})"
    rf"|(?:prior|previous) (?:\w+ )?(?:{_KNOWLEDGE}|course\w*)|(?:who|you) already (?:know|have)"
    rf"|(?:requires?|(?:should|must|need to|expected to) have) (?:\w+ ){{0,3}}{_KNOWLEDGE}"
    r"|(?:should|must|need to|expected to) (?:already|know|be (?:familiar|comfortable|proficient))"
    rf")\b{_REST_OF_CLAUSE}",
    re.IGNORECASE,
    keywords=(
        "assum",
        "presu",
        "requi",
        "recommended",
        "build",
        "prior",
        "previous",
        "already",
        "should",
        "must",
        "need to",
        "expected",
    ),
)
# A predicate that applies to the clause before it: "Python is helpful".
_TRAILING_PREDICATE = KeywordPattern(
    r"\b(?:(?:is|are|be) (?:\w+ly )?(?:assumed|helpful|recommended|presumed|a prerequisite)"
    r"|(?:is|are) (?:expected|needed)(?= ?[.;]|$)|(?:helpful|recommended|required)(?=[.;]|$)"
    r"|(?P<no>not (?:be )?(?:covered|taught|included|required|needed|used|necessary)))",
    re.IGNORECASE,
    keywords=("sumed", "helpful", "recommended", "requi", "expected", "needed", "not "),
)

_CONTINUATION = (
    r"(?:who|that|which|with|this|to|is|are|does|cover\w*|includ\w+|introduc\w+|topics?)\b"
)
_MAJORS = rf"(?:(?!\b{_CONTINUATION})[^.;:!?\n]){{0,150}}"
_AUDIENCE = KeywordPattern(
    r"\b(?:for|(?:open|restricted|limited|available|of interest) to) "
    rf"(?:(?:(?!\bfor\b)[\w,&/ -]){{0,60}}?\b(?:majors|minors)\b(?: in\b{_MAJORS})?"
    rf"|(?:[\w-]+ ){{0,3}}students (?:majoring |concentrating )?(?:in|from)\b{_MAJORS})",
    re.IGNORECASE,
    keywords=("major", "minors", "students in", "students from", "concentrating"),
)
_HISTORY_PREFIXES = ("istory of ", "istory of the ")


class DescriptionParts(NamedTuple):
    taught: str  # the description with assumed and excluded clauses blanked; offsets are preserved
    assumed: str  # the assumed clauses, one per line


def extract_taught_text(course: Course) -> str:
    return split_assumed_text("\n".join(course.content)).taught


def split_assumed_text(text: str) -> DescriptionParts:
    """Separate what the description `text` teaches from what it assumes or excludes."""
    excluded_spans = [match.span() for match in _EXCLUDED.find_matches(text)]
    assumed_spans = [match.span() for match in _ASSUMED.find_matches(text)]
    for match in _TRAILING_PREDICATE.find_matches(text):
        window_start = max(0, match.start() - MAX_CLAUSE_LENGTH)
        boundaries = _CLAUSE_END.finditer(text, window_start, match.start())
        start = max((boundary.end() for boundary in boundaries), default=window_start)
        (excluded_spans if match["no"] else assumed_spans).append((start, match.end()))
    assumed_clauses = []
    for start, end in excluded_spans + assumed_spans:
        if (start, end) not in excluded_spans:
            assumed_clauses.append(text[start:end])
        text = text[:start] + "\n" * (end - start) + text[end:]
    return DescriptionParts(text, "\n".join(assumed_clauses))


def remove_untaught_mentions(text: str, mentions: list[Mention]) -> list[Mention]:
    """Drop the `mentions` that name an audience, a history's topic or a method's basis.

    Examples: "for chemistry majors", "the history of medicine", "calculus-based".
    """
    spans = [range(*match.span()) for match in _AUDIENCE.find_matches(text)]
    return [
        mention
        for mention in mentions
        if not (spans and any(mention.start in span for span in spans))
        and not text.endswith(_HISTORY_PREFIXES, 0, mention.start)
        and not text.startswith("-based", mention.end)
    ]


def extract_quote(text: str, mention: Mention) -> str:
    """Return the clause of `text` around `mention`, truncated at a word boundary if it is long."""
    start, end = max(0, mention.start - QUOTE_RADIUS), mention.end + QUOTE_RADIUS
    clause_starts = [match.end() for match in _CLAUSE_END.finditer(text, start, mention.start)]
    clause_end = _CLAUSE_END.search(text, mention.end)
    if clause_starts:
        start = clause_starts[-1]
    elif start:
        start = _find_separator(text.find, start, mention.start, default=mention.start - 1) + 1
    if clause_end and clause_end.start() <= end + QUOTE_TOLERANCE:
        end = clause_end.start()
    elif end < len(text):
        end = _find_separator(text.rfind, mention.end, end, default=mention.end)
    return text[start:end].strip(" \t\r,:-•*")


def _find_separator(
    find_substring: Callable[[str, int, int], int], start: int, end: int, default: int
) -> int:
    """Return the offset of a comma between `start` and `end`, else of a space, else `default`."""
    offsets = (find_substring(separator, start, end) for separator in ", ")
    return next((offset for offset in offsets if offset >= 0), default)
