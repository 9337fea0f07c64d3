"""Removes the layout of a printed course report: two-row headers, bands, footers, merged cells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from syllabridge.readers.columns import Table

_MAX_HEADING_WORDS = 4
_DIGIT = re.compile(r"\d")
_FOOTER = re.compile(
    r"(?:report )?(?:exported|generated|printed|run|prepared|created|downloaded)"
    r"(?: (?:by|on|at|from|date)\b|:)|page \d+(?: of \d+)?$|end of report|[\d,]+ (?:rows|records)\b"
    r"|(?:grand )?total(?: courses| records| rows| credits)?(?::|$)",
    re.IGNORECASE,
)


def merge_header_rows(upper: Sequence[str], lower: Sequence[str], table: Table) -> list[str] | None:
    """Return the headings that two rows form together, or None if they cannot be one header."""
    if any(re.search(r"\d|\.$", cell) or len(cell.split()) > _MAX_HEADING_WORDS for cell in lower):
        return None
    if sum(map(bool, upper)) < 2 or not any(lower):
        return None
    headings, group = [], ""
    for top, bottom in zip_longest(upper, lower, fillvalue=""):
        group = top or group  # a cell merged across columns is stored in the first
        candidates = (f"{group} {bottom}", bottom, top) if bottom and bottom != top else (top,)
        headings.append(next(filter(table.recognizes_heading, candidates), candidates[0].strip()))
    return headings


def is_footer(cells: Sequence[str]) -> bool:
    """Return whether `cells` are a line such as `Exported by ...` or `Total: 412`."""
    first = next(filter(None, cells), "")
    return bool(_FOOTER.match(first.strip())) and sum(map(bool, cells)) <= 3


def find_bands(rows: Sequence[dict[str, str]], headings: dict[str, tuple[str, ...]]) -> set[int]:
    """Return the indexes of rows that hold only a department's name, in a table with codes."""
    code_headings = headings.get("code") or headings.get("number")
    if not code_headings:
        return set()
    bands, has_uncoded_course = set(), False
    for index, row in enumerate(rows):
        if not _DIGIT.search(row[code_headings[0]]):
            if sum(1 for cell in row.values() if cell.strip()) == 1:
                bands.add(index)
            else:
                has_uncoded_course = True
    if has_uncoded_course or len(bands) == len(rows):  # then a title alone can be a course
        return {index for index in bands if not rows[index][headings["title"][0]]}
    return bands


def fill_subjects(rows: Sequence[dict[str, str]], headings: dict[str, tuple[str, ...]]) -> None:
    """Copy each subject down, if a merged cell left it only in the first row of its courses."""
    subject_headings = headings.get("subject") or headings.get("department")
    number_headings = headings.get("number") or headings.get("code")
    if not subject_headings or not number_headings:
        return
    subject_heading, subject = subject_headings[0], ""
    counts = Counter(row[subject_heading].strip() for row in rows)
    if counts.pop("", 0) and set(counts.values()) == {1}:
        for row in rows:
            subject = row[subject_heading] or subject
            if subject and re.fullmatch(r"\d+[A-Z]*", row[number_headings[0]].strip()):
                row[subject_heading] = subject
