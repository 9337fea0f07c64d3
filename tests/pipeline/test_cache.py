"""Cached results are reused, and never change an answer."""

import sys

from syllabridge.pipeline import cache
from syllabridge.pipeline.cache import ItemCache


def test_item_cache_computes_only_misses(tmp_path):
    batches = []

    def convert_to_upper(words):
        batches.append(words)
        return [word.upper() for word in words]

    map_items = ItemCache("words", str(tmp_path))
    assert map_items(convert_to_upper, ["a", "b", "a"]) == ["A", "B", "A"]
    assert map_items(convert_to_upper, ["c", "b"]) == ["C", "B"]
    assert map_items(convert_to_upper, ["b"], "another setting") == ["B"]
    assert batches == [["a", "b"], ["c"], ["b"]]


def test_upgrading_any_library_invalidates_entries(tmp_path, monkeypatch):
    metadata = tmp_path / "site-packages" / "example-1.0.dist-info"
    metadata.mkdir(parents=True)
    monkeypatch.setattr(sys, "path", [*sys.path, str(metadata.parent)])
    uncached_digest = cache._compute_environment_digest.__wrapped__
    monkeypatch.setattr(cache, "_compute_environment_digest", uncached_digest)

    assert cache.get_or_compute("libraries", "key", lambda: "old") == "old"
    assert cache.get_or_compute("libraries", "key", lambda: "new") == "old"
    metadata.rename(metadata.with_name("example-1.1.dist-info"))
    assert cache.get_or_compute("libraries", "key", lambda: "new") == "new"
