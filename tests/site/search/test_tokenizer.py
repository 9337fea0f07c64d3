"""The build and the browser must tokenize text identically, or a query finds nothing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from syllabridge.site.search.index import remove_stop_words, tokenize_text

CASES = {
    "bio210 BIO 210 bio-210": "bio 210 bio 210 bio 210",
    "CHM 210L, 6.100": "chm 210 l 6 100",
    "C, C++/C#; c+": "c c++ c# c+",
    "C++11 a+b Security+": "c++ 11 a b security+",
    ".NET ASP.NET x.network": "dotnet asp dotnet x network",
    "IT survey array attorney": "it survey array attorney",
    "nurse: icu^2 sql* -x +y ~1": "nurse icu 2 sql x y 1",
    "Café Cafe\u0301 ÉCOLE": "cafe cafe ecole",
    "Nursing (A.S.), B.S.N. a.bc": "nursing as bsn a bc",
    "Straße Ørsted Łódź İzmir ıs Œuvre": "strasse orsted lodz izmir is oeuvre",
    "Women’s men's": "womens mens",
    "ＳＱＬ ﬁnance x²": "sql finance x 2",
    "中文入门 SQL入门": "中 文 入 门 sql 入 门",
    "ΟΔΟΣ οδός Химия": "οδοσ οδοσ химия",
    "snake_case R&D\u00a0lab": "snake case r d lab",
    "- … 🙂": "",
}


@pytest.fixture(scope="module")
def tokenize_in_browser(browser, search_site, search_site_url):
    page = browser.new_page()
    page.goto(search_site_url)
    script = search_site_url + "assets/" + next(search_site.glob("assets/search-words.*")).name
    expression = "async ([script, text]) => (await import(script)).tokenizeText(text)"
    yield lambda text: tuple(page.evaluate(expression, [script, text]))
    page.close()


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_python_tokenizes_the_cases(text, expected):
    assert tokenize_text(text) == tuple(expected.split())


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_javascript_tokenizes_the_cases(tokenize_in_browser, text, expected):
    assert tokenize_in_browser(text) == tuple(expected.split())


@settings(max_examples=150)
@given(st.text(st.sampled_from("c+#.net1 _'") | st.characters(max_codepoint=0x52F), max_size=30))
def test_tokenizers_agree_on_any_text(tokenize_in_browser, text):
    assert tokenize_in_browser(text) == tokenize_text(text)


def test_stop_words_are_kept_only_if_there_are_no_other_tokens():
    assert remove_stop_words(tokenize_text("History of the World")) == ("history", "world")
    assert remove_stop_words(tokenize_text("The In")) == ("the", "in")
