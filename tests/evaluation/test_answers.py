"""`evaluate` on a survey's answers: everyone counts once, and whatever is left out is named."""

import csv
import json
from pathlib import Path

import pytest
from pytest import approx

from syllabridge.evaluation.survey_schema import (
    ANSWERS_FORMAT,
    STATEMENTS,
    ListEntry,
    SurveyKey,
    SystemList,
)


def make_system_list(system):
    ids = [f"{system}{rank}" for rank in range(5)]
    entries = [
        ListEntry(course=i, explanation="", course_id=i, explanation_id=f"e{i}") for i in ids
    ]
    return SystemList(system=system, id=f"list-{system}", entries=entries)


KEY = SurveyKey(
    survey="ours",
    top=5,
    statements=STATEMENTS,
    topics={"Cook": [make_system_list("a"), make_system_list("b")]},
)


def make_answers(participant, rating=3, agreement_score=5, **changes):
    """Give system a `rating` and `agreement_score`, and system b the minimum of each."""
    ratings = {
        question: rating * (system_list.system == "a")
        for system_list in KEY.topics["Cook"]
        for entry in system_list.entries
        for question in (entry.course_id, entry.explanation_id)
    }
    agreement = {
        f"list-{system}": {s.id: 6 - score if s.negative else score for s in STATEMENTS}
        for system, score in (("a", agreement_score), ("b", 1))
    }
    document = {
        "format": ANSWERS_FORMAT,
        "version": 1,
        "survey": "ours",
        "participant": participant,
    }
    document |= {"consent": True, "saved": "2027-01-01T10:00:00Z", "topic": "Cook"}
    return json.dumps(document | {"ratings": ratings, "agreement": agreement} | changes)


@pytest.fixture
def answers_directory(run_command):
    Path("survey-key.json").write_text(KEY.model_dump_json())
    Path("answers").mkdir()
    Path("answers/one.json").write_text(make_answers("one", background={"Year": "=First"}))
    Path("answers/two.json").write_text(
        make_answers("two", rating=1, agreement_score=3), encoding="utf-16"
    )
    return Path("answers")


def test_there_are_eight_and_six_statements_with_negative_ones_in_each():
    for aspect, count in (("course", 8), ("explanation", 6)):
        statements = [statement for statement in STATEMENTS if statement.aspect == aspect]
        assert (
            len(statements) == count
            and 1 < sum(statement.negative for statement in statements) < count
        )


def test_negative_statements_are_reversed(answers_directory, run_evaluate):
    systems, warnings = run_evaluate(answers_directory, "--report", "results")
    assert systems["a"]["course"]["precision@5"] == 0.5 and not warnings.count("left out")
    usability = systems["a"]["usability"]["explanation"]
    assert (usability["mean"], usability["alpha"]) == approx((4, 1))
    assert systems["b"]["usability"]["course"]["mean"] == 1
    assert len(systems["a"]["comparisons"]) == 4
    assert "one,Cook,a,'=First,5,5,5" in Path("results/usability.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("lengths", [(5, 5), (0, 5), (0, 0), (2, 3)], ids=str)
def test_ratings_csv_gives_the_same_figures(run_evaluate, lengths):
    """`lengths` are those of system a's lists. The other system's name starts like a formula."""
    Path("answers").mkdir()
    topics = {}
    for topic, length in zip(("Cook", "Vet"), lengths, strict=True):
        first, second = KEY.topics["Cook"]
        topics[topic] = (
            first.model_copy(update={"entries": first.entries[:length]}),
            second.model_copy(update={"system": "-b"}),
        )
        answers = json.loads(make_answers(topic.lower(), topic=topic))
        for entry in first.entries[length:]:
            del answers["ratings"][entry.course_id], answers["ratings"][entry.explanation_id]
        if not length:
            del answers["agreement"][first.id]
        Path(f"answers/{topic}.json").write_text(json.dumps(answers))
    Path("survey-key.json").write_text(KEY.model_copy(update={"topics": topics}).model_dump_json())

    expected, _ = run_evaluate("answers", "--report", "results")
    actual, warnings = run_evaluate("results/ratings.csv", "--report", "again")
    assert actual.keys() == expected.keys() and warnings.count("\n") == 1
    assert actual["a"]["course"]["precision@5"] == approx(sum(lengths) / 10)
    for system in expected:
        for name in ("lists", "course", "explanation", "intervals", "counts"):
            assert actual[system][name] == expected[system][name]
    assert actual["a"]["comparisons"] == expected["a"]["comparisons"][:2]
    table = Path("results/ratings.csv").read_bytes()
    assert sorted(table.splitlines()) == sorted(Path("again/ratings.csv").read_bytes().splitlines())
    assert table.count(b",0,0,yes") == 10 - sum(lengths)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (make_answers("one", background={"Year": "=First"}), "Duplicates"),
        (make_answers("one", rating=0, saved="2026-12-31T10:00:00Z"), "Duplicates"),
        (make_answers("one", ratings={"a0": 0}, saved="2027-02-01T10:00:00Z"), "Partial"),
        (make_answers("three", agreement={}), "Partial"),
        (make_answers("three", survey="theirs"), "Foreign"),
        ('{"name": "something else"}', "Foreign"),
        ("", "Foreign"),
        (make_answers("three")[:300], "Damaged"),
        (make_answers("three", rating=4), "Damaged"),
        (make_answers("three", consent=False), "Damaged"),
        (make_answers("three", topic="Vet"), "Damaged"),
    ],
    ids=range(11),
)
def test_an_unusable_file_is_reported_and_changes_no_metric(
    answers_directory, run_evaluate, content, kind
):
    before, _ = run_evaluate(answers_directory)
    (answers_directory / "stray.json").write_text(content)
    after, warnings = run_evaluate(answers_directory)
    assert after == before
    assert warnings.startswith(kind) and "stray.json" in warnings and warnings.count("\n") == 1


def test_a_participants_later_answers_replace_the_earlier(answers_directory, run_evaluate):
    (answers_directory / "again.json").write_text(make_answers("two", saved="2027-01-02T10:00:00Z"))
    systems, warnings = run_evaluate(answers_directory)
    assert (systems["a"]["lists"], systems["a"]["course"]["precision@5"]) == (2, 1)
    assert "two.json: This participant saved later answers in" in warnings


def test_a_form_services_export_joins_the_files(answers_directory, run_evaluate):
    with Path("export.csv").open("w", newline="") as file:
        cells = [make_answers("three"), make_answers("two", rating=1, agreement_score=3), "spam"]
        csv.writer(file).writerows([("Date", "Reply"), *(("today", cell) for cell in cells)])
    systems, warnings = run_evaluate(answers_directory, "export.csv", "--field", "reply")
    assert systems["a"]["lists"] == 3
    assert "export.csv, row 3" in warnings and "export.csv, row 4" in warnings


def test_the_key_is_found_or_requested(answers_directory, run_evaluate):
    Path("survey-key.json").rename("kept.json")
    with pytest.raises(SystemExit, match="Name it with --key"):
        run_evaluate(answers_directory)
    with pytest.raises(SystemExit, match="is not the key"):
        run_evaluate(answers_directory, "--key", answers_directory / "one.json")
    assert run_evaluate(answers_directory, "--key", "kept.json") == run_evaluate(
        answers_directory, "kept.json"
    )
