"""Compares the paper's walk with a reference that uses one dense transition matrix."""

import math

import numpy as np
import pytest

from syllabridge import Adviser
from syllabridge.ranking.bm25 import PositiveBM25, build_bm25_index, tokenize_text

SKILLS = {"alpha": "", "beta": "alpha", "gamma": "alpha", "delta": "gamma", "omega": ""}
POSTINGS = [
    ("Kiln Worker", "alpha beta beta omega"),
    ("Kiln Manager", "beta gamma delta"),
    ("Dock Worker", "gamma gamma alpha"),
    ("Worker", "nothing known"),
]
COURSES = {"X 1": "alpha beta", "X 2": "beta beta delta", "X 3": "alpha alpha delta", "X 4": "none"}


def compute_dense_walk(title, step_count):
    """Compute equations 1 to 5 per vertex. No course teaches gamma; omega has no out-edge."""
    vertices = [*range(len(POSTINGS)), *SKILLS, *COURSES]
    salience = np.zeros((len(vertices), len(vertices)))
    get_index = vertices.index
    for skill in SKILLS:
        for job, (_, text) in enumerate(POSTINGS):
            total = sum(other.split().count(skill) for _, other in POSTINGS)
            salience[job, get_index(skill)] = text.split().count(skill) / total
        total = sum(text.split().count(skill) for text in COURSES.values())
        taught = {c: t.split().count(skill) / total for c, t in COURSES.items() if skill in t}
        for course, weight in taught.items():
            salience[get_index(skill), get_index(course)] = weight
        for other in SKILLS:
            if SKILLS[skill] == other or SKILLS[other] == skill:
                salience[get_index(skill), get_index(other)] = (
                    np.mean(list(taught.values())) if taught else 1
                )
    for course in COURSES:
        salience[get_index(course), get_index(course)] = 1
    out_weights = salience.sum(axis=1, keepdims=True)
    transitions = salience / np.where(out_weights, out_weights, 1)

    documents = [f"{name} {text}".lower().split() for name, text in POSTINGS]
    mean_length = np.mean([len(document) for document in documents])
    start = np.zeros(len(vertices))
    for word in title.lower().split():
        document_frequency = sum(word in document for document in documents)
        idf = math.log(1 + (len(documents) - document_frequency + 0.5) / (document_frequency + 0.5))
        for job, document in enumerate(documents):
            count = document.count(word)
            start[job] += (
                idf * count * 2.5 / (count + 1.5 * (0.25 + 0.75 * len(document) / mean_length))
            )
    previous_step = start / start.sum() @ np.linalg.matrix_power(transitions, step_count - 1)
    return vertices, previous_step, transitions


@pytest.fixture
def adviser(make_catalog):
    return Adviser(
        make_catalog(
            settings="vocabulary: replace",
            skills=[{"name": name, "broader": parent} for name, parent in SKILLS.items()],
            jobs=[{"title": title, "description": text} for title, text in POSTINGS],
            courses=[
                {"code": c, "title": f"Unit {c}", "description": t} for c, t in COURSES.items()
            ],
        )
    )


@pytest.mark.parametrize("step_count", [2, 3, 6])
def test_batched_walk_matches_dense_walk(adviser, step_count):
    titles = ["Kiln Worker", "Dock Worker", "Manager"]
    walks = adviser.pipeline.paper_ranker.walk_graph(titles, step_count)
    for title, walk in zip(titles, walks, strict=True):
        _, previous_step, transitions = compute_dense_walk(title, step_count)
        expected = (previous_step @ transitions)[-len(COURSES) :]
        assert walk.course_probabilities == pytest.approx(expected, abs=1e-12)


def test_ranking_and_explanation_follow_equations_6_to_8(adviser):
    vertices, previous_step, transitions = compute_dense_walk("Kiln Worker", 3)
    final = dict(zip(vertices, previous_step @ transitions, strict=True))
    ranked = adviser.recommend("Kiln Worker", ranker="paper")[0].courses
    assert [r.course.key for r in ranked] == sorted(["X 1", "X 2", "X 3"], key=final.get)[::-1]
    for item in ranked:
        last_step = dict(
            zip(
                vertices,
                previous_step * transitions[:, vertices.index(item.course.key)],
                strict=True,
            )
        )
        first, second = sorted(SKILLS, key=last_step.get, reverse=True)[:2]
        assert item.score == pytest.approx(final[item.course.key])
        assert item.explanation == (
            f"In “{item.course.title}” you will gain skills in “{first}” and “{second}” which are"
            " important for the job “Kiln Worker”."
        )


def test_sparse_product_matches_rank_bm25_scores():
    texts = ["data data analyst", "nurse", "data engineer with data tools", ""]
    queries = ["data analyst", "nurse nurse", "unknown"]
    expected = [
        PositiveBM25(list(map(tokenize_text, texts))).get_scores(tokenize_text(q)) for q in queries
    ]
    assert build_bm25_index(texts).score_documents(queries).toarray() == pytest.approx(
        np.array(expected)
    )


def test_term_in_most_documents_has_positive_weight():
    scores = (
        build_bm25_index(["data analyst", "data engineer", "nurse"])
        .score_documents(["data"])
        .toarray()[0]
    )
    assert list(scores > 0) == [True, True, False]
