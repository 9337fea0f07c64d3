"""Writes the JSON files under my-plan/, which student-data.js reads."""

import math
from collections.abc import Mapping
from itertools import batched

from msgspec import Struct

from syllabridge.site.context import Site, encode_json

DIRECTORY = "my-plan/"


class Row(Struct, kw_only=True, omit_defaults=True, rename="camel", gc=False):
    """A JSON object with camelCase keys. A field that has its default value is omitted."""


def write_data_file(site: Site, name: str, content: object) -> str:
    """Write `content` under a content-hashed name, and return that name."""
    path = site.write_hashed_file(f"{DIRECTORY}{name}.json", encode_json(content))
    return path.removeprefix(DIRECTORY)


def write_table(
    site: Site, name: str, rows: Mapping[str, object], min_row_count: int, max_shard_count: int
) -> list[tuple[str, str]]:
    """Write `rows` in shards of consecutive keys. Return each shard's first key and file name.

    Keys are slugs, which are ASCII, so JavaScript sorts them as Python does.
    """
    row_count = max(min_row_count, math.ceil(len(rows) / max_shard_count))
    return [
        (keys[0], write_data_file(site, name, {key: rows[key] for key in keys}))
        for keys in batched(sorted(rows), row_count, strict=False)
    ]


def write_index(site: Site, index: Mapping[str, object]) -> None:
    """Write the only data file whose URL is the same after a rebuild."""
    site.write_file(f"{DIRECTORY}index.json", encode_json(index))
