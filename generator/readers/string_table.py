"""Reads the strings table, in which a college rewords or translates the site's own text."""

import re
from collections.abc import Iterable

from syllabridge.diagnostics import Problems, format_suggestion
from syllabridge.readers.sheets import Row
from syllabridge.records.strings import LANGUAGE_KEY, PLACEHOLDER, StringEntry, normalize_key
from syllabridge.text.csv_output import remove_formula_escape

# A BCP 47 tag: a language, then an optional script and region.
_LANGUAGE_TAG = re.compile(r"(?ai)[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")


def read_strings(rows: Iterable[Row], problems: Problems) -> tuple[StringEntry, ...]:
    """Return the valid rows that have a replacement, sorted by their original text."""
    entries: dict[str, StringEntry] = {}
    for row in rows:
        original = normalize_key(remove_formula_escape(row["original"]))
        # Unlike `get_line`, this keeps the no-break spaces that some languages require.
        replacement = re.sub(r"(?a)\s+", " ", remove_formula_escape(row["replacement"]))
        if not replacement:
            continue
        if original.casefold() == LANGUAGE_KEY:
            original, replacement = LANGUAGE_KEY, replacement.replace("_", "-")
        entry = StringEntry(original, replacement, row.source_location)
        error = _validate_entry(entry)
        if not error and (first := entries.setdefault(original, entry)).replacement != replacement:
            error = f"{first.source_location} already replaces this text. Remove one of the two."
        if error:
            problems.warn("Strings not applied", error, row.source_location)
    return tuple(entries[original] for original in sorted(entries))


def _validate_entry(entry: StringEntry) -> str:
    """Return the reason why `entry` is invalid, or an empty str."""
    if not entry.original:
        return "it has no original, so it is skipped. Fill it in, or delete the row."
    if entry.original == LANGUAGE_KEY:
        if _LANGUAGE_TAG.fullmatch(entry.replacement):
            return ""
        return f"“{entry.replacement[:60]}” is not a language code. Write one such as es or fr-CA."
    known = [match[0] for match in PLACEHOLDER.finditer(entry.original)]
    used = [match[0] for match in PLACEHOLDER.finditer(entry.replacement)]
    if unknown := next((name for name in used if name not in known), None):
        hint = format_suggestion(unknown, known) or f" It has {', '.join(known) or 'none'}."
        return f"{unknown} is not a placeholder of the original text, so the row is skipped.{hint}"
    for end in (name for name in known if name.startswith("{/")):
        start = end.replace("/", "")
        if (start in used or end in used) and (
            (used.count(start), used.count(end)) != (1, 1) or used.index(start) > used.index(end)
        ):
            return f"write {start} once and then {end} once, or neither. The row is skipped."
    return ""
