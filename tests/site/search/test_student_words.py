"""Search in a student's words, on the starter's site."""

import pytest
from playwright.sync_api import expect

from syllabridge.site.search.departments import derive_department_names, remove_credential

SECURITY = {"Cybersecurity Analyst", "Security Engineer"}
FINANCE = {"Financial Analyst", "Financial Manager", "Financial Advisor"}
CHILDREN = {"Teacher", "Preschool Teacher", "Childcare Worker", "Elementary School Teacher"}


@pytest.fixture
def search_page(page, starter_url):
    page.goto(starter_url + "search/")
    page.locator("#results[aria-busy=false]").wait_for(state="attached")
    return page


def test_everyday_words_find_a_career_first(search_page, run_search):
    expected = {
        "want to work in cybersecurity": SECURITY,
        "want to work in finance": FINANCE,
        "want to make video games": {"Game Designer", "Game Developer"},
        **{query: {"Physician"} for query in ("doctor", "docter", "pre med")},
        "lawer": {"Lawyer"},
        "truck driver": {"Truck Driver"},
        "teacher": {"Teacher"},
        "work with kids": CHILDREN,
        "working with children": CHILDREN,
        "what classes do I need to be a R.N.?": {"Registered Nurse"},
    }
    actual = {query: run_search(query)[0] for query in expected}
    assert {query: name for query, name in actual.items() if name not in expected[query]} == {}


def test_abbreviated_major_or_credential_finds_a_department_or_program(search_page, run_search):
    for query, path in [
        ("Nursing A.S.", "/programs/nursing/"),
        ("soft dev", "/programs/software-development/"),
        ("psychology department", "/departments/psy/"),
    ]:
        run_search(query)
        assert search_page.locator("#results a").first.get_attribute("href").endswith(path)


def test_english_word_is_never_respelled(search_page, run_search):
    status = search_page.get_by_role("status")
    run_search("murse")
    expect(status).to_have_text("Results for “nurse”")
    for word in ("purse", "manger", "wilder"):
        run_search(word)
        expect(status).not_to_contain_text("Results for")


def test_back_and_reload_keep_the_text_of_the_header_box(page, starter_url):
    page.goto(starter_url + "courses/")
    page.get_by_role("searchbox").fill("welder")
    page.locator(".found li a").first.click()
    expect(page.locator("h1")).to_have_text("Welder")
    for navigate in (page.go_back, page.reload):
        navigate()
        expect(page.get_by_role("searchbox")).to_have_value("welder")


def test_department_codes_get_names(starter):
    names = derive_department_names(starter.guide())
    assert {code: names[code].name for code in ("NUR", "CHM", "WLD", "PSY")} == {
        "NUR": "Nursing",
        "CHM": "Chemistry",
        "WLD": "Welding",
        "PSY": "Psychology",
    }


@pytest.mark.parametrize(
    "name",
    ["Nursing (A.S.)", "Nursing, AAS", "B.S. in Nursing", "Associate of Science in Nursing"],
)
def test_credential_is_removed_from_a_program_name(name):
    assert remove_credential(name) == "Nursing"
