"""Exports the planner's constraints: one row for each course, and the catalog's calendar."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from syllabridge.planning.clauses import Dependency, Part
from syllabridge.planning.constraints import SEASONS, Constraints
from syllabridge.planning.objective import compute_course_costs, get_subjects
from syllabridge.records.guide import Guide
from syllabridge.records.skills import Origin
from syllabridge.records.traits import GRADUATE_YEAR
from syllabridge.site.context import Site
from syllabridge.site.formatting import truncate_text
from syllabridge.site.student.tables import Row

DEFAULT_SEASONS = ("Fall", "Spring")  # where the catalog names no terms
MAX_RULE_TEXT_LENGTH = 200  # the course's own page has the whole rule

type ExportedRule = str | ConcurrentCourse | ExportedClause  # a str is a course's slug


class ConcurrentCourse(Row):
    concurrent: str  # the slug of a course to take in the same term or earlier


class ExportedClause(Row):
    count: int
    parts: list[ExportedRule]
    conditions: tuple[str, ...] = ()


class CourseRow(Row):
    title: str
    codes: tuple[str, ...] = ()
    department: str = ""
    credits: float = 0
    clock_hours: float = 0
    size: float | None = None  # its share of a term's load, if that differs from `credits`
    seasons: tuple[str, ...] = ()  # empty means any
    rule: ExportedRule | None = None
    unparsed_rule: str = ""  # the catalog's text, if the parser has no reading of it
    inferred_rules: tuple[ExportedClause, ...] = ()  # `Constraints.implied_choices`
    previous: str | None = None  # the preceding course of its series
    lecture: str | None = None  # of a lab
    exclusions: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()  # its main subjects
    assumed_skills: tuple[str, ...] = ()  # what a student knows before taking it
    penalty: float = 0  # what the planner adds to its cost as an alternative, in typical courses
    min_year: int = 1
    usual_year: int = 1
    placement: bool = False
    graduate: bool = False
    closed: bool = False  # whether an entering student cannot enroll


class CatalogRow(Row):
    seasons: Sequence[str]  # every season that a student may choose
    regular_seasons: Sequence[str]
    typical_size: float
    term_load: float
    has_credits: bool


def describe_catalog(constraints: Constraints) -> CatalogRow:
    regular_seasons = constraints.regular_seasons or DEFAULT_SEASONS
    named_seasons = {season for course in constraints.courses for season in course.terms}
    return CatalogRow(
        seasons=[s for s in SEASONS if s in {*named_seasons, *regular_seasons, "Summer"}],
        regular_seasons=regular_seasons,
        typical_size=constraints.typical_size,
        term_load=constraints.term_load,
        has_credits=any(course.credits for course in constraints.courses),
    )


def list_course_names(site: Site) -> list[tuple[str, ...]]:
    """Return each course's slug, title and codes, for recognizing the courses in a transcript."""
    pairs = zip(site.urls.course_slugs, site.guide.courses, strict=True)
    return sorted((slug, course.title, *course.codes) for slug, course in pairs)


def find_main_skills(guide: Guide) -> dict[int, set[int]]:
    """Return the skills that each course is about, or is some career's best course for."""
    skills: dict[int, set[int]] = defaultdict(set)
    for course, syllabus in enumerate(guide.syllabi):
        skills[course].update(taught.skill for taught in syllabus.taught if taught.main)
    for advice in guide.jobs:
        for subject in get_subjects(advice):
            if subject.courses:
                skills[subject.courses[0]].add(subject.skill)
    return skills


def is_closed_course(constraints: Constraints, course: int) -> bool:
    """Return whether an entering student cannot enroll in `course`, whatever they have passed."""
    traits = constraints.traits[course]
    is_graduate = constraints.courses[course].graduate or traits.min_year == GRADUATE_YEAR
    return is_graduate or traits.restricted or traits.placeholder


def build_course_rows(site: Site, constraints: Constraints) -> dict[str, CourseRow]:
    guide, slugs = site.guide, site.urls.course_slugs
    main_skills, costs = find_main_skills(guide), compute_course_costs(constraints)

    def list_skill_slugs(skills: Iterable[int]) -> tuple[str, ...]:
        return tuple(sorted(site.urls.skill_slugs[skill] for skill in skills))

    rows = {}
    for index, (course, traits) in enumerate(zip(guide.courses, guide.traits, strict=True)):
        clause, size = constraints.clauses[index], constraints.sizes[index]
        credits = 0 if traits.clock_hours else course.credits or 0
        unparsed_rule = course.requirement.text if course.requirement.rule is None else ""
        assumed_skills = {
            prerequisite.skill
            for skill in main_skills[index]
            for prerequisite in guide.concepts[skill].prerequisites
            if prerequisite.origin is not Origin.INFERRED
        }
        rows[slugs[index]] = CourseRow(
            title=course.title,
            codes=course.codes,
            department=course.departments[0] if course.departments else "",
            credits=credits,
            clock_hours=(course.credits or 0) if traits.clock_hours else 0,
            size=None if size == credits else size,
            seasons=course.terms,
            rule=_export_rule(clause, slugs) if clause.parts or clause.conditions else None,
            unparsed_rule=truncate_text(" ".join(unparsed_rule.split()), MAX_RULE_TEXT_LENGTH),
            inferred_rules=tuple(
                ExportedClause(count=1, parts=[_export_rule(option, slugs) for option in choice])
                for choice in constraints.implied_choices[index]
            ),
            previous=None if traits.previous is None else slugs[traits.previous],
            lecture=None if traits.lecture is None else slugs[traits.lecture],
            exclusions=tuple(sorted(slugs[other] for other in constraints.exclusions[index])),
            skills=list_skill_slugs(main_skills[index]),
            assumed_skills=list_skill_slugs(assumed_skills),
            penalty=round(costs[index] - size / constraints.typical_size, 2) or 0,
            min_year=traits.min_year,
            usual_year=traits.usual_year,
            placement=index in constraints.placement_courses,
            graduate=course.graduate,
            closed=is_closed_course(constraints, index),
        )
    return rows


def _export_rule(part: Part, slugs: Sequence[str]) -> ExportedRule:
    if isinstance(part, Dependency):
        slug = slugs[part.course]
        return ConcurrentCourse(concurrent=slug) if part.concurrent else slug
    if len(part.parts) == part.count == 1 and not part.conditions:
        return _export_rule(part.parts[0], slugs)
    parts = [_export_rule(inner, slugs) for inner in part.parts]
    return ExportedClause(count=part.count, parts=parts, conditions=part.conditions)
