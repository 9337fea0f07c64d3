"""The index of destinations: the careers, programs and departments that a search returns first.

A destination has many phrases, each with a weight that says how well it identifies it. The index
is small, so assets/search-destinations.js loads the rows of every token of a query, and can
combine evidence from several phrases.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from json.encoder import encode_basestring
from typing import NamedTuple

from syllabridge.records.advice import Advice, JobKind, Readiness
from syllabridge.records.careers import Career, Education
from syllabridge.site.context import Site
from syllabridge.site.search.departments import derive_department_names, remove_credential
from syllabridge.site.search.index import (
    Document,
    DocumentKind,
    Hit,
    encode_job_row,
    encode_row,
    remove_stop_words,
    tokenize_text,
)
from syllabridge.text.normalization import STOPWORDS

# The weight of a phrase, by its role. The browser divides by NAME_WEIGHT.
NAME_WEIGHT = 10.0
ALIAS_WEIGHT = 9.0
KEYWORD_WEIGHT = 8.0
STUDY_FIELD_WEIGHT = 7.5
DEPARTMENT_FIELD_WEIGHT = 7.0
FIELD_WEIGHT = 5.0
DESCRIPTION_WEIGHT = 3.0
LIST_DECAY = 0.955  # per position in a list of keywords or study fields

# Other words for a word of a keyword or an alias. Model-written.
_SYNONYMS = {
    "kids": ("children", "child"),
    "teens": ("teenagers", "youth"),
    "babies": ("infants", "newborns"),
    "elderly": ("old people", "older adults"),
    "outdoors": ("outside", "outdoor"),
    "airplanes": ("planes", "aircraft"),
    "cars": ("vehicles", "automobiles"),
    "houses": ("homes",),
    "movies": ("films",),
    "fix": ("repair",),
    "fixing": ("repairing",),
    "clothes": ("clothing",),
    "health care": ("healthcare",),
    "video games": ("videogames",),
    "technician": ("tech",),
    "technologist": ("tech",),
}
_SYNONYM_PATTERN = re.compile(rf"\b({'|'.join(_SYNONYMS)})\b", re.IGNORECASE)
_READINESS_BOOSTS = {Readiness.FULL: 0.06, Readiness.PREPARATORY: 0.04}


class Phrase(NamedTuple):
    text: str
    weight: float
    is_alias: bool = False  # whether a result shows it as another name


class Destination(NamedTuple):
    kind: DocumentKind
    row: str  # from `encode_row`
    boost: float  # near 1; orders the destinations that match equally
    phrases: list[Phrase]  # its name first


def build_destination_index(site: Site) -> tuple[list[Document], dict[str, list[Hit]]]:
    """Return one document per phrase, and each term's hits in descending order of weight."""
    documents: list[Document] = []
    index = defaultdict(list)
    for kind, row, boost, phrases in (*_iterate_careers(site), *_iterate_college_units(site)):
        name_terms, seen = set(tokenize_text(phrases[0].text)), set()
        for text, weight, is_alias in phrases:
            if (tokens := remove_stop_words(tokenize_text(text))) in seen:
                continue
            seen.add(tokens)
            # A phrase with a term of its own is not repeated under the terms of the name.
            # The first term stays, since the others may be abbreviated, as in "elementary ed".
            terms = (set(tokens) - name_terms) or set(tokens)
            for term in terms if is_alias else terms.union(tokens[:1]):
                index[term].append((weight * boost, len(documents)))
            phrase_row = f"{row},{encode_basestring(text)},{is_alias:d}"
            documents.append(Document(kind, tokens, (), (), weight * boost, phrase_row))
    return documents, {term: sorted(index[term], reverse=True) for term in sorted(index)}


def _iterate_careers(site: Site) -> Iterator[Destination]:
    for advice, card in zip(site.guide.jobs, site.cards.jobs, strict=True):
        if advice.job.kind is JobKind.CAREER and (career := advice.job.career):
            kind, row = encode_job_row(advice, card)
            phrases = [Phrase(card.name, NAME_WEIGHT), *_list_career_phrases(career)]
            yield Destination(kind, row, _compute_career_boost(advice, career), phrases)


def _list_career_phrases(career: Career) -> list[Phrase]:
    phrases = [Phrase(alias, ALIAS_WEIGHT, True) for alias in (career.name, *career.aliases)]
    phrases += _weight_by_position(career.keywords, KEYWORD_WEIGHT)
    phrases += [
        Phrase(text[: match.start()] + synonym + text[match.end() :], weight)
        for text, weight, _ in phrases
        for match in _SYNONYM_PATTERN.finditer(text)
        for synonym in _SYNONYMS[match[0].lower()]
    ]
    subject, _, role = career.name.rpartition(" ")
    if subject and role != "Professor":  # "fashion" means Fashion Designer, but "law" means Lawyer
        phrases.insert(0, Phrase(subject, KEYWORD_WEIGHT))
    phrases += _weight_by_position(career.study_fields, STUDY_FIELD_WEIGHT)
    phrases += [Phrase(part, FIELD_WEIGHT) for part in re.split(r", | and ", career.field)]
    known = STOPWORDS.union(*(tokenize_text(phrase.text) for phrase in phrases))
    words = (word for word in tokenize_text(career.description) if word not in known)
    return phrases + [Phrase(word, DESCRIPTION_WEIGHT) for word in words if len(word) > 3]


def _weight_by_position(texts: Iterable[str], weight: float) -> list[Phrase]:
    return [Phrase(text, weight * LIST_DECAY ** min(rank, 3)) for rank, text in enumerate(texts)]


def _compute_career_boost(advice: Advice, career: Career) -> float:
    """Favor a career that the college prepares for, and a broad one, which has many aliases."""
    breadth = 0.008 * min(len(career.aliases), 12)
    demand = 0.004 * int(math.log2(1 + advice.job.postings))
    return 0.86 + _READINESS_BOOSTS.get(advice.readiness, 0) + breadth + demand


def _iterate_college_units(site: Site) -> Iterator[Destination]:
    """Yield each program and department."""
    for program, card in zip(site.guide.programs, site.cards.programs, strict=True):
        row = encode_row(DocumentKind.PROGRAM, "", card.name, card.slug, card.credential)
        phrases = [Phrase(name, NAME_WEIGHT) for name in (remove_credential(card.name), card.name)]
        parts = re.split(r" and | & |, |/", phrases[0].text)
        parts += re.findall(r"\(([^().]{3,})\)", card.name)
        phrases += [Phrase(part, KEYWORD_WEIGHT) for part in parts]
        is_secondary = program.minor or program.requires_credential
        boost = 0.9 if is_secondary else 0.97 if program.level is Education.CERTIFICATE else 1
        yield Destination(DocumentKind.PROGRAM, row, boost, phrases)
    for department, (name, fields) in derive_department_names(site.guide).items():
        slug = site.urls.department_slugs[department]
        row = encode_row(DocumentKind.DEPARTMENT, "", department, slug, name)
        phrases = [Phrase(name or department, NAME_WEIGHT), Phrase(department, KEYWORD_WEIGHT)]
        phrases += _weight_by_position(fields, DEPARTMENT_FIELD_WEIGHT)
        yield Destination(DocumentKind.DEPARTMENT, row, 0.95, phrases)
