"""Builders of small files in each format, and helpers that read them as a catalog."""

import csv
import io
from dataclasses import replace

import docx
import openpyxl

from syllabridge.diagnostics import Problems
from syllabridge.readers import open_catalog


def write_files(directory, files):
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def read_records(catalog, table, problems):
    record_name = {"jobs": "postings", "programmes": "programs"}.get(table, table)
    return getattr(catalog, f"read_{record_name}")(problems)


def read_table(directory, table, files=None):
    """Write `files` to `directory`, and return the records of `table` and their problems."""
    write_files(directory, files or {})
    problems = Problems()
    return read_records(open_catalog(directory), table, problems), problems


def strip_locations(records):
    return [replace(record, source_location=None) for record in records]


def format_delimited(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def create_xlsx(**sheets):
    """Return an XLSX file. A cell is a value, or a (value, number format) tuple."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        if title == "Hidden":
            sheet.sheet_state = "hidden"
        for row_number, row in enumerate(rows, 1):
            for column_number, content in enumerate(row, 1):
                value, number_format = content if isinstance(content, tuple) else (content, None)
                cell = sheet.cell(row_number, column_number, value)
                if number_format:
                    cell.number_format = number_format
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def create_docx(*blocks):
    """Return a DOCX file. A block is a paragraph's text, or a table as a list of rows."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        table = document.add_table(0, len(block[0]))
        for row in block:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def create_pdf(lines, pages=1):
    escaped = (line.replace("(", r"\(").replace(")", r"\)") for line in lines)
    stream = "BT /F1 9 Tf 14 TL 40 800 Td " + " ".join(f"({line}) '" for line in escaped) + " ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{' '.join(f'{5 + n} 0 R' for n in range(pages))}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        *pages
        * [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R"
            "/Resources<</Font<</F1 3 0 R>>>>>>"
        ],
    ]
    body, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, definition in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{definition}\nendobj\n"
    trailer = f"trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF"
    return (body + index + trailer).encode("ascii")
