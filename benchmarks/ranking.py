"""Measures the rankers against the evaluation data, and ablates each weight of `evidence`.

python benchmarks/ranking.py DATA
"""

import csv
import re
import sys
import tempfile
from collections import defaultdict
from dataclasses import fields, replace
from itertools import combinations
from pathlib import Path
from statistics import mean

from inputs import is_evaluation_data

from syllabridge import Adviser
from syllabridge.diagnostics import Problems
from syllabridge.ranking import RankerName
from syllabridge.ranking.evidence.graph import build_course_graph
from syllabridge.ranking.evidence.ranker import EvidenceRanker
from syllabridge.ranking.evidence.restatements import RestatementIndex
from syllabridge.ranking.evidence.weights import Weights

DATA = Path(*sys.argv[1:2]).resolve()
SIBLING_JOBS = (
    ("Electrical Engineer", "FPGA Engineer", "RF Engineer", "Hardware Engineer", "PCB Designer"),
    ("Data Analyst", "Data Engineer", "Data Scientist"),
)
CATALOGS = ("polytechnic", "community", "polytechnic-programs", "university", "certificates")
HEADER = (
    "| Ranker | Polytechnic | Community | With programs | Subjects | Certificates "
    "| Hardware overlap | Data overlap |\n| --- |" + " ---: |" * 7
)


def read_rows(path):
    with (DATA / path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def normalize_key(text):
    return re.sub(r"\W+", "", text).casefold()


def measure_list_precision(ranker, catalog_name):
    """The share of each top ten that the job's programs list, as required or as an option."""
    known = {row["code"] for row in read_rows(f"catalogs/{catalog_name}/courses.csv")}
    listed, expected = defaultdict(set), defaultdict(set)
    for row in read_rows(f"catalogs/{catalog_name}-programs/programs.csv"):
        if row["course"] in known:
            listed[row["program"]].add(normalize_key(row["course"]))
    for row in read_rows("judgments/programs.csv"):
        if row["catalog"] == catalog_name:
            expected[row["job"]] |= listed[row["program"]]
    return mean(
        sum(not codes.isdisjoint(map(normalize_key, each.course.codes)) for each in ranking.courses)
        / min(10, len(codes))
        for ranking, codes in zip(
            ranker.rank_courses(list(expected), 10), expected.values(), strict=True
        )
    )


def measure_subject_precision(ranker):
    expected = {row["job"]: row["subjects"].split() for row in read_rows("judgments/subjects.csv")}
    return mean(
        sum(
            any(re.match("[A-Z]*", code)[0] in expected[ranking.job] for code in each.course.codes)
            for each in ranking.courses
        )
        / 10
        for ranking in ranker.rank_courses(list(expected), 10)
    )


def measure_certificate_recall(ranker):
    expected = defaultdict(set)
    for row in read_rows("judgments/certificates.csv"):
        expected[row["job"]].add(normalize_key(row["course_title"]))
    return mean(
        len(titles & {normalize_key(each.course.title) for each in ranking.courses})
        / min(20, len(titles))
        for ranking, titles in zip(
            ranker.rank_courses(list(expected), 20), expected.values(), strict=True
        )
    )


def measure_overlap(ranker, titles):
    lists = [
        {each.course.key for each in ranking.courses} for ranking in ranker.rank_courses(titles, 10)
    ]
    return mean(len(first & second) / 10 for first, second in combinations(lists, 2))


def measure_rankers(rankers):
    return [
        measure_list_precision(rankers["polytechnic"], "polytechnic"),
        measure_list_precision(rankers["community"], "community"),
        measure_list_precision(rankers["polytechnic-programs"], "polytechnic"),
        measure_subject_precision(rankers["university"]),
        measure_certificate_recall(rankers["certificates"]),
        *(measure_overlap(rankers["university"], titles) for titles in SIBLING_JOBS),
    ]


def print_row(label, rankers):
    figures = " | ".join(f"{figure:.3f}" for figure in measure_rankers(rankers))
    print(f"| {label} | {figures} |", flush=True)


def create_ranker(pipeline, weights):
    inputs = replace(pipeline.ranker.inputs, weights=weights)
    if (weights.neighbors, weights.decay) != (Weights().neighbors, Weights().decay):
        skills, careers = inputs.vocabulary.skills, inputs.job_index.careers
        graph = build_course_graph(
            inputs.courses,
            inputs.syllabi,
            inputs.traits,
            skills,
            pipeline.course_texts,
            careers,
            weights,
        )
        inputs = replace(inputs, graph=graph)
    return EvidenceRanker(inputs, Problems())


def measure_restating_share(pipeline):
    """The share of top-ten explanations whose skills all restate the job's name."""
    ranker, index = pipeline.ranker, RestatementIndex(pipeline.vocabulary.skills)
    return mean(
        all(reason.skill in index.find_skills(advice.job) for reason in each.reasons[:2])
        for advice in ranker.advise_jobs(ranker.jobs)
        for each in advice.recommendations[:10]
    )


def open_adviser(directory, settings):
    (directory / "catalog.yaml").write_text(settings, encoding="utf-8")
    return Adviser(directory)


def build_paper_vocabularies():
    """Yield the paper's vocabularies S0 and S1 as rows of a `skills` table."""
    yield "S0", [{"name": row["name"]} for row in read_rows("vocabularies/study-job-terms.csv")]
    pages = read_rows("vocabularies/study-wikipedia-categories.csv")
    names = {page["enwiki_page_id"]: page["skill_name"].replace("_", " ") for page in pages}
    parents = defaultdict(set)
    for page in pages:
        parents[names[page["enwiki_page_id"]]].add(names.get(page["enwiki_page_id_of_parent"], ""))
    yield (
        "S1",
        [
            {"name": name, "broader": "\n".join(sorted(broader - {name, ""}))}
            for name, broader in parents.items()
        ],
    )


def report_paper_vocabularies(directory):
    """Run `paper` on its authors' courses, with each of their vocabularies."""
    source = Adviser(DATA / "catalogs/study").pipeline.catalog
    tables = [
        f"{table}: {list(map(str, source.list_files(table)))}" for table in ("courses", "jobs")
    ]
    for name, skills in build_paper_vocabularies():
        with (directory / "skills.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, ["name", "broader"])
            writer.writeheader()
            writer.writerows(skills)
        adviser = open_adviser(directory, "\n".join(["vocabulary: replace", *tables]))
        (ranking,) = adviser.recommend(["Electrical Engineer"], ranker="paper", top=3)
        skill_count = len(adviser.pipeline.base_vocabulary.skills)
        titles = "; ".join(each.course.title for each in ranking.courses)
        print(f"`paper` with {name}, {skill_count:,} skills: {titles}")


def main():
    if not is_evaluation_data(DATA):
        sys.exit(f"{DATA} is not the evaluation data: see docs/architecture.md#benchmarks.")
    pipelines = {name: Adviser(DATA / "catalogs" / name).pipeline for name in CATALOGS}
    print(HEADER)
    for ranker_name in RankerName:
        print_row(f"`{ranker_name}`", {n: p.get_ranker(ranker_name) for n, p in pipelines.items()})
    for field in fields(Weights):
        weights = Weights(**{field.name: 0})
        rankers = {name: create_ranker(pipeline, weights) for name, pipeline in pipelines.items()}
        print_row(f"without `{field.name}`", rankers)
    print(f"\nRestating the job: {measure_restating_share(pipelines['university']):.3f}")
    with tempfile.TemporaryDirectory() as name:
        adviser = open_adviser(Path(name), f"courses: {DATA}/catalogs/university/courses.csv")
        print(f"Courses alone: {measure_subject_precision(adviser.pipeline.ranker):.3f}")
        report_paper_vocabularies(Path(name))


if __name__ == "__main__":
    main()
