"""Reads a syllabus file as one row of the courses table.

Only the course's content is kept. Staff, contact details, grading and policies are dropped.
"""

import re
from collections import defaultdict
from itertools import dropwhile
from pathlib import Path

from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.readers.columns import ColumnMapping, Table
from syllabridge.readers.person_names import (
    FULL_NAME,
    HONORIFIC,
    STAFF_ROLE,
    has_given_name,
    is_ordinary_word,
    is_person_name,
)
from syllabridge.readers.privacy import redact_name, redact_text
from syllabridge.readers.privacy_prefilter import select_candidates
from syllabridge.readers.sheets import Node, Row, Sheet
from syllabridge.readers.text_extraction import BULLET, extract_document_text, read_text

SYLLABUS_SUFFIXES = (".txt", ".md", ".markdown", ".html", ".htm", ".pdf", ".docx")

_FIELDS = {
    "title": "title|name",
    "code": "code|number|id",
    "course": "course|module",
    "credits": "credits?|credit hours|units",
    "level": "level",
    "prerequisites": r"pre-?req(?:uisite)?(?:s|\(s\))?",
    "corequisites": r"co-?req(?:uisite)?(?:s|\(s\))?",
    "same_as": "same as|cross-?listed(?: as| with)?",
    "terms": "(?:terms|semesters|typically) offered|offered",
}
_FIELD = re.compile(
    "(?:(?:course|module|class) )?"
    f"(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _FIELDS.items())})"
)
_CONTENT_HEADING = re.compile(
    r"description|overview|summary|synopsis|about (?:the|this) (?:course|class|module)|objectives?"
    r"|outcomes?|goals|aims|topics?|outline|content|schedule|calendar|competencies"
    r"|what you(?: will|.ll) learn|^syllabus$|^introduction$"
)
_ADMINISTRATIVE_HEADING = re.compile(
    r"(?:(?:course|class|required|recommended|student|academic|university|college|important|other"
    r"|general|final|late) )*(?:(?:instructor|professor|lecturer|teacher|faculty|tutor|staff|ta"
    r"|teaching (?:assistant|team|staff)|coordinator|convenor|taught by|office|office hour|contact"
    r"|e-?mail|phone|telephone|website|room|location|classroom|time|meeting|meeting time|term"
    r"|semester|section|grading|grade|assessment|evaluation|exam|assignment|homework|attendance"
    r"|participation|text|textbook|book|reading|material|polic(?:y|ie)|integrity|honesty|conduct"
    r"|misconduct|plagiarism|accommodation|accessibility|disabilit(?:y|ie)|title ix|work"
    r"|support|resource|mental health|diversity and inclusion|copyright|date|expectation)s?)"
    r"(?:(?: and | & |/).*| (?:name|information|info|details|hours|scale|breakdown|services"
    r"|criteria|address|schedule|policy|statement))?|.* (?:policies|accommodations)"
    r"|.*\b(?:late|make-?up|ai|use|laptop|device|diversity|inclusion|disability|access"
    r"|collaboration|absence|recording)\b.* (?:policy|statement)"
)
_STAFF_LINE = re.compile(
    rf"(?i:{STAFF_ROLE}s?|taught by|name)\s*:\s*(?:{HONORIFIC} )?({FULL_NAME})"
)
_NAME_LINE = re.compile(rf"(?:{HONORIFIC} )?({FULL_NAME})\.?(?:(?:,| [-–—|]) .*)?")
_NAME_SUFFIX = re.compile(
    rf"(?: [-–—|/·]+ |, | \(| with | by )({FULL_NAME})(?:[),].*| [-–—|] .*|\.)?$"
)
_OFFICE_HOURS = re.compile(r"(?i)(?:^|(?<=\. ))[^.]{0,200}office hours.*?(?:\. (?-i:(?=[A-Z]))|$)")
_SENTENCE_END = re.compile(r"(?<!Ph\.D|Ed\.D| M\.D)\.$")
_NUMBERING = re.compile(r"^(?:\d+|[ivx]+)[.)] ")
_SEASON = r"(?:fall|autumn|winter|spring|summer)"
_TITLE_BOILERPLATE = re.compile(
    rf"\b(?:(?:course )?syllabus(?: for)?|course outline|{_SEASON}(?: semester| term)?[ _,-]*"
    r"20\d\d(?:[-/]\d+)?)\b",
    re.IGNORECASE,
)
_CODE = re.compile(
    r"(?<![\w.])(?:(?P<subject>[A-Z][A-Za-z&]{1,7})[ _-]?(?P<number>\d{2,5}[A-Z]{0,2})"
    r"|\d{1,2}[A-Z]?\.\w{2,5})(?![^\W_])"
)
_INSTITUTION = re.compile(r"\b(?:university|college|institute|(?:department|school) of)\b", re.I)
_TRIMMED_CHARACTERS = " :-–—|,()_"


def read_syllabus(path: Path, name: str, table: Table, problems: Problems) -> Sheet | None:
    """Return a sheet with one row, or with none if the file has no text.

    Return None if `path` is not a syllabus. A .txt file with a header row is a table.
    """
    suffix = path.suffix.lower()
    if suffix not in SYLLABUS_SUFFIXES or (suffix == ".txt" and table.matches_name(path.stem)):
        return None
    text = read_text(path, name) if suffix == ".txt" else None
    if text and _has_header_row(text, table):
        return None
    lines = extract_document_text(path, name, text).splitlines()
    fields, preamble, content = _split_sections(lines)
    first_lines = [*fields.pop("course", []), *preamble[:8]]
    names = _find_instructor_names([*first_lines, *fields.get("title", [])], lines, path.stem)
    if "title" in fields:
        fields["title"] = _remove_names(fields["title"], names)
    code, title = _find_code_and_title(_remove_names(first_lines, names), path.stem)
    cells: dict[str, Node] = {"code": code, "title": title}
    cells |= {column: _join_clauses(values) for column, values in fields.items() if values}
    # Without a content heading, keep the text from the first full sentence onward.
    prose = (
        filter(_is_prose, preamble)
        if content
        else dropwhile(lambda line: not _is_prose(line), preamble)
    )
    cells["description"] = "\n".join(_remove_names([*prose, *content], names))
    headings: dict[str, tuple[str, ...]]
    headings = {column: (column,) for column, cell in cells.items() if cell}
    sheet = Sheet(name, [], ColumnMapping(table, headings))
    if lines:
        sheet.rows.append(Row(SourceLocation(name), cells, headings))
        message = f"a syllabus of {code} {title}\nwith {', '.join(headings)}"
        problems.note("Files read", message.replace("  ", " "), SourceLocation(name))
    else:
        problems.warn(
            "Skipped files",
            "it has no text, so it is skipped. If it is a scan, use the original document.",
            SourceLocation(name),
        )
    return sheet


def _has_header_row(text: str, table: Table) -> bool:
    rows = (re.split("[\t;,]", line) for line in text[:5000].splitlines()[:10])
    return any(len(row) > 1 and table.match_headings(row).score >= (0, 2) for row in rows)


def _join_clauses(lines: list[str]) -> str:
    """Join list items as the semicolon-separated clauses of one sentence."""
    terminated = [
        line if line.endswith((".", ",", ";", ":", " or", " and")) else f"{line};"
        for line in lines[:-1]
    ]
    return " ".join([*terminated, lines[-1]])


def _is_prose(line: str) -> bool:
    return len(line.split()) >= 4 and (bool(_SENTENCE_END.search(line[-5:])) or len(line) > 100)


def _split_sections(lines: list[str]) -> tuple[dict[str, list[str]], list[str], list[str]]:
    """Return the labeled fields, the lines before any heading, and the content lines."""
    fields: dict[str, list[str]] = defaultdict(list)
    preamble: list[str] = []
    content: list[str] = []
    section = preamble
    pending_field: list[str] | None = None  # a field whose value is on the next line
    lines_to_screen = set(select_candidates(lines))
    for raw_line in lines:
        line = raw_line.removeprefix(BULLET)
        label, _, value = line.partition(":")
        label, value = _NUMBERING.sub("", label.strip().lower()), value.strip()
        is_label = len(label.split()) <= 6 and not label.endswith(".")
        is_label &= bool(value) or line == raw_line  # a list item is not a heading
        column = _match_field(label) if is_label else None
        if column and not (column in fields and column in ("title", "code", "course")):
            # After the first line, a bare "Name" or "Title" label refers to an instructor.
            is_personal = label in ("name", "title") and bool(preamble or fields or content)
            target = [] if is_personal else fields[column]
            target += [value] if value else []
            pending_field = None if value else target
            if not value and column.endswith("requisites"):  # starts a section
                section, pending_field = target, None
        elif column or (is_label and _ADMINISTRATIVE_HEADING.fullmatch(label)):
            section, pending_field = (section if value else []), None
        elif (
            is_label
            and _CONTENT_HEADING.search(label)
            and (value or preamble or fields or ":" in line)
        ):
            if _CODE.match(line) and not preamble:  # a title such as "CS 490 Special Topics"
                preamble.append(line)
                continue
            section, pending_field = content, None
            if not value and _is_topic(label):
                content.append(line)
            elif value:
                content.append(value)
        elif pending_field is not None:
            pending_field.append(line)
            pending_field = None
        elif "office hours" in line.lower():
            section += _OFFICE_HOURS.sub("", line).strip().splitlines()
        elif line and raw_line not in lines_to_screen:
            section.append(line)
        elif public_text := (
            redact_name if section is preamble and _is_title_line(line) else redact_text
        )(line):
            section.append(public_text)
    return fields, preamble, content


def _match_field(label: str) -> str | None:
    match = _FIELD.fullmatch(label)
    return match.lastgroup if match else None


def _is_topic(label: str) -> bool:
    """Distinguish a topic (`Content marketing`) from a heading (`Weekly course content`)."""
    generic_words = (
        r"\b(?:course|class|module|catalog|student|learning|weekly|tentative|covered|and|of)\b"
    )
    return bool(re.sub(generic_words, "", _CONTENT_HEADING.sub("", label)).strip(" &/s"))


def _is_title_line(line: str) -> bool:
    """Return whether `line` may be a title with a name after it, rather than a staff notice."""
    return len(line) < 150 and bool(
        _find_code(line) or re.match(rf"[^:@]{{3,80}}\W{HONORIFIC} ", line)
    )


def _find_instructor_names(first_lines: list[str], lines: list[str], stem: str) -> list[str]:
    """Return the names after staff labels in `lines`, and those beside the title."""
    names = [match[1] for line in lines[:60] if (match := _STAFF_LINE.match(line))]
    names = list(filter(is_person_name, names))
    topic_words = set(re.findall(r"\b[a-z]{4,}\b(?![@.]\w)", " ".join(lines)))
    title_lines = [line for line in first_lines if not _is_prose(line)]
    has_title = False
    for index, line in enumerate(title_lines):
        match = _NAME_SUFFIX.search(line)
        prefix = _CODE.sub("", line[: match.start()]) if match else ""
        if not prefix.strip(_TRIMMED_CHARACTERS):  # in "BIO 210 - Marine Algae", it is the title
            match = _NAME_LINE.fullmatch(line)
            is_uppercase_name = not match and line.isupper() and _is_uppercase_name(line.title())
            if is_uppercase_name and (has_title or any(map(_has_title, title_lines[index + 1 :]))):
                names.append(line)
                continue
        is_name = (
            match and is_person_name(match[1]) and topic_words.isdisjoint(match[1].lower().split())
        )
        if match and is_name and (prefix or has_title or index) and match[1] not in stem:
            # An unknown first word does not rule out a title, if the syllabus has no other.
            later_titles = [other for other in title_lines[index + 1 :] if _has_title(other)]
            if (
                prefix
                or has_title
                or later_titles
                or not is_ordinary_word(match[1].split()[-1])
                or has_given_name(match[1])
            ):
                names.append(match[1])
                has_title |= bool(prefix)
                continue
        has_title |= _has_title(line)
    return names


def _is_uppercase_name(words: str) -> bool:
    """Return whether `words`, an uppercase line converted to title case, are surely a name."""
    return (
        bool(re.fullmatch(FULL_NAME, words))
        and is_person_name(words)
        and not is_ordinary_word(words.split()[-1])
        and (has_given_name(words) or not any(map(is_ordinary_word, words.split())))
    )


def _has_title(line: str) -> bool:
    """Return whether `line` has words other than a code, a term or an institution."""
    rest = _CODE.sub("", _TITLE_BOILERPLATE.sub("", line)).strip(_TRIMMED_CHARACTERS)
    return bool(rest) and not _INSTITUTION.search(rest)


def _remove_names(lines: list[str], names: list[str]) -> list[str]:
    """Replace `names` in sentences, and truncate other lines at the first of them."""
    if not names:
        return lines
    name = rf"(?:{HONORIFIC} )?(?:{'|'.join(map(re.escape, names))})\b"
    suffix = re.compile(rf"(?:[ ,(|/·:–—-]{{1,5}}(?:(?:taught )?by |with )?)?{name}.*")
    redacted = (
        re.sub(rf"^{name}", "The instructor", re.sub(rf"(?<=.){name}", "the instructor", line))
        if _is_prose(line)
        else suffix.sub("", line)
        for line in lines
    )
    return list(filter(None, redacted))


def _find_code_and_title(first_lines: list[str], stem: str) -> tuple[str, str]:
    """Find the code and title in `first_lines`, or else in the file name's `stem`."""
    file_title = _TITLE_BOILERPLATE.sub("", stem.replace("_", " ")).strip(_TRIMMED_CHARACTERS)
    lines = [
        _TITLE_BOILERPLATE.sub("", line).replace("()", "").strip(_TRIMMED_CHARACTERS[:-3])
        for line in first_lines
        if not _is_prose(line)
    ]
    lines = [line for line in lines if line]
    title_lines = [line for line in lines if not _INSTITUTION.search(line)] or lines
    for index, line in enumerate(lines):
        if match := _find_code(line):
            prefix = line[: match.start()].strip(_TRIMMED_CHARACTERS)
            rest = f"{prefix} {line[match.end() :].lstrip(_TRIMMED_CHARACTERS)}"
            adjacent_lines = [
                other
                for other in lines[index + 1 : index + 2] + lines[:index][::-1]
                if other in title_lines
            ]
            return _format_code(match), rest.strip() or next(iter(adjacent_lines), file_title)
    match = _CODE.match(file_title.upper())
    rest = file_title[match.end() :].strip(_TRIMMED_CHARACTERS) if match else file_title
    return (_format_code(match) if match else ""), next(iter(title_lines), rest or file_title)


def _find_code(line: str) -> re.Match[str] | None:
    """Find a course code. A mixed-case one must be a prefix: `Math 101:`, but not `Room 204`."""
    for match in _CODE.finditer(line):
        is_prefix = match.start() == 0 and line[match.end() :].lstrip()[:1] in (":", "-", "–", "—")
        if (
            is_prefix
            or (match["subject"] or "").isupper()
            or (not match["subject"] and not match.start())
        ):
            return match
    return None


def _format_code(match: re.Match[str]) -> str:
    return f"{match['subject'].upper()} {match['number']}" if match["subject"] else match[0]
