"""Requirement sentences and their expected rules."""

from copy import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from syllabridge.records.rules import All, AtLeast, Condition, CourseRule, list_course_rules
from syllabridge.requirements.parser import parse_requirement


def format_compact(rule):
    """Format `rule` on one line: & and |, * for concurrent, [grade], <kind or text> for others."""
    if isinstance(rule, CourseRule):
        return rule.code + "*" * rule.concurrent + (f"[{rule.grade}]" if rule.grade else "")
    if isinstance(rule, Condition):
        return f"<{rule.kind or rule.text}>"
    parts = [
        f"({format_compact(part)})" if isinstance(part, All | AtLeast) else format_compact(part)
        for part in rule.parts
    ]
    if isinstance(rule, All):
        return " & ".join(parts)
    return " | ".join(parts) if rule.count == 1 else f"{rule.count} of {', '.join(parts)}"


def parse_cases(text):
    return [tuple(map(str.strip, row.split("=>"))) for row in text.strip().split("\n\n")]


CASES = parse_cases("""
BIO 110/BIO 115 and CHM 101/CHM 105 => (BIO 110 | BIO 115) & (CHM 101 | CHM 105)

(GEO 101 or 102 or 105) and MTH 120 => (GEO 101 | GEO 102 | GEO 105) & MTH 120

ART 100 or ART 105; DES 110 => (ART 100 | ART 105) & DES 110

ART 100, ART 105, or ART 107 => ART 100 | ART 105 | ART 107

ART 100, 105 or 107 => ART 100 | ART 105 | ART 107

ART 100, ART 105 => ART 100 & ART 105

Any two of MUS 110, MUS 120, MUS 130 => 2 of MUS 110, MUS 120, MUS 130

Two courses from MUS 110, 120 and 130; ART 100 => (2 of MUS 110, MUS 120, MUS 130) & ART 100

Two of (MUS 110, MUS 120, MUS 130) => 2 of MUS 110, MUS 120, MUS 130

MTH 151, which may be taken in the same term => MTH 151*

Third-year standing and ECO 201 (B or better) or equivalent
=> <standing> & (ECO 201[B] | <equivalent>)

(WRT 200 or instructor consent) and STA 210 => (WRT 200 | <consent>) & STA 210

WRT 200 and STA 210, or permission of the dean or chair => (WRT 200 & STA 210) | <consent>

WRT 200. If prerequisites are not satisfied, permission of the Department is required.
=> WRT 200 | <consent>

WRT 200. Students who lack the prerequisite must obtain consent. => WRT 200 | <consent>

WRT 200, STA 210 previously or concurrently => WRT 200* & STA 210*

ART 100; WRT 200 or STA 210 previously or concurrently => ART 100 & (WRT 200* | STA 210*)

WRT 200, or equivalent, previously or concurrently => WRT 200* | <equivalent>

WRT 200, with a grade of C\u2011 or higher => WRT 200[C-]

ART 100; WRT 200; STA 210; or equivalent => (ART 100 & WRT 200 & STA 210) | <equivalent>

ART 100; WRT 200; or equivalent; STA 210 => ART 100 & (WRT 200 | <equivalent>) & STA 210

Prerequisite/Corequisite: The following course must be completed previously: ART 100. The following
courses must be completed previously or concurrently: WRT 200; STA 210.
=> ART 100 & WRT 200* & STA 210*

ART 100; WRT 200, STA 210 concurrently => ART 100 & WRT 200* & STA 210*

ART 100. Although not required, it is recommended that students take WRT 200. => ART 100

Junior standing, ART 100 is recommended => <standing>

Préalable: FRA 200 ou FRA 201 => FRA 200 | FRA 201

ART 100. WRT 200, STA 210 are recommended. => ART 100

WRT 200; STA 210; or consent of instructor => (WRT 200 & STA 210) | <consent>

WRT 200; STA 210 or consent of instructor => WRT 200 & (STA 210 | <consent>)

WRT 100; a placement score of 60; or consent => WRT 100 | <a placement score of 60> | <consent>

WRT 200; exceptions by permission of the chair => WRT 200

WRT 200 and STA 210 or equivalents => (WRT 200 & STA 210) | <equivalent>

WRT 200 or WRT 210 with the chair's approval => WRT 200 | (WRT 210 & <consent>)

Junior or senior standing. => <standing>

Sophomore standing and consent of instructor => <standing> & <consent>

Restricted to art, music, or dance majors. => <Restricted to art, music, or dance majors>

45 credits including BIO 110 and 120 => <standing> & BIO 110 & BIO 120

BIO 110, 120, 30 credits => BIO 110 & BIO 120 & <standing>

BIO 110 or 115; and CHM 101; or CHM 105; and MTH 120; and STA 210
=> (BIO 110 | BIO 115) & (CHM 101 | CHM 105) & MTH 120 & STA 210

BIO 110, and CHM 101, CHM 105, or CHM 107 => BIO 110 & (CHM 101 | CHM 105 | CHM 107)

BIO 110, BIO 120, and BIO 130, or BIO 199 => (BIO 110 & BIO 120 & BIO 130) | BIO 199

CHM 101 and MTH 150 or MTH 155 => CHM 101 & (MTH 150 | MTH 155)

CHM 101 and CHM 101L or CHM 150 => (CHM 101 & CHM 101L) | CHM 150

PHY 101 and 102 or PHY 111 and 112 => (PHY 101 & PHY 102) | (PHY 111 & PHY 112)

CHM 101/101L => CHM 101 & CHM 101L

Either PHY 150, or PHY 101 and PHY 102 => PHY 150 | (PHY 101 & PHY 102)

One of ART 100, DES 110 and one of MUS 110, 120 => (ART 100 | DES 110) & (MUS 110 | MUS 120)

One of the following: MTH 150, 141 and 142, or 160 => MTH 150 | (MTH 141 & MTH 142) | MTH 160

One of the following: a B in MTH 100 or 105; a C in MTH 110; MTH 120
=> MTH 100[B] | MTH 105[B] | MTH 110[C] | MTH 120

Either (a) all of MTH 100, MTH 101 or (b) MTH 120 => (MTH 100 & MTH 101) | MTH 120

A grade of C or higher in MAT 150. => MAT 150[C]

A minimum "C-" grade in ACC 101 and 102; ECO 101 => ACC 101[C-] & ACC 102[C-] & ECO 101

ACC 101 and ACC 102, both with a minimum grade of B+ => ACC 101[B+] & ACC 102[B+]

ACC 101 and ACC 102 (C or better) => ACC 101 & ACC 102[C]

2.0 in either E E 215 or B BIO 180 => E E 215[2.0] | B BIO 180[2.0]

Undergraduate level MTH 1113 Minimum Grade of C => MTH 1113[C]

PHY 211; credit or concurrent registration in MTH 241 => PHY 211 & MTH 241*

PHY 211 and MTH 151 or concurrent enrollment in MTH 151 => PHY 211 & MTH 151*

HLT 101 and HLT 105 (HLT 105 may be taken concurrently) => HLT 101 & HLT 105*

HLT 101 and HLT 105. HLT 101 may be taken concurrently. => HLT 101* & HLT 105

Prerequisite or corequisite: MTH 152 or 162 => MTH 152* | MTH 162*

MTH 150 and STA 210. MTH 155 may be substituted for MTH 150. => (MTH 150 | MTH 155) & STA 210

MTH 150 and STA 210. Alternatively, STA 300. => (MTH 150 & STA 210) | STA 300

MTH 150. Students with MTH 250 should take STA 300. => MTH 150

MTH 095 or placement into MTH 110 => MTH 095 | <placement into MTH 110>

MTH 1100 or SAT 600 or QRT 45 => MTH 1100 | <SAT 600 or QRT 45>

SQL or CSC 101 => <SQL> | CSC 101

ACC 101 Money and Banking or ECO 101 - Markets => ACC 101 | ECO 101

STA 201, 203 (formerly 103), or 205 => STA 201 | STA 203 | STA 205

CSC/LIN 340 or 341 => CSC 340 | LIN 340 | CSC 341 | LIN 341

bio110 AND Chm-101 => BIO 110 & CHM 101

(8.01, (18.02/18.C06))/''permission of instructor'' => (8.01 & (18.02 | 18.C06)) | <consent>

A GPA of 3.25 => <A GPA of 3.25>

15-122 and 21-127 => 15-122 & 21-127

MTH 150 (preferred) or MTH 155 => MTH 150 | MTH 155

MTH 150 WITH A GRADE OF C OR BETTER => MTH 150[C]

MTH 150 and 151, with a minimum "A" grade in each course. => MTH 150[A] & MTH 151[A]

PHY 101 (Mechanics for Engineers) => PHY 101

Graduate standing or PHY 101 and PHY 102 => <standing> | (PHY 101 & PHY 102)

PHY 101. Open only to art (formerly design) majors.
=> PHY 101 & <Open only to art (formerly design) majors>

None. =>

GEO 110 May not be taken concurrently. and GEO 111 May be taken concurrently. => GEO 110 & GEO 111*

GEO 110† and STA 205. † Can be taken in the same term. => GEO 110* & STA 205

BIO 244 and credit or concurrent enrollment in CHM 101, CHM 102, or equivalent
=> BIO 244 & (CHM 101* | CHM 102* | <equivalent>)

Graduate standing, senior in Planning, or consent => <standing> | <standing> | <consent>

MTH 115, MTH 234, or equivalent and CHM 102 is required
=> (MTH 115 | MTH 234 | <equivalent>) & CHM 102

There are no prerequisites for BIO 100 =>

BIO 100 has no prerequisites. =>

BIO 101. GEO 101 and MTH 120 or STA 210. => BIO 101 & <unsure>

GEO 101 and MTH 120 or STA 210. BIO 101 is required. => BIO 101 & <unsure>

Course or Test: GEOL 110 Minimum Grade of C May not be taken concurrently. => GEOL 110[C]

( GEOL 110 May not be taken concurrently. ) or ( GEOL 112 May be taken concurrently. )
=> GEOL 110 | GEOL 112*

ACCT 201 with a C or better, may not be taken concurrently => ACCT 201[C]

ACCT 201, which cannot be taken at the same time => ACCT 201

ACCT 201. Concurrent enrollment is not allowed. => ACCT 201

You need to complete 1 of the following rules Course Prerequisite: GEOL224, GEOL223
=> GEOL 224 | GEOL 223

Pick one from this list, GEOL 224, GEOL 223 => GEOL 224 | GEOL 223

GEOL*1100 or GEOL*1120 => GEOL 1100 | GEOL 1120

GEOL 240 or equivalent, previously or concurrently => GEOL 240* | <equivalent>

ACCT 201 or ACCT 205 or equivalent with a minimum grade of B
=> ACCT 201[B] | ACCT 205[B] | <equivalent>

Prerequisite: GEOL 215 - Field Methods (1.5) => GEOL 215

GEOL 240 (3) and GEOL 241 (3.0) => GEOL 240 & GEOL 241

LAT120Y1/LAT121H1&LAT122H1/LAT135Y1 => LAT 120Y1 | (LAT 121H1 & LAT 122H1) | LAT 135Y1

GEOL 110* and STAT 205. * May be taken concurrently. => GEOL 110* & STAT 205

Take GEOL-110 - Must be completed prior to taking this course. => GEOL 110

Take GEOL-110 GEOL-111; Minimum grade C; - Must be completed prior to taking this course.
=> GEOL 110[C] & GEOL 111[C]

Take STAT-205 - Must be taken either prior to or at the same time as this course. => STAT 205*

Undergraduate level STAT 105 Minimum Grade of C or ACT Math 24 or SAT Mathematics 580
=> STAT 105[C] | <ACT Math 24> | <SAT Mathematics 580>

A prerequisite of ACCT 201 is required. => ACCT 201

Before taking this module you must pass ACCT 201 => ACCT 201

Students MUST have passed: Field Geology (GEOL08011) => GEOL 08011

The following courses must be completed previously: GEOL 305; STAT 308 or STAT 309
=> GEOL 305 & (STAT 308 | STAT 309)
""")


@pytest.mark.parametrize(("sentence", "expected"), CASES)
def test_sentence_is_parsed_to_the_expected_rule(sentence, expected):
    assert format_compact(parse_requirement(sentence).rule) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "GEO 101 or 102 or 105) and MTH 120",
        "(GEO 101 or 102 and MTH 120",
        "GEO 101 and MTH 120 or STA 210",
        "GEO 101, MTH 120 or MTH 125",
        "GEO 101, GEO 102, or consent of instructor",
        "GEO 101 and consent or GEO 102",
        "GEO 101; and MTH 120; or STA 210",
        "GEO 101 and GEO 102, GEO 201, MTH 120 or STA 210",
        "GEO 101 or",
        "Junior standing and GEO 101, not open to first-year students",
        "Students need GEO 101 and cannot take it in the same semester",
        "A statistics course, e.g. STA 200, STA 201",
        "GEO 101 Students are advised to take GEO 102",
        "Restrictions: GEO 101",
        "Either CIV 460 or CIV 461 with concurrent registration in the other",
        "Cannot be taken with or after GEOL 302; GEOL 303",
        "Unsuitable: native speakers, GERM 101, GERM 102",
        "Students may not enroll before completing GEO 101",
        "GEO 101 (not open to first-year students)",
        "GEO 101 (Not Required)",
        "GEO 101, not required",
        "GEO 101 and GEO 102 may not be taken concurrently",
        "BIO 101. Or GEO 101 and MTH 120 or STA 210.",
        "GEO 101 and some chemistry is helpful",
        "GEO 101-105",
        "GEO 101 but not GEO 102",
        "GEO 101 (for geology majors)",
        "Six credits from GEO 101, 102, 105",
        "Three of GEO 101, GEO 102",
        "GEO 101 or 102; one additional course from GEO 101, 102, 105",
        "Not open to students without GEO 101",
        "GEO 101. Majors who passed GEO 100 may substitute it.",
        "(" * 50 + "GEO 101" + ")" * 50,
        "GEO 101" + " or consent" * 300,
        " and ".join(["GEO 101"] * 5000),
    ],
    ids=lambda sentence: sentence[:50],
)
def test_ambiguous_sentence_has_no_rule(sentence):
    requirement = parse_requirement(sentence)
    assert requirement.rule is None
    assert requirement.text == sentence


@pytest.mark.parametrize(
    ("sentence", "rule", "recommended", "excluded"),
    [
        ("Needs MTH 100. No credit if you passed STA 205.", "MTH 100", [], ["STA 205"]),
        ("Requires HIS 101. HIS 150 is helpful.", "HIS 101", ["HIS 150"], []),
        ("HIS 101 (HIS 150 is also recommended)", "HIS 101", ["HIS 150"], []),
        ("HIS 101; recommended: HIS 150 or 160", "HIS 101", ["HIS 150", "HIS 160"], []),
        ("HIS 101 required, HIS 150 recommended", "HIS 101", ["HIS 150"], []),
        ("HIS 150; HIS 160 are recommended", "", ["HIS 150", "HIS 160"], []),
        ("Prereq: HIS 101. Antireq: HIS 210, 220", "HIS 101", [], ["HIS 210", "HIS 220"]),
        ("Credit is not given for both HIS 200 and HIS 210.", "", [], ["HIS 210"]),
        ("Credit is not given for both ART 100 and either HIS 200 or 210.", "", [], ["ART 100"]),
        ("Excluded: native speakers, GERM1010, GERM1020", "", [], ["GERM 1010", "GERM 1020"]),
        ("Incompatible with GEOL2350", "", [], ["GEOL 2350"]),
        (
            "PREREQUISITE GEOL 104 or GEOL 107. EXCLUSION GEOL 235.",
            "GEOL 104 | GEOL 107",
            [],
            ["GEOL 235"],
        ),
        (
            "Field Geology (GEOL08011) It is RECOMMENDED that students have passed "
            "Mapping (GEOL08012)",
            "GEOL 08011",
            ["GEOL 08012"],
            [],
        ),
        ("Recommended:\nHIS 150\nHIS 160", "", ["HIS 150", "HIS 160"], []),
        ("HIS 101. May not be taken concurrently with HIS 210.", "HIS 101", [], []),
    ],
)
def test_recommendations_and_exclusions_are_separate_from_the_rule(
    sentence, rule, recommended, excluded
):
    requirement = parse_requirement(sentence, codes=["HIS 200"])
    assert format_compact(requirement.rule) == rule
    assert [course_rule.code for course_rule in requirement.recommended] == recommended
    assert [course_rule.code for course_rule in requirement.excluded] == excluded


def test_corequisites_are_parsed_from_a_heading_or_a_column():
    from_heading = parse_requirement("CHM 101. Corequisite: CHM 210L or 215L.")
    from_column = parse_requirement("CHM 101.", "CHM 210L or 215L.")
    for requirement in (from_heading, from_column):
        assert requirement.rule == CourseRule("CHM 101")
        assert format_compact(requirement.corequisite) == "CHM 210L | CHM 215L"
        assert "Corequisite: CHM 210L" in requirement.text


def test_list_may_span_several_lines():
    text = "One of the following:\n- ART 100\n- ART 105\nRecommended: DES 110"
    assert format_compact(parse_requirement(text).rule) == "ART 100 | ART 105"


def test_catalog_subjects_determine_what_is_a_code():
    requirement = parse_requirement("course 20 and math 3", subjects={"MATH"}, codes=["ART 30"])
    assert format_compact(requirement.rule) == "ART 20 & MATH 3"


COURSES = st.builds("{} {}".format, st.sampled_from(["ART", "BIO"]), st.integers(100, 104))
TREES = st.recursive(
    COURSES, lambda part: st.tuples(st.sampled_from(["and", "or"]), part, part), max_leaves=10
)


def format_tree(tree):
    return (
        tree
        if isinstance(tree, str)
        else f"({format_tree(tree[1])} {tree[0]} {format_tree(tree[2])})"
    )


def evaluate_tree(tree, taken):
    if isinstance(tree, str):
        return tree in taken
    return (all if tree[0] == "and" else any)(evaluate_tree(part, taken) for part in tree[1:])


def evaluate_rule(rule, taken):
    if isinstance(rule, CourseRule):
        return rule.code in taken
    required_count = len(rule.parts) if isinstance(rule, All) else rule.count
    return sum(evaluate_rule(part, taken) for part in rule.parts) >= required_count


@given(TREES, st.sets(COURSES))
def test_bracketed_sentence_is_equivalent_to_its_expression_tree(tree, taken):
    assert evaluate_rule(parse_requirement(format_tree(tree)).rule, taken) == evaluate_tree(
        tree, taken
    )


FRAGMENTS = """ART 100|BIO 110|120|and|or|,|;|.|(|)|/|''|one of|
two of the following:|either|both|all of
|consent|equivalent|45 credits|including|a C in|with a grade of B|may be taken concurrently|with|(a)
|(b)|concurrent enrollment in|is recommended|is required|Corequisite:|not|credit|B|:|-
|may be substituted for|Prerequisite:|placement"""


@given(st.lists(st.sampled_from(FRAGMENTS.replace("\n", "").split("|")), max_size=12))
def test_random_input_yields_only_codes_in_the_text(fragments):
    text = " ".join(fragments)
    for course_rule in list_course_rules(parse_requirement(text).rule):
        assert all(part in text for part in course_rule.code.split())


def test_code_without_a_role_is_listed_as_unread():
    requirement = parse_requirement(
        "ART 101 (formerly ART 100). May not be taken concurrently with ART 300."
    )
    assert requirement.rule == CourseRule("ART 101")
    assert requirement.unread == (
        "(formerly ART 100)",
        "May not be taken concurrently with ART 300.",
    )


PHRASES = [
    *FRAGMENTS.replace("\n", "").split("|")[3:],
    *(
        "may not be taken concurrently",
        "cannot be taken with",
        "no credit for",
        "(e.g.",
        "(formerly",
    ),
    *("should see", "It is recommended that", "Excluded:", "students", "may", "Take", "*", "&"),
]


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from(PHRASES), max_size=3), min_size=2, max_size=5))
def test_every_code_has_a_role_or_is_in_unread_text(gaps):
    codes = [f"GEO {101 + index}" for index in range(len(gaps) - 1)]
    words = [word for gap, code in zip(gaps, [*codes, ""], strict=True) for word in (*gap, code)]
    requirement = parse_requirement(" ".join(words))
    result = repr(replace(requirement, text=""))
    assert requirement.rule is None or all(code in result for code in codes)


@given(
    st.sampled_from(["GEO 101", "GEO 101 or GEO 102", "A grade of C in GEO 101"]),
    st.sampled_from([" {}", ", {}", " ({})", " and {}"]),
    st.sampled_from(["not", "never", "is not", "cannot be", "may not be", "no longer"]),
    st.sampled_from(["required", "taken online", "taken concurrently", "for credit", "waived"]),
)
def test_negation_never_erases_or_excludes_a_prerequisite(rule, template, negation, predicate):
    requirement = parse_requirement(rule + template.format(f"{negation} {predicate}"))
    is_understood = (
        predicate == "taken concurrently" and requirement.rule == parse_requirement(rule).rule
    )
    assert requirement.rule is None or is_understood
    assert not requirement.excluded


@pytest.mark.parametrize(
    "text",
    [
        "One of (ART 100, ART 105), DES 110",
        "HIS 2600 or HIS 2601/2",
        "ART 101, 102 or ART 110 or 111",
        "Complete one of the following options below. ART 101, ART 102",
    ],
)
def test_unclear_scope_is_unsure(text):
    assert parse_requirement(text).rule is None
