"""`import dbpedia`, against a real SPARQL server."""

import csv
import json

import pytest

from syllabridge.diagnostics import Problems
from syllabridge.pipeline.runner import Pipeline
from syllabridge.readers import open_catalog

SKILLS = ["Linear regression", "Linear algebra", "Java", "Compiler", "Recursion", "Coffee", "SQL"]


@pytest.fixture
def catalog_directory(make_catalog):
    return make_catalog(
        settings="vocabulary: replace",
        skills=[{"name": name} for name in SKILLS],
        courses=[
            {"title": "Models", "description": "Covers linear regression."},
            {"title": "Languages", "description": "Covers Java, recursion and a compiler."},
            {"title": "Tasting", "description": "Covers coffee."},
        ],
    )


def read_candidates(catalog_directory):
    candidates = {}
    for pair in open_catalog(catalog_directory).read_candidates(Problems()):
        assert pair.label is None
        candidates.setdefault(pair.concept, set()).add(pair.prerequisite)
    return candidates


def read_imported_skills(catalog_directory):
    skills = open_catalog(catalog_directory).read_skills(Problems())
    return {s.name: s for s in skills if "dbpedia" in s.source_location.file}


def test_candidates_include_links_categories_and_neighbors(
    run_import, catalog_directory, sparql_url
):
    error, output = run_import("dbpedia", catalog_directory, sparql_url, "Linear Regression")
    assert not error
    assert "Categories: 1 of 1" in output
    with (catalog_directory / "candidates.dbpedia.csv").open(encoding="utf-8-sig") as file:
        routes = {row["prerequisite"]: row["via"] for row in csv.DictReader(file)}
    assert routes == {
        "Regression analysis": "category, link, same category",
        "Least squares": "link",
        "Matrix theory": "link",
        "Linear algebra": "link",
        "Estimation theory": "broader category",
        "Curve fitting": "related category",
        "Logistic regression": "same category",
    }


def test_taught_concepts_are_disambiguated_by_default(run_import, catalog_directory, sparql_url):
    assert not run_import("dbpedia", catalog_directory, sparql_url)[0]
    candidates = read_candidates(catalog_directory)
    assert set(candidates) == {"Linear regression", "Java", "Compiler", "Recursion", "Coffee"}
    assert candidates["Java"] == {"Compiler"}
    assert candidates["Recursion"] == {"Java"}
    assert candidates["Coffee"] == {"Caffeine"}  # its Java is the island


def test_redirects_are_followed_and_cycles_terminate(run_import, catalog_directory, sparql_url):
    _, output = run_import(
        "dbpedia", catalog_directory, sparql_url, "line fitting", "best fit lines", "Ouroboros"
    )
    candidates = read_candidates(catalog_directory)
    assert "Least squares" in candidates["line fitting"] == candidates["best fit lines"]
    assert "Ouroboros has no article" in output


def test_ambiguous_name_is_resolved_by_context_or_skipped(
    run_import, catalog_directory, sparql_url
):
    _, output = run_import("dbpedia", catalog_directory, sparql_url, "regression", "Mercury")
    candidates = read_candidates(catalog_directory)
    assert "Variance" in candidates["regression"]
    assert "Psychoanalysis" not in candidates["regression"]
    assert "Mercury" not in candidates
    assert "Mercury (element); Mercury (planet)" in output


def test_names_are_escaped_in_sparql_and_csv(run_import, catalog_directory, sparql_url):
    quoted_name = 'A "quoted" } name \\ # here'
    others = ['x"@en } ?a ?p ?b . #', "a> <b", "\\u0022 }", "back\\", "日本語 😀"]
    assert not run_import("dbpedia", catalog_directory, sparql_url, quoted_name, *others)[0]
    assert read_candidates(catalog_directory) == {quoted_name: {"=SUM(1)", '"Hello" program'}}
    assert ", =SUM(1)," in (catalog_directory / "candidates.dbpedia.csv").read_text(
        encoding="utf-8"
    )


def test_later_import_keeps_other_concepts_without_replace(
    run_import, catalog_directory, sparql_url
):
    run_import("dbpedia", catalog_directory, sparql_url, "Coffee")
    run_import("dbpedia", catalog_directory, sparql_url, "Compiler")
    assert set(read_candidates(catalog_directory)) == {"Coffee", "Compiler"}
    assert (
        "Nothing was changed"
        in run_import("dbpedia", catalog_directory, sparql_url, "Unheard of")[0]
    )
    run_import("dbpedia", catalog_directory, sparql_url, "Recursion", "--replace")
    assert set(read_candidates(catalog_directory)) == {"Recursion"}


def test_rdf_file_and_server_give_equal_candidates(
    run_import, catalog_directory, sparql_url, triples_path
):
    run_import("dbpedia", catalog_directory, sparql_url)
    server_candidates = read_candidates(catalog_directory)
    assert not run_import("dbpedia", catalog_directory, triples_path, "--replace")[0]
    assert read_candidates(catalog_directory) == server_candidates


def test_a_category_becomes_a_vocabulary_without_its_cycle(
    run_import, catalog_directory, sparql_url
):
    assert not run_import(
        "dbpedia", catalog_directory, sparql_url, "--category", "inference", "--depth", "9"
    )[0]
    skills = read_imported_skills(catalog_directory)
    assert {name: skill.broader for name, skill in skills.items()} == {
        "Inference": (),
        "Estimation theory": ("Inference",),
        "Regression analysis": ("Estimation theory",),
        "Bias, variance and noise": ("Estimation theory",),
        "Cramér bound": ("Estimation theory",),
        "Efficiency": ("Estimation theory",),
        "NO": ("Estimation theory",),
        "Linear regression": ("Regression analysis",),
        "Logistic regression": ("Regression analysis",),
    }
    assert skills["Linear regression"].field == ""  # the college's own entry decides
    pipeline = Pipeline(open_catalog(catalog_directory))
    _, matcher = pipeline.base_vocabulary, pipeline.base_skills.matcher
    assert not pipeline.problems.warnings
    assert matcher.find_mentions("We teach the Cramér bound.")
    assert not matcher.find_mentions("She works with great efficiency every day.")


def test_ambiguous_skill_gets_no_parent_from_its_homonym(run_import, make_catalog, sparql_url):
    college_skills = [{"name": "Efficiency", "in_context": "Efficiency", "kind": "tool"}]
    catalog_directory = make_catalog(settings="vocabulary: replace", skills=college_skills)
    run_import("dbpedia", catalog_directory, sparql_url, "--category", "Inference")
    assert "Cramér bound" in read_imported_skills(catalog_directory)
    assert "Efficiency" not in read_imported_skills(catalog_directory)


def test_depth_counts_steps_from_the_root(run_import, catalog_directory, sparql_url):
    url = "https://en.wikipedia.org/wiki/Category:Inference"
    run_import("dbpedia", catalog_directory, sparql_url, "--category", url, "--depth", "1")
    assert set(read_imported_skills(catalog_directory)) == {"Inference", "Estimation theory"}


def test_results_larger_than_one_page_are_complete(run_import, catalog_directory, sparql_url):
    assert not run_import(
        "dbpedia", catalog_directory, sparql_url, "--category", "Comets", "--depth", "1"
    )[0]
    assert set(read_imported_skills(catalog_directory)) == {
        "Comets",
        *(f"Comet {n}" for n in range(10_050)),
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--category", "Nothing at all"], "no category Nothing at all"),
        (["--category", " "], "needs a name"),
        (["--category", "Linear", "algebra"], "not both"),
        (["--depth", "2"], "Give --category"),
    ],
)
def test_invalid_arguments_are_reported(
    run_import, catalog_directory, sparql_url, arguments, message
):
    assert message in run_import("dbpedia", catalog_directory, sparql_url, *arguments)[0]
    assert not list(catalog_directory.glob("*dbpedia*"))


@pytest.mark.parametrize(
    ("name", "message"), [("a.ttl", "as triples"), ("a.json", "one column"), ("a.pdf", ".ttl or")]
)
def test_invalid_file_is_reported(run_import, catalog_directory, tmp_path, name, message):
    (tmp_path / name).write_text("<html>Sorry")
    assert (
        message
        in run_import("dbpedia", catalog_directory, tmp_path / name, "--category", "Inference")[0]
    )


def test_saved_results_are_imported_unless_truncated(run_import, catalog_directory, tmp_path):
    def import_results(rows):
        bindings = [{"n": {"value": f"Term {n}", "xml:lang": "en"}} for n in range(rows)]
        text = json.dumps({"head": {"vars": ["n"]}, "results": {"bindings": bindings}})
        (tmp_path / "answer.json").write_text(text)
        return run_import(
            "dbpedia", catalog_directory, tmp_path / "answer.json", "--category", "Terms"
        )[0]

    assert not import_results(2)
    assert "exactly 10,000 rows" in import_results(10_000)
    assert set(read_imported_skills(catalog_directory)) == {"Terms", "Term 0", "Term 1"}


def test_import_real_saved_results(run_import, make_catalog, shared_data):
    catalog_directory, options = make_catalog(), ("--category", "Computer science")
    results_directory = shared_data / "dbpedia"
    assert (
        "cuts"
        in run_import(
            "dbpedia", catalog_directory, results_directory / "common-cs-3.json", *options
        )[0]
    )
    assert not run_import(
        "dbpedia", catalog_directory, results_directory / "common-cs-1.json", *options
    )[0]
    pipeline = Pipeline(open_catalog(catalog_directory))
    assert pipeline.base_vocabulary.find_skill("4+1 architectural view model") is not None
    assert not pipeline.problems.warnings
