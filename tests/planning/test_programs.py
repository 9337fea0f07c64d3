"""Plans within a program. Each plan here also passes the checker."""

import pytest
from plan_checker import list_steps
from small_college import make_advice, make_planner_and_checker, make_syllabus

from syllabridge import Adviser
from syllabridge.settings import PlanSettings


@pytest.fixture
def college(college):
    college.add_course("CS 101")
    college.add_course("CS 102", rule="CS 101")
    college.add_course("CS 210", "a", "CS 101")
    college.add_course("CS 220", "b", "CS 101")
    return college


def describe_slots(college):
    return [(slot.name, slot.count, slot.term) for slot in college.last_plan.slots]


def test_each_career_gets_its_own_elective_with_a_reason(college):
    college.add_group("Major", required=["CS 101", "CS 102"])
    college.add_group("Systems", options=["CS 210", "CS 220"], choose=1)
    assert college.make_plan(demand={"a": 9, "b": 1}) == [["CS 101"], ["CS 102", "CS 210"]]
    assert college.make_plan(core={"b": ["CS 220"]}) == [["CS 101"], ["CS 102", "CS 220"]]
    step = college.steps["CS 220"]
    assert (step.elective, step.requirement) == (True, "Systems")
    assert step.reason == "Chosen for Systems: it teaches the core subject Skill b."


def test_a_subject_that_the_program_lacks_is_a_gap(college):
    college.add_group("Major", required=["CS 101", "CS 210"])
    assert college.make_plan(core={"a": ["CS 210"], "b": ["CS 220"]}) == [["CS 101"], ["CS 210"]]
    assert college.get_keys(gap.course for gap in college.last_plan.gaps) == ["CS 220"]


def test_a_gap_of_an_undergraduate_program_suggests_no_graduate_course(college):
    college.add_course("CS 520", "b", graduate=True)
    college.add_group("Major", required=["CS 101", "CS 210"])
    college.make_plan(["CS 520", "CS 220"], core={"b": ["CS 520"]})
    assert college.get_keys(gap.course for gap in college.last_plan.gaps) == ["CS 220"]
    college.make_plan(["CS 520"], core={"b": ["CS 520"]})
    assert [gap.course for gap in college.last_plan.gaps] == [None]


@pytest.mark.parametrize(
    ("missing_course", "expected"),
    [
        ("MTH 141", ["CS 101"]),
        ("MTH 141 Calculus I", ["CS 101"]),
        ("Calculus I", ["CS 101"]),
        ("MTH 120 Statistics I", ["CS 101", "MTH 142"]),
        ("ENG 101", ["CS 101", "MTH 142"]),
    ],
)
def test_the_sequel_of_a_missing_course_is_not_taken_first(college, missing_course, expected):
    college.add_course("MTH 142", title="Calculus II")
    college.add_group("Major", required=["CS 101", missing_course, "MTH 142"])
    college.make_plan()
    assert sorted(college.get_keys(step.course for step in college.last_plan.first)) == expected


def test_a_choice_in_credits_is_filled(college):
    college.add_group("Major", required=["CS 101"])
    college.add_group("Electives", options=["CS 102", "CS 210", "CS 220"], choose_credits=6)
    assert college.make_plan() == [["CS 101"], ["CS 210", "CS 220"]]


def test_a_course_counts_towards_one_group(college):
    college.add_group("Major", required=["CS 101"])
    college.add_group("Wide", options=["CS 102", "CS 210", "CS 220"], choose=1)
    college.add_group("Narrow", options=["CS 101", "CS 210"], choose=1)
    college.make_plan(demand={"a": 9, "b": 1})
    requirements = {key: step.requirement for key, step in college.steps.items()}
    assert requirements == {"CS 101": "Major", "CS 210": "Narrow", "CS 220": "Wide"}


def test_an_option_that_needs_no_further_course_is_preferred(college):
    college.add_course("MTH 101")
    college.add_course("CS 230", "c", "MTH 101")
    college.add_group("Major", required=["CS 101"])
    college.add_group("Systems", options=["CS 230", "CS 210"], choose=1)
    assert college.make_plan(demand={"a": 4, "c": 6}) == [["CS 101"], ["CS 210"]]


def test_an_unknown_count_is_a_slot_with_suggestions(college):
    college.add_group("Major", required=["CS 101"])
    college.add_group("Electives", options=["CS 102", "CS 210", "CS 220"])
    assert college.make_plan(demand={"a": 1, "b": 9}) == [["CS 101"]]
    (slot,) = college.last_plan.slots
    assert (slot.count, slot.credits, len(slot.options)) == (None, None, 3)
    assert college.get_keys(slot.suggestions) == ["CS 220", "CS 210"]


def test_only_a_free_elective_is_filled(college):
    college.add_group("Major", required=["CS 101"])
    college.add_group("Humanities", choose=1)
    college.add_group("Free electives", choose=3)
    assert college.make_plan()[-1] == ["CS 210", "CS 220"]
    assert sorted(s[:2] for s in describe_slots(college)) == [
        ("Free electives", 1),
        ("Humanities", 1),
    ]


def test_a_programs_own_plan_follows_its_map_and_leaves_choices_as_slots(college):
    college.add_group("Major", required={"CS 101": 1, "CS 102": 3, "CS 999": 3})
    college.add_group("Systems", options={"CS 210": 2, "CS 220": 2}, choose=1)
    assert college.make_program_plan() == [["CS 101"], [], ["CS 102"]]
    assert describe_slots(college) == [("CS 999", 1, 2), ("Systems", 1, 1)]
    assert [slot.missing for slot in college.last_plan.slots] == [True, False]
    assert college.last_plan.notes == ()


def test_a_missing_course_has_no_term_without_a_map(college):
    college.add_group("Major", required=["CS 101", "CS 100"])
    assert college.make_program_plan() == [["CS 101"]]
    assert describe_slots(college) == [("CS 100", 1, None)]


def test_open_slots_go_to_the_lightest_terms(college):
    college.add_group("Major", required={"CS 101": 1, "CS 102": 2, "CS 210": 2, "CS 220": 3})
    college.add_group("General education", choose=2, term=1)
    college.make_program_plan()
    assert describe_slots(college) == [("General education", 1, 0), ("General education", 1, 2)]


def test_a_map_that_contradicts_a_rule_is_corrected_and_noted(college):
    college.add_group("Major", required={"CS 101": 2, "CS 102": 1})
    assert college.make_program_plan() == [["CS 101"], ["CS 102"]]
    assert "move CS 102 from" in college.last_plan.notes[0]


def test_a_prerequisite_that_the_program_omits_is_added_and_noted(college):
    college.add_group("Major", required=["CS 102"])
    assert college.make_program_plan() == [["CS 101"], ["CS 102"]]
    assert "CS 101, which the program does not list" in college.last_plan.notes[0]


def test_required_courses_that_exclude_each_other_are_flagged(college):
    college.add_course("CS 105", rule="No credit if you passed CS 101.")
    college.add_group("Major", required=["CS 101", "CS 105"])
    assert college.make_program_plan() == [["CS 101", "CS 105"]]
    assert "credit for only one" in college.steps["CS 105"].flags[0]
    assert "CS 101 and CS 105" in college.last_plan.notes[0]


def test_taken_courses_count_towards_the_program(college):
    college.add_group("Major", required={"CS 101": 1, "CS 102": 2})
    college.add_group("Systems", options={"CS 210": 3, "CS 220": 3}, choose=1)
    assert college.make_plan(taken=["CS 220"]) == [["CS 102"]]
    assert college.last_plan.terms[0].format_name(1) == "Term 1"
    assert "counts CS 101 toward the program" in college.last_plan.notes[0]


@pytest.mark.slow
def test_every_program_of_the_polytechnic_passes_the_checker(shared_data):
    pipeline = Adviser(shared_data / "catalogs" / "polytechnic-programs").pipeline
    courses, programs = pipeline.courses, pipeline.programs
    syllabi = [make_syllabus("abcdefghij"[index % 10]) for index in range(len(courses))]
    planner, checker = make_planner_and_checker(courses, syllabi, PlanSettings(), programs)
    advice, elective_count = make_advice({"a": 3, "b": 2, "c": 1}, []), 0
    assert len(programs) == 153
    for index, program in enumerate(programs):
        assert checker.list_faults(planner.plan_program(index)) == [], program.name
        plan = planner.plan_job(advice, program=index)
        assert checker.list_faults(plan, advice) == [], program.name
        elective_count += sum(step.elective for step in list_steps(plan))
    assert elective_count > len(programs)
