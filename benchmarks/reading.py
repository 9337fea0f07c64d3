"""Time the reading of each format, small and large, beside the library that parses it.

python benchmarks/reading.py [SOURCE]
"""

import argparse
import csv
import json
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import docx
import openpyxl
import pypdfium2
import yaml
from inputs import add_source_argument, get_catalog_directory
from selectolax.lexbor import LexborHTMLParser

from syllabridge.diagnostics import Problems
from syllabridge.readers import open_catalog

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from reading_files import create_docx, create_pdf, create_xlsx, format_delimited, read_records


def _read_workbook_cells(path: Path) -> object:
    with closing(openpyxl.load_workbook(path, read_only=True)) as workbook:
        return list(workbook.active.values)


def _read_pdf_text(path: Path) -> object:
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def _convert_to_grid(records: list[dict[str, str]]) -> list[list[str]]:
    return [list(records[0]), *(list(record.values()) for record in records)]


TABLES = {
    "csv": (
        lambda rows: format_delimited(_convert_to_grid(rows)),
        lambda path: list(csv.reader(path.open())),
    ),
    "xlsx": (lambda rows: create_xlsx(Sheet1=_convert_to_grid(rows)), _read_workbook_cells),
    "json": (json.dumps, lambda path: json.loads(path.read_bytes())),
    "jsonl": (
        lambda rows: "\n".join(map(json.dumps, rows)),
        lambda path: [*map(json.loads, path.open())],
    ),
    "yaml": (
        lambda rows: yaml.dump(rows, Dumper=yaml.CSafeDumper),
        lambda path: yaml.load(path.read_bytes(), yaml.CSafeLoader),
    ),
}
SYLLABUS_SUFFIXES = {
    "txt": ("\n".join, Path.read_text),
    "html": (
        lambda lines: "".join(f"<p>{line}</p>" for line in lines),
        lambda path: LexborHTMLParser(path.read_bytes()).text(),
    ),
    "pdf": (create_pdf, _read_pdf_text),
    "docx": (
        lambda lines: create_docx(*lines),
        lambda path: [paragraph.text for paragraph in docx.Document(path).paragraphs],
    ),
}


def measure_cpu_seconds(function: Callable[[], object]) -> float:
    """Return the minimum CPU time of three runs, with the cycle collector off as in a build."""
    return min(timeit.repeat(function, timer=time.process_time, number=1, repeat=3))


def measure_files(table: str, files: dict[str, str | bytes], parse_with_library: Callable) -> str:
    """Format the size of `files`, and the times to rows and to records relative to the library."""
    with tempfile.TemporaryDirectory() as directory:
        (Path(directory) / table).mkdir()
        paths = [Path(directory) / table / name for name in files]
        for path, content in zip(paths, files.values(), strict=True):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        size = sum(path.stat().st_size for path in paths) / 1e6
        library_seconds = measure_cpu_seconds(lambda: [parse_with_library(path) for path in paths])
        row_seconds = measure_cpu_seconds(
            lambda: list(open_catalog(directory).read_sheets(table, Problems()))
        )
        record_seconds = measure_cpu_seconds(
            lambda: read_records(open_catalog(directory), table, Problems())
        )
    print(
        f"{size:.1f} MB: {library_seconds:.3f} s, {row_seconds:.3f} s, {record_seconds:.3f} s",
        file=sys.stderr,
    )
    return (
        f"{size:.2f} | {row_seconds / library_seconds:.1f} | {record_seconds / library_seconds:.1f}"
    )


def print_result_row(
    label: str, table: str, parse_with_library: Callable, *sizes: dict[str, str | bytes]
) -> None:
    cells = (measure_files(table, files, parse_with_library) for files in sizes)
    print(f"| {label} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_source_argument(parser)
    catalog = open_catalog(get_catalog_directory(parser.parse_args().source))
    postings = [
        {column: row[column] for column in ("title", "employer", "description")}
        for sheet in catalog.read_sheets("jobs", Problems())
        for row in sheet.rows
    ]
    courses = [
        {"code": course.code, "title": course.title, "description": course.description}
        for course in catalog.read_courses(Problems())
    ]
    print("| Input | Small, MB | Rows | Records | Large, MB | Rows | Records |")
    print("| --- |" + " ---: |" * 6)
    for suffix, (serialize, parse_with_library) in TABLES.items():
        sizes = ({f"a.{suffix}": serialize(rows)} for rows in (courses[::10], courses))
        print_result_row(f"Courses, {suffix}", "courses", parse_with_library, *sizes)
    serialize, parse_with_library = TABLES["csv"]
    sizes = ({"a.csv": serialize(rows)} for rows in (postings[::10], postings))
    print_result_row("Postings, csv", "jobs", parse_with_library, *sizes)
    topics = [course["title"].encode("ascii", "ignore").decode() for course in courses[:40]]
    for suffix, (serialize, parse_with_library) in SYLLABUS_SUFFIXES.items():
        content = serialize(["Databases", "Credits: 3", "Topics", *topics])
        sizes = ({f"CS {100 + n}.{suffix}": content for n in range(count)} for count in (20, 200))
        print_result_row(f"Syllabi, {suffix}", "courses", parse_with_library, *sizes)


if __name__ == "__main__":
    main()
