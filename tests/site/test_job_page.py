"""The content of a job's page: its evidence, cautions and courses."""

import csv
import json
from dataclasses import replace

import pytest
from site_pages import RARE_JOB, SiteReader
from small_guide import CARE, DATA, SETS, SQL, TABLEAU, WARD, make_small_guide

from syllabridge.records.advice import Demand, Reason, Recommendation
from syllabridge.site.formatting import format_percent
from syllabridge.site.job_evidence import merge_overlapping_quotes

ANALYST, NURSE = "jobs/data-analyst/", "jobs/nurse/"


def make_guide_with_job(index, **changes):
    guide = make_small_guide()
    jobs = list(guide.jobs)
    jobs[index] = replace(jobs[index], **changes)
    return replace(guide, jobs=tuple(jobs))


def test_page_states_its_evidence_and_date_range(small_site):
    assert small_site.get_text(ANALYST, ".basis") == (
        "Counts are from 103 job postings by 51 employers. Posting dates: March 2024 to June 2025. "
        "Courses are from the 2026-27 catalog. How this guide works"
    )
    assert "No posting has a date." in small_site.get_text(NURSE, ".basis")


def test_demand_has_counts_bars_and_untaught_labels(small_site):
    assert small_site.get_texts(ANALYST, ".demand li") == [
        "SQL in 41 of 103 postings",
        "Statistics in 30 of 103 postings",
        "Tableau Not taught in 22 of 103 postings",
    ]
    bars = [bar.attributes["width"] for bar in small_site[ANALYST].css(".demand rect")]
    assert bars == ["40%", "29%", "21%"]
    assert small_site.get_texts(ANALYST, ".needs li") == ["Bachelor's degree in 77 of 103 postings"]


def test_each_course_has_an_explanation_with_job_and_course_evidence(small_site):
    assert small_site.get_texts(ANALYST, "#ranked .because") == ["It teaches that."] * 3
    assert small_site.get_texts(ANALYST, "#ranked dt") == [
        "SQL in 41 of 103 postings",
        "Statistics in 30 of 103 postings",
        "SQL in 41 of 103 postingsThrough Databases, which it is part of",
    ]
    assert small_site.get_texts(ANALYST, "#ranked dd q") == [
        f"We study course {n}." for n in (2, 3, 1)
    ]
    assert small_site.get_texts(ANALYST, ".pinned") == ["Chosen by the college Take it early."]


def test_foundations_and_title_implied_skills_are_labeled(make_site):
    sql, tableau = Demand(SQL, 0.6, 0, "", True), Demand(TABLEAU, 0.4, 0, "", False)
    recommendation = Recommendation(DATA, 1, (Reason(SETS, "", sql, "foundation"),), "")
    site = make_site(
        make_guide_with_job(0, demand=(sql, tableau), recommendations=(recommendation,))
    )
    assert site.get_text(ANALYST, "#ranked dt") == (
        "SQL implied by the job’s titleThrough Set theory, which comes before it"
    )
    assert site.get_text(ANALYST, "#ranked dd") == "The college says that this course teaches it."
    assert site.get_text(ANALYST, ".demand li") == "SQL implied by the job’s title"


@pytest.mark.parametrize(
    ("quotes", "expected"),
    [
        (["two three", "one two"], ["one two three"] * 2),
        (["one two three", "two", "three four"], ["one two three four"] * 3),
        (["four", "one two"], ["four", "one two"]),
        (["three", "two three"], ["three", "two three"]),  # the first is the title
        (["a tag", "", "one"], ["a tag", "", "one"]),
    ],
)
def test_overlapping_quotes_are_merged(quotes, expected):
    assert merge_overlapping_quotes(quotes, "one two three four", "three") == expected


def test_caution_appears_under_the_heading_and_on_course_pages(small_site):
    assert small_site.get_text(NURSE, ".hero .notice") == "This job needs a licence."
    assert "Nurse Needs more" in small_site.get_text("courses/nur-110/")
    assert "needs a license" in small_site.get_text("courses/nur-110/")
    assert "Needs more" not in small_site.get_text("courses/cs-340/")


def test_job_without_courses_shows_a_notice(small_site):
    assert "no course that suits this job" in small_site.get_text("jobs/juggler/", ".glance")
    assert "little to go on" in small_site.get_text("jobs/juggler/", ".basis")
    assert not small_site["jobs/juggler/"].css("#ranked, #plan, #paths")


def test_rare_job_names_the_jobs_whose_postings_it_uses(small_site):
    assert "1 posting of its own, so it uses those of Data Analyst." in (
        small_site.get_text(RARE_JOB, ".basis")
    )
    assert small_site.get_texts(RARE_JOB, "#ranked h3") == small_site.get_texts(
        ANALYST, "#ranked h3"
    )


def test_onet_is_quoted_and_wages_have_a_source_and_year(small_site, make_site):
    assert (
        small_site.get_text(NURSE, ".demand li")
        == "Patient careO*NET: Monitor and record symptoms."
    )
    outlook_text = small_site.get_text(NURSE, ".pay")
    for figure in ("Median pay, 2024$93,600", "2024-34+4.9%", "189,100", "Source: BLS."):
        assert figure in outlook_text
    top_coded_outlook = replace(
        make_small_guide().jobs[1].outlook, median_wage=None, median_wage_at_least=239_200
    )
    assert "At least $239,200" in make_site(
        make_guide_with_job(1, outlook=top_coded_outlook)
    ).get_text(NURSE, ".pay")


def test_path_diagram_has_a_text_equivalent(small_site):
    assert small_site.get_texts(ANALYST, ".paths ol li") == [
        "CS 340 Database Systems, through SQL",
        "MTH 300 Statistics, through Statistics",
        "CS 200 Information Systems, through a skill related to SQL",
    ]
    wires = [path.attributes.get("class") for path in small_site[ANALYST].css(".paths g path")]
    assert wires == [None, None, "dashed"]


def test_partial_share_never_rounds_to_0_or_100_percent():
    assert [format_percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_starter_pages_and_exports_match_the_ranking(starter, starter_site):
    guide, site = starter.guide(), SiteReader(starter_site)
    jobs = json.loads((starter_site / "data/jobs.json").read_bytes())
    with (starter_site / "data/recommendations.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["job", "rank", "code", "title", "score", "explanation"]
    for advice, job in zip(guide.jobs, jobs, strict=True):
        courses = [guide.courses[item.course] for item in advice.recommendations]
        assert (job["name"], tuple(job["titles"])) == (advice.job.name, advice.job.titles)
        assert site.get_texts(job["url"], "#ranked h3") == [course.label for course in courses]
        exported_labels = [
            f"{row['code']} {row['title']}" for row in rows if row["job"] == job["name"]
        ]
        assert exported_labels == [course.label for course in courses]
        for course, item in zip(courses, site[job["url"]].css("#ranked > li"), strict=True):
            source_texts = (course.title, course.description, *course.tags)
            assert all(any(q.text() in text for text in source_texts) for q in item.css("dd q"))


def test_onet_description_appears_once_for_several_skills(make_site):
    nurse = make_small_guide().jobs[1]
    care = Demand(CARE, 1, 0, nurse.job.description, True)
    recommendation = Recommendation(WARD, 1, (Reason(CARE, "", care, "same"),), "")
    text = make_site(
        make_guide_with_job(1, demand=(care,), recommendations=(recommendation,))
    ).get_text(NURSE)
    assert text.count(nurse.job.description) == 1
    assert text.count("Patient care in O*NET’s description") == 2
