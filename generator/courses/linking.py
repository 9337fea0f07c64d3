"""Resolves the codes in each rule to the catalog's courses, and breaks prerequisite cycles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import replace
from functools import cache

from syllabridge.algorithms.graphs import find_reachable
from syllabridge.courses.lookup import CodeSuggester, CourseFinder
from syllabridge.diagnostics import Problems
from syllabridge.records.courses import Course
from syllabridge.records.rules import (
    All,
    AtLeast,
    Condition,
    CourseRule,
    Requirement,
    Rule,
    list_course_rules,
)
lazy from syllabridge.requirements.parser import list_candidate_codes


def link_courses(courses: Sequence[Course], problems: Problems) -> tuple[Course, ...]:
    """Resolve every rule, then set each course's `unlocks` and make exclusions symmetric."""
    finder = CourseFinder(courses)
    suggester = CodeSuggester(courses)
    requirements = [
        _resolve_requirement(course.requirement, index, finder)
        for index, course in enumerate(courses)
    ]
    for course, requirement in zip(courses, requirements, strict=True):
        _report_unresolved(course, requirement, suggester, problems)
    requirements = _break_cycles(courses, requirements, problems)

    requirements = _remove_sequence_exclusions(requirements, finder)

    unlocks: dict[int | None, set[int]] = defaultdict(set)
    excluded_by: dict[int | None, set[int]] = defaultdict(set)
    for index, requirement in enumerate(requirements):
        for course_rule in list_course_rules(requirement.rule) + list_course_rules(
            requirement.corequisite
        ):
            unlocks[course_rule.course].add(index)
        for course_rule in requirement.excluded:
            excluded_by[course_rule.course].add(index)

    linked = []
    for index, (course, requirement) in enumerate(zip(courses, requirements, strict=True)):
        if others := excluded_by[index] - {
            course_rule.course for course_rule in requirement.excluded
        }:
            added = tuple(CourseRule(courses[other].key, course=other) for other in sorted(others))
            requirement = replace(requirement, excluded=requirement.excluded + added)
        unlocked = tuple(sorted(unlocks[index] - {index}))
        if unlocked != course.unlocks or requirement != course.requirement:
            course = replace(course, requirement=requirement, unlocks=unlocked)
        linked.append(course)
    return tuple(linked)


def _resolve_requirement(
    requirement: Requirement, course_index: int, finder: CourseFinder
) -> Requirement:
    def resolve_rule(rule: Rule) -> Rule:
        if isinstance(rule, CourseRule):
            return replace(rule, course=finder.find_course(rule.code))
        if isinstance(rule, Condition):  # a catalog without codes names courses by title
            target = None if rule.kind or " " not in rule.text else finder.find_course(rule.text)
            return rule if target in (None, course_index) else CourseRule(rule.text, course=target)
        parts = [resolve_rule(part) for part in rule.parts]
        if isinstance(rule, All):  # "A, B and C must be taken together" is printed under all three
            parts = [
                part
                for part in parts
                if not (
                    isinstance(part, CourseRule) and part.concurrent and part.course == course_index
                )
            ]
        return _replace_parts(rule, parts)

    def resolve_list(course_rules: tuple[CourseRule, ...]) -> tuple[CourseRule, ...]:
        resolved = [
            replace(course_rule, course=finder.find_course(course_rule.code))
            for course_rule in course_rules
        ]
        distinct = {
            rule.code if rule.course is None else rule.course: rule
            for rule in resolved
            if rule.course != course_index
        }
        return tuple(distinct.values())

    if not requirement.text:
        return requirement
    return Requirement(
        requirement.text,
        None
        if requirement.rule is None
        else _remove_duplicate_parts(resolve_rule(requirement.rule)),
        _remove_duplicate_parts(resolve_rule(requirement.corequisite)),
        resolve_list(requirement.recommended),
        resolve_list(requirement.excluded),
        requirement.unread,
    )


def _remove_duplicate_parts(rule: Rule) -> Rule:
    """Keep one part per course, so that cross-listed codes count once toward "two of"."""
    if not isinstance(rule, All | AtLeast):
        return rule
    parts: dict[Rule, Rule] = {}
    for part in map(_remove_duplicate_parts, rule.parts):
        if isinstance(part, CourseRule) and part.course is not None:
            parts.setdefault(replace(part, code=""), part)
        else:
            parts.setdefault(part, part)
    if len(parts) == 1 and (isinstance(rule, All) or rule.count == 1):
        return next(iter(parts.values()))
    return _replace_parts(rule, parts.values())


def _remove_sequence_exclusions(
    requirements: list[Requirement], finder: CourseFinder
) -> list[Requirement]:
    """Drop each exclusion between a course and a direct or indirect requisite of it.

    "Not open to students who have passed B" only fixes the order if B requires this course.
    Corequisites count, and so do the courses that an unsure rule may require.
    """

    @cache
    def list_requisites(course: int) -> list[int]:
        requirement = requirements[course]
        rules = All((requirement.rule or All(), requirement.corequisite))
        indices = [course_rule.course for course_rule in list_course_rules(rules)]
        if requirement.is_unsure:
            indices += map(finder.find_course, list_candidate_codes(requirement.text))
        return [index for index in indices if index is not None]

    def is_same_sequence(course: int, other: int | None) -> bool:
        return other is not None and (
            course in find_reachable([other], list_requisites)
            or other in find_reachable([course], list_requisites)
        )

    return [
        replace(
            requirement,
            excluded=tuple(
                rule for rule in requirement.excluded if not is_same_sequence(index, rule.course)
            ),
        )
        if requirement.excluded
        else requirement
        for index, requirement in enumerate(requirements)
    ]


def _report_unresolved(
    course: Course, requirement: Requirement, suggester: CodeSuggester, problems: Problems
) -> None:
    if requirement.is_unsure:
        text = " ".join(requirement.text.split()).rstrip(".")
        problems.warn(
            "Requirements with no sure reading",
            f'The requirements of {course.key} have no sure reading: "{text}". They are '
            "shown as written, and plans cannot check them. Reword them with codes, and, or and "
            'brackets, as in "(BIO 110 or BIO 115) and CHM 101".',
            course.source_location,
        )
    required = list_course_rules(requirement.rule) + list_course_rules(requirement.corequisite)
    by_verb = {
        "requires": required,
        "recommends": requirement.recommended,
        "excludes": requirement.excluded,
    }
    for verb, course_rules in by_verb.items():
        # An exclusion may validly name a withdrawn course, so it is only a note.
        report_problem = problems.note if verb == "excludes" else problems.warn
        for code in dict.fromkeys(rule.code for rule in course_rules if rule.course is None):
            report_problem(
                "Requirements that name unknown courses",
                f"{course.key} {verb} {code}, which is not in the catalog."
                f"{suggester.suggest_course(code)} It is shown as plain text.",
                course.source_location,
            )


def _break_cycles(
    courses: Sequence[Course], requirements: Sequence[Requirement], problems: Problems
) -> list[Requirement]:
    """Report each unsatisfiable cycle and replace one of its edges with plain text.

    A cycle is kept if it can be satisfied by another course, by consent or by concurrent
    enrollment.
    """
    updated = list(requirements)
    dependents: dict[int | None, set[int]] = defaultdict(set)
    for index, requirement in enumerate(updated):
        for course_rule in list_course_rules(requirement.rule):
            dependents[course_rule.course].add(index)
    blocked = set(range(len(updated)))

    def unblock_courses(candidates: Iterable[int]) -> None:
        stack = list(candidates)
        while stack:
            index = stack.pop()
            if index in blocked and not _find_blocking_courses(updated[index].rule, blocked):
                blocked.remove(index)
                stack += dependents[index]

    unblock_courses(blocked)
    for start in sorted(blocked):
        while start in blocked:
            path: dict[int, int] = {}
            current = start
            while current not in path:
                path[current] = len(path)
                current = min(_find_blocking_courses(updated[current].rule, blocked))
            cycle = list(path)[path[current] :]
            # The first course in the catalog's order is the likeliest to come first.
            first = cycle.index(min(cycle))
            cycle = [*cycle[first:], *cycle[:first], cycle[first]]
            course, dropped = courses[cycle[0]], courses[cycle[1]]
            problems.warn(
                "Prerequisites that form a cycle",
                f"{course.key} requires "
                + ", which requires ".join(courses[index].key for index in cycle[1:])
                + f", so no student could start. The edge from {course.key} to {dropped.key} was "
                "dropped: it is shown as plain text. Correct a rule, or make them corequisites.",
                course.source_location,
            )
            rule = updated[cycle[0]].rule or All()
            updated[cycle[0]] = replace(updated[cycle[0]], rule=_replace_with_text(rule, cycle[1]))
            unblock_courses([cycle[0]])
    return updated


def _find_blocking_courses(rule: Rule | None, blocked: set[int]) -> list[int]:
    """Return the courses in `blocked` that make `rule` unsatisfiable, if any."""
    if rule is None or isinstance(rule, Condition):
        return []
    if isinstance(rule, CourseRule):
        is_blocking = rule.course is not None and rule.course in blocked and not rule.concurrent
        return [rule.course] if is_blocking and rule.course is not None else []
    parts = [_find_blocking_courses(part, blocked) for part in rule.parts]
    required_count = len(parts) if isinstance(rule, All) else rule.count
    return (
        [] if parts.count([]) >= required_count else [course for part in parts for course in part]
    )


def _replace_with_text(rule: Rule, course: int) -> Rule:
    if isinstance(rule, CourseRule):
        return Condition(rule.code) if rule.course == course else rule
    if isinstance(rule, Condition):
        return rule
    return _replace_parts(rule, (_replace_with_text(part, course) for part in rule.parts))


def _replace_parts(rule: All | AtLeast, parts: Iterable[Rule]) -> Rule:
    return All(tuple(parts)) if isinstance(rule, All) else AtLeast(rule.count, tuple(parts))
