"""The gap report, on a college small enough to know the right answers."""

import csv
from pathlib import Path

import pytest

from syllabridge.publishing.ownership import write_file_list
from syllabridge.resources import STARTER_DIRECTORY

FILLER_TEXT = " Students meet twice a week, and hand in a piece of work each fortnight."
SETTINGS = "built_in_careers: false"
PROGRAM = "=Data <b>B.S."
COURSES = [
    {"code": code, "title": title, "description": description}
    for code, title, description in [
        ("DAT 101", "Python", "Writing scripts in Python, under Git." + FILLER_TEXT),
        ("DAT 102", "Fitting Lines", "Linear regression for real questions." + FILLER_TEXT),
        ("DAT 201", "Charts", "Building views in Tableau." + FILLER_TEXT),
        ("DAT 202", "Cases", "Some cases."),
        ("DAT 203", "Deep Learning", "How deep learning works." + FILLER_TEXT),
        ("DAT 299", "Independent Study", "Arranged."),
        ("INF 210", "Querying", "Asking questions in SQL." + FILLER_TEXT),
        ("HIS 101", "The Middle Ages", "Medieval history, from Rome to printing." + FILLER_TEXT),
    ]
]
PROGRAMS = [
    *(
        {"program": PROGRAM, "course": f"DAT {number}", "required": required}
        for number, required in zip((101, 102, 201, 202, 203, 299), "yynnnn", strict=True)
    ),
    {"program": "History B.A.", "course": "HIS 101", "required": "y"},
]
REQUIREMENT_TEXTS = [
    "You will use Python, SQL and Tableau for reports.",
    "Our analysts need SQL, Python and regression analysis every day.",
    "Bring Tableau, SQL and Python to our shops.",
    "Requirements: regression analysis, Python, Tableau and SQL.",
    "We model demand with Python and regression analysis.",
]
JOBS = [
    *(
        {
            "title": "Data Analyst",
            "employer": f"Firm {'VWXYZ'[number]}",
            "description": f"{text}\nAt site {number}x you need Git, Docker, teamwork, "
            f"Microsoft Word, {'and' if number % 2 else 'plus'} convolutional neural networks."
            + " Secretword Kubernetes."
            * (number == 0),
        }
        for number, text in enumerate(REQUIREMENT_TEXTS)
    ),
    {"title": "Script Wrangler", "employer": "Solo", "description": "Python and Fortran."},
]
CAREERS = [
    {"name": "Data Analyst", "cip": "30.7101", "core": "Python; Tableau; SQL; Game theory"},
]


@pytest.fixture
def create_catalog(make_catalog):
    def write_catalog(courses=COURSES, jobs=JOBS, **tables):
        programs = [row | {"cip": "30.7101" * (row["program"] == PROGRAM)} for row in PROGRAMS]
        tables |= {"jobs": jobs} if jobs else {}
        tables |= {"courses": courses, "programs": programs, "careers": CAREERS}
        return make_catalog(settings=SETTINGS, **tables)

    return write_catalog


@pytest.fixture
def catalog(create_catalog):
    return create_catalog()


def read_report_rows(name, unit=f"'{PROGRAM}"):
    with Path("report", f"{name}.csv").open(encoding="utf-8-sig") as file:
        return [row for row in csv.DictReader(file) if unit in (row["name"], row["kind"])]


def test_required_courses_and_options_are_counted_apart(catalog, run_command):
    run_command("report", "--catalog", catalog)
    row = read_report_rows("best-jobs")[0]
    assert (row["job"], row["postings"], row["route"]) == ("Data Analyst", "5", "direct")
    assert (row["subjects"], row["taught_by_required"], row["taught_with_options"]) == tuple("412")
    assert not read_report_rows("gaps", "History B.A.")


def test_core_subjects_precede_what_employers_add(catalog, run_command):
    run_command("report", "--catalog", catalog)
    gaps = {row["skill"]: row for row in read_report_rows("gaps")}
    # Not teamwork, a word processor, one employer's tool, or what is taught under another name.
    assert [(skill, row["source"]) for skill, row in gaps.items()] == [
        ("SQL", "core"),
        ("Game theory", "core"),
        ("Docker", "employers"),
    ]
    assert gaps["Docker"]["evidence"] == "Data Analyst: 5 of 5 postings, from 5 employers"
    assert gaps["SQL"]["courses_elsewhere"] == "INF 210 Querying"
    assert gaps["Docker"]["courses_elsewhere"] == ""
    for unit in ("DAT", "college"):
        assert [row["skill"] for row in read_report_rows("gaps", unit)] == ["Game theory", "Docker"]
    probable = {row["skill"]: row["course"] for row in read_report_rows("probably-taught")}
    assert probable["Convolutional neural networks"] == "DAT 203 Deep Learning"
    assert [row["course"] for row in read_report_rows("thin-descriptions")] == ["DAT 202 Cases"]
    assert not any("Secretword" in path.read_text("utf-8") for path in Path("report").iterdir())


def test_the_starter_is_judged_only_by_careers_that_it_leads_to(run_command):
    run_command("report", "--catalog", STARTER_DIRECTORY)
    college = {row["job"] for row in read_report_rows("best-jobs", "college")}
    assert {"Registered Nurse", "Welder", "Accountant"} <= college
    assert not {"Surgeon", "Lawyer", "Truck Driver", "Computer Scientist"} & college
    assert read_report_rows("best-jobs", "Nursing")[0]["job"] == "Registered Nurse"
    assert read_report_rows("best-jobs", "Graphic Design and Media")[0]["route"] == "first step"


def test_courses_missing_from_the_catalog_qualify_a_programs_gaps(make_catalog, run_command):
    programs = [*PROGRAMS, {"program": PROGRAM, "course": "XYZ 101", "required": "y"}]
    catalog = make_catalog(settings=SETTINGS, courses=COURSES, programs=programs, careers=CAREERS)
    run_command("report", "--catalog", catalog)
    assert "The catalog lacks 1 course" in Path("report/report.html").read_text(encoding="utf-8")


def test_a_topic_that_a_course_rules_out_is_a_gap(create_catalog, run_command):
    ruled_out = {"description": "Deep learning. Does not cover convolutional neural networks."}
    courses = [course | ruled_out if course["code"] == "DAT 203" else course for course in COURSES]
    run_command("report", "--catalog", create_catalog(courses))
    assert "Convolutional neural networks" in {row["skill"] for row in read_report_rows("gaps")}


def test_a_skill_in_other_forms_of_its_words_is_no_gap(create_catalog, run_command):
    studio = "Students rapidly prototype interactive experiences." + FILLER_TEXT
    courses = [*COURSES, {"code": "DAT 204", "title": "Studio", "description": studio}]
    jobs = [job | {"description": job["description"] + " Interactive prototyping."} for job in JOBS]
    run_command("report", "--catalog", create_catalog(courses=courses, jobs=jobs))
    probable = {row["skill"]: row["course"] for row in read_report_rows("probably-taught", "DAT")}
    assert probable["Interactive prototyping"] == "DAT 204 Studio"


def test_weak_evidence_is_used_only_with_a_caution(create_catalog, run_command):
    run_command("report", "--catalog", create_catalog(courses=COURSES, jobs=JOBS[:1]))
    assert "weaker evidence was used" in Path("report/report.html").read_text(encoding="utf-8")
    assert read_report_rows("gaps", "college")


def test_occupations_are_evidence_where_there_are_no_postings(create_catalog, run_command):
    occupation = {"code": "15-2051.00", "title": "Data Analysts", "titles": "Data Modeler"}
    occupation |= {"tools": "Python|Tableau|Docker", "source": "O*NET 30.1"}
    run_command("report", "--catalog", create_catalog(jobs=(), occupations=[occupation]))
    gaps = {row["skill"]: row["evidence"] for row in read_report_rows("gaps", "college")}
    assert "O*NET lists" in gaps["Docker"]
    assert "CC BY 4.0" in Path("report/report.html").read_text(encoding="utf-8")


def test_each_program_reads_and_prints_alone(catalog, run_command, page, assert_accessible):
    run_command("report", "--catalog", catalog)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(Path("report/report.html").resolve().as_uri())
    assert_accessible(page)
    page.get_by_role("link", name="Programs").click()
    assert_accessible(page)
    page.get_by_role("link", name=PROGRAM).click()
    assert_accessible(page)
    page.emulate_media(media="print")
    assert page.locator("h2:visible").all_inner_texts() == [PROGRAM, "How to read this"]
    assert "5 of 5 postings, from 5 employers" in page.inner_text("main")
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Show everything").click()
    assert page.locator(".unit-kind:visible").count() == 6 and len(requests) == 1


def test_a_report_can_be_of_one_program(catalog, run_command):
    run_command("report", "--catalog", catalog, "--only", PROGRAM.upper())
    assert read_report_rows("gaps") and not read_report_rows("gaps", "college")
    assert "History" not in Path("report/report.html").read_text(encoding="utf-8")
    with pytest.raises(SystemExit, match="Did you mean History B"):
        run_command("report", "--catalog", catalog, "--only", "Histry BA")


def test_it_replaces_only_its_own_untouched_files(catalog, run_command):
    Path("report").mkdir()
    Path("report/gaps.csv").write_text("mine")
    with pytest.raises(SystemExit, match="somebody else's file"):
        run_command("report", "--catalog", catalog)
    assert [path.name for path in Path("report").iterdir()] == ["gaps.csv"]
    Path("report/gaps.csv").rename("report/notes.csv")
    run_command("report", "--catalog", catalog)
    run_command("report", "--catalog", catalog, "--only", "DAT")
    Path("report/gaps.csv").write_text("annotated")
    with pytest.raises(SystemExit, match="has been edited"):
        run_command("report", "--catalog", catalog)
    assert Path("report/gaps.csv").read_text() == "annotated"
    assert Path("report/notes.csv").read_text() == "mine"


def test_it_stays_out_of_a_built_site(catalog, run_command):
    (site_directory := Path("www")).mkdir()
    write_file_list(site_directory, [])
    with pytest.raises(SystemExit, match="is the published site"):
        run_command("report", "--catalog", catalog, "--out", site_directory / "staff")


def test_a_tool_that_a_courses_subject_needs_is_no_gap(create_catalog, run_command):
    web = {
        "code": "DAT 205",
        "title": "Front-End Development",
        "description": "Pages." + FILLER_TEXT,
    }
    jobs = [job | {"description": job["description"] + " JavaScript."} for job in JOBS]
    run_command("report", "--catalog", create_catalog(courses=[*COURSES, web], jobs=jobs))
    probable = {row["skill"]: row["course"] for row in read_report_rows("probably-taught", "DAT")}
    assert probable["JavaScript"] == "DAT 205 Front-End Development"
