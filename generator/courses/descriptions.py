"""Splits a description into subject matter, requirements, cross-listings and other notices."""

import re
from enum import Enum, auto

from msgspec import Struct

lazy from syllabridge.requirements.tokenizer import find_sentence_spans

# In characters. Only this prefix of a sentence is classified, which bounds backtracking.
MAX_NOTICE_LENGTH = 400

_CODE = re.compile(
    r"\b(?:[A-Z][A-Z&]{0,15} )?[A-Z][A-Z&]{0,15}[ *-]?\d{1,5}[A-Z]{0,2}\b(?!\.\d)"
    r"|\b[\dA-Z]{1,4}\.[A-Z]?\d+[A-Z]?"
)
_INLINE_HEADING = re.compile(r"(?<=\s)\(?(?:Pre|Co)-?[Rr]equisite(?:s|\(s\))?:")
_QUALIFIER = re.compile(r"(?i)(?:\b(?:or|and|recommended|suggested|course|required|no)|/)\s+$")
_ENROLLMENT_WORD = re.compile(
    r"(?i)\b(?:consent|permission|approval|standing|recommended|concurrent(?:ly)?|prerequisites?"
    r"|majors?|must have|enrol?l\w*)\b"
)


class Notice(Enum):
    """The kinds of administrative sentence."""

    HEADED = auto()  # opens with "Prerequisite:" or the like
    CONDITION = auto()  # who may enroll, or which courses may not both count
    CROSS_LISTING = auto()
    OTHER = auto()  # credit, repeats, grading, fees, staff, former names


# Every pattern is matched at the start of a sentence, so that a course about credit, fees or
# grading keeps its sentences.
_SENTENCE_SUBJECT = r"(?:(?:this\ )?(?:course|class|subject)\ |students?\ )?(?:is\ |are\ )?"
_CODE_START = r"(?-i:[A-Z]{2,}\ ?\d)"
_NOTICE_PATTERNS = {
    Notice.HEADED: r"""
        (?:course\ |recommended\ |suggested\ |required\ |enforced\ |advisory\ )?
        (?:(?:pre|co|anti)-?\ ?req(?:uisite)?s?(?:\(s\))?|pre-?(?=\ or|/))
        (?:\ ?(?:/|or|and|and/or)\ ?(?:co-?req(?:uisite)?s?(?:\(s\))?|concurrent\ \w+))?
        (?:\ ?[:.-]|\ (?:is|are|of|for\ this|include)\b|\ (?=(?-i:[A-Z]{2,})\ ?\d))
      | (?:recommended(?:\ preparation|\ background)?|advisor(?:y|ies)|exclusions?
          |requisites?|restrictions?|enrol?lment\ requirements?)(?:\(s\))?\ ?:
    """,
    Notice.CROSS_LISTING: r"""
        (?:this\ course\ is\ )?(?:the\ )?(?:same\ (?:course\ |subject\ )?as
          |(?:also\ )?cross[- ]?listed|cross[- ]?listings?:
          |also\ (?:offered|listed|numbered)\ (?:as|under)|(?:offered:?.{0,12})?jointly\ with
        )\W*(?:(?:as|with)\W+)?(?-i:[A-Z\d])
    """,
    Notice.CONDITION: rf"""
        (?:enrol?lment|registration|admission)\ (?:is\ )?
          (?:restricted|limited\ to\ \D|by\b|requires)
      | {_SENTENCE_SUBJECT}(?:restricted\ to|open\ only|only\ open|not\ open|closed\ to
          |(?:can\ ?not|may\ not|will\ not|do\ not)\ (?:also\ )?
              (?:receive|earn|get|obtain)\b.*credit
          |(?:can\ ?not|may\ not)\ be\ taken|incompatible\ with\ {_CODE_START})
      | (?:no\ )?credit\ (?:is|will|may|can|cannot)\b.{{0,20}}
          \b(?:given|granted|earned|awarded|received|allowed)
      | no\ credit\ (?:for|to|if)\b
      | students\ (?:with|who)\b.*\b(?:may\ not|cannot|will\ not)\b.*\b(?:credit|enrol)
      | (?:(?:prior|previous)\ or\ )?concurrent\ (?:enrol?lment|registration)
      | must\ be\ taken\ (?:concurrently|with)
      | (?:(?:instructor|department(?:al)?)(?:'s)?\ )?(?:permission|consent|approval)
          \ (?:of\ (?:the\ )?(?:instructor|department)|(?:is\ )?required)
      | (?:(?:this\ course\ )?(?:requires|needs)
          |students\ must\ (?:first\ )?(?:have\ )?(?:completed?|taken?|pass(?:ed)?))\ {_CODE_START}
      | (?:(?:prior\ )?completion\ of\ )?{_CODE_START}.{{0,80}}\b(?:is|are)\ (?:\w+ly\ |an?\ )?
          (?:recommended|helpful|(?:required|prerequisites?)(?:\ for\ this\ course)?\W*$)
    """,
    Notice.OTHER: rf"""
        formerly\b | previously\ (?:offered|listed|numbered|titled)
      | see\ (?:{_CODE_START}|(?:the\ )?(?:class\ )?schedule|department)
      | (?:contact|consult)\ (?:the\ )?(?:instructor|department|.*\bwebsite)
      | (?:intended|designed|required)\ for\ [^.:;]{{0,70}}\bmajors\W*$
      | this\ course\ is\ a\ prerequisite | before\ (?:enrolling|registering)
      | (?:lecture|laboratory|lab):\ \d
      | (?:[\w.]+\ ){{0,6}}(?:may\ be\ repeated\ for\ credit
          |must\ register\ for|may\ register\ under
          |(?:is|are|be)\ graded\ (?:on\ an?\ |as\ )?(?:pass|satisf|credit|(?-i:[A-Z]/))
          |(?:pass/(?:no\ pass|fail)|s/u|letter)\ grading)
      | (?:a\ maximum\ of|up\ to|no\ more\ than|\d+)\ (?:\w+\ ){{1,3}}
          (?:hours?\ of\ credit|may\ be\ (?:counted|applied|taken?\ for\ credit))
      | (?:no|[\d.]+(?:\ ?(?:to|or|-|,)\ ?[\d.]+)*)
          \ (?:(?:under)?graduate\ |professional\ |semester\ )?
          (?:credit\ hours?|hours?|credits?|units?)(?:\ each)?\W*$
      | (?:although\ )?{_SENTENCE_SUBJECT}(?:
            (?:may|can|cannot)\ (?:not\ |only\ )?(?:be\ repeated|repeat|be\ retaken|register|enrol
                |be\ counted|count\ toward|be\ taken|be\ used\ to(?:ward|\ satisfy|\ fulfil)
                |take\ this\ course)
          | (?:not\ )?repeatable | billed\ | graded\ (?:on|as|[A-Z]+/|pass|credit|satisf)
          | (?:satisfies|fulfills|meets|counts\ toward|does\ not\ (?:count|satisfy|fulfill))
              \b.*\b(?:requirements?|major|minor|degree|graduation)\b
          | (?:normally\ |usually\ |not\ )?offered(?::|\ (?:in\ |every\ |only\ |during\ |on\ an?\ )*
              (?:alternate|fall|spring|summer|winter|odd|even|other|pass|credit|satisf|irregular))
          | (?:taught|offered)\ in\ conjunction\ with | meets\ with\ (?-i:[A-Z]*[ .]?\d)
          | limited\ to\ (?:\d|.*\b(?:students|majors|seniors|undergraduates)\b)
          | open\ to\ (?:[\w-]+\ ){{0,4}}(?:students|majors|juniors|seniors|undergraduates)\W*$
          | (?:must\ )?(?:submit|file)\ (?:a\ |their\ )?petition | required\ of\ all\b
          | taking\ (?:the\ )?graduate\ version
        )
      | approved\ for\ .*grading | grading(?::|\ (?:is|will\ be|basis))
      | (?:credit/no[- ]credit|pass/(?:no\ pass|fail)|s/u|letter\ grade)\b.{{0,20}}$
      | (?:an?\ )?(?:(?:additional|course|lab|laboratory|materials?|studio|field|trip|special)\ )+
          fees?\b(?::|.*\b(?:required|appl(?:y|ies)|charged|assessed)\b|.*\$)
      | (?:fees?|instructors?|professors?|lecturers?|faculty|staff|credits?|units?|terms?\ offered
          |(?:distribution|general\ education)\ (?:requirements?|codes?)(?:\(s\))?)(?:\(s\))?\ ?:
      | taught\ by\ (?-i:[A-Z])
      | (?:enrol?lment|registration)\ (?:is\ |may\ be\ )?(?:limited|subject\ to|priority|preference)
      | (?:preference|priority)\ (?:is\ |will\ be\ )?(?:given\ |enrol?lment\ )?(?:to|for)\b
      | (?:application|petition|audition|interview)\ (?:is\ )?required
      | (?:credit|units)\ (?:does\ not|from\ this|for\ this)
      | (?:no\ more\ than|maximum(?:\ of)?)\ .{{0,20}}\bcredits\b
      | (?:additional\ work|expectations\ and).*\bgraduate\ version
    """,
}
_NOTICE = re.compile(
    r"[(*\s-]*(?:"
    + "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _NOTICE_PATTERNS.items())
    + ")",
    re.IGNORECASE | re.VERBOSE,
)


class ParsedDescription(Struct, frozen=True, gc=False):
    content: tuple[str, ...]  # verbatim substrings of the text
    requirements: tuple[str, ...]  # sentences
    same_as: tuple[str, ...]
    primary_code: str  # the code under which the course is described, if it is described elsewhere


def parse_description(text: str) -> ParsedDescription:
    content_spans: list[tuple[int, int]] = []
    requirements: list[str] = []
    same_as: list[str] = []
    primary_code = ""
    previous: Notice | None = Notice.OTHER
    for start, end in _split_sentences(text):
        sentence = text[start:end]
        kind = classify_notice(sentence)
        if (
            kind is None
            and previous is Notice.HEADED
            and _continues_requirement(requirements[-1], sentence)
        ):
            kind = Notice.HEADED
        if kind is None:
            content_spans.append((content_spans.pop()[0] if previous is None else start, end))
        elif kind in (Notice.HEADED, Notice.CONDITION):
            requirements.append(sentence)
        elif kind is Notice.CROSS_LISTING:
            same_as += _CODE.findall(sentence)
        elif sentence.startswith("See ") and _CODE.fullmatch(sentence[4:].rstrip(".")):
            primary_code = sentence[4:].rstrip(".")
        previous = kind
    content = tuple(text[start:end] for start, end in content_spans)
    return ParsedDescription(content, tuple(requirements), tuple(same_as), primary_code)


def classify_notice(sentence: str) -> Notice | None:
    """Return the kind of notice that `sentence` is, or None if it describes the course."""
    match = _NOTICE.match(sentence, 0, MAX_NOTICE_LENGTH)
    return Notice[match.lastgroup] if match and match.lastgroup else None


def _continues_requirement(preceding: str, sentence: str) -> bool:
    """Return whether `sentence` continues the requirement sentence `preceding`."""
    is_list_item = preceding.endswith(":") or sentence.startswith(("-", "*", "•"))
    is_wrapped = preceding[-1].islower() and sentence[0].islower()
    return (
        is_list_item
        or is_wrapped
        or bool(_CODE.search(sentence) or _ENROLLMENT_WORD.search(sentence))
    )


def _split_sentences(text: str) -> list[tuple[int, int]]:
    """Return sentence spans, also split before a heading that no period precedes."""
    spans = []
    for start, end in find_sentence_spans(text):
        has_keyword = "equisite" in text[start + 1 : end]
        heading = _INLINE_HEADING.search(text, start + 1, end) if has_keyword else None
        preceding = text[start : heading.start()] if heading else ""
        if (
            heading
            and not _QUALIFIER.search(preceding[-20:])
            and classify_notice(preceding) != Notice.HEADED
        ):
            spans.append((start, start + len(preceding.rstrip())))
            start = heading.start()
        spans.append((start, end))
    return spans
