"""What a plan cannot settle: flags on its courses, and notes on placement and on its source."""

import math
from collections.abc import Iterator, Mapping, Sequence

from syllabridge.planning.clauses import Support
from syllabridge.planning.requirements import Fulfillment
from syllabridge.planning.selection import Role, Selection
from syllabridge.planning.timetable import Timetable
from syllabridge.records.advice import Advice
from syllabridge.records.courses import Course
from syllabridge.records.rules import All, AtLeast, Condition, Rule, list_course_rules


def join_names(names: Sequence[str]) -> str:
    """Return "A", "A and B" or "A, B and C"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def list_flags(
    selection: Selection, course: int, support: Support, unlocks: Sequence[int], *, is_heavy: bool
) -> tuple[str, ...]:
    """Return what a student must check before taking `course`, as sentences."""
    courses, transcript = selection.constraints.courses, selection.transcript
    requirement, flags = courses[course].requirement, []
    text = " ".join(requirement.text.split())
    if course in selection.unsatisfiable:
        flags.append(f"The program requires it, but this plan cannot meet its rule: “{text}”")
    elif requirement.is_unsure:
        flags.append(f"Check its requirements yourself: “{text}”")
    if support.conditions:
        distinct = {condition.casefold(): condition for condition in support.conditions}
        flags.append(f"Also check: {'; '.join(distinct.values()).rstrip('.')}.")
    if conflicts := sorted(selection.constraints.exclusions[course].intersection(selection.roles)):
        names = join_names([courses[other].key for other in conflicts])
        flags.append(
            f"The program also requires {names}, but the catalog gives credit for only one."
        )
    used = {dependency.course for dependency in support.dependencies}
    if assumed := sorted(used & (transcript.completed - transcript.taken)):
        names = ", ".join(courses[other].key for other in assumed)
        flags.append(f"Counts {names} as met, since you have taken a later course.")
    if selection.roles[course] is Role.PREREQUISITE:
        waivers = [_find_waiver(course, courses[other].requirement.rule) for other in unlocks]
        if waivers and all(waivers):
            waiver = waivers[0].rstrip(".")
            flags.append(f"You may not need it: {courses[unlocks[0]].key} also accepts “{waiver}”.")
    if is_heavy:
        flags.append("This is more than a usual term's load.")
    return tuple(flags)


def list_notes(
    selection: Selection,
    fulfillment: Fulfillment,
    timetable: Timetable,
    supports: Mapping[int, Support],
    program: int | None,
) -> tuple[str, ...]:
    """Return the notes on placement, then on where `program` and the catalog disagree."""
    courses, completed = selection.constraints.courses, selection.transcript.completed
    terms = {c: term for term, each in timetable.courses_by_term.items() for c in each}
    unplanned = {
        dependency.course
        for course, support in supports.items()
        for dependency in support.dependencies
        if terms.get(dependency.course, math.inf) >= terms[course] + dependency.concurrent
    }
    notes = []
    if waived := sorted(unplanned - completed):
        names = join_names([courses[course].label for course in waived])
        pronoun = "it" if len(waived) == 1 else "them"
        notes.append(
            f"This plan assumes that you place out of {names}. If not, take {pronoun} first."
        )
    if program is not None:
        notes += _iterate_program_notes(selection, fulfillment, timetable)
    return tuple(notes)


def describe_omitted_pin(advice: Advice, course: Course, *, is_hidden: bool) -> str:
    """Return the message to staff on a pinned course that the plan for `advice` lacks."""
    cause = (
        "it is also hidden"
        if is_hidden
        else "it or a course that it requires is hidden, is excluded by another planned course,"
        " exceeds a term's load, or is never offered with its corequisite"
    )
    return f"{course.label} is pinned to {advice.job.name} but is not in its plan: {cause}."


def _iterate_program_notes(
    selection: Selection, fulfillment: Fulfillment, timetable: Timetable
) -> Iterator[str]:
    courses, transcript, roles = (
        selection.constraints.courses,
        selection.transcript,
        selection.roles,
    )
    exclusions = selection.constraints.exclusions
    subjects = {
        "The catalog's rules require {}, which the program does not list.": [
            course for course, role in roles.items() if role is Role.PREREQUISITE
        ],
        "The program requires {}, whose rules this plan cannot meet.": selection.unsatisfiable,
        "The program requires {}, though the catalog does not give credit for all of them.": [
            course for course in roles if not exclusions[course].isdisjoint(roles)
        ],
        "The catalog's rules or offerings move {} from the term in the college's map.": (
            timetable.moved
        ),
        "The program requires {}, which a course that you have taken excludes.": fulfillment.barred,
        "This plan counts {} toward the program, since you have taken a later course.": (
            fulfillment.group_names.keys() & (transcript.completed - transcript.taken)
        ),
    }
    for template, indices in subjects.items():
        if indices:
            yield template.format(join_names([courses[index].key for index in sorted(indices)]))


def _find_waiver(course: int, rule: Rule | None) -> str:
    """Return the condition that `rule` accepts in place of `course`, such as a test score."""
    if not isinstance(rule, All | AtLeast):
        return ""
    if isinstance(rule, AtLeast) and rule.count == 1:
        texts = [part.text for part in rule.parts if isinstance(part, Condition) and not part.kind]
        if texts and any(named.course == course for named in list_course_rules(rule)):
            return texts[0]
    return next(filter(None, (_find_waiver(course, part) for part in rule.parts)), "")
