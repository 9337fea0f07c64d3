"""Reads the skills, concept pairs, programs, occupations, wages and overrides tables."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

lazy from rapidfuzz.distance import OSA

from syllabridge.diagnostics import Problems, UserError, format_suggestion
from syllabridge.readers.cells import parse_boolean, parse_list, parse_number, strip_placeholder
from syllabridge.readers.schema import PREREQUISITES
from syllabridge.readers.sheets import Row, Sheet
from syllabridge.readers.tables import is_imported, read_rows
from syllabridge.records.catalog import (
    INTEREST_TYPES,
    Action,
    LocalPay,
    Occupation,
    Outlook,
    Override,
    Pair,
    SkillEntry,
    Wage,
)

_KINDS = ("subject", "tool", "transferable")
_SOC_CODE = re.compile(r"\d\d-\d{4}(?:\.\d\d)?")


def filter_complete_rows(
    rows: Iterable[Row], problems: Problems, *required_columns: str
) -> Iterator[Row]:
    for row in rows:
        if empty_columns := [column for column in required_columns if not row[column]]:
            problems.warn(
                "Skipped rows",
                f"it has no {empty_columns[0]}, so it is skipped. Fill it in, or delete the row.",
                row.source_location,
            )
        else:
            yield row


def read_skills(rows: Iterable[Row], problems: Problems) -> tuple[SkillEntry, ...]:
    skills = []
    for row in filter_complete_rows(rows, problems, "name"):
        kind = row.get_line("kind").casefold()
        if kind and kind not in _KINDS:
            problems.warn(
                "Cells left unread",
                f"the kind “{kind[:60]}” is not subject, tool or transferable, so it is read as "
                f"subject.{format_suggestion(kind, _KINDS)}",
                row.source_location,
            )
        skills.append(
            SkillEntry(
                name=row.get_line("name"),
                description=row.get_line("description"),
                aliases=parse_list(row, "aliases"),
                broader=parse_list(row, "broader"),
                requires=parse_list(row, "requires"),
                in_context=parse_list(row, "in_context"),
                exceptions=parse_list(row, "exceptions"),
                roles=parse_list(row, "roles"),
                kind=kind if kind in _KINDS[1:] else "",
                field=row.get_line("field"),
                source_location=row.source_location,
            )
        )
    return tuple(
        sorted(
            skills, key=lambda skill: (skill.name, skill.description, skill.aliases, skill.requires)
        )
    )


def read_pairs(path: Path, problems: Problems) -> tuple[Pair, ...]:
    """Read the concept pairs of one file, in file order. An empty label is None."""
    return tuple(parse_pairs(read_rows(path, PREREQUISITES.columns, problems), None, problems))


def parse_pairs(
    rows: Iterable[Row], default_label: bool | None, problems: Problems
) -> Iterator[Pair]:
    for row in filter_complete_rows(rows, problems, "concept", "prerequisite"):
        text = strip_placeholder(row.get_line("label"))
        label = parse_boolean(text) if text else default_label
        if text and label is None:
            problems.warn(
                "Skipped rows",
                f"the label “{text[:60]}” is not 1 or 0, so the pair is skipped.",
                row.source_location,
            )
        else:
            yield Pair(
                row.get_line("concept"), row.get_line("prerequisite"), label, row.source_location
            )


def read_occupations(rows: Iterable[Row], problems: Problems) -> tuple[Occupation, ...]:
    def parse_interests(row: Row) -> tuple[float, ...]:
        scores = [parse_number(row, column, problems) for column in INTEREST_TYPES]
        known_scores = tuple(score for score in scores if score is not None)
        return known_scores if len(known_scores) == len(scores) else ()

    occupations = (
        Occupation(
            code=row.get_line("code"),
            title=row.get_line("title"),
            description=row.get_line("description"),
            titles=parse_list(row, "titles", is_prose=True),
            tasks=parse_list(row, "tasks", is_prose=True),
            tools=parse_list(row, "tools", is_prose=True),
            source=row.get_line("source"),
            interests=parse_interests(row),
        )
        for row in _drop_superseded_imports(
            filter_complete_rows(rows, problems, "code", "title"), problems
        )
    )
    return tuple(sorted(occupations, key=lambda record: (record.code, record.title, record.source)))


def read_wages(rows: Iterable[Row], problems: Problems) -> tuple[Outlook, ...]:
    def parse_integer(row: Row, column: str) -> int | None:
        amount = parse_number(row, column, problems)
        return None if amount is None else round(amount)

    def parse_wage(row: Row, column: str) -> Wage:
        dollars = parse_integer(row, column)
        lower_bound = parse_integer(row, f"{column}_at_least") if dollars is None else None
        return Wage(dollars) if lower_bound is None else Wage(lower_bound, is_lower_bound=True)

    def select_rows(*, is_local: bool) -> Iterable[Row]:
        selected = (row for row in valid_rows if bool(row["place"]) == is_local)
        return _drop_superseded_imports(selected, problems, code_length=7)

    valid_rows = list(_filter_soc_codes(rows, problems))
    wages = [
        Outlook(
            code=row.get_line("code"),
            title=row.get_line("title"),
            median_wage=parse_integer(row, "median_wage"),
            median_wage_at_least=parse_integer(row, "median_wage_at_least"),
            growth=parse_number(row, "growth", problems),
            openings=parse_integer(row, "openings"),
            education=strip_placeholder(row.get_line("education")),
            year=row.get_line("year"),
            period=row.get_line("period"),
            source=row.get_line("source"),
        )
        for row in select_rows(is_local=False)
    ]
    local_pay: dict[str, LocalPay] = {}
    for row in select_rows(is_local=True):
        code = row.get_line("code")[:7]
        pay = LocalPay(
            place=row.get_line("place"),
            starting=parse_wage(row, "starting_wage"),
            median=parse_wage(row, "median_wage"),
            high=parse_wage(row, "high_wage"),
            title=row.get_line("title"),
            year=row.get_line("year"),
            source=row.get_line("source"),
        )
        if local_pay.setdefault(code, pay) != pay:
            message = f"{code} already has wages for {local_pay[code].place}, so it is skipped."
            problems.warn("Skipped rows", message, row.source_location)
    wages += map(Outlook, local_pay.keys() - {outlook.code[:7] for outlook in wages})
    wages = [replace(outlook, local=local_pay.get(outlook.code[:7])) for outlook in wages]
    return tuple(sorted(wages, key=repr))


def _filter_soc_codes(rows: Iterable[Row], problems: Problems) -> Iterator[Row]:
    for row in filter_complete_rows(rows, problems, "code"):
        if _SOC_CODE.fullmatch(row["code"]):
            yield row
        else:
            problems.warn(
                "Skipped rows",
                f"“{row.get_line('code')[:60]}” is not an occupation code such as 15-2051, so the "
                "row is skipped. A spreadsheet may have taken it for a date: format it as text.",
                row.source_location,
            )


def _drop_superseded_imports(
    rows: Iterable[Row], problems: Problems, code_length: int | None = None
) -> Iterator[Row]:
    """Drop imported rows whose code matches a college row in `code_length` characters."""
    coded_rows = [(row["code"][:code_length].removesuffix(".00"), row) for row in rows]
    college_rows = {
        code: row for code, row in coded_rows if not is_imported(row.source_location.file)
    }
    for code, row in coded_rows:
        if code in college_rows and is_imported(row.source_location.file):
            message = f"it is used in place of the row for {code} in {row.source_location.file}."
            problems.note("Imported rows replaced", message, college_rows[code].source_location)
        else:
            yield row


REQUIRED_COLUMNS = {
    Action.PIN_COURSE: ("job", "course"),
    Action.HIDE_COURSE: ("course",),
    Action.MERGE_JOB: ("job", "name"),
    Action.SPLIT_JOB: ("title",),
    Action.RENAME_JOB: ("job", "name"),
    Action.HIDE_JOB: ("job",),
    Action.EDIT_NOTICE: ("job",),
    Action.HIDE_NOTICE: ("job",),
    Action.TIE_PROGRAM: ("job", "program"),
    Action.UNTIE_PROGRAM: ("job", "program"),
    Action.ADD_SKILL: ("course", "skill"),
    Action.REMOVE_SKILL: ("course", "skill"),
    Action.BLOCK_SKILL: ("skill",),
    Action.ACCEPT_PREREQUISITE: ("skill", "prerequisite"),
    Action.REJECT_PREREQUISITE: ("skill", "prerequisite"),
}
_OPTIONAL_COLUMNS = {
    Action.HIDE_COURSE: ("job",),
    Action.SPLIT_JOB: ("name", "job"),
    Action.EDIT_NOTICE: ("name",),
    Action.HIDE_NOTICE: ("name",),
}
_ARGUMENT_COLUMNS = ("job", "course", "skill", "prerequisite", "title", "name", "program")


def read_overrides(sheets: Iterable[Sheet], problems: Problems) -> tuple[Override, ...]:
    overrides = []
    for row in (row for sheet in sheets for row in _check_override_headings(sheet).rows):
        cells = {column: row.get_line(column) for column in _ARGUMENT_COLUMNS}
        action = _parse_action(row["action"], cells)
        if action is Action.SPLIT_JOB and not cells["title"]:
            cells["title"], cells["job"] = cells["job"], ""
        error = _validate_override(row, action, cells)
        if action and not error:
            overrides.append(
                Override(
                    action, **cells, note=row.get_line("note"), source_location=row.source_location
                )
            )
        else:
            problems.warn("Overrides not applied", error, row.source_location)
    return tuple(sorted(overrides, key=attrgetter("action", *_ARGUMENT_COLUMNS, "note")))


def _check_override_headings(sheet: Sheet) -> Sheet:
    """Reject a misspelled heading: without `job`, `hide course` would apply to every job."""
    for heading in sheet.unread_headings:
        for column in (
            name for name in _ARGUMENT_COLUMNS if OSA.distance(name, heading.lower()) <= 1
        ):
            raise UserError(f"{sheet.name}: {heading} is not a column. Did you mean {column}?")
    return sheet


def _parse_action(text: str, cells: dict[str, str]) -> Action | None:
    """Parse an action in any spelling, such as `Pin_Course`, `merge jobs` or `hide`."""
    verb, *rest = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()) or [""]
    noun = "".join(word for word in rest if word not in ("a", "the")).removesuffix("s")
    noun = noun.replace("programme", "program")
    if verb == "hide" and not noun:
        noun = "course" if cells["course"] else "job"
    return next((action for action in Action if action.startswith(f"{verb} {noun}")), None)


def _validate_override(row: Row, action: Action | None, cells: dict[str, str]) -> str:
    """Return the reason why the row is invalid, or an empty str."""
    if action is None:
        text = row.get_line("action")[:60]
        hint = format_suggestion(text, Action) or f" The actions are: {', '.join(Action)}."
        return f"“{text}” is not an action, so the row is skipped.{hint}"
    if empty_columns := [column for column in REQUIRED_COLUMNS[action] if not cells[column]]:
        return f"{action} needs a {' and a '.join(empty_columns)}, so the row is skipped."
    if action is Action.EDIT_NOTICE and not row.get_line("note"):
        return f"{action} needs a note, so the row is skipped."
    allowed = REQUIRED_COLUMNS[action] + _OPTIONAL_COLUMNS.get(action, ())
    if extra_columns := [
        column for column in _ARGUMENT_COLUMNS if cells[column] and column not in allowed
    ]:
        return (
            f"{action} takes no {extra_columns[0]}, so the row is skipped in case it does more "
            f"than you meant. Remove the {extra_columns[0]}, or choose another action."
        )
    if multivalued_columns := [column for column in allowed if "\n" in row[column]]:
        return (
            f"it names more than one {multivalued_columns[0]}, so it is skipped. "
            "Write one row for each."
        )
    return ""
