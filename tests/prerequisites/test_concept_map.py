import pickle
from dataclasses import replace

import pytest

from syllabridge.diagnostics import SourceLocation
from syllabridge.prerequisites.corpus import compute_relevance
from syllabridge.records.catalog import Action, Level, Listing, Override, Pair, SkillEntry
from syllabridge.records.skills import Origin
from syllabridge.settings import Boosts

LOCATION = SourceLocation("skills.csv", 2)


def make_skill(name, *requires, **fields):
    return SkillEntry(name, requires=requires, source_location=LOCATION, **fields)


def make_course(code, title, description="", **fields):
    return Listing(title, code, description or f"A full course in {title.lower()}.", **fields)


def get_prerequisites(catalog, name):
    return {item.name: item.origin for item in catalog.look_up(name).prerequisites}


def list_course_codes(catalog, name, level=None):
    return [item.course.key for item in catalog.look_up(name, level).courses]


SKILLS = [
    make_skill("Robotics", "Algebra", "Welding"),
    make_skill("Algebra"),
    make_skill("Welding"),
]
COURSES = [
    *(
        make_course(f"MTH 10{n}", "Algebra", f"A full course in algebra, {n} hours.")
        for n in range(1, 9)
    ),
    make_course("MTH 401", "Algebra for Engineers"),
    make_course("WLD 201", "Metal Shop", "Cutting, bending, casting, finishing and some welding."),
    make_course(
        "MTH 199", "Independent Study", "Algebra or another subject, arranged with a tutor."
    ),
    make_course("ROB 301", "Robotics"),
]


def test_a_cycle_is_named_with_the_edge_that_was_dropped(fit_catalog):
    labels = [
        Pair("Limits", "Series", True, SourceLocation("prerequisites.csv", 2)),
        Pair("Series", "Limits", True, SourceLocation("prerequisites.csv", 3)),
    ]
    catalog = fit_catalog([make_skill("Limits"), make_skill("Series")], COURSES, labels)
    (warning,) = catalog.problems.warnings
    assert str(warning).startswith(
        "prerequisites.csv, row 3: Series requires Limits, which requires Series, so no student "
        "could start. The edge from Series to Limits was dropped."
    )
    assert get_prerequisites(catalog, "Limits") == {"Series": Origin.COLLEGE}
    assert get_prerequisites(catalog, "Series") == {}
    reordered = fit_catalog([make_skill("Series"), make_skill("Limits")], COURSES, labels[::-1])
    assert reordered.concept_map.concepts == catalog.concept_map.concepts


def test_an_implied_edge_is_left_out_and_reported(fit_catalog):
    skills = [
        make_skill("Glazing", "Throwing", "Wedging"),
        make_skill("Throwing", "Wedging"),
        make_skill("Wedging"),
    ]
    catalog = fit_catalog(skills, COURSES)
    assert list(get_prerequisites(catalog, "Glazing")) == ["Throwing"]
    assert any("under Throwing" in note.message for note in catalog.problems.found)


def test_precedence_is_overrides_then_labels_then_the_skills_table(fit_catalog):
    labels = [Pair("Robotics", "Welding", False), Pair("Welding", "Algebra", False)]
    overrides = [Override(Action.ACCEPT_PREREQUISITE, skill="welding", prerequisite="algebra")]
    catalog = fit_catalog(SKILLS, COURSES, labels, overrides=overrides)
    assert list(get_prerequisites(catalog, "Robotics")) == ["Algebra"]
    assert list(get_prerequisites(catalog, "Welding")) == ["Algebra"]
    assert catalog.predict_probabilities(labels) == [0, 1]


def test_rows_that_disagree_or_name_no_skill_are_reported(fit_catalog):
    labels = [Pair("Welding", "Algebra", True), Pair("Welding", "Algebra", False)]
    overrides = [Override(Action.REJECT_PREREQUISITE, skill="Robotics", prerequisite="Weldng")]
    catalog = fit_catalog(SKILLS, COURSES, labels, overrides=overrides)
    assert get_prerequisites(catalog, "Welding") == {}
    assert len(catalog.problems.warnings) == 2
    assert any("Did you mean Welding?" in warning.message for warning in catalog.problems.warnings)


def test_a_label_outside_the_vocabulary_is_answered_by_name(fit_catalog):
    catalog = fit_catalog(SKILLS, COURSES, [Pair("Zorbing", "Casting", True)])
    answer = catalog.look_up("zorbing")
    assert not answer.known
    assert [(item.course.key, item.covers) for item in answer.courses] == [
        ("WLD 201", ("Casting",))
    ]


def test_one_prerequisite_does_not_fill_the_list(fit_catalog):
    results = fit_catalog(SKILLS, COURSES, courses=3).look_up("Robotics").courses
    assert sorted(item.covers for item in results) == [("Algebra",), ("Algebra",), ("Welding",)]
    assert [item.score for item in results] == sorted(
        (item.score for item in results), reverse=True
    )


def test_courses_are_filtered_by_level(fit_catalog):
    catalog = fit_catalog(SKILLS, COURSES)
    assert list_course_codes(catalog, "Robotics", Level.ADVANCED) == ["MTH 401"]
    assert list_course_codes(catalog, "Robotics", Level.INTERMEDIATE) == ["WLD 201"]
    assert all(
        code.startswith("MTH 10") for code in list_course_codes(catalog, "Robotics", Level.BEGINNER)
    )


def test_with_no_prerequisite_a_concept_gets_its_own_courses_except_placeholder_and_hidden(
    fit_catalog,
):
    overrides = [
        Override(Action.HIDE_COURSE, course="mth101"),
        Override(Action.HIDE_COURSE, course="MTH 102", job="Welder"),
    ]
    catalog = fit_catalog(SKILLS, COURSES, overrides=overrides, courses=20)
    assert set(list_course_codes(catalog, "Algebra")) == {
        "MTH 401",
        *(f"MTH 10{n}" for n in range(2, 9)),
    }
    assert list_course_codes(catalog, "metal shop") == ["WLD 201"]
    assert list_course_codes(catalog, "???") == []


def test_the_course_that_the_registrar_requires_comes_first_unless_only_text_counts(fit_catalog):
    courses = [*COURSES[:-1], make_course("ROB 301", "Robotics", prerequisites="MTH 107")]
    assert (
        list_course_codes(fit_catalog(SKILLS, courses), "Robotics", Level.BEGINNER)[0] == "MTH 107"
    )
    text_only = fit_catalog(SKILLS, courses, boosts=Boosts(registrar=0))
    first = text_only.look_up("Robotics", Level.BEGINNER).courses[0]
    equation_5 = compute_relevance(text_only.model.course_index.term_index, ["Algebra"])
    assert (first.course.key, first.score) == ("MTH 101", pytest.approx(equation_5[0, 0]))


def test_the_course_that_the_concepts_department_usually_requires_comes_first(fit_catalog):
    courses = [
        *COURSES,
        make_course("ROB 310", "Grippers", prerequisites="MTH 106"),
        make_course("BUS 310", "Pricing", prerequisites="MTH 102"),
        make_course("BUS 320", "Auditing", prerequisites="MTH 102"),
    ]
    codes = list_course_codes(fit_catalog(SKILLS, courses), "Robotics", Level.BEGINNER)
    assert codes[:2] == ["MTH 106", "MTH 102"]


def test_a_part_parent_or_prerequisite_of_a_skill_does_not_cover_it(fit_catalog):
    skills = [
        make_skill("Sculpture", "Pottery"),
        make_skill("Pottery", "Sketching", broader=("Crafts",)),
        *(make_skill(name) for name in ("Crafts", "Sketching")),
        *(make_skill(name, broader=("Pottery",)) for name in ("Glazing", "Burnishing")),
    ]
    titles = ("Glazing", "Burnishing", "Crafts", "Sketching", "Pottery")
    courses = [make_course(f"ART 10{n}", title) for n, title in enumerate(titles)]
    courses.append(make_course("ART 110", "Welding", "Arc joints. Assumes pottery."))
    assert list_course_codes(fit_catalog(skills, courses), "Sculpture") == ["ART 104"]


def test_every_covered_skill_is_in_the_courses_syllabus(starter):
    pipeline = starter.pipeline
    claims = {
        (item.course, skill)
        for concept in pipeline.concept_map.concepts
        for items in concept.courses.values()
        for item in items
        for skill in item.covers
    }
    taught = {(i, item.skill) for i, row in enumerate(pipeline.syllabi) for item in row.taught}
    assert len(claims) > 100
    assert claims <= taught


def test_an_introduction_precedes_its_sequel_even_if_rules_name_the_sequel(fit_catalog):
    courses = [
        make_course("WLD 101", "Welding I"),
        make_course("WLD 102", "Welding II"),
        make_course("ROB 301", "Robotics", prerequisites="WLD 102"),
    ]
    assert list_course_codes(fit_catalog(SKILLS, courses), "Robotics") == ["WLD 101", "WLD 102"]


def test_the_majors_version_precedes_a_service_version_and_a_mention(fit_catalog):
    courses = [
        make_course("WLD 100", "Welding", "A full course in welding, for non-majors."),
        make_course("WLD 105", "Metal Shop", "Cutting, bending, casting and some welding."),
        make_course("WLD 110", "Welding", "A full course in welding, with weekly shop exercises."),
    ]
    assert list_course_codes(fit_catalog(SKILLS, courses), "Robotics")[0] == "WLD 110"


@pytest.mark.parametrize(
    "fields",
    [
        {"description": "A developmental course in algebra."},
        {"description": "This noncredit course is in algebra."},
        {"prerequisites": "Must be currently employed."},
    ],
)
def test_a_remedial_noncredit_or_restricted_course_is_last(fit_catalog, fields):
    courses = [
        make_course("MTH 100", "Algebra", **fields),
        make_course("WLD 201", "Metal Shop", "Cutting, bending, casting and some welding."),
        make_course("ROB 301", "Robotics", prerequisites="MTH 100"),
    ]
    assert list_course_codes(fit_catalog(SKILLS, courses), "Robotics") == ["WLD 201", "MTH 100"]


def test_a_required_course_is_listed_unless_it_teaches_or_follows_the_concept(fit_catalog):
    courses = [
        make_course("ELE 101", "Circuits"),
        make_course("ROB 201", "Robotics", prerequisites="ELE 101"),
        make_course("ROB 250", "Grippers", prerequisites="ROB 201"),
        make_course("ROB 301", "Advanced Robotics", prerequisites="ROB 201 and ROB 250"),
    ]
    results = fit_catalog(SKILLS, courses).look_up("Robotics").courses
    assert [(item.course.key, item.covers) for item in results] == [("ELE 101", ())]
    text_only = fit_catalog(SKILLS, courses, boosts=Boosts(registrar=0))
    assert list_course_codes(text_only, "Robotics") == []


def test_a_course_for_two_prerequisites_is_listed_once_with_both(fit_catalog):
    courses = [*COURSES, make_course("WLD 105", "Algebra and Welding")]
    results = fit_catalog(SKILLS, courses).look_up("Robotics").courses
    (combined_course,) = (item for item in results if item.course.key == "WLD 105")
    assert combined_course.covers == ("Algebra", "Welding")


def test_a_pickled_map_gives_the_same_answers(fit_catalog):
    catalog = fit_catalog(SKILLS, COURSES, [Pair("Welding", "Casting", True)])
    unpickled = replace(
        catalog,
        model=pickle.loads(pickle.dumps(catalog.model)),
        concept_map=pickle.loads(pickle.dumps(catalog.concept_map)),
    )
    for name in ("Robotics", "Welding", "metal shop"):
        assert unpickled.look_up(name) == catalog.look_up(name)
    assert list(get_prerequisites(unpickled, "Welding")) == ["Casting"]


UNDECLARED_SKILLS = [
    make_skill("Neural networks"),
    make_skill("Linear algebra"),
    make_skill("Cake decorating"),
]
CANDIDATES = [Pair("Neural networks", "Linear algebra"), Pair("Neural networks", "Cake decorating")]


def test_only_high_probability_candidates_are_inferred(fit_catalog):
    candidates = [*CANDIDATES, Pair("Linear algebra", "Neural networks")]
    catalog = fit_catalog(UNDECLARED_SKILLS, COURSES, candidates=candidates, confidence=0.7)
    assert get_prerequisites(catalog, "Neural networks") == {"Linear algebra": Origin.INFERRED}
    assert get_prerequisites(catalog, "Linear algebra") == {}


@pytest.mark.parametrize(
    "options",
    [{"infer": False}, {"labels": [Pair("Neural networks", "Linear algebra", False)]}],
)
def test_inference_can_be_disabled(fit_catalog, options):
    catalog = fit_catalog(
        UNDECLARED_SKILLS, COURSES, candidates=CANDIDATES, confidence=0.7, **options
    )
    assert get_prerequisites(catalog, "Neural networks") == {}


def test_a_prerequisite_is_inferred_from_the_registrars_rules(fit_catalog):
    courses = [
        make_course("MTH 210", "Linear Algebra"),
        make_course("CSC 410", "Neural Networks", prerequisites="MTH 210"),
    ]
    catalog = fit_catalog(UNDECLARED_SKILLS, [*COURSES, *courses], confidence=0.7)
    assert get_prerequisites(catalog, "Neural networks") == {"Linear algebra": Origin.INFERRED}


def test_a_narrower_name_requires_its_subject_but_an_introduction_does_not(starter):
    def list_prerequisites(concept):
        return [item.name for item in starter.prerequisites(concept).prerequisites]

    assert "Linear regression" in list_prerequisites("Sparse linear regression")
    assert (
        list_prerequisites("Introduction to microbiology")
        == list_prerequisites("Microbiology")
        != []
    )
    assert "Aerodynamics" in list_prerequisites("Wind turbine aerodynamics")
    assert "Neural networks" in list_prerequisites("Lightweight neural nets")
    assert "Statistics" not in list_prerequisites("Statistics anxiety")
    assert list_prerequisites("xyzzy") == []


def test_a_college_with_no_skills_at_all_is_mapped(fit_catalog):
    catalog = fit_catalog([], COURSES)
    assert catalog.concept_map.concepts == ()
    assert list_course_codes(catalog, "Robotics") == ["ROB 301"]
