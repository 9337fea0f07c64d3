"""The rows of the strings table, and the syntax of their text."""

import re
from dataclasses import dataclass

from syllabridge.diagnostics import SourceLocation

LANGUAGE_KEY = "language"  # the original text of the row that sets the page language
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")  # {name}; {name} and {/name} enclose an inline element


@dataclass(frozen=True, slots=True)
class StringEntry:
    original: str  # as `normalize_key` returns it
    replacement: str
    source_location: SourceLocation


def normalize_key(text: str) -> str:
    """Collapse the whitespace of `text` and straighten its quotation marks."""
    return " ".join(text.split()).translate(str.maketrans("‘’“”", "''\"\""))
