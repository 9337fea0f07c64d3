"""A URL depends only on its page's name, and a published URL keeps resolving."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from syllabridge.site.urls import assign_slugs, make_slug


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Data Analyst", "data-analyst"),
        ("CS 225", "cs-225"),
        ("C++", "c-plus-plus-z3nr"),
        ("Object-oriented programming", "object-oriented-programming-ghg3"),
    ],
)
def test_slugs_are_stable(name, expected):
    assert make_slug(name) == expected


def test_slugs_of_similar_names_are_independent_of_other_names():
    names = ["C", "C++", "C#", "CI/CD", "CI CD", "数据分析师", "工程师", "Café", "Cafe", "6.100"]
    names += ["6 100", "CON", "../..", "x" * 300, "x" * 301]
    individual_slugs = tuple(make_slug(name) for name in names)
    assert len(set(individual_slugs)) == len(names)
    assert assign_slugs(names) == individual_slugs
    assert assign_slugs(names[::-1]) == individual_slugs[::-1]


@given(st.lists(st.text(), unique=True))
def test_slugs_are_distinct_portable_directory_names(names):
    slugs = assign_slugs([*names, "it", "IT", "nul"])
    assert len(set(slugs)) == len(slugs)
    assert "nul" not in slugs
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", item) and len(item) < 100 for item in slugs)


@pytest.mark.parametrize(
    ("former_path", "heading"),
    [
        ("jobs/bi-analyst/", "Data Analyst"),  # its title is now another job's
        ("more/jobs/#bi-analyst", "Data Analyst"),
        ("jobs/report-writer/", "Report Writer"),  # it is now past the page budget
        ("more/jobs/#nurse", "Nurse"),  # it now has a page
    ],
)
def test_former_job_url_redirects_to_the_current_page(page, small_site_url, former_path, heading):
    page.goto(small_site_url + former_path, wait_until="commit")
    expect(page.locator("[data-job] h1")).to_have_text(heading)


def test_removed_job_shows_a_notice(small_site, page, small_site_url):
    assert "no longer in the guide" in small_site.get_text("jobs/lamplighter/")
    assert small_site["jobs/lamplighter/"].css("meta[name=robots][content=noindex]")
    for slug in ("lamplighter", "constructor"):
        page.goto(f"{small_site_url}more/jobs/#{slug}")
        expect(page.get_by_text("There is no job at this address")).to_be_visible()
