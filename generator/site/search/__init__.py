"""Writes the search page, the index's shards in a content-hashed directory, and their manifest."""

import hashlib
from importlib import resources

from rjsmin import jsmin

from syllabridge.site.context import Page, Site, encode_json
from syllabridge.site.search import shards
from syllabridge.site.search.destinations import build_destination_index
from syllabridge.site.search.index import STOP_WORDS, build_documents, build_inverted_index
from syllabridge.site.search.spelling import build_dictionaries, shard_english_words

FORMAT_VERSION = 3  # a page whose script expects another version asks to be reloaded
LUNR_JS_PATH = "contrib/search/templates/search/lunr.js"


def write_search_files(site: Site) -> None:
    description = "Find a career, a program, a course or a skill."
    site.write_page("search.html", Page("search/", "Search", description, "search", listed=False))

    documents = build_documents(site)
    name_index = build_inverted_index(documents)
    phrases, destination_index = build_destination_index(site)
    parts = (
        shards.shard_index(documents, name_index, shards.ROWS_PER_SHARD),
        shards.shard_destinations(phrases, destination_index),
        build_dictionaries(name_index, destination_index),
        shard_english_words(),
    )
    files = {name: text.encode() for part in parts for name, text in sorted(part.files.items())}
    keys = {name: values for part in parts for name, values in part.keys.items()}
    digest = hashlib.sha256(encode_json([list(files), keys]).encode())
    for content in files.values():
        digest.update(content)
    directory = f"search/{digest.hexdigest()[:12]}/"
    for name, content in files.items():
        site.write_file(f"{directory}{name}.json", content)
    manifest = {
        "format": FORMAT_VERSION,
        "lunr": site.write_hashed_file("search/lunr.js", _read_lunr_script()),
        "directory": directory,
        "stopWords": sorted(STOP_WORDS),
    }
    site.write_file("search/index.json", encode_json(manifest | keys))


def _read_lunr_script() -> str:
    """Return the lunr.js that MkDocs ships, minified but with its license notice."""
    source = resources.files("mkdocs").joinpath(LUNR_JS_PATH).read_text(encoding="utf-8")
    notice, terminator, code = source.partition("*/")
    return f"{notice}{terminator}\n{jsmin(code)}\n"
