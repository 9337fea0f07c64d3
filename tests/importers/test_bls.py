"""`import bls`."""

import csv
import zipfile
from contextlib import suppress

import openpyxl
import pytest

from syllabridge.cli import main
from syllabridge.diagnostics import Problems
from syllabridge.importers import bls, bls_states
from syllabridge.readers import open_catalog
from syllabridge.records.catalog import LocalPay, Outlook, Wage

HEADER = [
    "2025 National Employment Matrix title",
    "2025 National Employment Matrix code",
    "Occupation type",
    "Employment change, percent, 2025–35",
    "Occupational openings, 2025–35 annual average",
    "Median annual wage, dollars, 2025[1]",
    "Typical education needed for entry",
]
ROWS = [
    ["Table 1.2 Occupational projections (Employment in thousands)"],
    HEADER,
    ["Total, all occupations", "00-0000", "Summary", 3, 18000.5, 50000, "—"],
    ["    Typists", "43-9022", "Line item", -30.5, 2.2, 41000, "High school diploma"],
    ["    Surgeons", "29-1249", "Line item", 4, 0.6, ">=$239,200", "Doctoral degree"],
    ["    Actors[2]", "27-2011", "Line item", 0, 6, "—", "—"],
    ["    Tour and travel guides", "39-7010", "Line item", 8, 13, 36000, "High school diploma"],
    ["Footnotes:"],
]


def write_workbook(path, rows=ROWS):
    workbook = openpyxl.Workbook()
    workbook.active.title = "Table 1.1"
    workbook.active.append(HEADER[:2])
    sheet = workbook.create_sheet("Table 1.2")
    for row in rows:
        sheet.append(row)
    workbook.save(path)
    return path


def read_wages(catalog_directory):
    problems = Problems()
    wage_by_code = {
        wage.code: wage for wage in open_catalog(catalog_directory).read_wages(problems)
    }
    assert not problems.warnings
    return wage_by_code


def test_occupations_are_read_and_totals_are_not(run_import, make_catalog, tmp_path):
    catalog_directory = make_catalog()
    error, output = run_import("bls", catalog_directory, write_workbook(tmp_path / "a.xlsx"))
    assert not error
    assert "import onet" in output
    wage_by_code = read_wages(catalog_directory)
    source = "U.S. Bureau of Labor Statistics, Employment Projections"
    assert wage_by_code["43-9022"] == Outlook(
        "43-9022", "Typists", 41000, -30.5, 2200, "High school diploma", "2025", "2025-35", source
    )
    assert "00-0000" not in wage_by_code
    actors = wage_by_code["27-2011"]
    assert (actors.title, actors.median_wage, actors.growth) == ("Actors", None, 0)
    assert wage_by_code["39-7012"].title == "Tour and travel guides"


def test_lower_bound_is_not_imported_as_the_median(run_import, make_catalog, tmp_path):
    catalog_directory = make_catalog()
    run_import("bls", catalog_directory, write_workbook(tmp_path / "a.xlsx"))
    assert read_wages(catalog_directory)["29-1249"].median_wage is None
    with (catalog_directory / "wages.bls.csv").open(encoding="utf-8-sig") as file:
        lower_bounds = {row["code"]: row["median_wage_at_least"] for row in csv.DictReader(file)}
    assert {code: lower_bound for code, lower_bound in lower_bounds.items() if lower_bound} == {
        "29-1249": "239200"
    }


def test_european_csv_and_download_give_equal_records(
    run_import, make_catalog, tmp_path, mock_server
):
    mock_server.default_response = (200, {}, write_workbook(tmp_path / "a.xlsx").read_bytes())
    with (tmp_path / "a.csv").open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows(
            [str(c).replace(".", ",") if isinstance(c, float) else c for c in row] for row in ROWS
        )
    downloaded_catalog, csv_catalog = make_catalog("one"), make_catalog("other")
    assert not run_import("bls", downloaded_catalog, mock_server.url)[0]
    assert not run_import("bls", csv_catalog, tmp_path / "a.csv")[0]
    assert read_wages(downloaded_catalog) == read_wages(csv_catalog)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER[:5]], "no wage column"),
        ([HEADER], "no occupation"),
        ([HEADER, ["Managers", "Nov-11", "Line item", 1, 1, 1]], "row 2: “Nov-11” is not"),
        ([HEADER, ["Managers", "11-2011", "", 1, 1, 1]], "row 2: its type is neither"),
        ([*ROWS, ["Typists", "43-9022", "Line item", 1, 1, 1]], "row 9: 43-9022 is listed again"),
    ],
)
def test_invalid_table_is_reported(run_import, make_catalog, tmp_path, rows, message):
    catalog_directory = make_catalog()
    assert (
        message
        in run_import("bls", catalog_directory, write_workbook(tmp_path / "a.xlsx", rows))[0]
    )
    assert not read_wages(catalog_directory)


def test_import_published_workbook(run_import, make_catalog, shared_data):
    catalog_directory = make_catalog()
    run_import("bls", catalog_directory, shared_data / "vocabularies" / "bls-projections.xlsx")
    wage_by_code = read_wages(catalog_directory)
    assert len(wage_by_code) == 860
    chief_executives = wage_by_code["11-1011"]
    assert (chief_executives.median_wage, chief_executives.growth, chief_executives.openings) == (
        206420,
        4.3,
        22200,
    )


def test_contact_is_sent_in_the_user_agent(run_import, make_catalog, tmp_path, mock_server):
    catalog_directory = make_catalog()
    mock_server.default_response = (403, {}, b"")
    assert "--contact EMAIL" in run_import("bls", catalog_directory, mock_server.url)[0]
    mock_server.default_response = (200, {}, write_workbook(tmp_path / "a.xlsx").read_bytes())
    arguments = ("bls", catalog_directory, mock_server.url, "--contact")
    assert not run_import(*arguments, "data@example.edu")[0]
    assert "not an email address" in run_import(*arguments, "data@example.edu\r\nX: y")[0]
    assert len(mock_server.user_agents) == 2
    assert mock_server.user_agents[1] == f"{mock_server.user_agents[0]} (data@example.edu)"


STATE_ROWS = [
    line.split("|")
    for line in """AREA_TITLE|PRIM_STATE|OCC_CODE|OCC_TITLE|O_GROUP|A_PCT10|A_MEDIAN|A_PCT90
Iowa|IA|43-9022|Typists|detailed|1|2|3
Ohio|OH|00-0000|All Occupations|total|25000|48000|99000
Ohio|OH|43-9022|Typists|detailed|30000|40000|55000
Ohio|OH|29-1249|Surgeons|detailed|80000|#|#
Ohio|OH|27-2011|Actors|detailed|*|*|*
Ohio|OH|31-1120|Home Health and Personal Care Aides|detailed|24000|31000|39000""".splitlines()
]


def write_state_workbook(path, rows=STATE_ROWS, title="state_M2024_dl"):
    workbook = openpyxl.Workbook()
    workbook.active.title = title
    for row in rows:
        workbook.active.append(row)
    workbook.create_sheet("Field Descriptions").append(["Field", "Field Description"])
    workbook.save(path)
    return path


@pytest.mark.parametrize("state", ["Ohio", "oh"])
def test_state_wages_join_the_national_outlook(run_import, make_catalog, tmp_path, state):
    catalog_directory, path = make_catalog(), write_state_workbook(tmp_path / "b.xlsx")
    run_import("bls", catalog_directory, write_workbook(tmp_path / "a.xlsx"))
    assert "add --state" in run_import("bls", catalog_directory, path)[0]
    assert not run_import("bls", catalog_directory, path, "--state", state)[0]
    wage_by_code = read_wages(catalog_directory)
    typists = wage_by_code["43-9022"]
    assert (typists.median_wage, typists.growth) == (41000, -30.5)
    assert typists.local == LocalPay(
        "Ohio", Wage(30000), Wage(40000), Wage(55000), "Typists", "2024", bls_states.SOURCE
    )
    assert wage_by_code["29-1249"].local.median == Wage(239200, is_lower_bound=True)
    assert wage_by_code["27-2011"].local.median == Wage(None)
    assert wage_by_code["31-1122"].local.high == Wage(39000)
    assert wage_by_code["39-7012"].local is None
    assert "00-0000" not in wage_by_code


def test_state_without_a_source_downloads_both_files(
    make_catalog, tmp_path, mock_server, monkeypatch
):
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.write(write_state_workbook(tmp_path / "b.xlsx"), "oesm24st/state_M2024_dl.xlsx")
    paths = (write_workbook(tmp_path / "a.xlsx"), tmp_path / "b.zip")
    mock_server.queued_responses = [(200, {}, path.read_bytes()) for path in paths]
    for module in (bls, bls_states):
        monkeypatch.setattr(module, "DEFAULT_URL", mock_server.url)
    catalog_directory = make_catalog()
    with suppress(SystemExit):
        main(["import", "bls", "--catalog", str(catalog_directory), "--state", "IA"])
    typists = read_wages(catalog_directory)["43-9022"]
    assert (typists.median_wage, typists.local.place) == (41000, "Iowa")


def test_own_local_wages_replace_only_the_imported_state_row(run_import, make_catalog, tmp_path):
    catalog_directory = make_catalog()
    run_import("bls", catalog_directory, write_workbook(tmp_path / "a.xlsx"))
    run_import("bls", catalog_directory, write_state_workbook(tmp_path / "b.xlsx"), "--state", "OH")
    (catalog_directory / "wages.csv").write_text("code,place,median_wage\n43-9022,Akron,43000\n")
    typists = read_wages(catalog_directory)["43-9022"]
    assert (typists.local.place, typists.local.median, typists.median_wage) == (
        "Akron",
        Wage(43000),
        41000,
    )


@pytest.mark.parametrize(
    ("options", "state", "message"),
    [
        ({}, "Ohoi", "Did you mean Ohio?"),
        ({"title": "Sheet1"}, "OH", "does not give the year"),
        ({"rows": [row[:-1] for row in STATE_ROWS]}, "OH", "no A_PCT90 column"),
        ({"rows": [*STATE_ROWS, [*STATE_ROWS[3][:-1], 9]]}, "OH", "row 8: 43-9022 is listed again"),
    ],
)
def test_invalid_state_import_is_reported(
    run_import, make_catalog, tmp_path, options, state, message
):
    catalog_directory, path = make_catalog(), write_state_workbook(tmp_path / "b.xlsx", **options)
    assert message in run_import("bls", catalog_directory, path, "--state", state)[0]
    assert not read_wages(catalog_directory)
