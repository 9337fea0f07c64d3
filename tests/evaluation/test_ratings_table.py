"""`evaluate` on a table of ratings."""

import csv
from pathlib import Path

import pytest
from pytest import approx

HEADER = "job,system,rank,course_relevance,explanation_quality"


def make_rows(job, system, ratings):
    return [f"{job},{system},{rank},{rating},3" for rank, rating in enumerate(ratings, 1)]


TABLE = [
    *make_rows("Nurse", "A", [3, 3, 0, 2, 1]),
    *make_rows("Cook", "A", [0, 2, 2, 2, 2]),
    *make_rows("Nurse", "B", [0, 0, 0, 1, 2]),
    *make_rows("Cook", "B", [0, 0, 0, 0, 0]),
]


def write_table(lines, name="ratings.csv", header=HEADER):
    Path(name).write_text("\n".join([header, *lines]), encoding="utf-8")
    return name


def test_it_reproduces_the_published_study(run_evaluate, shared_data):
    systems, warnings = run_evaluate(shared_data / "judgments/study-ratings.csv")
    with (shared_data / "judgments/study-results.csv").open() as file:
        published = {row.pop(""): row for row in csv.DictReader(file)}
    assert systems.keys() == published.keys() and not warnings
    for system, expected_values in published.items():
        assert len(expected_values) == 12
        for name, expected in expected_values.items():
            aspect, measure, _, word = name.split("_")
            k = {"five": 5, "ten": 10, "twenty": 20}[word]
            assert systems[system][aspect][f"{measure}@{k}"] == approx(float(expected), abs=1e-9)


def test_only_the_cutoffs_that_were_rated_have_values(run_evaluate):
    systems, _ = run_evaluate(write_table(TABLE))
    courses = systems["A"]["course"]
    assert (courses["precision@5"], courses["mrr@5"]) == approx((0.7, 0.75))
    assert courses["precision@10"] is None
    ahead, tied = systems["B"]["comparisons"]
    assert (ahead["ahead"], ahead["measure"], ahead["pairs"]) == ("A", "ndcg@5", 2)
    assert ahead["adjusted_p"] == approx(2 * ahead["p"]) and tied["p"] == 1


def test_a_table_as_people_save_it_gives_the_same_result(run_evaluate):
    clean, _ = run_evaluate(write_table(TABLE))
    typed = [line.replace(",", ";") + ".0" for line in reversed(TABLE)]
    typed[3] = typed[3].replace("Cook;B", " “cook” ;b")
    header = "Our study\n\nJob Title;Ranker;Position;Relevance;Explanation quality"
    assert run_evaluate(write_table([*typed, ";;;;"], "typed.csv", header))[0] == clean


def test_a_table_given_twice_counts_once(run_evaluate):
    systems, warnings = run_evaluate(write_table(TABLE), write_table(TABLE, "copy.csv"))
    assert systems == run_evaluate("ratings.csv")[0]
    assert "copy.csv, row 2: It repeats ratings.csv, row 2" in warnings


@pytest.mark.parametrize("row", [[], ["Nurse,A,3,,3"]])
def test_an_unrated_rank_is_never_counted_as_zero(run_evaluate, row):
    systems, warnings = run_evaluate(write_table([*TABLE[:2], *row, *TABLE[3:]]))
    assert systems["A"]["course"]["precision@5"] == approx(0.8)
    assert systems["A"]["counts"]["course"]["precision@5"] == 1
    assert "A's list for Nurse has no course rating at rank 3" in warnings


def test_each_participant_is_a_case(run_evaluate):
    lines = [f"{participant},{line}" for participant in ("p1", "p2") for line in TABLE]
    systems, warnings = run_evaluate(write_table(lines, header=f"Rater,{HEADER}"))
    assert systems["A"]["lists"] == 4 and not warnings


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Vet,A,1,4,0", "row 22: course_relevance must be a whole number from 0 to 3, not “4”"),
        ("Vet,A,1,nan,0", "not “nan”"),
        ("Vet,A,0,1,0", "rank must be a whole number from 1"),
        ("Vet,,1,1,0", "row 22: the system is empty"),
        ("Nurse,A,1,0,0", "has other ratings in ratings.csv, row 2"),
    ],
)
def test_an_invalid_row_is_reported(run_command, row, message):
    with pytest.raises(SystemExit, match=message):
        run_command("evaluate", write_table([*TABLE, row]))


def test_a_missing_column_is_named(run_command, capsys):
    with pytest.raises(SystemExit, match="no ratings"):
        run_command("evaluate", write_table(["Vet,A,3"], header="job,system,relevance"))
    assert "there is no rank column" in capsys.readouterr().err


def test_the_comparison_can_use_another_measure(run_evaluate, run_command):
    systems, _ = run_evaluate(write_table(TABLE), "--compare", "Precision@5")
    assert systems["A"]["comparisons"][0]["difference"] == approx(0.6)
    with pytest.raises(SystemExit, match="no measure ndcg@20"):
        run_command("evaluate", "ratings.csv", "--compare", "ndcg@20")


def test_the_report_plots_what_is_printed(run_command, page, assert_accessible):
    lines = [line.replace(",B,", ",=<b>[red]B,") for line in TABLE]
    out, _ = run_command("evaluate", write_table(lines), "--report", "results")
    assert "0.700" in out and "=<b>[red]B" in out
    assert ",'=<b>[red]B," in Path("results/ratings.csv").read_text(encoding="utf-8")
    page.goto(Path("results/evaluation.html").resolve().as_uri())
    plot = page.locator("figure", has_text="Courses: Precision@5")
    assert [point.get_attribute("cx") for point in plot.locator("circle").all()] == [
        "10.0%",
        "70.0%",
    ]
    assert "=<b>[red]B" in plot.inner_text()
    assert_accessible(page)
