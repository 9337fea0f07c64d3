"""The career graph and its walk, exactly as in Striebel, Myers and Liu, equations 1 to 8."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.algorithms.matrices import (
    Indices,
    build_count_matrix,
    divide_rows,
    get_row,
    l1_normalize_rows,
)
from syllabridge.ranking.bm25 import Bm25Index, build_bm25_index
from syllabridge.ranking.explanation import format_explanation
from syllabridge.records.catalog import Posting
from syllabridge.records.courses import Course
from syllabridge.records.results import QuotedSkill, RankedCourse, Ranking
from syllabridge.records.skills import Mention
from syllabridge.skills.clauses import extract_quote
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary

STEP_COUNT = 3  # T: the shortest walk that includes a skill-to-skill edge
BATCH_SIZE = 256  # titles that are walked at once


@dataclass(frozen=True)
class PaperGraph:
    """The transition matrix E as three blocks. The courses' self-edges are implicit."""

    posting_index: Bm25Index
    posting_to_skill: sparse.csr_array
    skill_to_skill: sparse.csr_array
    skill_to_course: sparse.csr_array
    skill_names: tuple[str, ...]
    course_mentions: tuple[Sequence[Mention], ...]  # offsets into `format_document`


class WalkResult(NamedTuple):
    course_probabilities: NDArray[np.float64]  # p_T
    skill_probabilities: list[NDArray[np.float64]]  # p_1 to p_(T-1)


def format_document(record: Posting | Course) -> str:
    return f"{record.title}\n{record.description}"


def select_top_indices(scores: NDArray[np.float64], count: int) -> list[int]:
    """Return the indices of the `count` highest positive `scores`. Ties go to the lower index."""
    scores = scores.round(12)
    threshold = np.partition(scores, -count)[-count] if count < len(scores) else 0
    indices = np.flatnonzero((scores >= threshold) & (scores > 0))
    return list(indices[np.argsort(-scores[indices], kind="stable")][:count].tolist())


def build_paper_graph(
    postings: Sequence[Posting],
    courses: Sequence[Course],
    vocabulary: Vocabulary,
    matcher: Matcher,
    map_postings: BatchMapper = map_uncached,
) -> PaperGraph:
    """Compute the edge weights of equations 1 to 4. `req`, `tby` and `sub` are the paper's."""

    def count_skills(rows: Iterable[Sequence[int]]) -> sparse.csr_array:
        return build_count_matrix(rows, len(vocabulary.skills)).astype(float)

    def compute_salience(mentions: Iterable[Sequence[Mention]]) -> sparse.csr_array:
        """Return skills by texts: each text's fraction of a skill's mentions (section 3.1.3)."""
        counts = count_skills([mention.skill for mention in row] for row in mentions)
        return l1_normalize_rows(counts.T.tocsr())

    posting_texts = [format_document(posting) for posting in postings]
    course_mentions = tuple(matcher.find_mentions(format_document(course)) for course in courses)
    req = compute_salience(map_postings(matcher.find_all_mentions, posting_texts)).T.tocsr()
    tby = compute_salience(course_mentions)
    sub = count_skills(skill.broader for skill in vocabulary.skills)
    # Equation 3: the mean of the skill's tby edges, which sum to 1; 1 if no course teaches it.
    skill_edges = divide_rows((sub + sub.T).tocsr(), np.diff(tby.indptr).astype(float))
    out_weights = tby.sum(axis=1) + skill_edges.sum(axis=1)  # equation 4's denominator
    return PaperGraph(
        posting_index=build_bm25_index(posting_texts),
        posting_to_skill=l1_normalize_rows(req),
        skill_to_skill=divide_rows(skill_edges, out_weights),
        skill_to_course=divide_rows(tby, out_weights),
        skill_names=tuple(vocabulary.names),
        course_mentions=course_mentions,
    )


@dataclass(frozen=True)
class PaperRanker:
    graph: PaperGraph
    courses: Sequence[Course]

    def walk_graph(
        self, titles: Sequence[str], step_count: int = STEP_COUNT
    ) -> Iterator[WalkResult]:
        """Yield the distributions of equation 5 for each of `titles`.

        The first step is computed once per term, since a title's BM25 scores are the sum of its
        terms'. Probability on a vertex without outgoing edges is discarded.
        """
        graph = self.graph
        queries = graph.posting_index.encode_queries(titles)
        terms = np.unique(queries.indices)
        term_weights = graph.posting_index.weights[terms]
        first_step, totals = term_weights @ graph.posting_to_skill, term_weights.sum(axis=1)
        for start in range(0, len(titles), BATCH_SIZE):
            batch = queries[start : start + BATCH_SIZE][:, terms].astype(float)
            skill_steps = [(divide_rows(batch, batch @ totals) @ first_step).toarray().T]
            while len(skill_steps) < step_count - 1:
                skill_steps.append(graph.skill_to_skill.T @ skill_steps[-1])
            # A course's self-edge accumulates the probability that arrives at each step.
            course_probabilities = graph.skill_to_course.T @ sum(skill_steps)
            for i in range(batch.shape[0]):
                yield WalkResult(course_probabilities[:, i], [step[:, i] for step in skill_steps])

    def rank_courses(self, titles: Sequence[str], top: int) -> Iterator[Ranking]:
        """Rank by equation 6, and explain by equations 7 and 8. Earlier steps break their ties."""
        incoming_edges = self.graph.skill_to_course.T.tocsr()
        for title, walk in zip(titles, self.walk_graph(titles), strict=True):
            ranked = []
            for index in select_top_indices(walk.course_probabilities, top):
                skills, weights = get_row(incoming_edges, index)
                flows = [(step[skills] * weights).round(12) for step in walk.skill_probabilities]
                order = [i for i in np.lexsort(-np.array(flows)) if any(f[i] for f in flows)]
                course, quoted = self.courses[index], self._quote_skills(index, skills[order[:2]])
                sentence = format_explanation(course.title, [item.name for item in quoted], title)
                score = float(walk.course_probabilities[index])
                ranked.append(RankedCourse(course, score, quoted, sentence))
            yield Ranking(title, title, tuple(ranked))

    def _quote_skills(self, course_index: int, skills: Indices) -> tuple[QuotedSkill, ...]:
        """Quote the first mention of each of `skills` in the course."""
        text = format_document(self.courses[course_index])
        mentions = {item.skill: item for item in reversed(self.graph.course_mentions[course_index])}
        return tuple(
            QuotedSkill(self.graph.skill_names[skill], extract_quote(text, mentions[skill]))
            for skill in skills.tolist()
        )
