"""Converts the current rows of the courses table to listings."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from syllabridge.diagnostics import Problems
from syllabridge.readers.cells import parse_list, parse_url, read_name, strip_placeholder
from syllabridge.readers.columns import ExportSystem, normalize_heading
from syllabridge.readers.course_cells import (
    LEVELS,
    UNSTATED_CREDITS,
    UNSTATED_LEVEL,
    CourseLevel,
    Credits,
    format_credits,
    parse_credits,
    parse_level,
    parse_seasons,
    uses_sp_for_spring,
)
from syllabridge.readers.course_codes import (
    SPREADSHEET_DATE,
    CourseName,
    check_codes,
    read_course_names,
    read_cross_listings,
    read_subject,
)
from syllabridge.readers.plausibility import warn_of_unread_columns
from syllabridge.readers.rule_data import format_requirement, format_requisites
from syllabridge.readers.rule_markup import format_rule_markup
from syllabridge.readers.sections import create_identity
from syllabridge.readers.sheets import Node, Row, Sheet, iterate_texts, map_rows
from syllabridge.readers.text_extraction import clean_line, clean_text
from syllabridge.readers.versions import remove_retired_listings, select_current_rows
from syllabridge.records.catalog import Listing
from syllabridge.settings import SourceSettings

# Columns that are appended to the prerequisites, each as a sentence with this label.
_REQUISITE_LABELS = {
    "pre_or_corequisites": "Prerequisite or corequisite",
    "antirequisites": "Antirequisite",
}
_WRAPPED_PARENTHESIS = re.compile(r"\n(?<=[a-z,]\n)(?=\()")


def read_listings(
    sheets: Sequence[Sheet], settings: SourceSettings, problems: Problems
) -> list[Listing]:
    names = {
        id(row): name
        for sheet in sheets
        for row, name in zip(sheet.rows, read_course_names(sheet), strict=True)
    }

    def get_identity(row: Row) -> tuple[str, ...]:
        name = names[id(row)]
        return create_identity(name.code, name.title, "", row.get_line("provider"))

    rows = select_current_rows(sheets, get_identity, settings, problems)
    named_rows = [(row, names[id(row)]) for row in rows]
    check_codes(named_rows, problems)
    reader = _ListingReader(named_rows, settings, problems)
    listings = []
    current_by_file = defaultdict(list)
    for row in rows:
        current_by_file[row.source_location.file].append(row)
    for sheet in sheets:
        current_rows = current_by_file[sheet.name]
        sheet_listings = reader.read_rows(
            current_rows, [names[id(row)] for row in current_rows], sheet.mapping.system
        )
        if sheet.headings and sheet_listings:
            warn_of_unread_columns(sheet, sheet_listings, problems)
        listings += sheet_listings
    return remove_retired_listings(listings, problems)


class _ListingReader:
    """Reads rows in the context of the whole table, and warns once of each unreadable value."""

    def __init__(
        self, rows: list[tuple[Row, CourseName]], settings: SourceSettings, problems: Problems
    ) -> None:
        self._rows, self._problems = rows, problems
        self._level_by_word = {
            normalize_heading(word): LEVELS[level] for word, level in settings.levels.items()
        }
        self._s_is_summer = uses_sp_for_spring(
            row["terms"] for row, _ in rows if "terms" in row.headings
        )
        self._warnings: set[str] = set()

    def read_rows(
        self, rows: list[Row], names: list[CourseName], system: ExportSystem | None
    ) -> list[Listing]:
        """Convert the `rows` of one sheet by column, so that equal cells are read once."""
        descriptions = map_rows(rows, ["description"], _read_description)
        departments = map_rows(rows, ["department", "subject"], _read_department)
        levels = map_rows(rows, ["level"], self._read_level)
        credits = map_rows(rows, ["credits", "max_credits"], self._read_credits)
        rule_columns = ["prerequisites", *_REQUISITE_LABELS]
        prerequisites = map_rows(rows, rule_columns, self._read_prerequisites)
        for pattern, wording in system.rule_wordings.items() if system else ():
            prerequisites = [text and re.sub(pattern, wording, text) for text in prerequisites]
        corequisites = map_rows(
            rows, ["corequisites"], lambda row: self._read_requirement(row, "corequisites")
        )
        cross_listings = map_rows(rows, ["same_as", "terms"], read_cross_listings)
        terms = map_rows(rows, ["terms"], self._read_terms)
        providers = map_rows(
            rows, ["provider"], lambda row: strip_placeholder(clean_line(row["provider"]))
        )
        urls = map_rows(rows, ["url"], lambda row: parse_url(row, self._problems))
        skills = map_rows(rows, ["skills"], lambda row: parse_list(row, "skills"))
        listings = []
        for index, (row, (code, title, other_codes)) in enumerate(zip(rows, names, strict=True)):
            if not title and not (code and descriptions[index]):
                self._problems.warn(
                    "Skipped rows",
                    f"{code or 'this course'} has no title, so it is skipped. Give it one.",
                    row.source_location,
                )
                continue
            department = departments[index]
            listings.append(
                Listing(
                    title=title,
                    code=code,
                    description=descriptions[index],
                    department="" if code.endswith(f".{department}") else department,
                    level=levels[index].level,
                    graduate=levels[index].graduate,
                    credits=credits[index].minimum,
                    credits_text=credits[index].text,
                    prerequisites=prerequisites[index],
                    corequisites=corequisites[index],
                    same_as=other_codes + cross_listings[index],
                    terms=terms[index],
                    provider=providers[index],
                    url=urls[index],
                    skills=skills[index],
                    source_location=row.source_location,
                )
            )
        return listings

    def _warn_once(self, row: Row, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            self._problems.warn("Cells left unread", message, row.source_location)

    def _read_level(self, row: Row) -> CourseLevel:
        word = strip_placeholder(row.get_line("level"))
        if not word:
            return UNSTATED_LEVEL
        level = self._level_by_word.get(normalize_heading(word)) or parse_level(word)
        if level is None:
            self._warn_once(
                row,
                f"the level “{word[:60]}” is not known, so it is ignored wherever it stands. "
                f"Say what it means in catalog.yaml, as in levels: {{{word[:60]}: beginner}}.",
            )
        return level or UNSTATED_LEVEL

    def _read_terms(self, row: Row) -> tuple[str, ...]:
        seasons = parse_seasons(row["terms"], self._s_is_summer)
        if seasons is None:
            self._warn_once(
                row,
                f"the terms “{row.get_line('terms')[:60]}” are not all known, so such courses are "
                "planned in any term. Write them as Fall, Winter, Spring or Summer.",
            )
        return seasons or ()

    def _read_credits(self, row: Row) -> Credits:
        """Parse the credits. Several columns, such as lecture and laboratory units, are summed."""
        if not row["credits"]:
            return UNSTATED_CREDITS
        texts = list(map(format_credits, row.get_nodes("credits")))
        if re.search("[1-9]", maximum := row.get_line("max_credits")) and len(texts) == 1:
            texts[0] += f" {maximum}" if maximum[0].isalpha() else f" to {maximum}"
        amounts = []
        for text in texts:
            credits = parse_credits(text)
            if credits is None:
                remedy = (
                    "A spreadsheet has turned a range into a date: format the column as text."
                    if SPREADSHEET_DATE.fullmatch(text)
                    else "Write them like 3, 1-4 or 3 or 4."
                )
                self._warn_once(
                    row, f"the credits “{text[:60]}” cannot be read, so they are left out. {remedy}"
                )
                return UNSTATED_CREDITS
            if len(texts) == 1:
                return credits
            amounts.append(credits.minimum or 0)
        return Credits(sum(amounts), f"{sum(amounts):g}") if any(amounts) else UNSTATED_CREDITS

    def _read_prerequisites(self, row: Row) -> str:
        text = self._read_requirement(row, "prerequisites")
        for column, label in _REQUISITE_LABELS.items():
            if column in row.headings and (words := self._read_requirement(row, column)):
                text = f"{text.rstrip('.;')}.\n" * bool(text) + f"{label}: {words}"
        return text

    def _read_requirement(self, row: Row, column: str) -> str:
        if not (text := row[column]):
            return ""
        nodes = row.get_nodes(column)
        if len(nodes) == 1 and isinstance(nodes[0], str) and "<" not in text:
            return strip_placeholder(" ".join(clean_text(" ".join(text.split())).split()))
        cells: list[Node] = [
            self._format_structure(node)
            for node in nodes
            if any(map(strip_placeholder, iterate_texts(node)))
        ]
        words = format_requirement(cells[0] if len(cells) == 1 else cells)
        if words is None:
            self._problems.warn(
                "Cells left unread",
                f"the {column} are data of a shape that is not known, so they are left out. "
                "Give them as a sentence, or as lists under all and any.",
                row.source_location,
            )
        return strip_placeholder(" ".join(clean_text(words).split())) if words else ""

    def _format_structure(self, node: Node) -> Node:
        """Convert a system's rule structure to text, and return any other `node` unchanged."""
        if isinstance(node, str):
            text = format_rule_markup(node, self._resolve_code) if "<" in node else None
        else:
            text = format_requisites(node, self._code_by_id)
        return node if text is None else text

    def _resolve_code(self, subject_name: str, number: str) -> str:
        """Return the code of a course that a rule names as `Geology 110`, or else those words."""
        subjects = self._subjects_by_name.get(normalize_heading(subject_name), {})
        listed = [subject for subject, numbers in subjects.items() if number in numbers]
        candidates = listed or list(subjects)
        return f"{candidates[0] if len(candidates) == 1 else subject_name} {number}"

    @cached_property
    def _subjects_by_name(self) -> dict[str, dict[str, set[str]]]:
        """For each normalized department name, its subject codes and their course numbers."""
        subjects: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for row, name in self._rows:
            if match := re.fullmatch(r"(\D*?)\W*(\d\w*)", name.code):
                subjects[normalize_heading(_read_department(row))][match[1]].add(match[2])
        return subjects

    @cached_property
    def _code_by_id(self) -> dict[str, str]:
        return {row["record_id"]: name.code for row, name in self._rows if name.code}


def _read_department(row: Row) -> str:
    return clean_line(read_name(row, "department")) or read_subject(row)


def _read_description(row: Row) -> str:
    nodes = row.get_nodes("description")
    if len(nodes) == 1 and isinstance(nodes[0], str):
        description = clean_text(strip_placeholder(row["description"]))
    else:
        parts: list[str] = []
        for text in map(clean_text, filter(strip_placeholder, iterate_texts(nodes))):
            if text and not (parts and text in parts[0]):
                parts.append(text)
        description = "\n".join(parts)
    return _WRAPPED_PARENTHESIS.sub(" ", description) if "\n" in description else description
