"""Merges the listings that share a code into one, without mixing two versions of a course."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.course_cells import parse_seasons
from syllabridge.records.catalog import Listing

_CODE_SEPARATOR = re.compile(r"[\s_*-]")
_VERSION_FIELDS = ("title", "description", "prerequisites", "corequisites", "credits_text")
_OTHER_FIELDS = (("level", "graduate"), ("code",), ("department",), ("provider",), ("url",))

type _Version = tuple[str, ...]  # the normalized `_VERSION_FIELDS`; empty where a row has no value


def create_identity(code: str, title: str, description: str, provider: str) -> tuple[str, ...]:
    """Return the key that the rows of one course share."""
    if code:
        return _CODE_SEPARATOR.sub("", code.casefold()), "", provider.casefold()
    return title.casefold(), description, provider.casefold()


def merge_sections(listings: Iterable[Listing], problems: Problems) -> tuple[Listing, ...]:
    """Merge listings that share a provider and a code or, without one, title and description."""
    groups = defaultdict(list)
    for listing in listings:
        identity = create_identity(
            listing.code, listing.title, listing.description, listing.provider
        )
        groups[identity].append(listing)
    _check_file_conflicts(groups.values())
    return tuple(
        _ensure_title(_merge_listings(groups[key], problems), problems) for key in sorted(groups)
    )


def _ensure_title(listing: Listing, problems: Problems) -> Listing:
    if not listing.title:
        problems.warn(
            "Courses without a title",
            f"{listing.code} has no title, so its code stands for one. Give it a title.",
            listing.source_location,
        )
    return listing if listing.title else replace(listing, title=listing.code)


def _is_syllabus(listing: Listing) -> bool:
    return listing.source_location is not None and listing.source_location.row is None


@lru_cache(maxsize=64)
def _normalize_text(text: str) -> str:
    return "".join(text.casefold().split()).rstrip(".")


def _get_version(listing: Listing) -> _Version:
    """A syllabus supplements a table's row. Zero credits mark a linked laboratory section."""
    title = normalize_heading(listing.title)
    if _is_syllabus(listing):
        return title, "", "", "", ""
    texts = (listing.description, listing.prerequisites, listing.corequisites)
    return title, *map(_normalize_text, texts), listing.credits_text if listing.credits else ""


def _find_conflict(first: _Version, second: _Version) -> str:
    """Return the name of a field that both versions fill and that differs, or an empty str."""
    for name, one, other in zip(_VERSION_FIELDS, first, second, strict=True):
        if one and other and one != other:
            return name.removesuffix("_text")
    return ""


def _check_file_conflicts(groups: Collection[list[Listing]]) -> None:
    """Raise UserError if two tables list mostly the same courses, and many of them differ."""
    course_counts: Counter[str] = Counter()
    shared_counts: Counter[tuple[str, str]] = Counter()
    conflicts: dict[tuple[str, str], list[str]] = defaultdict(list)
    if all(len(group) == 1 for group in groups):
        return
    for group in groups:
        by_file = {
            location.file: listing
            for listing in group
            if (location := listing.source_location) and location.row
        }
        course_counts.update(by_file.keys())
        for first, second in pairwise(sorted(by_file)):
            shared_counts[first, second] += 1
            if _find_conflict(_get_version(by_file[first]), _get_version(by_file[second])):
                conflicts[first, second].append(by_file[first].code)
    for (first, second), codes in conflicts.items():
        shared_count = shared_counts[first, second]
        is_same_catalog = 2 * shared_count >= max(course_counts[first], course_counts[second])
        if is_same_catalog and 4 * len(codes) >= shared_count:
            raise UserError(
                f"{first} and {second} are two versions of the catalog: of the {shared_count:,} "
                f"courses in both, {len(codes):,} differ, such as {min(codes)}. Remove the "
                "outdated one, or name the current one under courses in catalog.yaml."
            )


def _select_most_common(listings: list[Listing], *fields: str) -> dict[str, Any]:
    """Return the most common non-empty values of `fields`, then the longest."""
    counts = Counter(tuple(getattr(listing, field) for field in fields) for listing in listings)
    best = max(
        counts,
        key=lambda values: (
            any(value not in (None, "") for value in values),
            bool(values[0]),
            counts[values],
            len(str(values)),
            str(values),
        ),
    )
    return dict(zip(fields, best, strict=True))


def _merge_listings(sections: list[Listing], problems: Problems) -> Listing:
    """Keep the most common version, and fill its empty fields from rows that agree with it."""
    if len(sections) == 1:
        return sections[0]
    by_version = defaultdict(list)
    for section in sections:
        by_version[_get_version(section)].append(section)
    ranked = sorted(
        by_version,
        key=lambda version: (len(by_version[version]), len("".join(version)), version),
        reverse=True,
    )
    selected = ranked[0]
    matching: list[Listing] = []
    for version in ranked:
        if field := _find_conflict(selected, version):
            _warn_of_conflict(field, matching[0], by_version[version][0], problems)
        else:
            selected = tuple(one or other for one, other in zip(selected, version, strict=True))
            matching += by_version[version]
    values: dict[str, Any] = {}
    for fields in (*zip(_VERSION_FIELDS[:-1]), ("credits", "credits_text"), *_OTHER_FIELDS):
        values |= _select_most_common(matching, *fields)
    # A skipped row may be a section in another term, so its terms make the course's unknown.
    terms = {term for section in matching for term in section.terms}
    for section in sections:
        if normalize_heading(section.title) == selected[0] and not terms.issuperset(section.terms):
            terms.clear()
    merged = replace(
        matching[0],
        terms=parse_seasons(" ".join(terms)) or (),
        same_as=tuple(sorted({code for section in matching for code in section.same_as})),
        skills=tuple(sorted({skill for section in matching for skill in section.skills})),
        **values,
    )
    if len(matching) > 1:
        problems.note(
            "Rows merged",
            f"{len(matching)} rows of {merged.code or merged.title} are read as one course.",
            merged.source_location,
        )
    return merged


def _warn_of_conflict(field: str, kept: Listing, other: Listing, problems: Problems) -> None:
    if field == "title":
        message = (
            f"{other.code} is “{other.title}” here but “{kept.title}” in {kept.source_location}, "
            "which is the one shown. If they are two courses, give each its own code."
        )
    else:
        message = (
            f"{other.code or other.title} conflicts with {kept.source_location} in its {field}. "
            "That version is shown, and this one is skipped. Delete the outdated row."
        )
    problems.warn("Skipped rows", message, other.source_location)
