"""Parses dates with dateutil, and never guesses the order of day and month."""

import re
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from dateutil.parser import parse as parse_datetime
from dateutil.parser import parserinfo

from syllabridge.diagnostics import Problems
from syllabridge.readers.cells import strip_placeholder
from syllabridge.readers.course_cells import parse_seasons
from syllabridge.readers.sheets import Row

_YEAR_FIRST = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?(?!\d)|\d{8}(?!\d)")
_YEAR_LAST = re.compile(
    r"(?P<first>\d\d?)(?P<separator>[-/.]) ?(?P<second>\d\d?)(?P=separator) ?(?:\d{4}|\d\d)(?!\d)"
)
_THROUGH_YEAR = re.compile(r".+?(?<![+\d])(?:19|20)\d\d\b|.*")
_TIME = re.compile(
    r"(?i)(?:(?<!\d)\d\d?[:h]\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)?|T\d{4,6}|(?<!\d)\d\d? ?[ap]m)"
    r"(?: ?(?:[A-Z]{3})?[-+]\d\d?:?(?:\d\d)?)?"
)
_OPEN_DATE = re.compile(r"(?i)[09]+|present|current|ongoing|open|(?:end|beginning) of time")
_SEASON_MONTHS = {"Winter": (1, 4), "Spring": (1, 6), "Summer": (5, 8), "Fall": (8, 12)}
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class _DateSyntax(parserinfo):
    def month(self, name: str) -> int | None:
        """Match the first three letters, which many languages share with English."""
        return super().month(name[:3])

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        """Use a fixed century, where dateutil's default depends on the current date."""
        return year + 2000 if year < 100 else year


_DATE_SYNTAX = _DateSyntax()


def read_dates(rows: list[Row], order: str, problems: Problems) -> list[date | None]:
    """Parse the dates of one file. If `order` is `auto`, infer it from all of `rows`.

    An ambiguous or invalid date is None, with one warning for each cause.
    """
    texts = [strip_placeholder(row.get_line("date")) for row in rows]
    day_first, month_first = _infer_order(texts, order)
    dates = []
    rows_by_error: dict[str, list[Row]] = {}
    for row, text in zip(rows, texts, strict=True):
        parsed_date = None
        match = _YEAR_LAST.match(text)
        if match and day_first == month_first and int(match["first"]) != int(match["second"]):
            error = (
                "could have its day or its month first. "
                "Set dates: day-first or dates: month-first in catalog.yaml"
            )
            rows_by_error.setdefault(error, []).append(row)
        elif text and not (parsed_date := _parse_date(text, day_first)):
            rows_by_error.setdefault("cannot be read. Write it like 2026-01-31", []).append(row)
        dates.append(parsed_date)
    for error, (first_row, *other_rows) in rows_by_error.items():
        problems.warn(
            "Cells left unread",
            f"the date “{first_row.get_line('date')[:60]}” {error}. "
            "The posting is used without a date"
            + (f", as are {len(other_rows):,} more in this file." if other_rows else "."),
            first_row.source_location,
        )
    return dates


def _infer_order(texts: list[str], order: str) -> tuple[bool, bool]:
    """Return whether the day, and whether the month, is first. Equal values mean unknown."""
    if order != "auto":
        return order == "day-first", order == "month-first"
    matches = [match for text in texts if (match := _YEAR_LAST.match(text))]
    return (
        any(int(match["first"]) > 12 or match["separator"] == "." for match in matches),
        any(int(match["second"]) > 12 for match in matches),
    )


def read_effective_dates(
    rows: list[Row], column: str, order: str, problems: Problems
) -> list[tuple[date, date] | None]:
    """Parse the start or end dates of courses, each to its earliest and latest reading."""
    texts = [strip_placeholder(row.get_line(column)) for row in rows]
    day_first, month_first = _infer_order(texts, order)
    orders = (False, True) if day_first == month_first else (day_first,)
    bounds_by_text: dict[str, tuple[date, date] | None] = {"": None}
    for row, text in zip(rows, texts, strict=True):
        if text in bounds_by_text:
            continue
        is_end = column == "effective_to"
        term_date = _parse_term(text, is_end)
        readings = (
            [term_date] if term_date else [*filter(None, (_parse_date(text, o) for o in orders))]
        )
        if not is_end:  # a start in `99` is in the last century
            readings = [
                day.replace(year=day.year - 100)
                if day.year > 2060 and str(day.year) not in text
                else day
                for day in readings
            ]
        bounds_by_text[text] = (min(readings), max(readings)) if readings else None
        if not readings and not _OPEN_DATE.fullmatch(text):
            problems.warn(
                "Cells left unread",
                f"the effective date “{text[:60]}” cannot be read, so the course is taken to be "
                "current. Write it like 2026-08-24 or Fall 2026.",
                row.source_location,
            )
    return [bounds_by_text[text] for text in texts]


def _parse_term(text: str, is_end: bool) -> date | None:
    """Return the start or end of `Fall 2026`, `2026-27`, `2026` or a term code such as 202710."""
    if code := re.fullmatch(r"((?:19|20)\d\d)(\d\d)", text):
        # Colleges number terms differently, so a code is given the widest dates that it can have.
        year = int(code[1])
        return date(year + 1, 8, 31) if is_end else date(year - 1, 7, 1) + timedelta(int(code[2]))
    match = re.fullmatch(r"(\D*)((?:19|20)\d\d)(?:[-–/](?:20)?(\d\d))?(\D*)", text)
    if not match or (match[3] and int(match[3]) != (int(match[2]) + 1) % 100):
        return None
    seasons = parse_seasons(f"{match[1]} {match[4]}")
    if seasons is None or len(seasons) > 1:
        return None
    year = int(match[2])
    if not seasons:
        return date(year + 1, 6, 30) if is_end else date(year, 7 if match[3] else 1, 1)
    year += bool(match[3]) and seasons[0] != "Fall"
    first_month, last_month = _SEASON_MONTHS[seasons[0]]
    return date(year, last_month, 28) if is_end else date(year, first_month, 1)


def _parse_date(text: str, day_first: bool) -> date | None:
    """Parse a Unix time, a spreadsheet serial number or a calendar date."""
    if timestamp := re.fullmatch(r"(\d{10})(?:\d{3})?(?:\.\d+)?", text):
        return datetime.fromtimestamp(int(timestamp[1]), UTC).date()
    if serial := re.fullmatch(r"([3-6]\d{4})(?:[.,]\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
    if (match := _YEAR_LAST.match(text) or _YEAR_FIRST.match(text)) and not _is_time(
        text[match.end() :]
    ):
        return None
    if match := _YEAR_LAST.match(text):
        parsed = _parse_calendar_date(match[0].replace(" ", ""), day_first)
        # dateutil swaps day and month when the requested order is impossible.
        expected_day = int(match["first" if day_first else "second"])
        return parsed if parsed and parsed.day == expected_day else None
    if match := _YEAR_FIRST.match(text):
        return _parse_calendar_date(match[0])
    # Without a month name, dateutil would guess the order of the numbers.
    has_month_name = any(map(_DATE_SYNTAX.month, re.findall(r"[^\W\d_]+", text[:100])))
    date_text = _THROUGH_YEAR.findall(text[:100])[0]
    has_one_day = len(re.findall(r"\d+", _TIME.sub("", date_text))) == 2
    if has_month_name and has_one_day and _is_time(text[len(date_text) :]):
        return _parse_calendar_date(date_text)
    return None


def _is_time(text: str) -> bool:
    """Return whether `text`, which follows a date, has no number but a time and an offset."""
    return not re.search(r"\d(?!\d? \w+ ago)", _TIME.sub("", text))


@lru_cache(maxsize=4096)
def _parse_calendar_date(text: str, day_first: bool = False) -> date | None:
    """Return None unless `text` has a year, month and day: two defaults must give one result."""
    try:
        first, second = (
            parse_datetime(
                text, _DATE_SYNTAX, default=default, dayfirst=day_first, fuzzy=True, ignoretz=True
            ).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except ValueError, ArithmeticError:
        return None
    return first if first == second else None
