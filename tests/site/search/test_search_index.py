"""The index has lunr's weights, and sharding it loses no results."""

import json
from dataclasses import replace

import pytest
from lunr.builder import Builder

from syllabridge.records.advice import JobKind
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.site.context import Site
from syllabridge.site.search import shards, write_search_files
from syllabridge.site.search.index import build_documents, build_inverted_index
from syllabridge.site.tasks import write_assets

SMALL_SHARD_SIZE = 12  # at this size, the starter's terms span shards as a university's do

FIND_ALL = """async ([script, queries, options]) => {
  const { findResults } = await import(script), urls = [];
  for (const query of queries) urls.push((await findResults(query, options)).results.map(({ doc }) => doc.url));
  return urls;
}"""  # noqa: E501


def make_site_context(guide, directory):
    return Site(guide, directory, STARTER_DIRECTORY, "", {})


def test_weights_match_the_stock_lunr_builder(starter, tmp_path):
    documents = build_documents(make_site_context(starter.guide(), tmp_path))
    builder = Builder()
    builder.field("words")
    for index, document in enumerate(documents):
        builder.add({"id": index, "words": document.tokens}, {"boost": document.boost})
    serialized = builder.build().serialize()
    terms = {posting["_index"]: term for term, posting in serialized["invertedIndex"]}
    expected = {
        (terms[term], int(ref.removeprefix("words/"))): weight
        for ref, vector in serialized["fieldVectors"]
        for term, weight in zip(vector[::2], vector[1::2], strict=True)
    }
    actual = build_inverted_index(documents)
    assert len(expected) > 1000
    assert {(term, index): weight for term in actual for weight, index in actual[term]} == expected


def test_no_term_shard_exceeds_the_size(starter, tmp_path):
    documents = build_documents(make_site_context(starter.guide(), tmp_path))
    sharded = shards.shard_index(documents, build_inverted_index(documents), SMALL_SHARD_SIZE)
    sizes = [
        sum(len(rows) for _, rows in json.loads(sharded.files[f"terms-{number}"]))
        for number in range(len(sharded.keys["terms"]))
    ]
    assert max(sizes) == SMALL_SHARD_SIZE
    assert sharded.keys["terms"] == sorted(sharded.keys["terms"])


def test_index_directory_name_is_a_content_hash(starter, tmp_path):
    def write_index(guide, name):
        write_search_files(make_site_context(guide, tmp_path / name))
        return json.loads((tmp_path / name / "search/index.json").read_text("utf-8"))["directory"]

    guide = starter.guide()
    changed = replace(guide, courses=(replace(guide.courses[0], title="New"), *guide.courses[1:]))
    assert write_index(guide, "one") == write_index(guide, "two") != write_index(changed, "three")


def test_lunr_js_keeps_its_license_notice(search_site):
    script = next(search_site.glob("search/lunr.*.js")).read_text("utf-8")
    assert "Oliver Nightingale" in script[:200]
    assert "@license MIT" in script[:200]


@pytest.fixture(scope="module")
def small_shard_site(starter, tmp_path_factory, browser, host):
    """The starter's search index in small shards, and a function that runs many queries."""
    site = make_site_context(starter.guide(), tmp_path_factory.mktemp("fine"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shards, "ROWS_PER_SHARD", SMALL_SHARD_SIZE)
        write_search_files(site)
    write_assets(site)
    url, page = host(site.output_directory), browser.new_page()
    page.goto(url + "search/")
    script = url + site.assets.get_url("search-find.js")
    yield site, lambda queries, **options: page.evaluate(FIND_ALL, [script, queries, options])
    page.close()


def test_every_code_name_and_title_ranks_its_own_page_first_or_after_one_destination(
    small_shard_site,
):
    site, run_queries = small_shard_site
    queries = [(code, card.url) for card in site.cards.courses for code in card.other_codes]
    queries += [(text, card.url) for card in site.cards.courses for text in (card.code, card.title)]
    queries += [
        (card.name, card.url) for card in (*site.cards.jobs, *site.cards.skills) if card.url
    ]
    queries += [(card.name, card.url) for card in site.cards.programs]
    for advice, card in zip(site.guide.jobs, site.cards.jobs, strict=True):
        queries += [(title, card.url) for title in advice.job.titles]
    expected_urls = {}
    for text, url in queries:
        expected_urls.setdefault(text.lower(), set()).add(url)
    results = dict(zip(expected_urls, run_queries(list(expected_urls), limit=7), strict=True))
    assert [text for text in expected_urls if not expected_urls[text] <= set(results[text])] == []
    destinations = {card.url for card in site.cards.programs} | set(site.urls.departments.values())
    destinations |= {
        site.urls.jobs[index]
        for index, advice in enumerate(site.guide.jobs)
        if advice.job.kind is JobKind.CAREER
    }
    for text, urls in expected_urls.items():
        first, *others = results[text]
        assert first in urls or (first in destinations and others[0] in urls), text


def test_high_limit_returns_every_match_of_a_spanning_prefix(small_shard_site):
    site, run_queries = small_shard_site
    courses = {card.url for card in site.cards.courses if " m" in f" {card.title}".lower()}
    (results,) = run_queries(["m"], limit=2000, kind="course")
    assert len(courses) > SMALL_SHARD_SIZE
    assert courses <= set(results)
    assert all(path.startswith("courses/") for path in results)
