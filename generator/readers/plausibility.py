"""Warns when the reading of a table is implausible, so that a wrong mapping is not silent."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.readers.columns import Table
from syllabridge.readers.schema import are_codes
from syllabridge.readers.sheets import SAMPLE_ROW_COUNT, Paging, Sheet
from syllabridge.readers.versions import is_inactive_status
from syllabridge.records.catalog import Listing
from syllabridge.records.courses import Course

_KIND = "Implausible readings"
_COURSE_CODE = re.compile(r"\b[A-Z]{2,}[ *-]?\d{2,}")
_RULE_HEADING = re.compile(r"(?i)requisite|(?:pre|co|anti).?req")
_RULE_TEXT = re.compile(rf"(?i:prereq)|{_COURSE_CODE.pattern}\w? (?:and|or|with) ")
_MIN_DESCRIPTION_WORDS = 8
_MIN_CODELESS_ROWS = 10
_MIN_UNIFORM_COURSES = 20


def warn_of_unread_columns(sheet: Sheet, listings: Sequence[Listing], problems: Problems) -> None:
    """Warn if `listings`, read from `sheet`, lack codes, descriptions or rules that it may hold."""
    configured = sheet.mapping.table.configured_headings
    samples = {heading: values for heading, values in sheet.unread_samples.items() if values}

    def warn(column: str, message: str, headings: Sequence[str]) -> None:
        if configured.get(column) != ():
            problems.warn(
                "Columns not found",
                f"{message}. "
                + (f"The unread column {headings[0]} may hold them. " if headings else "")
                + f"Name it under columns in catalog.yaml, or put {column}: [] there.",
                SourceLocation(sheet.name),
            )

    if not any(listing.description for listing in listings):
        has_column = "description" in sheet.mapping.headings
        cause = "every description is empty" if has_column else "there is no description column"
        headings = [heading for heading, values in samples.items() if _are_descriptions(values)]
        warn("description", f"{cause}, so skills are found in titles alone", headings)
    elif not _are_descriptions([listing.description for listing in listings[:SAMPLE_ROW_COUNT]], 5):
        headings = [heading for heading, values in samples.items() if _are_descriptions(values, 20)]
        if headings and "description" not in configured:
            warn("description", "the descriptions are only a few words long", headings)
    if not any(listing.code for listing in listings):
        headings = [
            heading
            for heading, values in samples.items()
            if 2 * len(set(values)) > len(values) and are_codes(values) and _name_codes(values)
        ]
        # Online courses have URLs or providers in place of codes.
        is_online = bool(sheet.mapping.headings.keys() & {"url", "provider"})
        if (
            headings
            or any(_COURSE_CODE.search(listing.prerequisites) for listing in listings)
            or (len(listings) >= _MIN_CODELESS_ROWS and not is_online)
        ):
            consequence = "the courses that prerequisites name cannot be found"
            warn("code", f"there is no code column, so {consequence}", headings)
    if "status" not in sheet.mapping.headings:
        headings = [
            heading
            for heading, values in samples.items()
            if any(map(is_inactive_status, set(values)))
        ]
        if headings:
            warn("status", "no statuses are read, so retired courses are published", headings)
    has_rules = any(
        listing.prerequisites or "rerequisite" in listing.description for listing in listings
    )
    headings = [
        heading
        for heading, values in samples.items()
        if _name_codes(values)
        and (
            _RULE_HEADING.search(heading)
            or (not has_rules and _are_rules(values, len(sheet.rows[:SAMPLE_ROW_COUNT])))
        )
    ]
    if headings and "prerequisites" not in configured:
        warn("prerequisites", "some prerequisites are not read, so plans ignore them", headings)


def _name_codes(values: Sequence[str]) -> bool:
    return 2 * sum(bool(_COURSE_CODE.search(value)) for value in values) >= len(values)


def _are_rules(values: Sequence[str], row_count: int) -> bool:
    """A column of bare codes holds rules if some rows, as for first courses, leave it empty."""
    return len(values) < row_count or any(map(_RULE_TEXT.search, values))


def _are_descriptions(values: Sequence[str], word_count: int = _MIN_DESCRIPTION_WORDS) -> bool:
    return 2 * sum(value.count(" ") + 1 >= word_count for value in set(values)) > len(values)


def warn_of_uniform_courses(courses: Sequence[Course], table: Table, problems: Problems) -> None:
    """Warn if all `courses` have one title, or one level that their numbers do not explain."""
    if len(courses) < 3:
        return
    first = courses[0]
    location = first.source_location and SourceLocation(first.source_location.file)
    if all(course.title == first.title for course in courses):
        problems.warn(
            _KIND,
            f"all {len(courses):,} courses have the title “{first.title[:60]}”. Name the column "
            "that holds the titles under columns in catalog.yaml.",
            location,
        )
    is_uniform = all(course.level == first.level and not course.graduate for course in courses)
    if first.level and is_uniform and "level" not in table.configured_headings:
        numbers = (re.search(r"[1-9](?=\d\d)", code) for course in courses for code in course.codes)
        leading_digits = {number[0] for number in numbers if number}
        if len(leading_digits) >= 3 or (
            len(courses) >= _MIN_UNIFORM_COURSES and len(leading_digits) != 1
        ):
            problems.warn(
                _KIND,
                f"all {len(courses):,} courses have the level {first.level}. Name the column that "
                "holds the levels under columns in catalog.yaml, or put level: [] there.",
                location,
            )


def warn_of_missing_pages(
    replies: Iterable[tuple[str, int, Paging]], record_name: str, problems: Problems
) -> None:
    """Warn if the files of a paged API reply, each with its name and row count, are incomplete."""
    files_by_paging = defaultdict(list)
    for name, row_count, paging in replies:
        files_by_paging[paging].append((name, row_count))
    has_last_page = Paging() in files_by_paging  # a reply with neither totals nor a next page
    for paging, files in files_by_paging.items():
        row_count = sum(count for _, count in files)
        if paging.record_count:
            is_complete = row_count >= paging.record_count
            extent = f"{row_count:,} of {paging.record_count:,} {record_name}"
        elif paging.has_next_page:
            is_complete = has_last_page
            extent = f"the first {row_count:,} of its {record_name}"
        else:
            is_complete = len(files) >= paging.page_count
            extent = f"{len(files):,} of {paging.page_count:,} pages"
        if not is_complete:
            problems.warn(
                "Incomplete files",
                f"it is one page of a longer reply, so only {extent} are read. Save every page "
                f"in a {record_name} directory.",
                SourceLocation(files[0][0]),
            )
