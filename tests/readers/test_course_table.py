"""Parsing of the cells of the courses table."""

import json

import pytest
from reading_files import format_delimited, read_table, strip_locations

from syllabridge.records.catalog import Level


@pytest.fixture
def read_courses(tmp_path):
    def read_records(*records, settings=""):
        rows = [{"title": "Art", "description": "Paint."} | record for record in records]
        return read_table(
            tmp_path, "courses", {"courses.json": json.dumps(rows), "catalog.yaml": settings}
        )

    return read_records


@pytest.fixture
def read_course(read_courses):
    return lambda **cells: read_courses(cells)[0][0]


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ({"subject": "CS", "number": "010"}, "CS 010"),
        ({"dept": "Q SCI", "catalog_nbr": "292"}, "Q SCI 292"),
        ({"subject": "Computing", "course number": "CS 101"}, "CS 101"),
        ({"subject": "CS", "code": "101"}, "CS 101"),
        ({"number": "15.521", "subject": "521"}, "15.521"),
        ({"id": "AMATH 301"}, "AMATH 301"),
        ({"id": "1210588"}, ""),
        ({"course id": "001234", "subject": "ART", "number": "5"}, "ART 5"),
        ({"subject": "Business Finance"}, ""),
    ],
)
def test_parse_codes(read_course, cells, code):
    assert read_course(**cells).code == code


@pytest.mark.parametrize(
    ("cell", "minimum", "expected_text"),
    [
        ("3 hours.", 3, "3"),
        ("1 TO 4 hours.", 1, "1 to 4"),
        ("3 OR 4 hours.", 3, "3 or 4"),
        ("1-5, max. 10", 1, "1 to 5"),
        ("3, max. 18", 3, "3"),
        ("3/5", 3, "3 or 5"),
        ("7,5", 7.5, "7.5"),
        ("1.5E+00", 1.5, "1.5"),
        ("4 (3-2)", 4, "4"),
        ("0", 0, "0"),
        ("#DIV/0!", None, ""),
        ("Variable", None, ""),
    ],
)
def test_parse_credits(read_course, cell, minimum, expected_text):
    listing = read_course(credits=cell)
    assert (listing.credits, listing.credits_text) == (minimum, expected_text)


def test_credit_columns_are_summed(read_courses):
    (listing,), _ = read_courses({"a": 3, "b": 9}, settings="columns: {courses: {credits: [a, b]}}")
    assert listing.credits == 12


@pytest.mark.parametrize(
    ("cell", "level", "graduate"),
    [
        ("Introductory", Level.BEGINNER, None),
        ("EXPERT LEVEL", Level.ADVANCED, None),
        ("All Levels", None, None),
        ("lower", Level.BEGINNER, False),
        ("Upper Division", Level.INTERMEDIATE, False),
        ("graduate", Level.ADVANCED, True),
        ("UGRD", None, False),
        ("300-level", Level.INTERMEDIATE, None),
    ],
)
def test_parse_levels(read_course, cell, level, graduate):
    listing = read_course(level=cell)
    assert (listing.level, listing.graduate) == (level, graduate)


def test_unknown_level_warns_once_unless_configured(read_courses):
    rows = [{"code": f"A {number}", "level": "Bronze"} for number in (1, 2)]
    assert len(read_courses(*rows)[1].warnings) == 1
    listings, problems = read_courses(*rows, settings="levels: {bronze: Beginner}")
    assert {listing.level for listing in listings} == {Level.BEGINNER}
    assert not problems.warnings


@pytest.mark.parametrize(
    ("cell", "terms"),
    [
        ("spring; Autumn", "Fall Spring"),
        (["FA", "JA"], "Fall Winter"),
        ("AWSpS.", "Fall Winter Spring Summer"),
        ("F, S", "Fall Spring"),
        ("FSSu", "Fall Spring Summer"),
        ("Not offered in summer", "Fall Winter Spring"),
        ("Once a year, at the dean's choice", ""),
        ("jointly with A A 101; W.", "Winter"),
    ],
)
def test_parse_terms(read_course, cell, terms):
    assert read_course(offered=cell).terms == tuple(terms.split())


def test_s_is_summer_where_spring_is_sp(read_courses):
    listings, _ = read_courses({"code": "A 1", "offered": "S."}, {"code": "A 2", "offered": "Sp."})
    assert [listing.terms for listing in listings] == [("Summer",), ("Spring",)]


def test_the_term_of_an_export_is_not_when_a_course_is_offered(read_courses):
    rows = [{"code": "A 1", "Term": "Fall"}, {"code": "A 2", "Term": "Fall"}]
    assert [listing.terms for listing in read_courses(*rows)[0]] == [(), ()]
    whole_year = read_courses(*rows, {"code": "A 1", "Term": "Spring 2026"})[0]
    assert [listing.terms for listing in whole_year] == [("Fall", "Spring"), ("Fall",)]


@pytest.mark.parametrize(
    "cell",
    [
        "SQL; Data analysis",
        "SQL, Data analysis",
        "SQL  Data analysis",
        "SQL|Data analysis|SQL",
        "SQL\nData analysis\n",
        "['SQL', 'Data analysis']",
        ["SQL", "Data analysis"],
    ],
)
def test_parse_lists(read_course, cell):
    assert read_course(skills=cell).skills == ("SQL", "Data analysis")


@pytest.mark.parametrize(
    ("data", "expected_text"),
    [
        ("None", ""),
        (["CS 1", "CS 2"], "CS 1 and CS 2"),
        (["CS 1 or CS 2", "CS 3"], "(CS 1 or CS 2) and CS 3"),
        ([["CS 1", "CS 2"], ["CS 3"]], "(CS 1 or CS 2) and CS 3"),
        ([["CS 1", "CS 2"]], "CS 1 or CS 2"),
        (["or", "CS 1", ["and", "CS 2", "CS 3"]], "CS 1 or (CS 2 and CS 3)"),
        ({"all": [{"any": ["CS 1", "CS 2"]}, {"course": "CS 3"}]}, "(CS 1 or CS 2) and CS 3"),
        ({"all": [{"all": [{"any": ["CS 1", "CS 2"]}]}, "CS 3"]}, "(CS 1 or CS 2) and CS 3"),
        ({"at_least": 2, "of": ["CS 1", "CS 2", "CS 3"]}, "at least 2 of CS 1, CS 2, CS 3"),
        (
            {"logic": "ONE_OF", "children": [{"subject": "CS", "number": 1, "grade": "C"}, "CS 2"]},
            "CS 1 (C or better) or CS 2",
        ),
    ],
)
def test_structured_prerequisites_are_formatted_as_a_sentence(read_course, data, expected_text):
    assert read_course(prerequisites=data).prerequisites == expected_text


def test_unknown_prerequisite_structure_is_dropped_with_warning(read_courses):
    (listing,), problems = read_courses({"prerequisites": ["CS 1", {"mystery": "CS 2"}]})
    assert listing.prerequisites == ""
    assert "shape that is not known" in problems.warnings[0].message


def test_sections_become_one_course_whatever_their_order(tmp_path):
    header = ["Subject", "Number", "Name", "Description", "Credit Hours", "Instructor"]
    rows = [
        ["CS", "101", "Computing", "", "3", "A"],
        ["CS", "101", "Computing", "Loops &amp; lists.", "3", "B"],
        ["cs", "101", "COMPUTING", "", "", "C"],
        ["CS", "102", "Data", "Trees.", "4", "D"],
    ]
    first, problems = read_table(
        tmp_path, "courses", {"courses.csv": format_delimited([header, *rows])}
    )
    second, _ = read_table(
        tmp_path, "courses", {"courses.csv": format_delimited([header, *rows[::-1]])}
    )
    assert strip_locations(first) == strip_locations(second)
    assert [(c.code, c.title, c.description, c.credits) for c in first] == [
        ("CS 101", "Computing", "Loops & lists.", 3),
        ("CS 102", "Data", "Trees.", 4),
    ]
    assert "3 rows of CS 101" in str(problems.found)
    assert not problems.warnings


def test_conflicting_titles_give_a_warning(read_courses):
    listings, problems = read_courses({"code": "A 1"}, {"code": "A 1", "title": "Botany"})
    assert [listing.title for listing in listings] == ["Botany"]
    assert str(problems.warnings[0]).startswith("courses.json, row 1: A 1 is “Art” here")


def test_courses_without_codes_merge_only_if_identical(read_courses):
    listings, _ = read_courses({}, {}, {"provider": "Other"}, {"description": "Sculpt."})
    assert len(listings) == 3


def test_missing_title_gives_a_warning(read_courses):
    listings, problems = read_courses({"title": "", "code": "A 1"}, {"title": ""})
    assert [listing.title for listing in listings] == ["A 1"]
    assert sorted(warning.source_location.row for warning in problems.warnings) == [1, 2]


@pytest.mark.parametrize("title", ["</script><b>x", "{{ 7*7 }}", "=SUM(A1)", "R&D <3", "数据库"])
def test_a_title_stays_as_typed(read_course, title):
    assert read_course(title=title).title == title


@pytest.mark.parametrize("url", ["javascript:alert(1)", " JaVaScript:x", "data:text/html,x", "//a"])
def test_only_http_urls_are_kept(read_courses, url):
    (listing,), problems = read_courses({"url": url})
    assert listing.url == ""
    assert [warning.kind for warning in problems.warnings] == ["Links left out"]


def test_column_can_be_disabled(read_courses):
    (listing,), _ = read_courses({"url": "https://a.edu"}, settings="columns: {courses: {url: []}}")
    assert listing.url == ""


def test_abbreviated_headings_are_matched(tmp_path):
    rows = [
        ["Subj", "Crse #", "CrsTitle", "CRSE_DESC", "Cr Hrs", "Dept."],
        ["NUR", "101", "Care", "Wounds.", "3", "Health"],
    ]
    (listing,), _ = read_table(tmp_path, "courses", {"courses.csv": format_delimited(rows)})
    cells = listing.code, listing.title, listing.description, listing.credits, listing.department
    assert cells == ("NUR 101", "Care", "Wounds.", 3, "Health")


def test_prerequisite_codes_without_code_column_give_a_warning(read_courses):
    assert "no code column" in str(read_courses({"prerequisites": "ART 100"})[1].warnings[0])
    assert not read_courses({"prerequisites": "Drawing"})[1].warnings
