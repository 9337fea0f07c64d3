"""Formats a requirement as JSON data or as an indented outline."""

from collections.abc import Iterator

from syllabridge.records.rules import All, Condition, CourseRule, Requirement, Rule


def serialize_requirement(requirement: Requirement) -> dict[str, object]:
    """Return the rule (None if ambiguous), and any corequisite, recommendations and exclusions."""
    rule = requirement.rule
    result: dict[str, object] = {"rule": None if rule is None else serialize_rule(rule)}
    if requirement.corequisite != All():
        result["corequisite"] = serialize_rule(requirement.corequisite)
    for key, course_rules in _get_course_lists(requirement):
        result[key] = [serialize_rule(course_rule) for course_rule in course_rules]
    if requirement.unread:
        result["unread"] = list(requirement.unread)
    return result


def serialize_rule(rule: Rule) -> dict[str, object]:
    if isinstance(rule, CourseRule):
        qualifiers = {"grade": rule.grade, "concurrent": rule.concurrent}
        return {"course": rule.code} | {key: value for key, value in qualifiers.items() if value}
    if isinstance(rule, Condition):
        return (
            {"other": rule.text, "unsure": True} if rule.kind == "unsure" else {"other": rule.text}
        )
    parts = [serialize_rule(part) for part in rule.parts]
    if isinstance(rule, All):
        return {"all": parts}
    return {"any": parts} if rule.count == 1 else {"at_least": rule.count, "of": parts}


def format_requirement(requirement: Requirement) -> Iterator[str]:
    """Yield the lines of the outline of `requirement`."""
    if requirement.rule is None:
        yield "No sure reading. The site would show these words as they are."
    else:
        yield from _format_rule(requirement.rule)
    if requirement.corequisite != All():
        yield "Corequisite:"
        yield from (f"  {line}" for line in _format_rule(requirement.corequisite))
    for key, course_rules in _get_course_lists(requirement):
        yield f"{key.capitalize()}: {', '.join(course_rule.code for course_rule in course_rules)}"
    yield from (f"Not read: {sentence}" for sentence in requirement.unread)


def _get_course_lists(requirement: Requirement) -> list[tuple[str, tuple[CourseRule, ...]]]:
    lists = {"recommended": requirement.recommended, "excluded": requirement.excluded}
    return [(key, course_rules) for key, course_rules in lists.items() if course_rules]


def _format_rule(rule: Rule) -> Iterator[str]:
    if isinstance(rule, CourseRule):
        grade = f", with at least {rule.grade}" if rule.grade else ""
        yield rule.code + grade + (", in the same term or earlier" if rule.concurrent else "")
    elif isinstance(rule, Condition):
        yield f"No sure reading: {rule.text}" if rule.kind == "unsure" else rule.text
    elif not rule.parts:
        yield "No prerequisite."
    else:
        count = "All" if isinstance(rule, All) else "One" if rule.count == 1 else rule.count
        yield f"{count} of:"
        yield from (f"  {line}" for part in rule.parts for line in _format_rule(part))
