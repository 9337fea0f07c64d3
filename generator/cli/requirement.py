"""`syllabridge requirement`: show how requirement sentences are read."""

import sys

from syllabridge.cli.options import JsonOption, print_json
lazy from syllabridge.api import requirements


def parse_requirements(*, json: JsonOption = False) -> None:
    """Read prerequisite sentences, one a line on standard input, and print their rules."""
    for parsed in requirements.parse_requirements(sys.stdin):
        if json:
            print_json(parsed.to_json())
        elif parsed.sentence:
            print(parsed.sentence, *(f"  {line}" for line in parsed.format_outline()), sep="\n")
