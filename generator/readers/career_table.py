"""Reads the careers table, whose rows add, change or hide career profiles."""

import re
from collections.abc import Callable, Iterable

from syllabridge.diagnostics import Problems, format_suggestion
from syllabridge.readers.auxiliary_tables import filter_complete_rows
from syllabridge.readers.cells import normalize_digits, parse_boolean, parse_list, strip_placeholder
from syllabridge.readers.programs import parse_cip_code
from syllabridge.readers.sheets import Row
from syllabridge.records.careers import CareerEntry, Education

_SOC_CODE = re.compile(r"(\d\d)[-–−‑]?(\d{4})(\.\d\d)?")
_DECIMAL_COMMA = re.compile(r"\d{1,2},\d{1,4}")
_EDUCATION_SUFFIX = re.compile(r"(?:['’]?s)?(?: degree| diploma)?$")
_EDUCATION_SYNONYMS = {"high school": "high-school", "phd": "doctorate", "doctoral": "doctorate"}


def read_careers(rows: Iterable[Row], problems: Problems) -> tuple[CareerEntry, ...]:
    entries = (_read_career(row, problems) for row in filter_complete_rows(rows, problems, "name"))
    return tuple(sorted(entries, key=lambda entry: (entry.name, entry.core, entry.description)))


def _read_career(row: Row, problems: Problems) -> CareerEntry:
    def parse[T](column: str, text: str, parser: Callable[[str], T | None], hint: str) -> T | None:
        """Return the value of `text`; warn if it is not empty and `parser` rejects it."""
        if not (text := normalize_digits(strip_placeholder(text))):
            return None
        if (value := parser(text)) is None:
            problems.warn(
                "Cells left unread",
                f"the {column} “{text[:60]}” is not {hint}, so it is left out."
                + (format_suggestion(text, Education) if column == "education" else ""),
                row.source_location,
            )
        return value

    def parse_cell[T](column: str, parser: Callable[[str], T | None], hint: str) -> T | None:
        return parse(column, row.get_line(column), parser, hint)

    def parse_codes(column: str, parser: Callable[[str], str | None], hint: str) -> tuple[str, ...]:
        cell = row.get_line(column)
        texts = (cell,) if _DECIMAL_COMMA.fullmatch(cell) else parse_list(row, column)
        return tuple(code for text in texts if (code := parse(column, text, parser, hint)))

    return CareerEntry(
        name=row.get_line("name"),
        field=row.get_line("field"),
        description=row.get_line("description"),
        aliases=parse_list(row, "aliases"),
        soc=parse_codes("soc", _parse_soc_code, "a SOC code such as 15-2051 or 15-2051.01"),
        cip=parse_codes("cip", parse_cip_code, "a CIP code such as 51.3801"),
        study_fields=parse_list(row, "study_fields"),
        education=parse_cell("education", _parse_education, f"one of {', '.join(Education)}") or "",
        degree=_read_credential(row, "degree"),
        license=_read_credential(row, "license"),
        interests=parse_cell("interests", _parse_interests, "up to 3 letters of RIASEC") or "",
        keywords=parse_list(row, "keywords"),
        core=parse_list(row, "core"),
        preparation=parse_list(row, "preparation"),
        hidden=bool(parse_cell("hidden", parse_boolean, "yes or no")),
        source_location=row.source_location,
    )


def _read_credential(row: Row, column: str) -> str:
    """Return the cell without a placeholder. `none` is kept, since it removes a built-in value."""
    text = row.get_line(column)
    return text if text.casefold() == "none" else strip_placeholder(text)


def _parse_soc_code(text: str) -> str | None:
    match = _SOC_CODE.fullmatch(text)
    return f"{match[1]}-{match[2]}{match[3] or ''}" if match else None


def _parse_education(text: str) -> str | None:
    level = _EDUCATION_SUFFIX.sub("", text.casefold().replace(".", ""))
    level = _EDUCATION_SYNONYMS.get(level, level)
    return level if level in Education else None


def _parse_interests(text: str) -> str | None:
    letters = re.sub(r"\W", "", text).upper()
    return letters if re.fullmatch("[RIASEC]{1,3}", letters) else None
