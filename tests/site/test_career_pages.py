"""Pages of careers, specialties, titles and programs, and the lists that lead to them."""

from dataclasses import replace

import pytest
from career_guide import make_career_guide
from playwright.sync_api import expect
from site_pages import SiteReader, find_axe_violations, get_node_text
from small_guide import DATA, DATABASES, SETS, SQL

from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import LocalPay, Outlook, Wage
from syllabridge.records.skills import Concept, Origin, Preparation, Prerequisite
from syllabridge.site import file_budget

ANALYST, LAWYER, PROGRAM = "jobs/data-analyst/", "jobs/lawyer/", "programs/data-studies/"
TITLE = "more/jobs/#report-writer"


@pytest.fixture(scope="module")
def site(make_site):
    return make_site(make_career_guide())


@pytest.fixture(scope="module")
def url(serve_with_csp, site):
    return serve_with_csp(site)


def test_route_lists_programs_shortest_first_where_they_stack(site):
    assert site.get_texts(ANALYST, "#route a") == ["Data Basics", "Data Studies"]
    assert "count toward the next program" in site.get_text(ANALYST, "#route li")
    assert site.get_texts(ANALYST, ".first li") == ["CS 200 Information SystemsNeeded for CS 340."]


def test_route_without_programs_names_the_degree_and_department(make_site):
    guide = make_career_guide()
    jobs = tuple(replace(advice, programs=()) for advice in guide.jobs)
    route = make_site(replace(guide, jobs=jobs)).get_text(ANALYST, "#route")
    assert "usually needs an associate degree" in route
    assert "most of it here is CS" in route


def test_core_subjects_have_courses_quotes_sources_and_a_count(site):
    assert site.get_texts(ANALYST, "#core li") == [
        "SQL in 41 of 103 postings CS 340 Database SystemsWe study database systems.",
        "Set theory MTH 101 Sets and Logic",
        "Algebra Not taught",
    ]
    assert "a language model wrote" in site.get_text(ANALYST, "#core")
    assert "2 of 3 core subjects" in site.get_text(ANALYST, "#subjects-section summary")
    assert site.get_texts(ANALYST, "#additions li") == ["Tableau Not taught in 22 of 103 postings"]
    assert "%" not in site.get_text(ANALYST, ".disclosures")


def test_plan_has_reasons_slots_gaps_and_notes(site):
    assert "follows Data Studies" in site.get_text(ANALYST, "#plan")
    assert site.get_text(ANALYST, ".elective .why") == "Chosen for Methods."
    assert site.get_texts(ANALYST, ".terms .slot") == ["HumanitiesChoose 6 credits."]
    assert "ENG 999Required, but not in this catalog" in site.get_text(ANALYST, ".unscheduled")
    assert site.get_texts(ANALYST, "#gaps li") == [
        "Set theory Add MTH 101 Sets and Logic",
        "Algebra No course to add",
    ]
    assert site.get_texts(ANALYST, ".plan-notes li") == ["Take the placement test."]


def test_job_that_the_college_does_not_prepare_for_has_no_plan(site):
    assert "doesn't prepare" in site.get_text(LAWYER, ".hero .notice")
    assert not site[LAWYER].css("#plan, .first")
    assert site.get_texts(LAWYER, "#preparation li") == ["Set theory MTH 101 Sets and Logic"]
    assert "Lawyer" not in site.get_text("courses/mth-300/")
    assert site.get_texts("fields/computing/", "#elsewhere a") == ["Lawyer"]
    assert "Lawyer" not in site.get_text("")


def test_specialty_and_title_link_to_their_career(site):
    assert site.get_texts(ANALYST, "#specialties a") == ["BI Developer"]
    assert site.get_text("jobs/bi-developer/", ".parent a") == "Data Analyst"
    assert site[TITLE].css_first(".route a").attributes["href"] == f"../../{ANALYST}"
    assert not site[TITLE].css("#plan, #core, #paths")


def test_no_page_or_embed_links_to_a_title(site):
    pages = site.parse_documents()
    assert [path for path in pages if pages[path].css("a[href*='more/jobs/']")] == [
        "jobs/report-writer/"
    ]


def test_program_page_has_careers_pay_requirements_and_map(site):
    assert site.get_text(PROGRAM, ".hero .facts").startswith("Associate of Science · 60 credits")
    assert site[PROGRAM].css_first(".hero .button").attributes["href"] == "https://elm.test/apply"
    (career,) = site.get_texts(PROGRAM, "#careers li")
    assert career.startswith("Data Analyst $93,600") and "2 of 3 core subjects" in career
    assert site.get_texts(PROGRAM, "#requirements h3") == ["Major", "Methods", "Humanities"]
    assert "ENG 999 not in this catalog" in site.get_texts(PROGRAM, "#requirements li")
    assert site.get_text(PROGRAM, "#map h3") == "Year 1, Fall 3 credits"
    assert site.get_texts("programs/data-basics/", "#stacks a") == ["Data Studies"]


@pytest.mark.parametrize(
    ("local_median", "expected"),
    [(Wage(81000), "$81,000 Ohio median, 2024"), (Wage(), "$90,000 US median")],
)
def test_program_page_has_the_local_median_if_published(make_site, local_median, expected):
    guide = make_career_guide()
    local = LocalPay("Ohio", Wage(), local_median, Wage(), "Analysts", "2024", "OEWS")
    outlook = Outlook("15-2051", median_wage=90000, source="BLS", local=local)
    site = make_site(replace(guide, jobs=tuple(replace(a, outlook=outlook) for a in guide.jobs)))
    assert site.get_texts(PROGRAM, "#careers .wage") == [expected]
    assert "Source: OEWS and BLS" in site.get_text(PROGRAM, "#careers")


def test_program_lists_its_namesake_career_first(make_site):
    guide = make_career_guide()
    analyst, _, *others = guide.jobs
    namesake = replace(analyst, job=replace(analyst.job, name="Data Studier"))
    site = make_site(replace(guide, jobs=(analyst, namesake, *others)))
    assert site.get_texts(PROGRAM, "#careers li b") == ["Data Studier", "Data Analyst"]


def test_programs_are_in_lists_course_pages_and_embeds(site):
    assert site.get_texts("programs/", "#certificate a") == ["Care Studies", "Data Basics"]
    assert site.get_texts("courses/mth-300/", "#programs li") == ["Data Studies an option"]
    for path in ("embed/jobs/data-analyst", "embed/departments/cs"):
        for suffix in (".html", ".fragment.html"):
            assert "Data Studies" in site.get_texts(path + suffix, "a[href*=programs]")


def test_clock_hours_are_never_called_credits(site):
    for path in ("programs/care-studies/", "courses/nur-110/"):
        assert "225 clock hours" in site.get_text(path)
        assert "credit" not in site.get_text(path)


def test_department_lists_only_careers_that_rely_on_it(make_site):
    guide = make_career_guide()
    assert any(
        guide.courses[r.course].departments == ("MTH",) for r in guide.jobs[0].recommendations
    )
    core = (guide.jobs[0].core[0], guide.jobs[0].core[2])
    site = make_site(replace(guide, jobs=(replace(guide.jobs[0], core=core), *guide.jobs[1:])))
    for name, expected in (("cs", ["Data Analyst"]), ("mth", [])):
        for path in (f"departments/{name}/", f"embed/departments/{name}.html"):
            assert site.get_texts(path, "li a[href*='/jobs/']") == expected


def test_featured_careers_come_first_and_an_unknown_name_is_reported(make_site):
    problems = Problems()
    guide = make_career_guide(featured_careers=("lawyer", "Data Analist"))
    assert make_site(guide, problems=problems).get_texts("", ".tile > a")[:2] == [
        "Lawyer",
        "Data Analyst",
    ]
    (warning,) = problems.warnings
    assert "Did you mean Data Analyst" in warning.message


def test_starter_home_page_features_only_careers_with_a_program(starter_site):
    tiles = SiteReader(starter_site).get_texts("", ".tile")
    assert len(tiles) == 9 and all("Program:" in tile for tile in tiles)


def test_course_page_separates_subjects_from_topics(site):
    assert site.get_texts("courses/cs-340/", "#subjects a") == ["SQL"]
    assert site.get_texts("courses/cs-340/", "#topics a") == ["Databases"]
    assert "One topic among others" in site.get_texts("skills/databases/", "#courses li")[-1]


def test_course_that_teaches_only_a_part_does_not_cover_the_skill(make_site):
    guide = make_career_guide()
    concepts, syllabi = list(guide.concepts), list(guide.syllabi)
    concepts[SETS] = Concept(
        (Prerequisite(DATABASES, Origin.COLLEGE),), {None: (Preparation(DATA, 1, (DATABASES,)),)}
    )
    syllabi[DATA] = replace(syllabi[DATA], taught=syllabi[DATA].taught[:1], covers=frozenset({SQL}))
    site = make_site(replace(guide, concepts=tuple(concepts), syllabi=tuple(syllabi)))
    assert site.get_texts("skills/set-theory/", "#any-level .why") == ["Covers a part: SQL"]


def test_course_that_covers_no_prerequisite_is_labeled_as_required(make_site):
    guide = make_career_guide()
    concepts = list(guide.concepts)
    concepts[SETS] = Concept(
        (Prerequisite(DATABASES, Origin.COLLEGE),), {None: (Preparation(DATA, 1, ()),)}
    )
    site = make_site(replace(guide, concepts=tuple(concepts)))
    labels = site.get_texts("skills/set-theory/", ".why")
    assert labels.count("Required by courses on this skill") == 1


def test_skill_pages_claim_only_skills_that_the_course_page_shows(starter_site):
    site, claims = SiteReader(starter_site), {}
    for path in starter_site.glob("skills/*/index.html"):
        page = site[f"skills/{path.parent.name}/"]
        rows = [(row, row.css(".why a")) for row in page.css("#preparation li")]
        rows += [(row, page.css("h1")) for row in page.css("#courses li")]
        for row, skills in rows:
            course_url = row.css_first("a").attributes["href"].removeprefix("../../")
            claims.setdefault(course_url, set()).update(map(get_node_text, skills))
    assert len(claims) > 100
    for course_url, skills in claims.items():
        assert skills <= set(site.get_texts(course_url, "#skills li")), course_url


def test_markup_in_careers_and_programs_is_escaped(make_site):
    pages = make_site(make_career_guide('"><u x="')).parse_documents()
    assert [path for path, page in pages.items() if page.css("u, [x]")] == []


def test_first_phone_screen_has_the_route_pay_and_first_course(page, url):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(url + ANALYST)
    for selector in (".lead", "#route", ".pay", ".first li"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    expect(page.locator(".disclosure[open]")).to_have_count(0)


@pytest.mark.parametrize("path", [ANALYST, TITLE])
def test_back_and_reload_keep_open_sections_and_scroll_position(page, url, path):
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto(url + path)
    page.get_by_text("Best courses for this job").click()
    link = page.locator("#ranked h3 a").last
    link.scroll_into_view_if_needed()
    page.wait_for_function("() => scrollY > 400 && history.state.scrollTop === scrollY")
    page.reload()
    expect(link).to_be_in_viewport()
    link.click()
    expect(page.locator("h1")).to_contain_text("Information Systems")
    page.go_back()
    expect(link).to_be_in_viewport()
    expect(page.locator(".disclosure[open]")).to_have_count(1)


def test_career_and_program_pages_pass_axe_at_320_px(page, url):
    page.set_viewport_size({"width": 320, "height": 800})
    for path in (ANALYST, LAWYER, PROGRAM):
        page.goto(url + path)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        assert not find_axe_violations(page), path
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_former_job_urls_resolve_without_a_manifest(page, site, url):
    assert site.get_text("jobs/data-wrangler/", ".prose a") == "Data Analyst"
    # The second URL has no file, so the 404 page redirects it.
    for path in ("more/jobs/#data-wrangler", "jobs/bi-analyst/"):
        page.goto(url + path)
        page.wait_for_url(url + ANALYST)


def test_site_at_max_files_moves_the_least_used_skills_to_shards(
    page, make_site, serve_with_csp, monkeypatch
):
    for name, value in (("FIXED_FILE_COUNT", 0), ("SKILL_FILE_STEP", 1)):
        monkeypatch.setattr(file_budget, name, value)
    site = make_site(make_career_guide(max_files=30))
    assert (site.directory / "skills/sql").is_dir()
    assert not (site.directory / "skills/algebra").exists()
    assert not (site.directory / "jobs/data-wrangler").exists()
    url = serve_with_csp(site)
    page.goto(f"{url}skills/sql/")
    page.get_by_role("link", name="Algebra").click()
    expect(page.locator(".lead")).to_have_text("All about Algebra.")
    page.goto(f"{url}skills/algebra/")
    page.wait_for_url(f"{url}more/skills/#algebra")
