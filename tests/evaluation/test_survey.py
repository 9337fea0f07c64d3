"""The survey, from the command through a real browser to its evaluation."""

import csv
import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

import syllabridge
from syllabridge import UserError
from syllabridge.evaluation.survey_lists import require_correct_spelling
from syllabridge.ranking import RANKERS

SUBJECTS = ["SQL", "Python", "Tableau", "Statistics", "Data visualization", "Linear algebra"]
COURSES = [
    {
        "code": f"DAT {100 + number}",
        "title": f"{subject} </script><b>{number}",
        "description": f"Practice in {subject} for the data analyst. {'Data tasks. ' * number}",
    }
    for number, subject in enumerate(SUBJECTS)
]
JOBS = [
    {
        "title": "Data Analyst",
        "employer": f"Firm {'XYZ'[number]}",
        "description": f"Confidential{number} team. You will use SQL, Python, Tableau and {other}.",
    }
    for number, other in enumerate(["statistics", "data visualization", "machine learning"])
]
SKILLS = [{"name": name} for name in (*SUBJECTS, "Machine learning")]
SETTINGS = """
built_in_careers: false
survey:
  top: 5
  contact: The advising office
  background:
    - {question: Year of study, choices: [First, Later]}
    - Your subject
"""


@pytest.fixture
def write_catalog(make_catalog):
    def write_tables(settings="", vocabulary="replace", **tables):
        tables = {"courses": COURSES, "jobs": JOBS, "skills": SKILLS} | tables
        return make_catalog(settings=f"vocabulary: {vocabulary}{SETTINGS}{settings}", **tables)

    return write_tables


def read_key_lists(topic):
    lists = json.loads(Path("survey-key.json").read_text(encoding="utf-8"))["topics"][topic]
    return {item["system"]: item["entries"] for item in lists}


def derive_rating(text):
    return sum(text.encode()) % 4


def complete_survey(page, url, topic, on_screen=lambda page: None):
    """Derive ratings from the displayed text. Return each list's agreement, by explanations."""

    def advance_screen():
        on_screen(page)
        page.dispatch_event("#next", "click")  # a real click waits for two animation frames

    page.goto(url)
    page.get_by_label("I agree to take part").check()
    advance_screen()
    page.get_by_label("Later").check()
    page.get_by_label("Your subject").fill("Art")
    advance_screen()
    page.get_by_label(topic, exact=True).check()
    advance_screen()
    while texts := page.locator("#screen:has(blockquote) :is(h2, blockquote)").all_inner_texts():
        option_counts = page.locator("fieldset").evaluate_all(
            """(scales, ratings) => scales.map((scale, index) => {
                const inputs = scale.querySelectorAll("input");
                inputs[ratings[index]].click();
                return inputs.length;
            })""",
            [derive_rating(text) for text in texts],
        )
        assert option_counts == [4] * len(texts)
        advance_screen()
    agreement_by_list = {}
    while previews := tuple(page.locator(".courses p").all_inner_texts()):
        agreement = agreement_by_list.setdefault(previews, 5 - len(agreement_by_list))
        assert page.locator("fieldset").count() == 14
        page.evaluate(
            """([agreement, negative]) => document.querySelectorAll("fieldset").forEach((scale) => {
                const against = new RegExp(negative).test(scale.textContent);
                scale.querySelectorAll("input")[against ? 5 - agreement : agreement - 1].click();
            })""",
            [agreement, "skip|poor|repeat|rather not|unconvincing"],
        )
        advance_screen()
    on_screen(page)
    return agreement_by_list


def start_survey(page, url):
    page.goto(url)
    page.get_by_label("I agree").check()
    page.click("#next")
    page.click("#next")
    page.get_by_label("Data Analyst", exact=True).check()
    page.click("#next")


def answer_remaining_screens(page):
    page.evaluate("""() => {
        while (document.querySelector("fieldset")) {
            for (const scale of document.querySelectorAll("fieldset")) {
                scale.querySelector("input").click();
            }
            document.querySelector("#next").click();
        }
    }""")


def download_answers(page):
    with page.expect_download() as download_info:
        page.get_by_role("button", name="Save my answers").click()
    download_info.value.save_as("answers.json")
    return "answers.json"


def test_evaluate_recovers_what_a_participant_gave_each_system(
    write_catalog, run_command, run_evaluate, page, host
):
    catalog_directory = write_catalog()
    run_command("survey", "--catalog", catalog_directory)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    url = host(Path("survey").resolve())
    agreement_by_list = complete_survey(page, url, "Data Analyst")
    assert requests == [url]
    systems, _ = run_evaluate(download_answers(page), "--report", "results")

    with Path("results/ratings.csv").open(encoding="utf-8-sig") as file:
        recovered = list(csv.DictReader(file))
    adviser, lists = syllabridge.Adviser(catalog_directory), read_key_lists("Data Analyst")
    assert systems.keys() == set(RANKERS) and len(agreement_by_list) > 1
    for ranker in RANKERS:
        (ranking,) = adviser.recommend(["Data Analyst"], ranker=ranker, top=5)
        system_rows = [
            row for row in recovered if row["system"] == ranker and not row["empty_rank"]
        ]
        expected_ratings = [derive_rating(item.course.label) for item in ranking.courses]
        assert (
            expected_ratings
            and [int(row["course_relevance"]) for row in system_rows] == expected_ratings
        )
        assert systems[ranker]["course"]["precision@5"] == sum(r >= 2 for r in expected_ratings) / 5
        explanations = [entry["explanation"] for entry in lists[ranker]]
        assert [e.casefold() for e in explanations] == [
            item.explanation.casefold() for item in ranking.courses
        ]
        assert [int(row["explanation_quality"]) for row in system_rows] == [
            *map(derive_rating, explanations)
        ]
        for scale in systems[ranker]["usability"].values():
            assert scale["mean"] == agreement_by_list[tuple(explanations[:3])]
    assert "Later,Art" in Path("results/usability.csv").read_text(encoding="utf-8")


def test_nothing_in_the_output_directory_names_a_system_or_quotes_a_posting(
    write_catalog, run_command
):
    run_command("survey", "--catalog", write_catalog())
    hosted_text = "".join(path.name + path.read_text("utf-8") for path in Path("survey").iterdir())
    assert not re.search("|".join([*RANKERS, "Confidential", "Firm "]), hosted_text, re.IGNORECASE)
    data = json.loads(re.search(r'id="data">(.*?)</script>', hosted_text)[1])
    (topic,) = data["topics"]
    assert all(list(topic[part]) == sorted(topic[part]) for part in ("courses", "lists"))
    assert {len(first) for first in topic["lists"].values()} == {3}


def test_progress_survives_a_reload_and_no_question_can_be_skipped(
    write_catalog, run_command, page, host
):
    run_command("survey", "--catalog", write_catalog(), "--system", "bm25", "--system", "evidence")
    page.goto(host(Path("survey").resolve()))
    page.click("#next")
    assert page.inner_text("#screen h2") == "Before you start"
    page.get_by_label("I agree").check()
    page.click("#next")
    page.click("#next")
    page.get_by_label("Data Analyst").check()
    page.click("#next")
    page.get_by_label("Highly relevant").check()
    screen = page.inner_text("#screen")
    page.reload()
    assert page.get_by_label("Highly relevant").is_checked()
    page.click("#next")
    assert page.inner_text("#screen") == screen and "</script><b>" in screen


def test_answers_go_to_the_colleges_form_and_every_screen_is_accessible(
    write_catalog, run_command, run_evaluate, page, host, assert_accessible, tmp_path
):
    form_url = host(tmp_path) + "form"
    settings = f"  systems: [evidence, bm25]\n  form_url: {form_url}\n  form_field: submit"
    run_command("survey", "--catalog", write_catalog(settings))
    seen = set()

    def check_each_kind(page):
        kind = re.sub(r"\d", "", page.inner_text("#screen > :first-child"))
        if kind not in seen:
            seen.add(kind)
            assert_accessible(page)

    complete_survey(
        page, Path("survey/index.html").resolve().as_uri(), "Data Analyst", check_each_kind
    )
    assert len(seen) == 6
    with page.expect_request(form_url) as sent:
        page.get_by_role("button", name="Send my answers").click()
    Path("sent.json").write_text(parse_qs(sent.value.post_data)["submit"][0], encoding="utf-8")
    assert run_evaluate("sent.json")[0].keys() == {"evidence", "bm25"}


def test_the_last_screen_reports_whether_the_answers_were_sent(
    write_catalog, run_command, page, host, tmp_path
):
    form_url = host(tmp_path) + "form"
    settings = f"  systems: [evidence, paper]\n  form_url: {form_url}"
    run_command("survey", "--catalog", write_catalog(settings))
    start_survey(page, host(Path("survey").resolve()))
    answer_remaining_screens(page)
    status = page.get_by_role("status")
    expect(status).to_contain_text("have not left this browser")
    page.get_by_role("button", name="Send my answers").click()
    page.wait_for_url(form_url)
    page.go_back()
    expect(status).to_contain_text("You have sent your answers")
    download_answers(page)
    page.reload()
    expect(status).to_contain_text("You have sent your answers")
    page.click("#back")
    page.get_by_label("Strongly agree").first.check()
    page.click("#next")
    expect(status).to_contain_text("have changed since")


def test_a_second_job_replaces_submitted_answers_only_after_confirmation(
    write_catalog, run_command, page, host
):
    jobs = ("--job", "Data Analyst", "--job", "Senior Data Analyst")
    run_command("survey", "--catalog", write_catalog("  systems: [evidence, bm25]"), *jobs)
    start_survey(page, host(Path("survey").resolve()))
    answer_remaining_screens(page)
    download_answers(page)
    page.evaluate("""() => {
        while (!document.querySelector("[name=topic]")) document.querySelector("#back").click();
    }""")
    expect(page.get_by_text("already submitted answers for “Data Analyst”")).to_be_visible()
    second_job = page.get_by_label("Senior Data Analyst")
    page.once("dialog", lambda dialog: dialog.dismiss())
    second_job.click()
    expect(page.get_by_label("Data Analyst", exact=True)).to_be_checked()
    page.once("dialog", lambda dialog: dialog.accept())
    second_job.click()
    page.reload()
    expect(second_job).to_be_checked()


@pytest.mark.parametrize(
    "title", ["data analysts", "Data Analyst I", "Senior Data Analyst", "Printer", "Glassblower"]
)
def test_a_correct_title_is_not_reported_as_misspelled(title):
    known_names = ["Data Analyst", "Painter", "Screen Printer"]
    require_correct_spelling([title], known_names)
    with pytest.raises(UserError, match="no job Paintor"):
        require_correct_spelling([title, "Paintor"], known_names)


def test_the_second_mode_compares_prerequisites_with_content(
    write_catalog, run_command, run_evaluate, page, host
):
    catalog_directory = write_catalog(prerequisites=[{"concept": "Tableau", "prerequisite": "SQL"}])
    run_command("survey", "--catalog", catalog_directory, "--concept", "Tableau")
    lists = {
        name: [e["course"][:7] for e in entries]
        for name, entries in read_key_lists("Tableau").items()
    }
    assert lists["content"] == ["DAT 102"] and "DAT 100" in lists["prerequisites"]
    complete_survey(page, host(Path("survey").resolve()), "Tableau")
    assert run_evaluate(download_answers(page))[0].keys() == lists.keys()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear my answers").click()
    page.reload()
    assert not page.get_by_label("I agree").is_checked()


def test_systems_may_differ_in_vocabulary(write_catalog, run_command):
    systems = """  systems:
    - {name: ours, ranker: paper, vocabulary: replace}
    - {name: stock, ranker: paper, vocabulary: built-in}
"""
    skills = [{"name": "Query craft", "aliases": "SQL"}]
    catalog_directory = write_catalog(systems, vocabulary="add", skills=skills)
    run_command("survey", "--catalog", catalog_directory)
    lists = read_key_lists("Data Analyst")
    assert ["“Query craft”" in entry["explanation"] for entry in lists["ours"]] == [True]
    assert len(lists["stock"]) > 1 and "Query craft" not in str(lists["stock"])


def test_a_key_is_never_replaced_or_hosted(write_catalog, run_command):
    catalog_directory = write_catalog("  systems: [bm25, cosine]\n")
    run_command("survey", "--catalog", catalog_directory)
    key = Path("survey-key.json").read_bytes()
    run_command(
        "survey", "--catalog", write_catalog("  systems: [bm25, cosine]\n  consent: New words")
    )
    assert "New words" in Path("survey/index.html").read_text(encoding="utf-8")
    for arguments, message in [
        (("survey", "--job", "Data Tasks"), "cannot be read without it"),
        (("survey", "--key", "survey/key.json"), "inside a survey's directory"),
        (("survey", "--out", "survey/second"), "inside a survey's directory"),
        (("survey", "--out", "public/survey"), "is the published site"),
        (("report", "--out", "survey/report"), "in a survey's"),
        (("survey", "--system", "bm25"), "two or more systems"),
        (("survey", "--system", "bm52", "--system", "paper"), "Did you mean bm25"),
        (("survey", "--job", "Zzyzx"), "No system has a course for Zzyzx"),
        (("survey", "--job", "Data Analist"), r"Did you mean Data Analyst\?"),
        (("survey", "--job", "dtaa analyst"), r"Did you mean Data Analyst\?"),
        (("survey", "--concept", "Tabloau"), r"Did you mean Tableau\?"),
        (("survey", "--job", "Cook", "--concept", "SQL"), "not both"),
    ]:
        with pytest.raises(SystemExit, match=message):
            run_command(*arguments, "--catalog", catalog_directory)
    assert Path("survey-key.json").read_bytes() == key
