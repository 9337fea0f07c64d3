"""Syntactic tests for whether an ambiguous word, such as "Go" or "painting", denotes a skill."""

import re
from enum import Enum, auto

from syllabridge.text.normalization import parse_word_set

WINDOW_LENGTH = 30  # characters examined before a match
MAX_SEPARATOR_LENGTH = 10

_LIST_SEPARATOR = re.compile(r"\s*(?:[,/;(|]\s*)?(?:(?:and/or|and|or|&)\s+)?")
_LEFT_CONTEXT = re.compile(r"(?:(?P<boundary>[.!?:\n•*-]|^)\s*)?(?:(?P<word>[\w+#]+)[ \t]+)?$")
_RIGHT_CONTEXT = re.compile(r"(?P<hyphen>-\w)|[ \t]+(?P<word>\w+)|[ \t]*(?P<line_end>\n|$)|")
_WORDS_BEFORE_PRODUCT = parse_word_set(
    "in with using use uses including like as know write learn advanced"
)
_WORDS_AFTER_PRODUCT = parse_word_set(
    """programming programmer language developer development code skills experience proficiency
    scripts scripting compiler framework software based"""
)
_SEASONS = parse_word_set("Spring Summer Fall Autumn Winter")
# Nouns that take a letter as a label: "grade C", "Building R".
_LABELED_NOUNS = parse_word_set(
    """grade building class series vitamin level type part section appendix plan schedule suite
    hepatitis shift form tier unit category phase group than least"""
)
_SUBJECT_PREFIX = re.compile(
    r"\b(?:experienced?|knowledge|understanding|proficien\w+|fluen\w+|expertise|background|skill\w*"
    r"|familiar\w*|introduction|intro|principles|fundamentals|foundations|basics|years)"
    r" (?:of|in|with|to|using) (?:an? |the )?$",
    re.IGNORECASE,
)
_SUBJECT_SUFFIX = re.compile(
    r" (?:experience|skills|knowledge|expertise|principles|fundamentals)\b", re.IGNORECASE
)
_ITEM_END = re.compile(r" *(?:$|[\n,.;:)/]|(?:and|or|is|are|I+|IV|\d)\b)")
_LINE_START = re.compile(
    r"(?:^|\n)[ *+-]*(?:(?:beginning|intermediate|advanced|elementary|applied|basic) )?$",
    re.IGNORECASE,
)
_LINE_END = re.compile(r"(?: (?:I+|IV|\d))? *(?:$|\n)")


class Context(Enum):
    OTHER = auto()
    WHOLE_LINE = auto()  # a whole line or title: "Painting II"
    SUBJECT = auto()  # described as a subject: "knowledge of networking", "sales experience"


def classify_context(text: str, start: int, end: int) -> Context:
    """Classify the context of `text[start:end]`."""
    prefix = text[max(0, start - WINDOW_LENGTH) : start]
    if _SUBJECT_SUFFIX.match(text, end) or (
        _ITEM_END.match(text, end) and _SUBJECT_PREFIX.search(prefix)
    ):
        return Context.SUBJECT
    if _LINE_END.match(text, end) and _LINE_START.search(prefix):
        return Context.WHOLE_LINE
    return Context.OTHER


def are_adjacent_items(text: str, start: int, end: int, other_start: int, other_end: int) -> bool:
    """Return whether two spans are adjacent list items, as in "R and C" or "SQL, Excel"."""
    gap = text[end:other_start] if other_start >= end else text[other_end:start]
    return (
        0 < len(gap) <= MAX_SEPARATOR_LENGTH
        and "\n" not in gap
        and bool(_LIST_SEPARATOR.fullmatch(gap))
    )


def is_product_name(text: str, start: int, end: int, *, in_list: bool, has_support: bool) -> bool:
    """Return whether `text[start:end]` is used as the name of a product.

    `in_list` is whether an adjacent list item is a skill, and `has_support` whether related
    skills occur nearby.
    """
    name = text[start:end]
    left = _LEFT_CONTEXT.search(text[max(0, start - WINDOW_LENGTH) : start])
    right = _RIGHT_CONTEXT.match(text, end)
    assert left  # both patterns match the empty string
    assert right
    near_sentence_start = left["boundary"] is not None
    previous_word, next_word = left["word"] or "", right["word"] or ""
    is_introduced = previous_word.lower() in _WORDS_BEFORE_PRODUCT
    is_compound = right["hyphen"] and not text.startswith("-based", end)
    if is_compound or previous_word.lower() in _LABELED_NOUNS:
        return False
    if next_word.lower() in _WORDS_AFTER_PRODUCT:
        return True
    if name in _SEASONS:
        return in_list and has_support
    if in_list:
        return True
    if len(name) == 1:
        if text[start - 1 : start] in {"-", ".", "(", "°", "'", "’"}:
            return False
        return is_introduced and (has_support or previous_word != "in")
    if near_sentence_start and not previous_word:  # any word is capitalized here
        return right["line_end"] is not None or (has_support and next_word in {"", "and", "or"})
    if (previous_word[:1].isupper() and not near_sentence_start) or next_word[:1].isupper():
        return has_support  # probably part of a longer proper name
    return (
        has_support or near_sentence_start or is_introduced or bool(next_word) or not previous_word
    )
