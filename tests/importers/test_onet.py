"""`import onet`, and the downloading and writing that all imports share."""

import hashlib
import io
import json
import os
import zipfile

import openpyxl
import pytest

from syllabridge.cli import main
from syllabridge.diagnostics import Problems
from syllabridge.importers import download
from syllabridge.importers.onet import OccupationTools, rank_tools
from syllabridge.readers import limits, open_catalog
from syllabridge.records.catalog import Occupation
from syllabridge.resources import STARTER_DIRECTORY

TABLES = {
    "Occupation Data": "Title|Description\n1|Bakers|Bake pâtisserie.\n2|Cooks, All Other|Cook.",
    "Task Statements": 'Task|Task Type\n1|Sweep.|Supplemental\n1|"Prove dough; fold, shape.|Core',
    "Sample of Reported Titles": "Reported Job Title|Shown in My Next Move\n1|Mixer|N\n1|Baker|Y",
    "Alternate Titles": "Alternate Title\n1|Bagel Maker\n1|Mixer",
    "Technology Skills": "Example|Hot Technology|In Demand\n1|Abacus|N|N\n1|Mail|Y|N\n1|Yeasty|N|Y",
    "Interests": "Element Name|Data Value\n1|Conventional|4.5\n1|Realistic|6.25\n1|Social|2\n"
    "1|Investigative|1\n1|Artistic|3\n1|Enterprising|2.5\n1|First Interest High-Point|1",
}
RENAMED = {
    "Interests": "Career Interest Types",
    "Alternate Title": "Job Title",
    "Technology Skills": "Software Skills",
    "Example": "Workplace Example",
}


def convert_to_workbook(text):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        workbook.active.append(line.split("\t"))
    workbook.save(content)
    return content.getvalue()


@pytest.fixture
def create_database(tmp_path):
    def write_archive(release="30.1", tables=TABLES, renamed=None, suffix=".txt"):
        def apply_renames(text):
            for old, new in (renamed or {}).items():
                text = text.replace(old, new)
            return text

        path = tmp_path / "download (1).zip"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("db/Read Me.txt", f"O*NET {release} Database\r\n")
            for name, rows in tables.items():
                text = f"O*NET-SOC Code|{rows}\n".replace("|", "\t").replace("\n", "\r\n")
                text = apply_renames(text)
                content = convert_to_workbook(text) if suffix == ".xlsx" else text
                archive.writestr(f"db/{apply_renames(name)}{suffix}", content)
                archive.writestr(f"__MACOSX/db/._{apply_renames(name)}.txt", b"\0")
        return path

    return write_archive


@pytest.fixture
def catalog_directory(make_catalog):
    return make_catalog()


def read_occupations(catalog_directory):
    return open_catalog(catalog_directory).read_occupations(Problems())


def read_directory(catalog_directory):
    return {path.name: path.read_bytes() for path in catalog_directory.iterdir()}


@pytest.mark.parametrize("suffix", [".txt", ".xlsx"])
@pytest.mark.parametrize(("release", "renamed"), [("30.1", {}), ("31.0", RENAMED)])
def test_both_releases_and_editions_are_read_in_order(
    run_import, catalog_directory, create_database, release, renamed, suffix
):
    database = create_database(release, renamed=renamed, suffix=suffix)
    assert not run_import("onet", catalog_directory, database)[0]
    assert read_occupations(catalog_directory) == (
        Occupation(
            "1",
            "Bakers",
            "Bake pâtisserie.",
            titles=("Baker", "Mixer", "Bagel Maker"),
            tasks=('"Prove dough; fold, shape.', "Sweep."),
            tools=("Yeasty", "Mail", "Abacus"),
            source=f"O*NET {release}",
            interests=(6.25, 1, 3, 2, 2.5, 4.5),
        ),
    )


def test_tools_of_related_occupations_rank_above_outliers_and_common_tools():
    def create_tools(*tools):
        return OccupationTools(frozenset({"Email", *tools}), frozenset(), frozenset({"Email"}))

    tools = {str(n): create_tools() for n in range(40)} | dict.fromkeys(
        "bcd", create_tools("Stethoscope")
    )
    tools["a"] = create_tools("Apache Spark", "Stethoscope")
    assert rank_tools(tools, {"a": "bcd"})["a"] == ("Stethoscope", "Apache Spark", "Email")


@pytest.mark.slow
def test_import_published_database(run_import, catalog_directory, shared_data):
    run_import("onet", catalog_directory, shared_data / "vocabularies" / "db_30_1_text.zip")
    occupation_by_code = {
        occupation.code: occupation for occupation in read_occupations(catalog_directory)
    }
    assert len(occupation_by_code) == 923
    assert {"Python", "R", "Tableau"} <= set(occupation_by_code["15-2051.00"].tools[:25])
    assert "Apache Spark" in occupation_by_code["29-1141.00"].tools[25:]


@pytest.mark.parametrize(
    ("renamed", "message"),
    [
        ({"Task Statements": "Duties"}, "no Task Statements table"),
        ({"Example": "Product"}, "Technology Skills.txt: there is no Workplace Example or Example"),
    ],
)
def test_unknown_layout_is_reported(
    run_import, catalog_directory, create_database, renamed, message
):
    assert message in run_import("onet", catalog_directory, create_database(renamed=renamed))[0]
    assert not read_occupations(catalog_directory)


def test_invalid_source_is_reported(run_import, catalog_directory, create_database, tmp_path):
    truncated_path = create_database()
    truncated_path.write_bytes(truncated_path.read_bytes()[:300])
    assert "damaged" in run_import("onet", catalog_directory, truncated_path)[0]
    assert "no such file" in run_import("onet", catalog_directory, tmp_path / "none.zip")[0]
    assert "is a directory" in run_import("onet", catalog_directory, tmp_path)[0]
    assert "neither a file nor" in run_import("onet", catalog_directory, truncated_path.as_uri())[0]


def test_archive_over_the_limit_is_rejected(
    run_import, catalog_directory, create_database, monkeypatch
):
    monkeypatch.setattr(limits, "UNPACKED_SIZE", limits.Limit(0, "MB unpacked", ""))
    assert "over the limit" in run_import("onet", catalog_directory, create_database())[0]


def test_an_import_replaces_only_its_own_unedited_file(
    run_import, catalog_directory, create_database
):
    college_path, imported_path = (
        catalog_directory / "occupations.csv",
        catalog_directory / "occupations.onet.csv",
    )
    college_path.write_text("code,title\n9,Ours\n")
    imported_path.write_text("code,title\n8,Ours too\n")
    assert "--replace" in run_import("onet", catalog_directory, create_database())[0]
    assert not run_import("onet", catalog_directory, create_database(), "--replace")[0]
    imported_path.write_bytes(
        imported_path.read_bytes().replace(b"\r\n", b"\n")
    )  # as Git may convert it
    assert not run_import("onet", catalog_directory, create_database("31.0"))[0]
    assert [occupation.source for occupation in read_occupations(catalog_directory)] == [
        "O*NET 31.0",
        "",
    ]

    imported_path.write_bytes(imported_path.read_bytes().replace(b"Bakers", b"Pastry chefs"))
    before = read_directory(catalog_directory)
    assert "has been edited" in run_import("onet", catalog_directory, create_database())[0]
    assert read_directory(catalog_directory) == before


@pytest.mark.parametrize("line_ending", [b"\n", b"\r\n"])
def test_file_imported_by_release_0_1_is_unedited(
    run_import, catalog_directory, create_database, line_ending
):
    content = '\ufeffcode,title,tasks\n8,Cooks,"Chop.\nFry."\n'.encode()
    checksums = json.dumps({"sha256": [hashlib.sha256(content).hexdigest()]})
    (catalog_directory / ".occupations.onet.csv.imported").write_text(checksums)
    (catalog_directory / "occupations.onet.csv").write_bytes(content.replace(b"\n", line_ending))
    assert not run_import("onet", catalog_directory, create_database())[0]
    assert [occupation.title for occupation in read_occupations(catalog_directory)] == ["Bakers"]


def test_copy_in_another_format_blocks_the_import(run_import, catalog_directory, create_database):
    (catalog_directory / "occupations.onet.xlsx").touch()
    assert "would be read as well" in run_import("onet", catalog_directory, create_database())[0]


def test_a_full_disk_leaves_the_last_import(
    run_import, catalog_directory, create_database, monkeypatch
):
    run_import("onet", catalog_directory, create_database())
    before, writes = read_directory(catalog_directory), []

    def fail_second_fsync(file):
        writes.append(file)
        if len(writes) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail_second_fsync)
    assert "No space left" in run_import("onet", catalog_directory, create_database("31.0"))[0]
    assert read_directory(catalog_directory).keys() == before.keys()
    assert read_occupations(catalog_directory)[0].source == "O*NET 30.1"
    assert not run_import("onet", catalog_directory, create_database("31.0"))[0]


def test_the_starter_is_never_written(create_database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = sorted(STARTER_DIRECTORY.iterdir())
    with pytest.raises(SystemExit, match="syllabridge init"):
        main(["import", "onet", "--from", str(create_database())])
    assert sorted(STARTER_DIRECTORY.iterdir()) == before


def test_download_is_retried_until_complete(
    run_import, catalog_directory, create_database, mock_server
):
    body = create_database().read_bytes()
    mock_server.queued_responses = [
        (503, {}, b""),
        (200, {"Content-Length": len(body)}, body[:99]),
        "hang",
    ]
    mock_server.default_response = (200, {}, body)
    error, output = run_import("onet", catalog_directory, mock_server.url, "--timeout", "1")
    assert not error
    assert "status 503. Trying again" in output
    assert read_occupations(catalog_directory)[0].title == "Bakers"


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ((403, {}, b""), "status 403. Nothing was changed. Download the file in a browser"),
        ((502, {}, b""), "status 502, after 5 tries"),
        ((200, {"Content-Type": "text/html"}, b"<p>Sign in"), "a web page"),
        ((200, {"Content-Length": 10**12}, b""), "over the limit of 1 MB"),
        ((200, {"Content-Length": None}, bytes(1_100_000)), "over the limit of 1 MB"),
    ],
    ids=["refused", "down", "web page", "declared size", "undeclared size"],
)
def test_a_failed_download_changes_nothing(
    run_import, catalog_directory, mock_server, monkeypatch, response, message
):
    monkeypatch.setattr(download, "IMPORT_SIZE", limits.Limit(1, "MB", ""))
    mock_server.default_response, before = response, read_directory(catalog_directory)
    assert message in run_import("onet", catalog_directory, mock_server.url)[0]
    assert read_directory(catalog_directory) == before
