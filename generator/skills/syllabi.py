"""Extracts the skills that each course teaches from its text, and applies the skill overrides."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.algorithms.matrices import Floats
from syllabridge.courses import CourseFinder
from syllabridge.diagnostics import Problems, warn_unmatched
from syllabridge.records.catalog import Action, Override
from syllabridge.records.courses import Course
from syllabridge.records.skills import Mention, Origin, Syllabus, Taught
from syllabridge.skills.clauses import extract_quote, remove_untaught_mentions
from syllabridge.skills.course_texts import CourseText, parse_course_texts
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.subjects import (
    CourseEvidence,
    SubjectIndex,
    extend_skill_vectors,
    weigh_skills,
)
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.embeddings import embed_texts
from syllabridge.text.normalization import STOPWORDS, normalize_name, normalize_text, parse_word_set
from syllabridge.text.patterns import KeywordPattern

MIN_DESCRIPTION_WORDS = 12
# An isolated mention is dropped below this cosine similarity to the rest of its description.
MIN_SIMILARITY = 0.18
MIN_AMBIGUOUS_SIMILARITY = 0.35  # for a form that is known to have other senses
MIN_SUBJECT_COUNT = 3  # that a course with a placeholder's title must name to have a fixed subject

_FILLER_WORDS = STOPWORDS | parse_word_set(
    "introduction intro principles fundamentals foundations basics ii iii"
)
_PLACEHOLDER_TITLE = re.compile(
    r"\b(?:(?:independent|indep|individual|indiv|directed|supervised|special|guided|undergrad\w*"
    r"|graduate|honors|senior|masters?|master.s|doctoral|group|field|final) (?:field )?"
    r"(?:stud\w+|research|readings?|projects?|investigations?|experience)|thesis|dissertation"
    r"|\w*seminar|colloqui\w+|topics?|problems|probs?|internship|externship|practicum|co-?op"
    r"|capstone|tutorial|abroad|orientation|elective|readings|placements?|work experience"
    r"|current lit\w*)\b",
    re.IGNORECASE,
)
_VARIABLE_CONTENT = re.compile(
    r"\b(?:vary|varies|varying|variable (?:topic|content|subject)s?|arranged|(?:class"
    r"|course) schedule|new and developing|(?:supervision|direction|guidance) of|selected by"
    r"|changes? (?:from|each)|(?:current|special) interest|will be announced"
    r"|may be repeated|repeatable|current research)\b",
    re.IGNORECASE,
)
_NO_FIXED_SUBJECT = KeywordPattern(
    r"\b(?:topics?|content|subjects?(?: matter)?) (?:will |may )?(?:vary|varies|changes?)\b",
    re.IGNORECASE,
    keywords=(" vary", " varies", " change"),
)


class _CourseFields(NamedTuple):
    """The fields of a course that its syllabus depends on; the item cache's key."""

    title: str
    description: str
    content: tuple[str, ...]
    tags: tuple[str, ...]
    requirement: str


def read_syllabi(
    courses: Sequence[Course],
    matcher: Matcher,
    vocabulary: Vocabulary,
    subjects: SubjectIndex,
    map_items: BatchMapper = map_uncached,
    texts: Sequence[CourseText] = (),
) -> list[Syllabus]:
    """Return a syllabus for each course. A caching `map_items` must be keyed by `vocabulary`.

    `texts` is the result of `parse_course_texts`, which is called if it is empty.
    """
    items = [
        _CourseFields(
            course.title, course.description, course.content, course.tags, course.requirement.text
        )
        for course in courses
    ]
    texts = texts or parse_course_texts(courses, subjects.lexicon)
    text_by_item = dict(zip(items, texts, strict=True))
    get_skill_vectors = cache(lambda: extend_skill_vectors(subjects, vocabulary.skills))

    def extract_batch(batch: list[_CourseFields]) -> list[Syllabus]:
        descriptions = [text_by_item[item] for item in batch]
        return _extract_syllabi(
            batch, descriptions, matcher, vocabulary, subjects, get_skill_vectors()
        )

    matcher.build_automaton()
    return map_items(extract_batch, items)


def apply_skill_overrides(
    syllabi: Sequence[Syllabus],
    overrides: Sequence[Override],
    courses: Sequence[Course],
    vocabulary: Vocabulary,
    problems: Problems,
) -> tuple[Syllabus, ...]:
    """Return `syllabi` with the "add skill" and "remove skill" overrides applied."""
    updated = list(syllabi)
    actions = (Action.ADD_SKILL, Action.REMOVE_SKILL)
    skill_overrides = [override for override in overrides if override.action in actions]
    finder = CourseFinder(courses if skill_overrides else ())
    for override in sorted(skill_overrides, key=lambda override: (override.action, override.skill)):
        course, skill = finder.find_course(override.course), vocabulary.find_skill(override.skill)
        if course is None:
            warn_unmatched(problems, override, override.course, "a course", finder.names)
            continue
        syllabus = updated[course]
        others = [taught for taught in syllabus.taught if taught.skill != skill]
        if override.action is Action.ADD_SKILL:
            if skill is None:
                warn_unmatched(problems, override, override.skill, "a skill", vocabulary.names)
            else:
                quote = next((item.quote for item in syllabus.taught if item.skill == skill), "")
                taught = [Taught(skill, quote, 2, in_title=False, main=True), *others]
                updated[course] = _replace_taught_skills(replace(syllabus, shell=False), taught)
        elif skill in syllabus.covers:
            updated[course] = _replace_taught_skills(syllabus, others)
        else:
            names = [vocabulary.skills[covered].name for covered in syllabus.covers]
            warn_unmatched(
                problems, override, override.skill, f"a skill of {override.course}", names
            )
    return tuple(updated)


def _extract_syllabi(
    courses: Sequence[_CourseFields],
    descriptions: Sequence[CourseText],
    matcher: Matcher,
    vocabulary: Vocabulary,
    subjects: SubjectIndex,
    skill_vectors: Floats,
) -> list[Syllabus]:
    texts = [
        "\n".join([course.title, description.taught, *course.tags])
        for course, description in zip(courses, descriptions, strict=True)
    ]
    course_mentions = [
        remove_untaught_mentions(text, mentions)
        for text, mentions in zip(texts, matcher.find_all_mentions(texts), strict=True)
    ]
    _remove_outliers(course_mentions, texts, matcher, vocabulary)
    evidence = [
        CourseEvidence(
            course.title,
            description,
            _summarize_mentions(text, mentions, len(course.title), len(description.taught)),
        )
        for course, description, text, mentions in zip(
            courses, descriptions, texts, course_mentions, strict=True
        )
    ]
    weighed = weigh_skills(evidence, vocabulary.skills, subjects, skill_vectors)
    syllabi = []
    for course, description, mentions, taught in zip(
        courses, descriptions, course_mentions, weighed, strict=True
    ):
        skills = {mention.skill: vocabulary.skills[mention.skill] for mention in mentions}
        required = matcher.find_mentions(f"{description.assumed}\n{course.requirement}")
        taught_skills = {item.skill for item in taught}
        assumed = dict.fromkeys(item.skill for item in required if item.skill not in taught_skills)
        subject_count = sum(
            skill.kind != "transferable"
            and bool(skill.broader or skill.origin is not Origin.VOCABULARY)
            for skill in skills.values()
        )
        is_placeholder = _is_placeholder_course(course, subject_count)
        is_short = len(description.taught.split()) < MIN_DESCRIPTION_WORDS
        kept = () if is_placeholder else tuple(taught)
        syllabi.append(
            Syllabus(kept, tuple(assumed), _collect_skills(kept), is_placeholder, is_short)
        )
    return syllabi


def _is_placeholder_course(course: _CourseFields, subject_count: int) -> bool:
    """Return whether `course` has no fixed subject, like an independent study or a thesis.

    `subject_count` is the number of skills it names that are narrower than a whole field.
    """
    if _PLACEHOLDER_TITLE.search(course.title):
        has_variable_content = bool(_VARIABLE_CONTENT.search(course.description))
        return subject_count < MIN_SUBJECT_COUNT or has_variable_content
    return subject_count < MIN_SUBJECT_COUNT - 1 and _NO_FIXED_SUBJECT.has_match(course.description)


def _replace_taught_skills(syllabus: Syllabus, taught: Sequence[Taught]) -> Syllabus:
    return replace(syllabus, taught=tuple(taught), covers=_collect_skills(taught))


def _collect_skills(taught: Sequence[Taught]) -> frozenset[int]:
    return frozenset(sorted(item.skill for item in taught))


def _summarize_mentions(
    text: str, mentions: Sequence[Mention], title_length: int, description_length: int
) -> list[Taught]:
    """Return one record per skill. `text` is a title, a description and tags, in that order."""
    mentions_by_skill: dict[int, list[Mention]] = {}
    for mention in mentions:
        mentions_by_skill.setdefault(mention.skill, []).append(mention)
    description_end = title_length + description_length
    taught = []
    for skill, group in mentions_by_skill.items():
        in_description = [item for item in group if title_length < item.start <= description_end]
        first = group[0]
        in_title = first.start < title_length
        title_share = (
            _count_content_words(text[first.start : first.end])
            / _count_content_words(text[:title_length])
            if in_title
            else 0
        )
        quote = extract_quote(text, (in_description or group)[0])
        taught.append(Taught(skill, quote, len(in_description), in_title, title_share))
    return taught


def _count_content_words(text: str) -> int:
    """Return at least 1, so that the result can be a divisor."""
    return sum(word not in _FILLER_WORDS for word in normalize_text(text).split()) or 1


def _remove_outliers(
    course_mentions: Sequence[list[Mention]],
    texts: Sequence[str],
    matcher: Matcher,
    vocabulary: Vocabulary,
) -> None:
    """Remove from `course_mentions` each isolated subject that is unrelated to its long text.

    For example, "a variable selection of films" does not teach variable selection.
    """
    skills = vocabulary.skills
    isolated = [
        (course, mention)
        for course, mentions in enumerate(course_mentions)
        for mention in mentions
        if not skills[mention.skill].kind
        and skills[mention.skill].origin is Origin.VOCABULARY
        and mention.start > texts[course].index("\n")
        and texts[course].count(" ") >= 2 * MIN_DESCRIPTION_WORDS
        and not matcher.compute_support(
            mention.skill, {other.skill for other in mentions if other is not mention}
        )
    ]
    contexts, definitions = [], []
    for course, mention in isolated:
        text, skill = texts[course], skills[mention.skill]
        contexts.append(f"{text[: mention.start]} {text[mention.end :]}")
        definitions.append(f"{skill.name} {skill.name} {skill.description} {skill.field}")
    similarities = (embed_texts(contexts) * embed_texts(definitions)).sum(axis=1)
    for (course, mention), similarity in zip(isolated, similarities, strict=True):
        form = normalize_name(texts[course][mention.start : mention.end])
        is_ambiguous = form in map(normalize_name, vocabulary.entries[mention.skill].in_context)
        if similarity < (MIN_AMBIGUOUS_SIMILARITY if is_ambiguous else MIN_SIMILARITY):
            course_mentions[course].remove(mention)
