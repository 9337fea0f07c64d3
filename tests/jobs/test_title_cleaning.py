"""Posted titles are published without people's names, and slogans are not jobs."""

import re

import pytest

import syllabridge
from syllabridge.records.advice import compute_title_digest

PRIVATE_TITLES = {
    "Data Analyst - Recruiter: A. Person": "Data Analyst",
    "Analyst, backfill for A. Person": "Analyst",
    "A. Person 555-010-0000 Data Analyst": "Data Analyst",
    "Analyst - Jane Price": "Analyst",
    "Analyst (Priya)": "Analyst",
    "ANALYST - JANE DOE": "Analyst",
    "Jane Price Data Analyst": "Data Analyst",
    "Analyst (Mark Price's replacement)": "Analyst",
    "Coordinator reporting to Mark Price": "Coordinator",
    "Coordinator - call Mark Price": "Coordinator",
    "Assistant to Dr. Price": "Assistant",
    "Assistant for Jane Doe": "Assistant",
    "Welder jane.doe@example.org": "Welder",
}
PRIVATE_TEXT = re.compile(r"person|jane|price|priya|doe\b|mark\b|555|backfill", re.IGNORECASE)


def test_people_are_removed_from_names_and_titles(index_catalog):
    catalog = index_catalog(PRIVATE_TITLES)
    resolved = {title: catalog.lookup.resolve_title(title).job.name for title in PRIVATE_TITLES}
    assert resolved == PRIVATE_TITLES
    for job in catalog.posted_jobs.values():
        assert not PRIVATE_TEXT.search(" ".join((*job.titles, *job.former_names))), job


def test_site_of_courses_and_private_titles_names_nobody(make_catalog, tmp_path):
    titles = ["Data Analyst - Recruiter: Q. Zyxwell", "Analyst, backfill for Quill Zyxwell"]
    catalog = make_catalog(
        courses=[{"title": "Databases", "description": "Covers SQL."}],
        jobs=[{"title": title, "description": f"SQL {len(title)}"} for title in titles],
    )
    syllabridge.build(catalog, tmp_path / "site")
    files = [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    assert any(b"Data Analyst" in path.read_bytes() for path in files)
    assert [path for path in files if b"zyxwel" in path.read_bytes().lower()] == []


def test_ordinary_qualifiers_are_kept(index_catalog):
    expected = {
        "Engineer (Civil)": "Civil Engineer",
        "Manager: Tax": "Tax Accountant",
        "Zamboni Driver": "Zamboni Driver",
        "Agent - Call Center": "Customer Service Representative",
        "Join our team as a Welder!": "Welder",
        "Intern, Director of Admissions": "Admissions Intern",
        "Aquarist": "Aquarist",
        "Guest Speaker - Weekends Only": "Guest Speaker",
        "Linen Rental Sales": "Linen Rental Sales",
        "数据分析师": "数据分析师",
    }
    assert set(index_catalog(expected).posted_jobs) == set(expected.values())


def test_ordinary_words_are_kept_without_the_built_in_vocabulary(index_catalog):
    settings = "vocabulary: replace\nbuilt_in_careers: false"
    catalog = index_catalog(["Clinical Data Analyst"], skills=[{"name": "SQL"}], settings=settings)
    assert list(catalog.jobs) == ["Clinical Data Analyst"]


def test_word_that_the_description_uses_is_kept(index_catalog):
    jobs = [{"title": "Falconry Program Manager", "description": "Run our falconry school."}]
    assert list(index_catalog(jobs=jobs).posted_jobs) == ["Falconry Program Manager"]


def test_unknown_word_is_dropped_and_the_former_name_kept(index_catalog):
    (job,) = index_catalog(["Qaqc Civil Engineer"]).posted_jobs.values()
    assert (job.name, job.titles) == ("Civil Engineer", ("Civil Engineer",))
    assert job.former_names == ("Qaqc Civil Engineer",)
    assert job.title_digests == (compute_title_digest("QAQC  Civil Engineer"),)


def test_slogans_and_fragments_are_reported_and_left_out(index_catalog):
    titles = ["Campus Interviews Only", "Make Waves Your Sales Skills", "Dream Job", "Jane Doe"]
    catalog = index_catalog([*titles, "Welder"])
    assert list(catalog.posted_jobs) == ["Welder"]
    notes = [p for p in catalog.pipeline.problems.found if p.kind == "Titles that are not jobs"]
    assert sorted(note.source_location.row for note in notes) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("override", "expected"),
    [
        (
            {"action": "split job", "title": "Campus Interviews Only", "name": "Campus Guide"},
            {"Campus Guide", "Analyst"},
        ),
        (
            {"action": "split job", "title": "Analyst - Jane Price", "name": "Pricing Clerk"},
            {"Pricing Clerk"},
        ),
        ({"action": "hide job", "job": "Jane Price Analyst"}, set()),
        ({"action": "merge job", "job": "Jane Price Analyst", "name": "Actuary"}, {"Actuary"}),
    ],
)
def test_overrides_still_match_raw_titles(index_catalog, override, expected):
    catalog = index_catalog(
        ["Campus Interviews Only", "Analyst - Jane Price"], overrides=[override]
    )
    assert (set(catalog.posted_jobs), catalog.warnings) == (expected, [])
    assert "Jane" not in repr(catalog.posted_jobs)
