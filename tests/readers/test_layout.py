"""Files as spreadsheets and report writers save them."""

import io
from datetime import datetime

import openpyxl
import pytest
from reading_files import create_xlsx, format_delimited, read_table, strip_locations, write_files

from syllabridge.diagnostics import UserError
from syllabridge.readers import open_catalog

HEADER = ["Subject", "Number", "Title", "Credit Hours", "Description"]
ROWS = [
    ["ART", "100", "Drawing", "3", "Ink."],
    ["ART", "200", "Painting", "4", "Oil."],
    ["BIO", "100", "Cells", "4", "Membranes."],
]
LAYOUTS = {
    "blank repeated subject": [HEADER, ROWS[0], ["", *ROWS[1][1:]], ROWS[2]],
    "bands": [HEADER, ["Department of Art"], *ROWS[:2], ["Biology"], ROWS[2]],
    "band under the title": [HEADER, ["", "", "Art"], *ROWS],
    "grouped header": [
        ["Course", "", "", "Credit", "Description"],
        ["Subject", "Number", "Title", "Hours", ""],
        *ROWS,
    ],
    "subheader": [[*HEADER[:3], "Credits", "Description"], ["", "", "", "Min", ""], *ROWS],
    "footer": [HEADER, *ROWS, [], ["Exported by A. Person on 1/5/2026"]],
    "footer in cells": [HEADER, *ROWS, ["Exported by", "", "A. Person"]],
}


@pytest.fixture
def expected_courses(tmp_path):
    files = {"courses.csv": format_delimited([HEADER, *ROWS])}
    return strip_locations(read_table(tmp_path / "clean", "courses", files)[0])


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_gives_the_clean_courses(tmp_path, expected_courses, layout, suffix):
    grid = LAYOUTS[layout]
    content = format_delimited(grid) if suffix == "csv" else create_xlsx(Sheet1=grid)
    courses, problems = read_table(tmp_path, "courses", {f"courses.{suffix}": content})
    assert (strip_locations(courses), problems.warnings) == (expected_courses, [])


def test_cells_merged_down_apply_to_each_row(tmp_path, expected_courses):
    workbook = openpyxl.load_workbook(io.BytesIO(create_xlsx(Sheet1=[HEADER, *ROWS])))
    workbook.active.merge_cells("A2:A3")
    workbook.active.merge_cells("D3:D4")
    workbook.save(tmp_path / "courses.xlsx")
    assert strip_locations(read_table(tmp_path, "courses")[0]) == expected_courses


@pytest.mark.parametrize(
    ("value", "cause"),
    [("=SUM(1,2)", "a formula with no stored value"), ("#N/A", "the error #N/A")],
)
def test_formula_without_a_value_gives_a_warning_with_the_cell(tmp_path, value, cause):
    content = create_xlsx(Sheet1=[HEADER, ["ART", "100", "Drawing", value, "Ink."]])
    (course,), problems = read_table(tmp_path, "courses", {"courses.xlsx": content})
    assert course.credits is None
    assert f"cell D2 (Credit Hours) holds {cause}" in problems.warnings[0].message


@pytest.mark.parametrize("code", ["Mar-01", "1-Mar", datetime(2001, 3, 1)])
def test_code_that_became_a_date_is_refused(tmp_path, code):
    content = create_xlsx(Sheet1=[["code", "title"], [code, "Marketing"]])
    with pytest.raises(UserError, match=r"row 2: the code .* is a date.* Excel"):
        read_table(tmp_path, "courses", {"courses.xlsx": content})


@pytest.mark.parametrize("other_row", ["6.101,Systems,Code.,", "6.2,Systems,Code.,6.100"])
def test_code_that_lost_its_zeros_gives_a_warning(tmp_path, other_row):
    text = f"code,title,description,prerequisites\n6.1,Python,Code.,\n{other_row}\n"
    (warning,) = read_table(tmp_path, "courses", {"courses.csv": text})[1].warnings
    assert "“6.1” may have lost its final zeros" in warning.message


@pytest.mark.parametrize("text", ["Learn the <p> and <table> elements. Then SQL.", "Find 2**10."])
def test_prose_that_resembles_markup_is_kept(tmp_path, text):
    files = {"courses.csv": f"title,description\nWeb,{text}\n"}
    assert read_table(tmp_path, "courses", files)[0][0].description == text


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
def test_single_byte_encodings(tmp_path, encoding):
    content = "title,description\nCafé Management,The student’s résumé.\n".encode(encoding)
    (course,), _ = read_table(tmp_path, "courses", {"courses.csv": content})
    assert (course.title, course.description) == ("Café Management", "The student’s résumé.")


def test_mixed_encodings_are_refused(tmp_path):
    content = "title\nCafé Management\n".encode() + "Résumé Writing\n".encode("cp1252")
    with pytest.raises(UserError, match=r"line 3: .*UTF-8.*Windows-1252"):
        read_table(tmp_path, "courses", {"courses.csv": content})


def test_unquoted_color_is_not_a_comment(tmp_path):
    write_files(tmp_path, {"catalog.yaml": "colour: #7a1f2b  # maroon\n"})
    assert "#7a1f2b" in open_catalog(tmp_path).settings.model_dump().values()
