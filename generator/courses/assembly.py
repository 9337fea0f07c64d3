"""Builds each course from its rows, and infers its level from the catalog's numbering."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.courses.crosslistings import ParsedListing, group_listings
from syllabridge.courses.linking import link_courses
from syllabridge.courses.lookup import normalize_course_title
from syllabridge.diagnostics import Problems
from syllabridge.records.catalog import Level, Listing
from syllabridge.records.courses import Course
from syllabridge.records.rules import Requirement
from syllabridge.requirements.codes import normalize_code, split_code
from syllabridge.text.patterns import KeywordPattern
lazy from syllabridge.requirements.parser import parse_requirement

SEASONS = ("Fall", "Winter", "Spring", "Summer")
MIN_PADDED_SHARE = 0.9  # of the course numbers; a smaller share marks courses below college level

_DIGIT = re.compile(r"\d")
_GRADUATE = KeywordPattern(
    r"\b(?:[Gg]raduate (?:standing|students?|seminar)|[Dd]octoral|Ph\.?D)",
    keywords=("raduate s", "octoral", "Ph"),
)
_UNDERGRADUATE = KeywordPattern(
    r"ndergraduate|(?:unior|enior|ophomore)(?:s\b| standing)",
    keywords=("ndergraduate", "nior", "ophomore"),
)


class _RequirementText(NamedTuple):
    """The per-course input of the rule parser; the item cache's key."""

    prerequisites: str
    corequisites: str
    codes: tuple[str, ...]


def assemble_courses(
    listings: Sequence[Listing], problems: Problems, map_items: BatchMapper = map_uncached
) -> tuple[Course, ...]:
    """Return the courses sorted by key, with cross-listings merged and rules resolved."""
    groups = group_listings(listings, problems, map_items)
    numbering = NumberingScheme(listings)
    used_codes = {normalize_code(row.code) for row in listings} | {""}
    codes = [_assign_codes(group, used_codes) for group in groups]
    subjects = frozenset(
        split_code(code)[0].upper() for course_codes in codes for code in course_codes
    ) - {""}
    texts = list(map(_collect_requirement_text, groups, codes, strict=True))
    requirements = map_items(
        lambda batch: _parse_requirements(batch, subjects), texts, sorted(subjects)
    )
    courses = [
        _build_course(group, course_codes, numbering, requirement)
        for group, course_codes, requirement in zip(groups, codes, requirements, strict=True)
    ]
    return link_courses(
        sorted(_disambiguate_keys(courses), key=lambda course: course.key), problems
    )


def _assign_codes(group: list[ParsedListing], used_codes: set[str]) -> tuple[str, ...]:
    """Return the codes of `group`, then its `same_as` codes that are new to `used_codes`.

    The latter are added to `used_codes`.
    """
    codes = {
        normalize_code(entry.listing.code): entry.listing.code
        for entry in group
        if entry.listing.code
    }
    has_space = " " in group[0].listing.code
    for code in (code for entry in group for code in entry.same_as):
        if codes and normalize_code(code) not in used_codes and any(map(str.isdigit, code)):
            used_codes.add(normalize_code(code))
            codes[normalize_code(code)] = " ".join(split_code(code)).strip() if has_space else code
    return tuple(codes.values())


def _collect_requirement_text(
    group: list[ParsedListing], codes: tuple[str, ...]
) -> _RequirementText:
    """Return the requirements of the first row that has any, in its columns or description."""
    for entry in group:
        row = entry.listing
        columns = row.prerequisites + row.corequisites
        sentences = [
            sentence
            for sentence in entry.description.requirements
            if not columns or not _repeats_columns(sentence, columns)
        ]
        text = "\n".join(dict.fromkeys([row.prerequisites, *sentences])).strip()
        if text or row.corequisites:
            # Without `codes`, courses with the same text share one parse.
            can_name_code = _DIGIT.search(text + row.corequisites) or not all(
                map(_DIGIT.search, codes)
            )
            return _RequirementText(text, row.corequisites, codes if can_name_code else ())
    return _RequirementText("", "", ())


def _repeats_columns(sentence: str, columns: str) -> bool:
    """Return whether `sentence` repeats `columns`, even if prose follows without a period."""
    body = sentence.split(":", 1)[-1]
    if normalize_course_title(body) in normalize_course_title(columns):
        return True
    _, repeated, rest = sentence.partition(columns.rstrip("."))
    is_prose = re.fullmatch(r" (?!Or\b|And\b)[A-Z][a-z]* [^\d:]+", rest)
    return bool(repeated and is_prose and not re.search(r"\d", sentence.partition(repeated)[0]))


def _parse_requirements(
    batch: list[_RequirementText], subjects: frozenset[str]
) -> Iterable[Requirement]:
    for text, corequisites, codes in batch:
        if text or corequisites:
            yield parse_requirement(text, corequisites, subjects=subjects, codes=codes)
        else:
            yield Requirement()


def _build_course(
    group: list[ParsedListing],
    codes: tuple[str, ...],
    numbering: NumberingScheme,
    requirement: Requirement,
) -> Course:
    rows = [entry.listing for entry in group]
    primary = rows[0]
    credit_row = next((row for row in rows if row.credits is not None), primary)
    department_by_code = {row.code: row.department for row in rows}
    departments = [department_by_code.get(code) or split_code(code)[0] for code in codes] or [
        primary.department
    ]
    return Course(
        key=codes[0] if codes else primary.title,
        codes=codes,
        title=primary.title,
        description=primary.description,
        content=group[0].description.content,
        departments=_remove_duplicates(departments) or _remove_duplicates([primary.provider]),
        level=numbering.infer_level(next((row for row in rows if row.level), primary)),
        graduate=all(map(numbering.is_graduate, rows)),
        credits=credit_row.credits,
        credits_text=credit_row.credits_text,
        terms=tuple(season for season in SEASONS if any(season in row.terms for row in rows)),
        requirement=requirement,
        unlocks=(),
        provider=primary.provider,
        url=next((row.url for row in rows if row.url), ""),
        tags=_remove_duplicates(tag for row in rows for tag in row.skills),
        source_location=primary.source_location,
    )


def _remove_duplicates(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))


def _disambiguate_keys(courses: list[Course]) -> Iterable[Course]:
    """Make duplicate keys unique by appending the title, the provider or a digest."""
    by_key: dict[str, list[Course]] = defaultdict(list)
    for course in courses:
        normalize_key = normalize_code if course.codes else normalize_course_title
        by_key[normalize_key(course.key)].append(course)
    for duplicates in by_key.values():
        if len(duplicates) == 1:
            yield duplicates[0]
            continue
        names = [course.title if course.codes else course.provider for course in duplicates]
        name_counts = Counter(names)
        for course, name in zip(duplicates, names, strict=True):
            identity = f"{course.title}\n{course.provider}\n{course.url or course.description}"
            suffix = (
                name
                if name and name_counts[name] == 1
                else sha256(identity.encode()).hexdigest()[:8]
            )
            yield replace(course, key=f"{course.key} ({suffix})")


class NumberingScheme:
    """Infers levels from bands: the first digit of a number with three or more digits.

    Most catalogs use bands 1 (first year) to 4, and graduate courses from 5. Others use 1-99 for
    lower division, 100-199 for upper division and 200 or more for graduate courses. Dotted codes
    (18.06) number topics, not years; only a leading zero, which marks an introductory course, is
    informative. A leading zero that nearly every number has, as in GL 0240, is padding.
    """

    def __init__(self, listings: Sequence[Listing]) -> None:
        numbered_rows = [row for row in listings if _extract_digits(row.code)]
        self._has_dotted_codes = 2 * sum(
            bool(re.match(r"\d+[A-Z]?\.", row.code)) for row in numbered_rows
        ) > len(numbered_rows)
        padded_count = sum(
            bool(re.fullmatch(r"0\d{3,}", _extract_digits(row.code))) for row in numbered_rows
        )
        self._is_padded = padded_count > MIN_PADDED_SHARE * len(numbered_rows)
        self._graduate_scores: Counter[int] = Counter()  # by band
        for row in numbered_rows:
            self._graduate_scores[self._get_band(row.code)] += _score_graduate_evidence(row)
        bands = {self._get_band(row.code) for row in numbered_rows}
        short_count = sum(len(_extract_digits(row.code)) < 3 for row in numbered_rows)
        self._has_divisions = 10 * short_count > len(numbered_rows) and self._graduate_scores[2] > 0
        # A two-year college's 900s are workshops, not graduate courses.
        self._has_upper_years = bool(bands & {3, 4})

    def is_graduate(self, row: Listing) -> bool:
        """Return whether `row` is certainly a graduate course."""
        if row.graduate is not None:
            return row.graduate
        if self._has_dotted_codes or not _extract_digits(row.code):
            return False
        band = self._get_band(row.code)
        if self._has_divisions:
            return band >= 2 and self._graduate_scores[band] >= 0
        return band >= 5 and self._graduate_scores[band] >= (0 if self._has_upper_years else 1)

    def infer_level(self, row: Listing) -> Level | None:
        if row.level:
            return row.level
        if self.is_graduate(row):
            return Level.ADVANCED
        if not (digits := _extract_digits(row.code)):
            return None
        if self._has_dotted_codes:
            return Level.BEGINNER if digits.startswith("0") else Level.INTERMEDIATE
        band = self._get_band(row.code)
        intermediate, advanced = (1, 2) if self._has_divisions else (2, 4)
        if band < intermediate:
            return Level.BEGINNER
        return Level.INTERMEDIATE if band < advanced else Level.ADVANCED

    def _get_band(self, code: str) -> int:
        digits = _extract_digits(code)
        if self._is_padded and len(digits) > 3:
            digits = digits.removeprefix("0")
        return int(digits[0]) if len(digits) >= 3 else 0


@lru_cache(maxsize=1 << 17)
def _extract_digits(code: str) -> str:
    """Return the digits of the number in `code`. Without a subject it is only an ID: return ""."""
    subject, number = split_code(code)
    match = re.match(r"[A-Za-z]{0,2}(\d{1,5})(?!\d)", number)
    return match[1] if subject and match else ""


def _score_graduate_evidence(row: Listing) -> int:
    """Return 1 if `row` indicates graduate students, -1 if undergraduates, else 0."""
    if row.graduate is not None:
        return 1 if row.graduate else -1
    text = f"{row.description} {row.prerequisites}"
    return -1 if _UNDERGRADUATE.has_match(text) else int(_GRADUATE.has_match(text))
