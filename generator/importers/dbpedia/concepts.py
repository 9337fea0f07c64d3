"""Selects the concepts to look up, and resolves each name to its DBpedia article."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from syllabridge.diagnostics import Problems
from syllabridge.importers.dbpedia import queries
from syllabridge.importers.dbpedia.queries import (
    CATEGORY,
    DbpediaGraph,
    build_page_uri,
    parse_title,
)
from syllabridge.records.skills import Origin, Syllabus
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name, normalize_text, singularize

MAX_CONTEXT_NAMES = 12


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    context_names: tuple[str, ...] = ()  # related concepts, used for disambiguation


def select_concepts(
    names: Sequence[str], vocabulary: Vocabulary, syllabi: Sequence[Syllabus]
) -> list[Concept]:
    """Return the concepts in `names`, or else the subjects and tools of `syllabi`."""
    skills = vocabulary.skills
    cooccurrences: dict[int, Counter[int]] = defaultdict(Counter)
    for syllabus in syllabi:
        taught = [
            entry.skill
            for entry in syllabus.taught
            if skills[entry.skill].kind != "transferable"
            and skills[entry.skill].origin is not Origin.INFERRED
        ]
        for skill in taught:
            cooccurrences[skill].update(taught)

    def select_most_common(counts: Counter[int]) -> list[int]:
        return sorted(counts, key=lambda skill: (-counts[skill], skill))[:MAX_CONTEXT_NAMES]

    default_context = select_most_common(
        Counter({skill: others[skill] for skill, others in cooccurrences.items()})
    )
    requested_names = sorted({" ".join(name.split()) for name in names} - {""})

    def create_concept(name: str) -> Concept:
        skill = vocabulary.find_skill(name)
        context = default_context
        if skill is not None:
            record = skills[skill]
            context = [
                *record.broader,
                *record.requires,
                *select_most_common(cooccurrences.get(skill, Counter())),
            ]
        context_names = {skills[other].name for other in context if other != skill}
        return Concept(
            name, tuple(sorted(context_names.union(requested_names[:MAX_CONTEXT_NAMES]) - {name}))
        )

    return [
        create_concept(name)
        for name in requested_names or sorted(skills[skill].name for skill in cooccurrences)
    ]


MAX_REDIRECTS = 5
"""A longer chain of redirects is treated as a cycle."""


@dataclass(frozen=True, slots=True)
class Senses:
    primary: str | None = None  # Wikipedia's primary topic for the name
    others: frozenset[str] = frozenset()


def list_title_variants(name: str) -> list[str]:
    """Return the possible Wikipedia titles of `name`, in order of preference."""
    first, *rest = name.split() or [""]
    lowered = [word.lower() if word.istitle() else word for word in rest]
    words = [first[:1].upper() + first[1:], *lowered]
    forms = [name[:1].upper() + name[1:], " ".join(words), name, name.capitalize()]
    return list(dict.fromkeys([*forms, " ".join([*words[:-1], singularize(words[-1])])]))


def _query_links(graph: DbpediaGraph, pages: Iterable[str]) -> dict[str, set[str]]:
    """Return the link targets of each of `pages`, and the targets of linked redirects."""
    pages = set(pages)
    links = graph.query_relation(queries.LINKS, pages)
    for page, targets in graph.query_relation(queries.REDIRECTED_LINKS, pages).items():
        links[page] |= targets
    return links


def find_articles(
    graph: DbpediaGraph, concepts: Sequence[Concept], problems: Problems
) -> tuple[dict[str, str], dict[str, set[str]]]:
    """Return the article of each resolved concept, and the links of those articles.

    An ambiguous name resolves to the article that its `context_names` link to.
    """
    senses = _find_senses(graph, {concept.name for concept in concepts})
    context = {
        name
        for concept in concepts
        if senses[concept.name].others
        for name in concept.context_names
    }
    senses |= _find_senses(graph, context - senses.keys())
    links = _query_links(graph, (entry.primary for entry in senses.values() if entry.primary))
    articles = {}
    for concept in concepts:
        concept_senses = senses[concept.name]
        context_pages = {senses[name].primary for name in concept.context_names if name in senses}
        votes = Counter(
            sense
            for page in context_pages - {None, concept_senses.primary}
            for sense in links[str(page)] & {concept_senses.primary, *concept_senses.others}
        )
        if article := _select_sense(concept_senses, votes, concept):
            articles[concept.name] = article
        elif concept_senses.others:
            examples = "; ".join(sorted(map(parse_title, concept_senses.others))[:4])
            problems.warn(
                "Ambiguous names",
                f"{concept.name} could mean several articles, so it is left out. "
                f"Give the title of one, such as: {examples}.",
            )
        else:
            problems.warn("Names not in DBpedia", f"{concept.name} has no article.")
    links |= _query_links(graph, set(articles.values()) - links.keys())
    return articles, links


def _select_sense(senses: Senses, votes: Counter[str], concept: Concept) -> str | None:
    """Select a sense with twice the votes of any other. A context qualifier adds two votes."""
    context = set(map(normalize_name, concept.context_names))
    for page in senses.others:
        if normalize_name(parse_title(page).partition(" (")[2].rstrip(")")) in context:
            votes[page] += 2
    if senses.primary:
        votes[senses.primary] = max(1, votes[senses.primary])
    (best, best_votes), (_, second_votes) = [*votes.most_common(2), (None, 0), (None, 0)][:2]
    if best and best_votes >= 2 * second_votes:
        return best
    return senses.primary if senses.primary and votes[senses.primary] == best_votes else None


def _find_senses(graph: DbpediaGraph, names: set[str]) -> dict[str, Senses]:
    titles = {name: list_title_variants(name) for name in names}
    all_titles = {title for forms in titles.values() for title in forms}
    labeled_pages = graph.query_relation(queries.LABELED, all_titles)
    pages = {
        title: min(
            (other for other in labeled_pages[title] if not other.startswith(CATEGORY)),
            default=None,
        )
        for title in all_titles
    }
    # A redirect need not have a label, so it is also sought at the URL that its title spells.
    final_pages = _resolve_redirects(
        graph, (page or build_page_uri(title) for title, page in pages.items())
    )
    page_by_name: dict[str, str] = {}
    for name, forms in titles.items():
        for title in forms:
            final_page = final_pages.get(pages[title] or build_page_uri(title))
            if final_page and (pages[title] or final_page != build_page_uri(title)):
                page_by_name.setdefault(name, final_page)

    disambiguation_pages = {
        name: build_page_uri(f"{titles[name][0]} (disambiguation)") for name in page_by_name
    }
    listed_pages = graph.query_relation(
        queries.DISAMBIGUATES, {*page_by_name.values(), *disambiguation_pages.values()}
    )
    senses = dict.fromkeys(names, Senses())
    for name, page in page_by_name.items():
        if listed_pages[page]:
            senses[name] = Senses(None, frozenset(listed_pages[page]))
        else:
            homonyms = (
                other
                for other in listed_pages[disambiguation_pages[name]] - {page}
                if _is_homonym(other, name)
            )
            senses[name] = Senses(page, frozenset(homonyms))
    final_pages = _resolve_redirects(
        graph, (page for entry in senses.values() for page in entry.others)
    )
    return {
        name: Senses(
            entry.primary,
            frozenset(final_pages[other] for other in entry.others if other in final_pages),
        )
        for name, entry in senses.items()
    }


def _is_homonym(page: str, name: str) -> bool:
    """`Java (programming language)` is a homonym of Java, but `Java virtual machine` is not."""
    return normalize_text(parse_title(page).partition(" (")[0]) in map(
        normalize_text, list_title_variants(name)
    )


def _resolve_redirects(graph: DbpediaGraph, pages: Iterable[str]) -> Mapping[str, str]:
    """Map each of `pages` to its final target, or to itself. Omit pages in a redirect cycle."""
    pending = {page: page for page in pages}
    final_pages: dict[str, str] = {}
    for _ in range(MAX_REDIRECTS):
        targets = graph.query_relation(queries.REDIRECT, pending.values())
        final_pages |= {start: page for start, page in pending.items() if not targets[page]}
        pending = {start: min(targets[page]) for start, page in pending.items() if targets[page]}
    return final_pages
