"""A catalog directory: reads the files of each table into records."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.algorithms.hashing import compute_file_digest
from syllabridge.diagnostics import Problem, Problems, SourceLocation, UserError, format_suggestion
from syllabridge.readers import auxiliary_tables
from syllabridge.readers.auxiliary_tables import read_overrides
from syllabridge.readers.career_table import read_careers
from syllabridge.readers.columns import Table, normalize_heading
from syllabridge.readers.course_table import read_listings
from syllabridge.readers.discovery import find_files
from syllabridge.readers.plausibility import warn_of_missing_pages
from syllabridge.readers.posting_table import read_postings, sort_postings
from syllabridge.readers.privacy import redact_records
from syllabridge.readers.programs import read_programs
from syllabridge.readers.schema import TABLES
from syllabridge.readers.sections import merge_sections
from syllabridge.readers.settings_file import read_settings
from syllabridge.readers.sheets import Paging, Row, Sheet
from syllabridge.readers.string_table import read_strings
from syllabridge.readers.subject_pages import is_subject_page
from syllabridge.readers.syllabus_files import read_syllabus
from syllabridge.readers.tables import TABLE_SUFFIXES, check_cells, read_sheets
from syllabridge.readers.versions import NOT_PUBLISHED, find_noncurrent_names
from syllabridge.records.careers import CareerEntry
from syllabridge.records.catalog import (
    Listing,
    Occupation,
    Outlook,
    Override,
    Pair,
    Posting,
    ProgramRow,
    SkillEntry,
)
from syllabridge.records.strings import StringEntry
from syllabridge.settings import Settings
lazy from syllabridge.resources import STARTER_DIRECTORY


class _SheetSummary(NamedTuple):
    name: str
    headings: list[str]
    row_count: int
    paging: Paging | None


class _PostingFile(NamedTuple):
    postings: list[Posting]
    summaries: list[_SheetSummary]
    problems: list[Problem]


def _summarize_sheet(sheet: Sheet) -> _SheetSummary:
    return _SheetSummary(sheet.name, sheet.headings, len(sheet.rows), sheet.paging)


def open_catalog(directory: Path | str | None = None) -> Catalog:
    """Open the catalog in `directory`, by default ./catalog or else the packaged starter."""
    if directory is None:
        directory = Path("catalog") if Path("catalog").is_dir() else STARTER_DIRECTORY
    directory = Path(directory)
    if directory.is_file():
        raise UserError(
            f"{directory} is a file, and a catalog is a directory. Give {directory.parent}."
        )
    if not directory.is_dir():
        raise UserError(
            f"There is no directory {directory}. Make a catalog with `syllabridge init`."
        )
    return Catalog(directory.resolve(), read_settings(directory))


@dataclass(frozen=True)
class Catalog:
    """Reads tables on demand. Records are sorted, so that no result depends on row order."""

    directory: Path
    settings: Settings

    def list_files(self, table: str) -> tuple[Path, ...]:
        paths = find_files(self.directory, table, getattr(self.settings, table))
        if table == "careers" and paths:  # a setting can name careers.csv as a file of postings
            claimed = {*self.list_files("jobs"), *self.list_files("occupations")}
            paths = [path for path in paths if path not in claimed]
        return tuple(paths)

    def read_courses(self, problems: Problems) -> tuple[Listing, ...]:
        files = self.list_files("courses")
        if not files:
            raise UserError(
                f"{self.directory} has no courses file. Save your courses there as courses.csv or "
                "courses.xlsx, or run `syllabridge init --courses FILE`."
            )
        listings = read_listings(
            list(self.read_sheets("courses", problems)), self.settings, problems
        )
        if not listings:
            raise self._create_empty_error(files, "courses. Each needs a title")
        return redact_records(merge_sections(listings, problems), problems)

    def read_postings(
        self, problems: Problems, map_files: BatchMapper = map_uncached
    ) -> tuple[Posting, ...]:
        """Read every file of postings. A caching `map_files` reads only those that changed."""

        def read_file(path: str, _digest: str) -> _PostingFile:
            file_problems = Problems()
            sheets = list(self._read_file("jobs", Path(path), file_problems))
            postings = read_postings(sheets, self.settings.dates, file_problems)
            return _PostingFile(postings, list(map(_summarize_sheet, sheets)), file_problems.found)

        paths = self.list_files("jobs")
        files = map_files(
            partial(starmap, read_file),
            [(str(path), compute_file_digest([path])) for path in paths],
            self.settings.dates,
            self.settings.columns,
        )
        problems.found.extend(problem for file in files for problem in file.problems)
        summaries = [summary for file in files for summary in file.summaries]
        self._check_sheets("jobs", summaries, problems)
        postings = sort_postings(posting for file in files for posting in file.postings)
        has_rows = any(summary.row_count for summary in summaries)
        if has_rows and not postings and not self.list_files("occupations"):
            raise self._create_empty_error(paths, "postings. Each needs a title and a description")
        return postings

    def read_careers(self, problems: Problems) -> tuple[CareerEntry, ...]:
        return redact_records(
            read_careers(self._read_rows("careers", problems), problems), problems
        )

    def read_occupations(self, problems: Problems) -> tuple[Occupation, ...]:
        return redact_records(
            auxiliary_tables.read_occupations(self._read_rows("occupations", problems), problems),
            problems,
        )

    def read_wages(self, problems: Problems) -> tuple[Outlook, ...]:
        return auxiliary_tables.read_wages(self._read_rows("wages", problems), problems)

    def read_skills(self, problems: Problems) -> tuple[SkillEntry, ...]:
        return redact_records(
            auxiliary_tables.read_skills(self._read_rows("skills", problems), problems), problems
        )

    def read_prerequisites(self, problems: Problems) -> tuple[Pair, ...]:
        """Read the labeled pairs. An empty label means True."""
        return self._read_pairs("prerequisites", True, problems)

    def read_candidates(self, problems: Problems) -> tuple[Pair, ...]:
        return self._read_pairs("candidates", None, problems)

    def read_programs(self, problems: Problems) -> tuple[ProgramRow, ...]:
        return redact_records(
            read_programs(self._read_rows("programs", problems), problems), problems
        )

    def read_overrides(self, problems: Problems) -> tuple[Override, ...]:
        return redact_records(
            read_overrides(self.read_sheets("overrides", problems), problems), problems
        )

    def read_strings(self, problems: Problems) -> tuple[StringEntry, ...]:
        return read_strings(self._read_rows("strings", problems), problems)

    def get_table(self, name: str) -> Table:
        """Return the definition of table `name`, with the headings configured in catalog.yaml."""
        return replace(TABLES[name], configured_headings=self.settings.columns.get(name, {}))

    def get_display_name(self, path: Path) -> str:
        """Return `path` relative to the catalog directory, as messages show it."""
        prefix = f"{self.directory}{os.sep}"
        if str(path).startswith(prefix) and ".." not in path.parts:  # relpath() is slow
            return str(path).removeprefix(prefix).replace(os.sep, "/")
        same_drive = path.anchor == self.directory.anchor
        return Path(os.path.relpath(path, self.directory) if same_drive else path).as_posix()

    def _read_pairs(
        self, table: str, default_label: bool | None, problems: Problems
    ) -> tuple[Pair, ...]:
        pairs = auxiliary_tables.parse_pairs(
            self._read_rows(table, problems), default_label, problems
        )
        return tuple(
            sorted(pairs, key=lambda pair: (pair.concept, pair.prerequisite, str(pair.label)))
        )

    def _read_rows(self, table: str, problems: Problems) -> Iterator[Row]:
        for sheet in self.read_sheets(table, problems):
            yield from sheet.rows

    def read_sheets(self, name: str, problems: Problems) -> Iterator[Sheet]:
        """Yield the sheets of table `name`, reading one file at a time."""
        table, summaries = self.get_table(name), []
        paths = self.list_files(name)
        noncurrent_paths = self._find_noncurrent_files(name, paths)
        for path in paths:
            if path in noncurrent_paths:
                problems.note(
                    NOT_PUBLISHED if name == "courses" else "Skipped files",
                    "its name marks it as retired, proposed or a backup, so it is skipped. To read "
                    f"it, rename it or list it under {name} in catalog.yaml.",
                    SourceLocation(self.get_display_name(path)),
                )
                continue
            is_page = name == "courses" and is_subject_page(path)
            if (
                name == "courses"
                and not is_page
                and (syllabus := read_syllabus(path, self.get_display_name(path), table, problems))
            ):
                check_cells(syllabus, problems)
                yield syllabus
            else:
                for sheet in self._read_file(name, path, problems, is_page=is_page):
                    summaries.append(_summarize_sheet(sheet))
                    yield sheet
        self._check_sheets(name, summaries, problems)

    def _read_file(
        self, name: str, path: Path, problems: Problems, *, is_page: bool = False
    ) -> Iterator[Sheet]:
        """Yield the sheets of table `name` at `path`, which `is_page` marks as a subject page."""
        is_table = is_page or path.suffix.lower() in TABLE_SUFFIXES
        if not is_table and path.parent != self.directory:
            problems.warn(
                "Skipped files",
                "this format cannot be read, so the file is skipped. Save a table as CSV or "
                "XLSX, and a syllabus as DOCX or PDF.",
                SourceLocation(self.get_display_name(path)),
            )
            return
        for sheet in read_sheets(path, self.get_display_name(path), self.get_table(name), problems):
            if name in ("courses", "jobs") and not sheet.rows:
                problems.warn(
                    "Skipped files",
                    f"it holds no {name}. Export it again, or remove it.",
                    SourceLocation(sheet.name),
                )
            yield sheet

    def _check_sheets(
        self, name: str, summaries: Sequence[_SheetSummary], problems: Problems
    ) -> None:
        """Check that table `name` lacks no page of an API's results, and no configured column."""
        replies = [(each.name, each.row_count, each.paging) for each in summaries if each.paging]
        warn_of_missing_pages(replies, name, problems)
        headings = {heading for summary in summaries for heading in summary.headings}
        present = set(map(normalize_heading, headings))
        for column, configured in self.get_table(name).configured_headings.items():
            for heading in (
                candidate
                for candidate in configured
                if headings and normalize_heading(candidate) not in present
            ):
                raise UserError(
                    f"catalog.yaml: the {column} of {name} is read from {heading}, but no file "
                    f"has that column.{format_suggestion(heading, headings)}"
                )

    def _find_noncurrent_files(self, table: str, paths: tuple[Path, ...]) -> set[Path]:
        """Return the `paths` whose name, or a directory's, marks them as not current.

        Paths that catalog.yaml lists are exempt, and so are postings, since old ones are demand.
        """
        if table == "jobs":
            return set()
        listed = [
            Path(self.get_display_name(self.directory / path.replace("\\", "/")))
            for path in getattr(self.settings, table)
        ]
        exempt = {ancestor for path in listed for ancestor in (path, *path.parents)}
        paths_by_entry: dict[Path, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
        for path in paths:
            relative_path = Path(self.get_display_name(path))
            for entry in (relative_path, *relative_path.parents[:-1]):
                stem = entry.stem if entry is relative_path else entry.name
                paths_by_entry[entry.parent][stem] += [] if entry in exempt else [path]
        return {
            path
            for paths_by_stem in paths_by_entry.values()
            for stem in find_noncurrent_names(list(paths_by_stem), table)
            for path in paths_by_stem[stem]
        }

    def _create_empty_error(self, files: tuple[Path, ...], description: str) -> UserError:
        others = f" and {len(files) - 1:,} more" if len(files) > 1 else ""
        return UserError(f"{self.get_display_name(files[0])}{others}: there are no {description}.")
