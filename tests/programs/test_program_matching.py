"""Which programs lead to a job, in what order, and how long they take."""

from dataclasses import replace

import pytest

from syllabridge.courses import assemble_courses, assemble_programs
from syllabridge.diagnostics import Problems
from syllabridge.programs.length import measure_program, order_by_stacking
from syllabridge.programs.matching import ProgramMatcher
from syllabridge.records.advice import Job
from syllabridge.records.careers import Career, Education
from syllabridge.records.catalog import Action, Listing, Override, ProgramRow
from syllabridge.records.skills import Syllabus, Taught

# Course `SUB 10n` teaches skill n.
COURSES = assemble_courses(
    [Listing(f"Subject {n}", f"SUB 10{n}", credits=3) for n in range(10)], Problems()
)
SYLLABI = [
    Syllabus((Taught(n, "", 1, in_title=True, main=True),), (), frozenset({n}), False, False)
    for n in range(10)
]
NURSE = Career(
    "Registered Nurse",
    cip=("51.3801",),
    study_fields=("Nursing",),
    education=Education.ASSOCIATE,
    license="registered nurse (RN) license",
    core=(0, 1, 2, 3),
)
WELDER = Career("Welder", education=Education.CERTIFICATE, core=(0, 1, 2, 3))
LAWYER = Career(
    "Lawyer",
    study_fields=("Law",),
    education=Education.PROFESSIONAL,
    core=(0, 1),
    preparation=(8, 9),
)


def build_programs(skills_by_name, **fields):
    rows = [
        ProgramRow(name, f"SUB 10{skill}", **fields)
        for name, skills in skills_by_name.items()
        for skill in skills
    ]
    return assemble_programs(rows, COURSES, Problems())


def match_programs(career, skills_by_name, overrides=(), **fields):
    programs = build_programs(skills_by_name, **fields)
    matches = ProgramMatcher(programs, COURSES, SYLLABI, overrides).match_job(
        Job(career.name, career=career)
    )
    return {programs[match.program].name: match for match in matches}


def test_name_and_courses_together_beat_either_alone():
    offered = {"Fabrication": "012", "Welding": "012", "Welding History": "9", "Music": "8"}
    matches = match_programs(WELDER, offered)
    assert next(iter(matches)) == "Welding"
    assert (matches["Welding"].basis, matches["Welding"].core_count) == ("name", 3)
    assert not {"Welding History", "Music"} & set(matches)


def test_courses_alone_match_only_if_they_teach_most_of_the_core():
    matches = match_programs(WELDER, {"Metalwork": "0123", "Sculpture": "389"})
    assert {name: match.basis for name, match in matches.items()} == {"Metalwork": "courses"}


def test_cip_code_matches_whatever_the_name():
    assert match_programs(NURSE, {"Caring": "9"}, cip="51.3801")["Caring"].basis == "cip"
    assert not match_programs(NURSE, {"Caring": "9"}, cip="51.3901")


@pytest.mark.parametrize(
    "name", ["Practical Nursing", "Nursing Certificate", "Nursing Assistant A.S."]
)
def test_lower_credential_does_not_lead_to_a_licensed_career(name):
    assert not match_programs(NURSE, {name: "0123"})


@pytest.mark.parametrize("name", ["Nursing (RN to BSN)", "Nursing Minor", "Nursing (Bridge) A.S."])
def test_program_for_new_students_comes_first(name):
    assert next(iter(match_programs(NURSE, {name: "0123", "Nursing A.S.": "01"}))) == "Nursing A.S."


def test_undergraduate_program_is_only_preparation_for_a_professional_career():
    matches = match_programs(LAWYER, {"Politics B.A.": "89", "Law A.S.": "0189", "Law J.D.": "01"})
    assert next(iter(matches)) == "Law J.D."
    assert not matches["Law J.D."].preparatory
    assert "Law A.S." not in matches
    assert match_programs(LAWYER, {"Politics B.A.": "89"})["Politics B.A."].preparatory


def test_program_below_the_usual_level_is_marked():
    career = replace(WELDER, education=Education.BACHELOR)
    assert match_programs(career, {"Welding A.S.": "012"})["Welding A.S."].below_level


def test_job_without_a_career_matches_by_name_alone():
    programs = build_programs({"Glassblowing": "1", "Welding": "2"})
    matcher = ProgramMatcher(programs, COURSES, SYLLABI)
    assert [match.program for match in matcher.match_job(Job("Glassblower"))] == [0]
    assert matcher.match_job(Job("Astronaut")) == ()


def test_staff_tie_and_untie_programs():
    overrides = [
        Override(Action.TIE_PROGRAM, job="welder", program="music"),
        Override(Action.UNTIE_PROGRAM, job="Welder", program="Welding"),
    ]
    matches = match_programs(WELDER, {"Welding": "012", "Music": "8"}, overrides)
    assert {name: match.basis for name, match in matches.items()} == {"Music": "college"}


def test_override_that_matches_nothing_is_reported():
    overrides = [Override(Action.TIE_PROGRAM, job="Weldr", program="Musik")]
    matcher = ProgramMatcher(build_programs({"Music": "8"}), COURSES, SYLLABI, overrides)
    problems = Problems()
    matcher.check_overrides([Job("Welder")], problems)
    assert [w.message.rpartition(". ")[2] for w in problems.warnings] == [
        "Did you mean Welder?",
        "Did you mean Music?",
    ]


def test_certificate_precedes_the_degree_that_it_stacks_into():
    offered = {"Welding A.S.": "01238", "Welding Certificate": "01", "Welding Diploma": "269"}
    programs = build_programs(offered)
    matches = tuple(match_programs(WELDER, offered).values())
    assert programs[matches[0].program].name == "Welding A.S."
    assert [programs[m.program].name for m in order_by_stacking(matches, programs)][:2] == [
        "Welding Certificate",
        "Welding A.S.",
    ]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (ProgramRow("A", "SUB 101", term=2), "6 credits, 2 terms"),
        (ProgramRow("A", "SUB 101", False, group="G", choose_credits=4), "7 credits"),
        (ProgramRow("A", "SUB 101", False, group="G", choose=1), "6 credits"),
        (ProgramRow("A", "SUB 101", False, group="G"), "At least 3 credits"),
        (ProgramRow("A", "XYZ 999"), "At least 3 credits"),
        (ProgramRow("A", credential="A.S.", total_credits=60), "60 credits, usually two years"),
    ],
)
def test_length(row, expected):
    (program,) = assemble_programs([ProgramRow("A", "SUB 100"), row], COURSES, Problems())
    assert measure_program(program, COURSES).text == expected


def test_minor_or_bridge_program_alone_is_no_route():
    assert not match_programs(NURSE, {"Nursing Minor": "0123", "Nursing (RN to BSN)": "0123"})


def test_professional_degree_does_not_lead_to_a_licensed_support_role():
    career = replace(NURSE, name="Licensed Practical Nurse", education=Education.CERTIFICATE)
    offered = {"Nursing A.S.": "0123", "Practical Nursing Certificate": "01"}
    assert list(match_programs(career, offered)) == ["Practical Nursing Certificate"]
