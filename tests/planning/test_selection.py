"""Which courses a plan without a program holds. Each plan here also passes the checker."""

from dataclasses import replace
from itertools import chain

import pytest
from small_college import get_skill_index

from syllabridge.diagnostics import Problems
from syllabridge.records.advice import Job, JobKind, Readiness
from syllabridge.records.careers import Career


def test_core_subjects_come_before_what_employers_add(college):
    college.add_course("CS 101", "a")
    college.add_course("CS 102", "b")
    college.add_course("WEB 101", "c")
    core, demand = {"a": ["CS 101"], "b": ["CS 102"], "z": []}, {"c": 8, "a": 1}
    assert college.make_plan(core=core, demand=demand, courses=2) == [["CS 101", "CS 102"]]
    assert college.make_plan(core=core, demand=demand) == [["CS 101", "CS 102", "WEB 101"]]
    assert college.steps["CS 101"].reason == "Teaches the core subject Skill a."
    assert college.last_plan.subjects == (0, 1)
    assert [(gap.skill, gap.course) for gap in college.last_plan.gaps] == [(25, None)]


def test_a_plan_stops_when_the_subjects_run_out(college):
    college.score_decay = 0.4
    college.add_course("CS 101", "ab")
    college.add_course("CS 102", "a")
    college.add_course("CS 103", "c")
    assert college.make_plan(demand={"a": 500, "b": 500, "c": 1}) == [["CS 101"]]


def test_the_budget_counts_prerequisites(college):
    college.add_course("CS 101")
    college.add_course("CS 102", rule="CS 101")
    college.add_course("CS 103", "a", "CS 102")
    college.add_course("ART 101", "b")
    college.add_course("ART 102", "c")
    assert college.make_plan(demand={"a": 4, "b": 3, "c": 3}, courses=3) == [["ART 101", "ART 102"]]
    assert college.last_plan.coverage == pytest.approx(0.6)


def test_an_alternative_gives_way_to_one_that_is_needed_anyway(college):
    college.add_course("MTH 110")
    college.add_course("MTH 120")
    college.add_course("STA 200", "ab", "MTH 110 or MTH 120")
    college.add_course("PHY 200", "c", "MTH 120")
    assert college.make_plan() == [["MTH 120"], ["PHY 200", "STA 200"]]


def test_a_minor_skill_is_not_worth_a_long_route(college):
    college.score_decay = 0.4
    college.add_course("CS 101", "a")
    college.add_course("MTH 101")
    college.add_course("MTH 102", rule="MTH 101")
    college.add_course("MTH 103", "b", "MTH 102")
    assert college.make_plan(demand={"a": 99, "b": 10}) == [["CS 101"]]


def test_a_whole_course_on_a_skill_follows_a_mention_of_it(college):
    college.add_course("ACC 101", "aB")
    college.add_course("ACC 201", "b", "ACC 101")
    assert college.make_plan() == [["ACC 101"], ["ACC 201"]]
    assert (college.steps["ACC 201"].adds, college.steps["ACC 201"].deepens) == ((), (1,))


def test_a_core_subject_brings_the_rest_of_its_series(college):
    college.add_course("CHM 101", "a", title="Chemistry I")
    college.add_course("CHM 102", "a", title="Chemistry II")
    assert college.make_plan(core={"a": ["CHM 101", "CHM 102"]}) == [["CHM 101"], ["CHM 102"]]
    assert college.steps["CHM 102"].reason == "Continues the core subject Skill a."


def test_a_sequel_brings_its_first_part_and_a_lecture_its_lab(college):
    college.add_course("BIO 101", title="Anatomy I")
    college.add_course("BIO 102", "a", title="Anatomy II")
    college.add_course("BIO 102L", title="Anatomy II Lab", credits=1)
    assert college.make_plan() == [["BIO 101"], ["BIO 102", "BIO 102L"]]
    assert college.steps["BIO 102L"].reason == "The lab of BIO 102."


def test_remedial_algebra_is_a_placement_note(college):
    college.add_course("MTH 095", title="Intermediate Algebra")
    college.add_course("MTH 115", rule="MTH 095", title="Precalculus")
    college.add_course("MTH 220", "a", "MTH 115", title="Calculus")
    college.add_course("CS 125", "b", "Three years of high school mathematics or MTH 095")
    assert college.make_plan() == [["CS 125", "MTH 220"]]
    (note,) = college.last_plan.notes
    assert "place out of MTH 095 Intermediate Algebra and MTH 115 Precalculus" in note
    college.make_plan(taken=["MTH 115"])
    assert college.last_plan.notes == ()


@pytest.mark.parametrize(
    "fields",
    [
        {"graduate": True},
        {"title": "IV Therapy for LPNs"},
        {"rule": "Restricted to DVM students."},
        {"title": "Transfer Elective"},
        {"credits": 0},
    ],
)
def test_a_course_that_an_entering_student_cannot_count_is_left_out(college, fields):
    college.add_course("COM 101", "a")
    college.add_course("COM 102", "b")
    college.add_course("VET 110", "c", **fields)
    assert college.make_plan() == [["COM 101", "COM 102"]]


def test_a_route_that_is_open_to_the_student_is_preferred(college):
    college.add_course("STA 101")
    college.add_course("STA 201", rule="STA 101")
    college.add_course("STA 110", title="Statistics for RNs")
    college.add_course("STA 510", graduate=True)
    college.add_course("STA 301", "a", "STA 110, STA 510 or STA 201")
    assert college.make_plan() == [["STA 101"], ["STA 201"], ["STA 301"]]


def test_the_version_for_majors_is_preferred(college):
    college.add_course("ART 110", "a", title="Graphic Design for Non-Majors")
    college.add_course("ART 120", "a", title="Graphic Design")
    assert college.make_plan() == [["ART 120"]]


def test_a_graduate_job_or_student_gets_graduate_courses(college):
    college.add_course("LAW 601", "a", graduate=True)
    college.add_course("LAW 602", graduate=True)
    assert college.make_plan() == [["LAW 601"]]
    college.add_course("POL 101", "b")
    college.add_course("POL 102", "c")
    assert "LAW 601" not in chain(*college.make_plan())
    assert "LAW 601" in chain(*college.make_plan(taken=["LAW 602"]))


@pytest.mark.parametrize("readiness", [Readiness.PARTIAL, Readiness.NONE])
def test_a_job_that_the_college_does_not_prepare_for_gets_only_its_pins(college, readiness):
    college.add_course("MTH 101", "a")
    college.add_course("CAR 100", "b")
    assert college.make_plan(readiness=readiness) == []
    assert college.make_plan(readiness=readiness, pinned=["CAR 100"]) == [["CAR 100"]]


def test_a_professional_career_gets_its_preparation(college):
    college.add_course("BIO 101", "b")
    college.add_course("HIS 210", "m", title="History of Medicine")
    plan = college.make_plan(core={"b": ["BIO 101"]}, readiness=Readiness.PREPARATORY)
    assert plan == [["BIO 101"]]
    assert college.last_plan.subjects == (get_skill_index("b"),)


def test_a_pinned_course_in_clock_hours_is_planned_and_is_no_credits(college):
    for number in range(3):
        college.add_course(f"GEN {101 + number}", "a")
    college.add_course("WLD 070", credits=225)
    plan = college.make_plan(["WLD 070", "GEN 101"], pinned=["WLD 070"], term_credits=15)
    assert plan == [["GEN 101", "WLD 070"]]
    (term,) = college.last_plan.terms
    assert (term.credits, term.clock_hours) == (3, 225)
    assert college.get_keys(step.course for step in college.last_plan.first)[0] == "WLD 070"


def test_staff_are_warned_of_a_pin_that_cannot_be_planned(college):
    college.add_course("CS 101")
    college.add_course("CS 201", "a", "CS 101")
    assert college.make_plan(pinned=["CS 201"], hidden=["CS 101"]) == []
    problems = Problems()
    college.planner.plan_jobs([college.advice], problems)
    (warning,) = problems.warnings
    assert "CS 201 About CS 201 is pinned to Job but is not in its plan" in warning.message


def test_a_title_shares_its_careers_plan_unless_it_has_its_own_pins(college):
    college.add_course("CS 101", "a")
    college.add_course("CS 102", "b")
    career = Career("Programmer")

    def make_job(name, kind, ranked, **options):
        college.make_plan(ranked, **options)
        return replace(college.advice, job=Job(name, career=career, kind=kind))

    jobs = [
        make_job("Coder", JobKind.TITLE, ["CS 102"]),
        make_job("Programmer", JobKind.CAREER, ["CS 101"]),
        make_job("Hacker", JobKind.TITLE, ["CS 102"], pinned=["CS 102"]),
    ]
    title_plan, career_plan, pinned_plan = college.planner.plan_jobs(jobs, Problems())
    assert title_plan is career_plan
    assert college.get_keys(p.first[0].course for p in (career_plan, pinned_plan)) == [
        "CS 101",
        "CS 102",
    ]


def test_a_hidden_course_is_not_even_a_prerequisite(college):
    college.add_course("CS 100", "b")
    college.add_course("CS 101")
    college.add_course("CS 201", "a", "CS 100 or CS 101")
    assert college.make_plan(hidden=["CS 100"]) == [["CS 101"], ["CS 201"]]


def test_a_course_that_a_test_score_can_replace_says_so(college):
    college.add_course("MTH 100")
    college.add_course("MTH 200", "a", "MTH 100 or a placement score of 300 or higher")
    assert college.make_plan() == [["MTH 100"], ["MTH 200"]]
    assert "placement score of 300" in college.steps["MTH 100"].flags[0]
    college.add_course("PHY 100", "b", "MTH 100")
    college.make_plan()
    assert college.steps["MTH 100"].flags == ()


def test_what_a_taken_course_requires_is_completed(college):
    college.add_course("MTH 101", "b")
    college.add_course("MTH 102", "c", "MTH 101")
    college.add_course("PHY 101", "a", "MTH 101")
    assert college.make_plan(taken=["MTH 102"]) == [["PHY 101"]]
    assert "MTH 101" in college.steps["PHY 101"].flags[0]


def test_what_every_alternative_of_a_taken_course_requires_is_completed(college):
    college.add_course("MTH 101", "a")
    college.add_course("MTH 102", "b", "MTH 101")
    college.add_course("MTH 112", "b", "MTH 101")
    college.add_course("MTH 201", "c", "MTH 102 or MTH 112")
    college.add_course("CS 101", "d", title="Programming I")
    college.add_course("CS 102", "e", title="Programming II")
    college.add_course("CS 301", "f", "MTH 101 and CS 101")
    assert college.make_plan(taken=["MTH 201", "CS 102"]) == [["CS 301"]]


def test_a_choice_that_a_taken_course_satisfied_is_not_made_again(college):
    for code in ("MTH 101", "MTH 105", "MTH 107"):
        college.add_course(code)
    college.add_course("MTH 102", rule="MTH 101 or MTH 105")
    college.add_course("PHY 101", "a", "MTH 101, MTH 105, or MTH 107")
    college.add_course("PHY 105", "b", "MTH 105")
    assert college.make_plan(["PHY 101"], taken=["MTH 102"]) == [["PHY 101"]]
    assert college.make_plan(["PHY 105"], taken=["MTH 102"]) == [["MTH 105"], ["PHY 105"]]


def test_central_subjects_get_the_budget_before_a_long_route_to_a_minor_one(college):
    college.add_course("PHY 101", "p", title="College Physics")
    college.add_course("PHY 141", "p", title="University Physics")
    college.add_course("ME 200", "t", "PHY 141", title="Thermodynamics")
    college.add_course("ME 210", "f", "PHY 141", title="Fluids")
    college.add_course("SE 200", rule="PHY 141")
    college.add_course("SE 210", "de", "SE 200")
    core = {"t": ["ME 200"], "f": ["ME 210"], "d": ["SE 210"], "e": ["SE 210"], "p": ["PHY 101"]}
    assert college.make_plan(core=core, courses=4) == [["PHY 141"], ["ME 200", "ME 210"]]
