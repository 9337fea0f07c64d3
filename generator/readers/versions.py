"""Selects the current rows of the courses table by status, catalog year and effective dates."""

import re
from calendar import monthrange
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers.cells import parse_boolean, strip_placeholder
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.sheets import Row, Sheet, iterate_texts
from syllabridge.records.catalog import Listing
from syllabridge.settings import SourceSettings
lazy from syllabridge.readers.dates import read_effective_dates

NOT_PUBLISHED = "Courses not published"

_STATUS_WORDS = {
    "active": "a active approved current published live offered available valid new revised "
    "modified changed reactivated experimental open closed full waitlist waitlisted",
    "inactive": "i d inactive notactive inactivated deactivated retired archived archive deleted "
    "discontinued obsolete expired ended withdrawn suspended dormant banked historical superseded "
    "nolongeroffered notoffered removed terminated hidden unpublished cancelled canceled sunset "
    "donotuse donotpublish",
    "proposed": "p proposed proposal pending pendingapproval draft inreview underreview review "
    "submitted inprogress planned future rejected denied notapproved unapproved",
}
_STATUSES = {word: status for status, words in _STATUS_WORDS.items() for word in words.split()}
_RETIRED_WORDS = (
    "inactive|retired|discontinued|deactivated|deleted|obsolete|do not use|no longer offered"
)
# A marker in a title, as in "Maps (Inactive)". "Retired Athletes" is a topic.
_RETIRED_TITLE = re.compile(
    rf"(?:^|[(\[*]|\s[-–—]\s)(?:{_RETIRED_WORDS})(?:$|[)\]*:]|\s[-–—]\s)", re.IGNORECASE
)
_RETIRED_DESCRIPTION = re.compile(
    rf"\W*(?:this course (?:is|has been|was) )?(?:{_RETIRED_WORDS})(?:$|[.)\]*])", re.IGNORECASE
)
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)|(?<![\d-])\d\d(?=[-–/]\d\d$)")
_TERM_OR_DATE = re.compile(
    r"(?i)fall|autumn|winter|spring|summer|(?<![a-z])(?:fa|wi|sp|su)(?![a-z])|\d{4}-\d\d-\d\d"
)
_ACADEMIC_YEAR_START_MONTH = 7

GetKey = Callable[[Row], Hashable]
"""Returns what the versions of one course have in common."""


class Period(NamedTuple):
    start: date
    end: date


def get_current_period(settings: SourceSettings) -> Period:
    """Return the academic year of the `catalog_year` setting, or else the current month.

    Every cache key that covers the courses must include the result.
    """
    if settings.catalog_year:
        year, month = int(settings.catalog_year[:4]), _ACADEMIC_YEAR_START_MONTH
        return Period(date(year, month, 1), date(year + 1, month - 1, 30))
    today = datetime.now(UTC).date()
    return Period(today.replace(day=1), today.replace(day=monthrange(today.year, today.month)[1]))


def select_current_rows(
    sheets: Sequence[Sheet], get_key: GetKey, settings: SourceSettings, problems: Problems
) -> list[Row]:
    """Return the rows to publish, and note the number of the others by file and reason."""
    period = get_current_period(settings)
    reasons: dict[int, str] = {}  # keyed by the id() of each excluded row

    def exclude_rows(rows: Iterable[Row], reason: str) -> None:
        for row in rows:
            reasons.setdefault(id(row), reason)

    def list_remaining(rows: Iterable[Row]) -> list[Row]:
        return [row for row in rows if id(row) not in reasons]

    all_rows = [row for sheet in sheets for row in sheet.rows]
    statuses = [pair for sheet in sheets for pair in _read_statuses(sheet, settings, problems)]
    exclude_rows((row for row, status in statuses if status == "proposed"), "not yet approved")
    exclude_rows(_find_other_years(sheets, get_key, settings), "of another catalog year")
    # An inactive version supersedes earlier active ones, so dates are compared before statuses.
    versions: dict[Hashable, list[tuple[Period, Row]]] = defaultdict(list)
    for sheet in sheets:
        if sheet.mapping.headings.keys() & {"effective_from", "effective_to"}:
            rows = list_remaining(sheet.rows)
            starts = read_effective_dates(rows, "effective_from", settings.dates, problems)
            ends = read_effective_dates(rows, "effective_to", settings.dates, problems)
            for row, start, end in zip(rows, starts, ends, strict=True):
                if start and start[0] > period.end:
                    exclude_rows([row], "not yet in effect")
                    continue
                if end and end[1] < period.start:
                    exclude_rows([row], "no longer in effect")
                if start:
                    versions[get_key(row)].append((Period(*start), row))
    for dated_rows in versions.values():
        latest_start = max(start.start for start, _ in dated_rows)
        superseded = (row for start, row in dated_rows if start.end < latest_start)
        exclude_rows(superseded, "replaced by a later version")
    exclude_rows((row for row, status in statuses if status == "inactive"), "inactive")
    if not reasons:
        return all_rows
    _note_excluded_rows(sheets, reasons, problems)
    if not (current_rows := list_remaining(all_rows)):
        raise UserError(
            f"{sheets[0].name}: no course is current. Its rows are "
            f"{' or '.join(sorted(set(reasons.values())))}. Export the current catalog, or set "
            "catalog_year in catalog.yaml to the year to publish."
        )
    return current_rows


def remove_retired_listings(listings: list[Listing], problems: Problems) -> list[Listing]:
    """Return `listings` without those whose title or description says that they are retired."""
    titles = "\n".join(listing.title for listing in listings).lower()
    has_title_marker = any(word in titles for word in _RETIRED_WORDS.split("|"))
    current = []
    for listing in listings:
        if _RETIRED_DESCRIPTION.match(listing.description) or (
            has_title_marker and _RETIRED_TITLE.search(listing.title)
        ):
            message = f"{listing.code or listing.title} is marked as retired in its own text."
            problems.note(NOT_PUBLISHED, message, listing.source_location)
        else:
            current.append(listing)
    return current


def is_inactive_status(text: str) -> bool:
    """Return whether `text` is a whole word, such as `Retired`, that marks a course as inactive."""
    return bool(re.fullmatch(f"(?i){_RETIRED_WORDS}|archived", text.strip()))


def _note_excluded_rows(
    sheets: Sequence[Sheet], reasons: dict[int, str], problems: Problems
) -> None:
    for sheet in sheets:
        rows_by_reason = defaultdict(list)
        for row in sheet.rows:
            if id(row) in reasons:
                rows_by_reason[reasons[id(row)]].append(row)
        for reason, rows in rows_by_reason.items():
            subject = "1 row is" if len(rows) == 1 else f"{len(rows):,} rows, from this one, are"
            problems.note(NOT_PUBLISHED, f"{subject} {reason}.", rows[0].source_location)


def _read_statuses(
    sheet: Sheet, settings: SourceSettings, problems: Problems
) -> list[tuple[Row, str]]:
    """Pair rows with their statuses. Raise UserError for an unknown status among known ones."""
    if not sheet.mapping.headings.keys() & {"status", "retired"}:
        return []
    configured = {normalize_heading(word): status for word, status in settings.statuses.items()}
    status_by_word = _STATUSES | configured
    pairs = [(row, "inactive") for row in sheet.rows if parse_boolean(row["retired"])]
    unknown_rows: dict[str, Row] = {}
    for row in sheet.rows:
        for text in filter(strip_placeholder, iterate_texts(row.get_nodes("status"))):
            word = normalize_heading(text)
            if word not in status_by_word and is_inactive_status(re.split("[-–(:,;]", text)[0]):
                word = "inactive"  # "Inactive - do not use"
            if word in status_by_word:
                pairs.append((row, status_by_word[word]))
            elif word in ("1", "10", "y", "yes", "true", "0", "00", "n", "no", "false"):
                pairs.append((row, "active" if parse_boolean(text) else "inactive"))
            else:
                unknown_rows.setdefault(text[:60], row)
    for text, row in unknown_rows.items():
        message = (
            f"the status “{text}” does not say whether the course is offered. Say what it means "
            f"in catalog.yaml, as in statuses: {{{text}: active}} or {{{text}: inactive}}, or put "
            "status: [] under columns."
        )
        if pairs:
            raise UserError(f"{row.source_location}: {message}")
        problems.warn("Cells left unread", message, row.source_location)
    return pairs


def _parse_year(text: str) -> int | None:
    """Return the first year of `2025-26`, `25/26` or `2025-2026 Catalog`."""
    match = _YEAR.search(text)
    return int(match[0]) + 2000 * (len(match[0]) == 2) if match else None


def _find_other_years(
    sheets: Sequence[Sheet], get_key: GetKey, settings: SourceSettings
) -> list[Row]:
    """Return the rows of every catalog year but the current one.

    Without a `catalog_year` column, a year in the name of the file or worksheet is used.
    """
    rows_by_year: dict[int, list[Row]] = defaultdict(list)
    has_year_column = False
    for sheet in sheets:
        if "catalog_year" in sheet.mapping.headings:
            has_year_column = True
            for row in sheet.rows:
                if year := _parse_year(row["catalog_year"]):
                    rows_by_year[year].append(row)
        elif sheet.headings and not _TERM_OR_DATE.search(sheet.name):
            name_years = filter(None, map(_parse_year, reversed(re.split("/|, sheet", sheet.name))))
            if sheet.rows and (year := next(name_years, None)):
                rows_by_year[year] += sheet.rows
    if len(rows_by_year) < 2:
        return []
    keys_by_year = {year: set(map(get_key, rows)) for year, rows in rows_by_year.items()}
    year_counts = Counter(key for keys in keys_by_year.values() for key in keys)
    has_repeated_courses = max(year_counts.values()) > 1
    if not has_repeated_courses and not has_year_column:
        return []
    start = get_current_period(settings).start
    academic_year = start.year - (start.month < _ACADEMIC_YEAR_START_MONTH)
    selected_year = max(
        (year for year in rows_by_year if year <= academic_year), default=min(rows_by_year)
    )
    # Otherwise the column may hold the year of each course's last revision.
    is_whole_catalog = 2 * len(keys_by_year[selected_year]) >= max(map(len, keys_by_year.values()))
    is_configured = bool(settings.catalog_year) and selected_year == academic_year
    if not is_configured and not (has_repeated_courses and is_whole_catalog):
        counts = "; ".join(
            f"{year}: {len(keys_by_year[year]):,}, from {rows[0].source_location}"
            for year, rows in sorted(rows_by_year.items())
        )
        raise UserError(
            f"The courses are of {len(rows_by_year)} catalog years ({counts}), and it is not "
            f"clear which to publish. Put catalog_year: {selected_year} in catalog.yaml to publish "
            "one year, or catalog_year: [] under columns if every row is current."
        )
    return [row for year, rows in rows_by_year.items() if year != selected_year for row in rows]


_NONCURRENT_WORDS = {
    *("retired", "inactive", "discontinued", "obsolete", "proposed", "backup", "backups", "bak"),
    *("deactivated", "unpublished", "withdrawn", "donotpublish", "donotuse"),
}
_AMBIGUOUS_NONCURRENT_WORDS = {
    *("old", "copy", "archive", "archived", "draft", "drafts", "previous", "prev", "prior"),
    *("deleted", "removed", "orig", "original", "pending", "proposals", "expired", "superseded"),
}
_GENERIC_WORDS = {"course", "courses", "classes", "catalog", "of", "version", "versions", "list"}


def _split_name(name: str) -> frozenset[str]:
    """Return the lowercase words and numbers of `name`. "Do not use" is one word."""
    joined = re.sub(r"do[\W_]not[\W_]", "donot", name.lower())
    return frozenset(re.findall(r"[^\W\d_]+|\d+", joined))


def find_noncurrent_names(names: Sequence[str], table_name: str) -> set[str]:
    """Return the file, directory or worksheet names that mark retired, proposed or backup data.

    `Old` and `biology old` beside `biology` do; `Old English` does not. If all of `names` do,
    none is returned.
    """
    markers = _NONCURRENT_WORDS | _AMBIGUOUS_NONCURRENT_WORDS
    words_by_name = {name: _split_name(name) for name in names}
    sibling_words = set(words_by_name.values())
    noncurrent = set()
    for name, words in words_by_name.items():
        remainder = words - markers - {"of"}
        specific_words = {
            word for word in remainder - _GENERIC_WORDS - {table_name} if not word.isdecimal()
        }
        if words & markers and (
            not specific_words
            or remainder in sibling_words
            or (words & _NONCURRENT_WORDS and len(specific_words) == 1 and words & _GENERIC_WORDS)
        ):
            noncurrent.add(name)
    return noncurrent if len(noncurrent) < len(words_by_name) else set()
