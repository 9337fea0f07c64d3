"""The indexes, split into shards that each contain complete result rows.

Terms are sharded in alphabetical order, so most prefixes have all their completions in one shard,
and the browser checks a query's other tokens against the rows there. A prefix that spans several
shards is a "spanning" prefix. Two more file types keep a query of only such prefixes cheap and
exact: the top hits of each spanning prefix, and shards of the names that consist of them.
"""

import heapq
import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from json.encoder import encode_basestring
from operator import itemgetter

from syllabridge.site.search.index import Document, DocumentKind, Hit

ROWS_PER_SHARD = 320
DESTINATION_ROWS_PER_SHARD = 240
MAX_TOP_HITS, MAX_TOP_HITS_PER_KIND = 14, 4

type InvertedIndex = Mapping[str, Sequence[Hit]]
# A hit that may be among the top hits of a prefix of its term, with that term and its kind.
type _Candidate = tuple[Hit, str, DocumentKind]


@dataclass(frozen=True, slots=True)
class ShardedIndex:
    files: dict[str, str]  # JSON by file name, without a directory or an extension
    # For the manifest, by file type: each shard's first key. An oversized term is repeated.
    keys: dict[str, list[str]]


def shard_index(documents: Sequence[Document], index: InvertedIndex, size: int) -> ShardedIndex:
    """Split `index` into files. A term shard has at most `size` rows."""
    index = {term: _weight_by_frequency(hits) for term, hits in index.items()}
    pruned_index = {
        term: _prune_alias_hits(term, index[term], documents, size) for term in sorted(index)
    }
    term_boundaries, term_shards = _pack_shards(pruned_index, size)
    prefixes = _find_spanning_prefixes(term_boundaries)
    name_index = _index_spanning_names(documents, index, prefixes)
    name_boundaries, name_shards = _pack_shards(name_index, size // 2)
    shards: dict[str, InvertedIndex] = {}
    shards |= {f"terms-{number}": shard for number, shard in enumerate(term_shards)}
    shards |= {f"names-{number}": shard for number, shard in enumerate(name_shards)}
    for initials, shard in _select_top_hits(documents, pruned_index, prefixes).items():
        shards["-".join(["best", *(str(ord(letter)) for letter in initials)])] = shard
    files = {name: _encode_shard(shard, documents) for name, shard in shards.items()}
    return ShardedIndex(files, {"terms": term_boundaries, "names": name_boundaries})


def shard_destinations(documents: Sequence[Document], index: InvertedIndex) -> ShardedIndex:
    boundaries, shards = _pack_shards(index, DESTINATION_ROWS_PER_SHARD)
    files = {f"destinations-{n}": _encode_shard(shard, documents) for n, shard in enumerate(shards)}
    return ShardedIndex(files, {"destinations": boundaries})


def _weight_by_frequency(hits: Sequence[Hit]) -> Sequence[Hit]:
    """BM25 favors rare terms, but a prefix is more likely to complete to a frequent term."""
    prior = math.log(2 + len(hits)) / 4
    return [(weight * prior, document) for weight, document in hits]


def _prune_alias_hits(
    term: str, hits: Sequence[Hit], documents: Sequence[Document], size: int
) -> Sequence[Hit]:
    """Drop the hits of an oversized `term` in aliases whose primary name also contains it.

    Under "engineer", Software Engineer needs no row for each of its posting titles.
    """
    if len(hits) <= size:
        return hits
    pruned = [hit for hit in hits if term not in documents[hit[1]].primary_tokens]
    return pruned if len(pruned) > size else hits  # the browser treats a single shard as complete


def _pack_shards(
    index: InvertedIndex, size: int
) -> tuple[list[str], list[dict[str, Sequence[Hit]]]]:
    """Return the boundaries and the shards. Keys with a common prefix split only over `size`."""
    boundaries: list[str] = [""]
    shards: list[dict[str, Sequence[Hit]]] = [{}]
    capacity = size

    def add_group(prefix: str, group: InvertedIndex, row_count: int) -> None:
        nonlocal capacity
        if row_count > capacity:
            boundaries.append(prefix)
            shards.append({})
            capacity = size
        shards[-1].update(group)
        capacity -= row_count

    stack = [("", sorted(index))]
    while stack:
        prefix, keys = stack.pop()
        row_count = sum([len(index[key]) for key in keys])
        if row_count <= size:
            add_group(prefix, {key: index[key] for key in keys}, row_count)
        elif keys == [prefix]:
            for start in range(0, row_count, size):
                batch = index[prefix][start : start + size]
                capacity = capacity if start else 0
                add_group(prefix, {prefix: batch}, len(batch))
        else:
            groups = groupby(keys, itemgetter(slice(len(prefix) + 1)))
            stack += reversed([(extension, list(group)) for extension, group in groups])
    return boundaries, shards


def _find_spanning_prefixes(boundaries: Sequence[str]) -> set[str]:
    """Return the prefixes for which the browser, given only `boundaries`, reads several shards."""
    prefixes = {key[:length] for key in boundaries for length in range(1, len(key))}
    return prefixes | {key for previous, key in pairwise(boundaries) if previous == key}


def _index_spanning_names(
    documents: Sequence[Document], index: InvertedIndex, prefixes: set[str]
) -> InvertedIndex:
    """Index the multi-token names whose tokens are all in `prefixes`, by first-token weight."""
    name_index = defaultdict(list)
    for term in sorted(prefixes & index.keys()):
        for hit in index[term]:
            for tokens in documents[hit[1]].exact_queries:
                if len(tokens) > 1 and tokens[0] == term and prefixes.issuperset(tokens):
                    name_index[" ".join(tokens)].append(hit)
    return name_index


def _select_top_hits(
    documents: Sequence[Document], index: InvertedIndex, prefixes: set[str]
) -> dict[str, InvertedIndex]:
    """Return the top hits and all exact matches of `prefixes`, by their first two letters."""
    terms = list(index)
    candidates = {term: list(_iterate_candidates(term, index[term], documents)) for term in terms}
    shards: dict[str, dict[str, set[Hit]]] = defaultdict(lambda: defaultdict(set))
    for prefix in sorted(prefixes):
        start, end = bisect_right(terms, prefix), bisect_right(terms, prefix + "\U0010ffff")
        exact, shard = candidates.get(prefix, []), shards[prefix[:2]]
        pool = [candidate for term in terms[start:end] for candidate in candidates[term]] + exact
        selected = heapq.nlargest(MAX_TOP_HITS, pool) + (exact[:MAX_TOP_HITS] if prefix[1:] else [])
        for kind in (DocumentKind.JOB, DocumentKind.COURSE, DocumentKind.SKILL):
            same_kind = [candidate for candidate in pool if candidate[2] is kind]
            selected += heapq.nlargest(MAX_TOP_HITS_PER_KIND, same_kind)
        for hit, term, _ in selected:
            shard[term].add(hit)
        for hit in index.get(prefix, ()):
            if (prefix,) in documents[hit[1]].exact_queries:
                shard[prefix].add(hit)
    return {
        initials: {term: sorted(shard[term], reverse=True) for term in sorted(shard)}
        for initials, shard in shards.items()
    }


def _iterate_candidates(
    term: str, hits: Sequence[Hit], documents: Sequence[Document]
) -> Iterator[_Candidate]:
    """Yield the first `hits` of each kind, except in aliases whose primary name contains `term`."""
    quotas = [MAX_TOP_HITS] * len(DocumentKind)
    for hit in hits:
        document = documents[hit[1]]
        if quotas[document.kind] and term not in document.primary_tokens:
            quotas[document.kind] -= 1
            yield hit, term, document.kind


def _encode_shard(shard: InvertedIndex, documents: Sequence[Document]) -> str:
    """Return a JSON list of [term, rows]. A row starts with its weight in tenths, rounded up."""
    groups = []
    for key, hits in shard.items():
        rows = [f"[{int(weight * 10) + 1},{documents[index].row}]" for weight, index in hits]
        groups.append(f"[{encode_basestring(key.partition(' ')[0])},[{','.join(rows)}]]")
    return f"[{','.join(groups)}]"
