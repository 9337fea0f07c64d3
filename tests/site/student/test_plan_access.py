"""The plan by keyboard, at 320 px, under axe, without JavaScript, and in Firefox."""

import os
import shutil

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from site_pages import find_axe_violations

MAX_TAB_COUNT = 80


def activate_by_keyboard(page, locator):
    """Press Tab until `locator` has the focus, then press Enter."""
    for _ in range(MAX_TAB_COUNT):
        if locator.evaluate("(element) => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"{locator} is not reachable by keyboard")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_a_full_page_and_its_dialogs_fit_and_pass_axe(student, scheme, width):
    page = student.page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    jobs = ["data-analyst", "compiler-engineer"]
    student.start_with(jobs, ["com-210", "art-101"], program="laboratory-science")
    student.move_course("DAT 210", "Fall 2027")
    page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert find_axe_violations(page) == ""
    student.paste_transcript("MTH 151 F\nDAT 110\nENG 999")
    assert find_axe_violations(page) == ""


def test_the_schedule_can_be_edited_by_keyboard_alone(student):
    page = student.page
    student.start_with(jobs=["data-analyst"])
    activate_by_keyboard(page, student.get_button("Move: DAT 110"))
    activate_by_keyboard(page, page.locator("dialog").get_by_role("button", name="Fall 2028"))
    student.expect_status("DAT 210 Dashboards: Needs DAT 110")
    expect(student.get_button("Move: DAT 110")).to_be_focused()
    activate_by_keyboard(page, student.get_button("Remove: DAT 110"))
    expect(student.get_step("dat-110")).to_have_count(0)
    expect(page.locator("#my-plan :focus")).to_have_count(1)
    activate_by_keyboard(page, student.get_button("Undo"))
    expect(student.get_step("dat-110")).to_have_count(1)


def test_without_javascript_the_page_explains_and_shows_no_control(browser, college_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{college_url}my-plan/")
        assert "needs JavaScript" in page.locator("main").inner_text()
        expect(page.locator("main").get_by_role("button")).to_have_count(0)


@pytest.fixture
def firefox():
    """Stock Firefox, which Playwright cannot drive. With both paths, Selenium downloads nothing."""
    binary_path = shutil.which("firefox-esr") or shutil.which("firefox")
    driver_path = shutil.which("geckodriver")
    if not (binary_path and driver_path):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox or geckodriver is missing")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary_path
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver_path)) as driver:
        driver.implicitly_wait(20)
        yield driver


@pytest.mark.slow
def test_the_main_flow_passes_in_firefox(firefox, college_url):
    def find_element(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def wait_for_text(selector, text):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        WebDriverWait(firefox, 20).until(lambda _: text in firefox.execute_script(script, selector))

    def read_schedule():
        return [
            [link.text for link in term.find_elements(By.TAG_NAME, "a")]
            for term in firefox.find_elements(By.CSS_SELECTOR, "#schedule .term:has(a)")
        ]

    firefox.get(f"{college_url}jobs/software-engineer/")
    find_element(".yours .toggle").click()
    firefox.get(f"{college_url}my-plan/")
    wait_for_text("#schedule", "COM 110")
    find_element("#transcript-text").send_keys("MTH 152\nCOM 110 Introduction to Programming")
    find_element("#transcript button").click()
    find_element("dialog .primary").click()
    wait_for_text("#status", "Added 2 courses")
    proposed = read_schedule()
    assert sorted(proposed[0]) == ["COM 210 Data Structures", "MTH 251 Calculus III"]

    find_element("[data-course=com-320] [data-action=openMoveDialog]").click()
    find_element("dialog .options button").click()
    wait_for_text("#schedule [data-course=com-320]", "Needs COM 210")
    find_element("[data-action=undo]").click()
    WebDriverWait(firefox, 20).until(lambda _: not firefox.execute_script(
        "return document.querySelector('.problem')"
    ))  # fmt: skip
    find_element("[data-action=shareLink]").click()
    wait_for_text("#status", "link")
    firefox.get(find_element("#link input").get_property("value"))
    wait_for_text("h1", "A shared plan")
    assert read_schedule() == proposed
