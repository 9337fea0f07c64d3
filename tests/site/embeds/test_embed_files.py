"""The embed files: their content, their size, and their URLs after a rebuild."""

import gzip
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from selectolax.lexbor import LexborHTMLParser

from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.site import FormerJob, embeds
from syllabridge.site.context import Site
from syllabridge.site.urls import make_slug

BASE_URL = "https://example.edu/guide/"


@pytest.fixture
def write_embed_files(tmp_path):
    def write_to_new_directory(guide, base_url=BASE_URL, former_jobs=()):
        directory = tmp_path / str(len(list(tmp_path.iterdir())))
        embeds.write_embeds(Site(guide, directory, STARTER_DIRECTORY, base_url, dict(former_jobs)))
        return directory / "embed"

    return write_to_new_directory


def is_offered(advice):
    return advice.job.kind != "title" and advice.readiness.is_route and advice.recommendations


def parse_html(path):
    return LexborHTMLParser(path.read_text("utf-8"))


def test_each_job_and_department_has_a_frame_oembed_and_fragment(guide, embed_site):
    paths = [f"jobs/{make_slug(item.job.name)}" for item in guide.jobs if is_offered(item)]
    paths += {
        f"departments/{make_slug(name)}" for item in guide.courses for name in item.departments
    }
    for path in paths:
        page = parse_html(embed_site.directory / f"embed/{path}.html")
        oembed_url = page.css_first("link[type='application/json+oembed']").attributes["href"]
        response = json.loads(
            (embed_site.directory / oembed_url.removeprefix(embed_site.url)).read_bytes()
        )
        assert (response["version"], response["type"]) == ("1.0", "rich")
        frame = LexborHTMLParser(response["html"]).css_first("blockquote + iframe").attributes
        assert frame["src"] == f"{embed_site.url}embed/{path}.html"
        assert (int(frame["width"]), int(frame["height"])) == (
            response["width"],
            response["height"],
        )

        fragment = ElementTree.parse(embed_site.directory / f"embed/{path}.fragment.html")
        tags = {item.tag for item in fragment.iter()}
        assert tags <= {"div", "p", "ol", "li", "a", "strong", "em", "span"}
        for link in fragment.iter("a"):
            assert link.get("href").startswith(embed_site.url)
            assert (embed_site.directory / link.get("href").removeprefix(embed_site.url)).is_dir()


def test_job_page_has_an_oembed_discovery_link(embed_site):
    link = parse_html(embed_site.directory / embed_site.job / "index.html").css_first(
        "[type$=oembed]"
    )
    assert link.attributes["href"] == f"{embed_site.url}embed/{embed_site.job}.json"


def test_embeds_include_the_caution_and_sample_notice(guide, embed_site):
    department = f"departments/{make_slug(guide.jobs[0].department)}"
    for path in (embed_site.job, department):
        for suffix in (".html", ".fragment.html"):
            text = parse_html(embed_site.directory / f"embed/{path}{suffix}").text()
            assert embed_site.caution in text
            assert "Sample site." in text


def test_non_sample_embeds_have_no_sample_notice(guide, write_embed_files):
    directory = write_embed_files(
        replace(guide, settings=guide.settings.model_copy(update={"sample": False}))
    )
    assert not [path for path in directory.rglob("*.html") if b"Sample site" in path.read_bytes()]


def test_embed_with_its_assets_is_under_15_kb(embed_site):
    for path in (embed_site.directory / "embed").glob("*/*.html"):
        loaded = [item.attributes for item in parse_html(path).css("script, link:not([type])")]
        files = [path, *(path.parent / (item.get("src") or item["href"]) for item in loaded)]
        assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 15_000


def test_no_oembed_is_written_without_a_base_url(guide, write_embed_files):
    directory = write_embed_files(guide, base_url="")
    assert list(directory.glob("jobs/*.fragment.html"))
    assert not list(directory.rglob("*.json"))
    assert not [path for path in directory.rglob("*.html") if b"+oembed" in path.read_bytes()]


def test_markup_in_any_name_is_escaped(guide, write_embed_files):
    markup = '</script><b>x "{{ 7*7 }}" &nbsp;\u00a0é'
    advice = guide.jobs[0]
    advice = replace(advice, job=replace(advice.job, name=markup), caution=f"{markup}\x0b")
    courses = tuple(replace(item, title=markup, departments=(markup,)) for item in guide.courses)
    directory = write_embed_files(replace(guide, jobs=(advice, *guide.jobs[1:]), courses=courses))
    for kind in ("jobs", "departments"):
        path = directory / kind / make_slug(markup)
        page, fragment = parse_html(path.with_suffix(".html")), path.with_suffix(".fragment.html")
        assert markup in page.css_first("h1").text()
        assert not page.css("main b")
        assert markup in "".join(ElementTree.parse(fragment).find(".//li").itertext())
        assert ElementTree.parse(fragment).find(".//b") is None
        html = LexborHTMLParser(json.loads(path.with_suffix(".json").read_bytes())["html"])
        assert markup in html.css_first("iframe").attributes["title"]


def test_former_job_embed_shows_its_successor_or_a_notice(guide, write_embed_files):
    successor, last = next(item.job for item in guide.jobs if item.job.titles), guide.jobs[-1].job
    former_jobs = {
        "old-name": FormerJob("Old Name", successor.titles),
        "lamplighter": FormerJob("Lamplighter"),
        make_slug(successor.name): FormerJob(successor.name),
        make_slug(last.name): FormerJob(last.name),  # past the page budget now
    }
    two_page_guide = replace(guide, settings=guide.settings.model_copy(update={"job_pages": 2}))
    directory = write_embed_files(two_page_guide, former_jobs=former_jobs) / "jobs"
    assert parse_html(directory / "old-name.html").css_first("h1").text() == successor.name
    assert (
        parse_html(directory / f"{make_slug(last.name)}.html").css_first("h1").text() == last.name
    )
    assert "no longer in the guide" in parse_html(directory / "lamplighter.html").text()
    for name in former_jobs:
        assert (directory / f"{name}.json").is_file()
        assert ElementTree.parse(directory / f"{name}.fragment.html").find(".//a") is not None
