"""Creates a catalog: a copy of the starter, or a catalog.yaml for a college's own files."""

import json
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers.discovery import find_files
from syllabridge.readers.schema import TABLES
from syllabridge.readers.sheets import Sheet
from syllabridge.readers.tables import TABLE_SUFFIXES, parse_table_file
from syllabridge.resources import STARTER_DIRECTORY

_FILE_NAME_PATTERNS = {"jobs": r"job|posting|vacanc", "courses": r"course|class|catalog|module"}
_DISTINCTIVE_COLUMNS = {
    "jobs": {"employer", "location", "date"},
    "courses": {"code", "number", "credits", "prerequisites", "level"},
}
_EXPECTED_COLUMNS = {
    "jobs": ("title", "description", "employer"),
    "courses": ("title", "code", "description", "credits", "prerequisites"),
}


def copy_starter(directory: Path) -> list[str]:
    """Copy the starter's files and return their names. Copy nothing if one already exists."""
    files = [path for path in sorted(STARTER_DIRECTORY.iterdir()) if path.suffix in TABLE_SUFFIXES]
    if existing_names := [path.name for path in files if (directory / path.name).exists()]:
        raise UserError(
            f"{directory} already has {existing_names[0]}, which is left alone. "
            "Give a new directory."
        )
    directory.mkdir(parents=True, exist_ok=True)
    for path in files:
        shutil.copyfile(path, directory / path.name)
    return [path.name for path in files]


def detect_table_files(directory: Path) -> dict[str, list[Path]]:
    """Find the course and posting files in `directory`, by name or else by their columns."""
    if not directory.is_dir():
        return {}
    named_paths = {table: _find_named_paths(directory, table) for table in TABLES}
    paths_by_table = {
        table: named_paths[table] for table in _DISTINCTIVE_COLUMNS if named_paths[table]
    }
    for path in sorted(directory.iterdir()):
        if path.name.startswith((".", "~$")) or any(
            path in paths for paths in named_paths.values()
        ):
            continue
        table = "courses" if path.name.lower() == "syllabi" else _detect_table(path)
        if table and not named_paths[table]:
            paths_by_table.setdefault(table, []).append(path)
    return paths_by_table


def _find_named_paths(directory: Path, table: str) -> list[Path]:
    files = find_files(directory, table, ())
    return sorted({directory / path.relative_to(directory).parts[0] for path in files})


def _detect_table(path: Path) -> str | None:
    if not path.is_file() or path.suffix.lower() not in set(TABLE_SUFFIXES) - {
        ".yaml",
        ".yml",
        ".txt",
    }:
        return None
    for table, pattern in _FILE_NAME_PATTERNS.items():
        if re.search(pattern, path.stem, re.IGNORECASE):
            return table
    scores = {}
    for table, columns in _DISTINCTIVE_COLUMNS.items():
        try:
            sheets = parse_table_file(path, path.name, TABLES[table], Problems())
        except UserError:
            return None
        if sheets and not sheets[0].mapping.missing_columns:
            scores[table] = len(columns & sheets[0].mapping.headings.keys())
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def format_settings(
    title: str, configured_paths: Mapping[str, Sequence[str]], sheets: Mapping[str, Sheet]
) -> str:
    """Return a minimal catalog.yaml, with the detected column mapping commented out."""
    lines = ["# The name at the top of every page.", f"title: {_format_yaml_value([title])}"]
    if configured_paths:
        lines += ["", "# Where your files are, from this directory."]
        lines += [
            f"{table}: {_format_yaml_value(paths)}" for table, paths in configured_paths.items()
        ]
    lines += [
        "",
        "# How your columns are read, with your headings on the right. Others are never published.",
        "# To correct one, remove the # before it and its table. [A, B] joins two; [] reads none.",
        "columns:",
    ]
    for table, sheet in sheets.items():
        lines.append(f"#  {table}:")
        headings_by_column = sheet.mapping.headings
        lines += [
            f"#    {name}: {_format_yaml_value(headings)}"
            for name, headings in headings_by_column.items()
        ]
        mapped_columns = (
            {*headings_by_column, "code"} if "number" in headings_by_column else headings_by_column
        )
        absent = (name for name in _EXPECTED_COLUMNS[table] if name not in mapped_columns)
        lines += [f"#    {name}:  # not found: put your heading here" for name in absent]
    return "\n".join(lines) + "\n"


def _format_yaml_value(values: Sequence[str]) -> str:
    if len(values) == 1 and re.fullmatch(r"[\w.][\w ./-]*\w", values[0]) and values[0] != "null":
        return values[0]
    return json.dumps(values[0] if len(values) == 1 else values, ensure_ascii=False)
