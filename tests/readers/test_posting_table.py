"""Postings are converted to plain text, with one paragraph, heading or list item per line."""

import html
import json
from datetime import date

import pytest
from reading_files import format_delimited, read_table, strip_locations

from syllabridge.diagnostics import UserError
from syllabridge.readers.text_extraction import clean_text

LIST = "<h2>You bring</h2><ul><li>SQL</li><li><b>G</b>it &amp; R</li></ul><script>x()</script>"
LINES = "You bring\nSQL\nGit & R"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (LIST, LINES),
        (html.escape(LIST), LINES),
        (html.escape(html.escape(LIST)), LINES),
        ("<li>SQL</li><li>Git</li>", "SQL\nGit"),
        ("<p>Machine\nLearning</p>", "Machine Learning"),
        ("One<br>Two\nThree", "One\nTwo\nThree"),
        ("## **You bring**\n\n* SQL\n- _Git_ \\& [R](https://r.org)\n---\n", LINES),
        ("You bring • SQL • Git &amp; R\u200b", LINES),
        (
            "You will build and look after the models that we use for machine\nlearning.",
            "You will build and look after the models that we use for machine learning.",
        ),
        (
            "Has strong skillsAbility to leadKnows SQLExperience in JavaScript",
            "Has strong skills\nAbility to lead\nKnows SQL\nExperience in JavaScript",
        ),
    ],
)
def test_markup_becomes_lines(text, expected):
    assert clean_text(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Use vector<int> where a < b and c > d, for R&D and P&L; also A* search.",
        ".NET, C#, C++, snake_case_names, 2*3*4 and -5 degrees",
        "JavaScript, PowerPoint, LinkedIn, QuickBooks and Node.js",
        "Learn the <div> and <table> elements.",
    ],
)
def test_plain_text_is_unchanged(text):
    assert clean_text(text) == text


def test_empty_description_is_skipped_with_warning(tmp_path):
    rows = [["title", "description"], ["Cook", "<p>&nbsp;</p>"], ["Nurse", "Care."], ["Vet", "nan"]]
    postings, problems = read_table(tmp_path, "jobs", {"jobs.csv": format_delimited(rows)})
    assert [posting.title for posting in postings] == ["Nurse"]
    assert [warning.source_location.row for warning in problems.warnings] == [2, 4]


def test_table_of_empty_postings_is_rejected(tmp_path):
    with pytest.raises(UserError, match="there are no postings"):
        read_table(tmp_path, "jobs", {"jobs.csv": "title,description\nCook,"})


def test_a_split_description_is_joined_under_its_headings(tmp_path):
    header = ["Title", "Preferred Qualifications", "Responsibilities", "Company", "Recruiter"]
    rows = [header, ["Analyst", "R", "Report.", "Acme4.1 ★", "A. Name"]]
    (posting,), _ = read_table(tmp_path, "jobs", {"jobs.csv": format_delimited(rows)})
    assert posting.description == "Report.\nPreferred qualifications:\nR"
    assert posting.employer == "Acme"
    assert "A. Name" not in repr(posting)


def test_read_nested_job_board_export(tmp_path):
    record = {
        "text": "Analyst",
        "description": "<div>About us</div>",
        "lists": [{"content": "<li>SQL</li>", "text": "You bring"}],
        "categories": {"location": "Leeds"},
        "createdAt": 1769904000000,
        "hostedUrl": "https://jobs.lever.co/acme/1",
    }
    (posting,), _ = read_table(tmp_path, "jobs", {"jobs.json": json.dumps([record])})
    assert (posting.title, posting.description) == ("Analyst", "About us\nYou bring\nSQL")
    assert (posting.employer, posting.location, posting.date) == ("acme", "Leeds", date(2026, 2, 1))


def test_only_an_employers_name_is_kept_from_its_object(tmp_path):
    company = {"contact": "A. Name", "name": "Acme"}
    record = {"title": "Cook", "description": "Bake.", "company": company, "url": "javascript:x"}
    (posting,), problems = read_table(tmp_path, "jobs", {"jobs.jsonl": json.dumps(record)})
    assert (posting.employer, posting.url) == ("Acme", "")
    assert [warning.kind for warning in problems.warnings] == ["Links left out"]


def test_row_order_makes_no_difference(tmp_path):
    header = ["title", "description", "employer"]
    rows = [["Cook", "Bake.", "B"], ["Cook", "Bake.", "A"], ["Baker", "Mix.", "C"]]
    first, _ = read_table(tmp_path, "jobs", {"jobs.csv": format_delimited([header, *rows])})
    second, _ = read_table(tmp_path, "jobs", {"jobs.csv": format_delimited([header, *rows[::-1]])})
    assert strip_locations(first) == strip_locations(second)
    assert len(first) == 3


@pytest.fixture
def parse_dates(tmp_path):
    def parse_cells(*cells, settings=""):
        rows = [["title", "description", "date"], *([n, "x", c] for n, c in enumerate(cells))]
        files = {"jobs.csv": format_delimited(rows), "catalog.yaml": settings}
        postings, problems = read_table(tmp_path, "jobs", files)
        return [posting.date for posting in postings], problems.warnings

    return parse_cells


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-02-01", "2026/2/1", "20260201", "2026-02-01T23:30:00-08:00", "1.2.2026"),
        *("1 February 2026", "Feb 1st, 2026", "01-Feb-26", "46054", "1769904000000.0"),
        *("Sun Feb 1 10:00:00 +0000 2026", "Posted Feb 1, 2026 (30 days ago)", "1. Februar 2026"),
        *("2026 Feb 1", "1. 2. 26", "2026-02-01 10:00:00.123 +0000 UTC"),
    ],
)
def test_parse_date_formats(parse_dates, cell):
    assert parse_dates(cell) == ([date(2026, 2, 1)], [])


def test_date_order_comes_from_file_or_setting(parse_dates):
    assert parse_dates("01/02/2026", "25/02/2026")[0][0] == date(2026, 2, 1)
    assert parse_dates("01/02/2026", "02/25/2026")[0][0] == date(2026, 1, 2)
    assert parse_dates("01/02/2026", settings="dates: day-first")[0] == [date(2026, 2, 1)]
    parsed_dates, (warning,) = parse_dates("01/02/2026", "03/04/2026")
    assert parsed_dates == [None, None]
    assert "dates: day-first" in warning.message


@pytest.mark.parametrize(
    "cell", ["Feb 2026", "Feb 1", "Feb 1 10:00", "202612", "1 2 2026", "30 Feb 2026", "02/25/2026"]
)
def test_incomplete_or_invalid_date_is_not_guessed(parse_dates, cell):
    parsed_dates, (warning,) = parse_dates(cell, settings="dates: day-first")
    assert parsed_dates == [None]
    assert "cannot be read" in warning.message


def test_day_first_setting_does_not_affect_iso_dates(parse_dates):
    assert parse_dates("2026-02-01", settings="dates: day-first") == ([date(2026, 2, 1)], [])


def test_an_unreadable_date_keeps_its_posting(parse_dates):
    parsed_dates, (warning,) = parse_dates("3 days ago", "2026-13-45")
    assert parsed_dates == [None, None]
    assert "row 2" in str(warning)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Data Analyst - call 217-555-0142 or qv@agency.test", "Data Analyst"),
        ("Welder - Pat Lee, (217) 555-0142", "Welder"),
        ("Welder (pat.lee@agency.test)", "Welder"),
        ("Welder call Pat on +44 20 7946 0958", "Welder"),
        ("Welder text 2175550142", "Welder"),
        ("Call Center Agent 020 7946 0958", "Call Center Agent"),
        ("Call 1-800-555-0142: Welder", "Welder"),
        ("Welder 2175550142", "Welder 2175550142"),
        ("Engineer @ Acme, 2026-2027", "Engineer @ Acme, 2026-2027"),
    ],
)
def test_contact_details_are_removed_from_names(tmp_path, text, title):
    rows = [["title", "employer", "description"], [text, "pat@agency.test", "Weld."]]
    (posting,), _ = read_table(tmp_path, "jobs", {"jobs.csv": format_delimited(rows)})
    assert (posting.title, posting.employer) == (title, "")
