"""Reads a course's codes, from their own columns or from its title, and detects damaged ones."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers.cells import parse_list, read_name, strip_placeholder
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.sheets import Node, Row, Sheet, map_rows
from syllabridge.readers.text_extraction import clean_line

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
SPREADSHEET_DATE = re.compile(
    rf"{_MONTH}-\d\d|\d\d?-{_MONTH}(?:-\d\d)?|\d{{4}}-[01]\d-[0-3]\d|\d\d?/\d\d?/\d{{4}}"
)
"""What a spreadsheet makes of a value such as MAR 2001 or 1-2."""

_SUBJECT = r"[A-Z][A-Z&_]{1,9}[ *-]?"
_NUMBER = r"\d{2,5}[A-Z]{0,2}"
_CODES = rf"({_SUBJECT}){_NUMBER}(?: ?/ ?(?:{_SUBJECT})?{_NUMBER})*"
_CODE_LIST = re.compile(_CODES)
_TITLE_WITH_CODE = re.compile(rf"(?P<code>{_CODES})(?: ?[-–—:.|] ?| )(?P<title>\S.*)")
_BARE_NUMBER = re.compile(r"\d+[A-Z]*")
_WHOLE_CODE = re.compile(r"[^\W\d]{2,}[^\d]*\d")
_JOINTLY = re.compile(r"jointly with ([^;]+)")
_CODE_KEYS = ("catalogcourseid", "code", "coursecode", "course")


class CourseName(NamedTuple):
    code: str
    title: str
    other_codes: tuple[str, ...] = ()  # the rest of a code such as GEOL 410/510


def read_course_names(sheet: Sheet) -> list[CourseName]:
    """Return the code and title of each row. A code that starts the title is split off."""
    rows = sheet.rows
    codes = list(
        map(
            _join_code,
            map_rows(rows, ["code"], lambda row: row.get_line("code")),
            map_rows(rows, ["number"], lambda row: row.get_line("number")),
            map_rows(rows, ["subject"], read_subject),
            map_rows(rows, ["department"], lambda row: read_name(row, "department")),
            strict=True,
        )
    )
    titles = map_rows(rows, ["title"], lambda row: clean_line(row["title"]))
    matches = list(map(_TITLE_WITH_CODE.fullmatch, titles))
    # In a single title, `HTML 101` or `ISO 9001` may be the topic.
    titles_have_codes = 2 * sum(map(bool, matches)) > len(matches)
    names = []
    for code, title, match in zip(codes, titles, matches, strict=True):
        if match and (
            normalize_heading(code) == normalize_heading(match["code"])
            or (titles_have_codes and match["code"].endswith(code.rpartition(" ")[2]))
        ):
            names.append(_split_codes(match["code"], match["title"]))
        else:
            names.append(_split_codes(code, title))
    return names


def read_subject(row: Row) -> str:
    return clean_line(read_name(row, "subject"))


def _join_code(code: str, number: str, subject: str, department: str) -> str:
    """Return `code` if it is whole, or else the subject and the number."""
    if subject.isalpha():  # a program that read the numbers as floats wrote 100 as 100.0
        code, number = code.removesuffix(".0"), number.removesuffix(".0")
    if code and not (subject and _BARE_NUMBER.fullmatch(code)):
        return code
    number = code or number
    if not number.isdecimal() and (
        not number or _WHOLE_CODE.match(number) or SPREADSHEET_DATE.fullmatch(number)
    ):
        return number
    prefix = subject or department
    # The subject can be either part of a dotted number, as 15 or 521 of 15.521.
    is_whole = number.startswith(f"{prefix}.") or number.endswith(f".{prefix}")
    return number if is_whole or not prefix else f"{prefix} {number}"


def _split_codes(code: str, title: str) -> CourseName:
    """Split `GEOL 410/510` or `CE 514/ME 5383`. A bare number takes the subject before it."""
    if "/" not in code or not _CODE_LIST.fullmatch(code):
        return CourseName(code, title)
    codes, subject = [], ""
    for part in map(str.strip, code.split("/")):
        stated_subject = re.split(r"\d", part)[0]
        subject = stated_subject or subject
        codes.append(subject + part.removeprefix(stated_subject))
    return CourseName(codes[0], title, tuple(codes[1:]))


def read_cross_listings(row: Row) -> tuple[str, ...]:
    nodes = row.get_nodes("same_as")
    is_text = all(isinstance(node, str) for node in nodes)
    codes = parse_list(row, "same_as") if is_text else tuple(dict.fromkeys(_iterate_codes(nodes)))
    joint_codes = [part for codes in _JOINTLY.findall(row["terms"]) for part in codes.split("/")]
    return (*codes, *(code.strip(" .") for code in joint_codes))


def _iterate_codes(node: Node) -> Iterator[str]:
    """Yield the codes in nested data: strings, the code field of a record, or a mapping's keys."""
    if isinstance(node, list):
        for child in node:
            yield from _iterate_codes(child)
    elif isinstance(node, dict):
        fields = {normalize_heading(key): value for key, value in node.items()}
        subject = fields.get("subject") or fields.get("subjectcode")
        number = fields.get("number") or fields.get("coursenumber")
        if code := next(filter(None, map(fields.get, _CODE_KEYS)), None):
            yield from _iterate_codes(code)
        elif isinstance(subject, str) and isinstance(number, str):
            yield f"{subject} {number}"
        else:
            yield from (key for key in node if re.search(r"\d", key))
    elif node:
        yield from filter(strip_placeholder, map(str.strip, re.split(r"[,;|\n]", node)))


def check_codes(rows: Sequence[tuple[Row, CourseName]], problems: Problems) -> None:
    """Raise UserError for a code that became a date, and warn of one that lost its final zeros."""
    remedy = "Export the file again, and import the column as text."
    decimals = {}
    for row, name in rows:
        if " " in name.code:
            continue
        if SPREADSHEET_DATE.fullmatch(name.code):
            raise UserError(
                f"{row.source_location}: the code “{name.code}” is a date. A spreadsheet such as "
                f"Excel converts codes like MAR 2001 when it opens a file. {remedy}"
            )
        if match := re.fullmatch(r"\d+\.(\d+)", name.code):
            decimals[name.code] = row, len(match[1])
    if not decimals:
        return
    named_codes = {
        code for row, _ in rows for code in re.findall(r"\d+\.\d+0\b", row["prerequisites"])
    }
    originals = {code.rstrip("0") for code in named_codes - decimals.keys()}
    # If any code ends in a zero, no spreadsheet has read the column as numbers.
    if not any(code.endswith("0") for code in decimals):
        has_longer_codes = any(length > 1 for _, length in decimals.values())
        for code, (row, length) in decimals.items():
            if code in originals or (length == 1 and has_longer_codes):
                problems.warn(
                    "Implausible readings",
                    f"the code “{code}” may have lost its final zeros, as when a spreadsheet such "
                    f"as Excel reads 6.100 as the number 6.1. {remedy}",
                    row.source_location,
                )
