import pytest

from syllabridge import Adviser
from syllabridge.courses import assemble_courses
from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import Listing
from syllabridge.skills.syllabi import read_syllabi

COURSES = {
    "CS 1": ("Data Tools", "Assumes Python; does not cover SQL. Covers Tableau dashboards."),
    "CS 2": ("Independent Study", "Work on machine learning under the supervision of faculty."),
    "CS 3": ("Topics in Databases", "Covers SQL, query optimization, data warehousing and ETL."),
    "CS 4": ("Honors Seminar", "For students of computer engineering."),
    "CS 5": ("Modern Computing", "Topics vary from term to term, such as Python."),
    "ART 1": (
        "Asian Film Genres",
        "Studies a variable selection of popular film genres produced and circulated in Asia, such"
        " as horror, musicals and melodrama, and their reception among audiences around the world.",
    ),
}


@pytest.fixture
def syllabi(make_catalog):
    rows = [
        {"code": code, "title": title, "description": text}
        for code, (title, text) in COURSES.items()
    ]
    overrides = [
        {"action": "add skill", "course": "ART 1", "skill": "Technical writing"},
        {"action": "remove skill", "course": "CS 3", "skill": "ETL"},
        {"action": "remove skill", "course": "CS 33", "skill": "SQL"},
    ]
    pipeline = Adviser(make_catalog(courses=rows, overrides=overrides)).pipeline
    by_course = {
        course.key: syllabus
        for course, syllabus in zip(pipeline.courses, pipeline.syllabi, strict=True)
    }
    return by_course, pipeline.vocabulary.names, pipeline.problems


def test_syllabi_reflect_descriptions_and_overrides(syllabi):
    by_course, names, problems = syllabi
    taught = {
        key: {names[item.skill] for item in syllabus.taught} for key, syllabus in by_course.items()
    }

    assert "Tableau" in taught["CS 1"]
    assert not taught["CS 1"] & {"Python", "SQL"}
    assert [names[skill] for skill in by_course["CS 1"].assumed] == ["Python"]

    assert {key for key, syllabus in by_course.items() if syllabus.shell} == {
        "CS 2",
        "CS 4",
        "CS 5",
    }
    assert "Variable selection" not in taught["ART 1"]

    assert "Technical writing" in taught["ART 1"]
    assert "SQL" in taught["CS 3"]
    assert "ETL" not in taught["CS 3"]
    assert ["Did you mean CS 3?" in str(warning) for warning in problems.warnings] == [True]


def test_every_quote_is_verbatim(starter):
    pipeline = starter.pipeline
    quotes = [
        (item.quote, course)
        for course, syllabus in zip(pipeline.courses, pipeline.syllabi, strict=True)
        for item in syllabus.taught
    ]
    assert len(quotes) > 500
    assert [
        quote
        for quote, course in quotes
        if quote not in course.title and quote not in course.description
    ] == []


@pytest.mark.parametrize(
    ("description", "taught", "not_taught"),
    [
        ("Covers optics. For students in engineering, geology and chemistry.", "Optics", "Geology"),
        ("A survey for nursing majors of organic chemistry.", "Organic chemistry", "Nursing"),
        ("For majors in geology who need linear algebra.", "Linear algebra", "Geology"),
        (
            "Introduction to the classification, life histories, adaptations and ecology of fishes,"
            " reptiles, birds and mammals. The laboratory is about the identification of species,"
            " and there are field trips to see the local fauna.",
            "Ecology",
            "Classification algorithms",
        ),
    ],
)
def test_audience_and_other_word_senses_are_not_taught(starter, description, taught, not_taught):
    courses = assemble_courses([Listing("Survey", "SCI 1", description)], Problems())
    skills, subjects = starter.pipeline.base_skills, starter.pipeline.subjects
    (syllabus,) = read_syllabi(courses, skills.matcher, skills.vocabulary, subjects)
    names = {skills.vocabulary.skills[item.skill].name for item in syllabus.taught}
    assert taught in names
    assert not_taught not in names
