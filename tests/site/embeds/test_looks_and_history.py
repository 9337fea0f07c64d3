"""The college's look in embeds and staff pages, and embeds that outlive a change of catalog."""

import json
from dataclasses import replace

import pytest
from career_guide import make_career_guide
from playwright.sync_api import expect
from site_pages import SiteReader

from syllabridge.diagnostics import Problems, UserError
from syllabridge.publishing import manifest
from syllabridge.publishing.changes import compare_manifests, write_change_report
from syllabridge.reports.staff_pages import write_build_report
from syllabridge.site import write_site
from syllabridge.site.branding import load_branding

BASE_URL = "https://elm.test/guide/"
FRAME = "embed/jobs/data-analyst.html"
WIDE_LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="560" height="70"></svg>'
COLLEGE_FILES = {
    "logo.svg": WIDE_LOGO,
    "templates/styles/college.css": "h1 { text-transform: uppercase } /* </style><u> */",
    "templates/styles/schemes.css": (
        "@media (prefers-color-scheme: light) { :root { --link: #060 } }"
        "@media screen and (prefers-color-scheme:dark) { :root { --link: #9f9 } }"
    ),
}


@pytest.fixture(scope="module")
def branded_site(make_site):
    return make_site(make_career_guide(logo="logo.svg", colour="#7a1f2b"), COLLEGE_FILES)


@pytest.fixture(scope="module")
def url(serve_with_csp, branded_site):
    return serve_with_csp(branded_site)


def test_site_embed_and_report_have_the_logo_colors_and_styles(page, branded_site, url, tmp_path):
    settings = make_career_guide(logo="logo.svg", colour="#7a1f2b").settings
    branding = load_branding(settings, branded_site.directory.parent / "catalog")
    write_build_report(Problems(), "Elm", tmp_path / "report.html", branding)
    page.set_viewport_size({"width": 320, "height": 640})
    for address in (url, url + FRAME, (tmp_path / "report.html").as_uri()):
        page.goto(address)
        expect(page.locator("h1")).to_have_css("text-transform", "uppercase")
        expect(page.locator("body")).to_have_css("--brand", "#7a1f2b")
        assert page.locator("img").evaluate("logo => logo.naturalWidth") == 560
        assert page.locator("img").bounding_box()["width"] > 250
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        expect(page.locator("u")).to_have_count(0)


def test_survey_gap_report_and_evaluation_have_the_logo_and_styles(make_catalog, run_cli, tmp_path):
    courses = [{"code": "DB 1", "title": "Databases", "description": "SQL and data modeling."}]
    jobs = [{"title": "Data Analyst", "description": "Requires SQL and data modeling."}]
    skills = [{"name": "SQL"}, {"name": "Data modeling"}]
    settings = "logo: logo.svg\nvocabulary: replace\nbuilt_in_careers: false"
    catalog = make_catalog(settings=settings, courses=courses, jobs=jobs, skills=skills)
    for name, text in COLLEGE_FILES.items():
        (catalog / name).parent.mkdir(parents=True, exist_ok=True)
        (catalog / name).write_text(text)
    (tmp_path / "ratings.csv").write_text(
        "participant,job,system,rank,course_relevance\np,J,s,1,3\n"
    )
    for command in (
        ("report", "--out"),
        ("survey", "--job", "Data Analyst", "--out"),
        ("evaluate", "ratings.csv", "--report"),
    ):
        result = run_cli(*command, command[0])
        assert result.returncode == 0, result.stderr
        (path,) = (tmp_path / command[0]).glob("*.html")
        html = path.read_text(encoding="utf-8")
        assert 'src="data:image/svg+xml' in html and "h1 { text-transform: uppercase }" in html


def test_embed_is_light_unless_the_editor_chooses_otherwise(page, url):
    for device, query, expected in (
        ("dark", "", "light"),
        ("dark", "?theme=auto", "dark"),
        ("light", "?theme=auto", "light"),
        ("light", "?theme=dark", "dark"),
    ):
        page.emulate_media(color_scheme=device)
        page.goto(url + FRAME + query)
        expect(page.locator("html")).to_have_css("color-scheme", expected)


def test_light_embed_ignores_the_colleges_dark_rules(page, url):
    page.emulate_media(color_scheme="dark")
    for path, expected in (("", "#9f9"), (FRAME, "#060")):
        page.goto(url + path)
        expect(page.locator("body")).to_have_css("--link", expected)


def test_embeds_have_the_full_onet_credit(branded_site):
    credit = next(text for text in branded_site.get_texts("method/", "p") if "USDOL" in text)
    for path in (FRAME, "embed/departments/cs.html", "embed/departments/cs.fragment.html"):
        assert credit in branded_site.get_text(path, "body")


@pytest.mark.parametrize(("department", "has_script"), [("nur", False), ("unknown", True)])
def test_narrowed_embed_never_shows_other_departments(browser, url, department, has_script):
    with browser.new_context(java_script_enabled=has_script) as context:
        page = context.new_page()
        page.goto(f"{url}{FRAME}#{department}")
        expect(page.get_by_text("No course of this department")).to_be_visible()
        expect(page.locator("[data-row]:visible")).to_have_count(0)


def test_picker_drops_a_row_from_the_frame_and_the_plain_html(page, url):
    page.goto(f"{url}embed/?embed=jobs/data-analyst")
    page.get_by_label("MTH 300 Statistics").uncheck()
    page.get_by_label("Colors").select_option("dark")
    page.wait_for_url("**&theme=dark&hide=mth-300")
    expect(page.frame_locator("iframe").locator("[data-row]:visible")).to_have_count(2)
    assert "?theme=dark&amp;hide=mth-300" in page.get_by_label("frame code").input_value()
    html = page.get_by_label("plain HTML").input_value()
    assert "CS 340" in html and "MTH 300" not in html


def test_picker_reports_an_unknown_embed_and_a_failed_request(page, url):
    page.goto(f"{url}embed/?embed=jobs/nonesuch")
    expect(page.get_by_role("alert")).to_contain_text("does not offer")
    expect(page.get_by_label("frame code")).to_be_empty()
    page.route("**/*.fragment.html", lambda route: route.abort())
    page.get_by_label("What to show").select_option("jobs/data-analyst")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")


def publish_site(guide, directory, previous=None):
    output = write_site(
        guide,
        directory,
        catalog_directory=directory.parent,
        problems=Problems(),
        base_url=BASE_URL,
        former_jobs=manifest.get_former_jobs(previous, guide),
        former_embeds=manifest.get_former_embeds(previous, guide, directory),
    )
    manifest.write_manifest(manifest.create_manifest(guide, output), directory)
    return set(output.files), manifest.load_previous_manifest(directory, None)


def make_changed_guide():
    """CS is now CSC, NUR is closed, and MTH has left every job's list."""
    guide = make_career_guide()
    courses = [
        replace(course, departments=tuple(name.replace("CS", "CSC") for name in course.departments))
        for course in guide.courses
    ]
    courses[-1] = replace(courses[-1], departments=())
    jobs = [replace(job, recommendations=job.recommendations[::2]) for job in guide.jobs]
    return replace(guide, courses=tuple(courses), jobs=tuple(jobs))


def test_published_embeds_resolve_after_departments_change(tmp_path):
    old_files, old = publish_site(make_career_guide(), tmp_path / "first")
    new_files, new = publish_site(make_changed_guide(), tmp_path / "second", old)
    assert "embed/jobs/data-analyst/mth.json" in old_files
    assert {path for path in old_files if path.startswith("embed/")} <= new_files
    site = SiteReader(tmp_path / "second")
    assert site.get_text("embed/departments/cs.html", "h1") == "Where CSC courses lead"
    assert "department is no longer" in site.get_text("embed/departments/nur.html")
    assert "CS 340" in site.get_text(FRAME, ".narrowed:has(#cs)")
    assert "No course of this department" in site.get_text(FRAME, ".narrowed:has(#mth)")

    write_change_report(compare_manifests(old, new), tmp_path / "changes.md")
    report = (tmp_path / "changes.md").read_text(encoding="utf-8")
    assert "`departments/cs` now shows `CSC`" in report
    assert "`departments/nur` now shows a notice" in report
    assert "`jobs/data-analyst#mth` now shows a notice" in report
    assert "#cs`" not in report

    later_files, later = publish_site(make_changed_guide(), tmp_path / "third", new)
    assert later_files == new_files
    assert not compare_manifests(new, later).embeds


def test_department_embeds_of_a_first_release_manifest_resolve(tmp_path):
    _, old = publish_site(make_career_guide(), tmp_path / "first")
    publish_site(make_changed_guide(), tmp_path / "second", old.model_copy(update={"embeds": None}))
    assert "CSC" in SiteReader(tmp_path / "second").get_text("embed/departments/cs.html", "h1")

    path = tmp_path / "first" / manifest.MANIFEST_PATH
    document = json.loads(path.read_bytes())
    document["embeds"]["published"]["narrowed"] = ["data-analyst/../outside"]
    path.write_text(json.dumps(document))
    with pytest.raises(UserError, match="damaged"):
        manifest.load_previous_manifest(path.parent.parent, None)
