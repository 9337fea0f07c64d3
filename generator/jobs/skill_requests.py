"""Separates the skills that a posting requests from those naming a degree, team or business."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from syllabridge.jobs.boilerplate import CANDIDATE_REFERENCE, BoilerplateFilter, split_passages
from syllabridge.jobs.credentials import find_degree_field_spans
from syllabridge.jobs.titles import is_role
from syllabridge.records.skills import Mention, Skill
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.phrases import PhraseMatcher
from syllabridge.text.normalization import STOPWORDS, normalize_name, normalize_text, parse_word_set

PREFIX_LENGTH = 90  # characters examined before a mention

_ORGANIZATION_UNITS = parse_word_set(
    """team teams department departments division group groups office organization organisation
    unit center centre company companies firm leaders leadership stakeholders partners colleagues
    staff community institute section provider providers startup business lab laboratory industry
    sector budget classes"""
)
_POSITION_WORDS = parse_word_set("job work duties focus person employee incumbent individual")
_NEXT_WORD = re.compile(r" {1,2}(\w+)")
# The patterns that start with a space are for normalized text that does too. `re` searches for a
# literal several times faster than for a word boundary.
_UNIT_NAME_PREFIX = re.compile(
    r" (?:(?:department|cent(?:er|re)|institute|section|school|faculty|head|director|office)"
    r" (?:of|for|on)|report(?:s|ing)? (?:directly )?to|professor (?:of|in))(?: +[\w&]+){0,3} +$"
)
_COLLABORATION_PREFIX = re.compile(
    r" (?:(?:(?:collaborat|partner|liais|coordinat|interfac)\w*(?: \w+ly)?|closely"
    r"|cross functionally) (?:with|across)|interface between|join(?:ing)?|(?:part|member) of"
    r"(?= (?:an?|our) )|affiliated)\b(?!.*\b(?:to|on|in|for|as|ensur\w+|using|you|will)\b)"
)
_EXPERIENCE_WORD = re.compile(r" (?:experience|years?|background|skills?|knowledge)\b")
_ORGANIZATION_WORD = re.compile(
    r" (?:we|our|us|company|organi[sz]ation|department|cent(?:er|re)|division|university|section"
    r"|institute|group|firm|team|business|customers|world|global|leading)\b"
)
_STATEMENT_START = re.compile(
    r" *(?:we|our|the|this|these|it|they|there|at|with|in|as|today|since|from|imagine)\b"
)
_STATIVE_VERB = re.compile(r" (?:is|are|has|have|was|were)\b")
_TASK_WORD = re.compile(r" (?:use|uses|using|will|plus|preferred|desirable|advantage|essential)\b")
_CLAUSE_BOUNDARY = re.compile(
    r"[;()–—]|[.!?]\s|\s-\s|, (?:and |so )?(?:you|we|an?|no)\b"
    r"|\b(?:but|however|though|although|while|just|only|as long as)\b",
    re.IGNORECASE,
)
_BACKGROUND = r"(?:experience|knowledge|background|skills?|expertise|familiarity)"
_NEEDED = r"(?:required|needed|necessary|expected|essential|a (?:requirement|prerequisite|must))"
# A negation that waives the skills after it: "you don't need", "no prior experience with".
_WAIVER_PREFIX = re.compile(
    r"\b(?:(?:do(?:es)?n.t|won.t|(?:do|does|will) not) (?:need|require|have to|expect|use)"
    rf"|need not|no need (?:to|for)|no (?:\w+ ){{0,2}}{_BACKGROUND} (?:\w+ )?(?:in|with|of)"
    r"|(?:is not|isn.t) an?(?= [^,]*$))\b",
    re.IGNORECASE,
)
# A negation that waives the skills before it: "is not required".
_WAIVER_SUFFIX = re.compile(rf"(?:\bnot|n.t) (?:\w+ly )?{_NEEDED}|\bunnecessary", re.IGNORECASE)
_NO_PREFIX = re.compile(
    r"\bno (?!less|fewer|more)(?!.*, and )(?:[\w+#/-]+,? ){0,6}$", re.IGNORECASE
)
_NEEDED_SUFFIX = re.compile(rf"\b{_NEEDED}", re.IGNORECASE)
# "A plus but not required" is still demand, and so is a skill with a predicate of its own.
_PREFERENCE = re.compile(
    r"\b(?:plus|preferred|helpful|desir\w+|nice|bonus|ideal\w*|benefi\w+|advantage\w*|valu\w+"
    r"|useful|required|must|essential|need)\b",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"n(?:(?<= n)o|.t|(?<=unn)ecessary)\b")  # for normalized text
_EXPERIENCE_NOUNS = PhraseMatcher(
    parse_word_set(
        """experience experienced knowledge proficient proficiency familiar familiarity expertise
        skills skilled understanding background trained training competent competence competency"""
    )
)
_EXPERIENCE_LIST = re.compile(r"(?<=[a-z])(?: (?:with|in|of|using)|:) ([^\n.;:]{3,200})")
_ITEM_SEPARATOR = re.compile(r"[,()]| (?:and|or|&|such as|including|is|are|required|preferred)\b")


class ClassifiedMentions(NamedTuple):
    requested: list[Mention]
    degree_fields: list[Mention]


def find_requested_skills(
    description: str, matcher: Matcher, skills: Sequence[Skill]
) -> list[Mention]:
    """Return the skills that one posting requests, with their offsets in `description`."""
    passages = split_passages(description)
    mask = BoilerplateFilter("").compute_work_mask(passages)
    text = "\n".join(
        passage if is_work else " " * len(passage)
        for passage, is_work in zip(passages, mask, strict=True)
    )
    return classify_mentions(
        text, normalize_text(text), matcher.find_mentions(text), skills
    ).requested


def classify_mentions(
    text: str,
    normalized_text: str,
    mentions: Iterable[Mention],
    skills: Sequence[Skill],
    *,
    is_distinct: bool = False,
) -> ClassifiedMentions:
    """Select the `mentions` in `text` that request a skill or name the field of a degree.

    With `is_distinct`, only the first request for each skill is selected.
    """
    degree_spans = find_degree_field_spans(text, normalized_text)
    classified = ClassifiedMentions([], [])
    line_start, line_end, line, has_negation = 0, -1, "", False
    skipped_skills: set[int] = set()
    for mention in mentions:
        if degree_spans and any(start <= mention.start < end for start, end in degree_spans):
            classified.degree_fields.append(mention)
            continue
        if mention.skill in skipped_skills:
            continue
        if mention.start > line_end:
            line_start = text.rfind("\n", 0, mention.start) + 1
            line_end = text.find("\n", mention.end)
            line_end = line_end if line_end >= 0 else len(text)
            line = f" {normalized_text[line_start:line_end]}"
            has_negation = bool(_NEGATION.search(line))
        if has_negation and _is_waived(text, mention):
            continue
        match = _NEXT_WORD.match(text, mention.end, line_end)
        next_word = match[1].lower() if match else ""
        names_people = next_word in _ORGANIZATION_UNITS or is_role(next_word)
        if names_people and not _EXPERIENCE_WORD.search(line):
            continue
        # A tool counts even in the employer's description of itself, since the job will use it.
        if skills[mention.skill].kind != "tool":
            column = mention.start - line_start + 1
            prefix = line[max(0, column - PREFIX_LENGTH - 1) : column]
            if (
                _is_employer_description(line)
                or _UNIT_NAME_PREFIX.search(prefix)
                or _COLLABORATION_PREFIX.search(prefix)
            ):
                continue
        classified.requested.append(mention)
        if is_distinct:
            skipped_skills.add(mention.skill)
    return classified


def find_requested_phrases(text: str, normalized_text: str) -> Iterator[str]:
    """Yield the normalized phrases that `text` treats as skills: "experience with falconry"."""
    list_end = 0
    for _, start, end in _EXPERIENCE_NOUNS.find_matches(normalized_text):
        if start >= list_end and (match := _EXPERIENCE_LIST.match(text, end)):
            list_end = match.end()
            yield from (key for key, _ in split_list_items(match[1]))


def split_list_items(text: str) -> Iterator[tuple[str, str]]:
    """Yield (normalized name, text) for each list item of one to three words, none a stopword."""
    for item in _ITEM_SEPARATOR.split(text):
        if item.count(" ") < 5 and STOPWORDS.isdisjoint(item.split()):
            key = normalize_name(item)
            words = key.split()
            if 0 < len(words) < 4 and STOPWORDS.isdisjoint(words):
                yield key, item


def _is_waived(text: str, mention: Mention) -> bool:
    """Return whether `text` says that the skill of `mention` is not needed."""
    before = text[max(0, mention.start - PREFIX_LENGTH) : mention.start].rpartition("\n")[2]
    after = text[mention.end : mention.end + PREFIX_LENGTH].partition("\n")[0]
    before, after = _CLAUSE_BOUNDARY.split(before)[-1], _CLAUSE_BOUNDARY.split(after)[0]
    if _WAIVER_PREFIX.search(before) or (
        _NO_PREFIX.search(before) and _NEEDED_SUFFIX.search(after)
    ):
        return True
    waiver = _WAIVER_SUFFIX.search(after)
    return waiver is not None and not _PREFERENCE.search(after[: waiver.start()])


@lru_cache(maxsize=1)  # called for each mention in a line
def _is_employer_description(line: str) -> bool:
    """Return whether `line` is about the organization or its industry, and not the candidate."""
    has_opening, has_verb = _STATEMENT_START.match(line), _STATIVE_VERB.search(line)
    return bool(
        (has_opening or has_verb)
        and (
            _ORGANIZATION_WORD.search(line)
            or (has_opening and has_verb and not _starts_with_role(line))
        )
        and not CANDIDATE_REFERENCE.search(line)
        and not _TASK_WORD.search(line)
    )


def _starts_with_role(line: str) -> bool:
    return any(is_role(word) or word in _POSITION_WORDS for word in line.split()[:8])
