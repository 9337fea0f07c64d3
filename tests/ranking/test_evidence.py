"""The default ranker, on catalogs of a few courses."""

import pytest

from syllabridge import Adviser
from syllabridge.records.advice import Readiness

SKILLS = [
    {"name": "SQL", "description": "The query language of relational databases."},
    {"name": "Window functions", "description": "SQL over sliding rows.", "broader": "SQL"},
    {"name": "Data modeling", "description": "Designing tables and their relations."},
    {"name": "Dashboards", "description": "Charts that report on a business."},
    {"name": "Data analysis", "description": "Drawing conclusions from data."},
    {"name": "Statistics", "description": "Inference from samples.", "requires": "Algebra"},
    {"name": "Algebra", "description": "Solving equations.", "broader": "Mathematics"},
    {"name": "Mathematics", "description": "Number and structure."},
    {"name": "Forecasting", "description": "Predicting future values."},
    {"name": "Tort law", "description": "Liability for harm."},
    {"name": "Contract law", "description": "Enforceable agreements."},
    {"name": "Logic", "description": "Valid arguments."},
]
CAREERS = [
    {"name": "Data Analyst", "education": "bachelor", "core": "SQL; Statistics; Data modeling"},
    {
        "name": "Lawyer",
        "education": "professional",
        "degree": "Juris Doctor (JD)",
        "license": "bar admission",
        "core": "Tort law; Contract law",
        "preparation": "Logic",
    },
]
POSTINGS = [
    {"title": "Data Analyst", "employer": f"Firm {index}x", "description": f"You bring {skills}."}
    for index, skills in enumerate(
        ["SQL and dashboards", "dashboards and data analysis", "SQL, data analysis", "dashboards"]
    )
]
DATABASES = "Covers SQL and data modeling for relational databases. " * 4


def make_course(code, title, description="", **columns):
    return {"code": code, "title": title, "description": description or title, **columns}


CORE_COURSES = [make_course("DAT 310", "SQL", DATABASES), make_course("DAT 320", "Statistics")]


@pytest.fixture
def make_adviser(make_catalog):
    def create_adviser(courses, **tables):
        settings = "vocabulary: replace\nbuilt_in_careers: false\n"
        tables = {"skills": SKILLS, "careers": CAREERS, "jobs": POSTINGS, **tables}
        tables = {name: rows for name, rows in tables.items() if rows}
        return Adviser(make_catalog(settings=settings, courses=courses, **tables))

    return create_adviser


def list_keys(adviser, title="Data Analyst"):
    return [each.course.key for each in adviser.recommend(title)[0].courses]


def get_advice(adviser, title="Data Analyst"):
    ranker = adviser.pipeline.ranker
    return next(ranker.advise_jobs([ranker.resolve_title(title)]))


def map_core(adviser):
    names, courses = adviser.pipeline.vocabulary.names, adviser.pipeline.courses
    return {
        names[subject.skill]: [courses[course].key for course in subject.courses]
        for subject in get_advice(adviser).core
    }


def test_courses_alone_give_a_list_from_the_profile(make_adviser):
    (ranking,) = make_adviser(CORE_COURSES, jobs=None).recommend("Senior Data Analyst")
    assert ranking.career == "Data Analyst"
    assert [each.course.key for each in ranking.courses] == ["DAT 310", "DAT 320"]
    assert ranking.courses[0].skills[0].evidence == "a core subject in the college's profile"


def test_list_omits_placeholders_duplicates_and_mere_prerequisites(make_adviser):
    courses = [
        *CORE_COURSES,
        make_course("DAT 311", "Business Databases", DATABASES),
        make_course("DAT 399", "Independent Study", "SQL under the supervision of faculty."),
        make_course("DAT 110", "Algebra"),
        make_course("DAT 220", "Dashboards"),
        make_course("ART 101", "Drawing"),
    ]
    assert sorted(list_keys(make_adviser(courses))) in (
        ["DAT 220", "DAT 310", "DAT 320"],
        ["DAT 220", "DAT 311", "DAT 320"],
    )


def test_indirect_reason_names_its_link_and_source(make_adviser):
    adviser = make_adviser([*CORE_COURSES, make_course("DAT 410", "Window Functions")])
    ranked = {each.course.key: each for each in adviser.recommend("Data Analyst")[0].courses}
    assert ranked["DAT 410"].skills[0].evidence == (
        "part of SQL, a core subject in the college's profile, and in 2 of 4 postings"
    )


def test_reason_is_more_specific_than_the_job(make_adviser):
    courses = [
        *CORE_COURSES,
        make_course("DAT 100", "Data Analysis", "An orientation to data analysis."),
        make_course("DAT 200", "Applied Data Analysis", "Data analysis through forecasting."),
    ]
    ranked = {e.course.key: e for e in make_adviser(courses).recommend("Data Analyst")[0].courses}
    assert "DAT 100" not in ranked
    assert [skill.name for skill in ranked["DAT 200"].skills] == ["Forecasting"]


def test_core_subject_takes_the_majors_series_from_its_start(make_adviser):
    courses = [
        make_course("DAT 101", "Statistics for Non-Majors", "Statistics."),
        make_course("DAT 202", "Statistics II"),
        make_course("DAT 201", "Statistics I"),
        make_course("DAT 601", "Statistics", level="graduate"),
        make_course("DAT 300", "SQL"),
    ]
    assert map_core(make_adviser(courses)) == {
        "SQL": ["DAT 300"],
        "Statistics": ["DAT 201", "DAT 202"],
        "Data modeling": [],
    }


def test_part_or_history_of_a_subject_is_not_that_subject(make_adviser):
    courses = [
        make_course("DAT 410", "Window Functions"),
        make_course("DAT 150", "History of Statistics", "How statistics arose."),
    ]
    assert not any(map_core(make_adviser(courses)).values())


def test_untaught_career_gets_a_notice_and_no_plan(make_adviser):
    adviser = make_adviser([make_course("PHL 101", "Logic"), make_course("DAT 220", "Dashboards")])
    (ranking,) = adviser.recommend("Data Analyst")
    assert ranking.notes == ("This college doesn't prepare for this job.",)
    assert not ranking.courses
    assert not adviser.plan("Data Analyst")[0].terms


@pytest.mark.parametrize(
    ("level", "expected_readiness", "expected_plan"),
    [("graduate", Readiness.PREPARATORY, ["PHL 101"]), ("undergraduate", Readiness.NONE, [])],
)
def test_professional_career_needs_its_professional_school(
    make_adviser, level, expected_readiness, expected_plan
):
    courses = [
        make_course("LAW 601", "Tort Law", level=level),
        make_course("LAW 602", "Contract Law", level=level),
        make_course("PHL 101", "Logic", level="undergraduate"),
    ]
    adviser = make_adviser(courses)
    advice = get_advice(adviser, "Lawyer")
    assert advice.readiness is expected_readiness
    assert "Juris Doctor (JD)" in advice.caution and "bar admission" in advice.caution
    terms = adviser.plan("Lawyer")[0].terms
    assert [each.course.key for term in terms for each in term.courses] == expected_plan


def test_overrides_pin_and_hide_courses_for_a_career_and_its_titles(make_adviser):
    overrides = [
        {"action": "pin course", "job": "Data Analyst", "course": "art101"},
        {"action": "hide course", "job": "Sr. Data Analyst", "course": "DAT 32*"},
    ]
    adviser = make_adviser([*CORE_COURSES, make_course("ART 101", "Drawing")], overrides=overrides)
    assert list_keys(adviser) == list_keys(adviser, "Fraud Data Analyst") == ["ART 101", "DAT 310"]
    assert map_core(adviser)["Statistics"] == []
    explanation = adviser.recommend("Data Analyst")[0].courses[0].explanation
    assert explanation.startswith("The college recommends")


def test_overrides_edit_and_hide_notices(make_adviser):
    overrides = [
        {"action": "hide notice", "job": "Lawyer", "name": "readiness"},
        {"action": "edit notice", "job": "Lawyer", "name": "license", "note": "Pass the bar."},
        {"action": "edit notice", "job": "Lawyer", "note": "See the pre-law adviser."},
        {"action": "hide notice", "job": "Lawyer", "name": "licnese"},
    ]
    adviser = make_adviser([make_course("LAW 201", "Tort Law")], overrides=overrides)
    (ranking,) = adviser.recommend("Lawyer")
    assert ranking.notes[1:] == ("Pass the bar.", "See the pre-law adviser.")
    assert "professional degree" in ranking.notes[0]
    assert list_keys(adviser, "Lawyer") == ["LAW 201"]
    assert any("Did you mean license?" in each.message for each in adviser.check().warnings)


def test_title_with_one_posting_keeps_its_careers_demand(make_adviser):
    odd_posting = {"title": "Fraud Data Analyst", "description": "You bring tort law."}
    adviser = make_adviser(CORE_COURSES, jobs=[*POSTINGS, odd_posting])
    advice, names = get_advice(adviser, "Fraud Data Analyst"), adviser.pipeline.vocabulary.names
    weights = {names[demand.skill]: demand.weight for demand in advice.demand}
    assert weights["SQL"] > weights["Statistics"] > 0 < weights["Tort law"] < 0.25
    assert advice.borrowed == ("Data Analyst",)
