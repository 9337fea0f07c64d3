import json

import pytest
from staff_fixtures import assert_accessible, run_command  # noqa: F401


@pytest.fixture
def run_evaluate(run_command):  # noqa: F811
    """Run `evaluate --json`; return its objects by system, and its stderr."""

    def run_main(*arguments):
        out, warnings = run_command("evaluate", "--json", *arguments)
        return {row["system"]: row for row in map(json.loads, out.splitlines())}, warnings

    return run_main
