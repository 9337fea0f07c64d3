"""A course's page: its skills, its requirements, and the courses and jobs that it leads to."""

from msgspec import Struct

from syllabridge.records.courses import Course
from syllabridge.records.rules import All, AtLeast, Condition, CourseRule, Rule
from syllabridge.site.cards import CourseCard, JobCard, Link, ProgramCard, SkillCard
from syllabridge.site.context import Page, Site
from syllabridge.site.formatting import truncate_text

MAX_JOBS, MAX_UNLOCKED_COURSES, MAX_PROGRAMS = 10, 8, 12


class RuleNode(Struct, frozen=True):
    """A node of a rule tree: an operator with its children, a course, or a text condition."""

    text: str
    """An operator such as "All of", a course code, or the catalog's text."""
    parts: tuple[RuleNode, ...] = ()
    course: CourseCard | None = None
    """None for a condition, and for a course that is not in the catalog."""
    note: str = ""
    """A minimum grade, or whether it may be taken concurrently."""


class CourseView(Struct, frozen=True):
    """`course`, in course.html."""

    card: CourseCard
    record: Course
    """The pipeline's record, with the description, codes, terms and requirement text."""
    paragraphs: tuple[str, ...]
    """The paragraphs of the description."""
    credits: str
    rule: RuleNode | None
    """None if there is no requirement, or if it could not be parsed."""
    unsure: bool
    """Whether the requirement text could not be parsed unambiguously."""
    corequisite: RuleNode | None
    recommended: tuple[RuleNode, ...]
    excluded: tuple[RuleNode, ...]
    teaches: tuple[SkillCard, ...]
    """`subjects`, then `topics`."""
    subjects: tuple[SkillCard, ...]
    """The skills that the course is about."""
    topics: tuple[SkillCard, ...]
    """The other skills that it includes."""
    assumes: tuple[SkillCard, ...]
    unlocks: tuple[CourseCard, ...]
    """The first few courses whose rules reference this one."""
    unlocks_more: tuple[CourseCard, ...]
    jobs: tuple[tuple[JobCard, int], ...]
    """The jobs that recommend it, each with the course's rank."""
    job_count: int
    cautioned: bool
    """Whether any of `jobs` has a caution."""
    programs: tuple[tuple[ProgramCard, bool], ...]
    """All programs that contain it, each with whether it is required."""
    programmes: tuple[tuple[str, bool], ...]
    """The first few of `programs`, by name."""
    programmes_more: int


def write_course_page(site: Site, course_index: int) -> None:
    view = _build_course_view(site, course_index)
    course, college = view.record, site.guide.settings.title
    department = course.departments[0] if course.departments else ""
    breadcrumbs = (
        Link("Courses", "courses/"),
        Link(department or "Other courses", site.urls.departments[department]),
    )
    description = truncate_text(" ".join(course.content) or f"{course.label}, in {college}.")
    structured_data = {
        "@context": "https://schema.org",
        "@type": "Course",
        "name": course.title,
        "courseCode": view.card.code,
        "description": description,
        "provider": {"@type": "Organization", "name": course.provider or college},
        "educationalLevel": view.card.level,
        "teaches": [skill.name for skill in view.teaches[:10]],
        "url": site.base_url and site.base_url + view.card.url,
    }
    page = Page(
        view.card.url, course.label, description, "courses", breadcrumbs, structured=structured_data
    )
    site.write_page("course.html", page, course=view)


def _build_course_view(site: Site, course_index: int) -> CourseView:
    course, syllabus = site.guide.courses[course_index], site.guide.syllabi[course_index]
    cards, requirement = site.cards, course.requirement
    unlocked = tuple(cards.courses[other] for other in course.unlocks)
    jobs = site.reverse_index.jobs_by_course[course_index]
    top_jobs = sorted(jobs[:MAX_JOBS], key=lambda entry: entry.rank)
    programs = tuple(
        (cards.programs[program], is_required)
        for program, is_required in site.reverse_index.programs_by_course[course_index]
    )
    subjects = tuple([cards.skills[item.skill] for item in syllabus.taught if item.main])
    topics = tuple([cards.skills[item.skill] for item in syllabus.taught if not item.main])
    return CourseView(
        card=cards.courses[course_index],
        record=course,
        paragraphs=tuple(line for line in course.description.splitlines() if line.strip()),
        credits=cards.courses[course_index].credits,
        rule=_build_rule_tree(site, requirement.rule),
        unsure=requirement.rule is None,
        corequisite=_build_rule_tree(site, requirement.corequisite),
        recommended=tuple(_build_course_node(site, rule) for rule in requirement.recommended),
        excluded=tuple(_build_course_node(site, rule) for rule in requirement.excluded),
        teaches=subjects + topics,
        subjects=subjects,
        topics=topics,
        assumes=tuple(cards.skills[skill] for skill in syllabus.assumed),
        unlocks=unlocked[:MAX_UNLOCKED_COURSES],
        unlocks_more=unlocked[MAX_UNLOCKED_COURSES:],
        jobs=tuple((cards.jobs[job], rank) for job, rank in top_jobs),
        job_count=len(jobs),
        cautioned=any(cards.jobs[entry.job].cautioned for entry in top_jobs),
        programs=programs,
        programmes=tuple((card.name, required) for card, required in programs[:MAX_PROGRAMS]),
        programmes_more=max(len(programs) - MAX_PROGRAMS, 0),
    )


def _build_rule_tree(site: Site, rule: Rule | None) -> RuleNode | None:
    match rule:
        case CourseRule():
            return _build_course_node(site, rule)
        case Condition():
            note = "no sure reading; ask the department" if rule.kind == "unsure" else ""
            return RuleNode(rule.text[:1].upper() + rule.text[1:], note=note)
        case All() | AtLeast():
            children = tuple(filter(None, (_build_rule_tree(site, part) for part in rule.parts)))
            if isinstance(rule, AtLeast) and rule.count > 1:
                return RuleNode(f"At least {rule.count} of", children)
            if len(children) > 1:
                return RuleNode("All of" if isinstance(rule, All) else "One of", children)
            return children[0] if children else None
    return None


def _build_course_node(site: Site, rule: CourseRule) -> RuleNode:
    notes = (
        rule.grade and f"grade {rule.grade} or better",
        "same term or earlier" if rule.concurrent else "",
        "not in this catalog" if rule.course is None else "",
    )
    card = None if rule.course is None else site.cards.courses[rule.course]
    return RuleNode(rule.code, course=card, note=", ".join(filter(None, notes)))
