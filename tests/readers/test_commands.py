"""`init`, `check`, the warnings on the terminal and the build report."""

import pytest
from reading_files import create_xlsx, read_table, write_files

from syllabridge.cli import main
from syllabridge.cli.messages import print_warnings
from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers import open_catalog
from syllabridge.reports.staff_pages import write_build_report
from syllabridge.resources import STARTER_DIRECTORY

COURSES = "Subject,Number,Name,Description,Instructor\nCS,101,Databases,Covers SQL.,A. Name\n"
JOBS = "Job Title,Company,Job Description\nAnalyst,Acme,You know SQL.\n"


@pytest.fixture
def run_command(tmp_path, monkeypatch, capsys):
    """Run the CLI in process in an empty directory; return (exit status or message, output)."""
    monkeypatch.chdir(tmp_path)

    def run_cli(*arguments):
        status = 0
        try:
            main(list(arguments))
        except SystemExit as exit_error:
            status = exit_error.code or 0
        return status, "".join(capsys.readouterr())

    return run_cli


def test_init_copies_the_starter_and_never_overwrites(run_command, tmp_path):
    assert run_command("init")[0] == 0
    courses = tmp_path / "catalog" / "courses.csv"
    assert courses.read_bytes() == (STARTER_DIRECTORY / "courses.csv").read_bytes()
    assert not list(courses.parent.glob("*.py"))
    courses.write_text(COURSES)
    assert "left alone" in run_command("init")[1]
    assert "left alone" in run_command("init", "--courses", str(courses))[0]
    assert courses.read_text() == COURSES


def test_init_copies_nothing_if_a_file_exists(run_command, tmp_path):
    write_files(tmp_path, {"mine/skills.yaml": "- Mine"})
    assert "already has skills.yaml" in run_command("init", "mine")[0]
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["skills.yaml"]


def test_init_from_files_shows_each_column_and_writes_settings_that_work(run_command, tmp_path):
    write_files(tmp_path, {"Fall #2: all.csv": COURSES, "b.csv": JOBS})
    status, output = run_command(
        "init", "--courses", "Fall #2: all.csv", "--jobs", "b.csv", "--title", "NO: College"
    )
    assert status == 0
    assert "title from Name, such as “Databases”" in output
    assert "never published: Instructor" in output
    directory = tmp_path / "catalog"
    assert open_catalog(directory).settings.title == "NO: College"
    before = read_table(directory, "courses")[0], read_table(directory, "jobs")[0]
    assert before[0][0].code == "CS 101"

    settings = directory / "catalog.yaml"
    settings.write_text(settings.read_text().replace("\n#  ", "\n  "))
    assert open_catalog(directory).settings.columns["jobs"]["employer"] == ("Company",)
    assert (read_table(directory, "courses")[0], read_table(directory, "jobs")[0]) == before


@pytest.mark.parametrize(
    ("files", "arguments", "directory"),
    [
        ({"courses.csv": COURSES}, (), "catalog"),
        ({"courses.csv": COURSES}, (".",), "."),
        ({"export.csv": COURSES, "package.json": '{"name": "x"}'}, (), "catalog"),
        ({"ours/Class list.xlsx": create_xlsx(A=[["Name"], ["Databases"]])}, ("ours",), "ours"),
        ({"syllabi/a.md": "# Databases\nAll about writing SQL."}, (), "catalog"),
    ],
)
def test_init_detects_files_in_a_directory(run_command, tmp_path, files, arguments, directory):
    write_files(tmp_path, files)
    status, output = run_command("init", *arguments)
    assert status == 0
    assert "Found 1 course, 0 postings.\nNext: syllabridge serve" in output
    assert [course.title for course in read_table(tmp_path / directory, "courses")[0]] == [
        "Databases"
    ]


def test_init_writes_placeholder_for_unmatched_column(run_command, tmp_path):
    write_files(tmp_path, {"a.csv": "Bezeichnung,Description\nKunst,Malen\n"})
    assert "there is no title column" in run_command("init", "--courses", "a.csv")[0]
    assert "#    title:  # not found" in (tmp_path / "catalog" / "catalog.yaml").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--courses", "none.csv"), "no such file"),
        (("--jobs", "b.csv"), "--courses FILE"),
        (("--courses", "a.xls"), "Save it as CSV or XLSX"),
        (("b.csv",), "is a file"),
    ],
)
def test_init_writes_nothing_for_invalid_arguments(run_command, tmp_path, arguments, message):
    write_files(tmp_path, {"b.csv": JOBS, "a.xls": "x"})
    assert message in run_command("init", *arguments)[0]
    assert not (tmp_path / "catalog").exists()


def test_init_writes_a_workflow_at_the_root_of_the_repository(run_command, tmp_path):
    (tmp_path / ".git").mkdir()
    source = "https://example.org/syllabridge.git"
    assert run_command("init", "data/ours", "--workflow", "--source", source)[0] == 0
    (workflow,) = (tmp_path / ".github" / "workflows").iterdir()
    assert "data/ours" in workflow.read_text()
    assert source in workflow.read_text()


def test_check_warns_and_fails_only_when_strict(run_command, tmp_path):
    files = {"courses.csv": COURSES, "jobs.csv": JOBS + "Cook,Inn,\n"}
    files |= {"catalog.yaml": "vocabulary: replace", "skills.yaml": "- SQL"}
    write_files(tmp_path / "catalog", files)
    status, output = run_command("check", "--report", "report.html")
    assert status == 0
    assert "jobs.csv, row 3: Cook has no description" in output
    assert "Cook has no description" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "--strict allows none" in run_command("check", "--strict")[0]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["catalog", "report.html"]


def test_check_passes_the_starter(run_command):
    status, output = run_command("check", "--strict")
    assert status == 0
    assert output.endswith("No problems found.\n")


def test_warnings_are_grouped_and_capped(capsys):
    problems = Problems()
    for row in range(40):
        problems.warn("Skipped rows", "no \x1b[2Jtitle.", SourceLocation("courses.csv", row))
    problems.warn("Links left out", "not a link.")
    problems.note("Files read", "quiet")
    print_warnings(problems)
    output = capsys.readouterr()
    assert output.out == ""
    assert output.err.splitlines() == [
        "Warning: Skipped rows (40)",
        *(f"  courses.csv, row {row}: no  [2Jtitle." for row in range(3)),
        "  37 more like this: see build-report.html.",
        "Warning: Links left out (1)",
        "  not a link.",
    ]


def test_build_report_lists_and_escapes_every_problem(tmp_path, page):
    rows = "".join(f"</script><b>x {n},Inn,\n" for n in range(30))
    _, problems = read_table(tmp_path, "jobs", {"jobs.csv": JOBS + rows})
    write_build_report(problems, "{{ 7*7 }}", tmp_path / "report.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    assert page.title() == "Build report: {{ 7*7 }}"
    assert page.get_by_text("employer from Company, such as “Acme”").is_visible()
    page.get_by_text("Skipped postings").click()
    assert page.get_by_text("</script><b>x").count() == 30
    assert len(requests) == 1


def test_the_report_replaces_only_an_earlier_report(tmp_path):
    path = tmp_path / "report.html"
    for title in ("First", "Second"):
        write_build_report(Problems(), title, path)
    assert "Second" in path.read_text(encoding="utf-8")
    path.write_text("Mine")
    with pytest.raises(UserError, match="left alone"):
        write_build_report(Problems(), "Third", path)
    assert path.read_text() == "Mine"
