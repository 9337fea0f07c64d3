"""`syllabridge init`: start a catalog, from the sample college or from your own files."""

import shlex
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from syllabridge.cli.messages import print_warnings, sanitize_text
from syllabridge.diagnostics import Problems, UserError
lazy from syllabridge.api import initialization
lazy from syllabridge.site.formatting import format_count

Files = Annotated[list[Path] | None, Parameter(negative="")]
_MAX_FILES_SHOWN = 10


def init_catalog(
    catalog_directory: Path | None = None,
    /,
    *,
    courses: Files = None,
    jobs: Files = None,
    title: str = "Career guide",
    workflow: Annotated[bool, Parameter(negative="")] = False,
    source: str | None = None,
) -> None:
    """Start a catalog from your own files, or from a sample college. Nothing is overwritten.

    Parameters
    ----------
    catalog_directory
        The catalog's directory. By default ./catalog.
    courses
        Your courses: a spreadsheet, an export, or a directory of them or of syllabi.
    jobs
        Your job postings, if you have any.
    title
        The name at the top of every page, for a catalog of your own files.
    workflow
        Also write a GitHub Actions workflow that builds and publishes the site.
    source
        The git URL from which the workflow installs Syllabridge.
    """
    if source and not workflow:
        raise UserError("--source says what a workflow installs. Add --workflow.")
    directory = catalog_directory or initialization.DEFAULT_DIRECTORY
    table_paths = {table: paths for table, paths in (("courses", courses), ("jobs", jobs)) if paths}
    match initialization.create_catalog(catalog_directory, table_paths, title):
        case initialization.ExistingCatalog(settings_path) if not workflow:
            print(f"{settings_path} exists, and is left alone.")
            _print_summary(directory)
        case initialization.CreatedCatalog(settings_path):
            print(f"Wrote {settings_path}.", flush=True)
            _print_summary(directory)
        case initialization.CopiedStarter(file_names):
            print(f"Copied a sample college to {directory}: {', '.join(file_names)}.")
            option = _format_catalog_option(directory)
            print(f"Next: syllabridge serve{option}, then put in your own files.")
    if workflow:
        problems = Problems()
        for path in initialization.create_workflow(directory, source, problems):
            print(f"Wrote {path}.")
        print_warnings(problems, "move the others too")
        print(
            'Next: in the repository\'s Settings > Pages, set Source to "GitHub Actions", and push.'
        )


def _print_summary(directory: Path) -> None:
    """Print each file's column mapping with example values, and the next command to run."""
    summary = initialization.summarize_catalog(directory)
    file_notes = [note for note in summary.problems.found if note.kind == "Files read"]
    for note in file_notes[:_MAX_FILES_SHOWN]:
        print("\n" + sanitize_text(str(note)).replace("\n", "\n  "))
    if len(file_notes) > _MAX_FILES_SHOWN:
        print(f"\nand {len(file_notes) - _MAX_FILES_SHOWN:,} more files")
    print(flush=True)
    print_warnings(summary.problems, "`syllabridge check --report FILE.html` lists them")
    courses = format_count(summary.course_count, "course")
    print(f"Found {courses}, {format_count(summary.posting_count, 'posting')}.")
    print(f"Next: syllabridge serve{_format_catalog_option(directory)}")


def _format_catalog_option(directory: Path) -> str:
    is_default = directory == initialization.DEFAULT_DIRECTORY
    return "" if is_default else f" --catalog {shlex.quote(str(directory))}"
