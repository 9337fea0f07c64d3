"""Infers what kind of course each catalog entry is, and who may take it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import median

from syllabridge.courses.series import SeriesIndex
from syllabridge.records.catalog import Level
from syllabridge.records.courses import Course
from syllabridge.records.rules import All, AtLeast, Condition, Rule
from syllabridge.records.traits import GRADUATE_YEAR, CourseTraits
from syllabridge.requirements.codes import split_code
from syllabridge.text.patterns import KeywordPattern

MAX_USUAL_CREDITS = 20  # larger values do not count towards a catalog's median credits
CLOCK_HOUR_GROUP_RATIO = 6  # of a subject's median credits to the catalog's
CLOCK_HOUR_COURSE_RATIO = 10  # of one course's credits to the catalog's median

# All patterns match casefolded text.
_REMEDIAL_TITLE = re.compile(
    r"\b(?:pre-?algebra|(?:beginning|elementary|introductory|intermediate|basic) algebra"
    r"|(?:developmental|remedial) (?:math|reading|writing|english|algebra|studies)\w*"
    r"|basic (?:math|arithmetic)\w*$|ged|hs eqv|high school equivalency|adult basic)\b"
)
_REMEDIAL_TEXT = KeywordPattern(
    r"not for baccalaureate credit|college.preparatory course|(?:remedial|developmental) course"
    r"|adult (?:basic education|esol|high school)|high school equivalency|pre-?collegiate"
    r"|non-?degree.applicable|not degree.applicable",
    keywords=("baccalaureate", " course", "adult ", "equivalency", "collegiate", "applicable"),
)
_BASIC_SKILL = re.compile(r"\b(?:math|algebra|arithmetic|reading|writing|english|grammar|listen)")
_PRECALCULUS = re.compile(
    r"\bpre-?calc|\bcollege algebra|^(?:\w+ ){0,2}trigonometry\b|^algebra$"
    r"|\bpreparation for calculus"
)
_NONCREDIT_TEXT = KeywordPattern(
    r"\b(?:this|an?) non-?credit (?:course|class|workshop)", keywords=(" non",)
)
_PLACEHOLDER_TITLE = re.compile(
    r"\b(?:placeholder|dummy|do not use|(?:test|sample) (?:course|record|section)$"
    r"|tra?nsfe?r (?:\w+ ){0,2}(?:credit|elective)s?|electives?(?: credits?)?$)"
)
_PLACEHOLDER_CODE = re.compile(r"[ -](?:\w*(?:elec|elct|trn|xfer)\w*|\d?x{2,}|\d-{2,})$")
_AUDIENCE = (
    r"majors?|engineers|scientists|teachers|educators|nurses|managers|artists|architects"
    r"|dancers|musicians|lawyers|poets|everyone|all|(?:life|social|health|physical) sciences?"
    r"|business|engineering|agriculture|liberal arts|allied health|health (?:care|professions)"
)
_SERVICE_TITLE = re.compile(rf"\bfor (?:[\w&-]+ ){{0,3}}(?:non-?\w+|(?:{_AUDIENCE})\b)")
_SERVICE_TEXT = re.compile(
    r"(?<!for )\b(?:(?<!majors )for|introduces?) non-?(?:\w+ ){0,2}majors"
    r"|\bnot (?:open to|intended for|for) (?:\w+ ){0,3}majors"
)
_RESTRICTED_TITLE = re.compile(
    r"\bfor (?:lpn|lvn|rn|cna|emt|paramedic)s?\b|\b(?:lpn|lvn|rn|paramedic)[ -]to[ -]"
    r"|\b(?:refresher|recertification|recert)\b"
)
_RESTRICTED_RULE = KeywordPattern(
    r"\b(?:current|valid|active|unencumbered) (?!(?:\w+ )?driver)(?:\w+ ){0,3}licens"
    r"|\bmust be (?:an? |currently )?(?:licensed|employed|sworn)|\bcurrent(?:ly)? employ"
    r"|\b(?:rn|lpn|lvn) licens|validation of licensure"
    r"|\b(?:dvm|md|jd|pharmd|dds|medical|law|veterinary(?: medicine)?)"
    r" (?:students?|program|curriculum)\b",
    keywords=("licens", "employ", "sworn", " student", " program", " curriculum"),
)
_RESTRICTED_TEXT = KeywordPattern(
    r"\b(?:designed|intended|only|restricted|limited) (?:for|to) (?:the )?(?:currently )?"
    r"(?:licensed|practicing|sworn|employed|registered nurses?)\b|validation of licensure",
    keywords=("licens", "practicing", "sworn", "employed", "registered nurse"),
)
_MAJORS_RULE = re.compile(r"\b(?:majors?|admission|admitted|acceptance)\b")
_STANDING_YEARS = {
    "freshm": 1,
    "first.year": 1,
    "sophomore": 2,
    "second.year": 2,
    "junior": 3,
    "third.year": 3,
    "upper.division st": 3,
    "senior(?! project| thesis| design)": 4,
    "fourth.year": 4,
    "graduate (?:st|major)": GRADUATE_YEAR,
}
_STANDING = re.compile("|".join(rf"\b({pattern})" for pattern in _STANDING_YEARS))
_STANDING_WAIVER = re.compile(r"\bnot\b|recommend|standing,? or (?:\w+ ){1,3}major")


def infer_course_traits(courses: Sequence[Course]) -> tuple[CourseTraits, ...]:
    """Return the traits of each of `courses`, in the same order."""
    series = SeriesIndex(courses)
    numbers = [split_code(course.codes[0])[1] if course.codes else "" for course in courses]
    clock_hour_indices = _find_clock_hour_courses(courses, numbers)
    has_credits = any(course.credits for course in courses)
    has_numbers = 2 * sum(map(_has_digit, numbers)) > len(courses)
    traits = []
    for index, (course, number) in enumerate(zip(courses, numbers, strict=True)):
        title, description = course.title.casefold(), course.description.casefold()
        conditions = " ; ".join(_iterate_conditions(course)).casefold()
        clock_hours = index in clock_hour_indices
        remedial = not clock_hours and _is_remedial(course, number, title, description)
        is_introductory = course.level in (Level.BEGINNER, None)
        min_year = _find_min_year(course)
        traits.append(
            CourseTraits(
                remedial=remedial,
                placement=remedial or (is_introductory and bool(_PRECALCULUS.search(title))),
                noncredit=(has_credits and _has_zero_credits(course))
                or (not course.credits and _NONCREDIT_TEXT.has_match(description)),
                placeholder=bool(_PLACEHOLDER_TITLE.search(title))
                or bool(course.codes and _PLACEHOLDER_CODE.search(course.key.casefold()))
                or (has_numbers and bool(course.codes) and not _has_digit(course.key)),
                clock_hours=clock_hours,
                lecture=series.find_lecture(index),
                previous=series.find_previous(index),
                min_year=min_year,
                usual_year=max(min_year, _find_usual_year(course, number)),
                service=bool(_SERVICE_TITLE.search(title))
                or ("majors" in description + conditions and _is_for_others(course, description)),
                honors=bool(re.search(r"\bhonou?rs\b|^accelerated\b", title)),
                restricted=bool(_RESTRICTED_TITLE.search(title))
                or _RESTRICTED_RULE.has_match(conditions)
                or _RESTRICTED_TEXT.has_match(description),
                majors_only=bool(_MAJORS_RULE.search(conditions))
                and not _SERVICE_TEXT.search(conditions),
            )
        )
    return tuple(traits)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _has_zero_credits(course: Course) -> bool:
    """Whether the credits are zero, and not the lower end of a range such as "0 to 4"."""
    return course.credits == 0 and not re.search(r"[1-9]", course.credits_text)


def _is_for_others(course: Course, description: str) -> bool:
    """A rule's sentence must start with the audience: "X 101 for non-majors" is an alternative."""
    sentences = re.split(r"\.\s+|\n", course.requirement.text.casefold())
    return bool(_SERVICE_TEXT.search(description)) or any(map(_SERVICE_TEXT.match, sentences))


def _is_remedial(course: Course, number: str, title: str, description: str) -> bool:
    if course.level not in (Level.BEGINNER, None):
        return False
    if _REMEDIAL_TITLE.search(title) or _REMEDIAL_TEXT.has_match(description):
        return True
    # Numbers such as 095 and 0028 are below college level. High school units are fractions.
    is_below_first_year = bool(re.match(r"0\d\d", number))
    is_school_unit = 0 < (course.credits or 0) < 1
    return is_below_first_year and (is_school_unit or bool(_BASIC_SKILL.search(title)))


def _find_clock_hour_courses(courses: Sequence[Course], numbers: Sequence[str]) -> set[int]:
    """Return the indices of the courses whose credits are too large to be credits.

    A short course counts too if the courses of its subject and number range mostly do.
    """
    credits = {index: course.credits for index, course in enumerate(courses) if course.credits}
    usual_credits = median([c for c in credits.values() if 1 <= c <= MAX_USUAL_CREDITS] or [3])
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index in credits:
        groups[courses[index].key.removesuffix(numbers[index]), numbers[index][:1]].append(index)
    found = {
        index
        for index, value in credits.items()
        if value >= CLOCK_HOUR_COURSE_RATIO * usual_credits
        or re.fullmatch(r"[\d.]+ *clock.*", courses[index].credits_text.casefold())
    }
    for group in groups.values():
        is_large = median(map(credits.__getitem__, group)) >= CLOCK_HOUR_GROUP_RATIO * usual_credits
        if is_large and not found.isdisjoint(group):
            found.update(group)
    return found


def _iterate_conditions(course: Course) -> Iterator[str]:
    """Yield the texts of the rule's conditions, or the whole text of an unparsed rule."""
    if course.requirement.rule is None:
        yield course.requirement.text
    pending = [course.requirement.rule]
    while pending:
        rule = pending.pop()
        if isinstance(rule, All | AtLeast):
            pending += rule.parts
        elif isinstance(rule, Condition):
            yield rule.text


def _find_min_year(course: Course) -> int:
    requirement = course.requirement
    year = _evaluate_standing(requirement.rule or Condition(requirement.text))
    if course.graduate:
        return year if year >= 3 else GRADUATE_YEAR
    # An undergraduate course's rule often names graduate standing as one more way in.
    is_alternative = re.search(r"\bor\b|undergraduate", requirement.text.casefold())
    return 1 if year == GRADUATE_YEAR and is_alternative else year


def _evaluate_standing(rule: Rule) -> int:
    """Return the earliest year in which `rule` can hold without anyone's consent."""
    if isinstance(rule, Condition):
        return _parse_standing(rule.text)
    if isinstance(rule, All):
        return max(map(_evaluate_standing, rule.parts), default=1)
    if isinstance(rule, AtLeast):
        years = sorted(
            _evaluate_standing(part)
            for part in rule.parts
            if not (isinstance(part, Condition) and part.kind in ("consent", "equivalent"))
        )
        return max(years[: rule.count], default=1)
    return 1


@lru_cache(maxsize=4096)
def _parse_standing(text: str) -> int:
    years = list(_STANDING_YEARS.values())
    sentences = re.split(r"\.\s", text.casefold())
    return min(
        (
            years[(match.lastindex or 1) - 1]
            for sentence in sentences
            if not _STANDING_WAIVER.search(sentence)
            for match in _STANDING.finditer(sentence)
        ),
        default=1,
    )


def _find_usual_year(course: Course, number: str) -> int:
    """Return the first digit of `number` where the level agrees with it, else the level's year."""
    match = re.match(r"[A-Za-z]{0,2}(\d)\d\d", number)
    digit = int(match[1]) if match else 0
    if course.level is Level.INTERMEDIATE:
        return 3 if digit in (1, 3) else 2  # upper division starts at 100 or at 300
    return 4 if course.level is Level.ADVANCED else 1
