"""A directory of syllabi is read as one course per file, without staff or policies."""

import pytest
from reading_files import create_docx, create_pdf, read_table

from syllabridge.diagnostics import UserError

LINES = [
    "Alder Ridge College",
    "CS 340: Database Systems",
    "Syllabus, Fall 2026",
    "Instructor: Jo Example",
    "Email: jo@example.edu",
    "Credits: 3",
    "Prerequisites: CS 225 or CS 227",
    "Course Description",
    "Design and query relational databases.",
    "Teaching Assistants",
    "Sam Sample",
    "Topics",
    "SQL",
    "Content management",
    "Guest talk by Dr. Quill",
    "Grading",
    "Projects count for half. Submit them in Microsoft Word.",
    "Academic Integrity",
    "Plagiarism is reported.",
]
MARKDOWN = """Alder Ridge College
# CS 340 - Database Systems (Fall 2026)

| Instructor | Jo Example |
| --- | --- |
| **Credits** | 3 |

## Prerequisites
CS 225 or CS 227
## 1. Overview
Design and query **relational** databases.
## Weekly schedule
- SQL
- Content management
## Late work policy
Use Microsoft Word.
"""
PAGE = (
    "<!doctype html><html><head><title>x</title><style>p{}</style></head><body><nav>Home</nav>"
    "<h1>Database Systems</h1><p>CS340</p><table><tr><th>Credits:</th><td>3</td></tr></table>"
    + "".join(f"<p>{line}</p>" for line in LINES[6:])
    + "<footer>Jo Example</footer></body></html>"
)
FILES = {
    "a.txt": "\n".join(LINES),
    "a.md": MARKDOWN,
    "a.html": PAGE,
    "a.pdf": create_pdf(LINES),
    "a.docx": create_docx(*LINES[:3], [line.split(": ") for line in LINES[3:7]], *LINES[7:]),
}


@pytest.mark.parametrize("name", FILES)
def test_read_syllabus_in_each_format(tmp_path, name):
    (course,), problems = read_table(tmp_path, "courses", {f"courses/{name}": FILES[name]})
    assert (course.code, course.title, course.credits) == ("CS 340", "Database Systems", 3)
    assert course.prerequisites == "CS 225 or CS 227"
    assert course.description == "Design and query relational databases.\nSQL\nContent management"
    assert not problems.warnings


@pytest.mark.parametrize(
    ("name", "text", "code", "title"),
    [
        ("bio210_syllabus.txt", "Genetics\nGenes and how they pass on.", "BIO 210", "Genetics"),
        ("BIO-210 Genetics.txt", "Genes and how they pass on.", "BIO 210", "Genetics"),
        (
            "x.txt",
            "Math 101: Course Topics\nGenes and how they pass on.",
            "MATH 101",
            "Course Topics",
        ),
        ("x.txt", "Content Strategy\nGenes and how they pass on.", "", "Content Strategy"),
        (
            "x.txt",
            "Course Title: Web 2.0\nCourse Code: W 1\nGenes and how they pass on.",
            "W 1",
            "Web 2.0",
        ),
        ("x.txt", "Genetics\nRoom 204\nJo Example\nGenes and how they pass on.", "", "Genetics"),
        (
            "x.txt",
            "BIO 210 Genetics\nName: Jo Example\nGenes and how they pass on.",
            "BIO 210",
            "Genetics",
        ),
    ],
)
def test_extract_code_and_title(tmp_path, name, text, code, title):
    (course,), _ = read_table(tmp_path, "courses", {f"courses/{name}": text})
    assert (course.code, course.title) == (code, title)
    assert course.description == "Genes and how they pass on."


def test_topics_resembling_administrative_headings_are_kept(tmp_path):
    topics = ["Monetary policy", "The income statement", "Materials", "Level", "Inflation"]
    text = "\n".join(["ECO 101: Economics", "Topics", *(f"- {topic}" for topic in topics)])
    (course,), _ = read_table(tmp_path, "courses", {"courses/a.md": text})
    assert course.description.splitlines() == topics


def test_scan_and_unsupported_format_give_warnings(tmp_path):
    files = {
        "courses/a.txt": FILES["a.txt"],
        "courses/scan.pdf": create_pdf([]),
        "courses/legacy.doc": "x",
    }
    courses, problems = read_table(tmp_path, "courses", files)
    assert len(courses) == 1
    assert [warning.source_location.file for warning in problems.warnings] == [
        "courses/legacy.doc",
        "courses/scan.pdf",
    ]


@pytest.mark.parametrize("name", ["a.pdf", "a.docx"])
def test_corrupt_document_raises_user_error(tmp_path, name):
    with pytest.raises(UserError, match=f"courses/{name}: this cannot be opened"):
        read_table(tmp_path, "courses", {f"courses/{name}": FILES[name][:200]})
