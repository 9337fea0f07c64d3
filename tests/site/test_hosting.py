"""The site on a static host: sub-paths, Content Security Policy, sitemaps and metadata."""

import gzip
import hashlib
import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from site_pages import FORMER_JOBS, PAGE_HEADINGS, RARE_JOB, SiteReader, open_page
from small_guide import make_small_guide

from syllabridge import UserError, parallel
from syllabridge.site import tasks

BASE_URL = "https://college.test/guide/"


@pytest.fixture(scope="module")
def public_site(make_site):
    return make_site(make_small_guide(), base_url=BASE_URL.rstrip("/"), former_jobs=FORMER_JOBS)


def parse_sitemap(sitemap):
    return [item.text for item in ElementTree.fromstring(sitemap).findall(".//{*}loc")]


def test_pages_satisfy_the_csp_and_request_no_other_origin(page, small_site_url):
    csp_violations, requested_urls, failed_urls = [], [], []
    page.expose_function("reportViolation", csp_violations.append)
    page.add_init_script(
        "addEventListener('securitypolicyviolation', e => reportViolation(e.violatedDirective))"
    )
    page.on("request", lambda request: requested_urls.append(request.url))
    page.on("response", lambda response: response.status > 399 and failed_urls.append(response.url))
    for path in list(PAGE_HEADINGS)[:-1]:
        open_page(page, small_site_url, path)
    assert (csp_violations, failed_urls) == ([], [])
    assert all(url.startswith(small_site_url) for url in requested_urls)
    assert not page.context.cookies()
    page.evaluate("document.body.setAttribute('style', 'color: red')")
    page.wait_for_timeout(200)
    assert csp_violations, "the policy was not enforced"


def test_no_page_has_an_inline_script_or_style(small_site, starter_site):
    for site in (small_site, SiteReader(starter_site)):
        for path, document in site.parse_documents().items():
            assert not document.css("style, [style], script:not([src], [type$=json])"), path
            assert not [n for n in document.css("*") for a in n.attributes if a.startswith("on")]


@pytest.mark.parametrize("base_url", [False, True])
def test_not_found_page_has_styles_and_working_links(
    browser, serve_with_csp, small_site, public_site, base_url
):
    """With a base URL, the links work without JavaScript."""
    url = serve_with_csp(public_site if base_url else small_site)
    with browser.new_context(java_script_enabled=not base_url) as context:
        page = context.new_page()
        for missing_path in ("no/such/", "gone.html", "jobs/a/b/c"):
            assert page.goto(url + missing_path).status == 404
            expect(page.locator(".masthead")).to_have_css("background-color", "rgb(23, 57, 79)")
            page.get_by_role("link", name="Browse courses").click()
            expect(page.locator("h1")).to_have_text("Courses")


def test_rare_job_loads_from_a_host_that_decompresses_its_shard(page, small_site, small_site_url):
    (shard,) = small_site.directory.glob("more/jobs/*.gz")
    page.route("**/*.gz", lambda route: route.fulfill(body=gzip.decompress(shard.read_bytes())))
    open_page(page, small_site_url, RARE_JOB)
    expect(page).to_have_title("Report Writer · Jobs · Elm College")


def test_rare_job_reports_a_failed_request(page, small_site_url):
    page.route("**/*.gz", lambda route: route.abort())
    page.goto(small_site_url + RARE_JOB)
    expect(page.get_by_text("could not be loaded")).to_be_visible()


def test_sitemap_lists_exactly_the_indexable_pages_with_metadata(public_site):
    documents = {
        path: document
        for path, document in public_site.parse_documents().items()
        if document.css(".masthead")
    }
    listed = [
        path for path, document in documents.items() if not document.css("meta[content=noindex]")
    ]
    assert sorted(parse_sitemap(public_site.read_files()["sitemap.xml"])) == sorted(
        BASE_URL + path for path in listed
    )
    assert {"", "jobs/nurse/", "courses/cs-340/", "skills/sql/"} < set(listed)
    for path in listed:
        head = documents[path]
        assert head.css_first("link[rel=canonical]").attributes["href"] == BASE_URL + path
        assert 10 < len(head.css_first("meta[name=description]").attributes["content"]) <= 161
    titles = [public_site.get_text(path, "title") for path in listed]
    assert len(set(titles)) == len(titles)
    assert "CS 340 Database Systems · Courses · Elm College" in titles


def test_jobs_and_courses_have_schema_org_data(public_site):
    job, course = (
        json.loads(public_site[path].css_first("[type='application/ld+json']").text())
        for path in ("jobs/nurse/", "courses/cs-340/")
    )
    assert job == {
        "@context": "https://schema.org",
        "@type": "Occupation",
        "name": "Nurse",
        "description": "Cares for patients.",
        "skills": ["Patient care"],
        "occupationalCategory": "29-1141.00",
        "url": f"{BASE_URL}jobs/nurse/",
    }
    assert (course["@type"], course["courseCode"]) == ("Course", "CS 340")
    assert course["provider"]["name"] == "Elm College"


def test_no_absolute_url_is_written_without_a_base_url(small_site):
    assert not {"sitemap.xml", "robots.txt"} & small_site.read_files().keys()
    assert not small_site[""].css("link[rel=canonical]")


def test_large_site_at_a_domain_root_has_a_sitemap_index(make_site, public_site, monkeypatch):
    monkeypatch.setattr(tasks, "MAX_SITEMAP_URLS", 20)
    root = "https://careers.test/"
    files = make_site(make_small_guide(), base_url=root).read_files()
    assert f"Sitemap: {root}sitemap.xml" in files["robots.txt"].decode()
    sitemaps = [
        parse_sitemap(files[url.removeprefix(root)]) for url in parse_sitemap(files["sitemap.xml"])
    ]
    assert len(sitemaps[0]) == 20
    assert sum(map(len, sitemaps)) == len(parse_sitemap(public_site.read_files()["sitemap.xml"]))


@pytest.mark.parametrize("url", ["college.test/guide", "/guide/", "https://college.test/?a=1"])
def test_base_url_must_be_absolute(make_site, url):
    with pytest.raises(UserError, match="not the site's whole address"):
        make_site(make_small_guide(), base_url=url)


def test_asset_names_contain_a_content_hash(small_site):
    assets = {
        name: item for name, item in small_site.read_files().items() if name.startswith("assets/")
    }
    assert len(assets) > 10
    for name, content in assets.items():
        assert hashlib.sha256(content).hexdigest().startswith(name.split(".")[-2])


def test_job_page_with_its_assets_is_under_60_kb(page, starter_site, starter_url):
    largest_page = max(starter_site.glob("jobs/*/index.html"), key=lambda path: path.stat().st_size)
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(f"{starter_url}jobs/{largest_page.parent.name}/", wait_until="networkidle")
    assert len(responses) > 3
    assert sum(len(gzip.compress(response.body())) for response in responses) < 60_000


@pytest.mark.skipif(not parallel.can_start_worker(), reason="needs two cores")
@pytest.mark.parametrize("fork", [True, False] if parallel.USE_FORK else [False])
def test_parallel_and_serial_output_are_identical(make_site, public_site, monkeypatch, fork):
    monkeypatch.setattr(parallel, "USE_FORK", fork)
    monkeypatch.setattr(tasks, "PARALLEL_PAGE_THRESHOLD", 0)
    site = make_site(make_small_guide(), base_url=BASE_URL, former_jobs=FORMER_JOBS)
    assert site.read_files() == public_site.read_files()
    with pytest.raises(UserError, match=r"templates/job\.html, line 1"):
        make_site(make_small_guide(), {"templates/job.html": "{{ job.nonesuch }}"})
