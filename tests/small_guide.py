"""A small literal Guide with an example of every feature that a page can display."""

from datetime import date

from syllabridge.records.advice import Advice, Credential, Demand, Job, Reason, Recommendation
from syllabridge.records.catalog import Level, Outlook
from syllabridge.records.courses import Course, Program
from syllabridge.records.guide import Guide, Sources
from syllabridge.records.plans import Plan, Step, Term
from syllabridge.records.rules import All, AtLeast, Condition, CourseRule, Requirement
from syllabridge.records.skills import (
    Concept,
    Origin,
    Preparation,
    Prerequisite,
    Skill,
    Syllabus,
    Taught,
)
from syllabridge.records.traits import CourseTraits
from syllabridge.settings import Settings

DATABASES, SQL, SETS, ALGEBRA, STATISTICS, TABLEAU, UNUSED, CARE = range(8)
MATH, INTRO, DATA, STATS, WARD = range(5)


def make_small_guide(prefix="", **settings):
    """Prepend `prefix` to every name and text. The last job is past the page budget."""
    skills, concepts = _make_skills(prefix)
    courses, syllabi = _make_courses(prefix)
    jobs, plans = _make_jobs(prefix)
    return Guide(
        settings=Settings(
            **{"title": f"{prefix}Elm College", "year": "2026-27", "job_pages": 3} | settings
        ),
        sources=Sources(115, 4, 63, 1, "O*NET 30.1", "built-in"),
        courses=courses,
        syllabi=syllabi,
        programs=(
            Program(f"{prefix}Data Studies", (DATA,), (STATS,)),
            Program(f"{prefix}Care Studies", (WARD,), ()),
        ),
        skills=skills,
        concepts=concepts,
        jobs=jobs,
        plans=plans,
        traits=(CourseTraits(),) * len(courses),
    )


def _make_skills(prefix):
    def make_skill(name, field="Computing", broader=()):
        description, aliases = f"{prefix}All about {name}.", (f"{prefix}{name} basics",)
        return Skill(
            prefix + name, description, aliases, prefix + field, "", broader, (), Origin.VOCABULARY
        )

    skills = (
        make_skill("Databases"),
        make_skill("SQL", broader=(DATABASES,)),
        make_skill("Set theory", "Mathematics"),
        make_skill("Algebra", "Mathematics"),
        make_skill("Statistics", "Mathematics"),
        make_skill("Tableau"),
        make_skill("Falconry", "Leisure"),
        make_skill("Patient care", "Health"),
    )
    math, intro = Preparation(MATH, 2, (SETS,)), Preparation(INTRO, 1, (DATABASES,))
    concepts = [Concept((), {})] * len(skills)
    concepts[SQL] = Concept(
        (Prerequisite(DATABASES, Origin.COLLEGE), Prerequisite(SETS, Origin.INFERRED)),
        {None: (math, intro), Level.BEGINNER: (math,), Level.INTERMEDIATE: (intro,)},
    )
    concepts[SETS] = Concept((Prerequisite(ALGEBRA, Origin.VOCABULARY),), {})
    return skills, tuple(concepts)


def _make_courses(prefix):
    def make_course(codes, title, level, requirement=Requirement(), unlocks=()):  # noqa: B008
        codes, text = tuple(prefix + code for code in codes), f"{prefix}We study {title.lower()}."
        departments = tuple(code.rpartition(" ")[0] for code in codes)
        return Course(
            *(codes[0], codes, prefix + title, text, (text,), departments, level, False, 3, "3"),
            *(("Fall",), requirement, unlocks),
        )

    math = CourseRule(f"{prefix}MTH 101", grade="B", course=MATH)
    alternatives = AtLeast(
        1, (CourseRule(f"{prefix}CS 200", course=INTRO), Condition(f"{prefix}instructor consent"))
    )
    rule = Requirement(
        f"{prefix}MTH 101 (B or better), ENG 999, and CS 200 or instructor consent.",
        All((math, CourseRule(f"{prefix}ENG 999"), alternatives)),
        excluded=(CourseRule(f"{prefix}MTH 300", course=STATS),),
    )
    courses = (
        make_course(["MTH 101"], "Sets and Logic", Level.BEGINNER, unlocks=(DATA,)),
        make_course(["CS 200"], "Information Systems", Level.INTERMEDIATE, unlocks=(DATA,)),
        make_course(["CS 340", "LIN 340"], "Database Systems", Level.ADVANCED, rule),
        make_course(
            ["MTH 300"], "Statistics", Level.ADVANCED, Requirement(f"{prefix}A or B) and C", None)
        ),
        make_course(["NUR 110"], "Ward Practice", Level.BEGINNER),
    )
    syllabi = tuple(
        Syllabus(
            (Taught(skill, item.description, 1, False, main=True),),
            assumed,
            frozenset({skill}),
            False,
            False,
        )
        for item, skill, assumed in zip(
            courses,
            (SETS, DATABASES, SQL, STATISTICS, CARE),
            ((), (), (SETS,), (), ()),
            strict=True,
        )
    )
    return courses, syllabi


def _make_jobs(prefix):
    def make_advice(job, field, postings, demand, recommendations, **fields):
        defaults = {"borrowed": (), "source": "", "dates": None, "credentials": (), "caution": ""}
        return Advice(
            job,
            prefix + field,
            postings,
            postings // 2,
            **(defaults | fields),
            demand=demand,
            recommendations=recommendations,
        )

    def make_recommendation(course, skill, demand, relation="same", **fields):
        reason = Reason(skill, f"{prefix}We study course {course}.", demand, relation)
        return Recommendation(
            course, 1 / (course + 1), (reason,), f"{prefix}It teaches that.", **fields
        )

    sql, statistics = Demand(SQL, 0.5, 41, "", True), Demand(STATISTICS, 0.3, 30, "", True)
    care = Demand(CARE, 1, 0, f"{prefix}Monitor and record symptoms.", True)
    demand = (sql, statistics, Demand(TABLEAU, 0.2, 22, "", False))
    recommendations = (
        make_recommendation(DATA, SQL, sql, pinned=True, note=f"{prefix}Take it early."),
        make_recommendation(STATS, STATISTICS, statistics),
        make_recommendation(INTRO, DATABASES, sql, "broader"),
    )
    outlook = Outlook(
        "29-1141",
        f"{prefix}Nurses",
        93600,
        4.9,
        189100,
        f"{prefix}Degree",
        "2024",
        "2024-34",
        f"{prefix}BLS",
    )
    jobs = (
        make_advice(
            Job(
                f"{prefix}Data Analyst",
                (f"{prefix}Sr. Data Analyst II", f"{prefix}BI Analyst"),
                103,
            ),
            *("Computing", 103, demand, recommendations),
            dates=(date(2024, 3, 1), date(2025, 6, 9)),
            credentials=(Credential(f"{prefix}Bachelor's degree", "degree", 77),),
        ),
        make_advice(
            Job(
                f"{prefix}Nurse",
                (f"{prefix}RN",),
                9,
                "29-1141.00",
                (),
                f"{prefix}Cares for patients.",
            ),
            *("Health", 9, (care,), (make_recommendation(WARD, CARE, care),)),
            source="O*NET 30.1",
            caution=f"{prefix}This job needs a licence.",
            outlook=outlook,
        ),
        make_advice(Job(f"{prefix}Juggler", (f"{prefix}Juggler",), 2), "", 2, (), ()),
        make_advice(
            Job(f"{prefix}Report Writer", (f"{prefix}Report Writer I",), 1),
            *("Computing", 104, demand, recommendations),
            borrowed=(f"{prefix}Data Analyst",),
        ),
    )
    first = Term("Fall", (Step(MATH, (), (DATA,), (), ()), Step(INTRO, (), (DATA,), (), ())), 1)
    second = Term("Spring", (Step(DATA, (SQL,), (), (), (f"{prefix}Also needs ENG 999.",)),), 1)
    plan = Plan((first, second), 0.5, first=first.steps)
    return jobs, (plan, Plan(), Plan(), plan)
