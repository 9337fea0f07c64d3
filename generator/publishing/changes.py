"""Compares two sites' manifests, detects large losses, and writes the change report."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from syllabridge.diagnostics import UserError
from syllabridge.publishing.manifest import Manifest, SiteCounts

MAX_LOSS_FRACTION = 1 / 4
MAX_POSTING_LOSS_FRACTION = 1 / 2  # the posting count varies with the season
# A loss up to these counts is an ordinary edit, however small the site.
ALLOWED_LOSS_COUNT = 2
ALLOWED_POSTING_LOSS_COUNT = 20

_REPORT_MARKER = "<!-- Syllabridge change report -->"
# In characters. A GitHub comment holds 65,536, and the report has seven sections.
_MAX_SECTION_LENGTH = 8_500
_MAX_NAME_LENGTH = 120


@dataclass(frozen=True, slots=True)
class RankingChange:
    """A change in one job's top ten. Courses are given by label."""

    job: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    new_first: str  # empty if the first course is unchanged


@dataclass(frozen=True, slots=True)
class Changes:
    """The differences between two sites. Jobs are in the order of the site's lists."""

    before: SiteCounts | None  # None for a first build
    after: SiteCounts
    jobs_added: tuple[str, ...] = ()
    jobs_removed: tuple[str, ...] = ()
    courses_added: tuple[str, ...] = ()
    courses_removed: tuple[str, ...] = ()
    rankings: tuple[RankingChange, ...] = ()
    losses: tuple[str, ...] = ()  # one per exceeded threshold, such as "80 of 150 courses"
    # A path under embed/, and the name of what it now shows; empty if that is a notice.
    embeds: tuple[tuple[str, str], ...] = ()

    @property
    def summary(self) -> str:
        if self.before is None:
            return "There is no earlier site to compare with."
        parts = [
            f"{len(items):,} {singular if len(items) == 1 else plural}"
            for items, singular, plural in (
                (self.jobs_added, "job added", "jobs added"),
                (self.jobs_removed, "job gone", "jobs gone"),
                (self.courses_added, "course added", "courses added"),
                (self.courses_removed, "course gone", "courses gone"),
                (self.rankings, "top ten moved", "top tens moved"),
                (self.embeds, "embed changed", "embeds changed"),
            )
            if items
        ]
        return f"{', '.join(parts) or 'No job or course came or went, and no top ten moved'}."


def compare_manifests(old: Manifest | None, new: Manifest) -> Changes:
    """Return the changes from `old` to `new`. Replacing the sample site is never a loss."""
    if old is None:
        return Changes(None, new.counts)
    old_courses, new_courses = dict(old.courses), dict(new.courses)
    removed = tuple(label for key, label in old.courses if key not in new_courses)
    return Changes(
        old.counts,
        new.counts,
        jobs_added=tuple(job.name for slug, job in new.jobs.items() if slug not in old.jobs),
        jobs_removed=tuple(job.name for slug, job in old.jobs.items() if slug not in new.jobs),
        courses_added=tuple(label for key, label in new.courses if key not in old_courses),
        courses_removed=removed,
        rankings=tuple(_compare_rankings(old, new)),
        losses=() if old.sample else tuple(_find_losses(old.counts, new.counts, len(removed))),
        embeds=tuple(_compare_embeds(old, new)),
    )


def _compare_embeds(old: Manifest, new: Manifest) -> Iterator[tuple[str, str]]:
    """Yield each embed that now shows a successor or a notice, and did not show it before."""
    if new.embeds is None:
        return
    old_moved, old_lists = (old.embeds.moved, old.embeds.lists) if old.embeds else ({}, {})
    if old.embeds is None:  # of the first release, whose lists are known only by their files
        for path in new.embeds.published.narrowed:
            job, _, department = path.partition("/")
            old_lists[job] = (*old_lists.get(job, ()), department)
    # Departments are few and each has an editor, so they come before the jobs.
    yield from sorted(new.embeds.moved.items() - old_moved.items())
    aliases = new.embeds.department_aliases
    for job, departments in new.embeds.lists.items():
        for department in old_lists.get(job, ()):
            if aliases.get(department, department) not in departments:
                yield f"jobs/{job}#{department}", ""


def _compare_rankings(old: Manifest, new: Manifest) -> Iterator[RankingChange]:
    for slug, job in new.jobs.items():
        if slug not in old.jobs:
            continue
        before = dict(old.courses[index] for index in old.jobs[slug].top)
        after = dict(new.courses[index] for index in job.top)
        if list(before) != list(after):
            first_key = next(iter(after), "")
            yield RankingChange(
                job.name,
                added=tuple(label for key, label in after.items() if key not in before),
                removed=tuple(label for key, label in before.items() if key not in after),
                new_first="" if first_key == next(iter(before), "") else after.get(first_key, ""),
            )


def _find_losses(before: SiteCounts, after: SiteCounts, lost_courses: int) -> Iterator[str]:
    """Describe each large loss. Jobs are compared by count, as new postings have other titles."""
    if lost_courses > max(ALLOWED_LOSS_COUNT, MAX_LOSS_FRACTION * before.courses):
        yield f"{lost_courses:,} of {before.courses:,} courses"
    else:
        for name, old_count, new_count in (
            ("rules", before.rules, after.rules),
            ("descriptions", before.descriptions, after.descriptions),
        ):
            if old_count is None or new_count is None:
                continue
            if old_count - new_count > max(ALLOWED_LOSS_COUNT, MAX_LOSS_FRACTION * old_count):
                yield f"the {name} of {old_count - new_count:,} of {old_count:,} courses"
    # The first release grouped jobs differently, and listed courses for nearly every job.
    is_comparable = before.rules is not None
    lost_jobs = before.jobs - after.jobs if is_comparable else 0
    lost_advice = before.advised_jobs - after.advised_jobs if is_comparable else 0
    if lost_jobs > max(ALLOWED_LOSS_COUNT, MAX_LOSS_FRACTION * before.jobs):
        yield f"{lost_jobs:,} of {before.jobs:,} jobs"
    elif lost_advice > max(ALLOWED_LOSS_COUNT, MAX_LOSS_FRACTION * before.advised_jobs):
        yield f"the advice for {lost_advice:,} of {before.advised_jobs:,} jobs"
    lost_postings = before.postings - after.postings
    if lost_postings > max(ALLOWED_POSTING_LOSS_COUNT, MAX_POSTING_LOSS_FRACTION * before.postings):
        yield f"{lost_postings:,} of {before.postings:,} postings"


def write_change_report(changes: Changes, path: Path) -> None:
    """Write Markdown that fits a pull request comment. Only an earlier report is overwritten."""
    if path.exists() and not path.read_bytes().startswith(_REPORT_MARKER.encode()):
        raise UserError(f"{path} is not a change report, so it is left alone. Move or rename it.")
    path.write_bytes(("\n\n".join(_format_blocks(changes)) + "\n").encode())


def _format_blocks(changes: Changes) -> Iterator[str]:
    yield _REPORT_MARKER
    yield "# What changed in the site"
    if changes.losses:
        yield f"**A large loss: {' and '.join(changes.losses)}.** Check that each export is whole."
    yield changes.summary
    yield "\n".join(_format_count_table(changes))
    for heading, names in (
        ("Jobs added", changes.jobs_added),
        ("Jobs gone", changes.jobs_removed),
        ("Courses added", changes.courses_added),
        ("Courses gone", changes.courses_removed),
    ):
        yield from _format_section(heading, list(map(_format_name, names)))
    embeds = [
        f"{_format_name(path)} now shows {_format_name(name) if name else 'a notice'}"
        for path, name in changes.embeds
    ]
    yield from _format_section("Embeds that still resolve, with other content", embeds)
    replaced = [change for change in changes.rankings if change.added or change.removed]
    reordered = [change for change in changes.rankings if not (change.added or change.removed)]
    yield from _format_section("Top tens with other courses", list(map(_format_ranking, replaced)))
    yield from _format_section("Top tens in another order", list(map(_format_ranking, reordered)))


def _format_count_table(changes: Changes) -> Iterator[str]:
    yield "| | Before | Now |"
    yield "| --- | ---: | ---: |"
    for heading, field in (
        ("Courses", "courses"),
        ("Courses with a rule", "rules"),
        ("Courses with a description", "descriptions"),
        ("Jobs", "jobs"),
        ("Jobs with recommended courses", "advised_jobs"),
        ("Postings", "postings"),
    ):
        counts = (getattr(site, field, None) for site in (changes.before, changes.after))
        before, after = ("–" if count is None else f"{count:,}" for count in counts)
        yield f"| {heading} | {before} | {after} |"


def _format_section(heading: str, items: Sequence[str]) -> Iterator[str]:
    if not items:
        return
    lines = [f"- {item}\n" for item in items]
    line_count = sum(length <= _MAX_SECTION_LENGTH for length in accumulate(map(len, lines)))
    overflow = f"- and {len(lines) - line_count:,} more" if line_count < len(lines) else ""
    yield f"## {heading} ({len(items):,})"
    yield ("".join(lines[:line_count]) + overflow).rstrip()


def _format_ranking(change: RankingChange) -> str:
    groups = {
        "Now first": (change.new_first,) if change.new_first else (),
        "In": change.added,
        "Out": change.removed,
    }
    return _format_name(change.job) + "".join(
        f"\n  - {label}: {', '.join(map(_format_name, names))}"
        for label, names in groups.items()
        if names
    )


def _format_name(name: str) -> str:
    """Wrap `name` in a code span, where GitHub renders no link, mention or emoji."""
    name = " ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", name).split())
    name = name if len(name) <= _MAX_NAME_LENGTH else f"{name[:_MAX_NAME_LENGTH]}…"
    fence = "`" * (1 + max(map(len, re.findall("`+", name)), default=0))
    return f"`{name}`" if fence == "`" else f"{fence} {name} {fence}"
