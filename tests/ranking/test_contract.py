"""The contract that all four rankers satisfy."""

import pytest

from syllabridge import Adviser, UserError
from syllabridge.ranking import RANKERS
from syllabridge.resources import STARTER_DIRECTORY

pytestmark = pytest.mark.parametrize("ranker", RANKERS)


def test_ranking_is_sorted_explained_and_quoted_exactly(starter, ranker):
    (ranking,) = starter.recommend(["Data Analyst"], ranker=ranker, top=5)
    scores = [item.score for item in ranking.courses]
    assert len({item.course.key for item in ranking.courses}) == 5
    assert scores == sorted(scores, reverse=True)
    assert any("DAT" in item.course.departments for item in ranking.courses)
    for item in ranking.courses:
        assert item.explanation.startswith(f"In “{item.course.title}” you will gain skills in")
        assert all(
            s.quote in f"{item.course.title}\n{item.course.description}" for s in item.skills
        )


def test_ranking_is_independent_of_batch_and_length(starter, ranker):
    titles = ["Web Developer", "Registered Nurse", "Pastry Engineer"]
    batch = starter.recommend(titles, ranker=ranker, top=8)
    assert batch == [starter.recommend([title], ranker=ranker, top=8)[0] for title in titles]
    assert batch[0].courses[:3] == starter.recommend(titles, ranker=ranker, top=3)[0].courses


def test_ranker_built_from_cache_returns_equal_rankings(starter, ranker):
    expected = starter.recommend(["Web Developer"], ranker=ranker)
    assert expected[0].courses
    assert Adviser(STARTER_DIRECTORY).recommend(["Web Developer"], ranker=ranker) == expected


@pytest.mark.parametrize("title", ["Xqzzy", "", "-", "数据"])
def test_unknown_title_returns_no_courses(starter, ranker, title):
    assert starter.recommend([title], ranker=ranker)[0].courses == ()


def test_misspelled_ranker_name_raises_with_suggestion(starter, ranker):
    with pytest.raises(UserError, match=f"Did you mean {ranker}"):
        starter.recommend(["Welder"], ranker=ranker + "x")
