"""Parses a course's level, terms and credits. A partly understood cell is not understood."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from unicodedata import numeric

from syllabridge.readers.cells import normalize_digits, strip_placeholder
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.sheets import Node, iterate_texts
from syllabridge.records.catalog import Level


class CourseLevel(NamedTuple):
    level: Level | None
    graduate: bool | None


class Credits(NamedTuple):
    minimum: float | None
    text: str


UNSTATED_LEVEL = CourseLevel(None, None)
UNSTATED_CREDITS = Credits(None, "")

_LEVEL_WORDS: dict[CourseLevel, str] = {
    CourseLevel(Level.BEGINNER, None): (
        "beginner beginners beginning introductory intro introduction basic foundation "
        "foundational fundamental elementary novice entry easy"
    ),
    CourseLevel(Level.INTERMEDIATE, None): "intermediate medium moderate conversant",
    CourseLevel(Level.ADVANCED, None): "advanced expert hard",
    CourseLevel(Level.BEGINNER, False): "lower freshman firstyear",
    CourseLevel(Level.INTERMEDIATE, False): "upper sophomore junior secondyear thirdyear",
    CourseLevel(Level.ADVANCED, False): "senior fourthyear",
    CourseLevel(Level.ADVANCED, True): (
        "graduate grad g gr postgraduate pg masters master doctoral phd"
    ),
    CourseLevel(None, False): "undergraduate undergrad ugrd ug u bachelor bachelors",
    UNSTATED_LEVEL: "all mixed any none notcalibrated unknown unspecified other",
}
LEVELS = {
    word: course_level for course_level, words in _LEVEL_WORDS.items() for word in words.split()
}


def parse_level(text: str) -> CourseLevel | None:
    """Parse a level such as `Upper Division` or `300-level`. Return None if it is unrecognized.

    A list of levels, such as `U/G`, states only what they have in common.
    """
    levels = set()
    for part in re.split(r"[,;/&|]| (?:and|or|to) ", strip_placeholder(text).lower()):
        word = re.sub("levels?|division|courses?", "", normalize_heading(part))
        if hundreds := re.fullmatch(r"([1-9])000?", word):
            rank = int(hundreds[1])
            levels.add(CourseLevel(list(Level)[(rank > 1) + (rank > 3)], None))
        elif word in LEVELS:
            levels.add(LEVELS[word])
        else:
            return None
    if len(levels) == 1:
        return levels.pop()
    is_undergraduate = all(level.graduate is False for level in levels)
    return CourseLevel(None, False) if is_undergraduate else UNSTATED_LEVEL


_SEASONS = {
    "Fall": "fall|falls|autumn|aut|fa|f|a",
    "Winter": "winter|winters|wintersession|win|wi|w|january|jan|ja|iap",
    "Spring": "spring|springs|spr|sp",
    "Summer": "summer|summers|sum|su",
}
_SEASON_BY_WORD = {word: season for season, words in _SEASONS.items() for word in words.split("|")}
_SEASON_INITIALS = re.compile(r"\b([AF]?)(W?)(Sp|S(?=Su))?(Su?)?\b")
_NEGATIONS = frozenset({"not", "no", "never", "except", "excluding"})
# Text that names no further term: a year, the part of a named season, or a qualifier.
_TERM_FILLER = re.compile(
    r"""(?:(?<=fall)|(?<=winter)|(?<=spring)|(?<=summer))
        \ (?:(?:session|term)\ )?(?:i{1,3}|[1-3]|[a-e](?=\ (?:term|session)))\b
      | (?<!\d)(?:19|20)\d\d(?:[-–/](?:20)?\d\d)?(?!\d) | '\d\d\b | \bonce\ a\b
      | \b(?:(?:semester|term|quarter|session|trimester|year|day|evening)s?|offered|only|and|or|but
        |in|of|the|during|both|also|every|each|all|any|other(?=\ (?:year|fall|winter|spring|summer))
        |odd|even|numbered|alternate|alternating|typically|usually|generally|normally|sometimes
        |occasionally|annually|yearly|online|hybrid)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_TERM = re.compile(
    r"\b(?:tb[ad]|var(?:ies|iable)|irregular(?:ly)?|periodically|(?:as|when) (?:needed|required)"
    r"|(?:up)?on (?:sufficient )?(?:demand|request)|year.round|(?:all|any|other) (?:term|semester"
    r"|quarter)s?\b(?![ ,]*(?:except|excluding|but)))",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def parse_seasons(text: str, s_is_summer: bool = False) -> tuple[str, ...] | None:
    """Parse `Fall; Spring`, `FA/SP`, `AWSpS` or `not in summer` to seasons in calendar order.

    Return () for any term, and None if a word or number may name a term that is not understood.
    `S` means spring, unless `s_is_summer` or `text` abbreviates spring as `Sp`.
    """
    text = re.sub(r"(?i)jointly with [^;]*", "", strip_placeholder(text))
    if _ANY_TERM.search(text):
        return ()
    included: set[str] = set()
    excluded: set[str] = set()
    season_by_word = _SEASON_BY_WORD | {
        "s": "Summer" if s_is_summer or "Sp" in _split_season_initials(text) else "Spring"
    }
    for clause in re.split(r"[;.\n()]", _TERM_FILLER.sub(" ", text)):
        target = included
        for word in re.findall(r"[^\W_]+", clause):
            parts = [part.lower() for part in _split_season_initials(word) or [word]]
            if word.lower() in _NEGATIONS:
                target = excluded
            elif all(part in season_by_word for part in parts):
                target.update(season_by_word[part] for part in parts)
            else:
                return None
    offered = (included or set(_SEASONS) if excluded else included) - excluded
    return tuple(season for season in _SEASONS if season in offered)


def _split_season_initials(text: str) -> list[str]:
    """Split `AWSpS` into A, W, Sp and S."""
    return [letter for run in _SEASON_INITIALS.findall(text) for letter in run if letter]


def uses_sp_for_spring(texts: Iterable[str]) -> bool:
    return any("Sp" in _split_season_initials(text) for text in set(texts))


_MAX_CREDITS_LENGTH = 200
_AMOUNT = r"(?:\d{1,3}(?:[.,]\d{1,4}(?![\d,]))?|\.\d{1,4})(?!\d)"
_AMOUNT_RANGE = rf"{_AMOUNT}(?:\s?(?:-|to)\s?{_AMOUNT})?"
_CONTACT = r"(?:lectures?|lec|labs?|laboratory|studio|clinical|clock|contact|discussion|class)\b\.?"
_HOURS = r"(?:hours?|hrs?)\b\.?"
_CREDIT_ASIDE = re.compile(
    rf"""\({_AMOUNT}(?:[-,:+]\ ?{_AMOUNT}){{1,3}}\)(?=.*\d)
      | (?<=[\da-z.])\ ?\([\d.]+[-,:+][-\d.,:+ ]+\)
      | {_CONTACT}(?:\ {_HOURS})?(?::\ ?{_AMOUNT_RANGE}|\ {_AMOUNT_RANGE}(?!\ ?[a-z]))
      | {_AMOUNT_RANGE}\ ?(?:{_HOURS}\ (?:of\ )?)?{_CONTACT}(?:\ {_HOURS})?(?:\ per\ week)?
      | (?<=[,;(])\ ?(?:max|(?:may\ be\ )?repeat).* | \ max\..* | \([^\d()]*\)""",
    re.VERBOSE,
)
_CREDIT_WORDS = re.compile(
    r"(?<![a-z])(?:(?:credit|cr|unit|hour|hr|point)s?|semester|quarter|sem|ects|s\.?h|ch|total"
    r"|variable|var|varies|arranged|tb[ad]|non-?credit)\b\.?|\(s\)|[\[\]()*:]"
)
_CREDIT_RANGE = re.compile(rf"({_AMOUNT}) ?(?:-|to) ?({_AMOUNT})")
_CREDIT_CHOICES = re.compile(rf"{_AMOUNT}(?:(?:,? or |[,/;] ?| / ){_AMOUNT})*")
_LECTURE_LAB_CREDIT = re.compile(rf"({_AMOUNT}) ?[-:] ?({_AMOUNT}) ?[-:] ?({_AMOUNT})")


@lru_cache(maxsize=1024)
def parse_credits(text: str) -> Credits | None:
    """Parse `1-4 hours` to the minimum 1 and the text `1 to 4`. Return None if it is unclear."""
    if len(text) > _MAX_CREDITS_LENGTH:
        return None
    text = re.sub(
        r"(\d*) ?([¼½¾])", lambda match: f" {int(match[1] or 0) + numeric(match[2])}", text
    )
    text = re.sub(r"\b(\d) ([13])/([24])\b", _format_mixed_number, text)
    text = re.sub("[–—−]", "-", normalize_digits(strip_placeholder(" ".join(text.split())))).lower()
    text = " ".join(_CREDIT_WORDS.sub(" ", _CREDIT_ASIDE.sub(" ", text)).split())
    text = text.strip(" ,;-").rstrip(" ,;.")
    if not text:
        return UNSTATED_CREDITS
    amounts = [float(amount.replace(",", ".")) for amount in re.findall(_AMOUNT, text)]
    if _LECTURE_LAB_CREDIT.fullmatch(text):
        lecture, laboratory, credit = amounts
        is_consistent = credit and lecture <= credit <= lecture + laboratory
        return Credits(credit, f"{credit:g}") if is_consistent else None
    if _CREDIT_RANGE.fullmatch(text) and amounts[0] != amounts[1]:
        low, high = amounts
        return Credits(low, f"{low:g} to {high:g}") if low < high else None
    if _CREDIT_RANGE.fullmatch(text) or _CREDIT_CHOICES.fullmatch(text):
        # In `0 or 4`, zero is the value of a linked laboratory section.
        choices = sorted(set(amounts) - {0}) or [0.0]
        return Credits(choices[0], " or ".join(f"{amount:g}" for amount in choices))
    return None


def _format_mixed_number(match: re.Match[str]) -> str:
    whole, numerator, denominator = map(int, match.groups())
    return f"{whole + numerator / denominator:g}"


def format_credits(node: Node) -> str:
    """Format a list as alternatives, and a mapping as its range or value."""
    if not isinstance(node, dict):
        return " or ".join(iterate_texts(node))
    fields = {normalize_heading(key): value for key, value in node.items() if value}
    if bounds := [fields[key] for key in ("min", "minimum", "max", "maximum") if key in fields]:
        operator = " or " if str(fields.get("operator")).lower() == "or" else " to "
        return operator.join(map(format_credits, bounds))
    for key in ("value", "credithours", "numberofcredits", "credits", "total"):
        if key in fields:
            return format_credits(fields[key])
    return ", ".join(f"{key}: {format_credits(value)}" for key, value in fields.items())
