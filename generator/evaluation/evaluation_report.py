"""Formats an evaluation as text tables, as an HTML page with plots, and as unblinded CSV files."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from syllabridge.diagnostics import Problems
from syllabridge.evaluation.metrics import Estimate
from syllabridge.evaluation.ratings import (
    ASPECTS,
    EMPTY_RANK_MARKER,
    MAX_AGREEMENT,
    Aspect,
    RatedList,
    Study,
)
from syllabridge.evaluation.scoring import METRICS, Evaluation, Usability
from syllabridge.reports.staff_pages import render_staff_page
from syllabridge.site.branding import Branding
from syllabridge.site.formatting import format_count
from syllabridge.text.csv_output import format_csv

EVALUATION_PAGE = "evaluation.html"
MISSING_VALUE = "–"


@dataclass(frozen=True, slots=True)
class TextTable:
    title: str
    note: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class PlotPoint:
    """A mean and the ends of its interval, each as a percentage of the axis."""

    system: str
    label: str
    mean: str
    start: str
    end: str


@dataclass(frozen=True, slots=True)
class Plot:
    title: str
    axis_range: tuple[int, int]
    points: list[PlotPoint]


def build_summary_tables(evaluation: Evaluation) -> list[TextTable]:
    """Return the nonempty tables that both the terminal and the page show."""
    tables = [_build_measure_table(evaluation, aspect) for aspect in ASPECTS]
    tables += [_build_usability_table(evaluation), _build_comparison_table(evaluation)]
    return [table for table in tables if table.rows]


def render_evaluation_files(
    evaluation: Evaluation, study: Study, problems: Problems, branding: Branding
) -> dict[str, str]:
    """Return the content of each file of the report, by file name."""
    detail_tables = _build_statement_table(evaluation), _build_participant_table(study)
    page = render_staff_page(
        "evaluation.html",
        branding,
        evaluation=evaluation,
        plots=[plot for plot in _build_plots(evaluation) if plot.points],
        tables=build_summary_tables(evaluation) + [table for table in detail_tables if table.rows],
        warnings=problems.warnings,
    )
    files = {EVALUATION_PAGE: page, "ratings.csv": _format_ratings_csv(study)}
    if study.usability_responses:
        files["usability.csv"] = _format_usability_csv(study)
    return files


def _format_measure(measure: str) -> str:
    is_acronym = not measure.startswith(("precision", "usability"))
    return measure.upper() if is_acronym else measure.capitalize()


def _format_estimate(estimate: Estimate | None, digits: int = 3) -> str:
    """Format `estimate` as in "0.714 (0.52 to 0.91)"."""
    if estimate is None:
        return MISSING_VALUE
    mean = f"{estimate.mean:.{digits}f}"
    return mean + (" ({:.2f} to {:.2f})".format(*estimate.interval) if estimate.interval else "")


def _format_alpha(usability: Usability | None) -> str:
    return MISSING_VALUE if not usability or usability.alpha is None else f"{usability.alpha:.2f}"


def _build_measure_table(evaluation: Evaluation, aspect: Aspect) -> TextTable:
    results = evaluation.systems
    measures = results[0].measures[aspect]
    rows = []
    for measure in measures:
        estimates = [result.measures[aspect][measure] for result in results]
        if any(estimates):
            rows.append((_format_measure(measure), *map(_format_estimate, estimates)))
    note = "Means with 95% intervals."
    if len(rows) < len(measures):
        note += " Cutoffs deeper than the lists were rated are left out."
    headings = (f"{item.system} ({format_count(item.list_count, 'list')})" for item in results)
    return TextTable(f"{aspect.capitalize()}s", note, ("Measure", *headings), rows)


def _build_usability_table(evaluation: Evaluation) -> TextTable:
    rows: list[tuple[str, ...]] = []
    for aspect in ASPECTS:
        scales = [result.usability.get(aspect) for result in evaluation.systems]
        if any(scales):
            name = f"{aspect.capitalize()}s"
            scores = (_format_estimate(scale.score if scale else None, 2) for scale in scales)
            rows += [(name, *scores), (f"{name}: Cronbach’s alpha", *map(_format_alpha, scales))]
    note = "From 1 to 5, with negative statements reversed so that higher is better."
    headings = ("Scale", *(result.system for result in evaluation.systems))
    return TextTable("Usability", note, headings, rows)


def _build_comparison_table(evaluation: Evaluation) -> TextTable:
    rows: list[tuple[str, ...]] = [
        (
            f"{item.aspect.capitalize()}s, {_format_measure(item.measure)}",
            item.ahead,
            item.behind,
            _format_estimate(item.difference),
            str(item.difference.count),
            ("< 0.001" if item.adjusted_p_value < 0.001 else f"{item.adjusted_p_value:.3f}")
            + " *" * item.is_significant,
        )
        for item in evaluation.comparisons
    ]
    note = (
        "Paired t-tests, with p corrected by Holm’s method over each measure’s tests. "
        "* marks p < 0.05. The intervals are not corrected."
    )
    headings = ("Measure", "Ahead", "Behind", "Difference", "Pairs", "Corrected p")
    return TextTable("Comparisons", note, headings, rows)


def _build_statement_table(evaluation: Evaluation) -> TextTable:
    results = [result for result in evaluation.systems if result.usability]
    rows: list[tuple[str, ...]] = [
        (text, *(f"{result.usability[aspect].statement_means[text]:.2f}" for result in results))
        for aspect, scale in (results[0].usability.items() if results else ())
        for text in scale.statement_means
    ]
    note = "Mean agreement from 1 to 5. Higher is better in every row."
    headings = ("Statement", *(result.system for result in results))
    return TextTable("Usability statements", note, headings, rows)


def _build_participant_table(study: Study) -> TextTable:
    counts = Counter(pair for answers in study.backgrounds.values() for pair in answers.items())
    counts.update(("Job or concept", case.topic) for case in {item.case for item in study.lists})
    rows: list[tuple[str, ...]] = [(*pair, str(count)) for pair, count in sorted(counts.items())]
    return TextTable("Who took part", "", ("Question", "Answer", "Count"), rows)


def _build_plots(evaluation: Evaluation) -> Iterator[Plot]:
    results = evaluation.systems
    _, _, cutoff = evaluation.primary_measure.partition("@")
    for measure in (f"{metric}@{cutoff}" for metric in METRICS):
        for aspect in ASPECTS:
            means = {result.system: result.measures[aspect][measure] for result in results}
            yield _build_plot(f"{aspect.capitalize()}s: {_format_measure(measure)}", 0, 1, means)
    for aspect in ASPECTS:
        means = {item.system: item.usability[aspect].score for item in results if item.usability}
        yield _build_plot(f"{aspect.capitalize()}s: usability", 1, MAX_AGREEMENT, means)


def _build_plot(
    title: str, minimum: int, maximum: int, estimates: dict[str, Estimate | None]
) -> Plot:
    points = []
    for system, estimate in estimates.items():
        if estimate:
            values = estimate.mean, *(estimate.interval or (estimate.mean, estimate.mean))
            positions = (f"{(value - minimum) / (maximum - minimum):.1%}" for value in values)
            points.append(PlotPoint(system, _format_estimate(estimate, 2), *positions))
    return Plot(title, (minimum, maximum), points)


def _format_ratings_csv(study: Study) -> str:
    """Format every rank of every list, so that an empty or short list keeps its zeros."""
    header = ("participant", "job", "system", "rank", "course_relevance", "explanation_quality")
    rows = (
        (
            item.case.participant,
            item.case.topic,
            item.system,
            rank,
            *ratings,
            EMPTY_RANK_MARKER if rank > item.course_count else "",
        )
        for item in study.lists
        for rank, ratings in enumerate(
            zip(*(_pad_ratings(item, aspect) for aspect in ASPECTS), strict=True), 1
        )
    )
    return format_csv((*header, "empty_rank"), rows)


def _pad_ratings(rated_list: RatedList, aspect: Aspect) -> tuple[int | None, ...]:
    """Extend the ratings to `depth` with 0, or with None if `aspect` was not rated at all."""
    ratings = rated_list.ratings[aspect]
    padding = None if set(ratings) == {None} else 0
    return ratings + (padding,) * (rated_list.depth - len(ratings))


def _format_usability_csv(study: Study) -> str:
    """Format one row per participant and system, with background answers for further analysis."""
    responses = study.usability_responses
    questions = sorted({question for answers in study.backgrounds.values() for question in answers})
    statements = [text for scores in responses[0].scores.values() for text in scores]
    rows = (
        (
            response.case.participant,
            response.case.topic,
            response.system,
            *(study.backgrounds[response.case].get(question, "") for question in questions),
            *(score for scores in response.scores.values() for score in scores.values()),
        )
        for response in responses
    )
    return format_csv(("participant", "job", "system", *questions, *statements), rows)
