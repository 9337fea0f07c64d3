"""Formats requirement data as sentences that the rule grammar reads with one meaning."""

import re
from collections.abc import Mapping

from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.sheets import Node, iterate_texts
from syllabridge.readers.text_extraction import clean_text

_OPERATORS = {"and": "and", "all": "and", "allof": "and", "or": "or", "any": "or", "anyof": "or"}
_OPERATORS["oneof"] = "or"


def format_requirement(node: Node, operator: str = "and", is_nested: bool = False) -> str | None:
    """Format nested lists and mappings as a sentence. Return None for an unknown structure."""
    if isinstance(node, dict):
        return _format_requirement_mapping(
            {normalize_heading(key): value for key, value in node.items()}, is_nested
        )
    if not isinstance(node, list):
        return " ".join((node or "").split())
    if node and isinstance(node[0], str) and node[0].lower() in _OPERATORS:
        operator, node = _OPERATORS[node[0].lower()], node[1:]
    # The operator alternates with depth: a list nested in a conjunction is a disjunction.
    parts = [
        format_requirement(child, "or" if operator == "and" else "and", is_nested or len(node) > 1)
        for child in node
    ]
    if None in parts:
        return None
    # A qualifier after one alternative would be read as applying to those before it too.
    qualifiers = {match[1] for part in parts if (match := _QUALIFIED_COURSE.fullmatch(part or ""))}
    words = [
        f"({part})"
        if (len(parts) > 1 and isinstance(child, str) and _OPERATOR_WORD.search(part))
        or (index and len(qualifiers) > 1 and _QUALIFIED_COURSE.fullmatch(part) and "(" in part)
        else part
        for index, (child, part) in enumerate(zip(node, parts, strict=True))
        if part
    ]
    text = (", " if operator == "," else f" {operator} ").join(words)
    return f"({text})" if is_nested and len(words) > 1 else text


_QUALIFIED_COURSE = re.compile(
    r"[^()]+?((?: \(\S+ or better\))?(?: \(may be taken concurrently\))?)"
)
_OPERATOR_WORD = re.compile(r"\b(?:and|or)\b", re.IGNORECASE)


def _format_requirement_mapping(node: dict[str, Node], is_nested: bool) -> str | None:
    def get_first(*keys: str) -> Node:
        return next((node[key] for key in keys if node.get(key)), None)

    if node.keys() == {"condition"} and isinstance(condition := node["condition"], str):
        condition = condition.strip(" .;,")
        return f"({condition})" if condition and is_nested else condition
    members = get_first("of", "children", "courses", "items", "operands", "requirements", "nested")
    if members and isinstance(count := get_first("atleast", "count", "choose"), str):
        member_text = format_requirement(members, ",")
        if member_text and "(" in member_text:  # else a qualifier would end the list
            member_text = f"({member_text})"
        text = f"at least {count} of {member_text}"
        return member_text and (f"({text})" if is_nested else text)
    for key in ("logic", "operator", "op", "type"):
        if members and (operator := _OPERATORS.get(normalize_heading(str(node.get(key))))):
            return format_requirement(members, operator, is_nested)
    if groups := [key for key in node if key in _OPERATORS]:
        if len(groups) == 1:
            return format_requirement(node[groups[0]], _OPERATORS[groups[0]], is_nested)
        return format_requirement([{key: node[key]} for key in groups], "and", is_nested)
    subject, number = (
        get_first("subject", "department", "dept"),
        get_first("number", "coursenumber"),
    )
    course = (
        f"{subject} {number}" if subject and number else get_first("course", "code", "coursecode")
    )
    if isinstance(course, str):
        grade = get_first("grade", "mingrade", "minimumgrade")
        is_concurrent = get_first("concurrent", "canbetakenconcurrently") in ("true", "yes")
        return (
            course
            + (f" ({grade} or better)" if grade else "")
            + (" (may be taken concurrently)" if is_concurrent else "")
        )
    words = get_first("other", "text", "note", "description")
    return format_requirement(words) if isinstance(words, str) or not node else None


def create_condition(text: str) -> Node:
    """Return free text as one operand, so that its own punctuation cannot regroup a rule."""
    return {"condition": text}


# The label of the sentence for each kind of requisite. The first match in a type's text applies.
_REQUISITE_LABELS = {
    "recommend|not required|advisor": "Recommended",
    "anti|exclu": "Antirequisite",
    r"either prior|pre.{0,12}(?:or|/).?co|previous or concurrent": "Prerequisite or corequisite",
    "same time|co-?req|concurrent": "Corequisite",
    "prior|pre-?req|^$": "Prerequisite",
}
# Coursedog's conditions, as keys of a mapping that `format_requirement` accepts.
_CONDITION_KEYS = {
    **dict.fromkeys(("allOf", "completedAllOf", "enrolledIn", "minimumGrade"), "all"),
    **dict.fromkeys(("anyOf", "completedAnyOf"), "any"),
    **dict.fromkeys(("numberOf", "completedAtLeastXOf"), "of"),
}


def format_requisites(node: Node, code_by_id: Mapping[str, str]) -> str | None:
    """Format Colleague's or Coursedog's typed requisites as one labeled sentence each.

    Return None if `node` has another structure.
    """
    requisites: list[tuple[str, str | None]] = []
    if isinstance(node, dict) and node.keys() & {"requisitesSimple", "requisitesFreeform"}:
        for group in _list_mappings(node.get("requisitesSimple")):
            rules = [_convert_rule(rule, code_by_id) for rule in _list_mappings(group.get("rules"))]
            if group.get("showInCatalog") != "false":
                kind = _get_text(group, "type")
                kind = kind if _find_label(kind) else _get_text(group, "name") or kind
                requisites.append((kind, format_requirement({"all": rules}) if rules else ""))
        for freeform in _list_mappings(node.get("requisitesFreeform")):
            if freeform.get("showInCatalog") != "false":
                requisites.append(("", _get_text(freeform, "value")))
    elif (items := _list_mappings(node)) and all("DisplayText" in item for item in items):
        for item in items:
            text = re.sub(r"(?i)^take ", "", _get_text(item, "DisplayText"))
            requisites.append((_get_text(item, "DisplayTextExtension"), text))
    else:
        return None
    sentences = []
    for kind, words in requisites:
        if words is None:
            return None
        if words:
            label = (_find_label(kind) or kind) if kind else ""
            sentences.append(f"{label}: " * bool(label) + f"{words.rstrip('.;')}.")
    return " ".join(sentences)


def _find_label(kind: str) -> str:
    labels = (label for key, label in _REQUISITE_LABELS.items() if re.search(key, kind.lower()))
    return next(labels, "")


def _convert_rule(rule: dict[str, Node], code_by_id: Mapping[str, str]) -> Node:
    """Convert a Coursedog rule, which refers to courses by ID. An unknown condition stays text."""
    condition, value = _get_text(rule, "condition"), rule.get("value")
    members = [_convert_rule(child, code_by_id) for child in _list_mappings(rule.get("subRules"))]
    qualifiers: dict[str, Node] = {
        "grade": rule.get("grade"),
        "concurrent": "true" if condition == "enrolledIn" else None,
    }
    for entry in _list_mappings(value.get("values") if isinstance(value, dict) else None):
        courses: list[Node] = [
            {"course": code_by_id[record_id], **qualifiers}
            if record_id in code_by_id
            else create_condition("a course that is not in this catalog")
            for record_id in iterate_texts(entry.get("value"))
        ]
        if courses:
            members.append({"any" if entry.get("logic") == "or" else "all": courses})
    key = _CONDITION_KEYS.get(condition)
    count = _get_text(rule, "restriction") or _get_text(rule, "number")
    if members and key == "of" and count.isdecimal() and int(count) <= len(members):
        return {"atleast": count, "of": members}
    if members and key in ("all", "any"):
        return {key: members}
    if members:
        amount = _get_text(rule, "credits") or _get_text(rule, "minCredits")
        prefix = f"{amount} credits" if amount else "a selection"
        return create_condition(f"{prefix} from {format_requirement(members, ',')}")
    text = _get_text(rule, "value") if isinstance(value, str) else ""
    return create_condition(text or _get_text(rule, "description") or _get_text(rule, "name"))


def _list_mappings(node: Node) -> list[dict[str, Node]]:
    return [item for item in (node if isinstance(node, list) else [node]) if isinstance(item, dict)]


def _get_text(mapping: dict[str, Node], key: str) -> str:
    return " ".join(clean_text(" ".join(iterate_texts(mapping.get(key)))).split())
