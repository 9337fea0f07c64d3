"""`syllabridge strings`: prints the site's own text as a strings table."""

import sys

from syllabridge.cli.options import CatalogOption
from syllabridge.text.csv_output import format_csv
lazy from syllabridge.readers import open_catalog
lazy from syllabridge.site.strings import list_strings


def print_strings(*, catalog: CatalogOption = None) -> None:
    """Print all of the site's own text as CSV, to reword or translate in a strings table."""
    strings = list_strings(open_catalog(catalog).directory)
    rows = ((text, "", ", ".join(locations)) for text, locations in strings.items())
    # Text mode would add a second carriage return to each row on Windows.
    sys.stdout.buffer.write(format_csv(("original", "replacement", "used_in"), rows).encode())
