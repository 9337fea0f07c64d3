"""Walks for all job titles at once, compared with a baseline SciPy walk for one title at a time."""

import time
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from syllabridge import Adviser
from syllabridge.diagnostics import Problems
from syllabridge.parallel import disable_gc
from syllabridge.ranking.bm25 import PositiveBM25, tokenize_text
from syllabridge.ranking.paper import STEP_COUNT, format_document

SAMPLE_INTERVAL = 50  # titles between comparisons of the two walks' results


@dataclass(frozen=True)
class WalkTiming:
    baseline_seconds: float
    ranker_seconds: dict[str, float]


def create_baseline_walk(paper, postings):
    """Return a function from a title to the walk's final distribution over courses."""
    bm25 = PositiveBM25([tokenize_text(format_document(posting)) for posting in postings])
    course_count = len(paper.courses)
    blocks = [
        [sparse.csr_array((len(postings), len(postings))), paper.graph.posting_to_skill, None],
        [None, paper.graph.skill_to_skill, paper.graph.skill_to_course],
        [None, None, sparse.eye_array(course_count)],
    ]
    transitions = sparse.block_array(blocks).T.tocsr()

    def compute_walk(title):
        scores, probabilities = (
            bm25.get_scores(tokenize_text(title)),
            np.zeros(transitions.shape[0]),
        )
        probabilities[: len(postings)] = scores / (scores.sum() or 1)
        for _ in range(STEP_COUNT):
            probabilities = transitions @ probabilities
        return probabilities[-course_count:].copy()

    return compute_walk


def time_walks(catalog):
    """Time the baseline and each ranker, excluding graph construction."""
    pipeline = Adviser(catalog).pipeline
    postings, paper = pipeline.catalog.read_postings(Problems()), pipeline.paper_ranker
    titles = sorted({posting.title for posting in postings})
    compute_walk, evidence = create_baseline_walk(paper, postings), pipeline.ranker

    def time_iteration(results):
        start = time.perf_counter()
        samples = [result for index, result in enumerate(results) if index % SAMPLE_INTERVAL == 0]
        return time.perf_counter() - start, samples

    with disable_gc():
        baseline_seconds, expected = time_iteration(map(compute_walk, titles))
        paper_seconds, actual = time_iteration(
            walk.course_probabilities.copy() for walk in paper.walk_graph(titles)
        )
        np.testing.assert_allclose(actual, expected, atol=1e-12)
        evidence_seconds, _ = time_iteration(evidence.advise_jobs(evidence.jobs))
        return WalkTiming(baseline_seconds, {"paper": paper_seconds, "evidence": evidence_seconds})
