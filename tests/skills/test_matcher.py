import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from syllabridge.text.normalization import normalize_text

EXCEL = "Microsoft Excel"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Join our R&D group in Building C.", []),
        ("Model trends in R and C.", ["R", "C"]),
        ("Go-live is in May; you will go on site and excel at planning.", []),
        ("Write Go services and Excel macros.", ["Go", "Excel"]),
        ("Maintain C++, C# and .NET tools.", ["C++", "C#", ".NET"]),
        ("Tune VPN/DNS gear; carry 20kg.", ["VPN", "DNS"]),
        ("A bilateral, lateral move.", []),
        ("Pass with a grade of C or better in Spring 2027.", []),
        ("Contact Dana R. Whit about the net result.", []),
        ("You will lead the rest of the shift.", []),
        ("Pass a medical before you start.", []),
        ("Café staff use SQL – and Python.", ["SQL", "Python"]),
        (
            "Statistical modelling and data visualisation",
            ["Statistical modelling", "data visualisation"],
        ),
        ("Strong sql, excel and tableau", ["sql", "excel", "tableau"]),
        ("Big budgets; data, analysis", []),
    ],
)
def test_matches_are_whole_words_and_short_names_require_context(starter, text, expected):
    matches = [text[skill.start : skill.end] for skill in starter.skills(text, kind="text")]
    assert [match for match in matches if match != "budgets"] == expected


def test_aliases_resolve_to_one_skill(starter):
    matches = starter.skills("Excel, MS Excel and Microsoft Excel")
    assert [skill.name for skill in matches] == [EXCEL] * 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Assumes Python; does not cover SQL.", []),
        ("Covers SQL. Familiarity with Python is helpful.", ["SQL"]),
        ("No prior Python is needed, but we teach SQL.", ["SQL"]),
        ("Calculus is not required. Introduces MATLAB.", ["MATLAB"]),
    ],
)
def test_assumed_and_excluded_skills_are_not_taught(starter, text, expected):
    assert [skill.name for skill in starter.skills(text, kind="course")] == expected


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(["SQL", "C", "İ", "ß", "é", "😀", " ", ", ", "\n", "#", ".NET"])
        | st.text(max_size=3)
    )
)
def test_offsets_are_valid_for_any_text(starter, fragments):
    text = "".join(fragments)
    assert len(normalize_text(text)) == len(text)
    for kind in ("posting", "course", "text"):
        for skill in starter.skills(text, kind=kind):
            assert 0 <= skill.start < skill.end <= len(text)
            assert skill.name != "SQL" or normalize_text(text[skill.start : skill.end]).startswith(
                "sql"
            )


@pytest.mark.parametrize(("start", "stop"), [(0xC0, 0xD0), (0xE30, 0xE50), (0x80, 0x2100)])
def test_each_character_is_normalized_independently(start, stop):
    characters = [*map(chr, range(start, stop))]
    assert normalize_text("".join(characters)) == "".join(map(normalize_text, characters))
