"""An unparsed rule adds the courses that it seems to name, is flagged, and bars nothing."""

import pytest
from small_college import College

from syllabridge.planning.clauses import guess_choices

CODES = {f"PHY {number}": number for number in range(1, 9)}
UNPARSED_RULE = "PHY 101 or PHY 102) and MTH 101"


@pytest.fixture
def college():
    college = College()
    for code in ("PHY 101", "PHY 102", "MTH 101"):
        college.add_course(code)
    return college


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PHY 1 or PHY 2 and PHY 3; or PHY 4 and PHY 5; and PHY 6", [[1, 2], [3], [6]]),
        ("PHY 1 and we recommend PHY 2 and PHY 3.", [[1]]),
        ("PHY 1 is helpful. Needs PHY 2.", [[2]]),
        ("Credit is not given for both PHY 1 and PHY 2. Prerequisite: PHY 3.", [[3]]),
        ("PHY 1. For physics majors: PHY 2. Concurrent enrollment in PHY 3.", [[1], [3]]),
        ("PHY 11, or an audition", []),
    ],
)
def test_guessed_choices(text, expected):
    assert [[option.course for option in each] for each in guess_choices(text, CODES)] == expected


def test_an_advanced_course_does_not_open_the_plan(college):
    college.add_course("ECE 301", "a", UNPARSED_RULE)
    assert college.make_plan() == [["MTH 101", "PHY 101"], ["ECE 301"]]
    assert UNPARSED_RULE in college.steps["ECE 301"].flags[0]


def test_a_guess_at_a_hidden_or_excluded_course_bars_nothing(college):
    college.add_course("ECE 301", "a", UNPARSED_RULE)
    college.add_course("MTH 105", rule="No credit if you passed MTH 101.")
    assert college.make_plan(hidden=["MTH 101"]) == [["PHY 101"], ["ECE 301"]]
    assert college.make_plan(taken=["MTH 105"]) == [["PHY 101"], ["ECE 301"]]


def test_a_guess_that_leads_back_bars_nothing(college):
    college.add_course("ECE 301", "a", "PHY 101 or PHY 102) and ECE 302")
    college.add_course("ECE 302", rule="ECE 301")
    assert college.make_plan() == [["PHY 101"], ["ECE 301"]]


def test_a_guess_past_the_budget_does_not_omit_a_pin(college):
    college.add_course("ECE 301", "a", UNPARSED_RULE)
    assert college.make_plan(pinned=["ECE 301"], courses=2)[-1] == ["ECE 301"]


def test_having_taken_it_proves_nothing_that_was_guessed(college):
    college.add_course("ECE 301", rule=UNPARSED_RULE)
    college.add_course("MTH 201", "a", "MTH 101")
    assert college.make_plan(taken=["ECE 301"]) == [["MTH 101"], ["MTH 201"]]
