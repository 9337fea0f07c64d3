"""Converts requirements in structured HTML, Kuali's lists and Banner's tables, to sentences."""

import re
from collections.abc import Callable

lazy from selectolax.lexbor import LexborHTMLParser, LexborNode

from syllabridge.readers import limits
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.markup import remove_hidden_markup
from syllabridge.readers.rule_data import create_condition, format_requirement
from syllabridge.readers.sheets import Node
from syllabridge.readers.text_extraction import clean_text

CodeResolver = Callable[[str, str], str]
"""Returns the course code for a subject's name and a course number."""

_LIST_HEADING = re.compile(
    r"""(?:(?:complete|completed|take)
        | (?P<concurrent>(?:completed?\ or\ )?concurrently\ enroll(?:ed)?\ in)
        | earn(?:ed)?\ a\ minimum\ grade\ of\ (?P<grade>\S+)\ in)
      (?:\ (?:at\ least\ )?(?P<count>all|each|any|one|\d{1,2})\ of)?
      (?:\ the\ following)?(?:\ courses)?:?""",
    re.IGNORECASE | re.VERBOSE,
)
_LISTED_COURSE = re.compile(r"([A-Z][A-Z&-]{1,9} ?\d{2,5}[A-Z]{0,3})(?: - .*| \([\d. -]+\))?")
_LEADING_OR = re.compile(r"(?i)\s*or,? ")
_LEADING_CONJUNCTION = re.compile(r"(?i)^(?:or|and),? ")

# The role of each column of a prerequisite table, by normalized heading.
_TABLE_ROLES = {
    "andor": "operator",
    "test": "test",
    "score": "score",
    "subject": "subject",
    **dict.fromkeys(("coursenumber", "course", "number"), "number"),
    **dict.fromkeys(("grade", "minimumgrade"), "grade"),
    **dict.fromkeys(("concurrency", "concurrent"), "concurrent"),
}
_EMPTY_SECTION = re.compile(r"No (?:pre|co)requisite (?:course )?information available")


def format_rule_markup(markup: str, resolve_code: CodeResolver) -> str | None:
    """Return the sentence for a rule list or table, or None if `markup` holds neither."""
    if _EMPTY_SECTION.search(markup):
        return ""
    if "<table" not in markup and "<li" not in markup:
        return None
    markup = markup.replace("<!-- -->", "")  # Kuali's separators, which must not join words
    body = LexborHTMLParser(remove_hidden_markup(markup)).body
    if body is None:
        return None
    if tables := body.css("table"):
        sentences = [_format_table(table, resolve_code) for table in tables]
        body.strip_tags(["table", "h1", "h2", "h3", "h4"], recursive=True)
        if None in sentences:
            return None
        return ". ".join(filter(None, [*sentences, _get_text(body)]))
    if "ruleView" not in markup and not _LIST_HEADING.match(_get_text(body)):
        return None
    return format_requirement(_convert_item(body, {}, 0))


def _get_text(element: LexborNode) -> str:
    return _extract_text(element.inner_html or "")


def _extract_text(markup: str) -> str:
    return " ".join(clean_text(f"<div>{markup}</div>").split())


def _list_items(element: LexborNode) -> tuple[str, list[tuple[str, LexborNode]]]:
    """Return the text outside the list in `element`, and its items, each with its label.

    A label, such as `For native speakers`, is text inside the list but before an item.
    """
    heading, label, items = "", "", []
    pending = [(element.child, False)]
    while pending:
        node, is_in_list = pending.pop()
        if node is None:
            continue
        pending.append((node.next, is_in_list))
        if node.tag == "li":
            items.append((_extract_text(label) if label.strip() else "", node))
            label = ""
        elif "<li" in (markup := node.html or ""):
            pending.append((node.child, is_in_list or node.tag in ("ul", "ol")))
        elif is_in_list:
            label += markup
        else:
            heading += markup
    return _extract_text(f"{heading} {label}"), items


def _convert_item(element: LexborNode, qualifiers: dict[str, Node], depth: int) -> Node:
    """Convert a course, a free-text condition, or a heading with its list."""
    course = _LISTED_COURSE.fullmatch(" ".join(element.text().split()))
    if course and "<li" not in (element.inner_html or ""):
        return {"course": course[1], **qualifiers}
    heading, items = (
        _list_items(element) if depth < limits.NESTING.maximum else (_get_text(element), [])
    )
    if depth:
        heading = _LEADING_CONJUNCTION.sub("", heading)
    if not items:
        return create_condition(heading)
    match = _LIST_HEADING.fullmatch(heading)
    if match:
        stated = {"grade": match["grade"], "concurrent": match["concurrent"] and "true"}
        qualifiers = qualifiers | {key: value for key, value in stated.items() if value}
    count = ((match and match["count"]) or "all").lower()
    is_choice = count in ("any", "one", "1")
    members: list[Node] = []
    for label, item in items:
        member = _convert_item(item, qualifiers, depth + 1)
        if label and is_choice:
            member = {"all": [create_condition(label), member]}
        elif label:  # it binds only some students, which no rule can express
            member = create_condition(f"{label.rstrip(':')}: {format_requirement(member)}")
        if members and count in ("all", "each") and _LEADING_OR.match(item.text()):
            members, member = [], {"any": [{"all": members}, member]}
        members.append(member)
    if heading and not match:
        return create_condition(f"{heading} {format_requirement(members, ',')}")
    if is_choice:
        return {"any": members}
    return {"atleast": count, "of": members} if count.isdecimal() else {"all": members}


def _format_table(table: LexborNode, resolve_code: CodeResolver) -> str | None:
    """Format a table with one course or test per row. Parentheses have columns of their own."""
    rows = [[_get_text(cell) for cell in row.css("th, td")] for row in table.css("tr")]
    roles = [_TABLE_ROLES.get(normalize_heading(cell)) for cell in rows[0]] if rows else []
    if not {"subject", "number"} <= set(roles):
        return None
    parts: list[str] = []
    records = [dict(zip(roles, row, strict=False)) for row in rows[1:]]
    qualifier_values = {
        (cells.get("grade"), cells.get("concurrent")) for cells in records if cells.get("number")
    }
    for row, cells in zip(rows[1:], records, strict=True):
        brackets = "".join(text for text in row if not text.strip("() "))
        operand = f"{cells.get('test', '')} {cells.get('score', '')}".strip()
        if cells.get("number"):
            is_concurrent = cells.get("concurrent", "").lower() in ("y", "yes")
            course: Node = {
                "course": resolve_code(cells.get("subject", ""), cells["number"]),
                "grade": cells.get("grade"),
                "concurrent": "true" if is_concurrent else None,
            }
            operand = format_requirement(course) or ""
            if len(qualifier_values) > 1 and "(" in operand:
                operand = f"({operand})"
        operator = cells.get("operator", "and").lower() if parts else ""
        opening, closing = "(" * brackets.count("("), ")" * brackets.count(")")
        parts.append(f"{operator} {opening}{operand}{closing}")
    return " ".join(" ".join(parts).split())
