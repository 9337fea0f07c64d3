"""Pages without a file of their own, stored in compressed shards that a viewer page loads."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Raw, json

from syllabridge.algorithms.hashing import hash_record
from syllabridge.site.context import Site

MAX_MEAN_SHARD_SIZE = 64  # in pages


class ShardPage(NamedTuple):
    name: str
    template: str
    inputs: object  # the variables, or any record that determines them
    build_variables: Callable[[], Mapping[str, object]]


type ShardEntry = ShardPage | str  # a page, or the URL that it is at


def count_shards(page_count: int) -> int:
    """Return a power of two, so that the count rarely changes between builds."""
    return 1 << (page_count // MAX_MEAN_SHARD_SIZE).bit_length()


@lru_cache(maxsize=2**18)  # each partition of the shards asks for every slug
def _get_shard_index(slug: str, shard_count: int) -> int:
    """Hash `slug` to a shard. assets/page-shards.js must compute the same value."""
    digest = 0
    for character in slug:
        digest = (digest * 31 + ord(character)) % 1_000_003
    return digest % shard_count


def write_shards(
    site: Site,
    directory: str,
    shard_indices: range,
    slugs: Iterable[str],
    build_entry: Callable[[str], ShardEntry],
) -> None:
    """Write the shards of `shard_indices`, whose `stop` is the number of all shards."""
    slugs_by_shard = defaultdict(list)
    for slug in sorted(slugs):
        slugs_by_shard[_get_shard_index(slug, shard_indices.stop)].append(slug)
    for shard in shard_indices:
        entries = {slug: build_entry(slug) for slug in slugs_by_shard[shard]}
        _write_shard(site, f"{directory}{shard}.json.gz", entries)


def _write_shard(site: Site, path: str, entries: Mapping[str, ShardEntry]) -> None:
    """Render only the `entries` that the previous site's shard lacks."""

    def hash_entry(slug: str, entry: ShardEntry) -> bytes:
        if isinstance(entry, str):
            return hash_record((slug, entry))
        return hash_record((slug, entry.name, site.hash_rendering(entry.template, entry.inputs)))

    def render_entry(entry: ShardEntry) -> dict[str, str]:
        if isinstance(entry, str):
            return {"url": entry}
        html = site.render_template(entry.template, **entry.build_variables())
        return {"name": entry.name, "html": html}

    digests = tuple(hash_entry(slug, entry) for slug, entry in entries.items())
    if not site.reuse_file(path, digests):
        previous_entries = _load_previous_entries(site, path)
        rendered = {
            slug: previous_entries.get(digest) or render_entry(entry)
            for (slug, entry), digest in zip(entries.items(), digests, strict=True)
        }
        site.write_file(path, gzip.compress(json.encode(rendered), 2, mtime=0))


def _load_previous_entries(site: Site, path: str) -> dict[bytes, Raw]:
    """Return the encoded entries of the previous site's shard at `path`, by digest."""
    if not (site.previous and (digests := site.get_previous_digests(path))):
        return {}
    content = gzip.decompress((site.previous.directory / path).read_bytes())
    return dict(zip(digests, json.decode(content, type=dict[str, Raw]).values(), strict=True))
