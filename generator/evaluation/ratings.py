"""The records of a study, and the parser of a ratings table (one row per job, system and rank)."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, get_args

from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers.tables import Column, Row
from syllabridge.text.csv_output import remove_formula_escape
from syllabridge.text.normalization import normalize_text

Aspect = Literal["course", "explanation"]
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)

MAX_RATING = 3  # the minimum is 0
MIN_RELEVANT_RATING = 2
MAX_AGREEMENT = 5  # on the usability scale; the minimum is 1
MAX_RANK = 10_000
EMPTY_RANK_MARKER = "yes"  # in the empty_rank column: the system had no course for this rank
DUPLICATE_WARNING = "Duplicates, counted once"

RATING_TABLE_COLUMNS = (
    Column("job", ("concept", "topic", "job title", "query"), required=True),
    Column("system", ("ranker", "method"), required=True),
    Column("rank", ("position",), required=True),
    Column("course_relevance", ("relevance", "course rating", "rating"), required=True),
    Column("explanation_quality", ("explanation rating", "explanation relevance")),
    Column("participant", ("rater", "participant id", "respondent", "evaluator", "judge")),
    Column("empty_rank", ()),
)
_COLUMN_BY_ASPECT: dict[Aspect, str] = {
    "course": "course_relevance",
    "explanation": "explanation_quality",
}


@dataclass(frozen=True, slots=True, order=True)
class Case:
    """One participant and one job or concept: the unit of every mean and paired comparison."""

    participant: str
    topic: str


@dataclass(frozen=True, slots=True)
class RatedList:
    """The ratings of one system's list, in rank order. None is an unrated rank."""

    case: Case
    system: str
    depth: int  # the last rank that the study rated; a shorter list had no more results
    ratings: dict[Aspect, tuple[int | None, ...]]
    course_count: int  # each later rank is empty, and counts as a rating of 0

    def get_top_ratings(self, aspect: Aspect, k: int) -> list[int] | None:
        """Return the ratings of the first `k` ranks, or None if any of them is unrated."""
        top_ratings = self.ratings[aspect][:k]
        present = [rating for rating in top_ratings if rating is not None]
        return present if k <= self.depth and len(present) == len(top_ratings) else None


@dataclass(frozen=True, slots=True)
class UsabilityResponse:
    """Agreement with the usability statements about one system. Higher is always better."""

    case: Case
    system: str
    scores: dict[Aspect, dict[str, int]]  # by statement; negative statements are reverse-scored


@dataclass
class Study:
    lists: list[RatedList] = field(default_factory=list)
    usability_responses: list[UsabilityResponse] = field(default_factory=list)
    backgrounds: dict[Case, dict[str, str]] = field(default_factory=dict)  # answers by question


@dataclass(frozen=True, slots=True)
class _RatingRow:
    source_location: SourceLocation
    ratings: dict[Aspect, int | None]
    is_empty_rank: bool


def parse_rating_table(rows: Iterable[Row], problems: Problems) -> list[RatedList]:
    """Group `rows` into lists. Names ignore letter case, and job names punctuation too."""
    groups = _group_rows(rows, problems)
    depths = defaultdict[str, int](int)
    rated_aspects = set[Aspect]()
    for (_, system), row_by_rank in groups.items():
        depths[system] = max(depths[system], *row_by_rank)
        for row in row_by_rank.values():
            rated_aspects.update(aspect for aspect in ASPECTS if row.ratings[aspect] is not None)
    lists = []
    for (case, system), row_by_rank in sorted(groups.items()):
        last_rank = max(row_by_rank)
        ranked_rows = [row_by_rank.get(rank) for rank in range(1, last_rank + 1)]
        ratings = {
            aspect: tuple(row.ratings[aspect] if row else None for row in ranked_rows)
            for aspect in ASPECTS
        }
        name, location = f"{system}'s list for {case.topic}", row_by_rank[last_rank].source_location
        for aspect in sorted(rated_aspects):
            if None in ratings[aspect]:
                problems.warn(
                    "Partial lists",
                    f"{name} has no {aspect} rating at rank {ratings[aspect].index(None) + 1}. "
                    "It is left out of the measures that reach that rank.",
                    location,
                )
        if last_rank < depths[system]:
            problems.warn(
                "Short lists",
                f"{name} ends at rank {last_rank} of {depths[system]}, so its empty ranks count "
                "as 0. If they were only not rated, add a row for the next rank with empty "
                "ratings.",
                location,
            )
        filled_ranks = (rank for rank, row in row_by_rank.items() if not row.is_empty_rank)
        lists.append(RatedList(case, system, depths[system], ratings, max(filled_ranks, default=0)))
    return lists


def _group_rows(
    rows: Iterable[Row], problems: Problems
) -> dict[tuple[Case, str], dict[int, _RatingRow]]:
    """Index `rows` by case and system, then by rank."""
    first_spellings: dict[tuple[str, str], str] = {}

    def read_name(row: Row, column: str) -> str:
        text = remove_formula_escape(row.get_line(column))
        if not text and column != "participant":
            raise UserError(f"{row.source_location}: the {column} is empty.")
        key = " ".join(normalize_text(text).split()) if column == "job" else text.casefold()
        return first_spellings.setdefault((column, key or text), text)

    groups: dict[tuple[Case, str], dict[int, _RatingRow]] = {}
    for row in rows:
        case = Case(read_name(row, "participant"), read_name(row, "job"))
        system = read_name(row, "system")
        rank = _parse_integer(row, "rank", 1, MAX_RANK)
        ratings = {
            aspect: _parse_integer(row, column, 0, MAX_RATING) if row.get_line(column) else None
            for aspect, column in _COLUMN_BY_ASPECT.items()
        }
        is_empty_rank = row.get_line("empty_rank").casefold() == EMPTY_RANK_MARKER
        current = _RatingRow(row.source_location, ratings, is_empty_rank)
        first = groups.setdefault((case, system), {}).setdefault(rank, current)
        if first.ratings != ratings:
            raise UserError(
                f"{row.source_location}: rank {rank} of {system}'s list for {case.topic} has "
                f"other ratings in {first.source_location}. If two people rated it, name them in "
                "a participant column."
            )
        if first is not current:
            message = f"It repeats {first.source_location}."
            problems.warn(DUPLICATE_WARNING, message, row.source_location)
    return groups


def _parse_integer(row: Row, column: str, minimum: int, maximum: int) -> int:
    text = row.get_line(column)
    with suppress(ValueError):
        number = float(text.replace(",", "."))
        if number.is_integer() and minimum <= number <= maximum:
            return int(number)
    raise UserError(
        f"{row.source_location}: {column} must be a whole number from {minimum} to {maximum:,}, "
        f"not “{text[:40]}”."
    )
