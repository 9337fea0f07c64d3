"""Applies the strings table to the site's own text. Without the table none of this runs."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from syllabridge.diagnostics import Problems, format_suggestion
from syllabridge.records.strings import LANGUAGE_KEY, StringEntry, normalize_key
from syllabridge.resources import TEMPLATE_DIRECTORY
from syllabridge.site.strings.patterns import PATTERN_GROUPS
from syllabridge.site.strings.rewriting import rewrite_template


def list_strings(catalog_directory: Path) -> dict[str, list[str]]:
    """Return each replaceable string, with the templates or pattern groups that contain it."""
    locations: dict[str, list[str]] = defaultdict(list, {LANGUAGE_KEY: ["a code such as es"]})
    spellings: dict[str, str] = {}

    def add_string(text: str, location: str) -> None:
        known_locations = locations[spellings.setdefault(normalize_key(text), text)]
        if location not in known_locations:
            known_locations.append(location)

    for directory in (TEMPLATE_DIRECTORY, catalog_directory / "templates"):
        for path in sorted(directory.rglob("[!.]*.html", recurse_symlinks=True)):
            name = path.relative_to(directory).as_posix()
            if not name.startswith("staff/"):
                source = path.read_text(encoding="utf-8-sig", errors="replace")
                for text in rewrite_template(source, {}).strings:
                    add_string(text, name)
    for name, group in PATTERN_GROUPS.items():
        for text in group.patterns:
            add_string(text, name)
    return dict(locations)


def check_strings(
    entries: Sequence[StringEntry], catalog_directory: Path, problems: Problems
) -> None:
    """Warn about each of `entries` whose original text is not on the site."""
    strings = {normalize_key(text): f"“{text}”" for text in list_strings(catalog_directory)}
    for entry in entries:
        if entry.original not in strings:
            problems.warn(
                "Strings not applied",
                f"the site has no text “{entry.original[:80]}”, so the row has no effect."
                + (
                    format_suggestion(f"“{entry.original}”", strings.values())
                    or " `syllabridge strings` lists every text."
                ),
                entry.source_location,
            )
