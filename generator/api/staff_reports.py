"""The operations behind `syllabridge report` and `syllabridge evaluate`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import Problems
lazy from syllabridge.evaluation import evaluation_report, scoring, study_files
lazy from syllabridge.evaluation.evaluation_report import TextTable
lazy from syllabridge.evaluation.ratings import Study
lazy from syllabridge.evaluation.scoring import Evaluation
lazy from syllabridge.parallel import disable_gc
lazy from syllabridge.pipeline.runner import Pipeline
lazy from syllabridge.progress import show_progress
lazy from syllabridge.publishing.ownership import OwnedDirectory
lazy from syllabridge.readers import open_catalog
lazy from syllabridge.reports.gaps.curriculum import Curriculum
lazy from syllabridge.reports.gaps.evidence import select_careers
lazy from syllabridge.reports.gaps.gap_report import GAP_REPORT_PAGE, render_gap_report_files
lazy from syllabridge.reports.gaps.review import review_units
lazy from syllabridge.reports.gaps.units import filter_units, list_units
lazy from syllabridge.settings import SiteSettings
lazy from syllabridge.site.branding import load_branding

GAP_REPORT_STAGE_COUNT = 6  # the length of the progress bar


@dataclass(frozen=True, slots=True)
class GapReportResult:
    page_path: Path
    problems: Problems


def write_gap_report(
    catalog_directory: Path | None, output_directory: Path, unit_names: Sequence[str] = ()
) -> GapReportResult:
    """Write the gap report for the departments and programs of `unit_names`, or for all units."""
    directory, catalog = OwnedDirectory(output_directory, "report"), open_catalog(catalog_directory)
    with disable_gc(), show_progress(GAP_REPORT_STAGE_COUNT) as progress:
        pipeline = Pipeline(catalog, progress)
        units = list_units(catalog.settings.title, pipeline.courses, pipeline.programs)
        units = filter_units(units, unit_names) if unit_names else units
        ranker, job_index = pipeline.ranker, pipeline.jobs.index
        with progress.time_stage("Gaps"):
            report = review_units(
                units,
                select_careers(job_index, ranker),
                pipeline.program_matcher,
                Curriculum(pipeline.courses, pipeline.syllabi, pipeline.vocabulary),
                onet_version=job_index.occupations.source,
            )
        files = render_gap_report_files(
            report, catalog.settings, load_branding(catalog.settings, catalog.directory)
        )
    directory.write_files(files)
    return GapReportResult(output_directory / GAP_REPORT_PAGE, pipeline.problems)


def load_study(
    paths: Sequence[Path], key_path: Path | None, answers_column: str, problems: Problems
) -> Study:
    """Read survey answers or ratings tables. Each skipped input adds a warning to `problems`."""
    return study_files.read_study(paths, key_path, answers_column, problems)


def score_study(study: Study, measure: str = "") -> Evaluation:
    """Score each system of `study`, and compare the systems on `measure`."""
    return scoring.evaluate_study(study, measure)


def tabulate_evaluation(evaluation: Evaluation) -> list[TextTable]:
    return evaluation_report.build_summary_tables(evaluation)


def write_evaluation_report(
    evaluation: Evaluation,
    study: Study,
    problems: Problems,
    output_directory: Path,
    catalog_directory: Path | None = None,
) -> Path:
    """Write the evaluation's page and CSV files, and return the page's path.

    The page has the look of `catalog_directory`, by default of ./catalog if that exists.
    """
    if catalog_directory or Path("catalog", "catalog.yaml").is_file():
        catalog = open_catalog(catalog_directory)
        branding = load_branding(catalog.settings, catalog.directory)
    else:
        branding = load_branding(SiteSettings())
    directory = OwnedDirectory(output_directory, "evaluation")
    directory.write_files(
        evaluation_report.render_evaluation_files(evaluation, study, problems, branding)
    )
    return output_directory / evaluation_report.EVALUATION_PAGE
