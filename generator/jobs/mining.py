"""Mines skills that the vocabulary lacks but that both postings and courses name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import starmap

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.batches import BatchMapper
from syllabridge.algorithms.matrices import build_count_matrix
from syllabridge.jobs.job_index import PostingText
from syllabridge.jobs.skill_requests import split_list_items
from syllabridge.jobs.titles import is_role
from syllabridge.records.catalog import SkillEntry
from syllabridge.records.courses import Course
from syllabridge.skills.forms import inflect_phrase
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.phrases import PhraseMatcher
from syllabridge.skills.vocabulary import DEFAULT_FIELD
from syllabridge.text.embeddings import encode_word
from syllabridge.text.normalization import parse_word_set, pluralize

MIN_EMPLOYER_COUNT = 2
MIN_REQUEST_RATIO = 0.2  # employers that request a phrase, per posting that contains it
# A phrase is typical of a job if this share of the job's employers use it, and they account for
# this share of its postings.
MIN_TYPICAL_SHARE = 0.4

_TITLE_SEPARATOR = re.compile(
    r"[:;–—]| - |\b(?:intro(?:duction)?|introductory|principles|fundamentals|foundations|basics?"
    r"|advanced|beginning|intermediate|elements|applied|to|of|in|for|with|the|i+|iv|lab)\b",
    re.IGNORECASE,
)
_CLAUSE_SEPARATOR = re.compile(
    r"[.;:\n]|\b(?:includes?|covers?|covering|of|on|in|to|learn|teaches|introduces"
    r"|practi[cs]es?)\b",
    re.IGNORECASE,
)
# A phrase with one of these words describes a course or a position, and is not a skill.
_GENERIC_WORDS = parse_word_set(
    """ability activity advanced application approach area aspect basic best challenge common
    complex concept consideration context course current development difference different discipline
    effective emerging environment experience field fundamental general good graduate high idea
    industry issue key knowledge level life major method methodology modern multiple need new non
    opportunity organization overview package people practical practice principle problem procedure
    process professional program project real related relevant research role school sector seminar
    setting similar skill society solution special specific standard strategy strong student study
    subject system task team technique technology theory thesis tool topic trend type work workshop
    world year culture delivery information"""
)
_NON_NOUN_SUFFIXES = (
    "al",
    "ive",
    "ed",
    "ous",
    "ly",
    "ic",
    "able",
    "ian",
    "ary",
    "ate",
    "ize",
    "est",
)
_ACTIVITY_SUFFIXES = tuple(
    parse_word_set(
        """ing ics ry gy phy my sis work craft ion ment ance ware ure care repair safety design
        control"""
    )
)

type _Phrases = list[tuple[str, str]]  # the normalized name and the spelling of each


@dataclass(frozen=True)
class MinedSkills:
    entries: tuple[SkillEntry, ...]
    posting_skills: sparse.csr_array  # postings by `entries`; 1 where the posting names it


@dataclass(frozen=True)
class CoursePhrases:
    """The spellings of the noun phrases that courses list, by normalized name."""

    in_titles: dict[str, str]
    in_content: dict[str, str]


def collect_course_phrases(courses: Sequence[Course], map_items: BatchMapper) -> CoursePhrases:
    texts = [(course.title, (*course.content, *course.tags)) for course in courses]
    phrases = map_items(partial(starmap, _extract_course_phrases), texts)
    return CoursePhrases(
        in_titles=dict(pair for pairs, _ in reversed(phrases) for pair in reversed(pairs)),
        in_content=dict(pair for _, pairs in phrases for pair in pairs),
    )


def mine_skills(
    course_phrases: CoursePhrases,
    posting_text: PostingText,
    matcher: Matcher,
    map_postings: BatchMapper,
) -> MinedSkills:
    """Select the phrases that a course lists as a subject and that postings treat as a skill.

    A phrase must name an activity or a product, and either be requested by `MIN_EMPLOYER_COUNT`
    employers or be typical of one job.
    """
    spellings = _find_candidates(course_phrases, posting_text)
    keys = sorted(spellings)
    occurrences = _build_occurrence_matrix(keys, posting_text.normalized_texts, map_postings)
    request_counts = np.array([posting_text.phrase_employer_counts.get(key, 0) for key in keys])
    is_requested = (request_counts >= MIN_EMPLOYER_COUNT) & (
        request_counts >= MIN_REQUEST_RATIO * occurrences.sum(axis=0)
    )
    is_typical = _compute_typical_mask(occurrences, posting_text)
    columns = [
        column
        for column in np.flatnonzero(is_typical | is_requested).tolist()
        if (" " in keys[column] or _is_rare_word(keys[column]))
        and not any(map(matcher.conflicts_with_phrase, inflect_phrase(keys[column])))
    ]
    names = (_format_skill_name(spellings[keys[column]]) for column in columns)
    entries = tuple(SkillEntry(name, field=DEFAULT_FIELD) for name in names)
    return MinedSkills(entries, occurrences[:, columns])


def _find_candidates(phrases: CoursePhrases, posting_text: PostingText) -> dict[str, str]:
    """Return the activities and products among `phrases`: spellings by normalized name."""
    products = {
        key
        for key, spelling in phrases.in_content.items()
        if spelling[1:].lower() == key
        and re.match(r" [A-Z]\w+$", spelling)
        and posting_text.phrase_employer_counts.get(key, 0) >= MIN_EMPLOYER_COUNT
    }
    return {
        key: spelling
        for key, spelling in (phrases.in_titles | phrases.in_content).items()
        if key.endswith(_ACTIVITY_SUFFIXES) or key in products
    }


def _build_occurrence_matrix(
    keys: Sequence[str], texts: Sequence[str], map_items: BatchMapper
) -> sparse.csr_array:
    """Return a binary matrix of `texts` by `keys`. Singular and plural forms both match."""
    forms = [
        (form, column) for column, key in enumerate(keys) for form in sorted(inflect_phrase(key))
    ]
    matcher = PhraseMatcher(form for form, _ in forms)
    columns = [column for _, column in forms]

    def find_columns(text: str) -> list[int]:
        return sorted({columns[index] for index, _, _ in matcher.find_matches(text)})

    matcher.build_automaton()
    return build_count_matrix(map_items(partial(map, find_columns), texts, keys), len(keys))


def _compute_typical_mask(
    occurrences: sparse.csr_array, posting_text: PostingText
) -> NDArray[np.bool_]:
    """Return, for each column of `occurrences`, whether its phrase is typical of some job."""
    source_phrases = (posting_text.source_postings @ occurrences).sign()
    employer_counts = (posting_text.job_sources @ source_phrases).tocoo()  # jobs by phrases
    job_totals = posting_text.job_sources.sum(axis=1)[employer_counts.row]
    phrase_totals = occurrences.sum(axis=0)[employer_counts.col]
    thresholds = MIN_TYPICAL_SHARE * np.maximum(job_totals, phrase_totals)
    is_frequent = employer_counts.data >= np.maximum(MIN_EMPLOYER_COUNT, thresholds)
    return np.isin(np.arange(occurrences.shape[1]), employer_counts.col[is_frequent])


def _extract_course_phrases(title: str, texts: Sequence[str]) -> tuple[_Phrases, _Phrases]:
    """Return the noun phrases that a course lists in its `title`, and in its other `texts`."""
    return _extract_phrases(_TITLE_SEPARATOR, [title]), _extract_phrases(_CLAUSE_SEPARATOR, texts)


def _extract_phrases(separator: re.Pattern[str], texts: Sequence[str]) -> _Phrases:
    clauses = (clause for text in texts for clause in separator.split(text))
    items = (item for clause in clauses for item in split_list_items(clause))
    return [(key, spelling) for key, spelling in items if _is_noun_phrase(key)]


def _is_noun_phrase(key: str) -> bool:
    words = key.split()
    if not _GENERIC_WORDS.isdisjoint(words) or is_role(words[-1]) or not "".join(words).isalpha():
        return False
    starts_with_verb = len(words) > 1 and words[0].endswith(("ing", "ate", "ize"))
    is_long_enough = len(words[0]) > 2 and len(key) > 4
    return is_long_enough and not starts_with_verb and not key.endswith(_NON_NOUN_SUFFIXES)


def _is_rare_word(word: str) -> bool:
    """Return whether the embedding vocabulary lacks `word`, its plural and its verb stem."""
    stem = word.removesuffix("ing")
    return all(len(encode_word(form)) > 1 for form in (word, stem, stem + "e", pluralize(word)))


def _format_skill_name(phrase: str) -> str:
    """Convert `phrase` to sentence case, preserving capitals inside a word."""
    words = re.findall(r"\w[\w'’-]*", phrase)
    name = " ".join(word.lower() if word.istitle() else word for word in words)
    return name[0].upper() + name[1:]
