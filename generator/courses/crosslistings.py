"""Groups the rows that describe one course: duplicates and cross-listings."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import fields
from functools import partial
from operator import attrgetter

from msgspec import Struct
from rapidfuzz import fuzz

from syllabridge.algorithms.batches import BatchMapper
from syllabridge.algorithms.graphs import find_reachable
from syllabridge.courses.descriptions import ParsedDescription, parse_description
from syllabridge.courses.lookup import normalize_course_title
from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import Listing
from syllabridge.requirements.codes import normalize_code, split_code

MIN_SIMILARITY = 80  # percent, between two titles or two descriptions
_get_content_fields = attrgetter(
    *(field.name for field in fields(Listing) if field.name != "source_location")
)

_HONORS_SUBJECTS = ("HNR", "HON")  # an honors program lists other departments' courses


class ParsedListing(Struct, frozen=True, gc=False):
    """A row and its parsed description."""

    listing: Listing
    description: ParsedDescription

    @property
    def same_as(self) -> tuple[str, ...]:
        return self.listing.same_as + self.description.same_as


def group_listings(
    listings: Iterable[Listing], problems: Problems, map_items: BatchMapper
) -> list[list[ParsedListing]]:
    """Return the rows of each course, primary row first, regardless of the order of `listings`."""
    rows = sorted(listings, key=_make_sort_key)
    descriptions = map_items(partial(map, parse_description), [row.description for row in rows])
    entries = list(map(ParsedListing, rows, descriptions, strict=True))
    neighbors: dict[int, list[int]] = defaultdict(list)
    for first, second in (
        *_find_duplicate_pairs(entries, problems),
        *_find_cross_listed_pairs(entries, problems),
    ):
        neighbors[first].append(second)
        neighbors[second].append(first)
    groups, visited = [], set[int]()
    for start in range(len(entries)):
        if start not in neighbors:
            groups.append([entries[start]])
        elif start not in visited:
            component = find_reachable([start], neighbors.__getitem__)
            visited |= component
            groups.append(_sort_primary_first([entries[index] for index in sorted(component)]))
    return groups


def _make_sort_key(row: Listing) -> tuple[str, int, str]:
    """Sort by code, then longest text first, then by every field but the source location."""
    return row.code, -len(row.description) - len(row.prerequisites), repr(_get_content_fields(row))


def _find_duplicate_pairs(
    entries: list[ParsedListing], problems: Problems
) -> Iterable[tuple[int, int]]:
    """Yield index pairs with the same title and provider, and the same code, URL or description."""
    seen: dict[tuple[str, ...], int] = {}
    for index, entry in enumerate(entries):
        row = entry.listing
        name = normalize_course_title(row.title), normalize_course_title(row.provider)
        identifiers = (
            [normalize_code(row.code)]
            if row.code
            else [row.url, normalize_course_title(row.description)]
        )
        keys: list[tuple[str, ...]] = [
            (*name, identifier) for identifier in identifiers if identifier
        ] or [name]
        duplicates = {seen.setdefault(key, index) for key in keys} - {index}
        if not row.code:  # a row with nothing but a title duplicates the most complete one
            seen.setdefault(name, index)
        if duplicates:
            message = f"{row.code or row.title} is listed more than once. It is shown once."
            problems.note("Repeated courses", message, row.source_location)
        yield from ((duplicate, index) for duplicate in sorted(duplicates))


def _find_cross_listed_pairs(
    entries: list[ParsedListing], problems: Problems
) -> Iterable[tuple[int, int]]:
    """Yield index pairs where one row's `same_as` names the other and the rows agree."""
    rows: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        rows[normalize_code(entry.listing.code)].append(index)
    first_references: dict[str, int] = {}  # codes without a row, and the first row that names each
    for index, entry in enumerate(entries):
        for code in dict.fromkeys(entry.same_as):
            if not (key := normalize_code(code)):
                continue
            others = rows.get(key) or [first_references.setdefault(key, index)]
            if index in others:
                continue
            confirmed = [other for other in others if _is_same_course(entry, entries[other])]
            if len(confirmed) > 1:  # one code, several topics
                title = normalize_course_title(entry.listing.title)
                confirmed = [
                    other
                    for other in confirmed
                    if normalize_course_title(entries[other].listing.title) == title
                ]
            yield from ((other, index) for other in confirmed)
            if not confirmed and key in rows:
                problems.warn(
                    "Cross-listings that look like different courses",
                    f"{entry.listing.code} {entry.listing.title} is said to be the same as {code} "
                    f"{entries[others[0]].listing.title}. They are kept apart. If they are one "
                    "course, name each in the other's same_as.",
                    entry.listing.source_location,
                )


def _is_same_course(entry: ParsedListing, other: ParsedListing) -> bool:
    """Return whether other fields confirm a cross-listing, since codes are mistyped and reused."""
    row, other_row = entry.listing, other.listing
    return bool(
        normalize_course_title(row.title) == normalize_course_title(other_row.title)
        or normalize_code(row.code) in map(normalize_code, other.same_as)
        or (row.same_as and not (row.description and other_row.description))
        or (
            split_code(row.code)[1] == split_code(other_row.code)[1]
            and _share_title_stem(row, other_row)
        )
        or fuzz.token_sort_ratio(row.title.casefold(), other_row.title.casefold()) >= MIN_SIMILARITY
        or (
            entry.description.content
            and fuzz.ratio(" ".join(entry.description.content), " ".join(other.description.content))
            >= MIN_SIMILARITY
        )
    )


def _share_title_stem(row: Listing, other: Listing) -> bool:
    """Return whether the two titles share the first five letters of a non-generic word."""
    stems, other_stems = (
        set(re.findall(r"\b\w{5}", listing.title.casefold())) for listing in (row, other)
    )
    return bool(stems & other_stems - {"intro", "advan", "topic", "speci", "semin", "studi"})


def _sort_primary_first(group: list[ParsedListing]) -> list[ParsedListing]:
    """Sort `group` so that a row with a description, which the others refer to, is first."""
    primary_codes = {normalize_code(entry.description.primary_code) for entry in group} - {""}
    return sorted(
        group,
        key=lambda entry: (
            not entry.description.content,
            normalize_code(entry.listing.code) not in primary_codes,
            bool(entry.listing.graduate),
            entry.listing.code.upper().startswith(_HONORS_SUBJECTS),
            not entry.listing.same_as,
        ),
    )
