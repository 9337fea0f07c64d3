"""`syllabridge import`: import public data into a catalog."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter, validators
lazy from stamina.instrumentation import RetryDetails, set_on_retry_hooks

from syllabridge.cli.messages import print_warnings, sanitize_text
from syllabridge.cli.options import CatalogOption
from syllabridge.diagnostics import UserError
lazy from syllabridge.api.importing import Importer

import_app = App(name="import", help="Bring O*NET, BLS or DBpedia data into a catalog.")

Source = Annotated[
    str | None, Parameter(name="--from", help="A file or URL to read, in place of the usual.")
]
Replace = Annotated[
    bool, Parameter(negative="", help="Overwrite the imported file, even if it has been edited.")
]
Timeout = Annotated[
    float,
    Parameter(
        help="Seconds to wait for a silent server.", validator=validators.Number(gt=0, lte=3600)
    ),
]


@import_app.command(name="onet")
def import_onet(
    *,
    catalog: CatalogOption = None,
    source: Source = None,
    replace: Replace = False,
    timeout: Timeout = 60,
) -> None:
    """Add about 900 occupations from O\\*NET, with their titles, tasks, tools and interests."""
    with _open_importer(catalog, source, replace, timeout) as importer:
        result = importer.import_occupations()
    release = result.records[0].source
    print(f"Wrote {len(result.records):,} occupations from {release} to {result.path}.")


@import_app.command(name="bls")
def import_bls(
    *,
    catalog: CatalogOption = None,
    source: Source = None,
    state: str | None = None,
    contact: str | None = None,
    replace: Replace = False,
    timeout: Timeout = 60,
) -> None:
    """Add US wages and outlook to the jobs that have an occupation code.

    Parameters
    ----------
    state
        Also add the wages of this state, such as Ohio or OH. --from is then the state workbook.
    contact
        Your email address, which BLS asks for. It is sent in the User-Agent, and not saved.
    """
    with _open_importer(catalog, source, replace, timeout) as importer:
        if state is None or source is None:
            national = importer.import_wages(contact)
            print(
                f"Wrote {national.records[0].year} wages and the {national.records[0].period} "
                f"outlook for {len(national.records):,} occupations to {national.path}."
            )
        if state is not None:
            local = importer.import_state_wages(state, contact)
            print(
                f"Wrote {local.records[0].year} wages in {sanitize_text(local.records[0].place)} "
                f"for {len(local.records):,} occupations to {local.path}."
            )
    if not importer.catalog.list_files("occupations"):
        print("For occupations beyond the built-in careers, run `syllabridge import onet` too.")


@import_app.command(name="dbpedia")
def import_dbpedia(
    *names: str,
    catalog: CatalogOption = None,
    source: Source = None,
    category: str | None = None,
    depth: Annotated[int | None, Parameter(validator=validators.Number(gte=1, lte=10))] = None,
    replace: Replace = False,
    timeout: Timeout = 150,
) -> None:
    """Find candidate prerequisites in DBpedia, or build a vocabulary from a category.

    Parameters
    ----------
    names
        The concepts to look up. By default, those that the courses teach.
    category
        Build a vocabulary from this Wikipedia category instead.
    depth
        How many steps below the category to go. By default 2.
    """
    if category is not None and names:
        raise UserError("Give names or --category, not both. Put quotes around a name with spaces.")
    if category is None and depth:
        raise UserError("--depth counts the steps below a category. Give --category too.")
    with _open_importer(catalog, source, replace, timeout) as importer:
        if category is None:
            candidates = importer.import_candidates(names)
            summary = (
                f"Wrote {candidates.candidate_count:,} candidates for "
                f"{candidates.resolved_concept_count:,} of {candidates.concept_count:,} "
                f"concepts to {candidates.path}."
            )
        else:
            skills = importer.import_category(category, depth or 2)
            summary = f"Wrote {skills.skill_count:,} skills under {skills.title} to {skills.path}."
    print(summary)


@contextmanager
def _open_importer(
    directory: Path | None, source: str | None, replace: bool, timeout: float
) -> Iterator[Importer]:
    """Yield an importer that prints its progress and retries. Print its warnings on exit."""
    set_on_retry_hooks([_print_retry])
    importer = Importer(
        directory,
        source,
        replace=replace,
        timeout=timeout,
        on_request=lambda url: _print_status(f"Asking {url}"),
        on_progress=_create_progress_printer(),
    )
    try:
        yield importer
    finally:
        print_warnings(importer.problems, "not shown")


def _print_status(line: str) -> None:
    print(sanitize_text(line), file=sys.stderr, flush=True)


def _print_retry(details: RetryDetails) -> None:
    _print_status(f"The server {details.caused_by}. Trying again in {details.wait_for:.0f} s.")


def _create_progress_printer() -> Callable[[str, int, int], None]:
    """Return a callback that prints a step's progress every five seconds, and on completion."""
    last_print_time = time.monotonic()

    def print_progress(step: str, completed_count: int, total_count: int) -> None:
        nonlocal last_print_time
        if completed_count == total_count or time.monotonic() - last_print_time > 5:
            last_print_time = time.monotonic()
            _print_status(f"{step}: {completed_count:,} of {total_count:,}")

    return print_progress
