"""Search results for typed queries, in a real browser."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(autouse=True)
def open_search_page(page, search_site_url):
    page.goto(search_site_url + "search/")
    page.locator("#results[aria-busy=false]").wait_for(state="attached")


def test_expected_result_ranks_first(run_search):
    expected = {
        **dict.fromkeys(["bio210", "BIO 210", "bio-210"], "BIO 210 Genetics"),
        **{name: name for name in ["C", "C++", "C#", ".NET", "IT", "CI/CD"]},
        "cafe": "HOS 120 Café Management",
        "survey": "SOC 300 Survey Methods",
        "databases": "CSC 340 Database Systems",
        "gender study": "GEN 100 Gender Studies",
        "the 101": "THE 101 Acting for the Stage",
        "data sys": "CSC 340 Database Systems",
        "中文": "CHN 101 中文入门",
        "structured query": "SQL",
        "Sr. Data Analyst II - Remote": "Data Analyst",
        "nurse: icu": "ICU Nurse",
        "sql -": "SQL",
        "calculus 2": "MTH 231 Calculus II",
        "how to become a data analyst": "Data Analyst",
        "IT jobs": "IT Manager",
        "IT classes": "CSC 120 IT Support",
    }
    assert {query: run_search(query)[:1] for query in expected} == {
        q: [n] for q, n in expected.items()
    }


def test_typo_is_corrected_and_reported(page, run_search):
    for typo, correction, first in [
        ("enginer", "engineer", "Engineer"),
        ("wngineer", "engineer", "Engineer"),
        ("data anaylst", "data analyst", "Data Analyst"),
        ("porgraming", "programming", "CSC 110 Programming"),
    ]:
        assert run_search(typo)[:1] == [first]
        expect(page.get_by_role("status")).to_contain_text(f"for “{correction}”")


def test_query_without_results_shows_a_message(page, run_search):
    for query in ["-", "*", "zzzzqq", "constructor", "__proto__", "\\", "🙂", "x" * 5000]:
        assert run_search(query) == []
        expect(page.get_by_role("status")).to_contain_text("No results")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_query_with_an_unknown_word_shows_partial_matches(page, run_search):
    assert run_search("genetics zzzzqq") == ["BIO 210 Genetics"]
    expect(page.get_by_role("status")).to_contain_text("nearest")


@pytest.mark.parametrize(
    ("text", "name"),
    [("programming", "CSC 110 Programming"), ("gender studies", "GEN 100 Gender Studies")],
)
def test_every_prefix_of_a_name_matches_it(run_search, text, name):
    for length in range(1, len(text) + 1):
        assert name in run_search(text[:length])


def test_markup_in_a_title_is_escaped(page, run_search):
    assert run_search("odd 1") == ["ODD 1 </script><b>x {{ 7*7 }}"]
    assert page.locator("#results b").all_text_contents() == ["ODD 1"]


def test_alias_is_shown_beside_the_name(page, run_search):
    run_search("structured")
    expect(page.locator("#results a")).to_contain_text("Also “Structured Query Language”")


def test_each_result_opens_its_page(page, run_search):
    for query, heading in [("C#", "C#"), ("中文", "中文入门"), ("icu", "ICU Nurse")]:
        run_search(query)
        page.locator("#results a").first.click()
        expect(page.locator("h1")).to_contain_text(heading)
        page.go_back()
        expect(page.locator("input[type=search]")).to_have_value(query)
        expect(page.locator("#results a").first).to_contain_text(heading)


def test_kind_filter_applies_and_survives_a_reload(page, run_search):
    assert {"IT", "IT Manager", "CSC 120 IT Support"} <= set(run_search("IT"))
    page.get_by_label("Jobs", exact=True).check()
    expect(page.locator("#results a > :first-child")).to_have_text(["IT Manager"])
    page.reload()
    expect(page.locator("#results a > :first-child")).to_have_text(["IT Manager"])
