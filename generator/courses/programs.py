"""Assembles the rows of the programs table into programs and their requirement groups."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from syllabridge.courses.lookup import CodeSuggester, CourseFinder, normalize_course_title
from syllabridge.courses.program_levels import is_minor, parse_level, requires_prior_credential
from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import ProgramRow
from syllabridge.records.courses import Course, Program, ProgramItem, RequirementGroup

MAX_LISTED_MISSING = 8  # courses named in one warning


def assemble_programs(
    rows: Iterable[ProgramRow], courses: Sequence[Course], problems: Problems
) -> tuple[Program, ...]:
    """Return the programs, by name. A course listed as both required and optional is required."""
    finder, suggester = CourseFinder(courses), CodeSuggester(courses)
    programs = []
    for name, program_rows in sorted(_group_by_program(rows, problems).items()):
        if not any(row.course or row.group for row in program_rows):
            message = f"{name} lists no course or group, so it is skipped."
            problems.warn("Skipped rows", message, program_rows[0].source_location)
            continue
        program_rows = [each for row in program_rows for each in _split_alternatives(row, finder)]
        programs.append(_build_program(name, program_rows, finder, problems))
        _warn_of_missing_courses(name, program_rows, finder, suggester, problems)
    return tuple(programs)


def _group_by_program(
    rows: Iterable[ProgramRow], problems: Problems
) -> dict[str, list[ProgramRow]]:
    """Rows of one name with different credentials are different programs."""
    by_name: dict[str, list[ProgramRow]] = defaultdict(list)
    for row in rows:
        by_name[normalize_course_title(row.program)].append(row)
    programs: dict[str, list[ProgramRow]] = defaultdict(list)
    for named in by_name.values():
        name = min(row.program for row in named)
        credentials = {
            normalize_course_title(row.credential): row.credential
            for row in named
            if row.credential
        }
        if len(credentials) < 2:
            programs[name] += named
            continue
        for row in named:
            if row.credential:
                programs[f"{name} ({credentials[normalize_course_title(row.credential)]})"].append(
                    row
                )
            else:
                problems.warn(
                    "Skipped rows",
                    f"{name} has several credentials ({', '.join(credentials.values())}) and this "
                    "row names none, so it is skipped. Fill in its credential.",
                    row.source_location,
                )
    return programs


def _split_alternatives(row: ProgramRow, finder: CourseFinder) -> list[ProgramRow]:
    """Turn a required `A or B` into a group of its own, from which one course is chosen."""
    names = re.split(r" or ", row.course, flags=re.IGNORECASE)
    if len(names) == 1 or finder.find_course(row.course) is not None:
        return [row]
    if all(finder.find_course(name) is None for name in names):
        return [row]
    if row.required:
        row = replace(row, group=row.course, choose=1, choose_credits=None, required=False)
    return [replace(row, course=name) for name in names]


def _build_program(
    name: str, rows: Sequence[ProgramRow], finder: CourseFinder, problems: Problems
) -> Program:
    by_group: dict[str, list[ProgramRow]] = defaultdict(list)
    for row in rows:
        if row.course or row.group:
            by_group[normalize_course_title(row.group)].append(row)
    groups = [
        group for each in by_group.values() for group in _build_groups(each, finder, problems)
    ]
    listed = [item for group in groups for item in group.items]
    required = {item.course for item in listed if item.required and item.course is not None}
    options = {item.course for item in listed if item.course is not None} - required
    credential = min((row.credential for row in rows if row.credential), default="")
    return Program(
        name,
        required=tuple(sorted(required)),
        options=tuple(sorted(options)),
        groups=tuple(sorted(groups, key=_get_group_order)),
        credential=credential,
        level=parse_level(credential, name),
        cip=_get_shared_value(rows, "cip", [row.cip for row in rows], problems) or "",
        url=_get_shared_value(rows, "url", [row.url for row in rows], problems) or "",
        description=_get_shared_value(
            rows, "description", [row.description for row in rows], problems
        )
        or "",
        total_credits=_get_shared_value(
            rows, "total_credits", [row.total_credits for row in rows], problems
        ),
        minor=is_minor(credential, name),
        requires_credential=requires_prior_credential(credential, name),
    )


def _build_groups(
    rows: Sequence[ProgramRow], finder: CourseFinder, problems: Problems
) -> Iterator[RequirementGroup]:
    """Yield the group of `rows`, which share a group name, and an open slot for each term."""
    name = min(row.group for row in rows)
    items: dict[int | str, ProgramItem] = {}
    for row in sorted(rows, key=lambda row: (not row.required, row.term is None, row.term or 0)):
        if row.course:
            course = finder.find_course(row.course)
            text = row.course if course is not None else f"{row.course} {row.course_title}".strip()
            key = normalize_course_title(row.course) if course is None else course
            items.setdefault(key, ProgramItem(course, text, row.required, row.term))
    ordered = tuple(sorted(items.values(), key=lambda item: (item.term or 0, item.text)))
    if not all(item.required for item in ordered):
        yield RequirementGroup(
            name,
            ordered,
            _get_shared_value(rows, "choose", [row.choose for row in rows], problems),
            _get_shared_value(
                rows, "choose_credits", [row.choose_credits for row in rows], problems
            ),
        )
        return
    if ordered:
        yield RequirementGroup(name, ordered)
    slots = [row for row in rows if not row.course]
    slots = [row for row in slots if row.choose or row.choose_credits or not ordered]
    for term in dict.fromkeys(row.term for row in slots):
        choose = sum(row.choose or 0 for row in slots if row.term == term)
        choose_credits = sum(row.choose_credits or 0 for row in slots if row.term == term)
        yield RequirementGroup(name, (), choose or None, choose_credits or None, term)


def _get_group_order(group: RequirementGroup) -> tuple[int, int, str]:
    """Groups with more required courses come first, then choices, then open slots."""
    required_count = sum(item.required for item in group.items)
    first_term = min((item.term for item in group.items if item.term), default=group.term or 0)
    return -required_count if group.items else 1, first_term, group.name


def _get_shared_value[Value](
    rows: Sequence[ProgramRow], column: str, values: Sequence[Value], problems: Problems
) -> Value | None:
    """Return the one non-blank value in `values`. If they conflict, warn and return None."""
    distinct = list(dict.fromkeys(filter(None, values)))
    if len(distinct) > 1:
        row = rows[values.index(distinct[1])]
        owner = f"{row.program}, {row.group}," if column.startswith("choose") else row.program
        problems.warn(
            "Conflicting program rows",
            f"the rows of {owner} give different values for {column} (“{distinct[0]!s:.60}” and "
            f"“{distinct[1]!s:.60}”), so it is left out. Give one value.",
            row.source_location,
        )
    return distinct[0] if len(distinct) == 1 else None


def _warn_of_missing_courses(
    name: str,
    rows: Sequence[ProgramRow],
    finder: CourseFinder,
    suggester: CodeSuggester,
    problems: Problems,
) -> None:
    missing = {
        row.course: row for row in rows if row.course and finder.find_course(row.course) is None
    }
    if not missing:
        return
    first, count = min(missing), len(missing)
    names = ", ".join(sorted(missing)[:MAX_LISTED_MISSING])
    if count == 1:
        message = f"{first}, which is not one course in the catalog."
        message += f"{suggester.suggest_course(first)} It is shown as plain text."
    else:
        more = f" and {count - MAX_LISTED_MISSING:,} more" if count > MAX_LISTED_MISSING else ""
        message = f"{count:,} courses that are not in the catalog: {names}{more}."
        message += " They are shown as plain text. Add them to the courses, or correct the codes."
    problems.warn(
        "Program courses that are not in the catalog",
        f"{name} lists {message}",
        missing[first].source_location,
    )
