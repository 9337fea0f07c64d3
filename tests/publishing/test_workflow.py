"""The GitHub workflow: linted, and its shell steps run against a loopback server."""

import json
import shutil
import subprocess
import sysconfig
from types import SimpleNamespace

import pytest
import yaml

from syllabridge import UserError
from syllabridge.cli.init import init_catalog
from syllabridge.publishing import workflow as workflow_module
from syllabridge.publishing.ownership import read_file_list
from syllabridge.publishing.workflow import (
    DEPENDABOT_PATH,
    WORKFLOW_PATH,
    find_installed_source,
    write_workflow,
)

SOURCE = "https://example.edu/syllabridge.git"
FETCH_STEP, BUILD_STEP, SUMMARY_STEP = (
    "Fetch the live site's manifest",
    "Build the site",
    "Show what changed",
)
CATALOG = "our data's $HOME"  # breaks a script with incorrect quoting


@pytest.fixture
def repository(tmp_path, catalog_directory):
    directory = tmp_path / "repository"
    (directory / ".git").mkdir(parents=True)
    write_workflow(directory, shutil.copytree(catalog_directory, directory / CATALOG), SOURCE)
    return directory


@pytest.fixture
def live_directory(tmp_path):
    """The directory that the mock Pages host serves."""
    (tmp_path / "pages").mkdir()
    return tmp_path / "pages" / "guide"


@pytest.fixture
def run_workflow_step(run_step, repository, host, live_directory, program):
    program("curl")
    url = host(live_directory.parent) + live_directory.name

    def run_named_step(name, allow_loss=""):
        given = {"steps.pages.outputs.base_url": url, "inputs.allow_loss": allow_loss}
        return run_step(repository, name, programs=sysconfig.get_path("scripts"), given=given)

    return run_named_step


def test_init_writes_a_workflow_that_passes_actionlint(tmp_path, run_cli, program):
    program("shellcheck")  # actionlint checks the shell steps with it
    result = run_cli("init", "--workflow", "--source", SOURCE)
    assert result.returncode == 0, result.stderr
    lint_result = subprocess.run(
        [program("actionlint"), tmp_path / WORKFLOW_PATH], capture_output=True
    )
    assert (lint_result.returncode, lint_result.stdout) == (0, b"")
    workflow = yaml.safe_load((tmp_path / WORKFLOW_PATH).read_text(encoding="utf-8"))
    assert workflow["env"] == {"CATALOG": "catalog", "SOURCE": f"git+{SOURCE}"}


def test_workflow_publishes_reports_changes_and_stops_on_loss(
    run_workflow_step, repository, live_directory, tmp_path, monkeypatch
):
    def assert_steps_succeed(*names):
        for name in names:
            result = run_workflow_step(name)
            assert result.returncode == 0, result.stdout + result.stderr

    def truncate_postings(count):
        jobs = repository / CATALOG / "jobs.csv"
        jobs.write_text("".join(jobs.read_text().splitlines(keepends=True)[: 1 + count]))

    assert_steps_succeed("Check the catalog", FETCH_STEP, BUILD_STEP)
    (repository / "_site").rename(live_directory)
    assert "/guide/jobs/land-surveyor/" in (live_directory / "sitemap.xml").read_text(
        encoding="utf-8"
    )

    # The next run has neither the last output nor its cache.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "another cache"))
    truncate_postings(15)
    assert_steps_succeed(FETCH_STEP, BUILD_STEP, SUMMARY_STEP)
    assert "## Jobs gone (1)\n\n- `Land Surveyor`" in (tmp_path / "summary.md").read_text("utf-8")
    assert (repository / "_site/jobs/land-surveyor/index.html").is_file()
    assert read_file_list(repository / "_previous") == read_file_list(live_directory)

    shutil.rmtree(repository / "_site")
    truncate_postings(3)
    result = run_workflow_step(BUILD_STEP)
    assert result.returncode and "would lose 5 of 6 jobs" in result.stderr
    assert not (repository / "_site").exists()
    assert run_workflow_step(BUILD_STEP, allow_loss="true").returncode == 0


def test_live_site_without_a_manifest_fails_the_fetch_step(run_workflow_step, live_directory):
    live_directory.mkdir()
    (live_directory / "index.html").write_text("Something else")
    result = run_workflow_step(FETCH_STEP)
    assert result.returncode and "::error::" in result.stdout


def test_empty_source_fails_the_install_step(run_workflow_step, repository):
    path = repository / WORKFLOW_PATH
    path.write_text(path.read_text().replace(f"git+{SOURCE}", ""))
    result = run_workflow_step("Install Syllabridge")
    assert result.returncode and "Set SOURCE" in result.stdout


def test_edited_workflow_is_not_overwritten(repository):
    (path := repository / WORKFLOW_PATH).write_text("name: Ours")
    with pytest.raises(UserError, match="left alone"):
        write_workflow(repository, repository / CATALOG, SOURCE)
    assert path.read_text() == "name: Ours"


@pytest.mark.parametrize(
    ("catalog", "source", "message"),
    [
        ("../elsewhere", SOURCE, "outside the repository"),
        ("${{ secrets.KEY }}", SOURCE, "as an expression"),
        ("catalog", "syllabridge-1.0", "not a git address"),
        ("catalog", "https://name:password@example.edu/s.git", "holds a login"),
    ],
)
def test_invalid_catalog_or_source_is_rejected(tmp_path, catalog, source, message):
    with pytest.raises(UserError, match=message):
        write_workflow(tmp_path, tmp_path / catalog, source)
    assert not (tmp_path / WORKFLOW_PATH).exists()


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (SOURCE, f"git+{SOURCE}@abc"),
        ("https://name:password@example.edu/syllabridge.git", f"git+{SOURCE}@abc"),
        ("ssh://git@example.edu/syllabridge.git", f"git+{SOURCE}@abc"),
        ("file:///home/syllabridge", ""),
    ],
)
def test_default_source_is_the_installation_url(monkeypatch, url, expected):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    installed = SimpleNamespace(read_text=lambda _: origin)
    monkeypatch.setattr(workflow_module, "distribution", lambda _: installed)
    assert find_installed_source() == expected


def test_init_warns_of_files_outside_the_repository(tmp_path, catalog_directory, run_cli):
    (tmp_path / "repository/.git").mkdir(parents=True)
    (catalog := tmp_path / "repository/catalog").mkdir()
    (catalog / "catalog.yaml").write_text("courses: ../../catalog/courses.csv")
    result = run_cli("init", catalog, "--workflow", "--source", SOURCE)
    assert result.returncode == 0 and "courses.csv is outside the repository" in result.stderr


def test_dependabot_is_configured_for_the_actions(repository):
    config = yaml.safe_load((repository / DEPENDABOT_PATH).read_bytes())
    (update,) = config["updates"]
    assert config["version"] == 2 and update["schedule"]["interval"]
    assert (update["package-ecosystem"], update["directory"]) == ("github-actions", "/")


def test_init_names_both_files_that_it_writes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    init_catalog(workflow=True, source=SOURCE)
    output = capsys.readouterr().out
    for path in (WORKFLOW_PATH, DEPENDABOT_PATH):
        assert f"Wrote {tmp_path / path}." in output


@pytest.mark.parametrize("name", ["dependabot.yml", "dependabot.yaml"])
def test_existing_dependabot_config_is_kept(tmp_path, name):
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github" / name).write_text("version: 2")
    assert write_workflow(tmp_path, tmp_path / "catalog", SOURCE) == [tmp_path / WORKFLOW_PATH]
    assert [path.read_text() for path in tmp_path.glob(".github/dependabot.*")] == ["version: 2"]
