"""Main subjects, as opposed to topics and passing mentions."""

import pytest

from syllabridge.courses import assemble_courses
from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import Listing
from syllabridge.skills.syllabi import read_syllabi


@pytest.fixture(scope="module")
def read_taught(starter):
    pipeline = starter.pipeline

    def map_skills(title, description, *other_listings):
        listings = [Listing(title, "AAA 201", description), *other_listings]
        courses, skills = assemble_courses(listings, Problems()), pipeline.base_skills
        syllabi = read_syllabi(courses, skills.matcher, skills.vocabulary, pipeline.subjects)
        return {skills.vocabulary.skills[item.skill].name: item for item in syllabi[0].taught}

    return map_skills


@pytest.mark.parametrize(
    ("title", "description", "expected"),
    [
        ("Mechanics of Soils", "Consolidation and shear strength of soil.", "Soil mechanics"),
        ("Engrg Thermo", "Laws of thermodynamics for engineering: entropy.", "Thermodynamics"),
        ("Taxation of Corporations", "Federal income tax on corporations.", "Corporate taxation"),
    ],
)
def test_main_subject_needs_no_exact_phrase(read_taught, title, description, expected):
    taught = read_taught(title, description)[expected]
    assert taught.main and taught.quote in f"{title}\n{description}"


def test_word_inside_a_subject_name_is_not_a_main_subject(read_taught):
    taught = read_taught("Elementary Linear Algebra", "Matrices, determinants and vector spaces.")
    assert taught["Linear algebra"].main and "Algebra" not in taught


def test_mention_is_a_topic_and_not_the_main_subject(read_taught):
    taught = read_taught("Database Systems", "Design of databases. One unit introduces SQL.")
    assert taught["Databases"].main and not taught["SQL"].main
    assert taught["Databases"].strength > taught["SQL"].strength


@pytest.mark.parametrize(
    ("title", "description", "unexpected"),
    [
        ("History of Western Medicine", "Surgery and medicine since Galen.", "Surgery"),
        ("University Physics", "A calculus-based course on forces and motion.", "Calculus"),
        ("Algebra", "Polynomials, exponents and linear equations.", "Linear algebra"),
    ],
)
def test_history_basis_or_parent_is_not_taught(read_taught, title, description, unexpected):
    assert unexpected not in read_taught(title, description)


def test_result_is_independent_of_other_courses(read_taught):
    course = ("Fluid Mechanics", "Hydrostatics, pipe flow and boundary layers.")
    assert read_taught(*course) == read_taught(*course, Listing("Fluid Power", "BBB 300", "Pumps."))
