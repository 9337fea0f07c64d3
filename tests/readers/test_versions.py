"""Only current courses are published, and two versions of a course are never mixed."""

import io
from datetime import UTC, datetime

import openpyxl
import pytest
from reading_files import create_xlsx, read_table

from syllabridge.diagnostics import UserError
from syllabridge.readers import versions

CURRENT = "code,title,description\nART 100,Drawing,Ink.\nART 200,Painting,Oil.\n"
OUTDATED = "code,title,description\nART 100,Drawing,Charcoal and chalk.\nART 300,Fresco,Lime.\n"


def list_descriptions(courses):
    return [course["description"] for course in courses.values()]


@pytest.mark.parametrize(
    ("heading", "current", "other"),
    [
        ("Status", "Active", "Inactive"),
        ("Course Status", "", "RETIRED"),
        ("Status", "Approved", "Proposed"),
        ("Status", "A", "I"),
        ("Status", "Closed", "Cancelled"),
        ("Active?", "Yes", "No"),
        ("Archived", "false", "true"),
        ("Status", "", "Inactive - do not use"),
        ("Print in Catalog", "Y", "N"),
        ("Date Retired", "", "2020-01-01"),
        ("Effective Date", "24-AUG-99", "2090-01-01"),
        ("Effective Term", "Fall 2020", "Fall 2090"),
        ("Effective End Date", "12/31/9999", "5/6/2019"),
        ("End Term", "999999", "201910"),
        ("End Date", "", "2019-05-31"),
    ],
)
def test_noncurrent_rows_are_counted_and_not_published(
    list_courses, list_problems, heading, current, other
):
    text = f"code,title,description,{heading}\nA 100,Ink,Ink.,{current}\nA 200,Oil,Oil.,{other}\n"
    courses, warnings = list_courses({"courses.csv": text})
    assert (list(courses), warnings) == (["A 100"], "")
    assert "courses.csv, row 3: 1 row is" in list_problems()


def test_unknown_status_stops_until_it_is_configured(tmp_path, list_courses):
    files = {"courses.csv": "code,title,status\nA 100,Ink,Active\nA 200,Oil,Teach-out\n"}
    with pytest.raises(UserError, match="row 3: the status “Teach-out”"):
        read_table(tmp_path, "courses", files)
    for status, count in (("active", 2), ("inactive", 1)):
        assert len(list_courses({"catalog.yaml": f"statuses: {{Teach-out: {status}}}"})[0]) == count


def test_latest_version_in_effect_is_read_whole(list_courses):
    courses, _ = list_courses(
        {
            "courses.csv": "code,title,description,prerequisites,Eff Date,Status\n"
            "A 100,Ink,A longer old text.,B 100,2010-01-01,A\nA 100,Ink,New.,,2020-01-01,A\n"
            "A 100,Ink,Draft.,,2021-01-01,Proposed\nA 100,Ink,Future.,,2090-01-01,A\n"
            "B 100,Oil,Oil.,,2010-01-01,A\nB 100,Oil,Oil.,,2020-01-01,I\n"
        }
    )
    assert (list_descriptions(courses), courses["A 100"]["rule"]) == (["New."], {"all": []})


def test_cached_courses_follow_the_current_month(list_courses, monkeypatch):
    files = {"courses.csv": "code,title,valid to\nA 100,Ink,\nA 200,Oil,2030-05-15\n"}
    for month, count in ((5, 2), (6, 1)):

        class FixedClock(datetime):
            now = staticmethod(lambda _, month=month: datetime(2030, month, 20, tzinfo=UTC))

        monkeypatch.setattr(versions, "datetime", FixedClock)
        assert len(list_courses(files)[0]) == count


def test_one_catalog_year_is_published(list_courses):
    files = {
        "courses.csv": "Catalog Year,code,title,description\n2023-24,A 100,Ink,Old.\n"
        "2023-24,A 300,Lime,Lime.\n2024-25,A 100,Ink,New.\n2090-91,A 100,Ink,Future.\n"
    }
    assert list_descriptions(list_courses(files)[0]) == ["New."]
    courses, _ = list_courses({"catalog.yaml": "catalog_year: 2023-24"})
    assert list_descriptions(courses) == ["Old.", "Lime."]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"courses.csv": "Catalog Year,code,title\n2019,A 1,Ink\n2024,A 2,Oil\n"},
            "2 catalog years",
        ),
        ({"courses.csv": CURRENT, "courses.final.csv": OUTDATED}, "two versions of the catalog"),
        ({"courses.csv": "code,title,status\nA 100,Ink,Retired\n"}, "no course is current"),
    ],
)
def test_unclear_versions_stop_with_the_conflict(tmp_path, files, message):
    with pytest.raises(UserError, match=message):
        read_table(tmp_path, "courses", files)


@pytest.mark.parametrize(
    ("current", "outdated"),
    [
        ("courses.csv", "courses.old.csv"),
        ("courses.csv", "courses.backup-2024.csv"),
        ("courses/art.csv", "courses/Copy of art.csv"),
        ("courses/art.csv", "courses/archive/art.csv"),
        ("courses/art.csv", "courses/Retired courses.csv"),
        ("courses.2025.csv", "courses.2024.csv"),
    ],
)
def test_outdated_files_are_skipped(list_courses, list_problems, current, outdated):
    courses, warnings = list_courses({current: CURRENT, outdated: OUTDATED})
    assert (list_descriptions(courses), warnings) == (["Ink.", "Oil."], "")
    assert outdated in list_problems()


@pytest.mark.parametrize(
    ("name", "settings"),
    [("Old English.csv", ""), ("old.csv", "courses: [courses/art.csv, courses/old.csv]")],
)
def test_subject_names_and_listed_files_are_read(list_courses, name, settings):
    files = {"courses/art.csv": CURRENT, f"courses/{name}": "code,title\nENG 300,Beowulf\n"}
    assert "ENG 300" in list_courses(files | {"catalog.yaml": settings})[0]


def test_retired_sheets_and_hidden_rows_are_counted(list_courses, list_problems):
    header = ["code", "title", "description"]
    content = create_xlsx(
        Art=[header, ["ART 100", "Ink", "Ink."], ["ART 200", "Oil", "Oil."]],
        Retired=[header, ["ART 300", "Lime", "Lime."]],
        Proposed=[header, ["ART 400", "Wax", "Wax."]],
    )
    workbook, saved = openpyxl.load_workbook(io.BytesIO(content)), io.BytesIO()
    workbook["Art"].row_dimensions[3].hidden = True
    workbook.save(saved)
    assert list(list_courses({"courses.xlsx": saved.getvalue()})[0]) == ["ART 100"]
    problems = list_problems()
    assert "sheet Art, row 3: hidden rows are skipped: 1" in problems
    assert problems.count("Rows skipped: 1.") == 2


def test_conflicting_rows_are_not_blended(list_courses):
    courses, warnings = list_courses(
        {
            "courses.csv": "code,title,description,credits,prerequisites\n"
            "A 100,Ink,A much longer text about ink.,,\nA 100,Ink,Short.,4,Consent\n"
        }
    )
    course = courses["A 100"]
    assert (course["description"], course["credits"]) == ("A much longer text about ink.", None)
    assert course["rule"] == {"all": []}
    assert "row 3: A 100 conflicts with courses.csv, row 2" in warnings


def test_courses_marked_as_retired_in_their_text_are_not_published(list_courses):
    rows = (
        "ART 300,Fresco (INACTIVE),Lime.\nART 310,DO NOT USE - Wax,Wax.\n"
        "ART 320,Mosaic,This course is no longer offered.\n"
        "ART 330,Retired Artists,Retired artists teach.\n"
    )
    assert list(list_courses({"courses.csv": CURRENT + rows})[0]) == [
        "ART 100",
        "ART 200",
        "ART 330",
    ]


def test_unread_column_of_statuses_gets_a_warning(list_courses):
    text = "code,title,description,Phase\nART 100,Drawing,Ink.,Live\nART 200,Wax,Wax.,Retired\n"
    assert "The unread column Phase" in list_courses({"courses.csv": text})[1]


def test_names_that_forbid_publication_are_noncurrent():
    names = ["Current", "Do Not Publish", "Deactivated"]
    assert versions.find_noncurrent_names(names, "courses") == set(names[1:])
