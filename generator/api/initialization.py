"""Creates a catalog from a college's files or from the starter, and its publishing workflow."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers import Catalog, open_catalog
from syllabridge.readers.scaffolding import copy_starter, detect_table_files, format_settings
from syllabridge.readers.settings_file import find_settings_file
from syllabridge.readers.syllabus_files import SYLLABUS_SUFFIXES
from syllabridge.readers.tables import TABLE_SUFFIXES, parse_table_file
from syllabridge.settings import Settings
lazy from syllabridge.pipeline.freshness import list_input_files
lazy from syllabridge.publishing.workflow import find_installed_source, write_workflow

DEFAULT_DIRECTORY = Path("catalog")


@dataclass(frozen=True, slots=True)
class ExistingCatalog:
    settings_path: Path


@dataclass(frozen=True, slots=True)
class CreatedCatalog:
    settings_path: Path


@dataclass(frozen=True, slots=True)
class CopiedStarter:
    file_names: list[str]


@dataclass(frozen=True, slots=True)
class CatalogSummary:
    course_count: int
    posting_count: int
    problems: Problems


def create_catalog(
    directory: Path | None, table_paths: Mapping[str, list[Path]], title: str
) -> ExistingCatalog | CreatedCatalog | CopiedStarter:
    """Create a catalog in `directory`, by default ./catalog, without overwriting any file.

    `table_paths` maps `courses` and `jobs` to a college's files. Tables that it lacks are detected
    in `directory`, or by default in the working directory. With no files, the starter is copied.
    """
    target = directory or DEFAULT_DIRECTORY
    if target.is_file():
        raise UserError(f"{target} is a file. To start from it, give --courses {target}.")
    for path in (path for paths in table_paths.values() for path in paths if not path.exists()):
        raise UserError(f"{path}: there is no such file.")

    if target.is_dir() and (settings_path := find_settings_file(target)):
        if table_paths:
            raise UserError(
                f"{settings_path} exists, and is left alone. Name your files in it, on a line "
                f"such as {next(iter(table_paths))}: FILE, or give a new directory."
            )
        return ExistingCatalog(settings_path)
    detected_paths = detect_table_files(target)
    if not (detected_paths or "courses" in table_paths or directory):
        detected_paths = detect_table_files(Path())
    if detected_paths or table_paths:
        return CreatedCatalog(_write_settings(target, title, {**detected_paths, **table_paths}))
    return CopiedStarter(copy_starter(target))


def _write_settings(directory: Path, title: str, table_paths: Mapping[str, list[Path]]) -> Path:
    if "courses" not in table_paths:
        raise UserError(
            f"{table_paths['jobs'][0]} holds postings. Give your courses with --courses FILE."
        )
    for path in (path for paths in table_paths.values() for path in paths if path.is_file()):
        if path.suffix.lower() not in (*TABLE_SUFFIXES, *SYLLABUS_SUFFIXES):
            raise UserError(f"{path}: this format cannot be read. Save it as CSV or XLSX.")
    directory.mkdir(parents=True, exist_ok=True)
    catalog = Catalog(directory.resolve(), Settings())
    configured_paths, first_sheets = {}, {}
    for table, paths in sorted(table_paths.items()):
        if tuple(path.resolve() for path in paths) != catalog.list_files(table):
            configured_paths[table] = [catalog.get_display_name(path.resolve()) for path in paths]
        if paths[0].is_file() and paths[0].suffix.lower() not in SYLLABUS_SUFFIXES:
            sheets = parse_table_file(paths[0], str(paths[0]), catalog.get_table(table), Problems())
            if sheets:
                first_sheets[table] = sheets[0]
    settings_path = directory / "catalog.yaml"
    with settings_path.open("x", encoding="utf-8") as file:
        file.write(format_settings(title, configured_paths, first_sheets))
    return settings_path


def summarize_catalog(directory: Path) -> CatalogSummary:
    """Read the courses and postings. `problems` includes each file's column mapping."""
    catalog, problems = open_catalog(directory), Problems()
    return CatalogSummary(
        course_count=len(catalog.read_courses(problems)),
        posting_count=len(catalog.read_postings(problems)),
        problems=problems,
    )


def create_workflow(directory: Path, source: str | None, problems: Problems) -> list[Path]:
    """Write a GitHub Actions workflow in the repository of `directory`. Return the paths written.

    `source` is the Git URL from which it installs Syllabridge. Whatever would make the workflow
    fail is added to `problems`.
    """
    directory = directory.resolve()
    repository = next(
        (path for path in (directory, *directory.parents) if (path / ".git").exists()), Path.cwd()
    )
    input_paths = list_input_files(open_catalog(directory))
    written_paths = write_workflow(repository, directory, source)
    kind = "The workflow cannot run yet"
    if not (source or find_installed_source()):
        problems.warn(kind, "Set SOURCE, at its top, to the git URL of Syllabridge.")
    for path in input_paths:
        if not path.resolve().is_relative_to(repository.resolve()):
            problems.warn(kind, f"{path.resolve()} is outside the repository. Move it inside.")
    return written_paths
