"""An implausible reading, or an incomplete API reply, gives a warning."""

import json

import pytest
from reading_files import read_table, write_files

from syllabridge import Adviser
from syllabridge.diagnostics import UserError

PROSE = "covers the minerals and rocks of the crust and how they form."
POSTING = {"title": "Analyst", "description": "SQL."}


def format_courses(header, row):
    return "\n".join([header, *(row.format(n=n, m=n - 1) for n in range(1, 5))])


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Kennung,title,description", "GE {n}00,Rocks {n},Ores.", "column Kennung may hold"),
        ("code,title,Inhalt", "GE {n}00,Rocks {n},Part {n} " + PROSE, "column Inhalt may hold"),
        ("code,title,description", "GE {n}00,Rocks {n},", "every description is empty"),
        (
            "code,title,description,Entry",
            "GE {n}00,Rocks {n},Ores.,GE {m}00 or consent",
            "prerequisites are not read, so plans ignore them. The unread column Entry",
        ),
        ("code,title,description", "GE {n}00,Calendar,Ores {n}.", "have the title “Calendar”"),
        ("code,title,description,level", "GE {n}00,Rocks {n},Ores.,Basic", "the level Beginner"),
    ],
)
def test_implausible_reading_gets_a_warning(list_courses, header, row, expected):
    warnings = list_courses({"courses.csv": format_courses(header, row)})[1]
    assert expected in " ".join(warnings.split())


def test_check_warns_of_an_implausible_reading(tmp_path):
    courses = format_courses("code,title,description", "GE {n}00,Calendar,")
    write_files(tmp_path, {"courses.csv": courses, "jobs.json": json.dumps([POSTING])})
    warnings = "\n".join(map(str, Adviser(tmp_path).check().warnings))
    assert "every description is empty" in warnings
    assert "have the title “Calendar”" in warnings


def test_constant_column_is_not_the_title(list_courses):
    text = format_courses("code,name,full_title,description", "GE {n}00,Rocks {n},Calendar,Ores.")
    courses, warnings = list_courses({"courses.csv": text})
    assert (courses["GE 100"]["title"], warnings) == ("Rocks 1", "")


def test_empty_mapping_silences_the_warning(list_courses):
    text = format_courses("Kennung,title,description", "GE {n}00,Rocks {n},Ores.")
    settings = "columns:\n  courses:\n    code: []"
    assert not list_courses({"courses.csv": text, "catalog.yaml": settings})[1]


@pytest.mark.parametrize(
    "reply",
    [
        [],
        {"jobs": [], "meta": {"total": 0}},
        {"SearchResult": {"SearchResultCount": 0, "SearchResultItems": [], "UserArea": {"a": 1}}},
    ],
)
def test_empty_reply_gives_no_postings_and_a_warning(tmp_path, reply):
    postings, problems = read_table(tmp_path, "jobs", {"jobs.json": json.dumps(reply)})
    assert not postings
    assert "it holds no jobs" in problems.warnings[0].message


@pytest.mark.parametrize(
    ("totals", "expected"),
    [({"meta": {"total": 13}}, "1 of 13 jobs"), ({"count": 1, "total_pages": 13}, "1 of 13 pages")],
)
def test_missing_pages_give_a_warning(tmp_path, totals, expected):
    page = json.dumps({"results": [POSTING], **totals})
    (warning,) = read_table(tmp_path, "jobs", {"jobs/0.json": page})[1].warnings
    assert expected in warning.message
    pages = {f"jobs/{number}.json": page for number in range(13)}
    assert not read_table(tmp_path, "jobs", pages)[1].warnings


@pytest.mark.parametrize(
    ("first_envelope", "last_envelope"),
    [
        ({"nextPageToken": "Cg4x"}, {}),
        ({"count": 1, "next_cursor": "Cg4x"}, {"count": 1, "next_cursor": ""}),
        ({"links": {"next": "https://jobs.test/?page=2"}}, {"links": {"next": None}}),
        ({"has_more": True}, {"has_more": False}),
    ],
)
def test_a_next_page_key_gives_a_warning_without_the_last_page(
    tmp_path, first_envelope, last_envelope
):
    first_page = json.dumps({"results": [POSTING], **first_envelope})
    (warning,) = read_table(tmp_path, "jobs", {"jobs/0.json": first_page})[1].warnings
    assert "one page of a longer reply" in warning.message
    last_page = json.dumps({"results": [POSTING], **last_envelope})
    pages = {"jobs/0.json": first_page, "jobs/1.json": last_page}
    assert not read_table(tmp_path, "jobs", pages)[1].warnings


def test_usajobs_education_and_requirements_are_read(tmp_path):
    details = {
        "JobSummary": "Survey land.",
        "Education": "Courses in geodesy.",
        "Requirements": "A surveyor's license.",
        "KeyRequirements": ["Use of AutoCAD."],
    }
    item = {
        "MatchedObjectDescriptor": {"PositionTitle": "Surveyor", "UserArea": {"Details": details}}
    }
    reply = json.dumps({"SearchResult": {"SearchResultItems": [item]}})
    (posting,), _ = read_table(tmp_path, "jobs", {"jobs.json": reply})
    assert all(word in posting.description for word in ("geodesy", "license", "AutoCAD"))


def test_greenhouse_reply_without_content_names_the_parameter(tmp_path):
    job = {"title": "Analyst", "absolute_url": "https://example.org/1", "internal_job_id": 1}
    with pytest.raises(UserError, match=r"\?content=true"):
        read_table(tmp_path, "jobs", {"jobs.json": json.dumps({"jobs": [job]})})
