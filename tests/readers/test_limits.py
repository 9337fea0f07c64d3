"""Input over a limit is rejected with a message that names the limit."""

import io
import json
import zipfile
from dataclasses import replace

import pytest
from reading_files import create_pdf, create_xlsx, read_table

from syllabridge.diagnostics import UserError
from syllabridge.readers import limits

OVERLONG_CELL = "x" * (limits.CELL_LENGTH.maximum + 1)
ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
# A NUL gives a different error when parsed, which shows that those files are rejected earlier.
OVER_LIMIT_FILES = {
    "courses.csv": (
        f"title,description\nA,{OVERLONG_CELL}",
        "row 2: over the limit of 1,000,000 char",
    ),
    "courses.jsonl": (
        json.dumps({"title": "A", "description": OVERLONG_CELL}),
        "1,000,000 characters",
    ),
    "courses/a.txt": (OVERLONG_CELL, "1,000,000 characters"),
    "courses.tsv": ("title" + "\tx" * 2000, "2,000 columns"),
    "courses.long.csv": ("title" + "x" * 7 * limits.MEGABYTE, "5 MB on a line"),
    "courses.wide.csv": ("title\nA" + f",{'x' * 850_000}" * 6 + "\nB\n", "5 MB on a line"),
    "courses.wide.json": (
        json.dumps([{"title": "A"} | {f"key{n}": "" for n in range(2000)}]),
        "2,000 columns",
    ),
    "courses.title.csv": ("title\n" + "word " * 10_000, "row 2: over the limit of 1,000 char"),
    "courses/b.txt": ("Title: " + "word " * 10_000 + "\nTopics\nSQL", "1,000 char"),
    "courses.many.csv": ("title\n" + "Databases 1\n" * 501_000 + "\0", "500,000 rows"),
    "courses.many.json": ("[" + "{}," * 2_000_000 + "\0", "2,000,000 objects"),
    "courses.json": ("[" * 100_000 + "]" * 100_000, "50 levels of nesting"),
    "courses.deep.json": ("[" * 60 + "1" + "]" * 60, "50 levels of nesting"),
    "courses.yaml": ("[" * 100_000, "50 levels of nesting"),
    "courses.yml": (ALIASES, "repeated by YAML aliases"),
    "catalog.yaml": (ALIASES, "repeated by YAML aliases"),
    "courses/a.pdf": (create_pdf(["x"], pages=501), "500 pages"),
}


@pytest.mark.parametrize("name", OVER_LIMIT_FILES)
def test_file_over_a_limit_is_rejected(tmp_path, name):
    content, message = OVER_LIMIT_FILES[name]
    with pytest.raises(UserError, match=message):
        read_table(tmp_path, "courses", {name: content})


def test_a_cell_at_the_limit_is_read(tmp_path):
    (course,), _ = read_table(
        tmp_path, "courses", {"courses.csv": f"title,description\nA,{OVERLONG_CELL[1:]}"}
    )
    assert course.description == OVERLONG_CELL[1:]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_blank_rows_and_lines_inside_cells_are_not_counted(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(limits, "ROWS", replace(limits.ROWS, maximum=10))
    monkeypatch.setattr(limits, "LINE_SIZE", replace(limits.LINE_SIZE, maximum=0.0001))
    text = 'title,description\r\nA,"' + "SQL.\r\n" * 100 + '"\r\n' + ",\r\n" * 100
    assert len(read_table(tmp_path, "courses", {"courses.csv": text.encode(encoding)})[0]) == 1


def test_a_huge_file_is_not_opened(tmp_path):
    with (tmp_path / "courses.csv").open("wb") as file:
        file.truncate((limits.FILE_SIZE.maximum + 1) * limits.MEGABYTE)
    with pytest.raises(UserError, match="600 MB in a file"):
        read_table(tmp_path, "courses")


@pytest.mark.parametrize(
    ("name", "limit"), [("courses.xlsx", "UNPACKED_SIZE"), ("courses/a.docx", "SYLLABUS_SIZE")]
)
def test_an_archive_is_measured_before_it_is_unpacked(tmp_path, monkeypatch, name, limit):
    monkeypatch.setattr(limits, limit, replace(getattr(limits, limit), maximum=1))
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", " " * 2 * limits.MEGABYTE)
    with pytest.raises(UserError, match="limit of 1 MB"):
        read_table(tmp_path, "courses", {name: content.getvalue()})


ELEVEN_ROW_FILES = {
    "courses.csv": "title\n" + "A\n" * 11,
    "courses.json": json.dumps({"courses": [{"title": "A"}] * 11}),
    "courses.jsonl": '{"title": "A"}\n' * 11,
    "courses.yaml": "- title: A\n" * 11,
    "courses.xlsx": create_xlsx(Sheet1=[["title"], *[["A"]] * 11]),
}


@pytest.mark.parametrize("name", ELEVEN_ROW_FILES)
def test_row_limit_applies_to_every_format(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "ROWS", replace(limits.ROWS, maximum=11))
    assert len(read_table(tmp_path, "courses", {name: ELEVEN_ROW_FILES[name]})[0]) == 1
    monkeypatch.setattr(limits, "ROWS", replace(limits.ROWS, maximum=10))
    with pytest.raises(UserError, match="limit of 10 rows"):
        read_table(tmp_path, "courses")
