"""Derives names for departments that a catalog gives only as a code, such as CS or MATH."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from syllabridge.records.advice import JobKind, Readiness
from syllabridge.records.guide import Guide
from syllabridge.site.search.index import remove_stop_words, tokenize_text

MAX_FIELD_COUNT = 3
MIN_VOTE_SHARE = 0.4  # of the leading name's votes
MIN_PROGRAM_SHARE = 0.4  # of a program's required courses, for it to name their department
PROGRAM_VOTES = 2  # a career's first study field has one vote
TITLE_VOTES = 0.5  # for each course title that contains a study field

_CREDENTIAL = re.compile(
    r"\s*\([^()]*\)"
    r"|^(?:Associate|Bachelor|Master|Certificate|Diploma|Minor|[A-Z.]{2,6})\b.{0,25}? in "
    r"|[\s,:–-]+(?:(?:[ABM]\.?[AS]\.?[A-Z]?\.?|Certificate|Diploma|Degree|Minor|Major)\s*)+$"
)


class DepartmentNames(NamedTuple):
    name: str  # the name that the code abbreviates; empty if none is found
    fields: tuple[str, ...]  # other fields of study that it serves


def remove_credential(program_name: str) -> str:
    """Return "Nursing" for "Nursing (A.S.)", "Nursing, AAS" or "B.S. in Nursing"."""
    return _CREDENTIAL.sub("", program_name).strip() or program_name


def derive_department_names(guide: Guide) -> dict[str, DepartmentNames]:
    """Return the names of each department, from its programs, its careers and its courses."""
    votes = _count_votes(guide)
    names = {}
    for department in sorted({name for course in guide.courses for name in course.departments}):
        counts = votes[department]
        ranked = sorted(counts, key=lambda name: (-counts[name], len(name), name))
        is_code = department == department.upper()
        expansions = (name for name in ranked if is_code and _is_abbreviation(department, name))
        name = next(expansions, "")
        fields = [
            field
            for field in ranked[:MAX_FIELD_COUNT]
            if field != name and counts[field] >= max(1, MIN_VOTE_SHARE * counts[ranked[0]])
        ]
        names[department] = DepartmentNames(name, tuple(fields))
    return names


def _count_votes(guide: Guide) -> dict[str, dict[str, float]]:
    votes: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for program in guide.programs:
        courses = (guide.courses[course] for course in program.required)
        counts = Counter(name for course in courses for name in course.departments[:1])
        for department, count in counts.most_common(1):
            if count >= MIN_PROGRAM_SHARE * len(program.required):
                votes[department][remove_credential(program.name)] += PROGRAM_VOTES
    fields_by_tokens = {}
    for advice in guide.jobs:
        if advice.job.kind is JobKind.CAREER and advice.job.career:
            for rank, field in enumerate(advice.job.career.study_fields, 1):
                fields_by_tokens[tokenize_text(field)] = field
                if advice.readiness is Readiness.FULL:
                    votes[advice.department][field] += 1 / rank
    for course in guide.courses:
        tokens = tokenize_text(course.title)
        phrases = {tokens[start : start + n] for n in (1, 2) for start in range(len(tokens))}
        for field in map(fields_by_tokens.__getitem__, phrases & fields_by_tokens.keys()):
            for department in course.departments[:1]:
                if _is_abbreviation(department, field):
                    votes[department][field] += TITLE_VOTES
    return votes


def _is_abbreviation(code: str, name: str) -> bool:
    """Whether `code` joins the start of each word of `name`, or contracts a one-word `name`."""
    letters, words = "".join(tokenize_text(code)), remove_stop_words(tokenize_text(name))
    if not (1 < len(letters) <= 8 and letters.isalpha() and words):
        return False
    if len(words) == 1:  # MATH, or CHM for Chemistry
        return len(letters) > 2 and bool(re.match("[aeiou]*".join(letters), words[0]))

    def match_words(rest: str, index: int) -> bool:
        if index == len(words) or not rest:
            return index == len(words) and not rest
        sizes = (size for size in range(1, len(rest) + 1) if words[index].startswith(rest[:size]))
        return any(match_words(rest[size:], index + 1) for size in sizes)

    return match_words(letters, 0)
