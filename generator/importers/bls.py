"""Reads Table 1.2 of the Bureau of Labor Statistics' Employment Projections into wages."""

import copy
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers.cells import parse_number, strip_placeholder
from syllabridge.readers.columns import Column, Table, normalize_heading
from syllabridge.readers.sheets import Row
from syllabridge.readers.tables import parse_table_file
from syllabridge.records.catalog import Outlook

DEFAULT_URL = "https://www.bls.gov/emp/ind-occ-matrix/occupation.xlsx"
SOURCE = "U.S. Bureau of Labor Statistics, Employment Projections"
_REMEDY = (
    f"Give BLS's workbook, {DEFAULT_URL}, or its Table 1.2 saved as CSV. "
    "For the workbook of wages by state, add --state."
)

# BLS reports these occupations only together, under a code that O*NET does not use.
_COMBINED_CODES = {
    "13-1020": "13-1021 13-1022 13-1023",
    "13-2020": "13-2022 13-2023",
    "21-1018": "21-1011 21-1014",
    "25-2052": "25-2055 25-2056",
    "25-9045": "25-9042 25-9043 25-9049",
    "29-2010": "29-2011 29-2012",
    "31-1120": "31-1121 31-1122",
    "39-7010": "39-7011 39-7012",
    "47-4090": "47-4091 47-4099",
    "51-2028": "51-2022 51-2023",
    "51-2090": "51-2092 51-2099",
    "53-1047": "53-1042 53-1043 53-1044 53-1049",
}
_CODE = re.compile(r"\d\d-\d{4}")
_AT_LEAST = re.compile(r"(?:>=?|≥)\s*(.+)|(.+)\+")


def _create_dated_column(name: str, *headings: str) -> Column:
    """Create a column whose heading has the edition's years and an optional footnote number."""
    spellings = (
        heading.format(year=year, period=f"{year}-{end}") + footnote
        for heading in headings
        for year in range(2018, 2061)
        for end in (year + 10, (year + 10) % 100)
        for footnote in ("", "[1]")
    )
    return Column(name, tuple(dict.fromkeys(spellings)), required=True)


_TABLE = Table(
    "",
    (
        _create_dated_column("matrix code", "{year} National Employment Matrix code"),
        _create_dated_column("matrix title", "{year} National Employment Matrix title"),
        _create_dated_column(
            "wage", "Median annual wage, dollars, {year}", "Median annual wage, {year}"
        ),
        _create_dated_column("percent change", "Employment change, percent, {period}"),
        _create_dated_column("annual openings", "Occupational openings, {period} annual average"),
        Column("occupation type", required=True),
        Column("education", ("Typical education needed for entry",)),
    ),
    (normalize_heading("Table 1.2"),),
)


def read_bls(path: Path, name: str, problems: Problems) -> tuple[Outlook, ...]:
    """Return one record per occupation, without summary rows and footnotes."""
    file_problems = Problems()
    sheets = parse_table_file(path, name, _TABLE, file_problems)
    if not sheets:
        raise UserError(f"{name}: there is no table in it. {_REMEDY}")
    wages: dict[str, Outlook] = {}
    for sheet in sheets:
        for column in sheet.mapping.missing_columns:
            raise UserError(f"{sheet.name}: there is no {column.name} column. {_REMEDY}")
        year = _parse_year(sheet.mapping.headings["wage"][0])
        start_year = _parse_year(sheet.mapping.headings["percent change"][0])
        period = f"{start_year}-{(start_year + 10) % 100:02}"
        for row in filter(_is_occupation, sheet.rows):
            wage = _parse_outlook(row, str(year), period, problems)
            if wages.setdefault(wage.code, wage) != wage:
                raise UserError(
                    f"{row.source_location}: {wage.code} is listed again with other figures."
                )
    problems.found += [
        warning for warning in file_problems.warnings if warning.kind != "Skipped sheets"
    ]
    if not wages:
        raise UserError(f"{name}: it lists no occupation of the type Line item. {_REMEDY}")
    return add_combined_codes(wages)


def add_combined_codes[Record](records: Mapping[str, Record]) -> tuple[Record, ...]:
    """Return `records` sorted by code, with a combined code's record repeated for its parts."""
    parts: dict[str, Record] = {
        part: copy.replace(records[code], code=part)  # type: ignore[arg-type]
        for code in _COMBINED_CODES.keys() & records.keys()
        for part in _COMBINED_CODES[code].split()
    }
    return tuple(record for _, record in sorted({**parts, **records}.items()))


def _parse_year(heading: str) -> int:
    return int(re.findall(r"20\d\d", normalize_heading(heading))[0])


def _is_occupation(row: Row) -> bool:
    occupation_type = normalize_heading(row["occupation type"])
    if (
        occupation_type != "lineitem"
        and occupation_type != "summary"
        and _CODE.fullmatch(row.get_line("matrix code"))
    ):
        raise UserError(
            f"{row.source_location}: its type is neither Line item nor Summary. {_REMEDY}"
        )
    return occupation_type == "lineitem"


def parse_occupation_code(row: Row, column: str) -> str:
    code = re.sub("[‐‑–]", "-", row.get_line(column))
    if not _CODE.fullmatch(code):
        raise UserError(
            f"{row.source_location}: “{code[:40]}” is not an occupation code such as 11-2011. A "
            "spreadsheet may have taken it for a date. Import the workbook as BLS publishes it."
        )
    return code


def _parse_outlook(row: Row, year: str, period: str, problems: Problems) -> Outlook:
    code = parse_occupation_code(row, "matrix code")
    if lower_bound := _AT_LEAST.fullmatch(row.get_line("wage")):
        row = replace(
            row, cells={**row.cells, row.headings["wage"][0]: lower_bound[1] or lower_bound[2]}
        )
    dollars, thousands = (
        parse_number(row, "wage", problems),
        parse_number(row, "annual openings", problems),
    )
    wage = None if dollars is None else round(dollars)
    return Outlook(
        code=code,
        title=re.sub(r"\s*\[\d+\]$", "", row.get_line("matrix title")),
        median_wage=None if lower_bound else wage,
        median_wage_at_least=wage if lower_bound else None,
        growth=parse_number(row, "percent change", problems),
        openings=None if thousands is None else round(thousands * 1000),
        education=strip_placeholder(row.get_line("education")),
        year=year,
        period=period,
        source=SOURCE,
    )
