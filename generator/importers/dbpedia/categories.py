"""Builds a vocabulary from Wikipedia's categories, like S1 of Striebel, Myers and Liu (2023).

It has the articles and categories within a given depth of a root category, each with its parent
categories as broader terms.
"""

import json
from collections import defaultdict
from itertools import islice
from pathlib import Path

import yaml

from syllabridge.algorithms.graphs import find_reachable, iterate_levels
from syllabridge.diagnostics import UserError
from syllabridge.importers.dbpedia import queries
from syllabridge.importers.dbpedia.concepts import list_title_variants
from syllabridge.importers.dbpedia.queries import (
    CATEGORY,
    DbpediaGraph,
    build_page_uri,
    is_topic,
    parse_title,
)
from syllabridge.readers.limits import Limit
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name

TERM_COUNT = Limit(
    50_000, "articles and categories", "Give a smaller --depth or a narrower category."
)

Tree = dict[str, set[str]]
"""Maps each term to its broader terms. Keys are in order of distance from the root."""

_ATTRIBUTION = "# From DBpedia, which is extracted from Wikipedia. License: CC BY-SA.\n"


def parse_category_title(category: str) -> str:
    """Return the title in a category's name, or in its Wikipedia or DBpedia URL."""
    title = parse_title(category.rpartition("Category:")[2].removeprefix("dbc:"))
    if not normalize_name(title):
        raise UserError('--category needs a name, such as "Electrical engineering".')
    return title


def walk_categories(graph: DbpediaGraph, title: str, depth: int) -> Tree:
    root = _find_root(graph, title)
    parents: Tree = {root: set()}
    subcategories: dict[str, list[str]] = defaultdict(list)
    # Each level is queried as one batch, before the traversal asks for its successors.
    for level in islice(iterate_levels([root], subcategories.__getitem__), depth):
        for relation in (queries.NARROWER, queries.MEMBERS):
            for category, pages in sorted(graph.query_relation(relation, level).items()):
                for page in sorted(filter(is_topic, pages)):
                    parents.setdefault(page, set()).add(category)
                    if page.startswith(CATEGORY):
                        subcategories[category].append(page)
            TERM_COUNT.check_value(len(parents), f"Category {title}")
    tree: Tree = defaultdict(set)
    for page, parent_pages in parents.items():
        tree[parse_title(page)].update(map(parse_title, parent_pages))
    return tree


def _find_root(graph: DbpediaGraph, title: str) -> str:
    pages = [build_page_uri(spelling, CATEGORY) for spelling in list_title_variants(title)]
    for relation in (queries.NARROWER, queries.MEMBERS):
        contents = graph.query_relation(relation, pages)
        if nonempty_pages := [page for page in pages if contents[page]]:
            return nonempty_pages[0]
    raise UserError(
        f"DBpedia has no category {title}, or it is empty. Copy its name from the foot of a "
        "Wikipedia article."
    )


def read_saved_results(path: Path, root: str) -> Tree:
    """Read one-column SPARQL results in JSON as the children of `root`."""
    try:
        results = json.loads(path.read_bytes())
        (column,) = results["head"]["vars"]
        cells = [row[column] for row in results["results"]["bindings"]]
        english_values = [
            cell["value"] for cell in cells if cell.get("xml:lang", "en").startswith("en")
        ]
        pages = [
            value if value.startswith(queries.RESOURCE) else build_page_uri(value)
            for value in english_values
        ]
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        raise UserError(f"{path}: this is not a SPARQL answer in JSON with one column.") from None
    if len(cells) == queries.PAGE_SIZE:
        raise UserError(
            f"{path}: it has exactly {queries.PAGE_SIZE:,} rows, which is where DBpedia cuts an "
            "answer off, so it is not imported. Save the answer to a narrower query."
        )
    TERM_COUNT.check_value(len(pages), str(path))
    names = sorted(parse_title(page) for page in pages if is_topic(page))
    if not names:
        raise UserError(f"{path}: it holds no names in English.")
    return {root: set()} | {name: {root} for name in names if name != root}


def build_skill_rows(tree: Tree, vocabulary: Vocabulary) -> list[dict[str, object]]:
    """Convert `tree` to rows of the skills table. A term in `vocabulary` takes its skill's name."""
    names: dict[str, str] = {}

    def get_skill_name(term: str) -> str:
        skill = vocabulary.find_skill(term)
        name = term if skill is None else vocabulary.skills[skill].name
        return names.setdefault(normalize_name(name), name)

    # Wikipedia's "Spring" or "Go" need not be the skill of that name, so it gets no new parent.
    ambiguous_names = {
        normalize_name(form) for entry in vocabulary.entries for form in entry.in_context
    }
    broader: Tree = defaultdict(set)
    for skill in vocabulary.skills:
        broader[skill.name] = {vocabulary.skills[parent].name for parent in skill.broader}
    field = get_skill_name(next(iter(tree)))
    added: Tree = {get_skill_name(term): set() for term in tree if normalize_name(term)}
    # Edges toward the root are added first, so that only a back edge can be dropped as a cycle.
    order = {term: index for index, term in enumerate(tree)}
    links = sorted(
        (order[parent] > order[term], order[term], parent, term)
        for term, parents in tree.items()
        for parent in parents
        if normalize_name(term)
        and normalize_name(parent)
        and normalize_name(term) not in ambiguous_names
    )
    for *_, parent, term in links:
        child, parent_name = get_skill_name(term), get_skill_name(parent)
        if child not in find_reachable([parent_name], broader.__getitem__):
            broader[child].add(parent_name)
            added[child].add(parent_name)

    rows = []
    for name, parents in sorted(added.items()):
        row: dict[str, object] = {"name": name}
        if parents:
            row["broader"] = sorted(parents)
        if vocabulary.find_skill(name) is None:
            row["field"] = field
            if name.isalpha():  # "Current" and "Ground" are mostly ordinary words
                row["in_context"] = [name]
        if len(row) > 1 or name == field:
            rows.append(row)
    return rows


def format_skills(rows: list[dict[str, object]]) -> str:
    """Format `rows` as YAML. In CSV, a name that contains a comma would be read as a list."""
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return _ATTRIBUTION + yaml.dump(rows, Dumper=dumper, allow_unicode=True, sort_keys=False)
