"""The small guide with careers, a specialty, a title, and programs that stack."""

from dataclasses import replace

from small_guide import (
    ALGEBRA,
    DATA,
    DATABASES,
    INTRO,
    MATH,
    SETS,
    SQL,
    STATISTICS,
    STATS,
    TABLEAU,
    UNUSED,
    WARD,
    make_small_guide,
)

from syllabridge.records.advice import CoreSubject, Demand, Job, JobKind, ProgramMatch, Readiness
from syllabridge.records.careers import Career, Education
from syllabridge.records.courses import Program, ProgramItem, RequirementGroup
from syllabridge.records.plans import Plan, Slot, Step, SubjectGap, Term
from syllabridge.records.skills import Taught
from syllabridge.records.traits import CourseTraits

DEGREE, CERTIFICATE, CARE_PROGRAM = range(3)


def make_career_guide(prefix="", **settings):
    """Its jobs are Data Analyst, BI Developer (a specialty), Lawyer and Report Writer (a title)."""
    guide = make_small_guide(prefix, **{"job_pages": 100} | settings)
    courses, syllabi, traits = list(guide.courses), list(guide.syllabi), list(guide.traits)
    courses[WARD] = replace(courses[WARD], credits=225, credits_text="225")
    traits[WARD] = CourseTraits(clock_hours=True)
    taught = (*syllabi[DATA].taught, Taught(DATABASES, f"{prefix}database systems", 1, False))
    syllabi[DATA] = replace(syllabi[DATA], taught=taught, covers=frozenset({SQL, DATABASES}))
    plan = _make_plan(prefix)
    care_map = Plan((Term("", (Step(WARD, (), (), (), ()),), clock_hours=225),), program=2)
    return replace(
        guide,
        courses=tuple(courses),
        syllabi=tuple(syllabi),
        traits=tuple(traits),
        programs=_make_programs(prefix),
        program_plans=(plan, Plan(), care_map),
        jobs=_make_jobs(prefix, guide),
        plans=(plan, plan, Plan(), plan),
    )


def _make_programs(prefix):
    required = [ProgramItem(course, "", True) for course in (MATH, INTRO, DATA)]
    groups = (
        RequirementGroup(
            f"{prefix}Major", (*required, ProgramItem(None, f"{prefix}ENG 999", True))
        ),
        RequirementGroup(f"{prefix}Methods", (ProgramItem(STATS, "", False),), choose=1),
        RequirementGroup(f"{prefix}Humanities", choose_credits=6),
    )
    return (
        Program(
            *(f"{prefix}Data Studies", (MATH, INTRO, DATA), (STATS,), groups),
            *(f"{prefix}Associate of Science", Education.ASSOCIATE),
            url="https://elm.test/apply",
            description=f"{prefix}Study data.",
            total_credits=60,
        ),
        Program(f"{prefix}Data Basics", (MATH, INTRO), (), level=Education.CERTIFICATE),
        Program(f"{prefix}Care Studies", (WARD,), (), level=Education.CERTIFICATE),
    )


def _make_plan(prefix):
    first = Step(INTRO, (), (DATA,), (), (), reason=f"{prefix}Needed for CS 340.")
    elective = Step(STATS, (), (), (), (), reason=f"{prefix}Chosen for Methods.", elective=True)
    return Plan(
        (Term("Fall", (first,), 1, credits=3), Term("Spring", (elective,), 1, credits=3)),
        program=DEGREE,
        slots=(
            Slot(f"{prefix}Humanities", credits=6, term=1),
            Slot(f"{prefix}ENG 999", missing=True),
        ),
        gaps=(SubjectGap(SETS, MATH), SubjectGap(ALGEBRA, None)),
        first=(first,),
        notes=(f"{prefix}Take the placement test.",),
        subjects=(SQL,),
    )


def _make_jobs(prefix, guide):
    base, nurse, juggler, title = guide.jobs
    career = Career(base.job.name, education=Education.ASSOCIATE, core=(SQL, SETS, ALGEBRA))
    analyst = replace(
        base,
        job=replace(
            base.job,
            career=career,
            kind=JobKind.CAREER,
            description=f"{prefix}Answers questions with data.",
            former_names=(f"{prefix}Data Wrangler",),
        ),
        core=(
            CoreSubject(SQL, (DATA,), f"{prefix}We study database systems."),
            CoreSubject(SETS, (MATH,), f"{prefix}Sets and Logic"),
            CoreSubject(ALGEBRA, ()),
        ),
        demand=(
            Demand(SQL, 0.4, 41, "", True, core=True),
            Demand(STATISTICS, 0.3, 60, "", True, restates_job=True),
            Demand(TABLEAU, 0.3, 22, "", False),
        ),
        department=f"{prefix}CS",
        programs=(ProgramMatch(DEGREE, 2, "cip"), ProgramMatch(CERTIFICATE, 1, "name")),
        outlook=nurse.outlook,
    )
    specialty = Job(f"{prefix}BI Developer", postings=20, career=career, kind=JobKind.SPECIALTY)
    law = Career(f"{prefix}Lawyer", education=Education.PROFESSIONAL)
    lawyer = replace(
        juggler,
        job=Job(law.name, career=law, kind=JobKind.CAREER),
        field=base.field,
        readiness=Readiness.PARTIAL,
        caution=f"{prefix}This college doesn't prepare for this job.",
        recommendations=base.recommendations[1:2],
        core=(CoreSubject(UNUSED, ()),),
        preparation=(CoreSubject(SETS, (MATH,), ""),),
    )
    title = replace(analyst, job=replace(title.job, career=career))
    return analyst, replace(analyst, job=specialty), lawyer, title
