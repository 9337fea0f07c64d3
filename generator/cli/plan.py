"""`syllabridge plan`: what to take for a job, term by term."""

import textwrap
from collections.abc import Sequence
from typing import Annotated

from cyclopts import Parameter

from syllabridge import Adviser
from syllabridge.cli.options import CatalogOption, JsonOption, print_json
from syllabridge.diagnostics import UserError
lazy from syllabridge.planning.results import PlannedCourse, PlannedSlot, StudyPlan
lazy from syllabridge.records.courses import Course

LINE_WIDTH = 96
MAX_LISTED_OPTIONS = 8


def plan_courses(
    *titles: str,
    catalog: CatalogOption = None,
    program: str | None = None,
    taken: Annotated[list[str] | None, Parameter(negative="", consume_multiple=False)] = None,
    json: JsonOption = False,
) -> None:
    """Print a study plan for each job, term by term.

    Parameters
    ----------
    titles
        Job titles, in the postings or not.
    program
        The name of the program to plan within. By default, the one that best leads to the job.
    taken
        The code or title of a course already passed. Repeat it for each course.
    """
    if not titles:
        raise UserError('Give a job title, as in: syllabridge plan "Data Analyst"')
    for plan in Adviser(catalog).plan(titles, taken=taken or (), program=program):
        if json:
            print_json(_serialize_plan(plan))
        else:
            _print_plan(plan)


def _serialize_plan(plan: StudyPlan) -> dict[str, object]:
    return {
        "job": plan.job,
        "name": plan.name,
        "program": plan.program,
        "coverage": round(plan.coverage, 4),
        "terms": [list(map(_serialize_course, term.courses)) for term in plan.terms],
        "term_names": [term.name for term in plan.terms],
        "slots": [
            {
                "name": slot.name,
                "count": slot.count,
                "credits": slot.credits,
                "term": slot.term,
                "missing": slot.missing,
                "options": _list_keys(slot.options),
                "suggestions": _list_keys(slot.suggestions),
            }
            for slot in plan.slots
        ],
        "first": [planned.course.key for planned in plan.first],
        "subjects": plan.subjects,
        "gaps": [{"name": gap.name, "course": gap.course and gap.course.key} for gap in plan.gaps],
        "notes": plan.notes,
        "caution": plan.caution,
    }


def _serialize_course(planned: PlannedCourse) -> dict[str, object]:
    amount = planned.course.credits
    return {
        "codes": planned.course.codes,
        "title": planned.course.title,
        "credits": None if planned.clock_hours else amount,
        "clock_hours": amount if planned.clock_hours else None,
        "reason": planned.reason,
        "requirement": planned.requirement,
        "elective": planned.elective,
        "adds": planned.adds,
        "deepens": planned.deepens,
        "prepares": planned.prepares,
        "unlocks": _list_keys(planned.unlocks),
        "together": _list_keys(planned.together),
        "flags": planned.flags,
    }


def _list_keys(courses: Sequence[Course]) -> list[str]:
    return [course.key for course in courses]


def _print_plan(plan: StudyPlan) -> None:
    print(plan.name)
    _print_wrapped(plan.caution, 2)
    if plan.program:
        _print_wrapped(f"Program: {plan.program}", 2)
    if plan.taken:
        _print_wrapped(f"Already taken: {', '.join(_list_keys(plan.taken))}.", 2)
    if not plan.terms:
        further = "further " if plan.taken else ""
        _print_wrapped(f"The catalog has no {further}course to plan for this job.", 2)
    if plan.first:
        _print_wrapped(f"Take first: {', '.join(each.course.key for each in plan.first)}.", 2)
    for note in plan.notes:
        _print_wrapped(f"! {note}", 2)
    for index, term in enumerate(plan.terms):
        print(f"\n  {term.name}")
        for planned in term.courses:
            _print_course(planned)
        _print_slots(plan, index)
    if any(slot.term is None for slot in plan.slots):
        print("\n  Not scheduled")
        _print_slots(plan, None)
    if plan.terms or plan.taken:
        _print_summary(plan)
    print()


def _print_course(planned: PlannedCourse) -> None:
    course = planned.course
    if planned.clock_hours:
        amount = f" ({course.credits:g} clock hours)"
    else:
        unit = "credit" if course.credits_text == "1" else "credits"
        amount = f" ({course.credits_text} {unit})" if course.credits_text else ""
    print(f"    {course.label}{amount}")
    partners = f" Take with {', '.join(_list_keys(planned.together))}." if planned.together else ""
    _print_wrapped(planned.reason + partners, 6)
    for flag in planned.flags:
        _print_wrapped(f"! {flag}", 6)


def _print_slots(plan: StudyPlan, term: int | None) -> None:
    for slot in plan.slots:
        if slot.term != term:
            continue
        _print_wrapped(f"{slot.name or 'Electives'}: {_describe_slot(slot)}", 4)
        if slot.options:
            keys = _list_keys(slot.options[:MAX_LISTED_OPTIONS])
            more = f" and {len(slot.options) - len(keys)} more" * (len(slot.options) > len(keys))
            _print_wrapped(f"Options: {', '.join(keys)}{more}.", 6)
        if slot.suggestions:
            labels = "; ".join(course.label for course in slot.suggestions)
            _print_wrapped(f"Best for this job: {labels}.", 6)


def _describe_slot(slot: PlannedSlot) -> str:
    if slot.missing:
        return "required, but not in this catalog"
    if slot.count:
        return f"choose {slot.count}"
    if slot.credits:
        return f"choose {slot.credits:g} credit{'s' * (slot.credits != 1)}"
    return "ask the college how many to take"


def _print_summary(plan: StudyPlan) -> None:
    print()
    if total_count := len(plan.subjects) + len(plan.gaps):
        subject = "With what you have taken, this plan" if plan.taken else "This plan"
        _print_wrapped(f"{subject} teaches {len(plan.subjects)} of {total_count} core subjects.", 2)
    for gap in plan.gaps:
        remedy = f"add {gap.course.label}" if gap.course else "no course on it was found"
        _print_wrapped(f"Not included: {gap.name} ({remedy}).", 4)
    _print_wrapped("It is advice toward a job, not a degree audit. Check it with an adviser.", 2)


def _print_wrapped(text: str, indent: int) -> None:
    if text:
        prefix = " " * indent
        print(textwrap.fill(text, LINE_WIDTH, initial_indent=prefix, subsequent_indent=prefix))
