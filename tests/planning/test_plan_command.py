"""`syllabridge plan` and `Adviser.plan`, on the starter catalog."""

import json
import re

import pytest
from pydantic import ValidationError

from syllabridge.diagnostics import UserError
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.settings import PlanSettings


def list_codes(plan):
    return [[planned.course.key for planned in term.courses] for term in plan.terms]


def test_a_job_gets_the_plan_that_its_page_has(starter):
    guide = starter.guide()
    pairs = [pair for pair in zip(guide.jobs, guide.plans, strict=True) if pair[1].terms]
    answers = starter.plan(advice.job.name for advice, _ in pairs)
    for (_, built), answer in zip(pairs, answers, strict=True):
        expected = [[guide.courses[s.course].key for s in term.steps] for term in built.terms]
        assert list_codes(answer) == expected
        assert answer.coverage == pytest.approx(built.coverage)


def test_json_is_one_line_for_each_title_and_leaves_out_what_is_taken(run_cli, starter):
    first, second, *_ = (c for term in list_codes(starter.plan(["Data Analyst"])[0]) for c in term)
    typed = ["--taken", first.lower().replace(" ", ""), "--taken", second]
    result = run_cli(
        "plan", "--catalog", STARTER_DIRECTORY, "--json", *typed, "Data Analyst", "zzzz qqqq"
    )
    analyst, nothing = map(json.loads, result.stdout.splitlines())
    planned = {code for term in analyst["terms"] for course in term for code in course["codes"]}
    assert planned
    assert not planned & {first, second}
    assert (analyst["job"], 0 < analyst["coverage"] <= 1) == ("Data Analyst", True)
    assert (nothing["job"], nothing["terms"], nothing["coverage"]) == ("zzzz qqqq", [], 0)


def test_the_printed_plan_gives_reasons_and_counts_and_is_no_degree_audit(run_cli):
    printed = run_cli("plan", "--catalog", STARTER_DIRECTORY, "Data Analyst").stdout
    for expected in ("Year 1, Fall", "Take first: ", "core subject", "not a degree audit"):
        assert expected in printed
    assert re.search(r"teaches \d+ of \d+ core subjects", printed)
    assert "%" not in printed


def test_json_names_the_program_and_keeps_slots_out_of_terms(run_cli, starter):
    guide = starter.guide()
    program = next(p for p in guide.programs if any(not group.items for group in p.groups))
    options = ["--catalog", STARTER_DIRECTORY, "--json", "--program", program.name.lower()]
    answer = json.loads(run_cli("plan", *options, "Data Analyst").stdout)
    courses = [course for term in answer["terms"] for course in term]
    assert answer["program"] == program.name
    assert {guide.courses[c].key for c in program.required} <= {c["codes"][0] for c in courses}
    assert answer["slots"]
    assert len(answer["term_names"]) == len(answer["terms"])
    assert {"job", "name", "coverage", "caution"} <= answer.keys()
    released_keys = [
        "codes",
        "title",
        "credits",
        "adds",
        "deepens",
        "prepares",
        "unlocks",
        "together",
        "flags",
    ]
    assert all(course["reason"] and course.keys() >= set(released_keys) for course in courses)


def test_an_unknown_program_is_refused_with_a_suggestion(starter):
    name = starter.pipeline.programs[0].name
    with pytest.raises(UserError, match=re.escape(f"Did you mean {name}?")):
        starter.plan(["Accountant"], program=f"{name}x")


def test_several_taken_courses_may_share_one_entry(starter):
    (plan,) = starter.plan(["Accountant"], taken=["ACC 101, acc102"])
    assert [course.key for course in plan.taken] == ["ACC 101", "ACC 102"]


def test_an_unknown_taken_course_is_refused_with_a_suggestion(starter):
    with pytest.raises(UserError, match=r"ACC 1011\. Did you mean ACC 101\?"):
        starter.plan(["Accountant"], taken=["ACC 1011"])


@pytest.mark.parametrize(
    "values",
    [
        {"courses": 0},
        {"term_credits": -3},
        {"ratings_url": "http://example.edu/ratings"},
        {"ratings_url": "javascript:alert(1)"},
    ],
)
def test_settings_that_make_no_sense_are_refused(values):
    with pytest.raises(ValidationError):
        PlanSettings(**values)
