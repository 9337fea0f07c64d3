"""No plan for a random catalog breaks a rule, and the checker detects one that does."""

import random
from copy import replace
from itertools import combinations

import pytest
from msgspec import structs
from plan_checker import Checker, can_enroll, list_steps
from small_college import (
    make_advice,
    make_concepts,
    make_planner_and_checker,
    make_program,
    make_syllabus,
)

from syllabridge.courses.linking import link_courses
from syllabridge.diagnostics import Problems
from syllabridge.planning.planner import select_planned_advice
from syllabridge.records.catalog import Level
from syllabridge.records.courses import Course, ProgramItem, RequirementGroup
from syllabridge.records.rules import All, AtLeast, Condition, CourseRule, Requirement
from syllabridge.settings import PlanSettings

SKILLS = "abcdefghij"
OFFERINGS = [(), (), ("Fall",), ("Spring",), ("Fall", "Spring"), ("Summer",), ("Winter", "Fall")]
TITLES = ["Optics I", "Optics II", "Optics Lab I", "Precalculus", "Care for LPNs"]
CONDITIONS = [
    Condition("consent", "consent"),
    Condition("a test"),
    Condition("junior standing", "standing"),
    CourseRule("ZZ 999"),
]


def generate_rule(rng, codes, depth):
    if not depth or rng.random() < 0.45:
        if rng.random() < 0.15:
            return rng.choice(CONDITIONS)
        return CourseRule(rng.choice(codes), concurrent=rng.random() < 0.2)
    parts = tuple(generate_rule(rng, codes, depth - 1) for _ in range(rng.randint(2, 3)))
    return rng.choice([All(parts), AtLeast(1, parts), AtLeast(1, parts), AtLeast(2, parts)])


def generate_courses(rng, max_count=14):
    codes = [f"XY {100 + number}" for number in range(rng.randint(3, max_count))]
    titles = rng.sample(codes + TITLES, len(codes))
    has_seasons, courses = rng.random() < 0.5, []
    for index, code in enumerate(codes):
        others = codes[:index] + codes[index + 1 :]
        candidates = others if rng.random() < 0.15 else codes[:index]  # some rules form cycles
        rule = generate_rule(rng, candidates, 2) if candidates and rng.random() < 0.7 else All()
        partner = codes[index ^ 1] if index ^ 1 < len(codes) else others[0]  # often mutual
        corequisite = rng.choice([All()] * 4 + [CourseRule(partner), generate_rule(rng, others, 1)])
        excluded = tuple(map(CourseRule, rng.sample(others, rng.random() < 0.2)))
        requirement = Requirement("Rule", rule, corequisite)
        if rng.random() < 0.1:
            separator = rng.choice([" and ", " or ", "; concurrently "])
            requirement = Requirement(separator.join(rng.sample(others, 2)), None, corequisite)
        course = Course(
            *(code, (code,), titles[index], "", (), ("XY",)),
            level=rng.choice([None, *Level]),
            graduate=rng.random() < 0.1,
            credits=rng.choice([None, 0, 1, 3, 3, 3, 4, 9]),
            credits_text="",
            terms=rng.choice(OFFERINGS) if has_seasons else (),
            requirement=replace(requirement, excluded=excluded),
            unlocks=(),
        )
        courses.append(course)
    return link_courses(courses, Problems())


def generate_program(rng, course_count):
    has_map = rng.random() < 0.5

    def generate_items(*, required):
        courses = [*rng.sample(range(course_count), rng.randint(1, 3)), None][: rng.randint(2, 4)]
        terms = [rng.randint(1, 6) if has_map else None for _ in courses]
        return tuple(
            ProgramItem(c, str(c), required, t) for c, t in zip(courses, terms, strict=True)
        )

    return make_program(
        [
            RequirementGroup("Major", generate_items(required=True)),
            RequirementGroup("Choice", generate_items(required=False), rng.choice([None, 1, 2])),
            RequirementGroup("Credits", generate_items(required=False), choose_credits=5),
            RequirementGroup(rng.choice(["Free electives", "Arts"]), choose=rng.randint(1, 3)),
        ]
    )


def generate_case(seed):
    rng = random.Random(seed)
    courses = generate_courses(rng)
    indices = range(len(courses))
    syllabi = [make_syllabus(rng.sample(SKILLS + "ABC", rng.randint(0, 3))) for _ in courses]
    ranked = rng.sample(indices, rng.randint(1, len(courses)))
    weights = {letter: rng.randint(1, 20) for letter in rng.sample(SKILLS, rng.randint(3, 10))}
    core = {letter: rng.sample(indices, rng.randint(0, 2)) for letter in rng.sample(SKILLS, 3)}
    pinned, hidden = (rng.sample(indices, rng.random() < 0.2) for _ in range(2))
    limits = rng.choice([{}, {"courses": 5}, {"credits": 20, "term_credits": 7}])
    concepts = make_concepts(**{SKILLS[i]: rng.choice(SKILLS[:i]) for i in range(1, 10, 2)})
    programs = [generate_program(rng, len(courses))]
    planner, checker = make_planner_and_checker(
        courses, syllabi, PlanSettings(**limits), programs, concepts
    )
    taken = rng.sample(indices, rng.choice([0, 0, 1, 2]))
    return planner, checker, make_advice(weights, ranked, pinned, hidden, core), taken


@pytest.mark.parametrize("program", [None, 0])
def test_no_plan_breaks_a_rule(program):
    chain_count = 0
    for seed in range(800):
        planner, checker, advice, taken = generate_case(seed)
        plan = planner.plan_job(advice, taken, program)
        assert checker.list_faults(plan, advice, taken) == [], f"seed {seed}"
        chain_count += any(step.unlocks for step in list_steps(plan))
    assert chain_count > 160  # empty plans would pass any check


def is_reachable(courses, goal, placement_courses):
    """Try every set of courses in every order, term by term."""
    visited, pending = set(), [frozenset()]
    while pending:
        passed = pending.pop()
        rest = [course for course in range(len(courses)) if course not in passed]
        for term in (set(t) for size in range(len(rest)) for t in combinations(rest, size + 1)):
            after = passed | term
            excluded = {r.course for course in after for r in courses[course].requirement.excluded}
            if after in visited or excluded & after:
                continue
            waived = placement_courses - {goal}
            if all(can_enroll(courses[c], passed | waived, after | waived) for c in term):
                visited.add(after)
                pending.append(after)
    return any(goal in passed for passed in visited)


def test_a_pinned_course_is_planned_whenever_the_rules_allow():
    outcomes = []
    for seed in range(300):
        courses = [replace(c, terms=()) for c in generate_courses(random.Random(seed), max_count=6)]
        goal, syllabi = len(courses) - 1, [make_syllabus("a")] * len(courses)
        planner, checker = make_planner_and_checker(courses, syllabi, PlanSettings())
        plan = planner.plan_job(make_advice({"a": 1}, [goal], pinned=[goal]))
        outcomes.append(not plan.omitted_pins)
        assert outcomes[-1] == is_reachable(courses, goal, checker.placement_courses), seed
    assert 10 < outcomes.count(False) < 150


def test_a_plan_does_not_depend_on_those_made_before():
    for seed in range(100):
        planner, _, advice, taken = generate_case(seed)
        planner.plan_job(replace(advice, recommendations=advice.recommendations[::-1]), taken, 0)
        assert planner.plan_job(advice, taken) == generate_case(seed)[0].plan_job(advice, taken)


def test_every_plan_of_the_starter_passes(starter):
    guide = starter.guide()
    checker, jobs = Checker.from_guide(guide), {advice.job.name: advice for advice in guide.jobs}
    assert sum(bool(plan.terms) for plan in guide.plans) > 15
    for plan, advice in zip(guide.plans, guide.jobs, strict=True):
        career_advice = jobs.get(advice.job.career.name) if advice.job.career else None
        planned_advice = select_planned_advice(advice, career_advice)
        assert checker.list_faults(plan, planned_advice) == [], advice.job.name
    assert len(guide.program_plans) == len(guide.programs) > 0
    for plan, program in zip(guide.program_plans, guide.programs, strict=True):
        assert checker.list_faults(plan) == [], program.name


def rearrange_plan(plan, *step_lists, **changes):
    """Return `plan` with these steps in its first terms."""
    terms = [
        structs.replace(term, steps=tuple(steps), credits=3 * len(steps))
        for term, steps in zip(plan.terms, step_lists, strict=False)
    ]
    return structs.replace(plan, terms=tuple(terms) or plan.terms, **changes)


def test_the_checker_detects_each_kind_of_fault(college):
    college.add_course("CS 101", terms=("Fall",))
    college.add_course("CS 201", "a", "CS 101 and junior standing")
    college.add_course("CS 202", rule="No credit if you passed CS 201.")
    college.make_plan(core={"a": ["CS 201"]})
    plan, advice = college.last_plan, college.advice
    (first,), (second,) = (term.steps for term in plan.terms)

    def list_faults(*step_lists, taken=(), settings=None, **changes):
        syllabi = [*map(make_syllabus, ["", "a", ""])]
        _, checker = make_planner_and_checker(college.courses, syllabi, settings or PlanSettings())
        changed = rearrange_plan(plan, *step_lists, **changes)
        return " ".join(checker.list_faults(changed, advice, taken))

    assert list_faults() == ""
    assert "before its requirements" in list_faults([first, second])
    assert "class standing" in list_faults([first, second])
    assert "load" in list_faults([first, second], settings=PlanSettings(term_credits=4))
    assert "coverage" in list_faults([first])
    assert "core subjects" in list_faults([first])
    assert "no flag" in list_faults([first], [structs.replace(second, flags=())])
    assert "no reason" in list_faults([first])
    assert "take first" in list_faults(first=(second,))
    assert "budget" in list_faults(settings=PlanSettings(credits=5))
    assert "twice" in list_faults(taken=[0])
    assert "excluded" in list_faults(taken=[2])
    spring = structs.replace(plan.terms[0], season="Spring")
    assert "not offered" in " ".join(
        college.checker.list_faults(structs.replace(plan, terms=(spring,)))
    )


def test_the_checker_detects_a_lab_or_series_out_of_order(college):
    college.add_course("PHY 101", "a", title="Physics I")
    college.add_course("PHY 102", "b", title="Physics II")
    college.add_course("PHY 102L", title="Physics Lab II")
    college.make_plan()
    first, second, lab = map(college.steps.get, ["PHY 101", "PHY 102", "PHY 102L"])

    def list_faults(*step_lists):
        return " ".join(college.checker.list_faults(rearrange_plan(college.last_plan, *step_lists)))

    assert list_faults([first], [second, lab]) == ""
    assert "before its lecture" in list_faults([first, lab], [second])
    assert "series" in list_faults([second, lab], [first])


def test_the_checker_detects_each_unmet_program_requirement(college):
    for code in ("ART 101", "ART 102", "ART 110", "ART 111"):
        college.add_course(code)
    college.add_group("Major", required={"ART 101": 1, "ART 102": 2, "ART 999": 2})
    college.add_group("Studio", options={"ART 110": 2, "ART 111": 2}, choose=1)
    college.add_group("Humanities", choose=1, term=1)
    college.make_plan()
    first, second, elective = map(college.steps.get, ["ART 101", "ART 102", "ART 110"])

    def list_faults(*step_lists, **changes):
        plan = rearrange_plan(college.last_plan, *step_lists, **changes)
        return " ".join(college.checker.list_faults(plan))

    assert list_faults([first], [second, elective]) == ""
    assert "ART 102 is not planned" in list_faults([first], [elective])
    assert "Studio has the wrong number" in list_faults([first], [second])
    assert "term of the map" in list_faults([second], [first, elective])
    assert "Humanities has the wrong number" in list_faults(slots=())
    assert "ART 999 is not shown" in list_faults(slots=())
