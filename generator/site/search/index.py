"""The index of names: its tokenizer, its documents, and their BM25 weights from lunr.

assets/search-words.js must tokenize a query the same way. lunr's own pipeline is unsuitable: it
drops C++, C#, .NET and IT, and its Python and JavaScript stemmers disagree.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from json.encoder import encode_basestring

from lunr.builder import Builder
from msgspec import Struct

from syllabridge.records.advice import Advice, JobKind
from syllabridge.site.cards import JobCard
from syllabridge.site.context import Site
from syllabridge.site.urls import RARE_JOBS_URL

STOP_WORDS = frozenset({"and", "for", "in", "of", "the", "to", "with"})
ALIAS_BOOST = 0.45  # of an alias or a posting title, relative to the primary name
JOB_BOOSTS = {JobKind.CAREER: 1.5, JobKind.SPECIALTY: 1.0, JobKind.TITLE: 0.6}
PROGRAM_BOOST = 3.0
FIELD_NAME = "words"

_TRANSLITERATIONS = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}
    | {"'": "", "’": ""}
)
_CJK_RANGES = "\u3040-\u30ff\u3400-\u9fff"  # in Chinese and Japanese each character is a token
_LETTER = rf"[^\W_0-9{_CJK_RANGES}]"
_TOKEN = re.compile(rf"{_LETTER}+(?:\+\+|#|\+(?!{_LETTER}))?|[0-9]+|[^\W_]")
_DOT_NET = re.compile(r"\.net(?![a-z])")
_DOTTED_INITIALS = re.compile(r"(?<![a-z0-9])[a-z](?:\.[a-z](?![a-z0-9]))+")
_SLUG_WORD = re.compile(r"[A-Za-z0-9]+")

Tokens = tuple[str, ...]


class DocumentKind(IntEnum):
    """The type of a result. assets/search-shards.js lists the URL prefixes in this order."""

    JOB = 0
    RARE_JOB = 1
    COURSE = 2
    SKILL = 3
    PROGRAM = 4
    DEPARTMENT = 5
    RARE_SKILL = 6


class Document(Struct, frozen=True, gc=False):
    """One name or alias of a page."""

    kind: DocumentKind
    tokens: Tokens
    exact_queries: tuple[Tokens, ...]  # the queries that match it exactly
    primary_tokens: Tokens  # for an alias, the tokens of the primary name
    boost: float
    row: str  # JSON without brackets: kind, code, name, slug, note and alias


# An occurrence of a term: its BM25 weight, and the document's index. A NamedTuple would take ten
# times as long to create.
type Hit = tuple[float, int]


def tokenize_text(text: str) -> Tokens:
    """Return lowercase tokens without accents. Digits split from letters: "bio210" is "BIO 210"."""
    if text.isascii():
        text = text.lower().replace("'", "")
    else:
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in decomposed if unicodedata.category(char)[0] != "M")
        text = text.lower().translate(_TRANSLITERATIONS)
    if "." in text:
        text = _DOT_NET.sub(" dotnet ", text)
        text = _DOTTED_INITIALS.sub(lambda match: match[0].replace(".", ""), text)
    return tuple(_TOKEN.findall(text))


def remove_stop_words(tokens: Tokens) -> Tokens:
    """Return `tokens` without stop words, or unchanged if all are stop words."""
    if STOP_WORDS.isdisjoint(tokens):
        return tokens
    return tuple([token for token in tokens if token not in STOP_WORDS]) or tokens


def build_documents(site: Site) -> list[Document]:
    return [
        *_iterate_job_documents(site),
        *_iterate_course_documents(site),
        *_iterate_skill_documents(site),
        *_iterate_program_documents(site),
    ]


def _iterate_job_documents(site: Site) -> Iterator[Document]:
    for advice, card in zip(site.guide.jobs, site.cards.jobs, strict=True):
        job, (kind, row) = advice.job, encode_job_row(advice, card)
        boost = 1 + 0.7 * math.log2(max(job.postings, 1) + 4 * bool(job.other_titles))
        aliases = (*job.titles, *job.other_titles)
        yield from _iterate_name_documents(
            kind, card.name, aliases, boost * JOB_BOOSTS[job.kind], row
        )


def encode_job_row(advice: Advice, card: JobCard) -> tuple[DocumentKind, str]:
    """Return a job's kind and row. Its note is its number of postings, unless it is a career."""
    kind = DocumentKind.RARE_JOB if card.url.startswith(RARE_JOBS_URL) else DocumentKind.JOB
    note = "" if advice.job.kind is JobKind.CAREER else advice.job.postings or ""
    return kind, encode_row(kind, "", card.name, card.slug, note)


def _iterate_program_documents(site: Site) -> Iterator[Document]:
    kind = DocumentKind.PROGRAM
    for card in site.cards.programs:
        row = encode_row(kind, "", card.name, card.slug, card.credential)
        yield from _iterate_name_documents(kind, card.name, (), PROGRAM_BOOST, row)


def _iterate_course_documents(site: Site) -> Iterator[Document]:
    guide, kind = site.guide, DocumentKind.COURSE
    job_counts = Counter(item.course for advice in guide.jobs for item in advice.recommendations)
    for index, course in enumerate(guide.courses):
        boost = 1.5 + 0.15 * math.log2(1 + job_counts[index])
        boost *= 0.5 if guide.syllabi[index].shell else 0.8 if course.graduate else 1
        title_tokens, slug = tokenize_text(course.title), site.urls.course_slugs[index]
        for code_index, code in enumerate(course.codes or ("",)):
            code_tokens = tokenize_text(code)
            tokens = remove_stop_words(code_tokens + title_tokens)
            partial_queries = map(remove_stop_words, (code_tokens, title_tokens) if code else ())
            row = encode_row(kind, code, course.title, slug, "" if code else course.provider)
            # A search by title returns a cross-listed course under its first code.
            code_boost = boost * (0.8 if code_index else 1)
            yield Document(kind, tokens, (*partial_queries, tokens), (), code_boost, row + ',""')


def _iterate_skill_documents(site: Site) -> Iterator[Document]:
    guide = site.guide
    counts = Counter(demand.skill for advice in guide.jobs for demand in advice.demand)
    counts.update(taught.skill for syllabus in guide.syllabi for taught in syllabus.taught)
    for index, card in enumerate(site.cards.skills):
        if card.url:
            kind = DocumentKind.RARE_SKILL if index in site.urls.rare_skills else DocumentKind.SKILL
            boost = 1.2 + 0.25 * math.log2(1 + counts[index])
            row = encode_row(kind, "", card.name, card.slug, "")
            aliases = guide.skills[index].aliases
            yield from _iterate_name_documents(kind, card.name, aliases, boost, row)


def _iterate_name_documents(
    kind: DocumentKind, name: str, aliases: Iterable[str], boost: float, row: str
) -> Iterator[Document]:
    """Yield a document for `name`, and one for each of `aliases` that tokenizes differently."""
    name_tokens = remove_stop_words(tokenize_text(name))
    yield Document(kind, name_tokens, (name_tokens,), (), boost, row + ',""')
    seen = {name_tokens}
    for alias in aliases:
        if (tokens := remove_stop_words(tokenize_text(alias))) not in seen:
            seen.add(tokens)
            alias_row = f"{row},{encode_basestring(alias)}"
            yield Document(kind, tokens, (tokens,), name_tokens, boost * ALIAS_BOOST, alias_row)


def encode_row(kind: DocumentKind, code: str, name: str, slug: str, note: str | int) -> str:
    """Store only the suffix of a `slug` that the browser can derive from `code` or `name`."""
    derived_slug = "-".join(_SLUG_WORD.findall(code or name)).lower()
    if derived_slug and f"{slug}-".startswith(f"{derived_slug}-"):
        slug = slug.removeprefix(derived_slug)
    encoded_note = encode_basestring(note) if isinstance(note, str) else str(note)
    return ",".join([f"{kind:d}", *map(encode_basestring, (code, name, slug)), encoded_note])


class _PretokenizedBuilder(Builder):  # type: ignore[misc]
    """lunr's builder without its two slowest steps, tokenization and the term automaton.

    Documents are already tokenized, and the browser builds an automaton of the terms it loads.
    """

    def add_tokens(self, ref: str, tokens: Sequence[str], boost: float) -> None:
        self._documents[ref] = {"boost": boost}
        self.document_count += 1
        field_ref = f"{FIELD_NAME}/{ref}"
        self.field_lengths[field_ref] = len(tokens)
        counts: dict[str, int] = {}
        self.field_term_frequencies[field_ref] = counts
        for token in tokens:
            counts[token] = counts.get(token, 0) + 1
            if token not in self.inverted_index:
                self.inverted_index[token] = {"_index": len(self.inverted_index), FIELD_NAME: {}}
            self.inverted_index[token][FIELD_NAME][ref] = None

    def _calculate_average_field_lengths(self) -> None:
        total_length = sum(self.field_lengths.values())
        self.average_field_length = {FIELD_NAME: total_length / self.document_count}

    def _create_token_set(self) -> None:
        self.token_set = None


def build_inverted_index(documents: Sequence[Document]) -> dict[str, list[Hit]]:
    """Map each term to its hits, in descending order of weight."""
    if not any(document.tokens for document in documents):
        return {}
    builder = _PretokenizedBuilder()
    builder.field(FIELD_NAME)
    for index, document in enumerate(documents):
        builder.add_tokens(str(index), document.tokens, document.boost)
    lunr_index = builder.build()
    hits_by_term: list[list[Hit]] = [[] for _ in lunr_index.inverted_index]
    for index, vector in enumerate(lunr_index.field_vectors.values()):
        elements = iter(vector.elements)
        for term, weight in zip(elements, elements, strict=True):
            hits_by_term[term].append((weight, index))
    for hits in hits_by_term:
        hits.sort(reverse=True)
    return dict(zip(lunr_index.inverted_index, hits_by_term, strict=True))
