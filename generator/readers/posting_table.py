"""Converts the rows of the jobs table to plain-text postings without contact details in names."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache

from syllabridge.diagnostics import Problems
from syllabridge.readers.cells import parse_url, read_name, strip_placeholder
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.privacy import remove_contact_details
from syllabridge.readers.sheets import Row, Sheet, iterate_texts
from syllabridge.readers.text_extraction import clean_line, clean_text
from syllabridge.records.catalog import Posting
lazy from syllabridge.readers.dates import read_dates

_RATING = re.compile(r"(?:\n[1-5]\.\d|[1-5]\.\d\s*★)$")
_JOB_BOARD_URL = re.compile(r"https://[\w.-]+\.(?:ashbyhq\.com|lever\.co|greenhouse\.io)/([\w-]+)/")


def read_postings(sheets: Sequence[Sheet], date_order: str, problems: Problems) -> list[Posting]:
    postings = []
    for sheet in sheets:
        for row, posting_date in zip(
            sheet.rows, read_dates(sheet.rows, date_order, problems), strict=True
        ):
            title = strip_placeholder(_clean_name(row["title"]))
            description = _join_description(row)
            if title and description:
                url = parse_url(row, problems)
                employer = _clean_name(
                    _RATING.sub("", read_name(row, "employer"))
                ) or _get_job_board_name(url)
                location = _clean_name(read_name(row, "location"))
                postings.append(
                    Posting(
                        title,
                        description,
                        employer,
                        posting_date,
                        location,
                        row.source_location,
                        url,
                    )
                )
            else:
                problems.warn(
                    "Skipped postings",
                    f"{title[:80] or 'this posting'} has no {'description' if title else 'title'}, "
                    "so it is skipped. Fill it in, or delete the row.",
                    row.source_location,
                )
    return postings


def sort_postings(postings: Iterable[Posting]) -> tuple[Posting, ...]:
    """Order `postings` by their content, so that no result depends on the order of rows."""

    def make_key(each: Posting) -> tuple[str, str, str, date, str, str]:
        posting_date = each.date or date.min
        return each.title, each.employer, each.description, posting_date, each.location, each.url

    return tuple(sorted(postings, key=make_key))


@lru_cache(maxsize=2**12)  # employers and locations repeat
def _clean_name(name: str) -> str:
    return remove_contact_details(clean_line(name))


def _join_description(row: Row) -> str:
    """Join the description columns. Each after the first is preceded by its heading."""
    parts: list[str] = []
    for index, heading in enumerate(row.headings["description"]):
        texts = iterate_texts(row.cells[heading])
        pieces = (clean_text(text) for text in texts if strip_placeholder(text))
        text = "\n".join(filter(None, pieces))
        if not text or (len(text) > 40 and any(text in part for part in parts)):
            continue
        if index and normalize_heading(heading) != "lists":
            words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading.rpartition(".")[2])
            parts.append(f"{words.removesuffix(' desc').capitalize()}:")
        parts.append(text)
    return "\n".join(parts)


def _get_job_board_name(url: str) -> str:
    """Return the employer in a job board's `url`, the only place where its exports name it."""
    match = _JOB_BOARD_URL.match(url)
    return match[1] if match and match[1] != "embed" else ""
