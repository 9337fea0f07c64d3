"""Options and output that several commands share."""

import json
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

CatalogOption = Annotated[
    Path | None,
    Parameter(help="The catalog's directory. By default ./catalog, else the packaged starter."),
]
JsonOption = Annotated[
    bool, Parameter(negative="", help="Print one JSON object a line, and nothing else.")
]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
