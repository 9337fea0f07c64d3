"""The two baselines of Striebel, Myers and Liu, section 4.2."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
lazy from sklearn.feature_extraction.text import TfidfVectorizer

from syllabridge.algorithms.matrices import l2_normalize_rows
from syllabridge.ranking.bm25 import Bm25Index, build_bm25_index, tokenize_text
from syllabridge.ranking.explanation import format_explanation
from syllabridge.ranking.paper import format_document, select_top_indices
from syllabridge.records.catalog import Posting
from syllabridge.records.courses import Course
from syllabridge.records.results import QuotedSkill, RankedCourse, Ranking
from syllabridge.records.skills import Mention
from syllabridge.skills.clauses import extract_quote
from syllabridge.text.normalization import normalize_text


@dataclass(frozen=True)
class CosineIndex:
    posting_titles: Bm25Index
    posting_vectors: sparse.csr_array  # unit TF-IDF rows
    course_vectors: sparse.csr_array


def build_course_bm25_index(courses: Sequence[Course]) -> Bm25Index:
    return build_bm25_index([format_document(course) for course in courses])


def build_cosine_index(postings: Sequence[Posting], courses: Sequence[Course]) -> CosineIndex:
    texts = [*map(format_document, postings), *map(format_document, courses)]
    vectors = TfidfVectorizer(analyzer=tokenize_text, norm=None).fit_transform(texts)
    vectors = l2_normalize_rows(sparse.csr_array(vectors))
    return CosineIndex(
        posting_titles=build_bm25_index([posting.title for posting in postings]),
        posting_vectors=vectors[: len(postings)],
        course_vectors=vectors[len(postings) :],
    )


@dataclass(frozen=True)
class Bm25Ranker:
    """The job's title is the query, and the courses are the documents."""

    index: Bm25Index
    courses: Sequence[Course]

    def rank_courses(self, titles: Sequence[str], top: int) -> Iterator[Ranking]:
        for title in titles:
            scores = self.index.score_documents([title]).toarray()[0]
            yield _build_ranking(title, scores, self.courses, top)


@dataclass(frozen=True)
class CosineRanker:
    """The cosine similarity of a posting's TF-IDF vector and a course's.

    The paper's user picks the posting. Here it is the one whose title best matches the job's.
    """

    index: CosineIndex
    courses: Sequence[Course]

    def rank_courses(self, titles: Sequence[str], top: int) -> Iterator[Ranking]:
        for title in titles:
            title_scores = self.index.posting_titles.score_documents([title]).toarray()[0]
            posting_vector = self.index.posting_vectors[select_top_indices(title_scores, 1)]
            scores = self.index.course_vectors @ posting_vector.sum(axis=0)
            yield _build_ranking(title, scores, self.courses, top)


def _build_ranking(
    title: str, scores: NDArray[np.float64], courses: Sequence[Course], top: int
) -> Ranking:
    """Return the `top` courses by `scores`, each explained by its two most frequent words."""
    ranked = []
    for index in select_top_indices(scores, top):
        course = courses[index]
        text = format_document(course)
        quoted = []
        for word, _ in Counter(tokenize_text(text)).most_common(2):
            start = f" {normalize_text(text)} ".index(f" {word} ")
            mention = Mention(0, start, start + len(word))
            quoted.append(QuotedSkill(word, extract_quote(text, mention)))
        sentence = format_explanation(course.title, [item.name for item in quoted], title)
        ranked.append(RankedCourse(course, float(scores[index]), tuple(quoted), sentence))
    return Ranking(title, title, tuple(ranked))
