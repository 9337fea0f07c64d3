"""Finds the files of a table in a catalog directory."""

from collections.abc import Iterator
from pathlib import Path

from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.readers.subject_pages import is_subject_page
from syllabridge.readers.tables import TABLE_SUFFIXES, is_imported

_FILE_NAMES = {"programs": ("programmes", "programs")}
_UNSUPPORTED_SUFFIXES = (".xls", ".xlsb", ".ods", ".numbers")


def find_files(directory: Path, table: str, configured_paths: tuple[str, ...]) -> list[Path]:
    """Return the files at `configured_paths`, or else those named for `table`.

    Imported files, such as skills.dbpedia.csv, are included in both cases.
    """
    sources = [
        _resolve_configured_path(directory, table, configured_path)
        for configured_path in configured_paths
    ]
    for path in _list_visible(directory):
        stem, *tags = path.name.lower().split(".")
        if stem not in _FILE_NAMES.get(table, (table,)):
            continue
        is_table = (
            not tags
            if path.is_dir()
            else path.suffix.lower() in (*TABLE_SUFFIXES, *_UNSUPPORTED_SUFFIXES)
            or (table == "courses" and is_subject_page(path))
        )
        if is_table and (not configured_paths or is_imported(path.name)):
            sources.append(path)
    # An unsupported workbook is ignored if a file with its stem has a supported format.
    supported_stems = {
        path.stem for path in sources if path.suffix.lower() not in _UNSUPPORTED_SUFFIXES
    }
    sources = [
        path
        for path in sources
        if path.suffix.lower() not in _UNSUPPORTED_SUFFIXES or path.stem not in supported_stems
    ]
    path_by_target: dict[Path, Path] = {}
    for path in (path for source in sources for path in _iterate_files(source, set())):
        path_by_target.setdefault(path.resolve(), path)
    return list(path_by_target.values())


def _resolve_configured_path(directory: Path, table: str, configured_path: str) -> Path:
    path = directory / configured_path.replace("\\", "/")
    if not path.exists():
        sibling_names = (
            [sibling.name for sibling in path.parent.iterdir()] if path.parent.is_dir() else []
        )
        raise UserError(
            f"catalog.yaml: {table} points to {configured_path}, which does not exist."
            + (
                format_suggestion(path.name, sibling_names)
                or " Paths start from the catalog's directory."
            )
        )
    return path


def _list_visible(directory: Path) -> list[Path]:
    """List `directory` without hidden files and the metadata files of Windows, macOS and Office."""
    return sorted(
        path
        for path in directory.iterdir()
        if not path.name.startswith((".", "~$", "__MACOSX"))
        and path.name.lower() not in ("thumbs.db", "desktop.ini")
    )


def _iterate_files(path: Path, visited: set[Path]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif path.resolve() not in visited:
        visited.add(path.resolve())
        for child in _list_visible(path):
            if child.stem.lower() not in ("readme", "license", "licence"):
                yield from _iterate_files(child, visited)
