"""Rules are read from a catalog's columns and descriptions, and linked to its courses."""

import time

import pytest
from reading_files import format_delimited, read_table

from syllabridge.courses.assembly import assemble_courses
from syllabridge.courses.descriptions import parse_description
from syllabridge.records.rules import All, CourseRule


def read_last_requirement(directory, *rows):
    content = format_delimited([["code", "title", "description", "prerequisites"], *rows])
    listings, problems = read_table(directory, "courses", {"courses.csv": content})
    return assemble_courses(listings, problems)[-1].requirement, problems


@pytest.mark.parametrize(
    "description",
    [
        "Ducts. Prerequisite: AC 102",
        "Prerequisite AC 102",
        "Prerequisite: AC 102 This course covers ducts and fans.",
        "Prerequisite: AC 102\nCovers ducts.",
    ],
)
def test_description_may_repeat_the_column(tmp_path, description):
    rows = [["AC 102", "Air", "Air.", ""], ["AC 201", "Ducts", description, "AC 102"]]
    assert read_last_requirement(tmp_path, *rows)[0].rule == CourseRule("AC 102", course=0)


@pytest.mark.parametrize(
    ("code", "text"),
    [("GEOL 410/510", "GEOL 410"), ("GEOL 410/510", "GEOL 510"), ("GEOL*1100", "GEOL*1100")],
)
def test_dual_numbered_and_starred_codes_are_linked(tmp_path, code, text):
    rows = [[code, "Basins", "Basins.", ""], ["MINE 420", "Reservoirs", "Oil.", text]]
    assert read_last_requirement(tmp_path, *rows)[0].rule.course == 0


def test_line_break_does_not_end_a_recommendation(tmp_path):
    description = (
        "<p>Maps. Recommended background: rocks (GE 1010) and fossils</p><p>(GE 1020).</p>"
    )
    requirement, _ = read_last_requirement(tmp_path, ["GE 2010", "Mapping", description, ""])
    assert requirement.rule == All()
    assert [rule.code for rule in requirement.recommended] == ["GE 1010", "GE 1020"]


def test_unsure_sentence_warns_while_the_clear_one_binds(tmp_path):
    text = "AC 102. GEO 101 and MTH 120 or STA 210."
    rows = [["AC 102", "Air", "Air.", ""], ["AC 201", "Ducts", "Ducts.", text]]
    requirement, problems = read_last_requirement(tmp_path, *rows)
    assert requirement.rule.parts[0] == CourseRule("AC 102", course=0)
    assert [warning.kind for warning in problems.warnings] == ["Requirements with no sure reading"]


@pytest.mark.parametrize(
    ("start", "unit"),
    [
        ("Students who ", "may not "),
        ("Same as A", "A&"),
        ("Lab fee ", "lab fee "),
        ("", "( "),
        ("A.", " "),
    ],
)
def test_repetitive_sentence_is_classified_quickly(start, unit):
    start_time = time.process_time()
    parse_description(start + unit * (100_000 // len(unit)) + "x")
    assert time.process_time() - start_time < 0.5


@pytest.mark.parametrize("text", ["Corequisite: AC 102", "AC 102 and MTH 120 or STA 210"])
def test_course_does_not_exclude_its_own_requisite(tmp_path, text):
    rows = [["AC 102", "Air", "Air.", "Antirequisite: AC 201"], ["AC 201", "Ducts", "Fans.", text]]
    assert read_last_requirement(tmp_path, *rows)[0].excluded == ()


def test_unsure_negation_keeps_an_exclusion(tmp_path):
    rows = [
        ["AC 102", "Air", "Air.", "Antirequisite: AC 201"],
        ["AC 201", "Ducts", "Fans.", "Cannot be taken with or after AC 102; AC 103"],
    ]
    assert read_last_requirement(tmp_path, *rows)[0].excluded == (CourseRule("AC 102", course=0),)
