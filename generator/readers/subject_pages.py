"""Reads a CourseLeaf subject page, which has one `courseblock` element for each course."""

import re
from pathlib import Path

lazy from selectolax.lexbor import LexborHTMLParser, LexborNode

from syllabridge.diagnostics import SourceLocation
from syllabridge.readers import limits
from syllabridge.readers.columns import ColumnMapping, ExportSystem, Table
from syllabridge.readers.markup import remove_hidden_markup
from syllabridge.readers.sheets import Node, Row, Sheet
from syllabridge.readers.text_extraction import clean_text, read_text

PAGE_SUFFIXES = (".html", ".htm")

_COURSELEAF = ExportSystem("CourseLeaf", (), {})
_BLOCK_CLASS = re.compile(rb"""class=["']?(?:[\w-]+ )*courseblock["' >]""")
_DETAIL_SELECTOR = ".detail-code, .detail-title, .detail-hours, .detail-hours_html"
_HEADER = re.compile(
    r"""(?P<code>[A-Z][A-Za-z&/ -]{0,14}?[ -]?[A-Z]?\d[\w.]*?(?:/(?:[A-Z&]+\ )?\d\w*)*)
        [.:]?\ (?:[-–]\ )?
        (?P<title>.+?)\.?
        (?:\ (?P<credits>
            \(\d[^()]*\)
          | (?:credits?|units?|hours):\ .*
          | \(?\d[\d.]*(?:\ ?(?:-|–|to|or|,)\ ?\d[\d.]*)*
            \ (?:credit(?!s?:)|unit|hour|semester|cr\b|s\.h).*
        )\.?)?""",
    re.IGNORECASE | re.VERBOSE,
)
_LABELED_LINE = re.compile(r"([A-Z][\w()/ -]{1,40}):\s*(.*)")
_CONCURRENCY_LEGEND = re.compile(r"(?i)asterisk[^.]{0,80}concurrent|\* ?may be taken concurrent")
_TERM_LEGEND = re.compile(r"\((\w{1,2})\) (fall|winter|spring|summer)\b(?! and)", re.IGNORECASE)
_TRAILING_TERMS = re.compile(r"\(([\w, ]{1,20})\)\.?$")


def is_subject_page(path: Path) -> bool:
    return (
        path.suffix.lower() in PAGE_SUFFIXES
        and path.stat().st_size <= limits.SYLLABUS_SIZE.maximum * limits.MEGABYTE
        and (b"courseblock" in (content := path.read_bytes()))
        and bool(_BLOCK_CLASS.search(content))
    )


def read_subject_page(path: Path, name: str, table: Table) -> Sheet:
    """Return one row for each course block, numbered from 1."""
    tree = LexborHTMLParser(read_text(path, name))
    page_text = tree.body.text() if tree.body else ""
    season_by_initial = dict(_TERM_LEGEND.findall(page_text))
    asterisk_is_concurrent = bool(_CONCURRENCY_LEGEND.search(page_text))
    unread_labels: dict[str, None] = {}
    headings: dict[str, tuple[str, ...]] = {}
    rows = []
    for row_number, block in enumerate(tree.css(".courseblock"), 1):
        # The page may hide an inactive tab that holds the blocks, so each is checked alone.
        visible_block = LexborHTMLParser(remove_hidden_markup(block.html or "")).css_first(
            "body > *"
        )
        if visible_block is None:
            continue
        cells = _read_block(visible_block, table, unread_labels)
        if asterisk_is_concurrent and "prerequisites" in cells:
            cells["prerequisites"] = re.sub(
                r"(?<=\w)\*", " (may be taken concurrently)", cells["prerequisites"]
            )
        if match := _TRAILING_TERMS.search(cells["description"]):
            initials = re.findall(r"\w+", match[1])
            if all(initial in season_by_initial for initial in initials):
                cells.setdefault("terms", ", ".join(map(season_by_initial.__getitem__, initials)))
        headings |= {column: (column,) for column in cells}
        rows.append(Row(SourceLocation(name, row_number), dict[str, Node](cells), headings))
    for row in rows:
        row.cells.update(dict.fromkeys(headings.keys() - row.cells.keys(), ""))
    mapping = ColumnMapping(table, headings, _COURSELEAF)
    return Sheet(name, [*headings, *unread_labels], mapping, rows)


def _read_block(block: LexborNode, table: Table, unread_labels: dict[str, None]) -> dict[str, str]:
    """Read the header, the labeled paragraphs and, from all other text, the description."""
    header_elements = block.css(".courseblocktitle") or block.css(_DETAIL_SELECTOR)
    header_lines = [_extract_lines(element) for element in header_elements]
    for element in header_elements:
        element.remove()
    lines = _extract_lines(block)
    header = " ".join(map(" ".join, header_lines)) or (lines.pop(0) if lines else "")
    match = _HEADER.fullmatch(header) if len(header) <= limits.NAME_LENGTH.maximum else None
    cells = match.groupdict("") if match else {"title": header}
    cells["description"], column = "", "description"
    for line in lines:
        text = line
        if labeled := _LABELED_LINE.fullmatch(line):
            columns = table.match_headings([labeled[1]]).headings
            if columns.keys() - {"title", "code", "number", "subject"}:
                column, text = next(iter(columns)), labeled[2]
            elif cells["description"] and not labeled[2]:
                column, text = "", ""
                unread_labels[labeled[1]] = None
        if column:
            cells[column] = f"{cells.get(column, '')}\n{text}".strip()
        if text and not text.endswith((":", ",", ";", " or", " and")):
            column = "description"  # otherwise the value continues on the next line
    return cells


def _extract_lines(element: LexborNode) -> list[str]:
    return clean_text(f"<div>{element.inner_html}</div>").splitlines()
