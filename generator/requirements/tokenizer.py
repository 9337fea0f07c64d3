"""Splits text into sentences, and a sentence into fixed phrases, codes, punctuation and words."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from operator import attrgetter

from msgspec import Struct

from syllabridge.requirements.patterns import TOKEN_PATTERNS, compile_pattern

_SENTENCE_BOUNDARY = re.compile(
    r"""[.!?\n]  # a leading character class lets the search skip all other characters
    (?: (?<!\n)[)"”]?(\s+)(?=[A-Z\d("“*])
      | (?<=\n)(\s*)
      | (?<=[a-z\d]\.)()(?=\(?[A-Z][a-z]{2,}[\s:(]) )""",
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|ca|Dr|Prof|St|Mr|Ms|Mrs|Jr|Sr|Ph\.D|[Mm]in|[Mm]ax|[Dd]ept|approx)"
    r"|(?:\b[A-Z]\.)+[A-Z][a-z]?)\.$"
)
_HEADING = re.compile(r"(?:Pre|Co)-?req|Enrollment|Credit|Same as|May be|\(")


class AmbiguousRuleError(Exception):
    """The text has no valid parse, or more than one."""


class Token(Struct, gc=False):
    kind: str
    start: int
    end: int
    text: str
    codes: tuple[str, ...] = ()  # of a COURSE; several where subjects share its number


_get_kind = attrgetter("kind")
_PUNCTUATION = {
    **dict.fromkeys("([{", "OPEN"),
    **dict.fromkeys(")]}", "CLOSE"),
    **{",": "COMMA", ";": "SEMICOLON", "/": "SLASH", "|": "OR", "&": "AND", "+": "AND"},
}
_SUBJECT = r"(?!(?:AND|OR|OF|IN|ONE|TWO|EITHER|BOTH|WITH)\ )[A-Z][A-Z&]{0,7}"
_NUMBER = r"[A-Z]?\d{1,5}(?:[A-Z]{1,3}\d?|[a-z])?(?:\.\d{2})?(?![\w%]|\.\d)"
_CODE = re.compile(
    rf"""(?P<subject>(?:{_SUBJECT}\ ){{0,2}}{_SUBJECT}|[A-Za-z][a-z]{{1,15}}
            |(?P<long>[A-Z][a-z]+(?:\ [A-Z][a-z]+){{1,2}}))
        (?P<others>(?:\ ?/\ ?{_SUBJECT})+|\ \(or\ {_SUBJECT}\)|\ or\ {_SUBJECT}(?=\ \d{{3}}))?
        (?:\.?\ +|[-_:*]|(?=\d))(?P<number>{_NUMBER})""",
    re.VERBOSE,
)
_NUMERIC_CODE = re.compile(  # 18.06, 21W.232, EN.601.220, 15-122, 01:198:111
    r"""(?:(\d{1,2}[A-Z]?|[A-Z]{2,4}|[A-Z]{2}\.\d{3})\.(?:[A-Z]{0,2}\d{2,4}[A-Z]?|UR|TH[A-Z])
        | (\d\d|(?:\d\d:)?\d{3}(?=:))[-:]\d{3})(?!\w|\.\d)""",
    re.VERBOSE,
)
_BARE_NUMBER = re.compile(rf"(?:[Cc]ourses? )?({_NUMBER})")
_BARE_LETTER = re.compile(r"[A-Z](?=\s*(?:[,;/.)]|$|and\b|or\b))")
# Text after a number that marks it as a quantity and not a course number.
_QUANTITY = compile_pattern(
    r"""\s*-\s*(?:level|division)|\+|_or_more\b|_(?:(?!or\b|and\b)[a-z-]+_){0,3}?
    (?:units?|credits?|hours?|level|points?|courses|years?|[A-Z]?GPA|average)\b"""
)
_UNIT_SUFFIX = compile_pattern(r"[\s-](?:units|credits|hours|level|division)\b")
_NOT_SUBJECTS = frozenset(
    """A ACT SAT PSAT GRE GMAT MCAT LSAT AP IB TOEFL IELTS ALEKS GPA CGPA CLEP GED K
    OF OR AND IN AT TO ON FOR THE WITH FROM THAN LEAST ANY ONE TWO ALL BOTH EITHER ABOVE BELOW OVER
    MINIMUM MAXIMUM SCORE LEVEL GRADE YEAR FALL WINTER SPRING SUMMER BEFORE AFTER SINCE COURSE
    COURSES ROOM NEEDS REQUIRES PLUS COMPLETED PASSED TAKEN TAKE FORMERLY INCLUDING""".split()  # noqa: SIM905
)
FORMER_CODE_NOTE = compile_pattern(
    r"\((?:formerly|previously(?!_or)|was|now|same_as|cross-?listed)\b[^()]*\)"
)
TEST_NAMES = frozenset(("ACT", "SAT", "PSAT", "GRE", "ALEKS", "TOEFL", "ACCUPLACER", "Accuplacer"))
# No fixed phrase starts like this, so the slow pattern of phrases is skipped.
_PLAIN_CODE = re.compile(r"(?!(?:AND|OR|PLUS|TAKE|BOTH|PREQ) )[A-Z]{2,4} ?\d{3}|\d{3}|\.")
# Frequent words that start no fixed phrase and no code, so that both searches are skipped.
_PLAIN_WORD = re.compile(
    r"(?:of|instructor|[Cc]onsent|standing|equivalent|given)(?=[,;]|\.?$| [^\W\d])"
)
_CREDIT_COUNT = re.compile(r"\(\d(?:\.\d\d?)?\)")
_WORD = re.compile(r"\w+(?:[-'’.&]\w+)*[+#%]*|\S")
_SPACE = re.compile(r"[\s*•]*")


@cache
def _compile_token_pattern() -> re.Pattern[str]:
    return compile_pattern(
        "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in TOKEN_PATTERNS.items())
    )


def tokenize_sentence(text: str, subjects: Collection[str], default_subject: str) -> list[Token]:
    """Split the sentence `text` into tokens.

    `subjects` are the catalog's subject codes in uppercase; if it is empty, codes are recognized by
    their format. `default_subject` is given to a number that follows no code.
    """
    tokens: list[Token] = []
    last_course = Token("COURSE", 0, 0, "", (f"{default_subject} ",) if default_subject else ())
    offset = 0
    while (offset := _SPACE.match(text, offset).end()) < len(text):  # type: ignore[union-attr]
        if text[offset] == "(" and (
            note := FORMER_CODE_NOTE.match(text, offset)
            or (tokens and tokens[-1] is last_course and _CREDIT_COUNT.match(text, offset))
        ):
            offset = note.end()
            continue
        if kind := _PUNCTUATION.get(text[offset]):
            token = Token(kind, offset, offset + 1, text[offset])
        elif text.startswith("''", offset):  # some exports quote a phrase to group it
            kind = "CLOSE" if text.count("''", 0, offset) % 2 else "OPEN"
            token = Token(kind, offset, offset + 2, "''")
        elif match := _PLAIN_WORD.match(text, offset):
            token = Token("WORD", offset, match.end(), match[0])
        elif not _PLAIN_CODE.match(text, offset) and (
            match := _compile_token_pattern().match(text, offset)
        ):
            token = Token(match.lastgroup or "", offset, match.end(), match[0])
        elif not _continues_test_name(tokens, text, offset) and (
            course := (
                _match_numeric_code(text, offset, subjects, tokens)
                or _match_code(text, offset, subjects)
                or _match_abbreviated_code(text, offset, last_course, tokens)
            )
        ):
            last_course = token = course
        else:
            end = _WORD.match(text, offset).end()  # type: ignore[union-attr]
            token = Token("WORD", offset, end, text[offset:end])
        if token.kind == "NOT_CONCURRENT":
            _apply_nonconcurrency(tokens, token)
            offset = token.end
            continue
        if (
            token.text[0] == "-"
            and token.kind != "WORD"
            and contains_kind(tokens[-1:], "SEMICOLON")
        ):
            tokens.pop()  # "A; - Must be completed first"
        is_repeated = token.kind in ("AND", "OR") and tokens and tokens[-1].kind == token.kind
        if not is_repeated and not (token.text == "." and text[token.end :].startswith((";", ","))):
            tokens.append(token)
        offset = token.end
    while tokens and tokens[-1].text in (".", ";", ",", "!"):
        tokens.pop()
    return _insert_implicit_tokens(tokens) if tokens else tokens


def _continues_test_name(tokens: list[Token], text: str, offset: int) -> bool:
    """Return whether the word at `offset` is a test's section, as in "SAT Mathematics 580"."""
    return bool(tokens) and tokens[-1].text in TEST_NAMES and text[offset].isalpha()


def _apply_nonconcurrency(tokens: list[Token], token: Token) -> None:
    """Drop the separator before "may not be taken concurrently", which restates the default.

    "A and B may not be taken concurrently" may not state prerequisites, so it stays as a word.
    """
    if tokens and tokens[-1].kind in ("COMMA", "SEMICOLON"):
        tokens.pop()
    elif token.text.islower() and [item.kind for item in tokens[-2:]] == ["AND", "COURSE"]:
        token.kind = "WORD"
        tokens.append(token)


def _insert_implicit_tokens(tokens: list[Token]) -> list[Token]:
    """Add the "and" that "Take A B" omits, and the brackets that "A/B&C/D" implies."""
    if tokens[0].text == "Take":
        for index in reversed(range(1, len(tokens))):
            left, right = tokens[index - 1 : index + 1]
            if left.kind == right.kind == "COURSE":
                tokens.insert(index, Token("AND", left.end, left.end, ""))
    if not contains_kind(tokens, "SLASH"):
        return tokens
    end = len(tokens) - 1
    while end > 1:
        start = end
        while start > 1 and _is_joined_pair(*tokens[start - 2 : start + 1]):
            start -= 2
        if start < end:
            first, last = tokens[start], tokens[end]
            tokens.insert(end + 1, Token("CLOSE", last.end, last.end, ")"))
            tokens.insert(start, Token("OPEN", first.start, first.start, "("))
        end = start - 1
    return tokens


def _is_joined_pair(left: Token, connective: Token, right: Token) -> bool:
    is_unspaced = right.start - left.end == 1
    return is_unspaced and connective.kind == "AND" and left.kind == right.kind == "COURSE"


def _match_code(text: str, start: int, subjects: Collection[str]) -> Token | None:
    """Match a code with a subject and a number, such as CS 225, at `start`."""
    match = _CODE.match(text, start)
    if not match or _UNIT_SUFFIX.match(text, match.end()):
        return None
    raw_subject, number = match["subject"], match["number"].upper()
    subject = raw_subject.upper()
    digits = sum(map(str.isdigit, number))
    if subject in subjects:
        is_plausible = raw_subject.isupper() or not _QUANTITY.match(text, match.end())
    elif match["long"]:  # "Computer Science 201" counts only where the catalog's codes are so
        is_plausible = False
    elif " " in subject and subject.partition(" ")[2] in subjects:
        is_plausible = subject[1] == " " and subject[0] != "A"  # another campus: "B BIO 180"
    elif subject in _NOT_SUBJECTS:  # "IB 150" is a course where "IB 5" is a score
        is_plausible = subject in ("IB", "AP") and digits >= 3
    elif raw_subject.isupper():
        is_plausible = len(subject) > 1 or digits >= 3
    else:  # "Biology 12" is a school subject, "Biology 101" a course
        is_subject_name = raw_subject.istitle() or (len(raw_subject) <= 4 and not subjects)
        is_plausible = is_subject_name and digits >= 3 and not _QUANTITY.match(text, match.end())
    if not is_plausible:
        return None
    if not (others := match["others"]):
        return Token("COURSE", start, match.end(), match[0], (f"{subject} {number}",))
    shared_subjects = [subject, *re.findall(r"[A-Z&]+", others)]
    if others.startswith(" or") and not all(name in subjects for name in shared_subjects):
        return None  # "CS or ECE 374", but not "SQL or CS 374"
    codes = tuple(f"{name} {number}" for name in shared_subjects)
    return Token("COURSE", start, match.end(), match[0], codes)


def _match_numeric_code(
    text: str, start: int, subjects: Collection[str], preceding: list[Token]
) -> Token | None:
    """Match a code such as 18.06 at `start`, unless it is a grade point average."""
    match = _NUMERIC_CODE.match(text, start)
    if not match or (subjects and (match[1] or match[2]) not in subjects):
        return None
    resembles_gpa = not subjects and (match[2] or re.fullmatch(r"[0-4]\.\d\d", match[0]))
    follows_word = preceding and preceding[-1].kind == "WORD"
    if resembles_gpa and (follows_word or _QUANTITY.match(text, match.end())):
        return None
    return Token("COURSE", start, match.end(), match[0], (match[0],))


def _match_abbreviated_code(
    text: str, start: int, last_course: Token, preceding: list[Token]
) -> Token | None:
    """Match a number (GEO 101 or 102) or a letter (CHEM 1A/B) that abbreviates a code."""
    letter, match = _BARE_LETTER.match(text, start), _BARE_NUMBER.match(text, start)
    if not (letter or match) or not last_course.codes or " " not in last_course.codes[0]:
        return None
    subject, _, number = last_course.codes[0].rpartition(" ")
    previous = next(
        (token for token in reversed(preceding) if token.kind in ("COURSE", "WORD")), last_course
    )
    if (
        letter
        and previous is last_course
        and re.fullmatch(r"\d+[A-Z]", number)
        and preceding[-1] is not last_course
    ):
        code = f"{subject} {number[:-1]}{letter[0]}"
        return Token("COURSE", start, letter.end(), letter[0], (code,))
    if not match or _QUANTITY.match(text, match.end()):
        return None
    width, last_width = (sum(map(str.isdigit, digits)) for digits in (match[1], number))
    if match[0] == match[1]:
        follows_word = preceding and preceding[-1].kind == "WORD"
        follows_score = previous is not last_course and previous.text[-1].isdigit()
        is_shorter = width < 3 <= last_width and previous is not last_course
        if follows_word or follows_score or is_shorter or (not number and width < 3):
            return None
        if number and width != last_width and max(width, last_width) > 3:
            return None
    codes = tuple(f"{code.rpartition(' ')[0]} {match[1].upper()}" for code in last_course.codes)
    return Token("COURSE", start, match.end(), match[0], codes)


def reclassify_test_scores(sentences: list[list[Token]], subjects: Collection[str]) -> None:
    """If `sentences` have four-digit codes, mark short ones with unknown subjects as words.

    They are test scores.
    """
    courses = [token for tokens in sentences for token in tokens if token.kind == "COURSE"]
    if any(re.search(r" \d{4}", token.codes[0]) for token in courses):
        for token in courses:
            subject, _, number = token.codes[0].rpartition(" ")
            if subject and subject not in subjects and not re.search(r"\d{4}|^[1-9]\d\d", number):
                token.kind, token.codes = "WORD", ()


def contains_kind(tokens: list[Token], *kinds: str) -> bool:
    return not set(kinds).isdisjoint(map(_get_kind, tokens))


def get_source_text(tokens: list[Token], text: str) -> str:
    """Return the substring of the sentence `text` that `tokens` span."""
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


def merge_tokens(kind: str, tokens: list[Token], text: str) -> Token:
    return Token(kind, tokens[0].start, tokens[-1].end, get_source_text(tokens, text))


def find_sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each sentence or line, without surrounding whitespace."""
    start = len(text) - len(text.lstrip())
    for match in _SENTENCE_BOUNDARY.finditer(text, start):
        end, next_start = match.span(match.lastindex or 0)
        is_abbreviation = match[1] and _ABBREVIATION.search(text, max(start, end - 10), end)
        if is_abbreviation and "\n" not in match[1] and not _HEADING.match(text, next_start):
            continue
        if sentence := text[start:end].rstrip():
            yield start, start + len(sentence)
        start = next_start
    if sentence := text[start:].rstrip():
        yield start, start + len(sentence)
