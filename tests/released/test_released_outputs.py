"""A site and a survey of the first release still work.

That release made these files from small_catalog/, and they are frozen: never update them. site/
has the site's manifest and file list. survey/ has the key, three files that the survey page saved
for random answers, and the output of `evaluate --json`.
"""

import json
import shutil
from pathlib import Path

import pytest
from site_pages import SiteReader
from staff_fixtures import run_command  # noqa: F401

import syllabridge
from syllabridge.publishing.ownership import read_file_list
from syllabridge.site import file_budget

RELEASED_DIRECTORY = Path(__file__).parent
SURVEY_DIRECTORY = RELEASED_DIRECTORY / "survey"
RELEASED_PATHS = read_file_list(RELEASED_DIRECTORY / "site")
PLACEHOLDER = b"Written by the first release"
FOREIGN_PATHS = ("CNAME", ".well-known/security.txt", "assets/crest.png", "jobs/welder/flyer.pdf")


@pytest.fixture(scope="module")
def rebuilt_site(tmp_path_factory):
    """Build over the released site, after one job was removed and another was renamed."""
    directory = tmp_path_factory.mktemp("upgrade")
    site_directory = shutil.copytree(RELEASED_DIRECTORY / "site", directory / "public")
    for name in (*RELEASED_PATHS, *FOREIGN_PATHS):
        if not (path := site_directory / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(PLACEHOLDER)
    catalog = shutil.copytree(RELEASED_DIRECTORY / "small_catalog", directory / "catalog")
    rows = (catalog / "jobs.csv").read_text().splitlines(keepends=True)
    (catalog / "jobs.csv").write_text("".join(row for row in rows if "Lamplighter" not in row))
    (catalog / "overrides.csv").write_text("action,job,name\nrename job,Welder,Metal Joiner\n")
    syllabridge.build(catalog, site_directory, base_url="https://example.edu/careers/")
    return SiteReader(site_directory)


def test_every_released_job_url_resolves(rebuilt_site):
    paths = [path for path in RELEASED_PATHS if path.startswith(("jobs/", "embed/jobs/"))]
    assert len(paths) == 31
    assert [path for path in paths if not (rebuilt_site.directory / path).is_file()] == []


def test_released_embeds_resolve_from_a_copy_of_the_site_at_the_file_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(file_budget, "FIXED_FILE_COUNT", 15_000)
    catalog = shutil.copytree(RELEASED_DIRECTORY / "small_catalog", tmp_path / "catalog")
    (catalog / "overrides.csv").write_text(
        "action,job,name,course\nrename job,Welder,Metal Joiner,\nhide course,Data Analyst,,*\n"
    )
    built = syllabridge.build(
        catalog,
        tmp_path / "public",
        base_url="https://example.edu/careers/",
        previous=RELEASED_DIRECTORY / "site",
    )
    embed_paths = {path for path in RELEASED_PATHS if path.startswith("embed/")}
    assert embed_paths - set(read_file_list(built.out)) == set()
    assert any(path.startswith("jobs/data-analyst#") for path, _ in built.changes.embeds)


def test_released_job_urls_show_the_job_its_successor_or_a_notice(rebuilt_site):
    for slug in ("data-analyst", "registered-nurse", "software-developer"):
        assert rebuilt_site.get_text(f"jobs/{slug}/", "h1") == slug.replace("-", " ").title()
    assert rebuilt_site["jobs/welder/"].css_first("main a[href$='jobs/metal-joiner/']")
    assert "no longer" in rebuilt_site.get_text("jobs/lamplighter/")


def test_only_foreign_files_are_kept(rebuilt_site):
    files = {
        path.relative_to(rebuilt_site.directory).as_posix(): path.read_bytes()
        for path in rebuilt_site.directory.rglob("*")
        if path.is_file()
    }
    assert {path for path in files if files[path] == PLACEHOLDER} == set(FOREIGN_PATHS)
    assert files.keys() - read_file_list(rebuilt_site.directory) == set(FOREIGN_PATHS)


def test_released_answers_give_the_released_figures(run_command):  # noqa: F811
    key_path = SURVEY_DIRECTORY / "survey-key.json"
    output = run_command("evaluate", "--json", SURVEY_DIRECTORY / "answers", "--key", key_path)

    def parse_lines(text):
        """Omit `adjusted_p`, which that release corrected over ratings and usability together."""
        return [
            json.loads(
                line,
                parse_float=lambda number: round(float(number), 9),
                object_hook=lambda fields: fields | {"adjusted_p": None},
            )
            for line in text.splitlines()
        ]

    systems = parse_lines(output.out)
    assert [system["lists"] for system in systems] == [3, 3, 3] and not output.err
    assert systems == parse_lines((SURVEY_DIRECTORY / "evaluation.jsonl").read_text("utf-8"))
