"""The starter's programs: their maps can be followed, and its careers lead to them."""

import json

from syllabridge.programs.length import measure_program
from syllabridge.records.careers import Education
from syllabridge.records.rules import All, AtLeast, CourseRule


def is_rule_met(rule, terms, term):
    """Conditions that name no course, such as placement or standing, count as met."""
    match rule:
        case CourseRule(course=course, concurrent=concurrent):
            return terms.get(course, 99) < term + concurrent
        case All(parts):
            return all(is_rule_met(part, terms, term) for part in parts)
        case AtLeast(count, parts):
            return sum(is_rule_met(part, terms, term) for part in parts) >= count
    return True


def test_every_term_map_obeys_the_rules_and_seasons(starter):
    courses, faults = starter.pipeline.courses, []
    for program in starter.pipeline.programs:
        items = [item for group in program.groups for item in group.items]
        terms = {item.course: item.term for item in items if item.required}
        for item in items:
            course = courses[item.course]
            if not is_rule_met(course.requirement.rule, terms, item.term):
                faults.append((program.name, course.key, "rule"))
            if ("Spring", "Fall")[item.term % 2] not in course.terms:
                faults.append((program.name, course.key, "season"))
    assert not faults


def test_every_program_is_described_in_full(starter):
    assert len(starter.pipeline.programs) > 15
    for program in starter.pipeline.programs:
        assert all([program.level, program.cip, program.url, program.description]), program.name
        length = measure_program(program, starter.pipeline.courses)
        assert not length.is_minimum
        assert program.level is not Education.ASSOCIATE or length.credits >= 60


def test_careers_lead_to_their_programs(starter):
    expected = {
        "Registered Nurse": ["Nursing"],
        "rn": ["Nursing"],
        "Bookkeeper": ["Bookkeeping"],
        "Software Engineer": ["Software Development"],
        "Licensed Practical Nurse": [],
        "Truck Driver": [],
    }
    rankings = starter.programs(expected)
    assert {r.job: [each.program.name for each in r.programs[:1]] for r in rankings} == expected


def test_command_prints_one_object_for_each_title(run_cli):
    lines = run_cli("programs", "--json", "Welder", "Dentist").stdout.splitlines()
    welder, dentist = map(json.loads, lines)
    assert {(program["name"], program["credential"]) for program in welder["programs"]} == {
        ("Welding", "Certificate"),
        ("Welding and Fabrication", "Associate in Applied Science"),
    }
    assert (dentist["job"], dentist["programs"]) == ("Dentist", [])
