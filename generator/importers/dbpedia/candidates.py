"""The concepts related to each concept, as candidates for the prerequisite classifier.

After Manrique et al. (2019), as "Prerequisites-based course recommendation" uses them: an
article's links, its categories, and the categories that SKOS puts above and beside those.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cache

from syllabridge.diagnostics import Problems
from syllabridge.importers.dbpedia import queries
from syllabridge.importers.dbpedia.concepts import Concept, find_articles
from syllabridge.importers.dbpedia.queries import CATEGORY, DbpediaGraph, is_topic, parse_title
from syllabridge.importers.destination import Destination, format_records
from syllabridge.readers import limits
from syllabridge.readers.tables import read_rows
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name

ROUTES = ("category", "link", "broader category", "related category", "same category")
"""The relations by which a candidate is reached, in order of increasing distance."""

MAX_UNKNOWN_CANDIDATES = 10
MAX_UNKNOWN_CANDIDATES_WITH_SIBLINGS = 200
"""The number of candidates per concept that may be outside the vocabulary."""


@dataclass(frozen=True, slots=True, order=True)
class Candidate:
    concept: str
    prerequisite: str
    via: str
    article: str  # the title that the concept resolved to


def find_candidates(
    graph: DbpediaGraph,
    concepts: Sequence[Concept],
    vocabulary: Vocabulary,
    problems: Problems,
    *,
    include_siblings: bool,
) -> list[Candidate]:
    """Return the sorted candidate prerequisites of `concepts`.

    `include_siblings` adds the other articles of each category, which are too many to fetch for a
    whole catalog.
    """
    articles, links = find_articles(graph, concepts, problems)
    categories = graph.query_relation(queries.CATEGORIES, articles.values())
    topic_categories = {
        category
        for article_categories in categories.values()
        for category in article_categories
        if is_topic(category)
    }
    category_relations = {
        "broader category": graph.query_relation(queries.BROADER, topic_categories),
        "related category": graph.query_relation(queries.RELATED, topic_categories),
        "same category": graph.query_relation(
            queries.MEMBERS, topic_categories if include_siblings else ()
        ),
    }
    name_by_page = {page: name for name, page in sorted(articles.items(), reverse=True)}
    page_by_skill = {vocabulary.find_skill(name): page for name, page in articles.items()}

    @cache
    def get_concept_name(page: str) -> str | None:
        """Return the vocabulary's name for `page`, or None for a homonym of a skill."""
        if not is_topic(page):
            return None
        name = name_by_page.get(page) or parse_title(page)
        skill = vocabulary.find_skill(name)
        if skill is None:
            return name
        is_homonym = parse_title(page_by_skill.get(skill, page)).startswith(
            f"{parse_title(page)} ("
        )
        return (
            None if is_homonym and not page.startswith(CATEGORY) else vocabulary.skills[skill].name
        )

    candidates = []
    for concept, article in articles.items():
        article_categories = categories[article] & topic_categories
        pages_by_route: dict[str, Iterable[str]] = {
            "category": article_categories,
            "link": (page for page in links[article] if not page.startswith(CATEGORY)),
            **{
                via: {page for category in article_categories for page in targets[category]}
                for via, targets in category_relations.items()
            },
        }
        own_names = {
            normalize_name(concept),
            normalize_name(parse_title(article)),
            normalize_name(get_concept_name(article) or ""),
        }
        routes: dict[str, set[int]] = defaultdict(set)
        for via, pages in pages_by_route.items():
            for name in map(get_concept_name, pages):
                if name and normalize_name(name) not in own_names:
                    routes[name].add(ROUTES.index(via))
        unknown_candidates = sorted(
            (-len(route_indexes), min(route_indexes), name)
            for name, route_indexes in routes.items()
            if vocabulary.find_skill(name) is None
        )
        for *_, name in unknown_candidates[
            MAX_UNKNOWN_CANDIDATES_WITH_SIBLINGS if include_siblings else MAX_UNKNOWN_CANDIDATES :
        ]:
            del routes[name]
        candidates += [
            Candidate(
                concept,
                name,
                ", ".join(ROUTES[i] for i in sorted(route_indexes)),
                parse_title(article),
            )
            for name, route_indexes in routes.items()
        ]
    return sorted(candidates)


def write_candidates(destination: Destination, candidates: Sequence[Candidate]) -> None:
    """Write `candidates`, keeping earlier rows for other concepts unless `destination.replace`."""
    columns = [field.name for field in fields(Candidate)]
    merged = list(candidates)
    if not destination.replace and destination.path.exists():
        destination.check_writable()
        updated_names = {normalize_name(candidate.concept) for candidate in candidates}
        merged += [
            Candidate(*map(row.get_line, columns))
            for row in read_rows(destination.path, columns, Problems())
            if normalize_name(row.get_line("concept")) not in updated_names
        ]
    limits.ROWS.check_value(len(merged), str(destination.path))
    destination.write_text(format_records(sorted(merged), columns))
