"""A skill's page: its prerequisites, the courses that teach it, and the jobs that require it."""

from msgspec import Struct

from syllabridge.algorithms.graphs import find_reachable
from syllabridge.records.catalog import Level
from syllabridge.records.skills import Origin, Preparation, Skill, Taught
from syllabridge.site.cards import CourseCard, JobCard, Link, SkillCard
from syllabridge.site.context import Page, Site
from syllabridge.site.diagrams import MapColumn, build_prerequisite_map
from syllabridge.site.formatting import truncate_text
from syllabridge.site.shards import ShardEntry, ShardPage, count_shards, write_shards
from syllabridge.site.urls import RARE_SKILLS_URL, get_relative_root

MAX_QUOTED_COURSES, MAX_OTHER_COURSES = 6, 24
MAX_JOBS, MAX_NARROWER_SKILLS, MAX_ALIASES = 10, 40, 8
MAX_PARTS = 4

_SKILLS_LINK = Link("Skills", "skills/")


class Teacher(Struct, frozen=True):
    """A course that teaches a skill, or some of its prerequisites."""

    card: CourseCard
    covers: tuple[SkillCard, ...]
    """The prerequisites that it teaches. The course's own page shows each of them."""
    quote: str
    """Its text that mentions the skill itself; empty if that is its title."""
    parts: tuple[SkillCard, ...] = ()
    """Its skills that are only part of a prerequisite."""
    is_topic: bool = False
    """Whether it includes the skill itself as a topic, and is not about it."""
    is_required: bool = False
    """Whether it covers no prerequisite, and is listed because the skill's courses require it."""


class PrerequisiteView(Struct, frozen=True):
    """A prerequisite of a skill."""

    skill: SkillCard
    description: str
    origin: str
    """The source of the relation: "college", "vocabulary" or "inferred"."""


class LevelView(Struct, frozen=True):
    """The courses at one level for a skill's prerequisites, or for the skill if it has none."""

    anchor: str
    """One of "any-level", "beginner", "intermediate" and "advanced"."""
    name: str
    courses: tuple[Teacher, ...]
    """Best first."""


class SkillView(Struct, frozen=True):
    """`skill`, in skill.html."""

    card: SkillCard
    record: Skill
    """The pipeline's record, with the description, field and kind."""
    mined: bool
    """Whether it is a phrase extracted from the college's texts, and in no vocabulary."""
    aliases: tuple[str, ...]
    prerequisites: tuple[PrerequisiteView, ...]
    map: tuple[MapColumn, ...]
    levels: tuple[LevelView, ...]
    """Empty if there is no course at any level."""
    courses: tuple[Teacher, ...]
    """The first few courses that teach it; empty if `levels` contains them."""
    more_courses: tuple[CourseCard, ...]
    course_count: int
    jobs: tuple[tuple[JobCard, int, int], ...]
    """The jobs that require it, each with its matching and total posting counts."""
    core_jobs: tuple[JobCard, ...]
    """Those of `jobs` whose profile lists it as a core subject."""
    job_count: int
    broader: tuple[SkillCard, ...]
    narrower: tuple[SkillCard, ...]


def write_skill_page(site: Site, skill_index: int) -> None:
    view = _build_skill_view(site, skill_index)
    site.write_page("skill.html", _describe_page(site, view), skill=view)


def count_skill_shards(site: Site) -> int:
    return count_shards(len(site.urls.rare_skills)) if site.urls.rare_skills else 0


def write_skill_shards(site: Site, partition: int, partition_count: int) -> None:
    """Write the pages of the skills that `max_files` leaves without a file, and their viewer."""
    if not (shard_count := count_skill_shards(site)):
        return
    skills = {card.slug: skill for skill, card in enumerate(site.cards.skills) if card.url}
    root = get_relative_root(RARE_SKILLS_URL)

    def build_entry(slug: str) -> ShardEntry:
        if (skill := skills[slug]) not in site.urls.rare_skills:
            return site.urls.skills[skill]
        view = _build_skill_view(site, skill)
        page = _describe_page(site, view)
        variables = {"page": page, "skill": view, "root": root, "layout": "bare.html"}
        return ShardPage(page.title, "skill.html", variables, lambda: variables)

    shard_indices = range(partition, shard_count, partition_count)
    write_shards(site, RARE_SKILLS_URL, shard_indices, skills, build_entry)
    if partition == 0:
        page = Page(RARE_SKILLS_URL, "Skill", "", "skills", (_SKILLS_LINK,), listed=False)
        site.write_page("more-skills.html", page, shards=shard_count)


def _describe_page(site: Site, view: SkillView) -> Page:
    skill = view.record
    breadcrumbs = (
        _SKILLS_LINK,
        Link(skill.field or "Other skills", site.urls.topics[skill.field]),
    )
    description = truncate_text(
        f"{skill.name}: what to learn first, and the courses that teach it. {skill.description}"
    )
    return Page(view.card.url, skill.name, description, "skills", breadcrumbs)


def _build_skill_view(site: Site, skill_index: int) -> SkillView:
    guide, cards, reverse_index = site.guide, site.cards, site.reverse_index
    skill, concept = guide.skills[skill_index], guide.concepts[skill_index]
    mentions = reverse_index.courses_by_skill[skill_index]
    jobs = reverse_index.jobs_by_skill[skill_index]
    narrower = [cards.skills[other] for other in reverse_index.narrower_skills[skill_index]]
    taught_by_course = dict(mentions)
    levels = _build_level_views(site, skill_index, taught_by_course)
    # Without prerequisites, `levels` contains the skill's own courses, which are not repeated.
    level_courses = [item.card for item in levels[0].courses] if levels else []
    level_courses = [] if concept.prerequisites else level_courses
    courses = [course for course in taught_by_course if cards.courses[course] not in level_courses]
    quoted_count = 0 if level_courses else MAX_QUOTED_COURSES
    return SkillView(
        card=cards.skills[skill_index],
        record=skill,
        mined=skill.origin is Origin.INFERRED,
        aliases=skill.aliases[:MAX_ALIASES],
        prerequisites=tuple(
            PrerequisiteView(
                cards.skills[item.skill], guide.skills[item.skill].description, item.origin.value
            )
            for item in concept.prerequisites
        ),
        map=build_prerequisite_map(site, skill_index),
        levels=levels,
        courses=tuple(
            _build_teacher(site, course, taught_by_course[course])
            for course in courses[:quoted_count]
        ),
        more_courses=tuple(
            cards.courses[course] for course in courses[quoted_count:][:MAX_OTHER_COURSES]
        ),
        course_count=len(mentions),
        jobs=tuple(
            (cards.jobs[job], demand.postings, guide.jobs[job].postings)
            for job, demand in jobs[:MAX_JOBS]
        ),
        core_jobs=tuple(cards.jobs[job] for job, demand in jobs[:MAX_JOBS] if demand.core),
        job_count=len(jobs),
        broader=tuple(cards.skills[other] for other in skill.broader if cards.skills[other].url),
        narrower=tuple([card for card in narrower if card.url][:MAX_NARROWER_SKILLS]),
    )


def _build_teacher(site: Site, course: int, taught: Taught) -> Teacher:
    card = site.cards.courses[course]
    quote = "" if taught.quote == card.title else taught.quote
    return Teacher(card, (), quote, is_topic=not taught.main)


def _build_preparation(site: Site, item: Preparation) -> Teacher:
    """Name only skills of the course's syllabus: `item.covers` also counts a skill by its parts."""
    syllabus, cards = site.guide.syllabi[item.course], site.cards
    covers = [skill for skill in item.covers if skill in syllabus.covers]
    parts = []
    if indirect := set(item.covers) - syllabus.covers:
        parts = [
            taught.skill
            for taught in syllabus.taught
            if taught.skill not in covers
            and indirect & find_reachable([taught.skill], lambda s: site.guide.skills[s].broader)
        ]
    return Teacher(
        cards.courses[item.course],
        covers=tuple([cards.skills[skill] for skill in covers]),
        quote="",
        parts=tuple([cards.skills[skill] for skill in parts[:MAX_PARTS]]),
        is_required=not item.covers,
    )


def _build_level_views(
    site: Site, skill: int, taught_by_course: dict[int, Taught]
) -> tuple[LevelView, ...]:
    concept, views = site.guide.concepts[skill], []
    for level in (None, *Level):
        items = concept.courses.get(level, ())
        if concept.prerequisites:
            courses = [_build_preparation(site, item) for item in items]
        else:
            courses = [
                _build_teacher(site, item.course, taught_by_course[item.course])
                for item in items
                if item.course in taught_by_course
            ]
        name = str(level or "Any level")
        views.append(LevelView(name.lower().replace(" ", "-"), name, tuple(courses)))
    return tuple(views) if any(view.courses for view in views) else ()
