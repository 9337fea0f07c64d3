"""Reads files into records. No other package parses a file format."""

from syllabridge.readers.auxiliary_tables import read_pairs
from syllabridge.readers.catalog import Catalog, open_catalog

__all__ = ["Catalog", "open_catalog", "read_pairs"]
