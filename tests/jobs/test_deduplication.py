"""Near-duplicate detection: its results, and how its work grows."""

import cProfile
import pstats
import random
from itertools import pairwise

import pytest

from syllabridge.jobs.deduplication import MAX_CANDIDATE_COUNT, find_distinct_texts


def make_texts(text_count, varied_count=6, word_count=200, seed=0):
    """Return copies of one template, each with `varied_count` random words replaced."""
    generator = random.Random(seed)
    texts = []
    for _ in range(text_count):
        words = [f"word{index}" for index in range(word_count)]
        for index in generator.sample(range(word_count), varied_count):
            words[index] = f"other{generator.randrange(10**9)}"
        texts.append(" ".join(words))
    return texts


def compare_all_pairs(texts):
    distinct = {}
    for index, text in enumerate(texts):
        shingles = set(pairwise(text.split()))
        if len(shingles) < 30 or not any(
            len(shingles & other) >= 0.85 * len(shingles | other) for other in distinct.values()
        ):
            distinct[index] = shingles
    return list(distinct)


def count_calls(texts):
    with cProfile.Profile() as profile:
        distinct = find_distinct_texts(texts)
    assert len(distinct) > 0.9 * len(texts)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("seed", range(5))
def test_result_equals_comparing_all_pairs(seed):
    texts = [
        text
        for varied_count in range(8)
        for text in make_texts(4, varied_count, 100 + varied_count, seed=seed + 10 * varied_count)
    ]
    random.Random(seed).shuffle(texts)
    expected = compare_all_pairs(texts)
    assert 1 < len(expected) < len(texts)
    assert find_distinct_texts(texts) == expected


def test_short_and_empty_texts_are_distinct():
    assert find_distinct_texts([]) == []
    assert find_distinct_texts(["", "sql", "sql and git", "sql and git"]) == [0, 1, 2, 3]


def test_duplicates_are_found_among_many_texts_from_one_template():
    texts = make_texts(10 * MAX_CANDIDATE_COUNT)
    distinct = find_distinct_texts(texts)
    assert len(distinct) > 9 * MAX_CANDIDATE_COUNT
    reposts = [f"{texts[index]} ref {index}" for index in distinct]
    assert find_distinct_texts(texts + reposts) == distinct


def test_work_is_linear_in_the_number_of_texts():
    texts = make_texts(2000)
    assert count_calls(texts) < 12 * count_calls(texts[:200])
