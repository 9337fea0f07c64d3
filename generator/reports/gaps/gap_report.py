"""Renders the gap report as one HTML page and four CSV files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from syllabridge.records.courses import Course
from syllabridge.reports.gaps.employer_gaps import Citation, EmployerGap
from syllabridge.reports.gaps.review import CareerFit, GapReport, UnitReview
from syllabridge.reports.gaps.units import MAX_CAREERS
from syllabridge.reports.staff_pages import render_staff_page
from syllabridge.settings import SiteSettings
from syllabridge.site.branding import Branding
from syllabridge.site.formatting import format_posting_share
from syllabridge.site.urls import assign_slugs
from syllabridge.text.csv_output import format_csv

GAP_REPORT_PAGE = "report.html"
MAX_CITED_CAREERS = 2  # for each gap on the page; the CSV file has all

type _Row = tuple[object, ...]


@dataclass(frozen=True, slots=True)
class GapRow:
    gap: EmployerGap
    evidence: list[str]


@dataclass(frozen=True, slots=True)
class Section:
    anchor: str
    review: UnitReview
    careers: list[CareerFit]  # those that the page lists
    employer_gaps: list[GapRow]
    separates_required: bool  # whether required courses are shown separately from options


def render_gap_report_files(
    report: GapReport, settings: SiteSettings, branding: Branding
) -> dict[str, str]:
    anchors = assign_slugs(f"{review.unit.kind} {review.unit.name}" for review in report.reviews)
    by_kind: dict[str, list[Section]] = {"college": [], "program": [], "department": []}
    for anchor, review in zip(anchors, report.reviews, strict=True):
        rows = [
            GapRow(gap, list(map(_format_citation, gap.citations[:MAX_CITED_CAREERS])))
            for gap in review.employer_gaps
        ]
        section = Section(anchor, review, _list_careers(review), rows, report.has_programs)
        by_kind[review.unit.kind].append(section)
    html = render_staff_page(
        "report.html", branding, college=settings, report=report, sections=by_kind
    )
    return {GAP_REPORT_PAGE: html, **dict(_format_csv_files(report))}


def _list_careers(review: UnitReview) -> list[CareerFit]:
    """The college's page has one career for each program, so that no field fills the list."""
    if review.unit.kind != "college":
        return list(review.careers)
    by_program: dict[str, CareerFit] = {}
    for career in review.careers:
        by_program.setdefault(career.program or career.name, career)
    return list(by_program.values())[: MAX_CAREERS["college"]]


def _format_citation(citation: Citation) -> str:
    if citation.statement:
        return f"{citation.career}: O*NET lists “{citation.statement}”"
    share = format_posting_share(citation.postings, citation.total_postings)
    employers = f"{citation.employers:,} employer{'s' * (citation.employers != 1)}"
    return f"{citation.career}: {share}, from {employers}"


def _format_csv_files(report: GapReport) -> Iterator[tuple[str, str]]:
    def iterate_career_rows(review: UnitReview) -> Iterator[_Row]:
        for rank, fit in enumerate(review.careers, 1):
            required_count = fit.required_count if report.has_programs else ""
            counts = fit.subject_count, required_count, fit.taught_count
            yield rank, fit.name, fit.route, *counts, fit.postings, fit.employers, fit.license

    def iterate_gap_rows(review: UnitReview) -> Iterator[_Row]:
        for rank, subject in enumerate(review.subject_gaps, 1):
            careers = "; ".join(subject.careers)
            yield "core", rank, subject.skill.name, careers, _join_labels(subject.other_courses)
        for rank, gap in enumerate(review.employer_gaps, 1):
            evidence = "; ".join(map(_format_citation, gap.citations))
            yield "employers", rank, gap.skill.name, evidence, _join_labels(gap.other_courses)

    def iterate_implicit_skill_rows(review: UnitReview) -> Iterator[_Row]:
        return ((s.skill.name, s.course.label, s.reason) for s in review.implicit_skills)

    def iterate_thin_course_rows(review: UnitReview) -> Iterator[_Row]:
        return ((course.label, " ".join(course.content)) for course in review.thin)

    tables = {
        "best-jobs.csv": (
            iterate_career_rows,
            "rank job route subjects taught_by_required taught_with_options postings employers "
            "license",
        ),
        "gaps.csv": (iterate_gap_rows, "source rank skill evidence courses_elsewhere"),
        "probably-taught.csv": (iterate_implicit_skill_rows, "skill course why"),
        "thin-descriptions.csv": (iterate_thin_course_rows, "course description"),
    }
    for name, (iterate_rows, headings) in tables.items():
        rows = ((r.unit.kind, r.unit.name, *row) for r in report.reviews for row in iterate_rows(r))
        yield name, format_csv(("kind", "name", *headings.split()), rows)


def _join_labels(courses: Iterable[Course]) -> str:
    return "; ".join(course.label for course in courses)
