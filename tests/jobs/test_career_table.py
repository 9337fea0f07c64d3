"""A college's careers table adds, changes and hides careers."""

import pytest

from syllabridge.records.careers import Education
from syllabridge.records.skills import Origin


def test_rows_add_change_and_hide_careers(index_catalog, courses_only):
    rows = [
        {
            "name": "Avalanche Forecaster",
            "aliases": "snow safety specialist; weather forecaster",
            "soc": "192021",
            "cip": "40.04; 1.0901",
            "education": "Bachelor's degree",
            "core": "Meteorology, statistics",
        },
        {"name": "Registered Nurse", "education": "bachelor", "license": "none"},
        {"name": "Bartender", "hidden": "yes"},
    ]
    catalog = index_catalog(["Senior Snow Safety Specialist"], careers=rows)
    assert catalog.warnings == []
    added = catalog.posted_jobs["Avalanche Forecaster"].career
    assert (added.soc, added.cip) == (("19-2021.00",), ("40.0400", "01.0901"))
    assert (added.education, added.origin) == (Education.BACHELOR, Origin.COLLEGE)
    assert catalog.list_core(added.name) == ["Meteorology", "Statistics"]
    assert catalog.resolve_career("Weather Forecaster") == added.name

    changed = catalog.jobs["Registered Nurse"].career
    assert (changed.education, changed.license) == (Education.BACHELOR, "")
    assert catalog.list_core(changed.name) == courses_only.list_core(changed.name)
    assert changed.origin is Origin.VOCABULARY
    assert "Bartender" not in catalog.jobs


def test_mistakes_are_reported_with_their_row_and_a_suggestion(index_catalog):
    rows = [
        {"name": "Actuary", "core": "Probabilty; Calculus", "soc": "15-20", "education": "bachlor"},
        {"name": "Attorney", "hidden": "yes"},
        {"name": "Weldor", "license": "none"},
        {"name": "Actuarys", "cip": "math", "core": "Statistics"},
    ]
    catalog = index_catalog(careers=rows)
    for row, text in [
        (2, "Did you mean Probability?"),
        (2, "“15-20” is not a SOC code"),
        (2, "Did you mean bachelor?"),
        (3, "Did you mean Lawyer?"),
        (4, "Did you mean Welder?"),
        (5, "“math” is not a CIP code"),
        (5, "is also in careers.csv, row 2"),
    ]:
        assert any(f"row {row}:" in warning and text in warning for warning in catalog.warnings), (
            text
        )
    assert catalog.list_core("Actuary") == ["Calculus"]
    assert catalog.jobs["Actuary"].occupation == "15-2011.00"


def test_edits_to_the_table_and_the_setting_invalidate_the_cache(index_catalog):
    row = {"name": "Falconer", "core": "Ecology"}
    assert len(index_catalog(careers=[row]).jobs) > 500
    settings = "built_in_careers: false"
    assert list(index_catalog(careers=[row], settings=settings).jobs) == ["Falconer"]
    edited = index_catalog(careers=[row | {"core": "Zoology"}], settings=settings)
    assert edited.list_core("Falconer") == ["Zoology"]


def test_blocked_skill_is_left_out_of_profiles(index_catalog, courses_only):
    catalog = index_catalog(overrides=[{"action": "block skill", "skill": "Statics"}])
    expected = [name for name in courses_only.list_core("Civil Engineer") if name != "Statics"]
    assert (
        catalog.list_core("Civil Engineer") == expected != courses_only.list_core("Civil Engineer")
    )


def test_replaced_vocabulary_keeps_only_the_careers_that_it_can_describe(
    index_catalog, courses_only
):
    skills = [{"name": name} for name in courses_only.list_core("Dental Hygienist")]
    catalog = index_catalog(skills=skills, settings="vocabulary: replace")
    assert "Dental Hygienist" in catalog.jobs
    assert "Civil Engineer" not in catalog.jobs


@pytest.mark.parametrize("table", ["jobs", "occupations"])
def test_careers_file_that_a_setting_gives_to_another_table_is_not_read(index_catalog, table):
    rows = [{"code": "99-0001.00", "title": "Falconer", "description": "Uses SQL."}]
    catalog = index_catalog(careers=rows, settings=f"{table}: careers.csv")
    assert catalog.jobs["Falconer"].career is None
    assert catalog.warnings == []
