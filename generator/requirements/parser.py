"""Parses all of a course's requirement sentences into one `Requirement`."""

import re
from collections.abc import Collection, Iterator, Sequence
from copy import replace
from dataclasses import dataclass, field
from itertools import pairwise, starmap, takewhile

from syllabridge.records.rules import (
    All,
    Condition,
    CourseRule,
    Requirement,
    Rule,
    list_conditions,
    list_course_rules,
)
from syllabridge.requirements.codes import normalize_code, split_code
from syllabridge.requirements.grammar import MAX_TERM_COUNT, parse_rule
from syllabridge.requirements.patterns import (
    ADVISORY_WORD,
    CONCURRENCY_FOOTNOTE,
    DOUBLE_NEGATIVE,
    EXCEPTION,
    EXCLUSION,
    MANDATORY_WORD,
    NEGATION,
    NO_REQUIREMENT,
    REPLACEMENT,
    WAIVER,
    classify_condition,
)
from syllabridge.requirements.series import (
    make_condition,
    make_conjunction,
    make_disjunction,
    map_courses,
)
from syllabridge.requirements.statements import Role, Statement, split_statements
from syllabridge.requirements.tokenizer import (
    FORMER_CODE_NOTE,
    AmbiguousRuleError,
    Token,
    contains_kind,
    find_sentence_spans,
    reclassify_test_scores,
    tokenize_sentence,
)

MAX_TEXT_LENGTH = 4000  # characters; longer text is not parsed

_SAME_TERM = re.compile(r"(?i)(?<!or )\b(?:concurrent|simultaneous|same (?:term|time))")
_LIST_HEADING = re.compile(r"(?i)(?:recommend|suggest|advisor|anti-?req|exclu)[\w ()]*:")


def parse_requirement(
    text: str, corequisites: str = "", *, subjects: Collection[str] = (), codes: Sequence[str] = ()
) -> Requirement:
    """Parse a course's prerequisite `text` and its `corequisites` column.

    `subjects` are the catalog's subject codes in uppercase, and `codes` are the course's own. Both
    are optional and reduce ambiguity. An ambiguous sentence becomes an unsure condition. The rule
    is None if no clear sentence requires a course, or if the ambiguous one could replace it.
    """
    text, corequisites = (
        "" if NO_REQUIREMENT.match(column.strip()) else column for column in (text, corequisites)
    )
    heading = "" if re.match("(?i)co-?req", corequisites) else "Corequisite: "
    display_text = "\n".join(filter(None, [text.strip(), corequisites and heading + corequisites]))
    builder = _RequirementBuilder(
        {normalize_code(code) for code in codes},
        is_unambiguous=len(display_text) <= MAX_TEXT_LENGTH,
    )
    if builder.is_unambiguous:
        default_subject = split_code(codes[0])[0] if codes and " " in codes[0] else ""
        for source, role in ((text, Role.REQUIRED), (corequisites, Role.COREQUISITE)):
            builder.add_text(source, role, subjects, default_subject)
    return builder.build_requirement(display_text)


def list_candidate_codes(text: str) -> list[str]:
    """Return the codes that an unsure `text` may require: those in sentences with no negation."""
    return [
        code
        for sentence in _split_sentences(text)
        if not (NEGATION.search(sentence) or EXCLUSION.search(sentence))
        for token in takewhile(
            lambda token: token.kind != "HEAD_EXCLUDED", tokenize_sentence(sentence, (), "")
        )
        for code in token.codes
    ]


@dataclass
class _RequirementBuilder:
    """Accumulates statements into the fields of a `Requirement`."""

    own_codes: set[str]
    is_unambiguous: bool
    rule: Rule = field(default_factory=All)
    corequisite: Rule = field(default_factory=All)
    recommended: list[CourseRule] = field(default_factory=list)
    excluded: list[CourseRule] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)  # sentences
    course_mentions: list[tuple[str, list[Token]]] = field(default_factory=list)  # by sentence

    def add_text(
        self, text: str, role: Role, subjects: Collection[str], default_subject: str
    ) -> None:
        sentences = [
            sentence
            for sentence in _split_sentences(_expand_footnote(text))
            if not NO_REQUIREMENT.match(sentence)
        ]
        tokenized = [
            tokenize_sentence(sentence, subjects, default_subject) for sentence in sentences
        ]
        reclassify_test_scores(tokenized, subjects)
        if any(starmap(_has_detached_list, pairwise(tokenized))):
            self.is_unambiguous = False
        for sentence, tokens in zip(sentences, tokenized, strict=True):
            if self.unsure and tokens and tokens[0].kind == "OR":
                self.is_unambiguous = False
            if self.rule != All() and (waiver := WAIVER.match(sentence)):
                consent = re.sub(r" (?:is|will be) (?:required|needed)\W*$", "", waiver["consent"])
                self.rule = make_disjunction([self.rule, make_condition(consent)])
                continue
            previous_rule = self.rule
            try:
                for statement in split_statements(tokens, sentence, role):
                    self._add_statement(statement)
            except AmbiguousRuleError:
                self.rule = previous_rule
                self.unsure.append(sentence)
                if contains_kind(tokens[:1], "OR") or _could_replace_rule(tokens, sentence):
                    self.is_unambiguous = False
            else:
                self.course_mentions.append((sentence, [token for token in tokens if token.codes]))

    def build_requirement(self, text: str) -> Requirement:
        rule: Rule | None = self.rule
        if not self.is_unambiguous or (self.unsure and not list_course_rules(rule)):
            rule = None
        elif self.unsure:
            conditions = (Condition(sentence, "unsure") for sentence in self.unsure)
            rule = make_conjunction([self.rule, *conditions])
        required = {course_rule.code for course_rule in list_course_rules(rule)}
        requirement = Requirement(
            text,
            rule,
            self.corequisite,
            tuple(dict.fromkeys(self.recommended)),
            tuple(dict.fromkeys(item for item in self.excluded if item.code not in required)),
        )
        unread = () if rule is None else self._list_unread_sentences(requirement)
        return replace(requirement, unread=unread) if unread else requirement

    def _list_unread_sentences(self, requirement: Requirement) -> tuple[str, ...]:
        """Return the text around each code that is nowhere in `requirement`, so none is lost."""
        rules = All((requirement.rule or All(), requirement.corequisite))
        course_rules = (*list_course_rules(rules), *requirement.recommended, *requirement.excluded)
        known_codes = {course_rule.code for course_rule in course_rules}
        unread = []
        for sentence, tokens in self.course_mentions:
            if "(" in sentence:
                unread += [
                    note for note in FORMER_CODE_NOTE.findall(sentence) if re.search(r"\d", note)
                ]
            for token in tokens:
                if known_codes.issuperset(token.codes) or not self._list_other_courses([token]):
                    continue
                if not any(token.text in condition.text for condition in list_conditions(rules)):
                    unread.append(_find_enclosing_text(sentence, token))
        return tuple(dict.fromkeys(unread))

    def _add_statement(self, statement: Statement) -> None:
        if NO_REQUIREMENT.match(statement.source_text):
            return
        match statement.role:
            case Role.RECOMMENDED:
                self.recommended += self._list_other_courses(statement.tokens)
            case Role.EXCLUDED:
                self._add_exclusions(statement)
            case Role.CONCURRENCY:
                self._allow_concurrency(statement)
            case Role.SUBSTITUTION:
                self._add_substitution(statement)
            case Role.COREQUISITE:
                try:
                    self.corequisite = self._extend_rule(self.corequisite, statement)
                except AmbiguousRuleError:
                    self.corequisite = make_conjunction(
                        [self.corequisite, Condition(statement.source_text, "unsure")]
                    )
            case _:
                self.rule = self._extend_rule(self.rule, statement)

    def _list_other_courses(self, tokens: list[Token]) -> list[CourseRule]:
        codes = [code for token in tokens for code in token.codes]
        return [CourseRule(code) for code in codes if normalize_code(code) not in self.own_codes]

    def _extend_rule(self, rule: Rule, statement: Statement) -> Rule:
        """Return `rule` with `statement` added as a conjunct or an alternative, unless advisory."""
        tokens, source_text = statement.tokens, statement.source_text
        is_alternative = tokens[0].kind == "OR" and len(tokens) > 1
        is_additional = not statement.has_heading and not is_alternative and rule != All()
        if (
            is_additional
            and not contains_kind(tokens, "COURSE")
            and (_is_advisory(source_text) or not _is_mandatory(source_text))
        ):
            return rule
        try:
            added = parse_rule(tokens[is_alternative:], statement.text)
        except AmbiguousRuleError:
            if not self._list_other_courses(tokens):
                added = make_condition(source_text)
            elif (
                is_additional and _is_advisory(source_text) and not REPLACEMENT.search(source_text)
            ):
                return rule
            else:
                raise
        if not list_course_rules(added) and not _is_plain_list(added):
            added = make_condition(statement.text[tokens[is_alternative].start : tokens[-1].end])
        if statement.role is Role.EITHER:
            added = map_courses(added, lambda course_rule: replace(course_rule, concurrent=True))
        return (
            make_disjunction([rule, added])
            if is_alternative and rule != All()
            else make_conjunction([rule, added])
        )

    def _add_exclusions(self, statement: Statement) -> None:
        if not (tokens := statement.tokens):
            return
        if DOUBLE_NEGATIVE.search(statement.source_text):
            raise AmbiguousRuleError
        if timing := _SAME_TERM.search(statement.text, tokens[0].start, tokens[-1].end):
            if tokens[0].kind == "COURSE" or not any(
                token.codes and token.start > timing.start() for token in tokens
            ):
                raise AmbiguousRuleError  # the courses before it may be prerequisites
            return  # prohibits taking them in one term, not taking both
        # In "both A and either B or C", B excludes A and not C.
        sides = [index for index, token in enumerate(tokens) if token.kind == "AND"]
        if len(sides) == 1 and contains_kind(tokens, "OR"):
            for side in (tokens[: sides[0]], tokens[sides[0] :]):
                if any(
                    normalize_code(code) in self.own_codes for token in side for code in token.codes
                ):
                    tokens = [token for token in tokens if token not in side]
        self.excluded += self._list_other_courses(tokens)

    def _allow_concurrency(self, statement: Statement) -> None:
        """Mark the courses that `statement` names as concurrent. Require them if they are new."""
        named_codes = {code for token in statement.tokens for code in token.codes}
        token_texts = {token.text for token in statement.tokens}

        def mark_concurrent(course_rule: CourseRule) -> CourseRule:
            is_selected = (
                course_rule.code in named_codes
                if named_codes
                else split_code(course_rule.code)[0] in token_texts
            )
            return replace(course_rule, concurrent=True) if is_selected else course_rule

        known_codes = {
            course_rule.code
            for course_rule in list_course_rules(self.rule) + list_course_rules(self.corequisite)
        }
        self.rule = map_courses(self.rule, mark_concurrent)
        if self._list_other_courses(statement.tokens) and not named_codes & known_codes:
            added = map_courses(parse_rule(statement.tokens, statement.text), mark_concurrent)
            if statement.has_heading:
                self.corequisite = make_conjunction([self.corequisite, added])
            else:
                self.rule = make_conjunction([self.rule, added])

    def _add_substitution(self, statement: Statement) -> None:
        tokens = statement.tokens
        verb = next(index for index, token in enumerate(tokens) if token.kind == "SUBSTITUTES")
        substitute = parse_rule(tokens[:verb], statement.text)
        replaced = self._list_other_courses(tokens[verb:])
        codes = {course_rule.code for course_rule in replaced}
        if not codes & {
            course_rule.code for course_rule in list_course_rules(self.rule)
        } or contains_kind(tokens[verb:], "AND"):
            raise AmbiguousRuleError
        if len(list_course_rules(self.rule)) * len(list_course_rules(substitute)) > MAX_TERM_COUNT:
            raise AmbiguousRuleError
        self.rule = map_courses(
            self.rule,
            lambda course_rule: (
                make_disjunction([course_rule, substitute])
                if course_rule.code in codes
                else course_rule
            ),
        )


def _is_advisory(text: str) -> bool:
    is_optional = ADVISORY_WORD.search(text) or EXCEPTION.match(text)
    return bool(is_optional) and not re.search(r"\bmust\b", text)


def _is_mandatory(text: str) -> bool:
    return bool(MANDATORY_WORD.search(text) or classify_condition(text))


def _find_enclosing_text(sentence: str, token: Token) -> str:
    """Return the parenthetical that contains `token`, or else the whole `sentence`."""
    brackets = re.finditer(r"\([^()]*\)", sentence)
    return next(
        (match[0] for match in brackets if match.start() < token.start < match.end()), sentence
    )


def _has_detached_list(tokens: list[Token], next_tokens: list[Token]) -> bool:
    """Return whether a count, as in "one of the following.", may cover the next sentence."""
    return (
        any(token.kind == "COUNT" and "following" in token.text for token in tokens)
        and not contains_kind(tokens, "COURSE")
        and contains_kind(next_tokens, "COURSE")
    )


def _could_replace_rule(tokens: list[Token], sentence: str) -> bool:
    return contains_kind(tokens, "SUBSTITUTES") or bool(REPLACEMENT.search(sentence))


def _expand_footnote(text: str) -> str:
    """Replace each asterisk that a footnote defines as "may be taken concurrently"."""
    if not re.search("[*†‡]", text) or not CONCURRENCY_FOOTNOTE.search(text):
        return text
    body = CONCURRENCY_FOOTNOTE.sub("", text)
    expanded, count = re.subn(r"(?<=[\w)\]])[*†‡](?!\d)", " (may be taken concurrently)", body)
    return expanded if count else text


def _is_plain_list(rule: Rule) -> bool:
    """Return whether each part of `rule` is a self-contained condition."""
    if isinstance(rule, Condition):
        return bool(classify_condition(rule.text)) or len(rule.text.split()) > 1
    return not isinstance(rule, CourseRule) and all(map(_is_plain_list, rule.parts))


def _split_sentences(text: str) -> Iterator[str]:
    """Yield the sentences of `text`, with list items joined to the line that introduces them."""
    pending = ""
    for start, end in find_sentence_spans(text):
        sentence = " ".join(text[start:end].split())
        bullet = re.match(r"[-*•] ", sentence)
        is_wrapped = pending[-1:].islower() and (sentence[0] == "(" or sentence[0].islower())
        is_incomplete = is_wrapped or re.search(r"(?i)(?:[:,;]|\band|\bor)$", pending[-5:])
        # A line under "Recommended:" is one more item, unless it has its own heading.
        is_item = bullet or (
            _LIST_HEADING.match(pending) and pending[-1] != "." and ":" not in sentence
        )
        if pending and (is_incomplete or is_item):
            pending += (" " if is_incomplete else "; ") + sentence[2 * bool(bullet) :]
        else:
            yield from filter(None, [pending])
            pending = sentence[2 * bool(bullet) :]
    yield from filter(None, [pending])
