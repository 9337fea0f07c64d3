"""The terms of a series, and the scope of qualifiers ("with a C") and quantifiers ("two of")."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import replace
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import takewhile

from syllabridge.records.rules import All, AtLeast, Condition, CourseRule, Rule, list_course_rules
from syllabridge.requirements.codes import split_code
from syllabridge.requirements.patterns import (
    GRADE_VALUE,
    NUMBER_WORDS,
    classify_condition,
    compile_pattern,
)
from syllabridge.requirements.tokenizer import AmbiguousRuleError, Token

_GRADE_VALUE = re.compile(rf"(?<![\w.]){GRADE_VALUE}")
_COLLECTIVE = compile_pattern(r"\b(?:all|both|each|either|any|grades)\b")
# "A, B previously or concurrently" states the timing of its whole clause, unless it is bracketed.
_CLAUSE_TIMING = compile_pattern(r"[^(]*\b(?:previously|prior(?:_to)?|before)_or_concurrent")

type GroupTerms = Callable[[list[Term]], Rule]


class Separator(IntEnum):
    """The separator before a term. A higher value binds less tightly."""

    NONE = 0
    PHRASE = 1  # no punctuation, but a grade or the like starts or ends here
    COMMA = 2
    INCLUDING = 3
    SEMICOLON = 4


@dataclass(slots=True)
class Term:
    """An item of a series, with the separator and conjunction that precede it."""

    rule: Rule
    start: int
    end: int
    separator: Separator = Separator.NONE
    conjunction: str = ""  # "and", "or", or empty for bare punctuation
    prefixes: list[Token] = field(default_factory=list)
    suffixes: list[Token] = field(default_factory=list)
    kind: str = ""  # of a condition
    omits_subject: bool = False  # a number without its subject

    def find_prefix(self, kind: str) -> Token | None:
        return next((token for token in self.prefixes if token.kind == kind), None)


def make_condition(text: str) -> Condition:
    text = " ".join(text.replace("''", "").split()).strip(" .,;")
    kind = classify_condition(text)
    if kind in ("consent", "equivalent"):
        text = text.removeprefix("by ").removeprefix("with ")
    return Condition(text, kind if kind in ("consent", "standing", "equivalent") else "")


def make_conjunction(parts: Iterable[Rule]) -> Rule:
    flattened = [
        inner for part in parts for inner in (part.parts if isinstance(part, All) else [part])
    ]
    distinct = tuple(dict.fromkeys(flattened))
    return distinct[0] if len(distinct) == 1 else All(distinct)


def make_disjunction(parts: Iterable[Rule]) -> Rule:
    flattened = dict.fromkeys(
        inner
        for part in parts
        for inner in (part.parts if isinstance(part, AtLeast) and part.count == 1 else [part])
    )
    # "MTH 151 or concurrent enrollment in MTH 151" is one course.
    redundant = {
        CourseRule(inner.code)
        for inner in flattened
        if isinstance(inner, CourseRule) and inner.concurrent and not inner.grade
    }
    distinct = tuple(part for part in flattened if part not in redundant)
    return distinct[0] if len(distinct) == 1 else AtLeast(1, distinct)


def map_courses(rule: Rule, transform: Callable[[CourseRule], Rule]) -> Rule:
    """Return `rule` with `transform` applied to every course rule in it."""
    if isinstance(rule, CourseRule):
        return transform(rule)
    if isinstance(rule, Condition):
        return rule
    parts = tuple(map_courses(part, transform) for part in rule.parts)
    if isinstance(rule, All):
        return make_conjunction(parts)
    return make_disjunction(parts) if rule.count == 1 else replace(rule, parts=parts)


def apply_qualifiers(terms: list[Term]) -> None:
    """Set the grade and concurrency of each course in `terms`. The nearest grade applies."""
    for index, term in enumerate(terms):
        for suffix in term.suffixes:
            _apply_qualifier(_iterate_suffix_scope(terms, index, suffix), suffix)
    for index, term in enumerate(terms):
        for prefix in term.prefixes:
            if prefix.kind in ("GRADE_IN", "CONCURRENT_IN"):
                _apply_qualifier(_iterate_prefix_scope(terms, index, prefix), prefix)


def _apply_qualifier(terms: Iterator[Term], qualifier: Token) -> None:
    values = _GRADE_VALUE.findall(re.sub("[−–‑]", "-", qualifier.text)) or [""]
    value = next((value for value in values if value != "A"), values[0])  # "A" may be the article

    def qualify_course(course_rule: CourseRule) -> CourseRule:
        if qualifier.kind.startswith("CONCURRENT"):
            return replace(course_rule, concurrent=True)
        return replace(course_rule, grade=course_rule.grade or value)

    for term in terms:
        term.rule = map_courses(term.rule, qualify_course)


def _iterate_suffix_scope(terms: list[Term], index: int, suffix: Token) -> Iterator[Term]:
    """Yield the terms that `suffix`, which follows `terms[index]`, applies to.

    In "A and B with a C" that is only B; "A and B, with a C" and "both with a C" include A.
    """
    grade = suffix.kind == "GRADE"
    is_collective = bool(_COLLECTIVE.search(suffix.text) or _CLAUSE_TIMING.match(suffix.text)) or (
        suffix.text.startswith((",", ";") if grade else "-")
    )
    # In "A; B, C concurrently", the earlier clause lists the courses that must come first.
    is_collective |= suffix.text == "concurrently" and any(
        term.separator is Separator.SEMICOLON for term in terms[: index + 1]
    )
    covers_alternatives = grade or suffix.text.startswith(",") or terms[index].kind == "equivalent"
    yield terms[index]
    for following, term in zip(terms[index:0:-1], reversed(terms[:index]), strict=True):
        is_alternative = (
            covers_alternatives
            and following.conjunction == "or"
            and (following.separator is Separator.NONE or following.kind == "equivalent")
        )
        is_other_clause = following.separator is Separator.SEMICOLON and not suffix.text.startswith(
            ";"
        )
        if (
            is_other_clause
            or not (is_collective or is_alternative)
            or any(token.kind == suffix.kind for token in term.suffixes)
        ):
            return
        yield term


def _iterate_prefix_scope(terms: list[Term], index: int, prefix: Token) -> Iterator[Term]:
    """Yield the terms that `prefix`, which precedes `terms[index]`, applies to.

    The scope ends at the next such prefix, or at a semicolon unless `prefix` introduces a list of
    clauses.
    """
    first = terms[index]
    introduces_list = prefix is not first.prefixes[-1] and (
        first.prefixes[-1].kind == "ALL" or first.prefixes[-1].text.endswith(":")
    )
    in_list = False
    yield first
    for term in terms[index + 1 :]:
        is_clause_end = term.separator is Separator.SEMICOLON and not (
            introduces_list or prefix.text.endswith(":")
        )
        is_separate = term.separator is Separator.COMMA and term.conjunction and not in_list
        if (
            is_clause_end
            or term.find_prefix(prefix.kind)
            or (is_separate and prefix.kind == "CONCURRENT_IN")
        ):
            return
        in_list = term.separator is Separator.COMMA and not term.conjunction
        yield term


def apply_quantifiers(terms: list[Term], text: str, group_terms: GroupTerms) -> list[Term]:
    """Return `terms` with each quantified list as one term. `group_terms` parses a list item."""
    terms = list(terms)
    for index in reversed(range(len(terms))):
        for prefix in reversed(terms[index].prefixes):
            if prefix.kind == "ALL":
                _apply_universal_quantifier(terms, index, prefix)
            elif prefix.kind == "COUNT":
                end, members = _split_counted_list(terms, index, prefix)
                first, last = terms[index], terms[end - 1]
                codes = {
                    course_rule.code
                    for term in terms[index:end]
                    for course_rule in list_course_rules(term.rule)
                }
                earlier_codes = {
                    course_rule.code
                    for term in terms[:index]
                    for course_rule in list_course_rules(term.rule)
                }
                if codes & earlier_codes and re.search("additional|other|further", prefix.text):
                    raise AmbiguousRuleError  # a rule cannot express that no course counts twice
                if codes:
                    rule = _make_counted_rule(prefix, [group_terms(member) for member in members])
                else:
                    rule = make_condition(text[prefix.start : last.end])
                terms[index:end] = [
                    replace(first, rule=rule, end=last.end, suffixes=last.suffixes, kind="list")
                ]
    return terms


def _make_counted_rule(prefix: Token, parts: list[Rule]) -> Rule:
    match = re.search(rf"\b({'|'.join(NUMBER_WORDS)}|\d)\b", prefix.text.lower())
    count = (NUMBER_WORDS.get(match[1]) or int(match[1])) if match else 1
    if len(parts) == 1 and isinstance(parts[0], All | AtLeast):  # "two of (A, B, C)"
        parts = list(parts[0].parts)
    if count > len(parts):
        raise AmbiguousRuleError
    return make_disjunction(parts) if count == 1 else AtLeast(count, tuple(parts))


def _apply_universal_quantifier(terms: list[Term], index: int, prefix: Token) -> None:
    """Apply "both" to a pair of `terms`; after "all of", treat each bare comma as "and"."""
    if prefix.text.lower().startswith("both"):
        if index + 1 < len(terms) and terms[index + 1].conjunction == "and":
            first, second = terms[index : index + 2]
            rule = make_conjunction([first.rule, second.rule])
            terms[index : index + 2] = [replace(first, rule=rule, end=second.end, kind="list")]
        return
    clause = list(
        takewhile(lambda term: term.separator is not Separator.SEMICOLON, terms[index + 1 :])
    )
    if not any(
        term.conjunction == "or" and term.separator and list_course_rules(term.rule)
        for term in clause
    ):
        for term in clause:
            term.conjunction = term.conjunction or "and"


def _split_counted_list(
    terms: list[Term], index: int, prefix: Token
) -> tuple[int, list[list[Term]]]:
    """Return the end index and the items of the counted list that starts at `index`."""
    clause_end = next(
        (i for i in range(index + 1, len(terms)) if terms[i].separator is Separator.SEMICOLON),
        len(terms),
    )
    if end := _find_clause_list_end(terms, index, clause_end, prefix):
        boundaries = [i for i in range(index + 1, end) if terms[i].separator is Separator.SEMICOLON]
    else:
        end, has_pairs = _find_list_end(terms, index, clause_end)
        inner = range(index + 1, end)
        is_bracketed_list = terms[index].kind == "list" and isinstance(terms[index].rule, All)
        if is_bracketed_list and inner and all(terms[i].conjunction != "or" for i in inner):
            raise AmbiguousRuleError  # in "one of (A, B), C" the count may cover A and B alone
        boundaries = [i for i in inner if not has_pairs or terms[i].conjunction != "and"]
        if any(terms[i].separator is Separator.COMMA for i in inner):  # "two of A or B, C, and D"
            last_comma = max(i for i in inner if terms[i].separator is Separator.COMMA)
            boundaries = [
                i for i in boundaries if i >= last_comma or terms[i].separator is Separator.COMMA
            ]
    return end, [
        terms[start:stop]
        for start, stop in zip([index, *boundaries], [*boundaries, end], strict=True)
    ]


def _find_clause_list_end(terms: list[Term], index: int, clause_end: int, prefix: Token) -> int:
    """Return the end index of a semicolon-separated list, or 0 if it is a single clause."""
    first = terms[index]
    is_complete = first.kind == "list" or clause_end - index > 1
    introduces_phrase = prefix is not first.prefixes[-1] or not list_course_rules(first.rule)
    is_outermost = prefix is first.prefixes[0]
    if is_complete and not (prefix.text.endswith(":") and introduces_phrase and is_outermost):
        return 0
    end, has_or = clause_end, False
    while end < len(terms):
        term = terms[end]
        if term.separator is Separator.SEMICOLON:
            if term.conjunction == "and" or (has_or and not term.conjunction):
                break
            has_or = term.conjunction == "or"
        end += 1
    if end < len(terms) and not has_or and not is_complete and not terms[end].prefixes:
        raise AmbiguousRuleError  # "one of: A; B; and C"
    return end if end > clause_end else 0


def _ends_with_pair(terms: list[Term]) -> bool:
    """Return whether "and C" belongs to the last item of "either A, or B and C"."""
    if terms[-2].separator is not Separator.COMMA:
        return False
    if len(terms) == 3 or terms[-1].omits_subject:
        return True
    if (
        len(
            {
                split_code(course_rule.code)[0]
                for term in terms[-2:]
                for course_rule in list_course_rules(term.rule)
            }
        )
        == 1
    ):
        raise AmbiguousRuleError
    return False


def _find_list_end(terms: list[Term], index: int, clause_end: int) -> tuple[int, bool]:
    """Return the end index of a list within a clause, and whether "and" joins pairs in it."""
    has_or = has_pairs = has_and = False
    end = index + 1
    for term_index in range(index + 1, clause_end):
        term = terms[term_index]
        if term.conjunction == "or":
            if term.kind == "consent":
                break
            has_or, has_pairs, end = True, has_pairs or has_and, term_index + 1
        elif term.separator is Separator.INCLUDING or term.find_prefix("COUNT"):
            break
        elif term.conjunction == "and":
            if term.separator or not list_course_rules(term.rule):
                break
            if has_or and not has_pairs and not _ends_with_pair(terms[index : term_index + 1]):
                break
            has_and = True
            if has_or:
                has_pairs, end = True, term_index + 1
        elif has_or and not any(
            later.conjunction == "or"
            and later.separator is Separator.COMMA
            and list_course_rules(later.rule)
            for later in terms[term_index:clause_end]
        ):
            break
    if has_or:
        return end, has_pairs
    for term in terms[index + 1 : clause_end]:  # "two of A, B and C"
        if not list_course_rules(term.rule) or term.find_prefix("COUNT") or terms[end - 1].suffixes:
            break
        end += 1
        if term.conjunction:
            break
    return end, False
