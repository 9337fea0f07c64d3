"""A catalog small enough to build many times, and helpers for directories and workflows."""

import os
import shutil
import subprocess

import pytest
import yaml

from syllabridge.publishing.workflow import WORKFLOW_PATH

JOBS = {
    "Data Analyst": ("DAT", "SQL", "Statistics"),
    "Registered Nurse": ("NUR", "Wound care", "Pharmacology"),
    "Welder": ("WLD", "Arc welding", "Blueprint reading"),
    "Accountant": ("ACC", "Bookkeeping", "Auditing"),
    "Pastry Chef": ("CUL", "Baking", "Food safety"),
    "Land Surveyor": ("GEO", "Geodesy", "Cartography"),
}
POSTING_TEMPLATES = (
    "Our night shift by the harbour needs somebody steady. You bring {} and {}.",
    "Requirements: two years of {}, and a good grounding in {}. Apply before the thaw.",
    "A family firm is growing. Each day you will use {} alongside {} for loyal clients.",
)


@pytest.fixture
def tables():
    """Rows for `make_catalog`, which a test may change first."""
    skills = [
        {"name": skill, "requires": first if skill == second else ""}
        for _, first, second in JOBS.values()
        for skill in (first, second)
    ]
    courses = [
        {
            "code": f"{subject} {number}",
            "title": f"{skill} in Practice",
            "description": f"Students learn {skill} through weekly exercises.",
            "prerequisites": f"{subject} 101" if number == 201 else "",
        }
        for subject, *skill_names in JOBS.values()
        for number, skill in zip((101, 201), skill_names, strict=True)
    ]
    jobs = [
        {
            "title": title,
            "employer": f"{subject} Firm {index}",
            "description": text.format(*skill_names),
        }
        for title, (subject, *skill_names) in JOBS.items()
        for index, text in enumerate(POSTING_TEMPLATES)
    ]
    settings = "vocabulary: replace\nbuilt_in_careers: false\n"
    return {"settings": settings, "skills": skills, "courses": courses, "jobs": jobs}


@pytest.fixture
def catalog_directory(make_catalog, tables):
    return make_catalog(**tables)


@pytest.fixture
def output_directory(tmp_path):
    return tmp_path / "www" / "public"


@pytest.fixture(scope="session")
def read_tree():
    """A function that maps each relative path in a directory to the file's bytes."""

    def read_files(directory):
        files = (path for path in sorted(directory.rglob("*")) if path.is_file())
        return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}

    return read_files


@pytest.fixture(scope="session")
def program():
    """A function that returns the path of an executable that CI installs."""

    def find_executable(name):
        if not (path := shutil.which(name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH")
        return path

    return find_executable


@pytest.fixture
def run_step(program, tmp_path):
    """Run a shell step of a repository's workflow as GitHub would; `given` maps its expressions."""

    def run_shell_step(repository, name, *, programs, given=None):
        workflow = yaml.safe_load((repository / WORKFLOW_PATH).read_text(encoding="utf-8"))
        (step,) = (step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == name)
        step_environment = {
            key: given[value.strip("${ }")] for key, value in step.get("env", {}).items()
        }
        runner_environment = {
            "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
        }
        return subprocess.run(
            [program("bash"), "-e", "-c", step["run"]],
            cwd=repository,
            env=os.environ | runner_environment | workflow["env"] | step_environment,
            capture_output=True,
            encoding="utf-8",
        )

    return run_shell_step
