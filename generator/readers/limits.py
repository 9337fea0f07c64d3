"""Input size limits, and checks that enforce them before a file is parsed or decompressed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from syllabridge.diagnostics import SourceLocation, UserError

MEGABYTE = 1_000_000

MAX_HEADER_ROW = 50
"""The number of rows that are searched for the header."""


@dataclass(frozen=True, slots=True)
class Limit:
    maximum: int
    unit: str
    remedy: str

    def create_error(self, location: SourceLocation | str) -> UserError:
        return UserError(
            f"{location}: over the limit of {self.maximum:,} {self.unit}. {self.remedy}"
        )

    def check_value(self, amount: float, location: SourceLocation | str) -> None:
        """Raise UserError if `amount` exceeds `maximum`."""
        if amount > self.maximum:
            raise self.create_error(location)


_SPLIT_REMEDY = "Split it into a directory of smaller files."

FILE_SIZE = Limit(600, "MB in a file", _SPLIT_REMEDY)
UNPACKED_SIZE = Limit(800, "MB unpacked", _SPLIT_REMEDY)
ROWS = Limit(500_000, "rows in a file", _SPLIT_REMEDY)
COLUMNS = Limit(2_000, "columns", "Remove those that the site does not need.")
CELL_LENGTH = Limit(1_000_000, "characters in a cell", "Shorten it, or look for an unclosed quote.")
NAME_LENGTH = Limit(
    1_000, "characters in a title, name or code", "Shorten it, or check that its column is right."
)
LINE_SIZE = Limit(5, "MB on a line of delimited text", "Shorten its cells, or remove columns.")
OBJECTS = Limit(2_000_000, "objects and lists in a JSON file", _SPLIT_REMEDY)
NESTING = Limit(50, "levels of nesting", "Export the data as a flatter list.")
ALIAS_REPEATS = Limit(1_000_000, "values repeated by YAML aliases", "Use fewer aliases.")
SYLLABUS_SIZE = Limit(100, "MB in a syllabus, packed or not", "Save it without its pictures.")
PAGES = Limit(500, "pages in a syllabus", "Keep one course to a file.")


_BLANK_ROW = re.compile(rb"\n[ \t,;|\r\0]*(?=\n)")  # UTF-16 adds a NUL to each character


def check_delimited_size(path: Path, name: str) -> None:
    """Check line length and row count. Blank rows and newlines inside quotes are not counted."""
    if path.stat().st_size <= LINE_SIZE.maximum * MEGABYTE:
        return
    row_count = quote_count = line_size = 0
    with path.open("rb") as file:
        for block in read_blocks(file):
            first_end = min(block.find(end) % (len(block) + 1) for end in (b"\n", b"\r"))
            line_size += first_end
            LINE_SIZE.check_value(line_size / MEGABYTE, name)
            if first_end < len(block):
                line_size = len(block) - 1 - max(block.rfind(b"\n"), block.rfind(b"\r"))
            parts = block.split(b'"')
            unquoted = b'"'.join(parts[quote_count % 2 :: 2])
            quote_count += len(parts) - 1
            row_count += unquoted.count(b"\n") - len(_BLANK_ROW.findall(unquoted))
            ROWS.check_value(row_count - MAX_HEADER_ROW, name)


def check_json_size(path: Path, name: str) -> None:
    bracket_count = 0
    with path.open("rb") as file:
        for block in read_blocks(file):
            bracket_count += block.count(b"{") + block.count(b"[")
            OBJECTS.check_value(bracket_count, name)


def check_workbook_size(archive: ZipFile, name: str) -> None:
    row_count = 0
    for member in archive.namelist():
        if member.startswith("xl/worksheets/"):
            with archive.open(member) as stream:
                for block in read_blocks(stream):
                    closed_rows = block.split(b"</row>")[:-1]
                    row_count += sum(b"</v>" in row or b"</is>" in row for row in closed_rows)
                    ROWS.check_value(row_count - 1, name)


def read_blocks(file: IO[bytes]) -> Iterator[bytes]:
    """Iterate over `file` in blocks of one megabyte."""
    return iter(partial(file.read, MEGABYTE), b"")


@contextmanager
def open_office_archive(path: Path, name: str, limit: Limit) -> Iterator[ZipFile]:
    """Open an XLSX or DOCX zip archive and check its uncompressed size against `limit`.

    Any exception that a library raises in the block for a corrupt file becomes a UserError.
    """
    try:
        with ZipFile(path) as archive:
            limit.check_value(
                sum(member.file_size for member in archive.infolist()) / MEGABYTE, name
            )
            yield archive
    except UserError, PermissionError:
        raise
    except Exception as error:
        format_name = path.suffix[1:].upper()
        raise UserError(
            f"{name}: this cannot be opened as {format_name}. It may be damaged, have a password, "
            f"or be another format under this name. Open it and save it again as {format_name}."
        ) from error
