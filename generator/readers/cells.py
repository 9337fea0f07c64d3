"""Parses cell values: lists, names, booleans, numbers and URLs."""

import re
import unicodedata

from syllabridge.diagnostics import Problems
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.sheets import Row, iterate_texts

_PLACEHOLDERS = {"", "-", "–", "—", "--", "n/a", "na", "nan", "null", "none", "none.", "[]"}
_TRUE_VALUES = {
    "1",
    "1.0",
    "yes",
    "y",
    "true",
    "t",
    "x",
    "required",
    "core",
    "mandatory",
    "compulsory",
}
_FALSE_VALUES = {"0", "0.0", "no", "n", "false", "f", "optional", "elective"}
_SEPARATORS = [
    re.compile(pattern) for pattern in (r"\n", r"\|", ";", r",(?![^()]{0,80}\))", r"\s{2,}")
]
_NAME_KEYS = ("name", "displayname", "label", "address", "addresslocality", "city")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")


def strip_placeholder(text: str) -> str:
    """Return `text`, or an empty str if it is a null placeholder such as `n/a`."""
    return "" if len(text) < 8 and text.casefold() in _PLACEHOLDERS else text


def parse_list(row: Row, column: str, *, is_prose: bool = False) -> tuple[str, ...]:
    """Split a cell at its highest-priority separator into unique items.

    With `is_prose`, only newlines and vertical bars are separators.
    """
    if column not in row.headings:
        return ()
    values: list[str] = []
    for node in row.get_nodes(column):
        values += (
            _split_list("".join(iterate_texts(node)), is_prose)
            if isinstance(node, str)
            else iterate_texts(node)
        )
    return tuple(
        dict.fromkeys(filter(strip_placeholder, (" ".join(item.split()) for item in values)))
    )


def _split_list(text: str, is_prose: bool) -> list[str]:
    if text[:2] in ("['", '["') and text.endswith("]"):
        return [single or double for single, double in _QUOTED.findall(text)]
    for separator in _SEPARATORS[:2] if is_prose else _SEPARATORS:
        if len(pieces := separator.split(text)) > 1:
            return pieces
    return [text]


def read_name(row: Row, column: str) -> str:
    """Read a str, or only the name of an object: its other fields may be personal or IDs."""
    if column not in row.headings:
        return ""
    node = next(filter(None, row.get_nodes(column)), None)
    while node and not isinstance(node, str):
        if isinstance(node, list):
            node = node[0]
        else:
            fields = {normalize_heading(key): value for key, value in node.items()}
            node = next((fields[key] for key in _NAME_KEYS if fields.get(key)), None)
    return strip_placeholder("".join(iterate_texts(node))) if isinstance(node, str) else ""


def normalize_digits(text: str) -> str:
    """Convert full-width digits, and scientific notation such as 1.5E+00, to plain decimals."""
    text = unicodedata.normalize("NFKC", text)
    return f"{float(text):.15g}" if re.fullmatch(r"-?\d(\.\d+)?[eE][-+]\d\d?", text) else text


def parse_boolean(text: str) -> bool | None:
    word = normalize_digits(text).casefold().rstrip(".")
    return True if word in _TRUE_VALUES else False if word in _FALSE_VALUES else None


def parse_number(row: Row, column: str, problems: Problems) -> float | None:
    """Parse a wage, count or percentage.

    A period or comma before three digits separates thousands; before fewer, decimals.
    """
    text = re.sub(r"[\s$%'’]", "", normalize_digits(strip_placeholder(row[column])))
    text = re.sub(r"^(?:[−–](.+)|\((.+)\)|(.+)-)$", r"-\1\2\3", text)
    if not text:
        return None
    parts = re.fullmatch(r"([-+]?[1-9]\d{0,2}(?:[.,]\d{3}){1,4}|[-+]?\d{1,15})(?:[.,](\d+))?", text)
    if parts is None:
        problems.warn(
            "Cells left unread",
            f"the {column} “{row.get_line(column)[:60]}” is not a number, so it is left out.",
            row.source_location,
        )
        return None
    return float(f"{re.sub('[.,]', '', parts[1])}.{parts[2] or 0}")


def parse_url(row: Row, problems: Problems) -> str:
    """Return the row's HTTP or HTTPS URL. Any other value gives a warning and an empty str."""
    text = strip_placeholder(row.get_line("url"))
    if text.startswith("www."):
        text = f"https://{text}"
    if not text or re.match(r"https?://[^\s/]", text, re.IGNORECASE):
        return text.replace(" ", "%20")
    problems.warn(
        "Links left out",
        f"“{text[:60]}” is not a web address, so no link is shown. Start it with https://.",
        row.source_location,
    )
    return ""
