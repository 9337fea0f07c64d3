"""Renders staff pages, including the build report of what was read, skipped and merged."""

from dataclasses import dataclass
from pathlib import Path

lazy from jinja2 import Environment, FileSystemLoader, StrictUndefined

from syllabridge.diagnostics import Problem, Problems, UserError
from syllabridge.resources import TEMPLATE_DIRECTORY
lazy from syllabridge.settings import SiteSettings
lazy from syllabridge.site.branding import Branding, load_branding
lazy from syllabridge.site.templating import make_environment

FILES_READ = "Files read"
_GENERATOR_TAG = '<meta name="generator" content="Syllabridge build report">'
_MAX_EXPANDED_ENTRIES = 20


@dataclass(frozen=True, slots=True)
class ProblemEntry:
    location: str
    message: str
    details: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ProblemGroup:
    """The problems of one kind."""

    kind: str
    anchor: str
    count: str
    is_open: bool
    entries: tuple[ProblemEntry, ...]


def render_staff_page(template: str, branding: Branding, **variables: object) -> str:
    """Render `template` of site_templates/staff as a self-contained page in the college's look."""
    environment = make_environment(TEMPLATE_DIRECTORY, {"branding": branding})
    return environment.get_template(f"original/staff/{template}").render(variables)


def write_build_report(
    problems: Problems, title: str, path: Path, branding: Branding | None = None
) -> None:
    """Write a self-contained page. Raise UserError if `path` exists and is not a build report."""
    if path.exists() and _GENERATOR_TAG.encode() not in path.read_bytes()[:1000]:
        raise UserError(f"{path} is not a build report, so it is left alone. Move or rename it.")
    found = list(dict.fromkeys(problems.found))
    warnings = [problem for problem in found if problem.warning]
    notes = [problem for problem in found if not problem.warning]
    notes.sort(key=lambda note: note.kind != FILES_READ)
    environment = Environment(
        loader=FileSystemLoader(TEMPLATE_DIRECTORY),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("staff/build-report.html").render(
        branding=branding or load_branding(SiteSettings()),
        title=title,
        summary=f"{len(warnings):,} {'warning' if len(warnings) == 1 else 'warnings'}",
        warnings=_group_problems(warnings, "warnings"),
        notes=_group_problems(notes, "notes"),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(page, encoding="utf-8", errors="replace", newline="\n")


def _group_problems(problems: list[Problem], section: str) -> list[ProblemGroup]:
    problems_by_kind: dict[str, list[Problem]] = {}
    for problem in problems:
        problems_by_kind.setdefault(problem.kind, []).append(problem)
    return [
        ProblemGroup(
            kind=kind,
            anchor=f"{section}-{number}",
            count=f"{len(group):,}",
            is_open=len(group) <= _MAX_EXPANDED_ENTRIES,
            entries=tuple(map(_build_entry, sorted(group, key=_get_sort_key))),
        )
        for number, (kind, group) in enumerate(problems_by_kind.items(), 1)
    ]


def _get_sort_key(problem: Problem) -> tuple[str, int]:
    return (
        (problem.source_location.file, problem.source_location.row or 0)
        if problem.source_location
        else ("", 0)
    )


def _build_entry(problem: Problem) -> ProblemEntry:
    message, *details = problem.message.split("\n")
    return ProblemEntry(str(problem.source_location or ""), message, tuple(details))
