"""Random students go through the browser's planner, and Python's plan checker judges the result."""

import copy
import random
from collections import Counter
from functools import cache

import pytest
from plan_checker import Checker, get_full_rule, list_satisfying_sets

import syllabridge
from syllabridge.records.advice import JobKind
from syllabridge.records.plans import Plan, Step, Term
from syllabridge.site.context import Site
from syllabridge.site.student import write_student_files
from syllabridge.site.tasks import write_assets

SEASONS = ("Winter", "Spring", "Summer", "Fall")
FALL_2027 = 2027 * 4 + 3
TRANSCRIPT_SAMPLE_COUNT = 100

# Returns the plan for a stored state and, if it has questions, the plan after answering them.
BUILD_PLANS = """async ({ moduleUrls, document, answerIndex }) => {
  const modules = await Promise.all(moduleUrls.map((url) => import(url)));
  const { readState, freezeSchedule, loadPlanData, buildPlan } = Object.assign({}, ...modules);
  const { listChecks, listNotes, describeProblem } = Object.assign({}, ...modules);
  const state = readState(document);
  const results = [];
  while (true) {
    const data = await loadPlanData(state);
    const plan = buildPlan(state, data, new Date());
    const frozen = structuredClone(state);
    freezeSchedule(frozen, plan);
    const listTerms = ({ terms }) => terms.map(({ term, steps, slots }) =>
      [term, steps.map(({ course }) => course.id), slots.map(({ key }) => key)]);
    results.push({
      taken: [...state.courses.keys()],
      completed: [...plan.context.transcript.completed],
      program: data.program?.id,
      load: plan.context.load,
      notes: listNotes(plan),
      omitted: plan.omitted,
      questionCount: plan.questions.length,
      layouts: [plan, buildPlan(frozen, data, new Date())].map(listTerms),
      terms: plan.terms.map(({ term, steps, isOverloaded }) => ({
        term,
        isOverloaded,
        steps: steps.map((step) => ({
          id: step.course.id,
          together: step.together,
          checks: listChecks(step),
          problems: step.problems.map((problem) => describeProblem(problem, plan)),
        })),
      })),
    });
    if (!plan.questions.length) return results;
    const { key, options } = plan.questions[0];
    const id = options[answerIndex++ % (options.length + 1)];
    if (id) state.courses.set(id, { id, name: id, status: "taken" });
    else state.declinedChoices.push(key);
  }
}"""


class SamplingChecker(Checker):
    """Samples the transcripts behind the taken courses, of which there are exponentially many."""

    def list_transcripts(self, taken):
        generator, transcripts = random.Random(0), set()
        list_routes = cache(lambda c: list_satisfying_sets(get_full_rule(self.courses[c])))
        for _ in range(TRANSCRIPT_SAMPLE_COUNT):
            passed = list(taken)
            for course in passed:
                required = generator.choice(list_routes(course)) | {self.traits[course].previous}
                passed += sorted(required - {None, *passed})
            transcripts.add(frozenset(passed))
        return list(transcripts)


class ScheduleJudge:
    """Makes random students of one guide, and lists the faults of their schedules."""

    def __init__(self, site):
        self.guide, self.urls = site.guide, site.urls
        self.checker = SamplingChecker.from_guide(site.guide)
        self.indices = {slug: index for index, slug in enumerate(site.urls.course_slugs)}
        self.jobs = [index for index, plan in enumerate(self.guide.plans) if plan.terms]
        self.careers = [j for j in self.jobs if self.guide.jobs[j].job.kind is JobKind.CAREER]

    def make_student(self, generator):
        """Return a stored state. Taken courses come from its own plans and from other plans."""
        jobs = [
            generator.choice(generator.choice([self.careers, self.jobs]))
            for _ in range(generator.randint(1, 3))
        ]
        plans = [self.guide.plans[job] for job in (*jobs, generator.choice(self.careers))]
        pool = sorted({s.course for plan in plans for term in plan.terms for s in term.steps})
        rivals = [r.course for c in pool for r in self.guide.courses[c].requirement.excluded]
        pool += [course for course in rivals if course is not None]
        taken = generator.sample(pool, min(generator.choice([0, 1, 2, 3, 5]), len(pool)))
        return {
            "format": "syllabridge-plan",
            "version": 2,
            "jobs": [{"id": self.urls.job_slugs[job]} for job in jobs],
            "courses": [{"id": self.urls.course_slugs[course]} for course in taken],
            "program": generator.choice(
                [None, "", generator.choice([*self.urls.program_slugs, ""])]
            ),
            "nextTerm": FALL_2027 + generator.choice([0, 0, 2]),
            "load": generator.choice([None, None, 2, 3, 6]),
        }

    def list_faults(self, result):
        taken = [self.indices[slug] for slug in result["taken"]]
        plan = self._convert_plan(result)
        checker = copy.copy(self.checker)
        checker.load, checker.is_load_set = result["load"], False
        faults = [*checker.find_rule_faults(plan, taken), *checker.find_order_faults(plan, taken)]
        if result["layouts"][0] != result["layouts"][1]:
            faults.append("freezing the schedule changes it")
        if any(each["reason"] == "question" for each in result["omitted"]):
            faults += ["a course waits for no question"] * (not result["questionCount"])
        steps = [step for term in result["terms"] for step in term["steps"]]
        shown = {*result["completed"], *(each["id"] for each in (*steps, *result["omitted"]))}
        required = () if plan.program is None else self.guide.programs[plan.program].required
        faults += [f"{c} is dropped" for c in required if self.urls.course_slugs[c] not in shown]
        for step in (step for step in steps if step["problems"]):
            # Only a program may break a rule: by its own contradiction, or by the transcript's.
            course = self.indices[step["id"]]
            if course not in required or not (taken or self._is_contradicted(plan.program, course)):
                faults.append(f"{step['id']} is proposed with {step['problems']}")
        return faults

    def _is_contradicted(self, program, course):
        """Return whether Python's own plan for `program` reports that `course` breaks a rule."""
        notes = self.guide.program_plans[program].notes
        key = self.guide.courses[course].key
        return any(key in note for note in notes if note.startswith("The program requires"))

    def _convert_plan(self, result):
        """Return the schedule as a `Plan`. Its flags and notes are those that the page shows."""
        terms, notes = [], list(result["notes"])
        for term in (term for term in result["terms"] if term["steps"]):
            steps = []
            for step in term["steps"]:
                course = self.indices[step["id"]]
                flags = [*(f"cannot meet: {text}" for text in step["problems"]), *step["checks"]]
                flags += ["over the load"] * term["isOverloaded"]
                notes += [self.guide.courses[course].key] * bool(step["problems"])
                together = tuple(self.indices[slug] for slug in step["together"])
                steps.append(Step(course, (), (), together, tuple(flags)))
            credits = sum(
                self.guide.courses[step.course].credits or 0
                for step in steps
                if not self.guide.traits[step.course].clock_hours
            )
            year = (term["term"] - FALL_2027) // 4 + 1
            terms.append(Term(SEASONS[term["term"] % 4], tuple(steps), year, credits=credits))
        slug = result["program"]
        program = None if slug is None else self.urls.program_slugs.index(slug)
        return Plan(tuple(terms), program=program, notes=tuple(notes))


def check_random_students(page, host, guide, directory, student_count):
    site = Site(guide, directory / "guide", directory, "", {})
    write_assets(site)
    write_student_files(site)
    url = f"{host(directory)}guide/"
    page.goto(f"{url}my-plan/")
    names = ("student-state.js", "student-data.js", "student-planner.js", "my-plan-text.js")
    module_urls = [url + site.assets.get_url(name) for name in names]
    judge, totals, failures = ScheduleJudge(site), Counter(), []
    for seed in range(student_count):
        document = judge.make_student(random.Random(seed))
        document["load"] = document["load"] and document["load"] * judge.checker.typical_size
        request = {"moduleUrls": module_urls, "document": document, "answerIndex": seed}
        for result in page.evaluate(BUILD_PLANS, request):
            steps = [step for term in result["terms"] for step in term["steps"]]
            totals.update(
                schedules=1,
                courses=len(steps),
                with_questions=bool(result["questionCount"]),
                reported_problems=sum(bool(step["problems"]) for step in steps),
            )
            if faults := judge.list_faults(result):
                failures.append((seed, result["program"], result["taken"], faults))
    print(dict(totals))
    assert not failures, "\n".join(map(str, failures))
    assert totals["courses"] > 5 * totals["schedules"]


def test_the_checker_accepts_every_schedule_on_the_starter(page, host, starter, tmp_path):
    check_random_students(page, host, starter.guide(), tmp_path, 40)


@pytest.mark.slow
@pytest.mark.parametrize("catalog", ["university", "polytechnic-programs"])
def test_the_checker_accepts_every_schedule_on_real_catalogs(
    page, host, shared_data, tmp_path, catalog
):
    guide = syllabridge.Adviser(shared_data / "catalogs" / catalog).guide()
    check_random_students(page, host, guide, tmp_path, 300)
