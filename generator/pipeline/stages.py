"""The stages of a build: typed functions from named records to named records.

A stage knows nothing of caching or scheduling; `runner.Pipeline` connects them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from syllabridge.diagnostics import Problems
lazy from syllabridge.algorithms.batches import BatchMapper
lazy from syllabridge.courses import assemble_courses, assemble_programs
lazy from syllabridge.jobs.careers import assemble_careers
lazy from syllabridge.jobs.job_index import JobAnalysis, build_job_index
lazy from syllabridge.prerequisites.concept_model import ConceptModel, fit_concept_model
lazy from syllabridge.prerequisites.training_data import TrainingData
lazy from syllabridge.readers import Catalog
lazy from syllabridge.readers.plausibility import warn_of_uniform_courses
lazy from syllabridge.records.catalog import Override, Posting
lazy from syllabridge.records.courses import Course, Program
lazy from syllabridge.records.skills import Syllabus
lazy from syllabridge.records.traits import CourseTraits
lazy from syllabridge.skills.course_texts import CourseText
lazy from syllabridge.skills.matcher import Matcher
lazy from syllabridge.skills.subjects import SubjectIndex
lazy from syllabridge.skills.syllabi import apply_skill_overrides, read_syllabi
lazy from syllabridge.skills.vocabulary import Vocabulary, assemble_vocabulary


@dataclass(frozen=True)
class SkillIndex:
    """A vocabulary and the matcher that finds its skills in text."""

    vocabulary: Vocabulary
    matcher: Matcher


def load_vocabulary(
    catalog: Catalog, overrides: Sequence[Override], problems: Problems
) -> Vocabulary:
    """Merge the built-in skills with the catalog's `skills` table."""
    built_in = catalog.settings.vocabulary == "add"
    return assemble_vocabulary(
        catalog.read_skills(problems), overrides, problems, built_in=built_in
    )


def load_courses(
    catalog: Catalog, map_items: BatchMapper, problems: Problems
) -> tuple[Course, ...]:
    courses = assemble_courses(catalog.read_courses(problems), problems, map_items)
    warn_of_uniform_courses(courses, catalog.get_table("courses"), problems)
    return courses


def load_programs(
    catalog: Catalog, courses: Sequence[Course], problems: Problems
) -> tuple[Program, ...]:
    rows = catalog.read_programs(problems)
    return assemble_programs(rows, courses, problems) if rows else ()


def analyze_jobs(
    catalog: Catalog,
    postings: Sequence[Posting],
    overrides: Sequence[Override],
    skills: SkillIndex,
    open_mapper: Callable[[str], BatchMapper],
    problems: Problems,
) -> JobAnalysis:
    """Group careers, postings and occupations into jobs, and find the skills that they request.

    `open_mapper` returns the `BatchMapper` for the kind of item that it is given.
    """
    occupations = catalog.read_occupations(problems)
    careers = assemble_careers(
        catalog.read_careers(problems),
        skills.vocabulary,
        problems,
        built_in=catalog.settings.built_in_careers,
    )
    return build_job_index(
        careers,
        postings,
        occupations,
        overrides,
        skills.vocabulary,
        skills.matcher,
        problems,
        open_mapper,
    )


def extract_syllabi(
    courses: Sequence[Course],
    texts: Sequence[CourseText],
    overrides: Sequence[Override],
    skills: SkillIndex,
    subjects: SubjectIndex,
    map_items: BatchMapper,
    problems: Problems,
) -> tuple[Syllabus, ...]:
    """Find the skills that each course teaches, and apply the overrides."""
    syllabi = read_syllabi(courses, skills.matcher, skills.vocabulary, subjects, map_items, texts)
    return apply_skill_overrides(syllabi, overrides, courses, skills.vocabulary, problems)


def model_prerequisites(
    catalog: Catalog,
    overrides: Sequence[Override],
    vocabulary: Vocabulary,
    courses: Sequence[Course],
    syllabi: Sequence[Syllabus],
    traits: Sequence[CourseTraits],
    training_data: TrainingData,
    problems: Problems,
) -> ConceptModel:
    """Fit the prerequisite model on the catalog's labels, rules and course text."""
    return fit_concept_model(
        vocabulary,
        courses,
        syllabi,
        traits,
        catalog.read_prerequisites(problems),
        catalog.read_candidates(problems),
        overrides,
        catalog.settings.concepts,
        training_data,
        problems,
    )
