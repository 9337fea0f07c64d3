"""The operation behind `syllabridge survey`: runs each system, and writes the survey."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from syllabridge.api.adviser import parse_ranker_name
from syllabridge.diagnostics import UserError
from syllabridge.evaluation import survey_lists
from syllabridge.evaluation.survey_lists import SurveyLists, normalize_topics
from syllabridge.evaluation.survey_site import SurveyMode, SurveyWriter
from syllabridge.pipeline.runner import Pipeline
from syllabridge.prerequisites.concept_map import look_up_concept
from syllabridge.ranking import Ranker
from syllabridge.readers import Catalog, open_catalog
from syllabridge.reports.gaps.evidence import select_careers
from syllabridge.settings import System
from syllabridge.site.branding import load_branding
lazy from syllabridge.prerequisites.concept_model import ConceptResolver


@dataclass(frozen=True, slots=True)
class SurveySummary:
    key_path: Path
    system_names: list[str]
    notes: list[str]  # for staff to read before they invite participants


class _CatalogWithoutSkills(Catalog):
    def list_files(self, table: str) -> tuple[Path, ...]:
        return () if table == "skills" else super().list_files(table)


def write_survey(
    catalog_directory: Path | None,
    output_directory: Path,
    *,
    key_path: Path | None = None,
    mode: SurveyMode | None = None,
    systems: Sequence[str] = (),
    jobs: Sequence[str] = (),
    concepts: Sequence[str] = (),
) -> SurveySummary:
    """Write a survey and its key. Empty `systems`, `jobs` and `concepts` use the settings."""
    mode = mode or ("concepts" if concepts else "jobs")
    if (jobs or systems) if mode == "concepts" else concepts:
        raise UserError(
            "A survey is of jobs (--job, --system) or of concepts (--concept), not both."
        )
    writer, catalog = SurveyWriter(output_directory, key_path), open_catalog(catalog_directory)
    settings = catalog.settings.survey
    if mode == "jobs":
        has_postings = bool(catalog.list_files("jobs"))
        selected = survey_lists.select_systems(systems, settings.systems, has_postings=has_postings)
        lists = _rank_jobs(catalog, selected, normalize_topics(jobs or settings.jobs))
    else:
        lists = _rank_concepts(catalog, normalize_topics(concepts or settings.concepts))
    writer.write_survey(
        lists, mode, catalog.settings, load_branding(catalog.settings, catalog.directory)
    )
    notes = list(survey_lists.describe_short_lists(lists, settings.top))
    return SurveySummary(writer.key_path, list(next(iter(lists.values()))), notes)


def _rank_jobs(catalog: Catalog, systems: Sequence[System], jobs: Sequence[str]) -> SurveyLists:
    pipeline = Pipeline(catalog)
    if jobs:
        known_names = survey_lists.list_job_names(pipeline.jobs.index.jobs)
        survey_lists.require_correct_spelling(jobs, known_names)
    else:
        selection = select_careers(pipeline.jobs.index, pipeline.ranker)
        jobs = survey_lists.select_default_jobs(item.advice for item in selection.careers)
    rankers = {system.name: _load_ranker(pipeline, system) for system in systems}
    return survey_lists.build_job_lists(rankers, jobs, catalog.settings.survey.top)


def _load_ranker(pipeline: Pipeline, system: System) -> Ranker:
    """Return the ranker of `system`, from a new pipeline if it has its own vocabulary."""
    if system.vocabulary or system.skills:
        catalog, is_built_in = pipeline.catalog, system.vocabulary == "built-in"
        vocabulary = "add" if is_built_in else system.vocabulary or catalog.settings.vocabulary
        changes = {"vocabulary": vocabulary, "skills": system.skills or catalog.settings.skills}
        settings = catalog.settings.model_copy(update=changes)
        catalog_type = _CatalogWithoutSkills if is_built_in else Catalog
        pipeline = Pipeline(catalog_type(catalog.directory, settings))
    return pipeline.get_ranker(parse_ranker_name(system.ranker.casefold()))


def _rank_concepts(catalog: Catalog, concepts: Sequence[str]) -> SurveyLists:
    settings = catalog.settings
    concept_settings = settings.concepts.model_copy(update={"courses": settings.survey.top})
    settings = settings.model_copy(update={"concepts": concept_settings})
    pipeline = Pipeline(replace(catalog, settings=settings))
    concept_map, model = pipeline.concept_map, pipeline.concept_model
    courses, syllabi, skills = pipeline.courses, pipeline.syllabi, pipeline.vocabulary.skills
    lists: SurveyLists = {}
    for name in concepts or survey_lists.select_default_concepts(
        skills, concept_map.concepts, syllabi
    ):
        answer = look_up_concept(name, None, concept_map, courses, lambda: model)
        content_matches = ConceptResolver(model).rank_own_courses(name)
        lists[name] = survey_lists.build_concept_lists(
            name, answer, content_matches, courses, syllabi, skills
        )
    return lists
