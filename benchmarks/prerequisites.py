"""Measures whether a course's prerequisites are recommended when its rule is held out.

    python benchmarks/prerequisites.py [SOURCE] [--catalog NAME] [--fold N]

This repeats the prerequisites paper's table 4 with enrollment rules as ground truth. One fifth of
the courses that require another have their rule removed before fitting. Each course's main concepts
are then the query, and the courses that its rule named are the relevant results.
"""

import argparse
import zlib
from collections import Counter
from dataclasses import replace
from statistics import mean

from inputs import add_source_argument, get_catalog_directory

from syllabridge import Adviser
from syllabridge.algorithms.matrices import get_row
from syllabridge.courses.traits import infer_course_traits
from syllabridge.diagnostics import Problems
from syllabridge.evaluation.metrics import (
    compute_average_precision,
    compute_ndcg,
    compute_reciprocal_rank,
)
from syllabridge.prerequisites.concept_map import build_concept_map
from syllabridge.prerequisites.concept_model import fit_concept_model
from syllabridge.prerequisites.corpus import compute_relevance
from syllabridge.records.rules import Requirement, list_course_rules
from syllabridge.settings import Boosts, PrerequisiteSettings
from syllabridge.skills.syllabi import read_syllabi

FOLD_COUNT = 5
QUERY_CONCEPT_COUNT = 3  # a course's most central concepts form its query
RANKING_DEPTH = 10


def hold_out_rules(courses, fold):
    """Return `courses` without the rules of `fold`, and the courses that each such rule named."""
    relevant_courses = {}
    for index, course in enumerate(courses):
        referenced = {rule.course for rule in list_course_rules(course.requirement.rule)} - {
            None,
            index,
        }
        if referenced and zlib.crc32(course.key.encode()) % FOLD_COUNT == fold:
            relevant_courses[index] = referenced
    masked_courses = [
        replace(
            course,
            requirement=Requirement() if index in relevant_courses else course.requirement,
            description=" ".join(course.content),
            unlocks=tuple(other for other in course.unlocks if other not in relevant_courses),
        )
        for index, course in enumerate(courses)
    ]
    return masked_courses, relevant_courses


def make_prerequisite_search(model):
    concept_map = build_concept_map(model)
    return lambda skill: {
        item.course: item.score for item in concept_map.concepts[skill].courses[None]
    }


def make_content_search(model):
    """Return a search that scores every course by equation 5 for the concept itself."""
    names = model.vocabulary.names

    def score_courses(skill):
        matches = compute_relevance(model.course_index.term_index, [names[skill]])
        return dict(zip(*(cells.tolist() for cells in get_row(matches, 0)), strict=True))

    return score_courses


def evaluate_search(search, syllabi, relevant_courses):
    """Return mean NDCG, MRR and MAP at 5 and 10. A course with no result scores zero."""
    rows = []
    for course, relevant in relevant_courses.items():
        scores = Counter()
        for item in syllabi[course].taught[:QUERY_CONCEPT_COUNT]:
            scores.update(search(item.skill))
        ranked = [c for c, _ in scores.most_common() if c != course and not syllabi[c].shell]
        hits = [other in relevant for other in ranked[:RANKING_DEPTH]]
        rows.append(
            [compute_ndcg(hits, k, [1] * len(relevant)) for k in (5, 10)]
            + [
                score(hits, k)
                for score in (compute_reciprocal_rank, compute_average_precision)
                for k in (5, 10)
            ]
        )
    return [mean(column) for column in zip(*rows, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_source_argument(parser)
    parser.add_argument("--catalog", default="university")
    parser.add_argument("--fold", type=int, default=0, choices=range(FOLD_COUNT))
    options = parser.parse_args()

    pipeline = Adviser(get_catalog_directory(options.source, options.catalog)).pipeline
    # Mined skills are omitted, because mining reads the unmasked catalog.
    vocabulary, matcher = pipeline.base_vocabulary, pipeline.base_skills.matcher
    courses, relevant_courses = hold_out_rules(pipeline.courses, options.fold)
    syllabi = read_syllabi(courses, matcher, vocabulary, pipeline.subjects)
    traits = infer_course_traits(courses)

    def fit_model(boosts):
        settings = PrerequisiteSettings(courses=RANKING_DEPTH, boosts=boosts)
        return fit_concept_model(
            vocabulary,
            courses,
            syllabi,
            traits,
            (),
            (),
            (),
            settings,
            pipeline.training_data,
            Problems(),
        )

    default = fit_model(Boosts())
    searches = {
        "Content only": make_content_search(default),
        "Prerequisites, equation 5 alone": make_prerequisite_search(fit_model(Boosts(registrar=0))),
        "Prerequisites, default": make_prerequisite_search(default),
    }
    print(f"{len(relevant_courses):,} hidden rules\n")
    print("| Search | NDCG@5 | NDCG@10 | MRR@5 | MRR@10 | MAP@5 | MAP@10 |\n|" + " --- |" * 7)
    for name, search in searches.items():
        means = evaluate_search(search, syllabi, relevant_courses)
        print(f"| {name} | " + " | ".join(f"{value:.3f}" for value in means) + " |")


if __name__ == "__main__":
    main()
