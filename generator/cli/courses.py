"""`syllabridge courses`: list every course as it was read."""

from textwrap import shorten

from syllabridge import Adviser
from syllabridge.cli.messages import print_warnings, sanitize_text
from syllabridge.cli.options import CatalogOption, JsonOption, print_json
from syllabridge.records.courses import Course
from syllabridge.records.rules import Requirement
from syllabridge.requirements.formatting import format_requirement, serialize_requirement


def list_courses(*, catalog: CatalogOption = None, json: JsonOption = False) -> None:
    """List every current course as it was read, with its rule. This needs no jobs."""
    adviser = Adviser(catalog)
    courses = adviser.courses()
    for course in courses:
        if json:
            print_json(_serialize_course(course))
        else:
            print(sanitize_text(_format_course(course)), end="\n\n")
    if not json:
        print(f"{len(courses):,} {'course' if len(courses) == 1 else 'courses'}")
    print_warnings(adviser.pipeline.problems, "see `syllabridge check --report FILE`")


def _serialize_course(course: Course) -> dict[str, object]:
    credits = course.credits
    return {
        "codes": course.codes,
        "title": course.title,
        "description": course.description,
        "departments": course.departments,
        "credits": int(credits) if credits is not None and credits % 1 == 0 else credits,
        "level": course.level,
        "graduate": course.graduate,
        "terms": course.terms,
        "requirement": course.requirement.text,
        **serialize_requirement(course.requirement),
    }


def _format_course(course: Course) -> str:
    facts = [
        course.credits_text and f"Credits: {course.credits_text}",
        "Graduate" if course.graduate else course.level,
        ", ".join(course.terms) or "Any term",
    ]
    lines = [". ".join(filter(None, facts)), shorten(course.description, 96) or "No description."]
    if course.requirement != Requirement():
        lines += course.requirement.text.splitlines()
        lines += [f"  {line}" for line in format_requirement(course.requirement)]
    heading = f"{' / '.join(course.codes)} {course.title}".strip()
    return "\n  ".join([heading, *lines])
