"""A college's name, colors, logo and template overrides, and docs/theming.md."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from pydantic import ValidationError
from site_pages import FORMER_JOBS, RARE_JOB, find_axe_violations, open_page
from small_guide import make_small_guide

from syllabridge import UserError
from syllabridge.diagnostics import Problems
from syllabridge.resources import TEMPLATE_DIRECTORY
from syllabridge.site.colors import BLACK, WHITE, build_palette, compute_contrast
from syllabridge.site.context import Site

MANUAL = (Path(__file__).parents[2] / "docs" / "theming.md").read_text(encoding="utf-8")
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


def test_contrast_matches_wcag():
    assert compute_contrast(WHITE, BLACK) == pytest.approx(21)
    assert compute_contrast(WHITE, (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


@given(st.binary(min_size=3, max_size=3), st.booleans())
def test_text_has_sufficient_contrast_for_any_color(color, dark):
    colors = build_palette(f"#{color.hex()}", "#ffffff", dark=dark)
    assert compute_contrast(colors["on-brand"], colors["brand"]) >= 4.5
    for background in ("page", "card", "tint", "caution"):
        assert compute_contrast(colors["edge"], colors[background]) >= 3
        for text in ("ink", "muted", "link", "warn"):
            assert compute_contrast(colors[text], colors[background]) >= 4.5


def test_custom_branding_applies_and_yellow_passes_axe(make_site, serve_with_csp, page):
    links = [{"label": "Ask an adviser", "url": "mailto:advice@college.test"}]
    branding = {"colour": "#FF0", "accent": "fff", "logo": "crest.svg", "footer": "1 Elm Street"}
    url = serve_with_csp(make_site(make_small_guide(links=links, **branding), {"crest.svg": LOGO}))
    for scheme, path in (("light", "jobs/data-analyst/"), ("dark", "")):
        page.emulate_media(color_scheme=scheme)
        open_page(page, url, path)
        assert not find_axe_violations(page)
    expect(page.locator(".masthead")).to_have_css("background-color", "rgb(255, 255, 0)")
    assert page.locator(".college img").evaluate("logo => logo.naturalWidth")
    expect(page.locator("footer")).to_contain_text("1 Elm Street")
    expect(page.get_by_role("link", name="Ask an adviser")).to_have_attribute(
        "href", links[0]["url"]
    )


@pytest.mark.parametrize(
    "setting",
    [
        {"colour": "red;}body{display:none"},
        {"links": [{"label": "Help", "url": "javascript:alert(1)"}]},
    ],
)
def test_settings_reject_css_and_script_injection(setting):
    with pytest.raises(ValidationError):
        make_small_guide(**setting)


@pytest.mark.parametrize(
    ("logo", "message"), [("lost.png", "there is no logo"), ("jobs.csv", "not an SVG")]
)
def test_logo_must_be_an_existing_image(make_site, logo, message):
    with pytest.raises(UserError, match=message):
        make_site(make_small_guide(logo=logo), {"jobs.csv": "private"})


def test_documented_examples_work(make_site):
    examples = dict(re.findall(r"`(templates/\S+)`:\n\n```\w+\n(.*?)```", MANUAL, re.DOTALL))
    problems = Problems()
    site = make_site(make_small_guide(), examples, problems=problems)
    assert not problems.warnings
    for path, name in (("jobs/nurse/", "Nurse"), (RARE_JOB, "Report Writer")):
        assert f"Ask the careers office about {name} jobs" in site.get_text(path, "div[data-job]")
        assert site[path].css("#ranked")
    assert site.get_text("courses/cs-340/", ".facts") == "Advanced / 3 credits / Fall"
    (styles,) = site.directory.glob("assets/site.*.css")
    assert styles.read_text().endswith(examples["templates/styles/college.css"])


def test_template_override_is_plain_jinja_with_autoescape(make_site):
    footer = '{{ {"a": "<u>"}.a }} {{ settings.nonesuch is defined }} {{ [1] }} {{ asset("x.js") }}'
    files = {"templates/partials/footer.html": footer, "templates/assets/x.js": ""}
    assert "<u> False [1] assets/x." in make_site(make_small_guide(), files).get_text("", "body")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n{{ course.nonesuch }}", "line 2: .*nonesuch"),
        ("{% if %}", "line 1: Expected an expression"),
        ('{% include "lost.html" %}', "line 1: there is no template lost.html"),
        ('{% extends "course.html" %}', "line 1: the template uses itself"),
        ('{{ asset("sight.css") }}', "line 1: There is no asset sight.css"),
    ],
)
def test_template_error_reports_its_file_and_line(make_site, text, message):
    with pytest.raises(UserError, match=f"templates/course.html, {message}"):
        make_site(make_small_guide(), {"templates/course.html": text})


def test_unused_template_gets_a_suggestion(make_site):
    problems = Problems()
    make_site(make_small_guide(), {"templates/cuorse.html": ""}, problems=problems)
    (warning,) = problems.warnings
    assert "course.html" in warning.message


def parse_documented_names():
    """Map each name in the first cell of a table row to the names in the other cells."""
    rows = [line.split("|", 2)[1:] for line in MANUAL.splitlines() if line.startswith("| `")]
    return {
        name: set(re.findall(r"`(\w+)`", other_cells))
        for first_cell, other_cells in rows
        for name in re.findall(r"`([^`]+)`", first_cell)
    }


def iterate_view_records(value):
    """Yield the class name and field names of each site record nested in `value`."""
    record_type = type(value)
    if record_type.__module__.startswith("syllabridge.site"):
        fields = [name for name in record_type.__match_args__ if not name.startswith("_")]
        yield record_type.__name__, fields
        value = [getattr(value, name) for name in fields]
    if isinstance(value, list | tuple):
        for element in value:
            yield from iterate_view_records(element)


def test_documentation_lists_every_template_variable_field_and_block(make_site, monkeypatch):
    used, render = {}, Site.render_template

    def record_render(site, template, **variables):
        if (TEMPLATE_DIRECTORY / template).parent == TEMPLATE_DIRECTORY:
            used.setdefault(template, set()).update(variables.keys() - {"page", "root", "layout"})
            for record_type, fields in iterate_view_records(list(variables.values())):
                used.setdefault(record_type, set()).update(fields)
            source = (TEMPLATE_DIRECTORY / template).read_text(encoding="utf-8")
            base = (TEMPLATE_DIRECTORY / "base.html").read_text(encoding="utf-8")
            blocks = [set(re.findall(r"{% block (\w+)", text)) for text in (source, base)]
            used[template] |= blocks[0] - blocks[1]
            used["base.html"] = blocks[1]
            shared = site.environment.globals.keys() - type(site.environment)().globals.keys()
            used.update(dict.fromkeys(shared | {"page", "root"}, frozenset()))
        return render(site, template, **variables)

    monkeypatch.setattr(Site, "render_template", record_render)
    make_site(make_small_guide(), former_jobs=FORMER_JOBS, base_url="https://college.test/")
    documented = parse_documented_names()
    assert {"JobView", "skill.html", "asset"} < used.keys()
    assert not used.keys() - documented.keys()
    missing = {name: fields - documented[name] for name, fields in used.items()}
    assert {name: fields for name, fields in missing.items() if fields} == {}
