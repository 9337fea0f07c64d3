"""The interest quiz, the comparison of careers, and local pay."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect
from site_pages import SiteReader, find_axe_violations
from small_guide import make_small_guide

from syllabridge.records.catalog import LocalPay, Outlook, Wage
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.site.context import Site
from syllabridge.site.explore import write_explore_pages
from syllabridge.site.tasks import write_assets

REALISTIC, SOCIAL = 0, 3
ANSWER_QUIZ = """(type) => {
  for (const question of document.querySelectorAll("#quiz fieldset")) {
    question.querySelector(`[value="${question.dataset.type == type ? 2 : 0}"]`).click();
  }
}"""
OHIO_PAY = LocalPay("Ohio", Wage(), Wage(81000), Wage(239200, True), "Nurses", "2024", "OEWS")


def take_quiz(page, favorite_type):
    page.evaluate(ANSWER_QUIZ, favorite_type)
    page.get_by_role("button", name="See my careers").click()
    return page.locator("#match-list > li")


def assert_accessible_at_320_px(page):
    page.set_viewport_size({"width": 320, "height": 700})
    assert not find_axe_violations(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_quiz_leads_to_a_program_and_keeps_answers_in_the_browser(page, starter, starter_url):
    page.goto(starter_url + "explore/", wait_until="networkidle")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_role("button", name="See my careers").click()
    expect(page.get_by_role("alert")).to_contain_text("at least half")
    take_quiz(page, None)
    expect(page.get_by_role("alert")).to_contain_text("don’t favor")
    matches = take_quiz(page, SOCIAL)
    expect(matches.first).to_contain_text("You like helping people")
    page.get_by_label("Years of college").select_option("2")
    names = matches.locator(".name").all_text_contents()
    advice_by_name = {advice.job.name: advice for advice in starter.guide().jobs}
    for advice in map(advice_by_name.get, names):
        assert advice.readiness.is_route
        assert "S" in advice.job.career.interests
        assert advice.job.career.education != "bachelor"
    page.get_by_label("Field").select_option("Nursing")
    assert_accessible_at_320_px(page)
    assert (requests, page.url) == ([], starter_url + "explore/")

    program = matches.locator("a.program").first
    name = program.text_content()
    program.click()
    expect(page.locator("h1")).to_have_text(name)
    assert "/programs/" in page.url
    page.go_back()
    page.reload()
    expect(page.get_by_label("Field")).to_have_value("Nursing")
    expect(program).to_have_text(name)


def test_two_careers_are_compared_from_a_career_page(page, starter, starter_url):
    page.emulate_media(color_scheme="dark")
    page.goto(starter_url + "jobs/accountant/")
    page.get_by_role("link", name="Compare with another career").click()
    page.get_by_label("Second career").select_option("Bookkeeper")
    expect(page.locator(".comparison thead th")).to_have_text(["Accountant", "Bookkeeper"])
    page.reload()
    expect(page.locator("tr[data-row=education] td").first).to_contain_text("bachelor’s degree")
    expect(page.locator("tr[data-row=subjects]")).to_contain_text("Shared")
    guide = starter.guide()
    first, second = (
        {guide.courses[step.course].label for term in plan.terms for step in term.steps}
        for advice, plan in zip(guide.jobs, guide.plans, strict=True)
        if advice.job.name in ("Accountant", "Bookkeeper")
    )
    assert first & second
    assert set(page.locator("#shared a").all_text_contents()) == first & second
    page.get_by_label("Third career").select_option("Airline Pilot")
    expect(page.locator("tr[data-row=program] td").last).to_contain_text("doesn’t prepare")
    assert_accessible_at_320_px(page)


def test_both_pages_list_careers_and_programs_without_javascript(starter_site):
    site = SiteReader(starter_site)
    assert "Welder" in site.get_texts("explore/", "#realistic .name")
    assert "Airline Pilot" not in site.get_text("explore/")
    assert "Nursing" in site.get_texts("explore/", "#social a.program")
    assert "Welder" in site.get_texts("compare/", "#fields .name")
    assert "Courses that they share most" in site.get_text("compare/", "#fields")


@pytest.fixture
def imported_data_url(starter, tmp_path, host):
    """The two pages, where only Accountant has wages and O*NET's interest scores."""
    jobs = tuple(
        replace(
            advice,
            job=replace(advice.job, interests=(7, 1, 1, 1, 1, 1)),
            outlook=Outlook("13-2011", median_wage=50000, growth=4.5, local=OHIO_PAY),
        )
        if advice.job.name == "Accountant"
        else advice
        for advice in starter.guide().jobs
    )
    site = Site(replace(starter.guide(), jobs=jobs), tmp_path, STARTER_DIRECTORY, "", {})
    write_explore_pages(site)
    write_assets(site)
    return host(tmp_path)


def test_imported_interests_and_local_pay_are_used(page, imported_data_url):
    page.goto(imported_data_url + "explore/")
    matches = take_quiz(page, REALISTIC)
    page.get_by_label("Median pay").select_option("80000")
    expect(matches.locator(".name")).to_have_text(["Accountant"])
    expect(matches).to_contain_text("Median pay in Ohio: $81,000")
    page.goto(imported_data_url + "compare/?career=accountant&career=welder&career=unknown")
    expect(page.locator("tr[data-row=pay] td")).to_contain_text(["$81,000", "No figures"])
    expect(page.locator("tr[data-row=outlook]")).to_contain_text("+4.5%")


def test_job_page_shows_local_pay_beside_the_national_outlook(make_site):
    guide = make_small_guide()
    outlook = Outlook("29-1141", median_wage=90000, growth=5, source="BLS", local=OHIO_PAY)
    jobs = tuple(replace(advice, outlook=outlook) for advice in guide.jobs)
    site = make_site(replace(guide, jobs=jobs))
    figures = site.get_texts("jobs/nurse/", ".pay dd")
    assert figures == ["Not published", "$81,000", "$239,200 or more", "+5%"]
    for text in ("Ohio, 2024", "Source: OEWS", "National median: $90,000"):
        assert text in site.get_text("jobs/nurse/", ".pay")
    assert "BLS and OEWS" in site.get_text("method/")
