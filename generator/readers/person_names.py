"""Recognizes the names of staff in English text, by an honorific, a cue or their spelling."""

import re
from collections.abc import Iterator
from functools import cache

from syllabridge.resources import VOCABULARY_DIRECTORY

_WORD = r"[A-ZÀ-ÖØ-ÞĀ-Ž](?:['’][A-Z])?[a-zß-öø-ÿā-ž][^\W\d_]{0,20}(?:-[^\W\d_]{2,20})?"
_PARTICLE = r"(?:(?:van|von|de[nrl]?|d[aiu]|la|bin|al|el) ){0,2}"
_INITIALS = r"(?:[A-Z]\. ?){1,3}"
_FURTHER_WORD = rf" (?:{_INITIALS}|[A-Z] )?{_PARTICLE}{_WORD}\b(?!:)"
_DEGREE = r"(?:,? (?:Ph\.? ?D|Ed\.?D|M\.D|MD|MBA|MFA|MSN|RN|CPA|Jr|Sr)\b)?"
FULL_NAME = rf"(?:{_INITIALS}{_PARTICLE}{_WORD}|{_WORD}(?:{_FURTHER_WORD}){{1,2}}){_DEGREE}"
HONORIFIC = r"(?:Dr|Prof|Professor|Mr|Mrs|Ms|Mx)\b\.?"
STAFF_ROLE = (
    r"(?:instructor|professor|lecturer|teacher|tutor|faculty|staff|coordinator|conven[eo]r"
    r"|director|chair|advis[eo]r|teaching\sassistant|organi[sz]er|leader|facilitator|contact)"
)

_TITLED_NAME = re.compile(
    rf"\b(?P<honorific>{HONORIFIC}) (?:{HONORIFIC} )?(?:{_INITIALS}|[A-Z]{{1,2}} )?{_PARTICLE}"
    rf"(?P<name>{_WORD}(?:{_FURTHER_WORD}){{0,2}}){_DEGREE}"
)
_NAME_AFTER_CUE = re.compile(
    rf"""\b(?i:(?:taught|instructed|coordinated|convened|facilitated|supervised|led)\ by
        |(?:lectures?|talks?)\ by|(?:permission|consent|approval|signature)\ (?:of|from)
        |contact|e-?mail|call|consult|ask|(?:speak|talk|check)\ (?:to|with)|questions\ to
        |(?:instructor|professor|lecturer|coordinator|advis[eo]r)(?:\ is|\ will\ be|,)?
        |guest\ speaker),?\ (?:(?<=or\ )\()?
        (?P<name>(?-x:{FULL_NAME}(?: (?:and|or|&) {FULL_NAME})?))""",
    re.VERBOSE,
)
_NAME_BEFORE_CUE = re.compile(
    rf"\b(?P<name>{FULL_NAME})(?=(?:, | \(| is (?:the|your) )(?:course )?"
    rf"(?i:instructor|lecturer|coordinator)(?:[.,;)]|$| for\b| of this)"
    r"| (?:teaches|will teach) (?:this|the) (?:course|class|section))"
)
_STAFF_CUE = re.compile(
    r"(?i)\b(?:taught|teach(?:es)?|instructor|led by|contact|e-?mail|call|permission|consent"
    r"|approval|guest|office|section|see|ask|questions)\b"
)
# Capitalized words of offices, posts and notices.
_INSTITUTIONAL_WORD = re.compile(
    r"""\b(?:Office|School|College|Universit\w+|Institute|Cent(?:er|re)s?|Program(?:me)?s?|Course
    |Class|Chair|Dean|Director|Head|Faculty|Staff|Instructors?|Advis\w+|Coordinator|Registrar
    |Committee|Board|Services?|Students?|Graduate|Undergraduate|Honors|Academic|Approval|Consent
    |Required|Only|The|This|And|Of|For|Emeritus|Training|Marketing|Nursing|Engineering|Learning
    |Sciences?|Arts?|Health|Business|Lens(?:es)?|Tracing|Design|Systems?|Theory|Lab|Team|Group
    |Cloud|Dev|Support|Desk|Help|Aid|Rating|Ground|Methods|Skills|Sports?|Media|Data|Web|Security
    |\w+(?:tion|sion|ment|ics|ology|ography|ies|ity)s?)\b""",
    re.VERBOSE,
)
# People and characters that courses study, and that are usually named with an honorific.
_STUDIED_PERSON = re.compile(
    r"(?:Martin Luther|King|Seuss|Jekyll|Faustus|Strangelove|Zhivago|Frankenstein|Who|Pepper"
    r"|Moreau|Caligari|Watson|Johnson['’]s Dictionary|Du Bois|Sun Yat|Ambedkar|Montessori)\b"
)
_CUE_SUFFIX = re.compile(
    r"[A-ZÀ-Ž](?<=(?:by|of|om|ct|il|ll|lt|sk|to|th|or|er|is|be|r,) .|r \(.)"
    r"(?:\.|[^\W\dA-Z]+ [A-Zvd])"
)
# Given names that are also ordinary words, or that the vocabulary may contain in an eponym.
_GIVEN_NAME = re.compile(
    r"""(?:[A-Z]\.|(?:Ada|Adam|Al|Alan|Alex|Amber|Ann|Anna|April|Ben|Bill|Bob|Carol|Charles|Chris
    |Cliff|Dan|David|Dawn|Don|Drew|Ed|Faith|Frank|Gene|George|Grace|Grant|Guy|Heather|Henry|Holly
    |Hope|Iris|Jack|James|Jan|Jane|Jean|Jo|John|Jordan|Joy|Julia|June|Kelly|Ken|Kim|Lee|Li|Lily
    |Maria|Mark|Martin|Mary|Mason|Max|May|Maya|Michael|Miles|Min|Pat|Paul|Penny|Peter|Ray|Rich
    |Rob|Robert|Robin|Rose|Ruby|Sam|Sandy|Sue|Taylor|Thomas|Tim|Tom|Victor|Wade|Will|William)\b)""",
    re.VERBOSE,
)
_ROLE_AFTER_NAME = re.compile(
    r"(?:, |\(| is (?:the|your) )(?:course )?(?:[Ii]nstr|[Ll]ecturer|[Cc]oordinator)"
    r"| teach(?:es)? th"
)


def find_staff_names(text: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each staff name in `text`. Spans are unordered and may overlap."""
    if "Dr" in text or "Prof" in text or "Mr" in text or "Ms" in text or "Mx" in text:
        yield from (match.span() for match in _TITLED_NAME.finditer(text) if _is_staff(match))
    # The full patterns are slow, so they only run near a cheap match.
    matches = [
        _NAME_AFTER_CUE.search(text, max(0, cue.start() - 25), cue.end() + 100)
        for cue in _CUE_SUFFIX.finditer(text)
    ]
    has_role = "nstructor" in text or "ecturer" in text or "oordinator" in text or " teach" in text
    matches += [
        _NAME_BEFORE_CUE.search(text, max(0, cue.start() - 80), cue.end() + 20)
        for cue in (_ROLE_AFTER_NAME.finditer(text) if has_role else ())
    ]
    for match in matches:
        if match and is_person_name(match["name"]):
            yield match.span("name")


def is_institution(words: str) -> bool:
    """Return whether the capitalized `words` name an office, a post or a subject."""
    return bool(_INSTITUTIONAL_WORD.search(words))


def is_person_name(words: str) -> bool:
    """Return whether the capitalized `words` start with a given name or an unknown word."""
    return not is_institution(words) and (
        has_given_name(words) or not is_ordinary_word(words.split()[0])
    )


def has_given_name(words: str) -> bool:
    return bool(_GIVEN_NAME.match(words))


def is_ordinary_word(word: str) -> bool:
    return re.split(r"\W", word)[0].lower() in _load_dictionary()


@cache
def _load_dictionary() -> frozenset[str]:
    """Return the words of the built-in skill vocabulary, in lowercase."""
    texts = (path.read_text(encoding="utf-8") for path in VOCABULARY_DIRECTORY.glob("*.yaml"))
    chunks = {chunk for text in texts for chunk in text.lower().split()}
    return frozenset(re.findall(r"[a-z]+", " ".join(chunks)))


def _is_staff(match: re.Match[str]) -> bool:
    """Distinguish `Dr. Quill` from `Dr. Seuss`, `Mrs. Dalloway` and `Prof Writing`."""
    honorific, name = match["honorific"], match["name"]
    first_word = name.partition(" ")[0]
    if is_institution(first_word):
        return False
    if _STAFF_CUE.search(match.string, max(0, match.start() - 40), match.end() + 20):
        return True
    if honorific == "Prof":  # usually "professional", in an abbreviated title
        return len(first_word) > 4 and " " in name and is_person_name(name)
    if honorific == "Prof.":
        return len(first_word) < 7 or is_person_name(first_word)
    return honorific == "Professor" or (honorific[0] == "D" and not _STUDIED_PERSON.match(name))
