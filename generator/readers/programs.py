"""The programs table: flat rows, or records that nest requirement groups and their courses."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from syllabridge.diagnostics import Problems
from syllabridge.readers.cells import (
    normalize_digits,
    parse_boolean,
    parse_list,
    parse_number,
    parse_url,
    strip_placeholder,
)
from syllabridge.readers.schema import PROGRAM_REQUIREMENTS
from syllabridge.readers.sheets import Node, Row
from syllabridge.records.catalog import ProgramRow

MAX_TERM = 40

_TERM = re.compile(r"(?:[^\W\d]+\W*)?(\d{1,2})(?:[.,]0+|st|nd|rd|th)?(?: [^\W\d]+)?")
_CIP = re.compile(r"(\d{1,2})[.,](\d{1,4})|(\d{1,2})(\d{4})|(\d{1,2})")
_OPTIONAL_GROUP = re.compile(
    r"\b(elective|general ed|gen ed|option|choose|choice|select|one of)", re.IGNORECASE
)


def read_programs(rows: Iterable[Row], problems: Problems) -> tuple[ProgramRow, ...]:
    """Return one record for each course and open slot, sorted independently of the row order."""
    rows = list(rows)
    choices = {
        (row["program"], row["group"]) for row in rows if row["choose"] or row["choose_credits"]
    }
    records: list[ProgramRow] = []
    for row in rows:
        # In a column of ticks, an empty cell is a no. Without it, only choices are optional.
        optional = "required" in row.headings or (row["program"], row["group"]) in choices
        records += _read_row(row, problems, required=not optional)
    return tuple(sorted(records, key=lambda each: repr(replace(each, source_location=None))))


def _read_row(row: Row, problems: Problems, *, required: bool) -> list[ProgramRow]:
    program = ProgramRow(
        row.get_line("program"),
        credential=strip_placeholder(row.get_line("credential")),
        cip=_parse_cip(row, problems),
        url=parse_url(row, problems),
        description=strip_placeholder(row.get_line("description")),
        total_credits=_parse_count(row, "total_credits", problems),
        source_location=row.source_location,
    )
    records = list(_read_requirement(row, replace(program, required=required), problems))
    has_details = program != ProgramRow(program.program, source_location=row.source_location)
    if program.program and (records or has_details):
        return records or [program]
    problems.warn(
        "Skipped rows",
        f"it has no {'course' if program.program else 'program'}, so it is skipped. "
        "Fill it in, or delete the row.",
        row.source_location,
    )
    return []


def _read_requirement(row: Row, parent: ProgramRow, problems: Problems) -> Iterator[ProgramRow]:
    """Yield the courses under `row`, which inherit from `parent` what `row` leaves blank."""
    record = _inherit_fields(row, parent, problems)
    children = list(_flatten_lists(row.get_nodes("course")))
    if any(isinstance(child, dict) for child in children):
        for child in children:
            yield from _read_nested(child, row, record, problems)
    elif courses := parse_list(row, "course", is_prose=True):
        yield from (replace(record, course=course) for course in courses)
    elif record.group:
        yield record


def _inherit_fields(row: Row, parent: ProgramRow, problems: Problems) -> ProgramRow:
    record = replace(parent, term=_parse_term(row, problems) or parent.term)
    if group := strip_placeholder(row.get_line("group")):
        record = replace(record, group=group, choose=None, choose_credits=None)
    choose = _parse_count(row, "choose", problems)
    choose_credits = _parse_count(row, "choose_credits", problems)
    if choose or choose_credits:
        count = round(choose) if choose else None
        record = replace(record, choose=count, choose_credits=choose_credits, required=False)
    given = strip_placeholder(row.get_line("required"))
    if not given:
        return record
    required = parse_boolean(given)
    if required is None:
        _warn_unread(row, "required", "yes or no", "the course is read as optional", problems)
    return replace(record, required=bool(required))


def _read_nested(
    node: Node, outer: Row, parent: ProgramRow, problems: Problems
) -> Iterator[ProgramRow]:
    """Yield the records of a nested course or requirement group."""
    row = _wrap_node(node, outer)
    is_slot = not row["code"] and not row["number"] and (row["choose"] or row["choose_credits"])
    if "course" in row.headings or is_slot:
        name = row.headings.get("group") or row.headings.get("title", ())
        row = replace(row, headings=row.headings | {"group": name})
        if _OPTIONAL_GROUP.search(row["group"]):
            parent = replace(parent, required=False)
        yield from _read_requirement(row, parent, problems)
    elif course := _get_course_name(row):
        others = (
            _wrap_node(other, outer) for other in _flatten_lists(row.get_nodes("alternatives"))
        )
        names = [course, *filter(None, map(_get_course_name, others))]
        title = row.get_line("title") if names == [course] != [row.get_line("title")] else ""
        record = _inherit_fields(row, parent, problems)
        yield replace(record, course=" or ".join(names), course_title=title)


def _wrap_node(node: Node, outer: Row) -> Row:
    cells: dict[str, Node] = node if isinstance(node, dict) else {"code": node}
    headings = PROGRAM_REQUIREMENTS.match_headings(cells).headings
    if isinstance(cells.get("course"), str):
        headings["code"] = headings.pop("course")
    return Row(outer.source_location, cells, headings)


def _get_course_name(row: Row) -> str:
    number = row.get_line("number") and f"{row.get_line('subject')} {row.get_line('number')}"
    return row.get_line("code") or number.strip() or row.get_line("title")


def _flatten_lists(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, list):
            yield from _flatten_lists(node)
        elif node:
            yield node


def _parse_count(row: Row, column: str, problems: Problems) -> float | None:
    """Return a positive number, or None for a blank, zero or invalid cell."""
    number = parse_number(row, column, problems) if column in row.headings else None
    if number and (number < 0 or (column == "choose" and not number.is_integer())):
        _warn_unread(row, column, "a count", "it is read as unknown", problems)
        return None
    return number or None


def _parse_term(row: Row, problems: Problems) -> int | None:
    """Read `3`, `Term 3` or `3rd semester`."""
    text = normalize_digits(strip_placeholder(row.get_line("term")))
    match = _TERM.fullmatch(text)
    if match and 1 <= int(match[1]) <= MAX_TERM and "year" not in text.casefold():
        return int(match[1])
    if text:
        _warn_unread(row, "term", f"a term number from 1 to {MAX_TERM}", "it is left out", problems)
    return None


def parse_cip_code(text: str) -> str | None:
    """Return the code as `01.0901`, restoring the zeros that a spreadsheet drops from a number."""
    if match := _CIP.fullmatch(text.partition(" ")[0]):
        family, detail = match[1] or match[3] or match[5], match[2] or match[4] or ""
        return f"{family:0>2}.{detail:0<4}"
    return None


def _parse_cip(row: Row, problems: Problems) -> str:
    text = normalize_digits(strip_placeholder(row.get_line("cip")))
    if code := parse_cip_code(text):
        return code
    if text:
        _warn_unread(row, "cip", "a CIP code such as 51.3801", "it is left out", problems)
    return ""


def _warn_unread(row: Row, column: str, expected: str, effect: str, problems: Problems) -> None:
    problems.warn(
        "Cells left unread",
        f"{column} is “{row.get_line(column)[:60]}”, not {expected}, so {effect}.",
        row.source_location,
    )
