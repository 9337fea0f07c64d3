"""`syllabridge report`: writes the curriculum gap report."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from syllabridge.cli.messages import print_warnings
from syllabridge.cli.options import CatalogOption
lazy from syllabridge.api.staff_reports import write_gap_report


def write_report(
    *,
    catalog: CatalogOption = None,
    out: Path = Path("report"),
    only: Annotated[tuple[str, ...], Parameter(negative="")] = (),
) -> None:
    """Report the best jobs and the missing skills of the college, its departments and programs.

    Parameters
    ----------
    out
        A directory outside the published site, for the page and its spreadsheets.
    only
        A department or program to report on alone. It may be repeated.
    """
    result = write_gap_report(catalog, out, only)
    print_warnings(result.problems, "run `syllabridge check`")
    print(f"Wrote {result.page_path}, and its tables as CSV beside it.")
