"""Every link resolves, every page is reachable, and long lists are paginated."""

import json
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

import pytest
from career_guide import make_career_guide
from site_pages import SiteReader
from small_guide import make_small_guide

from syllabridge.records.advice import sort_jobs
from syllabridge.records.plans import Plan
from syllabridge.site.list_pages import ROWS_PER_PAGE

ROOT = "https://college.test/"


def iterate_links(page_url, document):
    for node in document.css("[href], [src], [action]"):
        for name in ("href", "src", "action"):
            if node.attributes.get(name):
                yield urljoin(ROOT + page_url.partition("#")[0], node.attributes[name]), node


def find_broken_links(site):
    documents, files, rare_jobs = site.parse_documents(), site.read_files(), site.read_shards()
    for page_url, document in documents.items():
        for link, node in iterate_links(page_url, document):
            if not link.startswith(ROOT):
                continue
            path, fragment = urlsplit(link).path[1:], urlsplit(link).fragment
            if (node.attributes.get("href") or "").startswith("#"):
                target_exists = document.css_first(f"[id='{fragment}']")
            elif path == "more/jobs/":
                target_exists = fragment in rare_jobs
            elif fragment:
                target_exists = path in documents and documents[path].css_first(
                    f"[id='{fragment}']"
                )
            else:
                target_exists = path in documents or path in files
            if not target_exists and not (page_url == "404.html" and node.tag == "script"):
                yield page_url, link


def test_every_link_resolves(small_site, starter_site):
    assert list(find_broken_links(small_site)) == []
    assert list(find_broken_links(SiteReader(starter_site))) == []


def test_link_checker_detects_a_missing_page(make_site):
    site = make_site(make_small_guide())
    (site.directory / "skills/algebra/index.html").unlink()
    assert ("skills/sql/", f"{ROOT}skills/algebra/") in find_broken_links(site)


@pytest.mark.parametrize("job_pages", [0, 100])
def test_links_resolve_for_any_page_budget(make_site, job_pages):
    site = make_site(make_small_guide(job_pages=job_pages))
    assert list(find_broken_links(site)) == []
    for job in json.loads(site.read_files()["data/jobs.json"]):
        assert site.get_text(job["url"], "h1") == job["name"]
        assert ("#" in job["url"]) == (job_pages == 0)


@pytest.mark.parametrize(
    ("job_pages", "expected"),
    [
        (1, ["Data Analyst", "BI Developer", "Lawyer", "Report Writer"]),
        (2, ["Data Analyst", "Lawyer", "BI Developer", "Report Writer"]),
        (3, ["Data Analyst", "BI Developer", "Lawyer", "Report Writer"]),
    ],
)
def test_careers_take_the_page_budget_before_specialties(job_pages, expected):
    jobs = sort_jobs(reversed(make_career_guide().jobs), job_pages)
    assert [advice.job.name for advice in jobs] == expected


@pytest.mark.parametrize("job_pages", [0, 1])
def test_links_resolve_for_careers_past_the_page_budget(make_site, job_pages):
    site = make_site(make_career_guide(job_pages=job_pages))
    assert list(find_broken_links(site)) == []


def test_links_resolve_when_no_job_has_courses(make_site):
    guide = make_small_guide()
    assert (
        list(find_broken_links(make_site(replace(guide, jobs=guide.jobs[2:3], plans=(Plan(),)))))
        == []
    )


def test_list_pages_link_to_every_job_course_and_skill(starter_site):
    documents = SiteReader(starter_site).parse_documents()
    list_prefixes = ("jobs/", "programs/", "courses/", "skills/")
    reached = {
        link.removeprefix(ROOT)
        for path, document in documents.items()
        if path in list_prefixes or path.startswith(("fields/", "departments/", "topics/"))
        for link, _ in iterate_links(path, document)
    }
    expected = {path for path in documents if path.startswith(list_prefixes)}
    assert len(expected) > 500
    assert {path for path in expected if not documents[path].css("[http-equiv]")} <= reached


def test_long_list_is_paginated(make_site):
    guide, count = make_small_guide(job_pages=1000), 2 * ROWS_PER_PAGE + 1
    empty_advice = guide.jobs[2]
    jobs = [
        replace(empty_advice, job=replace(empty_advice.job, name=f"Job {n}")) for n in range(count)
    ]
    site = make_site(replace(guide, jobs=tuple(jobs), plans=(Plan(),) * count))
    pages = [f"fields/the--rest/{page}" for page in ("", "page--2/", "page--3/")]
    rows = [site.get_texts(page, ".tile a") for page in pages]
    assert [len(item) for item in rows] == [ROWS_PER_PAGE, ROWS_PER_PAGE, 1]
    assert [name for item in rows for name in item] == [advice.job.name for advice in jobs]
    assert site.get_texts(pages[1], ".pager [aria-current]") == ["Page 2"]
