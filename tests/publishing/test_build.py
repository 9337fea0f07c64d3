"""End-to-end tests of the build."""

import csv
import os
import random
import shutil
import subprocess
import sys

import pytest
import yaml

import syllabridge
from syllabridge import UserError
from syllabridge.readers.schema import TABLES
from syllabridge.resources import STARTER_DIRECTORY

# Runs the CLI, and injects `fault` at the first audit event in `kind` whose details contain `text`.
FAULT_INJECTION_SCRIPT = """
import errno, os, signal, sys
from syllabridge.cli import main
fault, kind, text, *arguments = sys.argv[1:]
def inject_fault(event, details):
    if event.startswith(tuple(kind.split())) and text in str(details):
        if fault == "full":
            raise OSError(errno.ENOSPC, "No space left on device")
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(inject_fault)
main(arguments)
"""


def build_with_fault(fault, kind, text, catalog, output_directory, **options):
    arguments = [fault, kind, text, "build", "--catalog", catalog, "--out", output_directory]
    command = [sys.executable, "-c", FAULT_INJECTION_SCRIPT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


def find_differences(left, right):
    return sorted(path for path in left.keys() | right.keys() if left.get(path) != right.get(path))


def test_build_writes_only_the_site_and_reports(catalog_directory, tmp_path, run_cli, read_tree):
    before = read_tree(catalog_directory)
    result = run_cli("build")
    assert result.returncode == 0, result.stderr
    assert "6 jobs, 12 courses" in result.stdout and "Pages: " in result.stderr
    assert (tmp_path / "public/jobs/welder/index.html").is_file()
    assert {"build-report.html", "changes.md"} <= set(read_tree(tmp_path / "public-reports"))
    assert not (tmp_path / "public-reports").stat().st_mode & 0o007
    assert {path.name for path in tmp_path.iterdir()} == {"catalog", "public", "public-reports"}
    assert read_tree(catalog_directory) == before


def test_strict_build_writes_reports_and_keeps_previous_site(
    make_catalog, tables, output_directory, run_cli, read_tree
):
    built = syllabridge.build(make_catalog(**tables), output_directory, strict=True)
    before = read_tree(output_directory)
    tables["courses"][0]["prerequisites"] = "ENG 999"
    result = run_cli(
        "build", "--catalog", make_catalog(**tables), "--out", output_directory, "--strict"
    )
    assert result.returncode and "ENG 999" in result.stderr and "--strict" in result.stderr
    assert "ENG 999" in built.build_report.read_text(encoding="utf-8")
    assert read_tree(output_directory) == before
    assert syllabridge.build(make_catalog(**tables), output_directory).problems.warnings
    with pytest.raises(UserError, match="--strict"):  # though there is nothing to rebuild
        syllabridge.build(make_catalog(**tables), output_directory, strict=True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("courses.csv", ""),
        ("jobs.csv", "title\nWelder\n"),
        ("catalog.yaml", "title: [unclosed"),
        ("templates/404.html", "{{ nothing.here }}"),
    ],
)
def test_invalid_input_keeps_previous_site(
    catalog_directory, output_directory, read_tree, name, text
):
    syllabridge.build(catalog_directory, output_directory)
    before = read_tree(output_directory)
    (catalog_directory / name).parent.mkdir(exist_ok=True)
    (catalog_directory / name).write_text(text)
    with pytest.raises(UserError, match=name):
        syllabridge.build(catalog_directory, output_directory)
    assert read_tree(output_directory) == before
    assert sorted(path.name for path in output_directory.parent.iterdir()) == [
        "public",
        "public-reports",
    ]


def test_killed_build_leaves_a_complete_site(
    make_catalog, tables, output_directory, tmp_path, read_tree
):
    syllabridge.build(make_catalog(**tables), output_directory)
    (output_directory / "CNAME").write_text("guide.example.edu")
    old = read_tree(output_directory)
    tables["settings"] += "title: Another name\n"
    changed_catalog = make_catalog(**tables)
    syllabridge.build(changed_catalog, tmp_path / "new")
    new = read_tree(tmp_path / "new") | {"CNAME": old["CNAME"]}
    for kind, text, expected in (
        ("open", "writing/index.html", old),
        ("os.rename", "swapping", old),
        ("os.rename", "deleting", new),
    ):
        assert (
            build_with_fault("kill", kind, text, changed_catalog, output_directory).returncode < 0
        )
        assert find_differences(read_tree(output_directory), expected) == []
    syllabridge.build(changed_catalog, output_directory)
    assert read_tree(output_directory) == new != old
    assert sorted(path.name for path in output_directory.parent.iterdir()) == [
        "public",
        "public-reports",
    ]


def test_full_disk_exits_with_an_error_message(catalog_directory, output_directory, read_tree):
    built = syllabridge.build(catalog_directory, output_directory)
    before = read_tree(output_directory)
    with (catalog_directory / "catalog.yaml").open("a") as file:
        file.write("title: Another name\n")
    result = build_with_fault(
        "full", "open", "writing/index.html", catalog_directory, output_directory
    )
    assert result.returncode == 1 and "No space left" in result.stderr
    assert "Traceback" not in result.stderr and read_tree(output_directory) == before
    built.build_report.write_text("")  # truncated by a full disk
    assert syllabridge.build(catalog_directory, output_directory).fresh


@pytest.mark.slow
def test_build_opens_no_network_connection(tmp_path, output_directory):
    """The build starts with empty caches, and is killed at any connection or DNS lookup."""
    environment = {name: str(tmp_path / "home") for name in ("HOME", "XDG_CACHE_HOME", "HF_HOME")}
    events = "socket.connect socket.getaddrinfo socket.gethostby socket.send"
    result = build_with_fault(
        "kill", events, "", STARTER_DIRECTORY, output_directory, env=os.environ | environment
    )
    assert result.returncode == 0 and (output_directory / "index.html").is_file()


def test_build_is_deterministic(starter_site, tmp_path, run, read_tree):
    """The row order, hash seed, directory, cache, time zone and file times all differ."""
    shuffled = shutil.copytree(STARTER_DIRECTORY, tmp_path / "another place")
    shuffle = random.Random(7).shuffle
    for path in (path for path in sorted(shuffled.iterdir()) if path.stem in TABLES):
        with path.open(encoding="utf-8", newline="") as file:
            header, *rows = (
                csv.reader(file) if path.suffix == ".csv" else [0, *yaml.safe_load(file)]
            )
        shuffle(rows)
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows]) if header else yaml.safe_dump(rows, file)
        os.utime(path, (1e9, 1e9))
    environment = {
        "PYTHONHASHSEED": "12345",
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "TZ": "XXX-14",
    }
    result = run("build", "--catalog", shuffled, cwd=tmp_path, env=os.environ | environment)
    assert result.returncode == 0, result.stderr
    assert find_differences(read_tree(tmp_path / "public"), read_tree(starter_site)) == []


def test_corrupt_cache_is_rebuilt(
    catalog_directory, output_directory, tmp_path, monkeypatch, read_tree
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache := tmp_path / "cache"))
    syllabridge.build(catalog_directory, output_directory)
    before, cache_entries = read_tree(output_directory), read_tree(cache)
    assert len(cache_entries) > 3
    corruptions = (
        lambda _: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-9] + b"damaged!.",
    )
    for index, (path, content) in enumerate(cache_entries.items()):
        (cache / path).write_bytes(corruptions[index % 3](content))
    assert syllabridge.build(catalog_directory, output_directory).fresh
    assert read_tree(output_directory) == before
    assert not syllabridge.build(catalog_directory, output_directory).fresh


def test_site_is_rebuilt_only_after_a_change(catalog_directory, output_directory, read_tree):
    def rebuild_site(**options):
        return syllabridge.build(catalog_directory, output_directory, **options).fresh

    assert rebuild_site() and not rebuild_site()
    expected = read_tree(output_directory)
    (output_directory / "jobs/welder/index.html").unlink()
    assert rebuild_site() and read_tree(output_directory) == expected
    (output_directory / "index.html").write_text("corrupted")
    assert rebuild_site() and read_tree(output_directory) == expected
    (catalog_directory / "templates/styles").mkdir(parents=True)
    (catalog_directory / "templates/styles/own.css").write_text("p { margin: 0 }")
    assert rebuild_site() and read_tree(output_directory) != expected
    assert rebuild_site(base_url="https://example.edu/")


def test_report_does_not_overwrite_an_unowned_file(catalog_directory, output_directory):
    (notes := output_directory.with_name("public-reports") / "changes.md").parent.mkdir(
        parents=True
    )
    notes.write_text("my notes")
    with pytest.raises(UserError, match="left alone"):
        syllabridge.build(catalog_directory, output_directory)
    assert notes.read_text() == "my notes"
