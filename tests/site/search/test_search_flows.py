"""Search as part of the site: the header's box, the keyboard, the 404 page and a rebuild."""

import shutil
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import syllabridge
from syllabridge.diagnostics import Problems
from syllabridge.site import write_site


def test_navigation_from_job_to_course_skill_and_prerequisite(page, starter, starter_url):
    guide = starter.guide()
    job, course, skill = next(
        (advice.job, guide.courses[item.course], taught.skill)
        for advice in guide.jobs
        for item in advice.recommendations[:3]
        for taught in guide.syllabi[item.course].taught[:2]
        if guide.concepts[taught.skill].prerequisites
    )
    page.goto(starter_url)
    page.get_by_role("searchbox").press_sequentially(job.name)
    page.locator(".found a", has=page.get_by_text(job.name, exact=True)).first.click()
    expect(page.locator("h1")).to_have_text(job.name)
    page.locator("#ranked").get_by_role("link", name=course.label).first.click()
    expect(page.locator("h1")).to_contain_text(course.title)
    for item in (skill, guide.concepts[skill].prerequisites[0].skill):
        name = guide.skills[item].name
        page.locator("main").get_by_role("link", name=name, exact=True).first.click()
        expect(page.locator("h1")).to_have_text(name)


def test_header_search_works_by_keyboard(page, search_site_url):
    page.goto(search_site_url + "courses/bio-210/")
    box, results = page.get_by_role("searchbox"), page.locator(".found a:visible")
    page.keyboard.press("Control+k")
    page.keyboard.type("bio 21")
    expect(results).to_have_count(3)
    for key, focused in [("Down", results.first), ("Up", box), ("Up", results.last)]:
        page.keyboard.press(f"Arrow{key}")
        expect(focused).to_be_focused()
    page.keyboard.type("00")
    expect(results).to_have_count(1)
    page.keyboard.press("Escape")
    expect(results).to_have_count(0)
    expect(box).to_have_value("bio 2100")
    page.keyboard.press("ArrowDown")
    expect(results).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Field Biology")


def test_outside_click_closes_results_and_enter_opens_the_search_page(page, search_site_url):
    page.goto(search_site_url + "jobs/")
    page.get_by_role("searchbox").fill("survey")
    expect(page.locator(".found li")).to_be_visible()
    page.mouse.click(5, 300)
    expect(page.locator(".found li")).to_be_hidden()
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("#results a")).to_contain_text("Survey Methods")


def test_more_results_button_appends_and_focuses(page, starter_url):
    page.goto(starter_url + "search/?q=s")
    expect(page.locator("#results a")).to_have_count(10)
    page.get_by_role("button", name="More results").click()
    expect(page.locator("#results a").nth(10)).to_be_focused()


def test_index_is_not_fetched_before_a_search(page, search_site_url):
    requested_urls = []
    page.on("request", lambda request: requested_urls.append(request.url))
    page.goto(search_site_url + "jobs/", wait_until="networkidle")
    assert len([url for url in requested_urls if "search" in url]) == 1


@pytest.mark.parametrize(
    ("missing_path", "nearest"),
    [
        ("jobs/senior-data-analyst/", "Data Analyst"),
        ("courses/bio-210-old/index.html", "Genetics"),
        ("skills/c-plus-plus/", "C++"),
        ("old/Caf%C3%A9%20Management.html", "Café Management"),
    ],
)
def test_not_found_page_under_a_sub_path_suggests_the_nearest_page(
    page, host, search_site, missing_path, nearest
):
    path = f"{host(search_site.parent)}guide/{missing_path}"
    page.route(path, lambda route: route.fulfill(status=404, path=search_site / "404.html"))
    page.goto(path)
    page.locator("#results a").first.click()
    expect(page.locator("h1")).to_contain_text(nearest)


@pytest.fixture
def rebuildable_site(search_catalog, search_site, host, tmp_path):
    """A copy of the site, its URL, and a function that rebuilds it with renamed courses."""
    directory = shutil.copytree(search_site, tmp_path / "live")

    def rebuild_site():
        guide = syllabridge.Adviser(search_catalog).guide()
        courses = tuple(replace(item, title=f"{item.title} Renewed") for item in guide.courses)
        shutil.rmtree(directory)
        write_site(
            replace(guide, courses=courses),
            directory,
            catalog_directory=search_catalog,
            problems=Problems(),
        )

    return directory, host(directory), rebuild_site


@pytest.mark.parametrize("initial_query", ["", "genetics", "renewed"])
def test_open_page_loads_a_rebuilt_index(page, run_search, rebuildable_site, initial_query):
    _, url, rebuild_site = rebuildable_site
    page.goto(f"{url}search/?q={initial_query}")
    page.wait_for_load_state("networkidle")
    rebuild_site()
    assert run_search("survey renewed") == ["SOC 300 Survey Methods Renewed"]


@pytest.mark.parametrize(
    "deleted_pattern", ["assets/search-box.*", "search/*/terms-0.json", "search/lunr.*"]
)
def test_unrecoverable_failure_asks_for_a_reload(page, rebuildable_site, deleted_pattern):
    directory, url, _ = rebuildable_site
    page.goto(url + "jobs/")
    next(directory.glob(deleted_pattern)).unlink()
    page.get_by_role("searchbox").fill("bio")
    expect(page.get_by_role("link", name="Reload the page")).to_be_visible()


def test_search_page_links_to_the_lists_without_javascript(browser, search_site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(search_site_url + "search/")
        expect(page.get_by_role("searchbox")).to_be_hidden()
        expect(page.get_by_role("link", name="Jobs by field")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("path", ["", "jobs/", "search/", "no/such/"])
def test_open_results_are_accessible_at_320_px(page, run_search, search_site_url, path, scheme):
    page.set_viewport_size({"width": 320, "height": 700})
    page.emulate_media(color_scheme=scheme)
    page.goto(search_site_url + path, wait_until="networkidle")
    run_search("s")
    expect(page.locator(".found li").first).to_be_visible()
    axe_results = Axe().run(page, options={"rules": {"target-size": {"enabled": True}}})
    assert not axe_results.violations_count, axe_results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
