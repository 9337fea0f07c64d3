"""`syllabridge evaluate`: scores each system from survey answers or a ratings table."""

import sys
from pathlib import Path

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Column, Table

from syllabridge.cli.messages import sanitize_text
from syllabridge.cli.options import JsonOption, print_json
from syllabridge.diagnostics import Problems, UserError
lazy from syllabridge.api.staff_reports import (
    load_study,
    score_study,
    tabulate_evaluation,
    write_evaluation_report,
)
lazy from syllabridge.evaluation.scoring import Evaluation, SystemResult


def evaluate_ratings(
    *files: Path,
    key: Path | None = None,
    compare: str = "",
    field: str = "answers",
    report: Path | None = None,
    catalog: Path | None = None,
    json: JsonOption = False,
) -> None:
    """Score each system from a survey's answers, or from a table of ratings.

    Parameters
    ----------
    files
        Answer files, a form service's export or a table of ratings, or directories of them.
    key
        The survey's key. By default one among the files, else ./survey-key.json.
    compare
        The measure for paired comparisons. By default ndcg@10.
    field
        The column of a form service's export that holds the answers.
    report
        A directory in which to write a report with plots, and the unblinded ratings.
    catalog
        The catalog whose logo, colors and styles the report takes. By default ./catalog, if any.
    """
    if not files:
        raise UserError("Give answer files or a table of ratings: syllabridge evaluate answers/")
    problems = Problems()
    study = load_study(files, key, field, problems)
    # Warnings are not truncated, since staff must account for every participant.
    for warning in problems.warnings:
        print(sanitize_text(f"{warning.kind}: {warning}"), file=sys.stderr)
    evaluation = score_study(study, compare)
    if report:
        page_path = write_evaluation_report(evaluation, study, problems, report, catalog)
        print(f"Wrote {page_path}", file=sys.stderr)
    if json:
        for result in evaluation.systems:
            print_json(_serialize_result(result, evaluation))
    else:
        _print_tables(evaluation)


def _serialize_result(result: SystemResult, evaluation: Evaluation) -> dict[str, object]:
    def extract_field(field_name: str) -> dict[str, object]:
        return {
            aspect: {
                name: estimate and getattr(estimate, field_name)
                for name, estimate in estimates.items()
            }
            for aspect, estimates in result.measures.items()
        }

    usability = {
        aspect: {
            "mean": scale.score.mean,
            "interval": scale.score.interval,
            "count": scale.score.count,
            "alpha": scale.alpha,
            "statements": scale.statement_means,
        }
        for aspect, scale in result.usability.items()
    }
    comparisons = [
        {
            "aspect": comparison.aspect,
            "measure": comparison.measure,
            "ahead": comparison.ahead,
            "behind": comparison.behind,
            "difference": comparison.difference.mean,
            "interval": comparison.difference.interval,
            "pairs": comparison.difference.count,
            "p": comparison.p_value,
            "adjusted_p": comparison.adjusted_p_value,
        }
        for comparison in evaluation.comparisons
        if result.system in (comparison.ahead, comparison.behind)
    ]
    return {
        "system": result.system,
        "lists": result.list_count,
        **extract_field("mean"),
        "intervals": extract_field("interval"),
        "counts": extract_field("count"),
        "usability": usability,
        "comparisons": comparisons,
    }


def _print_tables(evaluation: Evaluation) -> None:
    width = None if sys.stdout.isatty() else 160
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    for summary in tabulate_evaluation(evaluation):
        columns = (Column(sanitize_text(heading), overflow="fold") for heading in summary.headings)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in summary.rows:
            table.add_row(*map(sanitize_text, row))
        console.print(summary.title, style="bold")
        console.print(summary.note, table, "", sep="\n")
