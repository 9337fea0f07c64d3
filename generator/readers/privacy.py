"""Removes contact details, staff names, passcodes and hidden markup from text to be published."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from operator import attrgetter
from typing import Any

from syllabridge.diagnostics import Problems
from syllabridge.readers.markup import remove_hidden_markup
from syllabridge.readers.person_names import (
    FULL_NAME,
    HONORIFIC,
    STAFF_ROLE,
    find_staff_names,
    is_institution,
    is_person_name,
)
from syllabridge.readers.privacy_prefilter import LABEL_ENDINGS, select_candidates

MAX_NOTICE_WORD_COUNT = 5  # beside a name, in a sentence that only says who teaches

_EMAIL = re.compile(
    r"""(?<![\w.+-])[\w.+-]{1,64}(?:@[\w-]+(?:\.[\w-]+)*\.[^\W\d]{2,}
      | \ ?[\[(]at[\])]\ ?[\w-]{1,63}(?:(?:\.|\ ?[\[(]dot[\])]\ ?)[\w-]+)+
      | \ at\ [\w-]{1,63}(?:\ dot\ \w+)+)""",
    re.VERBOSE,
)
_PHONE = re.compile(
    r"""(?<!\d-)(?:\+?\b1[ .-])?\(?\b[2-9]\d\d\)?[ .–/-]{0,2}\d{3}[ .–-]\d{4}\b(?!-\d)
      | \+\d[\d ().-]{8,20}\d
      | (?<!\d-)\(?\b0\d{1,4}\)?[ -]\d{3,4}[ -]?\d{3,4}\b""",
    re.VERBOSE,
)
_CONTACT = re.compile(f"{_EMAIL.pattern}|{_PHONE.pattern}", re.VERBOSE)
_LOCAL_PHONE = re.compile(
    r"(?i)\b(?:(?:call|zoom|(?:tele)?phone|tel|fax|text|mobile|whatsapp)\b[.:]?(?: us)?(?: at| on)?"
    r" ?\(?\d[\d ().-]{5,16}\d|(?:ext(?:ension|\.|) ?|(?<=, )x)\d{4,5}\b(?!-))"
)
_DIGIT_RUN = re.compile(r"[0-9][0-9](?:[0-9](?:[0-9]|[ .–-][0-9]{3})|(?: [0-9][0-9]){2})")
_PASSCODE = re.compile(
    r"""(?i:\b(?:zoom|wi-?fi|meeting|webinar|course|class|site)\ (?:password|pw)\ ?[:=]\ ?\S+)
    | (?i:\b(?:pass(?:code|word|phrase)|pwd?|(?-i:PIN)|(?:meeting|zoom|webinar)\ (?:id|number)
        |(?:access|enroll?ment|entry|join|door|class|add|permission)\ (?:code|key)))
    (?:\ for(?:\ [\w-]+){1,3})?
    (?:\ ?[:=\#]\ ?(?=\S*\d|\S+\ ?(?:$|[.;,)]\ ?$|[.;)]\ ))|\ is\ (?=\S*\d|["“']|\w+\.?$)
        |\ (?=\S*\d\d|\S*\d[^\W\d])|(?<=code):\ ?)
    \S+(?:\ \d{3,4}\b){0,3}""",
    re.VERBOSE | re.MULTILINE,
)
_MEETING_LINK = re.compile(
    r"(?<!\S)\S{0,60}?(?:zoom\.(?:us|com)/(?:j|my|w|rec)/|meet\.google\.com/|webex\.com/\w"
    r"|teams\.microsoft\.com/(?:l|meet)|[?&](?:pwd|passcode|password)=)\S*"
)
_STAFF_LABEL = re.compile(
    rf"""\b(?i:(?:(?:course|lead|lab|module|program|faculty|guest|primary)\ )?
        (?:{STAFF_ROLE}(?:s|\(s\))?(?:\ (?:name|of\ record|person))?|taught\ by|(?-i:TAs?)))
    (?:\ ?:\s*|\ [-–—]\ )(?P<name>(?-x:{HONORIFIC} ?[A-Z]|{FULL_NAME})
        |[A-Z][a-z'’-]+(?=,\ [A-Z]|\ ?(?:[.;(]|$))|[A-Z]{{2,}}\ [A-Z]{{2,}}\b(?!\ ?\d))
    | (?:^|(?<=[.;!?]\ )|(?<=[.;(]))
        (?i:(?:instructor|lecturer)(?:s|\(s\))?|taught\ by
            |(?:internal|staff|registrar|admin|editor)(?:['’]s)?\ (?:note|comment)s?
            |note\ (?:to|for)\ (?:staff|(?:the\ )?(?:registrar|editor)))
        \ ?:\ ?\w
    | \b[Oo]ffice(?:\ [Hh]ours)?\ ?:\ (?=.{{0,40}}\d|[Bb]y\ app)""",
    re.VERBOSE | re.MULTILINE,
)
_LABEL_HINT = re.compile(rf"[:–—-](?:(?<= .)|(?<=TA.)|(?<=(?i:{LABEL_ENDINGS})[:–—]))\s*\w")
_PASSCODE_KEYWORDS = ("pass", "pw", "g id", "m id", "r id", " code", " key", "g number")
_TRAILING_NAME = re.compile(rf"{FULL_NAME}[ ,:(]*$")
_LEAD_IN = re.compile(r"(?i)^(?:for|to|if|should)\b|information|question|regist")
_LINK_KEYWORDS = ("zoom.", "meet.g", "webex.", "teams.m", "pwd=", "passcode=", "password=")

_SENTENCE_BOUNDARY = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|Mx|St|Ph)\.)(?<!\b(?:Mrs|[Ee]xt|[Tt]el)\.)"
    r"(?<!\bProf\.) +(?=[A-Z(]|[\w.+-]{1,64}[@:])|(?<=;) *|(?<=\)) (?=[A-Z][a-z]+ [a-z])"
    r"| (?=(?:Pre|Co)-?req\w*(?:\(s\))?:)"
)
_PARENTHETICAL = re.compile(r" ?[(\[<](?:[^()\[\]<>]|\(\d{3}\)){1,200}[)\]>]")
_COURSE_CODE = re.compile(r"\b[A-Z]{2,}[ *-]?\d{2,5}[A-Z]?\b|\b\d{1,2}\.\d{2,4}\b(?![.\d])")
_RULE_WORD = re.compile(r"(?i)\b(?:consent|permission|approval|standing|prereq)")
_CONTACT_CLAUSE = re.compile(
    r"(?i)(?:[,:]| [-–—]| or| and)? (?:please )?(?:contact|call|e-?mail|phone|questions|zoom)\b"
)
_CONTACT_VERB = re.compile(
    r"\b(?:call|text|phone|tel|e-?mail|contact|whatsapp|apply|send|ask for)\b", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"\b\d{10,11}\b")
_SEPARATOR = re.compile(r"\s[-–—]+\s|[|,;:!()\[\]]")
_TRIMMED_CHARACTERS = " -–—|,;:!"

_PROSE_FIELDS = ("description", "prerequisites", "corequisites", "note", "license")
_NAME_FIELDS = ("title", "department", "provider", "credits_text", "group", "course_title")
_LIST_FIELDS = ("skills", "aliases")


def redact_records[T](records: Iterable[T], problems: Problems) -> tuple[T, ...]:
    """Redact the published fields of `records`, which are of one dataclass. Note each change."""
    result = list(records)
    changes: dict[int, dict[str, Any]] = defaultdict(dict)  # by record index
    for fields, redact_value in _REDACTORS if result else ():
        for field in filter(partial(hasattr, result[0]), fields):
            values = list(map(attrgetter(field), result))
            distinct_values = list(filter(None, dict.fromkeys(values)))
            if redact_value in (redact_text, redact_name):
                distinct_values = select_candidates(distinct_values)
            redacted = {value: redact_value(value) for value in distinct_values}
            for index, value in enumerate(values if redacted else ()):
                if redacted.get(value, value) != value:
                    changes[index][field] = redacted[value]
    for index in sorted(changes):
        result[index] = _apply_changes(result[index], changes[index], problems)
    return tuple(result)


def _apply_changes(record: Any, changes: dict[str, Any], problems: Problems) -> Any:
    if changes.get("title") == "":
        changes["title"] = getattr(record, "code", "") or "Untitled"
    problems.note(
        "Text withheld",
        f"private details or hidden markup are left out of the {', '.join(changes)}.",
        getattr(record, "source_location", None),
    )
    return replace(record, **changes)


def redact_text(text: str) -> str:
    """Return `text` without private details. Text that has none is returned unchanged."""
    text = remove_hidden_markup(text)
    if not (_find_details(text) or _find_label(text) or any(find_staff_names(text))):
        return text
    # A label's value may be on the next line.
    text = _STAFF_LABEL.sub(lambda label: label[0].replace("\n", " "), text)
    return "\n".join(filter(None, map(_redact_line, text.splitlines())))


def redact_name(name: str) -> str:
    """Truncate a title or other short name at its first private detail."""
    name = remove_hidden_markup(name)
    # In a title, a leading "Contact" or "Call" is an ordinary word.
    names = [
        span
        for span in find_staff_names(name)
        if not _CONTACT_VERB.fullmatch(name[: span[0]].strip())
    ]
    spans = [*_find_details(name), *names]
    if label := _find_label(name):
        spans.append(label.span())
    if not spans:
        return name
    prefix = re.sub(
        rf"(?i)(?:\W+(?:with|w|by|taught|led|call|contact|e-?mail|zoom|{STAFF_ROLE})){{0,3}}\W{{0,5}}$",
        lambda cue: cue[0][: len(cue[0]) - len(cue[0].lstrip("+#)"))],
        name[: min(spans)[0]],
        count=1,
    )
    return prefix or name[max(end for _, end in spans) :].strip(_TRIMMED_CHARACTERS + ")]")


def _redact_list(items: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, map(redact_name, items)))


def _redact_url(url: str) -> str:
    return "" if _MEETING_LINK.search(url) else url


_REDACTORS: tuple[tuple[tuple[str, ...], Any], ...] = (
    (_PROSE_FIELDS, redact_text),
    (_NAME_FIELDS, redact_name),
    (_LIST_FIELDS, _redact_list),
    (("url",), _redact_url),
)


def _find_details(text: str) -> list[tuple[int, int]]:
    """Return the spans of addresses, numbers and passcodes. Substring tests skip slow patterns."""
    patterns = []
    if "@" in text or "at]" in text or "(at)" in text or " dot " in text:
        patterns.append(_EMAIL)
    if _DIGIT_RUN.search(text):
        patterns += [_PHONE, _LOCAL_PHONE]
    if "PIN" in text or any(map(text.lower().__contains__, _PASSCODE_KEYWORDS)):
        patterns.append(_PASSCODE)
    if ("/" in text or "=" in text) and any(keyword in text for keyword in _LINK_KEYWORDS):
        patterns.append(_MEETING_LINK)
    return [match.span() for pattern in patterns for match in pattern.finditer(text)]


def _find_label(text: str) -> re.Match[str] | None:
    """Find a label such as `Instructor:` that a name follows."""
    for hint in _LABEL_HINT.finditer(text):
        label = _STAFF_LABEL.search(text, max(0, hint.start() - 30), hint.end() + 80)
        if label and not is_institution(label["name"] or "") and _starts_clause(label):
            return label
    return None


def _starts_clause(label: re.Match[str]) -> bool:
    """Reject `Radical Leaders - Latin America`: a dash only marks a label that stands alone."""
    preceding = label.string[max(0, label.start() - 3) : label.start()].rstrip(" ")
    return ":" in label[0] or not preceding[-1:].isalnum()


def _redact_line(line: str) -> str:
    line = _PARENTHETICAL.sub(_redact_parenthetical, line)
    offsets = [0, *(match.end() for match in _SENTENCE_BOUNDARY.finditer(line)), len(line)]
    sentences = [line[start:end] for start, end in pairwise(offsets)]
    redacted = "".join(map(_redact_sentence, sentences)).strip()
    return line if redacted == line.strip() else redacted.rstrip(";")


def _redact_parenthetical(match: re.Match[str]) -> str:
    """Remove a private parenthetical, unless it marks the name before it as private too."""
    inner = match[0].strip()[1:-1]
    if _is_rule(inner) or redact_text(inner) == inner:
        return match[0]
    follows_name = _TRAILING_NAME.search(match.string, max(0, match.start() - 60), match.start())
    return (
        match[0]
        if follows_name and is_person_name(follows_name[0]) and _CONTACT.search(inner)
        else ""
    )


def _redact_sentence(sentence: str) -> str:
    """Drop a private sentence, except for the part that states a requirement or course content."""
    if label := _find_label(sentence):
        return _truncate_sentence(sentence, label.start())
    if details := _find_details(sentence):
        start = min(details)[0]
        clause = _CONTACT_CLAUSE.search(sentence, 0, start + 10)
        if not _is_rule(_replace_spans(sentence, details, "")):
            has_content = clause and clause[0][0] == "," and not _LEAD_IN.search(sentence, 0, start)
            return _truncate_sentence(sentence, clause.start()) if clause and has_content else ""
        name = _TRAILING_NAME.search(sentence, max(0, start - 60), start)
        start = cue.start() if (cue := clause or name) else start
        if not _is_rule(_replace_spans(sentence, [(0, start), *details], "")):
            return _truncate_sentence(sentence, start)
        sentence = _replace_spans(sentence, details, "[withheld]")
    names = list(find_staff_names(sentence))
    remainder = _replace_spans(sentence, names, "")
    if names and len(remainder.split()) <= MAX_NOTICE_WORD_COUNT and not _is_rule(remainder):
        return ""
    redacted = _replace_spans(sentence, names, "the instructor")
    if names:
        redacted = re.sub(
            r"(?i)\b(?:(?:the|your) )?(?:instructor|professor),? (?=the instructor)", "", redacted
        )
        redacted = re.sub(r"(?<=the instructor)(?:(?:,|,? and) the instructor)+", "s", redacted)
        redacted = redacted.replace(" (the instructor)", "")
    return redacted[0].upper() + redacted[1:] if names and sentence[0].isupper() else redacted


def _truncate_sentence(sentence: str, end: int) -> str:
    """Return `sentence` up to `end` as a whole sentence, or "" if only a lead-in would remain."""
    prefix = sentence[:end].rstrip(_TRIMMED_CHARACTERS + "(")
    if len(prefix.split()) < 4 and not _is_rule(prefix):
        return ""
    return f"{_redact_sentence(prefix).rstrip('. ')}. ".lstrip(". ")


def _is_rule(text: str) -> bool:
    return bool(_COURSE_CODE.search(text) or _RULE_WORD.search(text))


def _replace_spans(text: str, spans: list[tuple[int, int]], replacement: str) -> str:
    """Replace each of `spans` in `text`. Overlapping spans are replaced once."""
    parts, offset = [], 0
    for start, end in sorted(spans):
        if start >= offset:
            parts += [text[offset:start], replacement]
        offset = max(offset, end)
    return "".join(parts) + text[offset:]


def remove_contact_details(name: str) -> str:
    """Truncate a title or employer at an email address or phone number, so it is not published.

    `Welder - Pat Lee, 217-555-0142` becomes `Welder`. If `name` starts with contact details, the
    text after them is returned.
    """
    contacts = list(_CONTACT.finditer(name))
    if not contacts and _CONTACT_VERB.search(name, 1):  # otherwise it is a requisition ID
        contacts = list(_BARE_NUMBER.finditer(name))
    if not contacts:
        return name
    prefix = _SEPARATOR.split(name[: contacts[0].start()].strip(_TRIMMED_CHARACTERS))[0]
    verb_offsets = [word.start() for word in _CONTACT_VERB.finditer(prefix)]
    if verb_offsets and (verb_offsets[-1] or len(prefix.split()) < 3):  # not "Call Center Agent"
        prefix = prefix[: verb_offsets[-1]]
    return prefix.strip(_TRIMMED_CHARACTERS) or name[contacts[-1].end() :].strip(
        _TRIMMED_CHARACTERS + ")]"
    )
