"""The manifest: everything that the next build needs to know about a published site.

The models' field names are the keys of the stored JSON.
"""

import json
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, model_validator

from syllabridge.diagnostics import UserError
from syllabridge.publishing.ownership import read_file_list
from syllabridge.records.guide import Guide
from syllabridge.records.rules import All, Requirement
from syllabridge.site import EmbedRecord, FormerDepartment, FormerEmbeds, FormerJob, SiteOutput
lazy from syllabridge.site.embed_inventory import sample_titles
lazy from syllabridge.site.urls import make_slug

MANIFEST_PATH = "data/manifest.json"
FORMAT_VERSION = 1
TOP_COURSE_COUNT = 10
FIRST_RELEASE_OFFERED_JOBS = 750  # the first jobs of a manifest without `embeds`

# A slug becomes a path in the next site, and a manifest may have been downloaded.
_SLUG = "[a-z0-9][a-z0-9-]{0,199}"
Slug = Annotated[str, Field(pattern=f"^{_SLUG}$")]


class _FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True)


class SiteCounts(_FrozenModel):
    courses: int
    jobs: int
    advised_jobs: int  # jobs with at least one recommended course
    postings: int
    # Courses that have each. None in a manifest of the first release.
    rules: int | None = None
    descriptions: int | None = None


class JobEntry(_FrozenModel):
    name: str
    top: tuple[int, ...]  # indices into `Manifest.courses`, in rank order


class Manifest(_FrozenModel):
    format: int
    sample: bool
    counts: SiteCounts
    courses: tuple[tuple[str, str], ...]  # (key, label)
    jobs: dict[Slug, JobEntry]  # in the order of `Guide.jobs`
    addresses: dict[Slug, FormerJob]  # every job that ever had a page or an embed
    embeds: EmbedRecord | None = None  # None in a manifest of the first release

    @model_validator(mode="after")
    def _validate_course_indices(self) -> Manifest:
        indices = {index for job in self.jobs.values() for index in job.top}
        if indices.difference(range(len(self.courses))):
            raise ValueError("a job names a course that is not listed")
        return self

    @model_validator(mode="after")
    def _validate_embed_paths(self) -> Manifest:
        published = self.embeds.published if self.embeds else FormerEmbeds()
        paths = (*published.narrowed, *(f"departments/{slug}" for slug in published.departments))
        if not all(re.fullmatch(f"{_SLUG}/{_SLUG}", path) for path in paths):
            raise ValueError("an embed's path is not two slugs")
        return self


def _is_continued(previous: Manifest, guide: Guide) -> bool:
    """Return False if `guide` replaces the sample site, whose URLs need not resolve."""
    return guide.settings.sample or not previous.sample


def get_former_jobs(previous: Manifest | None, guide: Guide) -> dict[str, FormerJob]:
    """Return the jobs whose URLs must keep resolving."""
    if previous is None or not _is_continued(previous, guide):
        return {}
    if previous.embeds:
        return previous.addresses
    unoffered = set(list(previous.jobs)[FIRST_RELEASE_OFFERED_JOBS:])
    return {
        slug: replace(job, was_offered=slug not in unoffered)
        for slug, job in previous.addresses.items()
    }


def get_former_embeds(
    previous: Manifest | None, guide: Guide, site_directory: Path
) -> FormerEmbeds:
    """Return the other embeds that must keep resolving.

    For a manifest without `embeds` they are inferred from its course codes, and from the list of
    files in `site_directory`.
    """
    if previous is None or not _is_continued(previous, guide):
        return FormerEmbeds()
    if previous.embeds:
        return previous.embeds.published
    titles = defaultdict(set)
    for key, label in previous.courses:
        if label.startswith(f"{key} ") and (name := key.rpartition(" ")[0]):
            titles[name].add(label.removeprefix(f"{key} "))
    file_list = "\n".join(read_file_list(site_directory))
    slugs = re.findall(rf"^embed/departments/({_SLUG})\.html$", file_list, re.MULTILINE)
    departments = {slug: FormerDepartment(slug.upper()) for slug in slugs} | {
        make_slug(name): FormerDepartment(name, sample_titles(titles[name])) for name in titles
    }
    narrowed = re.findall(rf"^embed/jobs/({_SLUG}/{_SLUG})\.html$", file_list, re.MULTILINE)
    return FormerEmbeds(departments, tuple(narrowed))


def create_manifest(guide: Guide, site: SiteOutput) -> Manifest:
    jobs = {}
    for advice in guide.jobs:
        name, slug = advice.job.name, site.job_slugs[advice.job.name]
        top_courses = tuple(item.course for item in advice.recommendations[:TOP_COURSE_COUNT])
        jobs[slug] = JobEntry(name=name, top=top_courses)
    return Manifest(
        format=FORMAT_VERSION,
        sample=guide.settings.sample,
        counts=SiteCounts(
            courses=len(guide.courses),
            jobs=len(jobs),
            advised_jobs=sum(bool(job.top) for job in jobs.values()),
            postings=guide.sources.postings,
            rules=sum(_has_rule(course.requirement) for course in guide.courses),
            descriptions=sum(bool(course.description) for course in guide.courses),
        ),
        courses=tuple((course.key, course.label) for course in guide.courses),
        jobs=jobs,
        addresses=dict(site.published_jobs),
        embeds=site.embeds,
    )


def _has_rule(requirement: Requirement) -> bool:
    return requirement.rule not in (None, All()) or requirement.corequisite != All()


def write_manifest(manifest: Manifest, site_directory: Path) -> None:
    path = site_directory / MANIFEST_PATH
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(manifest.model_dump_json().encode())


def load_previous_manifest(output_directory: Path, previous: Path | None) -> Manifest | None:
    """Read `previous` (a manifest or a site directory), else `output_directory`'s, if any."""
    if previous:
        path = previous / MANIFEST_PATH if previous.is_dir() else previous
        if not path.exists():
            raise UserError(
                f"There is no manifest at {path}. It is the last site's {MANIFEST_PATH}."
            )
        return _read_manifest(path, f"Fetch the last site's {MANIFEST_PATH} again.")
    path = output_directory / MANIFEST_PATH
    remedy = "Give a good copy with --previous, or delete it and lose the addresses of former jobs."
    return _read_manifest(path, remedy) if path.exists() else None


def _read_manifest(path: Path, remedy: str) -> Manifest:
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT_VERSION:
            raise UserError(f"{path} is from a later release. Upgrade Syllabridge to follow it.")
        return Manifest.model_validate(document)
    except ValueError, LookupError, TypeError, RecursionError:
        raise UserError(f"{path} is damaged, or is not a site's manifest. {remedy}") from None
