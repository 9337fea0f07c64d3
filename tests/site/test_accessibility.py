"""Accessibility of every page type: axe, small viewports, keyboard use and disabled scripts."""

import pytest
from playwright.sync_api import expect
from site_pages import PAGE_HEADINGS, RARE_JOB, find_axe_violations, open_page
from small_guide import make_small_guide

from syllabridge.site.urls import make_slug

ANALYST = "jobs/data-analyst/"
HORIZONTAL_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_pages_have_no_axe_violations_or_horizontal_overflow(page, small_site_url, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for path in PAGE_HEADINGS:
        open_page(page, small_site_url, path)
        expect(page.locator("body")).to_have_css("display", "flex")  # the stylesheet has loaded
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        assert not find_axe_violations(page), path
        assert page.evaluate(HORIZONTAL_OVERFLOW) == 0, path


def test_long_unbroken_names_fit_a_320_px_viewport(page, make_site, serve_with_csp):
    site = make_site(make_small_guide("W" * 70))
    url = serve_with_csp(site)
    page.set_viewport_size({"width": 320, "height": 800})
    pages = [
        path for path, document in site.parse_documents().items() if document.css(".hero, .welcome")
    ]
    pages.sort(key=lambda path: len(site[path].html))
    largest_pages = {(path.partition("/")[0], path.count("/")): path for path in pages}
    for path in largest_pages.values():
        page.goto(url + path)
        assert page.evaluate(HORIZONTAL_OVERFLOW) == 0, path


def press_tab_until(page, target):
    """Press Tab until `target` has focus, and assert that its focus ring is visible."""
    for _ in range(120):
        page.keyboard.press("Tab")
        if target.evaluate("target => target === document.activeElement"):
            expect(target).to_be_in_viewport()
            expect(target).not_to_have_css("outline-style", "none")
            return
    pytest.fail(f"Tab never reaches {target}")


def test_keyboard_navigates_from_search_to_a_prerequisite(page, small_site_url):
    def follow_link(link, heading):
        press_tab_until(page, link.first)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_contain_text(heading)
        page.wait_for_load_state()

    page.goto(small_site_url)
    press_tab_until(page, page.get_by_role("link", name="Skip to the content"))
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()
    press_tab_until(page, page.get_by_role("searchbox"))
    page.keyboard.type("data analyst")
    expect(page.locator(".found li a").first).to_contain_text("Data Analyst")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Data Analyst")
    follow_link(page.locator("#ranked h3 a"), "Database Systems")
    follow_link(page.locator("#skills a"), "SQL")
    press_tab_until(page, page.locator(".tabs").get_by_text("Beginner"))
    page.keyboard.press("Enter")
    expect(page.locator(".levels li:visible")).to_have_count(1)
    expect(page.locator(".tabs [aria-current]")).to_have_text("Beginner")
    follow_link(page.locator("#beginner .why a"), "Set theory")


@pytest.mark.parametrize("path", [ANALYST, RARE_JOB])
def test_job_courses_filter_by_department_and_level(page, small_site_url, path):
    open_page(page, small_site_url, path)
    visible, filters = page.locator("#ranked h3:visible"), page.locator(".filters")
    filters.get_by_label("Department").select_option("CS")
    expect(visible).to_have_text(["CS 340 Database Systems", "CS 200 Information Systems"])
    filters.get_by_label("Level").select_option("Intermediate")
    expect(visible).to_have_text(["CS 200 Information Systems"])
    filters.get_by_label("Department").select_option("LIN")
    expect(filters.get_by_role("status")).to_have_text("No course matches both filters")


def test_fragment_link_in_a_rare_job_keeps_the_url(page, small_site_url):
    open_page(page, small_site_url, RARE_JOB)
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page.locator("main")).to_be_focused()
    assert page.url == small_site_url + RARE_JOB


def test_every_page_is_readable_without_javascript(browser, small_site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for path in PAGE_HEADINGS:
            if path not in (RARE_JOB, "no/such/"):  # see test_hosting.py for the 404 page
                open_page(page, small_site_url, path)
                expect(page.locator(":is(button, input, select):visible")).to_have_count(0)
        open_page(page, small_site_url, ANALYST)
        page.get_by_text("Best courses for this job").click()
        expect(page.locator("#ranked h3:visible")).to_have_count(3)
        page.goto(f"{small_site_url}skills/sql/#intermediate")  # as a lesson would link to it
        expect(page.locator(".levels li > a:visible")).to_have_text(["CS 200 Information Systems"])
        page.goto(small_site_url + RARE_JOB)
        assert "download every job’s courses" in page.locator("main").inner_text()


def test_print_layout_shows_all_courses_and_no_controls(page, starter, starter_url):
    advice = max(starter.guide().jobs, key=lambda item: len(item.recommendations))
    assert len(advice.recommendations) > 10
    page.goto(f"{starter_url}jobs/{make_slug(advice.job.name)}/")
    expect(page.locator("#ranked h3:visible")).to_have_count(10)
    page.emulate_media(media="print")
    expect(page.locator("#ranked h3:visible")).to_have_count(len(advice.recommendations))
    expect(page.locator(":is(button, select):visible")).to_have_count(0)
    page.emulate_media(media="screen")
    page.locator("button.more").click()
    expect(page.locator("#ranked h3 a").nth(10)).to_be_focused()
