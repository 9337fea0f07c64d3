"""The content of course pages, skill pages and the method page."""

from dataclasses import replace

from site_pages import SiteReader, get_node_text
from small_guide import SETS, make_small_guide

from syllabridge.records.catalog import Level
from syllabridge.records.skills import Concept, Preparation

COURSE, SKILL = "courses/cs-340/", "skills/sql/"


def parse_rule_tree(node):
    """Return the rule tree under `node` as nested lists."""
    label, *parts = node.iter()
    return (
        [get_node_text(label), *map(parse_rule_tree, parts[0].iter())]
        if parts
        else get_node_text(label)
    )


def test_rule_tree_appears_beside_the_catalog_text(small_site):
    assert small_site.get_text(COURSE, ".rule blockquote").startswith(
        "MTH 101 (B or better), ENG 999, and"
    )
    required, excluded = small_site[COURSE].css(".tree > li")
    assert parse_rule_tree(required) == [
        "All of",
        "MTH 101 Sets and Logic grade B or better",
        "ENG 999 not in this catalog",
        ["One of", "CS 200 Information Systems", "Instructor consent"],
    ]
    assert len(required.css("a")) == 2
    assert parse_rule_tree(excluded) == "MTH 300 Statistics"


def test_unparsed_rule_is_quoted_without_a_tree(small_site):
    assert small_site.get_text("courses/mth-300/", "blockquote") == "A or B) and C"
    assert "no sure reading" in small_site.get_text("courses/mth-300/", ".rule")
    assert not small_site["courses/mth-300/"].css(".tree")


def test_course_page_lists_skills_jobs_and_unlocked_courses(small_site):
    assert small_site.get_texts(COURSE, "#skills a") == ["SQL"]
    assert small_site.get_texts(COURSE, "#requirements .chips a") == ["Set theory"]
    assert small_site.get_texts(COURSE, "#jobs li") == ["Data Analyst no. 1"]
    assert small_site.get_texts("courses/mth-101/", "#unlocks a") == ["CS 340 Database Systems"]


def test_cross_listed_course_has_one_page_and_a_code_per_department(small_site):
    assert "Also LIN 340" in small_site.get_text(COURSE, ".hero")
    (link,) = small_site["departments/lin/"].css("section .rows a[href*=courses]")
    assert (get_node_text(link), link.attributes["href"]) == (
        "LIN 340 Database Systems",
        f"../../{COURSE}",
    )


def test_skill_page_lists_prerequisites_with_their_origin(small_site):
    assert small_site.get_texts(SKILL, "#prerequisites a") == ["Databases", "Set theory"]
    assert small_site.get_texts(SKILL, "#prerequisites .tag") == ["Set by the college", "Inferred"]
    assert small_site.get_texts("skills/set-theory/", "#prerequisites .tag") == [
        "From the skills vocabulary"
    ]


def test_prerequisite_map_has_two_layers_and_dashed_inferred_edges(small_site):
    columns = [
        [get_node_text(box) for box in item.css("li")]
        for item in small_site[SKILL].css(".map .column")
    ]
    assert columns == [["Algebra for Set theory"], ["Databases", "Set theory"], ["SQL"]]
    assert [path.attributes["d"].count("M") for path in small_site[SKILL].css(".map .dashed")] == [
        1
    ]


def test_prerequisite_courses_are_grouped_by_level(small_site):
    assert small_site.get_texts(SKILL, "#any-level .why") == [
        "Covers Set theory",
        "Covers Databases",
    ]
    assert small_site.get_texts(SKILL, "#beginner li > a") == ["MTH 101 Sets and Logic"]
    assert "None at this level" in small_site.get_text(SKILL, "#advanced")
    assert small_site.get_texts(SKILL, "#courses q") == ["We study database systems."]
    assert small_site.get_texts(SKILL, "#jobs li") == ["Data Analyst 41 of 103 postings"]


def test_skill_without_prerequisites_lists_its_courses_once(make_site):
    guide, preparations = make_small_guide(), (Preparation(0, 1, (SETS,)),)
    concepts = list(guide.concepts)
    concepts[SETS] = Concept((), {None: preparations, Level.BEGINNER: preparations})
    site = make_site(replace(guide, concepts=tuple(concepts)))
    assert site.get_texts("skills/set-theory/", "#any-level q") == ["We study sets and logic."]
    assert site.get_texts("skills/set-theory/", "#courses :is(h2 + .rows, details)") == []


def test_unused_skill_has_no_page(small_site):
    assert "No course description names it" in small_site.get_text("skills/tableau/", "#courses")
    assert not (small_site.directory / "skills/falconry").exists()


def test_skills_are_listed_under_their_broader_skill(small_site):
    cards = small_site["topics/computing/"].css(".branches .card")
    assert [[get_node_text(item) for item in card.css("h2, li")] for card in cards] == [
        ["Databases", "SQL"],
        ["On their own", "Tableau"],
    ]


def test_method_page_credits_only_the_sources_used(small_site, make_site):
    method = small_site.get_text("method/")
    assert "115 job postingsDated March 2024 to June 2025, from 63 employers" in method
    assert "O*NET 30.1 Database by the U.S. Department of Labor" in method
    assert "CC BY 4.0" in method
    assert "O*NET 30.1" in small_site.get_text("jobs/nurse/", "footer")
    assert "DBpedia" not in method
    assert "were written by a language model" in method

    guide = make_small_guide()
    sources = replace(guide.sources, onet="", occupations=0, dbpedia=True)
    other = make_site(replace(guide, sources=sources)).get_text("method/", "body")
    assert "DBpedia, which is drawn from Wikipedia" in other
    assert "O*NET" not in other


def test_site_without_postings_does_not_claim_to_count_them(make_site):
    guide = make_small_guide()
    site = make_site(replace(guide, sources=replace(guide.sources, postings=0)))
    assert "Job postings add" not in site.get_text("method/")
    assert "O*NET adds the tasks and tools" in site.get_text("method/")
    assert "41 of 103" not in site.get_text("method/")


def test_every_starter_page_has_the_sample_notice(small_site, starter_site):
    pages = [
        page
        for page in SiteReader(starter_site).parse_documents().values()
        if page.css(".masthead")
    ]
    assert len(pages) > 500
    assert all(page.css(".sample") for page in pages)
    assert not small_site[""].css(".sample")
