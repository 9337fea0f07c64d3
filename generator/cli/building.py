"""The `build`, `check` and `serve` commands. Their docstrings are their help text."""

import signal
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from syllabridge.api.building import STAGE_COUNT, BuildStopped, build, run_check, run_preview
from syllabridge.cli.messages import print_warnings, sanitize_text
from syllabridge.cli.options import CatalogOption
from syllabridge.diagnostics import UserError
from syllabridge.progress import show_progress

_MAX_LISTED_FILES = 30

_Flag = Annotated[bool, Parameter(negative="")]


def build_site(
    *,
    catalog: CatalogOption = None,
    out: Path = Path("public"),
    base_url: str = "",
    strict: _Flag = False,
    previous: Path | None = None,
    allow_loss: _Flag = False,
) -> None:
    """Build the site. If the build fails, the last site stays as it was.

    Parameters
    ----------
    out
        The directory to publish: new, empty, or from an earlier build.
    base_url
        The site's URL, such as https://example.edu/guide/.
    strict
        Fail if there is any warning.
    previous
        The last site's data/manifest.json, if the output directory does not hold that site.
    allow_loss
        Proceed even if a large share of the last site would be lost.
    """
    try:
        with show_progress(STAGE_COUNT) as progress:
            built = build(
                catalog,
                out,
                base_url=base_url,
                strict=strict,
                previous=previous,
                allow_loss=allow_loss,
                progress=progress,
            )
    except BuildStopped as error:
        print_warnings(error.built.problems, f"see {_shorten_path(error.built.build_report)}")
        raise
    build_report = _shorten_path(built.build_report)
    print_warnings(built.problems, f"see {build_report}")
    if not built.fresh:
        print(f"{out} is up to date.")
    else:
        counts = built.changes.after
        print(
            f"Built {out}: {counts.jobs:,} jobs, {counts.courses:,} courses, {built.files:,} files."
        )
        if built.changes.before:
            print(built.changes.summary)
    print(f"For staff: {build_report} and {_shorten_path(built.change_report)}")


def check_catalog(
    *, catalog: CatalogOption = None, strict: _Flag = False, report: Path | None = None
) -> None:
    """Check a catalog without building its site.

    Parameters
    ----------
    strict
        Fail if there is any warning.
    report
        Write every note and warning to this HTML file.
    """
    result = run_check(catalog, report)
    for note in result.file_notes[:_MAX_LISTED_FILES]:
        print(sanitize_text(str(note).splitlines()[0]))
    if len(result.file_notes) > _MAX_LISTED_FILES:
        print(f"and {len(result.file_notes) - _MAX_LISTED_FILES:,} more files")
    problems = result.problems
    print_warnings(problems, f"see {report}" if report else "add --report FILE.html to list them")
    if not problems.warnings:
        print("No problems found.")
    elif strict:
        raise UserError(f"{problems.format_warning_count()}, and --strict allows none.")
    else:
        print(f"The catalog can be built, with {problems.format_warning_count()}.")


def serve_preview(*, catalog: CatalogOption = None, port: int = 8000) -> None:
    """Preview the site on this computer, and rebuild it whenever the catalog changes.

    Parameters
    ----------
    port
        The port to listen on. 0 takes any that is free.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    updates = run_preview(catalog, port, partial(show_progress, STAGE_COUNT))
    with suppress(KeyboardInterrupt), closing(updates):
        for index, update in enumerate(updates):
            if isinstance(result := update.result, Exception):
                print(f"Error: {sanitize_text(str(result))}", file=sys.stderr)
                print(
                    "The preview shows this error until it is corrected.",
                    file=sys.stderr,
                    flush=True,
                )
                continue
            print_warnings(result.problems, f"see {result.build_report}")
            if index:
                print(f"Rebuilt. {result.changes.summary}", flush=True)
            else:
                print(f"Serving {update.url} until you press Ctrl+C.", flush=True)


def _shorten_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
