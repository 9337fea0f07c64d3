"""Converts a statement's tokens to terminals and parses them with requirement.lark into a rule."""

from collections.abc import Iterator
from copy import replace
from functools import cache, lru_cache, partial
from itertools import dropwhile
from pathlib import Path
from typing import Any

import lark

from syllabridge.records.rules import Condition, CourseRule, Rule, list_course_rules
from syllabridge.requirements.patterns import (
    CONDITION_START,
    CONDITIONAL_WORD,
    COURSE_REFERENCE,
    LIST_INTRODUCER,
    LIST_LABEL,
    LIST_LEAD_IN,
    NEGATION,
    classify_condition,
)
from syllabridge.requirements.precedence import group_terms, is_lab_code
from syllabridge.requirements.series import (
    Separator,
    Term,
    apply_qualifiers,
    apply_quantifiers,
    make_condition,
    make_conjunction,
    make_disjunction,
)
from syllabridge.requirements.tokenizer import (
    TEST_NAMES,
    AmbiguousRuleError,
    Token,
    contains_kind,
    get_source_text,
    merge_tokens,
)

MAX_TERM_COUNT = 150  # in one series

Connective = tuple[Separator, str]

_CONNECTIVE_KINDS = {"AND", "OR", "COMMA", "SLASH"}
_DELIMITER_KINDS = _CONNECTIVE_KINDS | {"SEMICOLON", "INCLUDING", "OPEN", "OPEN_OR", "CLOSE"}
_PREFIX_KINDS = {"COUNT", "ALL", "GRADE_IN", "CONCURRENT_IN"}
_SUFFIX_KINDS = {"GRADE", "CONCURRENT"}
_IGNORED_KINDS = {"FILLER", "REQUIRED"}
_TITLE_CONNECTIVES = {
    "of",
    "to",
    "in",
    "for",
    "the",
    "a",
    "an",
    "on",
    "with",
    "and",
    "&",
    "-",
    "–",
    ":",
}


def parse_rule(tokens: list[Token], text: str) -> Rule:
    """Return the rule for the `tokens` of one statement, or raise `AmbiguousRuleError`."""
    terminals = convert_to_terminals(tokens, text)
    tree = _parse_kinds(tuple([terminal.kind for terminal in terminals]))
    if tree is None:
        raise AmbiguousRuleError
    return _RuleBuilder(terminals, text).visit_node(tree).rule  # type: ignore[no-any-return]


@lru_cache(maxsize=1 << 12)
def _parse_kinds(kinds: tuple[str, ...]) -> lark.Tree[lark.Token] | None:
    """Return the parse tree, or None for a syntax error. Each leaf's value indexes `kinds`.

    A catalog has thousands of rules but only a few hundred sequences of kinds.
    """
    try:
        return _load_parser().parse(kinds)
    except lark.UnexpectedInput:
        return None


class _PassthroughLexer(lark.lexer.Lexer):
    """Passes the kinds of existing tokens to the Lark parser."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, kinds: tuple[str, ...]) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(kind, index) for index, kind in enumerate(kinds))


@cache
def _load_parser() -> lark.Lark:
    grammar = Path(__file__).with_name("requirement.lark").read_text(encoding="utf-8")
    return lark.Lark(grammar, parser="lalr", lexer=_PassthroughLexer)


class _RuleBuilder:
    """Has a `build_` method for each production, which receives the results of its children."""

    def __init__(self, terminals: list[Token], text: str) -> None:
        self._terminals, self._text = terminals, text

    def visit_node(self, node: lark.Tree[lark.Token] | lark.Token) -> Any:
        if isinstance(node, lark.Token):
            return self._terminals[node.value]
        return getattr(self, f"build_{node.data}")(*map(self.visit_node, node.children))

    def build_start(self, series: Term) -> Term:
        return series

    def build_series(self, first: Term, *rest: Any) -> Term:
        if len(rest) >= 2 * MAX_TERM_COUNT:
            raise AmbiguousRuleError
        terms = [first]
        for (separator, conjunction), term in zip(rest[::2], rest[1::2], strict=True):
            if (
                conjunction == "or"
                and term.find_prefix("CONCURRENT_IN")
                and term.rule == terms[-1].rule
            ):
                terms[-1].prefixes += term.prefixes if separator else []
                terms[-1].suffixes.append(replace(term.prefixes[-1], kind="CONCURRENT", text=""))
                terms[-1].suffixes += term.suffixes
                continue  # "MTH 151 or concurrent enrollment in MTH 151" is one course
            is_parallel = term.find_prefix("GRADE_IN") and any(
                other.find_prefix("GRADE_IN") for other in terms
            )
            starts_phrase = is_parallel or (conjunction == "and" and term.prefixes)
            ends_phrase = any(
                suffix.text.startswith((",", "both", "all")) for suffix in terms[-1].suffixes
            )
            term.separator = (
                max(separator, Separator.PHRASE) if starts_phrase or ends_phrase else separator
            )
            term.conjunction = conjunction
            terms.append(term)
        apply_qualifiers(terms)
        group_series = partial(group_terms, text=self._text)
        return Term(
            group_series(apply_quantifiers(terms, self._text, group_series)),
            first.start,
            terms[-1].end,
        )

    def build_separator(self, *tokens: Token) -> Connective:
        separator = max(Separator.__members__.get(token.kind, Separator.NONE) for token in tokens)
        return separator, {"AND": "and", "INCLUDING": "and", "OR": "or"}.get(tokens[-1].kind, "")

    def build_term(self, *parts: Token | Term) -> Term:
        body = next(part for part in parts if isinstance(part, Term))
        for part in parts:
            if part is body:
                continue
            if isinstance(part, Term):
                body.rule = make_disjunction([body.rule, part.rule])
            elif part.kind == "PROVISO":
                body.rule = make_conjunction([body.rule, make_condition(part.text)])
            else:
                (body.suffixes if part.kind in ("GRADE", "CONCURRENT") else body.prefixes).append(
                    part
                )
        body.start, body.end = parts[0].start, parts[-1].end
        return body

    def build_slashed(self, *parts: Any) -> Term:
        """A slash means "or", except between a lecture and its laboratory."""
        rules = [term.rule for term in parts[::2]]
        codes = [rule.code for rule in rules if isinstance(rule, CourseRule)]
        if codes and any(isinstance(rule, Condition) and rule.text.isdigit() for rule in rules):
            raise AmbiguousRuleError  # "HIS 2601/2" abbreviates a second code
        is_lab_pair = len(rules) == len(codes) == 2 and is_lab_code(*codes)
        return Term(
            (make_conjunction if is_lab_pair else make_disjunction)(rules),
            parts[0].start,
            parts[-1].end,
        )

    def build_course(self, token: Token) -> Term:
        rule = make_disjunction(map(CourseRule, token.codes))
        return Term(rule, token.start, token.end, omits_subject=token.text[0].isdigit())

    def build_condition(self, token: Token) -> Term:
        if token.text.isdigit() and len(token.text) > 2:  # a course number with no subject
            raise AmbiguousRuleError
        return Term(
            make_condition(token.text), token.start, token.end, kind=classify_condition(token.text)
        )

    def build_named_series(self, name: Token, _: Token, series: Term, close: Token) -> Term:
        is_topic = len(name.text.split()) <= 5 and not classify_condition(name.text)
        if not is_topic or CONDITIONAL_WORD.search(name.text) or not list_course_rules(series.rule):
            raise AmbiguousRuleError
        return Term(series.rule, name.start, close.end)

    def build_bracket(self, opening: Token, series: Term, close: Token) -> Term:
        return Term(series.rule, opening.start, close.end, kind="list")

    build_substitute = build_bracket


def convert_to_terminals(tokens: list[Token], text: str) -> list[Token]:
    """Merge each run of words in `tokens` into one condition terminal.

    Raise `AmbiguousRuleError` if the words could change the role of a course.
    """
    terminals: list[Token] = []
    segment: list[Token] = []
    for token in _remove_course_titles(tokens):
        if token.kind in _DELIMITER_KINDS:
            if token.kind == "OPEN":  # "must have passed Mapping (GEO 101)"
                segment = list(dropwhile(lambda item: item.kind == "FILLER", segment))
            _append_term(terminals, _convert_segment(segment, text), text)
            terminals.append(token)
            segment = []
        else:
            segment.append(token)
    _append_term(terminals, _convert_segment(segment, text), text)
    _check_conditions(terminals)
    return terminals


def _check_conditions(terminals: list[Token]) -> None:
    """Raise if a condition negates a course in its clause, or labels the courses after it."""
    has_label = has_negation = has_course = False
    for index, token in enumerate(terminals):
        if token.kind == "SEMICOLON":
            has_negation = has_course = False
            has_label = has_label and _is_label(terminals[0])
        elif token.kind == "COURSE":
            has_course = True
            if has_label:
                raise AmbiguousRuleError
        elif token.kind in ("PROSE", "PROVISO"):
            has_label |= _is_label(token)
            has_negation |= bool(NEGATION.search(token.text))
            following = [item.kind for item in terminals[index + 1 : index + 3]]
            if following == ["COMMA", "COURSE"] and LIST_LEAD_IN.search(token.text):
                raise AmbiguousRuleError
            if has_course and "the other" in token.text:  # "A or B, the other concurrently"
                raise AmbiguousRuleError
        if has_negation and has_course:
            raise AmbiguousRuleError


def _is_label(token: Token) -> bool:
    return token.kind == "PROSE" and bool(LIST_LABEL.search(token.text))


def _remove_course_titles(tokens: list[Token]) -> list[Token]:
    """Remove the capitalized words that follow a code: "ACC 101 Money and Banking"."""
    kept: list[Token] = []
    resume_index = 0
    for index, token in enumerate(tokens):
        if index < resume_index:
            continue
        kept.append(token)
        if token.kind != "COURSE":
            continue
        for lookahead in range(index + 1, len(tokens)):
            word = tokens[lookahead]
            is_first = lookahead == index + 1
            if word.kind == "WORD" and word.text[0].isupper():
                if NEGATION.match(word.text):
                    break
                if tokens[lookahead - 1].kind == "AND" and CONDITION_START.match(
                    " ".join(item.text for item in tokens[lookahead : lookahead + 3])
                ):
                    break
                if is_first and classify_condition(word.text) in ("consent", "admission"):
                    break
                resume_index = lookahead + 1
            elif word.text.isdigit() and len(word.text) == 1 and resume_index == lookahead:
                resume_index = lookahead + 1
            elif word.text not in _TITLE_CONNECTIVES or (is_first and word.text not in "-–:"):
                break
    return kept


def _convert_segment(segment: list[Token], text: str) -> list[Token]:
    """Convert the tokens between two delimiters to terminals."""
    if not contains_kind(segment, "WORD"):
        return [token for token in segment if token.kind not in _IGNORED_KINDS]
    course = next((index for index, token in enumerate(segment) if token.kind == "COURSE"), None)
    if course is None:
        return _convert_condition(segment, text)
    before, after = segment[:course], segment[course + 1 :]
    if COURSE_REFERENCE.search(get_source_text(before, text)):
        return [merge_tokens("PROSE", segment, text)]
    if contains_kind(before, "WORD"):  # "45 credits with a C in MTH 151", "majors with MTH 151"
        prefix = next(
            (i for i, item in enumerate(before) if item.text.lower().startswith("with")), 0
        )
        rest = before[prefix + (before[prefix].kind == "WORD") :]
        if (
            not prefix
            or contains_kind(rest, "WORD")
            or not classify_condition(get_source_text(before[:prefix], text))
        ):
            raise AmbiguousRuleError
        connective = Token("INCLUDING", before[prefix].start, before[prefix].start, "")
        return [
            merge_tokens("PROSE", before[:prefix], text),
            connective,
            *_convert_segment([*rest, *segment[course:]], text),
        ]
    word = next(index for index, token in enumerate(after) if token.kind == "WORD")
    proviso = get_source_text(after[word:], text)
    if (
        not proviso.startswith(("with ", "by "))
        or contains_kind(after, "COURSE")
        or CONDITIONAL_WORD.search(proviso)
    ):
        raise AmbiguousRuleError
    return [
        *_convert_segment(segment[: course + 1 + word], text),
        merge_tokens("PROVISO", after[word + 1 :], text),
    ]


def _convert_condition(segment: list[Token], text: str) -> list[Token]:
    """Merge `segment` into one PROSE token. Keep its prefixes, which may apply to later courses."""
    start = next(
        i for i, token in enumerate(segment) if token.kind not in _PREFIX_KINDS | _IGNORED_KINDS
    )
    prefixes = [token for token in segment[:start] if token.kind in _PREFIX_KINDS]
    body_start = max(
        (i + 1 for i in range(start) if segment[i].kind in ("COUNT", "ALL")), default=0
    )
    end = len(segment)
    while segment[end - 1].kind in _SUFFIX_KINDS | _IGNORED_KINDS:
        end -= 1
    # In "A or equivalent with a B", the qualifier is also that of A.
    if classify_condition(get_source_text(segment[body_start:end], text)) != "equivalent":
        end = len(segment)
    suffixes = [token for token in segment[end:] if token.kind in _SUFFIX_KINDS]
    return [*prefixes, merge_tokens("PROSE", segment[body_start:end], text), *suffixes]


def _append_term(terminals: list[Token], term: list[Token], text: str) -> None:
    connective = len(terminals)
    while connective and terminals[connective - 1].kind in _CONNECTIVE_KINDS | {"SEMICOLON"}:
        connective -= 1
    connectives = {token.kind for token in terminals[connective:]}
    if (
        term
        and connective
        and all(token.kind in _SUFFIX_KINDS for token in term)
        and not connectives & {"OR"}
    ):
        # ", with a grade of C" qualifies the list before it, and is not an item of it.
        for token in term:
            token.text = "".join(item.text for item in terminals[connective:]) + token.text
        del terminals[connective:]
    elif (
        len(term) == 1
        and connective
        and term[0].kind == terminals[connective - 1].kind == "PROSE"
        and "SEMICOLON" not in connectives
        and _continues_condition(
            terminals[connective - 1].text, term[0].text, "COMMA" in connectives
        )
    ):
        term = [merge_tokens("PROSE", [terminals[connective - 1], term[0]], text)]
        del terminals[connective - 1 :]
    terminals += term


def _continues_condition(first: str, second: str, has_comma: bool) -> bool:
    """Return whether `first` and `second` are one condition: "junior or senior standing"."""
    kind = classify_condition(first)
    if kind == "standing" == classify_condition(second) and first.isalpha():
        return True
    if second.lower() in ("higher", "above", "better", "more"):
        return True
    if (
        CONDITION_START.match(second)
        or second.partition(" ")[0] in TEST_NAMES
        or kind == "equivalent"
    ):
        return False
    is_name = kind == "admission" and first.split()[-1].istitle() and second[0].isupper()
    if is_name and not classify_condition(second):  # "enrollment in Health, Sport and Leisure"
        return True
    return not has_comma or bool(LIST_INTRODUCER.search(first))
