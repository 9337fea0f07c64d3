"""Plans keep to the registrar's rules. Each plan here also passes the separate checker."""

import pytest


def test_prerequisites_come_first_and_say_what_they_unlock(college):
    college.add_course("CS 101")
    college.add_course("CS 201", rule="CS 101")
    college.add_course("CS 301", "a", "CS 201")
    assert college.make_plan() == [["CS 101"], ["CS 201"], ["CS 301"]]
    assert college.steps["CS 101"].unlocks == (college.steps["CS 201"].course,)
    assert college.steps["CS 301"].adds == (0,)


def test_one_of_each_pair(college):
    for code in ("BIO 110", "BIO 115", "CHM 101", "CHM 105"):
        college.add_course(code)
    college.add_course("BIO 210", "a", "BIO 110/BIO 115 and CHM 101/CHM 105")
    assert college.make_plan() == [["BIO 110", "CHM 101"], ["BIO 210"]]


def test_two_of_three_takes_the_two_that_help(college):
    college.add_course("MUS 110")
    college.add_course("MUS 120", "b")
    college.add_course("MUS 130", "c")
    college.add_course("MUS 210", "a", "Any two of MUS 110, MUS 120, MUS 130")
    assert college.make_plan(demand={"a": 90, "b": 1, "c": 1}) == [
        ["MUS 120", "MUS 130"],
        ["MUS 210"],
    ]


def test_a_concurrent_prerequisite_shares_the_term(college):
    college.add_course("MTH 151")
    college.add_course("PHY 151", "a", "MTH 151, which may be taken in the same term")
    assert college.make_plan() == [["MTH 151", "PHY 151"]]


def test_mutual_corequisites_are_one_step(college):
    college.add_course("CHM 101")
    college.add_course("CHM 210", "a", "CHM 101", corequisites="CHM 210L")
    college.add_course("CHM 210L", corequisites="CHM 210", credits=1)
    assert college.make_plan() == [["CHM 101"], ["CHM 210", "CHM 210L"]]
    assert college.steps["CHM 210"].together == (college.steps["CHM 210L"].course,)


def test_corequisites_never_offered_together_are_left_out(college):
    college.add_course("CHM 210", "a", corequisites="CHM 211", terms=("Fall",))
    college.add_course("CHM 211", corequisites="CHM 210", terms=("Spring",))
    college.add_course("ART 100", "b")
    assert college.make_plan() == [["ART 100"]]


def test_no_plan_holds_an_excluded_pair(college):
    college.add_course("MTH 100")
    college.add_course("STA 210", "ab", "Needs MTH 100. No credit if you passed STA 205.")
    college.add_course("STA 205", "c")
    assert college.make_plan(demand={"a": 2, "b": 2, "c": 1}) == [["MTH 100"], ["STA 210"]]
    assert college.make_plan(taken=["STA 205"]) == []


def test_a_helpful_course_is_not_required(college):
    college.add_course("HIS 101")
    college.add_course("HIS 150")
    college.add_course("HIS 201", "a", "Requires HIS 101. HIS 150 is helpful.")
    assert college.make_plan() == [["HIS 101"], ["HIS 201"]]


def test_consent_never_stands_in_for_a_course(college):
    college.add_course("WRT 200")
    college.add_course("STA 210")
    college.add_course("STA 310", "a", "(WRT 200 or instructor consent) and STA 210")
    assert college.make_plan() == [["STA 210", "WRT 200"], ["STA 310"]]
    assert college.steps["STA 310"].flags == ()
    assert college.make_plan(hidden=["WRT 200"]) == []


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("Third-year standing", "Third-year standing"),
        ("Consent of instructor", "Consent of instructor"),
        ("ENG 999", "ENG 999 (not in this catalog)"),
        ("GEO 101 or 102 or 105) and MTH 120", "GEO 101 or 102 or 105) and MTH 120"),
    ],
)
def test_what_cannot_be_checked_is_flagged_and_bars_nothing(college, rule, expected):
    college.add_course("GEO 300", "a", rule)
    assert college.make_plan() == [["GEO 300"]]
    assert expected in college.steps["GEO 300"].flags[0]


def test_either_code_of_a_cross_listing_meets_a_rule(college):
    college.add_course("CSC 340", same_as=("LIN 340",))
    college.add_course("NLP 400", "a", "CSC 340")
    assert college.make_plan(taken=["LIN 340"]) == [["NLP 400"]]


def test_a_cycle_of_prerequisites_is_planned_without_its_dropped_edge(college):
    college.add_course("MTH 110", "a", "MTH 120")
    college.add_course("MTH 120", "b", "MTH 110")
    assert college.make_plan() == [["MTH 110"], ["MTH 120"]]


def test_a_cycle_is_entered_by_its_way_in(college):
    college.add_course("MTH 100")
    college.add_course("MTH 110", rule="MTH 120 or MTH 100")
    college.add_course("MTH 120", "a", "MTH 110")
    assert college.make_plan() == [["MTH 100"], ["MTH 110"], ["MTH 120"]]


def test_courses_wait_for_the_term_that_offers_them(college):
    college.add_course("ACC 101", terms=("Fall",))
    college.add_course("ACC 102", "a", "ACC 101", terms=("Fall", "Summer"))
    college.add_course("ACC 103", "b", "ACC 101", terms=("Summer",))
    assert college.make_plan() == [["ACC 101"], ["ACC 103"], ["ACC 102"]]
    names = [term.format_name(0) for term in college.last_plan.terms]
    assert names == ["Year 1, Fall", "Year 1, Summer", "Year 2, Fall"]


@pytest.mark.parametrize("credits", [3, 12, None])
def test_the_default_budget_and_load_follow_the_colleges_credits(college, credits):
    for number, letter in enumerate("abcdefghijklmnopqrst"):
        college.add_course(f"GEN {100 + number}", letter, credits=credits)
    assert [len(term) for term in college.make_plan()] == [5, 5, 5]


def test_a_budget_and_load_in_credits(college):
    for number, letter in enumerate("abcdef"):
        college.add_course(f"GEN {100 + number}", letter)
    assert [len(term) for term in college.make_plan(credits=16, term_credits=7)] == [2, 2, 1]


def test_a_heavy_block_may_pass_only_a_guessed_load(college):
    for number in range(3):
        college.add_course(f"GEN {100 + number}")
    college.add_course("NUR 110", "a", corequisites="NUR 111", credits=9)
    college.add_course("NUR 111", corequisites="NUR 110", credits=8)
    assert college.make_plan() == [["NUR 110", "NUR 111"]]
    assert "load" in college.steps["NUR 110"].flags[0]
    assert college.make_plan(term_credits=16) == []


def test_a_chain_far_past_any_budget_is_given_up(college):
    college.add_course("SEQ 1000")
    for number in range(1001, 1600):
        college.add_course(f"SEQ {number}", "a" * (number == 1599), f"SEQ {number - 1}")
    assert college.make_plan() == []


def test_alternatives_are_chosen_so_that_none_excludes_another(college):
    college.add_course("MTH 11", rule="No credit if you passed MTH 19.")
    college.add_course("MTH 19", credits=5)
    college.add_course("MTH 20", rule="MTH 19")
    college.add_course("MTH 21", rule="MTH 19")
    college.add_course("CSE 15")
    college.add_course("CSE 16", rule="CSE 15 and (MTH 11 or MTH 19)")
    college.add_course("CSE 17", rule="CSE 15 and MTH 11")
    college.add_course("CSE 99", "a", "(CSE 17 or CSE 16) and (MTH 20 or MTH 21)")
    assert college.make_plan() == [["CSE 15", "MTH 19"], ["CSE 16", "MTH 20"], ["CSE 99"]]
