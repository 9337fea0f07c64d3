"""The order and the loads of a plan, where no rule decides them."""

from syllabridge.records.catalog import Level


def test_loads_are_even(college):
    for number, letter in enumerate("abcdef"):
        college.add_course(f"GEN {100 + number}", letter)
    assert [len(term) for term in college.make_plan()] == [3, 3]


def test_free_courses_spread_along_a_chain(college):
    college.add_course("CS 101", "a")
    college.add_course("CS 102", "b", "CS 101")
    college.add_course("CS 103", "c", "CS 102")
    for number, letter in enumerate("def"):
        college.add_course(f"GEN {100 + number}", letter)
    assert [len(term) for term in college.make_plan()] == [2, 2, 2]


def test_a_course_waits_for_its_class_standing(college):
    college.add_course("ART 101", "a")
    college.add_course("ART 102", "b", "Junior standing")
    assert college.make_plan() == [["ART 101"], ["ART 102"]]
    assert [term.format_name(0) for term in college.last_plan.terms] == ["Term 1", "Term 5"]


def test_upper_division_work_does_not_open_a_plan(college):
    college.add_course("ART 101", "a", level=Level.ADVANCED)
    college.add_course("ART 102", "b", level=Level.BEGINNER)
    assert college.make_plan() == [["ART 102"], ["ART 101"]]
    assert college.last_plan.terms[1].number == 5


def test_a_series_is_taken_in_order(college):
    college.add_course("WEB 101", "a", title="Web Design II")
    college.add_course("WEB 102", "b", title="Web Design I")
    college.add_course("WEB 103", "c", title="Java, Part 2: Objects")
    college.add_course("WEB 104", "d", title="Java, Part 1: Basics")
    assert college.make_plan() == [["WEB 102", "WEB 104"], ["WEB 101", "WEB 103"]]


def test_a_lab_follows_its_lecture_if_its_rule_says_so(college):
    college.add_course("CHM 101", "a", title="Chemistry")
    college.add_course("CHM 101L", rule="CHM 101", title="Chemistry Lab", credits=1)
    assert college.make_plan() == [["CHM 101"], ["CHM 101L"]]


def test_concepts_order_courses_that_have_no_rule(college):
    college.add_course("ART 101", "a")
    college.add_course("COM 101", "b")
    college.add_course("WEB 101", "c")
    assert college.make_plan() == [["ART 101", "COM 101", "WEB 101"]]
    college.requires = {"a": "b", "b": "c"}
    assert college.make_plan() == [["WEB 101"], ["COM 101"], ["ART 101"]]


def test_a_departments_numbering_overrides_concepts(college):
    college.add_course("WLD 101", "a")
    college.add_course("WLD 102", "b")
    college.requires = {"a": "b"}
    assert college.make_plan() == [["WLD 101", "WLD 102"]]


def test_a_rule_overrides_concepts(college):
    college.add_course("WEB 101", "a")
    college.add_course("WEB 102", "b", "WEB 101")
    college.requires = {"a": "b"}
    assert college.make_plan() == [["WEB 101"], ["WEB 102"]]


def test_the_first_steps_are_the_three_most_central_of_the_first_term(college):
    for number, letter in enumerate("abcd"):
        college.add_course(f"GEN {101 + number}", letter)
    college.make_plan(core={letter: [f"GEN {104 - n}"] for n, letter in enumerate("dcba")})
    first = college.last_plan.first
    assert college.get_keys(step.course for step in first) == ["GEN 104", "GEN 103", "GEN 102"]
    assert first[0].reason == "Teaches the core subject Skill d."
