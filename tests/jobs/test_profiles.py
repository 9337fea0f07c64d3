"""The built-in career profiles are complete and well formed."""

import csv
import io
import re
import zipfile
from collections import defaultdict
from dataclasses import fields

import pytest
import yaml

from syllabridge.jobs.career_resolution import load_title_rules, tokenize_title
from syllabridge.jobs.careers import PROFILE_DIRECTORY, load_built_in_profiles
from syllabridge.jobs.title_words import GENERAL_ROLES
from syllabridge.records.careers import CareerEntry, Education
from syllabridge.skills.vocabulary import load_built_in_entries

PROFILES = load_built_in_profiles()


def read_onet_table(shared_data, name):
    with zipfile.ZipFile(shared_data / "vocabularies" / "db_30_1_text.zip") as archive:
        (path,) = (path for path in archive.namelist() if path.endswith(f"/{name}.txt"))
        text = io.StringIO(archive.read(path).decode())
    return list(csv.DictReader(text, delimiter="\t", quoting=csv.QUOTE_NONE))


def test_there_are_at_least_500_and_each_becomes_a_career(courses_only):
    assert len(courses_only.index.careers) == len(PROFILES) >= 500


def test_profiles_have_only_known_keys():
    documents = (yaml.load(p.read_bytes(), yaml.CBaseLoader) for p in PROFILE_DIRECTORY.iterdir())
    keys = {key for document in documents for profile in document["careers"] for key in profile}
    assert keys <= {field.name for field in fields(CareerEntry)}


def test_every_file_is_marked_model_written():
    paths = PROFILE_DIRECTORY.glob("*.yaml")
    origins = {yaml.load(path.read_bytes(), yaml.CBaseLoader)["origin"] for path in paths}
    assert origins == {"model-written"}


def test_each_title_belongs_to_one_career():
    owners = defaultdict(set)
    for index, profile in enumerate(PROFILES):
        for title in (profile.name, *profile.aliases):
            owners[tokenize_title(title)].add((index, profile.name))
    assert {title: names for title, names in owners.items() if len(names) > 1} == {}


def test_no_alias_is_a_bare_generic_role():
    aliases = {alias for profile in PROFILES for alias in profile.aliases}
    assert aliases & GENERAL_ROLES <= {"professor", "lecturer"}


def test_subjects_are_skill_names():
    names = {entry.name for entry in load_built_in_entries()}
    assert {name for p in PROFILES for name in (*p.core, *p.preparation)} - names == set()


def test_title_rules_name_careers():
    names = {name for names in load_title_rules().ambiguous.values() for name in names}
    assert names - {profile.name for profile in PROFILES} == set()


@pytest.mark.parametrize(
    ("field", "pattern"), [("soc", r"\d\d-\d{4}(\.\d\d)?"), ("cip", r"\d\d\.\d{4}")]
)
def test_codes_are_present_and_well_formed(field, pattern):
    codes = [(p.name, code) for p in PROFILES for code in getattr(p, field) or [""]]
    assert [(name, code) for name, code in codes if not re.fullmatch(pattern, code)] == []


def test_descriptive_fields_are_present():
    assert [p.name for p in PROFILES if not (p.description and p.study_fields)] == []
    assert [p.name for p in PROFILES if not re.fullmatch("[RIASEC]{2,3}", p.interests)] == []
    assert {profile.education for profile in PROFILES} <= set(Education)
    assert [p.name for p in PROFILES if p.education == "professional" and not p.degree] == []


def test_core_sizes():
    assert [p.name for p in PROFILES if len(set(p.core)) != len(p.core)] == []
    assert [p.name for p in PROFILES if not 5 <= len(p.core) <= 20] == []
    degrees = [
        p for p in PROFILES if p.education == "bachelor" or Education(p.education).is_graduate
    ]
    assert [p.name for p in degrees if len(p.core) < 12] == []


def test_every_occupation_of_job_zones_3_to_5_has_a_career(shared_data, courses_only):
    zones = read_onet_table(shared_data, "Job Zones")
    expected = {row["O*NET-SOC Code"] for row in zones if int(row["Job Zone"]) >= 3}
    known = {row["O*NET-SOC Code"] for row in read_onet_table(shared_data, "Occupation Data")}
    listed = {code for career in courses_only.index.careers for code in career.soc}
    assert expected - listed == set()
    assert listed - known == set()
