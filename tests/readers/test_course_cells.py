"""Terms, credits, levels and dates are understood whole or not at all."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading_files import read_table

from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.readers.course_cells import LEVELS, parse_credits, parse_level, parse_seasons
from syllabridge.readers.dates import read_dates
from syllabridge.readers.sheets import Row

SEASONS = ("Fall", "Winter", "Spring", "Summer")
SEPARATORS = st.sampled_from([", ", "; ", " and ", " or ", "/", " & "])
UNKNOWN_WORDS = st.from_regex(r"\A[qxz][a-z]{2,6}\Z")


def parse_date(text):
    row = Row(SourceLocation("jobs.csv", 2), {"date": text}, {"date": ("date",)})
    return read_dates([row], "auto", Problems())[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *[("0.500", 0.5), ("1.500", 1.5), ("½", 0.5), ("1½", 1.5), ("1 1/2", 1.5)],
        *[("3-0-3", 3), ("3-2-4", 4), ("(3-0) 3", 3), ("4(3-2)", 4), ("0.000 OR 4.000", 4)],
        *[("4 credits, 3 lecture, 2 lab", 4), ("Lecture 3, Lab 2, Credits 4", 4)],
        *[("3 hours lecture, 2 hours lab, 4 credits", 4), ("1-5, max. 15", 1), ("3cr", 3)],
        *[("Variable", None), ("225 clock hours", None)],
    ],
)
def test_credits(text, expected):
    assert parse_credits(text).minimum == expected


@pytest.mark.parametrize("text", ["3-0", "4-3-2", "3 (4 with lab)", "3 + 1", "2-Jan", "3 per 2"])
def test_unclear_credits(text):
    assert parse_credits(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fall, odd years", ("Fall",)),
        ("Summer Session II; Fall 2026", ("Fall", "Summer")),
        ("Every other spring", ("Spring",)),
        ("All terms except summer", SEASONS[:3]),
        ("Fall, and as needed", ()),
        ("Every semester", ()),
        ("Fall through Spring", None),
    ],
)
def test_terms(text, expected):
    assert parse_seasons(text) == expected


@given(
    st.lists(st.sampled_from(SEASONS), min_size=1, unique=True),
    UNKNOWN_WORDS | st.integers(1, 9).map("Term {}".format),
    SEPARATORS,
    st.integers(0, 4),
)
def test_terms_with_an_unknown_part_are_unread(seasons, unknown, separator, index):
    assert set(parse_seasons(separator.join(seasons))) == set(seasons)
    assert parse_seasons(separator.join([*seasons[:index], unknown, *seasons[index:]])) is None


@given(st.integers(1, 20), st.integers(1, 20), UNKNOWN_WORDS, SEPARATORS)
def test_credits_with_an_unknown_part_are_unread(amount, other, word, separator):
    assert parse_credits(f"{amount} credits").minimum == amount
    assert parse_credits(f"{amount} credits{separator}{other} {word}") is None
    assert parse_credits(f"{word} {amount}") is None


@given(st.sampled_from(sorted(LEVELS)), st.sampled_from(sorted(LEVELS)), UNKNOWN_WORDS, SEPARATORS)
def test_level_is_not_cut_to_one_of_its_parts(first, second, unknown, separator):
    assert parse_level(f"{first}{separator}{unknown}") is None
    level = parse_level(f"{first}{separator}{second}")
    for field, value in level._asdict().items():
        assert value is None or getattr(LEVELS[first], field) == value == getattr(
            LEVELS[second], field
        )


@given(
    st.dates(date(2001, 1, 1), date(2059, 1, 1)),
    st.dates(date(2001, 1, 1), date(2059, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d %b %Y", "%B %d, %Y", "%a %b %d 10:30:00 +0000 %Y"]),
    st.sampled_from([" to ", " - ", ", ", " or "]),
)
def test_two_dates_are_not_cut_to_the_first(first, second, pattern, separator):
    assert parse_date(first.strftime(pattern)) == first
    assert parse_date(first.strftime(pattern) + separator + second.strftime(pattern)) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mon Jan 05 10:30:00 UTC 2026", date(2026, 1, 5)),
        ("Sun Feb 1 10:00:00 +0000 2026", date(2026, 2, 1)),
        ("202612", None),
        ("5-7 Jan 2026", None),
    ],
)
def test_dates(text, expected):
    assert parse_date(text) == expected


@pytest.mark.parametrize(
    ("column", "text", "message"),
    [
        ("terms", "Summer Term, Term 1, Term 2", "are not all known"),
        ("credits", "2-Jan", "turned a range into a date"),
        ("credits", "3 (4 with lab)", "cannot be read"),
    ],
)
def test_unread_cell_gives_a_warning(tmp_path, column, text, message):
    files = {"courses.csv": f'code,title,description,{column}\nGEOL1001,Rocks,Minerals.,"{text}"\n'}
    (course,), problems = read_table(tmp_path, "courses", files)
    (warning,) = problems.warnings
    assert not getattr(course, column)
    assert message in warning.message
    assert warning.source_location.row == 2
