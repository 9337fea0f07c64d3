"""Real exports are read correctly without a column mapping."""

import pytest
from reading_files import read_records

from syllabridge.diagnostics import Problems
from syllabridge.readers import Catalog
from syllabridge.settings import Settings


@pytest.fixture
def read_export(shared_data):
    def read_file(table, name):
        catalog = Catalog(shared_data, Settings(**{table: f"exports/{table}/{name}"}))
        return read_records(catalog, table, Problems())

    return read_file


@pytest.mark.parametrize(
    ("name", "count", "code", "cells"),
    [
        ("illinois-sections.csv", 1062, "ABE 397", {"credits_text": "1 to 4", "terms": ()}),
        ("mit.json", 2172, "22.039", {"prerequisites": "22.05, 22.06", "graduate": False}),
        ("mit.json", 2172, "15.521", {"graduate": True}),
        ("sfu.json", 3581, "ACMA 101", {"title": "Introduction to Insurance", "credits": 3}),
        ("washington.json", 1658, "A A 101", {}),
        ("washington.json", 1658, "AMATH 301", {"terms": ("Fall", "Winter", "Spring", "Summer")}),
        ("banner.json", 5, "CSCE 121", {"credits": 4, "same_as": ()}),
        ("courseleaf.html", 71, "CIS 125", {"credits": 3, "terms": ("Fall", "Winter", "Summer")}),
        ("kuali.json", 3440, "ACAN225", {"department": "ACAN", "same_as": ("FA225",)}),
        ("peoplesoft.csv", 7642, "ACCO 310", {"title": "Financial Reporting I", "credits": 3}),
        ("star-codes.csv", 1827, "ACCT*1220", {"credits": 0.5, "terms": ("Fall", "Winter")}),
        ("workday.json", 663, "AB 1531", {"title": "Elementary Arabic I", "department": "Arabic"}),
        ("edx.csv", 974, "", {}),
        ("udemy.csv", 500, "", {}),
    ],
)
def test_read_course_export(read_export, name, count, code, cells):
    courses = read_export("courses", name)
    assert len(courses) == count
    course = {course.code: course for course in courses}[code]
    assert {field: getattr(course, field) for field in cells} == cells


@pytest.mark.parametrize(
    ("name", "count", "expected_text"),
    [
        ("ashby.json", 35, "About Atomic Semi\n"),
        ("glassdoor.csv", 60, "identifying patterns and trends"),
        ("greenhouse.json", 2, "Our mission at Duolingo"),
        ("jobspy.csv", 60, "Job Title: Cloud Engineer"),
        ("lever.json", 10, "\nWhat We Require\n"),
        ("linkedin.csv", 100, "Trusts and Estates"),
        ("split-description.csv", 94, "\nPreferred qualifications:\n"),
        ("usajobs.json", 60, "MINIMUM QUALIFICATIONS"),
    ],
)
def test_read_posting_export(read_export, name, count, expected_text):
    postings = read_export("jobs", name)
    text = "\n".join(posting.description for posting in postings)
    assert len(postings) == count
    assert expected_text in text
    assert not any(markup in text for markup in ("</", "&lt;", "&nbsp;", "**", "\n\n"))
    assert sum(bool(posting.employer) for posting in postings) > count / 2
