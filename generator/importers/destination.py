"""Writes an imported table atomically, without overwriting a user's edits."""

import hashlib
import json
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import UserError
from syllabridge.readers.catalog import Catalog, open_catalog
from syllabridge.readers.tables import TABLE_SUFFIXES
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.text.csv_output import format_csv


def open_writable_catalog(directory: Path | None) -> Catalog:
    catalog = open_catalog(directory)
    if catalog.directory.is_relative_to(STARTER_DIRECTORY.resolve()):
        raise UserError(
            "An import writes into a catalog, and the starter is part of Syllabridge itself. "
            "Make your own with `syllabridge init`, and give its directory with --catalog."
        )
    if not os.access(catalog.directory, os.W_OK):
        raise UserError(f"{catalog.directory} is read-only, so nothing can be imported into it.")
    return catalog


@dataclass(frozen=True)
class Destination:
    """The path of an imported table. A hidden checksum file beside it detects user edits."""

    path: Path
    replace: bool = False  # overwrite even a file that a user wrote or edited

    def check_writable(self) -> None:
        """Raise UserError if writing would overwrite a user's edits or duplicate the table."""
        for duplicate in (self.path.with_suffix(suffix) for suffix in TABLE_SUFFIXES):
            if duplicate != self.path and duplicate.exists():
                raise UserError(
                    f"{duplicate} would be read as well as the imported {self.path.name}, so "
                    "nothing was imported. Move it out of the catalog first."
                )
        if self.replace or not os.path.lexists(self.path):
            return
        if (
            self.path.is_symlink()
            or _compute_checksum(self.path.read_bytes()) not in self._read_checksums()
        ):
            raise UserError(
                f"{self.path} has been edited, or was not written by an import, so it is left as "
                "it is. Move it out of the catalog to keep it, or add --replace to overwrite it."
            )

    def write_text(self, text: str) -> None:
        self.check_writable()
        content = text.encode()
        checksum = _compute_checksum(content)
        # List the old and new checksums during the write, so that it can be interrupted safely.
        self._write_checksums(*self._read_checksums(), checksum)
        _write_atomically(self.path, content)
        self._write_checksums(checksum)

    @property
    def _checksum_path(self) -> Path:
        return self.path.with_name(f".{self.path.name}.imported")

    def _read_checksums(self) -> list[str]:
        try:
            return list(json.loads(self._checksum_path.read_bytes())["sha256"])
        except FileNotFoundError, ValueError, LookupError, TypeError:
            return []

    def _write_checksums(self, *checksums: str) -> None:
        _write_atomically(self._checksum_path, json.dumps({"sha256": checksums}).encode() + b"\n")


def format_records(records: Iterable[object], columns: Sequence[str]) -> str:
    """Format the `columns` attributes of `records` as CSV."""
    return _format_table(
        columns, ([getattr(record, name) for name in columns] for record in records)
    )


def format_rows(rows: Sequence[Mapping[str, object]]) -> str:
    """Format one or more `rows` with the same keys as CSV."""
    return _format_table(list(rows[0]), (row.values() for row in rows))


def _format_table(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """Put a tuple's items on separate lines. Escape formulas with a space, which readers strip."""
    return format_csv(columns, (list(map(_format_cell, row)) for row in rows), formula_escape=" ")


def _format_cell(value: object) -> object:
    return "\n".join(value) if isinstance(value, tuple) else value


def _compute_checksum(content: bytes) -> str:
    """Hash `content` with LF line endings, because Git on Windows converts them."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _write_atomically(path: Path, content: bytes) -> None:
    temporary_path = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with temporary_path.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary_path.replace(path)
    except OSError as error:
        raise UserError(f"{path} could not be written: {error.strerror}.") from error
    finally:
        temporary_path.unlink(missing_ok=True)
