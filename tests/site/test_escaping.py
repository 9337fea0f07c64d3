"""Catalog text is escaped in HTML and CSV, and private data is not published."""

import csv
import io
import json
from itertools import product

import pytest
from site_pages import SiteReader
from small_guide import make_small_guide

import syllabridge
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.text.csv_output import format_csv

MARKUP = "=SUM(A1)</script></title><u x='\" onfocus=\"'>{{ 7*7 }}{% x %}<!--"


def assert_markup_escaped(site):
    for path, document in site.parse_documents().items():
        assert not document.css("u, [onfocus], [x], [href^='javascript:' i]"), path
        for script in document.css("script:not([src])"):
            assert "<" not in script.text()
            json.loads(script.text())
    rows = csv.reader(io.StringIO(site.read_files()["data/recommendations.csv"].decode()))
    cells = [cell for row in rows for cell in row]
    assert [cell for cell in cells if "=SUM" in cell]
    assert not [cell for cell in cells if cell.startswith("=")]


def test_markup_in_every_guide_field_is_escaped(make_site, serve_with_csp, page):
    links = [{"label": MARKUP, "url": "https://college.test/'\"><u>"}]
    guide = make_small_guide(MARKUP, footer=MARKUP, year=MARKUP, links=links)
    site = make_site(guide, base_url="https://college.test/'\"><u>/")
    assert_markup_escaped(site)
    url, jobs = serve_with_csp(site), json.loads(site.read_files()["data/jobs.json"])
    for job in (jobs[0], jobs[-1]):
        page.goto(url + job["url"])
        page.locator(".filters").wait_for()
        assert page.locator("h1").text_content() == job["name"]
        assert page.title().startswith(MARKUP)
        assert not page.locator("u").count()


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1"])
def test_csv_formulas_are_escaped(cell):
    _, row = csv.reader(io.StringIO(format_csv(["name"], [[cell]]), newline=""))
    assert row == [f"'{cell}"]


def test_build_publishes_no_markup_contact_detail_or_unmapped_column(make_catalog, tmp_path):
    secrets = (
        "Quillon Vasterby",
        "qv@agency.test",
        "555-0142",
        "Thessaly Marrow",
        "zanzibar",
    )
    courses = [
        {
            "code": f"DAT {100 + n}",
            "title": f"{MARKUP} SQL {n}",
            "description": f"Queries in SQL and statistics in Python. {MARKUP}",
            **dict.fromkeys(("prerequisites", "provider", "skills", "department"), MARKUP),
            "url": "javascript:alert(1)",
            "instructor": secrets[3],
        }
        for n in range(3)
    ]
    jobs = [
        {
            "title": title,
            "description": f"You bring SQL and statistics to job {n} in {secrets[4]}. {MARKUP}\n"
            f"Ask {secrets[0]} about Python, at {secrets[1]} or 217-{secrets[2]}.",
            "employer": f"{MARKUP} {n}",
            "url": "javascript:alert(1)",
        }
        for n, title in product(range(3), ("Data Analyst", f"SQL Analyst {MARKUP}"))
    ]
    skills = [
        {"name": name, "description": MARKUP} for name in ("SQL", "Statistics", "Python", MARKUP)
    ]
    catalog = make_catalog(
        settings="vocabulary: replace\nbuilt_in_careers: false",
        courses=courses,
        jobs=jobs,
        skills=skills,
    )
    syllabridge.build(catalog, tmp_path / "public")
    site = SiteReader(tmp_path / "public")
    assert_markup_escaped(site)
    for name, content in site.read_files().items():
        for secret in (*secrets, str(tmp_path)):
            assert secret.lower().encode() not in content.lower(), name


def test_no_sentence_of_the_starter_postings_is_published(starter_site):
    published_text = b"\n".join(SiteReader(starter_site).read_files().values()).decode()
    with (STARTER_DIRECTORY / "jobs.csv").open(encoding="utf-8", newline="") as file:
        texts = [row["description"] for row in csv.DictReader(file)][::10]
    sentences = {sentence for text in texts for sentence in text.replace("\n", ". ").split(". ")}
    long_sentences = [sentence for sentence in sentences if len(sentence) > 60]
    assert len(long_sentences) > 50
    assert not [sentence for sentence in long_sentences if sentence in published_text]
