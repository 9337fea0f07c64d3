import json
import subprocess
import sys

import pytest

from syllabridge.cli import main
from syllabridge.resources import STARTER_DIRECTORY


@pytest.fixture
def run_command(capsys):
    def run_main(*arguments):
        try:
            main([*map(str, arguments), "--catalog", str(STARTER_DIRECTORY)])
        except SystemExit as error:
            if error.code:
                return error.code
        return capsys.readouterr().out

    return run_main


def test_a_concept_gets_the_answer_of_its_page(run_command, starter):
    lines = run_command(
        "prerequisites", "machine learning", "xyzzy", "--level", "BEGINNER", "--json"
    )
    known, unknown = map(json.loads, lines.splitlines())
    pipeline = starter.pipeline
    page = pipeline.concept_map.concepts[pipeline.vocabulary.find_skill("Machine learning")]
    assert known["concept"] == "machine learning"
    assert {"name": "Linear algebra", "origin": "college"} in known["prerequisites"]
    assert {course["level"] for course in known["courses"]} == {"Beginner"}
    assert [course["title"] for course in known["courses"]] == [
        pipeline.courses[item.course].title for item in page.courses["Beginner"]
    ]
    assert (unknown["known"], unknown["prerequisites"], unknown["courses"]) == (False, [], [])


def test_text_output_shows_origins_and_suggests_a_spelling(run_command):
    output = run_command("prerequisites", "Machine learning", "Microbiolgy")
    assert "Linear algebra (from the college)" in output
    assert "Did you mean Microbiology?" in output


def test_pairs_are_answered_in_order_and_only_training_labels_count(run_command, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text("concept,prerequisite,label\nPoetry,Welding,1\nGenetics,Biology,0\n")

    def predict_probabilities(*options):
        lines = run_command("prerequisites", "--pairs", pairs, "--json", *options).splitlines()
        return [json.loads(line)["probability"] for line in lines]

    unrelated, related = predict_probabilities()
    assert unrelated < 0.5 < related
    assert predict_probabilities("--train", pairs) == [1, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["prerequisites"], "Give a concept"),
        (["prerequisites", " "], "empty"),
        (
            ["prerequisites", "Calculus", "--level", "hard"],
            "no level hard. The levels are Beginner, Intermediate, Advanced",
        ),
        (["prerequisites", "Calculus", "--train", "labels.csv"], "--train needs --pairs"),
        (["prerequisites", "Calculus", "--pairs", "pairs.csv"], "one or the other"),
        (["prerequisites", "--pairs", "missing.csv"], "missing.csv"),
        (["classifiers"], "at least 25"),
    ],
)
def test_invalid_arguments_give_an_error_message(run_command, arguments, message):
    error = run_command(*arguments)
    assert error.startswith("Error:") and message in error


@pytest.mark.parametrize(
    ("concept", "unused_modules"),
    [("Calculus", {"sklearn", "scipy", "tokenizers"}), ("Sparse linear regression", {"sklearn"})],
)
def test_a_cached_query_does_not_import_fitting_libraries(starter, concept, unused_modules):
    starter.prerequisites(concept)
    script = (
        "import sys, syllabridge;"
        f"adviser = syllabridge.Adviser({str(STARTER_DIRECTORY)!r});"
        f"assert adviser.prerequisites({concept!r}).prerequisites;"
        f"assert not {unused_modules!r} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
