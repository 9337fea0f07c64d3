"""The benchmarks' one positional argument: a catalog, or the directory of evaluation data."""

import argparse
from pathlib import Path

from syllabridge.resources import STARTER_DIRECTORY


def add_source_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        nargs="?",
        type=Path,
        default=STARTER_DIRECTORY,
        help="a catalog, or the evaluation data; by default the starter catalog",
    )


def is_evaluation_data(source: Path) -> bool:
    return (source / "catalogs").is_dir()


def get_catalog_directory(source: Path, name: str = "university") -> Path:
    """Return the catalog `name` if `source` is the evaluation data, else `source` itself."""
    return source / "catalogs" / name if is_evaluation_data(source) else source
