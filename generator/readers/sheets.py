"""The rows and sheets that every file format is read into, and the reader of cell grids."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple, cast
from unicodedata import normalize

from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers import layout, limits
from syllabridge.readers.columns import ColumnMapping, Table, normalize_heading

type Node = str | list[Node] | dict[str, Node] | None
"""A cell value. Only JSON and YAML produce lists, mappings and None."""

SAMPLE_ROW_COUNT = 300
"""The number of rows whose unread cells are kept, to judge what their columns hold."""

SAMPLE_LENGTH = 300

UNCALCULATED_FORMULA = "#FORMULA!"
"""The value of a worksheet cell whose formula has no stored result."""

_HEADING_KEYS = ("text", "title", "heading")


def iterate_texts(node: Node) -> Iterator[str]:
    """Yield each non-empty str in `node` in NFC form, with heading keys before other keys."""
    if isinstance(node, dict):
        node = [node[key] for key in sorted(node, key=lambda key: key not in _HEADING_KEYS)]
    if isinstance(node, list):
        for child in node:
            yield from iterate_texts(child)
    elif node and (text := node.strip()):
        yield normalize("NFC", text)


@dataclass(frozen=True, slots=True)
class Row:
    """The mapped cells of one row. `row[column]` is a str, empty if the file has no such column."""

    source_location: SourceLocation
    cells: dict[str, Node]  # keyed by the file's heading
    headings: dict[str, tuple[str, ...]]

    def get_nodes(self, column: str) -> list[Node]:
        return [self.cells.get(heading) for heading in self.headings.get(column, ())]

    def __getitem__(self, column: str) -> str:
        headings = self.headings.get(column)
        if not headings:
            return ""
        if len(headings) == 1 and isinstance(cell := self.cells.get(headings[0]), str):
            return normalize("NFC", cell.strip())
        return "\n".join(iterate_texts(self.get_nodes(column)))

    def get_line(self, column: str) -> str:
        """Return the text of `column` with its whitespace collapsed."""
        return " ".join(self[column].split()) if column in self.headings else ""


def map_rows[Value](
    rows: Sequence[Row], columns: Iterable[str], read_value: Callable[[Row], Value]
) -> list[Value]:
    """Apply `read_value`, which reads only `columns`, to the `rows` of one sheet.

    It is called once for each distinct combination of text cells.
    """
    if not rows:
        return []
    headings = [heading for column in columns for heading in rows[0].headings.get(column, ())]
    if not headings:
        return [read_value(rows[0])] * len(rows)
    keys = list(map(itemgetter(*headings), (row.cells for row in rows)))
    try:
        first_rows = dict(zip(reversed(keys), reversed(rows), strict=True))
    except TypeError:  # a cell is a list or a mapping
        return list(map(read_value, rows))
    values = {key: read_value(first_rows[key]) for key in dict.fromkeys(keys)}
    return list(map(values.__getitem__, keys))


class Paging(NamedTuple):
    """The totals that a paged API reply states for all of its pages, or 0 if it does not."""

    record_count: int = 0
    page_count: int = 0
    has_next_page: bool = False  # set only for a reply without totals


@dataclass(frozen=True, slots=True)
class Sheet:
    """The rows of a file, or of one worksheet of a workbook."""

    name: str
    headings: list[str]
    mapping: ColumnMapping
    rows: list[Row] = field(default_factory=list)
    samples: dict[str, list[str]] = field(default_factory=dict)  # non-empty values, by heading
    paging: Paging | None = None

    @property
    def unread_samples(self) -> dict[str, list[str]]:
        return {heading: self.samples.get(heading, []) for heading in self.unread_headings}

    @property
    def unread_headings(self) -> list[str]:
        used = {heading for headings in self.mapping.headings.values() for heading in headings}
        return [
            heading
            for heading in self.headings
            if heading and not any(f"{path}.".startswith(f"{heading}.") for path in used)
        ]


_MAX_HEADING_LENGTH = 200

Cells = Sequence[str]


@dataclass(frozen=True, slots=True)
class HeaderMatch:
    score: tuple[int, ...]
    index: int


def find_header(first_rows: Iterable[Cells], table: Table) -> HeaderMatch:
    """Find the row that names the most columns. Ties go to one with several non-empty cells."""
    best = HeaderMatch((-len(table.columns) - 1,), 0)
    for index, cells in enumerate(first_rows):
        score = table.match_headings(
            cell for cell in cells[: limits.COLUMNS.maximum] if len(cell) < _MAX_HEADING_LENGTH
        ).score
        filled_count = sum(1 for cell in cells if cell.strip())
        rank = (*score, min(filled_count, 2))
        if rank > best.score:
            best = HeaderMatch(rank, index)
    return best


def _read_header(first_rows: list[Cells], table: Table) -> tuple[list[str], int]:
    """Return the headings and the index of the header's last row."""

    def get_headings(index: int) -> list[str]:
        cells = first_rows[index] if 0 <= index < len(first_rows) else []
        return [" ".join(cell.split()) for cell in cells]

    index = find_header(first_rows, table).index
    header = get_headings(index)
    if not table.has_report_layout or len(header) > limits.COLUMNS.maximum:
        return header, index
    mapping = table.match_headings(header)
    for lower_index in (index, index + 1):
        lower = get_headings(lower_index)
        if merged := layout.merge_header_rows(get_headings(lower_index - 1), lower, table):
            # Under a title heading that spans both rows, the lower row cannot be a course.
            title_heading = mapping.headings.get("title", ("",))[0]
            lower_title = dict(zip(header, lower, strict=False)).get(title_heading)
            is_subheader = lower_index > index and lower_title in ("", title_heading)
            score = table.match_headings(merged).score
            if score > mapping.score or (score == mapping.score and is_subheader):
                return merged, lower_index
    return header, index


def read_grid(grid: Iterator[Cells], name: str, table: Table, problems: Problems) -> Sheet:
    """Read the rows below the header. The sheet has no rows if a required column is missing."""
    first_rows = list(islice(grid, limits.MAX_HEADER_ROW))
    header, header_index = _read_header(first_rows, table)
    limits.COLUMNS.check_value(len(header), name)
    candidate_mapping = table.match_headings(header)
    if candidate_mapping.missing_columns:
        return Sheet(name, header, candidate_mapping)

    # Cells under unrecognized headings are discarded as each row is parsed, to limit memory.
    file_indexes = {
        heading: index for index, heading in enumerate(header) if table.recognizes_heading(heading)
    }
    samples: dict[str, list[str]] = {heading: [] for heading in header}
    row_numbers: list[int] = []
    records: list[dict[str, str]] = []
    for row_number, cells in enumerate(
        chain(first_rows[header_index + 1 :], grid), header_index + 2
    ):
        if not any(map(str.strip, cells)) or cells == first_rows[header_index]:
            continue
        if table.has_report_layout and layout.is_footer(cells):
            problems.note("Skipped rows", "it is a footer.", SourceLocation(name, row_number))
            continue
        if len(cells) > len(header) and any(map(str.strip, cells[len(header) :])):
            problems.warn(
                "Skipped rows",
                f"it has {len(cells)} cells under {len(header)} headings, so it is skipped. "
                "Put quotes around any text that holds the separator.",
                SourceLocation(name, row_number),
            )
            continue
        if table.has_report_layout and len(records) < SAMPLE_ROW_COUNT:
            for heading, cell in zip(header, cells, strict=False):
                if cell.strip():
                    samples[heading].append(cell[:SAMPLE_LENGTH])
        if len(cells) < len(header):
            cells = [*cells, *[""] * (len(header) - len(cells))]
        row_numbers.append(row_number)
        records.append({heading: cells[index] for heading, index in file_indexes.items()})
        if len(records) > limits.ROWS.maximum:
            raise limits.ROWS.create_error(name)

    mapping = table.match_headings(header, lambda heading: map(itemgetter(heading), records))
    used_headings = [heading for headings in mapping.headings.values() for heading in headings]
    for heading in used_headings:
        if sum(normalize_heading(other) == normalize_heading(heading) for other in header) > 1:
            raise UserError(
                f"{SourceLocation(name, header_index + 1)}: two columns are headed {heading}. "
                "Rename one of them."
            )
    for heading in file_indexes.keys() - used_headings:
        for record in records:
            del record[heading]
    bands: set[int] = set()
    if table.has_report_layout and not mapping.missing_columns:
        layout.fill_subjects(records, mapping.headings)
        bands = layout.find_bands(records, mapping.headings)
    rows = []
    for index, row_number in enumerate(row_numbers):
        location = SourceLocation(name, row_number)
        if index in bands:
            problems.note("Skipped rows", "it has one cell and no code, like a heading.", location)
        else:
            rows.append(Row(location, cast("dict[str, Node]", records[index]), mapping.headings))
    return Sheet(name, header, mapping, rows, samples)
