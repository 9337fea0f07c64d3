"""Warnings on the terminal: the first few of each kind, and a count of the rest."""

import re
import sys

from syllabridge.diagnostics import Problem, Problems

MAX_WARNINGS_PER_KIND = 3

_CONTROL_CHARACTERS = re.compile(r"[\0-\x09\x0b-\x1f\x7f-\x9f]")


def print_warnings(problems: Problems, overflow_hint: str = "see build-report.html") -> None:
    """Print warnings to standard error. `overflow_hint` says where to read the omitted ones."""
    warnings_by_kind: dict[str, list[Problem]] = {}
    for warning in dict.fromkeys(problems.warnings):
        warnings_by_kind.setdefault(warning.kind, []).append(warning)
    for kind, warnings in warnings_by_kind.items():
        lines = [f"Warning: {kind} ({len(warnings):,})"]
        lines += [
            f"  {sanitize_text(str(warning))}" for warning in warnings[:MAX_WARNINGS_PER_KIND]
        ]
        if len(warnings) > MAX_WARNINGS_PER_KIND:
            lines.append(
                f"  {len(warnings) - MAX_WARNINGS_PER_KIND:,} more like this: {overflow_hint}."
            )
        print("\n".join(lines), file=sys.stderr)


def sanitize_text(text: str) -> str:
    """Replace control characters, so that `text` cannot send terminal escape sequences."""
    return _CONTROL_CHARACTERS.sub(" ", text)
