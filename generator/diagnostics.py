"""Errors, warnings and notes about a catalog, with their source locations."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

lazy from rapidfuzz import fuzz, process

if TYPE_CHECKING:
    from syllabridge.records.catalog import Override


class UserError(Exception):
    """Invalid input or arguments. Its message is shown without a traceback."""


@dataclass(frozen=True, slots=True)
class SourceLocation:
    """A record's file, relative to the catalog directory, and its spreadsheet row number."""

    file: str
    row: int | None = None

    def __str__(self) -> str:
        return self.file if self.row is None else f"{self.file}, row {self.row}"


@dataclass(frozen=True, slots=True)
class Problem:
    """A warning or a note. Reports group problems under their `kind` as a heading."""

    kind: str
    message: str
    source_location: SourceLocation | None
    warning: bool

    def __str__(self) -> str:
        return f"{self.source_location}: {self.message}" if self.source_location else self.message


@dataclass
class Problems:
    """Collects warnings and notes."""

    found: list[Problem] = field(default_factory=list)

    def warn(self, kind: str, message: str, source_location: SourceLocation | None = None) -> None:
        """Add a warning, which is printed and fails a strict build."""
        self.found.append(Problem(kind, message, source_location, warning=True))

    def note(self, kind: str, message: str, source_location: SourceLocation | None = None) -> None:
        """Add a note on what was read, merged or decided. Only the build report shows it."""
        self.found.append(Problem(kind, message, source_location, warning=False))

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self.found if problem.warning]

    def format_warning_count(self) -> str:
        """Return the number of distinct warnings as text, such as "2 warnings"."""
        count = len(set(self.warnings))
        return f"{count:,} {'warning' if count == 1 else 'warnings'}"


def format_suggestion(name: str, candidates: Iterable[str]) -> str:
    """Return ' Did you mean X?' for the candidate most similar to `name`, or '' if none is."""
    best_match = process.extractOne(
        name, sorted(candidates), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70
    )
    return f" Did you mean {best_match[0]}?" if best_match else ""


def warn_unmatched(
    problems: Problems, override: Override, name: str, expected_kind: str, candidates: Iterable[str]
) -> None:
    """Warn that `override` refers to `name`, which is not among `candidates`."""
    problems.warn(
        "Overrides that match nothing",
        f"'{override.action}' names {name}, which is not {expected_kind}, so it has no effect."
        + (format_suggestion(name, candidates) or " Correct or remove it."),
        override.source_location,
    )


class StageProblems:
    """Keeps each stage's problems apart, so that their order is independent of scheduling."""

    def __init__(self) -> None:
        self._by_stage: dict[str, Problems] = {}

    def open_stage(self, title: str) -> Problems:
        """Return the collector of the stage named `title`."""
        return self._by_stage.setdefault(title, Problems())

    def merge_stages(self) -> Problems:
        """Return all problems, ordered by stage title, without duplicates."""
        stages = (self._by_stage[title] for title in sorted(self._by_stage))
        return Problems(list(dict.fromkeys(problem for stage in stages for problem in stage.found)))
