"""Ratings stay in the browser until the student exports or sends them."""

import csv

import pytest
from playwright.sync_api import expect
from student_college import TODAY, Student

from syllabridge.diagnostics import UserError
from syllabridge.readers.settings_file import read_settings


def rate_course(student, course, star_count):
    student.page.goto(f"{student.site_url}courses/{course}/")
    student.page.get_by_role("radio", name=f"{star_count} star").check()


def export_ratings(student):
    student.open_plan()
    student.page.get_by_text("Your ratings", exact=True).click()
    return student.download_text("Export ratings")


def test_ratings_are_exported_as_rows_and_sent_nowhere(student):
    page, requests = student.page, []
    page.on("request", lambda request: requests.append((request.method, request.url)))
    rate_course(student, "dat-110", 3)
    rate_course(student, "mth-151", 1)
    student.click_button("Remove rating")
    header, row = csv.reader(export_ratings(student).splitlines())
    assert header == ["learner", "course", "rating", "time"]
    assert row[1:] == ["dat-110", "3", str(int(TODAY.timestamp()))]
    expect(student.get_button("Send")).to_have_count(0)
    assert all(method == "GET" and url.startswith(student.site_url) for method, url in requests)
    page.goto(f"{student.site_url}method/")
    expect(page.locator("main")).to_contain_text("your ratings stay in your browser")


def test_a_double_click_posts_once_and_a_failure_can_be_retried(page, publish_site, host, tmp_path):
    ratings_url = f"{host(tmp_path)}ratings"
    student = Student(page, publish_site(tmp_path, settings=f"ratings_url: {ratings_url}\n"))
    bodies, statuses = [], [500, 204]

    def handle_post(route):
        bodies.append(route.request.post_data)
        route.fulfill(status=statuses.pop(0), headers={"Access-Control-Allow-Origin": "*"})

    page.route(ratings_url, handle_post)
    rate_course(student, "dat-110", 4)
    rows = export_ratings(student)
    assert bodies == []
    for expected_status in ("did not confirm", "were sent"):
        student.get_button("Send to the college").dblclick(delay=60)
        student.expect_status(expected_status)
    page.keyboard.press("Enter")
    page.goto(f"{student.site_url}method/")
    expect(page.locator("main")).to_contain_text("ratings go to the college only if you choose")
    assert bodies == [rows, rows]


def test_a_stored_catalog_with_plan_ratings_url_still_opens(make_catalog):
    url = "https://example.edu/ratings"
    settings = read_settings(make_catalog(settings=f"plan:\n  courses: 9\n  ratings_url: {url}\n"))
    assert (settings.ratings_url, settings.plan.courses) == (url, 9)
    with pytest.raises(UserError, match=r"ratings_url.*https://"):
        read_settings(make_catalog(settings="ratings_url: http://example.edu/ratings\n"))
