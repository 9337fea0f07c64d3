"""Reads one state's wages from the Bureau of Labor Statistics' OEWS state workbook."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import BadZipFile, ZipFile

from syllabridge.diagnostics import Problems, UserError, format_suggestion
from syllabridge.importers.bls import add_combined_codes, parse_occupation_code
from syllabridge.readers import limits
from syllabridge.readers.cells import parse_number
from syllabridge.readers.columns import Column, Table, normalize_heading
from syllabridge.readers.sheets import Row
from syllabridge.readers.tables import parse_table_file

DEFAULT_URL = "https://www.bls.gov/oes/special-requests/oesm25st.zip"
SOURCE = "U.S. Bureau of Labor Statistics, Occupational Employment and Wage Statistics"
_REMEDY = "Give the State file from https://www.bls.gov/oes/tables.htm, as published or as CSV."

_TOP_CODE_MARK, _SUPPRESSED_MARK = "#", "*"
# The annual wage from which BLS prints the top-code mark, by the first edition that uses it.
_TOP_CODES = {2022: 239_200, 2016: 208_000, 0: 187_200}
_WAGE_COLUMNS = {"starting_wage": "A_PCT10", "median_wage": "A_MEDIAN", "high_wage": "A_PCT90"}
_REQUIRED_COLUMNS = ("AREA_TITLE", "OCC_CODE", "OCC_TITLE", "O_GROUP", *_WAGE_COLUMNS.values())
_TABLE = Table(
    "", (*(Column(name, required=True) for name in _REQUIRED_COLUMNS), Column("PRIM_STATE"))
)


@dataclass(frozen=True, slots=True)
class StateWages:
    """A row of the `wages` table. A suppressed wage has neither a value nor a lower bound."""

    code: str
    title: str
    place: str
    starting_wage: int | None = None
    starting_wage_at_least: int | None = None
    median_wage: int | None = None
    median_wage_at_least: int | None = None
    high_wage: int | None = None
    high_wage_at_least: int | None = None
    year: str = ""
    source: str = SOURCE


def read_state_wages(
    path: Path, name: str, state: str, problems: Problems
) -> tuple[StateWages, ...]:
    """Return one record per detailed occupation of `state`, a name or a postal abbreviation."""
    file_problems = Problems()
    with _open_workbook(path, name) as (workbook_path, workbook_name):
        sheets = parse_table_file(workbook_path, workbook_name, _TABLE, file_problems)
    if not sheets:
        raise UserError(f"{name}: there is no table in it. {_REMEDY}")
    sheet = sheets[0]
    for column in sheet.mapping.missing_columns:
        raise UserError(f"{sheet.name}: there is no {column.name} column. {_REMEDY}")
    problems.found += [item for item in file_problems.warnings if item.kind != "Skipped sheets"]
    year = _parse_year(sheet.name)
    wages: dict[str, StateWages] = {}
    for row in _select_state_rows([row for each in sheets for row in each.rows], state, name):
        if normalize_heading(row["O_GROUP"]) == "detailed":
            record = _parse_wages(row, year, problems)
            if wages.setdefault(record.code, record) != record:
                raise UserError(
                    f"{row.source_location}: {record.code} is listed again with other figures. "
                    f"{_REMEDY}"
                )
    if not wages:
        raise UserError(f"{name}: it lists no detailed occupation for {state}. {_REMEDY}")
    return add_combined_codes(wages)


@contextmanager
def _open_workbook(path: Path, name: str) -> Iterator[tuple[Path, str]]:
    """Yield the path and display name of the workbook, which BLS publishes inside a zip."""
    if path.suffix.lower() != ".zip":
        yield path, name
        return
    with TemporaryDirectory() as directory:
        workbook_path = Path(directory, "workbook.xlsx")
        try:
            with ZipFile(path) as archive:
                members = [
                    member
                    for member in archive.infolist()
                    if PurePosixPath(member.filename.lower()).match("state*.xlsx")
                ]
                if len(members) != 1:
                    raise UserError(f"{name}: it does not hold one state workbook. {_REMEDY}")
                limits.FILE_SIZE.check_value(members[0].file_size / limits.MEGABYTE, name)
                workbook_path.write_bytes(archive.read(members[0]))
        except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise UserError(f"{name}: this is not a zip, or it is damaged. {_REMEDY}") from error
        yield workbook_path, f"{name}, {PurePosixPath(members[0].filename).name}"


def _parse_year(sheet_name: str) -> int:
    """No column has the year, so take the last one in the file's and the worksheet's names."""
    file_name = re.split(r"[/\\]", sheet_name)[-1]
    years = re.findall(r"M(20\d\d)", file_name) or re.findall(r"(?<!\d)20\d\d(?!\d)", file_name)
    if not years:
        raise UserError(
            f"{sheet_name}: its name does not give the year of the wages. "
            "Put the year in the file name, as in state_M2024_dl.csv."
        )
    return int(years[-1])


def _select_state_rows(rows: Sequence[Row], state: str, name: str) -> list[Row]:
    key = normalize_heading(state)
    selected = [
        row
        for row in rows
        if key and key in map(normalize_heading, (row["AREA_TITLE"], row["PRIM_STATE"]))
    ]
    if not selected:
        suggestion = format_suggestion(state, {row.get_line("AREA_TITLE") for row in rows})
        raise UserError(
            f"{name}: it has no state “{state[:40]}”.{suggestion} "
            "Give --state a name or a postal abbreviation, such as Ohio or OH."
        )
    return selected


def _parse_wages(row: Row, year: int, problems: Problems) -> StateWages:
    top_code = next(dollars for since, dollars in _TOP_CODES.items() if year >= since)
    amounts: dict[str, Any] = {}
    for field_name, column in _WAGE_COLUMNS.items():
        if row[column] == _TOP_CODE_MARK:
            amounts[f"{field_name}_at_least"] = top_code
        elif row[column].strip(_SUPPRESSED_MARK):
            dollars = parse_number(row, column, problems)
            amounts[field_name] = None if dollars is None else round(dollars)
    return StateWages(
        parse_occupation_code(row, "OCC_CODE"),
        row.get_line("OCC_TITLE"),
        row.get_line("AREA_TITLE"),
        year=str(year),
        **amounts,
    )
