"""The benchmarks run without the evaluation data."""

import subprocess
import sys
from pathlib import Path

import pytest

TEST_DIRECTORY = Path(__file__).resolve().parent


def run_benchmark(name):
    script = TEST_DIRECTORY.parent / "benchmarks" / f"{name}.py"
    catalog = TEST_DIRECTORY / "released" / "catalog"
    return subprocess.run([sys.executable, script, catalog], capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "expected"),
    [("requirements", "148 courses"), ("plans", "faults: 0"), ("prerequisites", "hidden rules")],
)
def test_benchmark_measures_a_plain_catalog(name, expected):
    result = run_benchmark(name)
    assert result.returncode == 0 and expected in result.stdout, result.stderr


@pytest.mark.slow
def test_ranking_benchmark_asks_for_the_evaluation_data():
    assert "is not the evaluation data" in run_benchmark("ranking").stderr
