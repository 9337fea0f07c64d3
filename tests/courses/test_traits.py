"""Course traits, inferred from catalog entries."""

import pytest

from syllabridge.courses import assemble_courses
from syllabridge.courses.traits import infer_course_traits
from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import Listing

FLAGS = [
    "remedial",
    "placement",
    "noncredit",
    "placeholder",
    "clock_hours",
    "service",
    "honors",
    "restricted",
]


def infer_traits(*listings):
    """Return each course's traits by its key, and the keys in order."""
    ordinary = [
        Listing(f"Topic {letter}x", f"GEN 10{n}", credits=3) for n, letter in enumerate("abcde")
    ]
    courses = assemble_courses([*ordinary, *listings], Problems())
    keys = [course.key for course in courses]
    return dict(zip(keys, infer_course_traits(courses), strict=True)), keys


@pytest.mark.parametrize(
    ("code", "title", "fields", "expected"),
    [
        ("MAT 096", "Intermediate Algebra", {}, {"remedial", "placement"}),
        ("ENG 0015", "Essentials of Writing", {}, {"remedial", "placement"}),
        ("MAT 140", "Precalculus", {}, {"placement"}),
        ("MAT 240", "Linear Algebra", {}, set()),
        ("PSY 120", "Developmental Psychology", {}, set()),
        ("CED 101", "Gardening", {"credits": 0}, {"noncredit"}),
        ("BIO 390", "Research", {"credits": 0, "credits_text": "0 to 4"}, set()),
        ("BIO ELECT", "Biology", {}, {"placeholder"}),
        ("BIO 1XX", "Biology", {}, {"placeholder"}),
        ("ENG 120", "Software Testing", {}, set()),
        ("WLD 070", "Welding", {"credits": 225}, {"clock_hours"}),
        ("EDU 490", "Student Teaching", {"credits": 15}, set()),
        ("STA 130", "Statistics for Engineers", {}, {"service"}),
        ("ART 130", "Drawing", {"description": "Intended for non-art majors."}, {"service"}),
        ("GEO 130", "Geology", {"description": "For majors and non-majors."}, set()),
        ("CHM 130", "Honors Chemistry", {}, {"honors"}),
        ("NUR 130", "IV Therapy for LPNs", {}, {"restricted"}),
        ("NUR 131", "Triage", {"prerequisites": "A current RN license."}, {"restricted"}),
        ("NUR 132", "Basics", {"prerequisites": "Admission to the nursing program."}, set()),
        ("TRK 101", "Driving", {"prerequisites": "A valid driver's license."}, set()),
    ],
)
def test_flags(code, title, fields, expected):
    traits, _ = infer_traits(Listing(title, code, **{"credits": 3} | fields))
    assert {flag for flag in FLAGS if getattr(traits[code], flag)} == expected


def test_a_short_course_among_clock_hour_courses_is_in_clock_hours():
    hours = {"LAW 010": 12, "LAW 020": 64, "LAW 030": 80, "LAW 110": 12}
    traits, _ = infer_traits(*(Listing(code, code, credits=value) for code, value in hours.items()))
    assert [traits[code].clock_hours for code in hours] == [True, True, True, False]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("", 1),
        ("GEN 100 and sophomore standing", 2),
        ("Junior or senior standing, or consent of instructor", 3),
        ("GEN 100 or graduate standing", 1),
        ("Graduate standing", 5),
    ],
)
def test_class_standing(rule, expected):
    traits, _ = infer_traits(Listing("Ethics", "PHI 200", prerequisites=rule))
    assert traits["PHI 200"].min_year == expected


@pytest.mark.parametrize(
    ("first", "second", "field"),
    [
        ("Physics I: Motion", "Physics II: Fields", "previous"),
        ("Calculus w Geometry I", "Calculus/Geometry II", "previous"),
        ("Welding", "Welding 2", "previous"),
        ("Studio A", "Studio B", "previous"),
        ("Intermediate Spanish II", "Advanced Spanish", "previous"),
        ("Optics", "Optics Laboratory", "lecture"),
        ("Optics", "Optics with Lab", None),
        ("Introduction to Logic", "Logic", None),
    ],
)
def test_series_and_labs(first, second, field):
    traits, keys = infer_traits(Listing(first, "XY 101"), Listing(second, "XY 102"))
    links = {name: getattr(traits["XY 102"], name) for name in ("previous", "lecture")}
    expected = {field: "XY 101"} if field else {}
    assert {name: keys[index] for name, index in links.items() if index is not None} == expected
