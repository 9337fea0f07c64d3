"""Installs the project outside the checkout, with only its declared dependencies."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

from syllabridge.publishing.workflow import write_workflow

pytestmark = pytest.mark.installation

CHECKOUT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
WHEEL_PREFIXES = {"generator": "", "site_templates": "site_templates/", "catalog": "catalog/"}
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
SOURCE_DEPENDENCY = "rjsmin"  # has no Windows or macOS wheel; its C extension is optional
UV = (sys.executable, "-m", "uv", "--quiet")


def run_checked(*command, **options):
    process = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


@pytest.fixture
def source_directory(tmp_path):
    """A copy of the project's files, including uncommitted changes."""
    directory, ignore = tmp_path / "source", shutil.ignore_patterns("__pycache__", ".*")
    for name in WHEEL_PREFIXES:
        shutil.copytree(CHECKOUT / name, directory / name, ignore=ignore)
    for name in ("pyproject.toml", "README.md", "build.py"):
        shutil.copy(CHECKOUT / name, directory)
    return directory


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """The scripts directory of a virtual environment with pip and the declared dependencies.

    uv links them from its cache, so pip has only the project itself to install in each test.
    """
    venv.create(directory := tmp_path_factory.mktemp("environment"))
    run_checked(*UV, "pip", "install", "--python", directory, "pip", *PROJECT["dependencies"])
    return directory / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.fixture
def scripts_directory(environment, monkeypatch):
    """`environment`, from which the project is uninstalled after the test."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    yield environment
    run_checked(*UV, "pip", "uninstall", "--python", environment.parent, "syllabridge")


def assert_starter_builds(scripts_directory, source_directory):
    shutil.move(source_directory, source_directory.with_name("moved"))
    (directory := source_directory.with_name("empty")).mkdir()
    assert "Built public" in run_checked(scripts_directory / "syllabridge", "build", cwd=directory)
    assert "sample" in (directory / "public/index.html").read_text(encoding="utf-8").lower()
    assert len(list(directory.glob("public/jobs/*/index.html"))) >= 20


@pytest.mark.parametrize("platform", PLATFORMS)
def test_all_other_dependencies_resolve_to_wheels(platform):
    pins = run_checked(
        *(sys.executable, "-m", "uv", "pip", "compile", CHECKOUT / "pyproject.toml"),
        *("--only-binary", ":all:", "--no-binary", SOURCE_DEPENDENCY, "--no-header"),
        *("--python-version", "3.15", "--python-platform", platform, "--no-annotate"),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
    )
    assert len(pins.splitlines()) > len(PROJECT["dependencies"])  # includes transitive ones


def test_source_dependency_builds_without_a_compiler(environment, tmp_path):
    python, missing_compiler = environment / "python", str(tmp_path / "missing-compiler")
    (requirement,) = (item for item in PROJECT["dependencies"] if SOURCE_DEPENDENCY in item)
    run_checked(
        *(python, "-m", "pip", "install", requirement, "--target", tmp_path / "target"),
        *("--no-binary", SOURCE_DEPENDENCY, "--no-cache-dir"),
        env=os.environ | {"CC": missing_compiler, "LDSHARED": missing_compiler},
    )
    assert not list(tmp_path.glob("target/**/*.so"))
    script = "import rjsmin; print(rjsmin.jsmin('var a = 1;  // comment'))"
    assert run_checked(python, "-S", "-c", script, cwd=tmp_path / "target") == "var a=1;\n"


def test_wheel_holds_every_file_and_builds_the_starter(
    scripts_directory, source_directory, tmp_path
):
    expected = {
        f"syllabridge/{prefix}{path.relative_to(source_directory / name).as_posix()}"
        for name, prefix in WHEEL_PREFIXES.items()
        for path in (source_directory / name).rglob("*")
        if path.is_file()
    }
    pip = (scripts_directory / "python", "-m", "pip")
    run_checked(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source_directory)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
    run_checked(*pip, "install", "--no-compile", wheel)
    assert_starter_builds(scripts_directory, source_directory)


def test_workflow_step_installs_from_a_git_url(
    scripts_directory, source_directory, tmp_path, program, run_step
):
    git = (program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.edu")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run_checked(*git, *command, cwd=source_directory)
    repository = tmp_path / "college"
    write_workflow(repository, repository / "catalog", source_directory.as_uri())
    process = run_step(repository, "Install Syllabridge", programs=scripts_directory)
    assert process.returncode == 0, process.stderr
    assert_starter_builds(scripts_directory, source_directory)
