"""The programs table, from files to `Program` records."""

import json

import pytest

from syllabridge import Adviser
from syllabridge.courses import CourseFinder
from syllabridge.courses.program_levels import parse_level, requires_prior_credential
from syllabridge.records.careers import Education

COURSES = "code,title\n" + "".join(
    f"{code},{title}\n"
    for code, title in {
        "ACC 101": "Bookkeeping",
        "ACC 102": "Auditing",
        "ACCT 610": "Tax Internship",
        "MTH 110": "Algebra",
        "STA 150": "Acc Statistics",
    }.items()
)
FLAT = """program,credential,cip,url,group,choose,course,required,term
Accounting,A.S.,52.0301,https://example.edu/acc,Major,,ACC 101,yes,1
Accounting,,,,Major,,ACC 102,yes,Term 2
Accounting,,,,Mathematics,1,MTH 110,no,1
Accounting,,,,Mathematics,,STA 150,no,1
Accounting,,,,Humanities,2,,no,3
"""
NESTED = {
    "title": "Accounting",
    "credential": "A.S.",
    "cip": "52.0301",
    "catalog_url": "https://example.edu/acc",
    "requirement_groups": [
        {
            "name": "Major",
            "choose_n": None,
            "courses": [
                {"prefix": "ACC", "number": "101", "title": "Bookkeeping", "term": 1},
                {"code": "ACC 102", "term": 2, "or_alternatives": []},
            ],
        },
        {"name": "Mathematics", "choose_n": 1, "term": 1, "courses": ["MTH 110", "STA 150"]},
        {"name": "Humanities", "choose_n": 2, "term": 3},
    ],
}


@pytest.fixture
def load_programs(tmp_path_factory):
    def load_files(text, name="programs.csv", settings=""):
        directory = tmp_path_factory.mktemp("catalog")
        for file, content in {name: text, "courses.csv": COURSES, "catalog.yaml": settings}.items():
            (directory / file).write_text(content, encoding="utf-8")
        pipeline = Adviser(directory).pipeline
        programs = pipeline.programs
        return programs, [
            w.message for w in pipeline.problems.warnings if w.source_location.file == name
        ]

    return load_files


def summarize_groups(program):
    return [
        (group.name, group.choose, group.term, [(i.text, i.required, i.term) for i in group.items])
        for group in program.groups
    ]


def test_flat_table_gives_groups_choices_slots_and_terms(load_programs):
    (program,), warnings = load_programs(FLAT)
    assert summarize_groups(program) == [
        ("Major", None, None, [("ACC 101", True, 1), ("ACC 102", True, 2)]),
        ("Mathematics", 1, None, [("MTH 110", False, 1), ("STA 150", False, 1)]),
        ("Humanities", 2, 3, []),
    ]
    assert (program.level, program.cip) == (Education.ASSOCIATE, "52.0301")
    assert program.url == "https://example.edu/acc"
    assert not warnings


def test_nested_json_and_reordered_rows_equal_the_flat_table(load_programs):
    header, *rows = FLAT.splitlines()
    assert load_programs(json.dumps({"programs": [NESTED]}), "programs.json") == load_programs(FLAT)
    assert load_programs("\n".join([header, *reversed(rows)])) == load_programs(FLAT)


@pytest.mark.parametrize("spelling", ["program", "programme"])
def test_both_spellings_name_the_setting_table_and_column(load_programs, spelling):
    settings = f"{spelling}s: list.csv\ncolumns: {{{spelling}s: {{{spelling}: Plan}}}}"
    (program,), _ = load_programs("Plan,course\nArt,ACC 101", "list.csv", settings)
    assert (program.name, program.required) == ("Art", (0,))


def test_course_listed_as_required_and_optional_is_required(load_programs):
    text = "programme,course,required\nArt,acc102,no\nArt,ACC 101,no\nart,ACC 101,yes"
    (program,), _ = load_programs(text, "programmes.csv")
    assert (program.name, program.required, program.options) == ("Art", (0,), (1,))


def test_without_a_required_column_only_choices_are_optional(load_programs):
    text = "program,group,choose,course\nA,Major,,ACC 101\nA,Math,1,MTH 110\nA,Math,,STA 150"
    (program,), _ = load_programs(text)
    assert (program.required, program.options) == ((0,), (3, 4))


def test_alternatives_are_a_choice_of_one(load_programs):
    (program,), _ = load_programs("program,course\nA,MTH 110 or STA 150")
    assert (program.required, program.options, program.groups[0].choose) == ((), (3, 4), 1)


def test_missing_courses_are_kept_as_text_with_one_warning_per_program(load_programs):
    programs, warnings = load_programs("program,course\nA,ACC 103\nB,XY 1\nB,XY 2\nB,ACC 101")
    assert [(i.course, i.text) for i in programs[1].groups[0].items] == [
        (0, "ACC 101"),
        (None, "XY 1"),
        (None, "XY 2"),
    ]
    assert len(warnings) == 2
    assert "Did you mean ACC 10" in warnings[0]
    assert "2 courses" in warnings[1]


def test_one_name_with_two_credentials_is_two_programs(load_programs):
    programs, _ = load_programs("program,credential,course\nA,Certificate,ACC 101\nA,AAS,ACC 102")
    assert [(p.name, p.required) for p in programs] == [
        ("A (AAS)", (1,)),
        ("A (Certificate)", (0,)),
    ]


@pytest.mark.parametrize(
    ("given", "expected"), [("1.0901", "01.0901"), ("52.1", "52.1000"), ("513801", "51.3801")]
)
def test_cip_code_survives_a_spreadsheet(load_programs, given, expected):
    assert load_programs(f"program,cip,course\nA,{given},ACC 101")[0][0].cip == expected


@pytest.mark.parametrize(
    ("column", "value"),
    [("term", "Year 2"), ("cip", "Nursing"), ("choose", "-1"), ("url", "javascript:alert(1)")],
)
def test_invalid_cell_is_reported_and_left_out(load_programs, column, value):
    programs, (warning,) = load_programs(f"program,course,required,{column}\nA,ACC 101,no,{value}")
    assert value in warning
    assert programs == load_programs("program,course,required\nA,ACC 101,no")[0]


def test_conflicting_values_are_reported_and_left_out(load_programs):
    (program,), (warning,) = load_programs(
        "program,course,description\nA,ACC 101,One\nA,ACC 102,Two"
    )
    assert program.description == ""
    assert "different values for description" in warning


@pytest.mark.parametrize(
    ("credential", "name", "expected"),
    [
        ("", "Nursing (A.S.)", "associate"),
        ("aas", "Welding", "associate"),
        ("", "Associate in Arts (Baccalaureate Transfer)", "associate"),
        ("", "Child Development Associate Certificate", "certificate"),
        ("Technical Certificate", "Master of Ceremonies", "certificate"),
        ("", "Master Automotive Technology Certificate", "certificate"),
        ("", "Biology B.S.", "bachelor"),
        ("", "Dance Minor", "bachelor"),
        ("M.S.", "Statistics", "master"),
        ("", "Law, J.D.", "professional"),
        ("", "Adult High School Diploma", "high-school"),
        ("", "Film as Art", None),
    ],
)
def test_level(credential, name, expected):
    assert parse_level(credential, name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Nursing (RN to BSN)", True),
        ("LPN-to-RN Nursing", True),
        ("Respiratory Care Degree Completion", True),
        ("Analytics Graduate Certificate", True),
        ("Nursing B.S.N.", False),
        ("Bridge Engineering", False),
        ("Teaching English to Speakers of Other Languages", False),
    ],
)
def test_prior_credential(name, expected):
    assert requires_prior_credential("", name) is expected


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("ACC *", ["ACC 101", "ACC 102"]),
        ("acc*", ["ACC 101", "ACC 102"]),
        ("ACCT 6*", ["ACCT 610"]),
        ("*internship*", ["ACCT 610"]),
        ("mth110", ["MTH 110"]),
        ("ALG *", []),
        ("MTH 999", []),
    ],
)
def test_course_patterns(tmp_path, pattern, expected):
    (tmp_path / "courses.csv").write_text(COURSES, encoding="utf-8")
    courses = Adviser(tmp_path).pipeline.courses
    assert [courses[index].key for index in CourseFinder(courses).find_all(pattern)] == expected


@pytest.mark.slow
def test_real_nested_export_lists_the_courses_of_its_flat_table(shared_data, tmp_path):
    settings = {
        "courses": str(shared_data / "catalogs/community/courses.csv"),
        "programs": str(shared_data / "exports/programs/community.json"),
    }
    (tmp_path / "catalog.yaml").write_text(json.dumps(settings), encoding="utf-8")
    nested = Adviser(tmp_path).pipeline.programs
    flat = Adviser(shared_data / "catalogs/community-programs").pipeline.programs
    assert len(nested) == 149
    assert [(p.name, p.url, {*p.required, *p.options}) for p in nested] == [
        (p.name, p.url, {*p.required, *p.options}) for p in flat
    ]


def test_total_row_is_no_program(load_programs):
    programs, (warning,) = load_programs(FLAT + "Total,,52.0301,,,3,,,7")
    assert [program.name for program in programs] == ["Accounting"]
    assert "Total lists no course" in warning
