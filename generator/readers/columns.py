"""Table definitions, and the matching of a file's headings to a table's columns."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import chain

ValueSampler = Callable[[str], Iterable[str]]
"""Returns the values under a heading."""

KEY_HEADING = "(key)"
"""The pseudo-heading of a record's key, when records are the values of a mapping."""


@lru_cache(maxsize=4096)
def normalize_heading(name: str) -> str:
    """Remove case, spaces and punctuation, so that `Course_Name` equals `course name`."""
    name = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[\W_]+", "", name.replace("(s)", "s").replace("#", "number"))


_ABBREVIATIONS = {
    "course": "crs crse",
    "credit": "cr crd cred",
    "hours": "hr hrs hour",
    "number": "no num numb nbr nr",
    "description": "desc descr descrip",
    "subject": "subj",
    "department": "dept",
    "catalog": "cat catalogue",
    "level": "lvl levl",
    "organization": "org organisation",
    "position": "pos",
    "semester": "sem",
    "prerequisites": "prereq prereqs prerequisite",
    "corequisites": "coreq coreqs corequisite",
}
_EXPANSIONS = {
    abbreviation: word
    for word, abbreviations in _ABBREVIATIONS.items()
    for abbreviation in abbreviations.split()
}


@lru_cache(maxsize=4096)
def expand_abbreviations(name: str) -> str:
    """Normalize `name` and expand abbreviations, so that `Cr Hrs` equals `Credit Hours`."""
    words = re.split(r"[\s_./-]+|(?<=[a-z])(?=[A-Z#])", name)
    return "".join(_EXPANSIONS.get(word, word) for word in map(normalize_heading, words))


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    spellings: tuple[str, ...] = ()  # alternative headings, in order of preference
    required: bool = False
    parts: tuple[str, ...] = ()  # headings whose values are appended, or used if it is absent
    ambiguous_headings: tuple[str, ...] = ()  # used only if `accepts_values` returns True
    accepts_values: Callable[[Iterable[str]], bool] = any


@dataclass(frozen=True, slots=True)
class ExportSystem:
    """A system whose exports have headings of their own."""

    name: str
    signature: tuple[str, ...]  # any one of these headings identifies the system
    # For each column, headings in order of preference. `A + B` reads both, and () reads none.
    headings: Mapping[str, tuple[str, ...]]
    heading_suffix: str = ""  # a general spelling with this suffix is preferred to one without
    remedies: Mapping[str, str] = field(default_factory=dict)  # for a missing required column
    # Patterns in the text of prerequisites, each with the standard wording that replaces it.
    rule_wordings: Mapping[str, str] = field(default_factory=dict)

    def list_alternatives(self, column: Column) -> list[list[str]]:
        """Return the groups of headings that `column` can be read from, in order of preference."""
        alternatives = [group.split(" + ") for group in self.headings.get(column.name, ())]
        if self.heading_suffix:
            names = (column.name, *column.spellings)
            alternatives += [[f"{name} {self.heading_suffix}"] for name in names]
        return alternatives


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[Column, ...]
    aliases: tuple[str, ...] = ()  # other names of a worksheet or of a list in a document
    configured_headings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # catalog.yaml
    systems: tuple[ExportSystem, ...] = ()
    has_report_layout: bool = False  # may have two header rows, bands and a footer

    def matches_name(self, name: str) -> bool:
        return normalize_heading(name) in (self.name, *self.aliases)

    def recognizes_heading(self, heading: str) -> bool:
        """Return whether any column can be read from `heading`."""
        return (
            normalize_heading(heading) in self._known_headings
            or expand_abbreviations(heading) in self._known_headings
        )

    @cached_property
    def _known_headings(self) -> frozenset[str]:
        names = [
            heading for configured in self.configured_headings.values() for heading in configured
        ]
        for column in self.columns:
            names += [column.name, *column.spellings, *column.parts, *column.ambiguous_headings]
            for system in self.systems:
                names += [*system.signature, *chain(*system.list_alternatives(column))]
        return frozenset(map(normalize_heading, names))

    @cached_property
    def _ranked_spellings(self) -> list[tuple[str, str]]:
        """Every (column name, normalized spelling) pair, in order of preference."""
        ranked = sorted(
            (rank, order, column.name, normalize_heading(spelling))
            for order, column in enumerate(self.columns)
            for rank, spelling in enumerate((column.name, *column.spellings))
        )
        return [(name, spelling) for _, _, name, spelling in ranked]

    def match_headings(
        self, headings: Iterable[str], get_values: ValueSampler | None = None
    ) -> ColumnMapping:
        """Assign each of `headings` to at most one column.

        Configured headings come first, then those of the file's system, then general spellings.
        `get_values` decides ambiguous headings, and ranks an empty column below a filled one.
        """
        known_headings = list(filter(self.recognizes_heading, headings))
        mapping = self._assign_headings(known_headings, get_values)
        if get_values and _has_constant_title(mapping, get_values):
            others = [name for name in known_headings if name not in mapping.headings["title"]]
            alternative = self._assign_headings(others, get_values)
            if not alternative.missing_columns:
                return alternative
        return mapping

    def _assign_headings(
        self, headings: list[str], get_values: ValueSampler | None
    ) -> ColumnMapping:
        if not headings:
            return ColumnMapping(self, {})
        unassigned = {normalize_heading(heading): heading for heading in reversed(headings)}
        unassigned.pop("", None)
        system = self._detect_system(unassigned.keys())
        assigned = {}
        for name, configured in self.configured_headings.items():
            present = tuple(
                unassigned[normalize_heading(heading)]
                for heading in configured
                if normalize_heading(heading) in unassigned
            )
            if present or not configured:
                assigned[name] = present
        for heading in chain(*assigned.values()):
            unassigned.pop(normalize_heading(heading), None)

        def claim_headings(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(
                unassigned.pop(normalize_heading(name))
                for name in names
                if normalize_heading(name) in unassigned
            )

        @cache
        def is_filled(heading: str | None) -> bool:
            return bool(heading and (not get_values or any(map(str.strip, get_values(heading)))))

        inferred_columns = [column for column in self.columns if column.name not in assigned]
        if system:
            for column in inferred_columns:
                if system.headings.get(column.name) == ():
                    assigned[column.name] = ()
                for group in system.list_alternatives(column):
                    if any(is_filled(unassigned.get(normalize_heading(name))) for name in group):
                        assigned[column.name] = claim_headings(group)
                        break
        for is_eligible in (is_filled, bool):
            for normalize_form in (normalize_heading, expand_abbreviations):
                heading_by_form = {
                    normalize_form(heading): heading for heading in unassigned.values()
                }
                for name, spelling in self._ranked_spellings:
                    is_available = spelling in heading_by_form and name not in assigned
                    if is_available and is_eligible(heading_by_form[spelling]):
                        assigned[name] = claim_headings([heading_by_form.pop(spelling)])
        for column in inferred_columns:
            if parts := claim_headings(column.parts):
                assigned[column.name] = assigned.get(column.name, ()) + parts
            for spelling in map(normalize_heading, column.ambiguous_headings):
                is_available = column.name not in assigned and spelling in unassigned
                if is_available and (
                    get_values is None or column.accepts_values(get_values(unassigned[spelling]))
                ):
                    assigned[column.name] = claim_headings([spelling])
        names = (column.name for column in self.columns)
        return ColumnMapping(
            self, {name: assigned[name] for name in names if assigned.get(name)}, system
        )

    def _detect_system(self, normalized_headings: Set[str]) -> ExportSystem | None:
        for system in self.systems:
            if not normalized_headings.isdisjoint(map(normalize_heading, system.signature)):
                return system
        return None


def _has_constant_title(mapping: ColumnMapping, get_values: ValueSampler) -> bool:
    """Return whether three or more codes share the only value of an inferred title column."""

    def has_distinct_values(headings: tuple[str, ...], count: int) -> bool:
        seen = set()
        for value in filter(None, get_values(headings[0])):
            seen.add(value)
            if len(seen) == count:
                return True
        return False

    titles = mapping.headings.get("title")
    codes = mapping.headings.get("code") or mapping.headings.get("number")
    return bool(
        titles
        and codes
        and "title" not in mapping.table.configured_headings
        and not has_distinct_values(titles, 2)
        and has_distinct_values(codes, 3)
    )


@dataclass(frozen=True, slots=True)
class ColumnMapping:
    """The headings of one file from which each column of `table` is read."""

    table: Table
    headings: dict[str, tuple[str, ...]]
    system: ExportSystem | None = None

    @property
    def missing_columns(self) -> Sequence[Column]:
        return [
            column
            for column in self.table.columns
            if column.required and column.name not in self.headings
        ]

    @property
    def score(self) -> tuple[int, int]:
        """A sort key that is greatest for the best header row, delimiter, worksheet or list."""
        return -len(self.missing_columns), len(self.headings)
