"""Private details are removed from published text, and course content is kept."""

import time

import docx
import pytest
from reading_files import format_delimited, read_table

from syllabridge.readers.privacy import redact_name, redact_text
from syllabridge.readers.privacy_prefilter import select_candidates
from syllabridge.readers.text_extraction import clean_text

PRIVATE_TEXTS = [
    "Instructor: Dr. A. Lecturer (name@example.org, 555-010-0000)",
    "Instructor: Jo Example.",
    "Instructors: Example, Sample",
    "INSTRUCTOR: JO EXAMPLE",
    "Course coordinator - Jo Example",
    "Instructor:\nJo Example",
    "Taught by Prof. Quill.",
    "Taught by Zofia van der Quill and Mark Brown.",
    "Jo Example, instructor.",
    "Write to jo [at] example [dot] edu.",
    "Contact Jo Example (jo@example.edu) for details.",
    "Call (555) 010-0000 ext. 12 to register.",
    "Phone: 010-0000",
    "Tel. +44 20 7946 0000.",
    "Zoom passcode: 481516",
    "Meeting passcode 9fK2x.",
    "Zoom: 812 3456 7890, code 4711.",
    "Meeting ID: 812 3456 7890, password: tulip",
    "The enrollment key is Rocks2026.",
    "Join at https://example.zoom.us/j/81234567890?pwd=abc",
    "Office hours: Mon 2-4, Hall 210",
    "Instructor(s): EXAMPLE, JO",
    "instructor: jo example",
    "Teaching assistants: Jo Example, Sam Sample",
    "Internal note: cancel if under ten.",
    "Zoom PW: 123456",
    "PIN: 481",
    "Jo Example teaches this course.",
    "Wi-Fi password: granite",
    "<input type=hidden value=cancel>",
    '<a href="mailto:jo@example.edu">Jo Example</a>',
    "[Jo Example](mailto:jo@example.edu)",
    "<!-- Jo is on leave -->",
    '<span style="display: none">Cancel if under ten</span>',
    "<div hidden><p>Cancel <b hidden>if</b> under ten</p></div>",
    '<style>.draft { display:none }</style><p class="draft">Cancel if under ten</p>',
]


@pytest.mark.parametrize("private_text", PRIVATE_TEXTS)
def test_private_text_is_removed_from_descriptions_and_rules(tmp_path, private_text):
    rows = [
        ["code", "title", "description", "prerequisites"],
        ["BIO 210", "Genetics", f"Genes and heredity. {private_text}", f"BIO 101. {private_text}"],
    ]
    (course,), _ = read_table(tmp_path, "courses", {"courses.csv": format_delimited(rows)})
    assert (course.description, course.prerequisites) == ("Genes and heredity.", "BIO 101.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("BIO 101 or permission of Dr. Quill.", "BIO 101 or permission of the instructor."),
        ("BIO 101 or consent of Jo Example", "BIO 101 or consent of the instructor"),
        ("BIO 101 (email jo@example.edu) and CHM 101", "BIO 101 and CHM 101"),
        ("BIO 101, contact Jo Example at 555-010-0000", "BIO 101."),
        ("BIO 101, Jo Example 555-010-0000", "BIO 101."),
        ("BIO 101 or consent of instructor (Jo Example)", "BIO 101 or consent of instructor"),
        ("Covers cells and genes, email jo@example.edu to join.", "Covers cells and genes."),
        ("Instructor: Jo Example (jo@example.edu) Covers genes.", "Covers genes."),
        ("BIO 101 Instructor: Jo Example", "BIO 101."),
        ("Instructor: Jo Example Prerequisite: BIO 101", "Prerequisite: BIO 101"),
        ("Instructor: Jo Example. Covers genes.", "Covers genes."),
        ("Email jo@example.edu if you lack BIO 101.", "Email [withheld] if you lack BIO 101."),
        (
            "Professor Quill surveys genes, cells and the origin of species.",
            "The instructor surveys genes, cells and the origin of species.",
        ),
    ],
)
def test_requirement_and_content_survive_redaction(text, expected):
    assert redact_text(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Learn the <p> and <table> elements. Then SQL.",
        "Use the <br> tag, and compute 2**10 or x**2.",
        "Reads Mrs. Dalloway, Dr. Seuss and the speeches of Dr. Martin Luther King.",
        "Password security: hashing, salting and PIN codes.",
        "Topics chosen by the instructor: graph theory. See Class Schedule.",
        "Consent of Department Chair. Contact Student Services.",
        "Europe in 1914-1918; MTH 101 102 1030; ISBN 978-013-468-5991.",
        "Guest lectures by American Indian scholars.",
        "Prof Writing",
    ],
)
def test_course_text_is_unchanged(text):
    assert redact_text(clean_text(text)) == text
    assert redact_name(text) == text


@pytest.mark.parametrize(
    "suffix",
    [
        " - Dr. Quill",
        " (Instructor: Jo Example)",
        " with Prof. Lee",
        ", jo@example.edu",
        "<!-- x -->",
    ],
)
def test_title_is_truncated(suffix):
    assert redact_name(f"Programming in C++{suffix}") == "Programming in C++"


@pytest.mark.parametrize(
    ("table", "content"),
    [
        ("programs", "program,course,description\nBiology,BIO 101,{}"),
        ("skills", "name,description\nGenetics,{}"),
        ("careers", "name,description\nGeneticist,{}"),
        ("courses", "title,skills\nGenetics,Studies genes.; jo@example.edu"),
        ("overrides", "action,job,course,note\npin course,Nurse,BIO 101,{}"),
    ],
)
def test_each_table_is_redacted(tmp_path, table, content):
    content = content.format("Studies genes. Write to jo@example.edu.")
    records, _ = read_table(tmp_path, table, {f"{table}.csv": content})
    assert "Studies genes" in repr(records)
    assert "example.edu" not in repr(records)


def test_override_reason_is_not_read(tmp_path):
    content = "action,job,course,Reason\npin course,Nurse,BIO 101,The dean insists"
    (override,), _ = read_table(tmp_path, "overrides", {"overrides.csv": content})
    assert override.note == ""


@pytest.mark.parametrize(
    "name", ["Jo Example", "Dr. Quill", "A. Lecturer", "Zofia Kowalczyk", "Mark Brown, Ph.D."]
)
@pytest.mark.parametrize("title", ["Genetics", "Marine Biology", "Victorian Poetry"])
@pytest.mark.parametrize(
    "header",
    [
        "BIO 210\n{name}\n{title}",
        "{title}\nBIO 210\n{name}",
        "BIO 210\n{title}\n{name}",
        "{name}\nBIO 210\n{title}",
        "BIO 210: {title} - {name}",
        "BIO 210 - {title} ({name})",
        "BIO 210\n{title}, {name}",
        "BIO 210 {title} with {name}",
    ],
)
def test_syllabus_title_has_no_name(tmp_path, header, title, name):
    text = header.format(name=name, title=title) + "\nGenes and how they pass on."
    (course,), _ = read_table(tmp_path, "courses", {"courses/a.txt": text})
    assert (course.code, course.title) == ("BIO 210", title)
    assert course.description == "Genes and how they pass on."


def test_instructor_name_is_removed_from_syllabus_content(tmp_path):
    text = "BIO 210 Genetics\nInstructor: Jo Example\nTopics\nCells - Jo Example\nGenes"
    (course,), _ = read_table(tmp_path, "courses", {"courses/a.txt": text})
    assert course.description == "Cells\nGenes"


def test_hidden_docx_text_is_removed(tmp_path):
    document = docx.Document()
    document.add_paragraph("BIO 210 Genetics")
    document.add_paragraph("Genes and how they pass on.").add_run(" Cancel it.").font.hidden = True
    (tmp_path / "courses").mkdir()
    document.save(tmp_path / "courses/a.docx")
    (course,), _ = read_table(tmp_path, "courses", {})
    assert course.description == "Genes and how they pass on."


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        "a@",
        "1",
        "123 ",
        "Dr. Aa ",
        "by Aa ",
        "Instructor: ",
        "(",
        "<!--",
        "password ",
        "<a b",
        "a@b.co ",
    ],
)
def test_repetitive_text_is_redacted_quickly(unit):
    start = time.process_time()
    redact_text("a@b.co " + unit * (100_000 // len(unit)))
    assert time.process_time() - start < 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rocks <!-- x -->and maps", "Rocks and maps"),
        ("Rocks<!-- x --> and <!-- y --> maps", "Rocks and maps"),
        ("Write comments with <!-- and --> marks", "Write comments with <!-- and --> marks"),
    ],
)
def test_comment_removal_keeps_words_apart(text, expected):
    assert clean_text(text) == expected


def test_prefilter_selects_every_text_that_the_screen_changes():
    roles = (
        "Instructor Professor Lecturer Teacher Tutor Faculty Staff Coordinator Convener Convenor "
        "Director Chair Adviser Advisor Organizer Leader Facilitator Contact TA"
    )
    cues = (
        "Taught by|Led by|Lectures by|Talk by|Permission of|Consent from|Approval of|Signature of|"
        "Contact|Email|Call|Consult|Ask|Speak to|Check with|Questions to|The instructor is|"
        "The advisor will be|The lecturer,|Guest speaker|Dr.|Prof.|See Ms.|Office hours: 2 pm,"
    )
    prefixes = [
        *cues.split("|"),
        *(role + end for role in roles.split() for end in (":", "s:", "(s):", " name:", " –")),
    ]
    names = ("Jo Example", "J. Quill", "Łucja Dvořák", "Zofia van der Quill")
    texts = [*PRIVATE_TEXTS, *(f"{prefix} {name}." for prefix in prefixes for name in names)]
    changed = [text for text in texts if redact_text(text) != text]
    assert len(changed) > 400
    assert [text for text in changed if not select_candidates([text])] == []
    assert select_candidates(["Rocks.", changed[0], "Prerequisite: GEO 101."]) == changed[:1]


def test_uppercase_name_is_not_a_syllabus_title(tmp_path):
    text = "GEOL 210\nJANE HOLLOWAY\nFIELD MAPPING\n\nDescription\nMaps of rocks."
    (course,), _ = read_table(tmp_path, "courses", {"courses/a.txt": text})
    assert course.title == "FIELD MAPPING"


@pytest.mark.parametrize("heading", ["Comment", "Notes"])
def test_staff_comments_on_overrides_are_not_read(tmp_path, heading):
    text = f"action,job,course,{heading}\npin course,Geologist,GEOL 210,The dean insists\n"
    (override,), _ = read_table(tmp_path, "overrides", {"overrides.csv": text})
    assert override.note == ""
