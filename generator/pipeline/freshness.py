"""Detects how much of what a build would write an output directory already holds."""

import os
import re
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from syllabridge.algorithms.hashing import compute_digest, compute_file_digest
from syllabridge.diagnostics import Problems
from syllabridge.pipeline.cache import load_entry, store_entry
from syllabridge.publishing.ownership import read_file_list
from syllabridge.readers import Catalog
from syllabridge.readers.schema import TABLES
from syllabridge.readers.versions import get_current_period
from syllabridge.resources import TEMPLATE_DIRECTORY
from syllabridge.site import RenderDigests

_NAMESPACE = "published"
# The swap, lock and backup files of editors, and the metadata of file managers and Git.
_IGNORED_NAME = re.compile(
    r"\..*\.(?:sw[a-px]|kate-swp)|.*~|#.*#|\.(?:#|_|~lock\.|goutputstream-).*|\.DS_Store|\.git"
)


@dataclass(frozen=True, slots=True)
class InputDigests:
    tables: str
    theme: str  # the templates, assets, logo, strings, settings and base URL: any page reads them


@dataclass(frozen=True, slots=True)
class BuildRecord:
    inputs: InputDigests
    problems: Problems
    render_digests: RenderDigests


def list_input_files(catalog: Catalog) -> list[Path]:
    """List every file of `catalog` that its site depends on, except the settings file."""
    logo = catalog.directory / catalog.settings.logo
    return [
        *_list_table_files(catalog),
        *_list_files(catalog.directory / "templates"),
        *([logo] if logo.is_file() else []),
    ]


def list_build_files(catalog: Catalog) -> list[Path]:
    """List the input files of `catalog` and the packaged templates."""
    return [*list_input_files(catalog), *_list_files(TEMPLATE_DIRECTORY)]


def hash_inputs(catalog: Catalog, base_url: str) -> InputDigests:
    """Hash a build's inputs. The cache adds the package's code and the library versions."""
    table_paths = _list_table_files(catalog)
    data_paths = set(table_paths).difference(catalog.list_files("strings"))
    theme_paths = sorted(set(list_build_files(catalog)) - data_paths)
    settings, period = catalog.settings.model_dump(), get_current_period(catalog.settings)
    return InputDigests(
        tables=compute_digest(table_paths, compute_file_digest(table_paths), period),
        theme=compute_digest(theme_paths, compute_file_digest(theme_paths), settings, base_url),
    )


def store_build_record(record: BuildRecord, site_directory: Path) -> None:
    store_entry(_NAMESPACE, _compute_key(site_directory), record)


def load_build_record(site_directory: Path) -> BuildRecord | None:
    """Return the record of the build that wrote `site_directory`, unless a file was modified."""
    try:
        record: BuildRecord | None = load_entry(_NAMESPACE, _compute_key(site_directory))
    except OSError:
        return None
    return record


def _list_table_files(catalog: Catalog) -> list[Path]:
    return [path for table in TABLES for path in catalog.list_files(table)]


def _compute_key(site_directory: Path) -> str:
    paths = read_file_list(site_directory)
    # Constructing Path objects would double the time of this loop.
    statuses = (os.stat(f"{site_directory}/{path}") for path in paths)  # noqa: PTH116
    signatures = [(status.st_size, status.st_mtime_ns) for status in statuses]
    return compute_digest(site_directory, paths, signatures)


def _list_files(directory: Path) -> list[Path]:
    """List the files under `directory`, hidden ones included: a template can include any."""
    paths: list[Path] = []
    for parent, directory_names, file_names in os.walk(directory, followlinks=True):
        directory_names[:] = filterfalse(_IGNORED_NAME.fullmatch, directory_names)
        paths += (Path(parent, name) for name in filterfalse(_IGNORED_NAME.fullmatch, file_names))
    return sorted(path for path in paths if path.is_file())
