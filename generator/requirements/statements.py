"""Splits a sentence into statements, each with a role such as required, recommended or excluded."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from syllabridge.requirements.patterns import (
    CONDITIONAL_WORD,
    EXCEPTION,
    EXCLUSION,
    GRADE_VALUE,
    INDEPENDENT_CLAUSE,
    NEGATION,
    classify_condition,
    compile_pattern,
)
from syllabridge.requirements.tokenizer import (
    AmbiguousRuleError,
    Token,
    contains_kind,
    get_source_text,
    merge_tokens,
)

MAX_NESTING_DEPTH = 12  # brackets within brackets

_EXAMPLE = compile_pattern(r"e\.g\b|such_as|for_example")
# A course before a negation may be a prerequisite, unless the clause matches one of these two.
_EXCLUSION_SUBJECT = compile_pattern(
    r"""(?!.*\bbut\b)(?:(?:[\w-]+_){0,2}credit\b|if\b
    |(?:[\w-]+_){0,2}(?:students?|those|anyone)_(?:with|who|having|\w+ing)\b)"""
)
_MUTUAL_EXCLUSION = compile_pattern(
    r"\bboth\b|mutually|precludes|\bfor_credit_(?:after|by|if)|\bis_not_open_to_students_w"
)
_ITEM_LABELS = {f"{label})" for label in (*"abcdef123456", "i", "ii", "iii", "iv")}
_TERM_END_KINDS = {"COURSE", "WORD", "CLOSE", "GRADE", "CONCURRENT", "REQUIRED"}


class Role(Enum):
    REQUIRED = auto()
    EITHER = auto()  # "prerequisite or corequisite"
    COREQUISITE = auto()
    RECOMMENDED = auto()
    EXCLUDED = auto()
    CONCURRENCY = auto()  # "MTH 151 may be taken concurrently"
    SUBSTITUTION = auto()  # "MTH 155 may be substituted for MTH 151"


class Statement(Struct, frozen=True):
    role: Role
    tokens: list[Token]
    text: str  # the whole sentence, which the tokens point into
    has_heading: bool = False

    @property
    def source_text(self) -> str:
        return get_source_text(self.tokens, self.text)


def split_statements(tokens: list[Token], text: str, role: Role) -> Iterator[Statement]:
    """Yield the statements of the sentence `text`. `role` applies where there is no heading."""
    try:
        tokens, parentheticals = extract_parentheticals(tokens, text)
    except AmbiguousRuleError:
        if contains_kind(tokens, "COURSE"):
            raise
        tokens, parentheticals = [merge_tokens("WORD", tokens, text)], []
    if tokens and tokens[0].kind == "OPEN" and len(_find_top_level_indices(tokens)) == 1:
        tokens = tokens[1:-1]
    for part in (tokens, *parentheticals):
        for heading, section in _split_sections(part):
            yield from _split_clauses(
                section, text, heading or role, has_heading=heading is not None
            )


def _find_top_level_indices(tokens: list[Token]) -> list[int]:
    """Return the indices of `tokens` outside all brackets. A bracket counts at its close."""
    depth, indices = 0, []
    for index, token in enumerate(tokens):
        depth += (token.kind in ("OPEN", "OPEN_OR")) - (token.kind == "CLOSE")
        if depth == 0:
            indices.append(index)
    return indices


def _split_sections(tokens: list[Token]) -> Iterator[tuple[Role | None, list[Token]]]:
    heading, start = None, 0
    for index in _find_top_level_indices(tokens):
        token = tokens[index]
        if not token.kind.startswith("HEAD_"):
            continue
        if token.text.lower().startswith("restriction") and contains_kind(
            tokens[index + 1 : index + 2], "COURSE"
        ):
            raise AmbiguousRuleError  # some catalogs list exclusions under this heading
        if index and tokens[index - 1].kind == "OR":  # "MTH 150 or corequisite: MTH 151"
            token.kind = "FILLER" if token.kind == "HEAD_REQUIRED" else "CONCURRENT_IN"
            continue
        if index:
            yield heading, _strip_separators(tokens[start:index])
        heading, start = Role[token.kind.removeprefix("HEAD_")], index + 1
    yield heading, _strip_separators(tokens[start:])


def _strip_separators(tokens: list[Token]) -> list[Token]:
    kept = [
        index
        for index, token in enumerate(tokens)
        if token.kind not in ("COMMA", "SEMICOLON", "AND") and token.text not in ".:-–—"
    ]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def _split_clauses(
    tokens: list[Token], text: str, role: Role, has_heading: bool
) -> Iterator[Statement]:
    """Yield the semicolon-separated list as one statement, then each independent clause."""
    if not tokens or role in (Role.RECOMMENDED, Role.EXCLUDED):
        yield Statement(role, tokens, text, has_heading)
        return
    boundaries = [
        index for index in _find_top_level_indices(tokens) if tokens[index].kind == "SEMICOLON"
    ]
    kept: list[list[Token]] = []
    other_statements: list[Statement] = []
    for start, end in zip([0, *boundaries], [*boundaries, len(tokens)], strict=True):
        clause = tokens[start:end]
        body = _strip_separators(clause)
        follows_exclusion = other_statements and other_statements[-1].role is Role.EXCLUDED
        if (
            follows_exclusion
            and body
            and body[0].kind == "COURSE"
            and not contains_kind(body, "WORD", "REQUIRED", "RECOMMENDED")
        ):
            raise AmbiguousRuleError  # "no credit after A; B" may require or exclude B
        if contains_kind(clause, "RECOMMENDED"):
            required, recommended = _split_recommendation(clause)
            while not required and kept and _has_partial_subject(recommended):
                recommended = kept.pop() + recommended
            kept += [required] if required else []
            other_statements.append(Statement(Role.RECOMMENDED, recommended, text))
        elif contains_kind(clause, "SUBSTITUTES") and contains_kind(clause, "COURSE"):
            other_statements.append(Statement(Role.SUBSTITUTION, body, text))
        elif contains_kind(clause, "COURSE") and _is_exclusion(body, text):
            other_statements.append(Statement(Role.EXCLUDED, body, text))
        elif _allows_concurrency(body) and (start or not has_heading or role is Role.COREQUISITE):
            other_statements.append(
                Statement(Role.CONCURRENCY, body, text, role is Role.COREQUISITE)
            )
        elif start and body and _is_independent_clause(get_source_text(body, text)):
            other_statements.append(Statement(role, body, text))
        elif body:
            kept.append(clause)
    if kept:
        yield Statement(
            role,
            _strip_separators([token for clause in kept for token in clause]),
            text,
            has_heading,
        )
    yield from other_statements


def _is_independent_clause(clause: str) -> bool:
    return not clause.startswith("or ") and bool(
        INDEPENDENT_CLAUSE.match(clause) or EXCEPTION.match(clause)
    )


def _is_exclusion(tokens: list[Token], text: str) -> bool:
    """Return whether the clause denies credit. Raise if a course list precedes the denial."""
    if not (match := EXCLUSION.search(get_source_text(tokens, text))):
        return False
    offset = tokens[0].start + match.start()
    if not any(token.start <= offset < token.end for token in tokens):
        return False  # in a phrase or parenthetical that is already interpreted
    before = [token for token in tokens if token.end <= offset]
    if contains_kind(before, "COURSE"):
        is_new_clause = before[-1].kind in ("COMMA", "OPEN", "AND") or before[-1].text == "but"
        source_text = get_source_text(tokens, text)
        if not _EXCLUSION_SUBJECT.match(source_text) and (
            is_new_clause or not _MUTUAL_EXCLUSION.search(source_text)
        ):
            raise AmbiguousRuleError
    return True


def _allows_concurrency(tokens: list[Token]) -> bool:
    if len(tokens) < 2 or tokens[-1].kind != "CONCURRENT" or tokens[-2].kind in ("COMMA", "GRADE"):
        return False
    if tokens[-1].text.startswith("May"):  # an export's flag on the last course alone
        return False
    return tokens[-1].text.lower().startswith(("may", "can", "must")) and tokens[0].kind != "OR"


def _has_partial_subject(recommended: list[Token]) -> bool:
    """Return whether a plural verb also covers the previous clause: "A; B are recommended"."""
    verb = next(token for token in recommended if token.kind == "RECOMMENDED")
    nouns = [token for token in recommended if token.kind in ("COURSE", "WORD")]
    return verb.text.startswith("are") and len(nouns) == 1 and nouns[0].kind == "COURSE"


def _strip_trailing_separators(tokens: list[Token]) -> list[Token]:
    body = _strip_separators(tokens)
    return tokens[: tokens.index(body[-1]) + 1] if body else []


def _has_unpunctuated_clause(clause: list[Token], verb: int) -> bool:
    """Detect a prerequisite before advice: "A - B is helpful", "A You are advised to take B"."""
    subject, predicate = clause[:verb], clause[verb + 1 :]
    if any(
        left.codes and dash.text in ("-", "–", "—") and right.codes
        for left, dash, right in zip(subject, subject[1:], subject[2:], strict=False)
    ):
        return True
    return (
        contains_kind(subject[:1], "COURSE")
        and subject[-1].kind == "WORD"
        and contains_kind(predicate, "COURSE")
        and predicate[0].text in ("to", "that")
    )


def _split_recommendation(clause: list[Token]) -> tuple[list[Token], list[Token]]:
    """Split `clause` into its required tokens and its recommended tokens."""
    verb = next(index for index, token in enumerate(clause) if token.kind == "RECOMMENDED")
    is_concession = clause[0].text.lower() in ("although", "though", "while")
    if is_concession and not contains_kind(clause[:verb], "COURSE"):
        return [], clause  # "Although not required, it is recommended that ..."
    next_kind = clause[verb + 1].kind if verb + 1 < len(clause) else ""
    if clause[verb].text.lower().startswith("it ") or (
        next_kind == "COURSE" and " " not in clause[verb].text
    ):  # "A It is recommended that B", "A Recommended B"
        return _strip_trailing_separators(clause[:verb]), clause[verb:]
    for index in reversed(range(verb)):
        token = clause[index]
        if token.kind == "REQUIRED":
            return clause[: index + 1], clause[index + 1 :]
        if token.text.lower() in ("with", "but", "though", "although") and contains_kind(
            clause[:index], "COURSE"
        ):
            return clause[:index], clause[index:]
    if contains_kind(clause[verb:], "REQUIRED") and contains_kind(clause[verb:], "COURSE"):
        raise AmbiguousRuleError
    if _has_unpunctuated_clause(clause, verb):
        raise AmbiguousRuleError
    commas = [index for index in range(verb) if clause[index].kind == "COMMA"]
    before_comma = clause[: commas[-1]] if commas else []
    words = " ".join(token.text for token in before_comma)
    is_condition = classify_condition(words) or words.endswith(("credits", "units", "hours"))
    if is_condition and clause[verb].text.startswith("is") and commas[-1] == verb - 2:
        return before_comma, clause[commas[-1] :]  # "Junior standing, A is recommended"
    if not contains_kind(before_comma, "COURSE"):
        if clause[verb].text.startswith("is") and any(
            (left.kind, connective.kind, right.kind) == ("COURSE", "AND", "WORD")
            for left, connective, right in zip(clause, clause[1:], clause[2:verb], strict=False)
        ):
            raise AmbiguousRuleError  # "A and some programming is helpful"
        return [], clause
    last = commas[-1]
    rest = clause[last + 1 : verb]
    if not rest and contains_kind(clause[verb:], "COURSE"):  # "A, recommended B"
        return clause[:last], clause[last:]
    singular = clause[verb].text.startswith("is") and not contains_kind(rest, "AND", "OR")
    if rest and singular:  # "A, B is recommended"
        return clause[:last], clause[last:]
    if len(commas) == len(rest) == 1 and clause[verb].text.startswith("are") and rest[0].codes:
        return [], clause  # "A, B are recommended"
    if rest and (
        not contains_kind(rest, "AND", "OR") or (len(commas) == 1 and rest[0].kind == "AND")
    ):
        raise AmbiguousRuleError
    return [], clause


def extract_parentheticals(tokens: list[Token], text: str) -> tuple[list[Token], list[list[Token]]]:
    """Return `tokens` with only grouping brackets left, and the independent parentheticals."""
    stack: list[list[Token]] = [[]]
    parentheticals: list[list[Token]] = []
    for token in _bracket_labeled_items(tokens):
        if token.kind == "OPEN":
            stack.append([token])
        elif token.kind != "CLOSE":
            stack[-1].append(token)
        elif len(stack) == 1:
            raise AmbiguousRuleError
        else:
            bracket = [*stack.pop(), token]
            if [item.kind for item in bracket[1:-1]] == ["RECOMMENDED"] and contains_kind(
                tokens, "OR"
            ):
                continue  # "A (preferred) or B" still requires one of them
            stack[-1] += _interpret_bracket(bracket, stack[-1], parentheticals, text)
        if len(stack) > MAX_NESTING_DEPTH:
            raise AmbiguousRuleError
    if len(stack) > 1:
        raise AmbiguousRuleError
    return stack[0], parentheticals


def _bracket_labeled_items(tokens: list[Token]) -> list[Token]:
    """Replace each label in "(a) A and B or (b) C" with brackets around its item."""
    labels = [
        index
        for index in range(len(tokens) - 2)
        if tokens[index].text == "("
        and "".join(item.text for item in tokens[index:][1:3]) in _ITEM_LABELS
    ]
    if len(labels) < 2 or tokens[labels[0] + 1].text not in ("a", "1", "i"):
        return tokens
    semicolons = (i for i in range(labels[-1], len(tokens)) if tokens[i].kind == "SEMICOLON")
    ends = [*labels[1:], next(semicolons, len(tokens))]
    result = tokens[: labels[0]]
    for start, end in zip(labels, ends, strict=True):
        last = end
        while tokens[last - 1].kind in ("AND", "OR", "COMMA", "SEMICOLON"):
            last -= 1
        close = Token("CLOSE", tokens[last - 1].end, tokens[last - 1].end, ")")
        result += [tokens[start], *tokens[start + 3 : last], close, *tokens[last:end]]
    return result + tokens[ends[-1] :]


def _interpret_bracket(
    bracket: list[Token], preceding: list[Token], parentheticals: list[list[Token]], text: str
) -> list[Token]:
    """Return the tokens that replace `bracket`. Append an independent one to `parentheticals`."""
    inner = [token for token in bracket[1:-1] if token.text != "."]
    source_text = get_source_text(inner, text)
    if not inner:
        return []
    if contains_kind(inner, "RECOMMENDED", "HEAD_RECOMMENDED", "HEAD_EXCLUDED"):
        if len(inner) > 1:
            parentheticals.append(inner)
            return []
        if sum(token.kind == "COURSE" for token in preceding) > 1:
            raise AmbiguousRuleError
        return inner
    for token in inner:
        if token.kind in ("HEAD_COREQUISITE", "HEAD_EITHER"):
            token.kind = "CONCURRENT_IN"
    if not preceding and inner[0].kind == "HEAD_REQUIRED":
        return inner
    is_qualifier = inner[0].kind in ("GRADE", "CONCURRENT") and not contains_kind(inner, "COURSE")
    if not preceding or not (is_qualifier or preceding[-1].kind in _TERM_END_KINDS):
        return [bracket[0], *inner, bracket[-1]]
    if inner[0].kind == "OR":
        return [merge_tokens("OPEN_OR", [bracket[0], inner[0]], text), *inner[1:], bracket[-1]]
    if contains_kind(inner, "COURSE") and not _EXAMPLE.match(source_text):
        if inner[-1].kind == "CONCURRENT" or inner[0].kind == "CONCURRENT_IN":
            parentheticals.append(inner)
            return []
        return [bracket[0], *inner, bracket[-1]]
    if qualifiers := [token for token in inner if token.kind in ("GRADE", "CONCURRENT")]:
        if len(qualifiers) == 1 and inner[0].kind == "WORD" and inner[-1].kind == "CONCURRENT":
            parentheticals.append(inner)  # "(MATH courses may be taken concurrently)"
            return []
        return [
            Token(qualifier.kind, bracket[0].start, bracket[-1].end, f"({qualifier.text})")
            for qualifier in qualifiers
        ]
    if not re.fullmatch(r"\d\.\d+", source_text) and re.fullmatch(
        GRADE_VALUE, source_text
    ):  # "(1.5)" is credits
        return [merge_tokens("GRADE", bracket, text)]
    is_title = all(word[0].isupper() for word in source_text.split() if len(word) > 3)
    is_conditional = NEGATION.search(source_text) or (
        CONDITIONAL_WORD.search(source_text) and not is_title
    )
    if is_conditional or (
        preceding[-1].kind == "WORD" and not re.fullmatch(r"\d\.\d+", source_text)
    ):
        return [merge_tokens("WORD", bracket, text)]
    return []  # a title, or a number of credits
