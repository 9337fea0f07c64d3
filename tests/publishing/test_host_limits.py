"""Warnings about the limits of static hosts."""

import pytest

import syllabridge
from syllabridge.diagnostics import Problems
from syllabridge.publishing import host_limits
from syllabridge.publishing.ownership import write_file_list

MIB = 2**20


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ([25 * MIB] * 38, []),
        ([25 * MIB] * 39, ["GitHub Pages"]),
        ([0, 26 * MIB], ["1.bin is 26.0 MiB"]),
    ],
)
def test_size_limits(tmp_path, sizes, expected):
    paths = [f"{index}.bin" for index in range(len(sizes))]
    for path, size in zip(paths, sizes, strict=True):
        with (tmp_path / path).open("wb") as file:
            file.truncate(size)  # a sparse file
    write_file_list(tmp_path, paths)
    host_limits.check_host_limits(tmp_path, problems := Problems())
    for text, warning in zip(expected, problems.warnings, strict=True):
        assert text in warning.message


def test_build_warns_of_the_file_count(catalog_directory, output_directory, monkeypatch):
    monkeypatch.setitem(host_limits.MAX_FILE_COUNTS, "Azure Static Web Apps", 10)
    built = syllabridge.build(catalog_directory, output_directory)
    (warning,) = built.problems.warnings
    assert f"{built.files} files, and Azure" in warning.message and "job_pages" in warning.message
    assert warning.message in built.build_report.read_text(encoding="utf-8")
    assert syllabridge.build(catalog_directory, output_directory).problems.warnings == [warning]
