"""Builds, checks and previews a catalog's site."""

from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
lazy from tempfile import TemporaryDirectory

from syllabridge.diagnostics import Problem, Problems, UserError
from syllabridge.parallel import disable_gc
from syllabridge.pipeline.build import STAGE_COUNT, BuildStopped, Built, run_build
from syllabridge.progress import Progress
lazy from syllabridge.api.adviser import Adviser
lazy from syllabridge.pipeline.freshness import list_build_files
lazy from syllabridge.pipeline.runner import Pipeline
lazy from syllabridge.publishing.preview import serve_directory, watch_files
lazy from syllabridge.readers import open_catalog
lazy from syllabridge.reports.staff_pages import FILES_READ, write_build_report
lazy from syllabridge.site.branding import load_branding

__all__ = ["STAGE_COUNT", "BuildStopped", "Built", "build", "run_check", "run_preview"]


@dataclass(frozen=True, slots=True)
class CheckResult:
    problems: Problems
    file_notes: list[Problem]  # one for each file that was read


@dataclass(frozen=True, slots=True)
class PreviewUpdate:
    """The outcome of one of a preview's builds."""

    url: str
    result: Built | UserError | OSError


@disable_gc()  # around the whole call, so that its records are freed before the next collection
def build(
    catalog: Path | str | None = None,
    out: Path | str = "public",
    *,
    base_url: str = "",
    strict: bool = False,
    previous: Path | str | None = None,
    allow_loss: bool = False,
    progress: Progress | None = None,
) -> Built:
    """Build the site of `catalog` in `out`, and the reports in a sibling directory.

    `previous` is the path of the last site's manifest, if `out` does not hold that site. A failed
    build leaves `out` unchanged, and raises `UserError` if the input is invalid.
    """
    return run_build(
        Pipeline(open_catalog(catalog), progress),
        Path(out),
        base_url=base_url,
        strict=strict,
        manifest_path=Path(previous) if previous else None,
        allow_loss=allow_loss,
    )


def run_check(catalog: Path | None, report_path: Path | None) -> CheckResult:
    """Validate `catalog`, and write the build report to `report_path` if it is given."""
    adviser = Adviser(catalog)
    problems = adviser.check()
    if report_path:
        settings = adviser.pipeline.catalog.settings
        branding = load_branding(settings, adviser.pipeline.catalog.directory)
        write_build_report(problems, settings.title, report_path, branding)
    return CheckResult(problems, [note for note in problems.found if note.kind == FILES_READ])


def run_preview(
    catalog: Path | None, port: int, open_progress: Callable[[], AbstractContextManager[Progress]]
) -> Generator[PreviewUpdate]:
    """Serve the site of `catalog` until the generator is closed, and rebuild it on each change.

    An error in the first build is raised. A later one is yielded, and shown in the browser.
    """
    catalog_directory = open_catalog(catalog).directory
    error_message = ""
    with TemporaryDirectory(prefix="syllabridge-") as temporary_directory:
        site_directory = Path(temporary_directory, "preview")
        with serve_directory(site_directory, port, lambda: error_message) as url:
            for _ in watch_files(partial(_list_watched_files, catalog_directory)):
                try:
                    with open_progress() as progress:
                        built = build(
                            catalog_directory,
                            site_directory,
                            base_url=url,
                            allow_loss=True,
                            progress=progress,
                        )
                except (UserError, OSError) as error:
                    if not site_directory.exists():
                        raise
                    error_message = str(error)
                    yield PreviewUpdate(url, error)
                else:
                    error_message = ""
                    yield PreviewUpdate(url, built)


def _list_watched_files(catalog_directory: Path) -> list[Path]:
    """List the settings file, the inputs, and the catalog's and the packaged templates."""
    return [
        *catalog_directory.glob("catalog.y*ml", case_sensitive=False),
        *list_build_files(open_catalog(catalog_directory)),
    ]
