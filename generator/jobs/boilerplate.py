"""Splits a posting into passages and removes benefits, legal notices and company descriptions."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from syllabridge.algorithms.hashing import hash_record
from syllabridge.skills.phrases import PhraseMatcher, split_phrases
from syllabridge.text.normalization import normalize_text

# A passage is boilerplate if it occurs in this many of one employer's jobs, and this share of them.
MIN_REPEAT_COUNT = 4
MIN_REPEAT_SHARE = 0.1
UNCLOSED_SECTION_LENGTH = 4  # passages skipped after an early heading whose section never ends
MAX_NOTICE_LENGTH = 700  # characters; a whole posting without periods is not one notice
MAX_HEADING_LENGTH = 50

_WORK_HEADING = re.compile(
    r"\b(?:responsibilit|qualifications?|requirements?|duties|skills|experience|education|competenc"
    r"|essential (?:job )?functions|nice to have|must have|bonus points|licens|certifications?"
    r"|you (?:ll|will) (?:do|be|need|bring|work|achieve)|you bring|looking for|about you|you will$"
    r"|who you are|day in the life|day to day|your (?:role|impact|mission|profile|tasks)"
    r"|we look for|ideal candidate|(?:candidate|you) (?:will )?(?:need|have)|tech stack"
    r"|accountabilit)"
)
_NEUTRAL_HEADING = re.compile(
    r"(?:about )?(?:the |this )?(?:job|role|position|opportunity|work)"
    r"(?: description| summary| overview| details| purpose)?"
    r"|description|summary|overview|(?:selection|examination) process"
)
_BOILERPLATE_HEADING = re.compile(
    r"(?:(?:our|the|job|employee|annual|total|base|additional|\w+ (?:and|&)) )?"
    r"(?:benefits|perks|compensation|salary|pay|rewards)"
    r"(?: (?:and|&) \w+| range| information| include\w*| package| summary| transparency| offered)?"
    r"|(?:what )?we (?:offer|provide)|what s in it for you|what you (?:ll get|ll love|can expect).*"
    r"|about (?!you|the (?:job|role|position)|this).*|who we are|what we do|why (?:join|work|you).*"
    r"|why \w+|(?:life|working) at .*|our (?:mission|values|culture|story|company|commitment.*)"
    r"|company (?:description|overview|profile|information)|.*\bequal (?:employment )?opportunit.*"
    r"|eeo.*|diversity.*|(?:how|where) to apply|application (?:deadline|process|instructions)"
    r"|(?:\w+ )?notices?|.*disclaimer|physical (?:demands|requirements)|itar .*|.*accommodations?"
    r"|work(?:ing)? (?:environment|conditions)|(?:privacy|ada|e verify) (?:policy|statement)"
    r"|reports? to|reporting to|department|division|location|organi[sz]ation|business unit"
)
_LEGAL_PHRASES = split_phrases(
    """regardless of | without regard to | equal opportunity | equal employment | affirmative action
    | eeo | sexual orientation | gender identity | national origin | protected veteran
    | veteran status | genetic information | reasonable accommodation | reasonable accommodations
    | e-verify | background check | background checks | drug screen | drug screening | drug test
    | drug-free | criminal history | criminal histories | privacy policy | privacy notice
    | personal data will | visa sponsorship | work authorization | authorized to work
    | eligible to work | fair chance | discriminate | unsolicited | recruitment fraud
    | your application must | submit your | send your | your resume | your cv | cover letter
    | apply now | to apply for | pay range | salary range | base salary | base pay | hourly rate
    | export regulations | u.s. citizen | lawful permanent | we celebrate | inclusive workplace
    | all qualified applicants | applicants with disabilities | medical card | medical certificate
    | medical examination | medical evaluation | psychological evaluation | polygraph
    | conditional offer | conditional job offer | eligible list | passing score | qualifying test
    | corrective lenses | contact lenses | refractive surgery | visual acuity | will be notified
    | background investigation | physical examination prior"""
)
_BENEFIT_PHRASES = split_phrases(
    """perks | perk | 401k | 401(k | 403b | 403(b | paid time off | pto | parental leave
    | paid leave | paid holidays | sick leave | vacation | health insurance | dental insurance
    | vision insurance | life insurance | disability insurance | medical insurance
    | pet insurance | dental and vision | dental & vision | medical, dental | health, dental
    | dental, vision | dental, and vision | medical and dental | medical & dental
    | stock options | tuition reimbursement | stipend | tuition assistance | sign-on bonus
    | signing bonus | gym membership | free lunch | snacks | catered | employee discount
    | employee discounts | employee assistance | retirement plan | retirement savings
    | pension scheme | pension plan | competitive salary | competitive pay
    | competitive compensation | competitive benefits | benefits package | benefits include
    | we offer | comprehensive benefits | work-life balance | flexible hours | flexible working
    | flexible spending | wellness program | wellness programs | hmo | commuter
    | you will be offered | you will receive | you ll receive | you get access | training budget
    | learning budget | education budget | language classes | relocation package
    | reimbursement for | relocation assistance | mileage reimbursement"""
)
_BOILERPLATE_PHRASES = PhraseMatcher([*_LEGAL_PHRASES, *_BENEFIT_PHRASES])
# A benefits officer's duties also name benefits, and a lawyer's name the law.
_DUTY = re.compile(r"\b(?:administer\w*|reconcil\w+|knowledge of|experience (?:with|in))\b")
_COMPANY_DESCRIPTION = re.compile(
    r"we (?:are|re) (?:an?|the|one of|on a mission|proud|backed)\b|we believe|since (?:19|20)\d\d"
    r"|our (?:mission|vision|purpose|customers|clients|company|investors|culture|values"
    r"|founders?)\b|(?:founded|established|headquartered|backed) (?:in|by)\b|about the (?:team"
    r"|department) "
)
CANDIDATE_REFERENCE = re.compile(
    r"\b(?:you|your|looking|seek\w*|hiring|needs?|wants?|role|position|candidates?|applicants?"
    r"|require\w*|responsib\w+|experience|knowledge|skills?|ability|must|should)\b"
)
# By their literal prefixes, which `str` searches for several times faster than `re` does.
_URL_AND_EMAIL_PATTERNS = {
    "http": re.compile(r"http[^\s.]*[.:/]\S{4,}"),
    "www.": re.compile(r"www\.[^\s.]*[.:/]\S{4,}"),
    "@": re.compile(r"@\S+\.\S+"),
}
_BREAK_AFTER_ABBREVIATION = re.compile(
    r"\.\n(?:(?<=e\.g\.\n|i\.e\.\n|\.Sc\.\n)|(?<=\.[SAD]\.\n|vs\.\n)|(?<=incl\.\n))"
)
_COMPANY_SUFFIX = re.compile(r"(?: (?:inc|llc|ltd|corp|corporation|co|company|plc|gmbh))+$")
_RATING_SUFFIX = re.compile(r"\d\.\d\s*★?\s*$")  # scrapers append it to the employer's name


class _PassageKind(Enum):
    TEXT = auto()
    BOILERPLATE = auto()
    WORK_HEADING = auto()
    NEUTRAL_HEADING = auto()  # ends a boilerplate section, but may not introduce duties
    BOILERPLATE_HEADING = auto()


@lru_cache(maxsize=2**14)
def normalize_employer(employer: str) -> str:
    """Normalize the name `employer`, and strip a trailing rating and suffixes such as "Inc"."""
    words = normalize_text(_RATING_SUFFIX.sub("", employer)).split()
    return _COMPANY_SUFFIX.sub("", " ".join(words))


def split_passages(description: str) -> list[str]:
    """Split into lines, list items and sentences. Joining with one character restores offsets."""
    for prefix, pattern in _URL_AND_EMAIL_PATTERNS.items():
        if prefix in description:
            description = pattern.sub(lambda match: " " * len(match[0]), description)
    for separator, replacement in ((". ", ".\n"), ("! ", "!\n"), ("  ", " \n"), ("•", "\n")):
        description = description.replace(separator, replacement)
    return _BREAK_AFTER_ABBREVIATION.sub(". ", description).split("\n")


class RepeatedPassages(NamedTuple):
    """The passages that recur across one employer's jobs, sorted."""

    frequent: Sequence[str] = ()
    ubiquitous: Sequence[str] = ()  # boilerplate even under a work heading, as jobs share duties


def find_repeated_passages(descriptions_by_job: Collection[Iterable[str]]) -> RepeatedPassages:
    job_count = len(descriptions_by_job)
    threshold = max(MIN_REPEAT_COUNT, MIN_REPEAT_SHARE * job_count)
    counts = Counter[str]()
    for descriptions in descriptions_by_job:
        counts.update({part for text in descriptions for part in split_passages(text)})
    frequent = sorted(passage for passage, count in counts.items() if count >= threshold)
    ubiquitous = [passage for passage in frequent if counts[passage] >= max(25, job_count / 3)]
    return RepeatedPassages(frequent, ubiquitous)


class BoilerplateFilter:
    """Filters the postings of one `employer`, given as a normalized name.

    The `repeated` passages are boilerplate, whatever their wording.
    """

    def __init__(self, employer: str, repeated: RepeatedPassages | None = None) -> None:
        self._employer = employer
        self._kinds: dict[str, _PassageKind] = {}
        self._repeated, self._ubiquitous = map(set, repeated or RepeatedPassages())
        self.digest = hash_record((employer, repeated))
        """Equal for two filters that treat every posting alike."""

    def compute_work_mask(self, passages: Sequence[str]) -> list[bool]:
        """Return, for each of one posting's `passages`, whether it describes the work."""
        kinds = [self._kinds.get(passage) or self._cache_kind(passage) for passage in passages]
        section_starts = (_PassageKind.WORK_HEADING, _PassageKind.NEUTRAL_HEADING)
        text_kind, boilerplate_kind = _PassageKind.TEXT, _PassageKind.BOILERPLATE
        mask, skip_count, excluded = [False] * len(passages), 0, self._repeated
        for index, kind in enumerate(kinds):
            if kind is text_kind or kind is boilerplate_kind:
                if skip_count:
                    skip_count -= bool(passages[index].strip())
                elif kind is text_kind:
                    mask[index] = passages[index] not in excluded
            elif kind is _PassageKind.BOILERPLATE_HEADING:
                is_closed = index > len(passages) / 3 or any(
                    later in section_starts for later in kinds[index:]
                )
                skip_count = len(passages) if is_closed else UNCLOSED_SECTION_LENGTH
                excluded = self._repeated
            else:
                skip_count, mask[index] = 0, kind is _PassageKind.WORK_HEADING
                excluded = self._ubiquitous if mask[index] else self._repeated
        return mask

    def blank_employer_name(self, text: str, normalized_text: str) -> tuple[str, str]:
        """Blank the employer's name in both texts: Oracle Bakery does not request Oracle."""
        length = len(self._employer)
        padded_text, padded_name = f" {normalized_text} ", f" {self._employer} "
        offset = padded_text.find(padded_name) if length >= 3 else -1
        while offset >= 0:
            end = offset + length
            text = text[:offset] + "\n" * length + text[end:]
            normalized_text = normalized_text[:offset] + " " * length + normalized_text[end:]
            offset = padded_text.find(padded_name, end)
        return text, normalized_text

    def _cache_kind(self, passage: str) -> _PassageKind:
        self._kinds[passage] = kind = _classify_passage(passage, self._employer)
        return kind


def _classify_passage(passage: str, employer: str) -> _PassageKind:
    """Classify `passage` by its own words. `employer` is a normalized name."""
    normalized = normalize_text(passage).strip(" &")
    if not normalized:
        return _PassageKind.BOILERPLATE
    label, colon, remainder = passage.partition(":")
    if len(label) < MAX_HEADING_LENGTH and (colon or not passage.endswith(".")):
        heading = " ".join(normalize_text(label).split())
        is_standalone, is_bulleted = not remainder.strip(" *"), label.lstrip()[:1] in "-+"
        if _BOILERPLATE_HEADING.fullmatch(heading):
            if is_standalone and not is_bulleted:
                return _PassageKind.BOILERPLATE_HEADING
            return _PassageKind.BOILERPLATE
        if not is_bulleted and heading.count(" ") < 6 and _WORK_HEADING.search(heading):
            if not is_standalone and _BOILERPLATE_PHRASES.has_match(normalized):
                return _PassageKind.BOILERPLATE
            return _PassageKind.WORK_HEADING
        if _NEUTRAL_HEADING.fullmatch(heading):
            return _PassageKind.NEUTRAL_HEADING if is_standalone else _PassageKind.WORK_HEADING
    if (
        _BOILERPLATE_PHRASES.has_match(normalized)
        and len(normalized) < MAX_NOTICE_LENGTH
        and not _DUTY.search(normalized)
    ):
        return _PassageKind.BOILERPLATE
    starts_with_name = employer and normalized.removeprefix("at ").startswith(employer + " ")
    describes_company = starts_with_name or _COMPANY_DESCRIPTION.match(normalized)
    if describes_company and not CANDIDATE_REFERENCE.search(normalized):
        return _PassageKind.BOILERPLATE
    return _PassageKind.TEXT
