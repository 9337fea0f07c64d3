"""A small catalog of names that are hard to search for, and fixtures that query its site."""

import csv

import pytest

import syllabridge
from syllabridge.publishing.preview import serve_directory

COURSES = [
    ("BIO 210", "Genetics", "Heredity and variation."),
    ("BIO 2100", "Field Biology", "Plants and animals."),
    ("CHM 210", "Bio Chemistry", "Enzymes."),
    ("HOS 120", "Café Management", "Running a small restaurant."),
    ("SOC 300", "Survey Methods", "Sampling and questionnaires."),
    ("CSC 340", "Database Systems", "Queries in SQL."),
    ("CSC 110", "Programming", "Programs in C, C++ and C# on .NET, with CI/CD."),
    ("CSC 120", "IT Support", "Help desks and IT."),
    ("MTH 210", "Calculus I", "Limits."),
    ("MTH 231", "Calculus II", "Series."),
    ("THE 101", "Acting for the Stage", "Voice."),
    ("GEN 100", "Gender Studies", "Society."),
    ("CHN 101", "中文入门", "Characters."),
    ("ODD 1", "</script><b>x {{ 7*7 }}", "Markup."),
]
JOBS = [
    ("Engineer", "You bring C++ and CI/CD."),
    ("Sr. Data Analyst II - Remote", "You bring SQL."),
    ("Data Analyst", "You write SQL every day."),
    ("ICU Nurse", "You look after patients."),
    ("IT Manager", "You run IT and .NET services."),
]
SKILLS = [(name, "") for name in ("C", "C++", "C#", ".NET", "IT", "CI/CD")]
SKILLS.append(("SQL", "Structured Query Language"))


@pytest.fixture(scope="package")
def search_catalog(tmp_path_factory):
    directory = tmp_path_factory.mktemp("college")
    (directory / "catalog.yaml").write_text("vocabulary: replace\njob_pages: 1\n")
    for name, header, rows in (
        ("courses", ("code", "title", "description"), COURSES),
        ("jobs", ("title", "description"), JOBS),
        ("skills", ("name", "aliases"), SKILLS),
    ):
        with (directory / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    return directory


@pytest.fixture(scope="package")
def search_site(search_catalog, tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("college-site") / "guide"
    syllabridge.build(search_catalog, output_directory)
    return output_directory


@pytest.fixture(scope="package")
def search_site_url(search_site):
    with serve_directory(search_site, 0) as url:
        yield url


@pytest.fixture
def run_search(page):
    """Return a function that fills the page's last search box and returns the result names."""

    def submit_query(text):
        form = page.locator("form.search").last
        form.locator("[name=q]").fill(text)
        form.locator("ul[aria-busy=false]").wait_for(state="attached")
        return form.locator("ul a > :first-child").all_text_contents()

    return submit_query
