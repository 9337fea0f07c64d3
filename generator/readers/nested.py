"""Reads JSON, JSON Lines and YAML, and finds the records at any depth of the document."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers import limits
from syllabridge.readers.columns import KEY_HEADING, ColumnMapping, Table, normalize_heading
from syllabridge.readers.limits import check_json_size
from syllabridge.readers.sheets import (
    SAMPLE_LENGTH,
    SAMPLE_ROW_COUNT,
    Node,
    Paging,
    Row,
    Sheet,
    iterate_texts,
)
from syllabridge.readers.text_extraction import read_text
lazy from syllabridge.readers.yaml_parser import parse_yaml

Record = dict[str, Node]

_RECORD_COUNT_KEYS = (
    *("searchresultcountall", "totalcount", "totalitems", "totalresults", "totalrecords"),
    *("totalfound", "totalhits", "totalelements", "listlength", "total", "count"),
)
_PAGE_COUNT_KEYS = ("numberofpages", "totalpages", "pagecount", "lastpage", "pages")
_NEXT_PAGE_KEY = re.compile(
    r"(?i)(?:@odata\.)?next[_-]?(?:page)?[_-]?(?:token|cursor|url|uri|link|offset)?"
    r"|continuation_?token|has_?(?:more|next(?:_?page)?)"
)
_ENVELOPE_KEYS = ("meta", "metadata", "links", "pagination", "paging", "page")
# Keys under which one record's fields may be split. Others, such as `instructor`, are not its own.
_PART_KEYS = {
    *("basic", "main", "core", "general", "course", "catalog", "info", "details", "extra"),
    *("additional", "attributes"),
}

_JSON_DECODER = json.JSONDecoder(
    parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False
)


@dataclass(frozen=True, slots=True)
class _RecordList:
    score: tuple[int, ...]
    items: list[Node]
    headings: list[str]
    mapping: ColumnMapping


def read_nested(path: Path, name: str, table: Table, problems: Problems) -> list[Sheet]:
    """Read the list of records that best matches `table`, at any depth of the document."""
    if path.suffix.lower() in (".yaml", ".yml"):
        document = parse_yaml(read_text(path, name), name)
    else:
        check_json_size(path, name)
        document = _parse_json(read_text(path, name), name)

    best: _RecordList | None = None
    for label, items in _find_record_lists(
        [document], table.name if isinstance(document, list) else "", table
    ):
        limits.ROWS.check_value(len(items), name)
        headings, mapping = _match_record_keys(items, table)
        has_required_columns = not mapping.missing_columns
        rank = (
            has_required_columns,
            has_required_columns and table.matches_name(label),
            *mapping.score,
            len(items),
        )
        if best is None or rank >= best.score:
            best = _RecordList(rank, items, headings, mapping)
    if best is None or (best.mapping.missing_columns and _is_empty_reply(document)):
        return [Sheet(name, [], table.match_headings([]))]

    items, headings, mapping = best.items, best.headings, best.mapping
    headings = [path for path in headings if path != KEY_HEADING]
    if not mapping.missing_columns:
        key_count = len({key for item in items if isinstance(item, dict) for key in item})
        limits.COLUMNS.check_value(key_count, name)
    used_headings = [heading for paths in mapping.headings.values() for heading in paths]
    rows = []
    for row_number, item in enumerate(items, 1):
        record = _convert_to_record(item, table)
        if record:
            cells = {heading: _resolve_path(record, heading) for heading in used_headings}
            rows.append(Row(SourceLocation(name, row_number), cells, mapping.headings))
    samples: dict[str, list[str]] = defaultdict(list)
    for item in items[: SAMPLE_ROW_COUNT * table.has_report_layout]:
        for key, value in _convert_to_record(item, table).items():
            parts = value if isinstance(value, list) else [value]
            if text := " ".join(part for part in parts if isinstance(part, str)).strip():
                samples[key].append(text[:SAMPLE_LENGTH])
    return [Sheet(name, headings, mapping, rows, samples, _read_paging(document, items))]


def _iterate_envelope(node: Node) -> Iterator[tuple[str, Node]]:
    """Yield the keys and values of a mapping and of the mappings in it, but not inside lists."""
    if isinstance(node, dict):
        for key, value in node.items():
            yield key, value
            yield from _iterate_envelope(value)


def _is_empty_reply(document: Node) -> bool:
    """Return whether `document` has an empty list, and no list of records."""
    lists = [value for _, value in _iterate_envelope(document) if isinstance(value, list)]
    return [] in lists and not any(isinstance(item, dict) for items in lists for item in items)


def _read_paging(document: Node, items: list[Node]) -> Paging | None:
    """Read the envelope around `items`. JSON Lines has one envelope for each page."""
    pages = document if isinstance(document, list) else [document]
    if pages[0] is items[0]:
        return None
    totals = {
        key.lower().replace("_", ""): int(value)
        for key, value in _iterate_envelope(pages[0])
        if isinstance(value, str) and len(value) < 10 and value.isdecimal()
    }
    record_count, page_count = (
        next((totals[key] for key in keys if key in totals), 0)
        for keys in (_RECORD_COUNT_KEYS, _PAGE_COUNT_KEYS)
    )
    # A bare count may be that of this page, and then the page count decides.
    if page_count > len(pages) and record_count <= len(items):
        return Paging(0, page_count)
    if record_count > len(items) or record_count not in (0, totals.get("count")):
        return Paging(record_count, 0)
    has_next_page = any(
        _NEXT_PAGE_KEY.fullmatch(key) and value and value not in ("false", "0", "-1")
        for key, value in _iterate_envelope(pages[-1])
    )
    return Paging(has_next_page=has_next_page)


def _parse_json(text: str, name: str) -> Node:
    """Parse JSON or JSON Lines. Numbers stay str, so that 6.100 differs from 6.1."""
    documents: list[Node] = []
    offset = 0
    try:
        while (offset := json.decoder.WHITESPACE.match(text, offset).end()) < len(text):  # type: ignore[attr-defined]
            document, offset = _JSON_DECODER.raw_decode(text, offset)
            documents.append(document)
            limits.ROWS.check_value(len(documents), name)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{name}, line {error.lineno}, column {error.colno}: this is not valid JSON "
            f"({error.msg}). Correct it, or export the file again."
        ) from None
    except RecursionError:
        raise limits.NESTING.create_error(name) from None
    _normalize_scalars(documents, 0, name)
    return documents[0] if len(documents) == 1 else documents


def _normalize_scalars(node: list[Node] | Record, depth: int, name: str) -> None:
    """Check the nesting depth, and convert booleans and invalid Unicode to valid str in place."""
    limits.NESTING.check_value(depth, name)
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(child, str):
            if not child.isascii():  # an escape sequence may be a lone surrogate
                node[key] = child.encode(errors="replace").decode()  # type: ignore[index]
        elif isinstance(child, bool):
            node[key] = str(child).lower()
        elif child:
            _normalize_scalars(child, depth + 1, name)


def _flatten_lists(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, list):
            yield from _flatten_lists(node)
        elif node is not None:
            yield node


def _find_record_lists(
    nodes: list[Node], label: str, table: Table
) -> Iterator[tuple[str, list[Node]]]:
    """Yield each candidate list of records as its key and all items at that path."""
    items = [_join_parts(item) for item in _flatten_lists(nodes)]
    records = [item for item in items if isinstance(item, dict)]
    if records or (items and table.matches_name(label)):
        yield label, items
    if len(records) == 1 and _is_keyed(records[0], table):
        keyed_records: list[Node] = [
            {KEY_HEADING: key, **value} if isinstance(value, dict) else value
            for key, value in records[0].items()
            if key not in _ENVELOPE_KEYS
        ]
        yield from _find_record_lists(keyed_records, label, table)
        if len(keyed_records) > 20:
            return
    children: dict[str, list[Node]] = defaultdict(list)
    for record in records:
        for key, child in record.items():
            if child and not isinstance(child, str):
                children[key].append(child)
    for key, values in children.items():
        yield from _find_record_lists(values, key, table)


def _join_parts(item: Node) -> Node:
    """Join a record that is split over mappings, as in `{"basic": {...}, "extra": {...}}`."""
    if isinstance(item, dict) and len(item) > 1 and item.keys() <= _PART_KEYS:
        parts = [part for part in item.values() if isinstance(part, dict)]
        joined = {key: value for part in parts for key, value in part.items()}
        if len(parts) == len(item) and len(joined) == sum(map(len, parts)):
            return joined
    return item


def _is_keyed(record: Record, table: Table) -> bool:
    """Return whether `record` maps codes to records, or departments to lists of records."""
    return not any(map(table.matches_name, record)) and all(
        isinstance(item, dict) for item in _flatten_lists(record.values())
    )


def _convert_to_record(item: Node, table: Table) -> Record:
    """Convert a scalar `item` to a record that has only the table's first column."""
    return item if isinstance(item, dict) else {table.columns[0].name: item}


def _match_record_keys(items: list[Node], table: Table) -> tuple[list[str], ColumnMapping]:
    records = [_convert_to_record(item, table) for item in items]
    headings = list(_iterate_paths(records, ""))
    mapping = table.match_headings(
        headings,
        lambda heading: (
            text
            for record in records
            for text in list(iterate_texts(_resolve_path(record, heading))) or [""]
        ),
    )
    return headings, mapping


def _iterate_paths(records: list[Record], prefix: str) -> Iterator[str]:
    """Yield the dotted path of every field, parents before children."""
    children_by_key: dict[str, list[Node]] = {}
    for record in records:
        for key, child in record.items():
            children = children_by_key.setdefault(key, [])
            if not isinstance(child, str):
                children.append(child)
    yield from (prefix + key for key in children_by_key)
    if len(children_by_key) <= limits.COLUMNS.maximum:
        for key, children in children_by_key.items():
            if child_records := [
                child for child in _flatten_lists(children) if isinstance(child, dict)
            ]:
                yield from _iterate_paths(child_records, f"{prefix}{key}.")


def _resolve_path(node: Node, path: str) -> Node:
    """Return the value at the dotted `path`. Keys are compared in normalized form."""
    if isinstance(node, list):
        return [_resolve_path(child, path) for child in node]
    if not isinstance(node, dict):
        return None
    if path in node:
        return node[path]
    for key, child in node.items():
        if normalize_heading(key) == normalize_heading(path):
            return child
        if path.startswith(f"{key}."):
            return _resolve_path(child, path[len(key) + 1 :])
    return None
