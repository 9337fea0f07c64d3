"""Resolves the precedence of "and" and "or" in a flat series, or finds that it is ambiguous.

A series is split at its loosest separators first: semicolons, "including", commas, phrase
boundaries, then bare conjunctions.
"""

import re
from dataclasses import replace
from itertools import pairwise

from syllabridge.records.rules import Condition, Rule, list_course_rules
from syllabridge.requirements.codes import split_code
from syllabridge.requirements.series import (
    Separator,
    Term,
    make_condition,
    make_conjunction,
    make_disjunction,
)
from syllabridge.requirements.tokenizer import AmbiguousRuleError

type Segment = list[Term]


def group_terms(terms: Segment, text: str) -> Rule:
    """Return the rule for `terms`. An ambiguous series without courses becomes one condition."""
    if len(terms) == 1:
        return terms[0].rule
    try:
        return _group_series(terms, text)
    except AmbiguousRuleError:
        if _has_courses(terms):
            raise
        return make_condition(text[terms[0].start : terms[-1].end])


def _group_series(terms: Segment, text: str) -> Rule:
    separator = max(term.separator for term in terms[1:])
    if _is_waiver(terms, separator):
        _check_waived_list(terms)
        return make_disjunction([group_terms(terms[:-1], text), terms[-1].rule])
    segments = _split_terms(terms, [term.separator is separator for term in terms[1:]])
    if separator is Separator.SEMICOLON and not all(part[0].conjunction for part in segments[1:]):
        segments = _attach_equivalents(segments)
    if separator is Separator.INCLUDING:
        return _group_including(segments, text)
    if separator is Separator.COMMA:
        if index := _find_conjunct_beside_list(segments):
            return make_conjunction(
                group_terms(part, text) for part in (terms[:index], terms[index:])
            )
        segments = _insert_serial_comma(segments)
    explicit = [segment[0].conjunction for segment in segments[1:]]
    connectives = _fill_conjunctions(explicit)
    if len(set(connectives)) == 1:
        return (make_disjunction if connectives[0] == "or" else make_conjunction)(
            group_terms(segment, text) for segment in segments
        )
    outer = (
        _select_outer_by_courses(segments)
        if separator < Separator.COMMA
        else _select_outer_by_order(segments, connectives, separator)
    )
    terms = [
        replace(segment[0], rule=group_terms(segment, text), end=segment[-1].end)
        for segment in segments
    ]
    inner, combine = (
        (make_conjunction, make_disjunction)
        if outer == "or"
        else (make_disjunction, make_conjunction)
    )
    parts = _split_terms(terms, [connective == outer for connective in connectives])
    return combine(inner(term.rule for term in part) for part in parts)


def _attach_equivalents(segments: list[Segment]) -> list[Segment]:
    """Join each "; or equivalent" to the one clause before it: "A; B; or equivalent; C"."""
    joined = segments[:1]
    for segment in segments[1:]:
        if len(segment) == 1 and (segment[0].conjunction, segment[0].kind) == ("or", "equivalent"):
            joined[-1] = joined[-1] + segment
        else:
            joined.append(segment)
    return joined


def _find_conjunct_beside_list(segments: list[Segment]) -> int:
    """Return the index of an "and" that is outside the list "A, B, or C" beside it, or 0."""
    first, *middle, last = segments
    if last[0].conjunction != "or" or any(len(item) > 1 or item[0].conjunction for item in middle):
        return 0
    if len(first) == 1 and len(last) > 1 and last[1].conjunction == "and":
        # "A, B, or equivalent and C"
        return len(middle) + 2 if last[0].kind == "equivalent" else 0
    if middle and len(first) > 1 and len(last) == 1 and first[-1].conjunction == "and":
        # "A and a C in B, C, or D", or a list whose courses share another subject than A's
        subjects = [_get_subject(term) for term in (first[-2], first[-1], middle[0][0])]
        if first[-1].prefixes or subjects[0] != subjects[1] == subjects[2]:
            return len(first) - 1
    return 0


def _split_terms(terms: Segment, boundaries: list[bool]) -> list[Segment]:
    """Split `terms`. `boundaries` tells, for each term but the first, if it starts a segment."""
    segments = [[terms[0]]]
    for term, is_boundary in zip(terms[1:], boundaries, strict=True):
        if is_boundary:
            segments.append([])
        segments[-1].append(term)
    return segments


def _has_courses(terms: Segment) -> bool:
    return any(list_course_rules(term.rule) for term in terms)


def _is_waiver(terms: Segment, separator: Separator) -> bool:
    """Return whether the last term, such as "or consent", replaces its whole clause."""
    last = terms[-1]
    if last.conjunction == "or" and last.rule == Condition("equivalents", "equivalent"):
        return last.separator is separator or separator < Separator.SEMICOLON
    if last.conjunction == "or" and last.kind == "equivalent":  # "A; B; or equivalent"
        return last.separator is Separator.SEMICOLON and all(
            term.conjunction != "or" for term in terms[1:-1] if term.separator is separator
        )
    if last.conjunction != "or" or last.kind not in ("consent", "standing"):
        return False
    if separator is Separator.SEMICOLON:  # "A; a placement score; or consent" lists alternatives
        return last.separator is separator and not any(
            term.separator is separator and not term.conjunction and term.kind == "placement"
            for term in terms[1:]
        )
    return last.separator is separator or last.kind == "consent"


def _check_waived_list(terms: Segment) -> None:
    """Raise for "A, B, or consent", which catalogs use both for A or B and for A and B."""
    is_bare_comma = [
        term.separator is Separator.COMMA and not term.conjunction for term in terms[1:-1]
    ]
    if is_bare_comma and all(is_bare_comma) and terms[-1].separator <= Separator.COMMA:
        kinds = [term.kind for term in terms[:-1]]
        if "placement" in kinds or "equivalent" in kinds or kinds.count("standing") > 1:
            terms[-2].conjunction = "or"
        elif sum(bool(list_course_rules(term.rule)) for term in terms) > 1:
            raise AmbiguousRuleError


def _group_including(segments: list[Segment], text: str) -> Rule:
    """Return the rule for "45 credits including A and B", which requires both sides."""
    if any(_has_courses(segment) and segment[-1].conjunction == "or" for segment in segments[:-1]):
        head, rest = (
            segments[0],
            [term for segment in segments[1:] for term in segment],
        )  # "A or 45 credits incl."
        return make_disjunction(
            [
                group_terms(head[:-1], text),
                make_conjunction([head[-1].rule, group_terms(rest, text)]),
            ]
        )
    if not any(map(_has_courses, segments)):
        raise AmbiguousRuleError
    return make_conjunction(group_terms(segment, text) for segment in segments)


def _insert_serial_comma(segments: list[Segment]) -> list[Segment]:
    """Parse "A, B or C" as "A, B, or C", unless other items show that "or" binds tighter."""
    for index, segment in enumerate(segments[1:], 1):
        ends_list = index + 1 == len(segments) or (
            segments[index + 1][0].conjunction and not _has_courses(segments[index + 1])
        )
        if segment[0].conjunction or len(segment) < 2 or not ends_list:
            continue
        if segment[1].conjunction == "and":
            if any(term.conjunction == "or" for term in segment) and index + 1 < len(segments):
                raise AmbiguousRuleError
            return [*segments[:index], segment[:1], segment[1:], *segments[index + 1 :]]
        start = max((i for i in range(1, index) if segments[i][0].conjunction), default=0)
        earlier = segments[start:index]
        has_pairs = any(term.conjunction == "and" for other in earlier for term in other[1:])
        if (
            has_pairs
            and len(earlier[-1]) == 1
            and _has_courses(earlier[-1])
            and _has_courses(segment[1:])
        ):
            raise AmbiguousRuleError  # "A and B, C, D or E"
        if any(len(other) > 1 or other[0].kind == "list" for other in earlier):
            continue
        if not _has_courses(earlier[-1]):
            continue
        if segment[1].kind == "equivalent" and _has_courses(segment):
            raise AmbiguousRuleError  # "A, B or equivalent"
        alternatives = [term for term in segment[1:] if term.conjunction == "or"]
        if len(alternatives) > 1 and segment[0].omits_subject and not segment[1].omits_subject:
            raise AmbiguousRuleError  # "ART 101, 102 or ART 110 or 111"
        if len(alternatives) > 1 and _has_courses(alternatives[1:]):  # "A, B or C or D"
            continue
        if _has_courses(segment[:1]) and _has_courses(segment[1:2]):
            if (
                _get_number(segment[0]) == _get_number(segment[1]) != _get_number(earlier[-1][0])
            ):  # "GEO 300, GEO 302 or ENV 302"
                continue
            subjects = [
                _get_subject(term) for term in (*(other[0] for other in earlier), *segment[:2])
            ]
            is_subject_pair = subjects[-1] == subjects[-2] != subjects[-3]
            is_long_list = len(subjects) > 3 and len(segment) == 2 and not is_subject_pair
            if len(set(subjects)) > 1 and not is_long_list:
                raise AmbiguousRuleError  # "CHM 101, MTH 150 or MTH 151"
        rest = next(
            (i for i, term in enumerate(segment) if term.conjunction == "and"), len(segment)
        )
        pieces = [segment[:1], segment[1:rest], segment[rest:]]
        return [*segments[:index], *filter(None, pieces), *segments[index + 1 :]]
    return segments


def _fill_conjunctions(explicit: list[str]) -> list[str]:
    """Replace each empty conjunction with the next explicit one, or "and" if none follows."""
    connectives, following = [], "and"
    for connective in reversed(explicit):
        following = connective or following
        connectives.append(following)
    return connectives[::-1]


def _select_outer_by_order(
    segments: list[Segment], connectives: list[str], separator: Separator
) -> str:
    """Return the top-level conjunction where "and" and "or" both follow punctuation."""
    if connectives[0] == "or":  # "A, or B, and C"
        return "and"
    first_or = connectives.index("or")
    if not segments[first_or + 1][0].conjunction:  # "A, and B, C, or D"
        return "and"
    if "and" in connectives[first_or:]:
        if connectives == ["and", "or", "and"] and all(map(_has_courses, segments)):
            raise AmbiguousRuleError
        return "and"
    if not segments[1][0].conjunction and separator is Separator.COMMA:  # "A, B, and C, or D"
        return "or"
    if not _has_courses([term for segment in segments[first_or + 1 :] for term in segment]):
        return "and"  # the stricter parse; both require the same courses
    if not _has_courses([term for segment in segments[:first_or] for term in segment]):
        return "and"
    raise AmbiguousRuleError


def _select_outer_by_courses(segments: list[Segment]) -> str:
    """Return the top-level conjunction where no punctuation determines it."""
    pairs = [(left[-1], right[0]) for left, right in pairwise(segments)]
    between_courses = {
        right.conjunction
        for left, right in pairs
        if list_course_rules(left.rule) and list_course_rules(right.rule)
    }
    if len(between_courses) < 2:
        for preceding, segment, after in zip(segments, segments[1:], segments[2:], strict=False):
            between = _has_courses(preceding) and _has_courses(after) and not _has_courses(segment)
            is_substitute = segment[0].conjunction == "or" and segment[0].kind in (
                "equivalent",
                "placement",
            )
            if between and segment[0].conjunction != after[0].conjunction and not is_substitute:
                raise AmbiguousRuleError  # "A and consent or B"
        alternatives = [
            index for index, (_, right) in enumerate(pairs) if right.conjunction == "or"
        ]
        left, right = pairs[alternatives[0]]
        if len(alternatives) == 1 and between_courses == {"and"}:
            rest = [term for segment in segments[alternatives[0] + 1 :] for term in segment]
            if right.kind == "consent" and not _has_courses(rest):
                return "or"  # "A and B or consent and junior standing"
            if left is segments[0][0] and left.kind == "standing":
                return "or"  # "graduate standing or A and B"
        return "and"  # "A or B and 45 credits", "A and B or equivalent"
    for are_related in (_is_lab_pair, _omits_subject, _has_same_subject):
        for inner, outer in (("or", "and"), ("and", "or")):
            if all(
                are_related(left, right) == (right.conjunction == inner)
                for left, right in pairs
                if list_course_rules(left.rule) and list_course_rules(right.rule)
            ):
                return outer
    connectives = [right.conjunction for _, right in pairs]
    if len(connectives) % 2 and connectives == [connectives[0], connectives[1]] * (
        len(connectives) // 2
    ) + [connectives[0]]:
        return connectives[1]  # parallel pairs: "A and B or C and D"
    raise AmbiguousRuleError


def _get_subject(term: Term) -> str:
    courses = list_course_rules(term.rule)
    return split_code(courses[0].code)[0] if courses else ""


def _get_number(term: Term) -> str:
    return split_code(courses[0].code)[1] if (courses := list_course_rules(term.rule)) else ""


def _has_same_subject(left: Term, right: Term) -> bool:
    return _get_subject(left) == _get_subject(right)


def _omits_subject(_: Term, right: Term) -> bool:
    return right.omits_subject


def _is_lab_pair(left: Term, right: Term) -> bool:
    return is_lab_code(list_course_rules(left.rule)[-1].code, list_course_rules(right.rule)[0].code)


def is_lab_code(lecture: str, lab: str) -> bool:
    """Return whether `lab` is the laboratory code of `lecture`, as CHM 210L is of CHM 210."""
    return lab in (f"{lecture}L", re.sub("[A-K]$", "L", lecture)) and lab != lecture
