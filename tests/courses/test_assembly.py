"""Assembly of courses and programs from a catalog's rows."""

import random

import pytest

from syllabridge.courses import CourseFinder, assemble_courses
from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.pipeline.cache import ItemCache
from syllabridge.records.catalog import Level, Listing
from syllabridge.records.rules import All, AtLeast, Condition, CourseRule, list_course_rules


def assemble_rows(*listings):
    problems = Problems()
    courses = assemble_courses(listings, problems)
    return {course.key: course for course in courses}, list(map(str, problems.warnings))


def make_row(code, prerequisites="", **fields):
    return Listing(fields.pop("title", f"On {code}"), code, prerequisites=prerequisites, **fields)


def test_either_cross_listed_code_satisfies_a_rule():
    courses, warnings = assemble_rows(
        make_row("CSC 340", title="Language", same_as=("lin340",)),
        make_row("LIN 340", title="Language"),
        make_row("NLP 400", "CSC 340"),
        make_row("NLP 410", "lin-340 or CSC 340"),
    )
    assert courses["CSC 340"].codes == ("CSC 340", "LIN 340")
    assert courses["CSC 340"].departments == ("CSC", "LIN")
    assert courses["NLP 400"].requirement.rule == CourseRule("CSC 340", course=0)
    assert courses["NLP 410"].requirement.rule == CourseRule("LIN 340", course=0)
    assert courses["CSC 340"].unlocks == (1, 2)
    assert not warnings


def test_referring_row_merges_into_the_primary_row():
    courses, _ = assemble_rows(
        make_row("CSE 401", title="Numerics", description="Same as MTH 450. See MTH 450."),
        make_row("MTH 450", title="Numerics", description="Rounding. Same as CSE 401 and ECE 491."),
    )
    (course,) = courses.values()
    assert course.codes == ("MTH 450", "CSE 401", "ECE 491")
    assert course.content == ("Rounding.",)


def test_mistyped_cross_listing_does_not_merge_different_courses():
    courses, warnings = assemble_rows(
        make_row("EDU 403", title="Early Schools", description="Monks. (Also offered as HIS 440.)"),
        make_row("HIS 440", title="Roman Republic", description="Consuls and tribunes."),
    )
    assert [course.codes for course in courses.values()] == [("EDU 403",), ("HIS 440",)]
    assert "kept apart" in warnings[0]


def test_equal_number_alone_does_not_confirm_a_cross_listing():
    courses, _ = assemble_rows(
        make_row("ANT 140", title="Bodies in Rain", description="Medicine.", same_as=("GEO 140",)),
        make_row("GEO 140", title="Latin Geographies", description="Borders."),
    )
    assert len(courses) == 2


DUPLICATE_TITLES = [
    Listing("Statistics", description="Means.", provider="North"),
    Listing("statistics", description="Means. ", provider="North"),
    Listing("Statistics", description="Means.", provider="South"),
    Listing("Spanish", description="Level 1 of the language."),
    Listing("Spanish", description="Level 2 of the language."),
    Listing("C"),
    Listing("C++"),
]


def test_rows_without_codes_merge_only_if_duplicates():
    courses, _ = assemble_rows(*DUPLICATE_TITLES)
    assert len(courses) == 6
    assert courses["Statistics (South)"].departments == ("South",)
    assert set(
        assemble_rows(*DUPLICATE_TITLES, Listing("Spanish", description="Level 3."))[0]
    ) > set(courses)


def test_result_is_independent_of_row_order():
    rows = [
        *DUPLICATE_TITLES,
        make_row("ART 100", "ART 200", title="Ink", same_as=("DES 100",)),
        make_row("DES 100", title="Ink", same_as=("ART 100",)),
        make_row("ART 200", "ART 100", credits=3),
        make_row("ART 200", "ART 100", credits=4),
    ]
    for seed in range(5):
        assert assemble_rows(*random.Random(seed).sample(rows, len(rows))) == assemble_rows(*rows)


@pytest.mark.parametrize(
    "notice",
    [
        "Prerequisite: Statistics or consent of instructor.",
        "(Formerly Computer Science 17.)",
        "3 undergraduate hours. No graduate credit.",
        "May be repeated to a maximum of 8 hours.",
        "Approved for S/U grading only.",
        "Students are billed a materials fee of $40.",
        "Enrollment is restricted to chemistry majors.",
        "Credit is not given for both ART 100 and ART 101.",
        "Instructor: Ada Example.",
        "ART 101 is strongly recommended.",
    ],
)
def test_content_excludes_notices(notice):
    description = f"Ink, e.g. Sumi. Brushes. {notice} Paper in the U.S. Midwest."
    courses, _ = assemble_rows(make_row("ART 100", description=description))
    assert courses["ART 100"].content == ("Ink, e.g. Sumi. Brushes.", "Paper in the U.S. Midwest.")


def test_content_keeps_sentences_about_credit_fees_or_grading():
    description = "Credit risk and bank fees. Grading of lumber. Consent in medical ethics."
    assert assemble_rows(make_row("FIN 100", description=description))[0]["FIN 100"].content == (
        description,
    )


def test_requirements_are_extracted_from_a_description():
    description = "Ledgers Prerequisite: ACC 101 or 105. ACC 110 is recommended."
    courses, _ = assemble_rows(
        make_row("ACC 101"), make_row("ACC 105"), make_row("ACC 200", description=description)
    )
    course = courses["ACC 200"]
    assert course.content == ("Ledgers",)
    assert course.requirement.rule == AtLeast(
        1, (CourseRule("ACC 101", course=0), CourseRule("ACC 105", course=1))
    )
    assert course.requirement.recommended == (CourseRule("ACC 110"),)


def test_rule_may_name_a_course_by_title():
    courses, _ = assemble_rows(
        Listing("Basic Knots"), Listing("Rigging", prerequisites="Basic knots")
    )
    assert courses["Basic Knots"].unlocks == (1,)


def test_unknown_codes_and_ambiguous_rules_are_reported_with_their_row():
    courses, warnings = assemble_rows(
        make_row("ENG 199"),
        make_row("ENG 300", "ENG 999", source_location=SourceLocation("courses.csv", 3)),
        make_row(
            "ENG 310",
            "ENG 199 or 102) and MTH 120",
            source_location=SourceLocation("courses.csv", 4),
        ),
        make_row("ENG 320", "ENG 199", corequisites="ENG 300 unless abroad"),
    )
    assert courses["ENG 300"].requirement.rule == CourseRule("ENG 999", course=None)
    assert warnings[0] == (
        "courses.csv, row 3: ENG 300 requires ENG 999, which is not in the catalog. "
        "Did you mean ENG 199? It is shown as plain text."
    )
    assert courses["ENG 310"].requirement.rule is None
    assert warnings[1].startswith("courses.csv, row 4: The requirements of ENG 310 have no sure")
    assert courses["ENG 320"].requirement.rule == CourseRule("ENG 199", course=0)
    assert "ENG 320 have no sure" in warnings[2]


def test_exclusions_are_symmetric():
    courses, _ = assemble_rows(
        make_row("MTH 205", "No credit if you passed STA 205."), make_row("STA 205")
    )
    assert courses["MTH 205"].requirement.excluded == (CourseRule("STA 205", course=1),)
    assert courses["STA 205"].requirement.excluded == (CourseRule("MTH 205", course=0),)


def test_course_does_not_exclude_its_dependent_course():
    courses, _ = assemble_rows(
        make_row("KOR 101", "Not open to students with credit for KOR 201."),
        make_row("KOR 102", "KOR 101"),
        make_row("KOR 201", "KOR 102"),
    )
    assert not any(course.requirement.excluded for course in courses.values())


def test_unsatisfiable_cycle_is_reported_and_broken():
    courses, warnings = assemble_rows(
        make_row("MTH 101", "MTH 102"),
        make_row("MTH 102", "MTH 101"),
        make_row("MTH 050", "MTH 102"),
    )
    (warning,) = warnings
    assert "MTH 101 requires MTH 102, which requires MTH 101" in warning
    assert "from MTH 101 to MTH 102 was dropped" in warning
    assert courses["MTH 101"].requirement.rule == Condition("MTH 102")
    assert courses["MTH 102"].requirement.rule == CourseRule("MTH 101", course=1)


def test_satisfiable_cycles_are_kept():
    sentence = "CHM 310 and CHM 311 must be taken concurrently."
    courses, warnings = assemble_rows(
        make_row("CHM 210", corequisites="CHM 210L"),
        make_row("CHM 210L", corequisites="CHM 210"),
        make_row("CHM 310", sentence),
        make_row("CHM 311", sentence),
        make_row("MTH 101", "MTH 102 or CHM 210"),
        make_row("MTH 102", "MTH 101"),
    )
    assert not warnings
    assert courses["CHM 210"].requirement.rule == All()
    assert list_course_rules(courses["CHM 210L"].requirement.corequisite) == [
        CourseRule("CHM 210", course=0)
    ]
    assert courses["CHM 310"].requirement.rule == CourseRule("CHM 311", concurrent=True, course=3)


@pytest.mark.parametrize(
    ("codes", "prerequisites", "expected"),
    [
        ("A 101,A 250,A 399,A 450,A 520", {}, "BIIAG"),
        ("A 1010,A 2500,A 4500,A 6200", {}, "BIAG"),
        ("A 10,A 80,A 130,A 210", {"A 210": "For graduate students."}, "BBIG"),
        ("A 095,A 101,A 210,A 950", {}, "BBIA"),
        ("A 301,A 520,A 720", {"A 520": "Junior standing."}, "IAG"),
        ("18.01,18.901,21W.755", {}, "BII"),
        ("101,540", {}, "--"),
    ],
)
def test_levels_follow_the_catalog_numbering(codes, prerequisites, expected):
    courses, _ = assemble_rows(
        *(make_row(code, prerequisites.get(code, "")) for code in codes.split(","))
    )
    actual = [courses[code] for code in codes.split(",")]
    assert (
        "".join("G" if course.graduate else (course.level or "-")[0] for course in actual)
        == expected
    )


def test_explicit_level_overrides_the_numbering():
    courses, _ = assemble_rows(
        make_row("ART 300"), make_row("ART 550", level=Level.BEGINNER, graduate=False)
    )
    assert (courses["ART 550"].level, courses["ART 550"].graduate) == (Level.BEGINNER, False)


def test_finder_matches_code_label_or_unique_title():
    courses, _ = assemble_rows(
        make_row("1.11", title="Topics"),
        make_row("11.1", title="Topics"),
        make_row("BIO 210", title="Cells"),
    )
    finder = CourseFinder(list(courses.values()))
    queries = ["11.1", "bio-210", "cells", "BIO 210 Cells", "Topics", "BIO 211"]
    assert [finder.find_course(name) for name in queries] == [1, 2, 2, 2, None, None]
    assert finder.names == ["1.11", "11.1", "BIO 210", "Cells"]


def test_item_cache_does_not_change_the_result(tmp_path):
    item_cache = ItemCache("rules", str(tmp_path))
    rule = Listing("Genes", "BIO 210", "Heredity. Prerequisite: Chem 101 or 102.")
    cells, chemistry = Listing("Cells", "BIO 110"), Listing("Atoms", "CHEM 101")
    changed = Listing("Genes", "BIO 210", "Heredity. Prerequisite: BIO 110.")
    for rows in ([rule, cells], [rule, cells, chemistry], [changed, cells], [rule, cells]):
        assert assemble_courses(rows, Problems(), item_cache) == assemble_courses(rows, Problems())


def test_honors_code_is_not_the_primary_code():
    courses, _ = assemble_rows(
        make_row("HNRS 141", title="Calculus", same_as=("MATH 141",)),
        make_row("MATH 141", title="Calculus"),
    )
    assert [course.codes for course in courses.values()] == [("MATH 141", "HNRS 141")]
