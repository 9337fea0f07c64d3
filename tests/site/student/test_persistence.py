"""A plan outlasts rebuilds, failures and upgrades, and reaches an adviser whole."""

import csv
import json
import re
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect
from student_college import Student

# What the scripts of version 0.1.0 stored, exported and shared for one student of this college.
VERSION_1_DIRECTORY = Path(__file__).parent / "version_1"


def test_a_plan_outlasts_retired_courses_and_renamed_or_merged_jobs(page, publish_site, tmp_path):
    student = Student(page, publish_site(tmp_path))
    jobs = ["software-engineer", "compiler-engineer", "data-analyst", "market-researcher"]
    student.start_with(jobs, program="laboratory-science", added=[{"id": "bus-220"}])
    student.add_taken_courses("COM 110, COM 210, CSC 340, STA 200, MTH 251")
    progress, courses = student.read_progress(), student.list_planned_courses()

    overrides = [
        ("rename job", "Software Engineer", "Programmer"),
        ("merge job", "Market Researcher", "Data Analyst"),
    ]
    retired = ("COM 210", "CSC 340", "STA 200", "MTH 251")
    publish_site(tmp_path, retired=retired, overrides=overrides)
    student.open_plan()
    expected_jobs = ["Programmer", "Compiler Engineer", "Data Analyst"]
    assert page.locator("#saved li a").all_inner_texts() == expected_jobs
    assert student.read_progress() == progress[:-1]
    assert set(student.list_planned_courses()) <= set(courses)
    expect(page.locator("#taken")).to_contain_text("LIN 340 Linguistics")
    expect(page.locator("#taken")).to_contain_text("COM 210 Data Structures No longer in")


def test_the_stored_names_show_when_the_data_fails_to_load(student):
    student.save_job("data-analyst")
    student.page.get_by_label("Taken: DAT 110").check()
    student.page.route(re.compile(r"my-plan/.*\.json"), lambda route: route.abort())
    student.open_plan()
    expect(student.page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(student.page.locator("#saved li")).to_contain_text("Data Analyst")
    expect(student.page.locator("#taken li")).to_contain_text("DAT 110 SQL")
    student.page.goto(f"{student.site_url}jobs/data-analyst/")
    expect(student.page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(student.page.locator("#plan [data-course=dat-110]")).to_have_count(1)


@pytest.mark.parametrize("source", ["local-storage.json", "my-plan.json", "link.txt"])
def test_a_version_1_plan_opens_whole(student, source):
    page, path = student.page, VERSION_1_DIRECTORY / source
    page.on("dialog", lambda dialog: dialog.accept())
    if source == "local-storage.json":
        student.store_text(path.read_text())
        student.open_plan()
    elif source == "my-plan.json":
        student.open_plan()
        page.locator("#backup-file").set_input_files(path)
    else:
        page.goto(f"{student.site_url}my-plan/{path.read_text().strip()}")
        student.click_button("Add this to my plan")
    expect(page.locator("#saved li a")).to_have_text(["Data Analyst", "Software Engineer"])
    expect(page.get_by_role("heading", name="My plan")).to_be_visible()
    assert not {"mth-100", "mth-151", "sta-200"} & set(student.list_planned_courses())

    expected = json.loads((VERSION_1_DIRECTORY / "my-plan.json").read_text())
    stored = json.loads(student.read_stored_text())
    assert (stored["version"], stored["level"]) == (2, "Intermediate")
    for name in ("courses", "skills", "jobs"):
        assert [each["id"] for each in stored[name]] == [each["id"] for each in expected[name]]
    if source != "link.txt":
        assert (stored["ratings"], stored["learner"]) == (expected["ratings"], expected["learner"])


def test_a_link_shows_exactly_the_schedule_and_merging_asks_first(student, browser):
    student.start_with(["data-analyst"], ["mth-151"], program="laboratory-science", load=9)
    student.move_course("DAT 210", "Summer 2028")
    student.click_button("Share a link")
    student.expect_status("link")
    link = student.page.get_by_label("Link to this plan").input_value()

    with browser.new_context() as context:
        adviser = Student(context.new_page(), student.site_url)
        page = adviser.page
        adviser.start_with(jobs=["compiler-engineer"])
        own_text = adviser.read_stored_text()
        page.goto(link)
        expect(page.get_by_role("heading", name="A shared plan")).to_be_visible()
        assert adviser.read_schedule() == student.read_schedule()
        assert adviser.read_progress() == student.read_progress()
        expect(page.locator("#schedule").get_by_role("button")).to_have_count(0)

        page.once("dialog", lambda dialog: dialog.dismiss())
        adviser.click_button("Add this to my plan")
        assert adviser.read_stored_text() == own_text
        page.once("dialog", lambda dialog: dialog.accept())
        adviser.click_button("Add this to my plan")
        expect(page.locator("#saved li a")).to_have_text(["Compiler Engineer", "Data Analyst"])

        page.goto(link[:-30] + "&v=2")
        expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_the_csv_and_the_printout_hold_the_whole_schedule(student):
    jobs = ["data-analyst", "software-engineer", "compiler-engineer"]
    student.start_with(jobs, ["art-101"], program="laboratory-science")
    text = student.download_text("Export CSV").removeprefix("\N{BYTE ORDER MARK}")
    taken, *rows = csv.DictReader(text.splitlines())
    assert (taken["Title"], taken["Status"]) == ("'=SUM(A1) </script><b>x", "Taken")
    planned = [(row["Term"], row["Code"].lower().replace(" ", "-")) for row in rows if row["Code"]]
    assert planned == student.read_schedule()

    document = pypdfium2.PdfDocument(student.page.pdf())
    printed = "".join(page.get_textpage().get_text_range() for page in document)
    assert len(document) == 1
    assert all(row["Title"] in printed for row in (*rows, {"Title": "=SUM(A1)"}))
    assert "Remove" not in printed


def test_a_backup_restores_everything_and_a_wrong_file_changes_nothing(student, tmp_path):
    page = student.page
    page.on("dialog", lambda dialog: dialog.accept())
    student.start_with(["data-analyst"], ["mth-151"])
    student.move_course("STA 200", "Fall 2028")
    schedule = student.read_schedule()
    page.get_by_text("Back up or clear").click()
    backup = student.download_text("Save a backup")
    student.click_button("Clear everything")
    student.expect_status("cleared")
    assert student.read_stored_text() is None

    files = {
        "is not a backup": "[1, 2",
        "newer version": '{"format": "syllabridge-plan", "version": 3}',
        "Added": backup,
    }
    for expected_status, text in files.items():
        assert student.read_stored_text() is None
        (tmp_path / "plan.json").write_text(text, encoding="utf-8")
        page.locator("#backup-file").set_input_files(tmp_path / "plan.json")
        student.expect_status(expected_status)
    assert student.read_schedule() == schedule


def test_tabs_follow_each_other_and_a_newer_plan_is_left_untouched(student):
    student.open_plan()
    other_tab = Student(student.page.context.new_page(), student.site_url)
    other_tab.save_job("data-analyst")
    expect(student.get_step("dat-110")).to_be_visible()

    newer_text = '{"format": "syllabridge-plan", "version": 3}'
    other_tab.store_text(newer_text)
    other_tab.save_job("market-researcher")
    expect(other_tab.page.get_by_role("alert")).to_contain_text("newer version")
    assert other_tab.read_stored_text() == newer_text


def test_with_storage_blocked_the_page_works_and_says_so(student):
    student.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })"
    )
    student.open_plan()
    student.page.get_by_label("Program", exact=True).select_option("Laboratory Science")
    expect(student.get_step("chm-210")).to_be_visible()
    expect(student.page.get_by_role("alert")).to_contain_text("not saving")
