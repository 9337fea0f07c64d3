"""Reads a table file of any supported format into rows, and parses delimited text."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

lazy from openpyxl.utils import get_column_letter

from syllabridge.diagnostics import Problems, SourceLocation, UserError, format_suggestion
from syllabridge.readers import limits
from syllabridge.readers.columns import Column, Table
from syllabridge.readers.limits import check_delimited_size
from syllabridge.readers.sheets import (
    UNCALCULATED_FORMULA,
    Row,
    Sheet,
    find_header,
    iterate_texts,
    read_grid,
)
from syllabridge.readers.subject_pages import is_subject_page, read_subject_page
from syllabridge.readers.text_extraction import read_text
lazy from syllabridge.readers.nested import read_nested
lazy from syllabridge.readers.workbook import read_workbook

__all__ = ["TABLE_SUFFIXES", "Column", "Row", "read_rows", "read_sheets"]

_DELIMITED_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_NESTED_SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml")
TABLE_SUFFIXES = (*_DELIMITED_SUFFIXES, *_WORKBOOK_SUFFIXES, *_NESTED_SUFFIXES)

_NAME_COLUMNS = (
    *("title", "name", "program", "code", "subject", "number", "department", "provider"),
    "employer",
)
_ERROR_VALUES = {
    *("#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"),
    UNCALCULATED_FORMULA,
}

_IMPORT_SOURCES = ("onet", "bls", "dbpedia")


def is_imported(name: str) -> bool:
    """Return whether `name` is the file name of an imported table, such as wages.bls.csv."""
    return any(f".{source}." in name.lower().rpartition("/")[2] for source in _IMPORT_SOURCES)


def read_rows(path: Path, columns: Iterable[Column | str], problems: Problems) -> list[Row]:
    """Read the rows of one file. A str in `columns` is a required column."""
    expected = (
        Column(column, required=True) if isinstance(column, str) else column for column in columns
    )
    sheets = read_sheets(path, str(path), Table("", tuple(expected)), problems)
    return [row for sheet in sheets for row in sheet.rows]


def read_sheets(path: Path, name: str, table: Table, problems: Problems) -> list[Sheet]:
    """Read and validate a file, and record its column mapping. Messages call the file `name`."""
    sheets = parse_table_file(path, name, table, problems)
    for sheet in sheets:
        if sheet.mapping.missing_columns and any(sheet.headings):
            raise UserError(_format_missing_column(sheet))
        check_cells(sheet, problems)
        problems.note("Files read", _describe_sheet(sheet), SourceLocation(sheet.name))
    return sheets


def check_cells(sheet: Sheet, problems: Problems) -> None:
    """Enforce the length limits, and empty each cell that holds a spreadsheet error."""
    name_headings = {
        heading for column in _NAME_COLUMNS for heading in sheet.mapping.headings.get(column, ())
    }
    for row in sheet.rows:
        for heading, cell in row.cells.items():
            length = len(cell) if isinstance(cell, str) else sum(map(len, iterate_texts(cell)))
            if length > limits.NAME_LENGTH.maximum:
                is_name = heading in name_headings and not isinstance(cell, dict)
                limit = limits.NAME_LENGTH if is_name else limits.CELL_LENGTH
                limit.check_value(length, row.source_location)
            elif length < 12 and isinstance(cell, str) and cell.upper() in _ERROR_VALUES:
                row.cells[heading] = ""
                _warn_of_error_value(sheet, row, heading, cell, problems)


def _warn_of_error_value(
    sheet: Sheet, row: Row, heading: str, value: str, problems: Problems
) -> None:
    reference = heading
    if heading in sheet.headings and not any(suffix in sheet.name for suffix in _NESTED_SUFFIXES):
        column_letter = get_column_letter(sheet.headings.index(heading) + 1)
        reference = f"{column_letter}{row.source_location.row} ({heading})"
    cause = (
        "a formula with no stored value, so it is read as empty. Open the workbook in a "
        "spreadsheet program and save it again"
        if value == UNCALCULATED_FORMULA
        else f"the error {value}, so it is read as empty. Correct its formula"
    )
    problems.warn("Cells left unread", f"cell {reference} holds {cause}.", row.source_location)


def parse_table_file(path: Path, name: str, table: Table, problems: Problems) -> list[Sheet]:
    """Parse a file by its suffix, without raising for a missing required column."""
    if not path.is_file():
        raise UserError(f"{name}: there is no such file.")
    suffix = path.suffix.lower()
    if table.has_report_layout and is_subject_page(path):
        return [read_subject_page(path, name, table)]
    if suffix not in TABLE_SUFFIXES:
        raise UserError(f"{name}: this format cannot be read. Save it as CSV or XLSX.")
    limits.FILE_SIZE.check_value(path.stat().st_size / limits.MEGABYTE, name)
    if suffix in _WORKBOOK_SUFFIXES:
        return read_workbook(path, name, table, problems)
    if suffix in _NESTED_SUFFIXES:
        return read_nested(path, name, table, problems)
    return read_delimited(path, name, table, problems)


def _describe_sheet(sheet: Sheet) -> str:
    """Return the row count, then one line per column with its headings and an example value."""
    lines = [f"{len(sheet.rows):,} {'row' if len(sheet.rows) == 1 else 'rows'}"]
    if sheet.mapping.system:
        lines[0] += f", with {sheet.mapping.system.name}'s headings"
    for column, headings in sheet.mapping.headings.items():
        value = next(filter(None, (row.get_line(column) for row in sheet.rows)), "")
        sample = f", such as “{value[:50]}{'…' * (len(value) > 50)}”" if value else ", all empty"
        lines.append(f"{column} from {' + '.join(headings)}{sample}")
    if unread_headings := [
        heading for heading in sheet.unread_headings if "." not in heading.rstrip(".")
    ]:
        lines.append(f"not read, and never published: {_format_headings(unread_headings)}")
    return "\n".join(lines)


def _format_headings(headings: list[str]) -> str:
    text = ", ".join(heading[:40] for heading in headings[:40])
    return text + (f" and {len(headings) - 40:,} more" if len(headings) > 40 else "")


def _format_missing_column(sheet: Sheet) -> str:
    table, column = sheet.mapping.table, sheet.mapping.missing_columns[0]
    if sheet.mapping.system and (remedy := sheet.mapping.system.remedies.get(column.name)):
        return f"{sheet.name}: there is no {column.name}. {remedy}"
    headings = [heading for heading in sheet.headings if heading]
    expected = table.configured_headings.get(column.name) or (column.name,)
    suggestion = format_suggestion(expected[0], sheet.unread_headings)
    message = (
        f"{sheet.name}: there is no {expected[0]} column.{suggestion} "
        f"Its columns are: {_format_headings(headings)}."
    )
    if not table.name:
        return message
    return (
        f"{message}\nRename the one that holds the {column.name}, or name it in catalog.yaml:\n\n"
        f"columns:\n  {table.name}:\n    {column.name}: YOUR HEADING"
    )


def read_delimited(path: Path, name: str, table: Table, problems: Problems) -> list[Sheet]:
    """Read delimited text, with the delimiter that gives the best header match."""
    check_delimited_size(path, name)
    text = read_text(path, name)
    csv.field_size_limit(limits.CELL_LENGTH.maximum)
    first_lines = list(islice(_iterate_lines(text[:100_000]), limits.MAX_HEADER_ROW))
    delimiter = max(
        ",;\t|",
        key=lambda candidate: (
            find_header(
                islice(
                    csv.reader(first_lines, delimiter=candidate, skipinitialspace=True),
                    limits.MAX_HEADER_ROW,
                ),
                table,
            ).score
        ),
    )
    return [
        read_grid(_parse_delimited(_iterate_lines(text), delimiter, name), name, table, problems)
    ]


def _iterate_lines(text: str) -> Iterator[str]:
    """`splitlines` would also split at form feeds, and `StringIO` uses four bytes a character."""
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", newline="")


def _parse_delimited(lines: Iterator[str], delimiter: str, name: str) -> Iterator[list[str]]:
    row_number = 1
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield cells
            row_number += 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise limits.CELL_LENGTH.create_error(SourceLocation(name, row_number)) from None
        raise UserError(
            f"{SourceLocation(name, row_number)}: a quote opens a cell and does not close it, so "
            "the rows "
            'after it cannot be told apart. Close it, and write a quote inside a cell as "".'
        ) from None
