"""Queries one relation for many DBpedia pages, with batching and pagination."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from syllabridge.diagnostics import UserError
from syllabridge.importers.dbpedia.endpoint import (
    RDF_FORMATS,
    Binding,
    Endpoint,
    FileEndpoint,
    RemoteEndpoint,
    ResponseCache,
)
from syllabridge.importers.download import RequestPolicy, is_url, resolve_local_file
from syllabridge.readers.limits import Limit

RESOURCE = "http://dbpedia.org/resource/"
CATEGORY = f"{RESOURCE}Category:"
BATCH_SIZE = 40
PAGE_SIZE = 10_000
ROWS = Limit(1_000_000, "rows for one batch of pages", "Ask for less.")

type ProgressCallback = Callable[[str, int, int], None]
"""Called with the name of a step, its completed count and its total count."""

_PREFIXES = """PREFIX dbo: <http://dbpedia.org/ontology/>
PREFIX dct: <http://purl.org/dc/terms/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
"""
_NOT_IN_AN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\]')
_MAINTENANCE_PAGE = re.compile(
    r"(?:File|Image|Template|Wikipedia|Portal|Help|Draft|User|Module):"
    r"|(?:Lists?|Outline|Index|Glossary|Timeline|Comparison) of "
    r"|(?:Wikipedia|Articles|Pages|All articles) "
    r"|.*(?: stubs|-related lists| templates| \(disambiguation\)| \(identifier\))$"
    r"|.* by (?:country|nationality|continent|century|decade|year)$"
)


@dataclass(frozen=True, slots=True)
class Relation:
    """A SPARQL graph pattern from a bound ?a to each ?b."""

    name: str
    pattern: str
    from_label: bool = False


LABELED = Relation("Names", "?b rdfs:label ?a", from_label=True)
REDIRECT = Relation("Redirects", "?a dbo:wikiPageRedirects ?b")
DISAMBIGUATES = Relation("Ambiguous names", "?a dbo:wikiPageDisambiguates ?b")
LINKS = Relation("Links", "?a dbo:wikiPageWikiLink ?b")
REDIRECTED_LINKS = Relation(
    "Links through redirects", "?a dbo:wikiPageWikiLink ?c . ?c dbo:wikiPageRedirects ?b"
)
CATEGORIES = Relation("Categories", "?a dct:subject ?b")
MEMBERS = Relation("Articles in categories", "?b dct:subject ?a")
BROADER = Relation("Broader categories", "?a skos:broader ?b")
NARROWER = Relation("Subcategories", "?b skos:broader ?a")
RELATED = Relation("Related categories", "?a skos:related ?b")


def parse_title(page: str) -> str:
    """Return the title in the URI `page`, which saves a query for its label."""
    name = unquote(page.removeprefix(CATEGORY).removeprefix(RESOURCE))
    return " ".join(name.replace("_", " ").split())


def build_page_uri(title: str, namespace: str = RESOURCE) -> str:
    return namespace + re.sub(r'[%?#"^`]', lambda match: quote(match[0]), title.replace(" ", "_"))


def is_topic(page: str) -> bool:
    """Return whether `page` is a topic rather than a file, a list or a maintenance page."""
    title = parse_title(page)
    return page.startswith(RESOURCE) and bool(title) and not _MAINTENANCE_PAGE.match(title)


def _quote_literal(value: str) -> str:
    """Quote `value` as a SPARQL literal. Every JSON escape sequence is valid in SPARQL."""
    return json.dumps(value, ensure_ascii=False)


def _format_term(value: str, relation: Relation) -> str:
    if relation.from_label:
        return f"{_quote_literal(value)}@en"
    return f"<{_NOT_IN_AN_IRI.sub(lambda match: quote(match[0]), value)}>"


@dataclass
class DbpediaGraph:
    endpoint: Endpoint
    cache: ResponseCache | None = None
    on_progress: ProgressCallback | None = None
    _max_page_length: int = 0  # a lower bound on the server's row limit

    def query_relation(self, relation: Relation, sources: Iterable[str]) -> dict[str, set[str]]:
        """Return the targets of `relation` by source. A source without any maps to an empty set."""
        sorted_sources = sorted(set(sources))
        targets: dict[str, set[str]] = defaultdict(set)
        for offset in range(0, len(sorted_sources), BATCH_SIZE):
            for source, target in self._query_batch(
                relation, sorted_sources[offset : offset + BATCH_SIZE]
            ):
                if target.startswith(RESOURCE):
                    targets[source].add(target)
            if self.on_progress:
                self.on_progress(
                    relation.name,
                    min(offset + BATCH_SIZE, len(sorted_sources)),
                    len(sorted_sources),
                )
        return targets

    def _query_batch(self, relation: Relation, sources: Sequence[str]) -> list[Binding]:
        values = " ".join(_format_term(source, relation) for source in sources)
        pattern = f"VALUES ?a {{ {values} }} {relation.pattern} ."
        rows = self.cache.load_rows(pattern) if self.cache else None
        if rows is None:
            rows = self._query_pages(pattern, can_split=len(sources) > 1)
            if rows is None:
                half = len(sources) // 2
                rows = self._query_batch(relation, sources[:half]) + self._query_batch(
                    relation, sources[half:]
                )
            if self.cache:
                self.cache.store_rows(pattern, rows)
        return rows

    def _query_pages(self, pattern: str, *, can_split: bool) -> list[Binding] | None:
        """Fetch all rows by keyset pagination, because DBpedia rejects large offsets.

        A server may apply a row limit without reporting it, so a page is known to be the last only
        if it is shorter than an earlier one.
        """
        rows: dict[Binding, None] = {}
        keyset_filter = ""
        while True:
            result = self.endpoint.run_query(
                f"{_PREFIXES}SELECT DISTINCT ?a ?b WHERE {{ {pattern} {keyset_filter} }}\n"
                f"ORDER BY STR(?a) STR(?b) LIMIT {PAGE_SIZE}",
                can_split=can_split,
            )
            if result is None:
                return None
            if any(row in rows for row in result.rows):
                raise UserError(
                    "The SPARQL server sent the same rows twice, so its answers cannot be trusted "
                    "to be complete. Nothing was changed."
                )
            rows.update(dict.fromkeys(result.rows))
            ROWS.check_value(len(rows), "DBpedia's answer")
            if not result.rows or (
                len(result.rows) < self._max_page_length and not result.is_truncated
            ):
                return list(rows)
            self._max_page_length = max(self._max_page_length, len(result.rows))
            a, b = map(_quote_literal, result.rows[-1])
            keyset_filter = f"FILTER (STR(?a) > {a} || (STR(?a) = {a} && STR(?b) > {b}))"


@contextmanager
def open_graph(
    source: str, destination: Path, policy: RequestPolicy, on_progress: ProgressCallback | None
) -> Iterator[DbpediaGraph]:
    """Open a SPARQL endpoint or RDF file for an import into `destination`.

    An endpoint's results stay cached until the block exits without an exception.
    """
    if is_url(source):
        cache = ResponseCache.open_cache(source, str(destination))
        yield DbpediaGraph(RemoteEndpoint(source, policy), cache, on_progress)
        cache.delete_entries()
        return
    path = resolve_local_file(source)
    if path.suffix.lower() not in RDF_FORMATS:
        raise UserError(
            f"{path}: give a SPARQL endpoint's URL, or triples as .ttl or .nt. A saved "
            "answer in .json is a list of skills, and needs --category to name their field."
        )
    yield DbpediaGraph(FileEndpoint(path), None, on_progress)
