"""The reference names everything that a catalog can hold, and the tutorial works."""

import re
import shlex
from pathlib import Path

import pytest
from reading_files import write_files

from syllabridge.cli import main
from syllabridge.readers import limits, open_catalog
from syllabridge.readers.auxiliary_tables import REQUIRED_COLUMNS
from syllabridge.readers.schema import TABLES
from syllabridge.readers.settings_file import list_setting_names
from syllabridge.readers.syllabus_files import SYLLABUS_SUFFIXES
from syllabridge.readers.tables import TABLE_SUFFIXES
from syllabridge.records.catalog import Action

DOCS = Path(__file__).resolve().parents[2] / "docs"
CATALOG, SETTINGS, TUTORIAL = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8")
    for name in ("catalog", "settings", "tutorial")
)


def get_section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", CATALOG, re.M | re.S)[1]


def get_code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.S)


@pytest.mark.parametrize("table", TABLES)
def test_every_column_is_listed_and_required_ones_are_bold(table):
    listed = re.findall(r"^\| (\*\*)?`(\w+)`", get_section(table), re.M)
    assert {(name, bool(bold)) for bold, name in listed} == {
        (column.name, column.required) for column in TABLES[table].columns
    }


def test_every_action_is_listed_with_required_columns():
    listed = dict(re.findall(r"^\| `(.+?)` \| (.+?) \|", get_section("Actions"), re.M))
    assert listed == {action: ", ".join(REQUIRED_COLUMNS[action]) for action in Action}


def test_every_format_and_limit_is_stated():
    assert set(re.findall(r"`(\.\w+)`", get_section("Files"))) >= {
        *TABLE_SUFFIXES,
        *SYLLABUS_SUFFIXES,
    }
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            assert f"| {limit.maximum:,} {limit.unit}" in get_section("Limits")


def test_every_setting_is_listed_and_no_other():
    names = set(list_setting_names())
    groups = {name.rpartition(".")[0] for name in names}
    listed = set(re.findall(r"^\| `([\w.]+)`", SETTINGS, re.M))
    assert names - groups <= listed <= names


def test_the_example_settings_are_valid(tmp_path):
    write_files(
        tmp_path,
        {
            "catalog.yaml": get_code_blocks(SETTINGS, "yaml")[0]
            + get_code_blocks(CATALOG, "yaml")[0]
        },
    )
    settings = open_catalog(tmp_path).settings
    assert settings.plan.term_credits == 15
    assert settings.columns["courses"]["url"] == ()


def test_tutorial_commands_succeed(tmp_path, monkeypatch, capsys):
    """Run the `sh` blocks. The `console` blocks need a network or do not terminate."""
    (courses, jobs), (overrides,) = (
        get_code_blocks(TUTORIAL, "csv"),
        get_code_blocks(TUTORIAL, "yaml"),
    )
    steps = [
        {"export.csv": courses},
        {},
        {},
        {"catalog/jobs.csv": jobs},
        {"catalog/overrides.yaml": overrides},
    ]
    monkeypatch.chdir(tmp_path)
    output = ""
    for files, commands in zip(steps, get_code_blocks(TUTORIAL, "sh"), strict=True):
        write_files(tmp_path, files)
        for line in commands.splitlines():
            try:
                main(shlex.split(line)[1:])
            except SystemExit as exit_error:
                assert not exit_error.code
            captured = capsys.readouterr()
            assert "Warning" not in captured.err
            output += captured.out
    assert get_code_blocks(TUTORIAL, "text")[0] in output
    assert "CIS 210" in output
    page = (tmp_path / "public/jobs/data-analyst/index.html").read_text(encoding="utf-8")
    assert "Our graduates use this daily." in page
    assert (tmp_path / "public-reports/build-report.html").exists()
    published = (path for path in (tmp_path / "public").rglob("*") if path.is_file())
    assert not any(b"Lecturer" in path.read_bytes() for path in published)
