"""The CSV writer for the site's exports, staff reports and imported tables."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_PREFIXES = frozenset("=+-@")


def format_csv(
    header: Sequence[str],
    rows: Iterable[Iterable[object]],
    *,
    byte_order_mark: bool = True,
    formula_escape: str = "'",
) -> str:
    """Return CSV text in which a spreadsheet evaluates no cell.

    `formula_escape` is prepended to each str that starts like a formula. `byte_order_mark` makes
    Excel decode the file as UTF-8.
    """

    def escape_row(row: Iterable[object]) -> list[object]:
        return [
            f"{formula_escape}{cell}"
            if isinstance(cell, str) and cell.lstrip()[:1] in _FORMULA_PREFIXES
            else cell
            for cell in row
        ]

    output = io.StringIO()
    output.write("\N{BYTE ORDER MARK}" * byte_order_mark)
    writer = csv.writer(output)
    writer.writerow(escape_row(header))
    writer.writerows(map(escape_row, rows))
    return output.getvalue()


def remove_formula_escape(cell: str) -> str:
    """Return `cell` without the default `formula_escape` that `format_csv` prepends."""
    text = cell.removeprefix("'")
    return text if text.lstrip()[:1] in _FORMULA_PREFIXES else cell
