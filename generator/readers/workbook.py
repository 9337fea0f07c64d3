"""Reads Excel workbooks, with each cell formatted as Excel displays it."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.readers import limits
from syllabridge.readers.columns import Table
from syllabridge.readers.limits import check_workbook_size, open_office_archive
from syllabridge.readers.sheets import UNCALCULATED_FORMULA, Sheet, read_grid
from syllabridge.readers.versions import NOT_PUBLISHED, find_noncurrent_names

_ZERO_PADDED_FORMAT = re.compile(r"(0+)(?:\.(0+))?")
# openpyxl's streaming mode exposes none of these, and its full mode loads the whole workbook.
_HIDDEN_ROW = re.compile(rb'<row (?=[^>]*\bhidden="(?:1|true)")[^>]*?\br="(\d+)"')
_MERGED_RANGE = re.compile(rb'<mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED_CELL = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f\b(?:[^>]*/>|[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


@dataclass(slots=True)
class _WorksheetLayout:
    """Row numbers start at 1, and column indexes at 0."""

    hidden_rows: set[int] = field(default_factory=set)
    is_filtered: bool = False
    # By row number: the column index and last row number of each range that is merged down.
    merges: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    uncalculated: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))


def read_workbook(path: Path, name: str, table: Table, problems: Problems) -> list[Sheet]:
    """Read the worksheet named for `table`, or else all those similar to the best match."""
    parsed_sheets: list[tuple[Sheet, Problems]] = []
    with (
        open_office_archive(path, name, limits.UNPACKED_SIZE) as archive,
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")  # openpyxl warns of styles and extensions
        check_workbook_size(archive, name)
        with closing(load_workbook(path, read_only=True, data_only=True)) as workbook:
            visible = [
                worksheet for worksheet in workbook.worksheets if worksheet.sheet_state == "visible"
            ]
            named_worksheets = [
                worksheet for worksheet in visible if table.matches_name(worksheet.title)
            ]
            noncurrent_titles = find_noncurrent_names(
                [worksheet.title for worksheet in visible], table.name
            )
            for worksheet in visible:
                label = name if len(visible) == 1 else f"{name}, sheet {worksheet.title}"
                if table.has_report_layout and worksheet.title in noncurrent_titles:
                    sheet = _read_worksheet(worksheet, archive, label, table, Problems())
                    problems.note(
                        NOT_PUBLISHED,
                        f"its name marks it as not current. Rows skipped: {len(sheet.rows):,}.",
                        SourceLocation(label),
                    )
                elif named_worksheets and worksheet not in named_worksheets:
                    problems.note(
                        "Skipped sheets",
                        f"{named_worksheets[0].title} is read.",
                        SourceLocation(label),
                    )
                else:
                    sheet_problems = Problems()
                    sheet = _read_worksheet(worksheet, archive, label, table, sheet_problems)
                    parsed_sheets.append((sheet, sheet_problems))
    if not parsed_sheets:
        return []
    best = max(
        (sheet for sheet, _ in parsed_sheets),
        key=lambda sheet: (sheet.mapping.score, sheet.headings),
    )
    sheets = []
    for sheet, sheet_problems in parsed_sheets:
        if sheet is best or (
            not best.mapping.missing_columns and _has_similar_columns(sheet, best)
        ):
            sheets.append(sheet)
            problems.found += sheet_problems.found
        elif any(sheet.headings):
            report = problems.note if sheet.mapping.missing_columns else problems.warn
            report(
                "Skipped sheets",
                f"its columns are not those of {best.name}, so it is skipped. To read it too, "
                "give it the same headings; to read one sheet alone, name that sheet "
                f"{table.name or 'for its table'}.",
                SourceLocation(sheet.name),
            )
    return sheets


def _has_similar_columns(sheet: Sheet, best: Sheet) -> bool:
    """Require most of the columns of `best`: a sheet of instructors also has a Name column."""
    shared = sheet.mapping.headings.keys() & best.mapping.headings.keys()
    return not sheet.mapping.missing_columns and 2 * len(shared) > len(best.mapping.headings)


def _read_worksheet(
    worksheet: Any, archive: ZipFile, label: str, table: Table, problems: Problems
) -> Sheet:
    layout = _scan_layout(archive, worksheet._worksheet_path)
    if not table.name:  # a publisher's file, whose hidden rows are data
        layout.hidden_rows.clear()
    skipped_rows: list[int] = []
    sheet = read_grid(_iterate_rows(worksheet, layout, skipped_rows), label, table, problems)
    if skipped_rows:
        # A filter may have been left on by accident.
        report = problems.warn if layout.is_filtered else problems.note
        report(
            NOT_PUBLISHED if table.has_report_layout else "Skipped rows",
            f"hidden rows are skipped: {len(skipped_rows):,}, from this one."
            + " Clear the sheet's filter to read them." * layout.is_filtered,
            SourceLocation(label, skipped_rows[0]),
        )
    return sheet


def _scan_layout(archive: ZipFile, member: str) -> _WorksheetLayout:
    layout, previous_tail = _WorksheetLayout(), b""
    with archive.open(member) as stream:
        for block in limits.read_blocks(stream):
            # An element can span two blocks. One that is matched twice has the same effect.
            markup, previous_tail = previous_tail + block, block[-10_000:]
            layout.is_filtered |= b"<filterColumn" in markup
            if b"hidden=" in markup:
                layout.hidden_rows.update(map(int, _HIDDEN_ROW.findall(markup)))
            for reference in _MERGED_RANGE.findall(markup):
                column, first_row, _, last_row = range_boundaries(reference.decode())
                if column and first_row and last_row:
                    layout.merges[first_row].append((column - 1, last_row))
            for reference in _UNCALCULATED_CELL.findall(markup) if b"<f" in markup else ():
                row_number, column = coordinate_to_tuple(reference.decode())
                layout.uncalculated[row_number].append(column - 1)
    return layout


def _iterate_rows(
    worksheet: Any, layout: _WorksheetLayout, skipped_rows: list[int]
) -> Iterator[list[str]]:
    """Yield each row with merged cells filled down. A hidden row is yielded empty."""
    worksheet.reset_dimensions()  # many programs store incorrect dimensions
    merged_values: dict[int, tuple[str, int]] = {}  # by column index, with the last row number
    for row_number, row in enumerate(worksheet.iter_rows(), 1):
        cells = [_format_cell(cell) for cell in row]
        values = dict.fromkeys(layout.uncalculated.get(row_number, ()), UNCALCULATED_FORMULA)
        for index, last_row in layout.merges.get(row_number, ()):
            merged_values[index] = "".join(cells[index : index + 1]), last_row
        if merged_values and any(cells):
            merged_values = {
                index: merge for index, merge in merged_values.items() if merge[1] >= row_number
            }
            values = {index: value for index, (value, _) in merged_values.items()} | values
        for index, value in values.items():
            cells += [""] * (index + 1 - len(cells))
            cells[index] = value
        while cells and not cells[-1]:
            cells.pop()
        if cells and row_number in layout.hidden_rows:
            skipped_rows.append(row_number)
            cells = []
        yield cells


def _format_cell(cell: Any) -> str:
    """Format a cell. Formats such as 000 and 0.000 keep the zeros of the codes 010 and 6.100."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if "%" in cell.number_format:
        return f"{value * 100:.15g}%"
    if padded := _ZERO_PADDED_FORMAT.fullmatch(cell.number_format):
        decimal_places = len(padded[2] or "")
        if round(value, decimal_places) == value:
            return f"{value:0{len(padded[0])}.{decimal_places}f}"
    return f"{value:.15g}"
