"""Reads the O*NET database, a zip of tab-separated tables or of workbooks, into occupations."""

import csv
import io
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers import limits
from syllabridge.readers.cells import parse_number
from syllabridge.readers.columns import Column, Table, normalize_heading
from syllabridge.readers.sheets import Row, Sheet, read_grid
from syllabridge.readers.tables import parse_table_file
from syllabridge.records.catalog import INTEREST_TYPES, Occupation

DEFAULT_URL = "https://www.onetcenter.org/dl_files/database/db_31_0_text.zip"
_REMEDY = "Download the database as Text or Excel from https://www.onetcenter.org/database.html."


def _create_table(name: str, text: tuple[str, ...], *optional: str, alias: str = "") -> Table:
    columns = (
        Column("O*NET-SOC Code", required=True),
        Column("text", text, required=True),
        *map(Column, optional),
    )
    return Table(name, columns, (alias,) if alias else ())


# Release 31.0 renamed some tables and columns; either name is read.
_OCCUPATIONS = _create_table("Occupation Data", ("Title",), "Description")
_TASKS = _create_table("Task Statements", ("Task",), "Task Type")
_REPORTED_TITLES = _create_table(
    "Sample of Reported Titles", ("Reported Job Title",), "Shown in My Next Move"
)
_TITLES = _create_table("Job Titles", ("Job Title", "Alternate Title"), alias="Alternate Titles")
_EXAMPLE_HEADINGS = ("Workplace Example", "Example")
_SOFTWARE = _create_table(
    "Software Skills", _EXAMPLE_HEADINGS, "Hot Technology", "In Demand", alias="Technology Skills"
)
_EQUIPMENT = _create_table("Tools Used", _EXAMPLE_HEADINGS)
_RELATED = _create_table("Related Occupations", ("Related O*NET-SOC Code",))
_INTERESTS = _create_table(
    "Career Interest Types", ("Element Name",), "Data Value", alias="Interests"
)


def read_onet(path: Path, name: str, problems: Problems) -> tuple[Occupation, ...]:
    """Read the occupations that have tasks, which excludes military and "All Other" ones."""
    try:
        with ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            limits.UNPACKED_SIZE.check_value(unpacked / limits.MEGABYTE, name)
            return _read_occupations(_Database(archive, name, problems))
    except (BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError, csv.Error) as error:
        raise UserError(f"{name}: this is not O*NET's zip, or it is damaged. {_REMEDY}") from error


@dataclass(frozen=True)
class _Database:
    archive: ZipFile
    name: str
    problems: Problems

    def find_member(self, *titles: str) -> str | None:
        expected_names = {
            normalize_heading(title + suffix) for title in titles for suffix in (".txt", ".xlsx")
        }
        members = [
            member
            for member in self.archive.namelist()
            if normalize_heading(base := PurePosixPath(member).name) in expected_names
            and base[0] != "."
        ]
        if len(members) > 1:
            raise UserError(f"{self.name}: it holds both {members[0]} and {members[1]}. {_REMEDY}")
        return members[0] if members else None

    def iterate_lines(self, member: str) -> Iterator[str]:
        with io.TextIOWrapper(self.archive.open(member), encoding="utf-8-sig") as file:
            while line := file.readline(limits.CELL_LENGTH.maximum + 1):
                limits.CELL_LENGTH.check_value(len(line), f"{self.name}, {member}")
                yield line

    def read_release(self) -> str:
        """Return the release named in the Read Me file, or else in a directory or file name."""
        read_me = self.find_member("Read Me")
        heading = next(self.iterate_lines(read_me), "") if read_me else ""
        texts = " ".join([heading, *self.archive.namelist()[:1], self.name])
        number = re.search(r"(?:O\*NET\W+|db_)(\d+)[._](\d+)", texts)
        return f"O*NET {number[1]}.{number[2]}" if number else "O*NET"

    def read_rows_by_code(self, table: Table, *, required: bool = True) -> dict[str, list[Row]]:
        titles = (table.name, *table.aliases)
        rows: dict[str, list[Row]] = defaultdict(list)
        member = self.find_member(*titles)
        if member is None:
            if required:
                raise UserError(f"{self.name}: it has no {' or '.join(titles)} table. {_REMEDY}")
            return rows
        location = SourceLocation(f"{self.name}, {PurePosixPath(member).name}")
        sheet = self._read_sheet(member, location.file, table)
        for column in sheet.mapping.missing_columns:
            heading = " or ".join(column.spellings) or column.name
            raise UserError(f"{location}: there is no {heading} column. {_REMEDY}")
        for row in sheet.rows:
            rows[row["O*NET-SOC Code"]].append(row)
        return rows

    def _read_sheet(self, member: str, name: str, table: Table) -> Sheet:
        if not member.lower().endswith(".xlsx"):
            grid = csv.reader(self.iterate_lines(member), delimiter="\t", quoting=csv.QUOTE_NONE)
            return read_grid(grid, name, table, self.problems)
        with TemporaryDirectory() as directory:
            path = Path(directory, "table.xlsx")
            path.write_bytes(self.archive.read(member))
            sheets = parse_table_file(path, name, table, self.problems)
        if not sheets:
            raise UserError(f"{name}: there is no table in it. {_REMEDY}")
        return sheets[0]


def _read_occupations(database: _Database) -> tuple[Occupation, ...]:
    descriptions, tasks = (
        database.read_rows_by_code(_OCCUPATIONS),
        database.read_rows_by_code(_TASKS),
    )
    titles, software = database.read_rows_by_code(_TITLES), database.read_rows_by_code(_SOFTWARE)
    reported = database.read_rows_by_code(_REPORTED_TITLES, required=False)
    equipment = database.read_rows_by_code(_EQUIPMENT, required=False)
    related = database.read_rows_by_code(_RELATED, required=False)
    interests = database.read_rows_by_code(_INTERESTS, required=False)
    tools = rank_tools(
        {code: _collect_tools(software[code], equipment[code]) for code in descriptions},
        {code: _collect_texts(rows) for code, rows in related.items()},
    )
    source = database.read_release()
    occupations = tuple(
        Occupation(
            code=code,
            title=row.get_line("text"),
            description=row.get_line("Description"),
            titles=_collect_texts(
                [*_sort_matching_first(reported[code], "Shown in My Next Move", "Y"), *titles[code]]
            ),
            tasks=_collect_texts(_sort_matching_first(tasks[code], "Task Type", "Core")),
            tools=tools[code],
            source=source,
            interests=_collect_interests(interests[code], database.problems),
        )
        for code, (row, *_) in sorted(descriptions.items())
        if code and tasks[code]
    )
    if not occupations:
        raise UserError(f"{database.name}: it holds no occupation with tasks. {_REMEDY}")
    return occupations


def _collect_texts(rows: Iterable[Row]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (row.get_line("text") for row in rows))))


def _collect_interests(rows: Iterable[Row], problems: Problems) -> tuple[float, ...]:
    """Return the score of each of `INTEREST_TYPES`, or an empty tuple if any is missing."""
    by_type = {row["text"].lower(): parse_number(row, "Data Value", problems) for row in rows}
    scores = tuple(score for name in INTEREST_TYPES if (score := by_type.get(name)) is not None)
    return scores if len(scores) == len(INTEREST_TYPES) else ()


def _sort_matching_first(rows: list[Row], column: str, value: str) -> list[Row]:
    return sorted(rows, key=lambda row: row[column] != value)


def _collect_tools(software: list[Row], equipment: list[Row]) -> OccupationTools:
    return OccupationTools(
        used=frozenset(_collect_texts([*software, *equipment])),
        in_demand=frozenset(_collect_texts(row for row in software if row["In Demand"] == "Y")),
        hot=frozenset(_collect_texts(row for row in software if row["Hot Technology"] == "Y")),
    )


HOT_TECHNOLOGY_WEIGHT = 1.5
"""The factor by which a hot technology's weight is multiplied."""


@dataclass(frozen=True, slots=True)
class OccupationTools:
    used: frozenset[str]
    in_demand: frozenset[str]  # frequent in this occupation's postings
    hot: frozenset[str]  # frequent in the postings of all occupations together


def rank_tools(
    tools: Mapping[str, OccupationTools], related: Mapping[str, Sequence[str]]
) -> dict[str, tuple[str, ...]]:
    """Sort each occupation's tools, which O*NET lists alphabetically: in demand, then by weight.

    The weight is p * log(p / q), where p is the share of related occupations that use the tool and
    q is the share of all occupations. Rarity alone would rank an outlier first, such as a big-data
    engine for nurses.
    """
    global_counts = Counter(tool for entry in tools.values() for tool in entry.used)

    def rank_occupation_tools(code: str) -> tuple[str, ...]:
        occupation = tools[code]
        neighbors = [tools[other] for other in {code, *related.get(code, ())} if other in tools]
        neighbor_counts = Counter(
            tool for entry in neighbors for tool in entry.used & occupation.used
        )

        def compute_weight(tool: str) -> float:
            share = neighbor_counts[tool] / len(neighbors)
            lift = log(share * len(tools) / global_counts[tool])
            return share * lift * (HOT_TECHNOLOGY_WEIGHT if tool in occupation.hot else 1)

        return tuple(
            sorted(
                occupation.used,
                key=lambda tool: (tool not in occupation.in_demand, -compute_weight(tool), tool),
            )
        )

    return {code: rank_occupation_tools(code) for code in tools}
