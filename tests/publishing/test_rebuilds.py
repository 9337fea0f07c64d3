"""The manifest and the change report across consecutive builds."""

import json
import os
import shutil

import pytest

import syllabridge
from syllabridge import BuildStopped, UserError
from syllabridge.publishing.changes import compare_manifests, write_change_report
from syllabridge.publishing.manifest import MANIFEST_PATH, Manifest, load_previous_manifest


def exclude_title(rows, title):
    return [row for row in rows if row["title"] != title]


def make_manifest(courses=100, jobs=100, postings=1000, *, advised=None, first=0, name="Job"):
    labels = [(f"C {index}", f"C {index} {name}") for index in range(first, first + courses)]
    top = list(range(10))
    counts = {"courses": courses, "jobs": jobs, "postings": postings, "rules": 0}
    return Manifest(
        format=1,
        sample=False,
        counts=counts | {"advised_jobs": jobs if advised is None else advised},
        courses=labels,
        jobs={
            f"{name[0].lower()}-{index}": {"name": f"{name} {index}", "top": top}
            for index in range(jobs)
        },
        addresses={},
    )


def test_former_urls_resolve_after_repeated_builds(
    make_catalog, tables, output_directory, tmp_path
):
    syllabridge.build(make_catalog(**tables), output_directory)
    published = [
        *output_directory.glob("jobs/*/index.html"),
        *output_directory.glob("embed/jobs/*.html"),
    ]
    assert output_directory / "embed/jobs/welder.html" in published
    tables["jobs"] = exclude_title(tables["jobs"], "Welder")
    tables["overrides"] = [{"action": "rename job", "job": "Pastry Chef", "name": "Baker"}]
    syllabridge.build(make_catalog(**tables), output_directory)
    tables["settings"] += "job_pages: 2\n"
    syllabridge.build(make_catalog(**tables), output_directory)
    assert [path for path in published if not path.is_file()] == []

    fetched = shutil.copy(output_directory / MANIFEST_PATH, tmp_path / "fetched.json")
    shutil.rmtree(output_directory)
    tables["settings"] = tables["settings"].removesuffix("job_pages: 2\n")
    syllabridge.build(make_catalog(**tables), output_directory, previous=fetched)
    assert [path for path in published if not path.is_file()] == []
    assert "jobs/baker/" in (output_directory / "jobs/pastry-chef/index.html").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize("is_hidden", [False, True])
def test_removed_job_is_not_named(make_catalog, tables, output_directory, read_tree, is_hidden):
    syllabridge.build(make_catalog(**tables), output_directory)
    if is_hidden:
        tables["overrides"] = [{"action": "hide job", "job": "Welder"}]
    else:
        tables["jobs"] = exclude_title(tables["jobs"], "Welder")
    syllabridge.build(make_catalog(**tables), output_directory)
    assert [
        path for path, content in read_tree(output_directory).items() if b"Welder" in content
    ] == []
    for path in ("jobs/welder/index.html", "embed/jobs/welder.html"):
        assert b"no longer in the guide" in (output_directory / path).read_bytes()


@pytest.mark.parametrize(
    ("column", "loss"), [("prerequisites", "rules"), ("description", "descriptions")]
)
def test_lost_column_stops_the_build(make_catalog, tables, output_directory, column, loss):
    syllabridge.build(make_catalog(**tables), output_directory)
    tables["courses"] = [row | {column: ""} for row in tables["courses"]]
    with pytest.raises(BuildStopped, match=f"the {loss} of .*--allow-loss"):
        syllabridge.build(make_catalog(**tables), output_directory)


def test_rebuild_from_own_manifest_is_identical(
    make_catalog, tables, output_directory, tmp_path, read_tree
):
    syllabridge.build(make_catalog(**tables), output_directory)
    tables["jobs"] = exclude_title(tables["jobs"], "Welder")
    syllabridge.build(catalog := make_catalog(**tables), output_directory)
    syllabridge.build(catalog, tmp_path / "again", previous=output_directory)
    assert read_tree(tmp_path / "again") == read_tree(output_directory)


def test_report_lists_additions_removals_and_ranking_changes(
    make_catalog, tables, output_directory
):
    syllabridge.build(make_catalog(**tables), output_directory)
    tables["jobs"] = exclude_title(tables["jobs"], "Welder")
    tables["courses"][0]["code"] = "DAT 110"
    built = syllabridge.build(make_catalog(**tables), output_directory)
    report = built.change_report.read_text(encoding="utf-8")
    assert "## Jobs gone (1)\n\n- `Welder`" in report
    assert "## Courses added (1)\n\n- `DAT 110 SQL in Practice`" in report
    assert "## Courses gone (1)\n\n- `DAT 101 SQL in Practice`" in report
    assert "- `Data Analyst`" in report and "Out: `DAT 101 SQL in Practice`" in report
    assert "Accountant" not in report
    assert not (output_directory / "courses/dat-101").exists()


@pytest.mark.parametrize("table", ["courses", "jobs"])
def test_truncated_export_stops_the_build(make_catalog, tables, output_directory, read_tree, table):
    syllabridge.build(make_catalog(**tables), output_directory)
    before = read_tree(output_directory)
    tables[table] = tables[table][:4]
    with pytest.raises(BuildStopped, match=f"of .* {table}.*--allow-loss") as error:
        syllabridge.build(make_catalog(**tables), output_directory)
    assert read_tree(output_directory) == before
    assert "A large loss" in error.value.built.change_report.read_text(encoding="utf-8")
    syllabridge.build(make_catalog(**tables), output_directory, allow_loss=True)
    assert read_tree(output_directory) != before


def test_replacing_the_sample_is_no_loss(
    starter_site, catalog_directory, output_directory, tmp_path, read_tree
):
    shutil.copytree(starter_site, output_directory)
    syllabridge.build(catalog_directory, output_directory)
    syllabridge.build(catalog_directory, tmp_path / "clean")
    assert read_tree(output_directory) == read_tree(tmp_path / "clean")


@pytest.mark.parametrize(
    ("after", "losses"),
    [
        (make_manifest(75, 75, 500), ()),
        (make_manifest(name="Other titles"), ()),
        (make_manifest(courses=74), ("26 of 100 courses",)),
        (make_manifest(first=100), ("100 of 100 courses",)),
        (make_manifest(jobs=74), ("26 of 100 jobs",)),
        (make_manifest(advised=10), ("the advice for 90 of 100 jobs",)),
        (make_manifest(postings=499), ("501 of 1,000 postings",)),
    ],
)
def test_loss_thresholds(after, losses):
    assert compare_manifests(make_manifest(), after).losses == losses


def test_fewer_advised_jobs_than_in_the_first_release_is_no_loss():
    old = make_manifest()
    old = old.model_copy(update={"counts": old.counts.model_copy(update={"rules": None})})
    assert compare_manifests(old, make_manifest(advised=10)).losses == ()
    assert compare_manifests(old, make_manifest(postings=1)).losses == ("999 of 1,000 postings",)


def test_the_report_of_a_large_site_fits_a_pull_request(tmp_path):
    old, new = (
        make_manifest(9000, 6000, name="J" * 300),
        make_manifest(9000, 3000, first=5000, name="J" * 300),
    )
    write_change_report(compare_manifests(old, new), report := tmp_path / "changes.md")
    text = report.read_text(encoding="utf-8")
    assert len(text) < 65_536 and "## Jobs gone (3,000)" in text and " more\n" in text


def test_manifest_format_1_is_readable(tmp_path):
    (path := tmp_path / "manifest.json").write_text(
        '{"format":1,"sample":false,"counts":{"courses":1,"jobs":1,"advised_jobs":1,"postings":3},'
        '"courses":[["A 1","A 1 Art"]],"jobs":{"cook":{"name":"Cook","top":[0]}},'
        '"addresses":{"smith":{"name":"Smith","titles":["Sr. Smith"]}}}'
    )
    manifest = load_previous_manifest(tmp_path, path)
    assert manifest.addresses["smith"].titles == ("Sr. Smith",)
    write_change_report(changes := compare_manifests(manifest, make_manifest()), tmp_path / "a.md")
    assert changes.losses == ()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "damaged"),
        ("<html>Sign in</html>", "damaged"),
        ("[]", "damaged"),
        ({"format": 2}, "later release"),
        ({"courses": []}, "damaged"),
        ({"addresses": {"../../elsewhere": {"name": "x"}}}, "damaged"),
        (None, "no manifest"),
    ],
)
def test_invalid_manifest_stops_the_build(
    catalog_directory, output_directory, tmp_path, content, message
):
    path = tmp_path / "manifest.json"
    if content is not None:
        is_raw_text = isinstance(content, str)
        path.write_text(
            content if is_raw_text else json.dumps(make_manifest().model_dump() | content)
        )
    with pytest.raises(UserError, match=message):
        syllabridge.build(catalog_directory, output_directory, previous=path)
    assert not output_directory.exists()


def test_unchanged_file_keeps_its_mtime(make_catalog, tables, output_directory):
    syllabridge.build(make_catalog(**tables), output_directory)
    unchanged, edited = output_directory / "404.html", output_directory / "index.html"
    original = edited.read_bytes()
    edited.write_bytes(original.swapcase())
    for path in (unchanged, edited):
        os.utime(path, (1e9, 1e9))
    syllabridge.build(make_catalog(**tables), output_directory)
    assert (unchanged.stat().st_mtime, unchanged.stat().st_nlink) == (1e9, 1)
    assert edited.read_bytes() == original
