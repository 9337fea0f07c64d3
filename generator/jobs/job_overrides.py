"""Applies the overrides that split, rename, merge and hide jobs."""

from collections.abc import Sequence
from dataclasses import replace

from syllabridge.diagnostics import Problems, warn_unmatched
from syllabridge.jobs.grouping import JobGroup, JobGroups, normalize_title
from syllabridge.jobs.titles import make_job_key
from syllabridge.records.catalog import Action, Override, Posting

_ACTION_ORDER = (Action.SPLIT_JOB, Action.RENAME_JOB, Action.MERGE_JOB, Action.HIDE_JOB)


def list_overridden_names(overrides: Sequence[Override]) -> list[str]:
    """Return the names of the jobs that `overrides` rename, merge or hide."""
    return [override.job for override in overrides if override.action in _ACTION_ORDER[1:]]


def apply_job_overrides(
    groups: JobGroups, overrides: Sequence[Override], problems: Problems
) -> None:
    """Modify `groups` in place. The result does not depend on the order of `overrides`."""
    for override in sorted(
        (override for override in overrides if override.action in _ACTION_ORDER),
        key=lambda o: (_ACTION_ORDER.index(o.action), o.job, o.title, o.name),
    ):
        jobs = groups.by_key
        if override.action is Action.SPLIT_JOB:
            _split_job(groups, override, problems)
        elif (source := _find_key(jobs, override.job, override, problems)) is None:
            continue
        elif override.action is Action.HIDE_JOB:
            del jobs[source]
        elif override.action is Action.RENAME_JOB:
            job = jobs.pop(source)
            _merge_job(job, groups.get_or_create(override.name))
        elif (target := _find_key(jobs, override.name, override, problems)) and target != source:
            _merge_job(jobs.pop(source), jobs[target])


def _find_key(
    jobs: dict[str, JobGroup], name: str, override: Override, problems: Problems
) -> str | None:
    """Return the key of the job that has or had `name`; warn if there is none."""
    key = make_job_key(name)
    if key in jobs:
        return key
    for job_key, job in jobs.items():
        if key in map(make_job_key, job.former_names):
            return job_key
    warn_unmatched(problems, override, name, "a job", [job.name for job in jobs.values()])
    return None


def _split_job(groups: JobGroups, override: Override, problems: Problems) -> None:
    """Move the postings with `override.title`, as posted or else as published, to their own job."""
    title, jobs = normalize_title(override.title), [*groups.by_key.values(), groups.rejected]
    posted = {p.title for job in jobs for p in job.postings}
    titles = {title} & set(map(normalize_title, posted)) or {
        raw for raw, clean in groups.clean_titles.items() if normalize_title(clean) == title
    }
    moved: list[Posting] = []
    for job in jobs:
        moved += [p for p in job.postings if normalize_title(p.title) in titles]
        job.postings = [p for p in job.postings if normalize_title(p.title) not in titles]
    if not moved:
        known = set(groups.clean_titles.values())
        warn_unmatched(problems, override, override.title, "the title of a posting", known)
        return
    name = override.name or override.title
    groups.get_or_create(name).postings += moved
    groups.clean_titles.update(dict.fromkeys(titles, name))


def _merge_job(source: JobGroup, target: JobGroup) -> None:
    target.postings += source.postings
    target.occupations += source.occupations
    target.former_names += [source.name, *source.former_names]
    if source.career:
        career = target.career or source.career
        aliases = (*career.aliases, source.career.name.lower(), *source.career.aliases)
        target.career = replace(career, name=target.name, aliases=tuple(dict.fromkeys(aliases)))
