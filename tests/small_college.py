"""A few courses and one job, for tests of plans. Skills are letters."""

from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from plan_checker import Checker

from syllabridge.courses import assemble_courses
from syllabridge.courses.traits import infer_course_traits
from syllabridge.diagnostics import Problems
from syllabridge.planning.planner import Planner
from syllabridge.records.advice import Advice, CoreSubject, Demand, Job, Readiness, Recommendation
from syllabridge.records.catalog import Listing
from syllabridge.records.courses import Program, ProgramItem, RequirementGroup
from syllabridge.records.skills import Concept, Origin, Prerequisite, Skill, Syllabus, Taught
from syllabridge.settings import PlanSettings

SKILLS = [Skill(f"Skill {c}", "", (), "", "", (), (), Origin.COLLEGE) for c in ascii_lowercase]


def get_skill_index(letter):
    return ascii_lowercase.index(letter.lower())


def make_syllabus(letters):
    """Return a Syllabus. A lowercase letter is a main subject, and an uppercase one a topic."""
    taught = tuple(
        Taught(get_skill_index(letter), letter, 1, letter.islower(), main=letter.islower())
        for letter in {letter.lower(): letter for letter in letters}.values()
    )
    return Syllabus(taught, (), frozenset(map(get_skill_index, letters)), shell=False, thin=False)


def make_advice(
    skill_weights,
    ranked,
    pinned=(),
    hidden=(),
    core=None,
    readiness=Readiness.FULL,
    score_decay=0.9,
):
    """`skill_weights` maps each letter to its weight, and `core` each letter to its courses."""
    total = sum(skill_weights.values())
    demand = tuple(
        Demand(get_skill_index(letter), weight / total, 2, "", taught=True)
        for letter, weight in skill_weights.items()
    )
    recommendations = tuple(
        Recommendation(course, score_decay**rank, (), "", course in pinned)
        for rank, course in enumerate(ranked)
    )
    subjects = tuple(
        CoreSubject(get_skill_index(letter), tuple(courses))
        for letter, courses in (core or {}).items()
    )
    advice = Advice(Job("Job"), "", 5, 5, (), "", None, demand, (), "", recommendations)
    key = "preparation" if readiness is Readiness.PREPARATORY else "core"
    return replace(advice, hidden=frozenset(hidden), readiness=readiness, **{key: subjects})


def make_concepts(**requires):
    """Return 26 concepts. Each keyword is a skill, and its value holds its prerequisites."""
    return [
        Concept(
            tuple(Prerequisite(get_skill_index(s), Origin.COLLEGE) for s in requires.get(name, "")),
            {},
        )
        for name in ascii_lowercase
    ]


def make_program(groups):
    items = [item for group in groups for item in group.items if item.course is not None]
    required = {item.course for item in items if item.required}
    options = {item.course for item in items} - required
    return Program("Program", tuple(sorted(required)), tuple(sorted(options)), tuple(groups))


def make_planner_and_checker(courses, syllabi, settings, programs=(), concepts=None):
    traits = infer_course_traits(courses)
    concepts = concepts or make_concepts()
    planner = Planner(courses, traits, syllabi, SKILLS, concepts, programs, settings)
    return planner, Checker(courses, traits, syllabi, programs, settings)


@dataclass
class College:
    rows: list = field(default_factory=list)
    teaches: dict = field(default_factory=dict)
    requires: dict = field(default_factory=dict)
    groups: list = field(default_factory=list)
    score_decay: float = 0.9  # the ratio of each recommendation's score to the one before

    def add_course(self, code, teaches="", rule="", **fields):
        title = fields.pop("title", f"About {code}")
        self.rows.append(Listing(title, code, prerequisites=rule, **{"credits": 3} | fields))
        self.teaches[code] = teaches

    def add_group(self, name, required=(), options=(), **fields):
        """Add a group to the one program. `required` and `options` may map codes to terms."""
        items = [
            (code, is_required, codes[code] if isinstance(codes, dict) else None)
            for codes, is_required in ((required, True), (options, False))
            for code in codes
        ]
        self.groups.append((name, items, fields))

    def make_plan(
        self,
        ranked=None,
        *,
        demand=None,
        core=None,
        taken=(),
        pinned=(),
        hidden=(),
        readiness=Readiness.FULL,
        **settings,
    ):
        """Return the checked plan's course codes by term, within the program if there is one.

        `ranked` defaults to every course that teaches a skill, and `demand` to equal weights.
        """
        indices = self._assemble_guide(settings)
        if ranked is None:
            ranked = [code for code, letters in self.teaches.items() if letters]
        skill_weights = demand or dict.fromkeys("".join(self.teaches.values()).lower(), 1)
        lists = [[indices[code] for code in codes] for codes in (ranked, pinned, hidden, taken)]
        subjects = {s: [indices[code] for code in codes] for s, codes in (core or {}).items()}
        self.advice = make_advice(skill_weights, *lists[:3], subjects, readiness, self.score_decay)
        plan = self.planner.plan_job(self.advice, lists[3], 0 if self.groups else None)
        return self._check_plan(plan, self.advice, lists[3])

    def make_program_plan(self, **settings):
        self._assemble_guide(settings)
        return self._check_plan(self.planner.plan_program(0), None, ())

    def get_keys(self, indices):
        return [self.courses[index].key for index in indices]

    def _assemble_guide(self, settings):
        self.courses = assemble_courses(self.rows, Problems())
        indices = {code: n for n, course in enumerate(self.courses) for code in course.codes}
        groups = [
            RequirementGroup(
                name, tuple(ProgramItem(indices.get(item[0]), *item) for item in items), **fields
            )
            for name, items, fields in self.groups
        ]
        self.planner, self.checker = make_planner_and_checker(
            self.courses,
            [make_syllabus(self.teaches[course.key]) for course in self.courses],
            PlanSettings(**settings),
            [make_program(groups)],
            make_concepts(**self.requires),
        )
        return indices

    def _check_plan(self, plan, advice, taken):
        assert self.checker.list_faults(plan, advice, taken) == []
        self.last_plan = plan
        self.steps = {self.courses[s.course].key: s for t in plan.terms for s in t.steps}
        return [sorted(self.get_keys(s.course for s in term.steps)) for term in plan.terms]
