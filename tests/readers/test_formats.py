"""A table gives the same records in every format, encoding and layout."""

import csv
import datetime
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from reading_files import create_xlsx, format_delimited, read_table, strip_locations, write_files

from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers.tables import Column, read_rows
from syllabridge.readers.text_extraction import read_text
from syllabridge.records.catalog import Level, Listing

HEADER = ["code", "title", "description", "credits", "level", "instructor"]
ROWS = [
    ["010", "Café Management", "Menus, costs; “service” – in €.", "1.5", "Beginner", "A. Name"],
    ["6.100", "Programming", 'Python and "Git".\nTesting.', "3", "Advanced", "B. Name"],
    ["NO", "Norwegian", "Grammar.", "4", "", "C. Name"],
]
TABLE = [HEADER, *ROWS]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
EXPECTED = [
    Listing(
        row[1], row[0], row[2], "", Level(row[4]) if row[4] else None, None, float(row[3]), row[3]
    )
    for row in ROWS
]
KEYED = {record["code"]: {k: v for k, v in record.items() if k != "code"} for record in RECORDS}

FILE_VARIANTS = {
    "plain": {"courses.csv": format_delimited(TABLE)},
    "semicolons": {"courses.csv": format_delimited(TABLE, ";").replace("1.5", '"1,5"')},
    "separator line": {"courses.csv": "sep=;\r\n" + format_delimited(TABLE, ";")},
    "bars": {"courses.csv": format_delimited(TABLE, "|")},
    "tabs": {"courses.tsv": format_delimited(TABLE, "\t")},
    "all quoted": {"courses.csv": format_delimited(TABLE, quoting=csv.QUOTE_ALL)},
    "byte-order mark": {"courses.csv": format_delimited(TABLE).encode("utf-8-sig")},
    "UTF-16": {"courses.csv": format_delimited(TABLE).encode("utf-16")},
    "Unicode Text": {"courses.txt": format_delimited(TABLE, "\t").encode("utf-16")},
    "Windows-1252": {"courses.csv": format_delimited(TABLE).encode("cp1252")},
    "old Mac lines": {"courses.csv": format_delimited(TABLE).replace("\r\n", "\r")},
    "title rows": {"courses.csv": "Courses, 2026\nName\n\n" + format_delimited(TABLE, ";")},
    "blank rows": {"courses.csv": format_delimited([[], HEADER, [""] * 6, *ROWS, [" "], []])},
    "repeated header": {"courses.csv": format_delimited([*TABLE[:2], HEADER, *ROWS[1:]])},
    "margin": {"courses.csv": format_delimited([["", *row, ""] for row in TABLE])},
    "other headings": {
        "Courses.CSV": format_delimited(
            [
                ["COURSE_CODE", " Course Name", "CourseDescription", "Units", "Difficulty", "x"],
                *ROWS,
            ]
        )
    },
    "reordered": {"courses.csv": format_delimited([row[::-1] for row in [HEADER, *ROWS[::-1]]])},
    "workbook": {"courses.xlsx": create_xlsx(Sheet1=[["Our courses"], [], *TABLE])},
    "formatted numbers": {
        "courses.xlsx": create_xlsx(
            Sheet1=[
                HEADER,
                [(10, "000"), *ROWS[0][1:3], (1.5, "0"), *ROWS[0][4:]],
                [(6.1, "0.000"), *ROWS[1][1:3], (3, "0.0"), *ROWS[1][4:]],
                ROWS[2],
            ]
        )
    },
    "a sheet each": {
        "courses.xlsx": create_xlsx(
            Notes=[["Ask the registrar"]],
            Arts=TABLE[:2],
            Science=[HEADER, *ROWS[1:]],
            Hidden=[HEADER, ["OLD 1", "Withdrawn"]],
        )
    },
    "named sheet": {"courses.xlsx": create_xlsx(Old=[HEADER, ["X 1", "Gone"]], Courses=TABLE)},
    "JSON": {"courses.json": json.dumps(RECORDS).replace('"6.100"', "6.100")},
    "JSON Lines": {"courses.jsonl": "\n\n".join(map(json.dumps, RECORDS))},
    "wrapped": {
        "courses.json": json.dumps(
            {"name": "Export", "result": {"items": [{"id": 1, "fields": r} for r in RECORDS]}}
        )
    },
    "by department": {
        "courses.json": json.dumps(
            [{"name": "Arts", "courses": RECORDS[:1]}, {"name": "Other", "courses": RECORDS[1:]}]
        )
    },
    "keyed by department": {"courses.json": json.dumps({"A": RECORDS[:1], "B": RECORDS[1:]})},
    "beside staff": {
        "courses.json": json.dumps({"courses": RECORDS, "staff": [{"name": "A. Name"}] * 9})
    },
    "YAML": {"courses.yaml": yaml.dump(RECORDS).replace("'", "")},
    "directory": {
        "courses/a.csv": format_delimited(TABLE[:2]),
        "courses/more/b.json": json.dumps(RECORDS[1]),
        "courses/more/c.yml": yaml.dump(RECORDS[2:]),
        "courses/README.md": "About these files.",
        "courses/~$a.xlsx": "lock",
    },
    "configured paths": {
        "catalog.yaml": "courses: [data/a.csv, data\\b.csv]",
        "data/a.csv": format_delimited(TABLE[:2]),
        "data/b.csv": format_delimited([HEADER, *ROWS[1:]]),
        "courses.csv": "title\nNot this one",
    },
    "mapped": {
        "catalog.yaml": "columns: {courses: {title: Titel, description: Inhalt}}",
        "courses.csv": format_delimited(
            [["code", "Titel", "Inhalt", "credits", "level", "title"], *ROWS]
        ),
    },
}


@pytest.mark.parametrize("files", FILE_VARIANTS.values(), ids=FILE_VARIANTS)
def test_every_file_variant_gives_the_same_courses(tmp_path, files):
    courses, problems = read_table(tmp_path, "courses", files)
    assert strip_locations(courses) == EXPECTED
    assert not problems.warnings
    assert "A. Name" not in str(problems.found)


def test_read_mapping_keyed_by_code(tmp_path):
    text = "CS 101: {title: Programming}\n6.100: {title: Python}\nON 200: {title: Ontario}"
    courses, _ = read_table(tmp_path, "courses", {"courses.yaml": text})
    assert [course.code for course in courses] == ["6.100", "CS 101", "ON 200"]


def test_yaml_aliases_and_merges(tmp_path):
    text = "- &base {title: One, credits: 3, description: ~}\n- {<<: *base, title: Two}"
    courses, _ = read_table(tmp_path, "courses", {"courses.yaml": text})
    assert [(c.title, c.credits, c.description) for c in courses] == [
        ("One", 3, ""),
        ("Two", 3, ""),
    ]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path):
    text = 'Our courses\n\ntitle,description\nA,"two\nlines"\n\nB,one\n'
    courses, _ = read_table(tmp_path, "courses", {"courses.csv": text})
    assert [course.source_location for course in courses] == [
        SourceLocation("courses.csv", 4),
        SourceLocation("courses.csv", 6),
    ]


def test_a_sheet_of_instructors_is_not_read_as_courses(tmp_path):
    workbook = create_xlsx(Staff=[["Name", "Office"], ["A. Name", "12"]], Export=TABLE)
    courses, problems = read_table(tmp_path, "courses", {"courses.xlsx": workbook})
    assert strip_locations(courses) == EXPECTED
    assert [warning.source_location.file for warning in problems.warnings] == [
        "courses.xlsx, sheet Staff"
    ]


def test_read_workbook_dates_and_error_cells(tmp_path):
    rows = [["title", "description", "date", "employer"]]
    rows.append(["Cook", "Bake._x000D_\nClean.", datetime.datetime(2026, 2, 1, 9), "#REF!"])
    (job,), _ = read_table(tmp_path, "jobs", {"jobs.xlsx": create_xlsx(Sheet1=rows)})
    assert (job.description, job.date, job.employer) == (
        "Bake.\nClean.",
        datetime.date(2026, 2, 1),
        "",
    )


def test_row_with_extra_cells_is_skipped_with_warning(tmp_path):
    text = "title,instructor,description\nArt,Name, A.,Drawing\nLaw,B. Name,Torts\n"
    courses, problems = read_table(tmp_path, "courses", {"courses.csv": text})
    assert [course.title for course in courses] == ["Law"]
    assert "courses.csv, row 2: it has 4 cells under 3 headings" in str(problems.warnings[0])


INVALID_FILES = [
    ("courses.csv", "", "courses.csv: there are no courses"),
    ("courses.csv", "title,description\n", "there are no courses"),
    ("courses.csv", "Titel,Inhalt\nKunst,Malen", "no title column. Did you mean Titel?"),
    ("courses.csv", 'title,description\nA,ok\nB,"open\nC,lost', "row 3: a quote opens a cell"),
    ("courses.csv", "title,Title\nA,B", "row 1: two columns are headed title"),
    ("courses.csv", create_xlsx(Sheet1=TABLE), "not a text file"),
    ("courses.xlsx", "title\nArt", "cannot be opened as XLSX"),
    ("courses.xls", "x", "Save it as CSV or XLSX"),
    ("courses.json", '[{"title": "A"},\n]', "line 1, column 16: this is not valid JSON"),
    ("courses.json", "42", "there are no courses"),
    ("courses.json", '[{"heading": "A"}]', "no title column. Its columns are: heading"),
    ("courses.yaml", "- title: A\n- title: B: C", "line 2: this is not valid YAML"),
    ("courses.yaml", "- title: A\n  title: B", "title is given twice"),
    ("courses.yaml", "- &a [*a]", "refers to nothing"),
    ("courses.yaml", "- title: \x07", "not valid YAML"),
]


@pytest.mark.parametrize(
    ("name", "content", "message"), INVALID_FILES, ids=[message for *_, message in INVALID_FILES]
)
def test_invalid_file_raises_user_error(tmp_path, name, content, message):
    with pytest.raises(UserError) as caught:
        read_table(tmp_path, "courses", {name: content})
    assert message in str(caught.value)
    assert str(caught.value).startswith(name)


def test_read_rows_returns_only_requested_columns(tmp_path):
    write_files(tmp_path, {"ratings.csv": "Rater;SCORE;e-mail\nr1;3;a@example.org\n"})
    columns = ["rater", Column("rating", ("score",)), Column("comment")]
    (row,) = read_rows(tmp_path / "ratings.csv", columns, Problems())
    assert (row["rater"], row["rating"], row["comment"], row.source_location.row) == (
        "r1",
        "3",
        "",
        2,
    )
    assert "example.org" not in repr(row)


@settings(max_examples=200)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff"), max_size=40))
def test_utf_8_round_trips(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "text.txt"
    path.write_bytes(f"title\n{text}".encode())
    assert read_text(path, "text.txt") == f"title\n{text}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_count", [0, 20_000])
def test_decoding_considers_the_whole_file(tmp_path, encoding, line_count):
    text = "Art,Drawing\n" * line_count + "Café,½ credit – €5\n"
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.csv", "a.csv") == text


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(["", "or", "CS 1", "<p>x", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                [
                    "title",
                    "description",
                    "prerequisites",
                    "credits",
                    "of",
                    "any",
                    "location",
                    "date",
                ]
            ),
            inner,
            max_size=5,
        )
    ),
)


@settings(max_examples=150)
@given(JSON, st.sampled_from(["courses", "jobs"]))
def test_any_json_is_read_or_raises_user_error(tmp_path_factory, document, table):
    directory = tmp_path_factory.getbasetemp() / "any-json"
    try:
        records, _ = read_table(directory, table, {f"{table}.json": json.dumps(document)})
    except UserError as error:
        assert str(error).startswith(f"{table}.json")
    else:
        assert all(record.title.encode() for record in records)
