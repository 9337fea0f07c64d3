"""The speed benchmark's Hugo project builds with the installed Hugo."""

import runpy
import shutil
from pathlib import Path

import pytest

COMMANDS_PATH = Path(__file__).resolve().parents[2] / "benchmarks/speed/commands.py"


@pytest.mark.skipif(not shutil.which("hugo"), reason="Hugo is not on PATH")
def test_hugo_renders_an_html_page(tmp_path):
    pytest.importorskip("psutil")
    (page := tmp_path / "site/jobs/welder/index.html").parent.mkdir(parents=True)
    page.write_text("<title>Welder</title><main><p>Arc welding</p></main>")
    runpy.run_path(COMMANDS_PATH)["time_hugo"](tmp_path / "site", tmp_path / "hugo")
    assert "<p>Arc welding</p>" in (tmp_path / "hugo/public/jobs/welder/index.html").read_text()
