"""The catalog, theme and API example of the first release still work.

catalog/ is that release's starter, theme/ holds the examples of its docs/theming.md, and
api_example.py is the example of its docs/api.md. They are frozen: never update them.
"""

import ast
import contextlib
import io
import json
import runpy
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from site_pages import SiteReader

RELEASED_DIRECTORY = Path(__file__).parent
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


class ExampleRun(NamedTuple):
    output_lines: list[str]
    variables: dict
    site: SiteReader


@pytest.fixture(scope="module")
def example_run(tmp_path_factory):
    """Run the API example, which builds the site, beside the released catalog with its theme."""
    directory, theme = tmp_path_factory.mktemp("released"), RELEASED_DIRECTORY / "theme"
    catalog = shutil.copytree(RELEASED_DIRECTORY / "catalog", directory / "catalog")
    shutil.copytree(theme / "templates", catalog / "templates")
    (catalog / "crest.svg").write_text(LOGO, encoding="utf-8")
    settings = yaml.safe_load((catalog / "catalog.yaml").read_bytes())
    settings |= yaml.safe_load((theme / "settings.yaml").read_bytes())
    (catalog / "catalog.yaml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    with contextlib.chdir(directory), contextlib.redirect_stdout(io.StringIO()) as output:
        variables = runpy.run_path(str(RELEASED_DIRECTORY / "api_example.py"))
    return ExampleRun(output.getvalue().splitlines(), variables, SiteReader(directory / "public"))


def test_api_example_prints_each_result(example_run):
    *courses, coverage, prerequisites, skills, totals = example_run.output_lines
    assert len(courses) == 3
    assert 0 < float(coverage) <= 1
    assert ast.literal_eval(prerequisites)
    assert {"R", "C"} <= set(ast.literal_eval(skills))
    file_count, warning_count = map(int, totals.split())
    assert file_count > 500
    assert warning_count == 0


def test_job_page_matches_the_api_ranking(example_run):
    labels = [item.course.label for item in example_run.variables["ranking"].courses]
    assert example_run.site.get_texts("jobs/data-analyst/", "#ranked h3")[:3] == labels


def test_block_override_applies_to_every_job(example_run):
    site = example_run.site
    jobs = json.loads((site.directory / "data/jobs.json").read_bytes())
    assert len(jobs) > 30
    for job in jobs:
        text = site.get_text(job["url"], "div[data-job]")  # a job in a shard has no <main>
        assert f"Ask the careers office about {job['name']} jobs." in text


def test_macro_override_applies(example_run):
    assert " / " in example_run.site.get_text("courses/wld-101/", ".facts")


def test_styles_and_branding_apply(example_run):
    site = example_run.site
    (path,) = site.directory.glob("assets/site.*.css")
    stylesheet = path.read_text(encoding="utf-8")
    override = RELEASED_DIRECTORY / "theme/templates/styles/college.css"
    assert stylesheet.endswith(override.read_text(encoding="utf-8"))
    for text in ("var(--serif)", "var(--radius)", "--brand:#7a1f2b", "--accent:#e0b040"):
        assert text in stylesheet
    assert "Elm College" in site.get_text("", "title")
    assert "1 Elm Street, Springfield" in site.get_text("", "footer")
    assert site.get_texts("", "a[href='mailto:advice@example.edu']") == ["Ask an adviser"]
    logo_url = site[""].css_first("header img").attributes["src"]
    assert (site.directory / logo_url).read_text(encoding="utf-8") == LOGO
